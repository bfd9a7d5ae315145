"""What is drawn on the table to help a player decide: reach, routes, lines of sight and small labels."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.rules.dog_bowl.profiles import BALL_BANDS
from game.rules.dog_bowl.yard import SIDE
from game.rules.geometry import INCH, Point
from game.rules.numerals import signed
from game.scenes.dog_bowl.beacons import beacon_room
from game.scenes.dog_bowl.cast import Scrapper, draw_faintly
from game.scenes.dog_bowl.orders.areas import Polygons as Polygons
from game.scenes.dog_bowl.orders.areas import draw_area
from game.scenes.dog_bowl.tokens import draw_string
from game.scenes.dog_bowl.venue import Venue
from game.stage.canvas import Canvas, Style
from game.stage.clearance import clearest, first_clear, places_round
from game.stage.icons import mix
from game.stage.keeping import kept
from game.stage.theme import BLOOD, CREAM, GOLD, INK, LIVERIES, Colour

DANGER: Colour = (255, 84, 64)
SKY: Colour = (80, 190, 255)
OPEN: Colour = (70, 225, 100)


_UP = Vector2(0, -1)
_SHIFTS = sorted(
    ((on, aside) for on in range(-81, 160, 9) for aside in range(-81, 82, 9)),
    key=lambda shift: (shift[0] < 0, shift[0] ** 2 + 2 * shift[1] ** 2),
)
_ADRIFT = 30
_ROUND_A_RING = (0, 45, -45, 90, -90, 135, -135, 180)
_LABEL = Style("bold", 14)


class Chalk:
    """Draws by the rules' own points and lengths."""

    def __init__(self, canvas: Canvas, venue: Venue) -> None:
        self.canvas, self._venue, self._camera = canvas, venue, venue.camera
        self._labels = list(venue.tags)
        """Words and marks. In a crowd, a label would sooner cover a figure than one of these."""
        self._routes: list[FRect] = []
        """Round each leg and faint figure that has been drawn, for models' labels to keep off."""
        self._kept_clear = [self._base(actor) for actor in venue.models.values() if actor.pose != "down"]
        self._kept_clear += [actor.on_screen(self._camera).scale_by(0.8) for actor in venue.fallen()]
        """Bases, the fallen and a prompt's own figures, which count as the venue's `bodies` do."""

    def keep_off(self, actor: Scrapper) -> None:
        """For a figure that a prompt draws itself, and so the venue does not know."""
        self._kept_clear += [actor.on_screen(self._camera), self._base(actor)]

    def _base(self, actor: Scrapper) -> FRect:
        return _square_round(self._camera.to_screen(actor.at), actor.base * self._camera.inch)

    def screen(self, point: Point) -> Vector2:
        return self._camera.to_screen(self._venue.plane(point))

    def tag(
        self, on: int | Point, text: str, colour: Colour, icon: str = "", is_watching: bool = False
    ) -> None:
        """In front of a model, or wherever round him hides nobody; or beside a point."""
        if isinstance(on, int):
            actor = self._venue.models[on]
            if self._camera.viewport.colliderect(actor.on_screen(self._camera)):
                self.tag_figure(actor, text, colour, icon, is_watching)
                return
            on = self._venue.point(actor.at)
        side = self._roomier_side(on, self._label_box(text, icon))
        self.label(self.screen(on) + (side * self.units(INCH), 14), text, colour, icon, Vector2(side, 0))

    def tag_figure(
        self, actor: Scrapper, text: str, colour: Colour, icon: str = "", is_watching: bool = False
    ) -> None:
        body, view = actor.on_screen(self._camera), self._camera.viewport
        eye = self._label_box("", "eye").w * is_watching
        places = places_round(body, self._label_box(text, icon).inflate(eye, 0), -1 if actor.flip else 1)
        busy = [*self._venue.bodies, *self._kept_clear, *self._routes]
        box = clearest([place.clamp(view) for place in places], busy, self._labels)
        draw_string(self.canvas, Vector2(box.center), body, colour)
        if eye:
            self._draw_label(FRect(box.topleft, (eye, box.h)), "", BLOOD, "eye")
        self._draw_label(FRect(box.x + eye, box.y, box.w - eye, box.h), text, colour, icon)

    def _roomier_side(self, point: Point, box: FRect) -> int:
        """1 for the right, or -1. A move to the left has its own model on the right of its end."""
        if point.x >= SIDE - 4 * INCH:
            return -1
        away = self.units(INCH) + 5 + box.w / 2
        right, left = (box.move_to(center=self.screen(point) + (side * away, 14)) for side in (1, -1))
        clear = first_clear([right, left], self._figures())
        return -1 if clear is left and self._camera.viewport.contains(left) else 1

    def _figures(self) -> list[FRect]:
        return [*(body.scale_by(0.8) for body in self._venue.bodies), *self._kept_clear]

    def units(self, length: float) -> float:
        return length / INCH * self._camera.inch

    def area(self, polygons: Polygons, colour: Colour, is_hatched: bool = False, wash: int = 104) -> None:
        """All of them as one tinted shape with a rim. An enemy's is hatched. `wash` is the tint's alpha."""
        draw_area(self.canvas, self._camera, polygons, colour, is_hatched, wash)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float = 2.5) -> None:
        self.canvas.ring(self.screen(centre), self.units(radius), colour, width)

    def footing(self, centre: Point, radius: float, colour: Colour) -> None:
        """A ring where a base would go, which labels then keep off."""
        self.ring(centre, radius, colour)
        self._labels.append(_square_round(self.screen(centre), self.units(radius)))

    def route(self, path: Sequence[Point], colour: Colour, width: float = 4) -> None:
        points = list(map(self.screen, path))
        for start, end in pairwise(points):
            self.canvas.line(start, end, colour, width)
            self._routes.append(FRect(start, (0, 0)).union(end, (0, 0)).inflate(12, 12))
        for corner in points[1:-1]:
            self.canvas.disc(corner, width / 2 + 0.5, colour)

    def barbs(self, start: Point, end: Point, colour: Colour) -> None:
        """Spikes across a stretch of a route, which mark it out without the help of colour."""
        first, last = self.screen(start), self.screen(end)
        count = round(first.distance_to(last) / 13)
        for step in range(count):
            at, across = first.lerp(last, (step + 0.5) / count), (last - first).normalize().rotate(90)
            self.canvas.line(at - across * 7, at + across * 7, colour, 2)

    def dots(self, path: Sequence[Point], colour: Colour, size: float = 2, rise: float = 0) -> None:
        """They march along it. With a `rise` they arc, as a throw does."""
        dot = _dot(self.canvas.pixels(size), self.canvas.pixels(size + 1.2), colour)
        for start, end in pairwise(map(self.screen, path)):
            length = start.distance_to(end)
            count = max(1, round(length / (5 * size)))
            for step in range(count):
                share = (step + self._venue.age * 2 % 1) / count
                at = start.lerp(end, share) - (0, 4 * rise * length * share * (1 - share))
                self.canvas.stamp(dot, at)

    def throwing_range(self, centre: Point, trail: Sequence[Point] = ()) -> None:
        """The numbers keep off the `trail` of his first move, which is drawn over them."""
        legs = list(pairwise(map(self.screen, trail)))
        taken = [*self._labels, *(beacon_room(self._camera, ball) for ball in self._venue.balls.values())]
        for up_to, modifier in BALL_BANDS:
            self.ring(centre, up_to, SKY, 2.2)
            spokes = (Vector2(0, self.units(up_to)).rotate(turn) for turn in _ROUND_A_RING)
            places = [FRect(0, 0, 40, 22).move_to(center=self.screen(centre) + spoke) for spoke in spokes]
            in_shot = [place for place in places if self._camera.viewport.contains(place)]
            off_trail = [place for place in in_shot if not any(place.clipline(*leg) for leg in legs)]
            box = clearest(off_trail or in_shot or places, self._venue.bodies, taken)
            words = signed(modifier) if modifier else "±0"
            self.canvas.text(words, box, Style("bold", 16), SKY, "centre", outline=2)

    def spotlight(self, model: int) -> None:
        """Bring a figure to the front, for when he is behind others. Labels then keep off him."""
        actor, camera = self._venue.models[model], self._camera
        self._labels.append(actor.on_screen(camera).scale_by(0.8))
        for each in (actor, *(ball for ball in self._venue.balls.values() if ball.carrier is actor)):
            each.draw(self.canvas, self._camera)

    def ghost(self, actor: Scrapper, at: Point) -> None:
        """The model as it would stand there; or only its base, where it would blur somebody else."""
        self._venue.previewed = actor
        camera, own = self._camera, actor.on_screen(self._camera)
        there = own.move(self.screen(at) - camera.to_screen(actor.stance()))
        if not any(there.scale_by(0.5).colliderect(body) for body in self._venue.bodies if body != own):
            self._routes.append(there)
            draw_faintly(self.canvas, actor.sprite(camera.inch * self.canvas.unit), self.screen(at), 150)
        self.ring(at, actor.base * INCH, GOLD)

    def crosshair(self, at: Point, colour: Colour = CREAM) -> None:
        centre = self.screen(at)
        for turn in range(0, 360, 90):
            way = Vector2(1, 0).rotate(turn)
            self.canvas.line(centre + way * 4, centre + way * 10, colour, 2)

    def label(self, at: Vector2, text: str, colour: Colour, icon: str = "", way: Vector2 = _UP) -> None:
        """That way from a place on the screen, or as near as other labels allow, on a string."""
        canvas, box = self.canvas, self._label_box(text, icon)
        box.center = at + way.elementwise() * (Vector2(box.size) / 2 + (5, 5))
        box.clamp_ip(self._camera.viewport)
        wanted = box
        places = (wanted.move(way * on + way.rotate(90) * aside) for on, aside in _SHIFTS)
        taken = [*self._labels, *self._figures()]
        words = [other for other in self._labels if other.h < 30 and not other.collidepoint(at)]

        def is_adrift(place: FRect) -> bool:
            return Vector2(place.center).distance_to(wanted.center) > _ADRIFT

        def strikes_out(place: FRect) -> bool:
            return is_adrift(place) and any(other.clipline(at, place.center) for other in words)

        box = first_clear(places, taken, (5, 5)) or wanted
        if strikes_out(box):
            # With no string it would seem to be about whoever it lands beside.
            box = first_clear((place for place in places if not strikes_out(place)), taken, (5, 5)) or box
        if is_adrift(box) and not strikes_out(box):
            canvas.line(at, Vector2(box.center), colour, 2)
            canvas.disc(at, 3, colour)
        self._draw_label(box, text, colour, icon)

    def _label_box(self, text: str, icon: str) -> FRect:
        words = self.canvas.text_size(text, _LABEL, 400).x + 6 if text else 0
        return FRect(0, 0, words + 19 * bool(icon) + 6, 21)

    def _draw_label(self, box: FRect, text: str, colour: Colour, icon: str) -> None:
        canvas, indent = self.canvas, 19 * bool(icon)
        self._labels.append(box)
        canvas.frame(box.inflate(4, 4), INK, 0, 10)
        canvas.frame(box, colour, 0, 8)
        if icon:
            canvas.icon(icon, (box.x + 12.5, box.centery), 19)
        if text:
            ink = CREAM if colour == BLOOD else INK
            canvas.text(
                text, FRect(box.x + indent + 3, box.y, box.w - indent - 6, box.h), _LABEL, ink, "centre"
            )

    def banner(self, seat: int, text: str) -> None:
        """Whose decision it is, where nobody can miss it."""
        canvas, livery, style = self.canvas, LIVERIES[seat], Style("heading", 21)
        widest = min(600, self._camera.viewport.w - 148)  # clear of the button in the corner
        box = FRect(0, 8, min(canvas.text_size(text, style, 2000).x, widest) + 62, 36)
        box.centerx = self._camera.viewport.centerx
        canvas.panel("button", box, mix(livery.colour, INK, 0.15))
        canvas.badge(livery, (box.x + 21, box.centery), 30)
        canvas.text(text, FRect(box.x + 42, box.y + 2, box.w - 52, 30), style, align="centre", outline=1.4)


def _square_round(centre: Vector2, radius: float) -> FRect:
    return FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)


@kept(maxsize=32)
def _dot(radius: int, edge: int, colour: Colour) -> pygame.Surface:
    dot = pygame.Surface((2 * edge + 3, 2 * edge + 3), pygame.SRCALPHA)
    pygame.draw.aacircle(dot, INK, (edge + 1, edge + 1), edge)
    pygame.draw.aacircle(dot, colour, (edge + 1, edge + 1), radius)
    return dot
