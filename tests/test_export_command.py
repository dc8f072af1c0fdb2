import base64
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo
from PySide6.QtGui import QImage

from makers import character, creature, many
from pdfs import pages_of, paper_of, picture_of, plain_picture, poppler
from wildshift.cli import main
from wildshift.dice import RandomRoller
from wildshift.rules.adventure import Adventure, Stop, new_room
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.supers.hero import Hero
from wildshift.workspace.exporting.formats import FORMATS
from wildshift.workspace.play.running import start_fight

NAMES = ["Éowyn Müller", "Zażółć Gęślą Jaźń", "Αχιλλεύς Ωκύπους", "Святогор Їжак", "Office <b>"]


@pytest.fixture
def export(qapp, capsys, tmp_path):
    """Runs the command, and gives the files written or the complaint."""

    def run(form, *arguments, output="out"):
        place = ["--output", str(tmp_path / output)]
        status = main(["export", *arguments, "--format", form, *place, "--json"])
        out, error = capsys.readouterr()
        assert (status, error.count("\n")) in ((0, 0), (2, 1))
        return error or [tmp_path / each for each in json.loads(out)["files"]]

    return run


def test_a_pdf_needs_no_display_and_no_system_fonts(workspace, tmp_path):
    ids = workspace.add(*(character(name=name, notes=name, gear=name) for name in NAMES))
    fonts, path = tmp_path / "fonts.conf", tmp_path / "out.pdf"
    fonts.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {key: value for key, value in os.environ.items() if key not in unset}
    command = ["export", *ids, "--format", "pdf", "--output", path, "--paper", "Letter"]
    done = subprocess.run(
        [sys.executable, "-m", "wildshift", *command],
        env=bare | {"FONTCONFIG_FILE": str(fonts)},
        capture_output=True,
    )
    assert (done.returncode, done.stderr, paper_of(path)) == (0, b"", "letter")
    assert [page.count(name) for name, page in zip(NAMES, pages_of(path), strict=True)] == [4] * 5
    for font in poppler("pdffonts", path).decode().splitlines()[2:]:
        assert "Inter" in font or "Vollkorn" in font


@pytest.mark.skipif(sys.platform != "linux", reason="it names Linux's files")
def test_a_pdf_can_be_made_with_only_qts_minimal_platform(tmp_path):
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    (tmp_path / "platforms").mkdir()
    (tmp_path / "platforms/libqminimal.so").symlink_to(plugins / "platforms/libqminimal.so")
    start = (
        "import sys; from PySide6.QtCore import QCoreApplication as Qt; from wildshift import cli;"
        "Qt.setLibraryPaths([sys.argv[1]]); sys.exit(cli.main(sys.argv[2:]))"
    )
    command = ["export", "Ogre", "--format", "pdf", "--output", tmp_path / "ogre.pdf"]
    done = subprocess.run([sys.executable, "-c", start, tmp_path, *command], capture_output=True)
    assert (done.returncode, b'plugin "offscreen"' in done.stderr) == (0, True)
    assert "Nine feet of appetite" in pages_of(tmp_path / "ogre.pdf")[0]


def test_the_window_starts_without_the_writers_or_the_press():
    start = "import sys, wildshift.cli.exporting, wildshift.ui.shell.main_view; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", start], text=True).split()
    heavy = {"yaml", "PySide6.QtPrintSupport", "wildshift.ui.print.pages.paged_document"}
    assert "wildshift.ui.exporting.actions" in loaded
    assert heavy.isdisjoint(loaded)


@pytest.mark.parametrize("form", FORMATS)
def test_awkward_names_stay_inside_the_folder(export, workspace, tmp_path, form):
    (tmp_path / "out").mkdir()
    ids = workspace.add(creature('../a/"b" <b>'), creature("..\\a|b <B>"))
    for key in ids:
        workspace.set_portrait(key, plain_picture("teal"))
    written = export(form, *ids)
    assert sorted(written) == sorted((tmp_path / "out").iterdir())
    assert len(written) == {"foundry": 2, "obsidian": 4, "png": 2, "token": 2}.get(form, 1)
    assert all(each.suffix == FORMATS[form].suffix for each in written[:2])
    assert all(each.stat().st_size for each in written)


@pytest.mark.parametrize("form", [form for form in FORMATS if form not in ("pdf", "png", "token")])
def test_everything_that_a_format_takes_can_be_exported(export, workspace, form):
    kinds = {
        "foundry": ("creature", "character", "table", "party", "encounter"),
        "improved-initiative": ("creature", "character", "villain", "party", "encounter"),
    }
    found = [each for each in workspace.library.search() if each.kind in kinds.get(form, each.kind)]
    if form == "foundry":  # It takes no heroes, and so no team.
        groups = [each for each in found if each.kind in ("party", "encounter")]
        teams = [each for each in groups if workspace.library.game_of(each.id) == "supers"]
        found = [each for each in found if each not in teams]
    written = export(form, *(each.id for each in found))
    text = "".join(each.read_text("utf-8") for each in written if each.suffix != ".png")
    named = (each.name for each in found if each.kind in ("creature", "character"))
    assert all(name in text for name in named)


