"""The error that users are meant to read, and helpers that word it."""

from collections.abc import Iterable
from difflib import get_close_matches


class WildshiftError(ValueError):
    """Bad input or a refused operation. The message names the cause in one line."""


def quoted(text: object) -> str:
    """A user's text, made safe and short enough for a one-line message."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(text))
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}..."'


def unknown(what: str, name: str, known: Iterable[str]) -> WildshiftError:
    """An error for a name that isn't known, with the likeliest one meant."""
    choices = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(name.casefold()[:100], choices, n=1, cutoff=0.65):
        hint = f" Did you mean {quoted(choices[close[0]])}?"
    elif 0 < len(choices) <= 20:
        hint = f" Choose from: {', '.join(choices.values())}."
    else:
        hint = ""
    return WildshiftError(f"Unknown {what} {quoted(name)}.{hint}")


def check_range(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise WildshiftError(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
