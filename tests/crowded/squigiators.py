"""A pit with ten times the pillars of the busiest shipped one."""

from game.rules.squigiators.pit import PillarEntry, PitFile


def crowded_squigiators() -> PitFile:
    spots = [(8 + 6.25 * column, 8 + 9.25 * row) for column in range(10) for row in range(7)]
    return PitFile("Crowded pit", across=72, pillars=tuple(PillarEntry(*at) for at in spots))
