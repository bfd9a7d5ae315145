"""Dog Bowl's entry in the menus."""

from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.dog_bowl.advice import CLERK, SYLLABUS
from game.scenes.dog_bowl.easel import YardEasel
from game.scenes.dog_bowl.lesson import draw_how_to_play
from game.scenes.dog_bowl.scoreboard import seat_figure
from game.scenes.dog_bowl.show import BowlShow
from game.scenes.dog_bowl.tableau import draw_tableau
from game.scenes.dog_bowl.thumbnail import draw_level

DOG_BOWL = Attraction(
    show=BowlShow,
    blurb=BILLS["dog-bowl"].blurb,
    figure=seat_figure,
    draw_tableau=draw_tableau,
    draw_level=draw_level,
    draw_how_to_play=draw_how_to_play,
    rivals=("easy",),
    formalities=("who_goes_first",),
    easel=YardEasel(),
    syllabus=SYLLABUS,
    clerk=CLERK,
)
