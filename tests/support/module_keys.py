"""Reading a keyed text, and saying in brief what was found."""

from wildshift.workspace.importing.reading import read_paste


def key_of(text):
    batch = read_paste(text)
    assert batch.problems == []
    return batch.imported_entries[0].key


def foes_of(room):
    return ", ".join(sorted(f"{foe.count} {foe.name.lower()}" for foe in room.foes if foe.kept))


def room_with(text, after="", name="Hall"):
    return key_of(f"## 1. Gate\nA door.\n## 2. {name}\n{text}\n## 3. Well\nA pit.\n{after}").rooms[
        1
    ]
