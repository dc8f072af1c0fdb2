"""Bends the parts to one figure. All are drawn from the front, on the same head and body.

Since every part is bent alike, any mask fits any jaw, and any jacket any build.
"""

from cmath import rect
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import copysign, radians
from typing import Any

import rtoml

from wildshift.rules.supers.look import Look
from wildshift_data import FOLDER

HALF_HEAD, HALF_NECK, HALF_CHEST = 58, 34, 170
EYE_X = 23
NECK = 215j
"""The point of the picture about which the head tilts."""
NECK_TO_EYES = 62
CHEST = 335j


@dataclass(frozen=True)
class Figure:
    """How a look departs from the head and body as drawn. Sizes are fractions, and angles degrees.

    Each method moves a point of one kind of part to its place in the picture.
    """

    head_size: float = 0
    cheeks: float = 0
    jaw: float = 0
    chin: float = 0
    face_length: float = 0
    eye_height: float = 0
    eye_slant: float = 0
    nose_size: float = 0
    neck: float = 0
    shoulders: float = 0
    shoulder_rise: float = 0
    turn: float = 0
    """How far the middle of the face moves to the side."""
    nod: float = 0
    """How far it moves down."""
    tilt: float = 0
    lean: float = 0
    mirrored: float = 0
    emblem_x: float = 0
    emblem_y: float = 0
    emblem_size: float = 0

    def on_head(self, point: complex) -> complex:
        x, y = point.real, point.imag
        widths = ((-5, 0), (24, self.cheeks), (54, self.jaw), (80, self.chin), (125, 0))
        forward = max(0, 1 - (x / HALF_HEAD) ** 2)
        x = x * (1 + _between(widths, y)) + self.turn * forward
        y += max(0, y - 8) * self.face_length + self.nod * forward * max(0, 1 - (y / 95) ** 2)
        return NECK + complex(x, y - NECK_TO_EYES) * rect(1 + self.head_size, radians(self.tilt))

    def on_eyes(self, point: complex) -> complex:
        y = point.imag * (1 + self.eye_height) - (abs(point.real) - EYE_X) * self.eye_slant
        return self.on_head(complex(point.real, y))

    def on_nose(self, point: complex) -> complex:
        return self.on_head(complex(point.real * (1 + self.nose_size), point.imag))

    def on_body(self, point: complex) -> complex:
        across = abs(point.real)
        beyond_neck = max(0, across - HALF_NECK)
        across += (across - beyond_neck) * self.neck + beyond_neck * self.shoulders
        x = copysign(across, point.real)
        x += (
            self.turn
            * max(0, 1 - (x / HALF_CHEST) ** 2)
            * _between(((235, 0), (330, 1)), point.imag)
        )
        y = point.imag - self.shoulder_rise * min(1, beyond_neck / 40)
        return NECK + (complex(x, y) - NECK) * rect(1, radians(self.lean))

    def on_chest(self, point: complex) -> complex:
        centre = self.on_body(CHEST + complex(self.emblem_x, self.emblem_y))
        return centre + point * rect(1 + self.emblem_size, radians(self.lean))

    def on_backdrop(self, point: complex) -> complex:
        return point


def figure_of(look: Look) -> Figure:
    """The sum of what each of the look's choices does."""
    totals: Counter[str] = Counter()
    for part, choices in _proportions().items():
        totals.update(choices.get(getattr(look, part), {}))
    return Figure(**totals)


@cache
def _proportions() -> dict[str, Any]:
    return rtoml.load(FOLDER / "portraits" / "proportions.toml")


def _between(stops: tuple[tuple[float, float], ...], place: float) -> float:
    """The value at a place, on straight lines between stops that are each a place and a value."""
    if place <= stops[0][0]:
        return stops[0][1]
    for (start, low), (end, high) in pairwise(stops):
        if place <= end:
            return low + (high - low) * (place - start) / (end - start)
    return stops[-1][1]
