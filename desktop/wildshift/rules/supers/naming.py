"""Rolling a super's name and alter ego, which agree with the portrait and are nobody else's."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.concepts import general, mentions, periods, slug
from wildshift.rules.supers.hero import Super, SuperT, Villain
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.roll_look import colour_in, look_of
from wildshift.rules.supers.stories import (
    archetype_of,
    blanks,
    concept_of,
    ranked_powers,
    story_of,
)

ALIAS = "…"
"""Where the alias goes in a style such as "Captain …"."""
LONGEST_STYLED = 7
"""A longer name from a concept is whole already."""
NAMED_FOR_A_POWER = (True, False, False)
"""One hero in three is named for the best power, and not for the story."""
NAMES_TRIED = 6
NAMELESS = "Enigma"


def roll_name(hero: SuperT, casting: Casting) -> SuperT:
    """One of the story's own names, or one that the concept gives to a power."""
    look, used = look_of(hero), [hero.name, *(stunt.name for stunt in hero.stunts)]
    names = (
        name for name in _names(hero, look, casting) if name not in used and _suits(name, look)
    )
    return replace(hero, name=casting.free_name(_or_nameless(names)))


def roll_alter_ego(hero: SuperT, casting: Casting) -> SuperT:
    story = story_of(hero, casting.catalog)
    if story and story.alter_ego and story.alter_ego != hero.alter_ego:
        return replace(hero, alter_ego=story.alter_ego)
    known = periods()[hero.period]
    firsts = {"woman": known.women, "man": known.men}.get(look_of(hero).gender)
    others = blanks(hero.period, hero.telling.variant if hero.telling else 0, casting.catalog)
    if not firsts or casting.is_replaced("table/first-names"):
        firsts = casting.rows("table/first-names")

    def rarest(names: Sequence[str]) -> str:
        """It is nobody else's in the story, and as few other supers' as can be."""
        some = [casting.pick(names) for _ in range(NAMES_TRIED)]
        return min(some, key=lambda name: (name in others.values(), casting.alter_egos[name]))

    return replace(hero, alter_ego=f"{rarest(firsts)} {rarest(casting.rows('table/surnames'))}")


def _names(hero: Super, look: Look, casting: Casting) -> Iterator[str]:
    """Names for it, from the most fitting to the least."""
    story = story_of(hero, casting.catalog)
    told = casting.shuffled(story.names) if story else []
    if isinstance(hero, Villain) or not casting.pick(NAMED_FOR_A_POWER):
        yield from told
    side = "villain" if isinstance(hero, Villain) else "hero"
    styles = (*casting.rows(f"table/{side}-styles"), *periods()[hero.period].styles)
    styles = tuple(style for style in styles if _suits(style, look)) or (ALIAS,)
    aliases = _aliases(hero, casting)
    for alias in aliases:
        if len(alias) <= LONGEST_STYLED or not concept_of(hero):
            yield _styled(alias, casting.pick(styles))
        yield alias
    yield from told
    for style in casting.shuffled(styles):
        yield from (_styled(alias, style) for alias in aliases)


def _aliases(hero: Super, casting: Casting) -> Sequence[str]:
    if archetype := archetype_of(hero, casting.catalog):
        return casting.shuffled(archetype.aliases)
    concept, powers = concept_of(hero), [each.name for each in ranked_powers(hero)]
    explained = concept.powers if concept else {}
    aliases = [explained[slug(name)][0] for name in powers if slug(name) in explained]
    for name in powers[:2]:
        aliases += casting.shuffled(power_type(name, casting.catalog).aliases)
    return aliases


def _styled(alias: str, style: str) -> str:
    """An alias of several words takes no style."""
    return style.replace(ALIAS, alias) if alias.isalpha() else alias


def _or_nameless(names: Iterator[str]) -> Iterator[str]:
    yield from names
    yield NAMELESS


def _suits(name: str, look: Look) -> bool:
    """Whether any colour in the name is worn, and any title fits the person."""
    if not {look.main, look.trim}.issuperset(colour_in(name)):
        return False
    return not any(
        mentions(name, words)
        for bearer, words in general().bearers.items()
        if bearer not in (look.gender, look.age)
    )
