"""Choosing another key, or another button, for an action."""

from functools import partial

from pygame import FRect

from game.scenes.backcloth import draw_company
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground, grid_cell
from game.stage.bindings import Layout
from game.stage.canvas import BODY, HEADING, LABEL, SMALL
from game.stage.focus import Control
from game.stage.hints import button_name, keyboard_name
from game.stage.icons import mix
from game.stage.inputs import Click, Input, Press
from game.stage.theme import CREAM, GAP, GOLD, SMALL_GAP
from game.stage.widgets import GO, PLANK, Widgets

ACTIONS = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "confirm": "Choose",
    "back": "Back",
    "click": "Click, or hold to drag",
    "actions": "List of actions",
    "previous": "Previous",
    "next": "Next",
    "less": "Less",
    "more": "More",
    "erase": "Rub out",
    "delete": "Delete",
    "home": "To the start",
    "end": "To the end",
    "heckle": "Heckle",
    "h": "Heckle",
    "f": "Speed",
    "m": "Mute",
    "fullscreen": "Full screen",
    "pause": "Pause",
}


class RebindingScene(Scene):
    def __init__(self, app: SceneManager, is_pad: bool = False) -> None:
        super().__init__(app)
        self.is_pad = is_pad
        self.wanted: str | None = None
        """The action that is waiting for its key."""
        self._thing = "button" if is_pad else "key"
        self.news = f"Choose an action, then press its new {self._thing}. If that is taken, the two swap."

    @property
    def layout(self) -> Layout:
        return self.app.devices.buttons if self.is_pad else self.app.devices.keys

    def close(self) -> None:
        self._stop_listening()

    def handle(self, given: Input) -> None:
        if self.wanted is None:
            super().handle(given)
        elif isinstance(given, Click | Press):
            self._stop_listening()

    def draw(self, widgets: Widgets) -> None:
        canvas, layout = widgets.canvas, self.layout
        draw_ground(canvas)
        board = canvas.centred(1120, 680)
        room = draw_board(canvas, board, "The pad's buttons" if self.is_pad else "The keys")
        named = [action for action in ACTIONS if action in layout.usual and action != layout.fixed]
        foot = self._draw_grid(widgets, FRect(room.topleft, (room.w, 58)), named, 4)
        if self.is_pad:
            cloth = FRect(room.x + 2, foot + GAP, room.w - 4, room.bottom - foot - 112)
            draw_company(canvas, cloth, ("ogre-1", "snotling", "orc-boss", "troll"), self.app.clock)
        else:
            words = "Shortcuts, which each screen uses in its own way"
            canvas.text(words, FRect(room.x, foot + 2, room.w, 28), LABEL, GOLD, "centre")
            rest = [action for action in layout.usual if action not in ACTIONS]
            self._draw_grid(widgets, FRect(room.x, foot + 36, room.w, 52), rest, 11)
        done = FRect(room.centerx + GAP, room.bottom - 48, 240, 48)
        canvas.text(self.news, FRect(room.x, done.y - 46, room.w, 40), BODY, CREAM, "centre")
        widgets.button("Reset them all", done.move(-done.w - 2 * GAP, 0), self._reset)
        widgets.button("Done", done, self.go_back, tint=GO)
        if self.wanted:
            canvas.dim(0.6)
            canvas.panel("wood", sign := canvas.centred(640, 170))
            line = FRect(sign.x + 30, sign.y + 34, sign.w - 60, 50)
            canvas.text(f"Press a {self._thing} for “{_label(self.wanted)}”", line, HEADING, GOLD, "centre")
            way_out = f"{button_name('pause')}, any key" if self.is_pad else "Esc, any pad button"
            canvas.text(f"{way_out} or a click leaves it as it is.", line.move(0, 50), BODY, CREAM, "centre")

    def _draw_grid(self, widgets: Widgets, first: FRect, actions: list[str], across: int) -> float:
        """Returns where it ends."""
        canvas, box = widgets.canvas, first
        first.w = (first.w + SMALL_GAP) / across - SMALL_GAP
        for place, action in enumerate(actions):
            box = grid_cell(first, place, across, SMALL_GAP)
            lit = widgets.focus.add(Control(f"bind {action}", box, partial(self._listen, action)))
            is_changed = self.layout.bound[action] != self.layout.usual[action]
            widgets.plank(box, mix(PLANK, GOLD, 0.4) if is_changed else PLANK, lit)
            inner, name = box.inflate(-2 * GAP, -SMALL_GAP), self._name(action)
            if action in ACTIONS:
                cap = widgets.cap(name, inner.midright, right=True, is_round=self.is_pad)
                canvas.text(
                    ACTIONS[action], FRect(inner.topleft, (cap.x - inner.x - 4, inner.h)), LABEL, outline=1
                )
            else:
                canvas.text(action.upper(), FRect(inner.topleft, (14, inner.h)), SMALL, outline=1)
                widgets.cap(
                    name.removesuffix(" arrow").replace("Backspace", "Bksp"), inner.midright, right=True
                )
        return box.bottom + SMALL_GAP

    def _name(self, action: str) -> str:
        return button_name(action) if self.is_pad else keyboard_name(action)

    def _listen(self, action: str) -> None:
        self.wanted, self.app.devices.listener = action, self._hear

    def _stop_listening(self) -> None:
        self.wanted = self.app.devices.listener = None

    def _hear(self, key: str, is_pad: bool) -> None:
        action, layout = self.wanted, self.layout
        self._stop_listening()
        if (
            self.app.scenes[-1] is not self
            or not action
            or is_pad != self.is_pad
            or not layout.allows(action, key)
        ):
            return
        rival = layout.holder(key)
        self._keep(layout.rebound(action, key).changes())
        self.app.speaker.play("click")
        self.news = f"“{_label(action)}” is now {self._name(action)}."
        if rival and rival != action:
            self.news += f" That was taken, so “{_label(rival)}” is now {self._name(rival)}."

    def _reset(self) -> None:
        self._keep({})
        self.news = f"Every {self._thing} is back where it began."

    def _keep(self, changes: dict[str, str]) -> None:
        self.app.change_settings(**{"buttons" if self.is_pad else "keys": changes})
        self.app.helm.follow_devices()


def _label(action: str) -> str:
    return ACTIONS.get(action, f"Shortcut {action.upper()}")
