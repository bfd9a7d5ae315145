"""Asking for an order: the words, buttons and chalk that show what a click would do."""

import re
from functools import partial
from math import prod

from pygame import FRect

from game.commentary.throw_team_mate.words import sentence
from game.rules.throw_team_mate.forecast import Forecast, forecast
from game.rules.throw_team_mate.orders import (
    Order,
    Verb,
    order_refusal,
)
from game.rules.throw_team_mate.pitch import range_band
from game.rules.throw_team_mate.rehearsal import rehearse
from game.rules.throw_team_mate.routes import Route, routes
from game.rules.throw_team_mate.straightening import straightened
from game.scenes.throw_team_mate import previews
from game.scenes.throw_team_mate.buttons import Button, draw_buttons, rows_height
from game.scenes.throw_team_mate.marks import SKY, Chalk, percent, risk_colour
from game.scenes.throw_team_mate.picking import OrderPicker
from game.stage.canvas import Style
from game.stage.hints import worded
from game.stage.theme import BAD, GOLD, INK
from game.stage.widgets import Widgets

READOUT = 52
_READOUT = Style("bold", 14)


class OrderPrompt(OrderPicker):
    def odds(self, throw: Order) -> Forecast:
        return forecast(self.drive, [throw])

    def reword(self) -> None:
        self.title, self.text = self.advice.title, self.advice.text
        if self.bullet is not None:
            self.title, self.text = "Take aim", "Click a blue square. He scatters three squares from it."
            if self.drive.carrier != self.bullet:
                self.text += " He does not have the ball!"
            elif self.drive.players[self.bullet].has_acted:
                self.text += " He has acted, so he cannot run on."
        elif self._wants_mate:
            self.title = "Throw whom?" if self.verb == Verb.THROW else "To whom?"
            self.text = "Click a ringed team-mate. Tab and Enter work too."

    def buttons(self) -> list[list[Button]]:
        """Row by row."""
        if self._wants_mate:
            return [[Button("Cancel", "u", partial(self.start_from, self.drive), "undo")]]
        drive, step, rows = self.drive, self.advice.step, []
        if self.finish and self.advice.player is not None:
            route = straightened(drive, self.advice.player, routes(drive, self.advice.player)[self.finish])
            run = Order(Verb.MOVE, self.advice.player, route.path)
            rows.append([Button("Safest run", "r", partial(self.issue, run), "boot", True)])
        elif self.selected in drive.throwers() and len(drive.throwers()) > 1:
            label = "Just move" if self.verb == Verb.RUN_UP else "Run up to throw"
            rows.append([Button(label, "r", self._toggle_run_up, "boot")])
        if drive.flier() is None and drive.throwers():
            rows.append([Button("Throw", "t", self._begin_throw, "throw", step == "throw")])
        him = None if self.selected is None else drive.players[self.selected]
        if him and him.plight and him.plight.underfoot is not None:
            shoo = partial(self.issue, Order(Verb.SHOO, self.selected))
            rows.append([Button(f"Shoo: {him.half_move} squares", "o", shoo, "paw")])
        if self._may_hand_off():
            rows.append([Button("Hand off", "g", self._begin_hand_off, "hand-off", step == "hand-off")])
        return [*rows, *self.last_buttons()]

    def last_buttons(self) -> list[list[Button]]:
        undo = [Button("Undo", "u", self.show.undo)] if self.show.undo else []
        label = "Sure?" if self._is_ending else "End" if undo else "End the drive"
        return [[*undo, Button(label, "e", self._end, "", self.advice.step == "end" or self._is_ending)]]

    def height(self) -> float:
        return rows_height(len(self.buttons())) + READOUT + previews.ODDS_HEIGHT * self.shows_odds()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        # A roll stays on one line with what it needs.
        readout = re.sub(r" (?=\d\+)", "\N{NO-BREAK SPACE}", worded(self.readout()))
        widgets.canvas.text(readout, FRect(room.topleft, (room.w, READOUT - 4)), _READOUT, INK)
        if self.shows_odds():
            throw = self.shown_throw()
            previews.draw_odds(widgets.canvas, room.move(0, READOUT), self.odds(throw) if throw else None)
        draw_buttons(widgets, room, self.buttons())

    def shows_odds(self) -> bool:
        return self.bullet is not None

    def shown_throw(self) -> Order | None:
        aimed = self._aimed()
        return aimed if aimed and not order_refusal(self.drive, aimed) else None

    def draw_under(self, chalk: Chalk) -> None:
        throw = self.shown_throw()
        if (aimed := self._aimed()) is not None:
            target = throw.target if throw else None
            previews.draw_range(chalk, self._end_of(aimed), target, self.venue.covered())
        elif self.selected is not None and not self._wants_mate:
            route = self._route()
            previews.draw_reach(chalk, routes(self.drive, self.selected), route.path if route else ())
        if throw and throw.target:
            previews.draw_heat(chalk, throw.target, self.drive.tackle_zones())
        for player in self._choices():
            chalk.ring(self.drive.position(player), player in (self.selected, self.bullet))
        chalk.pointer(self.square, is_named=not self.show.app.notices)

    def draw_over(self, chalk: Chalk) -> None:
        route, throw = self._route(), self.shown_throw()
        above = chalk.centre(self.square) - (0, chalk.side * 0.85)
        if route and route.path and self.selected is not None:
            previews.draw_route(chalk, self.drive.position(self.selected), route)
            if route.rolls and self.verb != Verb.THROW:
                chalk.label(percent(route.chance), above, risk_colour(route.chance), 16)
        if throw and throw.target:
            chalk.arc(self._end_of(throw), throw.target, self.show.app.clock * 2)
            rolls = previews.roll_spots(chalk, route).values() if route and route.path else ()
            chance, above = self.odds(throw).touchdown, previews.touchdown_spot(chalk, throw.target, rolls)
            chalk.canvas.icon("target", chalk.centre(throw.target), 4 * round(chalk.side / 4.2))
            chalk.label(f"Touchdown {percent(chance, is_fine=True)}", above, GOLD if chance else BAD, 16)
        elif self.bullet is not None:
            chalk.label("Out of range", above, SKY)

    def readout(self) -> str:
        if order := self.shown_throw() or self._with_mate(self._pointed_mate()):
            rolls = previews.summary(risk.check for risk in rehearse(self.drive, [order])[1])
            band = order.target and range_band(self._end_of(order), order.target)
            rolls += ". Dogs to come not counted." * (self.show.state.terms.dogs > 0)
            return f"{band.title()} range. {rolls}" if band else rolls
        if self._wants_mate:
            aimed, mate = self._aimed(), self.drive.player_at(self.square)
            if aimed is None and mate is not None and mate in self._choices():
                ball = "has the ball" if mate == self.drive.carrier else "has no ball"
                legs = "has acted, so cannot" if self.drive.players[mate].has_acted else "can"
                return f"{sentence(self._name(mate))} {ball}, and {legs} run on when he lands."
            return (aimed and order_refusal(self.drive, aimed)) or ""
        if self.selected is None and self.advice.step in ("throw", "hand-off", "end"):
            return "To move a ringed player, click him. Or use Tab, the arrows and Enter."
        if self.selected is None:
            return "Click a ringed player, or use Tab, the arrows and Enter."
        if (route := self._route()) and route.path:
            rolls = previews.summary(check for _, check in route.rolls)
            odds = f"{rolls}: {percent(route.chance)} to get there" if rolls else ""
            if route.chance > prod(check.chance for _, check in route.rolls) + 0.005:
                odds = odds.replace("to get there", "with re-rolls")
            if route.meets_dog:
                return (
                    f"{odds}, not counting the dog he meets." if rolls else "He will meet a dog on the way."
                )
            if self.show.state.terms.dogs:
                return f"{odds or 'No roll needed'}, barring hidden dogs."
            return f"{odds}." if rolls else "Safe: no roll needed."
        if self._throwable():
            return f"Click a lit square to move {self._name(self.selected)}, or a little one to throw him."
        return "Click a lit square. 2+ is the roll to get there; a % is the chance of passing several."

    def _route(self) -> Route | None:
        if self.selected is None:
            return None
        if not self._wants_mate:
            return self._way_to(self.selected, self.square)
        mate = self._pointed_mate() if self.bullet is None else self.bullet
        return None if mate is None else self._way_beside(self.selected, mate)
