"""An award's loot: adding to it, and saying where each lot goes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.awards import Award, Destination, Settlement
from wildshift.rules.fantasy.dividing import Lot, without
from wildshift.rules.fantasy.goods import Goods, combined, describe_goods, money_and_magic
from wildshift.ui.editors.goods import goods_field
from wildshift.ui.editors.hoard import hoard_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    label,
    panel,
    row,
    small_button,
    tip,
)
from wildshift.workspace.play.awarding import Hoard, handed_out, hoards, with_hoard

PLACES: dict[Destination, str] = {
    "shares": "By shares",
    "stash": "The party's stash",
    "left": "Left behind",
}


class Findings(NamedTuple):
    """What there was to find. It is offered above the loot, unless it is in the loot already."""

    hoard: Hoard | None = None
    in_words: str = ""
    spoils: Goods = Goods()
    """What beaten NPCs had on them."""


class LootColumn(QWidget):
    """Lists the lots of an award, each with where it goes."""

    def __init__(
        self,
        form: Form,
        award: Ref[Award],
        settlement: Callable[[], Settlement],
        findings: Findings,
    ) -> None:
        super().__init__()
        self._context, self._library = form.context, form.context.library
        self._award, self._settlement = award, settlement
        self._loot = award.at(lambda it: it.loot)
        self._offered = findings.hoard
        """A hoard that waits for the GM's word before it joins the loot."""
        self._spoils, in_words = findings.spoils, findings.in_words
        self._field = goods_field(form.context, self._add)
        self._field.setAccessibleName("Add loot")
        self._field.editingFinished.connect(self._field.submit)
        self.setFocusProxy(self._field)
        lots = Ref.read_only(lambda: tuple(settlement().lots))
        pager = Pager(form, "Loot shown", lots.get)
        offer = row(form.label(self._offer, ""), button("Add it", self._add_offered), margin=8)
        stash = form.check("Hand out the party's stash too", award.at(lambda it: it.opens_stash))
        rolling = form.unsaved(False)
        title = "All the valuables go to"
        all_valuables = row(
            label(title, "strong"),
            None,
            form.choice(title, self._destination(self._valuables), self._places),
        )
        self.setLayout(
            column(
                heading("Loot"),
                form.shown_when(self._offer, panel(offer, "notice")),
                section(form, lambda: self._spoils != Goods(), self._spoils_offer),
                form.shown_when(lambda: in_words, hint(f"Its treasure, in words: {in_words}")),
                self._field,
                form.picker("Add an encounter's hoard", self._hoard_names, self._pick_hoard),
                row(
                    form.check("Roll treasure", rolling),
                    form.shown_when(self._has_a_stash, stash),
                    None,
                    spacing=16,
                ),
                section(form, rolling.get, self._roller),
                form.shown_when(lambda: len(self._valuables()) > 2, panel(all_valuables)),
                pager.field,
                Rows(
                    form,
                    lots,
                    "lot",
                    self._lot,
                    empty="None yet. Type in what they found.",
                    removable=False,
                    pager=pager,
                ),
            )
        )

    def check_nothing_is_waiting(self) -> None:
        if text := self._field.text().strip():
            raise WildshiftError(f"{quoted(text)} isn't in the loot yet. Add it, or clear it.")

    def _add(self, more: Goods) -> None:
        self._loot.set(combined(self._loot.get(), more, self._library))

    def _spoils_offer(self, form: Form) -> QWidget:
        def take(goods: Goods) -> None:
            self._add(goods)
            self._spoils = Goods()

        def taking(text: str, goods: Goods) -> QWidget:
            made = button(text, partial(self._context.attempt, partial(take, goods)))
            made.setToolTip(tip(describe_goods(goods, self._library)))
            made.setEnabled(goods != Goods())
            return made

        best = money_and_magic(self._spoils, self._library)
        listed = describe_goods(best, self._library) or "no money or magic"
        words = label(f"Besides ordinary gear, the beaten foes have {listed}.", wrap=True)
        words.setAccessibleName("Spoils")
        buttons = row(
            taking("Take money and magic", best), taking("Take everything", self._spoils), None
        )
        return panel(column(words, buttons, margin=8), "notice")

    def _roller(self, form: Form) -> QWidget:
        return panel(column(hoard_editor(form, self._loot, folded=True), margin=8), "card")

    def _has_a_stash(self) -> bool:
        party = self._settlement().party
        return party is not None and party.stash != Goods()

    def _hoard_names(self) -> dict[str, str]:
        return {key: hoard.name for key, hoard in hoards(self._library).items()}

    def _pick_hoard(self, encounter_id: str) -> None:
        hoard = hoards(self._library)[encounter_id]
        if handed_out(self._library, hoard):
            self._offered = hoard
        else:
            self._add_hoard(hoard)

    def _offer(self) -> str:
        hoard = self._offered
        if hoard is None or hoard.key in self._award.get().hoards:
            return ""
        if earlier := handed_out(self._library, hoard):
            return f"The hoard of {hoard.name} was handed out on {earlier.date}."
        return f"The hoard hasn't been won: {describe_goods(hoard.goods, self._library)}."

    def _add_offered(self) -> None:
        if self._offered:
            self._context.attempt(partial(self._add_hoard, self._offered))

    def _add_hoard(self, hoard: Hoard) -> None:
        self._award.set(with_hoard(self._award.get(), hoard, self._library))

    def _valuables(self) -> list[Lot]:
        return [lot for lot in self._settlement().lots if lot.goods.valuables]

    def _places(self) -> dict[Destination, str]:
        recipients = self._award.get().recipients
        return {
            each: recipients[each].name if isinstance(each, int) else PLACES[each]
            for each in self._settlement().destinations
        }

    def _destination(self, lots: Callable[[], list[Lot]]) -> Ref[Destination | None]:
        """Where these lots all go. It is None if they go different ways."""

        def get() -> Destination | None:
            places = set(map(self._settlement().destination, lots()))
            return places.pop() if len(places) == 1 else None

        def send(place: Destination | None) -> None:
            if place is not None:
                chosen = self._award.at(lambda it: it.destinations)
                chosen.set(chosen.get() | dict.fromkeys(lots(), place))

        return Ref(get, send)

    def _lot(self, form: Form, lot: Ref[Lot], _: int) -> list[QWidget]:
        def title() -> str:
            goods = describe_goods(lot.get().goods, self._library)
            return f"{goods}, from the stash" if lot.get().from_stash else goods

        def remove() -> None:
            self._loot.set(without(self._loot.get(), lot.get(), self._library))

        goes_to = form.choice("Goes to", self._destination(lambda: [lot.get()]), self._places)
        form.watch(lambda: goes_to.setAccessibleDescription(title()))
        cross = small_button(
            "Remove from the loot", partial(self._context.attempt, remove), "close"
        )
        return [
            form.label(title, ""),
            goes_to,
            form.enabled_when(lambda: not lot.get().from_stash, cross),
        ]
