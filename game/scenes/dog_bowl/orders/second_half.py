"""The rest of an order, chosen with the enemy's reactions in view: run on, shoot, throw, fight or dodge."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.commentary.dog_bowl.words import nickname, said_of
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.balls import is_on
from game.rules.dog_bowl.blocks import part_way
from game.rules.dog_bowl.options import PINNED
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.questions import SecondHalf
from game.rules.dog_bowl.state import State, rival
from game.rules.geometry import INCH, Point, distance, inches
from game.scenes.cycling import cycled
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders import coach, landmarks, movement, previews, rolls, spadework
from game.scenes.dog_bowl.orders.chalk import OPEN, SKY, Chalk
from game.scenes.dog_bowl.orders.panel import PRESSED, READOUT, Button, Rows
from game.scenes.dog_bowl.orders.plan import Plan
from game.scenes.dog_bowl.orders.weighing import WeighingPrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.prompts import notch
from game.scenes.show import Give, Show
from game.stage.inputs import Input
from game.stage.theme import GOLD, IRON, SMALL_GAP
from game.stage.widgets import PLANK, Widgets

_STEPPER = 30
_ANY_VERB = "Click the ground to run on{}. The buttons offer the rest."
_VERBS = {
    Act.MOVE: ("Run", "r", "Click where he runs. He rolls nothing, so shots at him are unopposed."),
    Act.SHOOT: ("Shoot", "s", "Click an enemy. His dice face off against that one's alone."),
    Act.FIGHT: ("Fight", "s", "Click an enemy he is touching. The higher success wins."),
    Act.THROW: ("Throw", "t", "Click the bowl, a team-mate or any point. It must beat every shot at him."),
    Act.DODGE: ("Dodge", "d", "Click where he ducks to. His one die opposes every attack on him."),
}


class SecondHalfPrompt(WeighingPrompt):
    """With no `verb` pressed, a click means whatever suits the thing under it."""

    def __init__(self, show: Show[State], venue: Venue, question: SecondHalf, give: Give) -> None:
        super().__init__(show, venue, question.seat, question.state, give)
        state, self.model = self.state, question.model
        self.verb: Act | None = None
        self._is_pinned = bool(state.touching(self.model))
        self._attack = Act.FIGHT if self._is_pinned else Act.SHOOT
        self._goal = state.yard.goal(rival(self.seat))
        self._run = state.profile(self.model).mov[1]
        self._has_ball = state.ball_of(self.model) is not None
        self._targets = rolls.targets(state, self.model)
        self._spots = _spots_along(state.current.trail) if self._targets or self._has_ball else {}
        self.spot: Point | None = None
        self.title = "And then?"
        self.banner = f"{self.name}: finish {nickname(state, self.model)}'s order"
        if venue.is_charge:  # it was made for him, which a newcomer must be told
            deed = "has charged off" if path_length(state.current.trail) else "gets a free go"
            self.banner = f"{self.name}: {nickname(state, self.model)} {deed}! What next?"
        self._advice = coach.advise_second_half(state, self.model, self._targets)
        any_verb = _ANY_VERB.format(", or an enemy to shoot" * bool(self._targets))
        self._idle_text = any_verb if self._advice.verb else self._advice.text
        self._press(self._advice.verb)
        self.text = self._advice.text
        self.frame(*landmarks.in_reach(state, self.model, 1), *state.current.trail, *self._marks)

    def mode(self) -> Hashable:
        return self.verb, self.spot

    def marks(self) -> Sequence[Point]:
        return self._marks

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        state, models = self.state, self._clickable()
        if self._has_ball and self.verb is not self._attack and is_on(self._goal, ground):
            return ()  # or a guard who stands before the bowl would take every click on it
        if self.verb is None and distance(ground, state.position(self.model)) <= self._run + INCH:
            models = tuple(
                each for each in models if each in self._targets or state.seat_of(each) == self.seat
            )
        return [self.venue.models[model] for model in models]

    def card_refusal(self, model: int) -> str | None:
        if model in self._clickable():
            return None
        return f"First finish {nickname(self.state, self.model)}'s order: click the table, or a button."

    def groundwork(self, point: Point) -> spadework.Steps:
        is_ground = self.model_at(point, self._clickable()) is None
        if is_ground and self.verb in (None, Act.MOVE, Act.DODGE):
            yield from spadework.scout(self.state, self.model, point, self._run)

    def weigh(self) -> Plan:
        state, model, pointed = self.state, self.model, self.model_at(self.pointer, self._clickable())
        verb = self.verb or self._natural_verb(pointed)
        if verb is Act.THROW:
            target, aim = rolls.aim_at(state, model, self.pointer, pointed)
            return rolls.plan_roll(state, Action(model, verb, target, aim, spot=self.spot))
        if verb in (Act.MOVE, Act.DODGE):
            return movement.plan_second_move(state, verb, self.pointer)
        if pointed is None:
            pointed = min(self._targets, key=lambda enemy: distance(state.position(enemy), self.pointer))
        return rolls.plan_roll(
            state, Action(model, verb, pointed, spot=self.spot if verb is Act.SHOOT else None)
        )

    def cancel(self) -> bool:
        was_pressed = self.verb is not None
        self._press(None)
        return was_pressed

    def handle(self, given: Input) -> bool:
        if step := notch(given):
            self._shift_spot(step)
            return True
        return super().handle(given)

    def buttons(self) -> Rows:
        run, attack, throw, dodge = map(self._verb_button, (Act.MOVE, self._attack, Act.THROW, Act.DODGE))
        return [[run, attack], [throw, dodge], [self.go_button()]]

    def height(self) -> float:
        return super().height() + (_STEPPER + SMALL_GAP) * self._has_spots

    def draw(self, widgets: Widgets, room: FRect) -> None:
        super().draw(widgets, room)
        if self._has_spots:
            words = (
                "Aim from best spot"
                if self.spot is None
                else f"Aim from {inches(self._spots[self.spot])} along"
            )
            box = FRect(room.x, room.y + READOUT + SMALL_GAP, room.w, _STEPPER)
            widgets.stepper("spot", words, box, self._shift_spot, focusable=False)

    def draw_under(self, chalk: Chalk) -> None:
        state, plan, profile = self.state, self.shown, self.state.profile(self.model)
        if self.verb is Act.THROW:
            start = plan.attempt.start if plan.attempt else self.spot
            chalk.throwing_range(
                start or state.position(self.model), state.order.trail if state.order else ()
            )
        elif self.verb is Act.DODGE or (self._is_pinned and self.verb is None):
            self.show_reach(chalk, self.model, profile.dodge_length, SKY)
        elif self.verb in (None, Act.MOVE):
            self.show_reach(chalk, self.model, profile.mov[1], OPEN)
        if self.spot and self._has_spots:
            chalk.ring(self.spot, 350, GOLD)
        previews.draw_under(chalk, state, plan)

    def draw_over(self, chalk: Chalk) -> None:
        previews.draw_over(chalk, self.venue, self.labelled)
        if self.verb in (None, self._attack):
            previews.draw_tags(chalk, rolls.target_tags(self._targets, self._attack, self.shown))

    @property
    def _has_spots(self) -> bool:
        return len(self._spots) > 1 and not self._is_pinned and self.verb not in (Act.MOVE, Act.DODGE)

    def _clickable(self) -> tuple[int, ...]:
        if self.verb in (Act.MOVE, Act.DODGE):
            return ()
        mates = tuple(mate for mate in self.state.standing(self.seat) if mate != self.model)
        can_pass = self._has_ball and self.verb is not self._attack
        return self.state.enemies(self.model) + mates * can_pass

    def _natural_verb(self, pointed: int | None) -> Act:
        if pointed is not None:
            return Act.THROW if self.state.seat_of(pointed) == self.seat else self._attack
        if self._is_pinned:
            return Act.DODGE
        is_at_goal = self._has_ball and is_on(self._goal, self.pointer)
        # A guard may be standing on the middle of the bowl, and leave its rim open.
        ways_in = (
            landmarks.can_run_in(self.state, self.model, aim) for aim in (self._goal.centre, self.pointer)
        )
        return Act.THROW if is_at_goal and not any(ways_in) else Act.MOVE

    def _verb_refusal(self, verb: Act) -> str | None:
        if self._is_pinned and verb in (Act.MOVE, Act.THROW):
            return PINNED
        if verb is Act.THROW and not self._has_ball:
            how = " Move over one to pick it up." * self.state.can_take_ball(self.model)
            return said_of(self.state, self.model, f"He has no ball to throw.{how}")
        return "No enemy is in sight and in range." if verb is Act.SHOOT and not self._targets else None

    def _verb_button(self, verb: Act) -> Button:
        label, key, _ = _VERBS[verb]
        if reason := self._verb_refusal(verb):
            return Button(label, key, partial(self.refuse, reason), IRON)
        is_pressed = verb is self.verb
        # The coach may have pressed it already. Doing as he says must not switch it off.
        then = None if is_pressed and verb is not self._advice.verb else verb
        return Button(label, key, partial(self._press, then), PRESSED if is_pressed else PLANK)

    def _press(self, verb: Act | None) -> None:
        state, model, profile = self.state, self.model, self.state.profile(self.model)
        enemies = list(map(state.position, self._targets))
        self.verb, self.text = verb, said_of(state, model, _VERBS[verb][2]) if verb else self._idle_text
        if verb is None:
            places = (
                []
                if self._is_pinned
                else landmarks.destinations(state, model, profile.mov[1], can_charge=False)
            )
            aims = landmarks.catchers(state, model) if self._has_ball and not self._is_pinned else []
            passes = [
                aim for aim in aims if self._natural_verb(self.model_at(aim, self._clickable())) is Act.THROW
            ]
            self._marks = list(dict.fromkeys([self._advice.point, *enemies, *passes, *places]))
        elif verb in (Act.MOVE, Act.DODGE):
            allowance = profile.mov[1] if verb is Act.MOVE else profile.dodge_length
            self._marks = landmarks.destinations(state, model, allowance, can_charge=verb is Act.MOVE)
        else:
            self._marks = landmarks.catchers(state, model) if verb is Act.THROW else enemies
        self.suggest(self._marks[0])

    def _shift_spot(self, way: int) -> None:
        if self._has_spots:
            spots = [None, *self._spots]
            self.spot = cycled(spots, self.spot, way)


def _spots_along(trail: Path) -> dict[Point, int]:
    """About one to the inch, each with how far along the move it is."""
    spots, gone = {trail[0]: 0}, 0.0
    for leg in pairwise(trail):
        length = path_length(leg)
        steps = max(1, round(length / INCH))
        spots |= {
            part_way(*leg, step / steps): round(round(gone + length * step / steps), -2)
            for step in range(1, steps + 1)
        }
        gone += length
    return spots
