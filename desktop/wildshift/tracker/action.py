"""One line of what the tracker offers on a turn."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Action:
    """One thing that the GM can pick for whoever is up."""

    name: str
    run: Callable[[], object]
    about: str = ""
    group: str = ""
    """Actions of one group, such as "item", share a line of the list, which opens to show them."""
