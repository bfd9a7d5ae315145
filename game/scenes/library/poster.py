"""One match's poster, and the fence that posters are nailed to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.match.games import PLAYABLE
from game.scenes.backcloth import sunburst
from game.stage import icons, materials
from game.stage.canvas import BODY, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.keeping import kept
from game.stage.theme import BLOOD, CREAM, FADED_CREAM, FADED_INK, GOLD, INK, IRON, LIVERIES, WOOD, Colour
from game.stage.widgets import GO, PLANK, Widgets, key_name
from game.storage.catalogue import Bill, Entry

SIZE = (298, 276)
_EDGE = 10
_PICTURE_HEIGHT = 151
_LONGEST_LINE = 44
_FESTIVE: Colour = (112, 52, 142)


@dataclass(frozen=True)
class Action:
    label: str
    icon: str
    key: str
    do: Callable[[], object]
    is_small: bool = False
    """Whether its button has only the icon."""


@dataclass(frozen=True)
class Poster:
    name: str
    """Of its control. Its buttons are named as in "Watch NAME"."""
    entry: Entry
    title: str
    picture: pygame.Surface | None
    press: Callable[[], object]
    actions: Sequence[Action]
    is_favourite: bool
    star: Callable[[], object] | None

    def draw(self, widgets: Widgets, rect: FRect) -> None:
        canvas, bill = widgets.canvas, self.entry.bill
        is_lit = widgets.focus.add(Control(self.name, rect, self.press))
        canvas.panel("hide", rect)
        if is_lit:
            canvas.frame(rect.inflate(11, 11), INK, 9, 12)
            canvas.frame(rect.inflate(8, 8), GOLD, 6, 11)
        photo = FRect(rect.x + _EDGE, rect.y + _EDGE, rect.w - 2 * _EDGE, _PICTURE_HEIGHT)
        words = FRect(photo.x + 2, photo.bottom + 3, photo.w - 4, 66)
        canvas.frame(photo.inflate(4, 4), INK, 0, 3)
        if bill:
            self._draw_picture(canvas, photo, bill)
            _draw_billing(canvas, words, bill)
            tip = f"{bill.details}\n{self.entry.name}"
            # Down to the foot, so that the tip hangs below the buttons.
            about = FRect(words.topleft, (words.w, rect.bottom - words.y))
            widgets.focus.add(Control(f"About {self.name}", about, self.press, focusable=False, tip=tip))
        else:
            _draw_fault(canvas, photo, words, self.entry)
        _draw_nail(canvas, rect.centerx, rect.y + 6)
        if self.star and bill:
            self._draw_star(widgets, FRect(photo.right - 38, photo.y, 38, 38), self.star, is_lit)
        self._draw_actions(widgets, FRect(photo.x, rect.bottom - _EDGE - 33, photo.w, 32), is_lit)

    def _draw_picture(self, canvas: Canvas, photo: FRect, bill: Bill) -> None:
        size, colour = (canvas.pixels(photo.w), canvas.pixels(photo.h)), _colour_of(bill.game)
        if self.picture:
            canvas.stamp(_fitted(self.picture, size), photo.center)
        else:
            canvas.stamp(sunburst(size, colour), photo.center)
            pitch = min(76, (photo.w - 20) / len(bill.players))
            for seat, livery in enumerate(LIVERIES[: len(bill.players)]):
                across = (seat + 0.5 - len(bill.players) / 2) * pitch
                canvas.badge(livery, (photo.centerx + across, photo.centery), pitch * 0.9)
        game, style = PLAYABLE[bill.game].title, Style("heading", 15)
        ribbon = FRect(photo.x - 6, photo.y + 6, canvas.text_size(game, style, 200).x + 18, 23)
        canvas.frame(ribbon.inflate(4, 4), INK, 0, 4)
        canvas.frame(ribbon, icons.mix(colour, INK, 0.25), 0, 3)
        canvas.text(game, ribbon, style, CREAM, "centre", outline=1)
        if self.title:
            band = FRect(photo.x, photo.bottom - 34, photo.w, 34)
            canvas.stamp(_shade((size[0], canvas.pixels(band.h))), band.center)
            canvas.text(self.title, band.inflate(-12, 0), Style("heading", 22), GOLD, "centre", outline=1)

    def _draw_star(self, widgets: Widgets, box: FRect, star: Callable[[], object], has_keys: bool) -> None:
        label = "No longer a favourite" if self.is_favourite else "Keep as a favourite"
        tip = f"{label} ({key_name('f')})"
        control = Control(
            f"Star {self.name}",
            box,
            star,
            shortcut="f" * has_keys,
            focusable=False,
            tip=tip,
            label=label * has_keys,
        )
        size = 34 if widgets.focus.add(control) else 29
        if self.is_favourite:
            widgets.canvas.icon("star", box.center, size + 3, GOLD)
        else:
            widgets.canvas.icon("star", box.center, size - 5, FADED_CREAM, 0.9 if has_keys else 0.5)

    def _draw_actions(self, widgets: Widgets, row: FRect, has_keys: bool) -> None:
        canvas, gap, left = widgets.canvas, 4, row.x
        small = sum(action.is_small for action in self.actions)
        wide = (row.w + gap - small * (row.h + gap)) / max(1, len(self.actions) - small) - gap
        for action in self.actions:
            box = FRect(left, row.y, row.h if action.is_small else wide, row.h)
            tint = GO if action.icon == "play" else PLANK
            tip = f"{action.label} ({key_name(action.key)})"
            widgets.tile(
                f"{action.label} {self.name}",
                box,
                action.do,
                tint,
                tip,
                action.key * has_keys,
                action.label * has_keys,
            )
            if action.is_small:
                canvas.icon(action.icon, box.move(0, -1).center, 21)
            else:
                style = Style("heading", 16)
                width = min(canvas.text_size(action.label, style, 200).x + 2, box.w - 34)
                label = FRect(box.centerx - width / 2 + 11, box.y, width, box.h - 3)
                canvas.icon(action.icon, (label.x - 13, label.centery), 19)
                canvas.text(action.label, label, style, outline=1)
            left = box.right + gap


def draw_fence(canvas: Canvas) -> None:
    size = canvas.surface.size
    canvas.surface.blit(_fence(size, canvas.unit), (0, 0))


def draw_vacancy(canvas: Canvas, rect: FRect, words: str, clock: float) -> None:
    """A place with no poster yet. If there are `words`, the bill-sticker stands in it to say them."""
    canvas.panel("slot", rect.inflate(-8, -8))
    _draw_nail(canvas, rect.centerx, rect.y + 18)
    if words:
        canvas.figure("mechanic", "idle", clock / 2.6, (rect.centerx, rect.y + 190), 136, LIVERIES[0].colour)
        canvas.text(words, FRect(rect.x + 24, rect.y + 202, rect.w - 48, 56), BODY, CREAM, "centre")
    else:
        canvas.icon("gobfest", rect.center, 84, alpha=0.14)


def _draw_nail(canvas: Canvas, x: float, y: float) -> None:
    canvas.disc((x, y), 6, INK)
    canvas.disc((x - 0.5, y - 0.5), 4, (176, 184, 196))


def _draw_billing(canvas: Canvas, box: FRect, bill: Bill) -> None:
    players = " v ".join(bill.players)
    if len(players) > _LONGEST_LINE:
        named = 2 if len("".join(bill.players[:2])) < _LONGEST_LINE / 2 else 1
        players = f"{' v '.join(bill.players[:named])} and {len(bill.players) - named} more"
    canvas.text(players, FRect(box.x + 4, box.y, box.w - 8, 27), Style("heading", 21), INK, "centre")
    result = bill.result if len(bill.result) <= _LONGEST_LINE + 10 else f"{bill.result[:_LONGEST_LINE]}…"
    ink = BLOOD if bill.is_finished else IRON
    canvas.text(result, FRect(box.x, box.y + 26, box.w, 20), Style("bold", 16), ink, "centre")
    canvas.text(
        f"{bill.place} · {bill.date}", FRect(box.x, box.y + 46, box.w, 19), SMALL, FADED_INK, "centre"
    )


def _draw_fault(canvas: Canvas, photo: FRect, words: FRect, entry: Entry) -> None:
    canvas.stamp(sunburst((canvas.pixels(photo.w), canvas.pixels(photo.h)), IRON), photo.center)
    canvas.icon("skull", (photo.centerx, photo.y + 58), 76)
    name = FRect(photo.x + 8, photo.bottom - 46, photo.w - 16, 42)
    bill = entry.claimed
    label = f"{' v '.join(bill.players[:2])}\n{bill.date}" if bill else entry.name
    canvas.text(label, name, Style("bold", 17), CREAM, "centre", outline=1)
    canvas.text(f"This file {entry.fault}.", words, Style("bold", 15), BLOOD, "centre")


def _colour_of(game: str) -> Colour:
    """As on the title screen."""
    place = list(PLAYABLE).index(game)
    return LIVERIES[place].colour if place < len(LIVERIES) else _FESTIVE


@kept(maxsize=32)
def _fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    screenlike = pygame.Surface(picture.size)
    screenlike.blit(picture, (0, 0))
    return pygame.transform.smoothscale(screenlike, size)


@kept(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    shade = pygame.Surface(size, pygame.SRCALPHA)
    shade.fill((*INK, 205))
    return shade


@kept(maxsize=1)
def _fence(size: tuple[int, int], unit: float) -> pygame.Surface:
    """One plank is painted, and turned over for the rest, so that the screen opens at once."""
    fence, height = pygame.Surface(size), max(8, round(72 * unit))
    length = round(700 * unit)
    plank = materials.panel("button", (length, height), unit, WOOD)
    fence.fill(INK)
    for row, y in enumerate(range(0, size[1], height)):
        for x in range(-(row * length * 3 // 7 % length) - height, size[0], length):
            fence.blit(pygame.transform.flip(plank, bool(row % 2), False), (x, y))
    fence.blit(materials.vignette(size), (0, 0))
    return fence
