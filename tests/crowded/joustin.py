"""Lists that bring as many Orcs as a level may. They have no pieces."""

from game.rules.joustin.lists import MOST_ORCS, ListsFile, OrcEntry


def crowded_joustin() -> ListsFile:
    orcs = tuple(OrcEntry(f"Cousin {number + 1}", attacks=1 + number % 5) for number in range(MOST_ORCS))
    return ListsFile("Crowded lists", orcs=orcs)
