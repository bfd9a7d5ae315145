"""The smallest game that uses all of a table: roll, bet in secret, maybe re-roll, and be weighed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.dice import Roll
from game.engine.events import Event, MatchEnded
from game.engine.questions import Pick, Query
from game.engine.table import Rules

TURNS = 4


class Toy(NamedTuple):
    scores: tuple[int, int] = (0, 0)
    turn: int = 0


class Scored(Event, tag="scored"):
    seat: int
    score: int

    def apply(self, state):
        scores = tuple(self.score if seat == self.seat else old for seat, old in enumerate(state.scores))
        return Toy(scores, state.turn + 1)


class Weighed(Event, tag="weighed"):
    weight: int


@dataclass(frozen=True)
class Weigh(Query[Weighed]):
    answer_kind = Weighed
    pips: int


@dataclass(frozen=True)
class Bet(Pick[int]):
    tag = "bet"
    secret = True


@dataclass(frozen=True)
class Again(Pick[bool]):
    tag = "again"


def scales(query):
    return Weighed(query.pips * 10)


def turn(table, bets=(1, 2, 3), dice=2):
    seat = table.state.turn % 2
    rolled = table.roll(Roll("throw", seat, dice))
    weight = table.measure(Weigh(rolled.total)).weight
    bet = table.ask(Bet(seat, bets))
    if table.ask(Again(seat, (False, True))):
        rolled = table.reroll(rolled, [1])
    table.tell(Scored(seat, table.state.scores[seat] + bet * rolled.total + weight))
    if table.state.turn == TURNS:
        scores = table.state.scores
        table.tell(MatchEnded((scores.index(max(scores)),), scores))


TOY = Rules(lambda terms: Toy(), turn, (Scored, Weighed))


def mended(step):
    return replace(TOY, step=step)
