"""Reading a roll table that Foundry VTT exported, in its older form or its newer one."""

import html
import json
import re
from typing import Any, TypeGuard

from msgspec import ValidationError, convert

from wildshift.errors import WildshiftError
from wildshift.exchange.importers.found import Guess
from wildshift.exchange.importers.tables.spans import Span
from wildshift.exchange.importers.tables.table import RawTable

_BREAK = re.compile(r"<(?:br ?/?|/p|/li|/div)>\n?", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_LINK = re.compile(r"@\w{1,20}\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*+)\]\](?:\{[^{}]*+\})?")


def is_roll_table(data: object) -> TypeGuard[dict[str, Any]]:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def foundry_rows(data: dict[str, Any], fallback_name: str) -> RawTable:
    """Read a roll table. A result's weight is used only if it has no range."""
    found = RawTable(
        name=_string(data.get("name")).strip() or fallback_name,
        source=json.dumps(data, indent=2, ensure_ascii=False),
        heading=_string(data.get("formula")),
        notes=_plain(data.get("description")),
    )
    last = 0
    for number, result in enumerate(data["results"], start=1):
        if not isinstance(result, dict):
            raise WildshiftError(f"Result {number} of the Foundry table isn't an object.")
        try:
            if result.get("range"):
                low, high = convert(result["range"], tuple[int, int], strict=False)
            else:
                low, high = last + 1, last + convert(result.get("weight") or 1, int, strict=False)
        except ValidationError:
            raise WildshiftError(f"Result {number}'s range must be two whole numbers.") from None
        found.rows.append((Span(low, high), _text(result)))
        last = high
    if not found.rows:
        raise WildshiftError("The Foundry table has no results.")
    match data.get("flags"):
        case {"ose": {"treasure": True}}:
            message = "Foundry tests each row of a treasure table; here one row is rolled."
            found.guesses.append(Guess("Rows", message))
    return found


def _text(result: dict[str, Any]) -> str:
    name = _string(result.get("name")).strip()
    text = _plain(result.get("description") or result.get("text"))
    target = _string(result.get("documentUuid") or result.get("documentCollection"))
    if "RollTable" in target:
        return f"[{name or text}]"
    return f"{name}: {text}" if name and text and name != text else name or text


def _plain(value: object) -> str:
    """Foundry's HTML as text, with its links and inline rolls as Wildshift writes them."""

    def link(found: re.Match[str]) -> str:
        words = found[2] or found[1]
        return f"[{words}]" if "RollTable" in found[0] else words

    text = _TAG.sub("", _BREAK.sub("\n", _string(value)))
    return html.unescape(_ROLL.sub(r"\1", _LINK.sub(link, text))).replace("\u00a0", " ").strip()


def _string(value: object) -> str:
    return value if isinstance(value, str) else ""
