"""The end of a joust, and the jokes round it: concussion, beer, the walk home, heckles and disputes."""

from collections.abc import Iterator
from random import choice

from pygame import Vector2

from game.commentary.joustin.quips import GRUDGES, HECKLES, TOASTS
from game.rules.joustin.rolls import rival
from game.rules.joustin.state import State
from game.scenes.fans import jeer
from game.scenes.joustin import passes
from game.scenes.joustin.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import CREAM, GOLD, LIVERIES
from game.stage.timeline import Beat, hump, smooth

FROTH = effects.Spray(CREAM, 10, 4, 0.08, 12)
EMPTY_HANDED = ("goblin-fan-1", 1.7)
"""The figure and height of the goblin, once the jug is off his head."""


def knock_out(show: Show[State], venue: Venue, seat: int) -> Beat:
    loser, winner = venue.jousters[seat], venue.jousters[rival(seat)]
    orc, start, back = loser.orc, loser.orc.at, -loser.way
    if orc.pose != "sprawl":
        orc.strike("fly")
        show.sound("orc-wail")
        for share in show.timeline.over(0.75):
            orc.at = start + (back * 1.1 * share, 0)
            orc.lift, orc.turn = 1.5 - 0.8 * share + 1.5 * hump(share), -back * 450 * share
            yield
        _flatten(show, venue, orc)
    winner.body.strike("cheer")
    venue.close_on((orc.at.x + winner.body.at.x) / 2 + back * 0.4, 1.75)
    venue.effects.pop("Out cold!", orc.at - (0, 2.8), GOLD, 52, 1.4)
    venue.cast.rouse_crowd(rival(seat), 3)
    venue.cast.drummer.strike("drum")
    show.sound("dizzy")
    show.sound("cheer")
    show.commit()
    yield from show.timeline.wait(1.5)


def celebrate(show: Show[State], venue: Venue, seat: int) -> Beat:
    """The loser reels as far as his hut, and keels over there while the winner has his beer."""
    winner, loser = venue.jousters[seat].orc, venue.jousters[rival(seat)].orc
    show.in_gag = True
    show.tray.clear()
    show.commit()
    if venue.jousters[seat].is_mounted:
        yield from passes.dismount(show, venue, seat)
    door = venue.cast.huts[rival(seat)].at + (0, 2.4)
    way = 1 if door.x > 0 else -1
    gate, place = Vector2(door.x - way * 0.6, venue.cast.far + 2.6), Vector2(door.x - way * 4.4, 0.6)
    loser.strike("rise")
    yield from show.timeline.wait(0.55)

    loser.strike("concussed")
    if (winner.at.x - loser.at.x) * way > 0:  # he goes round the winner, and not through him
        for _ in _trudge(show, loser, Vector2(loser.at.x + way * 0.4, gate.y - 0.6), 0.6):
            yield
    seconds = 0.6 + loser.at.distance_to(gate) / 6
    winner.go(place, seconds=seconds, gait="run", facing=Vector2(-door.x, 0))
    winner.strike("cheer")
    for _ in _trudge(show, loser, gate, seconds):
        venue.close_on((loser.at.x + winner.at.x) / 2, 1.5, y=-3.8)
        yield
    venue.close_on(door.x - way * 3.1, 1.5, y=-3.8)

    goblin, start = venue.cast.goblin, venue.cast.goblin.at
    goblin.strike("run")
    goblin.flip = way > 0
    show.sound("patter")
    for share in _trudge(show, loser, door, 1.1):
        goblin.at = start.lerp(place - (way * 2.6, 0.1), smooth(share))
        goblin.lift = 2.6 * hump(min(1, share * 1.4))  # over the drummer and the fence
        loser.scale = 1 - 0.1 * share
        yield
    loser.face(place)
    loser.say(choice(GRUDGES), 1.5)
    yield from _drink(show, venue, seat)


def _keel_over(show: Show[State], venue: Venue, orc: Actor) -> Beat:
    for share in show.timeline.over(0.35):
        orc.turn = (-70 if orc.flip else 70) * share**2
        yield
    _flatten(show, venue, orc)


def _flatten(show: Show[State], venue: Venue, orc: Actor) -> None:
    passes.sprawl(venue, orc)
    venue.camera.shake(12)
    show.sound("thud")


def _trudge(show: Show[State], orc: Actor, end: Vector2, seconds: float) -> Iterator[float]:
    start, steps = orc.at, round(3 * seconds)
    orc.face(end)
    for share in show.timeline.over(seconds):
        orc.at, orc.lift = start.lerp(end, share), 0.15 * hump(share * steps % 1)
        yield share


def _drink(show: Show[State], venue: Venue, seat: int) -> Beat:
    winner, goblin = venue.jousters[seat], venue.cast.goblin
    goblin.flip = not goblin.flip
    winner.orc.strike("drink")
    goblin.figure, goblin.height = EMPTY_HANDED
    goblin.strike("cheer")
    show.sound("beer-glug")
    for _ in range(4):
        venue.effects.burst(FROTH, winner.spot("mouth"))
        yield from show.timeline.wait(0.35)
    winner.orc.react("shout", 0.8)
    winner.orc.say(choice(TOASTS), 1.6)
    venue.camera.shake(8)
    venue.cast.rouse_crowd(seat, 2.5)
    venue.effects.burst(effects.Spray(LIVERIES[seat].colour, 26, 9, 0.1, 9), winner.spot("top"))
    show.sound("burp")
    yield from _keel_over(show, venue, venue.jousters[rival(seat)].orc)
    yield from show.timeline.wait(0.7)


def heckle(show: Show[State], venue: Venue) -> None:
    """From whoever in the crowd can be seen."""
    camera, crowd = venue.camera, [fan for fans in venue.cast.fans for fan in fans]
    in_view = [fan for fan in crowd if camera.viewport.inflate(-60, 0).collidepoint(camera.to_screen(fan.at))]
    jeer(crowd, in_view or crowd, HECKLES, 1.6)
    show.sound("heckle")


def ruling(show: Show[State], venue: Venue) -> Beat:
    """The loser's case is heard by the only official there is."""
    drummer = venue.cast.drummer
    venue.camera.pull_back()
    drummer.say("Looks flat to me.", 2.2)
    show.sound("war-drums")
    yield from show.timeline.wait(2.2)
