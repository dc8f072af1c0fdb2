"""Everything needed to run an encounter from paper."""

from collections.abc import Iterator
from dataclasses import replace

from wildshift.dice import Roller
from wildshift.exchange.paper.combatants import brief_sheet, tracks_of
from wildshift.exchange.sheets import Setting, Sheet
from wildshift.exchange.sheets.groups import summary
from wildshift.exchange.sheets.model import (
    Cell,
    Grid,
    Inset,
    Lines,
    Prose,
    Stats,
    Tracks,
    filled,
)
from wildshift.rules.encounter import Combatant, Encounter, Member, Sides, sides, xp_total
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.ruleset import RuleSet

_TARGETS = {
    "weakest": "They go for whoever is weakest.",
    "toughest": "They go for whoever is toughest.",
    "casters": "They go for spell casters.",
}
_SPELLS = {"in-trouble": "They cast only when in trouble.", "save": "They save their spells."}


def setting_of(encounter: Encounter, setting: Setting) -> Setting:
    """Under the encounter's own rules, if it names any."""
    if encounter.rules is None:
        return setting
    return replace(setting, rules=setting.catalog.get(encounter.rules, RuleSet))


def run_sheet(encounter: Encounter, setting: Setting, roller: Roller) -> Sheet:
    setting = setting_of(encounter, setting)
    present = sides(encounter, setting.catalog)
    xp = xp_total(encounter, setting.catalog).value
    headline = filled(
        ("Foes", str(_count(present.foes))),
        ("Heroes" if present.supers else "Party", str(_count(present.party))),
        ("Crowd", f"{present.crowd.size:,}" if present.crowd.size else ""),
        ("Enraged", f"{present.crowd.enraged:,}" if present.crowd.enraged else ""),
        ("XP", "" if present.supers else f"{xp:,}"),
    )
    foes = (member_sheet(*foe, setting, roller) for foe in present.foes)
    return Sheet(encounter.name, f"Encounter · {setting.rules.name}").add(
        Stats("", headline),
        Prose("", encounter.notes),
        *(Inset(foe.title, foe.subtitle, foe.blocks) for foe in foes),
        Lines("Running it", filled(*_conduct(present))),
        _party(present, setting),
    )


def member_sheet(member: Member, who: Combatant, setting: Setting, roller: Roller) -> Sheet:
    """A line of an encounter in brief, with hit points for each one in it."""
    sheet = brief_sheet(who, setting)
    marks = {"back rank": member.rank == "back", "Weakness applies": member.weakened}
    subtitle = " · ".join([sheet.subtitle, *(mark for mark, has in marks.items() if has)])
    tracks = [*tracks_of(who, [member.hp] * member.count, setting, roller)]
    return replace(sheet, title=_counted_name(member, who), subtitle=subtitle).add(
        Tracks("", [track for track in tracks if track.points])
    )


def _count(members: list[tuple[Member, Combatant]]) -> int:
    return sum(member.count for member, _ in members)


def _counted_name(member: Member, who: Combatant) -> str:
    return who.name if member.count == 1 else f"{member.count} × {who.name}"


def _conduct(present: Sides) -> Iterator[tuple[str, str]]:
    party, foes = present.tactics
    if party.surprise != foes.surprise:
        first = "The party has" if party.surprise else "The foes have"
        yield "Surprise", f"{first} the first round alone."
    yield "Morale", _morale(present)
    habits = [_TARGETS.get(foes.targets), _SPELLS.get(foes.spells)]
    habits.append(f"They run once {foes.retreat} are out of the fight." if foes.retreat else None)
    yield "Tactics", " ".join(filter(None, habits))
    for side, tactics in (("foes", foes), ("party", party)):
        limits = [f"Only {tactics.frontage} can be in melee at once."] * bool(tactics.frontage)
        limits += ["Poor footing allows no save against falling."] * tactics.poor_footing
        yield f"Ground for the {side}", " ".join(limits)


def _morale(present: Sides) -> str:
    creatures = [who for _, who in present.foes if isinstance(who, Creature)]
    shaky = (each for each in creatures if each.morale not in (None, NEVER_FLEES))
    scores = dict.fromkeys(f"{each.name} {each.morale}" for each in shaky)
    if not scores:
        return "They never flee." if creatures else ""
    count = _count(present.foes)
    when = "at half hit points" if count == 1 else "at the first loss"
    when += f", and when {-(-count // 2)} are down" if count > 2 else ""
    return f"Check {when}. They flee on 2d6 above their score: {', '.join(scores)}."


def _party(present: Sides, setting: Setting) -> Grid:
    """With an empty column for what happens to each."""
    rows = []
    for member, who in present.party:
        what, points, armour_class = summary(who, setting)
        name = Cell(_counted_name(member, who), aside=what)
        row = [name, Cell(str(member.hp or points.text)), armour_class, Cell("")]
        rows.append(row[:2] + row[3:] if present.supers else row)
    if present.supers:
        return Grid("The heroes", ("", "Fight", "Ranks lost"), rows)
    return Grid("The party", ("", "HP", "AC", "Damage taken"), rows)
