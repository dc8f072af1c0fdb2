import pytest
from msgspec.structs import replace

from makers import many
from pdfs import pages_of, picture_of, plain_picture, word_boxes
from wildshift.dice import RandomRoller
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.supers.hero import Hero, Power, Quality, Stunt, SubPower, Villain
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.roll_look import look_of
from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.theme import apply_theme
from wildshift.workspace.exporting.printing import prepare_printout
from wildshift.workspace.play.rolling import roll_up

VILLAIN = Villain(
    name="Rustle",
    concept="A gardener with a grudge.",
    look=Look(main="crimson", expression="sneer"),
    powers=(Power(name="Thorns", mod=4, limitation="Only in daylight"),),
    qualities=(Quality(name="Botanist", mod=2),),
    stunts=(Stunt(name="Hedge", text="Walls off a street."),),
    weaknesses=("Hay fever",),
    motivation="Pave nothing",
    wound="They built on her allotment.",
    beaten_by="Wait for dusk.",
    lines=("Mind the roses.", "Time to prune."),
)


@pytest.fixture
def pdf(qapp, workspace, tmp_path):
    """Prints documents and ids."""
    apply_theme("light")

    def write(*what, layout="sheets", paper="a4", save_ink=False):
        ids = [each if isinstance(each, str) else workspace.add(each)[0] for each in what]
        printout, path = prepare_printout(workspace, ids, layout).printout, tmp_path / "out.pdf"
        path.write_bytes(PagedDocument(printout, paper, save_ink=save_ink).pdf())
        return path

    return write


def rolled(workspace, count):
    """So many heroes, and as many villains."""
    kinds = ("hero", "villain") * count
    return [roll_up(kind, workspace.library, RandomRoller(n)) for n, kind in enumerate(kinds)]


def ink_on(path):
    page = picture_of(path).scaled(150, 212)
    return sum(255 - page.pixelColor(x, y).lightness() for x in range(150) for y in range(212))


def test_each_ability_has_a_track_and_the_tracks_add_up_to_fight(workspace):
    parts = (SubPower(name="Cannon", mod=2),)
    hero = Hero(
        name="A",
        powers=(
            Power(name="Rig", mod=1, form="suit", parts=parts),
            Power(name="Magic", mod=3, form="meta", parts=(SubPower(name="Hex", mod=2),)),
        ),
        qualities=(Quality(name="Boxer", mod=2),),
        lost_ranks=(("Magic", 2),),
    )
    sheet = sheet_of(hero, SheetContext(workspace.rules, workspace.library))
    ranks = [rank for b in sheet.blocks if b.role == "abilities" for _, rank in b.content]
    assert [(" ".join(rank.steps), rank.lost) for rank in ranks] == [
        ("+1", 0),
        ("+2 +1", 0),
        ("+3 +2 +1", 2),
        ("", 0),
        ("+2 +1", 0),
    ]
    assert sheet.blocks[0].content[0][1].text == "8"


def test_a_villains_page_has_all_that_is_written(pdf):
    (page,) = pages_of(pdf(VILLAIN))
    for words in (VILLAIN.concept, VILLAIN.wound, VILLAIN.beaten_by, *VILLAIN.lines, "Hay fever"):
        assert words in page
    assert "+4+3+2+1" in page.replace(" ", "")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_rolled_supers_take_one_page_each_and_fill_it(pdf, workspace, paper):
    supers = rolled(workspace, 6)
    path = pdf(*supers, Hero(name="Nobody yet"), paper=paper)
    pages = word_boxes(path)
    assert len(pages) == len(supers) + 1
    for (_, height), words in pages[:-1]:
        above_the_footer = [bottom for *_, bottom in words if bottom < height - 50]
        assert max(above_the_footer) > 0.84 * height


def test_nine_trading_cards_fit_a_page(pdf, workspace):
    supers = [*rolled(workspace, 3), "villain/striker", "villain/furor", VILLAIN]
    (page,) = pages_of(pdf(*supers, layout="cards"))
    assert page.count("Weakness") >= 9
    assert "Only in daylight" in page
    assert VILLAIN.beaten_by not in page


