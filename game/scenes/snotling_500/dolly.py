"""A camera that runs along the track."""

import math
from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.track import Track
from game.scenes.snotling_500.scroll import RACING as RACING
from game.scenes.snotling_500.scroll import Mark as Mark
from game.scenes.snotling_500.scroll import Scroll as Scroll
from game.stage.camera import Camera

ALL_ROUND, CLOSE_UP = 1.4, 2.7
LOOK_AHEAD = 6.0
FAR_SIGHTED, FAR_AHEAD = 1.5, 8.0
"""The zoom for a Rowdy driver who may turn back, and the lead for Rowdy's longer moves."""
_LONGEST_SHOT, _EITHER_WAY = 23, 25
"""Inches of track that must show: for Rowdy's longest move, and for a Classic one in any direction."""
_NEAR_SIGHTED = 1.7
"""The closest that those shots go, however wide the picture."""
_WITHIN_REACH, _BOTH_IN_SHOT = 16, 1.35
_STEERING_ROOM, _WAGON_ROOM = 6.5, 2.2
"""Inches to each side: of a driver, for his preview, and of any wagon, for it and its tag."""
_FRONT_ROW = -3.7
"""The top of the nearest heads beyond the far wall."""
_NUDGES = tuple(step / 4 for step in range(-18, 19))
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

    def line_up(self, lanes: int) -> None:
        """Every lane, and the front row of the crowd."""
        foot = self.width * (1 - 0.5 / lanes) + _WAGON_ROOM
        self.look_at(
            Vector2(self.wide_shot.centerx, (_FRONT_ROW + foot) / 2), self._fitting(foot - _FRONT_ROW)
        )

    def follow(self, at: Vector2) -> None:
        """With room ahead for the longest move."""
        self.look_at(Vector2(at.x + LOOK_AHEAD, self._leaning(at.y, RACING)), RACING)

    def look_round(self, at: Vector2) -> None:
        """For a driver who may go any way, across the track too."""
        top, foot = max(at.y - _EITHER_WAY / 2, -1), min(at.y + _EITHER_WAY / 2, self.width + 1)
        zoom = min(max(ALL_ROUND, self._zoom_to_span(_EITHER_WAY)), self._fitting(foot - top))
        self.look_at(Vector2(at.x, (top + foot) / 2), zoom)

    def look_ahead(self, at: Vector2, may_turn_back: bool = False) -> None:
        lead, zoom = (
            (FAR_AHEAD / 2, FAR_SIGHTED) if may_turn_back else (FAR_AHEAD, self._zoom_to_span(_LONGEST_SHOT))
        )
        self.look_at(Vector2(at.x + lead, self._leaning(at.y, zoom)), zoom)

    def take_in(self, at: Vector2, rivals: Iterable[Vector2]) -> None:
        """Draw back no further than it takes for a driver to see the nearest rival that he might meet."""
        rival, x = min(rivals, key=at.distance_to, default=None), self._goal_centre.x
        if (
            not rival
            or at.distance_to(rival) >= _WITHIN_REACH
            or self.goal().inflate(0, -4).collidepoint(rival)
        ):
            return
        across = self.viewport.w / self.wide_inch / (2 * abs(rival.x - x) + _WAGON_ROOM)
        # One that he has left behind is not worth a wider picture.
        if across < (self._goal_zoom if rival.x < at.x else _BOTH_IN_SHOT):
            return
        top = min(max(at.y - _STEERING_ROOM, _FRONT_ROW), rival.y - _WAGON_ROOM)
        foot = max(min(at.y + _STEERING_ROOM, self.width + _WAGON_ROOM), rival.y + _WAGON_ROOM)
        zoom = max(_BOTH_IN_SHOT, min(self._goal_zoom, across, self._fitting(foot - top)))
        self.look_at(Vector2(x, (top + foot) / 2), zoom)

    def keep_from_under(self, buttons: FRect, wagons: Sequence[Vector2], driver: Vector2) -> None:
        """Shift a little across the track, if a wagon would come to rest behind that part of the screen."""
        inch = self.wide_inch * self._goal_zoom

        def is_clear(nudge: float) -> bool:
            corner = self._view(self._goal_centre + (0, nudge), inch).clamp(self.ground()).topleft
            behind = buttons.inflate(_WAGON_ROOM * inch, _WAGON_ROOM * inch)
            return not any(behind.collidepoint((wagon - corner) * inch) for wagon in wagons)

        def cost(nudge: float) -> float:
            """The driver's preview matters more than the rival."""
            return abs(nudge) + 4 * max(0, abs(self._goal_centre.y + nudge - driver.y) - _LEAN)

        if not is_clear(0):
            nudge = min(filter(is_clear, _NUDGES), key=cost, default=0)
            self.look_at(self._goal_centre + (0, nudge), self._goal_zoom)

    def keep_ahead(self, *points: Vector2) -> None:
        self.keep_in_shot(*points, zoom=self._zoom_to_span(_LONGEST_SHOT))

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

    def _zoom_to_span(self, inches: float) -> float:
        return min(_NEAR_SIGHTED, self.viewport.w / self.wide_inch / inches)

    def _fitting(self, tall: float) -> float:
        return self.wide_shot.h / tall

    def _leaning(self, y: float, zoom: float) -> float:
        aside = y - self.width / 2
        furthest = max(0, self.width / 2 + _STANDS - self.wide_shot.h / zoom / 2)
        return self.width / 2 + math.copysign(min(abs(aside) + _LEAN, furthest), aside or -1)
