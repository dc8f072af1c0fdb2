"""Rolling an issue, or any of its parts again. Its scenes are balanced afterwards."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure, Issue, Stop
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member, Members
from wildshift.rules.issues.scenes import (
    FINALE,
    gang_of,
    in_a_sentence,
    leader_of,
    place_at,
    summary,
    villains_of,
    write_scenes,
)
from wildshift.rules.issues.stock import plots, script, shape_of
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.generate import roll_parts, roll_whole
from wildshift.rules.supers.hero import Super, Tier, Villain
from wildshift.rules.supers.plot import Plot
from wildshift.rules.supers.stories import story_of
from wildshift.rules.supers.villains import with_tier

MASTER, GOONS, SCHEME = "master villain", "goons", "scheme"
CAST: dict[str, Tier] = {
    MASTER: "master",
    "first lieutenant": "second-class",
    "second lieutenant": "second-class",
    GOONS: "goon",
}
"""The parts that are villains, in the order of an issue's `cast`."""
SCENE_PARTS = ("scene 1", "scene 2", "scene 3")
PARTS = (*CAST, SCHEME, *SCENE_PARTS)


def new_issue(adventure: Adventure, blank: Villain, casting: Casting) -> Adventure:
    """Fill an adventure that has only a team. `blank` has the villains' chart and period."""
    team = team_of(adventure, casting.catalog)
    cast: list[Villain] = []
    for tier in CAST.values():
        cast.append(_roll_villain(with_tier(blank, tier), cast, casting))
    plot = _roll_plot(cast[0], "", casting)
    cast[0] = replace(cast[0], scheme=plot.scheme)
    members = tuple(Member(own=each) for each in cast)
    issue = Issue(plot=plot, cast=members, places=_places(plot, casting))
    first, second, last = write_scenes(issue, team, casting)
    return replace(
        adventure,
        name=casting.free_name([plot.title]),
        notes=summary(issue, casting),
        issue=issue,
        stops=(first, second, Stop(rest="breather", notes=script().breather), last),
    )


def rerolled(adventure: Adventure, parts: Collection[str], casting: Casting) -> Adventure:
    """Roll these parts again, with what follows from them and isn't locked.

    A new master brings goons and a scheme, and a new master or scheme has the scenes written
    again. Anywhere else, the text is only brought up to date with the new names.
    """
    old, catalog = _issue_of(adventure), casting.catalog
    free = unlocked(adventure)
    wanted = set(parts)
    if MASTER in wanted:
        wanted |= {GOONS, SCHEME}.intersection(free)
    issue = _with_new_cast(old, wanted, casting)
    if SCHEME in wanted:
        issue = _with_new_plot(issue, casting)
    if {MASTER, SCHEME} & wanted:
        wanted |= set(SCENE_PARTS).intersection(free)
    issue = replace(issue, places=_moved(issue, old, wanted, casting))
    adventure = _brought_up_to_date(adventure, issue, catalog)
    if {MASTER, SCHEME} & wanted:
        adventure = replace(adventure, notes=summary(issue, casting))
    if SCHEME in wanted:
        adventure = replace(adventure, name=casting.free_name([issue.plot.title]))
    scenes = write_scenes(issue, team_of(adventure, catalog), casting)
    for part, scene in zip(SCENE_PARTS, scenes, strict=True):
        if part in wanted:
            adventure = with_scene(adventure, part, scene)
    return adventure


def unlocked(adventure: Adventure) -> list[str]:
    """The parts that can be rolled again. A scene that is kept keeps the scheme as well."""
    kept = [part for part in SCENE_PARTS if (stop := scene_of(adventure, part)) and stop.is_kept]
    kept += [SCHEME] if kept else []
    return [part for part in PARTS if part not in (*kept, *_issue_of(adventure).locked)]


def scene_of(adventure: Adventure, part: str) -> Stop | None:
    """A scene is known by its number, wherever the GM has moved it. None if it was removed."""
    key = part.split()[-1]
    return next((stop for stop in adventure.stops if stop.key == key), None)


def with_scene(adventure: Adventure, part: str, scene: Stop) -> Adventure:
    old = scene_of(adventure, part)
    stops = [scene if stop is old else stop for stop in adventure.stops]
    return replace(adventure, stops=tuple(stops if old else [*stops, scene]))


def recast(adventure: Adventure, cast: Members, catalog: Catalog) -> Adventure:
    """Put these villains in the places of its present ones, in every scene still to be played."""
    issue = _issue_of(adventure)
    names = [each.name for each in villains_of(issue, catalog)]

    def successor(foe: Member) -> Member:
        """A scene may hold a weakened copy of one, which is known by its name."""
        for was, name, now in zip(issue.cast, names, cast, strict=True):
            is_the_same = foe.own.name == name if foe.own else foe.entry == was.entry
            if is_the_same and now != was:
                return replace(foe, entry=now.entry, own=now.own)
        return foe

    def updated(stop: Stop) -> Stop:
        if stop.done or not stop.own:
            return stop
        return replace(stop, own=replace(stop.own, foes=tuple(map(successor, stop.own.foes))))

    stops = tuple(map(updated, adventure.stops))
    return replace(adventure, issue=replace(issue, cast=cast), stops=stops)


