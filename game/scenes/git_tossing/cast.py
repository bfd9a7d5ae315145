"""Everybody at a contest, and where they start."""

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from game.rules.geometry import INCH
from game.rules.git_tossing.state import State
from game.rules.git_tossing.terms import GIT_BASE, ROUNDS
from game.scenes.fans import NEUTRALS, stir
from game.scenes.git_tossing.arena import OGRE_BASE, Arena, Side
from game.stage.actors import Actor
from game.stage.theme import LIVERIES

OGRE_HEIGHT, FAN_HEIGHT, GIT_HEIGHT = 4.3, 3.0, 2.3
TEAL, RUST = NEUTRALS
FANS = (("fan-1", TEAL), ("fan-1", RUST), ("fan-2", RUST), ("fan-3", TEAL))

_HUDDLE = ((2.0, 0.6), (2.7, -1.1), (3.6, 0.3))
"""Where an Ogre's gits wait, outwards from him."""


def ogre_figure(seat: int) -> str:
    return f"ogre-{seat + 1}"


class GitActor(Actor):
    landed_on: Actor | None = None
    is_foremost = False
    """For one who may stand among the crowd, and has to be seen."""

    def depth(self) -> float:
        """On his feet he is in front of the git that he landed on, who would hide all of him."""
        under, own = self.landed_on, super().depth()
        if under and self.pose != "dead" and self.at.distance_to(under.at) < GIT_BASE / INCH:
            return max(own, under.depth() + 0.01)
        return own + 100 * self.is_foremost


class Cast:
    def __init__(self, state: State, arena: Arena, rng: Random) -> None:
        self._arena = arena
        self._git_figure = state.terms.git.kind
        self.fire = Actor("campfire", arena.beside("top", 0.5, 1.1), 2.6)
        self.ogres = [self._ogre_by_the_fire(seat) for seat in state.seats]
        self.referee = Actor(
            "referee", arena.beside("right", min(0.24, 5.8 / arena.length("right")), 1.9), 3.7
        )
        pot = Actor("cook-pot", arena.beside(rng.choice(("left", "right")), rng.uniform(0.4, 0.6), 2.7), 3.1)
        crowd = [fan for side in ("left", "right", "bottom") for fan in _spectators(arena, side, rng)]
        self.fans = [fan for fan in crowd if fan.at.distance_to(pot.at + (0, 0.8)) > 2.7]
        self.props = [self.fire, pot, *_props(arena, rng)]
        self.waiting: list[list[Actor]] = [[] for _ in state.seats]
        self.gits: dict[int, Actor] = {}
        self.extras: list[Actor] = []

    def everyone(self) -> list[Actor]:
        waiting = [git for gits in self.waiting for git in gits]
        return [
            *self.ogres,
            self.referee,
            *self.fans,
            *self.props,
            *waiting,
            *self.gits.values(),
            *self.extras,
        ]

    def referee_post(self, thrower: Actor) -> Vector2:
        """By the fire, on the side away from the thrower."""
        offset = -3.6 if thrower.at.x > 0 else 3.6
        return self._arena.beside("top", 0.5 + offset / self._arena.length("top"), 1.2)

    def first_paces(self, corner: Vector2, end: Vector2) -> Vector2:
        """Where the referee takes up the tape. On the corner itself he would hide a far Ogre."""
        return corner.move_towards(end, self.referee.height)

    def new_git(self, seat: int, at: Vector2) -> GitActor:
        livery = LIVERIES[seat]
        return GitActor(self._git_figure, at, GIT_HEIGHT, livery.colour, livery, base=GIT_BASE / INCH / 2)

    def huddle_spot(self, seat: int, number: int) -> Vector2:
        stand, (out, down) = self.ogres[seat].at, _HUDDLE[number % ROUNDS]
        return stand + Vector2(out if stand.x > 0 else -out, down)

    def rivals(self, seat: int) -> list[Actor]:
        return [ogre for other, ogre in enumerate(self.ogres) if other != seat]

    def rouse_crowd(self, pose: str, seconds: float) -> None:
        stir(self.fans, pose, seconds)

    def _ogre_by_the_fire(self, seat: int) -> Actor:
        livery, offset = LIVERIES[seat], (-3.4, 3.4, -7, 7)[seat]
        at = self._arena.beside("top", 0.5 + offset / self._arena.length("top"), 0.9)
        return Actor(
            ogre_figure(seat), at, OGRE_HEIGHT, livery.colour, livery, OGRE_BASE, "warm", flip=offset > 0
        )


def _spectators(arena: Arena, side: Side, rng: Random) -> Iterator[Actor]:
    """They are spaced unevenly, since a neat row would be a ruler."""
    length = arena.length(side)
    # Heads stick up the screen, so the rows keep clear of the far Ogres, and the near row stands well back.
    first, last = {"left": (5.5, length - 5.5), "right": (8, length - 5.5), "bottom": (3.5, length - 3)}[side]
    for out in (4.1,) if side == "bottom" else (2.4, 5.3):
        along = first + rng.uniform(0, 1.5)
        while along < last:
            at = arena.beside(side, along / length, out + rng.uniform(-0.2, 0.7))
            figure, colour = rng.choice(FANS)
            yield Actor(figure, at, FAN_HEIGHT, colour, flip=at.x > 0)
            along += rng.uniform(2.6, 4.8)


def _props(arena: Arena, rng: Random) -> Iterator[Actor]:
    yield Actor("tent", arena.beside("top", rng.uniform(0.3, 0.36), 4.6), 6, TEAL)
    yield Actor("pie-stall", arena.beside("top", rng.uniform(0.7, 0.76), 4.4), 4.8, RUST)
    yield Actor("barrel", arena.beside("top", rng.uniform(0.52, 0.56), 4.4), 1.9)
    for side in ("left", "right"):
        for figure, share, out, height in (
            ("banner", 0.3, 7.4, 5.4),
            ("ale-cart", 0.55, 11, 4) if side == "left" else ("tent", 0.55, 12.5, 6),
            ("feast-table", 0.12 if side == "left" else 0.9, 6.2, 2.4),
            ("barrel", 0.72, 8.2, 1.9),
            ("bush", 0.05, 9.5, 2.2),
            ("bush", 0.95, 13.5, 2.2),
            ("tent", 0.2, 21, 6) if side == "left" else ("ale-cart", 0.2, 19, 4),
            ("pie-stall", 0.8, 27, 4.8) if side == "left" else ("tent", 0.8, 28, 5.4),
            ("bush", 0.7, 20, 2.2),
        ):
            at = arena.beside(side, share + rng.uniform(-0.06, 0.06), out + rng.uniform(0, 1))
            # A banner flies outwards, or it would be in a spectator's face.
            flip = figure == "banner" and side == "left"
            yield Actor(figure, at, height, TEAL if side == "left" else RUST, flip=flip)
