"""What the house rules in play mean for one character."""

from collections.abc import Iterator

from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.feats import Feats
from wildshift.rules.fantasy.injuries import injury_limits
from wildshift.rules.figures import counted, signed

_AT_ZERO = {
    "bleeding": "Down and losing 1 hit point a round until bound; dead at −10.",
    "unconscious": "Unconscious. A five-minute rest restores every hit point.",
}


def house_rule_blocks(numbers: CharacterNumbers) -> list[Block]:
    force, finesse = (f"Hit or miss. {save} save or a mishap." for save in ("Body", "Speed"))
    if numbers.rules.feats == "hits-only":
        force = finesse = "It works only on a hit, with no save."
    rows = [
        [
            Cell(strike.name),
            _feat(strike.feats, strike.feats.force, force),
            _feat(strike.feats, strike.feats.finesse, finesse),
        ]
        for strike in numbers.strikes
        if strike.feats and not strike.spare
    ]
    return [
        Grid("Feats", ("", "Force", "Finesse"), rows),
        Lines("Under these rules", [*_lines(numbers)]),
    ]


def _feat(feats: Feats, totals: frozenset[int], then: str) -> Cell:
    if not totals:
        return Cell("never", f"No roll of {feats.dice.pretty()} scores it.")
    chance = feats.chance(totals)
    faces = ", ".join(str(total - feats.dice.bonus) for total in sorted(totals))
    return Cell(str(chance), f"When the damage die shows {faces}. {then}", f"{float(chance):.0%}")


def _lines(numbers: CharacterNumbers) -> Iterator[tuple[str, Cell]]:
    rules, character = numbers.rules, numbers.character
    if rules.plays_feats or (rules.plays_crits and rules.crits == "saves"):
        yield "Body save", Cell.of(numbers.body_save)
        yield "Speed save", Cell.of(numbers.speed_save)
    if rules.plays_feats or rules.plays_crits:
        rounds = 1 if character.helmet else 2
        yield "A blow to the head", Cell(f"Stuns for {counted(rounds, 'round')}.")
    if rules.follow_through and numbers.character_class.feats:
        yield "Follow-through", Cell(f"Up to {counted(character.level, 'more attack')} a round.")
    if rules.at_zero.startswith("injury"):
        light, serious = injury_limits(rules.at_zero, character.abilities.constitution)
        by = "d6 + points below 0" if rules.at_zero == "injury-die" else "points below 0"
        yield (
            "Injuries",
            Cell(f"Light up to {light}, serious up to {serious}, then grave, by {by}."),
        )
    elif rules.at_zero in _AT_ZERO:
        yield "At 0 hit points", Cell(_AT_ZERO[rules.at_zero])
    if rules.wounds:
        covered = ["torso", "limbs"] if character.armour in ("chain", "plate") else []
        if character.helmet:
            covered.append("head")
        metal = f"Metal covers: {', '.join(covered)}." if covered else "No metal covers any part."
        yield (
            "Wounds",
            Cell(f"Damage of 5 or more injures a covered part and cripples any other. {metal}"),
        )
    if rules.initiative == "individual":
        bonus = signed(modifier(character.abilities.dexterity))
        yield "Initiative", Cell(f"d6{bonus}", f"{bonus} for Dexterity.")
