"""Enlarges a whole menu, and shows the part of it that has the pointer or the focus.

The menu grows about the pointer, so what lies under the pointer is what would at the usual size, and
clicks need no converting. With reduced motion it holds still instead, and cuts when the pointer comes to
an edge. A menu that has narrowed itself to fit stays in the middle, and follows the pointer only up and down.
"""

from dataclasses import replace

import pygame
from pygame import FRect, Vector2

from game.stage.canvas import Canvas, scaled
from game.stage.comfort import COMFORT
from game.stage.focus import Focus
from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press
from game.stage.theme import BIG_GAP, GAP, GOLD, INK, WOOD

_WIDEST_SHEET = 3840
"""In pixels. Past this it is stretched, since a 4K window would want a sheet of 130 MB."""
_BAR, _ARROW, _GUTTER = 6, 14, 18
_NUDGE = 30
"""How far the pointer must go before a menu that has just opened follows it."""
_EDGE = 40
"""How near to an edge of the window the pointer turns the page, with reduced motion."""


class Magnifier:
    def __init__(self) -> None:
        self.view = FRect()
        """The part that shows, in the menu's own units. It is empty while no menu is enlarged."""
        self._screen = FRect()
        self._sheet: pygame.Surface | None = None
        self._pointer: Vector2 | None = None
        self._is_pointing = False
        self._is_roaming = False
        self._is_narrow = False
        self._at_edge = (0, 0)
        self._focus: Focus | None = None
        self._opened_at: Vector2 | None = None
        """Where the pointer rests, if it has not moved since it opened this menu."""
        self._followed: FRect | None = None

    def pane(self) -> FRect:
        """The window, less the scroll bars."""
        return FRect(0, 0, self._screen.w - _GUTTER, self._screen.h - _GUTTER)

    def followed(self) -> list[FRect]:
        """Where in the window the control is that keys have brought into view, if they have."""
        if not (self._followed and self.view):
            return []
        return [scaled(self._followed.move(-self.view.x, -self.view.y), self._screen.w / self.view.w)]

    def aimed(self, given: Input) -> Input:
        """The input as the menu should have it: at the place in the menu that shows under the pointer."""
        if not (self.view and isinstance(given, Hover | Click)):
            return given
        shown = given.at * self.view.w / self._screen.w + self.view.topleft
        return replace(given, at=self._where_held(shown, given.at))

    def in_window(self, at: Vector2) -> Vector2:
        """Where a place that `aimed` gave is seen."""
        if not self.view:
            return at
        return self._where_held((at - self.view.topleft) * self._screen.w / self.view.w, at)

    def _where_held(self, held: Vector2, following: Vector2) -> Vector2:
        """The first along each axis on which the view does not follow the pointer."""
        if COMFORT.is_calm:
            return held
        return Vector2(held.x, following.y) if self._is_narrow else following

    def handle(self, given: Input) -> bool:
        """Sees each input first. Returns whether it took it."""
        if COMFORT.is_calm and isinstance(given, Hover | Click):
            self._pointer, self._is_pointing, self._is_roaming = Vector2(given.at), True, False
            if isinstance(given, Hover):
                self._turn_page(given)
            return False
        rest, self._opened_at = self._opened_at if self.view else None, None
        if isinstance(given, Hover | Click) and rest is not None and given.at.distance_to(rest) < _NUDGE:
            # What lies under the pointer does not show yet, so a click only brings it into view.
            self._opened_at = rest if isinstance(given, Hover) else None
            self._pointer = Vector2(given.at)
            return True
        if isinstance(given, Hover | Click):
            # Keys have moved the menu from under a resting pointer, so this click would land unseen.
            is_blind = isinstance(given, Click) and not self._is_pointing and given.at == self._pointer
            self._pointer, self._is_pointing, self._is_roaming = Vector2(given.at), True, False
            return is_blind and bool(self.view)
        if not isinstance(given, Press):
            return False
        was_roaming, self._is_pointing = self._is_roaming, False
        if was_roaming and given.key in DIRECTIONS:
            step = Vector2(DIRECTIONS[given.key]).elementwise() * Vector2(self.view.size) / 3
            self.view = self.view.move(step).clamp(self._screen)
            return True
        self._is_roaming = given.key == "read" and bool(self.view) and not was_roaming
        return self._is_roaming or (was_roaming and given.key in ("read", "back", "confirm"))

    def put_away(self) -> None:
        self.view, self._sheet, self._is_roaming = FRect(), None, False

    def sheet(self, window: Canvas) -> Canvas:
        """What to draw the menu on, as if at the usual text size."""
        surface = window.surface
        growth = max(1, min(window.text_scale, _WIDEST_SHEET / surface.width))
        size = (round(surface.width * growth), round(surface.height * growth))
        if self._sheet is None or self._sheet.size != size:
            self._sheet = type(surface)(size)
        sheet = Canvas(self._sheet)
        sheet.proof, sheet.cut_short = window.proof, window.cut_short
        return sheet

    def show(self, sheet: Canvas, window: Canvas, focus: Focus, is_narrow: bool = False) -> None:
        self._is_narrow = is_narrow
        self._follow(window.rect, window.text_scale, focus)
        part = pygame.Rect(Vector2(self.view.topleft) * sheet.unit, window.surface.size)
        if abs(self.view.w * sheet.unit - part.w) < 2:
            window.surface.blit(sheet.surface, (0, 0), part.clamp(sheet.surface.get_rect()))
        else:
            part.size = (int(self.view.w * sheet.unit), int(self.view.h * sheet.unit))
            cut = sheet.surface.subsurface(part.clip(sheet.surface.get_rect()))
            window.surface.blit(pygame.transform.smoothscale(cut, window.surface.size))
        self._draw_signs(window)

    def _turn_page(self, hover: Hover) -> None:
        """Once each time that the pointer comes to an edge."""
        at, inner, before = hover.at, self._screen.inflate(-2 * _EDGE, -2 * _EDGE), self.view
        edge = ((at.x > inner.right) - (at.x < inner.left), (at.y > inner.bottom) - (at.y < inner.top))
        across, down = (now * (now != was) for now, was in zip(edge, self._at_edge, strict=True))
        self._at_edge = edge
        if before and not hover.dragging:
            self.view = before.move(across * before.w / 2, down * before.h / 2).clamp(self._screen)

    def _follow(self, screen: FRect, zoom: float, focus: Focus) -> None:
        view = FRect(self.view.topleft, Vector2(screen.size) / zoom)
        if focus is not self._focus:
            # A new menu opens under its heading or at its focus, not in the corner where the last was left.
            self.view, view.midtop = FRect(), screen.midtop
            self._opened_at = self._pointer if self._is_pointing and not COMFORT.is_calm else None
        self._focus, self._followed = focus, None
        control = next((each for each in focus.controls if each.name == focus.name), None)
        if self._opened_at is not None:
            if control and control.rect.centery < screen.centery:
                view.x = min(max(view.x, control.rect.right + BIG_GAP - view.w), control.rect.x - BIG_GAP)
        elif self._is_pointing and self._pointer is not None and not COMFORT.is_calm:
            view.topleft = (self._pointer.x * (1 - 1 / zoom), self._pointer.y * (1 - 1 / zoom))
        elif control and not self._is_roaming and not (self._is_pointing and self.view):
            self._followed = control.rect
            wanted = control.rect.inflate(2 * BIG_GAP, 2 * BIG_GAP)
            if control.adjust:  # its label is to its left, and a line about it may be beneath
                wanted = FRect(wanted.right - view.w, wanted.y, view.w, wanted.h + BIG_GAP).union(wanted)
            view.x = min(max(view.x, wanted.right - view.w), wanted.x)
            view.y = min(max(view.y, wanted.bottom - view.h), wanted.y)
        if self._is_narrow and not self._is_roaming:
            view.centerx = screen.centerx + _GUTTER / 2 / zoom
        self.view, self._screen = view.clamp(screen), screen

    def _draw_signs(self, canvas: Canvas) -> None:
        """Scroll bars, in gutters of their own so that they lie on no text."""
        view, screen, pane = self.view, canvas.rect, self.pane()
        canvas.frame(FRect(-2, pane.bottom, screen.w + 4, 2 * _GUTTER), INK, 0, 1)
        canvas.frame(FRect(pane.right, -2, 2 * _GUTTER, screen.h + 4), INK, 0, 1)
        low, right = pane.bottom + _GUTTER / 2, pane.right + _GUTTER / 2
        across = (view.left, view.right, screen.w)
        down = (view.top, view.bottom, screen.h)
        _draw_bar(canvas, Vector2(0, low), Vector2(pane.right, low), *across)
        _draw_bar(canvas, Vector2(right, 0), Vector2(right, pane.bottom), *down)
        if self._is_roaming:
            canvas.frame(screen, GOLD, 3, 2)


def _draw_bar(canvas: Canvas, start: Vector2, end: Vector2, first: float, last: float, whole: float) -> None:
    """From `first` to `last` of the `whole` shows. The arrow at an end is lit if there is more that way."""
    along = (end - start).normalize()
    barb = along.rotate(90) * (_GUTTER / 2 - 2)
    for tip, way, beyond in ((start + along * 3, -along, first), (end - along * 3, along, whole - last)):
        neck = tip - way * _ARROW
        canvas.polygon([tip, neck - barb, neck + barb], GOLD if beyond > BIG_GAP else WOOD)
    start, end = start + along * (_ARROW + GAP), end - along * (_ARROW + GAP)
    for near, far, colour in ((0, whole, WOOD), (first, last, GOLD)):
        corner = start + (end - start) * near / whole
        canvas.frame(FRect(corner, (end - start) * (far - near) / whole).inflate(_BAR, _BAR), colour, 0, 3)
