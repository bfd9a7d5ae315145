"""Flights into the junk, and turns on foot, as they are acted out."""

import math

from pygame import Vector2

from game.rules.geometry import INCH
from game.rules.joustin.rolls import Purpose, rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.junk import Junk
from game.rules.joustin.rowdy.state import Move, RowdyState
from game.rules.joustin.state import State
from game.scenes.joustin import passes
from game.scenes.joustin.rowdy.looks import JUNK
from game.scenes.joustin.rowdy.venue import BRAWL_ROW, RowdyVenue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import CREAM, GOLD
from game.stage.timeline import Beat, hump, moment_of, smooth

_SLOWED = 1.25
_BOTH_IN_SHOT = 19
"""The inches across the field at a zoom of 1."""
_ELBOW_ROOM = 0.45
"""Each is drawn this far behind his spot, or their swords would be one."""
_FALLING_ROOM = 3.2
"""Between one who is sprawled and one who stands."""
_MIDDLE = 0.9
"""From an Orc's feet to what he spins about."""


def fly(show: Show[State], venue: RowdyVenue, state: RowdyState, event: told.Flung) -> Beat:
    victim, hitter = venue.jousters[event.seat], venue.jousters[rival(event.seat)]
    orc, (first_x, first_height, _), (last_x, _, _) = victim.orc, event.path[0], event.path[-1]
    if victim.is_mounted:
        victim.leave_saddle("fly")
        passes.wander_off(victim, victim.way, is_far_side=victim.boar.at.y < 0)
        hitter.spur("skid")
        venue.tilts.clear()
        venue.showings = ()
        show.sound("orc-wail")
    else:
        yield from _kick(show, venue, rival(event.seat))
        orc.strike("fly")
    # The figures are larger than life, so he eases from where he is drawn on to the recorded flight.
    drawn, drawn_lift = orc.at, orc.lift + _MIDDLE
    off_course, lift_off = drawn - (first_x / INCH, BRAWL_ROW), drawn_lift - first_height / INCH
    pile = next((each for each in state.piles if each.x == event.pile), None)
    # A pile right behind may stop him at once, so whoever booted him rebounds out of the way.
    stood, gap = hitter.orc.at, (last_x / INCH - hitter.orc.at.x) * hitter.way
    rebound = Vector2(0 if hitter.is_mounted else -hitter.way * max(0, _FALLING_ROOM - gap), 0)
    for share in show.timeline.over(event.milliseconds / 1000 * _SLOWED):
        x, height, degrees = moment_of(event.path, share)
        astray = 1 - smooth(min(1, 2 * share))
        orc.at = Vector2(x / INCH, BRAWL_ROW) + off_course * astray
        orc.lift, orc.turn = height / INCH + _MIDDLE + (lift_off - _MIDDLE) * astray, degrees
        hitter.orc.at = stood + rebound * (1 - astray)
        apart = orc.at.x - hitter.body.at.x
        venue.close_on(orc.at.x - apart / 2, min(1.25, _BOTH_IN_SHOT / (abs(apart) + 6)))
        if pile and share * (len(event.path) - 1) >= event.hit_at and pile.x in venue.piles:
            _burst(show, venue, pile.x, pile.junk)
        yield
    orc.at = Vector2(last_x / INCH, BRAWL_ROW)
    passes.sprawl(venue, orc)
    hitter.body.strike("cheer")
    if hitter.is_mounted:
        hitter.spur("idle")
    venue.cast.drummer.strike("idle")
    show.sound("thud", 0.7)


def _kick(show: Show[State], venue: RowdyVenue, seat: int) -> Beat:
    kicker, victim = venue.jousters[seat], venue.jousters[rival(seat)]
    start = kicker.orc.at
    kicker.orc.strike("kick")
    for share in show.timeline.over(0.25):
        kicker.orc.at, kicker.orc.lift = start + (kicker.way * 1.9 * share, 0), 0.6 * hump(share)
        yield
    kicker.orc.lift = 0
    venue.flash(victim.orc.at + (victim.way * 0.6, -1.1))
    venue.camera.shake(12)
    show.sound("orc-boot")
    yield from show.timeline.wait(0.12)


