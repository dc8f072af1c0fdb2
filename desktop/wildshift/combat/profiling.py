"""Making profiles of characters and creatures."""

from collections.abc import Sequence
from dataclasses import replace

from wildshift.combat.profiles import FOES, PARTY, LimbSet, Profile, SaveNumbers, Slot
from wildshift.combat.supers.profiling import super_profile
from wildshift.dice import Dice, mean, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Combatant, Member
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.die_shift import shifts_for_points
from wildshift.rules.fantasy.effects import Modifier, Regeneration, Resistance, Special
from wildshift.rules.fantasy.equipment import ARMOURS, ascending
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL, Spell
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.fantasy.turning import turning_column
from wildshift.rules.fantasy.wild_magic import critical_range
from wildshift.rules.ruleset import RuleSet

LARGEST_PERSON = 4
LARGEST_RANK_AND_FILE = 2


def profile_of(
    member: Member, combatant: Combatant, side: int, rules: RuleSet, catalog: Catalog
) -> Profile:
    match combatant:
        case Character():
            numbers = CharacterNumbers(combatant, rules, catalog)
            # A class's traits in words only are about exploring, so their absence isn't news.
            specials = [each for each in numbers.character_class.traits if each.use != "text"]
            profile = _with_specials(_character(numbers), specials)
        case Creature():
            profile = _with_specials(
                _creature(CreatureNumbers(combatant, catalog)), combatant.traits
            )
        case _:
            profile = super_profile(member, combatant, rules, catalog)
    return replace(
        profile,
        side=side,
        count=member.count,
        back=member.rank == "back",
        hero=side == PARTY and not member.henchman,
        rank_and_file=member.henchman
        or (side == FOES and profile.hit_dice <= LARGEST_RANK_AND_FILE),
        hit_points=Dice(bonus=member.hp) if member.hp else profile.hit_points,
        rolled_hp=() if member.hp else member.rolled_hp,
    )


def _character(numbers: CharacterNumbers) -> Profile:
    """A character uses the first melee weapon listed, or the first missile weapon."""
    character, abilities, rules = numbers.character, numbers.character.abilities, numbers.rules
    slots = tuple(
        Slot(
            key=held,
            spell=numbers.catalog.get(held or memorised, Spell),
            level=(level := numbers.spell_level(memorised)),
            wild=numbers.wild_range(level) if numbers.goes_wild else None,
            critical=critical_range(abilities.wisdom),
        )
        for memorised, held in zip(character.memorised, character.memory, strict=True)
    )
    saves = (*numbers.saves.values(), numbers.body_save, numbers.speed_save)
    shield_counts = rules.attack != "die-shift" or rules.shield_shifts
    follows_through = rules.follow_through and numbers.character_class.feats
    return Profile(
        name=character.name,
        levelled=True,
        level=character.level,
        hit_dice=character.level,
        hit_points=Dice(bonus=numbers.hit_points.value),
        present=character.present,
        armour=character.armour,
        armour_class=ascending(numbers.armour_class.value),
        armour_shifts=numbers.armour_shifts.value,
        saves=SaveNumbers(*(save.value for save in saves)),
        strength=abilities.strength,
        dexterity=abilities.dexterity,
        initiative=modifier(abilities.dexterity),
        constitution=abilities.constitution,
        melee=tuple(strike for strike in numbers.strikes if not strike.missile)[:1],
        missiles=tuple(strike for strike in numbers.strikes if strike.missile)[:1],
        weapons=tuple(numbers.strikes),
        follow_through=character.level if follows_through else 0,
        slots=slots,
        warnings=(*numbers.present_warnings(), *numbers.spell_warnings()),
        armed=any(wielded.weapon != "weapon/unarmed" for wielded in character.weapons),
        shield=shield_counts + character.shield_plus if character.shield else 0,
        helmet=character.helmet,
        metal_armour=character.armour in ("chain", "plate"),
        breakable_armour=0 if character.armour_plus else 2 * ARMOURS.index(character.armour),
    )


