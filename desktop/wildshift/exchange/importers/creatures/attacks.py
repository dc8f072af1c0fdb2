"""Reading a creature's attacks: which of them a fight can play, and for what damage."""

import re
from dataclasses import replace

from wildshift.exchange.importers.abilities.ability import HOLDS
from wildshift.exchange.importers.abilities.passages import LONGEST_NAME, Passage, listed_in
from wildshift.exchange.importers.abilities.sentences import read_sentence
from wildshift.exchange.importers.blocks.block import BlockField
from wildshift.exchange.importers.creatures.damage import DAMAGE, AttackItem, items_of
from wildshift.exchange.importers.creatures.draft import NOTHING, CreatureDraft
from wildshift.exchange.importers.creatures.routine import match_attacks_to_damage
from wildshift.exchange.importers.damage_dice import sized_damage
from wildshift.exchange.importers.page import plain_figures
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.creature import MOST_ATTACKS, Attack
from wildshift.rules.fantasy.equipment import Edge

ABOUT = "Attacks"
USUAL_DAMAGE = "1d6"
WEAPONS = "weapon|sword|axe|spear|club|mace|dagger|bite|claw|fist|strike|slam|sting|tail|horn|bow"

_WEAPON = re.compile(WEAPONS, re.IGNORECASE)
_NOT_A_BLOW = re.compile(
    r"\b(?:breath|gaze|song|aura|wail|stare|spells?|spores|bolt)\b(?! blade)|^magic$", re.IGNORECASE
)
_NOT_A_RIDER = re.compile(
    r"\b(?:or )?(?:by|as|per) weapon(?: type)?(?: ?[-+] ?[0-9])?|\bsee \w+|"
    r"\bper (?:[0-9]+ \w+|pack)|\brange:? [0-9/'’]+|"
    r"\b(?:special|each|melee|ranged|missile|thrown|close|near|far|slashing|piercing|blunt|"
    r"bludgeoning|edged|(?:small|medium|large) \w+|str(?:ength)?(?: bonus)?(?! drain))\b",
    re.IGNORECASE,
)
_ONLY_ARMS_AND_FIGURES = re.compile(
    rf"(?:[-+0-9d /,'’]|hp|points?|to hit|ft|or|giant|(?:{WEAPONS})s?)*+", re.IGNORECASE
)
_TOUCH = re.compile("touch|feeler|swarm", re.IGNORECASE)
_MISSILE = re.compile(
    r"bow\b|arrow|sling|javelin|\bdart|thrown|hurled|missile|ranged|boulder|\brock|spit|tail spike",
    re.I,
)
_EDGES: dict[Edge, re.Pattern[str]] = {
    "edged": re.compile(r"edged|slashing|sword|axe\b|scimitar", re.IGNORECASE),
    "blunt": re.compile(r"blunt|bludgeon|club|mace|hammer", re.IGNORECASE),
    "piercing": re.compile(r"piercing|spear", re.IGNORECASE),
}


def read_attacks(draft: CreatureDraft) -> None:
    block = draft.block
    named, dealt = block.get("attacks", "missiles"), block.get("damage")
    source = dealt or named
    what, damage = (each.value[:LONGEST_LINE] if each else "" for each in (named, dealt))
    if source and what.lower() in NOTHING and damage.lower() in NOTHING:
        draft.fully_read.update(("attacks", "damage"))
        return
    items, sure = match_attacks_to_damage(what, damage, columns=block.columns)
    if block.get("ac/defence"):
        items = [_sized(item) for item in items]
    if draft.bonus is None:
        draft.weapon_bonus = next((item.bonus for item in items if item.bonus is not None), None)
    played, unplayed = _with_damage(items)
    others = [other for item in items for other in item.others if _is_something(other)]
    if not any(map(_is_missile, played)):
        # A fight uses missiles in place of the melee routine, so these can be played too.
        played += [other for other in others if other.damage and _is_missile(other)][:1]
        others = [other for other in others if other not in played]
    _share_action_dice(played, draft)
    usual = block.get("hde/xp") is not None
    sure &= all(
        not item.doubtful and (item.damage or usual or _is_a_touch(item)) for item in played
    )
    sure &= all(len(each.value) <= LONGEST_LINE for each in (named, dealt) if each)
    attacks = [_attack(item, draft) for item in played[:MOST_ATTACKS]]
    draft.stats.attacks = tuple(attacks)
    for item, attack in zip(played, attacks, strict=False):
        _note_riders(item, attack, draft)
    for item in unplayed + others:
        _note_alternative(item, draft)
    if not sure or source is None or len(played) > MOST_ATTACKS:
        outcome = ", ".join(f"{a.count} × {a.name.lower()} ({a.damage})" for a in attacks)
        draft.guess(ABOUT, source, outcome or "no attack")
    elif not (others or unplayed or any(item.remark or item.others for item in items)):
        draft.fully_read.update(("attacks", "damage"))


def _note_riders(item: AttackItem, attack: Attack, draft: CreatureDraft) -> None:
    """Pass on the words beside an attack, such as "poison", to be read as abilities."""
    words = _riders(item)
    if not item.damage and _tells_of_an_ability(item.name):
        words = f"{item.name}, {words}"
    for passage in listed_in(words):
        is_its_name = passage.name.casefold() in attack.name.casefold()
        if not is_its_name or _tells_of_an_ability(passage.name):
            draft.beside_attacks.append(replace(passage, attack=attack.name))


