"""Buying a hero a new rank with MAX."""

from typing import get_args

from wildshift.rules.figures import counted
from wildshift.rules.supers import advancement
from wildshift.rules.supers.advancement import Kind, describe
from wildshift.rules.supers.hero import Hero
from wildshift.ui.context import AppContext
from wildshift.ui.editors.awards.dialog import ApplyingDialog
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import button, captioned, column, hint, label, panel, row


def _about(hero: Hero) -> str:
    to_go = counted(max(1, hero.max_points - hero.earned), "more point")
    return f"New ranks are paid for with MAX. It rises by 1 when {hero.name} has earned {to_go}."


class AdvanceDialog(ApplyingDialog):
    """Offers each step up with its price, under the record of those already bought."""

    def __init__(self, context: AppContext, ref: Ref[Hero]) -> None:
        super().__init__(context, "Buy a rank")
        self._hero, hero = ref, ref.get()
        self._offers = list(advancement.offers(hero))
        self._chosen: int | Kind = 0 if self._offers else "Quality"
        self._name = ""
        options: dict[int | Kind, str] = {
            place: describe(offer.advance, hero) for place, offer in enumerate(self._offers)
        }
        for kind in get_args(Kind):
            options[kind] = describe(
                advancement.offer_of_new(hero, kind, f"A new {kind}").advance, hero
            )
        self._form = form = Form(context)
        chosen = Ref(lambda: self._chosen, lambda new: setattr(self, "_chosen", new))
        choice = form.choice("What to raise", chosen, options)
        choice.activated.connect(form.refresh)
        name = form.text(
            "Its name", Ref(lambda: self._name, lambda new: setattr(self, "_name", new))
        )
        record = "\n".join(describe(each, hero) for each in hero.advances)
        self.setLayout(
            column(
                label(f"{hero.name} has a MAX of {hero.max_points}", "title", wrap=True),
                hint(_about(hero)),
                captioned(choice),
                form.shown_when(lambda: isinstance(self._chosen, str), panel(captioned(name))),
                hint(f"Bought so far:\n{record}" if record else "Nothing has been bought yet."),
                self.problem,
                None,
                row(None, button("Cancel", self.reject), button("Buy it", self._buy, primary=True)),
                margin=18,
            )
        )
        form.refresh()
        self.resize(480, self.sizeHint().height())

    def _buy(self) -> None:
        def buy() -> None:
            if isinstance(self._chosen, int):
                self._hero.set(advancement.buy(self._offers[self._chosen]))
            else:
                self._hero.set(advancement.buy_new(self._hero.get(), self._chosen, self._name))

        self.attempt_to_close(buy)
