"""The scrapyard as it is drawn: the models, the balls, the bowls and the crowd, under a camera."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2

from game.commentary.dog_bowl.words import nickname
from game.rules.dog_bowl.state import SEATS, State
from game.rules.dog_bowl.yard import GOAL_RADIUS
from game.rules.geometry import INCH, Point
from game.scenes.dog_bowl import beacons
from game.scenes.dog_bowl.cast import Ball, Ghost, Scrapper, new_ball, new_scrapper
from game.scenes.dog_bowl.face_off import FaceOffBoard
from game.scenes.dog_bowl.gunfire import Magnet, Tracer
from game.scenes.dog_bowl.headline import HEADLINE_DEPTH, Headline
from game.scenes.dog_bowl.surround import Crowd, paint_yard
from game.scenes.dog_bowl.tokens import Intent, OwnRoll, draw_tag
from game.scenes.dogs.strays import Strays
from game.scenes.plane import plane, point_of
from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import LAYOUT, Canvas
from game.stage.comfort import throb
from game.stage.icons import mix
from game.stage.place import Place
from game.stage.theme import BIG_GAP, CREAM, GAP, GOLD, LIVERIES

WIDE_SHOT = FRect(-2.5, -5.7, 53, 55.9)
"""It has room for a prompt's banner above the signs on the fence."""
CLOSEST = 2.1
MARGIN = 5
"""Inches kept in shot round whatever is framed."""
_BANNER_FOOT = 46


