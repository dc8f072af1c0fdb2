"""Everything derived from a character under a rule set, each number with its reasons."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from wildshift.dice import die, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy import encumbrance
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.arms import Arm, arms_of
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.die_shift import shifts_for_points, weapon_shifts
from wildshift.rules.fantasy.effects import Special, Stat
from wildshift.rules.fantasy.equipment import ARMOURS, SIZES, armour_class_of
from wildshift.rules.fantasy.feats import feats_of
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.outfit import as_equipped, items_in_use
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike, harms_of, riders_of
from wildshift.rules.fantasy.wild_magic import wild_range
from wildshift.rules.figures import ZERO, Figure, counted, signed
from wildshift.rules.ruleset import RuleSet


class CharacterNumbers:
    """A character's derived numbers under one rule set, such as hit points, AC and saves."""

    def __init__(self, character: Character, rules: RuleSet, catalog: Catalog) -> None:
        self.character = as_equipped(character, catalog)
        """With the armour and Strength that its items give. Don't save this copy."""
        self._unequipped = character
        self.rules = rules
        self.catalog = catalog
        self.character_class = catalog.get_document(character.class_id, CharacterClass)
        self.row = self.character_class.at(character.level)
        self.title = f"{self.character_class.name} {character.level}"

    @property
    def hit_dice(self) -> list[int | None]:
        """The face of each hit die that this level has, or None where it isn't rolled."""
        sides, count = self.character_class.hit_die, self.row.dice
        faces = (self.character.hit_dice + (None,) * count)[:count]
        return [None if face is None else min(face, sides) for face in faces]

    @property
    def hit_points(self) -> Figure:
        sides = self.character_class.hit_die
        bonus = modifier(self.character.abilities.constitution)
        rolled = [face for face in self.hit_dice if face]
        unrolled = self.row.dice - len(rolled)
        average = unrolled * (sides + 1) // 2
        with_bonus = sum(max(1, face + bonus) for face in rolled)
        with_bonus += unrolled * sum(max(1, face + bonus) for face in range(1, sides + 1)) // sides
        dice = Figure(sum(rolled), f"d{sides} rolled {' + '.join(map(str, rolled))}")
        return (
            (dice if rolled else ZERO)
            .plus(average, f"average of {die(sides, unrolled)} not yet rolled")
            .plus(with_bonus - sum(rolled) - average, f"Constitution ({signed(bonus)} a die)")
            .plus(self.row.flat, "high level")
            .overridden(self.character.overrides.hp)
        )

    @property
    def hit_points_now(self) -> int:
        return self.hit_points.value - self.character.present.damage

    @property
    def armour_class(self) -> Figure:
        """The descending armour class."""
        character = self.character
        worn = armour_class_of(character.armour)
        figure = (
            Figure(worn, f"{worn} for {character.armour.replace('none', 'no armour')}")
            .plus(-1 if character.shield else 0, "shield")
            .plus(-self._magic_defence, "magic")
            .plus(-modifier(character.abilities.dexterity), "Dexterity")
        )
        return self._with_items(figure, "armour", sign=-1).overridden(character.overrides.ac)

    @property
    def armour_shifts(self) -> Figure:
        """The steps that this character takes off a die-shift attack."""
        character = self.character
        worn, from_items = ARMOURS.index(character.armour), self._item_bonuses("armour")
        magic = self._magic_defence + sum(from_items.values())
        sources = ["magic", *from_items] if self._magic_defence else from_items
        return (
            Figure(worn, f"{worn} for {character.armour.replace('none', 'no armour')}")
            .plus(1 if character.shield and self.rules.shield_shifts else 0, "shield")
            .plus(shifts_for_points(magic), " and ".join(sources))
        )

    @property
    def attack_bonus(self) -> Figure:
        by_level = Figure(self.row.attack, f"{signed(self.row.attack)} as {self.title}")
        return self._with_items(by_level, "attack").overridden(self.character.overrides.attack)

    @property
    def saves(self) -> dict[Save, Figure]:
        wisdom = modifier(self.character.abilities.wisdom)
        return {
            save: self._with_items(Figure(number, f"{number} as {self.title}"), "saves", sign=-1)
            .plus(-wisdom if save == "spells" else 0, "Wisdom")
            .overridden(getattr(self.character.overrides, save))
            for save, number in zip(SAVES, self.row.saves, strict=True)
        }

    @property
    def body_save(self) -> Figure:
        constitution = modifier(self.character.abilities.constitution)
        return self.saves["death"].plus(-constitution, "Constitution")

    @property
    def speed_save(self) -> Figure:
        return self.saves["breath"].plus(-modifier(self.character.abilities.dexterity), "Dexterity")

    @property
    def overridable(self) -> dict[str, Figure]:
        """The figures that can be set by hand, by their field names in `Overrides`."""
        figures = {"hp": self.hit_points, "ac": self.armour_class, "attack": self.attack_bonus}
        return figures | {str(save): figure for save, figure in self.saves.items()}

    @property
    def free_slots(self) -> dict[int, int]:
        """The number of unfilled slots at each spell level. Negative if too many are memorised."""
        free = Counter(dict(enumerate(self.row.slots, start=1)))
        free.subtract(map(self.spell_level, self.character.memorised))
        return dict(sorted(free.items()))

    @property
    def memorised_by_level(self) -> dict[int, list[str]]:
        """The names of the spells in its slots, marked where spent. Empty levels are included."""
        names: dict[int, list[str]] = {level + 1: [] for level in range(len(self.row.slots))}
        for memorised, now in zip(self.character.memorised, self.character.memory, strict=True):
            name = self.catalog.get_document(now or memorised, Spell).name
            level = self.spell_level(memorised)
            names.setdefault(level, []).append(name if now else f"{name} (spent)")
        return dict(sorted(names.items()))

    @property
    def skills(self) -> list[tuple[str, str]]:
        """Each of its class's skills, with the figure for its level."""
        return list(zip(self.character_class.skills, self.row.skills, strict=False))

    @property
    def next_level_xp(self) -> int | None:
        level = self.character.level
        return self.character_class.at(level + 1).xp if level < TOP_LEVEL else None

    @cached_property
    def strikes(self) -> list[Strike]:
        """One for each weapon carried, or bare hands."""
        return [self._strike(arm) for arm in self.arms]

    @cached_property
    def throws(self) -> list[Strike]:
        """One for each melee weapon that can be thrown, which a fight allows once."""
        melee = (arm for arm in self.arms if not arm.weapon.missile)
        return [self._throw(arm, arm.weapon.thrown) for arm in melee if arm.weapon.thrown]

    @cached_property
    def arms(self) -> list[Arm]:
        return arms_of(self.character, self.catalog)

    @cached_property
    def items_in_use(self) -> list[Item]:
        return items_in_use(self.character, self.catalog)

    @property
    def load(self) -> Figure:
        """The weight of all that it carries, in coins."""
        return encumbrance.load_of(self._unequipped, self.catalog)

    @property
    def movement(self) -> Figure:
        """Feet in a turn. In a round of a fight it moves a third of that."""
        for item in self.items_in_use:
            if item.move:
                return Figure(item.move, f"{item.move} with {item.name}")
        if self.rules.encumbrance == "detailed":
            return encumbrance.detailed_movement(self.load.value)
        return encumbrance.basic_movement(self.character.armour, self.character.goods)

    @property
    def goes_wild(self) -> bool:
        return self.rules.wild_spells and self.character_class.wild

    def spell_level(self, spell_id: str) -> int:
        return self.catalog.get_document(spell_id, Spell).level_on(self.character_class.spell_list)

    def wild_range(self, spell_level: int) -> range:
        highest = spell_level >= len(self.row.slots)
        return wild_range(self.character.abilities.wisdom, highest_level=highest)

    def warnings(self) -> Iterator[str]:
        """The rules that the character breaks. None of them stops it from being played."""
        character, allowed = self.character, self.character_class
        if character.armour not in allowed.armours:
            yield f"{allowed.name} characters can't normally wear {character.armour}."
        if character.shield and not allowed.shield:
            yield f"{allowed.name} characters can't normally use a shield."
        melee = next((arm.weapon for arm in self.arms if not arm.weapon.missile), None)
        if character.shield and melee and melee.two_handed:
            yield f"{melee.name} takes both hands, which leaves none for the shield."
        if not self.movement.value:
            yield "Carries too much to move."
        if self.next_level_xp is not None and character.xp >= self.next_level_xp:
            yield f"Has the XP for level {character.level + 1}."
        yield from self.present_warnings()
        yield from self.spell_warnings()

    def present_warnings(self) -> Iterator[str]:
        """Why the character can't fight today, if it can't."""
        present = self.character.present
        if present.dead:
            yield "Is dead."
        elif any(injury.effect == "down" for injury in present.injuries):
            yield "Is laid up with an injury."
        elif self.hit_points_now <= 0:
            yield "Has no hit points left."

    def spell_warnings(self) -> Iterator[str]:
        for level, free in self.free_slots.items():
            if free < 0:
                yield f"{counted(-free, f'level {level} spell')} too many memorised."

    @property
    def _magic_defence(self) -> int:
        character = self.character
        return character.armour_plus + (character.shield_plus if character.shield else 0)

    def _item_bonuses(self, stat: Stat) -> dict[str, int]:
        """What each item in use adds to a number, by its name. Two of a kind count once."""
        bonuses = {item.name: item.bonus_to(stat) for item in self.items_in_use}
        best = max(self.items_in_use, key=lambda item: item.attack or 0, default=None)
        if stat == "attack" and best and best.attack:
            bonuses[best.name] += max(0, best.attack - self.row.attack)
        return {name: bonus for name, bonus in bonuses.items() if bonus}

    def _with_items(self, figure: Figure, stat: Stat, sign: int = 1) -> Figure:
        """`sign` is −1 for a figure that is better the lower it is."""
        for name, bonus in self._item_bonuses(stat).items():
            figure = figure.plus(sign * bonus, name)
        return figure

    def _strike(self, arm: Arm) -> Strike:
        weapon, abilities = arm.weapon, self.character.abilities
        strength = 0 if weapon.missile else modifier(abilities.strength)
        aim = modifier(abilities.dexterity) if weapon.missile else 0
        with_feats = self.rules.plays_feats
        force = min(strength, 1) if with_feats and weapon.light else strength
        dice = parse(weapon.feat_damage if with_feats else weapon.damage)
        scores_feats = with_feats and self.character_class.feats and not weapon.missile
        natural = self.rules.feats == "natural"
        bonus = self.attack_bonus.plus(strength, "Strength").plus(aim, "Dexterity")
        for trait in self.character_class.traits if weapon.missile else ():
            bonus = bonus.plus(trait.bonus_to("missile-attack"), trait.name)
        extra = ZERO.plus(force, "Strength").plus(arm.plus, "magic")
        shifts = weapon_shifts(weapon.size, self.character_class, self.character.level)
        from_items = self._item_bonuses("attack")
        return Strike(
            name=arm.name,
            missile=weapon.missile,
            range=weapon.range if weapon.missile else 0,
            dice=dice,
            bonus=bonus.plus(arm.plus, "magic"),
            extra=self._with_items(extra, "damage"),
            shifts=shifts.plus(
                shifts_for_points(sum(from_items.values())), " and ".join(from_items)
            ),
            size=SIZES.index(weapon.size),
            harms=harms_of(
                arm.element or weapon.edge,
                missile=weapon.missile,
                magical=arm.magical,
                large=False,
                silver=arm.silver,
            ),
            feats=feats_of(dice, force, natural=natural) if scores_feats else None,
            riders=self._riders(arm),
            bane=replace(arm.bane, plus=arm.bane.plus - arm.plus) if arm.bane else None,
            slow=weapon.slow and self.rules.slow_weapons,
            reloads=weapon.reloads and self.rules.slow_weapons,
            ammunition=arm.ammunition,
            spare=arm.spare,
        )

    def _throw(self, arm: Arm, feet: int) -> Strike:
        weapon = replace(arm.weapon, missile=True, range=feet)
        thrown = dataclasses.replace(arm, name=f"{arm.name}, thrown", weapon=weapon)
        return dataclasses.replace(self._strike(thrown), volleys=1)

    def _riders(self, arm: Arm) -> tuple[Special, ...]:
        """What comes with a hit: the powers of the weapon, its wielder and worn items."""
        worn = [power for item in self.items_in_use if not item.as_weapon for power in item.powers]
        specials = [*self.character_class.traits, *self.character.traits, *worn]
        own = (power for power in arm.powers if power.use == "hit")
        return (*riders_of(specials, arm.weapon.name, missile=arm.weapon.missile), *own)
