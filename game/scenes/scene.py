"""One screen or dialog on the stack."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.match.seats import Seat
from game.scenes.noticeboard import Spot, spots_at_foot
from game.stage.beds import Ambience
from game.stage.focus import Focus
from game.stage.inputs import Click, Hover, Input, Press
from game.stage.theme import GAP
from game.stage.widgets import Widgets

if TYPE_CHECKING:
    from game.scenes.manager import SceneManager


class Scene(ABC):
    is_overlay = False
    """Whether the scene below shows through."""
    is_menu = False
    """Whether larger text enlarges it whole, so that it scrolls."""
    ducks_music = True
    """Whether the tune and the crowd of a place below it are turned down."""
    pauses = False
    """Whether it is the pause menu, which a pad's pause button also closes."""
    works_unseen = False
    """Whether it is still updated while the window is minimised. A match is not: it waits."""

    def __init__(self, app: "SceneManager") -> None:
        self.app = app
        self.focus = Focus(app.speaker)

    @abstractmethod
    def draw(self, widgets: Widgets) -> None: ...

    def update(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Called on the top scene only."""

    def update_behind(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Called instead of `update` while an overlay is on top."""

    def resume(self) -> None:  # noqa: B027 (optional)
        """The scene above has gone."""

    def take_dropped(self, paths: Sequence[Path]) -> None:  # noqa: B027 (optional)
        """Called on the bottom scene, whichever is showing, with the files dropped on the window."""

    def close(self) -> None:  # noqa: B027 (optional)
        """It has been dropped from the stack."""

    def is_still(self) -> bool:
        """Whether only an input can change it, ornaments apart, so that it need not be drawn for ever."""
        return True

    def is_narrow(self) -> bool:
        """Whether, as an enlarged menu, it keeps to the width that shows."""
        return False

    def is_veiled(self) -> bool:
        """Whether what it has just drawn is too unfinished to be seen."""
        return False

    def outlook(self) -> object:
        """Something that changes when news from outside has changed what it shows."""
        return None

    def seated(self) -> Sequence[Seat]:
        """The players of the match that it shows."""
        return ()

    def asked(self) -> int | None:
        """The seat that has a question to answer."""
        return None

    def ambience(self) -> Ambience | None:
        """The place whose tune and crowd are heard, if not that of the scene below."""
        return None

    def caption_room(self, screen: FRect) -> FRect:
        return screen.inflate(-2 * GAP, -2 * GAP)

    def kept_clear(self, screen: FRect) -> FRect:
        """What the reading glass should not cover."""
        return FRect()

    def notice_room(self, screen: FRect) -> FRect:
        return screen

    def notice_spots(self, screen: FRect) -> list[Spot]:
        """The best first. A screen that sets no room aside has its heading at the top."""
        room, scale = self.notice_room(screen), self.app.text_scale
        if room == screen or (self.is_menu and scale > 1):
            return spots_at_foot(screen, scale)
        return [Spot(room)]

    def kept_from_notices(self) -> list[FRect]:
        return [control.rect for control in self.focus.controls]

    def lets_window_close(self) -> bool:
        """A scene with unsaved work may ask about it instead."""
        return True

    def handle(self, given: Input) -> None:
        if not self.focus.handle(given) and isinstance(given, Press) and given.key == "back":
            self.go_back()
            self.app.speaker.answer("back")

    def acknowledge(self, given: Input) -> None:
        """Sound an input that was acted on outside the controls, unless it has made a sound already."""
        if isinstance(given, Click) or (isinstance(given, Press) and given.key == "confirm"):
            self.app.speaker.answer("click")
        elif not isinstance(given, Hover) or given.dragging:
            self.app.speaker.answer()

    def refuse(self, reason: str) -> None:
        """Say why what was asked for will not be done."""
        self.app.speaker.play("refuse")
        self.app.notify(reason)

    def go_back(self) -> None:
        self.app.pop()