def test_a_crowded_card_gives_up_its_boxes_before_its_type_is_too_small(pdf):
    powers = tuple(Power(name=f"Power number {n}", mod=3) for n in range(14))
    path = pdf(replace(VILLAIN, powers=powers), layout="cards")
    (page,) = pages_of(path)
    assert "Power number 13 +3" in page.replace("\xa0", " ")
    assert "+3+2+1" not in page.replace(" ", "")


def test_a_card_shows_the_same_person_as_the_sheet(workspace):
    hero = Hero(name="Dusk", origin="She fell.", uniform="A long coat, in teal and gold.")
    (card,) = prepare_printout(workspace, workspace.add(hero), "cards").printout.sections
    assert card.sheet.cover.look == look_of(hero)


def test_a_run_sheet_gives_weakness_and_motivation_their_own_heading(pdf):
    (page,) = pages_of(pdf(Encounter(name="Park", foes=(many(1, VILLAIN),))))
    assert "Weakness and Motivation Weakness. Hay fever Motivation. Pave nothing" in page
    assert "+4+3+2+1" in page.replace(" ", "")


@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_saving_ink_keeps_the_words_and_halves_the_ink(pdf, workspace, layout):
    (key,) = workspace.add(VILLAIN)
    in_colour = pdf(key, layout=layout)
    ink, words = ink_on(in_colour), pages_of(in_colour)
    saving = pdf(key, layout=layout, save_ink=True)
    assert ink_on(saving) < ink / 2
    assert pages_of(saving) == words


def test_an_own_picture_is_printed_in_place_of_the_drawing(pdf, workspace):
    (key,) = workspace.add(VILLAIN)
    workspace.set_portrait(key, plain_picture("#00c000"))
    scene = Encounter(name="Park", foes=(replace(many(1, VILLAIN), own=None, entry=key),))
    for what, layout in ((key, "sheets"), (key, "cards"), (scene, "sheets")):
        page = picture_of(pdf(what, layout=layout))
        seen = (page.pixelColor(x, y) for x in range(0, 595, 9) for y in range(0, 842, 9))
        assert any(each.green() - each.red() > 150 for each in seen), layout


def test_a_packets_stat_block_has_the_entrys_own_picture(pdf, workspace):
    (key,) = workspace.add(VILLAIN)
    workspace.set_portrait(key, plain_picture("#00c000"))
    scene = Encounter(name="Park", foes=(replace(many(1, VILLAIN), own=None, entry=key),))
    page = picture_of(pdf(Adventure(name="Weeds", stops=(Stop(own=scene),))), page=2)
    seen = (page.pixelColor(x, y) for x in range(0, 595, 9) for y in range(0, 842, 9))
    assert any(each.green() - each.red() > 150 for each in seen)


@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_the_longest_name_and_concept_stay_on_the_paper(pdf, layout):
    wordy = replace(VILLAIN, name="W" * 500, alter_ego="M " * 250, concept="Why? " * 100)
    for (width, height), words in word_boxes(pdf(wordy, layout=layout)):
        assert all(18 < x0 < x1 < width - 18 and y1 < height - 18 for x0, _, x1, y1 in words)


def test_goons_who_are_in_every_scene_have_one_card_for_their_greatest_number(workspace):
    goons = many(3, Villain(name="Weed", tier="goon", qualities=(Quality(name="Clingy"),)))
    forces = ((goons,), (many(1, VILLAIN), replace(goons, count=5)), (goons,))
    scenes = (Encounter(name="Park", foes=foes) for foes in forces)
    issue = Adventure(name="Weeds", stops=tuple(Stop(own=each) for each in scenes))
    cards = prepare_printout(workspace, workspace.add(issue), "cards").printout.sections
    assert [each.sheet.title for each in cards] == ["5 × Weed", "Rustle"]


def test_a_teams_page_gives_the_fight_that_is_left(pdf):
    hurt = replace(VILLAIN, lost_ranks=(("Thorns", 2),))
    assert "4 of 6" in pages_of(pdf(Party(name="Weeds", members=(many(1, hurt),))))[0]
