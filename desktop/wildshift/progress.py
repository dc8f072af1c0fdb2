"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Told the share done, very often. It may raise to cancel."""