def adopt_leader(adventure: Adventure, part: str, casting: Casting) -> Adventure:
    """A new villain who was weakened for a scene stays so. One from the library is left alone."""
    cast, scene = list(_issue_of(adventure).cast), scene_of(adventure, part)
    place = leader_of(SCENE_PARTS.index(part))
    assert scene
    assert scene.own
    leader = scene.own.foes[0].own
    if not isinstance(leader, Villain) or cast[place].own in (None, leader):
        return adventure
    cast[place] = Member(own=roll_parts(leader, ["tactics", "way to beat"], casting))
    return recast(adventure, tuple(cast), casting.catalog)


def team_of(adventure: Adventure, catalog: Catalog) -> list[Super]:
    members = (each for each in adventure.party_members(catalog) if not each.absent)
    everyone = [member.resolve(catalog) for member in members]
    team: list[Super] = [each for each in everyone if isinstance(each, Super)]
    if not team or len(team) < len(everyone):
        raise WildshiftError("An issue needs a team with at least one super, and nobody else.")
    return team


def _issue_of(adventure: Adventure) -> Issue:
    if adventure.issue is None:
        raise WildshiftError(f"{adventure.name} wasn't rolled as an issue.")
    return adventure.issue


def _roll_villain(blank: Villain, others: Sequence[Villain], casting: Casting) -> Villain:
    """The master is the first of the others, and the rest serve the master.

    So a lieutenant has no scheme, and the goons are named for the master if that name is free.
    """
    villain = roll_whole(blank, casting)
    if blank.tier == "second-class":
        return replace(villain, scheme="")
    gang = gang_of(others[0]) if blank.tier == "goon" else None
    return replace(villain, name=gang.goons) if gang and casting.is_free(gang.goons) else villain


def _with_new_cast(issue: Issue, wanted: Collection[str], casting: Casting) -> Issue:
    cast, members = villains_of(issue, casting.catalog), list(issue.cast)
    for place, (part, tier) in enumerate(CAST.items()):
        if part in wanted:
            old = cast[place]
            blank = Villain(name=old.name, chart=old.chart, ladder=old.ladder, period=old.period)
            new = _roll_villain(with_tier(blank, tier), cast, casting)
            cast[place] = replace(new, scheme=issue.plot.scheme) if part == MASTER else new
            members[place] = Member(own=cast[place])
    return replace(issue, cast=tuple(members))


def _roll_plot(master: Villain, present_title: str, casting: Casting) -> Plot:
    """The master's own, or one that suits any master if that is what the issue has now."""
    story = story_of(master, casting.catalog)
    own = plots().get(master.telling.story) if master.telling else None
    if own and story and own.title != present_title:
        plot = replace(own, scheme=story.scheme)
    else:
        plot = casting.pick([each for each in script().plots if each.title != present_title])
    name = f"{casting.pick(script().captives)} {casting.roll_on('table/surnames')}"
    return replace(plot, captive_name=name)


def _with_new_plot(issue: Issue, casting: Casting) -> Issue:
    master = villains_of(issue, casting.catalog)[0]
    plot = _roll_plot(master, issue.plot.title, casting)
    leader, *others = issue.cast
    if leader.own:
        leader = Member(own=replace(master, scheme=plot.scheme))
    return replace(issue, plot=plot, cast=(leader, *others))


def _places(plot: Plot, casting: Casting, avoided: Collection[str] = ()) -> tuple[str, str, str]:
    """A scene that is about the prize is where that is kept, unless that is to be avoided."""
    chosen: list[str] = []
    for act in shape_of(plot).acts:
        if act.at_the_prize and plot.prize_place not in (*avoided, *chosen):
            chosen.append(plot.prize_place)
        else:
            taken = (*avoided, *chosen, plot.prize_place, plot.finale_place)
            chosen.append(
                casting.pick([key for key in act.places if key not in taken] or act.places)
            )
    return chosen[0], chosen[1], plot.finale_place


def _moved(
    issue: Issue, old: Issue, wanted: Collection[str], casting: Casting
) -> tuple[str, str, str]:
    """New places for the scenes that are wanted."""
    new = _places(issue.plot, casting, old.places[:FINALE] if issue.plot == old.plot else ())
    first, second, last = (
        place if part in wanted else was
        for part, place, was in zip(SCENE_PARTS, new, old.places, strict=True)
    )
    return first, second, last


def _brought_up_to_date(adventure: Adventure, issue: Issue, catalog: Catalog) -> Adventure:
    """New villains take the old ones' places, in the fights and in the text, as new clues do."""
    old = _issue_of(adventure)
    pairs = zip(villains_of(old, catalog), villains_of(issue, catalog), strict=True)
    renamed = {was.name: now.name for was, now in pairs if was.tier != "goon"}
    was_at, now_at = place_at(old, 1), place_at(issue, 1)
    renamed |= {was_at.trace: now_at.trace, in_a_sentence(was_at): in_a_sentence(now_at)}

    def reworded(text: str) -> str:
        for was, now in renamed.items():
            text = text.replace(was, now)
        return text

    stops = tuple(
        stop if stop.done else replace(stop, notes=reworded(stop.notes))
        for stop in recast(adventure, issue.cast, catalog).stops
    )
    return replace(adventure, issue=issue, notes=reworded(adventure.notes), stops=stops)
