"""The Settings screen itself."""

from functools import partial

from pygame import FRect

from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import OPEN_TAB, SHUT_TAB, draw_board, draw_ground
from game.scenes.options.access import draw_access
from game.scenes.options.controls import draw_controls
from game.scenes.options.sound import draw_sound
from game.stage.comfort import COMFORT
from game.stage.theme import BIG_GAP, GAP
from game.stage.widgets import GO, Widgets

PAGES = {"Sound": draw_sound, "Seeing and learning": draw_access, "Controls": draw_controls}


class OptionsScene(Scene):
    is_menu = True
    ducks_music = False

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self.page = next(iter(PAGES))

    def is_narrow(self) -> bool:
        return PAGES[self.page] is not draw_controls  # a row of pads needs the whole board

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1120, 680), "Settings")
        # As with the rows, an enlarged menu must show them all at once.
        across = min(room.w, canvas.rect.w / COMFORT.text_scale - 2 * BIG_GAP)
        tab = FRect(room.centerx - across / 2, room.y, (across + GAP) / len(PAGES) - GAP, 48)
        for place, page in enumerate(PAGES):
            tint = OPEN_TAB if page == self.page else SHUT_TAB
            widgets.button(
                page, tab.move(place * (tab.w + GAP), 0), partial(setattr, self, "page", page), tint=tint
            )
        done = FRect(0, 0, 220, 48).move_to(midbottom=room.midbottom)
        top = tab.bottom + BIG_GAP
        PAGES[self.page](widgets, FRect(room.x, top, room.w, done.top - GAP - top), self.app)
        widgets.button("Done", done, self.go_back, tint=GO)
