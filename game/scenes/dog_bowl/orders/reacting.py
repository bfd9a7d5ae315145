"""All of a side's reactions to an order, on one screen. They are filled in already, so one press will do."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.commentary.dog_bowl.words import nickname, said_of
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.questions import Reactions
from game.rules.dog_bowl.state import State
from game.rules.geometry import Point
from game.scenes.cycling import cycled
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders import coach, landmarks, movement, previews, rolls
from game.scenes.dog_bowl.orders.chalk import SKY, Chalk
from game.scenes.dog_bowl.orders.panel import PRESSED, Button, Rows, percent
from game.scenes.dog_bowl.orders.plan import Plan
from game.scenes.dog_bowl.orders.pointing import TablePrompt
from game.scenes.dog_bowl.orders.stand_in import decision_for, delegates
from game.scenes.dog_bowl.orders.weighing import draw_reach
from game.scenes.dog_bowl.tokens import ACT_ICONS
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Prompt, Show
from game.stage import figures
from game.stage.canvas import SMALL, Style
from game.stage.hints import HINTS, key_name
from game.stage.inputs import DIRECTIONS, Input, Press
from game.stage.theme import CREAM, GOLD, INK, LIVERIES
from game.stage.widgets import GO, PLANK, Widgets

_HEADS, _ROW, _NOTE, _TILE = 17, 34, 70, 62
_FIGURE = Style("bold", 14)
_COLUMNS: tuple[Act, ...] = (Act.FIGHT, Act.SHOOT, Act.DODGE, Act.WAIT)
_KEYS = {"s": (Act.SHOOT, Act.FIGHT), "d": (Act.DODGE,), "w": (Act.WAIT,)}


class StandInPrompt(Prompt):
    """Up only for as long as the AI thinks."""

    def __init__(self, show: Show[State], question: Reactions, give: Give) -> None:
        text = "The AI is reacting for you. You can take over again on your own turn."
        super().__init__(question.seat, f"{show.seats[question.seat].name} reacts", text)
        self._thinker, self._decision, self._give = show.app.thinker, decision_for(question), give

    def update(self, seconds: float) -> None:
        if thought := self._thinker.think(self._decision):
            self._give(thought.answer)


class ReactionPrompt(TablePrompt):
    """The `current` model is the one that the keys, and a click on the ground, are about."""

    def __init__(self, show: Show[State], venue: Venue, question: Reactions, give: Give) -> None:
        super().__init__(show, venue, question.seat, question.state, give)
        state, self._question = self.state, question
        # A lob is declared before the reactions, and so is already on show.
        is_lob = not question.is_late and state.current.model in venue.intents
        self._options = {
            model: {
                each.act: rolls.plan_reaction(state, each, question.is_late or is_lob)
                for each in question.options_of(model)
            }
            for model in question.models
        }
        self.chosen = {each.model: self._options[each.model][each.act] for each in question.candidates()[0]}
        offered = {act for options in self._options.values() for act in options}
        self._columns = [act for act in _COLUMNS if act in offered]
        self.current = question.models[0]
        self._stand_in: StandInPrompt | None = None
        self._dodge: tuple[Point, Plan] | None = None
        mover = nickname(state, state.current.model)
        self.title, self.banner = f"{self.name} reacts", f"{self.name}: react to {mover}!"
        self.text = coach.explain_reactions(state, question.is_late, is_lob)
        self._turn_to(self.current)
        goal = [state.yard.goal(self.seat).centre] * (state.current.model in state.carriers())
        self.frame(*state.current.trail, *self.marks(), *goal)

    def marks(self) -> Sequence[Point]:
        return list(map(self.state.position, self.chosen))

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        return [
            self.venue.models[model] for model in self.chosen if not self._is_dodging or model != self.current
        ]

    def next_mark(self, way: int = 1) -> None:
        models = list(self.chosen)
        self._turn_to(cycled(models, self.current, way))

    def choose(self) -> None:
        model = self.model_at(self.pointer, self.chosen)
        if model is None and self._is_dodging:
            self._settle_dodge()
        elif model is None:
            self.refuse("Click a ringed model to change its reaction, or press React.")
        else:
            acts = list(self._options[model])
            self._set(model, cycled(acts, self._act(model), 1))

    def handle(self, given: Input) -> bool:
        match given:
            case Press(key) if key in _KEYS:
                acts = [act for act in self._options[self.current] if act in _KEYS[key]]
                if acts:
                    is_second_press = self._act(self.current) is acts[0]
                    self._set(self.current, acts[-1] if is_second_press else acts[0])
                else:
                    reason = "He has no shot: the enemy is out of range, or he is held in a fight."
                    self.refuse(said_of(self.state, self.current, reason))
            case Press(key) if key in DIRECTIONS and not self._is_dodging:
                self.next_mark(sum(DIRECTIONS[key]))
            case Press(key) if key in DIRECTIONS:
                super().handle(given)
                self._settle_dodge()
            case _:
                return super().handle(given)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._stand_in:
            self._stand_in.update(seconds)

    def buttons(self) -> Rows:
        once, always = (
            Button("AI, this once", "a", self._hand_over),
            Button("AI, from now on", "l", self._delegate),
        )
        return [[once], [always], [Button("React!", "confirm", self._finish, GO, "go")]]

    def height(self) -> float:
        return _HEADS + len(self.chosen) * _ROW + _NOTE + super().height()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        shown = self.chosen[self.current]
        for act in self._columns:
            head = self._tile(FRect(room.x, room.y - 3, room.w, _HEADS), act)
            key = next(key for key, acts in _KEYS.items() if act in acts)
            words = act.title() if HINTS.pad or len(self._columns) > 3 else f"{act.title()} ({key_name(key)})"
            widgets.canvas.text(words, head, Style("bold", 12), INK, "centre")
        room = FRect(room.x, room.y + _HEADS, room.w, room.h - _HEADS)
        for place, model in enumerate(self.chosen):
            row = FRect(room.x, room.y + place * _ROW, room.w, _ROW - 4)
            shown = self._draw_row(widgets, row, model) or shown
        note = FRect(room.x, room.y + len(self.chosen) * _ROW, room.w, _NOTE - 19)
        widgets.canvas.text(shown.headline, FRect(note.topleft, (note.w, 19)), Style("bold", 15), INK)
        widgets.canvas.text(shown.note, note.move(0, 19), SMALL, INK, top=True)
        super().draw(widgets, room)

    def draw_under(self, chalk: Chalk) -> None:
        state, colour = self.state, LIVERIES[self.seat].colour
        if self._is_dodging:
            draw_reach(chalk, state, self.current, state.profile(self.current).dodge_length, SKY)
        for model, plan in self.chosen.items():
            previews.draw_ring(chalk, state, model, GOLD if model == self.current else CREAM)
            chalk.route(plan.path, SKY)
            if plan.attempt and plan.attempt.start and plan.attempt.end:
                chalk.dots((plan.attempt.start, plan.attempt.end), colour, 2.4)

    def draw_over(self, chalk: Chalk) -> None:
        for model, plan in self.chosen.items():
            if len(plan.path) > 1:
                chalk.ghost(self.venue.models[model], plan.path[-1])
        if self._is_dodging and (path := self._pointed_dodge().path):
            chalk.footing(path[-1], self.state.profile(self.current).radius, SKY)
        for plan in self.chosen.values():
            previews.draw_tags(chalk, plan.tags)

    def _draw_row(self, widgets: Widgets, row: FRect, model: int) -> Plan | None:
        """Returns the option that the mouse is on, if it is on one of these."""
        canvas, options, hovered = widgets.canvas, self._options[model], None
        if model == self.current:
            canvas.frame(row.inflate(10, 4), GOLD, 0, 7)
        face = figures.portrait(
            self.state.profile(model).kind.value, canvas.pixels(row.h), LIVERIES[self.seat].colour
        )
        canvas.stamp(face, (row.x + row.h / 2, row.centery))
        for act, plan in options.items():
            tile = self._tile(row, act)
            tint = PRESSED if act is self._act(model) else PLANK
            widgets.tile(f"{act} {model}", tile, partial(self._set, model, act), tint, "")
            words = tile.inflate(-8, -6)
            if plan.gauges and len(self._columns) < 4:
                canvas.icon(ACT_ICONS[act], (words.x + 9, words.centery), 19)
                words = FRect(words.x + 19, words.y, words.w - 19, words.h)
            canvas.text(
                percent(plan.gauges[0].chance) if plan.gauges else "Wait", words, _FIGURE, align="centre"
            )
            if act is self._act(model):
                canvas.icon("tick", (tile.right - 3, tile.y + 3), 14)
            if model == self.current:
                for key in (key for key, acts in _KEYS.items() if act in acts):
                    widgets.focus.offer(key, act.name.title())
            hovered = plan if tile.collidepoint(widgets.focus.pointer) else hovered
        return hovered

    def _tile(self, row: FRect, act: Act) -> FRect:
        """The part of a row that is in that act's column."""
        width = min(_TILE, (row.w - _ROW + 2) / len(self._columns))
        left = row.right - (len(self._columns) - self._columns.index(act)) * width
        return FRect(left + 2, row.y, width - 2, row.h)

    @property
    def _is_dodging(self) -> bool:
        return self._act(self.current) is Act.DODGE

    def _act(self, model: int) -> Act:
        action = self.chosen[model].action
        assert action is not None
        return action.act

    def _turn_to(self, model: int) -> None:
        self.current, self._dodge = model, None
        self.pick((self.chosen[model].path or (self.state.position(model),))[-1])

    def _set(self, model: int, act: Act) -> None:
        self.chosen[model] = self._options[model][act]
        self._turn_to(model)
        if act is Act.DODGE and (
            ball := landmarks.ball_within(self.state, model, self.state.profile(model).dodge_length)
        ):
            self.pick(ball)
            self._settle_dodge()

    def _pointed_dodge(self) -> Plan:
        if self._dodge is None or self._dodge[0] != self.pointer:
            plan = movement.plan_dodge_away(self.state, self._options[self.current][Act.DODGE], self.pointer)
            self._dodge = self.pointer, plan
        return self._dodge[1]

    def _settle_dodge(self) -> None:
        plan = self._pointed_dodge()
        if plan.action:
            self.chosen[self.current] = plan
        else:
            self.refuse(plan.note)

    def _finish(self) -> None:
        self.answer(tuple(plan.action for plan in self.chosen.values()))

    def _hand_over(self) -> None:
        self._stand_in = StandInPrompt(self.show, self._question, self.answer)

    def _delegate(self) -> None:
        delegates(self.show).add(self.seat)
        self.show.app.notify(f"The AI will react for {self.name}, who can take over again on their own turn.")
        self._hand_over()
