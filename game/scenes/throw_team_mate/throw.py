"""The throw, acted out: from the scruff of the neck to the ground."""

import math

import pygame
from pygame import Vector2

from game.engine.events import Event
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.state import State
from game.scenes.show import Show
from game.scenes.throw_team_mate.cast import Athlete
from game.scenes.throw_team_mate.grid import SQUARE, middle
from game.scenes.throw_team_mate.mishaps import log_directions, show_direction
from game.scenes.throw_team_mate.venue import Venue
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, GOOD
from game.stage.timeline import Beat, hump, moment_of, smooth

LIFT = 0.62 * SQUARE / 1000
"""How far up the screen a recorded height is drawn."""
SLOW_MOTION = 2.3
HOPS_BEGIN, HOPS_END = 0.12, 0.78
"""The part of the flight in which the scatter is revealed."""


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.Grabbed():
            yield from _grab(show, venue, event)
        case told.ThrowFailed(how="eaten"):
            yield from _eat(show, venue, event)
        case told.ThrowFailed():
            yield from _drop(show, venue, event)
        case told.Scattered():
            venue.scatter.append(event.to)
            if event.is_rebound:
                yield from _rebound(show, venue, event)
        case told.BulletFlew():
            yield from _fly(show, venue, event)
        case told.CameDown():
            yield from _come_down(show, venue, event)
        case told.Landed():
            yield from _stick_the_landing(show, venue, venue.athletes[event.bullet])


def _grab(show: Show[State], venue: Venue, event: told.Grabbed) -> Beat:
    thrower, bullet = venue.athletes[event.player], venue.athletes[event.bullet]
    venue.scatter, venue.aim, venue.hops_shown = [event.target], middle(event.target), 0
    venue.close_in(thrower.at + (1, 0), margin=8)
    thrower.face(middle(event.target))
    thrower.strike("hold")
    bullet.strike("dangle")
    show.sound("pitch-squeak")
    start = bullet.at
    for share in show.timeline.over(0.4):
        hand = thrower.point("hand")
        bullet.at = start.lerp(thrower.at + (hand.x, 0), smooth(share))
        bullet.lift = pygame.math.lerp(0.7 * bullet.height, -hand.y, share) + hump(share)
        yield
    bullet.holder, bullet.flip = thrower, thrower.flip
    yield from show.timeline.wait(0.35)


def _let_go(bullet: Athlete) -> None:
    if holder := bullet.holder:
        hand = holder.point("hand")
        bullet.at, bullet.lift, bullet.holder = holder.at + (hand.x, 0), max(0, -hand.y), None


def _wind_up(show: Show[State], thrower: Actor) -> Beat:
    thrower.strike("windup")
    show.sound("pitch-windup")
    yield from show.timeline.wait(0.75)


def _eat(show: Show[State], venue: Venue, event: told.ThrowFailed) -> Beat:
    troll, meal = venue.athletes[event.player], venue.athletes[event.bullet]
    venue.aim = None
    troll.strike("eat")
    show.sound("scream")
    for share in show.timeline.over(0.7):
        troll.phase, meal.scale = 0.5 * share, 1 - 0.6 * share**4
        yield
    del venue.athletes[event.bullet]
    if venue.ball.carrier is meal:
        venue.ball.carrier = troll
    show.commit()
    show.sound("chomp")
    venue.camera.shake(6)
    venue.effects.pop("Eaten!", troll.overhead(), BAD, 34)
    venue.crowd.rouse(None, 2)
    yield from show.timeline.wait(1)
    show.sound("burp")
    venue.effects.burst(effects.BONES, troll.overhead() + (0, 1))
    troll.say("Wot goblin?" if meal.figure == "goblin-player" else "Wot?", 1.4)
    troll.strike("idle")
    yield from show.timeline.wait(0.9)
    venue.frame_drive(show.state.drive)


def _drop(show: Show[State], venue: Venue, event: told.ThrowFailed) -> Beat:
    thrower, bullet = venue.athletes[event.player], venue.athletes[event.bullet]
    if event.how == "fumbled":
        yield from _wind_up(show, thrower)
    _let_go(bullet)
    venue.aim = None
    show.commit()
    thrower.strike("idle")
    thrower.react("stupid", 1.6)
    bullet.strike("fly")
    show.sound("pitch-squeak")
    venue.effects.pop("Fumble!" if event.how == "fumbled" else "Wriggled free!", thrower.overhead(), BAD, 30)
    home = middle(show.state.drive.position(event.bullet))
    yield from _somersault(show, bullet, home, 2.5, 0.8)
    _touch_ground(show, venue, bullet)


def _somersault(show: Show[State], bullet: Athlete, end: Vector2, height: float, seconds: float) -> Beat:
    start, lift = bullet.at, bullet.lift
    for share in show.timeline.over(seconds):
        bullet.at, bullet.turn = start.lerp(end, share), -360 * share
        bullet.lift = pygame.math.lerp(lift, 1.05, share) + height * hump(share)
        yield