def _burst(show: Show[State], venue: RowdyVenue, x: int, junk: Junk) -> None:
    at = venue.piles.pop(x).at
    venue.craters.append(at - (0, 0.3))
    venue.flash(at - (0, 0.8))
    venue.effects.burst(JUNK[junk].spray, at - (0, 0.6))
    venue.camera.shake(16 if junk == Junk.ROCKS else 8)
    show.sound(JUNK[junk].sound)


def land(show: Show[State], venue: RowdyVenue, event: told.Landed) -> Beat:
    orc = venue.jousters[event.seat].orc
    words, colour = (JUNK[event.junk].cry, JUNK[event.junk].colour) if event.junk else ("Just dirt", CREAM)
    venue.effects.pop(words, orc.at - (0, 2.4), colour, 40, 1.3)
    is_lucky = event.junk in (Junk.HAY, Junk.BEER)
    venue.cast.rouse_crowd(event.seat if is_lucky else rival(event.seat), 1.8)
    if event.junk == Junk.ROCKS:
        venue.effects.burst(effects.STARS, orc.at - (0, 1))
    if event.junk == Junk.DUNG:
        venue.mucky.add(event.seat)
    if event.junk == Junk.BEER:
        orc.strike("drink")
        show.sound("beer-glug")
    show.sound("laugh" if event.junk in (Junk.DUNG, Junk.BEER) else "cheer", 0.7)
    show.commit()
    yield from show.timeline.wait(1.1 if event.junk else 0.6)


def square_up(show: Show[State], venue: RowdyVenue, state: RowdyState, event: told.SquaredUp) -> Beat:
    """Whoever has been left behind runs up, and whoever is down gets up."""
    if (Purpose.TILT, event.seat) in show.tray.rows:
        show.tray.clear()
    show.commit()
    orcs = [jouster.orc for jouster in venue.jousters]
    ends = [Vector2(x / INCH, BRAWL_ROW) for x in state.spots]
    apart = Vector2(math.copysign(_ELBOW_ROOM, ends[1].x - ends[0].x), 0)
    ends = [ends[0] - apart, ends[1] + apart]
    starts = [orc.at for orc in orcs]
    venue.close_on((ends[0].x + ends[1].x) / 2)
    furthest = max(start.distance_to(end) for start, end in zip(starts, ends, strict=True))
    if furthest > 0.05 or any(orc.pose != "idle" for orc in orcs):
        for orc, end in zip(orcs, ends, strict=True):
            orc.strike("rise" if orc.pose == "sprawl" else "run" if orc.at.distance_to(end) > 0.5 else "idle")
        for share in show.timeline.over(0.4 + furthest / 16):
            for orc, start, end in zip(orcs, starts, ends, strict=True):
                orc.at = start.lerp(end, smooth(share))
            yield
    for seat, orc in enumerate(orcs):
        orc.at = ends[seat]
        orc.strike("idle")
        orc.face(ends[rival(seat)])


def wind_up(show: Show[State], venue: RowdyVenue, event: told.WoundUp) -> Beat:
    orc, charge = venue.jousters[event.seat].orc, show.state.charge_bonus(event.seat)
    show.tray.clear()
    orc.strike("shout" if event.move == Move.BOOT else "windup")
    words = f"{'Charging ' if charge and event.move != Move.BOOT else ''}{event.move}!".capitalize()
    venue.effects.pop(
        words, orc.at - (0, venue.call_height), GOLD, 46 if event.move == Move.WALLOP else 34, 0.6
    )
    show.sound("grunt", 0.7)
    show.commit()
    for share in show.timeline.over(0.55 if event.move == Move.WALLOP else 0.25):
        orc.lift = 0.9 * hump(share) * (event.move == Move.WALLOP)
        yield
    orc.lift = 0
