"""Phrases as `abilities/common.toml` explains them, and finding them in a sentence."""

import re
from collections.abc import Iterable, Mapping

DICE = r"(?:[0-9]{0,2}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,3}(?![0-9d]| hd))?|[0-9]{1,2}-[0-9]{1,3})"
_FIGURES = {
    "n": r"(?<![0-9])([0-9]{1,3})(?![0-9]|d[0-9])",
    "signed": r"(?<![0-9])([-+][0-9]{1,2})(?![0-9]|d[0-9])",
    "dice": rf"(?<![\w-])({DICE})(?![0-9])",
    "amount": rf"(?<![\w-])({DICE}|[0-9]{{1,3}})(?![0-9]|d[0-9])",
    "things": r"(.{2,160}?)",
}
_SHORTHAND = (
    ("(.. )?", r"(?:[^\s;]+ ){0,5}?"),
    (" .. ", r"(?:,? [^\s;,]+){0,5}?,? "),
    (")*?", "){0,3}?"),
    ("]*", "]+"),
    (")*", r")\w{0,12}"),
    ("*", r"\w{0,12}"),
)
_PIECE = re.compile(
    "|".join([*(re.escape(short) for short, _ in _SHORTHAND), r"\{[a-z]+\}|\((?!\?)|\+"])
)

Figures = tuple[str, ...]


class Phrases:
    """Some phrases that mean the same thing."""

    def __init__(self, phrases: Iterable[str], terms: Mapping[str, str]) -> None:
        written = "|".join(phrases) or "(?!)"
        for term, words in terms.items():
            written = written.replace(f"{{{term}}}", f"({words})")
        self.pattern = re.compile(rf"(?<!\w)(?:{_PIECE.sub(_expanded, written)})(?!\w)")

    def __contains__(self, text: str) -> bool:
        return self.pattern.search(text) is not None

    def removed_from(self, text: str) -> str:
        """The text with a filler in place of each phrase."""
        return self.pattern.sub(lambda found: "~" * len(found[0]), text)


class Words:
    """Some words, each with its forms in -s, -ed and -ing."""

    def __init__(self, words: str) -> None:
        self._forms = frozenset(form for word in words.split() for form in _forms_of(word))

    def __contains__(self, text: str) -> bool:
        return not self._forms.isdisjoint(re.findall(r"[a-z-]+", text))


def _forms_of(word: str) -> list[str]:
    """A few too many, such as "sapped" and also "saped"."""
    stems = (word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word))
    return [word, f"{word}s", *(stem + end for stem in stems for end in ("es", "ed", "ing"))]


def figures_of(found: re.Match[str]) -> Figures:
    return tuple(group for group in found.groups() if group)


def without(text: str, found: re.Match[str], group: int = 0) -> str:
    """The text with a filler in place of what was found. Its length doesn't change."""
    start, end = found.span(group)
    return text[:start] + "~" * (end - start) + text[end:]


def _expanded(piece: re.Match[str]) -> str:
    others = {"(": "(?:", "+": r"\+"} | dict(_SHORTHAND)
    return others.get(piece[0]) or _FIGURES[piece[0].strip("{}")]
