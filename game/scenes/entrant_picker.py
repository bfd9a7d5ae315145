"""Choosing what a seat brings to the game: one that is ready-made, or a stat line of the player's own."""

import re
from functools import partial

from pygame import FRect

from game.commentary.joustin.words import STAT_NAMES
from game.rules.setup import Entrants
from game.scenes.cycling import cycled
from game.scenes.lineup import Chair
from game.stage.canvas import LABEL, SMALL, Style
from game.stage.theme import CREAM, FADED_CREAM, GAP, SMALL_GAP
from game.stage.widgets import Widgets

HEIGHT = 116
_OWN = "Own stat line"


def draw_entrant_picker(widgets: Widgets, room: FRect, entrants: Entrants, chair: Chair, seat: int) -> None:
    choice = FRect(room.x + 90, room.y - GAP, room.w - 90, 42)
    title = entrants.choices.get(chair.entrant, _OWN)
    widgets.stepper(f"entrant {seat}", title, choice, partial(_step_entrant, entrants, chair))
    below = FRect(room.x, choice.bottom + SMALL_GAP, room.w, 20)
    is_own, stats = chair.entrant not in entrants.choices, entrants.own_form.split("/")
    described = "" if is_own else entrants.describe(chair.entrant)
    fixed = dict(re.findall(r"\b([A-Z]+)(\d+)\b", described))
    if not is_own and list(fixed) != stats:
        line = FRect(choice.x, below.y, choice.w, 56)
        widgets.canvas.text(described, line, LABEL, FADED_CREAM, "centre")
        return
    numbers = map(str, entrants.own_numbers(chair.entrant)) if is_own else fixed.values()
    width = (room.w + SMALL_GAP) / len(stats) - SMALL_GAP
    for place, (stat, number) in enumerate(zip(stats, numbers, strict=True)):
        label = FRect(room.x + place * (width + SMALL_GAP), below.y, width, below.h)
        widgets.canvas.text(STAT_NAMES.get(stat, stat), label, SMALL, FADED_CREAM, "centre")
        box = FRect(label.bottomleft, (width, 38))
        if is_own:
            widgets.stepper(f"{stat} {seat}", number, box, partial(_step_stat, entrants, chair, place))
        else:
            widgets.canvas.text(number, box, Style("heading", 28), CREAM, "centre")


def _step_entrant(entrants: Entrants, chair: Chair, step: int) -> None:
    if chair.entrant not in entrants.choices:
        chair.own_entrant = chair.entrant
    options = [*entrants.choices, *filter(None, [chair.own_entrant or entrants.own_example])]
    chair.entrant = cycled(options, chair.entrant, step)


def _step_stat(entrants: Entrants, chair: Chair, place: int, step: int) -> None:
    numbers = list(entrants.own_numbers(chair.entrant))
    if numbers[place] + step in entrants.own_range:
        numbers[place] += step
        chair.entrant = "/".join(map(str, numbers))
