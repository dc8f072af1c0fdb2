import json

import pytest
from msgspec.structs import replace

from makers import ENCOUNTERS
from pasting import SAMPLES, bring_in, sample
from wildshift.cli import main
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.exchange.text_files import LARGEST_FILE
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fight import Fight
from wildshift.workspace import Workspace
from wildshift.workspace.bundles import bundle_text
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_files, read_paste
from wildshift.workspace.play.running import start_fight

NEWT = "Newt: AC 7, HD 2, Att 1 bite (1d6)"
PICTURE = b"\x89PNG\r\n\x1a\n a newt"
SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-be"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "fenced": lambda text: f"```\n{text}```\n".encode(),
}


@pytest.fixture
def elsewhere(tmp_path):
    with Workspace(tmp_path / "another.wildshift") as opened:
        yield opened


def own(workspace, kind="creature"):
    return sorted(name for key, name in workspace.library.names(kind).items() if "/" not in key)


def documents(path):
    batch = read_files([str(path)])
    assert batch.problems == []
    return [imported.entry.document for imported in batch.imported_entries]


@pytest.mark.parametrize("way", SAVED)
def test_files_read_the_same_however_they_were_saved(tmp_path, way):
    for clean in SAMPLES.iterdir():
        (tmp_path / clean.name).write_bytes(SAVED[way](sample(clean.name)))
        assert documents(tmp_path / clean.name) == documents(clean)


