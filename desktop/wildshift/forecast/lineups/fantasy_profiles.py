"""Characters and creatures as the kernel plays them."""

from collections.abc import Sequence
from dataclasses import replace

from wildshift.dice import Dice
from wildshift.forecast.lineups import items
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.forecast.lineups.lines import build_line
from wildshift.forecast.lineups.specials import with_specials
from wildshift.forecast.lineups.spells import build_spell
from wildshift.forecast.lineups.strikes import build_routine
from wildshift.kernel.fantasy import profile as kernel
from wildshift.kernel.fantasy.profile import Profile, Slot
from wildshift.kernel.fantasy.spell import Save
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.arms import BARE_HANDS
from wildshift.rules.fantasy.character import Character, Injury
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import NEVER_FLEES, Body, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import ARMOURS, ascending
from wildshift.rules.fantasy.foe_words import words_for
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.injuries import MONSTER_LIMITS, PARTS, injury_limits
from wildshift.rules.fantasy.speeds import speeds_in
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.fantasy.supplies import Supply, supplies_of
from wildshift.rules.fantasy.turning import turning_column
from wildshift.rules.fantasy.wild_magic import critical_range
from wildshift.rules.ruleset import RuleSet

ROUNDS_OF_MOVEMENT = 3
"""In a round, a combatant moves a third of its movement for a turn."""
SLOWEST_WALK = 30
"""A character who can't move under its load drops enough of it to fight."""
LARGEST_PERSON = 4
LARGEST_RANK_AND_FILE = 2


def build_profile(
    member: Member, who: Character | Creature, side: int, rules: RuleSet, catalog: Catalog
) -> Profile:
    if isinstance(who, Character):
        profile = _character(member, side, CharacterNumbers(who, rules, catalog))
    else:
        profile = _creature(member, side, CreatureNumbers(who, catalog))
    if member.henchman and side == PARTY and member.morale:
        profile = replace(profile, retainer=True, morale=member.morale)
    is_minor_foe = side == FOES and profile.hit_dice <= LARGEST_RANK_AND_FILE
    return replace(profile, rank_and_file=member.henchman or is_minor_foe)


def _character(member: Member, side: int, numbers: CharacterNumbers) -> Profile:
    """Stock tactics use the first melee weapon listed, or the first missile weapon."""
    character, rules, level = numbers.character, numbers.rules, numbers.character.level
    melee = [strike for strike in numbers.strikes if not strike.missile][:1]
    missiles = [each for each in numbers.strikes if each.missile and not each.ammunition][:1]
    if not missiles and member.rank == "front":
        missiles = _spare_throws(numbers)[:1]
    supplies = list(supplies_of(character, numbers.catalog))
    weapons = [s for s in numbers.strikes if not s.ammunition or Supply(s.ammunition) in supplies]
    saves: dict[Save, int] = {save: figure.value for save, figure in numbers.saves.items()}
    saves |= {"body": numbers.body_save.value, "speed": numbers.speed_save.value}
    light_injury, serious_injury = injury_limits(rules.at_zero, character.abilities.constitution)
    shield_points = 1 if rules.attack != "die-shift" or rules.shield_shifts else 0
    bare_hands = numbers.catalog.find_document(BARE_HANDS)
    follows_through = rules.follow_through and numbers.character_class.feats
    line = build_line(member, side, character.name, Dice(bonus=numbers.hit_points.value))
    warnings = (
        *numbers.present_warnings(),
        *numbers.spell_warnings(),
        *items.unusable_items(numbers),
    )
    profile = Profile(
        line=replace(line, warnings=warnings, unplayed=tuple(items.unplayed_items(numbers))),
        is_character=True,
        level=level,
        hit_dice=level,
        armour=character.armour,
        armour_class=ascending(numbers.armour_class.value),
        armour_shifts=numbers.armour_shifts.value,
        saves=saves,
        morale=character.morale or NEVER_FLEES,
        strength=character.abilities.strength,
        dexterity=character.abilities.dexterity,
        initiative=modifier(character.abilities.dexterity),
        by_levels_lost=_character_levels_lost(numbers),
        speed=max(numbers.movement.value, SLOWEST_WALK) // ROUNDS_OF_MOVEMENT,
        prefers_missiles=numbers.strikes[0].missile,
        light_injury=light_injury,
        serious_injury=serious_injury,
        melee=build_routine(melee, level),
        missiles=build_routine(missiles, level),
        weapons=build_routine(weapons + numbers.throws, level, supplies=supplies),
        supplies=items.build_supplies(numbers),
        throwing=numbers.attack_bonus.value + modifier(character.abilities.dexterity),
        follow_through=level if follows_through else 0,
        slots=_memorised_slots(numbers),
        armed=any(arm.weapon != bare_hands for arm in numbers.arms if not arm.spare),
        weapon_size=_weapon_size(melee + missiles),
        shield_points=shield_points + character.shield_plus if character.shield else 0,
        helmet=character.helmet,
        metal_armour=character.armour in ("chain", "plate"),
        breakable_armour=0 if character.armour_plus else 2 * ARMOURS.index(character.armour),
        old_damage=character.present.damage,
        old_injuries=tuple(
            _old_injury(each) for each in character.present.injuries if each.grade != "scar"
        ),
        dead=character.present.dead,
    )
    # A class's traits in words only are about exploring, so their absence isn't news.
    specials = [each for each in numbers.character_class.traits if each.use != "text"]
    specials += [*character.traits, *items.lasting_powers(numbers)]
    profile = _with_words(profile, numbers.character_class.name, specials, "humanoid")
    return with_specials(profile, specials, melee, numbers.catalog)


