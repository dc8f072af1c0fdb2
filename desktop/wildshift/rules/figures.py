"""Derived numbers that carry their reasons."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    value: int
    why: str

    def plus(self, amount: int, reason: str) -> "Figure":
        """Add a term. One of zero is left out of the reasons."""
        if not amount:
            return self
        term = f"{signed(amount)} {reason}"
        return Figure(self.value + amount, f"{self.why}, {term}" if self.why else term)

    def overridden(self, value: int | None) -> "Figure":
        if value is None:
            return self
        return Figure(value, f"Set by hand. The rules give {plain(self.value)} ({self.why})")


ZERO = Figure(0, "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
