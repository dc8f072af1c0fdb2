from typing import Annotated, get_args, get_origin, get_type_hints

from msgspec import Struct, to_builtins

from makers import creature
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.document import Document, EntryId, Line
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.character import Character, CurrentState
from wildshift.rules.fight import Fight
from wildshift.rules.kinds import AnyDocument
from wildshift.rules.links import links, relink
from wildshift.rules.ruleset import RuleSet

NEITHER_TEXT_NOR_LINKS = {
    "Document.template",
    "Document.copy_of",
    "CharacterClass.spell_list",
    "RuleSet.tables",  # its keys; the values are links
    "Super.locked",
}


def plain_string_fields(hint, field=""):
    """Those within a type that are declared as `str`, and not as Line, Text or EntryId."""
    if hint is str:
        yield field
    elif isinstance(hint, type) and issubclass(hint, Struct):
        hints = get_type_hints(hint, include_extras=True)
        for name in hint.__struct_fields__:
            owner = next(each for each in hint.__mro__ if name in each.__annotations__)
            if owner.__module__ != Fight.__module__:  # a fight keeps copies, and refers by label
                yield from plain_string_fields(hints[name], f"{owner.__name__}.{name}")
    elif not (get_origin(hint) is Annotated and get_args(hint)[0] is str):
        for argument in get_args(hint):
            yield from plain_string_fields(argument, field)


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from strings_in(list(data.values()))
    elif isinstance(data, list | tuple):
        for each in data:
            yield from strings_in(each)


def test_every_string_field_says_whether_it_is_text_or_a_link():
    unexplained = set(plain_string_fields(AnyDocument)) ^ NEITHER_TEXT_NOR_LINKS
    assert not unexplained, "Declare a field as EntryId if it holds an id, or else as Line or Text."


def test_every_id_in_the_built_in_entries_and_samples_is_a_link(workspace):
    ids = {summary.id for summary in workspace.library.search()}
    for entry_id in ids:
        document = workspace.library.get_entry(entry_id).document
        held = ids.intersection(strings_in(to_builtins(document)))
        assert links(document) == held - {document.copy_of}, document.name


def test_a_new_field_is_a_link_by_its_type_alone():
    class Lair(Document, frozen=True, kw_only=True):
        owner: EntryId | None = None
        hoards: tuple[EntryId, ...] = ()
        sign: Line = ""

    lair = Lair(name="old", owner="old", hoards=("old", "gems"), sign="old")
    assert links(lair) == {"old", "gems"}
    moved = relink(lair, "old", "new")
    assert moved == Lair(name="old", owner="new", hoards=("new", "gems"), sign="old")


def test_links_are_found_within_copies():
    caster = Character(name="Mab", memorised=("a",), present=CurrentState(memory={0: "b", 1: None}))
    foes = (Member(own=caster), Member(own=creature(spells=("c",))), Member(entry="d"))
    encounter = Encounter(name="Ford", foes=foes, reaction_table="e", treasure_table="f")
    adventure = Adventure(name="Road", stops=(Stop(own=encounter), Stop(encounter="g")))
    assert links(adventure) == {*"abcdefg", "class/fighter"}


def test_a_rule_set_links_to_its_own_tables_and_not_to_those_replaced():
    assert links(RuleSet(name="Ours", tables={"table/mishaps": "mine"})) == {"mine"}
