"""A table with ten times the blocks of the Kennels."""

from itertools import product
from random import Random

from game.rules.dog_bowl.yard import BlockEntry, YardFile


def crowded_dog_bowl() -> YardFile:
    """Posts and small crates all over, well apart: the most corners to go round, which is the hard case."""
    rng, blocks = Random(1), []
    for column, row in product(range(8), range(16)):
        x, y = (round(1.2 + 3 * step + rng.uniform(-0.3, 0.3), 2) for step in (column, row))
        is_by_a_ball = any(abs(x - a) < 1.6 and abs(y - b) < 1.6 for a, b in ((16, 16), (16, 32), (24, 24)))
        if not is_by_a_ball and not (4.5 < x < 11 and 15 < y < 33):
            blocks.append(BlockEntry(rng.choice(("wall", "crate")), x, y, 0.6, 0.6))
    return YardFile("Crowded", twinned=True, blocks=tuple(blocks[-110:]))
