"""Reads the drawn parts: an SVG file for each part of a look, with a group for each choice.

docs/portraits.md describes the attributes that the files use.
"""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from wildshift_data import FOLDER

Curve = list[complex]
"""A start point, and then three points for each cubic Bézier segment. A point is x + yj."""


@dataclass(frozen=True)
class Shape:
    """One path of a drawing."""

    curves: list[Curve]
    paint: str
    """The name of its colour in the palette."""
    style: str
    layer: str
    width: float
    name: str
    """What other shapes call it, in order to be drawn `inside` it."""
    inside: str
    casts: float
    """How far its shadow falls on what is below."""
    only: frozenset[str]
    never: frozenset[str]

    def is_drawn(self, facts: Set[str]) -> bool:
        """`facts` describe a look, such as "gender:woman" and "hidden:hair"."""
        return bool(self.only & facts or not self.only) and not self.never & facts


@cache
def shapes_of(part: str, key: str) -> list[Shape]:
    return [_shape(path) for path in groups_of(part)[key]]


@cache
def groups_of(part: str) -> dict[str, ElementTree.Element]:
    root = ElementTree.parse(FOLDER / "portraits" / f"{part}.svg").getroot()
    return {group.attrib["id"]: group for group in root}


def _shape(path: ElementTree.Element) -> Shape:
    style, _, paint = path.attrib["class"].partition(" ")
    return Shape(
        curves=read_curves(path.attrib["d"]),
        paint=paint or "ink",
        style=style,
        layer=path.attrib["data-layer"],
        width=float(path.get("stroke-width", 0)),
        name=path.get("data-name", ""),
        inside=path.get("data-inside", ""),
        casts=float(path.get("data-casts", 0)),
        only=frozenset(path.get("data-only", "").split()),
        never=frozenset(path.get("data-never", "").split()),
    )


def read_curves(data: str) -> list[Curve]:
    """Path data that uses M, L, Q, C and Z. Straight lines become curves, so that they can bend."""
    curves: list[Curve] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in text.replace(",", " ").split()]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        match command, points:
            case "M", [start]:
                curves.append([start])
            case "L", [end]:
                curves[-1] += _straight(curves[-1][-1], end)
            case "Z", []:
                curves[-1] += _straight(curves[-1][-1], curves[-1][0])
            case "Q", [control, end]:
                curves[-1] += [(curves[-1][-1] + 2 * control) / 3, (end + 2 * control) / 3, end]
            case "C", [_, _, _]:
                curves[-1] += points
            case _:
                raise ValueError(f"A portrait's path can't have {command}{text}")
    return curves


def _straight(start: complex, end: complex) -> Curve:
    return [(2 * start + end) / 3, (start + 2 * end) / 3, end]
