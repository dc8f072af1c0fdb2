"""The balance page that proposes whole encounters from a terrain or tag."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from wildshift.forecast.balance import MEASURES, Goal, check_reachable
from wildshift.forecast.balance_words import defeat_note
from wildshift.forecast.proposals import Proposal, propose
from wildshift.forecast.verdict import percent
from wildshift.progress import Progress
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.creature import Creature
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import (
    button,
    column,
    discard,
    hint,
    label,
    no_mnemonic,
    panel,
    row,
    scrolling,
)
from wildshift.ui.widgets.inputs import DropDown
from wildshift.workspace.forecasts.lineups import (
    SEED,
    creatures_by_tag,
    lineup_for,
    with_proposed_foes,
)

MOST_CANDIDATES = 100


class ProposalsPage(QWidget):
    """Offers groups of foes from the bestiary that meet a goal."""

    def __init__(
        self,
        opened: OpenEntry[Encounter],
        changed: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        super().__init__()
        self._opened, self._changed, self._finished = opened, changed, finished
        self._goal, self._seed = Goal("loss", 0), SEED
        self._tagged = creatures_by_tag(opened.context.workspace)
        self._candidates: list[str] = []
        self._tag = DropDown("Terrain or tag", {tag: tag.capitalize() for tag in self._tagged})
        self._tag.choose("dungeon")
        self._tag.activated.connect(lambda: changed())
        self._words, self._list = hint(), column()
        self._words.setAccessibleName("Proposals")
        self._cards: list[QWidget] = []
        pins = [self._pin(index) for index in range(len(opened.document.foes))]
        others = button("Propose others", self._propose_others, "dice-multiple")
        top = row(label("Draw foes from"), self._tag, None, others)
        self.setLayout(
            column(scrolling(top, column(*pins, spacing=0), self._words, self._list, margin=12))
        )

    def prepare(self, goal: Goal) -> Callable[[Progress], list[Proposal]]:
        encounter = self._opened.document
        pinned = {foe.entry for foe in encounter.foes if foe.pinned}
        unpinned = [key for key in self._tagged[self._tag.chosen()] if key not in pinned]
        self._goal, self._candidates = goal, unpinned[-MOST_CANDIDATES:]
        everyone = with_proposed_foes(encounter, dict.fromkeys(self._candidates, 1))
        lineup = lineup_for(self._opened.context.workspace, everyone)
        check_reachable(lineup, goal)
        return partial(propose, lineup, len(self._candidates), goal, self._seed)

    def say(self, words: str) -> None:
        self._words.setText(words)
        while self._cards:
            discard(self._cards.pop())

    def show_result(self, proposals: Any) -> None:
        nothing = "Nothing from there comes near that risk. Try another tag, or pin fewer foes."
        self.say("Using one replaces every foe that isn't pinned." if proposals else nothing)
        for proposal in proposals:
            self._cards.append(self._card(proposal))
            self._list.addWidget(self._cards[-1])

    def _pin(self, index: int) -> QCheckBox:
        foe, context = self._opened.ref.at(lambda it: it.foes[index]), self._opened.context
        name = f"Pin {foe.get().count} × {foe.get().resolve(context.library).name}"
        tick = QCheckBox(no_mnemonic(name))
        tick.setAccessibleName(name)
        tick.setChecked(foe.get().pinned)

        def pin() -> None:
            context.attempt(lambda: foe.at(lambda it: it.pinned).set(tick.isChecked()))
            self._changed()

        tick.clicked.connect(pin)
        return tick

    def _card(self, proposal: Proposal) -> QWidget:
        library = self._opened.context.library
        counts = {self._candidates[place]: count for place, count in proposal.counts.items()}
        names = ", ".join(
            f"{n} × {library.get_document(key, Creature).name}" for key, n in counts.items()
        )
        risk = f"Chance that {MEASURES[self._goal.measure]}: about {percent(proposal.risk)}."
        risk += defeat_note(proposal.risk, proposal.loss, self._goal)

        def use() -> None:
            self._opened.change(lambda encounter: with_proposed_foes(encounter, counts))
            self._finished()

        words = column(label(names, "strong", wrap=True), hint(risk), spacing=0)
        return panel(row(words, button("Use these foes", use), margin=8), "card")

    def _propose_others(self) -> None:
        self._seed += 1
        self._changed()
