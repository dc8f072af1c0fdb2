import json

import pytest
from msgspec.structs import replace

from makers import character
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.goods import Carried, Goods
from wildshift.rules.fantasy.items import Item
from wildshift.rules.supers.hero import Hero
from wildshift.rules.supers.look import Look
from wildshift.rules.tables import Row, Table
from wildshift.workspace.bundles import bundle_text, read_bundle


def one_row(name, text):
    return Table(name=name, dice="d1", rows=(Row(low=1, high=1, text=text),))


def test_a_bundle_holds_what_its_entries_need_and_no_more(workspace):
    eel, _ = workspace.add(Creature(name='Żmij / "<b>"'), Creature(name="Newt"), tags=["fen"])
    foes = (Member(entry=eel), Member(entry="creature/goblin"))
    fight, hoard, gems = workspace.add(
        Encounter(name="Ford", foes=foes), one_row("Hoard", "[gems]"), one_row("Gems", "opal")
    )
    workspace.trash(eel)
    entries = read_bundle(json.loads(bundle_text(workspace, [fight, hoard])))
    assert entries == [workspace.library.get_entry(each) for each in (fight, hoard, eel, gems)]


def test_a_bundle_brings_the_gms_own_item_in_a_pack_and_a_heros_look(workspace):
    (lamp,) = workspace.add(Item(name="Bog lamp"))
    porter = replace(character(), goods=Goods(items=(Carried(item=lamp, count=2),)))
    ids = workspace.add(porter, Hero(name="Dusk", look=Look(main="crimson")))
    entries = read_bundle(json.loads(bundle_text(workspace, ids)))
    assert entries == [workspace.library.get_entry(each) for each in (*ids, lamp)]


def test_every_built_in_entry_survives_a_bundle(workspace, catalog):
    text = bundle_text(workspace, catalog.entries)
    assert read_bundle(json.loads(text)) == list(catalog.entries.values())


def test_a_newer_format_is_refused():
    with pytest.raises(WildshiftError, match="newer version of Wildshift, in format 3"):
        read_bundle({"app": "wildshift", "format": 3, "things": []})
