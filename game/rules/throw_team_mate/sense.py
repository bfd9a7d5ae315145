"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.events import Event, MatchEnded, Rolled, StepEnded, events_in
from game.engine.questions import Refused
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.drive import RUSHES, Drive, Stance
from game.rules.throw_team_mate.forecast import STAR_SHARES
from game.rules.throw_team_mate.orders import Plan, Verb, parse_order
from game.rules.throw_team_mate.pitch import LENGTH, WIDTH, Square, gap
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.state import Phase, State

LONGEST_FLIGHT_MS = 10_000
FURTHEST_FLIGHT = LENGTH * 1000
MOST_POINTS = 100
_OF_A_DRIVE: tuple[type[Event], ...] = (Rolled, *events_in(told))
_INJURIES = (Stance.STUNNED, Stance.KNOCKED_OUT, Stance.CASUALTY)
_UNTARGETED = (Purpose.SCATTER, Purpose.BOUNCE, Purpose.INJURY)


def makes_sense(state: State, event: Event) -> bool:
    terms, drive = state.terms, state.drive
    match event:
        case StepEnded():
            return state.phase != Phase.DRIVING or _is_at_rest(drive)
        case MatchEnded():
            most = len(STAR_SHARES) if terms.level.is_puzzle else MOST_POINTS
            is_over = state.phase == Phase.BETWEEN and state.begun > 0
            return is_over and all(0 <= score <= most for score in event.scores)
        case told.DriveBegan():
            return (
                state.phase == Phase.BETWEEN
                and (event.round, event.seat) == terms.turn(state.begun)
                and state.pack.is_placed
                and event.round < terms.drives
                and (state.rerolls[event.seat] > 0 or not event.can_reroll)
            )
        case told.DogsCleared():
            is_due = state.round < event.round == terms.turn(state.begun)[0] < terms.drives
            return state.phase == Phase.BETWEEN and terms.dogs > 0 and is_due
        case told.DefenceSet():
            squares = [each for each in event.squares if each]
            return (
                (state.phase, terms.level.is_puzzle) == (Phase.SETTING_UP, False)
                and len(event.squares) == len(drive.defenders())
                and len(set(squares) & set(state.lineup.marked)) == len(squares)
            )
        case told.PlanCommitted():
            return (
                (state.phase, terms.level.is_puzzle) == (Phase.SETTING_UP, True)
                and 0 <= event.chance <= 1
                and 0 <= event.stars <= len(STAR_SHARES)
                and _is_a_plan(drive, event.plan)
            )
    if isinstance(event, _OF_A_DRIVE):
        return state.phase == Phase.DRIVING and _fits_drive(state, event)
    return True


def _fits_drive(state: State, event: Event) -> bool:
    drive = state.drive
    match event:
        case Rolled(roll=roll):
            is_nobodys = roll.figure is None and roll.purpose == Purpose.BOUNCE
            return (
                roll.purpose in list(Purpose)
                and (is_nobodys or roll.figure in range(len(drive.players)))
                and (roll.target is None) == (roll.purpose in _UNTARGETED)
                and (roll.purpose not in (Purpose.SCATTER, Purpose.BOUNCE) or 1 <= event.total <= 8)
            )
        case told.PlanFollowed():
            return bool(state.plan)
        case told.BallBounced():
            return event.to.is_on_pitch and gap(event.start, event.to) == 1
        case told.RerollSpent():
            return event.seat == state.seat and 0 <= event.left < state.rerolls[event.seat]
        case told.Scored():
            return event.seat == state.seat and state.points[event.seat] < event.points <= MOST_POINTS
        case told.DriveEnded():
            return event.seat == state.seat and 0 <= event.squares_left <= state.begun * LENGTH
        case told.LairsNoted():
            return state.terms.dogs > 0
        case told.Waylaid():
            if not state.terms.dogs or event.player not in drive.attackers():
                return False
            return event.squares == 0 or 0 < event.squares <= drive.moves_of(event.player)
        case told.Injured():
            return event.player in range(len(drive.players)) and event.injury in _INJURIES
        case told.KnockedDown():
            return event.player in range(len(drive.players)) and drive.players[event.player].at is not None
    on_pitch = [each for each in drive.attackers() if drive.players[each].at]
    named = [getattr(event, role) for role in ("player", "mate", "bullet") if hasattr(event, role)]
    return len(set(named) & set(on_pitch)) == len(named) and _fits_attackers(drive, event)


def _fits_attackers(drive: Drive, event: Event) -> bool:
    """For an event whose players are known to be attackers on the pitch."""
    match event:
        case told.Activated() | told.StoodUp():
            return 0 <= event.moves <= drive.players[event.player].profile.movement
        case told.Stepped():
            is_open = event.to.is_on_pitch and drive.player_at(event.to) is None
            is_next = event.player == drive.active and gap(drive.position(event.player), event.to) == 1
            return is_open and is_next and -RUSHES <= event.moves < drive.moves
        case told.SkillUsed():
            return event.skill in (Skill.DODGE, Skill.PASS)
        case told.Grabbed():
            return event.target.is_on_pitch
        case told.Scattered():
            return event.start.is_on_pitch and gap(event.start, event.to) == 1
        case told.BulletFlew():
            return (
                event.start.is_on_pitch
                and _is_in_sight(event.end)
                and 0 < event.milliseconds < LONGEST_FLIGHT_MS
                and len(event.path) > 1
                and all(max(abs(along), abs(height)) < FURTHEST_FLIGHT for along, height, _ in event.path)
            )
        case told.CameDown():
            is_open = drive.player_at(event.at) in (None, event.bullet)
            return is_open and _is_in_sight(event.at) and drive.flier() is None
    return True


def _is_at_rest(drive: Drive) -> bool:
    """Between orders, the ball is with a standing player or on an empty square."""
    if drive.carrier is None:
        return drive.player_at(drive.ball) is None
    return drive.players[drive.carrier].is_standing


def _is_in_sight(square: Square) -> bool:
    return -1 <= square.x <= LENGTH and -1 <= square.y <= WIDTH


def _is_a_plan(drive: Drive, plan: Plan) -> bool:
    try:
        orders = list(map(parse_order, plan))
    except Refused:
        return False
    named = {player for order in orders for player in (order.player, order.mate)}
    return bool(orders) and orders[-1].verb == Verb.THROW and named <= {None, *drive.attackers()}
