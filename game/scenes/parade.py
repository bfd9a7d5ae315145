"""The contestants on show above a set-up's boards, among their game's own scenery."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.stage import atelier
from game.stage.canvas import Canvas
from game.stage.reach import reach_of
from game.stage.theme import INK, LIVERIES

_HEIGHT, _BASE = 118, 32
_SQUAT = {"squigiators": 88}
"""The height of those who are wider than they are tall."""
_EARTH = (150, 114, 70)
_PITCH, _FIRST = 126, 286
"""Between places, and from the middle to the nearest, which leaves room for the title."""
_SHORTEST_YARD = 64

Prop = tuple[str, float]
"""A figure and its height."""

_PROPS: dict[str, tuple[Prop, ...]] = {
    "git-tossing": (("gnoblar", 70), ("cook-pot", 96), ("tent", 140), ("pie-stall", 128)),
    "snotling-500": (("flagman", 104), ("mechanic", 92), ("pit-stall", 128), ("tent", 140)),
    "squigiators": (("cave-fan-1", 88), ("cage", 100), ("mushroom-2", 124), ("mushroom-3", 116)),
    "joustin": (("boar", 64), ("drummer", 108), ("hut", 124), ("totem", 140)),
    "throw-team-mate": (("goblin-player", 78), ("pitch-referee", 96), ("goalpost", 136), ("pie-stall", 128)),
    "dog-bowl": (("trooper", 100), ("veteran", 104), ("floodlight", 140), ("tyre-stack", 84)),
}
_USUAL = _PROPS["git-tossing"]
_YARD = (("dog-weak", 0.17, 0.42), ("handler", 0.5, 0.9), ("dog-strong", 0.82, 0.55))
"""The figure, how far across it stands, and its share of the height."""


def draw_parade(
    canvas: Canvas, feet: Vector2, game: str, figures: Sequence[str], cheering: int | None, clock: float
) -> None:
    """Seats stand by turns to the left and right of `feet`. Scenery takes the places that are left."""
    props, tall = _PROPS.get(game, _USUAL), _SQUAT.get(game, _HEIGHT)
    with atelier.patient():
        for place in reversed(range(len(LIVERIES))):
            is_right, livery = place % 2 == 1, LIVERIES[place]
            at = feet + ((_FIRST + place // 2 * _PITCH) * (1 if is_right else -1), 0)
            if place >= len(figures):
                prop, height = props[max(0, place - 2)]
                canvas.figure(prop, "idle", 0, at + (0, 14), height, LIVERIES[place % 2].colour, is_right)
                continue
            for radius, colour in ((_BASE + 2, INK), (_BASE, livery.colour), (_BASE - 7, _EARTH)):
                canvas.disc(at, radius, colour)
            pose, loop = ("idle", 2.6)
            if place == cheering:
                pose, loop = _eager_pose(figures[place], (at.y + 4) / tall), 0.9
            phase = clock / loop + place / 3
            canvas.figure(figures[place], pose, phase, at + (0, 4), tall, livery.colour, is_right)
            canvas.badge(livery, at + (_BASE - 4, _BASE - 12), 26)


def _eager_pose(figure: str, headroom: float) -> str:
    """One whose raised sword would leave the screen only bobs. `headroom` is in his own heights."""
    reach = reach_of(figure, "cheer")
    return "cheer" if reach and reach.up <= headroom else "idle"


def draw_dog_yard(canvas: Canvas, room: FRect, are_loose: bool, clock: float) -> None:
    """The stray dogs wait in whatever room the rules' board has left. They stir when they are wanted."""
    if room.h < _SHORTEST_YARD:
        return
    tallest = min(room.h - 14, 150)
    with atelier.patient():
        for figure, across, share in _YARD:
            at = (room.x + room.w * across, room.centery + tallest * 0.44)
            phase = clock / 1.2 + across if are_loose else 0
            canvas.figure(figure, "idle", phase, at, tallest * share, LIVERIES[2].colour, across > 0.5)
