"""A puzzle's plan: the same orders, tried out on the pitch with no dice until it is committed."""

from functools import partial

from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import Forecast, forecast, stars
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.rehearsal import after_plan, draft_refusal, luck, rehearse
from game.rules.throw_team_mate.state import State
from game.scenes.show import Give, Show
from game.scenes.throw_team_mate import previews
from game.scenes.throw_team_mate.buttons import Button
from game.scenes.throw_team_mate.marks import Chalk, percent
from game.scenes.throw_team_mate.ordering import OrderPrompt
from game.scenes.throw_team_mate.venue import Venue
from game.stage.inputs import Input, Press
from game.stage.theme import CREAM

_STARS = ("No stars", "One star", "Two stars", "Three stars!")


class PlanPrompt(OrderPrompt):
    def __init__(self, show: Show[State], venue: Venue, seat: int, drive: Drive, give: Give) -> None:
        self.orders: list[Order] = []
        self._opening, self._level = drive, show.state.terms.level
        self._shows_hint = False
        super().__init__(show, venue, seat, drive, give)

    def accept(self, order: Order) -> None:
        if refusal := draft_refusal(self._opening, [*self.orders, order]):
            self.refuse(refusal)
        else:
            self._redraft([*self.orders, order])

    def odds(self, throw: Order) -> Forecast:
        return forecast(self._opening, self.orders if self._throw() else [*self.orders, throw])

    def shown_throw(self) -> Order | None:
        return self._throw() or super().shown_throw()

    def shows_odds(self) -> bool:
        return bool(self._throw()) or super().shows_odds()

    def choose(self, square: Square) -> None:
        """With the plan whole, a click moves its target."""
        if throw := self._throw():
            plan = [*self.orders[:-1], throw._replace(target=square)]
            if refusal := draft_refusal(self._opening, plan):
                self.refuse(refusal)
            else:
                self._redraft(plan)
        else:
            super().choose(square)

    def handle(self, given: Input) -> bool:
        is_for_the_button = self._throw() and isinstance(given, Press) and given.key in ("confirm", "next")
        return not is_for_the_button and super().handle(given)

    def reword(self) -> None:
        super().reword()
        throw = self._throw()
        earned = self.venue.draft_stars = stars(self.odds(throw).touchdown, self._level.par) if throw else 0
        if throw:
            self.title = _STARS[earned]
            self.text = (
                "Commit it, and watch the dice."
                if earned == 3
                else "Commit it, click another target, or undo."
            )
        elif self.advice.step == "end":
            self.title, self.text = (
                "No throw left",
                "A plan ends with the throw. Undo, and keep the thrower for last.",
            )
        # Choosing a mate or a target has no Hint button, and needs its own instructions.
        if self._shows_hint and not self._wants_mate:
            self.text = f"Hint: {self._level.hint}"

    def buttons(self) -> list[list[Button]]:
        if self._throw():
            commit = Button("Commit", "confirm", partial(self.give, tuple(self.orders)), "tick", True)
            return [[commit], *self.last_buttons()]
        return super().buttons()

    def last_buttons(self) -> list[list[Button]]:
        row = [Button("Undo", "u", lambda: self._redraft(self.orders[:-1]))] if self.orders else []
        row += [Button("Hint", "i", self._toggle_hint)] if self._level.hint else []
        return [row] if row else []

    def readout(self) -> str:
        if self._throw():
            return previews.summary(risk.check for risk in rehearse(self._opening, self.orders)[1])
        risks = rehearse(self._opening, self.orders)[1]
        if risks and self.selected is None:
            return f"The plan holds this far {percent(luck(self._opening, risks).chance)} of the time."
        return super().readout()

    def draw_under(self, chalk: Chalk) -> None:
        if (throw := self._throw()) and throw.target:
            previews.draw_range(chalk, self.drive.position(throw.actor), throw.target, self.venue.covered())
            previews.draw_heat(chalk, throw.target, self.drive.tackle_zones())
        else:
            super().draw_under(chalk)
        for place, order in enumerate(self.orders):
            start = after_plan(self._opening, self.orders[:place]).position(order.actor)
            if order.path:
                chalk.canvas.ring(chalk.centre(start), chalk.side * 0.25, CREAM)
                chalk.route((start, *order.path), CREAM)

    def _throw(self) -> Order | None:
        """The one that ends the plan, once it has one."""
        return next((order for order in self.orders if order.verb == Verb.THROW), None)

    def _redraft(self, orders: list[Order]) -> None:
        self.orders, self._shows_hint = orders, False
        drive = self.venue.draft = after_plan(self._opening, orders)
        self.venue.arrange(drive)
        self.show.app.speaker.play("place")
        self.forget_refusal()
        self.start_from(drive)

    def _toggle_hint(self) -> None:
        self._shows_hint = not self._shows_hint
        self.reword()
