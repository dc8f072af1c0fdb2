"""The fields of the selected stop: a room with its text, foes, traps and treasure, or a rest."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.adventure import RESTS, Stop
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.grounds import GROUNDS, ground_of
from wildshift.rules.prep import foes_present
from wildshift.rules.traps import Trap
from wildshift.ui.editors.adventure.foes import foes_editor
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.adventure.traps import trap_card
from wildshift.ui.editors.fight import starting
from wildshift.ui.editors.hoard import hoard_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.growing_text import growing_text
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    panel,
    row,
    scrolling,
    small_button,
    tip,
)
from wildshift.ui.widgets.notice import Notice
from wildshift.workspace.play.rooms import (
    encounter_to_run,
    hoard_at,
    move_to_library,
    rest_due_before,
)
from wildshift.workspace.play.running import rest_party

TEXT_LINES = range(3, 13)
OWN_GROUND = "Its own ground"


def room_page(form: Form, adventure: OpenAdventure) -> QWidget:
    """Its fields are built afresh for each stop, so that nothing half typed moves to another."""

    def shown() -> tuple[tuple[int, bool, bool], ...]:
        place = adventure.selected
        if place is None:
            return ()
        return ((place, adventure.stops.get()[place].rest is None, adventure.is_supers),)

    def build(inner: Form, item: Ref[tuple[int, bool, bool]], _: int) -> list[QWidget]:
        place, is_a_room, _supers = item.get()
        stop = adventure.stops.at(lambda it: it[place])
        if is_a_room:
            return [_RoomFields(inner, adventure, stop, place).build()]
        return [_rest(inner, adventure, stop)]

    fields = Rows(form, Ref.read_only(shown), "", build, shape=lambda it: it, removable=False)
    nothing = form.label(lambda: f"Add a {adventure.noun}, and it is edited here.")
    return scrolling(fields, form.shown_when(lambda: not shown(), nothing), margin=12)


def _done_tick(form: Form, stop: Ref[Stop]) -> QWidget:
    done = form.check("Done", stop.at(lambda it: it.done))
    done.setToolTip(tip("The forecast leaves out what has been played."))
    return done


def _take_rest(adventure: OpenAdventure, stop: Ref[Stop]) -> None:
    context, party = adventure.context, adventure.document.party_members(adventure.library)
    rest_party(context.workspace, party, int(stop.get().rest == "night"), context.roller())
    stop.at(lambda it: it.done).set(True)


def _rest(form: Form, adventure: OpenAdventure, stop: Ref[Stop]) -> QWidget:
    context, rest = adventure.context, partial(_take_rest, adventure, stop)
    notes = form.paragraph("Text", stop.at(lambda it: it.notes), "Where they rest…", lines=4)
    take = button("Rest", partial(context.attempt, rest), "campfire")
    take.setToolTip(tip("Apply it to everyone's sheets now, and tick it as done."))
    if adventure.is_supers:
        about = hint("Lost ranks come back, but Hero Points don't.")
        return panel(column(row(about, _done_tick(form, stop), take), notes))
    kind = form.choice("Kind of rest", stop.at(lambda it: it.rest), RESTS)
    return panel(column(row(kind, None, _done_tick(form, stop), take), notes))


class _RoomFields:
    """Builds the fields of one room."""

    def __init__(self, form: Form, adventure: OpenAdventure, stop: Ref[Stop], place: int) -> None:
        self._form, self._adventure, self._stop, self._place = form, adventure, stop, place
        self._context, self._library = adventure.context, adventure.library
        self._encounter = adventure.encounter_of(stop)
        self._wants_treasure = False

    def build(self) -> QWidget:
        layout = column(
            self._title(), self._ticks(), self._text(), self._odds(), self._foes(), spacing=6
        )
        layout.addWidget(self._left_out())
        if self._adventure.is_supers:
            layout.addWidget(self._scene())
        else:
            layout.addWidget(self._traps())
            layout.addWidget(self._treasure())
            layout.addWidget(self._wandering())
        return panel(layout)

    def _title(self) -> QWidget:
        form, adventure = self._form, self._adventure
        key = form.text("Number", self._stop.at(lambda it: it.key), width=60)
        form.watch(lambda: key.setPlaceholderText(adventure.document.keys[self._place]))
        name = form.title(
            f"{adventure.noun.capitalize()}'s name", self._encounter.at(lambda it: it.name)
        )
        run = button("Run", self._run, "play", primary=True)
        run.setToolTip(tip("Play it in the tracker."))
        return panel(row(key, name, form.enabled_when(self._can_be_run, run), spacing=6))

    def _ticks(self) -> QWidget:
        form, stop = self._form, self._stop
        optional = form.check("Optional", stop.at(lambda it: it.optional))
        optional.setToolTip(tip("It is off the route. It has odds, but wears nobody down."))
        more = small_button("Open as an encounter", self._open_encounter, "open-in-app")
        more.setToolTip(
            tip(
                "Open as an encounter, for tactics, Balance and the rest. "
                "It becomes an entry of the library, to which this adventure links."
            )
        )
        lock = form.check("Locked", stop.at(lambda it: it.locked))
        lock.setToolTip(tip("Stocking the dungeon again leaves this room as it is."))
        reroll = button("Reroll", self._reroll, "dice-5-outline")
        form.enabled_when(lambda: not stop.get().is_kept, reroll)
        stocked = panel(row(lock, reroll))
        form.shown_when(lambda: self._adventure.document.stocking and stop.get().own, stocked)
        return panel(row(optional, _done_tick(form, stop), None, stocked, more))

    def _text(self) -> QWidget:
        """An encounter from the library may have notes of its own, besides the room's."""
        form = self._form
        own, brought = self._stop.at(lambda it: it.notes), self._encounter.at(lambda it: it.notes)
        notes = growing_text(form, "Encounter's notes", brought, "", TEXT_LINES)
        text = growing_text(form, "Text", own, "What they find here…", TEXT_LINES)
        form.shown_when(lambda: brought.get() or notes.hasFocus(), notes)
        form.shown_when(lambda: own.get() or text.hasFocus() or notes.isHidden(), text)
        return panel(column(notes, text, spacing=4))

    def _odds(self) -> QWidget:
        def words() -> str:
            leg = self._adventure.leg_at(self._place)
            if leg is None:
                return ""
            # The forecast has loaded this by now. Until then, the editor doesn't wait for it.
            from wildshift.forecast.verdict import not_simulated_note
            from wildshift.workspace.forecasts.adventure_reports import odds_in_brief

            of_the_foes = [
                line for line in leg.not_simulated if not line.startswith(f"{leg.key}. ")
            ]
            return "\n".join([*odds_in_brief(leg), not_simulated_note(of_the_foes)]).strip()

        odds = self._form.label(words, "")
        odds.setAccessibleName("Odds here")
        return self._form.shown_when(words, panel(column(odds, margin=8), "notice"))

    def _foes(self) -> QWidget:
        form, encounter = self._form, self._encounter
        rolls = self._stop.at(lambda it: it.rolls_numbers)
        foes = encounter.at(lambda it: it.foes)
        title = row(heading("Foes"), None)
        if not self._adventure.is_supers:
            title.addWidget(form.shown_when(foes.get, self._ground()))
        editor = foes_editor(form, self._adventure, foes, rolls.get, lambda: rolls.set(True))
        return panel(column(title, editor, spacing=4))

    def _ground(self) -> QWidget:
        encounter = self._encounter

        def name() -> str:
            ground = ground_of(encounter.get())
            return ground.name if ground else OWN_GROUND

        def choose(chosen: str) -> None:
            for ground in (each for each in GROUNDS if each.name == chosen):
                encounter.set(ground.applied_to(encounter.get()))

        def options() -> dict[str, str]:
            return {each: each for each in (*(ground.name for ground in GROUNDS), name())}

        return self._form.choice("Where it begins", Ref(name, choose), options)

    def _left_out(self) -> QWidget:
        def line(inner: Form, words: Ref[str], _: int) -> list[QWidget]:
            return [inner.label(lambda: f"Not simulated: {words.get()}", "warning")]

        unplayed = self._stop.at(lambda it: it.unplayed)
        return self._form.shown_when(unplayed.get, Rows(self._form, unplayed, "warning", line))

    def _traps(self) -> QWidget:
        traps = self._stop.at(lambda it: it.traps)
        add = partial(self._context.attempt, lambda: traps.append(Trap(damage="1d6")))
        title = row(heading("Traps and hazards"), None, button("Add a trap", add, "plus"))
        cards = self._form.shown_when(traps.get, Rows(self._form, traps, "trap", trap_card))
        return panel(column(title, cards, spacing=4))

    def _treasure(self) -> QWidget:
        form, encounter = self._form, self._encounter

        def has_some() -> bool:
            room = encounter.get()
            return room.hoard != Goods() or bool(room.treasure or room.treasure_type)

        def is_open() -> bool:
            self._wants_treasure |= has_some()
            return self._wants_treasure

        def unfold() -> None:
            self._wants_treasure = True
            form.refresh()

        def fields(inner: Form) -> QWidget:
            hoard = hoard_editor(
                inner,
                encounter.at(lambda it: it.hoard),
                treasure_type=encounter.at(lambda it: it.treasure_type),
                basic=encounter.at(lambda it: it.basic_magic),
                foes=lambda: foes_present(encounter.get()),
                folded=has_some(),
            )
            words = encounter.at(lambda it: it.treasure)
            in_words = growing_text(
                inner, "Treasure in words", words, "Anything else, in words", range(1, 9)
            )
            return panel(column(hoard, in_words, spacing=4))

        award = button("Award…", partial(self._context.attempt, self._award), "treasure-chest")
        award.setToolTip(tip("Hand it out to the party, with the XP for its gold."))
        add = form.shown_when(lambda: not is_open(), button("Add treasure", unfold, "plus"))
        title = row(heading("Treasure"), None, form.shown_when(has_some, award), add)
        return panel(column(title, section(form, is_open, fields), spacing=4))

    def _wandering(self) -> QWidget:
        form, adventure = self._form, self._adventure
        table = self._stop.at(lambda it: it.wandering_table)
        areas = form.choice(
            "Wandering table", table, lambda: dict(enumerate(adventure.document.areas))
        )
        fields = panel(row(heading("Wandering table"), None, areas))
        return form.shown_when(lambda: adventure.document.more_wandering, fields)

    def _scene(self) -> QWidget:
        from wildshift.ui.editors.supers.scene_page import encounter_scene_fields, exploits_fields

        def with_the_team() -> Encounter:
            played = self._adventure.document.encounter_at(self._stop.get(), self._library)
            return played or self._encounter.get()

        fields = encounter_scene_fields(self._form, self._encounter)
        fields += exploits_fields(self._form, self._encounter, with_the_team)
        return panel(column(heading("The scene"), *fields))

    def _can_be_run(self) -> bool:
        room = self._encounter.get()
        has_traps = self._stop.get().played_traps and not self._adventure.is_supers
        return bool(foes_present(room) or room.scene.jobs or has_traps)

    def _run(self) -> None:
        """The odds count on a rest before the room, so one that was passed over is offered."""
        adventure, context = self._adventure, self._context
        place = rest_due_before(adventure.document, self._place)
        if place is None:
            self._start_the_fight()
            return

        def rest_and_run() -> None:
            rest = adventure.stops.at(lambda stops: stops[place])
            context.attempt(partial(_take_rest, adventure, rest))
            self._start_the_fight()

        title = adventure.title_of(adventure.document.stops[place])
        words = f"“{title}” comes first, and isn't done yet. The odds shown here count on it."
        choices = {"Rest, then run": rest_and_run, "Run without resting": self._start_the_fight}
        Notice(context.window, "Rest first?", words, choices, leave="Cancel").open()

    def _start_the_fight(self) -> None:
        def today() -> Encounter:
            adventure, stop = self._adventure.document, self._stop.get()
            return encounter_to_run(adventure, stop, self._library, self._context.roller())

        starting.run(self._context, today, self._adventure.opened.id, self._place)

    def _reroll(self) -> None:
        from wildshift.ui.editors.adventure.stock_dialog import reroll_room

        reroll_room(self._adventure.opened, self._place)

    def _award(self) -> None:
        from wildshift.ui.editors.awards.dialog import AwardDialog

        adventure = self._adventure.document
        if adventure.party is None:
            raise WildshiftError("There is nobody to give it to. Choose a party.")
        hoard = hoard_at(self._adventure.opened.id, adventure, self._place, self._library)
        goods = hoard if hoard.goods != Goods() else None
        AwardDialog(self._context, adventure.party, goods, self._encounter.get().treasure).open()

    def _open_encounter(self) -> None:
        workspace, adventure_id = self._context.workspace, self._adventure.opened.id
        self._context.create(
            lambda: (
                self._stop.get().encounter or move_to_library(workspace, adventure_id, self._place)
            )
        )
