"""Handing out XP and loot: what the GM has chosen, and what everyone gets by it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import CombatantDocument, Member, Party
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.dividing import Lot, divide, lots_of, together
from wildshift.rules.fantasy.experience import can_level_up, xp_gained
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.fantasy.outfit import receive
from wildshift.rules.figures import ZERO, Figure, counted
from wildshift.rules.journal import AwardRecord, ShareRecord

NO_SHARE, HALF_SHARE, FULL_SHARE = 0, 1, 2

Destination = int | Literal["shares", "stash", "left"]
"""Where a lot goes. A number is a recipient's place in the award."""


class Recipient(Struct, frozen=True):
    """A living member of the party, or a line of like ones."""

    name: str
    source: str | None = None
    """The library's character to write to. Without one, only the journal has what it gets."""
    share: int = FULL_SHARE
    count: int = 1
    extra_xp: int = 0


class Award(Struct, frozen=True):
    """What there is to hand out, and the GM's choices about it."""

    recipients: tuple[Recipient, ...]
    party: str | None = None
    foes_xp: int = 0
    extra_xp: int = 0
    loot: Goods = Goods()
    hoards: tuple[str, ...] = ()
    """The key of each encounter's hoard that is in the loot."""
    gold_gives_xp: bool = True
    holds_xp: bool = False
    """The XP waits with the party for a later award."""
    opens_stash: bool = False
    destinations: dict[Lot, Destination] = field(default_factory=dict)
    """Only for the lots whose destination the GM has chosen."""


@dataclass(frozen=True)
class Payout:
    """What one recipient gets."""

    recipient: Recipient
    xp: Figure
    goods: Goods
    new_level: int | None
    """The level that its XP will then allow, if that is a new one."""


def recipient_for(
    member: Member, who: CombatantDocument, source: str | None, count: int
) -> Recipient:
    """A character has a full share and a retainer half. A creature such as a mule has none."""
    if member.henchman:
        share = HALF_SHARE
    else:
        share = FULL_SHARE if isinstance(who, Character) else NO_SHARE
    if count > 1:
        return Recipient(f"{count} × {who.name}", None, share, count)
    return Recipient(who.name, source if isinstance(who, Character) else None, share)


def paid(character: Character, payout: Payout, catalog: Catalog) -> Character:
    return replace(receive(character, payout.goods, catalog), xp=character.xp + payout.xp.value)


