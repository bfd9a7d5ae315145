"""The commentator in his booth. Events come faster than jokes can be read, so his lines wait their turn."""

from collections import deque

from pygame import FRect

from game.stage import figures
from game.stage.canvas import Canvas, Style
from game.stage.large_print import steps
from game.stage.theme import CREAM, GAP, INK, SMALL_GAP

HEIGHT = 186
WINDOW = (88, 80)
LETTERS_A_SECOND = 26
UNHURRIED_LETTERS_A_SECOND = 8
"""A line stays for as long as it takes to read at that pace, and never less than the shortest time."""
STALE_SECONDS = 1.5
"""A line that has waited longer is dropped for a newer one, or he would be calling an older blow."""
_SHORTEST_SECONDS = 1.85
_LINGER_SECONDS = 5
"""How long a line stays once it has been read, if no other follows. After that it would be old news."""
_STYLE = Style("bold", 15)


class Booth:
    def __init__(self) -> None:
        self.line = ""
        self.is_unhurried = False
        """He drops no line, gives each longer and leaves the last one up, and play waits for him."""
        self.top = 0.0
        """Of his speech as it was last drawn, or of his window if he had none."""
        self._since = 0.0
        self._waiting: deque[tuple[float, str]] = deque()

    def say(self, line: str, now: float, at_once: bool = False) -> None:
        if at_once:
            self._waiting.clear()
            self.line, self._since = line, now
        else:
            self._waiting.append((now, line))
            self.update(now)

    def update(self, now: float) -> None:
        while not self.is_unhurried and len(self._waiting) > 1 and now - self._waiting[0][0] > STALE_SECONDS:
            self._waiting.popleft()
        pace = UNHURRIED_LETTERS_A_SECOND if self.is_unhurried else LETTERS_A_SECOND
        since_read = now - self._since - max(len(self.line) / pace, _SHORTEST_SECONDS)
        if self._waiting and (not self.line or since_read > 0):
            self.line, self._since = self._waiting.popleft()[1], now
        elif since_read > _LINGER_SECONDS and not self.is_unhurried:
            self.line = ""

    def holds_up_play(self) -> bool:
        return self.is_unhurried and bool(self._waiting)

    def draw(self, canvas: Canvas, room: FRect, now: float, tallest: float = HEIGHT) -> FRect:
        """At the foot of the room. Returns the free space beside his window."""
        pose, loop = ("talk", 0.6) if self.line and now - self._since < 1.8 else ("idle", 2.6)
        window = FRect((0, 0), WINDOW).move_to(bottomleft=room.bottomleft)
        canvas.panel("wood", window)
        face = figures.portrait("commentator", canvas.pixels(74), None, pose, now / loop)
        canvas.stamp(face, (window.centerx, window.centery - 3))
        self.top = window.top
        if self.line:
            for growth in steps(canvas.flow):
                with canvas.flowing(growth):
                    needed = canvas.text_size(self.line, _STYLE, room.w - 2 * GAP).y + 2 * GAP - 4
                if (height := min(needed, tallest - window.h - GAP)) > needed - SMALL_GAP:
                    break
            bubble = FRect(room.x, window.top - GAP - height, room.w, height)
            self.top = bubble.top
            x, y = bubble.x + 58, bubble.bottom - 2
            for colour, grow in ((INK, 2), (CREAM, 0)):
                canvas.frame(bubble.inflate(2 * grow, 2 * grow), colour, 0, 12 + grow)
                canvas.polygon(
                    [(x - grow, y), (x - 4 - grow, y + 20 + 2 * grow), (x + 22 + 2 * grow, y)], colour
                )
            canvas.text(self.line, bubble.inflate(-2 * GAP, -GAP), _STYLE, INK)
        return FRect(window.right + GAP, window.y, room.w - window.w - GAP, window.h)