def _note_alternative(item: AttackItem, draft: CreatureDraft) -> None:
    """Pass on an attack that isn't part of the routine, since it may be a breath or the like."""
    name = " ".join(filter(None, (item.name, _riders(item))))[:LONGEST_NAME]
    draft.other_attacks[name or item.text] = item.text
    if name and HOLDS.isdisjoint(read_sentence(name, is_name=True).outcomes):
        passage = Passage(name, attack=item.name, damage=item.damage, replaces_attacks=True)
        draft.beside_attacks.append(passage)


def _riders(item: AttackItem) -> str:
    parts = (_NOT_A_RIDER.sub(" ", part.strip()) for part in re.split(r"(?:^| )\+ ", item.remark))
    worded = (part for part in parts if not _ONLY_ARMS_AND_FIGURES.fullmatch(part))
    return ", ".join(" ".join(part.split()).strip(" ,") for part in worded)


def _tells_of_an_ability(words: str) -> bool:
    read = read_sentence(words, is_name=True)
    return bool(read.outcomes or read.defences or read.cues.keys() & {"poison", "unplayable"})


def _is_a_touch(item: AttackItem) -> bool:
    """Whether it has an effect in place of damage."""
    is_unread = re.search(r"[0-9]d[0-9]", item.remark) and not _tells_of_an_ability(item.remark)
    has_an_effect = _riders(item) or _tells_of_an_ability(item.name) or _TOUCH.search(item.name)
    return not item.damage and bool(has_an_effect) and not is_unread


def unlabelled_attacks(text: str) -> BlockField | None:
    """An Attacks field made of unlabelled words in a one-line block, if they include damage."""
    found = re.search(DAMAGE, plain_figures(text[:LONGEST_LINE]), re.IGNORECASE)
    if not found or re.search(r"/day|:", text[: found.start()]):
        return None
    return BlockField("attacks", "Attacks", text)


def _share_action_dice(played: list[AttackItem], draft: CreatureDraft) -> None:
    """Each action die is an attack. Those that the list doesn't account for go to the first."""
    dice = sum(map(int, re.findall(r"([0-9]{1,2})d[0-9]", draft.figures("actions"))))
    melee = [item for item in played if not _is_missile(item)] or played
    spare = dice - sum(item.count or 1 for item in melee)
    if spare > 0 and melee:
        melee[0].count = (melee[0].count or 1) + spare


def _sized(item: AttackItem) -> AttackItem:
    """Give an attack the damage of the weapon size that it names: "Tentacles: 2 Large Clubs"."""
    part, colon, _ = item.text.partition(":")
    options = [each for option in (item, *item.others) for each in _unprefixed(option)]
    chosen = next((each for each in options if sized_damage(each.name)), None)
    if chosen is None or item.damage:
        return item
    name = part if colon else re.sub(r" per [0-9]+ \w+", "", chosen.name)
    others = [each for each in options if each is not chosen]
    damage = sized_damage(chosen.name)
    return replace(chosen, name=name, damage=damage, remark=chosen.name, others=others)


def _unprefixed(item: AttackItem) -> list[AttackItem]:
    return items_of(item.text.rpartition(":")[2])


def _is_missile(item: AttackItem) -> bool:
    return _MISSILE.search(f"{item.name} {item.remark}") is not None


def _with_damage(items: list[AttackItem]) -> tuple[list[AttackItem], list[AttackItem]]:
    """Split attacks into the blows of its routine, and the rest."""
    blows = [item for item in items if not _NOT_A_BLOW.search(item.name)]
    armed = any(item.damage for item in blows)

    def plays(item: AttackItem) -> bool:
        struck = _WEAPON.search(item.name) and not (armed and item.remark)
        rides = item.name and item.count and _riders(item)
        return bool(item.damage or struck or rides) and item.count != 0

    played = [item for item in blows if plays(item)] or blows[:1]
    return played, [item for item in items if item not in played and _is_something(item)]


def _is_something(item: AttackItem) -> bool:
    return bool(item.damage) or item.name.lower() not in ("", "by weapon", "weapon")


def _attack(item: AttackItem, draft: CreatureDraft) -> Attack:
    words = f"{item.name} {item.remark}"
    is_a_name = re.fullmatch(r"[A-Za-z]+(?: [A-Za-z]+){0,2}", item.remark)
    name = item.name or (item.remark if is_a_name and not _tells_of_an_ability(item.remark) else "")
    name = re.sub(r"^(?:or )?(?:by|as|per) ", "", name, flags=re.IGNORECASE)
    return Attack(
        name=name[:1].upper() + name[1:] or "Attack",
        count=draft.within(ABOUT, item.count or 1, 1, MOST_ATTACKS),
        damage=item.damage or ("0" if _is_a_touch(item) else USUAL_DAMAGE),
        missile=_is_missile(item),
        edge=next((edge for edge, pattern in _EDGES.items() if pattern.search(words)), None),
    )
