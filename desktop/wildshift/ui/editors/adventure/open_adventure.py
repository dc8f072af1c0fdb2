"""What the parts of an adventure's editor share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref

if TYPE_CHECKING:
    from wildshift.forecast.adventure import Leg
    from wildshift.workspace.forecasts.adventures import AdventureReport


class OpenAdventure:
    """An adventure being edited, with the stop that is selected and the latest forecast."""

    def __init__(self, opened: OpenEntry[Adventure]) -> None:
        self.opened, self.context, self.library = opened, opened.context, opened.context.library
        self.stops = opened.ref.at(lambda it: it.stops)
        self._selected = next((n for n, stop in enumerate(self.stops.get()) if not stop.done), 0)
        self._legs: dict[int, Leg] = {}
        self.report: AdventureReport | None = None
        self.is_stale = False
        """The report is from before the last edit. It is shown until new figures come."""
        self.is_supers = False
        self.note_game()

    @property
    def document(self) -> Adventure:
        return self.opened.document

    @property
    def noun(self) -> str:
        return "scene" if self.is_supers else "room"

    @property
    def selected(self) -> int | None:
        """The place of the selected stop. None if there are no stops."""
        count = len(self.stops.get())
        return min(self._selected, count - 1) if count else None

    @property
    def wandering_table(self) -> int:
        """The place of the selected stop's table."""
        return 0 if self.selected is None else self.stops.get()[self.selected].wandering_table

    def select(self, place: int) -> None:
        self._selected = max(place, 0)

    def note_game(self) -> None:
        self.is_supers = self.context.game_of(self.document) == "supers"

    def take_report(self, report: AdventureReport | None) -> None:
        self.report, self.is_stale = report, False
        self._legs = {leg.place: leg for leg in report.legs} if report else {}

    def title_of(self, stop: Stop) -> str:
        return stop.title(self.library, supers=self.is_supers)

    def leg_at(self, place: int) -> Leg | None:
        """None if the forecast is of another stop, as it is just after stops have been moved."""
        leg, stop = self._legs.get(place), self.stops.get()[place]
        return leg if leg and not stop.done and leg.name == self.title_of(stop) else None

    def insert(self, stop: Stop) -> None:
        """Put a stop after the selected one, and select it."""
        stops = self.stops.get()
        place = 0 if self.selected is None else self.selected + 1
        stop = replace(stop, wandering_table=self.wandering_table)
        self.stops.set((*stops[:place], stop, *stops[place:]))
        self.select(place)

    def move(self, places: int) -> None:
        stops, old = list(self.stops.get()), self.selected
        if old is not None and 0 <= old + places < len(stops):
            stops.insert(old + places, stops.pop(old))
            self.stops.set(tuple(stops))
            self.select(old + places)

    def encounter_of(self, stop: Ref[Stop]) -> Ref[Encounter]:
        """A room's encounter, which is saved in the library if that is where it is kept."""

        def get() -> Encounter:
            encounter = stop.get().resolve(self.library)
            assert encounter
            return encounter

        def put(encounter: Encounter) -> None:
            if linked := stop.get().encounter:
                self.context.workspace.save(linked, encounter)
            else:
                stop.set(replace(stop.get(), own=encounter))

        return Ref(get, put)
