"""Buying a hero a new rank with MAX."""

from typing import get_args

from wildshift.rules.supers import advancement
from wildshift.rules.supers.advancement import Kind, describe
from wildshift.rules.supers.hero import Hero
from wildshift.ui.editors.awards.dialog import ApplyingDialog
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import button, captioned, column, hint, label, panel, row

ABOUT = "MAX rises by 1 whenever a hero has earned that many points, and is spent on new ranks."


class AdvanceDialog(ApplyingDialog):
    """Offers each step up with its price, under the record of those already bought."""

    def __init__(self, opened: OpenEntry[Hero]) -> None:
        super().__init__(opened.context, "Buy a rank")
        self._opened, hero = opened, opened.document
        self._offers = list(advancement.offers(hero))
        self._chosen: int | Kind = 0 if self._offers else "Quality"
        self._name = ""
        options: dict[int | Kind, str] = {
            place: describe(offer.advance, hero) for place, offer in enumerate(self._offers)
        }
        for kind in get_args(Kind):
            options[kind] = describe(advancement.offer_of_new(hero, kind, f"A new {kind}").advance, hero)
        self._form = form = Form(opened.context)
        chosen = Ref(lambda: self._chosen, lambda new: setattr(self, "_chosen", new))
        choice = form.choice("What to raise", chosen, options)
        choice.activated.connect(form.refresh)
        name = form.text("Its name", Ref(lambda: self._name, lambda new: setattr(self, "_name", new)))
        record = "\n".join(describe(each, hero) for each in hero.advances)
        self.setLayout(
            column(
                label(f"{hero.name} has a MAX of {hero.max_points}", "title", wrap=True),
                hint(ABOUT),
                captioned(choice),
                form.shown_when(lambda: isinstance(self._chosen, str), panel(captioned(name))),
                hint(f"Bought so far:\n{record}" if record else "Nothing has been bought yet."),
                self.problem,
                row(None, button("Cancel", self.reject), button("Buy it", self._buy, primary=True)),
                margin=18,
            )
        )
        form.refresh()
        self.resize(480, self.sizeHint().height())

    def _buy(self) -> None:
        def buy() -> None:
            if isinstance(self._chosen, int):
                self._opened.save(advancement.buy(self._offers[self._chosen]))
            else:
                self._opened.save(advancement.buy_new(self._opened.document, self._chosen, self._name))

        self.attempt_to_close(buy)


def buy_a_rank(opened: OpenEntry[Hero]) -> None:
    opened.context.flushing.emit()
    AdvanceDialog(opened).open()
