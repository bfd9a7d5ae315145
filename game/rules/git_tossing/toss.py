"""One toss, from the sauce to the release: steps 1 to 3."""

from collections.abc import Callable

from game.engine.frozen import shared
from game.rules.geometry import INCH, Point, tape_measure, towards
from game.rules.git_tossing.dogs import after_toss, before_toss
from game.rules.git_tossing.events import FellShort, GitDipped, GitLost, GuessAltered, SpotMeasured, TossBegan
from game.rules.git_tossing.landing import land
from game.rules.git_tossing.questions import Flight, PickSpot, UseSauce
from game.rules.git_tossing.rolls import Purpose, passes, plain_roll, range_roll, sauce_test, total
from game.rules.git_tossing.state import Advantage, Loss, TossTable

INCHES_A_DIE = 3 * INCH
HONEST_SLACK = INCH

_toss_began, _pick_spot = shared(TossBegan, typed=False), shared(PickSpot, typed=False)
_fell_short, _git_lost = shared(FellShort), shared(GitLost, typed=False)
_git_dipped, _use_sauce = shared(GitDipped), shared(UseSauce)


def toss(table: TossTable, launch: Callable[[TossTable, int, int], None] | None = None) -> None:
    """`launch` takes the seat and a git who has escaped the sauce, if he is not simply to be hurled."""
    git, order = len(table.state.gits), table.state.order
    finished_rounds, turn = divmod(git, len(order))
    seat = order[turn]
    before_toss(table, seat)
    table.tell(_toss_began(seat, git, finished_rounds + 1))
    if is_dipped(table, seat, git) and not passes(table, sauce_test(table.state, seat)):
        table.tell(_git_lost(git, Loss.SAUCED))
    else:
        (launch or hurl)(table, seat, git)


def hurl(table: TossTable, seat: int, git: int) -> None:
    if spot := throw(table, seat, git):
        if table.is_watched:
            is_heavy = table.state.terms.git.weight > 0
            table.measure(Flight(git, table.state.corner(seat), spot, is_heavy))
        land(table, git, spot)
        after_toss(table)


def is_dipped(table: TossTable, thrower: int, git: int) -> bool:
    for seat in _rivals(table.state.order, thrower):
        if table.state.ogres[seat].has_sauce and table.ask(_use_sauce(seat, (False, True), thrower)):
            table.tell(_git_dipped(seat, git))
            return True
    return False


@shared
def _rivals(order: tuple[int, ...], thrower: int) -> tuple[int, ...]:
    """Clockwise from him."""
    place = order.index(thrower)
    return order[place + 1 :] + order[:place]


def throw(table: TossTable, seat: int, git: int) -> Point | None:
    """Where the git will come down, or None if he never gets as far as the field."""
    return aim_within(table, git, total(table, range_roll(table.state, seat)) * INCH)


def aim_within(table: TossTable, git: int, max_range: int) -> Point | None:
    seat, terms = table.state.gits[git].owner, table.state.terms
    spot, guess = table.ask(_pick_spot(seat, terms.level.board, max_range))
    corner = table.state.corner(seat)
    distance = tape_measure(corner, spot)
    if table.is_watched:
        table.tell(SpotMeasured(git, spot, guess, max_range, distance))
    if distance > max_range:
        table.tell(_git_lost(git, Loss.STRAINED))
        return None

    honest = terms.honest_guess
    dice = shortfall_dice(guess, distance, honest)
    if dice and table.state.has(seat, Advantage.EAGLE_EYES):
        # The spot is within range, so moving towards it cannot take the guess beyond the maximum.
        leeway = total(table, plain_roll(Purpose.EAGLE_EYES, seat)) * INCH
        guess = min(max(distance, guess - leeway), guess + leeway)
        table.tell(GuessAltered(git, guess))
        dice = shortfall_dice(guess, distance, honest)

    if not dice:
        return spot
    short_by = total(table, plain_roll(Purpose.SHORTFALL, seat, dice)) * INCH
    table.tell(_fell_short(git, short_by))
    if short_by >= distance:
        table.tell(_git_lost(git, Loss.DROPPED))
        return None
    return towards(corner, spot, distance - short_by)


def shortfall_dice(guess: int, distance: int, honest: bool) -> int:
    """A D6 for each 3" or part by which the guess failed.

    >>> [shortfall_dice(12_000, distance, honest=False) for distance in (5_000, 14_000, 15_000, 15_010)]
    [0, 1, 1, 2]
    """
    failed_by = guess - distance - HONEST_SLACK if honest and guess > distance else distance - guess
    return -(-failed_by // INCHES_A_DIE) if failed_by > 0 else 0