def _creature(numbers: CreatureNumbers) -> Profile:
    creature, strikes = numbers.creature, numbers.strikes
    dice = max(1, int(numbers.hit_dice.dice))
    known = (*(creature.sorcery.disciplines if creature.sorcery else ()), *creature.spells)
    spells = [(key, numbers.catalog.get(key, Spell)) for key in known]
    saves = {save: figure.value for save, figure in numbers.saves.items()}
    humanoid, living = creature.body == "humanoid", creature.nature == "living"
    return Profile(
        name=creature.name,
        levelled=False,
        level=creature.sorcery.level if creature.sorcery else min(dice, TOP_LEVEL),
        hit_dice=dice,
        hit_points=numbers.hit_points,
        armour=ARMOURS[numbers.armour_shifts.value],
        armour_class=ascending(creature.ac),
        armour_shifts=numbers.armour_shifts.value,
        saves=SaveNumbers(*[*saves.values(), saves["death"], saves["breath"]]),
        morale=creature.morale or NEVER_FLEES,
        strength=min(18, 9 + dice),
        melee=tuple(strike for strike in strikes if not strike.missile),
        missiles=tuple(strike for strike in strikes if strike.missile),
        slots=tuple(
            Slot(key=key, spell=each, level=each.level_on("psychic")) for key, each in spells
        ),
        limbs=_limbs(numbers),
        living=living,
        person=living and humanoid and dice <= LARGEST_PERSON,
        undead=creature.nature == "undead",
        turning_column=turning_column(numbers.hit_dice, special=creature.specials > 0),
        jointed=creature.body != "formless",
        armed=humanoid,
    )


def _limbs(numbers: CreatureNumbers) -> LimbSet | None:
    if (limbs := numbers.creature.limbs) is None:
        return None
    hit_points = numbers.hit_points_of(HitDice.read(limbs.hit_dice))
    return LimbSet(limbs.count, limbs.per_attack, hit_points)


def _with_specials(profile: Profile, specials: Sequence[Special]) -> Profile:
    always = tuple(special for special in specials if special.use == "always")
    passive = [effect for special in always for effect in special.mechanics.effects]
    actions = [
        Slot(
            key=repr(special),
            spell=Spell(name=special.name.strip() or "a special", mechanics=special.mechanics),
            level=TOP_SPELL_LEVEL + 1,
            special=True,
            at_will=special.uses is None,
        )
        for special in specials
        if special.use == "action"
        for _ in range(special.uses or 1)
    ]
    spells = (slot.spell for slot in profile.slots if slot.key)
    unplayed = [spell.name for spell in spells if not spell.mechanics.is_simulated("action")]
    unplayed += [each.name for each in specials if not each.mechanics.is_simulated(each.use)]
    ambushes = [special for special in specials if special.use == "ambush"]
    return replace(
        profile,
        slots=(*profile.slots, *actions),
        always=always,
        resistances=tuple(each for each in passive if isinstance(each, Resistance)),
        regeneration=sum(each.amount for each in passive if isinstance(each, Regeneration)),
        ambush=_ambush(profile.melee[0], ambushes[0]) if ambushes and profile.melee else None,
        unplayed=tuple(filter(None, dict.fromkeys(unplayed))),
    )


def _ambush(strike: Strike, special: Special) -> Strike:
    amounts = {
        effect.stat: int(mean(parse(effect.amount)))
        for effect in special.mechanics.effects
        if isinstance(effect, Modifier)
    }
    attack = amounts.get("attack", 0)
    return replace(
        strike,
        name=f"{strike.name}, {special.name}",
        count=1,
        bonus=strike.bonus.plus(attack, special.name),
        shifts=strike.shifts.plus(shifts_for_points(attack), special.name),
        extra=strike.extra.plus(amounts.get("damage", 0), special.name),
        times=amounts.get("multiplier", 1),
    )