class Settlement:
    """An award worked out. Every XP and coin is in a payout, with the party, or in a remark."""

    def __init__(self, award: Award, catalog: Catalog) -> None:
        self.award, self._catalog = award, catalog
        self.party = catalog.get_document(award.party, Party) if award.party else None
        self._shares = [each.share * each.count for each in award.recipients]
        self.lots = lots_of(award.loot)
        if self.party and award.opens_stash:
            self.lots += lots_of(self.party.stash, from_stash=True)
        self.taken = self._together(
            lot.goods for lot in self.lots if not lot.from_stash and self.destination(lot) != "left"
        )
        """The new loot that isn't left behind."""
        xp = (
            ZERO.plus(award.foes_xp, "for foes")
            .plus(int(self.taken.gp_value) if award.gold_gives_xp else 0, "for gold")
            .plus(award.extra_xp, "extra")
            .plus(self.party.held_xp if self.party else 0, "held from earlier")
        )
        self.xp = Figure(xp.value, xp.why.removeprefix("+"))
        self.holds_xp = self.party is not None and (award.holds_xp or not any(self._shares))
        self.payouts = self._payouts()

    @property
    def destinations(self) -> list[Destination]:
        """Where a lot can go."""
        found: list[Destination] = ["shares"] if any(self._shares) else []
        found += [place for place, each in enumerate(self.award.recipients) if each.source]
        if self.party:
            found.append("stash")
        return [*found, "left"]

    def destination(self, lot: Lot) -> Destination:
        """Unless the GM has chosen, coins go by shares and the rest into the party's stash."""
        usual: tuple[Destination, ...] = (
            ("shares", "stash") if lot.is_coins else ("stash", "shares")
        )
        possible = self.destinations
        wishes = (self.award.destinations.get(lot), *usual)
        return next((each for each in wishes if each is not None and each in possible), "left")

    def party_afterwards(self, party: Party) -> Party:
        kept = Goods() if self.award.opens_stash else party.stash
        return replace(
            party,
            stash=self._together([kept, *self._going_to("stash")]),
            held_xp=self.xp.value if self.holds_xp else 0,
        )

    @property
    def unshared_xp(self) -> str:
        """What becomes of the XP that is in nobody's share, if there is any."""
        shared = sum(self._xp_share(each) * each.count for each in self.award.recipients)
        odd = self.xp.value - shared
        if not odd:
            return ""
        if self.holds_xp:
            return f"{odd:,} XP is held for a later award."
        if any(self._shares):
            return f"{odd:,} XP won't divide, and is dropped."
        return f"Nobody has a share, so {odd:,} XP goes to nobody."

    @property
    def unshared_loot(self) -> str:
        """How much of the loot goes to nobody in particular."""
        places: dict[Destination, str] = {"stash": "for the stash", "left": "left behind"}
        counts = ((len(self._going_to(place)), words) for place, words in places.items())
        return " ".join(
            f"{counted(count, 'line')} of loot {words}." for count, words in counts if count
        )

    @property
    def remarks(self) -> list[str]:
        """Whatever goes to nobody in particular, in full."""
        remarks = [self.unshared_xp] if self.unshared_xp else []
        if stashed := self._described(self._together(self._going_to("stash"))):
            remarks.append(f"In the party's stash: {stashed}.")
        if left := self._described(self._together(self._going_to("left"))):
            remarks.append(f"Left behind: {left}.")
        return remarks

    @property
    def record(self) -> AwardRecord | None:
        """For the journal. None if there is nothing to hand out."""
        shares = tuple(
            ShareRecord(
                name=each.recipient.name,
                xp=each.xp.value,
                working=each.xp.why,
                goods=self._described(each.goods),
            )
            for each in self.payouts
            if each.xp.why or each.goods != Goods()
        )
        if not (shares or self.remarks):
            return None
        return AwardRecord(
            xp=self.xp.value,
            working=self.xp.why,
            loot=self._described(self.taken),
            shares=shares,
            remarks=tuple(self.remarks),
            hoards=self.award.hoards if self.taken != Goods() else (),
        )

    def _payouts(self) -> list[Payout]:
        dealt = divide(
            [lot for lot in self.lots if self.destination(lot) == "shares"], self._shares
        )
        return [
            self._payout(each, self._together(dealt[place] + self._going_to(place)))
            for place, each in enumerate(self.award.recipients)
        ]

    def _xp_share(self, recipient: Recipient) -> int:
        if self.holds_xp or not recipient.share:
            return 0
        return self.xp.value * recipient.share // sum(self._shares)

    def _payout(self, recipient: Recipient, goods: Goods) -> Payout:
        share = self._xp_share(recipient)
        kind = "a half share" if recipient.share == HALF_SHARE else "a share"
        xp = Figure(share, f"{share:,} for {kind}") if share else ZERO
        xp = xp.plus(recipient.extra_xp, "extra")
        if recipient.source is None:
            return Payout(recipient, xp, goods, None)
        character = self._catalog.get_document(recipient.source, Character)
        xp = xp_gained(character, xp, self._catalog)
        rises = can_level_up(replace(character, xp=character.xp + xp.value), self._catalog)
        return Payout(recipient, xp, goods, character.level + 1 if rises else None)

    def _going_to(self, destination: Destination) -> list[Goods]:
        return [lot.goods for lot in self.lots if self.destination(lot) == destination]

    def _together(self, parts: Iterable[Goods]) -> Goods:
        return together(parts, self._catalog)

    def _described(self, goods: Goods) -> str:
        return describe_goods(goods, self._catalog)
