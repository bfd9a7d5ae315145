"""The sign that says what a dog has just done."""

from typing import NamedTuple

from pygame import FRect

from game.stage.canvas import BODY, HEADING, Canvas
from game.stage.theme import INK, Colour


class Caption(NamedTuple):
    """What a dog has just done, and what that means for whoever met it."""

    heading: str
    cost: str
    colour: Colour

    def box(self, canvas: Canvas, viewport: FRect) -> FRect:
        """At the foot of the picture, clear of the meeting and of what is said over it."""
        cost = canvas.text_size(self.cost, BODY, min(540, viewport.w - 60))
        width = max(cost.x, canvas.text_size(self.heading, HEADING, 400).x) + 36
        return FRect(0, 0, width, cost.y + 50).move_to(midbottom=(viewport.centerx, viewport.bottom - 14))

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        sign = self.box(canvas, viewport)
        canvas.frame(sign, INK, 0, 12)
        canvas.frame(sign, self.colour, 2, 12)
        heading = FRect(sign.x, sign.y + 6, sign.w, 32)
        canvas.text(self.heading, heading, HEADING, self.colour, "centre")
        canvas.text(self.cost, FRect(sign.x + 14, heading.bottom, sign.w - 28, sign.h - 48), align="centre")
