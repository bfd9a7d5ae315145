"""What can happen in Git Tossing."""

from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace, replacer, shared
from game.rules.dogs.pack import opening_pack
from game.rules.geometry import Point
from game.rules.git_tossing.field import Obstacle
from game.rules.git_tossing.state import CALM, Advantage, Git, Loss, Ogre, State, Technique, with_gits

Surface = Literal["ground", "rocks", "pit", "briar", "git"]

_git, _ogre = shared(Git, typed=False), shared(Ogre)
_git_at, _git_scoring = replacer(Git, "at"), replacer(Git, "score")


@shared
def _lost_git(owner: int, loss: Loss, technique: Technique | None) -> Git:
    return Git(owner, at=None, alive=False, score=0, loss=loss, technique=technique)


class ContestBegan(Event, tag="contest_began"):
    number: int
    obstacles: tuple[Obstacle, ...]
    kept: tuple[tuple[Advantage, ...], ...]
    """The advantages that each seat brings from the last contest."""

    def apply(self, state: State) -> State:
        pairs = zip(state.ogres, self.kept, strict=True)
        ogres = tuple([_ogre(None, kept, wins=ogre.wins) for ogre, kept in pairs])
        pack = opening_pack(len(ogres), state.terms.dogs)
        return replace(
            state, contest=self.number, ogres=ogres, obstacles=self.obstacles, gits=(), pack=pack, wind=CALM
        )


class ObstaclePlaced(Event, tag="obstacle_placed"):
    seat: int
    obstacle: Obstacle

    def apply(self, state: State) -> State:
        return replace(state, obstacles=(*state.obstacles, self.obstacle))


class CornerTaken(Event, tag="corner_taken"):
    seat: int
    corner: int

    def apply(self, state: State) -> State:
        was = state.ogres[self.seat]
        ogre = _ogre(self.corner, was.advantages, was.luck, was.has_sauce, was.wins)
        return state.with_ogre_as(self.seat, ogre)


class AdvantageGained(Event, tag="advantage_gained"):
    seat: int
    advantage: Advantage

    def apply(self, state: State) -> State:
        was = state.ogres[self.seat]
        ogre = _ogre(was.corner, (*was.advantages, self.advantage), was.luck, was.has_sauce, was.wins)
        return state.with_ogre_as(self.seat, ogre)


class Stocked(Event, tag="stocked"):
    """An Ogre's re-rolls and sauce for this contest."""

    seat: int
    luck: int
    has_sauce: bool

    def apply(self, state: State) -> State:
        was = state.ogres[self.seat]
        ogre = _ogre(was.corner, was.advantages, self.luck, self.has_sauce, was.wins)
        return state.with_ogre_as(self.seat, ogre)


class OrderSet(Event, tag="order_set"):
    order: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, order=self.order)


class TossBegan(Event, tag="toss_began"):
    seat: int
    git: int
    round: int

    def apply(self, state: State) -> State:
        return with_gits(state, (*state.gits, _git(self.seat)))


class GitDipped(Event, tag="git_dipped"):
    seat: int
    git: int

    def apply(self, state: State) -> State:
        return state.with_ogre(self.seat, has_sauce=False)


class LuckSpent(Event, tag="luck_spent"):
    seat: int
    luck_left: int

    def apply(self, state: State) -> State:
        return state.with_ogre_as(self.seat, replace(state.ogres[self.seat], luck=self.luck_left))


class SpotMeasured(Event, tag="spot_measured"):
    """The secret is out: the true distance to the target spot."""

    git: int
    spot: Point
    guess: int
    max_range: int
    distance: int


class GuessAltered(Event, tag="guess_altered"):
    git: int
    guess: int


class FellShort(Event, tag="fell_short"):
    git: int
    by: int


class Moment(NamedTuple):
    """One sample of a flight."""

    along: int
    height: int
    tumble: int
    """Degrees turned since the release."""


class GitFlew(Event, tag="git_flew"):
    git: int
    start: Point
    end: Point
    milliseconds: int
    path: tuple[Moment, ...]
    """Evenly spaced in time."""


class GitLanded(Event, tag="git_landed"):
    git: int
    at: Point
    on: Surface
    under: int | None = None

    def apply(self, state: State) -> State:
        return state.with_git_as(self.git, _git_at(state.gits[self.git], self.at))


class GitDied(Event, tag="git_died"):
    git: int

    def apply(self, state: State) -> State:
        return state.with_git_as(self.git, replace(state.gits[self.git], alive=False))


class GitCameRound(Event, tag="git_came_round"):
    git: int
    obeys: bool


class CourseSet(Event, tag="course_set"):
    """Where a dazed git will go, as the dice now lie."""

    git: int
    heading: int
    length: int


class ShoutingEnded(Event, tag="shouting_ended"):
    loudest: int | None


class GitWalked(Event, tag="git_walked"):
    git: int
    to: Point

    def apply(self, state: State) -> State:
        return state.with_git_as(self.git, _git_at(state.gits[self.git], self.to))


class GitBalked(Event, tag="git_balked"):
    """He stopped in front of a briar patch."""

    git: int


class GitLost(Event, tag="git_lost"):
    git: int
    loss: Loss

    def apply(self, state: State) -> State:
        was = state.gits[self.git]
        return state.with_git_as(self.git, _lost_git(was.owner, self.loss, was.technique))


class TossScored(Event, tag="toss_scored"):
    git: int
    score: int

    def apply(self, state: State) -> State:
        return state.with_git_as(self.git, _git_scoring(state.gits[self.git], self.score))


class ContestEnded(Event, tag="contest_ended"):
    winners: tuple[int, ...]
    longest: int
    wins: tuple[int, ...]
    """Each seat's contests won so far."""

    def apply(self, state: State) -> State:
        pairs = zip(state.ogres, self.wins, strict=True)
        ogres = tuple(
            [_ogre(was.corner, was.advantages, was.luck, was.has_sauce, wins) for was, wins in pairs]
        )
        return replace(state, ogres=ogres, winners=self.winners, order=())
