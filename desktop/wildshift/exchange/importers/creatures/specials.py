"""Reading special abilities. Those that match a known effect are played; the rest stay as text."""

import re

from msgspec.structs import replace

from wildshift.errors import quoted
from wildshift.exchange.importers.blocks.labels import SPECIALS
from wildshift.exchange.importers.creatures.draft import NOTHING, CreatureDraft
from wildshift.exchange.importers.found import Guess
from wildshift.exchange.importers.page import plain_figures, split_outside
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import (
    AnyEffect,
    Grapple,
    Harm,
    Mechanics,
    Modifier,
    Regeneration,
    Resistance,
    Special,
    Takes,
    Use,
)

LONGEST_NAME = 60
MOST_TRAITS = 60

_PHRASES = re.compile(r";|,(?= )|\.(?= [A-Z]|$)")
_SENTENCES = re.compile(r";")
_SIZES = {"small": "1d4", "dagger": "1d4", "medium": "1d6", "spear": "1d6", "large": "1d8"}
_HARMS: dict[str, Harm] = {
    "fire": "fire",
    "cold": "cold",
    "lightning": "lightning",
    "acid": "acid",
    "poison": "poison",
    "magic": "magic",
    "blunt": "blunt",
    "edged": "edged",
    "piercing": "piercing",
    "m-sized": "man-sized",
    "man-sized": "man-sized",
    "mundane": "mundane",
    "unsilvered": "unsilvered",
}
_TAKES: dict[str, Takes] = {"immune to": "none", "half": "half", "½": "half", "1/2": "half"}
_TAKES |= {"-1": "one-less", "double": "double", "x2": "double"}
_RESISTS = re.compile(
    rf"({'|'.join(_TAKES)})(?: dam-?age from)? ({'|'.join(_HARMS)})(?: attacks| weapons| foes)?"
)
_MUNDANE = re.compile(
    r"(?:hit|harmed) only by (?:magic|silver)|only (?:be )?(?:hit|harmed) by (?:magic|silver)|"
    r"immune to (?:non-?magical|normal|mundane) weapons|magic weapons? (?:required )?to hit|"
    r"mundane damage immunity|silver (?:weapons? )?(?:required )?to hit"
)
_SILVER = re.compile(r"\bsilver")
_NOT_EVEN_SILVER = re.compile(
    r"\b(?:not|nor|even|including|immune to(?: \w+ (?:and|or))?) silver|"
    r"silver(?: weapons)? (?:included|ha(?:s|ve) no|do(?:es)? no|can(?:no|')t)"
)
_HALF_FROM_SILVER = re.compile(r"half damage from silver(?: weapons)?\.?")
_NEEDS_SILVER = Resistance(to="unsilvered", takes="none")
_REGENERATES = re.compile(r"regenerat\w+ \(?([1-9][0-9]?)(?: ?hp)?(?:(?:/| per | a )round)?\)?")
_THROWS = re.compile(r"([-+][1-9]) (?:to )?(?:all )?(?:attribute throws|saves|saving throws)")
_RIDERS = {"poison": "poison", "paraly": "paralysis", "petrif": "petrifaction"}


def sized_damage(words: str) -> str:
    """The dice for damage that is given as a size of weapon."""
    return next(
        (_SIZES[word] for word in re.findall("[a-z]+", words.lower()) if word in _SIZES), ""
    )


def add_riders(draft: CreatureDraft, attack: str, words: str) -> None:
    """Add the poison, paralysis or petrifaction that is written beside an attack."""
    words = words.lower()
    for sign, slug in _RIDERS.items():
        if sign not in words:
            continue
        stock = draft.context.specials[slug]
        if "non-lethal" in f"{words} {draft.figures('special')}":
            draft.traits.append(Special(name=stock.name, text=words.strip()))
            continue
        draft.traits.append(replace(stock, attack=attack))
        if slug == "poison":
            draft.guesses.append(Guess("Special", "Its poison is taken as save or die.", "poison"))


