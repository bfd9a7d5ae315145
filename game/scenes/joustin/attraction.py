"""Joustin's entry in the menus."""

from collections.abc import Sequence

from game.commentary.voice import Commentator
from game.match.seats import Seat
from game.rules.joustin.orcs import DEFAULT_RANK, RANKS
from game.rules.joustin.state import State
from game.rules.joustin.terms import Terms
from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.joustin import posters
from game.scenes.joustin.advice import CLERK, SYLLABUS
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.easel import ListsEasel
from game.scenes.joustin.rowdy import poster as rowdy_poster
from game.scenes.joustin.rowdy.show import RowdyJoustShow
from game.scenes.joustin.show import JoustShow, ListsShow
from game.scenes.manager import SceneManager


def _show(app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator) -> ListsShow:
    return (RowdyJoustShow if state.terms.rowdy else JoustShow)(app, state, seats, commentator)


def _figure(terms: Terms | None, seat: int) -> str:
    return orc_figure(terms.orcs[seat] if terms else RANKS[DEFAULT_RANK])


JOUSTIN = Attraction(
    show=_show,
    blurb=BILLS["joustin"].blurb,
    figure=_figure,
    draw_tableau=posters.draw_tableau,
    draw_level=posters.draw_level,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("normal",),
    draw_rowdy_how_to_play=rowdy_poster.draw_how_to_play,
    easel=ListsEasel(),
    syllabus=SYLLABUS,
    clerk=CLERK,
)
