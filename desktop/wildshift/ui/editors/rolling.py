"""Rolling up a new entry from a menu or a button."""

from contextlib import AbstractContextManager
from functools import partial

from wildshift.progress import Progress
from wildshift.rules import teams
from wildshift.rules.encounter import Party
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.generate import roll_whole
from wildshift.rules.supers.hero import CHARTS, Super, Tier, Villain
from wildshift.ui.context import AppContext
from wildshift.ui.print.progress_dialog import progress_dialog
from wildshift.ui.widgets.notice import Notice
from wildshift.workspace.play.rolling import blank_super, for_this_table, period_of, roll_up


def roll_and_open(
    context: AppContext,
    kind: str,
    *,
    chart: str | None = None,
    tier: Tier = "second-class",
    archetype: str | None = None,
) -> None:
    """Roll up a character, hero, villain or creature, and open it."""
    ladder = context.workspace.rules.ranks
    context.add(
        lambda: roll_up(
            kind,
            context.library,
            context.roller(),
            ladder=ladder,
            chart=chart,
            tier=tier,
            archetype=archetype,
            period=period_of(context.workspace),
        )
    )


def roll_team(context: AppContext, kind: str = "hero") -> None:
    """Roll a team of heroes or of villains, and open it."""

    def roll() -> str:
        blank = for_this_table(blank_super(kind, CHARTS["genre"]), context.workspace)
        team = teams.roll_team(blank, Casting(context.library, context.roller()))
        return context.workspace.add_with_members(team)

    context.create(roll)


def roll_recruit(context: AppContext, team_id: str) -> None:
    """Roll one more member for a team: a villain, if that is what it is made of."""

    def roll() -> None:
        library = context.library
        members = [each.resolve(library) for each in library.get_document(team_id, Party).members]
        kind = "villain" if members and isinstance(members[0], Villain) else "hero"
        blank = for_this_table(blank_super(kind, CHARTS["genre"]), context.workspace)
        context.workspace.add_to_party(
            team_id, roll_whole(blank, Casting(library, context.roller()))
        )

    context.attempt(roll)


def roll_character_for(context: AppContext, party_id: str, class_id: str) -> None:
    """Roll up a first-level character, straight into a party."""

    def roll() -> None:
        character = roll_character(class_id, 1, context.library, context.roller())
        context.workspace.add_to_party(party_id, character)

    context.attempt(roll)


def roll_an_issue(context: AppContext, team_id: str | None = None) -> None:
    """Roll an issue for this team, or else for the last one used, or else for a new one.

    Its scenes are sized for the team as it is, so one that has lost ranks is offered a rest.
    """
    from wildshift.workspace.play.issues import keep_issue, last_team, roll_issue
    from wildshift.workspace.play.running import rest_party

    workspace, library = context.workspace, context.library
    team = team_id or last_team(workspace)
    members = library.get_document(team, Party).members if team else ()

    def roll() -> str:
        with balancing(context) as progress:
            rolled = roll_issue(workspace, team, context.dice, progress)
        return keep_issue(workspace, rolled)[0]

    def rest_and_roll() -> str:
        rest_party(workspace, members, 0, context.dice)
        return roll()

    present = (each.resolve(library) for each in members if not each.absent)
    if not any(isinstance(who, Super) and who.lost_ranks for who in present):
        context.create(roll)
        return
    words = "The team has lost ranks, and the new scenes will be sized for it as it is."
    choices = {
        "Rest, then roll": partial(context.create, rest_and_roll),
        "Roll without resting": partial(context.create, roll),
    }
    Notice(context.window, "Rest first?", words, choices, leave="Cancel").open()


def balancing(context: AppContext) -> AbstractContextManager[Progress]:
    return progress_dialog(context.window, "Balancing the scenes…", "Stopped. Nothing was changed.")
