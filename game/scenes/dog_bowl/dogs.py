"""Stray dogs in the scrapyard, and how the models take them."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.commentary import dog_costs
from game.commentary.dog_bowl.words import nickname
from game.engine.events import Event, StepRestarted, Undone
from game.rules.dog_bowl.dog_events import ShotStrayed
from game.rules.dog_bowl.dogs import grounds
from game.rules.dog_bowl.events import OrderEnded, TurnEnded
from game.rules.dog_bowl.state import State
from game.rules.dogs.events import DogRan, DogShown, DogStruck
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Outcome
from game.scenes.dog_bowl import beacons, gunfire
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.headline import BANNER_DEPTH
from game.scenes.dog_bowl.venue import Venue
from game.scenes.dogs.caption import Caption
from game.scenes.dogs.handler import DogHandler
from game.scenes.dogs.strays import Strays
from game.scenes.show import Show
from game.stage.canvas import Canvas
from game.stage.clearance import clearest, places_round
from game.stage.theme import GOLD
from game.stage.timeline import Beat

_PARTS: dict[str, tuple[str, str]] = {
    Outcome.ATTACKS: ("hurt", "My leg!"),
    Outcome.BLOCKS: ("sulk", "Nice doggy…"),
    Outcome.BARKS: ("dodge", "Shhh!"),
    Outcome.WHINES: ("cheer", "Awww!"),
    Outcome.TRIPS: ("hurt", "Waaah!"),
    Outcome.UNDERFOOT: ("sulk", "It's not your ball!"),
    Outcome.RUNS: ("sulk", "I never touched it!"),
    Outcome.HIDES: ("idle", "Where'd it go?"),
    Outcome.SUBMITS: ("cheer", "Top dog!"),
    "strike": ("strike", ""),
    "shoo": ("strike", ""),
}
"""A model's pose and words, by cue."""
_CAPTION = (480, 116)
"""About the room that one takes."""
_SPARE_SECONDS = 1.5
"""The end of a caption's time, by when it has been read."""


class YardStrays(Strays):
    costs = dog_costs.DOG_BOWL
    height = 2.8
    tag_drop = 22
    _caption_foot: float | None = None

    def __init__(self, show: Show[State], venue: Venue) -> None:
        super().__init__(show, venue)
        self.venue = venue
        self.settle()

    def grounds(self) -> Grounds:
        return grounds(self.show.state.yard)

    def figure_of(self, character: int) -> Scrapper | None:
        actor = self.venue.models.get(character)
        return actor if actor and not actor.is_gone else None

    def frame(self, *spots: Vector2) -> None:
        self.venue.frame(*spots)

    def announce(self, caption: Caption) -> None:
        super().announce(caption)
        self._caption_foot = None

    def update(self, seconds: float) -> None:
        """A caption outlasts the meeting, so once it has been read it gives way to anybody under it."""
        super().update(seconds)
        if self.caption and self._caption_foot is not None and self._caption_left < _SPARE_SECONDS:
            foot = (self.venue.camera.viewport.centerx, self._caption_foot)
            if FRect((0, 0), _CAPTION).move_to(midbottom=foot).collidelist(self.venue.bodies) >= 0:
                self.caption = None

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        """A dodge may meet a dog while the face-off's board is up."""
        clear = self.venue.board.clear_of(viewport)
        super().draw_labels(canvas, self._caption_room(clear) if self.caption else clear)

    def _caption_room(self, clear: FRect) -> FRect:
        """It goes at the foot of this, which is chosen once so that it holds still to be read."""
        if self._caption_foot is None:
            low = FRect((0, 0), _CAPTION).move_to(midbottom=clear.midbottom)
            high = low.move_to(top=clear.top + BANNER_DEPTH)
            self._caption_foot = clearest((low, high), [*self.venue.bodies, *self.venue.tags], ()).bottom
        return FRect(clear.topleft, (clear.w, min(self._caption_foot, clear.bottom) - clear.top))

    def plight_tags(self, canvas: Canvas) -> Iterator[tuple[str, FRect]]:
        """One that would cover a ball, or be under somebody else's feet, moves aside and names its model."""
        camera = self.venue.camera
        taken = [beacons.room_for(camera, ball) for ball in self.venue.balls.values()]
        bodies = {
            model: actor.on_screen(camera) for model, actor in self.venue.models.items() if not actor.is_gone
        }
        for model, plight in self.pack.plights:
            if (figure := self.figure_of(model)) and (words := self._words_for(plight)):
                tag = self._plight_tag(canvas, words, figure)
                reach = tag.inflate(0, 2 * self.tag_drop).union(bodies[model].scale_by(0.5))
                others = [body for other, body in bodies.items() if other != model]
                if reach.collidelist(others) >= 0 or tag.collidelist(taken) >= 0:
                    words = f"{nickname(self.show.state, model)}: {words}"
                    tag = self._tag_under(canvas, words, figure, self.tag_drop)
                    tag = clearest([*places_round(bodies[model], tag, -1), tag], self.venue.bodies, taken)
                taken.append(tag)
                yield words, tag

    def cue_character(self, character: int, cue: str) -> None:
        actor = self.figure_of(character)
        if actor is None or not self.show.state.models[character].is_up:
            return
        if cue in (Outcome.TRIPS, "rise"):
            actor.strike("idle" if cue == "rise" else "down")
            actor.squash()
        if cue in _PARTS:
            pose, words = _PARTS[cue]
            actor.play(pose, 0.3 if cue == Outcome.TRIPS else 1.1 if words else 0.6)
            if words:
                actor.say(words if actor.look.gun != "bowl-heavy" else actor.look.cries[0], 1.2)

    def call_home(self) -> None:
        """A dog that nobody keeps it from goes back to the middle of its territory."""
        for number in self.pack.shown().keys() - self._busy():
            if self.dogs[number].pose in ("snarl", "nuzzle"):
                self.go_home(number)


class YardDogs(DogHandler):
    """It keeps the dogs in shot, since the camera follows the order and a dog may be seen from afar."""

    strays: YardStrays

    def act_out(self, event: Event) -> Beat:
        show, venue = self.strays.show, self.strays.venue
        venue.underlay = None
        match event:
            case DogShown(at=at) | DogRan(to=at):
                venue.include(venue.plane(at))
            case DogStruck():
                dog, actor = self.strays.dogs[event.dog], venue.models[event.character]
                venue.own_roll = None
                venue.include(dog.at, actor.at)
                actor.face(dog.at)
                show.sound("bowl-swish")
        return super().act_out(event)

    def follow(self, event: Event) -> Beat:
        """The dogs' part in one of the game's own events, after the show has acted it out."""
        match event:
            case Undone() | StepRestarted():
                self.strays.settle()
            case OrderEnded() | TurnEnded():
                self.strays.call_home()
            case ShotStrayed():
                yield from self._stray_shot(event)

    def _stray_shot(self, event: ShotStrayed) -> Beat:
        show, venue = self.strays.show, self.strays.venue
        shooter, victim = (
            venue.models[event.model],
            None if event.victim is None else venue.models[event.victim],
        )
        mark = victim.chest() if victim else venue.plane(event.to)
        venue.include(mark)
        yield from show.timeline.wait(0.3)
        venue.tracers.append(gunfire.Tracer(shooter.chest(), mark, shooter.colour or GOLD, is_hit=True))
        venue.effects.burst(gunfire.SPARKS, mark)
        show.sound(shooter.look.gun)
        if victim:
            victim.flash = 1
            victim.play("hurt", 0.5)
        else:
            show.sound("bowl-ricochet", 0.6)
        show.commit()
        yield from show.timeline.wait(0.7)