def test_an_encounter_brings_its_foes_to_obsidian(export):
    bridge, *foes = export("obsidian", "The toll bridge")
    assert [each.name for each in foes] == ["Ogre.md", "Gnoll.md"]
    assert "- 8: Gnoll" in bridge.read_text("utf-8")


def picture_at(url):
    kind, _, data = url.partition(",")
    assert kind == "data:image/png;base64"
    return QImage.fromData(base64.b64decode(data))


def test_portraits_go_inside_the_files_for_foundry_and_improved_initiative(export, workspace):
    (key,) = workspace.add(creature("Toad"))
    workspace.set_portrait(key, plain_picture("#008080", "JPEG"))
    toad = json.loads(export("foundry", key)[0].read_text("utf-8"))
    assert toad["prototypeToken"]["texture"]["src"] == toad["img"]
    assert picture_at(toad["img"]).pixelColor(200, 200).green() > 120
    (path,) = export("improved-initiative", "Furor", "Ogre")
    furor, ogre = json.loads(path.read_text("utf-8")).values()
    assert (picture_at(furor["ImageURL"]).width(), ogre["ImageURL"]) == (160, "")


def test_a_portrait_goes_beside_its_obsidian_note(export, workspace, tmp_path):
    (key,) = workspace.add(Hero(name="100% Proof"))
    note, picture = export("obsidian", key, output="proof.md")
    assert (note, picture) == (tmp_path / "proof.md", tmp_path / "100% Proof portrait.png")
    assert 'image: "100%25 Proof portrait.png"' in note.read_text("utf-8")
    assert QImage(str(picture)).width() == 400


def test_hit_points_are_the_same_on_each_printing_until_the_seed_changes(export):
    def printed(*flags):
        return export("markdown", "The toll bridge", *flags)[0].read_text("utf-8")

    assert printed() == printed() != printed("--seed", "2") == printed("--seed", "2")


def test_an_encounter_that_cannot_be_played_still_prints(export, workspace):
    (entry_id,) = workspace.add(Encounter(name="Lair", foes=(many(1, creature()),)))
    assert "No odds There is nobody on the party's side" in pages_of(*export("pdf", entry_id))[0]


def test_a_packets_key_runs_on_and_has_each_stat_block_once(export, workspace):
    def room(name, **fields):
        return Stop(own=Encounter(name=name, foes=(many(1, creature("Rat")),), **fields))

    stops = room("Gate", notes="Long. " * 4000), Stop(rest="night", notes="Camp."), room("Keep")
    trip = Adventure(name="Trip", own_party=(many(1, character(hp=40)),), stops=stops)
    pages = pages_of(*export("pdf", "Aggro the Axe", *workspace.add(trip)))
    key = " ".join(pages[2:])
    assert (key.count("Long."), key.count("Rat 1 HD"), key.count("The party")) == (4000, 1, 0)
    assert re.search(r"A night.s rest Camp\. 2\. Keep Foes\. Rat \(hp \d+\)", key)


def test_a_modules_long_notes_go_behind_its_key_and_nothing_is_said_twice(export, workspace):
    sting = Special(name="Sting", text="It hurts for days.")
    hum = Special(name="It hums", text="It hums.")
    wasp = creature("Wasp", traits=(sting, hum), notes="Sting: It hurts for days.\nIt hums. Ow.")
    stops = (new_room("Nest", foes=(many(1, wasp),)),)
    party = (many(1, character(hp=40)),)
    module = Adventure(name="Trip", notes="Lore. " * 900, own_party=party, stops=stops)
    front, *rest = pages_of(*export("pdf", *workspace.add(module)))
    key = " ".join(rest)
    assert ("The odds" in front, "Lore." in front, key.count("Lore.")) == (True, False, 900)
    assert (key.count("It hurts for days."), key.count("It hums")) == (1, 1)
    assert "Some of it isn't simulated." in key


def test_a_packet_has_the_adventures_own_odds(export, capsys):
    main(["forecast", "The new abbot of Wick", "--seed", "1"])
    outlook = re.search(r"The party reaches the end \S+ of the time", capsys.readouterr().out)[0]
    assert outlook in pages_of(*export("pdf", "The new abbot of Wick"))[0]


def test_an_empty_adventure_still_prints(export, workspace):
    (page,) = pages_of(*export("pdf", *workspace.add(Adventure(name="Idea"))))
    assert "No odds There is nobody to send" in page


