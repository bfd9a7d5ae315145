"""The arrow of a run that is being weighed, and its label."""

from math import ceil

from pygame import Vector2

from game.ai.squigiators.foresight import Run
from game.rules.contact import TOUCH
from game.rules.geometry import Point, inches
from game.rules.numerals import whole_percent
from game.rules.squigiators.state import State
from game.scenes.squigiators import markers
from game.scenes.squigiators.venue import Venue
from game.stage.canvas import Canvas
from game.stage.theme import BAD, Colour

_NUDGES = (
    *((0, 0), (0, 14), (0, 28), (0, 56), (-90, 0), (90, 0), (0, 84), (-170, 0), (170, 0)),
    *((0, -up) for up in range(28, 225, 28)),  # at the foot of the pit, a dog's caption takes the rest
)
"""On the screen, for a label that is in somebody's way."""
_TOUCHING = 1.1
"""Inches between the middles of two bases that touch, and a little over."""


def draw_run(canvas: Canvas, venue: Venue, start: Point, run: Run, colour: Colour) -> None:
    ends = [venue.camera.to_screen(venue.arena.plane(each)) for each in (start, run.end)]
    if ends[0].distance_to(ends[1]) < venue.camera.inch / 2:
        return  # he is there already, and the arrow would be all head
    ends[1] = _tip(venue, *ends)
    ends[0].move_towards_ip(ends[1], min(venue.camera.inch, ends[0].distance_to(ends[1]) / 3))
    if run.is_clear:
        canvas.line(ends[0], ends[1], colour, 4, head=15)
    else:
        markers.draw_dashes(canvas, ends[0], ends[1], BAD)
    if ends[1].y < ends[0].y:  # it runs on the floor behind him
        for gladiator in venue.cast.gladiators.values():
            if gladiator.at.distance_to(venue.arena.plane(start)) < 0.5:
                gladiator.draw(canvas, venue.camera)
    venue.draw_tags(canvas)


def _tip(venue: Venue, start: Vector2, end: Vector2) -> Vector2:
    """Figures in a fight are wider than their bases, so an arrow swings off a bystander to its prey."""
    tip, inch = _short_of_faces(venue, start, end), venue.camera.inch
    feet = (venue.camera.to_screen(each.at) for each in venue.cast.gladiators.values())
    others = sorted(
        (each for each in zip(feet, venue.covered(), strict=True) if each[0].distance_to(start) > inch / 2),
        key=lambda each: each[0].distance_to(end),
    )
    if not others or others[0][0].distance_to(end) > _TOUCHING * inch:
        return tip
    prey, *bystanders = (box for _, box in others)

    def meets_bystander(at: Vector2) -> bool:
        return any(box.inflate(4, 4).clipline(at, at.move_towards(start, inch)) for box in bystanders)

    if not meets_bystander(tip):
        return tip
    sides = map(Vector2, (prey.midtop, prey.midleft, prey.midright, prey.midbottom))
    in_sight = (at for at in sides if not prey.inflate(-4, -4).clipline(start, at))
    return min((at for at in in_sight if not meets_bystander(at)), key=start.distance_to, default=tip)


def _short_of_faces(venue: Venue, start: Vector2, end: Vector2) -> Vector2:
    """Figures stand up the screen, so a run that comes down it stops above its prey and his wounds."""
    covered = venue.covered()
    if any(box.collidepoint(end) for box in covered):
        entries = (Vector2(inside[0]) for box in covered if (inside := box.clipline(start, end)))
        return min((at for at in entries if start.distance_to(at) > 40), key=start.distance_to, default=end)
    return end


def label_run(canvas: Canvas, venue: Venue, start: Point, run: Run, text: str, colour: Colour) -> None:
    """Half way along, or below both ends if it would hide a fighter or the arrowhead."""
    camera = venue.camera
    near, far = (camera.to_screen(venue.arena.plane(each)) for each in (start, run.end))
    at = near.lerp(far, 0.5) + (0, 14)
    plate, tip = markers.label_plate(canvas, camera, at, text), _tip(venue, near, far)
    if not venue.is_clear_of_fighters(plate) or plate.clipline(tip, tip.move_towards(near, 24)):
        at.y = max(near.y, far.y) + 1.6 * camera.inch  # a run ends a base short of its prey
    label_near(canvas, venue, at, text, colour)


def label_near(canvas: Canvas, venue: Venue, at: Vector2, text: str, colour: Colour) -> None:
    """Hanging from that point of the screen, or from the nearest at which it hides nobody."""
    spots = (at + nudge for nudge in _NUDGES)
    clear = (
        spot
        for spot in spots
        if venue.is_clear_of_fighters(markers.label_plate(canvas, venue.camera, spot, text))
    )
    markers.draw_label(canvas, venue.camera, next(clear, at), text, colour)


def reach_label(run: Run) -> str:
    if not run.is_clear:
        return "blocked"
    gap = ceil((run.gap - TOUCH) / 100) * 100  # rounded up, so that a hop of the length shown gets there
    return f"{inches(gap)} away: {whole_percent(run.chance()) if run.chance() else 'too far'}"


def dogs_aside(state: State) -> str:
    """No figure counts a meeting with a dog, found or not."""
    return ", dogs aside" if state.pack.each else ""