def _spare_throws(numbers: CharacterNumbers) -> list[Strike]:
    """What it can throw as it closes, and still have its usual weapon in hand."""
    in_hand = numbers.arms[0].weapon
    others = numbers.throws[1:] if in_hand.thrown else numbers.throws
    return [each for each in others if not each.spare]


def _memorised_slots(numbers: CharacterNumbers) -> tuple[Slot, ...]:
    character, slots = numbers.character, []
    for memorised, held in zip(character.memorised, character.memory, strict=True):
        level = numbers.spell_level(memorised)
        slots.append(
            Slot(
                spell=build_spell(held or memorised, [character.level], numbers.catalog),
                level=level,
                spent=held is None,
                rolls_to_cast=numbers.goes_wild,
                wild_up_to=len(numbers.wild_range(level)) if numbers.goes_wild else 0,
                critical_from=critical_range(character.abilities.wisdom).start,
            )
        )
    return tuple(slots)


def _old_injury(injury: Injury) -> kernel.OldInjury:
    part = injury.name.casefold()
    return kernel.OldInjury(
        handicap=kernel.Handicap(injury.effect),
        lasting=injury.grade != "light",
        part=kernel.BodyPart(part) if part in PARTS else None,
        wound=kernel.Wound.INJURED if injury.grade == "simple" else kernel.Wound.CRIPPLED,
    )


def _creature(member: Member, side: int, numbers: CreatureNumbers) -> Profile:
    creature, catalog, limbs = numbers.creature, numbers.catalog, _limbs(numbers)
    hit_dice = max(1, int(numbers.hit_dice.dice))
    level = creature.sorcery.level if creature.sorcery else min(hit_dice, TOP_LEVEL)
    melee = [strike for strike in numbers.strikes if not strike.missile]
    missiles = [strike for strike in numbers.strikes if strike.missile]
    known = (*(creature.sorcery.disciplines if creature.sorcery else ()), *creature.spells)
    saves: dict[Save, int] = {save: figure.value for save, figure in numbers.saves.items()}
    saves |= {"body": saves["death"], "speed": saves["breath"]}
    humanoid, living = creature.body == "humanoid", creature.nature == "living"
    speeds = speeds_in(creature.move)
    profile = Profile(
        line=build_line(member, side, creature.name, numbers.hit_points),
        is_character=False,
        level=level,
        hit_dice=hit_dice,
        armour=ARMOURS[numbers.armour_shifts.value],
        armour_class=ascending(creature.ac),
        armour_shifts=numbers.armour_shifts.value,
        saves=saves,
        morale=creature.morale or NEVER_FLEES,
        strength=min(18, 9 + hit_dice),
        by_levels_lost=tuple((-lost, -(lost // 2)) for lost in range(hit_dice)),
        speed=speeds.best // ROUNDS_OF_MOVEMENT,
        flies=speeds.flies,
        surprises=creature.surprises,
        surprised=creature.surprised,
        lurks=creature.lurks,
        prefers_missiles=not melee,
        large=creature.large,
        bodiless=creature.bodiless,
        immune_to=("entangled",) if creature.bodiless else (),
        light_injury=MONSTER_LIMITS[0],
        serious_injury=MONSTER_LIMITS[1],
        melee=build_routine(melee, level, limbs),
        missiles=build_routine(missiles, level, limbs),
        slots=tuple(
            Slot(
                spell=build_spell(key, [level], catalog),
                level=catalog.get_document(key, Spell).level_on("psychic"),
            )
            for key in known
        ),
        throwing=numbers.attack_bonus.value,
        limbs=limbs,
        living=living,
        person=living and humanoid and hit_dice <= LARGEST_PERSON,
        undead=creature.nature == "undead",
        turning_column=turning_column(numbers.hit_dice, special=creature.specials > 0),
        jointed=creature.body != "formless",
        armed=humanoid,
        weapon_size=_weapon_size(melee + missiles),
    )
    profile = _with_words(profile, creature.name, creature.traits, creature.body)
    return with_specials(profile, creature.traits, melee, catalog)


def _limbs(numbers: CreatureNumbers) -> kernel.Limbs | None:
    limbs = numbers.creature.limbs
    if limbs is None:
        return None
    hit_points = numbers.hit_points_of(HitDice.read(limbs.hit_dice))
    return kernel.Limbs(limbs.count, limbs.per_attack, to_kernel(hit_points), limbs.whole)


def _weapon_size(strikes: Sequence[Strike]) -> int:
    return strikes[0].size if strikes else 0


def _with_words(profile: Profile, name: str, specials: Sequence[Special], body: Body) -> Profile:
    marks = {
        "undead": profile.undead,
        "living": profile.living,
        "mindless": not profile.living and not profile.undead,
        "person": profile.person,
        "beast": body == "beast",
        "large": profile.large,
        "flying": profile.flies,
        "spell user": bool(profile.slots),
        "metal armour": profile.metal_armour,
    }
    return replace(profile, words=words_for(name, specials, marks))


def _character_levels_lost(numbers: CharacterNumbers) -> tuple[tuple[int, int], ...]:
    """The saves all change by the mean of their own changes."""
    now = numbers.row
    rows = map(numbers.character_class.at, range(numbers.character.level, 0, -1))
    return tuple(
        (row.attack - now.attack, round((sum(now.saves) - sum(row.saves)) / len(now.saves)))
        for row in rows
    )
