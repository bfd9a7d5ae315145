"""The Snotling 500 in the menus: the how-to-play screen, and a track's thumbnail."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.track import Track
from game.scenes import posters
from game.scenes.posters import Note
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.dirt import paint_dirt
from game.scenes.snotling_500.speedway import obstacle_sprite
from game.stage import dice_faces, figures
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import BAD, GOLD, LIVERIES, Colour

_RED, _BLUE, _YELLOW = (livery.colour for livery in LIVERIES[:3])
_STEPS = (
    ("1. Steer, then roll", "Point up to 30° off straight. Two dice say how many inches you go."),
    ("2. Doubles veer", 'A double picks its own way forward. Double six goes 6", then breaks down.'),
    ("3. Mind the scenery", "You stop at whatever you meet. The higher the roll, the likelier a wound."),
    ("4. Ram them!", "Hit a wagon from behind and only it gets hurt: usually for good."),
)
_NOTES = (
    Note("heart", "Three wounds", "Lose them all and you are a wreck for the others to hit."),
    Note("spanner", "Breakdowns", "Miss a turn while the pit crew hits things."),
    Note("wagon", "Stuck?", "After any bump, your next move may go any way."),
    Note("flag", "The finish", "The round is played out. A tie means a run-off."),
)
_KEYS = (
    "Point and click, or arrows and Enter · + and − trim · Enter skips · "
    "H heckle · F speed · M sound · Esc pause"
)


def draw_level(canvas: Canvas, box: FRect, track: Track) -> None:
    posters.draw_thumbnail(canvas, box, partial(_thumbnail, track), track.board)


@kept(maxsize=8)
def _thumbnail(track: Track, size: tuple[int, int]) -> pygame.Surface:
    large = Vector2(size) * 3
    inch = min(large.x / (track.length / INCH + 3), large.y / (track.width / INCH + 4))

    def placed(at: Vector2) -> Vector2:
        return (at - plane(track.board.centre())) * inch + large / 2

    picture = paint_dirt(track, 1, (size[0] * 3, size[1] * 3), placed, inch)
    things = [(obstacle_sprite(each, inch * 1.15), each.centre) for each in track.obstacles]
    for lane, livery in enumerate(LIVERIES[:4]):
        things.append(
            (figures.sprite("wagon-1", height=3.4 * inch, colour=livery.colour), track.start(lane, 4))
        )
    for sprite, centre in things:
        picture.blit(sprite.image, placed(plane(centre)) - sprite.anchor)
    return pygame.transform.smoothscale(picture, size)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "The wagon furthest past the finish line, and still in one piece, wins."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Worth knowing", _NOTES, _KEYS)


def draw_wagon(
    canvas: Canvas,
    at: Vector2,
    size: float,
    colour: Colour,
    clock: float,
    *,
    heading: float = 0,
    figure: str = "wagon-1",
    pose: str = "roll",
    crew: str = "pump",
) -> None:
    wagon = figures.sprite(figure, pose, clock / 0.5, height=size * canvas.unit, colour=colour, turn=-heading)
    canvas.sprite(figures.cast_shadow(wagon), at)
    canvas.sprite(wagon, at)
    if crew:
        snotling = figures.sprite(
            "snotling", crew, clock / 0.5, height=size * 0.57 * canvas.unit, colour=colour
        )
        canvas.sprite(snotling, at + Vector2(-0.4 * size, 0).rotate(heading) + (0, 0.12 * size))


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    middle = ground - (0, 62)
    match step:
        case 0:
            for turn in (-30, 0, 30):
                way = Vector2(1, 0).rotate(turn)
                canvas.line(
                    middle - (60, 0) + way * 58,
                    middle - (60, 0) + way * (120 if turn else 170),
                    GOLD,
                    5,
                    head=16,
                )
            draw_wagon(canvas, middle - (60, 0), 96, _RED, clock)
        case 1:
            draw_wagon(
                canvas, middle + (-52, 16), 96, _YELLOW, clock, heading=-45, figure="wagon-3", crew="cheer"
            )
            canvas.line(middle + (-10, -26), middle + (26, -62), BAD, 5, head=16)
            for place in range(2):
                canvas.stamp(
                    dice_faces.die(4, canvas.pixels(42), 20 * place - 8), middle + (42 + 48 * place, 24)
                )
        case 2:
            canvas.figure("boulder", "idle", 0, middle + (48, 0), 96)
            draw_wagon(
                canvas, middle - (46, 0), 96, _BLUE, clock / 2, figure="wagon-2", pose="idle", crew="dazed"
            )
            canvas.icon("crash", middle + (2, -26), 48)
        case _:
            draw_wagon(
                canvas, middle + (50, 0), 96, _BLUE, clock / 2, figure="wagon-2", pose="broken", crew="dazed"
            )
            draw_wagon(canvas, middle - (46, 0), 96, _RED, clock, crew="bash")
