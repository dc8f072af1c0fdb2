"""Adding a character's or creature's specials to its profile."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from wildshift.dice import mean, parse
from wildshift.forecast.lineups.spells import build_resistance, build_special, harm_bit
from wildshift.forecast.lineups.strikes import as_ambush, build_routine, build_strike
from wildshift.kernel.fantasy import spell as kernel
from wildshift.kernel.fantasy.profile import Knack, Profile, Routine, Slot, Ward
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.effects import (
    Immunity,
    Modifier,
    Regeneration,
    Resistance,
    Special,
    Use,
)
from wildshift.rules.fantasy.foe_words import words_sought
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL, Spell
from wildshift.rules.fantasy.strike import Strike


def with_specials(
    profile: Profile, specials: Sequence[Special], melee: Sequence[Strike], catalog: Catalog
) -> Profile:
    built = [(each, build_special(each, n, profile.level)) for n, each in enumerate(specials)]

    def used(*uses: Use) -> tuple[kernel.Spell, ...]:
        return tuple(spell for each, spell in built if each.use in uses and spell.is_played)

    actions = [
        Slot(spell=spell, level=TOP_SPELL_LEVEL + 1, special=True, at_will=special.uses is None)
        for special, spell in built
        if special.use == "action"
        for _ in range(special.uses or 1)
    ]
    always = (each for each in specials if each.use == "always")
    passive = [effect for each in always for effect in each.mechanics.effects]
    resistances = [each for each in passive if isinstance(each, Resistance)]
    limited = [each for each in passive if isinstance(each, Modifier) and each.against]
    ambushes = [
        as_ambush(strike, each) for strike in melee for each in specials if each.use == "ambush"
    ]
    unplayed = _unplayed(profile.slots, specials, catalog) + profile.line.unplayed
    return replace(
        profile,
        line=replace(profile.line, caster=bool(profile.slots), unplayed=unplayed),
        slots=(*profile.slots, *actions),
        innate=used("always"),
        at_the_start=tuple(replace(each, save=None) for each in used("start")),
        auras=used("aura", "gaze"),
        gazes=bool(used("gaze")),
        reactions=tuple(_passing_on(resistances, each) for each in used("struck")),
        on_death=used("death"),
        knacks=tuple(_knack(each) for each in limited if each.stat in ("attack", "armour")),
        saves=_saves(profile, [each for each in limited if each.stat == "saves"]),
        wards=tuple(_wards(profile, specials)),
        resistances=tuple(map(build_resistance, resistances)),
        immunities=sum({harm_bit(each.to) for each in resistances if each.takes == "none"}),
        immune_to=(*profile.immune_to, *(e.to for e in passive if isinstance(e, Immunity))),
        harms_dealt=_harms_dealt(profile, [spell for _, spell in built]),
        regeneration=sum(each.amount for each in passive if isinstance(each, Regeneration)),
        ambush=build_strike(ambushes[0], profile.level) if ambushes else None,
        charge=_charge(melee, specials, profile.level),
        latches=any(strike.grip is not None and strike.grip.latches for strike in profile.melee),
    )


def _passing_on(resistances: Sequence[Resistance], special: kernel.Spell) -> kernel.Spell:
    """What a blow cuts from a creature is immune to the same things as it is."""
    harms = tuple((each.to, each.unless or "") for each in resistances if each.takes == "none")
    changed = tuple(
        replace(each, servant=replace(each.servant, is_a_piece=True, proof_against=harms))
        if isinstance(each, kernel.Summon)
        else each
        for each in special.effects
    )
    return replace(special, effects=changed)


def _harms_dealt(profile: Profile, specials: list[kernel.Spell]) -> int:
    spells = specials + [slot.spell for slot in profile.slots]
    spells += [power for supply in profile.supplies for power in supply.powers]
    harms = [e.harms for spell in spells for e in spell.effects if isinstance(e, kernel.Damage)]
    return reduce(or_, harms + [strike.harms for strike in profile.melee + profile.missiles], 0)


def _knack(modifier: Modifier) -> Knack:
    amount = int(mean(parse(modifier.amount)))
    return Knack(
        against=words_sought(modifier.against),
        attack=amount if modifier.stat == "attack" else 0,
        armour=amount if modifier.stat == "armour" else 0,
    )


def _saves(profile: Profile, modifiers: Sequence[Modifier]) -> dict[kernel.Save, int]:
    saves = profile.saves.copy()
    for modifier in modifiers:
        for save in saves:
            if words_sought(save)[0] in words_sought(modifier.against):
                saves[save] -= int(mean(parse(modifier.amount)))
    return saves


def _wards(profile: Profile, specials: Sequence[Special]) -> Iterator[Ward]:
    """An item's power has the item's name, and so has the supply of its charges."""
    supplies = [supply.name for supply in profile.supplies]
    for special in specials:
        supply = supplies.index(special.name) if special.name in supplies else -1
        for effect in special.mechanics.played(special.use):
            if isinstance(effect, effects.Ward):
                yield Ward(
                    name=special.name,
                    against=words_sought(effect.against),
                    reflects=effect.reflects,
                    chance=effect.chance,
                    stops_areas=effect.stops_areas,
                    supply=supply,
                )


def _charge(melee: Sequence[Strike], specials: Sequence[Special], level: int) -> Routine:
    """The attack that the special names, or else the whole melee routine."""
    for special in (each for each in specials if each.use == "charge"):
        named = [each for each in melee if each.name.casefold() == special.attack.casefold()]
        strikes = (replace(as_ambush(each, special), count=each.count) for each in named or melee)
        return build_routine(strikes, level)
    return ()


def _unplayed(
    slots: Sequence[Slot], specials: Sequence[Special], catalog: Catalog
) -> tuple[str, ...]:
    spells = [catalog.get_document(slot.spell.key, Spell) for slot in slots if not slot.spent]
    names = [spell.name for spell in spells if is_left_out(spell)]
    names += [each.name for each in specials if not each.mechanics.is_simulated(each.use)]
    return tuple(name for name in dict.fromkeys(names) if name)


def is_left_out(spell: Spell) -> bool:
    """Whether it could matter in a fight, but isn't played in full."""
    return not spell.no_use_in_a_fight and not spell.mechanics.is_simulated("action")
