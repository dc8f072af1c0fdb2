"""The states that a combatant can be in, as the bits of `Combatant.states`."""

from typing import Final

INVISIBLE: Final = 1
FLYING: Final = 2
SILENCED: Final = 4
SPELLPROOF: Final = 8
UNHEALABLE: Final = 16
FEARLESS: Final = 32
SEES_INVISIBLE: Final = 64
ACTS_FIRST: Final = 128
ACTS_LAST: Final = 256
DOOMED: Final = 512
LOOKING_AWAY: Final = 1_024
JUST_HURT: Final = 2_048
"""It has been hurt this round, under rules by which that spoils a spell."""
DEATH_PLAYED: Final = 4_096
"""What its death sets off has been played."""

BY_NAME: Final = {
    "invisible": INVISIBLE,
    "flying": FLYING,
    "silenced": SILENCED,
    "spellproof": SPELLPROOF,
    "unhealable": UNHEALABLE,
    "fearless": FEARLESS,
    "sees-invisible": SEES_INVISIBLE,
    "acts-first": ACTS_FIRST,
    "acts-last": ACTS_LAST,
    "doomed": DOOMED,
    "looking-away": LOOKING_AWAY,
    "just-hurt": JUST_HURT,
    "death-played": DEATH_PLAYED,
}
