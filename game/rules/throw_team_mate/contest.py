"""The run of a match or a puzzle: whose drive it is, when it ends, and who has won."""

from game.engine.events import MatchEnded
from game.rules.dogs.grounds import place_dogs
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.actions import carry_out, is_touchdown
from game.rules.throw_team_mate.dogs import grounds_for, look_round
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.forecast import plan_chance, stars
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import END_ZONE
from game.rules.throw_team_mate.questions import CommitPlan, GiveOrder, SetDefence
from game.rules.throw_team_mate.rehearsal import plan_refusal
from game.rules.throw_team_mate.state import Phase, State, ThrowTable
from game.rules.throw_team_mate.throwing import score

CHANCE_PLACES = 12
"""A recorded chance is rounded, so that it reads the same on every machine."""


def step(table: ThrowTable) -> None:
    state = table.state
    if state.phase == Phase.DRIVING:
        ending = (
            follow_plan(table)
            if state.plan
            else obey(table, table.ask(GiveOrder(state.seat, state.dogged_drive())))
        )
        if ending:
            end_drive(table, ending)
    elif state.phase == Phase.SETTING_UP:
        set_up(table)
    elif state.begun < state.terms.players * state.terms.drives:
        prepare_drive(table)
    else:
        table.tell(result(state))


def prepare_drive(table: ThrowTable) -> None:
    """Dogs are hidden afresh for each round, since each has its own line-up."""
    state = table.state
    round_number, seat = state.terms.turn(state.begun)
    if state.pack.each and round_number != state.round:
        table.tell(told.DogsCleared(round_number))
    elif not state.pack.is_placed:
        place_dogs(table, grounds_for(state.lineup))
    else:
        table.tell(told.DriveBegan(seat, round_number, state.rerolls[seat] > 0))
        set_up(table)


def set_up(table: ThrowTable) -> None:
    state, level = table.state, table.state.terms.level
    if level.is_puzzle:
        plan = table.ask(CommitPlan(state.seat, state.drive, level.plan))
        chance = plan_chance(state.drive, plan)
        table.tell(told.PlanCommitted(plan, round(chance, CHANCE_PLACES), stars(chance, level.par)))
    else:
        table.tell(told.DefenceSet(state.rival, table.ask(SetDefence(state.rival, state.lineup))))
        for player in state.drive.attackers():
            look_round(table, player)


def obey(table: ThrowTable, order: Order) -> Ending | None:
    """Returns how the drive has ended, if it has."""
    if order.verb == Verb.END:
        return Ending.CALLED_OFF
    if carry_out(table, order):
        return Ending.TURNOVER
    if is_touchdown(table.state.drive):
        score(table, "touchdown")
        return Ending.TOUCHDOWN
    return None if has_orders_left(table.state.dogged_drive()) else Ending.NOBODY_LEFT


def follow_plan(table: ThrowTable) -> Ending | None:
    """A plan stands or falls whole: it is over as soon as somebody dithers, or the bullet fails to fly."""
    order = table.state.plan[0]
    if plan_refusal(table.state.drive, table.state.plan):
        return Ending.PLAN_FAILED  # it was saved under other rules
    table.tell(told.PlanFollowed())
    ending = obey(table, order)
    drive = table.state.drive
    has_failed = drive.players[order.actor].is_gormless or (
        order.verb == Verb.THROW and drive.flier() is None
    )
    return Ending.PLAN_FAILED if has_failed and ending != Ending.TURNOVER else ending


def has_orders_left(drive: Drive) -> bool:
    """False once everybody has acted, and the last of them has nothing left to do."""
    may_hand_off = drive.carrier == drive.active and not drive.has_handed_off and not drive.is_puzzle
    return any(
        player != drive.active
        or drive.moves > -drive.players[player].rushes
        or may_hand_off
        or drive.can_throw(player)
        for player in filter(drive.can_act, drive.attackers())
    )


def end_drive(table: ThrowTable, how: Ending) -> None:
    state = table.state
    table.tell(
        told.DriveEnded(state.seat, how, state.squares_left[state.seat] + END_ZONE - state.drive.ball.x)
    )


def result(state: State) -> MatchEnded:
    if state.terms.level.is_puzzle:
        return MatchEnded((0,) if state.stars else (), (state.stars or 0,))
    standings = [(points, -left) for points, left in zip(state.points, state.squares_left, strict=True)]
    winners = tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))
    return MatchEnded(winners, state.points)
