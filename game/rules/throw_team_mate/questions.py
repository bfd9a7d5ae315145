"""The choices that Throw Team-Mate puts to its players, and its query to physics."""

from collections.abc import Sequence
from random import Random

from game.engine.frozen import frozen
from game.engine.questions import Pick, Query, Question, Refused
from game.rules.throw_team_mate.checks import Check
from game.rules.throw_team_mate.dash import best_run
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.events import BulletFlew
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.orders import (
    END_DRIVE,
    Order,
    Plan,
    Verb,
    order_refusal,
    parse_order,
    parse_square,
)
from game.rules.throw_team_mate.pitch import Square, neighbours, range_bands
from game.rules.throw_team_mate.plans import has_a_chance, workable_plan
from game.rules.throw_team_mate.players import Kind
from game.rules.throw_team_mate.rehearsal import after_plan, plan_refusal
from game.rules.throw_team_mate.squad import SQUAD

Defence = tuple[Square | None, ...]
"""A square for each defender of the roster, or None to leave him in the dugout."""


@frozen
class SetDefence(Question[Defence]):
    tag = "defence"
    lineup: Lineup

    def accept(self, answer: object) -> Defence:
        if not isinstance(answer, tuple) or len(answer) != len(self.lineup.defenders):
            raise Refused("That is not a defence.")
        defence = tuple(None if each is None else parse_square(each) for each in answer)
        squares = [each for each in defence if each]
        for square in squares:
            if refusal := self.square_refusal(square):
                raise Refused(refusal)
        if len(set(squares)) < len(squares):
            raise Refused("Two defenders cannot share a square.")
        if not has_a_chance(self.lineup.drive().with_defence(defence)):
            raise Refused("That leaves no chance of a touchdown. Give them a sporting one.")
        return defence

    def square_refusal(self, square: Square) -> str | None:
        if square in self.lineup.marked:
            return None
        if self.lineup.is_crowding(square):
            return "No defender may start within two squares of an attacker or the ball."
        return "Defenders start on the marked squares."

    def candidates(self) -> Sequence[Defence]:
        marked, size = self.lineup.marked, len(self.lineup.defenders)
        return [self.allowed([]), self.allowed(marked[:: max(1, len(marked) // size)])]

    def sample(self, rng: Random) -> Defence:
        marked = self.lineup.marked
        return self.allowed(rng.sample(marked, min(len(marked), len(self.lineup.defenders))))

    def allowed(self, squares: Sequence[Square]) -> Defence:
        """Defenders on the first of these marked squares, less any who must go to leave a chance."""
        size = len(self.lineup.defenders)
        count = min(size, len(squares))
        while count:
            if not self.refusal(defence := (*squares[:count], *[None] * (size - count))):
                return defence
            # Each refusal costs a search, so a big defence is thinned by more than one at a time.
            count = count - 1 if count <= SQUAD else count * 2 // 3
        return (None,) * size


@frozen
class GiveOrder(Question[Order]):
    tag = "order"
    drive: Drive

    def accept(self, answer: object) -> Order:
        order = parse_order(answer)
        if refusal := order_refusal(self.drive, order):
            raise Refused(refusal)
        return order

    def candidates(self) -> Sequence[Order]:
        """A taste of each kind of order: there are thousands."""
        return [order for order in self._ideas() if not order_refusal(self.drive, order)]

    def sample(self, rng: Random) -> Order:
        """Any of the candidates, checking only those that are drawn. To end the drive is never refused."""
        ideas = self._ideas()
        while order_refusal(self.drive, order := rng.choice(ideas)):
            ideas.remove(order)
        return order

    def _ideas(self) -> list[Order]:
        drive, orders = self.drive, [END_DRIVE]
        for player in filter(drive.can_act, drive.attackers()):
            at = drive.position(player)
            orders.append(Order(Verb.MOVE, player, neighbours(at)[:1]))
            orders.append(Order(Verb.SHOO, player))
            for mate in drive.attackers():
                if drive.players[mate].at in neighbours(at):
                    orders.append(Order(Verb.HAND_OFF, player, (), mate))
                    orders.append(Order(Verb.THROW, player, (), mate, max(range_bands(at))))
        run = best_run(drive)
        return [*orders, run] if run else orders


@frozen
class CommitPlan(Question[Plan]):
    """A puzzle's orders up to the throw, given before any die is rolled."""

    tag = "plan"
    drive: Drive
    fallback: Plan
    """The level's own, for when the search finds none."""

    def accept(self, answer: object) -> Plan:
        if not isinstance(answer, tuple):
            raise Refused("That is not a plan.")
        plan = tuple(map(parse_order, answer))
        if refusal := plan_refusal(self.drive, plan):
            raise Refused(refusal)
        return plan

    def candidates(self) -> Sequence[Plan]:
        return [workable_plan(self.drive) or self.fallback]

    def sample(self, rng: Random) -> Plan:
        *before, throw = self.candidates()[0]
        at = after_plan(self.drive, [*before, throw]).position(throw.actor)
        return (*before, throw._replace(target=rng.choice(list(range_bands(at)))))


@frozen
class UseReroll(Pick[bool]):
    """Whether to spend the team re-roll on a roll that has just failed."""

    tag = "reroll"
    player: int
    check: Check


@frozen
class Flight(Query[BulletFlew]):
    """How the bullet gets from the hand to where the dice put him. It decides nothing."""

    answer_kind = BulletFlew
    bullet: int
    start: Square
    end: Square
    kind: Kind

    def sketch(self) -> BulletFlew:
        return BulletFlew(self.bullet, self.start, self.end)
