"""The cave as it is drawn: the pit, its fighters and their wounds, under a camera."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from random import Random

import pygame
from pygame import FRect, Vector2

from game.rules.squigiators.events import Attacked
from game.rules.squigiators.state import State
from game.scenes.squigiators import markers, ringside
from game.scenes.squigiators.arena import Arena
from game.scenes.squigiators.cast import Cast
from game.scenes.squigiators.cave import paint_cave
from game.scenes.squigiators.gladiator import Gladiator, left_to_right
from game.scenes.squigiators.rowdy.props import Props
from game.stage import figures, terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.ground import painter
from game.stage.place import Place
from game.stage.theme import GOLD, LIVERIES
from game.stage.tray import Row

CLOSEST = 4.2
SHRINKING = 0.36
"""Figures grow more slowly than the camera closes in, so that two of them fit on bases that touch."""
CROWD_SIZES = 14
"""To each doubling. With so few, a zoom finds the crowd's pictures already made."""
ELBOWS, FURTHEST_LEAN = 1.02, 0.5
"""As shares of a fighter's height."""
RIDER_HEADROOM = 2.4
"""Inches more at the top of a shot, for a rider and his row of wounds."""
FRAMED_FROM = 2.55
"""The zoom at which the front row gets in the way. Any sooner, and their heads would hide a fighter."""
GONE = 48
"""Inches above the floor at which a thing has left the picture."""


@dataclass
class Exit:
    """Something on its way up and out of the picture."""

    actor: Actor
    velocity: Vector2
    """Across the floor, and upwards."""
    spin: float = 0
    delay: float = 0
    has_rope: bool = False