def _fly(show: Show[State], venue: Venue, event: told.BulletFlew) -> Beat:
    bullet, start = venue.athletes[event.bullet], middle(event.start)
    thrower = bullet.holder
    assert thrower
    yield from _wind_up(show, thrower)
    venue.close_in(start, start - (0, 5), *map(middle, venue.scatter[:1]), margin=8)
    thrower.strike("throw")
    show.sound("grunt")
    yield from show.timeline.wait(0.1)
    _let_go(bullet)
    bullet.strike("fly")
    show.sound("scream")
    show.sound("pitch-ooh")
    venue.crowd.rouse(None, 2.5)
    venue.effects.burst(effects.DUST, start)
    venue.camera.shake(5)
    path = event.path or (told.Moment(0, 2000, 0), told.Moment(1000, 0, 0))
    # The recorded flight starts over the thrower; the figure starts from the fist and eases on to it.
    from_fist, above = bullet.at - start, bullet.lift - path[0].height * LIFT - 1.05
    for share in show.timeline.over(max(0.5, event.milliseconds / 1000) * SLOW_MOTION):
        along, height, tumble = moment_of(path, share)
        easing, bound_for = max(0, 1 - 4 * share), _reveal_scatter(show, venue, share)
        bullet.at = start + (bound_for - start) * along / max(1, path[-1].along) + from_fist * easing
        bullet.lift = max(0, height) * LIFT + 1.05 + above * easing
        bullet.scale, bullet.turn = 1 + 0.45 * hump(share), tumble if bullet.flip else -tumble
        if share > 0.4:
            thrower.pose = "idle"
        if share > 0.7:
            venue.close_in(middle(event.end), margin=10)
        yield
    bullet.at, venue.aim = middle(event.end), None
    log_directions(show, venue)


def _reveal_scatter(show: Show[State], venue: Venue, share: float) -> Vector2:
    """The target hops from square to square while he is in the air. Returns where he is heading now."""
    stops, hops = venue.scatter, len(venue.scatter) - 1
    gone = hops * pygame.math.clamp((share - HOPS_BEGIN) / (HOPS_END - HOPS_BEGIN), 0, 1)
    while venue.hops_shown < math.ceil(gone):
        venue.hops_shown += 1
        start, end = stops[venue.hops_shown - 1 : venue.hops_shown + 1]
        show_direction(show, f"Scatter {venue.hops_shown} of 3", start, end)
    log_directions(show, venue, but=hops - int(gone))
    hop = min(int(gone), hops - 1)
    first, last, quick = middle(stops[hop]), middle(stops[hop + 1]), min(1, 2 * (gone - hop))
    venue.aim = first.lerp(last, quick) - (0, 1.2 * hump(quick))
    return first.lerp(last, smooth(gone - hop))


def _rebound(show: Show[State], venue: Venue, event: told.Scattered) -> Beat:
    show_direction(show, "He bounces off", event.start, event.to)
    yield from _somersault(show, venue.athletes[event.bullet], middle(event.to), 2.2, 0.55)
    log_directions(show, venue)


def _touch_ground(show: Show[State], venue: Venue, bullet: Athlete) -> None:
    bullet.lift, bullet.turn, bullet.scale = 0, 0, 1
    bullet.strike("land")
    bullet.squash()
    show.sound("thud")
    venue.effects.burst(effects.DUST, bullet.at)


def _come_down(show: Show[State], venue: Venue, event: told.CameDown) -> Beat:
    bullet = venue.athletes[event.bullet]
    show.commit()
    if not event.at.is_on_pitch:
        yield from _crowd_surf(show, venue, bullet, event.at)
        return
    _touch_ground(show, venue, bullet)
    venue.effects.burst(effects.CLODS, bullet.at)
    venue.craters.append(bullet.at.copy())
    venue.camera.shake(8)
    yield from show.timeline.wait(0.25)


def _crowd_surf(show: Show[State], venue: Venue, bullet: Athlete, at: Square) -> Beat:
    venue.effects.pop("Into the crowd!", bullet.overhead(), BAD, 30)
    show.sound("laugh")
    for fan in venue.crowd.nearest(middle(at), 3):
        fan.react("cheer", 3)
        yield from _somersault(show, bullet, fan.at + (0, 0.1), 3, 0.55)
        show.sound("pitch-crunch", 0.7)
        venue.effects.burst(effects.STARS, bullet.at - (0, 2))


def _stick_the_landing(show: Show[State], venue: Venue, bullet: Athlete) -> Beat:
    bullet.strike("idle")
    bullet.react("cheer", 1)
    show.sound("pitch-tada")
    venue.effects.pop("On his feet!", bullet.overhead(), GOOD)
    venue.crowd.rouse(show.state.seat, 1.5)
    yield from show.timeline.wait(0.8)
    venue.frame_drive(show.state.drive)
