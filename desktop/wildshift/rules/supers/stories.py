"""Finding the concept that a super's powers suggest, and the story that it was rolled from."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.concepts import (
    Concept,
    Story,
    concepts,
    contradicts,
    general,
    periods,
    power_words,
    slug,
)
from wildshift.rules.supers.hero import Archetype, Period, Power, Quality, Super, Telling, Villain
from wildshift.rules.supers.rank_totals import HEIGHTENED_RATE
from wildshift.rules.tables import Table

VARIANTS = 1_000_000
FROM_THE_ARCHETYPE = "archetype"
"""The story of a villain whose archetype supplies the text."""

# A concept's fit is the share of the power ranks that it explains, adjusted by these.
SAME_THEME = 0.2
"""What a power counts for if the concept has its theme and doesn't explain it."""
MISSES_THE_BEST = -1.0
OF_THE_PERIOD = 0.15
TOLD_BEFORE = -0.45
SAME_CONCEPT_BEFORE = -0.08
"""For each of its stories that has been told."""
NEAR_ENOUGH = 0.05


def ranked_powers(hero: Super) -> list[Power | Quality]:
    """All that the power ranks bought, best first. One that is worn comes before the rest."""
    bought: list[Power | Quality] = [*hero.powers, *(q for q in hero.qualities if q.heightened)]
    return sorted(bought, key=lambda each: (not costume_for(each), -_ranks(each)))


def costume_for(power: Power | Quality) -> str:
    words = power_words().get(slug(power.name))
    return words.costume if words else ""


def facts_of(hero: Super) -> list[str]:
    """What new text must not contradict."""
    parts = hero.powers_and_parts
    return [
        *(each.name for each in parts),
        *(each.limitation for each in parts if each.limitation),
        *(each.name for each in hero.qualities),
        *hero.weaknesses,
    ]


def concept_of(hero: Super) -> Concept | None:
    return concepts().get(hero.telling.concept) if hero.telling else None


def archetype_of(hero: Super, catalog: Catalog) -> Archetype | None:
    if isinstance(hero, Villain) and hero.archetype:
        return catalog.get_document(hero.archetype, Archetype)
    return None


def story_of(hero: Super, catalog: Catalog) -> Story | None:
    """The story that it was rolled from, with its blanks filled. An archetype's comes first."""
    variant = hero.telling.variant if hero.telling else 0
    if archetype := archetype_of(hero, catalog):
        return _archetype_story(archetype, variant)
    concept = concept_of(hero)
    if not hero.telling or not concept:
        return None
    story = _stories(concept, hero).get(hero.telling.story.partition("/")[2])
    if story is None:
        return None
    words = blanks(hero.period, variant, catalog)
    texts = {key: text for key, text in asdict(story).items() if isinstance(text, str)}
    return replace(story, **{key: filled(text, words) for key, text in texts.items()})


def blanks(period: Period, variant: int, catalog: Catalog) -> dict[str, str]:
    """The people and places that a story's blanks stand for."""
    known = periods()[period]
    surnames = [row.text for row in catalog.get_document("table/surnames", Table).rows]
    lists = {"district": general().districts, "rival": surnames, "girl": known.women}
    lists |= {"boy": known.men[1:], **known.words}
    return {blank: words[variant % len(words)] for blank, words in lists.items()}


def filled(text: str, words: dict[str, str]) -> str:
    """The text with its blanks filled, and a capital on any that begins a sentence."""
    for blank, word in words.items() if "{" in text else ():
        capital = word[:1].upper() + word[1:]
        text = f". {text}".replace(f". {{{blank}}}", f". {capital}")[2:]
        text = text.replace(f"{{{blank}}}", word)
    return text


def choose_story(
    hero: Super, casting: Casting, *, same_concept: bool, gender: str | None
) -> Telling:
    """A story other than its present one, from a concept that best fits its powers together."""
    variant = casting.pick(range(VARIANTS))
    if archetype_of(hero, casting.catalog):
        return Telling(story=FROM_THE_ARCHETYPE, variant=variant)
    powers, own = ranked_powers(hero), concept_of(hero)
    names = [each.name for each in powers]
    themes = [power_type(name, casting.catalog).theme for name in names]
    present = hero.telling.story if hero.telling else ""
    fits: dict[str, float] = {}
    for key, concept in concepts().items():
        if concept.periods and hero.period not in concept.periods:
            continue
        stories = {f"{key}/{each}": story for each, story in _stories(concept, hero).items()}
        fit = _fit(concept, powers, themes)
        fit += SAME_CONCEPT_BEFORE * sum(casting.stories[each] > 0 for each in stories)
        if same_concept and concept is own:
            fit = float("inf")
        for each, story in stories.items():
            if each != present and (not gender or story.gender in (None, gender)):
                fits[each] = fit + (TOLD_BEFORE if casting.stories[each] else 0)
    return Telling(story=_best(fits, hero, names, casting), variant=variant)


def _best(fits: dict[str, float], hero: Super, powers: Sequence[str], casting: Casting) -> str:
    """One of the stories that fit best, of those that the powers don't contradict."""
    best: list[str] = []
    for key in sorted(fits, key=fits.__getitem__, reverse=True):
        if best and fits[key] < fits[best[0]] - NEAR_ENOUGH:
            break
        concept, _, name = key.partition("/")
        story = _stories(concepts()[concept], hero)[name]
        said = (story.who, story.job, story.wound, story.origin, story.weakness, story.scheme)
        if not contradicts("\n".join(said), [*powers, periods()[hero.period].title]):
            best.append(key)
    return casting.pick(best)


def _fit(concept: Concept, powers: Sequence[Power | Quality], themes: Sequence[str]) -> float:
    explained = 0.0
    for power, theme in zip(powers, themes, strict=True):
        if slug(power.name) in concept.powers:
            explained += _ranks(power)
        elif theme == concept.theme:
            explained += SAME_THEME * _ranks(power)
    fit = explained / max(1, sum(map(_ranks, powers)))
    if powers and slug(powers[0].name) not in concept.powers:
        fit += MISSES_THE_BEST
    return fit + (OF_THE_PERIOD if concept.periods else 0)


def _ranks(power: Power | Quality) -> int:
    return max(1, power.mod if isinstance(power, Power) else power.mod // HEIGHTENED_RATE)


def _stories(concept: Concept, hero: Super) -> dict[str, Story]:
    return concept.villains if isinstance(hero, Villain) else concept.heroes


def _archetype_story(archetype: Archetype, variant: int) -> Story:
    def line(options: Sequence[str]) -> str:
        return options[variant % len(options)] if options else ""

    return Story(
        who="",
        job=line(archetype.jobs),
        origin=line(archetype.origins),
        motivation=line(archetype.motivations),
        weakness=line(archetype.weaknesses),
        wound=line(archetype.wounds),
        scheme=line(archetype.schemes),
        tactics=line(archetype.tactics),
        targets=archetype.targets,
        beaten_by=line(archetype.defeats),
        lines=(line(archetype.lines),) if archetype.lines else (),
    )
