import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor

from wildshift.rules.supers.look import LOOK_PARTS, Look
from wildshift.rules.supers.wardrobe import options
from wildshift.ui.portraits.drawing import DRAWN_PARTS, portrait_image
from wildshift.ui.portraits.livery import livery_of
from wildshift.ui.portraits.palette import contrast
from wildshift.ui.portraits.parts import groups_of, read_curves, shapes_of

PLAIN = Look(gender="man", headgear="none")


def pixels(look):
    return bytes(portrait_image(look, 48).constBits())


@pytest.mark.parametrize("part", LOOK_PARTS)
def test_every_choice_is_drawn_and_looks_like_no_other(qapp, part):
    pictures = {pixels(replace(PLAIN, **{part: key})) for key in options(part)}
    assert len(pictures) == len(options(part))


@pytest.mark.parametrize("part", DRAWN_PARTS)
def test_drawings_and_their_conditions_name_choices_that_exist(part):
    assert set(groups_of(part)) == set(options(part))
    facts = {f"{each}:{key}" for each in LOOK_PARTS for key in options(each)}
    facts |= {f"hidden:{what}" for each in options("headgear").values() for what in each.hides}
    for key in options(part):
        for shape in shapes_of(part, key):
            assert shape.only | shape.never <= facts


def test_a_helmet_hides_the_hair_and_the_beard(qapp):
    helmeted = replace(PLAIN, headgear="helmet")
    assert pixels(helmeted) == pixels(replace(helmeted, hair="afro", beard="full"))


@pytest.mark.parametrize("colour", ["crimson", "emerald", "white"])
def test_the_costume_is_painted_in_its_named_colour(qapp, colour):
    image = portrait_image(replace(PLAIN, main=colour), 200)
    assert image.pixelColor(146, 165).name() == options("main")[colour].colour


@pytest.mark.parametrize("backdrop", options("backdrop"))
def test_a_villain_stands_in_a_darker_place_than_a_hero(qapp, backdrop):
    def lightness(expression):
        image = portrait_image(replace(PLAIN, backdrop=backdrop, expression=expression), 40)
        return sum(image.pixelColor(x, y).value() for x in range(40) for y in range(6))

    assert lightness("sneer") < 0.7 * lightness("smile")


def test_contrast_is_as_wcag_works_it_out():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert contrast(QColor("#767676"), QColor("white")) == pytest.approx(4.54, abs=0.01)


def test_lettering_can_be_read_on_every_pair_of_colours():
    for main in options("main"):
        for trim in options("trim"):
            livery = livery_of(Look(main=main, trim=trim))
            for text, behind in (
                (livery.title, livery.main),
                (livery.on_main, livery.main),
                (livery.on_main, livery.dots),
                (livery.on_trim, livery.trim),
                ("#625f6e", livery.wash),
            ):
                assert contrast(QColor(text), QColor(behind)) >= 4.5, (main, trim, text, behind)


def test_paths_are_read_as_cubic_curves():
    assert read_curves("M0,0 L3,0 Q6,0 6,3 M1,1") == [[0, 1, 2, 3, 5, 6 + 1j, 6 + 3j], [1 + 1j]]
    with pytest.raises(ValueError, match="can't have A"):
        read_curves("M0,0 A1,1 0,0 1,1")
