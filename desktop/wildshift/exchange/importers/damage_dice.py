"""Turning damage as books print it, such as "2-7" or "a large club", into dice."""

import re

from wildshift.dice import parse
from wildshift.errors import WildshiftError
from wildshift.rules.fantasy.equipment import check_damage

SIZES = {"small": "1d4", "dagger": "1d4", "medium": "1d6", "spear": "1d6", "large": "1d8"}


def sized_damage(words: str) -> str:
    """The dice for damage that is given as a size of weapon."""
    return next((SIZES[word] for word in re.findall("[a-z]+", words.lower()) if word in SIZES), "")


def damage_dice(text: str, times: str = "") -> str:
    """The damage in notation that can be stored, or nothing if it makes no sense as damage."""
    text = text.lower().replace(" ", "").replace("to", "-")
    try:
        if (more := re.search(r"\+([0-9]+)-([0-9]+)$", text)) and int(more[1]) < int(more[2]):
            text = f"{text[: more.start()]}+{parse(more[0][1:])}"
        if span := re.match(r"[0-9]+-[0-9]+(?![0-9d])", text):
            text = re.sub("^d", "1d", str(parse(span[0]) + parse(f"0{text[span.end() :]}+0")))
        text += times.replace(" ", "")
        check_damage(text)
    except WildshiftError:
        return ""
    return text if parse(text).highest > 0 or text == "0" else ""
