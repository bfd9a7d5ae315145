"""The stadium as it is drawn: the players on their squares, the ball and the crowd, under a camera."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import pygame
from pygame import FRect, Vector2

from game.commentary.throw_team_mate.words import squad_number
from game.rules.throw_team_mate.drive import Drive, Player, Stance
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.state import State
from game.scenes.throw_team_mate import cast
from game.scenes.throw_team_mate.banner import Banner
from game.scenes.throw_team_mate.cast import Athlete
from game.scenes.throw_team_mate.crowd import Crowd, paint_cheap_seats
from game.scenes.throw_team_mate.grid import PITCH, SQUARE, WIDE_SHOT, middle, square_under
from game.scenes.throw_team_mate.marks import DANGER, Chalk
from game.scenes.throw_team_mate.stadium import paint_stadium
from game.stage import terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.comfort import throb
from game.stage.place import Place
from game.stage.theme import CREAM, GOLD, LIVERIES, Colour

CLOSEST = 3.3
WALK_SECONDS = 0.35
_POSES = {Stance.PRONE: "prone", Stance.STUNNED: "stunned"}
_THROWING = ("hold", "windup", "throw", "eat")
"""The camera is on a player in these poses, so he stays solid whoever is behind him."""


def resting_pose(player: Player) -> str:
    return _POSES.get(player.stance, "stupid" if player.is_gormless else "idle")


class Venue(Place[State]):
    def __init__(self, state: State, flavour: int) -> None:
        super().__init__(Camera(WIDE_SHOT, CLOSEST), partial(_paint, flavour % 10**6))
        self.crowd = Crowd(state.terms.players, Random(f"{flavour} crowd"))
        self.referee = Actor("pitch-referee", cast.REFEREE_POST.copy(), 3.1, flip=True)
        self.ball = cast.new_ball()
        self.extras = cast.furniture(LIVERIES[0].colour)
        self.draft: Drive | None = None
        """What is shown instead of the real drive, while somebody makes up his mind."""
        self.draft_stars = 0
        """What a puzzle's plan would earn, if it were committed now."""
        self.underlay: Callable[[Chalk], None] | None = None
        """The open prompt's marks, which go under the figures."""
        self._written: dict[Square, tuple[str, Colour, float]] = {}
        self._pointed: Square | None = None
        self.inspected: int | None = None
        self.banner: Banner | None = None
        self.shows_whole_pitch = False
        self.line_up(state)

    def line_up(self, state: State) -> None:
        """For a new drive."""
        self._liveries = (
            LIVERIES[state.seat],
            cast.HOUSE_TEAM if state.drive.is_puzzle else LIVERIES[state.rival],
        )
        self.athletes: dict[int, Athlete] = {}
        self.craters: list[Vector2] = []
        self.scatter: list[Square] = []
        """The target, and where the dice have taken it."""
        self.aim: Vector2 | None = None
        self.hops_shown = 0
        self.untold: list[str] = []
        """The log's lines for scatters and bounces that have been rolled, but not yet seen."""
        self._starts = [state.lineup.ball, *(each.at for each in state.lineup.attackers if each.at)]
        """Kept in shot, so that the pitch does not slide under the mouse after each order."""
        self.arrange(state.drive)
        self.frame_drive(state.drive)

    def arrange(self, drive: Drive) -> None:
        """Send everybody to where this drive has him."""
        for number, player in enumerate(drive.players):
            if player.at is None:
                self.athletes.pop(number, None)
                continue
            at, livery = middle(player.at), self._liveries[not player.is_attacker]
            if number not in self.athletes:
                self.athletes[number] = cast.new_athlete(
                    player.profile.kind, at, livery, not player.is_attacker
                )
                self.athletes[number].shirt = squad_number(drive, number)
            athlete, ahead = self.athletes[number], Vector2(1 if player.is_attacker else -1, 0)
            athlete.pose = resting_pose(player)
            athlete.go(at, seconds=WALK_SECONDS if athlete.at != at else 0.001, gait="run", facing=at + ahead)
        self.ball.at = middle(drive.ball)
        self.ball.carrier = None if drive.carrier is None else self.athletes.get(drive.carrier)

    def dismiss_prompt(self) -> None:
        self.draft = self.underlay = self.inspected = None
        self.draft_stars = 0
        for athlete in self.athletes.values():
            athlete.is_faint = False

    def in_the_way(self) -> set[Athlete]:
        """All who hide somebody on his feet. Each is compared with his own column alone, for speed."""
        columns: dict[int, list[Athlete]] = {}
        for athlete in self.athletes.values():
            if not (athlete.lift or athlete.holder or athlete.pose in (*_POSES.values(), *_THROWING)):
                columns.setdefault(square_under(athlete.at).x, []).append(athlete)
        return {each for column in columns.values() for each in column if self.hides_somebody(each, column)}

    def hides_somebody(self, athlete: Athlete, among: Sequence[Athlete] = ()) -> bool:
        """Whether he stands in front of a player whose face, or ball, cannot be seen over his head."""
        return any(
            abs(other.at.x - athlete.at.x) < SQUARE / 2
            and other.at.y < athlete.at.y
            and other.at.y - self._must_show(other) > athlete.at.y - athlete.height
            for other in among or self.athletes.values()
        )

    def _must_show(self, athlete: Athlete) -> float:
        """From how far above his feet he has to be seen."""
        return athlete.height / 4 if athlete is self.ball.carrier else athlete.height - 0.8 * SQUARE

    def covered(self) -> set[Square]:
        """Where a wide label on the grass would be partly behind somebody."""
        return {
            square_under(athlete.at + (across * SQUARE, -up * SQUARE))
            for athlete in self.athletes.values()
            for across in (-1, 0, 1)
            for up in range(round(athlete.height / SQUARE) + 1)
        }

    def frame_drive(self, drive: Drive, *also: Square, beyond: float = 0.6) -> None:
        """From just behind the last player to `beyond` the end zone, and from touchline to touchline."""
        squares = [*self._starts, drive.ball, *also, *(each.at for each in drive.players if each.at)]
        left = min(min(square.x for square in squares) * SQUARE - 2.2, PITCH.w - 31)
        self._shot = FRect(left, -3.5, PITCH.w + beyond - left, PITCH.h + 4.1)

    def frame_pitch(self) -> None:
        self._shot = WIDE_SHOT

    def close_in(self, *points: Vector2, margin: float = 7) -> None:
        first, *others = (FRect(point - (0, 2), (0, 0)) for point in points)
        self._shot = first.unionall(others).inflate(2 * margin, 2 * margin)

    def actors(self) -> list[Actor]:
        return [*self.athletes.values(), self.ball, self.referee, *self.extras, *self.crowd.fans]

    def update(self, seconds: float) -> None:
        camera, shot = self.camera, WIDE_SHOT if self.shows_whole_pitch else self._shot
        inch = min(camera.viewport.w / shot.w, camera.viewport.h / shot.h)
        camera.look_at(Vector2(shot.center), inch / camera.wide_inch)
        super().update(seconds)
        if self.banner:
            self.banner.update(seconds)

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        chalk = Chalk(canvas, self.camera)
        for number, at in enumerate(self.craters):
            self.camera.lay(canvas, partial(terrain.crater, variety=number % 3), 1, at, alpha=0.8)
        for square, zones in (self.draft or state.drive).tackle_zones().items():
            chalk.tint(square, DANGER, 0.1 + 0.13 * min(zones, 3), is_hatched=True)
        if self.underlay:
            self.underlay(chalk)
        self._written, self._pointed = chalk.written, chalk.pointed

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        chalk, to_screen = Chalk(canvas, self.camera), self.camera.to_screen
        if self.ball.carrier is None:
            canvas.ring(to_screen(self.ball.at), chalk.side * (0.4 + 0.04 * throb(self.age * 5)), GOLD)
        if self.aim:
            for hop in range(self.hops_shown):
                chalk.route(self.scatter[hop : hop + 2], CREAM)
            canvas.icon("target", to_screen(self.aim), 4 * round(chalk.side / 4.2))

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        drive = self.draft or state.drive
        chalk = Chalk(canvas, self.camera)
        self._write_over_elbows(chalk)
        if self._pointed:
            chalk.name(self._pointed)
        for number, athlete in self.athletes.items():
            is_busy = number == drive.active or athlete.lift or athlete.pose in _THROWING
            if drive.players[number].has_acted and not is_busy:
                corner = athlete.at + (0.62, 0.58)
                # By his base it would be on the face of whoever stands in the square in front.
                if any(each.at.distance_to(athlete.at + (0, 2)) < 1 for each in self.athletes.values()):
                    corner = athlete.at - (0, athlete.height + 0.3)
                canvas.icon("tick", self.camera.to_screen(corner), 17)

    def _write_over_elbows(self, chalk: Chalk) -> None:
        """A player is wider than his square, and would cut in half the odds that are written beside him."""
        for square, writing in self._written.items():
            at = middle(square)
            level = (each for each in self.athletes.values() if -1 < each.at.y - at.y < each.height)
            if SQUARE / 2 < min((abs(each.at.x - at.x) for each in level), default=0) < 1.5 * SQUARE:
                chalk.write(square, *writing)

    def draw(self, canvas: Canvas, viewport: FRect, state: State) -> None:
        if self.underlay is None:
            self._show_the_hidden()
        super().draw(canvas, viewport, state)
        if self.banner:
            self.banner.draw(canvas, viewport)

    def _show_the_hidden(self) -> None:
        """A prompt sees to this for itself."""
        in_the_way = self.in_the_way()
        for athlete in self.athletes.values():
            athlete.is_faint = athlete in in_the_way


def _paint(
    seed: int, size: tuple[int, int], to_pixels: Callable[[Vector2], Vector2], inch: float
) -> pygame.Surface:
    x, y = to_pixels(Vector2())
    painting = paint_stadium.__wrapped__(size, (x, y), inch, seed)  # uncached, since it is painted on
    paint_cheap_seats(painting, to_pixels, inch, Random(seed))
    return painting
