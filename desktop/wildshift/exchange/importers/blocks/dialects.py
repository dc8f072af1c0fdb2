"""Rewriting two odd styles of stat block in the usual one, line for line."""

import re
from dataclasses import replace

from wildshift.exchange.importers.page import TextLine, TextPage

_QUOTED_VALUE = re.compile(r"""(?P<key>[\w ]{1,40}: )?(?P<quote>["'])(?P<value>.*)(?P=quote)""")
_YAML_NAME = re.compile(r"name: (.+)")
_YAML_TEXT = re.compile(r"(?:desc|description|text): ?(?:[>|][-+]?$)?(.*)")
_SLASHED = re.compile(
    r"(?<![\w/])(?:AC ?-?[0-9]{1,2}(?: ?\[[0-9]{1,2}\])?|HD ?[0-9+-]{1,5}|[0-9+-]{1,5} ?(?:HD|AC))"
    r"/(?=[0-9+-]{0,5} ?(?:HD|AC))(?:[^()]|\([^()]{0,60}\)){1,300}"
)
_SLASH = re.compile(r"/(?![0-9]*d[0-9]|[0-9]+-[0-9]+(?:/|$)|round|day)|(?<=[A-Z'’])/")
_FIGURE_FIRST = re.compile(r"([0-9½][0-9+*-]{0,5}) ?(THAC0|HD|AC|ML|XP|hp)", re.IGNORECASE)
_FEET = re.compile(r"[0-9]{1,3}['’]")


def in_the_usual_style(page: TextPage) -> TextPage:
    return TextPage(_with_yaml_lists_joined([_rewritten(line) for line in page.lines]))


def _rewritten(line: TextLine) -> TextLine:
    found = _QUOTED_VALUE.fullmatch(line.text)
    if found and (found["key"] or line.bullet):
        return replace(line, text=(found["key"] or "") + found["value"].replace('\\"', '"'))
    if "/" in line.text:
        return replace(line, text=_SLASHED.sub(_with_semicolons, line.text))
    return line


def _with_semicolons(block: re.Match[str]) -> str:
    """Turn "AC6/3HD/60'" into "AC6; HD 3; MV 60'"."""
    fields = []
    for field in _SLASH.split(block[0]):
        if found := _FIGURE_FIRST.fullmatch(field):
            fields.append(f"{found[2]} {found[1]}")
        else:
            fields.append(f"MV {field}" if _FEET.match(field) else field)
    return "; ".join(fields)


def _with_yaml_lists_joined(lines: list[TextLine]) -> list[TextLine]:
    """Make one bullet, "Glow: It shines", of "- name: Glow" and the "desc: It shines" under it."""
    for number, line in enumerate(lines[:-1]):
        name = _YAML_NAME.fullmatch(line.text) if line.bullet else None
        if not name or not (described := _YAML_TEXT.match(lines[number + 1].text)):
            continue
        end, indent = number + 2, _indent(lines[number + 1])
        while end < len(lines) and _indent(lines[end]) > indent and not lines[end].bullet:
            end += 1
        text = " ".join([described[1], *(each.text for each in lines[number + 2 : end])])
        lines[number] = replace(line, text=f"{name[1]}: {text.strip()}")
        lines[number + 1 : end] = (replace(each, text="") for each in lines[number + 1 : end])
    return lines


def _indent(line: TextLine) -> int:
    return len(line.raw) - len(line.raw.lstrip())
