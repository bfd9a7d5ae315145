"""One order, from its first move to the last Guts roll."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.frozen import shared
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action, Attempt, Path, Purpose
from game.rules.dog_bowl.attempts import THROWS, are_opposed, attempt_for
from game.rules.dog_bowl.balls import drop, let_fly
from game.rules.dog_bowl.dogs import Player
from game.rules.dog_bowl.face_off import FAILURE, Rank, Successes, best, d20_roll, successes
from game.rules.dog_bowl.moves import stopping_short
from game.rules.dog_bowl.options import reactors
from game.rules.dog_bowl.outings import dog_takes_second_half, end_order_among_dogs, venture
from game.rules.dog_bowl.questions import Reactions, SecondHalf
from game.rules.dog_bowl.state import BowlTable, State, rival
from game.rules.dog_bowl.wounds import roll_guts, take_hits
from game.rules.dogs.meeting import shoo

_WHOLE_ORDERS = (Act.LOB, Act.SHOO)
_order_given, _order_ended = shared(told.OrderGiven), shared(told.OrderEnded)
_faced_off = shared(told.FacedOff)


class Hand(NamedTuple):
    """An attempt, with its dice on the table."""

    attempt: Attempt
    faces: tuple[int, ...]

    @property
    def best(self) -> Rank:
        return best(self.faces, self.attempt.value)


def give_order(table: BowlTable, first: Action) -> None:
    table.tell(_order_given(first.model, source_of(table.state, first.model)))
    if first.act in _WHOLE_ORDERS:
        table.tell(told.Declared(first))
        take_reactions(table)
        if first.act is Act.SHOO:
            shoo(Player.of(table, first.model))
        resolve(table, first)
    else:
        venture(table, first.model, first.path, "move")
        finish_order(table)


def give_impetuous_order(table: BowlTable, model: int, path: Path) -> None:
    table.tell(_order_given(model, "impetuous"))
    venture(table, model, path, "rush")
    finish_order(table)


def source_of(state: State, model: int) -> told.Source:
    """An irregular spends its own order first, since nobody else can."""
    return "own" if model in state.own_orders else "pool"


def finish_order(table: BowlTable) -> None:
    model = table.state.current.model
    take_reactions(table)
    if not table.state.models[model].is_up or dog_takes_second_half(table):
        resolve(table, Action(model, Act.WAIT))
        return
    second = table.ask(SecondHalf(table.state.seat_of(model), table.state.public()))
    if table.is_watched:
        table.tell(told.Declared(second))
    if second.act is Act.MOVE:
        venture(table, model, second.path, "move", is_second=True)
        take_reactions(table, is_late=True)
    resolve(table, second)


def take_reactions(table: BowlTable, is_late: bool = False) -> None:
    state = table.state.public()
    active = state.models[state.current.model]
    if active.is_up and (models := reactors(state)):
        for reaction in table.ask(Reactions(rival(active.seat), state, models, is_late)):
            table.tell(told.Reacted(reaction))


def resolve(table: BowlTable, declared: Action) -> None:
    """All is rolled together, so a model that falls has still had its shot."""
    # Only a dog, or the gun that it sets off, fells anyone before the dice.
    models = table.state.models
    reactions = table.state.current.reactions if models[declared.model].is_up else ()
    actions = [declared, *[reaction for reaction in reactions if models[reaction.model].is_up]]
    if attempts := [attempt for action in actions if (attempt := attempt_for(table.state, action))]:
        _settle(table, actions, attempts)
    else:
        drop_what_the_fallen_held(table)
    end_order_among_dogs(table, declared.model)
    table.tell(_order_ended(declared.model))


def _settle(table: BowlTable, actions: Sequence[Action], attempts: Sequence[Attempt]) -> None:
    declared, hands = actions[0], {attempt.model: roll_for(table, attempt) for attempt in attempts}
    left = face_off(table, hands, declared.model)
    if declared.act in THROWS:
        release(table, hands[declared.model], list(hands.values()))
    hits = [attempt for attempt in attempts if attempt.is_attack and left[attempt.model].total]
    for attack in hits:
        assert attack.target is not None
        take_hits(table, attack.target, attack, left[attack.model])
    drop_what_the_fallen_held(table)
    for dodge in actions:
        if dodge.act is Act.DODGE and left[dodge.model].total:
            venture(table, dodge.model, stopping_short(table.state, dodge.model, dodge.path), "dodge")
    if shots := [hit for hit in hits if hit.purpose is Purpose.SHOT]:
        for model in sorted({shot.target for shot in shots if shot.target is not None}):
            if table.state.models[model].is_up:
                roll_guts(table, model, [shot.model for shot in shots if shot.target == model])


def roll_for(table: BowlTable, attempt: Attempt) -> Hand:
    if table.is_watched:
        table.tell(told.Attempted(attempt))
    seat = table.state.seat_of(attempt.model)
    return Hand(
        attempt, table.roll(d20_roll(attempt.purpose, seat, attempt.model, attempt.value, attempt.dice)).faces
    )


def face_off(table: BowlTable, hands: dict[int, Hand], active: int) -> dict[int, Successes]:
    """What each model has left. Every reaction is compared with the active model's dice on its own."""
    ours, best_against_us, left = hands.get(active), FAILURE, {}
    for foe, theirs in hands.items():
        if foe != active:
            against = FAILURE
            if ours and are_opposed(ours.attempt, theirs.attempt):
                best_against_us, against = max(best_against_us, theirs.best), ours.best
                if table.is_watched:
                    compare(table, ours, theirs)
            left[foe] = successes(theirs.faces, theirs.attempt.value, against)
    if ours:
        left[active] = successes(ours.faces, ours.attempt.value, best_against_us)
    return left


def compare(table: BowlTable, ours: Hand, theirs: Hand) -> int | None:
    """The model that wins a face-off, if either does."""
    our_best, their_best = ours.best, theirs.best
    winner = None if our_best == their_best else (ours if our_best > their_best else theirs).attempt.model
    is_critical = winner is not None and max(our_best, their_best).is_critical
    table.tell(_faced_off(ours.attempt.model, theirs.attempt.model, winner, is_critical))
    return winner


def release(table: BowlTable, throw: Hand, hands: Sequence[Hand]) -> None:
    """A throw must beat every shot or fight rolled against it."""
    attacks = [hand for hand in hands if hand.attempt.is_attack and is_interrupted(throw.best, hand.best)]
    if attacks:
        table.tell(
            told.ThrowStopped(throw.attempt.model, max(attacks, key=lambda hand: hand.best).attempt.model)
        )
    else:
        let_fly(table, throw.attempt, throw.faces[0])


def is_interrupted(throw: Rank, attack: Rank) -> bool:
    return attack != FAILURE and attack >= throw


def drop_what_the_fallen_held(table: BowlTable) -> None:
    # One who is down can catch nothing, so the list cannot grow.
    for model in table.state.carriers():
        if not table.state.models[model].is_up:
            drop(table, model)