class Venue(Place[State]):
    def __init__(self, state: State, flavour: int) -> None:
        super().__init__(Camera(WIDE_SHOT, CLOSEST), partial(paint_yard, state.yard))
        self.rng = Random(flavour)
        self.crowd = Crowd(self.rng)
        self.goals = [self.plane(state.yard.goal(seat).centre) for seat in SEATS]
        self.ringing = [0.0, 0.0]
        """How hard each bowl is still shaking from a goal."""
        self.models: dict[int, Scrapper] = {}
        """Those on the table, and until the order ends any that it has removed."""
        self.balls: dict[int, Ball] = {}
        self.tracers: list[Tracer] = []
        self.headline: Headline | None = None
        self.magnet: Magnet | None = None
        self.underlay: Callable[[Canvas], None] | None = None
        """The open prompt's marks, which go under the figures."""
        self.tags: list[FRect] = []
        """Where the names, badges and balls were last drawn, for other labels to keep clear of."""
        self.bodies: list[FRect] = []
        """The same for the models who are standing, and any dogs."""
        self.previewed: Scrapper | None = None
        """Whose move the open prompt last drew, over the place where his hearts or condition would go."""
        self.left_gaps: list[FRect] = []
        """Where the table shows between the panels on its left."""
        self._in_shot: list[Vector2] = []
        self.arrange(state)

    @staticmethod
    def plane(point: Point) -> Vector2:
        return plane(point)

    @staticmethod
    def point(at: Vector2) -> Point:
        return point_of(at)

    def arrange(self, state: State) -> None:
        """Put everything where the rules have it, and clear away what the last order left."""
        self.models = {
            number: self.models.get(number) or self.recruit(state, number) for number in state.on_table()
        }
        for number, actor in self.models.items():
            actor.at = self.plane(state.position(number))
            is_upright = state.models[number].is_up and not state.pack.plight(number).is_down
            actor.pose = "idle" if is_upright else "down"
        self.balls = {}
        for number, ball in enumerate(state.balls):
            if ball.carrier is not None:
                self.balls[number] = new_ball(self.models[ball.carrier].at, self.models[ball.carrier])
            elif ball.at:
                self.balls[number] = new_ball(self.plane(ball.at))
        for figure in self.balls.values():
            figure.make_room(self.balls.values(), 1)
        self.ghosts: dict[Point, Ghost] = {}
        self.intents: dict[int, Intent] = {}
        self.own_roll: OwnRoll | None = None
        self.board = FaceOffBoard()
        self.aim: Vector2 | None = None
        self.is_charge = False
        """Whether the order under way is an Impetuous one."""

    def recruit(self, state: State, model: int) -> Scrapper:
        profile = state.profile(model)
        return new_scrapper(profile.kind.value, state.seat_of(model), Vector2(), profile.radius / INCH)

    def stand_in(self, model: int, spot: Point | None) -> Scrapper:
        """The model; or its ghost, for something that happened at an earlier spot of its move."""
        actor = self.models[model]
        if spot is None or actor.at.distance_to(self.plane(spot)) < 1.8:
            return actor
        return self.ghosts.setdefault(spot, Ghost.of(actor, self.plane(spot)))

    def frame(self, *points: Vector2) -> None:
        """Start a new shot. With no points, it is of the whole table."""
        self._in_shot = []
        self.include(*points or (Vector2(WIDE_SHOT.topleft), Vector2(WIDE_SHOT.bottomright)))

    def include(self, *points: Vector2) -> None:
        """Widen the shot to take these in too, clear of the face-off's dice."""
        self._in_shot += points
        first, *others = (FRect(at.x, at.y - 4, 0, 4) for at in self._in_shot)
        shot = first.unionall(others).inflate(2 * MARGIN, 2 * MARGIN)
        covered = (self.board.height() + 8) / LAYOUT[1] if self.board.hands else 0
        zoom = min(max(1, min(WIDE_SHOT.w / shot.w, WIDE_SHOT.h * (1 - covered) / shot.h)), CLOSEST)
        width, height = Vector2(WIDE_SHOT.size) / zoom
        clear = FRect(0, 0, width, height * (1 - covered)).move_to(center=shot.center).clamp(WIDE_SHOT)
        aside = height * covered / (-2 if self.board.is_on_top else 2)
        self.camera.look_at(Vector2(clear.center) + (0, aside), zoom)

    def actors(self) -> list[Actor]:
        crowd = self.crowd
        cast = [actor for actor in self.models.values() if not actor.is_gone]
        return [*cast, *self.ghosts.values(), *self.balls.values(), *crowd.fans, *crowd.fires]

    def _dogs(self) -> list[Actor]:
        return self.visitors.actors() if self.visitors else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for timed in (*self.tracers, *self.intents.values(), self.headline, self.own_roll):
            if timed:
                timed.age += seconds
        for actor in self.models.values():
            actor.make_room(self.models.values(), seconds, self._dogs())
        for ball in self.balls.values():
            ball.make_room(self.balls.values(), seconds)
        self.board.update(seconds)
        self.tracers = [tracer for tracer in self.tracers if not tracer.is_spent]
        if self.headline and self.headline.age > self.headline.seconds:
            self.headline = None
        self.ringing = [max(0, each - seconds / 0.9) for each in self.ringing]

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        camera = self.camera
        for seat, at in enumerate(self.goals):
            colour, swell = LIVERIES[seat].colour, 0.14 * self.ringing[seat] * throb(self.age * 30)
            camera.lay(canvas, partial(beacons.glow, mix(colour, CREAM, 0.7)), 4.2, at)
            height = 2 * GOAL_RADIUS / INCH * (1 + swell) * camera.inch * canvas.unit
            canvas.sprite(figures.sprite("goal-bowl", height=height, colour=colour), camera.to_screen(at))
            canvas.badge(LIVERIES[seat], camera.to_screen(at), 2 * round(camera.inch))
            if ringing := self.ringing[seat]:
                for wave in (9, 14):
                    reach = GOAL_RADIUS / INCH + wave * (1 - ringing) ** 0.6
                    canvas.ring(camera.to_screen(at), reach * camera.inch, GOLD, 9 * ringing)
        if self.underlay:
            self.underlay(canvas)
        if state.order and state.order.model in self.models:
            trail = [*map(self.plane, state.order.trail), self.models[state.order.model].at]
            for start, end in pairwise(map(camera.to_screen, trail)):
                canvas.line(start, end, mix(LIVERIES[state.seat_of(state.order.model)].colour, CREAM, 0.3), 3)
        for ball in self.balls.values():
            if ball.lift < 0.5:
                beacons.draw_beacon(canvas, camera, ball, self.age)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        camera = self.camera
        if state.order and (actor := self.models.get(state.order.model)):
            reach = actor.base + 0.25 + 0.12 * abs(throb(self.age * 4.7))
            canvas.ring(camera.to_screen(actor.at), reach * camera.inch, CREAM, 3)
        for model, intent in self.intents.items():
            if model in self.models:
                intent.draw_line(canvas, camera, self.models[model])
        if self.aim:
            canvas.icon("target", camera.to_screen(self.aim), 4 * round(camera.inch / 2))

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        camera, clear = self.camera, self.board.clear_of(viewport)
        for tracer in self.tracers:
            tracer.draw(canvas, camera)
        if self.magnet:
            self.magnet.draw(canvas, camera)
        self.bodies = [actor.on_screen(camera) for actor in self.models.values() if actor.pose != "down"]
        for dog in self._dogs():
            size = Vector2(1.5, 1.1) * dog.height * camera.inch
            self.bodies.append(FRect((0, 0), size).move_to(midbottom=camera.to_screen(dog.at)))
        self._point_out_balls(canvas, viewport, clear)
        if isinstance(self.visitors, Strays):
            plights = [tag for _, tag in self.visitors.plight_tags(canvas)]
            self.tags += plights
            canvas.bubbles += plights
        self._label_models(canvas, state, clear)
        self._pin_carriers(canvas)
        if self.own_roll:
            self.own_roll.draw(canvas, camera, clear, self.tags, self.bodies)

    def _point_out_balls(self, canvas: Canvas, viewport: FRect, clear: FRect) -> None:
        """Those that are hidden or out of shot. They come first, so their marks begin `tags`."""
        camera = self.camera
        self.tags = [beacons.room_for(camera, ball) for ball in self.balls.values()]
        for ball in self.balls.values():
            if not (ball.carrier or ball.lift):
                self.tags += beacons.draw_if_hidden(canvas, camera, ball, self.bodies, self.tags)
        headroom = max(0, _BANNER_FOOT - clear.top) if self.underlay else 0
        # The peephole stops short of the panels above and below it, but the table shows right up to them.
        right_gaps = [self.peephole.inflate(0, BIG_GAP + GAP)] if self.peephole.w else []
        gaps = [*self.board.beside(viewport), *self.left_gaps, *right_gaps]
        self.tags += beacons.draw_edge_pins(
            canvas, camera, clear, self.balls.values(), self.goals, gaps, headroom
        )

    def _label_models(self, canvas: Canvas, state: State, clear: FRect) -> None:
        camera = self.camera
        for model in sorted(self.intents.keys() & self.models.keys()):
            self.intents[model].find_room(camera, self.models[model], self.bodies, self.tags)
        everybody = [*self.bodies, *(each.on_screen(camera) for each in self.fallen())]
        previewed, self.previewed = self.previewed, None
        for model, actor in self.models.items():
            # An open prompt has labels of its own, and its previews would be drawn across a name.
            is_acting = model in self.intents or (state.order and state.order.model == model)
            is_named = (is_acting and not self.underlay) or model in self.board.hands
            if not actor.is_gone and actor is not previewed:
                name = nickname(state, model) if is_named else ""
                draw_tag(canvas, camera, actor, state.models[model], name, everybody, self.tags, clear)
            if model in self.intents:
                self.intents[model].draw(canvas, camera, actor)

    def _pin_carriers(self, canvas: Canvas) -> None:
        camera = self.camera
        loose = [beacons.room_for(camera, ball) for ball in self.balls.values() if not ball.carrier]
        for ball in self.balls.values():
            # His pin would be over the face of whoever stands behind, or over a ball that lies there.
            if beacons.room_for(camera, ball).scale_by(0.5).collidelist([*self.bodies, *loose]) < 0:
                beacons.draw_carrier_mark(canvas, camera, ball, self.age)

    def fallen(self) -> list[Scrapper]:
        return [actor for actor in self.models.values() if actor.pose == "down" and not actor.is_gone]

    def draw(self, canvas: Canvas, viewport: FRect, state: State) -> None:
        headline, ceiling = self.headline, 0.0
        if headline and headline.is_low is None:
            headline.is_low = self._is_cheering_high(viewport)
        if headline and not headline.is_low:
            ceiling = viewport.y + HEADLINE_DEPTH
        for actor in self.models.values():
            actor.ceiling = ceiling
        super().draw(canvas, viewport, state)
        self.board.draw(canvas, viewport)
        if headline:
            headline.draw(canvas, viewport)
        for fan in self.crowd.fans:
            fan.draw_heckle(canvas, self.camera, self.board.clear_of(viewport).inflate(-20, -20))

    def _is_cheering_high(self, viewport: FRect) -> bool:
        """Whether a scorer will stand where a headline usually goes, once the camera has come to rest."""
        shot = self.camera.goal()
        top = FRect(shot.topleft, (shot.w, shot.h * 170 / viewport.h))
        return any(top.colliderect(each.outline()) for each in self.models.values() if each.speech)