class Venue(Place[State]):
    def __init__(self, state: State, flavour: int) -> None:
        self.arena = Arena(state.pit)
        self._headroom = RIDER_HEADROOM * (state.terms.contest == "hoppers")
        super().__init__(
            Camera(self.arena.wide_shot(self._headroom), CLOSEST),
            painter(paint_cave, arena=self.arena, seed=flavour % 10**6),
        )
        self._tags: dict[int, FRect] = {}
        self._tagged = state
        self.dogs: list[Actor] = []
        self.dog_rooms: list[FRect] = []
        """What the dogs, their tags and their caption take of the screen."""
        self._framing = 0.0
        self.cast = Cast(state, self.arena, Random(f"{flavour} cave"))
        self.props = Props()
        self.exits: list[Exit] = []
        self.scuffs: list[Vector2] = []
        self.trail: list[Vector2] = []
        """Where the mover has been this turn."""
        self.course: tuple[Vector2, Vector2] | None = None
        self.blows: list[Row] = []
        """The dice of the attack being made."""
        self.up: int | None = None
        self.fighting: tuple[int, ...] = ()
        self.attack: Attacked | None = None
        self.champion: Gladiator | None = None

    def actors(self) -> list[Actor]:
        return [*self.cast.performers(), *self.cast.onlookers(), *self.cast.pillars, *self.props.baits]

    def frame_fighters(self, *also: Vector2) -> None:
        places = [*(each.at for each in self.cast.gladiators.values()), *also]
        self.camera.frame(*(at - (0, 1.6 + up) for at in places for up in (0, self._headroom)), margin=7)

    def frame_fight(self, *seats: int) -> None:
        middle = sum((self.cast.gladiators[seat].at for seat in seats), Vector2()) / len(seats)
        self.camera.look_at(middle - (0, 0.7), CLOSEST)

    def begin_turn(self, state: State, seat: int) -> None:
        self.begin_fight()
        self.props.skids = []
        self.up, self.trail = seat, []
        if seat in state.fallen:
            self.camera.pull_back()
        elif touched := state.touching(seat):
            self.frame_fight(seat, *touched)
        else:
            self.frame_fighters()

    def begin_fight(self, *seats: int) -> None:
        """With no seats, it ends."""
        self.fighting, self.attack, self.blows = seats, None, []
        for seat, gladiator in self.cast.gladiators.items():
            gladiator.is_in_front = seat in seats

    def send_off(self, leaving: Exit) -> None:
        self.exits.append(leaving)
        if leaving.actor not in self.cast.extras:
            self.cast.extras.append(leaving.actor)

    def over(self, seat: int) -> Vector2:
        """Where a word stands clear of a fighter's wounds."""
        gladiator = self.cast.gladiators[seat]
        rows = 1 + (gladiator.rider is not None) + (gladiator.pose == "chew")
        return gladiator.above(1.2) + (gladiator.tag_shift, -rows * (self._heart() + 5) / self.camera.inch)

    def figure_scale(self) -> float:
        return float((self.camera.inch / self.camera.wide_inch) ** -SHRINKING)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.cast.excitement -= seconds
        zoom = self.camera.inch / self.camera.wide_inch
        for actor in (*self.cast.performers(), *self.props.baits):
            actor.scale = self.figure_scale()
        notch = round(math.log2(zoom) * (1 - SHRINKING) * CROWD_SIZES)
        for actor in self.cast.onlookers():
            actor.scale = 2 ** (notch / CROWD_SIZES) / zoom
        share = 1 - math.exp(-12 * seconds)
        self._make_room(share)
        self._shift_tags(share)
        # The front row ducks as soon as the camera sets off, or it would hide whoever comes into shot.
        bound_for = self.camera.viewport.w / self.camera.goal().w / self.camera.wide_inch
        is_framed = min(zoom, bound_for) > FRAMED_FROM
        self._framing += min(max(is_framed - self._framing, -2.5 * seconds), 2.5 * seconds)
        fallen = [each.actor for each in self.exits if isinstance(each.actor, Gladiator)]
        fighters = [(each, each.feet(), each.size()) for each in (*self.cast.gladiators.values(), *fallen)]
        small = (*self.props.baits, *self.dogs)
        for pillar in (*self.cast.pillars, *self.cast.torches):
            near = (
                each
                for each, feet, size in fighters
                if pillar.at.distance_to(feet) < 2 * pillar.height + size
            )
            wanted = 0.4 if any(map(pillar.hides, near)) or any(map(pillar.hides_bait, small)) else 1
            pillar.solidity = pygame.math.lerp(pillar.solidity, wanted, share)
        for leaving in list(self.exits):
            self._carry_off(leaving, seconds)

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        ringside.draw_gloom(canvas, self.camera.viewport, self._closeness())
        for number, at in enumerate(self.scuffs):
            self.camera.lay(canvas, partial(terrain.crater, variety=number % 3), 0.8, at, alpha=0.35)
        self.props.draw_on_floor(canvas, self.camera, self.arena, self.age)
        if state.up in self.cast.gladiators:
            path = [*self.trail, self.cast.gladiators[state.up].at]
            markers.draw_dots(canvas, self.camera, path, LIVERIES[state.up].colour)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        to_screen = self.camera.to_screen
        if self.course:
            canvas.line(to_screen(self.course[0]), to_screen(self.course[1]), GOLD, 5, head=16)
        for actor in self.cast.extras:
            if actor.figure == "cage" or any(each.has_rope and each.actor is actor for each in self.exits):
                hook = to_screen(actor.at - (0, actor.lift + actor.height * actor.scale * 0.7))
                markers.draw_rope(canvas, hook, 0.09 * self.camera.inch + 2)

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        for torch in self.cast.torches:
            markers.draw_glow(canvas, self.camera, torch, self.age)
        self.props.draw_overhead(canvas, self.camera, self.age)
        if self.champion:
            canvas.icon(
                "crown",
                self.camera.to_screen(self.champion.above(1.7)),
                32 + 4 * round(5 * self._closeness()),
            )
        self._tags, self._tagged = self.tags(state), state
        self.draw_tags(canvas)
        mood = self.cast.mood()
        ringside.draw_foreground(canvas, viewport, self._framing, len(state.seats), mood, self.age)
        if self.blows:
            markers.draw_blows(canvas, _board_top(viewport), self.blows, viewport.w)

    def draw_tags(self, canvas: Canvas) -> None:
        """A prompt may draw them again, over its arrows."""
        lit = self.attack.seat if self.attack else self.up
        for seat, box in self._tags.items():
            markers.draw_tag(canvas, box, self._tagged, seat, seat == lit)

    def tags(self, state: State) -> dict[int, FRect]:
        """Where on the screen each fighter's wounds are shown, from the back to the front."""
        size, boxes = self._heart(), {}
        for seat, gladiator in sorted(self.cast.gladiators.items(), key=lambda pair: pair[1].depth()):
            is_bystander = self.fighting and seat not in self.fighting and gladiator.lean.length() > 0.05
            if state.fighters[seat].at and not is_bystander and gladiator is not self.champion:
                boxes[seat] = markers.tag_box(
                    self.camera.to_screen(gladiator.above(1.2) + (gladiator.tag_shift, 0)), size, state, seat
                )
        markers.spread(boxes.values())
        # An onlooker's wounds would stick out from under the dice, and his card has them.
        floor = _board_top(self.camera.viewport).y if self.fighting else math.inf
        return {seat: box for seat, box in boxes.items() if seat in self.fighting or box.bottom <= floor}

    def covered(self) -> list[FRect]:
        """The part of the screen that each fighter takes up, with his wounds."""
        bodies = {seat: each.bulk() for seat, each in self.cast.gladiators.items()}
        boxes = {
            seat: FRect(self.camera.to_screen(Vector2(body.topleft)), Vector2(body.size) * self.camera.inch)
            for seat, body in bodies.items()
        }
        return [box.union(self._tags.get(seat, box)) for seat, box in boxes.items()]

    def is_clear_of_fighters(self, box: FRect) -> bool:
        """Whether a part of the screen can be covered without hiding anybody, or what is said of him."""
        chewing = [tag for seat, tag in self._tags.items() if self._tagged.fighters[seat].is_chewing]
        taken = [*self._tags.values(), *map(markers.note_box, chewing), *self.dog_rooms]
        if box.collidelist(taken) >= 0:
            return False
        covered = FRect(self.camera.to_plane(Vector2(box.topleft)), Vector2(box.size) / self.camera.inch)
        return not any(covered.colliderect(each.bulk()) for each in self.cast.gladiators.values())

    def chores(self, canvas: Canvas, coming: Iterable[Actor] = ()) -> Iterator[None]:
        """At the sizes that they are drawn here, which do not keep pace with the zoom."""
        yield from ringside.rehearse_foreground(canvas, len(self.cast.handlers))
        inch, closest = self.camera.wide_inch * canvas.unit, CLOSEST ** (1 - SHRINKING)
        everyone = (*coming, *self.cast.onlookers())
        looks = dict.fromkeys((each.figure, each.height * inch, each.colour) for each in everyone)
        for growth in (1, closest**0.5, closest):
            for figure, height, colour in looks:
                yield from figures.prepare(figure, height=height * growth, colour=colour)
        for figure, colour in dict.fromkeys((fan.figure, fan.colour) for fan in self.cast.fans):
            yield from figures.prepare(figure, height=ringside.FAN * canvas.unit, colour=colour)

    def _closeness(self) -> float:
        return (self.camera.inch / self.camera.wide_inch - 1) / (CLOSEST - 1)

    def _heart(self) -> int:
        return round(14 + 7 * self._closeness())

    def _make_room(self, share: float) -> None:
        """Those who would cover each other lean apart."""
        gladiators = self.cast.gladiators.values()
        leans = dict.fromkeys(gladiators, 0.0)
        for left, right in combinations(left_to_right(gladiators), 2):
            across, down = right.at - left.at
            level = pygame.math.clamp(3 * (1 - abs(down) / left.size()), 0, 1)
            crowding = max(0, ELBOWS * left.size() - across) * level / 2
            leans[left] -= crowding
            leans[right] += crowding
        for gladiator, lean in leans.items():
            furthest = FURTHEST_LEAN * gladiator.size()
            gladiator.lean = gladiator.lean.lerp((pygame.math.clamp(lean, -furthest, furthest), 0), share)

    def _shift_tags(self, share: float) -> None:
        gladiators, width = self.cast.gladiators, markers.WIDEST_TAG * self._heart() / self.camera.inch
        for seat, gladiator in gladiators.items():
            foot, top, wanted = gladiator.above(1.2), self.over(seat).y, 0.0
            tag = FRect(foot.x - width / 2, top, width, foot.y - top)
            for other in gladiators.values():
                body = other.bulk()
                if other is not gladiator and body.clip(tag).h > tag.h / 2:
                    wanted = body.right - tag.left if tag.centerx >= body.centerx else body.left - tag.right
            gladiator.tag_shift = pygame.math.lerp(gladiator.tag_shift, wanted, share)

    def _carry_off(self, leaving: Exit, seconds: float) -> None:
        actor, moving = leaving.actor, max(0, seconds - leaving.delay)
        leaving.delay = max(0, leaving.delay - seconds)
        leaving.velocity.y += 30 * moving * leaving.has_rope
        actor.at = actor.at + (leaving.velocity.x * moving, 0)
        actor.lift += leaving.velocity.y * moving
        actor.turn += leaving.spin * moving
        if actor.lift > GONE:
            self.exits.remove(leaving)
            self.cast.extras.remove(actor)


def _board_top(viewport: FRect) -> Vector2:
    """Where the dice of an attack are shown."""
    return Vector2(viewport.centerx, min(viewport.centery + 118, viewport.bottom - 110))
