"""What is drawn on the squares to explain them: tints, borders, routes and small labels."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.commentary.throw_team_mate.words import square_name
from game.rules.throw_team_mate.pitch import END_ZONE, Square
from game.scenes.throw_team_mate.grid import PITCH, SQUARE, middle
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.icons import draw_svg, mix, svg_colour
from game.stage.keeping import kept, shelved
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, Colour

DANGER: Colour = (214, 36, 30)
AMBER: Colour = (255, 178, 52)
SKY: Colour = (140, 210, 255)
_VERGE_END = Vector2(PITCH.w - 8.5, -0.48)


def percent(chance: float, is_fine: bool = False) -> str:
    """Nothing that can happen is shown as 0%, and nothing that can fail as 100%.

    >>> percent(0), percent(0.0002), percent(0.0231), percent(0.5), percent(0.999), percent(1)
    ('0%', '<0.1%', '2.3%', '50%', '>99%', '100%')
    """
    if 0 < chance < 0.001 or 0.99 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99%"
    return f"{chance:.1%}" if 0 < chance < (1 if is_fine else 0.1) else f"{chance:.0%}"


def risk_colour(chance: float) -> Colour:
    return GOOD if chance == 1 else AMBER if chance >= 0.6 else BAD


def heat_colour(share: float) -> Colour:
    return mix((255, 236, 130), (255, 84, 20), share)


@shelved(megabytes=3)
def tile(side: int, colour: Colour, strength: float, is_hatched: bool = False) -> pygame.Surface:
    paint = svg_colour(colour)
    shapes = (
        f'<rect x="5" y="5" width="90" height="90" rx="13" fill="{paint}" fill-opacity="{strength}"'
        f' stroke="{paint}" stroke-width="3" stroke-opacity="{min(1, strength * 1.7)}"/>'
    )
    if is_hatched:
        dark = svg_colour(mix(colour, INK, 0.7))  # red on grass is no contrast to many eyes
        shapes = (
            f'<rect width="100" height="100" fill="{paint}" opacity="{strength}"/>'
            f'<path d="M-5 55L55-5M-5 105L105-5M45 105L105 45M-5 5L5-5M95 105L105 95" stroke="{dark}"'
            f' stroke-width="9" opacity="{min(1, strength + 0.3)}"/>'
        )
    return draw_svg(shapes, (side, side), scale=side / 100)


@kept(maxsize=16)
def _hoop(radius: int, width: int, edge: int, colour: Colour) -> pygame.Surface:
    centre = radius + edge + 1
    hoop = pygame.Surface((2 * centre + 1, 2 * centre + 1), pygame.SRCALPHA)
    pygame.draw.aacircle(hoop, INK, (centre, centre), radius + edge, width + 2 * edge)
    pygame.draw.aacircle(hoop, colour, (centre, centre), radius, width)
    return hoop


def draw_pill(canvas: Canvas, text: str, centre: Vector2, colour: Colour, size: float = 14) -> None:
    style = Style("bold", size)
    box = FRect((0, 0), canvas.text_size(text, style, 400) + (12, 4)).move_to(center=centre)
    canvas.frame(box.inflate(4, 4), INK, 0, 9)
    canvas.frame(box, colour, 0, 7)
    canvas.text(text, box, style, INK, "centre")


class Chalk:
    """Draws by the square."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self._camera = canvas, camera
        self.side = SQUARE * camera.inch
        self.written: dict[Square, tuple[str, Colour, float]] = {}
        self.pointed: Square | None = None
        """To be named once the figures are drawn, since a player by the touchline would hide the name."""

    def centre(self, square: Square) -> Vector2:
        return self._camera.to_screen(middle(square))

    def is_in_view(self, square: Square) -> bool:
        return self._camera.viewport.inflate(-0.7 * self.side, 0).collidepoint(self.centre(square))

    def box(self, square: Square) -> FRect:
        return FRect(0, 0, self.side, self.side).move_to(center=self.centre(square))

    def tint(self, square: Square, colour: Colour, strength: float, is_hatched: bool = False) -> None:
        image = tile(self.canvas.pixels(self.side), colour, round(strength, 2), is_hatched)
        self.canvas.stamp(image, self.centre(square))

    def wipe(self, square: Square) -> None:
        """Before it is written on. An end zone's own lettering and chevrons would show through."""
        if square.x in (0, END_ZONE):
            self.tint(square, INK, 0.85)

    def write(self, square: Square, text: str, colour: Colour = CREAM, size: float = 14) -> None:
        """The squares do not grow with the text size, so neither do the figures on them."""
        self.written[square] = text, colour, size
        size /= self.canvas.text_scale
        self.canvas.text(
            text, self.box(square).inflate(12, 0), Style("bold", size), colour, "centre", outline=1.5
        )

    def ring(self, square: Square, is_chosen: bool) -> None:
        """Round a player who may be picked. The chosen one's is thick as well as gold."""
        pixels, (colour, width) = self.canvas.pixels, (GOLD, 5) if is_chosen else (CREAM, 2.5)
        hoop = _hoop(pixels(self.side * 0.47), pixels(width), pixels(1), colour)
        self.canvas.stamp(hoop, self.centre(square))

    def pill(self, square: Square, text: str, colour: Colour) -> None:
        draw_pill(self.canvas, text, self.centre(square), colour)

    def label(self, text: str, centre: Vector2, colour: Colour, size: float = 14) -> None:
        """A pill that goes with the pointer, and stops short of the panels at either side."""
        half = self.canvas.text_size(text, Style("bold", size), 400).x / 2 + 10
        view = self._camera.viewport
        x = min(max(centre.x, view.left + half), view.right - half)
        if abs(x - centre.x) > half + 1.5 * self.side:
            x = centre.x  # moved so far, it would seem to be about another square
        draw_pill(self.canvas, text, Vector2(x, centre.y), colour, size)

    def note(self, text: str, colour: Colour) -> None:
        """Under the button that changes the view."""
        self._write_on_verge(text, colour, "left")

    def name(self, square: Square) -> None:
        self._write_on_verge(f"Square {square_name(square)}", CREAM, "right")

    def _write_on_verge(self, text: str, colour: Colour, align: Literal["left", "right"]) -> None:
        """Between the far touchline and the hoardings, where it hides neither, and short of the referee."""
        end, left = self._camera.to_screen(_VERGE_END), self._camera.viewport.left + 10
        box = FRect(left, end.y - 10, max(140, end.x - left), 20)
        self.canvas.text(text, box, Style("bold", 13 / self.canvas.text_scale), colour, align, outline=1.5)

    def paw(self, square: Square, colour: Colour, icon: str = "paw") -> None:
        """On its top left corner, clear of what is written in the squares."""
        self.canvas.icon(icon, self.centre(square) - Vector2(0.5 * self.side), 14, colour)

    def border(self, squares: Collection[Square], colour: Colour) -> None:
        for square in squares:
            box, (x, y) = self.box(square), square
            for beside, start, end in (
                (Square(x, y - 1), box.topleft, box.topright),
                (Square(x, y + 1), box.bottomleft, box.bottomright),
                (Square(x - 1, y), box.topleft, box.bottomleft),
                (Square(x + 1, y), box.topright, box.bottomright),
            ):
                if beside not in squares:
                    self.canvas.frame(FRect(start, Vector2(end) - start).inflate(3, 3), colour, 0, 1)

    def route(self, squares: Sequence[Square], colour: Colour) -> None:
        points = [self.centre(square) for square in squares]
        for start, end in pairwise(points):
            self.canvas.line(start, end, colour, 4, head=13 * (end is points[-1]))
        for corner in points[1:-1]:
            self.canvas.disc(corner, 3.5, colour)

    def arc(self, start: Square, end: Square, march: float) -> None:
        """A throw, as a row of dots that move along it."""
        first, last = self.centre(start) - (0, self.side), self.centre(end)
        count = max(4, round(first.distance_to(last) / 15))
        for step in range(count):
            share = (step + march % 1) / count
            at = first.lerp(last, share) - (0, 7 * self.side * share * (1 - share))
            off = (at - last) / self.side
            from_middle = (off - round(off)) * self.side
            if off.length() < 2.6 and abs(from_middle.x) < 16 and abs(from_middle.y) < 11:
                continue  # the scatter's figures are written there
            self.canvas.disc(at, 4.5, INK)
            self.canvas.disc(at, 3, CREAM)

    def pointer(self, square: Square, colour: Colour = GOLD, is_named: bool = True) -> None:
        """The name is the one that the log and the hints use. It is written where a notice would cut it."""
        self.pointed = square if is_named else None
        self.canvas.frame(self.box(square).inflate(6, 6), INK, 6, 9)
        self.canvas.frame(self.box(square).inflate(3, 3), colour, 3, 8)
