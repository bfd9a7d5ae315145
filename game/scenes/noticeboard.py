"""The notices that lie over any screen for a while."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.stage.canvas import BODY, Canvas
from game.stage.inputs import Click, Input, Press
from game.stage.theme import BIG_GAP, GAP, INK

NOTICE_SECONDS = 7
"""At the usual text size. Larger text is read more slowly, and stays longer in proportion."""
MOST_NOTICES = 4
"""With the timers off, a new one then pushes out the oldest."""
_MIDDLE_BUTTON, _LIFTS = 240, (80, 160)


class Spot(NamedTuple):
    """Somewhere for the notices to go."""

    room: FRect
    is_at_foot: bool = False
    """They pile up from the foot of the room, and do not hang from its top."""


def spots_at_foot(screen: FRect, text_scale: float) -> list[Spot]:
    """Away from a menu's heading: in the middle, to either side of a button there, or above the buttons."""
    side = FRect(screen.topleft, ((screen.w - _MIDDLE_BUTTON * (text_scale == 1)) / 2, screen.h))
    lifted = (FRect(screen.topleft, (screen.w, screen.h - lift)) for lift in _LIFTS)
    return [Spot(room, True) for room in (screen, side, side.move_to(right=screen.right), *lifted)]


class Noticeboard:
    def __init__(self) -> None:
        self.notices: dict[str, float] = {}
        """Each with the time when it goes."""
        self.asides: set[str] = set()
        self._boxes: dict[str, FRect] = {}

    def drop_asides(self) -> None:
        """Those that have been seen."""
        for text in self.asides & self._boxes.keys():
            self.asides.remove(text)
            self.notices.pop(text, None)

    def age(self, seconds: float, now: float, pointer: Vector2, is_timed: bool) -> None:
        """The time stands still for one that is being pointed at, or is waiting for room."""
        for text in self.notices:
            box = self._boxes.get(text)
            if not is_timed or (box is not None and (not box or box.collidepoint(pointer))):
                self.notices[text] += seconds
        kept = [(text, until) for text, until in self.notices.items() if until > now]
        self.notices = dict(kept if is_timed else kept[-MOST_NOTICES:])

    def dismisses(self, given: Input) -> bool:
        """Whether it has taken one down. With the timers off, that is how they go."""
        for text in self.notices:
            box = self._boxes.get(text, FRect()).inflate(GAP, GAP)
            is_clicked = isinstance(given, Click) and box.collidepoint(given.at)
            if is_clicked or (isinstance(given, Press) and given.key == "back"):
                del self.notices[text]
                return True
        return False

    def draw(self, canvas: Canvas, is_timed: bool, room: FRect) -> None:
        """Downward from the top of the room."""
        self.pin_up(canvas, is_timed, [Spot(room)])

    def pin_up(
        self, canvas: Canvas, is_timed: bool, spots: Sequence[Spot], controls: Sequence[FRect] = ()
    ) -> None:
        """At the first of the spots that hold them and cover least of the controls."""
        self._boxes = {}
        if not self.notices:
            return

        def harm(stack: tuple[Spot, dict[str, FRect]]) -> tuple[bool, int]:
            spot, boxes = stack[0], [box for box in stack[1].values() if box]
            covered = (box.clip(control) for box in boxes for control in controls)
            is_spilt = any(box.top < spot.room.top for box in boxes)
            return is_spilt, round(sum(part.w * part.h for part in covered))

        self._boxes = min(((spot, self._stack(canvas, spot)) for spot in spots), key=harm)[1]
        for text, box in self._boxes.items():
            if box:
                canvas.text_size(text, BODY, box.w - 2 * BIG_GAP + 2)  # it grows as last measured
                canvas.panel("hide", box)
                canvas.text(text, box.inflate(-2 * BIG_GAP + 2, -GAP), BODY, INK, "centre")
                if not is_timed:
                    canvas.icon("cross", (box.right - 6, box.y + 6), 24)

    def _stack(self, canvas: Canvas, spot: Spot) -> dict[str, FRect]:
        """One that has to wait for room gets an empty box."""
        room, taken = spot.room, GAP + 0.0
        width = min(620 * canvas.flow, 1100, room.w - 3 * BIG_GAP)
        boxes: dict[str, FRect] = {}
        for text in self.notices:
            size = canvas.text_size(text, BODY, width) + Vector2(2 * BIG_GAP, 2 * GAP + 4)
            top = room.bottom - taken - size.y if spot.is_at_foot else room.y + taken
            box = FRect((0, 0), size).move_to(midtop=(room.centerx, top))
            if boxes and (box.top < room.top or box.bottom > canvas.rect.bottom):
                boxes[text] = FRect()
            else:
                boxes[text], taken = box, taken + box.h + GAP
        return boxes
