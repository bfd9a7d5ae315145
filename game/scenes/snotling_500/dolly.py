"""A camera that runs along the track, and ground that is painted strip by strip as it comes into view."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.track import Track
from game.stage import atelier
from game.stage.atelier import GROUND_PAINTER
from game.stage.camera import Backdrop, Camera, Painter, ground_job
from game.stage.canvas import Canvas

RACING = 1.8
"""The zoom for most of a race, at which the ground is drawn pixel for pixel."""
ALL_ROUND, CLOSE_UP = 1.4, 2.7
LOOK_AHEAD = 6.0
FAR_SIGHTED, FAR_AHEAD = 1.5, 8.0
"""The zoom and the lead for Rowdy's longer moves."""
_WITHIN_REACH, _BOTH_IN_SHOT = 16, 1.35
_ROAMING_MARGIN = 6.0
"""A cursor this near the side of the picture moves it along."""
_LEAN, _STANDS = 2.6, 4.4
"""The camera leans towards the nearer crowd, and shows that much ground beyond the wall at most."""


class Dolly(Camera):
    def __init__(self, track: Track) -> None:
        self._finish, self.width = track.finish_line / INCH, track.width / INCH
        tall = max(self.width, 24) + 8
        super().__init__(FRect(-5, self.width / 2 - tall / 2 - 1.2, tall + 3, tall), CLOSE_UP)

    def ground(self) -> FRect:
        at_the_start = super().ground()
        return at_the_start.union(at_the_start.move(self._finish - self.wide_shot.centerx + 4, 0))

    def follow(self, at: Vector2) -> None:
        """With room ahead for the longest move."""
        self.look_at(Vector2(at.x + LOOK_AHEAD, self._leaning(at.y, RACING)), RACING)

    def look_round(self, at: Vector2) -> None:
        """For a driver who may go any way."""
        self.look_at(Vector2(at.x, self._leaning(at.y, ALL_ROUND)), ALL_ROUND)

    def look_ahead(self, at: Vector2, may_turn_back: bool = False) -> None:
        lead = FAR_AHEAD / 2 if may_turn_back else FAR_AHEAD
        self.look_at(Vector2(at.x + lead, self._leaning(at.y, FAR_SIGHTED)), FAR_SIGHTED)

    def take_in(self, at: Vector2, rivals: Iterable[Vector2]) -> None:
        """Draw back, if need be, until a driver can see the nearest rival that he might meet."""
        rival = min(rivals, key=at.distance_to, default=None)
        if (
            rival
            and at.distance_to(rival) < _WITHIN_REACH
            and not self.goal().inflate(0, -4).collidepoint(rival)
        ):
            self.look_at(Vector2(self._goal_centre.x, at.lerp(rival, 0.4).y), _BOTH_IN_SHOT)

    def keep_ahead(self, *points: Vector2) -> None:
        self.keep_in_shot(*points, zoom=FAR_SIGHTED)

    def keep_in_shot(self, *points: Vector2, zoom: float = RACING) -> None:
        """Pan no further than it takes."""
        half = Vector2(self.viewport.size) / (2 * self.wide_inch * zoom) - (3, 3.6)
        centre = self._goal_centre.copy()
        for point in points:
            centre = Vector2(FRect(centre, (0, 0)).clamp(FRect(point - half, 2 * half)).topleft)
        self.look_at(centre, zoom)

    def survey(self, x: float) -> None:
        """The whole width of the track."""
        self.look_at(Vector2(x, self.wide_shot.centery), 1)

    def roam(self, x: float) -> None:
        """The whole width of the track, moving along it for as long as `x` is near either side."""
        slack = self.viewport.w / self.wide_inch / 2 - _ROAMING_MARGIN
        middle = min(max(self._centre.x, x - slack), x + slack)
        self.survey(min(max(middle, self.wide_shot.centerx), self._finish - slack))

    def cut_to_start(self) -> None:
        self.pull_back()
        self._centre, self._zoom = self._goal_centre, self._goal_zoom
        self._aim()

    def _leaning(self, y: float, zoom: float) -> float:
        aside = y - self.width / 2
        furthest = max(0, self.width / 2 + _STANDS - self.wide_shot.h / zoom / 2)
        return self.width / 2 + math.copysign(min(abs(aside) + _LEAN, furthest), aside or -1)


class Mark(NamedTuple):
    at: Vector2
    picture: Callable[[float], pygame.Surface]
    """Given the pixels to an inch."""

    def __copy__(self) -> "Mark":
        """It never changes, so a replay's copies of the track share it."""
        return self


