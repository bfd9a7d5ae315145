"""A scripted match in which everything that can happen does."""

from game.engine.events import StepEnded
from game.engine.scripted import ScriptedTable
from game.match.games import GAMES
from game.match.seats import LONGEST_NAME, Seat
from game.match.setup import arrange
from game.rules.dog_bowl import contest, orders
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.moves import route
from game.rules.dog_bowl.questions import Reactions
from game.rules.dog_bowl.yard import Block, Yard
from game.rules.geometry import INCH, Point

GAME = GAMES["dog-bowl"]
HOUND, VETERAN, TROOPER, REMOTE, THEIR_HOUND, BRAWLER, BERSERKER, THEIR_TROOPER = range(8)


def at(x, y):
    return Point(round(x * INCH), round(y * INCH))


class Director(ScriptedTable):
    """Plays a step at a time, with fresh dice. An enemy who is given no reaction waits."""

    def play(self, step, *arguments, dice=(), answers=(), reactions=()):
        self._dice.extend(dice)
        self._answers.extend(answers)
        self._reactions = {action.model: action for action in reactions}
        step(self, *arguments)
        self.check_spent()
        self.tell(StepEnded())

    def order(self, model, to, act, *dice, reactions=(), **details):
        first = Action(
            model, Act.MOVE, path=route(self.state, model, to or self.state.position(model), 6 * INCH)
        )
        self.play(
            orders.give_order, first, dice=dice, answers=[Action(model, act, **details)], reactions=reactions
        )

    def _measurement(self, query):
        return self._simulate(query)

    def _answer(self, question):
        if isinstance(question, Reactions):
            return [self._reactions.get(model, Action(model, Act.WAIT)) for model in question.models]
        return super()._answer(question)


def highlights():
    """The set-up, and its events."""
    yard = Yard("Film set", "", blocks=(Block("crate", *at(29, 17), *at(31.5, 19.5)),))
    seats = [Seat("W" * (LONGEST_NAME - 1) + str(seat), "easy") for seat in (0, 1)]
    setup = arrange(GAME, seats, yard, {"short": 1}, 1, ("mongrels", "pack"))
    table = Director(setup.opening_state(), physics=GAME.physics)
    table.play(contest.settle_who_goes_first, dice=(5, 5, 9, 3), answers=[0])
    table.tell(told.Deployed(0, (at(21, 24), at(30, 28), at(14, 16), at(20, 36))))
    table.tell(told.Deployed(1, (at(18, 29), at(21.3, 36), at(38, 36), at(35, 16))))
    table.tell(told.TurnBegan(0, 1, 7, (HOUND,), ()))
    table.tell(StepEnded())

    shoots = [Action(THEIR_TROOPER, Act.SHOOT)]
    table.order(HOUND, at(26, 24), Act.THROW, 3, 8, 20, 20, target=VETERAN, reactions=shoots)
    table.order(HOUND, None, Act.THROW, 5, target=VETERAN)
    table.order(VETERAN, at(33, 26), Act.THROW, 2, aim=yard.goal(1).centre)
    table.order(TROOPER, at(16, 16.2), Act.THROW, 13, 5, aim=at(13, 21))
    table.order(REMOTE, None, Act.FIGHT, 4, 18, target=BRAWLER, reactions=[Action(BRAWLER, Act.FIGHT)])
    dodges = [Action(THEIR_HOUND, Act.DODGE, aim=at(16.3, 31.4)), Action(BERSERKER, Act.SHOOT)]
    table.order(VETERAN, None, Act.SHOOT, 15, 4, 19, 3, 6, 1, target=BERSERKER, reactions=dodges)
    table.play(contest.end_turn, 0)

    table.play(contest.begin_turn, 1)
    rush = route(table.state, THEIR_HOUND, at(12, 28), 6 * INCH)
    run_in = Action(THEIR_HOUND, Act.MOVE, aim=at(9.5, 25.5))
    table.play(orders.give_impetuous_order, THEIR_HOUND, rush, answers=[run_in])
    table.order(THEIR_TROOPER, at(32, 16), Act.WAIT, 15, 1, reactions=[Action(VETERAN, Act.SHOOT)])
    table.play(contest.end_turn, 1)
    table.play(contest.end_match)
    return setup, table.events
