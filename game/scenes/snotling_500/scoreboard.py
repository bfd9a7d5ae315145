"""How far the leader has to go, and each team's card: its wagons' places, distances and wounds."""

from pygame import FRect, Vector2

from game.commentary.snotling_500.words import ordinal, team_number
from game.rules.geometry import inches
from game.rules.snotling_500.state import State
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.show import Show
from game.scenes.snotling_500.strip import is_under_way, places
from game.scenes.snotling_500.tags import draw_wounds
from game.stage.canvas import FIGURES, Canvas, Style
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, SMALL_GAP, Colour
from game.stage.widgets import Widgets, column

TALLEST_CARD = 82


def draw_scoreboard(widgets: Widgets, room: FRect, show: Show[State]) -> FRect:
    """Returns the room that is left under the cards."""
    state, top = show.state, PLAQUE_HEIGHT + SMALL_GAP
    _draw_plaque(widgets.canvas, FRect(room.topleft, (room.w, PLAQUE_HEIGHT)), state)
    height = min(TALLEST_CARD, (room.h - top) / len(state.seats) - SMALL_GAP)
    cards = column(FRect(room.x, room.y + top, room.w, height), SMALL_GAP)
    for seat in state.seats:
        team = [number for number, wagon in enumerate(state.wagons) if wagon.owner == seat]
        pose = "idle" if any(state.wagons[wagon].wounds for wagon in team) else "dazed"
        under = draw_seat_card(widgets, cards(), show, seat, "snotling", state.up in team, pose=pose)
        width = (under.w + 3) / len(team) - 3
        for place, wagon in enumerate(team):
            cell = FRect(under.x + place * (width + 3), under.y, width, min(under.h, 38))
            widgets.canvas.panel("slot", cell)
            if state.race > 1 and state.wagons[wagon].at is None and wagon not in state.entered:
                widgets.canvas.text("Beaten", cell.inflate(-6, -6), Style("bold", 14), FADED_CREAM, "centre")
            else:
                (_draw_lone_wagon if len(team) == 1 else _draw_team_wagon)(widgets.canvas, cell, state, wagon)
    return room.clip(room.move(0, top + len(state.seats) * (height + SMALL_GAP)))


def _draw_plaque(canvas: Canvas, plaque: FRect, state: State) -> None:
    reached = [state.progress(wagon) for wagon in state.on_track() if state.wagons[wagon].wounds]
    to_go = state.track.course - max(reached, default=0)
    facts = [f"Round {max(1, state.round)}", f"Course {inches(state.track.course)}"]
    if state.race > 1:
        facts.insert(0, "Run-off")
    if to_go < 0 and state.order:
        facts[-2] = "Last round!"
    figure = draw_plaque(canvas, plaque, "Leader to go" if to_go >= 0 else "Past the line", facts)
    canvas.text(inches(abs(to_go)) if reached or not state.round else "—", figure, FIGURES, GOLD, outline=1)


def _draw_lone_wagon(canvas: Canvas, cell: FRect, state: State, wagon: int) -> None:
    draw_wounds(
        canvas, Vector2(cell.x + 15, cell.centery), state.wagons[wagon].wounds, 17, state.track.wagon.wounds
    )
    place = places(state).get(wagon) if is_under_way(state) else None
    words, figure = (
        FRect(cell.x + 60, cell.y + 4, 38, cell.h - 8),
        FRect(cell.right - 72, cell.y + 4, 64, cell.h - 8),
    )
    if state.wagons[wagon].is_broken_down and state.wagons[wagon].wounds:
        canvas.icon("spanner", words.center, 22)
    elif place:
        canvas.text(ordinal(place), words, Style("bold", 16), GOLD if place == 1 else FADED_CREAM, "centre")
    text, colour = _distance(state, wagon)
    canvas.text(text, figure, Style("bold", 18), colour, "right")


def _draw_team_wagon(canvas: Canvas, cell: FRect, state: State, wagon: int) -> None:
    if wagon == state.up:
        canvas.frame(cell, GOLD, 2, 5)
    text, colour = _distance(state, wagon)
    canvas.text(text, FRect(cell.x + 3, cell.y + 2, cell.w - 6, 18), Style("bold", 14), colour, "centre")
    row = Vector2(cell.centerx - 17, cell.bottom - 11)
    if state.wagons[wagon].is_broken_down and state.wagons[wagon].wounds:
        canvas.icon("spanner", row, 14)
    else:
        number = FRect(0, 0, 12, 16).move_to(center=row - (1, 0))
        canvas.text(str(team_number(state, wagon)), number, Style("bold", 12), FADED_CREAM, "centre")
    draw_wounds(canvas, row + (11, 0), state.wagons[wagon].wounds, 11, state.track.wagon.wounds)


def _distance(state: State, wagon: int) -> tuple[str, Colour]:
    if not state.wagons[wagon].wounds:
        return "Wreck", BAD
    if state.wagons[wagon].at is None:
        return "—", FADED_CREAM
    return inches(state.progress(wagon)), GOLD if state.has_crossed(wagon) else CREAM
