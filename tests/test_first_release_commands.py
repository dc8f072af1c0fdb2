"""What the first release's commands printed. The fixture is never to be made again.

It has each built-in entry's id and name, and the paths of the keys that `show` and `forecast` gave.
"""

import json

from library_faults import FIXTURES
from wildshift.cli import main
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.document import kind_of
from wildshift.rules.kinds import KINDS

RELEASED = json.loads((FIXTURES / "release-0.1-commands.json").read_text(encoding="utf-8"))


def key_paths(data, path=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield f"{path}{key}"
            yield from key_paths(value, f"{path}{key}.")
    elif isinstance(data, list | tuple):
        for value in data:
            yield from key_paths(value, path)


def test_every_id_is_still_listed_and_its_name_still_finds_it(workspace):
    library = workspace.library
    assert RELEASED["names"].keys() <= {each.id for each in library.search()}
    for entry_id, name in RELEASED["names"].items():
        kind = KINDS[entry_id.partition("/")[0]]
        assert library.identify(name, "entry", kind) == entry_id


def test_every_kind_of_sheet_still_has_its_keys(workspace):
    library, found = workspace.library, {kind: set() for kind in KINDS}
    context = SheetContext(workspace.rules, library)
    for each in library.search():
        document = library.find_document(each.id)
        found[kind_of(document)].update(key_paths(to_data(document, context)))
    missing = {kind: set(keys) - found[kind] for kind, keys in RELEASED["sheets"].items()}
    assert not any(missing.values()), missing


def test_forecasts_still_have_their_keys(capsys):
    for name, keys in RELEASED["forecasts"].items():
        assert main(["forecast", name, "--fights", "50", "--seed", "1", "--json"]) == 0
        assert set(keys) - set(key_paths(json.loads(capsys.readouterr().out))) == set()
