"""A point on the ground that the mouse, the keys or a stick can move."""

from collections.abc import Callable
from random import uniform

from pygame import Vector2

from game.stage.camera import Camera
from game.stage.inputs import DIRECTIONS, Click, Devices, Hover, Input, Press


class Cursor:
    """Under the keys it accelerates, at a hidden scale, so that its steps are no ruler."""

    def __init__(
        self, camera: Camera, devices: Devices, at: Vector2, keep_in: Callable[[Vector2], Vector2]
    ) -> None:
        self.at = keep_in(at)
        self.has_moved = False
        self._camera = camera
        self._devices = devices
        self._keep_in = keep_in
        self._held = 0.0
        # Drawn once: noise drawn for each tap would average out over many taps.
        self._eagerness = 2 ** uniform(-0.8, 0.8)
        self._is_dragged = False

    def handle(self, given: Input) -> bool:
        match given:
            case Click():
                self._is_dragged = self._camera.viewport.collidepoint(given.at)
                return self.point_at(given.at)
            case Hover(dragging=True) if self._is_dragged:
                self.point_at(given.at)
            case Press(key) if key in DIRECTIONS:
                if not self._held:
                    self._move_to(self.at + Vector2(DIRECTIONS[key]) * 0.15 * self._eagerness)
                return True
        return False

    def point_at(self, screen: Vector2) -> bool:
        """Returns whether that part of the screen shows the ground."""
        is_on_ground = self._camera.viewport.collidepoint(screen)
        if is_on_ground:
            self._move_to(self._camera.to_plane(screen))
        return is_on_ground

    def update(self, seconds: float) -> None:
        steering = self._devices.steering()
        self._held = self._held + seconds if steering else 0
        if steering:
            speed = min(0.6 + 11 * self._held, 14) * self._eagerness
            self._move_to(self.at + steering.clamp_magnitude(1) * speed * seconds)

    def _move_to(self, point: Vector2) -> None:
        self.at, self.has_moved = self._keep_in(point), True
