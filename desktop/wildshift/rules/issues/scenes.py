"""Writing an issue's summary and scenes, for its villains and the team that will face them."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wildshift.errors import WildshiftError, unknown
from wildshift.rules.adventure import Issue, Stop
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Crowd, Encounter
from wildshift.rules.issues.stock import Act, Gang, Place, gangs, places, script, shape_of
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.hero import Super, Villain
from wildshift.rules.supers.scene import MOST_RANKS, Objective, Scene, Setback, people_to_rescue
from wildshift.rules.supers.stories import filled

SCENES = 3
FINALE = SCENES - 1
DEADLINES = (3, 3, 4)
OBJECTIVE_RANKS_A_HERO = 2
HAZARD_MOD, HAZARD_RANKS = 2, 3


def villains_of(issue: Issue, catalog: Catalog) -> list[Villain]:
    """The master, the two lieutenants and the goon."""
    found = [member.resolve(catalog) for member in issue.cast]
    for each in found:
        if not isinstance(each, Villain):
            raise WildshiftError(f"{each.name} is among an issue's villains, but isn't a villain.")
    return [each for each in found if isinstance(each, Villain)]


def leader_of(number: int) -> int:
    """The place in the cast of whoever leads a scene, counting both from 0."""
    return 0 if number == FINALE else number + 1


def gang_of(master: Villain) -> Gang | None:
    return gangs().get(master.telling.concept) if master.telling else None


def place_at(issue: Issue, number: int) -> Place:
    """Where a scene is, counting from 0."""
    key = issue.places[number]
    if key not in places():
        raise unknown("place", key, places())
    place = places()[key]
    return replace(place, name=issue.plot.finale) if number == FINALE else place


def in_a_sentence(place: Place) -> str:
    return (
        place.name[:1].lower() + place.name[1:]
        if place.name.startswith(("The ", "A "))
        else place.name
    )


def summary(issue: Issue, casting: Casting) -> str:
    master, *lieutenants, _ = villains_of(issue, casting.catalog)
    words = _words(issue, master)
    ties = (
        filled(tie, words | {"lieutenant": each.name})
        for each, tie in zip(lieutenants, casting.shuffled(script().ties), strict=False)
    )
    outline = filled(shape_of(issue.plot).outline, words)
    return filled(script().summary, words | {"outline": outline, "ties": " ".join(ties)})


def write_scenes(issue: Issue, team: Sequence[Super], casting: Casting) -> list[Stop]:
    """All three, before they are balanced. They share out the twists and the spotlight."""
    twists, heroes = casting.shuffled(script().twists), casting.shuffled(team)
    spotlights = _Spotlights(heroes, casting)
    villains = villains_of(issue, casting.catalog)
    stops = []
    for number, act in enumerate((*shape_of(issue.plot).acts, script().showdown)):
        place, twist = place_at(issue, number), twists[number]
        leader = leader_of(number)
        words = _words(issue, villains[0]) | {"villain": villains[leader].name}
        if number < FINALE:
            following = place_at(issue, number + 1)
            words |= {"trace": following.trace, "next_place": in_a_sentence(following)}
        lines = [_opening(act, issue, number, casting), f"Twist: {twist.text}"]
        lines += [*spotlights.lines(number), *(f"Clue: {clue}" for clue in act.clues)]
        if act.afterwards:
            lines.append(f"Afterwards: {act.afterwards}")
        objective = Objective(
            name=filled(act.objective, words),
            fits=act.fits or issue.plot.fits,
            ranks=min(MOST_RANKS, OBJECTIVE_RANKS_A_HERO * len(team)),
            rounds=DEADLINES[number],
            stakes=act.stakes,
            setback=_setback(act, words),
        )
        scene = Scene(
            place=place.name,
            objectives=(objective,),
            hazards=(replace(casting.pick(place.hazards), mod=HAZARD_MOD, ranks=HAZARD_RANKS),),
            bystanders=(people_to_rescue(place.bystanders),),
            head_start=twist.head_start,
            exploits=spotlights.weakness(number),
        )
        encounter = Encounter(
            name=act.name, foes=(issue.cast[leader],), scene=scene, crowd=Crowd(size=place.crowd)
        )
        notes = "\n\n".join(filled(line, words) for line in lines)
        stops.append(Stop(own=encounter, notes=notes, key=str(number + 1)))
    return stops


def _opening(act: Act, issue: Issue, number: int, casting: Casting) -> str:
    if number == FINALE:
        return f"{issue.plot.finale}. {casting.pick(act.openings)}"
    is_at_the_prize = act.at_the_prize and issue.places[number] == issue.plot.prize_place
    opening = casting.pick(act.at_the_prize if is_at_the_prize else act.openings)
    place = place_at(issue, number)
    return f"{place.name}. {place.sight} {opening}"


def _setback(act: Act, words: dict[str, str]) -> Setback | None:
    if act.setback is None:
        return None
    return replace(act.setback, scene=str(SCENES), captive=filled(act.setback.captive, words))


def _words(issue: Issue, master: Villain) -> dict[str, str]:
    plot, gang = issue.plot, gang_of(master)

    def named(thing: str) -> str:
        return re.sub(r"^(his|her)\b", lambda _: f"{master.name}'s", thing)

    return {
        "master": master.name,
        "wound": master.wound,
        "motivation": master.motivation,
        "beaten_by": master.beaten_by,
        "weakness": next(iter(master.weaknesses), "none"),
        "line": next(iter(master.lines), "You are too late!"),
        "sign": gang.sign if gang else script().plain_sign,
        "scheme": plot.scheme,
        "prize": named(plot.prize),
        "captive": plot.captive_name,
        "who": named(plot.captive),
        "objective": plot.objective,
    }


class _Spotlights:
    """Deals the heroes out, so that each scene tests one's Weakness and another's Motivation."""

    def __init__(self, heroes: Sequence[Super], casting: Casting) -> None:
        self._heroes, self._casting = heroes, casting
        self._weaknesses = casting.shuffled(script().weaknesses)
        self._motivations = casting.shuffled(script().motivations)

    def weakness(self, number: int) -> tuple[str, ...]:
        """The Weakness that bites in a scene, if any."""
        return self._hero(number).weaknesses[:1]

    def lines(self, number: int) -> Iterator[str]:
        for weakness in self.weakness(number):
            yield _about(self._hero(number), self._weaknesses[number], weakness)
        tempted = self._hero(number + SCENES if len(self._heroes) > SCENES else number + 1)
        if tempted.motivation:
            yield _about(tempted, self._motivations[number], tempted.motivation)
        hooked = [(hero, hero.hooks[-1]) for hero in self._heroes if hero.hooks][number::SCENES]
        for hero, hook in hooked:
            yield _about(hero, self._casting.pick(script().hooks), hook)
        if number == 1 and not hooked:
            yield _about(self._hero(-2), self._casting.pick(script().acquaintances), "")

    def _hero(self, place: int) -> Super:
        return self._heroes[place % len(self._heroes)]


def _about(hero: Super, line: str, text: str) -> str:
    return "Spotlight: " + filled(line, {"hero": hero.name, "text": text.rstrip(".")})