class Scroll(Backdrop):
    """Painting a whole track at once would hold up the first frame. `marks` become part of the painting."""

    MOST_PIXELS = 16_000_000
    STRIP = 256
    BLEED = 32
    """Pixels painted and thrown away at each side of a strip, where the texture is not true."""

    def __init__(self, paint: Painter) -> None:
        super().__init__(paint)
        self.marks: list[Mark] = []
        self._inch = 1.0
        self._painted_at = (0, 0)
        self._marked: dict[int, list[Mark]] = {}
        """For each strip that has been painted, the marks that it is up to date with."""
        self._covered: dict[int, list[tuple[int, pygame.Rect, pygame.Surface]]] = {}
        """For each strip, what each mark on it hides, so that a replay can be wound back."""

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        painting = self._stretch_canvas(canvas, camera)
        zoom = camera.inch * canvas.unit / self._inch
        corner = (camera.to_plane(Vector2()) - self._covers.topleft) * self._inch
        view = pygame.Rect(round(corner), [round(side / zoom) for side in canvas.surface.size])
        view = view.clamp(painting.get_rect()).clip(painting.get_rect())
        strips = range(view.left // self.STRIP, (view.right - 1) // self.STRIP + 1)
        if atelier.is_patient():
            self._order_strips(painting, view.centerx / self.STRIP - 0.5)
            if not all(strip in self._marked for strip in strips):
                self._draw_draft(canvas, camera)
                return
        for strip in strips:
            self._bring_up_to_date(painting, strip)
        edition = (len(self.marks), id(self.marks))
        self._projection.draw(canvas.surface, painting, view, camera.is_still(), edition)

    def chores(self) -> Iterator[None]:
        """Paint ahead of the race, if no worker is doing so."""
        strip = 0
        while self._painting and strip * self.STRIP < self._painting.width and not GROUND_PAINTER.is_open:
            self._bring_up_to_date(self._painting, strip)
            strip += 1
            yield

    def _stretch_canvas(self, canvas: Canvas, camera: Camera) -> pygame.Surface:
        # The results narrow the view, which is no reason to paint a whole track again.
        view = FRect(camera.to_plane(Vector2()), Vector2(canvas.rect.size) / camera.inch)
        will_do = self._painted_at == canvas.surface.size and self._covers.contains(view)
        if (self._is_stale(canvas, camera) and not will_do) or self._painting is None:
            self._painted_at = canvas.surface.size
            covers = self._covers = camera.ground()
            sharpest = math.sqrt(self.MOST_PIXELS / (covers.w * covers.h))
            self._inch = min(camera.wide_inch * RACING * canvas.unit, sharpest)
            self._painting = pygame.Surface(Vector2(covers.size) * self._inch, depth=32)
            self._made_for, self._marked, self._covered = self._wanted, {}, {}
        return self._painting

    def _draw_draft(self, canvas: Canvas, camera: Camera) -> None:
        """The draft may be older than the painting, and must then be kept in true like any outgrown one."""
        made_for, self._made_for = self._made_for, None
        super()._draw_draft(canvas, camera)
        self._made_for = made_for

    def _order_strips(self, painting: pygame.Surface, middle: float) -> None:
        """Those nearest the `middle` of the view first."""
        bare = (strip for strip in range(math.ceil(painting.width / self.STRIP)) if strip not in self._marked)
        for strip in sorted(bare, key=lambda strip: abs(strip - middle))[:3]:
            job = self._strip_job(painting, strip)
            GROUND_PAINTER.order((painting, strip), job, partial(self._lay_strip, painting, strip))

    def _strip_job(self, painting: pygame.Surface, strip: int) -> Callable[[], pygame.Surface]:
        origin = Vector2(self._covers.topleft) * -self._inch - (strip * self.STRIP - self.BLEED, 0)
        return ground_job(self._paint, (self.STRIP + 2 * self.BLEED, painting.height), origin, self._inch)

    def _lay_strip(self, painting: pygame.Surface, strip: int, painted: pygame.Surface) -> None:
        if painting is self._painting and strip not in self._marked:
            painting.blit(painted, (strip * self.STRIP, 0), (self.BLEED, 0, self.STRIP, painting.height))
            self._marked[strip] = []

    def _bring_up_to_date(self, painting: pygame.Surface, strip: int) -> None:
        if self._marked.get(strip) == self.marks:
            return
        area = pygame.Rect(strip * self.STRIP, 0, self.STRIP, painting.height)
        origin = Vector2(self._covers.topleft) * -self._inch
        painting.set_clip(area)
        if strip not in self._marked:
            self._lay_strip(painting, strip, self._strip_job(painting, strip)())
        covered, before = self._covered.setdefault(strip, []), self._marked.get(strip, [])
        done = sum(1 for _ in takewhile(bool, map(_is_alike, before, self.marks)))
        while covered and covered[-1][0] >= done:
            _, patch, beneath = covered.pop()
            painting.blit(beneath, patch)
        for number, mark in enumerate(self.marks[done:], start=done):
            centre = origin + mark.at * self._inch
            if abs(centre.x - area.centerx) < self.STRIP / 2 + 2 * self._inch:
                image = mark.picture(self._inch)
                box = image.get_rect(center=round(centre))
                if patch := box.clip(painting.get_clip()):
                    covered.append((number, patch, painting.subsurface(patch).copy()))
                    painting.blit(image, box)
        painting.set_clip(None)
        self._marked[strip] = self.marks.copy()


def _is_alike(one: Mark, other: Mark) -> bool:
    return one.at == other.at
