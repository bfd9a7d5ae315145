"""The run of a match. A step is the opening face-off, a deployment, an order, or a turn's start or end."""

from game.engine.events import MatchEnded
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Action, Attempt, Path, Purpose
from game.rules.dog_bowl.balls import restart_points
from game.rules.dog_bowl.dogs import hiding_grounds
from game.rules.dog_bowl.moves import rush_path
from game.rules.dog_bowl.orders import (
    compare,
    drop_what_the_fallen_held,
    give_impetuous_order,
    give_order,
    roll_for,
)
from game.rules.dog_bowl.outings import begin_turn_among_dogs, end_turn_among_dogs
from game.rules.dog_bowl.plights import blocker
from game.rules.dog_bowl.profiles import Trait
from game.rules.dog_bowl.questions import Deploy, FirstHalf, PickRusher, PlaceBall, WhoGoesFirst
from game.rules.dog_bowl.state import SEATS, BowlTable, State, Status, rival
from game.rules.dogs.grounds import place_dogs


def step(table: BowlTable) -> None:
    state = table.state
    if state.active is not None:
        play_on(table, state.active)
    elif state.first is None:
        settle_who_goes_first(table)
    elif waiting := [seat for seat in (state.first, rival(state.first)) if not state.is_deployed(seat)]:
        table.tell(told.Deployed(waiting[0], table.ask(Deploy(waiting[0], state))))
    elif not state.pack.is_placed:
        place_dogs(table, hiding_grounds(state))
    elif state.is_over:
        end_match(table)
    else:
        begin_turn(table, (state.first + state.turns_begun) % len(SEATS))


def settle_who_goes_first(table: BowlTable) -> None:
    """A face-off on each team's best WIP, rolled until somebody wins it."""
    state, winner = table.state, None
    captains = [max(state.team(seat), key=lambda model: state.profile(model).wip) for seat in SEATS]
    attempts = [Attempt(model, Purpose.INITIATIVE, state.profile(model).wip) for model in captains]
    while winner is None:
        winner = compare(table, *[roll_for(table, attempt) for attempt in attempts])
    seat = state.seat_of(winner)
    table.tell(told.FirstChosen(table.ask(WhoGoesFirst(seat, (seat, rival(seat)))), by=seat))


def begin_turn(table: BowlTable, seat: int) -> None:
    state, team = table.state, table.state.standing(seat)
    irregular = tuple(model for model in team if state.profile(model).has(Trait.IRREGULAR))
    impetuous = tuple(model for model in team if state.profile(model).has(Trait.IMPETUOUS))
    turn = state.turns_begun // len(SEATS) + 1
    table.tell(told.TurnBegan(seat, turn, len(team) - len(irregular), irregular, impetuous))
    for number, ball in enumerate(state.balls):
        if ball.owed_to == seat:
            at = table.ask(PlaceBall(seat, restart_points(table.state), number))
            table.tell(told.BallPlaced(seat, number, at))
    begin_turn_among_dogs(table, seat)


def play_on(table: BowlTable, seat: int) -> None:
    state = table.state
    if state.impetuous and (paths := rushes(state)):
        model = table.ask(PickRusher(seat, tuple(paths), tuple(paths.values())))
        give_impetuous_order(table, model, paths[model])
    elif state.ready() and isinstance(first := table.ask(FirstHalf(seat, state.public())), Action):
        give_order(table, first)
    else:
        end_turn(table, seat)


def rushes(state: State) -> dict[int, Path]:
    """The Impetuous moves still to be made. One with no way to an enemy is skipped."""
    owing = [model for model in state.impetuous if state.models[model].is_up]
    owing = [model for model in owing if not state.is_helpless(model) and blocker(state, model) is None]
    return {model: path for model in owing if (path := rush_path(state, model))}


def end_turn(table: BowlTable, seat: int) -> None:
    end_turn_among_dogs(table, seat)
    for number, model in enumerate(table.state.models):
        if model.status is Status.DOGGED:
            table.tell(told.GaveOut(number))
    drop_what_the_fallen_held(table)
    table.tell(told.TurnEnded(seat))


def end_match(table: BowlTable) -> None:
    """Equal points are a draw, which nobody wins."""
    goals = table.state.goals
    table.tell(MatchEnded(tuple(seat for seat in SEATS if goals[seat] > goals[rival(seat)]), goals))
