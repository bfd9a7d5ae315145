"""What the menus know of the Festival."""

from pygame import FRect

from game.rules.festival.programme import Programme
from game.scenes.attraction import Attraction
from game.scenes.bills import BILLS
from game.scenes.festival import posters
from game.scenes.festival.advice import SYLLABUS
from game.scenes.festival.cast import chief
from game.scenes.festival.show import FestivalShow
from game.stage.canvas import BODY, Canvas


def _draw_programme(canvas: Canvas, box: FRect, programme: Programme) -> None:
    canvas.text("\n".join(fixture.title for fixture in programme.fixtures), box, BODY, align="centre")


FESTIVAL = Attraction(
    show=FestivalShow,
    blurb=BILLS["festival"].blurb,
    figure=chief,
    draw_tableau=posters.draw_tableau,
    draw_level=_draw_programme,
    draw_how_to_play=posters.draw_how_to_play,
    rivals=("normal", "easy"),
    syllabus=SYLLABUS,
)
