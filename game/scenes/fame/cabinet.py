"""One honour's cabinet on the wall: its champion on a shelf, and a plaque for each of the rest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.match.fame import Entry
from game.match.feats import Honour
from game.rules.festival.terms import PLAYERS
from game.scenes.festival.cast import champion
from game.scenes.menu_parts import PLAYER_LABELS
from game.stage.canvas import BODY, LABEL, SMALL, Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM, FADED_INK, GOLD, INK, LIVERIES, Colour, Livery
from game.stage.widgets import PLANK, Widgets

PAGE = 6
_MEDALS: tuple[Colour, ...] = (GOLD, (206, 212, 222), (208, 134, 78))
_PLAIN_MEDAL: Colour = (170, 146, 110)
_VELVET: Colour = (112, 34, 34)
_SHELF, _PITCH = 178, 57
_FINE = Style("plain", 13)


class Display(NamedTuple):
    title: str
    figures: tuple[str, ...]
    """By seat, going round."""
    pose: str
    height: float
    icon: str
    placeholder: str
    """The figure that stands there until somebody does."""
    vacancy: str
    invitation: str


DISPLAYS = {
    Honour.TOSS: Display(
        "Longest tosses",
        ("ogre-1", "ogre-2", "ogre-3", "ogre-4"),
        "cheer",
        104,
        "git",
        "gnoblar",
        "No git has flown far enough to be missed.",
        "Finish a contest of Git Tossing.",
    ),
    Honour.FESTIVAL: Display(
        "Festival winners",
        tuple(map(champion, range(PLAYERS[-1]))),
        "cheer",
        96,
        "cloak",
        "festival-cloak",
        "One beard cloak, never worn. Well, once.",
        "Win a Festival.",
    ),
    Honour.RACE: Display(
        "Fastest races",
        ("snotling",),
        "cheer",
        104,
        "wagon",
        "trophy",
        "The finish line is as good as new.",
        "Get a wagon home in the Snotling 500.",
    ),
}


class Plaque(NamedTuple):
    entry: Entry
    rank: int
    """From 1, or 0 on a board that is not ranked."""
    has_replay: bool


def control_name(honour: Honour, place: int) -> str:
    return f"{honour} {place + 1}"


def date_of(entry: Entry) -> str:
    return f"{entry.when.day} {entry.when:%b %Y}"


def who(entry: Entry) -> str:
    return entry.name if entry.is_human else f"{entry.name} ({PLAYER_LABELS[entry.player]})"


def draw_cabinet(
    widgets: Widgets,
    room: FRect,
    honour: Honour,
    plaques: Sequence[Plaque],
    clock: float,
    watch: Callable[[Entry], None],
) -> None:
    canvas, display = widgets.canvas, DISPLAYS[honour]
    shelf = FRect(room.topleft, (room.w, _SHELF))
    for place in range(PAGE):
        box = FRect(room.x, shelf.bottom + 7 + (place - 1) * _PITCH, room.w, _PITCH - 6) if place else shelf
        if place < len(plaques):
            plaque, name = plaques[place], control_name(honour, place)
            widgets.button("", box, partial(watch, plaque.entry), name=name, tint=PLANK if place else _VELVET)
            if place:
                _draw_plaque(canvas, box, display, plaque)
            else:
                _draw_champion(canvas, box, display, plaque, clock)
        elif place:
            canvas.panel("slot", box)
            canvas.icon(display.icon, box.center, 26, FADED_CREAM, alpha=0.16)
        else:
            _draw_vacancy(canvas, box, display, clock)


def _draw_champion(canvas: Canvas, box: FRect, display: Display, plaque: Plaque, clock: float) -> None:
    entry, livery = plaque.entry, _livery(plaque.entry)
    feet = _draw_plinth(canvas, box)
    figure = display.figures[entry.seat % len(display.figures)]
    canvas.figure(figure, display.pose, clock / 1.1, feet, display.height, livery.colour)
    words = FRect(box.x + 150, box.y + 8, box.w - 162, 52)
    # On this side, it is clear of a cheering champion's fists.
    _draw_medal(canvas, Vector2(words.right - 19, words.centery), display, plaque)
    canvas.text(
        entry.result, FRect(words.topleft, (words.w - 44, words.h)), Style("bold", 40), GOLD, outline=2
    )
    canvas.badge(livery, (words.x + 12, words.y + 67), 25)
    canvas.text(
        who(entry), FRect(words.x + 30, words.y + 52, words.w - 30, 30), Style("heading", 24), outline=1
    )
    about = ", ".join(_fine_print(entry))
    canvas.text(about, FRect(words.x, words.y + 86, words.w, 50), SMALL, CREAM, top=True)
    foot = FRect(words.x, box.bottom - 33, words.w, 22)
    canvas.text(date_of(entry), foot, SMALL, FADED_CREAM)
    label, colour = ("Watch", GOLD) if plaque.has_replay else ("No replay", FADED_CREAM)
    taken = canvas.text(label, foot.move(-4, 0), LABEL, colour, "right", outline=1)
    if plaque.has_replay:
        canvas.icon("play", (taken.x - 13, foot.centery), 18, GOLD)


def _draw_plaque(canvas: Canvas, box: FRect, display: Display, plaque: Plaque) -> None:
    entry = plaque.entry
    _draw_medal(canvas, Vector2(box.x + 25, box.centery - 1), display, plaque)
    line = FRect(box.x + 50, box.y + 4, box.w - 86, 24)
    taken = canvas.text(entry.result, line, Style("bold", 20), GOLD, "right", outline=1)
    canvas.text(who(entry), FRect(line.topleft, (line.w - taken.w - 8, 24)), Style("heading", 19), outline=1)
    under = FRect(line.x, line.bottom - 1, line.w, 18)
    taken = canvas.text(date_of(entry), under, _FINE, CREAM, "right")
    canvas.text(_fine_print(entry)[0], FRect(under.topleft, (under.w - taken.w - 8, under.h)), _FINE, CREAM)
    if plaque.has_replay:
        canvas.icon("play", (box.right - 19, box.centery - 1), 18)


def _draw_vacancy(canvas: Canvas, box: FRect, display: Display, clock: float) -> None:
    canvas.panel("hide", box)
    figure = display.placeholder
    canvas.figure(figure, "idle", clock / 2.6, _draw_plinth(canvas, box), display.height, (150, 140, 124))
    words = FRect(box.x + 150, box.y + 16, box.w - 168, 88)
    canvas.text(display.vacancy, words, Style("heading", 21), INK)
    canvas.text(display.invitation, FRect(words.x, words.bottom + 4, words.w, 44), BODY, FADED_INK, top=True)


def _draw_plinth(canvas: Canvas, box: FRect) -> Vector2:
    """Returns where to stand on it."""
    plinth = FRect(box.x + 22, box.bottom - 36, 112, 24)
    canvas.panel("iron", plinth)
    return Vector2(plinth.centerx, plinth.y + 5)


def _draw_medal(canvas: Canvas, at: Vector2, display: Display, plaque: Plaque) -> None:
    if not plaque.rank:
        canvas.icon(display.icon, at, 30, GOLD)
        return
    canvas.disc(at, 17, INK)
    canvas.disc(at, 15, _MEDALS[plaque.rank - 1] if plaque.rank <= len(_MEDALS) else _PLAIN_MEDAL)
    canvas.text(str(plaque.rank), FRect(0, 0, 26, 24).move_to(center=at), Style("bold", 18), INK, "centre")


def _fine_print(entry: Entry) -> tuple[str, ...]:
    """A place that heads the whole board need not be on each plaque."""
    return entry.notes if entry.notes and entry.where in entry.division else (entry.where, *entry.notes)


def _livery(entry: Entry) -> Livery:
    return LIVERIES[entry.seat % len(LIVERIES)]
