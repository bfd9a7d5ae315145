"""The board that says who won a bout, over the game's own field."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.clearance import clearest
from game.stage.place import Place
from game.stage.theme import GAP, INK


@dataclass
class Verdict:
    words: str
    height: float | None = None
    """From 0 at the top of the field to 1 at its foot. It is chosen once, to hold still and be read."""

    def draw(self, canvas: Canvas, viewport: FRect, place: Place[Any]) -> None:
        if self.height is None:
            players = [_body(actor, place.camera) for actor in place.actors() if actor.livery]
            heights = (0, 1, 0.5, 0.25, 0.75)
            boxes = [_board(viewport, height) for height in heights]
            self.height = heights[boxes.index(clearest(boxes, [*players, *canvas.bubbles], ()))]
        box = _board(viewport, self.height)
        canvas.panel("hide", box)
        canvas.text(self.words, box.inflate(-4 * GAP, -GAP), Style("heading", 36), INK, "centre")


def _board(viewport: FRect, height: float) -> FRect:
    room = viewport.inflate(-4 * GAP, -4 * GAP)
    box = FRect(0, 0, min(room.w, 560), 78)
    return box.move_to(centerx=room.centerx, top=room.top + height * (room.h - box.h))


def _body(actor: Actor, camera: Camera) -> FRect:
    tall = actor.height * actor.scale * camera.inch
    return FRect(0, 0, 0.7 * tall, tall).move_to(midbottom=camera.to_screen(actor.at - (0, actor.lift)))