def test_a_spreadsheet_may_have_a_title_gaps_and_a_total(tmp_path):
    header, *rows = sample("bestiary.csv").splitlines()
    untidy = ["Fen beasts,,", "", header.upper(), rows[0], ",,,", *rows[1:], "Total,12,6,33"]
    (tmp_path / "untidy.csv").write_text("\n".join(untidy), encoding="utf-8")
    figures = [(c.name, c.ac, c.hit_dice, c.hp) for c in documents(tmp_path / "untidy.csv")]
    assert figures == [
        ("Pit Newt", 7, "2", 9),
        ("Weasel, Marsh", 6, "4+4", 22),
        ("Café Ghost", -1, "1/2", 2),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty."),
        (b"%PDF-1.7", "It is a damaged PDF"),
        (b"PK\3\4", "It is damaged"),
        (b"Name,AC,HD\n", "no rows under it"),
        (b"a" * (LARGEST_FILE + 1), "larger than 20 MB"),
        (b"Maze (d2)\n1 [Maze]\n2 A door, then [maze]", "names itself"),
        (b'[[foes]]\nuse = "Gobelin"', 'Did you mean "Goblin"?'),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_named_and_the_others_are_still_read(tmp_path, capsys, content, cause):
    (tmp_path / "bad.txt").write_bytes(content)
    assert main(["import", str(tmp_path / "bad.txt"), str(SAMPLES / "omens.txt"), "--json"]) == 2
    out, error = capsys.readouterr()
    assert "bad.txt: " in error
    assert cause in error
    assert [sheet["name"] for sheet in json.loads(out)] == ["Fen omens"]


def test_a_dry_run_warns_and_saves_nothing(workspace, capsys):
    assert main(["import", str(SAMPLES / "bestiary.md"), "--dry-run", "--json"]) == 0
    hulk = json.loads(capsys.readouterr().out)[1]
    assert (hulk["hd"], hulk["warnings"]) == (6, ['Hit Dice: "6-8" is taken as 6 HD.'])
    workspace.library.catch_up()
    assert own(workspace) == []


def test_an_import_is_one_undo_step(workspace):
    assert len(bring_in(workspace, sample("bestiary.md"))) == 3
    workspace.history.undo()
    assert own(workspace) == []


def test_a_second_import_is_skipped_or_kept_beside_the_first(workspace):
    bring_in(workspace, NEWT)
    assert bring_in(workspace, NEWT.upper()) == []
    bring_in(workspace, NEWT, "keep-both")
    assert own(workspace) == ["Newt", "Newt 2"]


def test_replacing_keeps_the_id_tags_and_portrait(workspace):
    (first,) = bring_in(workspace, NEWT)
    workspace.set_tags(first.id, ["fen"])
    workspace.set_portrait(first.id, PICTURE)
    bring_in(workspace, NEWT.replace("HD 2", "HD 3"), "replace")
    entry = workspace.library.get_entry(first.id)
    assert (entry.document.hit_dice, entry.tags) == ("3", ("fen",))
    assert workspace.library.portrait(first.id) == PICTURE


def test_tables_that_are_kept_twice_name_their_own_companions(workspace):
    text = "Hoard (d2)\n1 [Stones]\n2 Dust\n\nStones (d2)\n1 Opal\n2 Jet"
    bring_in(workspace, text)
    hoard, stones = bring_in(workspace, text, "keep-both")
    assert (hoard.document.at(1), stones.document.name) == ("[Stones 2]", "Stones 2")


def test_an_encounter_file_comes_in_as_an_encounter(workspace):
    text = (ENCOUNTERS / "ogres-and-gnolls.toml").read_text(encoding="utf-8")
    (clean,) = bring_in(workspace, text)
    (typeset,) = bring_in(workspace, text.replace(" = ", "\u00a0= "), "keep-both")
    assert isinstance(clean.document, Encounter)
    assert clean.document.foes == typeset.document.foes != ()


def test_progress_rises_and_can_stop_the_reading():
    shares = []
    read_paste(f"{NEWT}\n" * 50, shares.append)
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.9 < shares[-1] <= 1
    with pytest.raises(ZeroDivisionError):
        read_paste(NEWT, lambda share: 1 / 0)


def campaign(workspace):
    """An adventure and a fight, and the ids of all that goes with them."""
    (newt,) = workspace.add(Creature(name='Żmij / "<b>"'), tags=["fen"])
    workspace.set_portrait(newt, PICTURE)
    party = next(iter(workspace.library.names("party")))
    encounter = Encounter(name="Ford", party=party, foes=(Member(entry=newt, count=2),))
    (ford,) = workspace.add(encounter)
    (trip,) = workspace.add(
        Adventure(name="Trip", stops=(Stop(encounter=ford), Stop(rest="night")))
    )
    return trip, start_fight(workspace, encounter, RandomRoller(1), trip), ford, newt


def test_a_bundle_comes_back_without_loss(workspace, elsewhere):
    ids = campaign(workspace)
    text = bundle_text(workspace, ids[:2])
    bring_in(elsewhere, text, "keep-both")
    for entry_id in ids:
        assert elsewhere.library.get_entry(entry_id) == workspace.library.get_entry(entry_id)
    assert elsewhere.library.portrait(ids[-1]) == PICTURE
    assert bring_in(elsewhere, text) == []


def test_a_bundle_kept_twice_links_to_its_own_copies(workspace):
    trip, fight, *_ = campaign(workspace)
    entries = bring_in(workspace, bundle_text(workspace, [trip, fight]), "keep-both")
    new, library = {entry.id for entry in entries}, workspace.library
    ford = library.get_document(entries[0].document.stops[0].encounter, Encounter)
    assert (ford.name, {ford.party, ford.foes[0].entry} <= new) == ("Ford 2", True)
    copy = library.get_document(entries[1].id, Fight)
    assert {copy.source, *(each.source for each in copy.now.roster)} <= new


def test_what_a_bundle_needs_cannot_be_left_out(workspace, elsewhere):
    *_, ford, newt = campaign(workspace)
    plan = Import(elsewhere, read_paste(bundle_text(workspace, [ford])))
    next(each for each in plan.candidates if each.imported.entry.id == newt).choice = "skip"
    with pytest.raises(WildshiftError, match=r'"Ford" needs "Żmij'):
        plan.carry_out()
    assert elsewhere.library.find_entry(ford) is None


def test_a_bundle_never_overwrites_what_is_in_the_trash(workspace):
    (newt,) = bring_in(workspace, NEWT)
    text = bundle_text(workspace, [newt.id])
    workspace.save(newt.id, replace(newt.document, notes="Since edited"))
    workspace.trash(newt.id)
    (again,) = bring_in(workspace, text)
    assert again.document == newt.document
    assert workspace.library.get_entry(newt.id).document.notes == "Since edited"


def test_a_bundle_with_a_missing_link_is_refused_whole(workspace, elsewhere):
    *_, ford, newt = campaign(workspace)
    data = json.loads(bundle_text(workspace, [ford]))
    data["entries"] = [each for each in data["entries"] if each["id"] != newt]
    plan = Import(elsewhere, read_paste(json.dumps(data)))
    assert plan.candidates == []
    assert plan.problems[0].startswith('"Ford" can\'t be used')


def test_a_table_with_no_title_is_named_for_its_file_with_commas_or_tabs(tmp_path):
    (tmp_path / "wandering.tsv").write_text("d2\tEncounter\n1\tOrc\n2\tElf\n", encoding="utf-8")
    for path in (SAMPLES / "wandering.csv", tmp_path / "wandering.tsv"):
        assert [table.name for table in documents(path)] == ["Wandering"]
