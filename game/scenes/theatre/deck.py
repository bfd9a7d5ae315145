"""The controls under the picture: the timeline, and the buttons that play and wind."""

from functools import partial

from pygame import FRect, Vector2

from game.scenes.theatre.projector import RATES, Projector
from game.stage.canvas import LABEL, SMALL, Canvas
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, GOOD, INK, LIVERIES, SMALL_GAP, WOOD
from game.stage.widgets import GO, PLANK, Widgets
from game.stage.zooming import zoomed

HEIGHT = 112
_BUTTON = 38
_MARK = 22
_WORDS = 41
_KEYS = "Click or drag. Home, End and 1–9 jump; up and down go line by line."


def height(text_scale: float) -> float:
    """With larger text, the words have a row of their own."""
    return HEIGHT + (text_scale > 1) * _WORDS * text_scale


def draw_deck(widgets: Widgets, board: FRect, projector: Projector, seat: int | None, doing: str) -> None:
    """`seat` and `doing` say whose turn is being shown."""
    widgets.canvas.panel("wood", board)
    room = board.inflate(-44, -24)
    words = FRect(room.topleft, (room.w, board.h - HEIGHT))
    room.y, room.h = words.bottom, room.h - words.h
    track = FRect(room.x + 6, room.y + 29, room.w - 12, 10)
    _draw_track(widgets, track, projector)
    _draw_marks(widgets, track, projector)
    row = FRect(room.x, room.bottom - _BUTTON, room.w, _BUTTON)
    left, right = _draw_transport(widgets, row, projector), _draw_rate_and_cuts(widgets, row, projector)
    with zoomed(widgets, max(1, words.h / _WORDS), words or FRect(left, row.y, right - left, row.h)) as box:
        _draw_whereabouts(widgets.canvas, box, projector, seat, doing)


def _x(track: FRect, projector: Projector, position: int) -> float:
    return track.x + track.w * position / max(1, projector.reel.end)


def _draw_track(widgets: Widgets, track: FRect, projector: Projector) -> None:
    canvas, reel = widgets.canvas, projector.reel

    def drag(at: Vector2) -> None:
        position = round((at.x - track.x) / track.w * reel.end)
        if position != projector.position:
            projector.seek(position)

    # It takes in the row of marks, so that its tip lies above them.
    reach = FRect(track.x - 10, track.y - _MARK - 5, track.w + 20, track.h + _MARK + 14)
    lit = widgets.focus.add(Control("timeline", reach, drag=drag, focusable=False, tip=worded(_KEYS)))
    widgets.focus.offer("home", "To the start")
    widgets.focus.offer("end", "To the end")
    if stretch := projector.stretch():
        start, stop = _x(track, projector, stretch.start), _x(track, projector, stretch.stop)
        canvas.frame(FRect(start - 2, track.y - 5, stop - start + 4, track.h + 10), GOOD, 0, 3)
    canvas.frame(track.inflate(4, 4), INK, 0, 6)
    here = _x(track, projector, projector.position)
    canvas.frame(FRect(track.topleft, (max(1, here - track.x), track.h)), GOLD, 0, 4)
    if len(reel.stops) < track.w / 8:
        for stop in reel.stops[1:-1]:
            canvas.frame(FRect(_x(track, projector, stop) - 1, track.y, 2, track.h), WOOD, 0, 1)
    for position in reel.take_overs:
        canvas.icon("human", (_x(track, projector, position), track.centery), 20)
    canvas.disc((here, track.centery), 11, INK)
    canvas.disc((here, track.centery), 9, CREAM if lit else GOLD)


def _draw_marks(widgets: Widgets, track: FRect, projector: Projector) -> None:
    """Where they crowd, the weightier get the pictures and the rest a pip."""
    canvas = widgets.canvas
    pictured: list[float] = []
    for position, moment in sorted(projector.reel.marks, key=lambda mark: -mark[1].weight):
        at = Vector2(_x(track, projector, position), track.y - 17)
        colour = FADED_CREAM if moment.seat is None else LIVERIES[moment.seat].colour
        if any(abs(at.x - other) < _MARK for other in pictured):
            canvas.disc((at.x, track.centery), 2.5, CREAM)
            continue
        pictured.append(at.x)
        square, watch = FRect(0, 0, _MARK, _MARK).move_to(center=at), partial(projector.watch, position)
        lit = widgets.focus.add(Control(f"mark {position}", square, watch, focusable=False, tip=moment.label))
        canvas.polygon([at + (-5, 9), at + (0, 17), at + (5, 9)], colour)
        canvas.disc(at, _MARK / 2 + 1.5 + lit, CREAM if lit else INK)
        canvas.disc(at, _MARK / 2, colour)
        canvas.icon(moment.icon, at, _MARK - 3)
        if moment.seat is not None:
            canvas.badge(LIVERIES[moment.seat], at + (9, 8), 15)


def _draw_transport(widgets: Widgets, row: FRect, projector: Projector) -> float:
    """Returns where the buttons end."""
    is_still = projector.is_paused or projector.is_over
    play = ("reroll", "Play it again") if projector.is_over else ("play", "Play")
    x = row.x
    for icon, tip, press, key in (
        ("rewind", "The big moment before", partial(projector.watch_another, -1), "p"),
        ("step-back", "One step back", partial(projector.step, -1), "left"),
        (*(play if is_still else ("pause", "Pause")), projector.toggle, "confirm"),
        ("skip", "One step on", partial(projector.step, 1), "right"),
        ("fast", "The next big moment", partial(projector.watch_another, 1), "n"),
    ):
        box = FRect(x, row.y, _BUTTON + 18 * (key == "confirm"), row.h)
        widgets.icon_button(icon, box, press, tip, key, name=tip, tint=GO if key == "confirm" else PLANK)
        x = box.right + SMALL_GAP
    return x + SMALL_GAP


def _draw_rate_and_cuts(widgets: Widgets, row: FRect, projector: Projector) -> float:
    """Returns where the buttons start."""
    out = FRect(row.right - _BUTTON, row.y, _BUTTON, row.h)
    into = out.move(-_BUTTON - SMALL_GAP, 0)
    widgets.icon_button("cut-in", into, projector.cut_in, "Start a stretch to share here", "i")
    widgets.icon_button("cut-out", out, projector.cut_out, "End the stretch here", "o")
    rate = FRect(into.x - GAP - 104, row.y, 104, row.h)
    widgets.stepper("rate", RATES[projector.rate], rate, projector.change_rate, focusable=False)
    return rate.x - GAP


def _draw_whereabouts(canvas: Canvas, box: FRect, projector: Projector, seat: int | None, doing: str) -> None:
    if seat is not None:
        canvas.badge(LIVERIES[seat], (box.x + 14, box.centery), 28)
        box = FRect(box.x + 34, box.y, box.w - 34, box.h)
    canvas.text(doing, FRect(box.x, box.y - 2, box.w, 23), LABEL)
    count = f"Step {projector.step_number()} of {len(projector.reel.stops) - 1}"
    paused = " · paused" * (projector.is_paused and not projector.is_over)
    canvas.text(count + paused, FRect(box.x, box.y + 20, box.w, 18), SMALL, FADED_CREAM)
