import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from makers import many
from pdfs import picture_of, plain_picture
from wildshift.dice import RandomRoller
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.supers.hero import Hero, Power, Quality, Villain
from wildshift.rules.supers.look import COSTUME_PARTS, PERSON_PARTS, Look, uniform_text
from wildshift.rules.supers.roll_look import look_of
from wildshift.ui.editors.fight.order_view import CONDITIONS, FACE_SIDE
from wildshift.ui.editors.fight.players_window import players_window
from wildshift.ui.portraits.drawing import portrait_image
from wildshift.workspace.play.running import start_fight

LOOK = Look(gender="woman", hair="bob", main="emerald", trim="gold")
EMERALD, CRIMSON = "#17995a", "#c2213a"
HERO = Hero(
    name="Verdigris",
    look=LOOK,
    uniform=f"{uniform_text(LOOK)} Her aunt sewed it.",
    powers=(Power(name="Flight", mod=3),),
    qualities=(Quality(name="Boxer", mod=2),),
)


def colours_in(image):
    places = ((x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2))
    return {image.pixelColor(*place).name() for place in places}


def parts(look, names):
    return [getattr(look, name) for name in names]


def open_portrait(gm, hero):
    gm.window.context.add(lambda: hero)
    gm.settle()
    gm.tab("Portrait")


def test_changing_a_part_redraws_the_sheet_and_rewrites_the_uniform(gm):
    open_portrait(gm, HERO)
    assert EMERALD in colours_in(gm.find("Sheet").grab().toImage())
    gm.choose("Main colour", "Crimson")
    gm.choose("Cape or collar", "Cape")
    assert gm.document.uniform == (
        "A bodysuit in crimson and gold, with a cape and a domino mask. "
        "The emblem is a plain star. Her aunt sewed it."
    )
    shown = colours_in(gm.find("Sheet").grab().toImage())
    assert (CRIMSON in shown, EMERALD in shown) == (True, False)
    assert gm.find("Picture").pixmap().toImage() == portrait_image(gm.document.look, 200)
    assert CRIMSON in colours_in(gm.find("Portrait").icon().pixmap(56).toImage())
    gm.tool("Undo")
    assert gm.document.look == replace(LOOK, main="crimson")


def test_one_part_the_face_or_the_costume_can_be_rerolled(gm):
    open_portrait(gm, HERO)
    gm.click("Roll headgear")
    masked = gm.document.look
    assert masked.headgear != "domino"
    assert replace(masked, headgear="domino") == LOOK
    gm.click("Roll a new face")
    faced = gm.document.look
    assert parts(faced, PERSON_PARTS) != parts(masked, PERSON_PARTS)
    assert (faced.gender, parts(faced, COSTUME_PARTS)) == ("woman", parts(masked, COSTUME_PARTS))
    gm.click("Roll a new costume")
    dressed = gm.document.look
    assert parts(dressed, COSTUME_PARTS) != parts(faced, COSTUME_PARTS)
    assert parts(dressed, PERSON_PARTS) == parts(faced, PERSON_PARTS)
    assert gm.document.uniform == f"{uniform_text(dressed)} Her aunt sewed it."


def test_a_uniform_in_the_players_words_changes_only_when_asked(gm):
    stored = Hero(name="Old Timer", uniform="A green tunic, much darned.")
    open_portrait(gm, stored)
    assert gm.document == stored
    gm.choose("Main colour", "Crimson")
    assert gm.document == replace(stored, look=replace(look_of(stored), main="crimson"))
    gm.click("Redraw from it")
    assert (gm.document.look.main, gm.document.uniform) == ("emerald", stored.uniform)
    gm.click("Rewrite it")
    assert gm.document.uniform == uniform_text(gm.document.look)
    assert not gm.every("Rewrite it")


def test_an_own_picture_takes_the_place_of_the_drawing(gm, tmp_path):
    (tmp_path / "me.png").write_bytes(plain_picture("#0000c0"))
    open_portrait(gm, HERO)
    gm.click("Use your own picture…")
    gm.choose_file(tmp_path / "me.png")
    gm.settle()
    assert gm.find("Sheet").grab().toImage().pixelColor(80, 80).blue() > 180
    gm.click("Go back to the drawing")
    assert gm.find("Picture").pixmap().toImage() == portrait_image(LOOK, 200)


@pytest.mark.parametrize(("alias", "seen"), [("", True), ("A stranger", False)])
def test_a_fight_shows_portraits_but_gives_away_no_disguise(gm, alias, seen):
    villain = Villain(name="Rust", look=Look(main="crimson"), qualities=HERO.qualities)
    scene = Encounter(
        name="Roof", allies=(many(1, HERO),), foes=(replace(many(1, villain), alias=alias),)
    )
    gm.window.context.create(lambda: start_fight(gm.workspace, scene, RandomRoller(1), ""))
    gm.settle()
    order = gm.find("Order")
    icons = (order.topLevelItem(row).icon(0).pixmap(2 * FACE_SIDE, FACE_SIDE) for row in (0, 1))
    assert all(len(colours_in(each.toImage())) > 50 for each in icons)
    players = players_window(gm.window.context)
    players.show()
    shown = colours_in(players.grab().toImage())
    assert (EMERALD in shown, CRIMSON in shown) == (True, seen)


def export(gm, form, path):
    gm.workspace.library.set_setting("export folder", str(path.parent))
    open_portrait(gm, HERO)
    gm.menu("This entry", "Export…")
    gm.choose("Format", form)


def finish(gm, path):
    gm.click("Export")
    gm.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)
    return path


def test_a_token_is_exported_from_the_window(gm, tmp_path):
    export(gm, "Token (PNG)", path := tmp_path / "Verdigris.png")
    assert gm.find("Pictures to export").count() == 1
    token = QImage(str(finish(gm, path)))
    assert token.size().toTuple() == (400, 400)
    assert (token.pixelColor(5, 5).alpha(), token.pixelColor(200, 11).name()) == (0, EMERALD)


def test_ink_can_be_saved_from_the_window(gm, tmp_path):
    export(gm, "PDF", path := tmp_path / "Verdigris.pdf")
    gm.click("Save ink")
    assert picture_of(finish(gm, path)).pixelColor(400, 50).name() == "#ffffff"
    assert gm.workspace.library.setting("save ink") == "yes"


def test_a_teams_page_shows_each_members_face(gm):
    (key,) = gm.workspace.add(HERO)
    gm.workspace.set_portrait(key, plain_picture(CRIMSON))
    gm.window.context.add(lambda: Party(name="Two", members=(many(1, HERO), Member(entry=key))))
    drawn, own = (colours_in(each.pixmap().toImage()) for each in gm.every("Face"))
    assert EMERALD in drawn
    assert set(own) == {CRIMSON}


def test_a_face_and_a_long_name_leave_room_for_the_conditions(gm):
    foe = Villain(name="Rubber-suited heavy from the docks", qualities=HERO.qualities)
    scene = Encounter(name="Docks", allies=(many(1, HERO),), foes=(many(5, foe),))
    gm.window.context.add(lambda: scene)
    gm.click("Run")
    order = gm.find("Order")
    header = order.header()
    needed = header.sectionPosition(CONDITIONS) + header.sectionSizeHint(CONDITIONS)
    assert needed <= order.viewport().width()
