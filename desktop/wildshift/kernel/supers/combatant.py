"""One hero or villain in one conflict."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.lineup import FOES
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side
from wildshift.kernel.supers.abilities import (
    UNTRAINED,
    Ability,
    AttackOption,
    Realm,
    Stunt,
    half,
    plain_attacks,
    stunt_attacks,
)
from wildshift.kernel.supers.lineup import (
    NO_ABILITY,
    ConflictRules,
    Effect,
    Knack,
    Limit,
    SuperProfile,
)
from wildshift.kernel.supers.log import SupersLog
from wildshift.kernel.supers.stage import Stage


@final
class SuperCombatant(Actor):
    """A hero or villain: its profile, and all that can change about it during a conflict."""

    def __init__(
        self,
        profile: SuperProfile,
        line_number: i64,
        allies: "Side[SuperCombatant]",
        foes: "Side[SuperCombatant]",
        stage: Stage,
        rules: ConflictRules,
        referee: Referee,
        log: SupersLog,
    ) -> None:
        super().__init__(profile.line, line_number)
        self.profile: Final = profile
        self.allies: Final = allies
        self.foes: Final = foes
        self.stage: Final = stage
        self.crowd: Final = stage.crowd
        self.rules: Final = rules
        self.referee: Final = referee
        self.log: Final = log
        self.is_narrated: Final = type(log) is not SupersLog
        """If not, nobody need name its MODs."""
        self.style: Final = allies.tactics.style
        self.least_attack: Final = _mastery(profile, rules, rules.fight_for_master_attack)
        self.least_defence: Final = _mastery(profile, rules, rules.fight_for_master_defence)
        abilities = _abilities(profile, rules)
        self.abilities: Final = abilities
        self.spare: Final = abilities[0]
        """The ranks that an override of Fight adds."""
        self.traits: Final = abilities[1:]
        """Its Qualities and Powers: all of its abilities but the spare ranks."""
        self.limited: Final = [each for each in abilities if each.profile.limit is not Limit.NONE]
        self.losing_order: Final[list[Ability]] = []
        """The abilities that can lose ranks, in the order that stock tactics give them up."""
        stunts = [Stunt(each, abilities) for each in profile.stunts]
        self.stunts: Final = stunts
        self.helpful_stunts: Final = [
            each for each in stunts if each.effect is Effect.HEALS or each.effect is Effect.RALLIES
        ]
        self.can_evade: Final = any(
            each.effect is Effect.DODGES or each.effect is Effect.REFLECTS for each in stunts
        )
        plain = plain_attacks(abilities)
        self.attack_options: Final = plain
        self.stunt_options: Final = [each for one in stunts for each in stunt_attacks(one, plain)]
        self.shielders: list[SuperCombatant] = []
        """Those of its side who might shield a friend."""
        self.is_best_talker = False

        # Its best Power with each of these knacks, or UNTRAINED.
        self.rage: Final = _with_knack(abilities, Knack.ENRAGES)
        self.feeding: Final = _with_knack(abilities, Knack.FEEDS)
        self.mimicry: Final = _with_knack(abilities, Knack.MIMICS)
        self.absorption: Final = _with_knack(abilities, Knack.ABSORBS)
        self.copies: Final = _with_knack(abilities, Knack.DUPLICATES)
        self.hiding: Final = _with_knack(abilities, Knack.HIDES)
        self.senses: Final = _with_knack(abilities, Knack.SENSES)
        self.shield: Final = _with_knack(abilities, Knack.SHIELDS)
        self.regeneration: Final = _with_knack(abilities, Knack.REGENERATES)
        self.rising: Final = _with_knack(abilities, Knack.RISES)
        self.healing: Final = _with_knack(abilities, Knack.HEALS)
        self.haste: Final = _with_knack(abilities, Knack.HASTENS)
        self.luck: Final = _with_knack(abilities, Knack.LUCKY)

        # These follow from the abilities' ranks.
        self.physical: Final = Realm()
        self.mental: Final = Realm()
        self.invulnerable = False

        self.last_dice: i64 = 0
        """What the dice showed in its latest roll, which a reroll replaces."""

        # These, with each ability's state, are copied in `copy_from` and kept in a saved fight.
        self.points: i64 = 0
        self.earned: i64 = 0
        """The points that it has earned in this scene."""
        self.bitten = False
        """A Weakness or Limitation has earned it this scene's point."""
        self.reacted = False
        """It has used this scene's one Stunt in answer to a hit."""
        self.actions_left: i64 = 0
        """More than 0 only in the middle of a turn of several actions."""
        self.boost: i64 = 0
        """What will be added to its next attack or task."""
        self.stored: i64 = 0
        """The ranks that it has absorbed."""
        self.enraged = False
        self.unseen = False
        self.controlled = False
        self.held_at: i64 = 0
        """The TN for breaking free, if it is entangled."""
        self.blinded: i64 = 0
        """It ends when this many of its turns have begun. So does `nullified`."""
        self.nullified: i64 = 0
        self.guard: SuperCombatant | None = None
        """Whoever will take the next attack that is meant for it."""

    def realm(self, physical: bool) -> Realm:
        return self.physical if physical else self.mental

    def attack_mod(self, option: AttackOption) -> i64:
        own = self.realm(option.physical).attack_quality.mod + option.power_mod()
        return max(own, self.least_attack)

    def can_use(self, option: AttackOption) -> bool:
        if option.stunt is not None and not self.can_pull(option.stunt):
            return False
        if option.power is not UNTRAINED:
            return option.power.mod > 0
        return option.physical or self.mental.attack_quality.mod > 0

    def can_pull(self, stunt: Stunt) -> bool:
        return self.points > 0 and stunt.works()

    def stunt_that(self, effect: Effect) -> Stunt | None:
        """One that it can use now."""
        for stunt in self.stunts:
            if stunt.effect is effect and self.can_pull(stunt):
                return stunt
        return None

    def best_for(self, tasks: i64, *, power: bool) -> Ability:
        """Its best Power, or its best Quality, that fits any of these kinds of job."""
        best = UNTRAINED
        for each in self.traits:
            if each.mod > best.mod and each.is_power == power and each.profile.tasks & tasks:
                best = each
        return best

    def mod_for(self, tasks: i64) -> i64:
        return self.best_for(tasks, power=False).mod + self.best_for(tasks, power=True).mod

    def relies_on(self, ability: Ability) -> bool:
        """Whether its defences, its best Qualities or any parts may follow this ability's MOD."""
        if ability.defends or ability.is_invulnerability:
            return True
        return ability.has_parts if ability.is_power else ability.attacks

    def ranks_to_regain(self, *, second_wind: bool) -> i64:
        missing: i64 = 0
        for ability in self.losing_order:
            if ability.profile.mends or not second_wind:
                missing += max(0, ability.profile.ranks - ability.ranks)
        return missing

    def mob_cover(self) -> i64:
        """Half of a mob's bonus adds to the defence of the villain who leads it."""
        if self.rage.mod and self.side == FOES:
            return half(self.crowd.mob_bonus())
        return 0

    def update_mimicry(self) -> None:
        """Call it before looking at a mimic's attacks, which follow from its foes' Powers.

        It copies the strongest attacking Power of any foe, at up to twice its own MOD.
        """
        if self.mimicry is UNTRAINED:
            return
        model = self.mimicry
        strongest: i64 = 0
        for foe in self.foes.standing:
            for theirs in foe.attack_options:
                if theirs.power.mod > strongest and theirs.power is not foe.mimicry:
                    model, strongest = theirs.power, theirs.power.mod
        for option in self.attack_options:
            if option.power is self.mimicry:
                option.physical = model.profile.physical
                option.super_scale = model.profile.super_scale
                option.knack = model.profile.knack
                option.copied_mod = min(strongest, 2 * self.mimicry.mod)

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

    def pick(
        self, side: "Side[SuperCombatant]", allowed: "list[SuperCombatant]", what: str
    ) -> "SuperCombatant":
        """Stock tactics take any of those allowed."""
        return self.referee.pick(self, side, allowed, allowed, what)

    def is_asked(self) -> bool:
        return self.referee.asks(self)

    def friends(self) -> "list[SuperCombatant]":
        """The others of its side who are standing."""
        return [each for each in self.allies.standing if each is not self]

    def copy_from(self, model: "SuperCombatant") -> None:
        """Stand as its counterpart in another battle does. Follow it with `update_mods`."""
        self.copy_basics(model)
        for place, ability in enumerate(self.abilities):
            other = model.abilities[place]
            ability.ranks = other.ranks
            ability.uses = other.uses
            ability.cut_out = other.cut_out
        self.points = model.points
        self.earned = model.earned
        self.bitten = model.bitten
        self.reacted = model.reacted
        self.actions_left = model.actions_left
        self.boost = model.boost
        self.stored = model.stored
        self.enraged = model.enraged
        self.unseen = model.unseen
        self.controlled = model.controlled
        self.held_at = model.held_at
        self.blinded = model.blinded
        self.nullified = model.nullified
        self.guard = None if model.guard is None else self.allies.everyone[model.guard.place]


def _abilities(profile: SuperProfile, rules: ConflictRules) -> list[Ability]:
    abilities: list[Ability] = []
    for each in profile.abilities:
        whole = None if each.part_of == NO_ABILITY else abilities[each.part_of]
        if whole is not None:
            whole.has_parts = True
        abilities.append(Ability(each, whole, rules.mod_per_rank))
    return abilities


def _mastery(profile: SuperProfile, rules: ConflictRules, fight_a_point: i64) -> i64:
    """The least that a master rolls with."""
    if not profile.is_master:
        return 0
    fight = profile.line.hit_points.bonus * rules.mod_per_rank
    return min(fight // fight_a_point, rules.highest_mastery)


def _with_knack(abilities: list[Ability], knack: Knack) -> Ability:
    best = UNTRAINED
    for each in abilities:
        if each.profile.knack is knack and each.profile.most_ranks > best.profile.most_ranks:
            best = each
    return best
