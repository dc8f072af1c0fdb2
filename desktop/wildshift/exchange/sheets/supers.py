"""A hero's or villain's sheet."""

from wildshift.exchange.sheets.model import Cell, Grid, Lines, Sheet, SheetContext, Stats, filled
from wildshift.rules.figures import counted, signed
from wildshift.rules.supers import rank_totals
from wildshift.rules.supers.chart import power_type, tags_of
from wildshift.rules.supers.hero import Power, PowerRoll, Quality, SubPower, Super, Villain
from wildshift.rules.supers.tags import KNACKS, TASKS, Tags

TIERS = {"goon": "Goon", "second-class": "Second-class villain", "master": "Master villain"}
_FORMS = {"single": "", "meta": " (Meta-Power)", "suit": " (suit)"}


def super_sheet(hero: Super, context: SheetContext) -> Sheet:
    side = "Villain" if isinstance(hero, Villain) else "Hero"
    return Sheet(hero.name, super_subtitle(hero), list(rank_totals.warnings(hero))).add(
        Stats(
            "",
            [
                ("Fight", _fight(hero, context)),
                (f"{side} Points", Cell(str(hero.points), "Spent on Stunts and Second Wind.")),
                ("MAX", Cell(str(hero.max_points), "The most points that can be held.")),
            ],
        ),
        Grid("Powers", (), power_rows(hero, context)),
        Grid("Qualities", (), quality_rows(hero, context)),
        Lines("Stunts", stunt_lines(hero)),
        Lines("Story", story_lines(hero), role="story"),
        Grid("As rolled", (), [_roll(roll) for roll in hero.rolls]),
    )


def super_subtitle(hero: Super) -> str:
    tier = TIERS[hero.tier] if isinstance(hero, Villain) else "Hero"
    return " · ".join(filter(None, (tier, hero.alter_ego)))


def power_rows(hero: Super, context: SheetContext) -> list[tuple[Cell, Cell]]:
    """The name and rank of each Power, followed by those of its parts."""
    rows = []
    for power in hero.powers:
        rows.append(_power(power, power.name + _FORMS[power.form], context))
        if power.form != "single":
            rows += [_power(part, f"– {part.name}", context) for part in power.parts]
    return rows


def quality_rows(hero: Super, context: SheetContext) -> list[tuple[Cell, Cell]]:
    """The name and rank of each Quality."""
    rows = []
    for quality in hero.qualities:
        note = _stock_note(quality.name, context) if quality.heightened else ""
        rows.append((Cell(quality.name, aside=note), _rank(quality, context)))
    return rows


def stunt_lines(hero: Super) -> list[tuple[str, Cell]]:
    return [
        (stunt.name, Cell(stunt.text, aside="Signature" if stunt.signature else ""))
        for stunt in hero.stunts
    ]


def story_lines(hero: Super) -> list[tuple[str, Cell]]:
    story = [("Weakness", weakness) for weakness in hero.weaknesses]
    story += [("Motivation", hero.motivation), ("Origin", hero.origin), ("Uniform", hero.uniform)]
    if isinstance(hero, Villain):
        story += [("Tactics", hero.tactics), ("Scheme", hero.scheme)]
    story += [("Story Hook", hook) for hook in hero.hooks]
    return filled(*story)


def _fight(hero: Super, context: SheetContext) -> Cell:
    figure, derived = (
        rank_totals.fight(hero, context.ranks),
        rank_totals.derived_fight(hero, context.ranks),
    )
    show_derived = figure.value != derived.value and not context.brief
    aside = f"({derived.value} by its ranks)" if show_derived else ""
    return Cell(str(figure.value), f"Ranks of damage that can be taken: {figure.why}.", aside)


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


def _rank(ability: Quality | SubPower, context: SheetContext) -> Cell:
    ladder = context.ranks
    mod = ladder.mod(ability.mod)
    why = f"Roll 2d6{signed(mod)}. Target number {rank_totals.target_number(mod)}."
    if not isinstance(ability, Power) or ability.form == "single":
        why += f"\n{describe_tags(tags_of(ability, context.catalog))}"
    return Cell(ladder.name(mod), why)


def _stock_note(name: str, context: SheetContext) -> str:
    return "" if context.brief else power_type(name, context.catalog).notes


def _power(power: SubPower, label: str, context: SheetContext) -> tuple[Cell, Cell]:
    note = power.note or _stock_note(power.name, context)
    limitation = f" Limitation: {power.limitation}" if power.limitation else ""
    return Cell(label, aside=(note + limitation).strip()), _rank(power, context)


def _roll(roll: PowerRoll) -> list[Cell]:
    outcome = "to be assigned" if roll.ranks is None else counted(roll.ranks, "rank")
    return [Cell(roll.result, dice=roll.dice), Cell("discarded" if roll.discarded else outcome)]
