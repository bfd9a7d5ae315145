"""Making up an order: pick a player, then a square, a team-mate or a target."""

from collections.abc import Iterable

from game.commentary.throw_team_mate.words import player_name, sentence
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.orders import (
    END_DRIVE,
    Order,
    Verb,
    action_refusal,
    order_refusal,
    pass_refusal,
)
from game.rules.throw_team_mate.pitch import Square, range_bands
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.routes import Route, approach, routes
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.straightening import straightened
from game.scenes.cycling import cycled
from game.scenes.show import Give, Show
from game.scenes.throw_team_mate import coach
from game.scenes.throw_team_mate.pointing import PitchPrompt
from game.scenes.throw_team_mate.venue import Venue
from game.stage.inputs import Input, Press


class OrderPicker(PitchPrompt):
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

    def reword(self) -> None:
        """What is being asked may have changed."""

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
            player = cycled(choices, now, way) if now in choices else choices[0]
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
