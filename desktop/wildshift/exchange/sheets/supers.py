"""A hero's or villain's sheet."""

from dataclasses import replace

from wildshift.exchange.sheets.model import (
    Cell,
    Cover,
    Grid,
    Lines,
    Prose,
    Rank,
    Sheet,
    SheetContext,
    Stats,
    filled,
)
from wildshift.rules.figures import counted, signed
from wildshift.rules.supers import rank_totals
from wildshift.rules.supers.chart import power_type, tags_of
from wildshift.rules.supers.hero import Hero, Power, PowerRoll, Quality, SubPower, Super, Villain
from wildshift.rules.supers.roll_look import look_of
from wildshift.rules.supers.tags import KNACKS, TASKS, Tags

TIERS = {"goon": "Goon", "second-class": "Second-class villain", "master": "Master villain"}
_FORMS = {"single": "", "meta": " (Meta-Power)", "suit": " (suit)"}


def super_sheet(hero: Super, context: SheetContext) -> Sheet:
    warnings, cover = list(rank_totals.warnings(hero)), Cover(look_of(hero))
    return Sheet(hero.name, super_subtitle(hero), warnings, cover=cover, tagline=hero.concept).add(
        Stats("", [("Fight", _fight(hero, context)), *_points(hero)]),
        Grid("Powers", (), power_rows(hero, context), role="abilities"),
        Grid("Qualities", (), quality_rows(hero, context), role="abilities"),
        Lines("Stunts", stunt_lines(hero), role="stunts"),
        Lines("Weakness and Motivation", _drives(hero), role="drives"),
        Lines("Facing them", _in_a_fight(hero), role="story"),
        Lines("Story", _story(hero), role="story"),
        Prose("Lines to say", "\n".join(_sayings(hero)), role="speech"),
        Lines("Advancement", _advances(hero, context), role="story"),
        Grid("As rolled", (), [_roll(roll) for roll in hero.rolls], role="rolls"),
    )


def super_subtitle(hero: Super) -> str:
    tier = TIERS[hero.tier] if isinstance(hero, Villain) else "Hero"
    return " · ".join(filter(None, (tier, hero.alter_ego)))


def power_rows(hero: Super, context: SheetContext) -> list[tuple[Cell, Rank]]:
    """The name and rank of each Power, followed by those of its parts."""
    rows = []
    for power in hero.powers:
        rows.append(_power(power, power.name + _FORMS[power.form], hero, context))
        if power.form != "single":
            parts = (_power(part, f"– {part.name}", hero, context) for part in power.parts)
            # Damage lowers a suit's parts one by one, and a Meta-Power as a whole.
            rows += [
                (name, replace(rank, steps=()) if power.form == "meta" else rank)
                for name, rank in parts
            ]
    return rows


def quality_rows(hero: Super, context: SheetContext) -> list[tuple[Cell, Rank]]:
    """The name and rank of each Quality."""
    rows = []
    for quality in hero.qualities:
        note = quality.note or (_stock_note(quality.name, context) if quality.heightened else "")
        rows.append((Cell(quality.name, aside=note), _rank(quality, hero, context)))
    return rows


def stunt_lines(hero: Super) -> list[tuple[str, Cell]]:
    return [
        (stunt.name, Cell(stunt.text, aside="Signature" if stunt.signature else ""))
        for stunt in hero.stunts
    ]


def story_lines(hero: Super) -> list[tuple[str, Cell]]:
    """All that is written about the super, beside its abilities and Stunts."""
    said = filled(*(("Says", line) for line in _sayings(hero)))
    return _drives(hero) + _story(hero) + _in_a_fight(hero) + said


def _drives(hero: Super) -> list[tuple[str, Cell]]:
    weaknesses = (("Weakness", weakness) for weakness in hero.weaknesses)
    return filled(*weaknesses, ("Motivation", hero.motivation))


