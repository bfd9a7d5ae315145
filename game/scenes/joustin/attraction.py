"""Joustin's entry in the menus."""

from game.rules.joustin.orcs import DEFAULT_RANK, RANKS
from game.rules.joustin.terms import Terms
from game.scenes.attraction import Attraction
from game.scenes.joustin import posters
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.show import JoustShow


def _figure(terms: Terms | None, seat: int) -> str:
    return orc_figure(terms.orcs[seat] if terms else RANKS[DEFAULT_RANK])


JOUSTIN = Attraction(
    show=JoustShow,
    blurb="Two Orcs, two boars and one jug of beer.",
    figure=_figure,
    draw_tableau=posters.draw_tableau,
    draw_level=posters.draw_level,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("normal",),
)
