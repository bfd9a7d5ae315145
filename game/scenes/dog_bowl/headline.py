"""The strip of warning tape that is pulled across the yard for an announcement."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from game.scenes.dog_bowl.junk import HAZARD
from game.stage.canvas import Canvas, Style
from game.stage.keeping import kept
from game.stage.theme import CREAM, GOLD, INK, LIVERIES, Colour

SLIDE_SECONDS = 0.2
_TOP, _HEIGHT = 46, 112
HEADLINE_DEPTH = _TOP + _HEIGHT + 9
"""To just below its tape, when it hangs at the top."""
BANNER_DEPTH = 40
"""Of a prompt's banner."""


@dataclass
class Headline:
    title: str
    words: str
    seat: int | None
    seconds: float
    colour: Colour = GOLD
    age: float = 0
    is_low: bool | None = None
    """At the foot of the field. It is settled when it is first drawn."""

    def draw(self, canvas: Canvas, viewport: FRect, is_low: bool = False) -> None:
        coming = max(0, 1 - self.age / SLIDE_SECONDS)
        going = max(0, 1 - (self.seconds - self.age) / SLIDE_SECONDS)
        strip = FRect(0, 0, min(580, viewport.w - 16), _HEIGHT)
        strip.midtop = Vector2(viewport.centerx, viewport.y + _TOP - 170 * (coming**2 + going**2))
        if self.is_low is None:
            self.is_low = is_low
        if self.is_low:
            strip.bottom = viewport.bottom - (strip.top - viewport.top)
        canvas.panel("iron", strip)
        for y in (strip.top + 3, strip.bottom - 3):
            canvas.stamp(_tape(canvas.pixels(strip.w + 8), canvas.pixels(15)), (strip.centerx, y))
        line = FRect(strip.x + 84, strip.y + 14, strip.w - 168, 56)
        canvas.text(self.title, line, Style("heading", 48), self.colour, "centre", outline=2.5)
        canvas.text(self.words, FRect(line.x, line.bottom, line.w, 26), Style("bold", 19), CREAM, "centre")
        for x in (strip.left + 46, strip.right - 46):
            if self.seat is None:
                canvas.icon("bowl-ball", (x, strip.centery), 54)
            else:
                canvas.badge(LIVERIES[self.seat], (x, strip.centery), 58)


@kept(maxsize=4)
def _tape(width: int, height: int) -> pygame.Surface:
    tape, tall = pygame.Surface((2 * width, 2 * height)), 2 * height
    tape.fill(HAZARD)
    for x in range(-tall, 2 * width, 2 * tall):
        pygame.draw.polygon(tape, INK, [(x, tall), (x + tall, 0), (x + 2 * tall, 0), (x + tall, tall)])
    pygame.draw.rect(tape, INK, tape.get_rect(), max(1, tall // 8))
    return pygame.transform.smoothscale(tape, (width, height))
