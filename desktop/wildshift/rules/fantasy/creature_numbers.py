"""Everything derived from a creature, each number with its reasons."""

from collections.abc import Iterator

from wildshift.dice import Dice, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.creature_builder import top_discipline_level
from wildshift.rules.fantasy.die_shift import ladder_named
from wildshift.rules.fantasy.equipment import ARMOURS, armour_like
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike, harms_of, riders_of
from wildshift.rules.figures import ZERO, Figure, counted, plain, signed

HIT_DICE_PER_SHIFT = 3
HIT_DICE_TO_HARM_ANYTHING = 5


class CreatureNumbers:
    """A creature's derived numbers, such as its attack bonus, saves and XP."""

    def __init__(self, creature: Creature, catalog: Catalog) -> None:
        self.creature = creature
        self.catalog = catalog
        self.hit_dice = HitDice.read(creature.hit_dice)

    @property
    def fixed_hit_points(self) -> Figure | None:
        """Its hit points, or None if they are rolled for each fight."""
        if self.creature.hp is not None:
            return Figure(self.creature.hp, "Fixed by the GM")
        if self.creature.hp_per_die is None:
            return None
        why = f"{self.creature.hp_per_die} for each of {self.hit_dice} Hit Dice"
        return Figure(self.hit_points_of(self.hit_dice).bonus, why)

    @property
    def hit_points(self) -> Dice:
        fixed = self.fixed_hit_points
        return Dice(bonus=fixed.value) if fixed else self.hit_dice.roll

    def hit_points_of(self, hit_dice: HitDice) -> Dice:
        """The hit points of the creature's body or of one of its limbs."""
        per_die = self.creature.hp_per_die
        if per_die is None:
            return hit_dice.roll
        return Dice(bonus=max(1, int(hit_dice.dice * per_die) + hit_dice.bonus))

    @property
    def armour_class(self) -> Figure:
        return Figure(self.creature.ac, "As its stat block states")

    @property
    def armour_shifts(self) -> Figure:
        creature = self.creature
        armour = creature.armour or armour_like(creature.ac)
        source = "Its hide" if creature.armour else f"AC {plain(creature.ac)}"
        return Figure(ARMOURS.index(armour), f"{source} counts as {armour.replace('none', 'bare')}")

    @property
    def attack_bonus(self) -> Figure:
        bonus = self.catalog.monster_progress.attack_bonus(self.hit_dice.rating)
        return (
            Figure(bonus, f"{signed(bonus)} for {self.hit_dice} Hit Dice")
            .plus(self.creature.attack_adjust, "for its kind")
            .overridden(self.creature.attack)
        )

    @property
    def saves(self) -> dict[Save, Figure]:
        printed = self.creature.saves
        numbers = printed or self.catalog.monster_progress.saves_for(self.hit_dice.dice)
        why = "as its stat block states" if printed else f"for {self.hit_dice} Hit Dice"
        return {
            save: Figure(number, f"{number} {why}")
            for save, number in zip(SAVES, numbers, strict=True)
        }

    @property
    def xp(self) -> Figure:
        creature, limbs = self.creature, self.creature.limbs
        if limbs and limbs.xp:
            award = Figure(limbs.xp * limbs.count, f"{limbs.xp} for each {limbs.name}")
        else:
            progress = self.catalog.monster_progress
            base, per_special = progress.xp_for(self.hit_dice.dice, self.hit_dice.rating)
            award = Figure(base, f"{base:,} for {self.hit_dice} Hit Dice").plus(
                per_special * creature.specials, f"for {counted(creature.specials, 'special')}"
            )
        return award.overridden(creature.xp)

    @property
    def strikes(self) -> list[Strike]:
        return [self._strike(attack) for attack in self.creature.attacks]

    @property
    def disciplines(self) -> list[tuple[int, Spell]]:
        """The level and spell of each discipline that it knows."""
        known = self.creature.sorcery.disciplines if self.creature.sorcery else ()
        spells = [self.catalog.get_document(spell_id, Spell) for spell_id in known]
        levelled = [(spell.level_on("psychic"), spell) for spell in spells]
        return sorted(levelled, key=lambda pair: (pair[0], pair[1].name))

    def warnings(self) -> Iterator[str]:
        sorcery = self.creature.sorcery
        if not self.creature.attacks:
            yield "Has no attacks."
        names = {"", *(attack.name.casefold() for attack in self.creature.attacks)}
        for special in self.creature.traits:
            if special.use == "hit" and special.attack.casefold() not in names:
                yield f"{special.name} comes with {special.attack}, which isn't one of its attacks."
        if sorcery is None:
            return
        if len(sorcery.disciplines) != sorcery.level:
            known = counted(len(sorcery.disciplines), "discipline")
            yield f"Knows {known}; a level {sorcery.level} sorcerer knows {sorcery.level}."
        for level, spell in self.disciplines:
            if level > top_discipline_level(sorcery.level):
                yield f"{spell.name} is beyond a level {sorcery.level} sorcerer."

    def _strike(self, attack: Attack) -> Strike:
        dice, limbs = parse(attack.damage), self.creature.limbs
        plus = dice.bonus if dice.pools else 0
        dice += -plus
        start = ladder_named("polyhedral", self.catalog).nearest(dice)
        bonus = self.attack_bonus
        for trait in self.creature.traits if attack.missile else ():
            bonus = bonus.plus(trait.bonus_to("missile-attack"), trait.name)
        return Strike(
            name=attack.name,
            count=attack.count * (limbs.count // limbs.per_attack if limbs else 1),
            missile=attack.missile,
            range=attack.range if attack.missile else 0,
            volleys=attack.volleys if attack.missile else None,
            dice=dice,
            bonus=bonus,
            extra=ZERO.plus(plus, "its own"),
            shifts=ZERO.plus(start, f"for {dice.pretty()}").plus(
                int(self.hit_dice.dice) // HIT_DICE_PER_SHIFT, f"for {self.hit_dice} Hit Dice"
            ),
            size=min(max(start + 1, 0), 2),
            harms=harms_of(
                attack.edge,
                missile=attack.missile,
                magical=self.hit_dice.dice >= HIT_DICE_TO_HARM_ANYTHING,
                large=self.creature.large,
            ),
            riders=riders_of(self.creature.traits, attack.name, missile=attack.missile),
        )
