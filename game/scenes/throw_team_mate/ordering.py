"""Giving orders on the pitch: pick a player, then a square, a team-mate or a target."""

import re
from collections.abc import Iterable
from functools import partial
from math import prod

from pygame import FRect

from game.commentary.throw_team_mate.words import player_name, sentence
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import Forecast, forecast
from game.rules.throw_team_mate.orders import (
    END_DRIVE,
    Order,
    Verb,
    action_refusal,
    order_refusal,
    pass_refusal,
)
from game.rules.throw_team_mate.pitch import Square, range_band, range_bands
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.rehearsal import rehearse
from game.rules.throw_team_mate.routes import Route, approach, routes
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.straightening import straightened
from game.scenes.show import Give, Show
from game.scenes.throw_team_mate import coach, previews
from game.scenes.throw_team_mate.buttons import Button, draw_buttons, rows_height
from game.scenes.throw_team_mate.marks import SKY, Chalk, draw_pill, percent, risk_colour
from game.scenes.throw_team_mate.pointing import PitchPrompt
from game.scenes.throw_team_mate.venue import Venue
from game.stage.canvas import Style
from game.stage.hints import worded
from game.stage.inputs import Input, Press
from game.stage.theme import BAD, GOLD, INK
from game.stage.widgets import Widgets

READOUT = 52
_READOUT = Style("bold", 14)


