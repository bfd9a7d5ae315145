"""The notices that lie over the top of any screen for a while."""

from pygame import FRect, Vector2

from game.stage.canvas import BODY, Canvas
from game.stage.inputs import Click, Input, Press
from game.stage.theme import BIG_GAP, GAP, INK

NOTICE_SECONDS = 7
"""At the usual text size. Larger text is read more slowly, and stays longer in proportion."""
MOST_NOTICES = 4
"""With the timers off, a new one then pushes out the oldest."""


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
        top = room.y + GAP
        self._boxes = {}
        for text in self.notices:
            width = min(620 * canvas.flow, 1100, room.w - 3 * BIG_GAP)
            size = canvas.text_size(text, BODY, width) + Vector2(2 * BIG_GAP, 2 * GAP + 4)
            box = FRect((0, 0), size).move_to(midtop=(room.centerx, top))
            if self._boxes and box.bottom > canvas.rect.bottom:
                self._boxes[text] = FRect()
                continue
            self._boxes[text] = box
            canvas.panel("hide", box)
            canvas.text(text, box.inflate(-2 * BIG_GAP + 2, -GAP), BODY, INK, "centre")
            if not is_timed:
                canvas.icon("cross", (box.right - 6, box.y + 6), 24)
            top = box.bottom + GAP
