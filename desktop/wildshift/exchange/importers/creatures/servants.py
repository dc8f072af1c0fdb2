"""Building the abilities that bring more creatures into a fight: summoning and splitting."""

import re

from msgspec import to_builtins

from wildshift.dice import mean, parse
from wildshift.exchange.importers.abilities.ability import Ability
from wildshift.exchange.importers.abilities.building import Built, build_standing, checked
from wildshift.exchange.importers.abilities.phrases import DICE
from wildshift.exchange.importers.abilities.sentences import read_sentence
from wildshift.exchange.importers.built_ins import creature_called
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.hit_dice import HitDice

MOST_SERVANT_ATTACKS = 10

_COUNTED = re.compile(rf"(?<!x )\b({DICE}|[0-9]{{1,2}})((?: [a-z-]+){{1,3}})")


def build_summoning(ability: Ability, draft: CreatureDraft) -> Built:
    """It summons the first kind named that is in the built-in bestiary, and few enough to play."""
    stated = ability.outcomes["summon"]
    named = _COUNTED.findall(ability.words)
    named += [(stated[0], ability.name.lower().partition(" ")[2])] if stated else []
    kinds = [(count, _first_creature_in(words.split(), draft)) for count, words in named]
    is_a_choice = len({servant.name for _, servant in kinds if servant}) > 1
    for count, servant in kinds:
        built = build_standing("summon", (count,))
        if servant and built.specials:
            special = to_builtins(built.specials[0])
            effect = special["mechanics"]["effects"][0]
            effect |= _figures_of(servant)
            effect["delay"] = damage_dice(ability.figure("arrives") or effect["delay"])
            return Built(checked(special), is_whole=not (servant.traits or is_a_choice))
    return Built()


def _first_creature_in(words: list[str], draft: CreatureDraft) -> Creature | None:
    names = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    return next(
        filter(None, (creature_called(each, draft.context.catalog) for each in names)), None
    )


def build_splitting(ability: Ability, draft: CreatureDraft) -> Built:
    """Unless the text says otherwise, each piece has half its Hit Dice and half its damage."""
    count, stats = ability.outcomes["split"], draft.stats
    buds = "creates" in ability.words
    built = build_standing("split", count or ("1" if buds else "2",))
    if not built.specials or not stats.attacks:
        return Built()
    special = to_builtins(built.specials[0])
    half = max(1, int(HitDice.read(stats.hit_dice).dice) // 2)
    stated = read_sentence(ability.text).outcomes.get("damage")
    sides = max(2, round(mean(parse(stats.attacks[0].damage))) - 1)
    special["mechanics"]["effects"][0].update(
        hit_dice=ability.figure("hit-dice") or str(half),
        ac=stats.ac,
        damage=damage_dice(stated[0]) if stated else f"1d{sides}",
        replaces=not buds,
    )
    return Built(checked(special))


def _figures_of(servant: Creature) -> dict[str, object]:
    blows = [each.damage for each in servant.attacks if not each.missile for _ in range(each.count)]
    damage = ", ".join(blows[:MOST_SERVANT_ATTACKS])
    return {"name": servant.name, "hit_dice": servant.hit_dice, "ac": servant.ac, "damage": damage}


SERVANT_BUILDERS = {"summon": build_summoning, "split": build_splitting}
