"""Reading a creature's attacks: which of them a fight can play, and for what damage."""

import re
from dataclasses import replace

from wildshift.exchange.importers.blocks.block import BlockField
from wildshift.exchange.importers.creatures.damage import DAMAGE, AttackItem, items_of
from wildshift.exchange.importers.creatures.draft import NOTHING, CreatureDraft
from wildshift.exchange.importers.creatures.routine import match_attacks_to_damage
from wildshift.exchange.importers.creatures.specials import add_riders, sized_damage
from wildshift.exchange.importers.page import plain_figures
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.creature import MOST_ATTACKS, Attack
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import Edge

ABOUT = "Attacks"
USUAL_DAMAGE = "1d6"
WEAPONS = "weapon|sword|axe|spear|club|mace|dagger|bite|claw|fist|strike|slam|sting|tail|horn|bow"

_WEAPON = re.compile(WEAPONS, re.IGNORECASE)
_MISSILE = re.compile(
    r"bow\b|arrow|sling|javelin|\bdart|thrown|hurled|missile|ranged|boulder|\brock|spit", re.I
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
    sure &= all(not item.doubtful and (item.damage or usual) for item in played)
    sure &= all(len(each.value) <= LONGEST_LINE for each in (named, dealt) if each)
    attacks = [_attack(item, draft) for item in played[:MOST_ATTACKS]]
    draft.stats.attacks = tuple(attacks)
    for item, attack in zip(played, attacks, strict=False):
        add_riders(draft, attack.name, f"{item.remark} {item.name if not item.damage else ''}")
    if others or unplayed:
        text = "; ".join(item.text for item in unplayed + others)
        draft.traits.append(Special(name="Other attacks", text=text))
    if not sure or source is None or len(played) > MOST_ATTACKS:
        outcome = ", ".join(f"{a.count} × {a.name.lower()} ({a.damage})" for a in attacks)
        draft.guess(ABOUT, source, outcome)
    elif not (others or unplayed or any(item.remark or item.others for item in items)):
        draft.fully_read.update(("attacks", "damage"))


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
    if spare > 0:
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
    """Split attacks into those that a fight can play, always at least one, and the rest."""
    armed = any(item.damage for item in items)

    def plays(item: AttackItem) -> bool:
        struck = _WEAPON.search(item.name) and not (armed and item.remark)
        return bool(item.damage or struck) and item.count != 0

    played = [item for item in items if plays(item)] or items[:1]
    return played, [item for item in items if item not in played and _is_something(item)]


def _is_something(item: AttackItem) -> bool:
    return bool(item.damage) or item.name.lower() not in ("", "by weapon", "weapon")


def _attack(item: AttackItem, draft: CreatureDraft) -> Attack:
    words = f"{item.name} {item.remark}"
    harmless = re.search("poison|paraly|petrif|confus|drain", words, re.IGNORECASE)
    name = item.name or ("" if harmless or not item.remark[:1].isalpha() else item.remark)
    name = re.sub(r"^(?:or )?(?:by|as|per) ", "", name, flags=re.IGNORECASE)
    return Attack(
        name=name[:1].upper() + name[1:] or "Attack",
        count=draft.within(ABOUT, item.count or 1, 1, MOST_ATTACKS),
        damage=item.damage or ("1" if harmless else USUAL_DAMAGE),
        missile=_is_missile(item),
        edge=next((edge for edge, pattern in _EDGES.items() if pattern.search(words)), None),
    )
