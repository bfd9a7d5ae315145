"""Everybody at a joust, and where they start."""

from game.rules.joustin.orcs import Orc, Rank

_BLACK_ORCS = (Rank.BLACK_ORC, Rank.BLACK_ORC_BOSS, Rank.BLACK_ORC_BIG_BOSS, Rank.BLACK_ORC_WARBOSS)


def orc_figure(orc: Orc) -> str:
    """On foot. An Orc with a stat line of his own looks like the rank that has as many wounds."""
    if orc.is_savage:
        return "orc-savage"
    if orc.rank in _BLACK_ORCS:
        return "orc-black"
    if orc.profile.wounds > 2:
        return "orc-warboss"
    return "orc-boss" if orc.profile.wounds > 1 or orc.rank is Rank.BOSS else "orc-boy"
