"""The Snotling 500's entry in the menus."""

from game.rules.snotling_500.questions import PickLane
from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.snotling_500 import posters
from game.scenes.snotling_500.advice import CLERK, SYLLABUS
from game.scenes.snotling_500.easel import TrackEasel
from game.scenes.snotling_500.rowdy import posters as rowdy_posters
from game.scenes.snotling_500.show import RaceShow
from game.scenes.snotling_500.tableau import draw_tableau

SNOTLING_500 = Attraction(
    show=RaceShow,
    blurb=BILLS["snotling-500"].blurb,
    figure=lambda terms, seat: "snotling",
    draw_tableau=draw_tableau,
    draw_level=posters.draw_level,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("easy", "normal", "easy"),
    formalities=(PickLane.tag,),
    draw_rowdy_how_to_play=rowdy_posters.draw_how_to_play,
    easel=TrackEasel(),
    syllabus=SYLLABUS,
    clerk=CLERK,
)
