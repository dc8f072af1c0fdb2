"""What the editors of parties, encounters and adventures share."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.document import kind_of
from wildshift.rules.encounter import COMBATANT_KINDS, Member, Members, Rank, Start
from wildshift.rules.games import Game
from wildshift.rules.joining import new_member
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import small_button, tip
from wildshift.workspace.storage.library import Library

RANKS: dict[Rank, str] = {"front": "Front", "back": "Back"}


def combatants(library: Library, game: Game | None) -> dict[str, str]:
    """Everything that can be put in one of this game's fights, by name."""
    names = {
        key: name
        for kind in COMBATANT_KINDS
        for key, name in library.names_in(kind_of(kind), game).items()
    }
    # These two are only starting points for making something else.
    names.pop("creature/blank", None)
    names.pop("villain/random", None)
    return dict(sorted(names.items(), key=lambda each: each[1].casefold()))


def allies(library: Library, game: Game | None) -> dict[str, str]:
    """The same, with characters and heroes ahead of creatures and villains."""
    everyone = combatants(library, game)
    players = library.names("character").keys() | library.names("hero").keys()
    return dict(sorted(everyone.items(), key=lambda each: each[0] not in players))


def open_button(form: Form, member: Ref[Member]) -> QWidget:
    made = small_button(
        "Open", lambda: form.context.opening.emit(member.get().entry), "open-in-app"
    )
    return form.enabled_when(lambda: member.get().entry, made)


def retainer_tick(form: Form, member: Ref[Member]) -> QWidget:
    tick = form.check("Retainer", member.at(lambda it: it.henchman), labelled=False)
    tick.setToolTip(tip("A retainer has half a share, and isn't a hero under the lone-hero rules."))
    return tick


def start_tick(form: Form, start: Ref[Start]) -> QWidget:
    tick = form.check("Start at full health", start.flag(off="present", on="full"))
    tick.setToolTip(
        tip("Otherwise characters start as they stand today: hurt, and short of spells.")
    )
    return tick


def name_of(member: Member, library: Library) -> str:
    trashed = member.entry is not None and library.get_entry(member.entry).trashed
    name = member.resolve(library).name
    return f"{name} (in the trash)" if trashed else name


def library_picker(form: Form, members: Ref[Members]) -> QWidget:
    def not_yet_in() -> dict[str, str]:
        present = {member.entry for member in members.get()}
        everyone = allies(form.context.library, form.context.game_in_view)
        return {key: name for key, name in everyone.items() if key not in present}

    def add(entry_id: str) -> None:
        members.append(new_member(entry_id, form.context.library))

    return form.picker("Add from the library", not_yet_in, add)
