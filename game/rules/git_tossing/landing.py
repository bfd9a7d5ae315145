"""What becomes of a git when he comes down: step 4, and hitting other gits."""

from enum import StrEnum
from fractions import Fraction

from game.engine.frozen import replace, shared
from game.engine.odds import odds
from game.rules.dogs.rolls import lose_nerve
from game.rules.geometry import Point, distance, tape_measure
from game.rules.git_tossing.dogs import drop_in, flush_out_dogs
from game.rules.git_tossing.events import GitCameRound, GitDied, GitLanded, GitLost, Surface, TossScored
from game.rules.git_tossing.rolls import landing_roll, passes, squash_roll, stupidity_test
from game.rules.git_tossing.stagger import encourage, obey
from game.rules.git_tossing.state import Advantage, Git, Loss, Ogre, State, TossTable
from game.rules.git_tossing.stats import RANGES
from game.rules.git_tossing.terms import GIT_BASE

SOFT_LANDING_STRENGTH = 3

_git_died, _git_came_round = shared(GitDied), shared(GitCameRound)


class Fate(StrEnum):
    DIES = "dies"
    OBEYS = "obeys"
    DAZED = "dazed"


def land(table: TossTable, git: int, spot: Point) -> None:
    on = touch_down(table, git, spot)
    if on != "pit":
        come_round(table, git, on)
        score_toss(table, git)


def touch_down(table: TossTable, git: int, spot: Point) -> Surface:
    seat = table.state.gits[git].owner
    on, under = what_is_at(table.state, spot)
    table.tell(GitLanded(git, spot, on, under))
    if on == "pit":
        table.tell(GitLost(git, Loss.PIT))
    elif under is not None and is_squashed(table, seat, under):
        table.tell(GitLost(under, Loss.SQUASHED))
    return on


def come_round(table: TossTable, git: int, on: Surface) -> None:
    flush_out_dogs(table, git)
    match meet_fate(table, git, on):
        case Fate.OBEYS:
            obey(table, git)
        case Fate.DAZED:
            encourage(table, git)


def score_toss(table: TossTable, git: int) -> None:
    tossed = table.state.gits[git]
    if tossed.at:
        table.tell(TossScored(git, tape_measure(table.state.corner(tossed.owner), tossed.at)))


def is_squashed(table: TossTable, seat: int, under: int) -> bool:
    """A git who is fussing over a dog never looks up."""
    return table.state.pack.plight(under).is_helpless or passes(table, squash_roll(table.state, seat, under))


def squash_chance(state: State, seat: int, under: int) -> Fraction:
    return Fraction(1) if state.pack.plight(under).is_helpless else squash_roll(state, seat, under).chance()


def what_is_at(state: State, spot: Point) -> tuple[Surface, int | None]:
    """What a git coming down there would land on, and the id of any git underneath."""
    terrain = None
    if state.obstacles:
        terrain = next((obstacle.kind for obstacle in state.obstacles if obstacle.covers(spot)), None)
    gaps = [(gap, git) for git, at in state.squashable().items() if (gap := distance(at, spot)) < GIT_BASE]
    if gaps and terrain != "pit":
        return "git", min(gaps)[1]
    return "ground" if terrain is None else terrain.value, None


def meet_fate(table: TossTable, git: int, on: Surface) -> Fate | None:
    """None if a dog keeps him where he landed."""
    strength = table.state.strength(table.state.gits[git].owner)
    hit = SOFT_LANDING_STRENGTH if on == "git" else strength + (on == "rocks")
    if not passes(table, landing_roll(table.state, git, hit)):
        table.tell(_git_died(git))
        return Fate.DIES
    if not drop_in(table, git):
        return None
    has_passed = passes(table, stupidity_test(table.state, git))
    if not has_passed:
        lose_nerve(table, git)
    obeys = has_passed != table.state.terms.git.wilful
    table.tell(_git_came_round(git, obeys))
    return Fate.OBEYS if obeys else Fate.DAZED


def landing_odds(state: State, strength: int, on: Surface) -> dict[Fate, Fraction]:
    """The exact chances for a git thrown by an Ogre of this Strength, who spends no luck. No dog is near."""
    # Only Strongarm takes an Ogre past the top of the scale.
    ogre = replace(state.terms.ogre, strength=min(strength, RANGES["strength"][1]))
    thrower = Ogre(advantages=(Advantage.STRONGARM,) if strength > ogre.strength else ())
    git = replace(state.terms.git, weight=0)
    alone = State(replace(state.terms, ogre=ogre, git=git), (thrower,), gits=(Git(owner=0),))
    chances = odds(alone, lambda table: meet_fate(table, 0, on))
    return {fate: chances.get(fate, Fraction()) for fate in Fate}