def read_specials(draft: CreatureDraft) -> None:
    for field in draft.block.fields:
        if field.bullet:
            draft.traits.append(_trait(field.label, field.value, draft))
        elif field.key in SPECIALS:
            draft.fully_read.add(field.key)
            parts = _SENTENCES if ": " in field.value else _PHRASES
            for phrase in split_outside(field.value, parts):
                name, _, text = phrase.partition(": ")
                if len(draft.traits) >= MOST_TRAITS:
                    draft.fully_read.discard(field.key)
                    break
                if phrase.lower() not in NOTHING | {"see below", "see text"}:
                    draft.traits.append(_trait(name, text, draft))
    played = {trait.name.lower() for trait in draft.traits if trait.use == "hit"}
    draft.traits = [t for t in draft.traits if t.use != "text" or t.name.lower() not in played]


def with_known_specials(creature: Creature, draft: CreatureDraft) -> Creature:
    """Replace each special that is only a name with the built-in one of that name, if any.

    A rider becomes that of the library's creature of the same name, so that a ghoul spares elves.
    """
    catalog = draft.context.catalog
    named_only = {each.name for each in creature.traits if each.use == "text" and not each.text}
    riders = {draft.context.specials[slug].mechanics for slug in _RIDERS.values()}
    if not named_only and not any(each.mechanics in riders for each in creature.traits):
        return creature
    kin = [key for key, name in catalog.names("creature").items() if name == creature.name]
    theirs = (catalog.get_document(key, Creature).traits for key in kin)
    its_own = {each.name: each for traits in theirs for each in traits}
    known = {each.name: each for each in draft.context.specials.values()} | its_own
    spells = {f"Casts {name}": key for key, name in catalog.names("spell").items()}
    traits, cast = [], []
    for trait in creature.traits:
        if trait.name in named_only and trait.name in spells:
            cast.append(spells[trait.name])
        elif trait.name in named_only and trait.name in known:
            traits.append(found := known[trait.name])
            if found.use != "text":
                message = f"{quoted(trait.name)} is played as the built-in special of that name."
                draft.guesses.append(Guess("Special", message, trait.name))
        elif trait.mechanics in riders and its_own.get(trait.name, Special()).use == "hit":
            traits.append(replace(its_own[trait.name], attack=trait.attack))
        else:
            traits.append(trait)
    return replace(creature, traits=tuple(traits), spells=(*creature.spells, *cast))


def _trait(name: str, text: str, draft: CreatureDraft) -> Special:
    words = plain_figures(name[:200]).lower()
    if len(name) > LONGEST_NAME:
        name, text = "Special", f"{name} {text}".strip()
    trait = Special(name=name[:1].upper() + name[1:] if name[:2].isalpha() else name, text=text)
    effect = _weapon_immunity(words, text.lower(), draft) or _effect(words)
    if effect is None:
        return trait
    use: Use = "hit" if isinstance(effect, Grapple) else "always"
    return replace(trait, use=use, mechanics=Mechanics(effects=(effect,)))


def _weapon_immunity(name: str, text: str, draft: CreatureDraft) -> Resistance | None:
    """Tells "silver or magic" from "only magic", by a special's name and then its text."""
    if _MUNDANE.search(name):
        both = f"{name}: {text}"
        silver_hurts = _SILVER.search(both) and not _NOT_EVEN_SILVER.search(both)
        return _NEEDS_SILVER if silver_hurts else Resistance(to="mundane", takes="none")
    needs_silver = any(_NEEDS_SILVER in trait.mechanics.effects for trait in draft.traits)
    if needs_silver and _HALF_FROM_SILVER.fullmatch(text or name):
        # Silver is the only mundane thing that still gets through.
        return Resistance(to="mundane", takes="half")
    return None


def _effect(words: str) -> AnyEffect | None:
    if found := _RESISTS.fullmatch(words):
        return Resistance(to=_HARMS[found[2]], takes=_TAKES[found[1]])
    if found := _REGENERATES.fullmatch(words):
        return Regeneration(amount=int(found[1]))
    if found := _THROWS.fullmatch(words):
        return Modifier(stat="saves", amount=found[1].removeprefix("+"))
    if words.startswith("constrict") and (damage := sized_damage(words)):
        return Grapple(constriction=damage)
    return None
