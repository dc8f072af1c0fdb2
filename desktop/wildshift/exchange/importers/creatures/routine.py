"""Matching what a creature attacks with to the damage done, which may be listed apart."""

import re
from dataclasses import replace
from itertools import groupby

from wildshift.exchange.importers.creatures.damage import DAMAGE, AttackItem, items_of
from wildshift.exchange.importers.page import outside_brackets, plain_figures
from wildshift.rules.fantasy.creature import MOST_ATTACKS

_SERIES = re.compile(rf"{DAMAGE}(?: ?/ ?{DAMAGE})++", re.IGNORECASE)
_LISTED = re.compile(r"([0-9]{1,2}) ?\((.*)\)")


def match_attacks_to_damage(
    what: str, damage: str, *, columns: bool
) -> tuple[list[AttackItem], bool]:
    """Combine the Attacks and Damage fields into one list, and say whether they fitted."""
    named, dealt, total = _lists(what, damage, columns=columns)
    bonuses = [item for item in named if item.bonus is not None and not (item.name or item.damage)]
    named = [item for item in named if item not in bonuses]
    sure = not any(other.damage for item in named[:-1] for other in item.others)
    if rate := re.fullmatch(r"([1-9])/([1-9])", what):
        named, total, sure = [], max(1, int(rate[1]) // int(rate[2])), False
    elif dealt and named and not any(item.name for item in named):
        total, sure = (
            named[0].count,
            len(named) == 1 and not named[0].others and not named[0].damage,
        )
        named = []
    if named and dealt:
        items, fitted = _paired(named, dealt)
    else:
        items, fitted = named or dealt, True
        if len(items) == 2 and items[0].name and not items[0].damage and not items[1].name:
            items, fitted = _paired(items[:1], items[1:])
    if total is not None and len(items) == 1 and items[0].count is None:
        items[0].count = total
    elif total is not None and items:
        fitted &= total == sum(item.count or 1 for item in items if item.damage or item.count)
    items = _merged(items or [AttackItem("", count=total)])
    items[0].bonus = bonuses[0].bonus if bonuses else items[0].bonus
    return items, sure and fitted


def _paired(named: list[AttackItem], dealt: list[AttackItem]) -> tuple[list[AttackItem], bool]:
    def joined(name: AttackItem, damage: AttackItem, count: int | None) -> AttackItem:
        return replace(
            name,
            count=count,
            damage=damage.damage or name.damage,
            remark=f"{name.remark} {damage.remark} {_besides(damage, name)}".strip(),
            doubtful=name.doubtful
            or damage.doubtful
            or len({name.damage, damage.damage} - {""}) > 1,
            others=list(map(_dealing, name.others, damage.others)) or name.others or damage.others,
        )

    named = [_option_with_damage(item, dealt) for item in named]
    dealt = _give_to_alternatives(dealt, [other for item in named for other in item.others])
    blows = [item for item in named for _ in range(min(item.count or 1, MOST_ATTACKS))]
    if len(dealt) not in (len(named), len(blows)):
        dealt = _with_words_as_remarks(dealt)
    by_name = [next((d for d in dealt if _stem(d.name) == _stem(n.name)), None) for n in named]
    if all(by_name) and len(dealt) <= len(named):
        return [joined(n, d, n.count) for n, d in zip(named, by_name, strict=True) if d], True
    if len(dealt) == len(blows):
        return [joined(n, d, d.count) for n, d in zip(blows, dealt, strict=True)], True
    runs = dealt if len(dealt) == len(named) else _merged(dealt)
    pairs = zip(named, runs + runs[-1:] * len(named), strict=False)
    items = [joined(n, d, n.count or d.count) for n, d in pairs]
    if len(named) == 1 and named[0].count is None:
        return [joined(named[0], each, each.count) for each in runs], True
    return items, len(runs) == len(named)


def _give_to_alternatives(dealt: list[AttackItem], others: list[AttackItem]) -> list[AttackItem]:
    """For "gore or breath", the breath takes "3d6 breath" or "icy breath". Returns the rest."""
    rest = []
    for item in dealt:
        words = f" {_stem(item.name)}"
        owners = [each for each in others if each.name and words.endswith(f" {_stem(each.name)}")]
        for owner in owners:
            owner.name, owner.damage = item.name, owner.damage or item.damage
        if not owners:
            rest.append(item)
    return rest or dealt


def _option_with_damage(item: AttackItem, dealt: list[AttackItem]) -> AttackItem:
    """Of "tongue or bite", the first that the damage names, as "1d4 bite" does."""
    names, options = {_stem(each.name) for each in dealt} - {""}, [item, *item.others]
    chosen = next((each for each in options if _stem(each.name) in names), item)
    return replace(
        chosen, others=[replace(each, others=[]) for each in options if each is not chosen]
    )


def _with_words_as_remarks(dealt: list[AttackItem]) -> list[AttackItem]:
    """In "1d6, poison", the words that have no damage are about the damage before them."""
    items = dealt[:1]
    for item in dealt[1:]:
        if item.damage:
            items.append(item)
        else:
            items[-1] = replace(items[-1], remark=f"{items[-1].remark} {item.text}".strip())
    return items


def _dealing(name: AttackItem, damage: AttackItem) -> AttackItem:
    return replace(name, damage=damage.damage or name.damage)


def _besides(damage: AttackItem, name: AttackItem) -> str:
    """The words beside some damage, unless they only name the attack again."""
    return "" if _stem(damage.name) == _stem(name.name) else damage.name


def _stem(name: str) -> str:
    return name.lower().removesuffix("s")


def _merged(items: list[AttackItem]) -> list[AttackItem]:
    """Like attacks that follow each other become one, with a count."""
    merged = []
    for _, group in groupby(items, key=lambda item: (item.name.lower(), item.damage, item.remark)):
        first, *rest = group
        count = sum(item.count or 1 for item in (first, *rest)) if rest else first.count
        merged.append(replace(first, count=count, others=(rest or [first])[-1].others))
    return merged


def _lists(
    what: str, damage: str, *, columns: bool
) -> tuple[list[AttackItem], list[AttackItem], int | None]:
    """The attacks, the damage if that is listed apart, and how many attacks there should be."""
    total = None
    if columns:
        what = re.split(r"(?<=\)) (?=[0-9])", what)[0]
        damage = re.split(r"(?<=[0-9]) (?=[0-9])", damage)[0]
    series = _SERIES.search(plain_figures(what))
    if series and not damage:
        rest = f"{what[: series.start()]} {what[series.end() :]}"
        if not re.search(DAMAGE, plain_figures(rest), re.IGNORECASE):
            what, damage = re.sub(r"\(\s*\)", "", rest).strip(), series[0]
            if what.startswith("+ "):
                what, damage = "", f"{damage} {what}"
            what = what.replace(" + ", ", ")
    if ") or " in outside_brackets(what):
        what = re.sub(r"\b([0-9]{1,2}) \(([A-Za-z ]+)\)", r"\1 \2", what)
    if (listed := _LISTED.fullmatch(what)) and not listed[2].isdigit():
        total, what = int(listed[1]), listed[2]
        if not damage and re.match("[0-9]+ ?(?:hp|point)", what):
            what, damage = "", what
    elif what.isdecimal() and len(what) < 5:
        total, what = int(what), ""
    return items_of(what, names_only=bool(damage)), items_of(damage, of_damage=True), total
