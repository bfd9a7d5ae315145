"""A camera that runs along the track."""

import math
from collections.abc import Iterable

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
