"""Shows at the player's size whatever had no room to be that large where it stands."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Vector2

from game.stage.canvas import Canvas, Style, scaled
from game.stage.focus import Control, Focus
from game.stage.hints import key_name
from game.stage.inputs import Click, Hover, Input, Press, Wheel
from game.stage.large_print import Written
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, SMALL_GAP

_STEPS = {"read": 1, "next": 1, "right": 1, "down": 1, "previous": -1, "left": -1, "up": -1}
_SHIFTS = (0, -60, 60, -130, 130, -210, 210)
_WIDTHS = (560, 1180)
_SMALLEST, _WIDEST_CAP = 12, 70
_MOST_LINES = 3
"""Any more, and it takes the greater width."""
_LARGEST_CONTROL = 130
"""One that is taller, such as a poster, is pointed at text by text."""

Box = tuple[float, float, float, float]


class ReadingGlass:
    def __init__(self) -> None:
        self.showing: list[tuple[str, Style]] = []
        """What is in it, and how large."""
        self.box = FRect()
        self._short: list[Written] = []
        self._stepped: tuple[int, Written] | None = None
        self._is_pointing = False
        self._is_put_down = False
        self._last_key = ""
        self._focused: object = None

    def handle(self, given: Input) -> bool:
        """Sees each input first. Returns whether it took it."""
        key = given.key if isinstance(given, Press) else ""
        if key == "read" or (self._stepped and key in _STEPS):
            self._step(_STEPS[key])
            return True
        if isinstance(given, Press | Hover | Click | Wheel):
            was_stepping, self._stepped = self._stepped is not None, None
            # A key that leaves the focus as it was is for aiming, and the field must be clear for that.
            self._is_pointing, self._is_put_down, self._last_key = (
                not key,
                key not in ("", "next", "previous"),
                key,
            )
            return was_stepping and key in ("back", "confirm")
        return False

    def put_away(self) -> None:
        self.showing, self._short, self._stepped = [], [], None

    def draw(
        self, canvas: Canvas, texts: Sequence[Written], focus: Focus, field: FRect | None = None
    ) -> None:
        """On a canvas at 100%, over the finished frame that holds those texts, and off any field."""
        self._short = [text for text in texts if text.is_short]
        subject, read = self._subject(focus, canvas.unit)
        if field == canvas.rect and not (self._is_pointing or self._stepped):
            read = []  # there is nowhere to put it, so it waits to be asked for
        # What is sized by the camera may have come out very small.
        self.showing = [
            (each.text, Style(each.face, max(each.size / canvas.unit, _SMALLEST) * each.wanted))
            for each in read
        ]
        if not read:
            return
        lines = [(text, style, CREAM) for text, style in self.showing]
        if self._stepped:
            count = f"Text {self._stepped[0] + 1} of {max(len(self._short), self._stepped[0] + 1)}"
            lines.append((count, Style("bold", max(24, min(28, self.showing[0][1].size))), FADED_CREAM))
            canvas.frame(subject.inflate(10, 10), INK, 5)
            canvas.frame(subject.inflate(8, 8), GOLD)
        room, widths = canvas.rect, list[float](_WIDTHS)
        if field and not field.left < subject.centerx < field.right:
            is_left = subject.centerx < field.centerx
            left, right = (0, field.left) if is_left else (field.right, room.right)
            side = FRect(left, 0, right - left, room.h)
            widths.insert(0, side.w - 4 * GAP)
        else:
            side = FRect()
        for width in widths:
            sizes = [canvas.text_size(text, style, width) for text, style, _ in lines]
            if sizes[0].y < (_MOST_LINES + 1) * lines[0][1].size and sum(size.y for size in sizes) < 300:
                break
        squash = min(1, (canvas.rect.h - 4 * GAP) / sum(size.y for size in sizes))
        whole = (max(size.x for size in sizes) + 3 * GAP, sum(size.y for size in sizes) * squash + 1.5 * GAP)
        others = [scaled(text.ink(), 1 / canvas.unit) for text in texts if text.growth]
        others += [control.rect for control in focus.controls if control.rect.h < _LARGEST_CONTROL]
        room = side if whole[0] <= side.w - GAP else room
        self.box = _clearest(whole, _key(subject), _key(room), tuple(map(_key, others)))
        canvas.frame(self.box.inflate(6, 6), CREAM, 0, 13)
        canvas.frame(self.box, INK, 0, 10)
        top = self.box.y + 0.75 * GAP
        for (text, style, colour), size in zip(lines, sizes, strict=True):
            canvas.text(text, FRect(self.box.x + 1.5 * GAP, top, size.x, size.y * squash), style, colour)
            top += size.y * squash

    def _step(self, way: int) -> None:
        if not self._short:
            return
        place, text = self._stepped or (-1, None)
        if text in self._short:  # the screen may have changed round it
            place = min(
                (at for at, each in enumerate(self._short) if each == text), key=lambda at: abs(at - place)
            )
        place = (place + way) % len(self._short)
        self._stepped = (place, self._short[place])

    def _subject(self, focus: Focus, unit: float) -> tuple[FRect, list[Written]]:
        """What is being read, and where it is."""
        if self._stepped:
            return scaled(self._stepped[1].ink(), 1 / unit), [self._stepped[1]]
        if self._is_pointing:
            control = focus.hovered()
            if control and control.rect.h < _LARGEST_CONTROL and (read := self._of(control, unit)):
                return control.rect, read
            for text in reversed(self._short):
                ink = scaled(text.ink(), 1 / unit)
                if text.growth and ink.inflate(GAP, SMALL_GAP).collidepoint(focus.pointer):
                    return ink, [text]
            return FRect(), []
        control = next((each for each in focus.controls if each.name == focus.name), None)
        read = self._of(control, unit) if control else []
        focused = (id(focus), focus.name, [text.text for text in read])
        if focused != self._focused:
            # A focus that nobody has moved is on a new screen or question, which must be seen first.
            self._focused, self._is_put_down = focused, self._last_key not in _STEPS
        return (control.rect, read) if control and not self._is_put_down else (FRect(), [])

    def _of(self, control: Control, unit: float) -> list[Written]:
        """What is written on it, and for a stepper the label to its left, without which "Off" says little."""
        rect = scaled(control.rect, unit)
        beside = FRect(rect.x - 2.5 * GAP * unit, rect.y, 2.5 * GAP * unit, rect.h).inflate(0, GAP * unit / 2)
        inside = [
            text
            for text in self._short
            if text.growth
            and (
                (rect.collidepoint(text.box.center) and rect.colliderect(text.ink()))
                or (control.adjust and beside.collidepoint(text.box.midright))
            )
        ]
        inside.sort(key=lambda text: text.box.w < _WIDEST_CAP * unit)  # its key comes last
        if control.shortcut and len(inside) > 1 and inside[-1].text == key_name(control.shortcut):
            inside[-1] = inside[-1]._replace(text=f"Press {inside[-1].text}")
        return list({text.text: text for text in inside}.values())


def _key(rect: FRect) -> Box:
    return round(rect.x), round(rect.y), round(rect.w), round(rect.h)


@lru_cache(maxsize=4)
def _clearest(size: tuple[float, float], about: Box, screen: Box, others: tuple[Box, ...]) -> FRect:
    """Near its subject and never on it, where it hides the least."""
    box, room = FRect((0, 0), size), FRect(screen).inflate(-GAP, -GAP)
    subject = FRect(about).inflate(2 * GAP, 2 * GAP)
    places = (
        box.move_to(midtop=subject.midbottom),
        box.move_to(midbottom=subject.midtop),
        *(box.move_to(midleft=subject.midright).move(0, shift) for shift in _SHIFTS),
        *(box.move_to(midright=subject.midleft).move(0, shift) for shift in _SHIFTS),
        box.move_to(centerx=subject.centerx, top=room.top),
        box.move_to(centerx=subject.centerx, bottom=room.bottom),
        box.move_to(centery=subject.centery, left=room.left),
        box.move_to(centery=subject.centery, right=room.right),
    )

    def cost(place: FRect) -> tuple[bool, float]:
        hidden = sum(part.w * part.h for part in map(place.clip, others))
        return place.colliderect(about), hidden + 20 * Vector2(place.center).distance_to(subject.center)

    return min((place.clamp(room) for place in places), key=cost)
