"""Git Tossing's entry in the menus."""

from game.rules.git_tossing.questions import PickCorner
from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.git_tossing import posters
from game.scenes.git_tossing.advice import CLERK, SYLLABUS
from game.scenes.git_tossing.cast import ogre_figure
from game.scenes.git_tossing.easel import FieldEasel
from game.scenes.git_tossing.rowdy import poster
from game.scenes.git_tossing.show import TossShow
from game.scenes.git_tossing.tableau import draw_tableau

GIT_TOSSING = Attraction(
    show=TossShow,
    blurb=BILLS["git-tossing"].blurb,
    figure=lambda terms, seat: ogre_figure(seat),
    draw_tableau=draw_tableau,
    draw_level=posters.draw_level,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("easy", "normal"),
    formalities=(PickCorner.tag,),
    draw_rowdy_how_to_play=poster.draw_how_to_play,
    easel=FieldEasel(),
    syllabus=SYLLABUS,
    clerk=CLERK,
)
