"""The two ladders of ranks: the house one, and the published game's."""

from dataclasses import dataclass

from wildshift.rules.figures import signed
from wildshift.rules.ruleset import RankLadderName


@dataclass(frozen=True)
class RankLadder:
    """A scale of ranks. Documents store MODs, which a ladder names, rounds and prices."""

    names: dict[int, str]
    step: int
    """The MOD that one rank of damage takes off."""
    power_costs: dict[int, int]
    quality_spreads: tuple[tuple[int, ...], ...]
    """Ways for a rolled hero to spend the Quality ranks."""

    def mod(self, mod: int) -> int:
        """The MOD rounded up to the next one on this ladder."""
        return min(each for each in self.names if each >= mod)

    def name(self, mod: int) -> str:
        return f"{self.names[self.mod(mod)]} [{signed(self.mod(mod))}]"

    def steps(self, mod: int) -> int:
        """How many ranks of damage an ability with this MOD can take."""
        return max(0, self.mod(mod)) // self.step

    def power_cost(self, mod: int) -> int:
        return self.power_costs.get(self.mod(mod), 0)

    def quality_cost(self, mod: int) -> int:
        return max(0, self.mod(mod))


_HOUSE_NAMES = ("Average", "Good", "Excellent", "Remarkable", "Incredible", "Amazing", "Monstrous")

RANK_LADDERS: dict[RankLadderName, RankLadder] = {
    "house": RankLadder(
        dict(enumerate(_HOUSE_NAMES)),
        1,
        {mod: mod for mod in range(7)},
        (
            (4, 3, 2, 1),
            (3, 3, 2, 2),
            (4, 2, 2, 2),
            (3, 2, 2, 2, 1),
            (4, 2, 2, 1, 1),
            (3, 3, 2, 1, 1),
        ),
    ),
    "published": RankLadder(
        {-2: "Poor", 0: "Average", 2: "Good", 4: "Expert", 6: "Master"},
        2,
        {0: 1, 2: 2, 4: 4, 6: 6},
        ((4, 2, 2, 2), (2, 2, 2, 2, 2), (4, 4, 2), (6, 2, 2)),
    ),
}
