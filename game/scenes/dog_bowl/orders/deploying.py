"""Setting up a team. It is already set out, so one press will do; or lift each model and put it down."""

from collections.abc import Iterable

from game.commentary.dog_bowl.words import nickname, said_of
from game.rules.contact import Disc
from game.rules.dog_bowl.deployment import place_refusal
from game.rules.dog_bowl.questions import Deploy
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import State, rival
from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH
from game.rules.geometry import Point, distance
from game.scenes.cycling import cycled
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders import coach, magnets
from game.scenes.dog_bowl.orders.chalk import DANGER, Chalk
from game.scenes.dog_bowl.orders.panel import Button, Rows
from game.scenes.dog_bowl.orders.pointing import SLACK, TablePrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Show
from game.stage.icons import mix
from game.stage.inputs import Click, Input, Press
from game.stage.theme import BAD, CREAM, GOLD, GOOD, LIVERIES
from game.stage.widgets import GO

_ALOFT = 0.6
"""Inches by which a model in the hand is raised."""


class DeployPrompt(TablePrompt):
    def __init__(self, show: Show[State], venue: Venue, question: Deploy, give: Give) -> None:
        super().__init__(show, venue, question.seat, question.state, give)
        self._usual = dict(zip(self.state.team(self.seat), question.candidates()[0], strict=True))
        self.places = dict(self._usual)
        self.lifted: int | None = None
        self._actors = {model: venue.recruit(self.state, model) for model in self.places}
        self._last = max(self.places)
        near, far = (SIDE - ZONE_DEPTH, SIDE) if self.seat else (0, ZONE_DEPTH)
        self._zone = (Point(near, 0), Point(far, 0), Point(far, SIDE), Point(near, SIDE))
        self.banner = f"{self.name}: set up your team"
        self._lift(None)
        self.update(0)

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        return self._actors.values() if self.lifted is None else ()

    def next_mark(self, way: int = 1) -> None:
        if self.lifted is None or self._put_down():
            team = list(self.places)
            self._lift(cycled(team, self._last, way))

    def choose(self) -> None:
        if self.lifted is not None:
            self._put_down()
        elif (model := self._pointed()) is not None:
            self._lift(model)
        else:
            self.refuse("Click one of your models to move it, or press Ready.")

    def cancel(self) -> bool:
        was_lifted = self.lifted is not None
        self._lift(None)
        return was_lifted

    def handle(self, given: Input) -> bool:
        if isinstance(given, Click) and (model := self.card_at(given.at, self.places)) is not None:
            self._lift(model)
            return True
        if self.lifted is None and isinstance(given, Press) and given.key in ("up", "down", "left", "right"):
            self.next_mark()
        return super().handle(given)

    def buttons(self) -> Rows:
        if self.lifted is not None:
            return [
                [Button(said_of(self.state, self.lifted, "Put him back"), "b", self.cancel)],
                [Button("Here", "confirm", self.choose, GO, "go")],
            ]
        reset = [[Button("Usual places", "u", self._reset)]] if self.places != self._usual else []
        return [*reset, [Button("Ready!", "confirm", self._finish, GO, "go")]]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for model, actor in self._actors.items():
            is_lifted = model == self.lifted
            actor.at = self.venue.plane(self._spot(model) if is_lifted else self.places[model])
            actor.lift = _ALOFT * is_lifted
            actor.update(seconds)
            actor.make_room(self._actors.values(), seconds)

    def draw_under(self, chalk: Chalk) -> None:
        chalk.area((self._zone,), mix(LIVERIES[self.seat].colour, CREAM, 0.2), wash=44)
        if (model := self.lifted) is not None:
            for enemy in self._watchers(self._spot(model)):
                chalk.dots((self.state.position(enemy), self._spot(model)), DANGER, 1.4)

    def draw_over(self, chalk: Chalk) -> None:
        camera, lit = self.venue.camera, self._pointed() if self.lifted is None else self.lifted
        for model, actor in self._actors.items():
            actor.draw_footing(chalk.canvas, camera)
            if model == lit:
                chalk.ring(self.venue.point(actor.at), self.state.profile(model).radius + SLACK, GOLD)
        for actor in sorted(self._actors.values(), key=Scrapper.depth):
            actor.draw(chalk.canvas, camera)
            chalk.keep_off(actor)
        if lit is not None:
            self._describe(chalk, lit)

    def _describe(self, chalk: Chalk, model: int) -> None:
        actor = self._actors[model]
        profile, at = self.state.profile(model), self.venue.point(actor.at)
        chalk.tag_figure(actor, nickname(self.state, model), CREAM)
        if self._refusal_at(model, at):
            chalk.tag_figure(actor, "No room", BAD)
        if magnets.has_cover(self.state.yard, profile, at):
            chalk.tag_figure(actor, "Cover", GOOD, "cover")
        if watchers := self._watchers(at):
            chalk.tag_figure(actor, f"Seen by {len(watchers)}", BAD, "eye")

    def _watchers(self, at: Point) -> list[int]:
        state = self.state
        return [
            each for each in state.standing(rival(self.seat)) if can_see(state.yard, state.position(each), at)
        ]

    def _pointed(self) -> int | None:
        model = min(self.places, key=lambda each: distance(self.places[each], self.pointer))
        is_hit = distance(self.places[model], self.pointer) <= self.state.profile(model).radius + SLACK
        return model if is_hit else None

    def _spot(self, model: int) -> Point:
        """Where the pointer would put him: inside the zone, and tucked against any crate that is near."""
        if self.pointer == self.places[model]:
            return self.pointer
        radius, (near, far, *_) = self.state.profile(model).radius, self._zone
        inside = Point(min(max(self.pointer.x, near.x + radius), far.x - radius), self.pointer.y)
        return magnets.settled(self.state.yard, Disc(inside, radius))

    def _refusal_at(self, model: int, at: Point) -> str | None:
        others = [
            Disc(place, self.state.profile(each).radius)
            for each, place in self.places.items()
            if each != model
        ]
        return place_refusal(self.state, model, at, others)

    def _lift(self, model: int | None) -> None:
        self.lifted = model
        if model is None:
            self.title = "Deploy"
            self.text = "Your team is set out, so Ready is enough. To move a model, click it or press Tab."
            return
        self._last, profile = model, self.state.profile(model)
        self.title = nickname(self.state, model)
        self.text = (
            f"{profile.title}. {coach.introduce(profile)} Click in your zone, or use the arrows and Enter."
        )
        self.pick(self.places[model])
        self.show.sound("focus")

    def _put_down(self) -> bool:
        assert self.lifted is not None
        spot = self._spot(self.lifted)
        if reason := self._refusal_at(self.lifted, spot):
            self.refuse(reason)
            return False
        self.places[self.lifted] = spot
        self._actors[self.lifted].squash()
        self.show.sound("click")
        self._lift(None)
        return True

    def _reset(self) -> None:
        self.places = dict(self._usual)

    def _finish(self) -> None:
        self.answer(tuple(self.places.values()))
