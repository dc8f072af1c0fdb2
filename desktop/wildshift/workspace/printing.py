"""From library entries to a printout, and the odds that go on it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

from wildshift.combat.forecast import Progress, check_both_sides, forecast
from wildshift.combat.lineup import Lineup
from wildshift.combat.verdict import percent, verdict
from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.paper.combatants import brief_sheet, sheet_to_play
from wildshift.exchange.paper.model import Layout, Leaf, Printout
from wildshift.exchange.paper.reference import rules_reference
from wildshift.exchange.paper.run_sheet import member_sheet, run_sheet, setting_of
from wildshift.exchange.sheets import Setting, Sheet, sheet_of
from wildshift.exchange.sheets.model import Block, Cell, Prose, Stats
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Party, sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super
from wildshift.workspace.forecasting import SEED, lineup_for
from wildshift.workspace.reports import chances, cost_words, risks_grid
from wildshift.workspace.workspace import Workspace

FIGHTS = 10_000

Odds = Callable[[Progress], Sequence[Block]]
"""Plays a forecast and words it. It touches no library, so any thread may call it."""


def portrait_of(workspace: Workspace, entry_id: str | None) -> bytes | None:
    """The picture on an entry's printed sheet. A library holds no pictures."""
    return None


@dataclass(frozen=True)
class Draft:
    """A printout whose odds are still to be played."""

    printout: Printout
    odds: dict[int, Odds]
    """By the place of the leaf that they end."""

    def finish(self, progress: Progress = lambda done: None) -> Printout:
        leaves = list(self.printout.leaves)
        for turn, (place, odds) in enumerate(self.odds.items()):
            blocks = odds(partial(self._report, progress, turn))
            sheet = leaves[place].sheet
            sheet = replace(sheet, blocks=[]).add(*sheet.blocks, *blocks)
            leaves[place] = replace(leaves[place], sheet=sheet)
        return replace(self.printout, leaves=leaves)

    def _report(self, progress: Progress, turn: int, done: float) -> None:
        progress((turn + done) / len(self.odds))


def draft_of(
    workspace: Workspace, entry_ids: Sequence[str], layout: Layout, seed: int | None = None
) -> Draft:
    """With no `seed`, an encounter's unrolled hit points come out the same on every printing."""
    press, title = _Press(workspace, seed), title_of(workspace, entry_ids, layout)
    if layout == "reference":
        leaf = Leaf(rules_reference(press.setting), "one-page")
        return Draft(Printout(title, [leaf]), {})
    entries = [(key, workspace.library.entry(key).document) for key in dict.fromkeys(entry_ids)]
    made: list[tuple[Leaf, Odds | None]]
    if layout == "cards":
        made = [(Leaf(card), None) for entry in entries for card in press.cards(*entry)]
    else:
        made = [each for entry in entries for each in press.leaves(*entry)]
    if not made:
        raise WildshiftError(f"There is nobody in {quoted(title)} to put on a card.")
    printout = Printout(title, [leaf for leaf, _ in made], cards=layout == "cards")
    return Draft(printout, {place: odds for place, (_, odds) in enumerate(made) if odds})


def title_of(workspace: Workspace, entry_ids: Sequence[str], layout: Layout = "sheets") -> str:
    if layout == "reference":
        return f"{workspace.rules.name} rules"
    if not entry_ids:
        raise WildshiftError("There is nothing to export. Choose an entry first.")
    first, others = workspace.library.entry(entry_ids[0]).document.name, len(set(entry_ids)) - 1
    return first + f" and {others:,} more" * bool(others)


class _Press:
    def __init__(self, workspace: Workspace, seed: int | None) -> None:
        self._workspace, self._seed = workspace, seed
        self.setting = Setting(workspace.rules, workspace.library)

    def leaves(self, key: str | None, document: Document) -> Iterator[tuple[Leaf, Odds | None]]:
        setting = self.setting
        match document:
            case Character() | Super():
                sheet = self._pictured(key, sheet_to_play(document, setting))
                kept = "Story Hooks" if isinstance(document, Super) else "Treasure and finds"
                yield Leaf(sheet, "one-page", (kept, "At the table")), None
            case Party():
                yield (
                    Leaf(sheet_of(document, setting), "new-page", ("Marching order", "Treasure")),
                    None,
                )
                for member in document.members:
                    yield from self.leaves(member.entry, member.resolve(setting.catalog))
            case Encounter():
                sheet = run_sheet(document, setting, self._roller(key))
                yield Leaf(sheet, "new-page", ("At the table",)), self._odds(document)
            case RuleSet():
                yield Leaf(rules_reference(replace(setting, rules=document)), "one-page"), None
            case _:
                sheet = sheet_of(document, replace(setting, rolls_needed=True))
                yield Leaf(self._pictured(key, sheet)), None

    def cards(self, key: str | None, document: Document) -> Iterator[Sheet]:
        match document:
            case Party():
                for member in document.members:
                    yield from self.cards(member.entry, member.resolve(self.setting.catalog))
            case Encounter():
                setting, roller = setting_of(document, self.setting), self._roller(key)
                for member, who in sides(document, setting.catalog).foes:
                    yield self._pictured(member.entry, member_sheet(member, who, setting, roller))
            case _:
                yield self._pictured(key, brief_sheet(document, self.setting))

    def _pictured(self, key: str | None, sheet: Sheet) -> Sheet:
        return replace(sheet, portrait=portrait_of(self._workspace, key))

    def _roller(self, key: str | None) -> Roller:
        return RandomRoller(crc32(f"{key} {self._seed}".encode()))

    def _odds(self, encounter: Encounter) -> Odds:
        try:
            lineup = lineup_for(self._workspace, encounter)
            check_both_sides(lineup)
        except WildshiftError as error:
            obstacle = Prose("No odds", str(error))
            return lambda progress: [obstacle]
        return partial(_encounter_odds, lineup)


def _encounter_odds(lineup: Lineup, progress: Progress) -> list[Block]:
    result = forecast(lineup, FIGHTS, SEED, progress)
    shown = [(name, Cell(percent(getattr(result, key)))) for key, name in chances(result).items()]
    words = f"{verdict(result)} {cost_words(result)} It lasts {result.rounds:.1f} rounds."
    words += f" These figures come from {result.fights:,} fights."
    left_out = f"Not simulated. {'; '.join(result.not_simulated)}." * bool(result.not_simulated)
    return [
        Stats("The odds", shown),
        Prose("", words),
        replace(risks_grid(result), title=""),
        Prose("", left_out),
    ]
