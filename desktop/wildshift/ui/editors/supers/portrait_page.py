"""A super's portrait, with a choice and a die for each of its parts."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from wildshift.dice import Roller
from wildshift.rules.supers import restyle
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.look import COSTUME_PARTS, PERSON_PARTS, STAGING_PARTS
from wildshift.rules.supers.roll_look import look_of, rerolled
from wildshift.rules.supers.wardrobe import options
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.own_picture import choose_picture, remove_picture
from wildshift.ui.forms.ref import Ref
from wildshift.ui.portraits.pictures import square_picture
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    heading,
    hint,
    panel,
    row,
    scrolling,
    small_button,
)

SIDE, ACROSS = 200, 2
TITLES = {
    "main": "Main colour",
    "trim": "Trim colour",
    "collar": "Cape or collar",
    "mark": "Feature",
}


def portrait_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    def rolling(text: str, step: Callable[[Super, Roller], Super]) -> QWidget:
        return button(
            text, lambda: opened.roll(lambda it, _, dice: step(it, dice)), "dice-5-outline"
        )

    def has_own() -> bool:
        return opened.entry.portrait is not None

    mismatch = column(
        hint("The Uniform is in your own words, so it and the portrait may differ."),
        row(
            button("Redraw from it", lambda: opened.change(restyle.dressed_as_written)),
            button("Rewrite it", lambda: opened.change(restyle.described)),
        ),
    )
    actions = column(
        rolling("Roll a new face", restyle.with_new_face),
        rolling("Roll a new costume", restyle.with_new_costume),
        button("Use your own picture…", lambda: choose_picture(opened), "image-plus-outline"),
        form.shown_when(has_own, button("Go back to the drawing", lambda: remove_picture(opened))),
        form.shown_when(lambda: not restyle.is_described(opened.document), panel(mismatch)),
        None,
    )
    return scrolling(
        row(column(_picture(form, opened), None), actions, None, spacing=14),
        heading("Costume"),
        _choices(form, opened, COSTUME_PARTS),
        heading("Person"),
        _choices(form, opened, PERSON_PARTS),
        heading("Staging"),
        _choices(form, opened, STAGING_PARTS),
    )


def _picture(form: Form, opened: OpenEntry[Super]) -> QWidget:
    picture = QLabel()
    picture.setAccessibleName("Picture")
    picture.setFixedSize(SIDE, SIDE)
    picture.setScaledContents(True)

    def refresh() -> None:
        own, pixels = form.context.library.portrait(opened.id), SIDE * picture.devicePixelRatioF()
        image = square_picture(own, look_of(opened.document), round(pixels))
        picture.setPixmap(QPixmap.fromImage(image))

    form.watch(refresh)
    return picture


def _choices(form: Form, opened: OpenEntry[Super], parts: Sequence[str]) -> QLayout:
    grid = QGridLayout()
    for place, part in enumerate(parts):
        grid.addLayout(_choice(form, opened, part), *divmod(place, ACROSS))
        grid.setColumnStretch(place % ACROSS, 1)
    return grid


def _choice(form: Form, opened: OpenEntry[Super], part: str) -> QLayout:
    def choose(key: str) -> None:
        hero = opened.document
        opened.save(restyle.with_look(hero, replace(look_of(hero), **{part: key})))

    def roll() -> None:
        opened.roll(lambda hero, _, dice: restyle.with_look(hero, rerolled(hero, part, dice)))

    title = TITLES.get(part, part.replace("_", " ").capitalize())
    labels = {key: option.label for key, option in options(part).items()}
    box = form.choice(
        title,
        Ref(lambda: str(getattr(look_of(opened.document), part)), choose),
        dict(sorted(labels.items(), key=lambda pair: pair[1])),
    )
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    form.enabled_when(lambda: look_of(opened.document).shows(part), box)
    die = small_button(f"Roll {title.lower()}", roll, "dice-5-outline")
    return row(captioned(box), captioned(die, " "), spacing=2)
