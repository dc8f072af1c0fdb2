"""Each combatant as a line of the order: for the GM, and as the players may see it."""

from dataclasses import dataclass, replace

from wildshift.combat.battle import Status
from wildshift.combat.profiles import PARTY
from wildshift.combat.selection import Selection
from wildshift.combat.supers.ranks import SPARE, mod_of
from wildshift.combat.tracker.bout import Bout
from wildshift.combat.tracker.conditions import tags_of
from wildshift.combat.tracker.order import listed, up_next
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.fantasy.saves import SAVES
from wildshift.rules.figures import plain, signed


@dataclass(frozen=True)
class Card:
    label: str
    friendly: bool
    standing: bool
    gone: bool
    """Dead or fled."""
    acting: bool
    acted: bool
    conditions: tuple[str, ...]
    health: tuple[int, int] | None = None
    """What it has left of its hit points or Fight, and the whole."""
    defence: str = ""
    """Its armour class or, for supers, its points."""
    details: str = ""


def cards(bout: Bout) -> list[Card]:
    return [_card(bout, label) for label in listed(bout)]


def players_cards(bout: Bout) -> list[Card]:
    """No hidden combatant, no secret, and none of the foes' numbers."""
    shown = []
    for card in cards(bout):
        standing, tags = bout.standings[card.label], tags_of(bout, card.label)
        if not standing.hidden:
            seen = (str(tag) if card.friendly else tag.name for tag in tags if not tag.secret)
            card = replace(
                card, label=standing.alias or card.label, conditions=tuple(seen), details=""
            )
            shown.append(card if card.friendly else replace(card, health=None, defence=""))
    return shown


def _card(bout: Bout, label: str) -> Card:
    one, standing = bout.one(label), bout.standings[label]
    notes = ["hidden"] * standing.hidden + [f"seen as {standing.alias}"] * bool(standing.alias)
    notes += ["back rank"] * one.profile.back
    armour_class = (one.armour_class + one.armour_mod).item()
    descending = f"{plain(ascending(armour_class))} [{armour_class}]"
    return Card(
        label=label,
        friendly=one.side == PARTY,
        standing=one.status.item() == Status.STANDING,
        gone=one.status.item() in (Status.DEAD, Status.FLED),
        acting=label == up_next(bout.clock),
        acted=label in bout.clock.acted and bout.clock.turn < len(bout.clock.turns),
        conditions=(*map(str, tags_of(bout, label)), *notes),
        health=(
            max(one.hp.item(), 0) if one.profile.talents else one.hp.item(),
            one.full_hp.item(),
        ),
        defence=str(one.points.item()) if one.profile.talents else descending,
        details=_details(one),
    )


def _details(one: Selection) -> str:
    profile, book = one.profile, one.battle.lineup.spellbook
    if profile.talents:
        abilities = enumerate(profile.talents.abilities)
        return ", ".join(
            f"{each.name} {signed(mod_of(one, n).item())}" for n, each in abilities if n != SPARE
        )
    held = filter(None, (one.memory(slot).item() for slot in range(len(profile.slots))))
    saves = [f"{n[0].upper()}{getattr(profile.saves, n)}" for n in SAVES if profile.saves]
    parts = (
        ", ".join(book.spell(number).name for number in held),
        f"Morale {profile.morale}" * (not profile.levelled),
        f"Saves {' '.join(saves)}" * bool(saves),
        f"You rule on {', '.join(profile.unplayed)}" * bool(profile.unplayed),
    )
    return " · ".join(filter(None, parts))
