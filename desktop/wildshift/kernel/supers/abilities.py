"""A super's Qualities, Powers and Stunts as they stand, and the attacks that they allow."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.supers.lineup import NO_ABILITY, AbilityProfile, Effect, Knack, StuntProfile

_ATTACKING: Final = (Effect.BONUS, Effect.AREA, Effect.TWICE, Effect.HIDES, Effect.KNACK)


def half(number: i64) -> i64:
    """Rounded up."""
    return (number + 1) >> 1


@final
class Ability:
    """A Quality or Power, with the ranks above Average that it has left."""

    def __init__(self, profile: AbilityProfile, whole: "Ability | None", mod_per_rank: i64):
        self.profile: Final = profile
        self.name: Final = profile.name
        # Compiled code reads these quicker here than from the profile.
        self.is_power: Final = profile.is_power
        self.physical: Final = profile.physical
        self.attacks: Final = profile.attacks
        self.defends: Final = profile.defends
        self.is_invulnerability: Final = profile.knack is Knack.INVULNERABLE
        self.whole: Final = whole
        self._mod_per_rank: Final = mod_per_rank
        self.has_parts = False
        self.ranks: i64 = 0
        self.uses: i64 = 0
        """How often its knack has been used in this scene."""
        self.cut_out = False
        """Its Limitation has switched it off."""
        self.mod: i64 = 0
        """What it adds to a roll just now. `update_mods` works it out."""

    def mod_of_ranks(self) -> i64:
        """A Meta-Power's own rank caps its parts."""
        if self.whole is not None and self.profile.capped:
            return min(self.whole.ranks, self.profile.ranks) * self._mod_per_rank
        return self.ranks * self._mod_per_rank

    def is_cut_out(self) -> bool:
        return self.cut_out or (self.whole is not None and self.whole.cut_out)

    def uses_left(self) -> i64:
        """A knack that runs out has one use in a scene for each two of its MOD."""
        return half(self.mod) - self.uses

    def can_grow(self) -> bool:
        return self.profile.most_ranks > self.profile.ranks


UNTRAINED: Final = Ability(AbilityProfile(name=""), None, 1)
"""Stands in wherever a super has no ability that fits. Its MOD is always 0."""


@final
class Realm:
    """A super's best abilities in physical or in mental conflict. `update_mods` finds them."""

    def __init__(self) -> None:
        self.attack_quality = UNTRAINED
        self.defence_quality = UNTRAINED
        self.defence_power = UNTRAINED
        self.invulnerability = UNTRAINED
        self.defence: i64 = 0
        """The sum of the last three, or the least that a master defends with."""
        self.has_super_scale_defence = False


@final
class Stunt:
    """A Stunt, with the ability that it uses."""

    def __init__(self, profile: StuntProfile, abilities: list[Ability]) -> None:
        self.name: Final = profile.name
        self.effect: Final = profile.effect
        self.knack: Final = profile.knack
        self.lowered: Final = profile.lowered
        self.ability: Final = (
            UNTRAINED if profile.ability == NO_ABILITY else abilities[profile.ability]
        )
        self.attacks: Final = profile.effect in _ATTACKING

    def mod(self) -> i64:
        return max(0, self.ability.mod - self.lowered)

    def works(self) -> bool:
        """It needs its ability above Average, and high enough to be lowered."""
        return self.ability is UNTRAINED or self.ability.mod >= max(1, self.lowered)


@final
class AttackOption:
    """One way to attack: a Power or none, perhaps as a Stunt. A Quality is added to it."""

    def __init__(self, name: str, physical: bool, power: Ability, stunt: Stunt | None) -> None:
        self.name: Final = name
        self.power: Final = power
        self.stunt: Final = stunt
        # A mimic changes these to those of the Power that it copies.
        self.physical = physical
        self.super_scale = power.profile.super_scale
        self.knack = power.profile.knack
        self.area = power.profile.area
        self.copied_mod: i64 = 0
        self.promise: i64 = 0
        """What stock tactics made of it, when they last weighed it against a target."""

        self.irresistible: Final = stunt is not None and stunt.effect is Effect.KNACK
        if stunt is not None:
            if self.irresistible:
                self.knack = stunt.knack
            if stunt.effect is Effect.AREA or stunt.knack is Knack.BLINDS:
                self.area = True

    def power_mod(self) -> i64:
        return max(self.power.mod, self.copied_mod)

    def is_super_scale(self) -> bool:
        """A Power that has fallen to Average no longer counts."""
        return self.super_scale and self.power.mod > 0

    def does(self, effect: Effect) -> bool:
        return self.stunt is not None and self.stunt.effect is effect


def plain_attacks(abilities: list[Ability]) -> list[AttackOption]:
    """Anyone can attack physically. A mental attack needs an ability that fits."""
    attacking = [each for each in abilities if each.profile.attacks]
    options = [
        AttackOption(each.name, each.profile.physical, each, None)
        for each in attacking
        if each.profile.is_power
    ]
    options.append(AttackOption("a physical attack", True, UNTRAINED, None))
    if any(not each.profile.is_power and not each.profile.physical for each in attacking):
        options.append(AttackOption("a mental attack", False, UNTRAINED, None))
    return options


def stunt_attacks(stunt: Stunt, plain: list[AttackOption]) -> list[AttackOption]:
    """A Power's Stunt attacks with that Power, whatever its role. Others go with any attack."""
    if not stunt.attacks:
        return []
    used = stunt.ability
    if used.profile.is_power:
        return [AttackOption(stunt.name, used.profile.physical, used, stunt)]
    return [AttackOption(stunt.name, each.physical, each.power, stunt) for each in plain]
