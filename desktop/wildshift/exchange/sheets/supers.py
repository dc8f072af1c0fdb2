"""A hero's or villain's sheet."""

from wildshift.exchange.sheets.model import Cell, Grid, Lines, Sheet, Stats, filled
from wildshift.rules.catalog import Catalog
from wildshift.rules.figures import counted
from wildshift.rules.supers import ranks
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.hero import PowerRoll, SubPower, Super, Villain

_FORMS = {"single": "", "meta": " (Meta-Power)", "suit": " (suit)"}


def super_sheet(hero: Super, catalog: Catalog) -> Sheet:
    role = "Villain" if isinstance(hero, Villain) else "Hero"
    powers = []
    for power in hero.powers:
        powers.append(_power(power, power.name + _FORMS[power.form], catalog))
        if power.form != "single":
            powers += [_power(part, f"– {part.name}", catalog) for part in power.parts]
    qualities = [
        [
            Cell(each.name, aside=power_type(each.name, catalog).notes if each.heightened else ""),
            _rank(each.mod),
        ]
        for each in hero.qualities
    ]
    stunts = [
        (stunt.name, Cell(stunt.text, aside="Signature" if stunt.signature else ""))
        for stunt in hero.stunts
    ]
    story = [("Weakness", weakness) for weakness in hero.weaknesses]
    story += [("Motivation", hero.motivation), ("Origin", hero.origin), ("Uniform", hero.uniform)]
    if isinstance(hero, Villain):
        story += [("Tactics", hero.tactics), ("Scheme", hero.scheme)]
    subtitle = " · ".join(filter(None, (role, hero.alter_ego)))
    return Sheet(hero.name, subtitle, list(ranks.warnings(hero))).add(
        Stats(
            "",
            [
                ("Fight", _fight(hero)),
                (f"{role} Points", Cell(str(hero.points), "Spent on Stunts and Second Wind.")),
                ("MAX", Cell(str(hero.max_points), "The most points that can be held.")),
            ],
        ),
        Grid("Powers", (), powers),
        Grid("Qualities", (), qualities),
        Lines("Stunts", stunts),
        Lines("Story", filled(*story)),
        Grid("As rolled", (), [_roll(roll) for roll in hero.rolls]),
    )


def _fight(hero: Super) -> Cell:
    figure, derived = ranks.fight(hero), ranks.derived_fight(hero)
    aside = f"({derived.value} by its ranks)" if figure.value != derived.value else ""
    return Cell(str(figure.value), f"Ranks of damage that can be taken: {figure.why}.", aside)


def _rank(mod: int) -> Cell:
    return Cell(ranks.rank_name(mod), f"Roll 2d6+{mod}. Target number {ranks.target_number(mod)}.")


def _power(power: SubPower, label: str, catalog: Catalog) -> list[Cell]:
    note = power.note or power_type(power.name, catalog).notes
    limitation = f" Limitation: {power.limitation}" if power.limitation else ""
    return [Cell(label, aside=(note + limitation).strip()), _rank(power.mod)]


def _roll(roll: PowerRoll) -> list[Cell]:
    outcome = "to be assigned" if roll.ranks is None else counted(roll.ranks, "rank")
    return [Cell(roll.result, dice=roll.dice), Cell("discarded" if roll.discarded else outcome)]