class OrderPrompt(PitchPrompt):
    """`verb` is what a click means: MOVE, or whom to HAND_OFF to or THROW. With a `bullet`, it is the aim."""

    def __init__(self, show: Show[State], venue: Venue, seat: int, drive: Drive, give: Give) -> None:
        super().__init__(show, venue, seat, drive, drive.ball)
        self.give = give
        self.start_from(drive)

    def start_from(self, drive: Drive) -> None:
        self.drive, self.advice = drive, coach.advise(drive)
        self.verb, self._is_ending = Verb.MOVE, False
        self.bullet: int | None = None
        self.selected = self.advice.player if self.advice.step == "run" else None
        if drive.active is not None and drive.players[drive.active].plight and self.selected is None:
            self.selected = drive.active
        self.finish = None
        if (player := self.advice.player) is not None:
            self.finish = coach.safest_finish(drive, player) if self.advice.step == "run" else None
            self.suggest(self.finish or drive.position(player))
        self.venue.inspected = self.selected
        self.venue.frame_drive(drive)
        self.reword()

    @property
    def _wants_mate(self) -> bool:
        return self.verb in (Verb.HAND_OFF, Verb.THROW)

    def issue(self, order: Order) -> None:
        if refusal := order_refusal(self.drive, order):
            self.refuse(refusal)
        else:
            self.forget_refusal()
            self.accept(order)

    def accept(self, order: Order) -> None:
        self.give(order)

    def odds(self, throw: Order) -> Forecast:
        return forecast(self.drive, [throw])

    def clickable(self, square: Square) -> Iterable[int]:
        mates = [
            each for each in self.drive.attackers() if self.drive.players[each].at and each != self.selected
        ]
        if not self._wants_mate:
            is_in_reach = self.selected is not None and square in routes(self.drive, self.selected)
            return () if is_in_reach else filter(self.drive.can_act, mates)
        return mates if self.bullet is None else ()

    def choose(self, square: Square) -> None:
        drive, player = self.drive, self.drive.player_at(square)
        if aimed := self._aimed():
            self.issue(aimed)
        elif self._wants_mate:
            self._choose_mate(player)
        elif player in self._throwable():
            self.verb = Verb.THROW
            self._choose_mate(player)
        elif player is not None and player != self.selected:
            self._select(player)
        elif self.selected is None:
            self.refuse("First click one of your players.")
        elif (route := self._way_to(self.selected, square)) is None:
            self.refuse(f"Too far: {self._name(self.selected)} cannot get there.")
        elif route.path or not drive.players[self.selected].is_standing:
            self.issue(Order(self.verb, self.selected, route.path))
        else:
            self.selected, self.verb = None, Verb.MOVE
        self.reword()

    def handle(self, given: Input) -> bool:
        match given:
            case Press("next" | "previous" as key):
                self._cycle(1 if key == "next" else -1)
            case Press("back" | "erase") if self._wants_mate:
                self.start_from(self.drive)
            case _:
                return super().handle(given)
        return True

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
                draw_pill(chalk.canvas, percent(route.chance), above, risk_colour(route.chance), 16)
        if throw and throw.target:
            chalk.arc(self._end_of(throw), throw.target, self.show.app.clock * 2)
            rolls = previews.roll_spots(chalk, route).values() if route and route.path else ()
            chance, above = self.odds(throw).touchdown, previews.touchdown_spot(chalk, throw.target, rolls)
            chalk.canvas.icon("target", chalk.centre(throw.target), 4 * round(chalk.side / 4.2))
            draw_pill(
                chalk.canvas, f"Touchdown {percent(chance, is_fine=True)}", above, GOLD if chance else BAD, 16
            )
        elif self.bullet is not None:
            draw_pill(chalk.canvas, "Out of range", above, SKY)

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

    def _way_to(self, player: int, square: Square) -> Route | None:
        route = routes(self.drive, player).get(square)
        return route and straightened(self.drive, player, route)

    def _way_beside(self, player: int, mate: int) -> Route | None:
        route = approach(self.drive, player, mate)
        return route and straightened(self.drive, player, route)

    def _choices(self) -> list[int]:
        if self.selected is None or not self._wants_mate:
            return list(filter(self.drive.can_act, self.drive.attackers()))
        if self.bullet is not None:
            return [self.bullet]
        return (coach.bullets if self.verb == Verb.THROW else coach.catchers)(self.drive, self.selected)

    def _throwable(self) -> list[int]:
        """With a thrower selected, a click on one of these takes aim."""
        if self.selected is None or not self.drive.can_throw(self.selected):
            return []
        return coach.bullets(self.drive, self.selected)

    def _pointed_mate(self) -> int | None:
        player = self.drive.player_at(self.square)
        return player if self.verb == Verb.HAND_OFF and player in self._choices() else None

    def _with_mate(self, mate: int | None, target: Square | None = None) -> Order | None:
        """The selected player goes to him by the safest way, if he is not beside him already."""
        if mate is None or self.selected is None:
            return None
        route = self._way_beside(self.selected, mate)
        return Order(self.verb, self.selected, route.path if route else (), mate, target)

    def _aimed(self) -> Order | None:
        return self._with_mate(self.bullet, self.square)

    def _end_of(self, order: Order) -> Square:
        return order.path[-1] if order.path else self.drive.position(order.actor)

    def _name(self, player: int) -> str:
        return player_name(self.drive, player)

    def _select(self, player: int) -> None:
        if refusal := action_refusal(self.drive, player):
            self.refuse(refusal)
        else:
            self.selected, self.verb, self._is_ending = player, Verb.MOVE, False
            self.forget_refusal()
            self.show.app.speaker.play("click")

    def _cycle(self, way: int) -> None:
        if self.bullet is None and (choices := self._choices()):
            now = self.drive.player_at(self.square) if self._wants_mate else self.selected
            player = choices[(choices.index(now) + way) % len(choices) if now in choices else 0]
            self.suggest(self.drive.position(player))
            if not self._wants_mate:
                self._select(player)

    def _choose_mate(self, mate: int | None) -> None:
        order = self._with_mate(mate)
        if order is None:
            self.refuse("Click one of the ringed team-mates.")
        elif self.verb == Verb.HAND_OFF:
            self.issue(order)
        else:
            end = self._end_of(order)
            ahead = min(range_bands(end), key=lambda square: (-square.x, abs(square.y - end.y)))
            if refusal := order_refusal(self.drive, order._replace(target=ahead)):
                self.refuse(refusal)
            else:
                self.bullet = mate
                self.suggest(ahead)

    def _begin_throw(self) -> None:
        drive = self.drive
        big = [each for each in drive.attackers() if drive.players[each].has(Skill.THROW_TEAM_MATE)]
        thrower = max(
            big, key=lambda each: (drive.can_throw(each), each == self.selected, each == drive.active)
        )
        if refusal := pass_refusal(drive, thrower) or action_refusal(drive, thrower):
            self.refuse(refusal)
        elif not coach.bullets(drive, thrower):
            self.refuse(sentence(f"{self._name(thrower)} cannot get to anybody who is small, and standing."))
        else:
            self._offer_mates(Verb.THROW, thrower)

    def _may_hand_off(self) -> bool:
        """Not offered to the flier, since nobody else could score."""
        drive, carrier = self.drive, self.drive.carrier
        if carrier is None or carrier == drive.flier():
            return False
        return drive.can_act(carrier) and bool(coach.catchers(drive, carrier))

    def _begin_hand_off(self) -> None:
        assert self.drive.carrier is not None
        self._offer_mates(Verb.HAND_OFF, self.drive.carrier)

    def _offer_mates(self, verb: Verb, player: int) -> None:
        self.verb, self.selected = verb, player
        first, *others = self._choices()
        self.suggest(self.drive.position(first))
        if verb == Verb.THROW and not others:
            self._choose_mate(first)
        self.reword()

    def _toggle_run_up(self) -> None:
        self.verb = Verb.MOVE if self.verb == Verb.RUN_UP else Verb.RUN_UP

    def _end(self) -> None:
        """While there is hope it takes two presses, since it cannot be undone."""
        if self._is_ending or self.advice.step == "end":
            self.issue(END_DRIVE)
        self._is_ending = True
