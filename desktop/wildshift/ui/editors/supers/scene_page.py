"""Editing a scene: in an encounter, or in the stock."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from wildshift.rules.encounter import MOST_IN_A_CROWD, Crowd, Encounter, sides
from wildshift.rules.stock_scenes import StockScene, set_in, stock_from
from wildshift.rules.supers.hero import Super, Theme
from wildshift.rules.supers.scene import (
    COSTS,
    HIGHEST_HAZARD_MOD,
    HIGHEST_TN,
    MOST_RANKS,
    MOST_ROUNDS,
    Bystanders,
    Hazard,
    Objective,
    Scene,
)
from wildshift.ui.editors.supers.task_ticks import task_ticks
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.actions import live_menu
from wildshift.ui.widgets.basics import (
    Item,
    button,
    captioned,
    column,
    heading,
    hint,
    label,
    menu_button,
    no_mnemonic,
    panel,
    row,
    scrolling,
    small_button,
)

MOST_IN_THE_MENU = 200


def scene_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    return scrolling(
        *encounter_scene_fields(form, opened.ref),
        *exploits_fields(form, opened.ref, lambda: opened.document),
    )


def encounter_scene_fields(form: Form, encounter: Ref[Encounter]) -> list[Item]:
    context = form.context

    def use(stock_id: str) -> None:
        encounter.set(set_in(encounter.get(), context.library.get_document(stock_id, StockScene)))

    def fill(menu: QMenu) -> None:
        names = sorted(context.library.names("scene").items(), key=lambda pair: pair[1].casefold())
        for stock_id, name in names[:MOST_IN_THE_MENU]:
            menu.addAction(no_mnemonic(name), partial(context.attempt, partial(use, stock_id)))

    def keep() -> None:
        context.flushing.emit()
        context.add(lambda: stock_from(encounter.get()))

    stock = live_menu("Stock scenes", context.window, fill)
    use_stock = menu_button("Use a stock scene", stock, "city-variant-outline")
    stock.setParent(use_stock, stock.windowFlags())
    scene, crowd = encounter.at(lambda it: it.scene), encounter.at(lambda it: it.crowd)
    return [
        row(use_stock, button("Add to the stock", keep, "plus"), None),
        *_scene_fields(form, scene, crowd),
    ]


def stock_scene_editor(form: Form, opened: OpenEntry[StockScene]) -> QWidget:
    ref = opened.ref
    themes: dict[Theme | None, str] = {None: "Any villain"} | titled(*get_args(Theme))
    return scrolling(
        captioned(form.paragraph("Description", ref.at(lambda it: it.notes))),
        row(captioned(form.choice("Suits", ref.at(lambda it: it.theme), themes)), None),
        *_scene_fields(form, ref.at(lambda it: it.scene), ref.at(lambda it: it.crowd)),
    )


def _scene_fields(form: Form, scene: Ref[Scene], crowd: Ref[Crowd]) -> list[Item]:
    numbers = (
        form.number("People in the crowd", crowd.at(lambda it: it.size), 0, MOST_IN_A_CROWD),
        form.number("Already enraged", crowd.at(lambda it: it.enraged), 0, MOST_IN_A_CROWD),
        form.number("Rounds of head start", scene.at(lambda it: it.head_start), 0, MOST_ROUNDS),
    )
    return [
        captioned(form.text("Place", scene.at(lambda it: it.place), "Where it happens")),
        row(*map(captioned, numbers), None),
        heading("Objectives"),
        Rows(
            form,
            scene.at(lambda it: it.objectives),
            "objective",
            _objective,
            new=lambda: Objective(name="New objective", rounds=3),
        ),
        heading("Hazards"),
        Rows(
            form,
            scene.at(lambda it: it.hazards),
            "hazard",
            _hazard,
            new=lambda: Hazard(name="New hazard"),
        ),
        heading("Bystanders"),
        Rows(
            form,
            scene.at(lambda it: it.bystanders),
            "bystanders",
            lambda inner, item, _: [_card(inner, item, "Bystanders")],
            new=lambda: Bystanders(name="Passers-by", fits=("rescue", "talk")),
        ),
    ]


def _card(form: Form, job: Ref[Any], noun: str, *more: QLayout) -> QWidget:
    """The fields that every job has, above those of its own kind."""
    numbers = row(
        captioned(form.number(f"{noun} TN", job.at(lambda it: it.tn), 2, HIGHEST_TN), "TN"),
        captioned(
            form.number(f"{noun} ranks", job.at(lambda it: it.ranks), 1, MOST_RANKS), "Ranks"
        ),
        captioned(
            task_ticks(form, f"{noun} fits", job.at(lambda it: it.fits), "Any ability"), "What fits"
        ),
    )
    numbers.setStretch(2, 1)
    name = form.text(noun, job.at(lambda it: it.name))
    return panel(column(name, numbers, *more, spacing=4, margin=8), "card")


def _objective(form: Form, item: Ref[Objective], _: int) -> list[QWidget]:
    rounds = item.at(lambda it: it.rounds)
    cost = form.choice("If time runs out", item.at(lambda it: it.cost), COSTS)
    deadline = row(
        captioned(form.number("Deadline", rounds, 1, MOST_ROUNDS, "none"), "By round"),
        captioned(form.enabled_when(rounds.get, cost)),
    )
    deadline.setStretch(1, 1)
    stakes = form.text("Stakes", item.at(lambda it: it.stakes), "What failing means")
    return [_card(form, item, "Objective", deadline, row(stakes), row(_setback(form, item)))]


def _setback(form: Form, objective: Ref[Objective]) -> QWidget:
    setback = objective.at(lambda it: it.setback)

    def words() -> str:
        present = setback.get()
        return f"If it fails: {present.words}" if present else ""

    remove = partial(form.context.attempt, lambda: setback.set(None))
    line = row(form.label(words), small_button("Remove the setback", remove, "close"))
    return form.shown_when(words, panel(line))


def _hazard(form: Form, item: Ref[Hazard], _: int) -> list[QWidget]:
    fields = (
        form.number("Attacks at", item.at(lambda it: it.mod), 0, HIGHEST_HAZARD_MOD),
        form.choice("Realm", item.at(lambda it: it.realm), titled("physical", "mental")),
        form.choice(
            "Strikes", item.at(lambda it: it.strikes), {"heroes": "Heroes", "anyone": "Both sides"}
        ),
    )
    return [_card(form, item, "Hazard", row(*map(captioned, fields), None))]


def exploits_fields(
    form: Form, encounter: Ref[Encounter], as_played: Callable[[], Encounter]
) -> list[Item]:
    """A tick for each Weakness and Limitation. `as_played` has everyone who will be there."""
    exploits = encounter.at(lambda it: it.scene.exploits)

    def drawbacks() -> tuple[tuple[str, str], ...]:
        present = sides(as_played(), form.context.library)
        everyone = (who for _, who in present.party + present.foes if isinstance(who, Super))
        return tuple(dict.fromkeys(each for who in everyone for each in _drawbacks_of(who)))

    def tick(inner: Form, item: Ref[tuple[str, str]], _: int) -> list[QWidget]:
        owner, words = item.get()
        named = f"{owner}: {words}"
        box = inner.check(named, exploits.holds(words), labelled=False)
        return [box, label(named, wrap=True)]

    ticks = Rows(
        form,
        Ref.read_only(drawbacks),
        "",
        tick,
        empty="Nobody here has a Weakness or a Limitation.",
        shape=lambda each: each,
        stretch=1,
        removable=False,
    )
    rule = hint("A Weakness counts against every roll, and a Limitation switches its Power off.")
    return [heading("What the scene exploits"), rule, ticks]


def _drawbacks_of(who: Super) -> Iterator[tuple[str, str]]:
    yield from ((who.name, each) for each in who.weaknesses if each)
    for each in who.powers_and_parts:
        if each.limitation:
            yield f"{who.name}'s {each.name}", each.limitation