def _story(hero: Super) -> list[tuple[str, Cell]]:
    story = [("Origin", hero.origin)]
    if isinstance(hero, Villain):
        story = [("Wound", hero.wound), *story, ("Scheme", hero.scheme)]
    hooks = (("Story Hook", hook) for hook in hero.hooks)
    return filled(*story, ("Uniform", hero.uniform), *hooks)


def _in_a_fight(hero: Super) -> list[tuple[str, Cell]]:
    if not isinstance(hero, Villain):
        return []
    return filled(("Tactics", hero.tactics), ("How to beat", hero.beaten_by))


def _sayings(hero: Super) -> list[str]:
    return [line for line in hero.lines if line.strip()] if isinstance(hero, Villain) else []


def _advances(hero: Super, context: SheetContext) -> list[tuple[str, Cell]]:
    return [
        (each.name, Cell(f"To {context.ranks.name(each.mod)}, for {each.cost} MAX"))
        for each in (hero.advances if isinstance(hero, Hero) else ())
    ]


def _fight(hero: Super, context: SheetContext) -> Cell:
    figure, derived = (
        rank_totals.fight(hero, context.ranks),
        rank_totals.derived_fight(hero, context.ranks),
    )
    show_derived = figure.value != derived.value and not context.brief
    aside = f"({derived.value} by its ranks)" if show_derived else ""
    if lost := rank_totals.ranks_lost(hero):
        aside = f"({max(0, figure.value - lost)} left)"
    return Cell(str(figure.value), f"Ranks of damage that can be taken: {figure.why}.", aside)


def _points(hero: Super) -> list[tuple[str, Cell]]:
    """A goon has none."""
    if not (hero.points or hero.max_points):
        return []
    side = "Villain" if isinstance(hero, Villain) else "Hero"
    return [
        (f"{side} Points", Cell(str(hero.points), "Spent on Stunts and Second Wind.")),
        ("MAX", Cell(str(hero.max_points), "The most points that can be held.")),
    ]


def describe_tags(tags: Tags) -> str:
    role = {"both": "attack and defence"}.get(tags.role, tags.role)
    words = []
    if tags.role != "none":
        words.append(f"{tags.scale.capitalize()}-scale {tags.realm} {role}.")
    if tags.knack:
        words.append(f"{KNACKS[tags.knack]}.")
    if tags.area:
        words.append("Strikes an area.")
    if tags.helps:
        words.append(f"Helps with: {'; '.join(TASKS[task].lower() for task in tags.helps)}.")
    return " ".join(words) or "No combat effect."


def _rank(ability: Quality | SubPower, hero: Super, context: SheetContext) -> Rank:
    ladder = context.ranks
    mod = ladder.mod(ability.mod)
    why = f"Roll 2d6{signed(mod)}. Target number {rank_totals.target_number(mod)}."
    if not isinstance(ability, Power) or ability.form == "single":
        why += f"\n{describe_tags(tags_of(ability, context.catalog))}"
    return Rank(
        ladder.name(mod),
        why,
        steps=tuple(signed(mod - lost * ladder.step) for lost in range(ladder.steps(mod))),
        lost=dict(hero.lost_ranks).get(ability.name, 0),
        limitation=ability.limitation if isinstance(ability, SubPower) else "",
    )


def _stock_note(name: str, context: SheetContext) -> str:
    return "" if context.brief else power_type(name, context.catalog).notes


def _power(power: SubPower, label: str, hero: Super, context: SheetContext) -> tuple[Cell, Rank]:
    note = power.note or _stock_note(power.name, context)
    limitation = f" Limitation: {power.limitation}" if power.limitation else ""
    return Cell(label, aside=(note + limitation).strip()), _rank(power, hero, context)


def _roll(roll: PowerRoll) -> list[Cell]:
    outcome = "to be assigned" if roll.ranks is None else counted(roll.ranks, "rank")
    return [Cell(roll.result, dice=roll.dice), Cell("discarded" if roll.discarded else outcome)]
