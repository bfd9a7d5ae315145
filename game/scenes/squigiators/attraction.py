"""Squig-iators' entry in the menus."""

from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.squigiators import posters
from game.scenes.squigiators.advice import SYLLABUS
from game.scenes.squigiators.cast import seat_figure
from game.scenes.squigiators.easel import PitEasel
from game.scenes.squigiators.rowdy import posters as rowdy_posters
from game.scenes.squigiators.show import PitShow
from game.scenes.squigiators.tableau import draw_tableau

SQUIGIATORS = Attraction(
    show=PitShow,
    blurb=BILLS["squigiators"].blurb,
    figure=seat_figure,
    draw_tableau=draw_tableau,
    draw_level=posters.draw_level,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("easy", "normal", "normal"),
    draw_rowdy_how_to_play=rowdy_posters.draw_how_to_play,
    easel=PitEasel(),
    syllabus=SYLLABUS,
)
