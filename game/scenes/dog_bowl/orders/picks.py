"""The short questions: who goes first, which Impetuous model charges next, and where a scored ball goes."""

from collections.abc import Iterable, Sequence

from game.commentary.dog_bowl.words import nickname
from game.rules.dog_bowl.questions import PickRusher, PlaceBall, WhoGoesFirst
from game.rules.dog_bowl.state import State, rival
from game.rules.geometry import INCH, Point, distance, inches
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders import landmarks, previews
from game.scenes.dog_bowl.orders.chalk import Chalk
from game.scenes.dog_bowl.orders.dogs import with_dogs
from game.scenes.dog_bowl.orders.movement import plan_rush
from game.scenes.dog_bowl.orders.panel import Button, Rows
from game.scenes.dog_bowl.orders.pointing import TablePrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.prompts import Choice, ListPrompt
from game.scenes.show import Give, Prompt, Show
from game.stage.theme import CREAM, GOLD
from game.stage.widgets import GO

_NEAR_ENOUGH = 4 * INCH
"""A click further than this from every choice means none of them."""


def first_turn_prompt(show: Show[State], question: WhoGoesFirst, give: Give) -> Prompt:
    seat = question.seat
    choices = [
        Choice(seat, "Go first", "First to the balls, but they see where you deploy.", "bowl-ball"),
        Choice(rival(seat), "Go second", "Deploy to suit them, and have the last turn.", "eye"),
    ]
    return ListPrompt(
        seat,
        f"{show.seats[seat].name} picks",
        "You won the roll. Who has the first turn?",
        choices,
        give,
    )


class MarkPrompt(TablePrompt):
    """A choice of one of the marks, which is whichever is nearest to the pointer."""

    @property
    def nearest(self) -> Point:
        return min(self.marks(), key=lambda mark: distance(mark, self.pointer))

    def accept(self) -> None:
        self.answer(self.nearest)

    def choose(self) -> None:
        if distance(self.nearest, self.pointer) <= _NEAR_ENOUGH:
            self.accept()
        else:
            self.refuse("Click inside one of the rings.")


class RusherPrompt(MarkPrompt):
    def __init__(self, show: Show[State], venue: Venue, question: PickRusher, give: Give) -> None:
        super().__init__(show, venue, question.seat, show.state, give)
        self._plans = {
            model: with_dogs(self.state, plan_rush(self.state, model, path))
            for model, path in zip(question.options, question.paths, strict=True)
        }
        self.title, self.banner = "Who is first?", f"{self.name}: pick who charges first"
        self.text = (
            "These hotheads each get a free order, but must run at the nearest enemy."
            " You choose what each does next. Click a ringed one, or use Tab."
        )
        # Whoever would grab a ball or score is offered first.
        self._plans = dict(
            sorted(self._plans.items(), key=lambda each: all(tag.colour != GOLD for tag in each[1].tags))
        )
        self.pick(self.marks()[0])
        self.frame(*landmarks.in_play(self.state))

    @property
    def _model(self) -> int:
        return list(self._plans)[self.marks().index(self.nearest)]

    def marks(self) -> Sequence[Point]:
        return list(map(self.state.position, self._plans))

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        return [self.venue.models[model] for model in self._plans]

    def accept(self) -> None:
        self.answer(self._model)

    def buttons(self) -> Rows:
        return [[Button(f"Go, {nickname(self.state, self._model)}!", "confirm", self.accept, GO, "go")]]

    def draw_under(self, chalk: Chalk) -> None:
        for model, plan in self._plans.items():
            chalk.dots(plan.path, CREAM)
            previews.draw_ring(chalk, self.state, model, GOLD if model == self._model else CREAM)
        previews.draw_under(chalk, self.state, self._plans[self._model])

    def draw_over(self, chalk: Chalk) -> None:
        previews.draw_over(chalk, self.venue, self._plans[self._model])
        name = nickname(self.state, self._model)
        chalk.tag(self._model, f"Suggested: {name}" if self.is_suggesting else name, GOLD, "impetuous")


class RestartPrompt(MarkPrompt):
    def __init__(self, show: Show[State], venue: Venue, question: PlaceBall, give: Give) -> None:
        super().__init__(show, venue, question.seat, show.state, give)
        self._runs = {spot: landmarks.nearest_hands(self.state, self.seat, spot) for spot in question.options}
        self.title, self.banner = "Ball back in", f"{self.name}: put the ball back"
        self.text = (
            "It went into your bowl, so you choose where that ball returns. Each ring says how far it is from"
            " your nearest pair of hands. Click one, or use Tab."
        )
        self.pick(self.marks()[0])
        self.frame(*landmarks.in_play(self.state), *question.options)

    def marks(self) -> Sequence[Point]:
        return sorted(self._runs, key=lambda spot: self._runs[spot] or 0)

    def buttons(self) -> Rows:
        return [[Button("Put it there", "confirm", self.accept, GO, "go")]]

    def draw_over(self, chalk: Chalk) -> None:
        """Even the rings, which a figure who stood in front would hide."""
        for spot in self._runs:
            chalk.ring(spot, 1.5 * INCH, GOLD if spot == self.nearest else CREAM, 3)
        chalk.canvas.icon("bowl-ball", chalk.screen(self.nearest), 26)
        for spot, run in self._runs.items():
            if run is not None:
                above = chalk.screen(spot) - (0, chalk.units(1.5 * INCH))
                words = "Suggested: " * (self.is_suggesting and spot == self.nearest) + inches(round(run, -2))
                chalk.label(above, words, GOLD if spot == self.nearest else CREAM)
