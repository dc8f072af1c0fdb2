"""The numbers that Word gives to lists and headings, which may be those of a module's rooms.

A file doesn't hold them. Each paragraph names a list and a level, and Word counts them.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from wildshift.exchange.roman_numerals import NUMERALS

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
BODY, NUMBERING, STYLES = "word/document.xml", "word/numbering.xml", "word/styles.xml"
NO_LIST = "0"
LONGEST_PATTERN = 40


def with_numbers_written(parts: Mapping[str, bytes]) -> Mapping[str, bytes]:
    """The file's parts, with each such number typed at the start of its paragraph."""
    if BODY not in parts or NUMBERING not in parts:
        return parts
    body, lists = fromstring(parts[BODY]), _Lists(fromstring(parts[NUMBERING]))
    styles = _by_id(fromstring(parts.get(STYLES, b"<none/>")), "style", "styleId")
    for paragraph in list(body.iter(f"{W}p")):
        place = paragraph.find(f"{W}pPr/{W}numPr")
        style = styles.get(_value(paragraph, "pPr", "pStyle"))
        if place is None and style is not None:
            place = style.find(f"{W}pPr/{W}numPr")
        if place is None:
            continue
        if label := lists.next_label(_value(place, "numId"), int(_value(place, "ilvl") or 0)):
            _write(label, paragraph)
    return {**parts, BODY: tostring(body)}


class _Lists:
    """A file's lists, and how far each has counted. Lists of one design share their count."""

    def __init__(self, numbering: Element) -> None:
        self._lists = _by_id(numbering, "num", "numId")
        designs = _by_id(numbering, "abstractNum", "abstractNumId")
        self._levels = {key: _by_id(design, "lvl", "ilvl") for key, design in designs.items()}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        """Such as "4." or "Room 2b:". It is empty for a bullet."""
        the_list = self._lists.get(list_id)
        design = _value(the_list, "abstractNumId")
        levels, counts = self._levels.get(design, {}), self._counts[design]
        level = levels.get(str(depth))
        if the_list is None or level is None or _value(level, "numFmt") in ("bullet", "none"):
            return ""
        counts[depth] = counts[depth] + 1 if depth in counts else int(_value(level, "start") or 1)
        restart = _value(_by_id(the_list, "lvlOverride", "ilvl").get(str(depth)), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        self._begun.add((list_id, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def number(mark: re.Match[str]) -> str:
            at = int(mark[1]) - 1
            return _written(counts.get(at, 1), _value(levels.get(str(at)), "numFmt"))

        pattern = _value(level, "lvlText")[:LONGEST_PATTERN] or f"%{depth + 1}."
        return re.sub("%([1-9])", number, pattern)


def _written(number: int, style: str) -> str:
    text = str(number)
    if style.endswith("Letter") and 1 <= number <= 26:
        text = chr(ord("A") + number - 1)
    elif style.endswith("Roman") and 1 <= number < len(NUMERALS):
        text = NUMERALS[number]
    return text.lower() if style.startswith("lower") else text


def _write(label: str, paragraph: Element) -> None:
    """Take the paragraph out of its list, and type its label."""
    properties = paragraph.find(f"{W}pPr")
    assert properties is not None
    for place in properties.findall(f"{W}numPr"):
        properties.remove(place)
    place = SubElement(properties, f"{W}numPr")
    for name in ("ilvl", "numId"):
        SubElement(place, f"{W}{name}", {f"{W}val": NO_LIST})
    run = Element(f"{W}r")
    SubElement(run, f"{W}t").text = f"{label} "
    paragraph.insert(1, run)


def _by_id(parent: Element, tag: str, attribute: str) -> dict[str, Element]:
    return {each.get(f"{W}{attribute}", ""): each for each in parent.findall(f"{W}{tag}")}


def _value(parent: Element | None, *path: str) -> str:
    found = None if parent is None else parent.find("/".join(f"{W}{tag}" for tag in path))
    return "" if found is None else found.get(f"{W}val", "")
