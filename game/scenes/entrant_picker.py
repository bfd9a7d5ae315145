"""Choosing what a seat brings to the game: one that is ready-made, or a stat line of the player's own."""

from functools import partial

from pygame import FRect

from game.rules.setup import Entrants
from game.scenes.lineup import Chair, stepped
from game.stage.canvas import LABEL, SMALL
from game.stage.theme import FADED_CREAM, GAP, SMALL_GAP
from game.stage.widgets import Widgets

HEIGHT = 116
_OWN = "Own stat line"


def draw_entrant_picker(widgets: Widgets, room: FRect, entrants: Entrants, chair: Chair, seat: int) -> None:
    choice = FRect(room.x + 98, room.y - GAP, 410, 42)
    title = entrants.choices.get(chair.entrant, _OWN)
    widgets.stepper(f"entrant {seat}", title, choice, partial(_step_entrant, entrants, chair))
    below = FRect(room.x, choice.bottom + SMALL_GAP, room.w, 20)
    if chair.entrant in entrants.choices:
        line = FRect(choice.x, below.y, choice.w, 26)
        widgets.canvas.text(entrants.describe(chair.entrant), line, LABEL, FADED_CREAM, "centre")
        return
    numbers = entrants.own_numbers(chair.entrant)
    width = (room.w + SMALL_GAP) / len(numbers) - SMALL_GAP
    for place, (stat, number) in enumerate(zip(entrants.own_form.split("/"), numbers, strict=True)):
        label = FRect(room.x + place * (width + SMALL_GAP), below.y, width, below.h)
        widgets.canvas.text(stat, label, SMALL, FADED_CREAM, "centre")
        box = FRect(label.bottomleft, (width, 38))
        widgets.stepper(f"{stat} {seat}", str(number), box, partial(_step_stat, entrants, chair, place))


def _step_entrant(entrants: Entrants, chair: Chair, step: int) -> None:
    if chair.entrant not in entrants.choices:
        chair.own_entrant = chair.entrant
    options = [*entrants.choices, *filter(None, [chair.own_entrant or entrants.own_example])]
    chair.entrant = options[stepped(options, chair.entrant, step)]


def _step_stat(entrants: Entrants, chair: Chair, place: int, step: int) -> None:
    numbers = list(entrants.own_numbers(chair.entrant))
    if numbers[place] + step in entrants.own_range:
        numbers[place] += step
        chair.entrant = "/".join(map(str, numbers))
