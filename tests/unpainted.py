"""Screens laid out but not painted, at any size for the same small cost, with a note of each text."""

import inspect
import re
import sys
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.stage import figures, lettering, materials, reach
from game.stage.actors import Actor
from game.stage.backdrop import Backdrop
from game.stage.canvas import Canvas
from game.stage.place import Place

SMALLEST_TYPE = 9
"""In layout units. The smallest style is 12."""
MOST_SQUEEZE = 1.35
_DAB = pygame.Surface((8, 8), pygame.SRCALPHA)
_DAB.fill("white")


class Pane(pygame.Surface):
    """It claims a size, and has one pixel."""

    is_clipped = False

    def __init__(self, size):
        super().__init__((1, 1))
        self._size = tuple(size)

    size = property(lambda self: self._size)
    width = property(lambda self: self._size[0])
    height = property(lambda self: self._size[1])

    def get_size(self):
        return self._size

    def get_clip(self):
        return self._clip if self.is_clipped else pygame.Rect((0, 0), self._size)

    def set_clip(self, area):
        self._clip = None if area is None else pygame.Rect(area)
        self.is_clipped = area is not None and pygame.Rect(area).size not in ((1, 1), self._size)

    def copy(self):
        return self

    def subsurface(self, area):
        return Pane(pygame.Rect(area).size)

    def get_rect(self):
        return pygame.Rect((0, 0), self._size)


class Text(NamedTuple):
    words: str
    taken: FRect
    fit: lettering.Fit
    canvas: Canvas
    may_scroll: bool
    """What is written on the field, or in a pane that scrolls, goes out of sight with it."""

    def misfit(self):
        """What is wrong with it, if anything."""
        if not self.words.strip():
            return None
        if self.fit.is_cut:
            return "cut short"
        if self.fit.squeeze > MOST_SQUEEZE:
            return "squeezed"
        # To the nearest pixel, which is all that a font can do.
        if (self.fit.size + 1) / self.canvas.unit <= SMALLEST_TYPE:
            return "too small"
        if not self.may_scroll and not self.canvas.rect.inflate(4, 4).contains(self.taken):
            return "off the screen"
        return None


def leave_unpainted(monkeypatch, is_noting=True):
    """Returns a list, to which every text that is drawn from now on is added."""
    _stub_painters(monkeypatch)
    for backdrop in (Backdrop, *Backdrop.__subclasses__()):
        monkeypatch.setattr(backdrop, "draw", lambda *_: None)
    monkeypatch.setattr(materials, "shadow_strips", lambda *_: [])
    monkeypatch.setattr(reach, "_known", {})
    monkeypatch.setattr(reach, "_measured", lambda *_: reach.Reach(0.5, 1, 0.5))
    monkeypatch.setattr(figures, "sprite", _outline_of)
    monkeypatch.setattr(figures, "cast_shadow", lambda sprite: sprite)
    monkeypatch.setattr(figures, "prepare", lambda *_, **__: iter(()))
    for kind, methods in ((Actor, ("draw", "draw_footing")), (Canvas, ("stamp", "sprite", "polygon"))):
        for method in methods:
            monkeypatch.setattr(kind, method, lambda *_, **__: None)
    texts, fits, fields = [], [], []
    draw_text, draw_place = Canvas.text, Place.draw

    def letter(text, face, size, colour, box, align, outline):
        fit, blank = _blank(text, face, size, box)
        fits[:] = [fit]
        return blank

    def text(canvas, words, *arguments, **options):
        taken = draw_text(canvas, words, *arguments, **options)
        may_scroll = bool(fields) or getattr(canvas.surface, "is_clipped", False)
        texts.append(Text(words, taken.copy(), fits[0], canvas, may_scroll))
        return taken

    def place(*arguments):
        fields.append(True)
        try:
            draw_place(*arguments)
        finally:
            fields.pop()

    monkeypatch.setattr(lettering, "letter", letter)
    if is_noting:
        monkeypatch.setattr(Canvas, "text", text)
        monkeypatch.setattr(Place, "draw", place)
    return texts


@lru_cache(maxsize=4000)
def _blank(text, face, size, box):
    fit = lettering.fit(text, face, size, box)
    width = max(lettering.width_of(line, face, fit.size) for line in fit.lines) / fit.squeeze
    height = round(fit.size * lettering.LEADING) * len(fit.lines)
    return fit, lettering.Lettering(Pane((round(width), height)), 0, fit.is_cut)


def _stub_painters(monkeypatch):
    """A painter is any function that returns a surface, under whatever name it was imported."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.scenes", "game.stage")):
            for label, value in list(vars(module).items()):
                is_function = inspect.isfunction(value) or hasattr(value, "cache_info")
                made = getattr(value, "__annotations__", {}).get("return") if is_function else None
                if made is pygame.Surface:
                    monkeypatch.setattr(module, label, lambda *_, **__: _DAB)
                elif hasattr(value, "cache_info") and _may_hold_pictures(value, made):
                    monkeypatch.setattr(module, label, _twin(value))


def _may_hold_pictures(function, made):
    return function.__module__.startswith("game.scenes") or re.search("Surface|Sprite", str(made))


@cache
def _twin(cached):
    """With a cache of its own, so that no unpainted picture is left for a later test to find."""
    return lru_cache(**cached.cache_parameters())(cached.__wrapped__)


class _Points(dict):
    """Where the parts of a figure are, worked out only if somebody asks."""

    def __init__(self, figure, pose, phase, height, flip):
        self._posed, self._height, self._flip = (figure, pose, phase), height, flip

    def __getitem__(self, name):
        if (point := self.get(name)) is None:
            raise KeyError(name)
        return point

    def __contains__(self, name):
        return self.get(name) is not None

    def get(self, name, default=None):
        point = figures.point(*self._posed, name) or ((0, -1) if name == "top" else None)
        if point is None:
            return default
        return point[0] * self._height * (-1 if self._flip else 1), point[1] * self._height


def _outline_of(figure, pose="idle", phase=0.0, *, height, flip=False, **_):
    return figures.Sprite(_DAB, (4, 8), _Points(figure, pose, phase, height, flip))
