"""Git Tossing's entry in the list of games, and the noisy eye that its AI looks through."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.git_tossing import decide
from game.ai.git_tossing.aiming import EYE_ERROR, SeenGit, Sighting
from game.engine.questions import Question
from game.match.git_tossing_feats import feats
from game.match.git_tossing_rowdy import HABITS, windy_eye
from game.match.minigame import Glance, Minigame
from game.match.stakes import Occasion, Stake, Stakes, dog_stakes, dreaded, harms, neutral, rollers, wanted
from game.physics.git_tossing import measure
from game.rules.contact import Disc
from game.rules.dogs.grounds import TERRITORY
from game.rules.geometry import Board, Point
from game.rules.git_tossing import RULES
from game.rules.git_tossing.dogs import living_gits, stopping_chance
from game.rules.git_tossing.events import GitCameRound
from game.rules.git_tossing.field import FieldFile, Obstacle
from game.rules.git_tossing.kit import FieldKit
from game.rules.git_tossing.questions import Aim, PickSpot
from game.rules.git_tossing.rolls import Purpose, range_roll, squash_roll
from game.rules.git_tossing.rowdy.sense import makes_sense
from game.rules.git_tossing.state import State
from game.rules.git_tossing.terms import PLAYERS, VARIANTS, Terms, agree_terms


def eye(state: State, question: Question[Any], skill: Skill, rng: Random) -> Glance:
    """Show an aiming Ogre the whole field a little too large or too small.

    Like a person, he can then point exactly at a git, yet be wrong about how far away it is.
    """
    if state.terms.rowdy:
        return windy_eye(state, question, skill, rng)
    if not isinstance(question, PickSpot):
        return Glance(state, question)
    seat, scale = question.seat, rng.lognormvariate(0, EYE_ERROR[skill])
    rivals = [rival for rival in state.seats if rival != seat]

    def seeming(point: Point) -> Point:
        return Point(round(point.x * scale), round(point.y * scale))

    def meaning(aim: Aim) -> Aim:
        return Aim(
            state.board.nearest(Point(round(aim.spot.x / scale), round(aim.spot.y / scale))), aim.guess
        )

    def rival_best(without: int | None = None) -> int:
        gits = [git for number, git in enumerate(state.gits) if git.owner != seat and number != without]
        return max((git.score or 0 for git in gits), default=0)

    sighting = Sighting(
        corner=seeming(state.corner(seat)),
        obstacles=tuple(
            Obstacle(kind, seeming(at), round(size * scale)) for kind, at, size in state.obstacles
        ),
        squashable=tuple(
            SeenGit(seeming(at), state.gits[git].owner == seat, rival_best(without=git))
            for git, at in state.squashable().items()
        ),
        squash_chance=float(squash_roll(state, seat, under=0).chance()),
        range_dice=range_roll(state, seat).dice,
        honest_guess=state.terms.honest_guess,
        own_best=state.best(seat),
        rival_best=rival_best(),
        own_tosses_after=state.tosses_left(seat) - 1,
        rival_tosses=sum(map(state.tosses_left, rivals)),
        territories=tuple(
            Disc(seeming(dog.at), round(TERRITORY * scale))
            for dog in state.pack.at_home().values()
            if stopping_chance(dog.temper)
        ),
    )
    return Glance(sighting, PickSpot(seat, Board(*seeming(Point(*state.board))), question.max_range), meaning)


def _owner(state: State, git: int) -> int | None:
    return state.gits[git].owner if git in range(len(state.gits)) else None


def _obedience(occasion: Occasion) -> Stake | None:
    """A wilful git obeys only if he fails."""
    return rollers(occasion, not occasion.state.terms.git.wilful)


def _stagger(occasion: Occasion) -> Stake | None:
    """A long way is good for a git who goes where he is told. A dazed one may go anywhere."""
    came_round = occasion.last(GitCameRound)
    return wanted(occasion) if came_round and came_round.obeys else None


_STAKES: Stakes = {
    **dict.fromkeys((Purpose.SAUCE, Purpose.LANDING), wanted),
    **dict.fromkeys((Purpose.RANGE, Purpose.EAGLE_EYES, Purpose.SHOUT, Purpose.LUCK), wanted),
    **dict.fromkeys((Purpose.ROLL_OFF, Purpose.OBSTACLES, Purpose.ADVANTAGE, Purpose.SCATTER), neutral),
    **dict.fromkeys((Purpose.FUSE, Purpose.POWDER, Purpose.GULP), wanted),
    **dict.fromkeys((Purpose.WIND, Purpose.GUST, Purpose.APPETITE), neutral),
    Purpose.SHORTFALL: dreaded,
    Purpose.SQUASH: harms(_owner),
    Purpose.STUPIDITY: _obedience,
    Purpose.STAGGER: _stagger,
    **dog_stakes(_owner),
}

GIT_TOSSING = Minigame(
    name="git-tossing",
    title="Git Tossing",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Grug", "Big Olga", "Old Mungo", "Skillet"),
    variants=VARIANTS,
    level_file=FieldFile,
    default_level="meadow",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    eye=eye,
    decide=decide,
    stakes=_STAKES,
    feats=feats,
    characters=living_gits,
    habits=HABITS,
    kit=FieldKit(),
)
