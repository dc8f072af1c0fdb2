"""One hero or villain in one conflict, and the crowd around it."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side
from wildshift.kernel.supers.lineup import AbilityProfile, ConflictRules, Knack, SuperProfile
from wildshift.kernel.supers.log import SupersLog


@final
class Crowd:
    """The bystanders. Those who are enraged make a mob."""

    def __init__(self, size: i64, enraged: i64, rules: ConflictRules) -> None:
        self.size: Final = size
        self.enraged = enraged
        self._rules: Final = rules

    def mob_bonus(self) -> i64:
        return self.bonus_for(self.enraged)

    def bonus_for(self, enraged: i64) -> i64:
        """+1 for the smallest mob, and +1 for each doubling."""
        bonus: i64 = 0
        while enraged >= self._rules.smallest_mob and bonus < self._rules.largest_mob_bonus:
            bonus += 1
            enraged //= 2
        return bonus


@final
class Ability:
    """A Quality or Power, with the ranks above Average that it has left."""

    def __init__(self, profile: AbilityProfile, whole: "Ability | None", mod_per_rank: i64):
        self.profile: Final = profile
        self.ranks: i64 = 0
        self._whole: Final = whole
        self._mod_per_rank: Final = mod_per_rank

    def mod(self) -> i64:
        """A Meta-Power's own rank caps its parts."""
        if self._whole is None:
            return self.ranks * self._mod_per_rank
        return min(self._whole.ranks, self.profile.ranks) * self._mod_per_rank

    def can_grow(self) -> bool:
        return self.profile.most_ranks > self.profile.ranks


@final
class Realm:
    """A super's best MODs in physical or in mental conflict. `update_mods` works them out."""

    def __init__(self) -> None:
        self.attack_quality: i64 = 0
        self.defence: i64 = 0
        self.has_super_scale_defence = False


@final
class AttackOption:
    """One way to attack: a Power with the best Quality, or that Quality alone."""

    def __init__(self, name: str, physical: bool, power: Ability | None) -> None:
        self.name: Final = name
        self.physical: Final = physical
        self.power: Final = power
        self.knack: Final = Knack.NONE if power is None else power.profile.knack

    def power_mod(self) -> i64:
        if self.power is None:
            return 0
        return self.power.mod()

    def is_super_scale(self) -> bool:
        """A Power that has fallen to Average no longer counts."""
        return self.power is not None and self.power.profile.super_scale and self.power.mod() > 0


@final
class SuperCombatant(Actor):
    """A hero or villain: its profile, and all that can change about it during a conflict."""

    def __init__(
        self,
        profile: SuperProfile,
        line_number: i64,
        allies: "Side[SuperCombatant]",
        foes: "Side[SuperCombatant]",
        crowd: Crowd,
        rules: ConflictRules,
        referee: Referee,
        log: SupersLog,
    ) -> None:
        super().__init__(profile.line, line_number)
        self.profile: Final = profile
        self.allies: Final = allies
        self.foes: Final = foes
        self.crowd: Final = crowd
        self.rules: Final = rules
        self.referee: Final = referee
        self.log: Final = log
        abilities = _abilities(profile, rules)
        self.abilities: Final = abilities
        self.losing_order: Final[list[Ability]] = []
        """The abilities that can lose ranks, in the order that stock tactics give them up."""
        self.attack_options: Final = _attack_options(abilities)
        self.rage_power: Final = _with_knack(abilities, Knack.ENRAGES)
        self.feeding_power: Final = _with_knack(abilities, Knack.FEEDS)
        self.is_best_talker = False

        # These follow from the abilities' ranks.
        self.physical: Final = Realm()
        self.mental: Final = Realm()
        self.invulnerable = False

        # These, with the abilities' ranks, are copied in `copy_from` and kept in a saved fight.
        self.points: i64 = 0
        self.enraged = False

    def realm(self, physical: bool) -> Realm:
        return self.physical if physical else self.mental

    def attack_mod(self, option: AttackOption) -> i64:
        return self.realm(option.physical).attack_quality + option.power_mod()

    def spells_left(self) -> i64:
        return self.points

    def spend_point(self) -> None:
        self.points -= 1
        self.spent += 1

    def become(self, status: Status) -> None:
        self.allies.set_status(self, status)

    def roll(self, dice: Dice, why: str, subject: str = "") -> i64:
        return self.referee.roll(self, dice, why, subject)

    def choose(self, question: str, options: tuple[str, ...], stock: i64) -> i64:
        return self.referee.choose(self, question, options, stock)

    def copy_from(self, model: "SuperCombatant") -> None:
        """Stand as its counterpart in another battle does. Follow it with `update_mods`."""
        self.copy_basics(model)
        for place, ability in enumerate(self.abilities):
            ability.ranks = model.abilities[place].ranks
        self.points = model.points
        self.enraged = model.enraged


def _abilities(profile: SuperProfile, rules: ConflictRules) -> list[Ability]:
    abilities: list[Ability] = []
    for each in profile.abilities:
        whole = None if each.capped_by is None else abilities[each.capped_by]
        abilities.append(Ability(each, whole, rules.mod_per_rank))
    return abilities


def _attack_options(abilities: list[Ability]) -> list[AttackOption]:
    """Anyone can attack untrained, physically or mentally."""
    options: list[AttackOption] = []
    for physical, untrained in ((True, "a physical attack"), (False, "a mental attack")):
        powered = [
            AttackOption(each.profile.name, physical, each)
            for each in abilities
            if each.profile.is_power and each.profile.attacks and each.profile.physical == physical
        ]
        options += powered or [AttackOption(untrained, physical, None)]
    return options


def _with_knack(abilities: list[Ability], knack: Knack) -> Ability | None:
    return next((each for each in abilities if each.profile.knack is knack), None)
