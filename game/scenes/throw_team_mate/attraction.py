"""Throw Team-Mate's entry in the menus."""

from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.throw_team_mate.advice import CLERK, SYLLABUS
from game.scenes.throw_team_mate.easel import PitchEasel
from game.scenes.throw_team_mate.lesson import draw_how_to_play
from game.scenes.throw_team_mate.scoreboard import seat_figure
from game.scenes.throw_team_mate.show import PitchShow
from game.scenes.throw_team_mate.tableau import draw_tableau
from game.scenes.throw_team_mate.thumbnail import draw_level

THROW_TEAM_MATE = Attraction(
    show=PitchShow,
    blurb=BILLS["throw-team-mate"].blurb,
    figure=seat_figure,
    draw_tableau=draw_tableau,
    draw_level=draw_level,
    draw_how_to_play=draw_how_to_play,
    rivals=("easy",),
    easel=PitchEasel(),
    syllabus=SYLLABUS,
    clerk=CLERK,
)
