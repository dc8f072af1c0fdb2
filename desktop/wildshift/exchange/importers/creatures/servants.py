"""Building the abilities that bring more creatures into a fight: summoning and splitting."""

import re

from wildshift.dice import mean, parse
from wildshift.exchange.importers.abilities.ability import Ability
from wildshift.exchange.importers.abilities.building import Built, checked, set_struck_by
from wildshift.exchange.importers.abilities.own_name import any_form_of, nouns_for
from wildshift.exchange.importers.abilities.phrases import DICE
from wildshift.exchange.importers.abilities.sentences import read_sentence
from wildshift.exchange.importers.abilities.standing import usual_special
from wildshift.exchange.importers.built_ins import creature_called
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Special

MOST_SERVANT_ATTACKS = 10

_OWN_KIND = re.compile(r"of (?:its|their) (?:own )?kind")
_COUNTED = re.compile(rf"(?<!x )\b({DICE}|[0-9]{{1,2}})((?: [a-z-]+){{1,3}})")


def build_summoning(ability: Ability, draft: CreatureDraft, creature: str) -> Built:
    """It summons its own kind, or the first built-in one named that is few enough to play."""
    stated, stats = ability.outcomes["summon"], draft.stats
    is_sure = ability.cues.keys().isdisjoint({"percent", "odds"})
    if _names_its_own_kind(ability.passage_words, creature):
        twin = Creature(name=creature, hit_dice=stats.hit_dice, ac=stats.ac, attacks=stats.attacks)
        specials = _summoning(stated[0] if stated else "1", twin, ability)
        return Built(specials, ["bringing its own kind, with none of their specials"], is_sure)
    named = _COUNTED.findall(ability.words)
    named += [(stated[0], ability.name.lower().partition(" ")[2])] if stated else []
    kinds = [(count, _first_creature_in(words.split(), draft)) for count, words in named]
    is_a_choice = len({servant.name for _, servant in kinds if servant}) > 1
    for count, servant in kinds:
        if servant and (specials := _summoning(count, servant, ability)):
            return Built(specials, is_whole=is_sure and not (servant.traits or is_a_choice))
    return Built()


def _names_its_own_kind(words: str, creature: str) -> bool:
    its_name = any_form_of(nouns_for(creature))
    more = rf"\b(?:another|more|others?|fights? as|{DICE}|[0-9]) (?:{its_name})\b"
    return bool(_OWN_KIND.search(words) or re.search(more, words))


def _summoning(count: str, servant: Creature, ability: Ability) -> list[Special]:
    special = usual_special("summon", (count,))
    effect = special["mechanics"]["effects"][0]
    blows = [each.damage for each in servant.attacks if not each.missile for _ in range(each.count)]
    effect.update(
        name=servant.name,
        hit_dice=servant.hit_dice,
        ac=servant.ac,
        damage=", ".join(blows[:MOST_SERVANT_ATTACKS]),
        delay=damage_dice(ability.figure("arrives") or effect["delay"]),
    )
    special["uses"] = int(ability.figure("uses") or 1)
    return checked(special)


def _first_creature_in(words: list[str], draft: CreatureDraft) -> Creature | None:
    names = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    return next(
        filter(None, (creature_called(each, draft.context.catalog) for each in names)), None
    )


def build_splitting(ability: Ability, draft: CreatureDraft) -> Built:
    """Unless the text says otherwise, each piece has half its Hit Dice and half its damage."""
    count, stats = ability.outcomes["split"], draft.stats
    buds = "creates" in ability.words
    if not stats.attacks:
        return Built()
    special = usual_special("split", count or ("1" if buds else "2",))
    set_struck_by(special, ability.passage_words)
    half = max(1, stats.whole_hit_dice // 2)
    stated = read_sentence(ability.text).outcomes.get("damage")
    sides = max(2, round(mean(parse(stats.attacks[0].damage))) - 1)
    special["mechanics"]["effects"][0].update(
        hit_dice=ability.figure("hit-dice") or str(half),
        ac=stats.ac,
        damage=damage_dice(stated[0]) if stated else f"1d{sides}",
        replaces=not buds,
    )
    return Built(checked(special))
