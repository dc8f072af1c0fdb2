"""How a character stands today: hit points, injuries, rest and the weekly recovery roll."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from wildshift.rules.fantasy import recovery
from wildshift.rules.fantasy.character import MOST_HIT_POINTS, Character, CurrentState, Injury
from wildshift.rules.fantasy.injuries import EFFECTS, GRADES
from wildshift.ui.editors.character.fields import numbers_of
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    heading,
    hint,
    label,
    no_mnemonic,
    row,
    scrolling,
)


def today_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    present, context = opened.ref.at(lambda it: it.present), opened.context
    outcome = label(wrap=True)
    outcome.setAccessibleName("Recovery")

    def set_hit_points(left: int) -> None:
        opened.save(recovery.with_hit_points(numbers_of(opened), left))

    def rest(nights: int) -> None:
        opened.change(
            lambda who: recovery.rest(who, nights, context.workspace.rules, context.roller())
        )

    def recover(who: Character) -> Character:
        rolled = recovery.recover(who, context.roller())
        outcome.setText(rolled.words)
        if len(rolled.at_risk) > 1:
            _ask_which(opened, rolled.at_risk, roll)
        elif rolled.at_risk:
            return recovery.made_permanent(rolled.character, rolled.at_risk[0])
        return rolled.character

    def injury(inner: Form, item: Ref[Injury], _: int) -> list[QWidget]:
        return [
            inner.text("Injured part", item.at(lambda it: it.name), "Left leg"),
            inner.choice("Grade", item.at(lambda it: it.grade), GRADES),
            inner.choice("Effect", item.at(lambda it: it.effect), EFFECTS),
        ]

    def about_rest() -> str:
        if recovery.rest_erases_hits(context.workspace.rules):
            return "A breather erases all hits. A night also brings back spells."
        return "A night heals d3 hit points, ends light injuries and brings back spells."

    roll = button("Roll for the week's recovery", lambda: opened.change(recover), "dice-5-outline")
    now = Ref(lambda: numbers_of(opened).hit_points_now, set_hit_points)
    whole = button(
        "Make whole", lambda: opened.change(lambda who: replace(who, present=CurrentState()))
    )
    return scrolling(
        row(
            captioned(form.number("Hit points today", now, -MOST_HIT_POINTS, MOST_HIT_POINTS)),
            captioned(form.check("Dead", present.at(lambda it: it.dead)), " "),
            None,
            captioned(form.enabled_when(lambda: present.get() != CurrentState(), whole), " "),
            spacing=16,
        ),
        heading("Rest"),
        row(
            button("A breather", partial(rest, 0), "coffee-outline"),
            button("A night", partial(rest, 1), "campfire"),
            button("A week", partial(rest, recovery.NIGHTS_A_WEEK), "bed-outline"),
            None,
        ),
        form.label(about_rest),
        heading("Injuries"),
        Rows(
            form,
            present.at(lambda it: it.injuries),
            "injury",
            injury,
            header=("Part", "Grade", "Effect"),
            empty="None. Those taken in a fight come here when you finish it.",
            new=Injury,
        ),
        row(form.enabled_when(lambda: recovery.open_injuries(opened.document), roll), None),
        hint("d6 + Constitution: on 5 or more injuries mend, and on 1 or less one stays for good."),
        outcome,
    )


def _ask_which(opened: OpenEntry[Character], at_risk: tuple[int, ...], beside: QWidget) -> None:
    menu = QMenu(beside)
    menu.setAccessibleName("Which injury")
    for index in at_risk:
        name = opened.document.present.injuries[index].name or "Injury"
        keep = partial(opened.change, partial(recovery.made_permanent, index=index))
        menu.addAction(no_mnemonic(f"{name} becomes permanent"), keep)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(beside.mapToGlobal(beside.rect().bottomLeft()))
