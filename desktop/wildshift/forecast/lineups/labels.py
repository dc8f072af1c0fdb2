"""Labels: combatants' names, numbered where several share one, as in "Gnoll 3"."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from wildshift.kernel.games import Lineup, lines_of


def labels_of(lineup: Lineup) -> list[str]:
    """In listed order, the party first."""
    return new_labels([each.name for each in lines_of(lineup) for _ in range(each.count)], ())


def new_labels(names: Sequence[str], used: Collection[str]) -> list[str]:
    """A label for each name that is like no other, and like none of those used before."""
    totals, taken, labels = Counter(names), set(used), []
    for name in names:
        if totals[name] == 1 and name not in taken and f"{name} 1" not in taken:
            label = name
        else:
            numbered = (f"{name} {number}" for number in count(2 if name in taken else 1))
            label = next(each for each in numbered if each not in taken)
        labels.append(label)
        taken.add(label)
    return labels
