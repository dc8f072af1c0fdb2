"""Rolling a team of heroes or villains, with a name and a reason to be together."""

from collections.abc import Sequence
from functools import cache

from wildshift.errors import check_range
from wildshift.rules.document import Part
from wildshift.rules.encounter import Member, Party
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.concepts import Words, read
from wildshift.rules.supers.generate import roll_whole
from wildshift.rules.supers.hero import Hero, Villain
from wildshift.rules.supers.stories import VARIANTS, blanks, filled

USUAL_SIZE = 4
LARGEST = 50


class Bond(Part, frozen=True, kw_only=True):
    """Why a team is together, and what such a team might be called."""

    names: Words
    reason: str


@cache
def bonds() -> dict[str, tuple[Bond, ...]]:
    """Those for "heroes", and those for "villains"."""
    return read("teams", dict[str, tuple[Bond, ...]])


def roll_team(blank: Hero | Villain, casting: Casting, count: int = USUAL_SIZE) -> Party:
    """A party that holds its own members. Its notes say why they are together."""
    check_range("The size of a team", count, 1, LARGEST)
    return team_of([roll_whole(blank, casting) for _ in range(count)], casting)


def team_of(members: Sequence[Hero | Villain], casting: Casting) -> Party:
    """A bond that no team in the library has yet is preferred."""
    side = "villains" if isinstance(members[0], Villain) else "heroes"
    options = casting.shuffled(bonds()[side])
    bond = max(options, key=lambda each: sum(map(casting.is_free, each.names)))
    words = blanks(members[0].period, casting.pick(range(VARIANTS)), casting.catalog)
    names = [each.name for each in members]
    words |= {"first": names[0], "second": names[:2][-1], "last": names[-1]}
    return Party(
        name=casting.free_name(casting.shuffled(bond.names)),
        notes=filled(bond.reason, words),
        members=tuple(Member(own=each) for each in members),
    )
