"""The page for keys and pads."""

from functools import partial

from pygame import FRect

from game.scenes.cycling import cycled
from game.scenes.manager import SceneManager
from game.scenes.options.rebinding import RebindingScene
from game.stage.canvas import BODY, HEADING, LABEL, SMALL
from game.stage.pads import Pad
from game.stage.theme import BIG_GAP, FADED_CREAM, GAP, GOLD, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets

_SEATS = (None, *range(len(LIVERIES)))
_NO_PADS = "No pad is plugged in. Plug one in at any time, even in the middle of a match."
_SHARING = (
    "A pad that has a seat answers only that seat's questions. The keys and the mouse answer anybody's."
)


def draw_controls(widgets: Widgets, room: FRect, app: SceneManager) -> None:
    canvas, pads = widgets.canvas, sorted(app.devices.pads.plugged.values(), key=lambda pad: pad.number)
    half = FRect(room.topleft, ((room.w - BIG_GAP) / 2, 72))
    for label, changes, is_pad in (
        ("Keys", app.settings.keys, False),
        ("Pad buttons", app.settings.buttons, True),
    ):
        note = f"{len(changes)} changed" if changes else "The usual ones. Press to change them."
        box = half.move(is_pad * (half.w + BIG_GAP), 0)
        widgets.button(
            label, box, partial(_rebind, app, is_pad), note=note, icon="pad" if is_pad else "keyboard"
        )
    heading = FRect(room.x, half.bottom + GAP, room.w, 34)
    canvas.text("Whose pad is whose", heading, HEADING, GOLD, "centre")
    well = FRect(room.x, heading.bottom + 34, room.w, room.bottom - heading.bottom - 34)
    canvas.text(_SHARING, heading.move(0, 32), SMALL, FADED_CREAM, "centre")
    canvas.panel("slot", well)
    inner = well.inflate(-2 * GAP, -2 * GAP)
    if not pads:
        canvas.icon("pad", (inner.centerx, inner.centery - 28), 96, alpha=0.7)
        canvas.text(_NO_PADS, FRect(inner.x, inner.centery + 24, inner.w, 48), BODY, align="centre")
        return
    across = 1 if len(pads) <= 4 else 2
    pitch = min(58, inner.h / -(-len(pads) // across))
    first = FRect(inner.topleft, ((inner.w + BIG_GAP) / across - BIG_GAP, pitch - SMALL_GAP))
    for place, pad in enumerate(pads):
        _draw_pad(
            widgets, first.move(place % across * (first.w + BIG_GAP), place // across * pitch), app, pad
        )


def _draw_pad(widgets: Widgets, row: FRect, app: SceneManager, pad: Pad) -> None:
    canvas, choice = widgets.canvas, FRect(row.right - 260, row.y, 260, row.h)
    is_in_hand = pad is app.devices.in_use
    canvas.icon("pad", (row.x + 26, row.centery), row.h * 0.9, alpha=1 if is_in_hand else 0.55)
    words = f"Pad {pad.number}{' (used last)' * is_in_hand}: {pad.name[:40]}"
    canvas.text(words, FRect(row.x + 60, row.y, choice.x - row.x - 110, row.h), LABEL)
    if pad.seat is not None:
        canvas.badge(LIVERIES[pad.seat], (choice.x - 26, row.centery), 34)

    def step(way: int) -> None:
        app.devices.pads.give(pad, cycled(_SEATS, pad.seat, way))

    widgets.stepper(
        f"pad {pad.number}", "Passed round" if pad.seat is None else f"Seat {pad.seat + 1}", choice, step
    )


def _rebind(app: SceneManager, is_pad: bool) -> None:
    app.push(RebindingScene(app, is_pad))
