"""How many of something a text says there are."""

import re

from wildshift.dice import mean, parse
from wildshift.dice.finding import dice_from
from wildshift.exchange.importers.adventures.vocabulary import WORD, is_plural, stem, vocabulary
from wildshift.rules.encounter import MOST_COMBATANTS

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = (
    {word: n for n, word in enumerate(_UNITS.split(), start=1)}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}
    | {"lone": 1, "single": 1, "solitary": 1, "pair of": 2, "couple of": 2, "trio of": 3}
    | {"half a dozen": 6, "half dozen": 6, "half-dozen": 6, "dozen": 12, "two dozen": 24}
    | {"brace of": 2, "score of": 20}
)
_DICE = r"[0-9]{0,2}d[0-9]{1,3}"
COUNT = (
    rf"(?<![\w#+'’/.,$-])(?:{_DICE}(?: ?[x×] ?{_DICE}| ?[-+x×] ?[0-9]{{1,2}}(?![0-9d]))?"
    r"|[0-9]{1,3}(?:(?:[-–]| to )[0-9]{1,3})?"
    rf"|(?:{'|'.join(_TENS.split())})[- ](?:{'|'.join(_UNITS.split()[:9])})"
    rf"|{'|'.join(sorted(_VALUES, key=len, reverse=True))})"
)
"""A pattern for a number, a range, dice or a number in words. Use it with IGNORECASE."""

_FLAGS = re.IGNORECASE
_BEFORE = re.compile(
    rf"(?P<count>{COUNT})(?: ?[x×]|\)| \([^()]*+\))?[ \t](?!HD|headed|legged|eyed)", _FLAGS
)
_AFTER = re.compile(
    rf"(?: ?[(\[] ?(?:[x×] ?)?|:?\t|(?: (?:nest|lair|den|pack))?: | [-–—] )(?P<count>{COUNT})"
    r"(?: appearing| total| by (?:day|night))?"
    r"(?=[)\],;.\t]|$)",
    _FLAGS,
)
_DICE_TIMES_DICE = re.compile(rf"{_DICE} ?[x×] ?{_DICE}", _FLAGS)
_TIMES = re.compile(r" \(?[x×] ?(?P<count>[0-9]{1,3})\b", _FLAGS)
_DICE_AFTER = re.compile(rf" (?P<count>{_DICE})(?=$|[.,;]| [0-9])", _FLAGS)
_IN_COMMAS = re.compile(rf", (?P<count>{COUNT})(?=[,;.]|$)(?!,[0-9])", _FLAGS)
_OF_THEM = re.compile(
    rf"(?P<count>{COUNT}) (?:of (?:them|these|the \w+ ones)\b|of the [\w ]{{3,30}} are |in all\b)"
    rf"|(?:^(?![0-9]+$)|there are )(?P<alone>{COUNT})(?: in total)?\.?$",
    _FLAGS,
)
_LABEL = re.compile(r"\b(?:room|area|level|page|pg\.?|p\.|AC|HD|hp|of the) $", _FLAGS)
_LEVEL = re.compile(
    r"(?:level [0-9]+|[0-9]+(?:st|nd|rd|th)[- ]level|[0-9]+[- ](?:HD|headed)) ", _FLAGS
)
_ADJECTIVES = re.compile(r"(?:(?!and )(?:[a-z]{1,2}\.|[^\W\d_][\w'’-]*+,?) (?:and )?){0,3}")
_HIT_POINTS = re.compile(
    r"[^.()]{0,12}?(?:\([0-9]+\):? )?(?:[(\[][^()]{0,40}?|: )"
    r"(?:\b(?:hp|hit points):? ?(?P<after>[0-9]{1,3}(?:(?:, ?| and )[0-9]{1,3}\b)*+)(?!d)"
    r"|(?<![\w-])(?P<before>[0-9]{1,3}(?:, ?[0-9]{1,3})*+) ?hp\b)",
    _FLAGS,
)


def count_of(written: str) -> str:
    """A number or dice, from text that `COUNT` matches. Empty if no group could be that size."""
    text = written.lower().replace("×", "x")
    if text in _VALUES:
        return str(_VALUES[text])
    if text[0].isalpha() and not re.match("d[0-9]", text):
        return str(sum(_VALUES.get(word, 0) for word in re.split("[- ]", text)))
    text = re.sub(r" ?x ?([0-9]*d[0-9]+)", _times_its_average, text.replace(" to ", "-"))
    dice = dice_from(text)
    return str(dice) if dice and 1 <= dice.highest <= MOST_COMBATANTS else ""


def _times_its_average(found: re.Match[str]) -> str:
    """Dice can only be multiplied by a number."""
    dice = dice_from(found[1])
    return f"x{int(mean(dice))}" if dice else found[0]


def doubtful_counts(text: str) -> dict[str, str]:
    """A warning for each count that stands for dice times dice in the text."""
    counts = {count_of(written): written for written in _DICE_TIMES_DICE.findall(text)}
    return {
        count: f"Dice can't be multiplied by dice, so {written} is taken as {count}."
        for count, written in counts.items()
    }


def usual_count(count: str) -> int:
    return max(1, round(mean(parse(count))))


def count_before(text: str) -> re.Match[str] | None:
    """The count that the text ends with, but for a few adjectives."""
    for found in reversed(list(_BEFORE.finditer(text))):
        if is_description(text[found.end() :]) and not _LABEL.search(text[: found.start()]):
            return found
    return None


def count_after(text: str, *, is_several: bool) -> re.Match[str] | None:
    """The count that follows a name: "Orcs (6)", "orc x6", "orc 2d4", "orcs, two" or a cell."""
    found = _AFTER.match(text) or _TIMES.match(text) or _DICE_AFTER.match(text)
    return found or (_IN_COMMAS.match(text) if is_several else None)


def count_of_them(sentence: str) -> str:
    """That of a group which is named elsewhere, as in "Seven of them". Empty if there is none."""
    found = _OF_THEM.search(sentence)
    count = count_of(found["count"] or found["alone"]) if found else ""
    return "" if count == "1" else count


def is_description(text: str) -> bool:
    """Whether it is only a few adjectives, such as "tall, grey and hungry "."""
    known = vocabulary()
    text = _LEVEL.sub("", text)
    words = [word for word in WORD.findall(text) if word != "and"]
    has_noun = any(is_plural(it) or stem(it) in known.joining | known.things for it in words)
    return bool(_ADJECTIVES.fullmatch(text)) and not has_noun


def hit_points_after(text: str) -> tuple[int, ...]:
    """Those in brackets after a name, as in "(hp 4, 5, 6)" or "(5 hp each)"."""
    found = _HIT_POINTS.match(text)
    numbers = re.findall("[0-9]+", found["after"] or found["before"]) if found else []
    return tuple(number for number in map(int, numbers) if number)
