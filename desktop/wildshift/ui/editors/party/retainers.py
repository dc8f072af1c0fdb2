"""A party's retainers: who employs each, and their morale."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Member, Members, employers, morale_check, retainer_morale
from wildshift.rules.fantasy.retainers import HIGHEST_MORALE, LOWEST_MORALE
from wildshift.ui.editors.members import name_of
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.widgets.basics import button, column, heading, label, panel, row, tip


def retainers_section(form: Form, members: Ref[Members]) -> QWidget:
    """It shows only while the party has a retainer."""

    def replace_them(changed: Members) -> None:
        new = iter(changed)
        members.set(tuple(next(new) if each.henchman else each for each in members.get()))

    retainers = Ref(lambda: tuple(each for each in members.get() if each.henchman), replace_them)
    return section(form, retainers.get, lambda inner: _retainers(inner, retainers, members))


def _retainers(form: Form, retainers: Ref[Members], members: Ref[Members]) -> QWidget:
    context, library = form.context, form.context.library
    outcome = label(wrap=True)
    outcome.setAccessibleName("Morale check")

    def check() -> None:
        outcome.setText(morale_check(members.get(), library, context.roller()))

    def employer_names() -> dict[str | None, str]:
        names: dict[str | None, str] = {None: "Best Charisma"}
        for member, who in employers(members.get(), library):
            if member.entry:
                names[member.entry] = who.name
        return names

    def fields(inner: Form, retainer: Ref[Member], _: int) -> list[QWidget]:
        score = retainer.at(lambda it: it.morale)
        box = inner.number("Morale", score, LOWEST_MORALE, HIGHEST_MORALE, "")

        def show_derived() -> None:
            morale = retainer_morale(retainer.get(), members.get(), library)
            box.show_derived(morale.value)
            box.setToolTip(tip(morale.why))

        inner.watch(show_derived)
        stored = retainer.at(lambda it: it.employer)
        employer = Ref(
            lambda: stored.get() if stored.get() in employer_names() else None, stored.set
        )
        name = inner.label(lambda: name_of(retainer.get(), library), "strong")
        name.setMinimumWidth(130)
        return [name, inner.choice("Employer", employer, employer_names), box]

    roll = button("Check morale", lambda: context.attempt(check), "dice-5-outline")
    roll.setToolTip(tip("They check together, when the first of the party drops."))
    pager = Pager(form, "Retainers shown", retainers.get, per_page=20)
    header = ("", "Employer", "Morale")
    rows = Rows(
        form, retainers, "retainer", fields, header=header, stretch=3, removable=False, pager=pager
    )
    top = row(heading("Retainers"), roll, outcome, spacing=12)
    top.setStretch(2, 1)
    return panel(column(top, pager.field, rows, spacing=2))
