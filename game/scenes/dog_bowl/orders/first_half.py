"""The start of an order: pick a model, then where he goes. Or lob the ball, or end the turn."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from game.commentary.dog_bowl.words import full_name, nickname, said_of
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.options import PINNED, order_refusal
from game.rules.dog_bowl.questions import END_TURN, FirstHalf
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.waypoints import FEW_BLOCKS
from game.rules.geometry import Point, distance
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders import coach, landmarks, movement, previews, rolls, spadework
from game.scenes.dog_bowl.orders.chalk import DANGER, OPEN, Chalk
from game.scenes.dog_bowl.orders.dogs import dog_advice, dog_buttons
from game.scenes.dog_bowl.orders.panel import PRESSED, Button, Rows
from game.scenes.dog_bowl.orders.plan import Plan
from game.scenes.dog_bowl.orders.stand_in import delegates
from game.scenes.dog_bowl.orders.weighing import WeighingPrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Show
from game.stage.theme import CREAM, GOLD, IRON
from game.stage.widgets import GO, PLANK


class FirstHalfPrompt(WeighingPrompt):
    def __init__(self, show: Show[State], venue: Venue, question: FirstHalf, give: Give) -> None:
        super().__init__(show, venue, question.seat, question.state, give)
        self.advice = coach.advise(self.state, question.models())
        self._ready = sorted(question.models(), key=lambda model: model != self.advice.model)
        self.model: int | None = None
        self.is_lobbing = self.is_ending = False
        self._marks: Sequence[Point] = ()
        self._places: dict[int, list[Point]] = {}
        self._select(None)
        self.spare_work = self._look_ahead()

    def mode(self) -> Hashable:
        return self.model, self.is_lobbing, self.is_ending

    def marks(self) -> Sequence[Point]:
        return self._marks

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        state = self.state
        if self.model is None:
            return self.venue.models.values()
        # Within his reach a click means the ground, or he could never step behind anybody.
        is_ground = distance(ground, state.position(self.model)) <= state.profile(self.model).mov[0]
        return (
            [] if is_ground and not self.is_lobbing else [self.venue.models[each] for each in self._others()]
        )

    def card_refusal(self, model: int) -> str | None:
        state = self.state
        if self.model is None or self.is_ending:
            return None
        if model == self.model:
            return f"{nickname(state, model)} is already picked. Click the table, or a button."
        is_target = state.models[model].is_up and (self.is_lobbing or state.seat_of(model) != self.seat)
        return None if is_target else self._order_refusal(model)

    def groundwork(self, point: Point) -> spadework.Steps:
        if self.model is not None and not self.is_lobbing and not self.state.touching(self.model):
            yield from spadework.scout(self.state, self.model, point, self.state.profile(self.model).mov[0])

    def _look_ahead(self) -> spadework.Steps:
        """While the player makes up his mind, so that picking any model is quick."""
        for model in self._ready:
            if not self.state.touching(model):
                yield from spadework.errands(self.state, model)
                yield self._destinations(model)

    def _offer_places(self, model: int) -> None:
        """On a crowded table they take a while to find, and until then he is pointed at where he stands."""
        if model in self._places or len(self.state.yard.blocks) <= FEW_BLOCKS:
            self._marks = self._destinations(model)
        else:
            self._marks = [self.state.position(model)]
            self.spare_work = chain(self._find_places(model), self.spare_work)

    def _find_places(self, model: int) -> spadework.Steps:
        yield from spadework.errands(self.state, model)
        places, here = self._destinations(model), self.state.position(model)
        if self.mode() == (model, False, False) and not dog_advice(self.state, model):
            self._marks = places
            if self.pointer == here:
                self.pick(places[0])

    def _destinations(self, model: int) -> list[Point]:
        if model not in self._places:
            self._places[model] = landmarks.destinations(self.state, model, self.state.profile(model).mov[0])
        return self._places[model]

    def weigh(self) -> Plan:
        state, model, pointed = self.state, self.model, self._pointed()
        if self.is_ending:
            return Plan(
                f"{coach.orders(state.orders_left())} unspent",
                f"Orders are not kept for later. {self.advice.text}",
                label="Play on",
            )
        if model is not None and self.is_lobbing:
            lob = rolls.plan_lob(state, model, *rolls.aim_at(state, model, self.pointer, pointed))
            return movement.with_watchers(state, model, lob)
        if model is None or pointed in self._ready:
            return self._introduction(pointed)
        return movement.plan_first_move(state, model, self.pointer, pointed)

    def choose(self) -> None:
        pointed = self._pointed()
        if self.is_ending:
            self.cancel()
        elif self.is_lobbing or not (self.model is None or pointed in self._ready):
            super().choose()
        elif pointed is None:
            self.refuse("First click one of your ringed models.")
        elif reason := self._order_refusal(pointed):
            self.refuse(reason)
        else:
            self._take(pointed)

    def cancel(self) -> bool:
        if self.model is None and not self.is_ending:
            return False
        self._select(self.model if self.is_lobbing else None)
        return True

    def buttons(self) -> Rows:
        if self.is_ending:
            # The safe one is where End turn was, so that a double-click ends nothing.
            end = Button("Yes, end it", "y", partial(self.answer, END_TURN), GO)
            return [[Button("Play on", "confirm", self.cancel)], [end]]
        if self.model is None:
            take_back = [[Button("React myself", "a", self._take_back)]] * (self.seat in delegates(self.show))
            undo = [Button("Undo", "u", self.show.undo)] if self.show.undo else []
            end = Button("End" if undo else "End turn", "e", self._ask_to_end, name="End turn")
            return [*take_back, [*undo, end], [self._pick_button()]]
        lob = Button("Lob it blind", "l", self._toggle_lob, PRESSED if self.is_lobbing else PLANK)
        stay = [Button("Stay", "s", self._stay)]
        if self.state.touching(self.model):  # he can only stay, which the main button does
            lob, stay = Button("Lob it blind", "l", partial(self.refuse, PINNED), IRON), []
        return [
            *[[lob]] * (self.state.ball_of(self.model) is not None),
            *dog_buttons(self.state, self.model, self.answer),
            [*stay, Button("Back", "b", self.cancel)],
            [self.go_button()],
        ]

    def draw_under(self, chalk: Chalk) -> None:
        state, pointed = self.state, self._pointed()
        shown = pointed if self.model is None and not self.is_ending else self.model
        if shown is not None and self.is_lobbing:
            chalk.throwing_range(state.position(shown))
        elif shown is not None and state.models[shown].is_up and not state.touching(shown):
            self.show_reach(
                chalk,
                shown,
                state.profile(shown).mov[0],
                OPEN if state.seat_of(shown) == self.seat else DANGER,
            )
        for model in self._ready:
            if self.model is None or model in (self.model, pointed):
                previews.draw_ring(chalk, state, model, GOLD if model == shown else CREAM)
        previews.draw_under(chalk, state, self.shown)

    def draw_over(self, chalk: Chalk) -> None:
        pointed, is_picking = self._pointed(), not (self.is_ending or self.is_lobbing)
        if is_picking and pointed in self._ready:
            chalk.spotlight(pointed)
        previews.draw_over(chalk, self.venue, self.labelled)
        if not is_picking:
            return
        if pointed in self._ready:
            name = nickname(self.state, pointed)
            chalk.tag(pointed, f"Suggested: {name}" if self.is_suggesting else name, GOLD, "order")
        if self.model is None and len(self._ready) < len(self.state.standing(self.seat)):
            for model in self._ready:
                if model != pointed:
                    chalk.tag(model, "", IRON, "order")

    def _order_refusal(self, model: int) -> str | None:
        """The rules' reason, without the rulebook's word for those who keep their orders."""
        state, reason = self.state, order_refusal(self.state, model)
        if reason and model in state.standing(self.seat) and not state.is_helpless(model):
            return "The shared orders are spent, and those who have their own do not share."
        return reason

    def _pick_button(self) -> Button:
        """With none of his ringed models pointed at, it picks the one who was last offered."""
        offered = (self._pointed(), self.model_at(self._picked, self._ready), self.advice.model)
        model = next(each for each in offered if each is not None and each in self._ready)
        return Button(f"Pick {nickname(self.state, model)}", "confirm", partial(self._take, model), GO, "go")

    def _take(self, model: int) -> None:
        self._select(model)
        self.show.sound("click")

    def _pointed(self) -> int | None:
        if self.model is None:
            return self.model_at(self.pointer, self.state.on_table())
        return self.model_at(self.pointer, self._others())

    def _others(self) -> list[int]:
        return [model for model, each in enumerate(self.state.models) if each.is_up and model != self.model]

    def _introduction(self, model: int | None) -> Plan:
        state = self.state
        if model is None:
            note = (
                "An order is a move, and then one more thing: run on, shoot, throw, fight or dodge."
                " Point at an enemy to see how far it can go."
            )
            return Plan("Point at a model", note, label="Pick a model")
        note = coach.introduce(state.profile(model))
        if model not in self._ready:
            reason = self._order_refusal(model) or ""
            is_ours = state.seat_of(model) == self.seat
            if state.models[model].is_up and not state.touching(model):
                note += said_of(state, model, " The hatched ground is where his first move can reach.")
            return Plan(
                full_name(state, model), reason if is_ours else note, label="" if is_ours else "Pick a model"
            )
        standing = movement.plan_first_move(state, model, state.position(model), model)
        whose = (
            "He has an order of his own, and spends that before any shared one."
            if model in state.own_orders
            else "He will spend one of the team's shared orders."
        )
        return replace(
            standing,
            headline=full_name(state, model),
            note=f"{note} {said_of(state, model, whose)}",
            gauges=(),
            # With no gauge to name it, a bare percentage by an enemy could be the chance of anything.
            tags=tuple(
                tag._replace(text=f"{tag.text} to hit") if tag.icon in ("shot", "fist") else tag
                for tag in standing.tags
            ),
            action=None,
            label=f"Pick {nickname(state, model)}",
        )

    def _select(self, model: int | None) -> None:
        state = self.state
        self.model, self.is_lobbing, self.is_ending = model, False, False
        if model is None:
            self._marks = list(map(state.position, self._ready))
            self.title = (
                "Last order" if state.orders_left() == 1 else f"{coach.orders(state.orders_left())} left"
            )
            self.text = f"{self.advice.text} Click a ringed model, or use Tab."
            self.banner = f"{self.name}: pick a model"
        elif state.touching(model):
            self._marks = [state.position(model)]
            self.title, self.banner = "In a fight", f"{self.name}: spend an order on the fight?"
            choice = said_of(state, model, "an order lets him strike or break away")
            self.text = f"{nickname(state, model)} cannot move, but {choice}."
        else:
            self._offer_places(model)
            self.title = f"Move {nickname(state, model)}"
            self.text = f"{coach.errand(state, model)} Click the table, or use Tab and the arrows."
            self.banner = f"{self.name}: where does {nickname(state, model)} go?"
            if not state.profile(model).mov[0]:
                self.title = f"{nickname(state, model)} is stuck"
                self.banner = f"{self.name}: spend an order on {nickname(state, model)}?"
            if advice := dog_advice(state, model):
                self.text, self._marks = advice, list(dict.fromkeys([state.position(model), *self._marks]))
        self.pick(self._marks[0])
        self.frame(*(landmarks.in_play(state) if model is None else landmarks.in_reach(state, model, 0)))

    def _stay(self) -> None:
        assert self.model is not None
        self.answer(Action(self.model, Act.MOVE))

    def _toggle_lob(self) -> None:
        assert self.model is not None
        if self.is_lobbing:
            self._select(self.model)
            return
        self.is_lobbing, self._marks = True, landmarks.catchers(self.state, self.model)
        watchers = landmarks.watchers(self.state, self.model)
        self.frame(self.state.position(self.model), *self._marks, *watchers)
        self.title, self.banner = "Lob it blind", f"{self.name}: aim the lob"
        self.text = "A lob goes over walls, but is 6 harder and takes the whole order. Click where."
        self.suggest(self._marks[0])

    def _ask_to_end(self) -> None:
        self.is_ending = True
        self.title, self.text, self.banner = "End the turn?", "", f"{self.name}: end the turn?"

    def _take_back(self) -> None:
        delegates(self.show).discard(self.seat)