def test_a_note_is_still_written_where_no_portrait_can_be_drawn(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    note = tmp_path / "Girder.md"
    assert main(["export", "Girder", "--format=obsidian", f"--output={note}"]) == 0
    assert "Portraits are left out" in capsys.readouterr().err
    assert "Girder" in note.read_text(encoding="utf-8")


def test_an_adventure_brings_each_foe_once_to_other_tools(export):
    foes = ["Bandit", "Skeleton", "Ghoul", "Bugbear", "Mind Devil", "Berserker", "Zombie"]
    assert [each.stem for each in export("foundry", "The new abbot of Wick")] == foes
    notes = [each.stem for each in export("obsidian", "The new abbot of Wick", output="vault")]
    assert notes[:3] == ["The new abbot of Wick", "Wick, the almonry", "Bandit"]


def test_the_reference_is_for_the_rules_in_use(export, workspace):
    workspace.use_rules("ruleset/lone-hero")
    (page,) = pages_of(*export("pdf", "--layout", "reference"))
    assert page.startswith("Lone hero Rules reference")


def test_an_encounter_comes_before_the_fight_that_it_started(export, workspace):
    key = workspace.library.identify("The toll bridge", "encounter", Encounter)
    fight = start_fight(
        workspace, workspace.library.get_document(key, Encounter), RandomRoller(1), key
    )
    assert "Encounter ·" in pages_of(*export("pdf", "The toll bridge"))[0]
    assert "Fight · round" in pages_of(*export("pdf", fight))[0]
    assert [each.stem for each in export("foundry", fight, output="vtt")] == ["Ogre", "Gnoll"]


def test_a_creature_comes_before_the_archetype_of_its_name(export):
    assert json.loads(export("foundry", "Mind Devil")[0].read_bytes())["type"] == "monster"


@pytest.mark.parametrize(
    ("form", "arguments", "cause"),
    [
        ("pdf", ["Ogre", "Ogree"], 'Did you mean "Ogre"'),
        ("pdf", [], "Name at least one"),
        ("docx", ["Ogre"], "invalid choice"),
        ("json", ["Ogre", "--layout", "cards"], "--layout applies to pdf"),
        ("pdf", ["Ogre", "--layout", "reference"], "takes no names"),
        ("pdf", ["Nobody", "--layout", "cards"], 'nobody in "Nobody"'),
        ("foundry", ["Ogre", "Furor"], '"Furor" is none of those'),
        ("foundry", ["Ogre", "Gnoll"], "needs a folder"),
        ("improved-initiative", ["Mishaps"], "only for those who fight"),
    ],
)
def test_a_refusal_leaves_the_old_file(export, workspace, tmp_path, form, arguments, cause):
    workspace.add(Party(name="Nobody"))
    (tmp_path / "out").write_text("old")
    assert cause in export(form, *arguments)
    assert (tmp_path / "out").read_text() == "old"


def test_places_that_cannot_be_written(export, library_path):
    assert "there is no folder" in export("json", "Ogre", output="missing/ogre.json")
    assert "Can't write" in export("json", "Ogre", output="x" * 300)
    assert "is the library" in export("json", "Ogre", output=library_path)
    assert main(["show", "Aggro the Axe"]) == 0


def test_a_portrait_is_a_png_and_is_the_same_each_time(export):
    (path,) = export("png", "Furor", output="furor.png")
    first = path.read_bytes()
    assert (first[:4], QImage(str(path)).size().toTuple()) == (b"\x89PNG", (800, 800))
    assert export("png", "Furor", output="furor.png")[0].read_bytes() == first


def test_a_team_gives_a_token_for_each_member(export):
    paths = export("token", "The Night Shift")
    assert len({path.read_bytes() for path in paths}) == 4
    assert all(QImage(str(path)).pixelColor(0, 0).alpha() == 0 for path in paths)


def test_anyone_else_needs_a_picture_of_their_own(export, workspace):
    assert 'There is no portrait in "Ogre"' in export("png", "Ogre")
    (key,) = workspace.add(creature("Newt"))
    workspace.set_portrait(key, plain_picture("#00c000"))
    (path,) = export("png", "Newt")
    assert QImage(str(path)).pixelColor(400, 400).name() == "#00c000"


def test_saving_ink_is_only_for_a_pdf(export):
    assert "--save-ink applies to pdf" in export("png", "Furor", "--save-ink")
    (path,) = export("pdf", "Furor", "--save-ink")
    assert picture_of(path).pixelColor(400, 50).name() == "#ffffff"


def test_an_issue_prints_with_a_cover_before_its_odds_and_scenes(export, capsys):
    assert main(["roll", "issue", "--seed", "1", "--save", "--json"]) == 0
    issue, master, *_, hero = json.loads(capsys.readouterr().out)
    (path,) = export("pdf", issue["id"], output="issue.pdf")
    cover, front, *rest = (page.casefold() for page in pages_of(path))
    for words in (issue["name"], master["name"], master["lines"][-1], hero["name"]):
        assert words.casefold() in cover
    assert "the odds" in front
    assert master["weaknesses"][0].casefold() in front
    assert "issue · 3 scenes" in front
    assert all(room["name"].casefold() in " ".join(rest) for room in issue["rooms"])
