"""What every prompt that is answered on the pitch shares: a square to point at, by mouse or by keys."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.state import State
from game.scenes.prompts import REFUSAL_SECONDS as REFUSAL_SECONDS
from game.scenes.prompts import Refusal
from game.scenes.show import Prompt, Show
from game.scenes.still_mouse import StillMouse
from game.scenes.throw_team_mate.grid import SQUARE, square_under
from game.scenes.throw_team_mate.marks import Chalk
from game.scenes.throw_team_mate.venue import Venue
from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press
from game.stage.widgets import Widgets


class PitchPrompt(Prompt):
    def __init__(self, show: Show[State], venue: Venue, seat: int, drive: Drive, square: Square) -> None:
        super().__init__(seat, "", "")
        self.show, self.venue, self.drive, self.square = show, venue, drive, square
        self.is_steered = False
        """Whether the keys have moved the pointer."""
        self._mouse = StillMouse()
        self._refusal = Refusal(show.app)
        venue.underlay = self.draw_under

    def choose(self, square: Square) -> None:
        """A click on it, or Enter."""

    def draw_under(self, chalk: Chalk) -> None:
        """Beneath the figures."""

    def draw_over(self, chalk: Chalk) -> None:
        """Above them."""

    def clickable(self, square: Square) -> Iterable[int]:
        """The players whose bodies, where they cover this empty square, take a click from it."""
        return ()

    def suggest(self, square: Square) -> None:
        """Point here until the mouse moves again, wherever it was left."""
        self.square, self._mouse.at = square, None

    def refuse(self, reason: str) -> None:
        self._refusal.post(reason)

    def forget_refusal(self) -> None:
        self._refusal.withdraw()

    def handle(self, given: Input) -> bool:
        self._mouse.notice(given)
        match given:
            case Hover(at) | Click(at) if square := self._square_at(at):
                self.square = square
                if isinstance(given, Click):
                    self.choose(square)
                    return True
            case Press(key) if key in DIRECTIONS:
                across, down = DIRECTIONS[key]
                if (beside := Square(self.square.x + across, self.square.y + down)).is_on_pitch:
                    self.square, self.is_steered = beside, True
                    self.venue.frame_drive(self.drive, Square(beside.x + 1, beside.y))
                return True
            case Press("confirm"):
                self.choose(self.square)
                return True
        return False

    def update(self, seconds: float) -> None:
        if self._mouse.at is not None:
            self.square = self._square_at(self._mouse.at) or self.square

    def draw_on_field(self, widgets: Widgets) -> None:
        self._mouse.measure(widgets.canvas)
        venue, pointed = self.venue, self.drive.player_at(self.square)
        venue.inspected = pointed if pointed is not None else venue.inspected
        in_the_way = venue.in_the_way()
        for number, athlete in venue.athletes.items():
            x, y = square_under(athlete.at)
            is_behind = self.square.x == x and 0 < y - self.square.y < athlete.height / SQUARE + 0.2
            athlete.is_faint = (is_behind and number != pointed) or athlete in in_the_way
        self.draw_over(Chalk(widgets.canvas, venue.camera))

    def _square_at(self, screen: Vector2) -> Square | None:
        camera = self.venue.camera
        if not camera.viewport.collidepoint(screen):
            return None
        at = camera.to_plane(screen)
        if self.drive.player_at(square_under(at)) is None:
            for number in self.clickable(square_under(at)):
                athlete = self.venue.athletes[number]
                if (
                    FRect(0, 0, 0.55 * SQUARE, 0.9 * athlete.height)
                    .move_to(midbottom=athlete.at)
                    .collidepoint(at)
                ):
                    return self.drive.position(number)
        return square_under(at) if square_under(at).is_on_pitch else None
