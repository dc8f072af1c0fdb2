"""A hero or villain in a few labelled lines, which the importer reads back."""

from collections.abc import Iterator

from wildshift.exchange.sheets import SheetContext
from wildshift.rules.supers.hero import Hero, Power, Quality, SubPower, Super
from wildshift.rules.supers.ladders import RankLadder
from wildshift.rules.supers.rank_totals import fight


def write_up(who: Super, context: SheetContext) -> str:
    ladder = context.ranks
    role = "Hero" if isinstance(who, Hero) else "Villain"
    fields = [
        ("Alter ego", who.alter_ego),
        ("Motivation", who.motivation),
        ("Fight", str(fight(who, ladder).value)),
        ("Qualities", ", ".join(_ranked(each, ladder) for each in who.qualities) or "none"),
        ("Weakness", "\n".join(who.weaknesses)),
        ("Powers", "\n".join(line for each in who.powers for line in _power(each, ladder))),
        (f"{role} Points", f"{who.points} of {who.max_points}"),
    ]
    return "\n".join([who.name, *(f"{label}: {text}" for label, text in fields if text)])


def _power(power: Power, ladder: RankLadder) -> Iterator[str]:
    yield (
        _ranked(power, ladder)
        + {"single": "", "meta": ": Meta-Power", "suit": ": suit"}[power.form]
    )
    if power.form != "single":
        yield from (f"– {_ranked(part, ladder)}" for part in power.parts)


def _ranked(ability: Quality | SubPower, ladder: RankLadder) -> str:
    words = f"{ladder.name(ladder.mod(ability.mod))} {ability.name}"
    if isinstance(ability, SubPower) and ability.limitation:
        words += f" (Limitation: {ability.limitation})"
    return " ".join(words.split())
