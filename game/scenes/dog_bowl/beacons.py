"""Marks that keep the balls and the goals easy to find, wherever the camera is looking."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect, Vector2

from game.scenes.dog_bowl.cast import BALL, Ball
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.clearance import clearest
from game.stage.comfort import throb
from game.stage.keeping import kept
from game.stage.theme import CREAM, GOLD, INK, LIVERIES, Colour

_PIN = 14
_INSET = 24
_GLOW = 1.1
_SLIT = 20
"""Nothing can be made out through a gap between panels that is no deeper."""
_TELLING = {"goal": 1.0, "bowl-ball": 0.3}
"""If it shows to within so many inches of its middle, it can be told for what it is."""


@kept(maxsize=32)
def glow(colour: Colour, radius: float) -> pygame.Surface:
    """A pool of light."""
    small = pygame.Surface((64, 64), pygame.SRCALPHA)
    small.fill((*colour, 0))
    for ring in range(31, 0, -1):
        pygame.draw.circle(small, (*colour, round(230 * (1 - ring / 32) ** 0.9)), (32, 32), ring)
    return pygame.transform.smoothscale(small, (round(2 * radius), round(2 * radius)))


def gold_glow(radius: float) -> pygame.Surface:
    return glow(GOLD, radius)


def draw_beacon(canvas: Canvas, camera: Camera, ball: Ball, clock: float) -> None:
    """On the ground, under a loose ball or round a carrier's base."""
    radius = _beacon_radius(ball)
    camera.lay(canvas, gold_glow, radius + _GLOW, ball.at)
    pulse = radius + 0.12 * throb(clock * 5)
    canvas.ring(camera.to_screen(ball.at), pulse * camera.inch, GOLD, 2)


def beacon_room(camera: Camera, ball: Ball) -> FRect:
    """Its ring and the bright part of its glow, which would wash out any words on the ground."""
    side = (2 * _beacon_radius(ball) + _GLOW) * camera.inch
    return FRect(camera.to_screen(ball.at), (0, 0)).inflate(side, side)


def _beacon_radius(ball: Ball) -> float:
    return ball.carrier.base + 0.45 if ball.carrier else 1.0


def draw_halo(canvas: Canvas, camera: Camera, ball: Ball) -> None:
    """A loose ball, seen through a figure who stands in front of it."""
    canvas.icon("bowl-ball", camera.to_screen(ball.at), 2 * round(0.6 * camera.inch), alpha=0.45)
    canvas.ring(camera.to_screen(ball.at), camera.inch, GOLD, 2)


def draw_if_hidden(
    canvas: Canvas, camera: Camera, ball: Ball, figures: Sequence[FRect], tags: Sequence[FRect]
) -> list[FRect]:
    """Mark a loose ball that a figure stands in front of. Returns any more room that this takes."""
    at, middle = camera.to_screen(ball.at), room_for(camera, ball).center
    hiding = [body for body in figures if body.collidepoint(middle) or body.collidepoint(at)]
    if faces := [body for body in hiding if at.y < body.centery]:
        return [_draw_side_pin(canvas, camera, ball, faces[0], figures, tags)]
    if hiding:
        draw_halo(canvas, camera, ball)
    return []


def _draw_side_pin(
    canvas: Canvas, camera: Camera, ball: Ball, body: FRect, figures: Sequence[FRect], tags: Sequence[FRect]
) -> FRect:
    """Points at a loose ball behind a face, which a halo would blot out. Returns the room that it takes."""
    target, box = camera.to_screen(ball.at), FRect(0, 0, 2 * _PIN + 4, 2 * _PIN + 4)
    sides = sorted((body.left - _PIN - 6, body.right + _PIN + 6), key=lambda x: abs(x - target.x))
    places = [box.move_to(center=(x, target.y + drop)) for drop in (0, -_PIN, _PIN) for x in sides]
    box = clearest(places, figures, tags)
    _draw_pin(canvas, Vector2(box.center), (target - box.center).normalize(), INK, "bowl-ball")
    return box


def room_for(camera: Camera, ball: Ball) -> FRect:
    """What labels must leave clear: the ball, or the pin over its carrier."""
    if ball.carrier:
        box = FRect(0, 0, 2 * _PIN, 2 * _PIN + 11)
        return box.move_to(midbottom=camera.to_screen(ball.carrier.overhead()))
    return FRect(0, 0, BALL * camera.inch, BALL * camera.inch).move_to(
        center=camera.to_screen(ball.drawn_at())
    )


def draw_carrier_mark(canvas: Canvas, camera: Camera, ball: Ball, clock: float) -> None:
    if ball.carrier and ball.carrier.livery:
        at = room_for(camera, ball).midtop + Vector2(0, _PIN + 2 - 2 * throb(clock * 5))
        _draw_pin(canvas, at, Vector2(0, 1), ball.carrier.livery.colour, "bowl-ball")


def draw_edge_pins(
    canvas: Canvas,
    camera: Camera,
    viewport: FRect,
    balls: Iterable[Ball],
    goals: Iterable[Vector2],
    gaps: Iterable[FRect] = (),
    headroom: float = 0,
) -> list[FRect]:
    """A pin at the edge points at each ball or goal that is out of shot. `gaps` are in shot too.

    The pins keep below `headroom`, where a banner would hide them. Returns the room that they take.
    """
    in_shot = [viewport, *(gap for gap in gaps if gap.h > _SLIT)]
    things = [(at, LIVERIES[seat].colour, "goal") for seat, at in enumerate(goals)]
    # A carrier's own pin may be in shot when his feet are not.
    balls = [ball for ball in balls if not viewport.contains(room_for(camera, ball))]
    things += [(ball.at, (ball.carrier and ball.carrier.colour) or INK, "bowl-ball") for ball in balls]
    edge, taken = viewport.inflate(-2 * _INSET, -2 * _INSET), list[Vector2]()
    edge = FRect(edge.x, edge.y + headroom, edge.w, edge.h - headroom)
    for place, colour, icon in things:
        target = camera.to_screen(place)
        nearest = (FRect(target, (0, 0)).clamp(part).topleft for part in in_shot)
        if min(map(target.distance_to, nearest)) <= _TELLING[icon] * camera.inch:
            continue
        way = target - edge.center
        at = edge.center + way / max(abs(way.x) / (edge.w / 2), abs(way.y) / (edge.h / 2))
        aside = Vector2(0, 1) if abs(at.x - edge.centerx) > edge.w / 2 - 1 else Vector2(1, 0)
        while any(at.distance_to(other) < 2 * _PIN + 3 for other in taken):
            at += aside * math.copysign(4, -aside.dot(way) or 1)
        taken.append(at)
        _draw_pin(canvas, at, (target - at).normalize(), colour, icon)
    return [FRect(at, (0, 0)).inflate(2 * _PIN + 4, 2 * _PIN + 4) for at in taken]


def _draw_pin(canvas: Canvas, at: Vector2, way: Vector2, colour: Colour, icon: str) -> None:
    for ink, grow in ((INK, 2), (GOLD if icon == "bowl-ball" else CREAM, 0)):
        side = way.rotate(90) * (_PIN * 0.75 + grow)
        canvas.polygon([at - side + way * 8, at + way * (_PIN + 8 + 1.5 * grow), at + side + way * 8], ink)
        canvas.disc(at, _PIN + grow, ink)
    canvas.disc(at, _PIN - 2, colour)
    canvas.icon(icon, at, 2 * _PIN - 8)
