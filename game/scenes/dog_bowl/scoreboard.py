"""The turn, and for each side its goals, its orders and the state of every model."""

from pygame import FRect, Vector2

from game.commentary.dog_bowl.words import TRAIT_EFFECTS, full_name, nickname, pace, said_of
from game.commentary.voice import counted
from game.rules.dog_bowl.attempts import CLUMSY
from game.rules.dog_bowl.state import SEATS, State, Status
from game.rules.dog_bowl.terms import Terms
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.dog_bowl.tokens import CONDITIONS, draw_wounds
from game.scenes.show import Show
from game.stage import figures
from game.stage.canvas import FIGURES, Canvas, Style
from game.stage.focus import Control
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, GOOD, LIVERIES, SMALL_GAP, Colour
from game.stage.widgets import Widgets

_TILE, _HEAD = 56, 94
_CARD, _BETWEEN = _HEAD + 2 * _TILE + 10, SMALL_GAP + 2
SCOREBOARD_DEPTH = PLAQUE_HEIGHT + len(SEATS) * (_BETWEEN + _CARD)
_FINE = Style("bold", 12)


def seat_figure(terms: Terms | None, seat: int) -> str:
    """The team's first model."""
    return terms.teams[seat].members[0].kind.value if terms else "hound"


def draw_scoreboard(widgets: Widgets, room: FRect, show: Show[State]) -> None:
    canvas, state = widgets.canvas, show.state
    plaque = FRect(room.topleft, (room.w, PLAQUE_HEIGHT))
    owed = sum(ball.owed_to is not None for ball in state.balls)
    facts = [f"Balls loose: {len(state.loose_balls())}", f"Carried: {len(state.carriers())}"]
    facts += [f"To come back: {owed}"] * bool(owed)
    count = draw_plaque(canvas, plaque, "Turn" if state.turn else "Before play", facts)
    turn = f"{state.turn} of {state.terms.turns}" if state.turn else "Set-up"
    canvas.text(turn, count, FIGURES, GOLD, outline=1)
    top = plaque.bottom + _BETWEEN
    for seat in SEATS:
        card = FRect(room.x, top, room.w, _CARD)
        _draw_side(widgets, card, show, seat)
        top = card.bottom + _BETWEEN


def _draw_side(widgets: Widgets, card: FRect, show: Show[State], seat: int) -> None:
    canvas, state = widgets.canvas, show.state
    inside = draw_seat_card(widgets, card, show, seat, seat_figure(state.terms, seat), seat == state.active)
    line = FRect(inside.topleft, (inside.w - 4, 32))
    canvas.icon("goal", (line.x + 14, line.centery), 28)
    canvas.text(str(state.goals[seat]), FRect(line.x + 34, line.y, 44, line.h), FIGURES, GOLD, outline=1)
    team = FRect(line.x + 76, line.y, line.w - 76, line.h)
    canvas.text(state.terms.teams[seat].title, team, Style("plain", 14), FADED_CREAM, "right")
    _draw_orders(widgets, FRect(card.x + 14, card.y + 68, card.w - 28, 22), state, seat)
    across = max(2, -(-len(state.team(seat)) // 2))
    width = (card.w - 20) / across
    for place, model in enumerate(state.team(seat)):
        row, column = divmod(place, across)
        tile = FRect(card.x + 12 + column * width, card.y + _HEAD + row * _TILE, width - 4, _TILE - 4)
        _draw_model(canvas, tile, state, model)
        widgets.focus.add(Control(f"card {model}", tile, focusable=False, tip=_stat_line(state, model)))


def _draw_orders(widgets: Widgets, line: FRect, state: State, seat: int) -> None:
    canvas = widgets.canvas
    if seat != state.active:
        up = sum(
            state.models[model].status not in (Status.UNCONSCIOUS, Status.REMOVED)
            for model in state.team(seat)
        )
        canvas.text(f"{up} of {len(state.team(seat))} on their feet", line, Style("plain", 14), FADED_CREAM)
        return
    counts = (
        ("order", None, state.pool, "shared", "Orders that may go to anyone, even all to one model"),
        (
            "order",
            GOOD,
            state.orders_left() - state.pool,
            "own",
            "Orders that only the model who brought them may use",
        ),
        (
            "impetuous",
            None,
            sum(state.models[model].is_up for model in state.impetuous),
            "free",
            "Free orders still to come, each a run at the nearest enemy",
        ),
    )
    left = line.x
    for icon, colour, count, name, tip in counts:
        if count or name == "shared":
            cell = FRect(left, line.y, 86 if name == "shared" else 68, line.h)
            canvas.icon(icon, (cell.x + 9, cell.centery), 20, colour)
            canvas.text(f"{count} {name}", FRect(cell.x + 21, cell.y, cell.w - 22, cell.h), Style("bold", 15))
            widgets.focus.add(Control(f"{name} orders", cell, focusable=False, tip=tip))
            left = cell.right


def _draw_model(canvas: Canvas, tile: FRect, state: State, number: int) -> None:
    model = state.models[number]
    is_out = model.status in (Status.UNCONSCIOUS, Status.REMOVED)
    if state.order and state.order.model == number:
        canvas.frame(tile.inflate(4, 4), CREAM, 0, 7)
    canvas.panel("slot", tile)
    face = figures.portrait(model.profile.kind.value, canvas.pixels(34), LIVERIES[model.seat].colour)
    canvas.stamp(face, (tile.centerx - 16, tile.y + 19), 0.3 if is_out else 1)
    if model.status is Status.REMOVED:
        canvas.icon("cross", (tile.centerx + 18, tile.y + 27), 18)
    if model.status in CONDITIONS:
        # In the place of his hearts, since he has none left.
        line = FRect(tile.x + 2, tile.y + 2, tile.w - 4, 15)
        canvas.text(CONDITIONS[model.status], line, _FINE, BAD, "centre", outline=1.6)
    else:
        draw_wounds(
            canvas, Vector2(tile.centerx + 18, tile.y + 10), model, min(13, 32 / model.profile.wounds)
        )
    marks: list[tuple[str, Colour | None]] = [("bowl-ball", None)] * (number in state.carriers())
    marks += [("order", GOOD)] * (number in state.own_orders and not is_out)
    for place, (icon, colour) in enumerate(marks):
        canvas.icon(icon, (tile.centerx + 18 + 15 * place - 7 * (len(marks) - 1), tile.y + 27), 18, colour)
    foot = FRect(tile.x + 2, tile.bottom - 17, tile.w - 4, 15)
    canvas.text(nickname(state, number), foot, _FINE, FADED_CREAM if is_out else CREAM, "centre")


def _stat_line(state: State, model: int) -> str:
    profile = state.profile(model)
    weapon, dodge = profile.weapon, profile.ph + CLUMSY.amount
    clumsy = f"Dodges on 1–{dodge}" if dodge > 1 else "Dodges on a 1" if dodge == 1 else "Too clumsy to dodge"
    lines = (
        full_name(state, model),
        f"{pace(profile)} Armour {profile.arm}.",
        f"{weapon.name.capitalize()}: {counted(weapon.dice, 'shot')}, damage {weapon.damage}",
        f"Shoots on 1–{profile.bs}, fights on 1–{profile.cc}",
        f"Throws and dodges on 1–{profile.ph}" if profile.can_carry else clumsy,
        said_of(state, model, f"Keeps his nerve on 1–{profile.wip}"),
        *(said_of(state, model, TRAIT_EFFECTS[trait]) for trait in profile.traits),
    )
    return "\n".join(lines)
