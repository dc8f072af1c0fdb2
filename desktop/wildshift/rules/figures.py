"""Derived numbers that carry their reasons."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A derived number, with the explanation that a sheet shows for it."""

    value: int
    why: str

    def plus(self, amount: int, reason: str) -> "Figure":
        """The figure with `amount` added and explained. An amount of 0 changes nothing."""
        if not amount:
            return self
        term = f"{amount:+,}".replace("-", "−") + f" {reason}"
        return Figure(self.value + amount, f"{self.why}, {term}" if self.why else term)

    def overridden(self, value: int | None) -> "Figure":
        if value is None:
            return self
        return Figure(value, f"Set by hand. The rules give {plain(self.value)} ({self.why})")


ZERO = Figure(0, "")


def signed(number: int) -> str:
    """The number with its sign, using a true minus: +2, −1."""
    return f"{number:+}".replace("-", "−")


def plain(number: int) -> str:
    """The number with a true minus if it is negative."""
    return str(number).replace("-", "−")


def counted(number: int, noun: str) -> str:
    """The number and its noun: "1 stop", "3 stops"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def with_plus(name: str, plus: int) -> str:
    """Such as "Sword +1", or just "Sword" with a plus of 0."""
    return f"{name} {signed(plus)}" if plus else name
