"""A pass as it is acted out: the warcries, the charge, the tilt in slow motion, and the fall."""

from random import choice

from pygame import Vector2

from game.commentary.joustin.quips import SHRUGS
from game.engine.events import Rolled
from game.rules.geometry import INCH
from game.rules.joustin import events as told
from game.rules.joustin.rolls import SEATS, Purpose, rival
from game.rules.joustin.state import State
from game.scenes import dice_beats
from game.scenes.joustin.jouster import Jouster, plane
from game.scenes.joustin.signs import Sign
from game.scenes.joustin.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump, moment_of, smooth

POISED, CONTACT = 3.1, 1.95
"""How far each boar is from the middle while the dice roll, and when the spears arrive."""
GALLOP, SLOW_MOTION = 1.9, 0.16
_OUT_OF_SIGHT = 52
KICKED_UP = effects.Spray((190, 160, 116), 1, 2.6, 0.3, 0, is_cloud=True)
DUST = effects.Spray((200, 174, 130), 12, 7.5, 0.36, 0, is_cloud=True)
SPLINTERS = effects.Spray((232, 196, 132), 16, 9, 0.09, 20)


def line_up(show: Show[State], venue: Venue) -> Beat:
    venue.is_charging = True
    venue.camera.pull_back()
    venue.cast.drummer.strike("drum")
    for jouster in venue.jousters:
        jouster.spur("paw")
    show.sound("war-drums")
    show.sound("boar-snort")
    show.commit()
    yield from show.timeline.wait(0.9 if venue.haste == 1 else 0.1)


def bellow(show: Show[State], venue: Venue, seat: int, words: str) -> Beat:
    venue.cries[seat] = Sign(words, venue.age)
    venue.jousters[seat].rider.react("shout", 1.1)
    venue.cast.rouse_crowd(seat, 0.9)
    venue.camera.shake(4)
    show.sound("warcry")
    show.commit()
    yield from show.timeline.wait((1.1 if seat == SEATS[-1] else 0.6) * venue.haste)


def ride(show: Show[State], venue: Venue, event: told.Rode) -> Beat:
    """The rules move one boar and then the other. They are seen to go together."""
    show.commit()
    if event.seat == SEATS[-1] and not show.state.pack.each:
        is_charging = abs(plane(event.to).x) < POISED
        yield from _charge(show, venue) if is_charging else _ride_through(show, venue)


def _charge(show: Show[State], venue: Venue) -> Beat:
    show.tray.clear()
    for jouster in venue.jousters:
        jouster.rider.strike("couch")
    yield from run(show, venue, [-each.way * (venue.cast.end + 0.4) for each in venue.jousters], 0.2)
    venue.cries.clear()
    for jouster in venue.jousters:
        jouster.spur("gallop", GALLOP)
    show.sound("boar-gallop")
    for _ in run(show, venue, [-each.way * POISED for each in venue.jousters], 0.8 * venue.haste, 1.6):
        # The camera closes in no faster than they do, or they would leave the picture.
        venue.close_on_tilt(0, min(1.7, 9.7 / (abs(venue.jousters[0].boar.at.x) + 1.6)))
        yield
    for jouster in venue.jousters:
        jouster.spur("gallop", SLOW_MOTION)


def _ride_through(show: Show[State], venue: Venue) -> Beat:
    venue.camera.pull_back()
    ends = [plane(at).x for at in show.state.riders]
    for jouster in venue.jousters:
        jouster.spur("gallop", GALLOP)
    show.sound("boar-gallop", 0.6)
    yield from run(show, venue, [end * 0.8 for end in ends], 0.6 * venue.haste)
    for jouster in venue.jousters:
        jouster.spur("skid")
        jouster.rider.strike("idle")
    show.sound("boar-skid")
    yield from run(show, venue, ends, 0.3, 0.5)
    venue.tilts.clear()
    for share in show.timeline.over(0.26):
        for jouster in venue.jousters:
            jouster.boar.lift = 0.6 * hump(share)
            jouster.boar.flip = (jouster.boar.at.x > 0) == (share > 0.5)
        yield
    for jouster in venue.jousters:
        jouster.spur("idle")


def run(show: Show[State], venue: Venue, ends: list[float], seconds: float, easing: float = 1) -> Beat:
    """Take both boars along their lanes. An `easing` over 1 gathers speed, and one under 1 loses it."""
    starts = [jouster.boar.at.x for jouster in venue.jousters]
    for share in show.timeline.over(seconds):
        eased = share**easing if easing >= 1 else 1 - (1 - share) ** (1 / easing)
        for jouster, start, end in zip(venue.jousters, starts, ends, strict=True):
            _move_boar(venue, jouster, start + (end - start) * eased)
        yield


def _move_boar(venue: Venue, jouster: Jouster, x: float) -> None:
    boar = jouster.boar
    if int(x * 3) != int(boar.at.x * 3):
        venue.effects.burst(KICKED_UP, boar.at - (jouster.way * 1.5, 0.1))
    boar.at = Vector2(x, boar.at.y)


def throw_dice(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    seat, seconds = rolled.roll.seat or 0, 0.8 * venue.haste
    if rolled.roll.purpose == Purpose.TILT:
        if show.state.pack.each and seat == SEATS[0]:
            show.tray.clear()
            venue.close_on_tilt(0)
            for jouster in venue.jousters:
                _level_spear(jouster)
        venue.tilts[seat], venue.hitter = Sign(rolled, venue.age), None
        seconds = 0.45 + 0.55 * venue.haste if seat == SEATS[-1] else 0.15
    for _ in dice_beats.tumble(show, rolled, seconds):
        if rolled.roll.purpose == Purpose.TILT:
            for jouster in venue.jousters:
                _move_boar(venue, jouster, jouster.boar.at.x + jouster.way * 0.25 * show.timeline.step)
        yield


def _level_spear(jouster: Jouster) -> None:
    """A dog met at the very end of his run has left him sitting up, with no more of it in which to do so."""
    if jouster.rider.pose != jouster.lance:
        jouster.rider.strike(jouster.lance)
        jouster.spur("gallop", SLOW_MOTION)


def clash(show: Show[State], venue: Venue, event: told.Tilted) -> Beat:
    venue.hitter = hitter = event.hitter
    venue.is_charging, venue.middle = False, 0
    if event.is_forfeit:
        show.tray.clear()
        if hitter is None:
            yield from _stand_about(show, venue)
            return
        stopped = venue.jousters[rival(hitter)]
        _level_spear(venue.jousters[hitter])
        venue.middle = stopped.boar.at.x + stopped.way * CONTACT
        venue.close_on_tilt(venue.middle, 1.5)
        venue.effects.pop("Sitting duck!", _call(venue), CREAM, 40, 0.7)
        yield from show.timeline.wait(0.7)
    yield from run(show, venue, [venue.middle - each.way * CONTACT for each in venue.jousters], 0.09)
    show.commit()
    if hitter is None:
        show.sound("sword-swish")
        show.sound("groan", 0.6)
        venue.effects.pop("Both miss!", _call(venue), CREAM, 44, 0.9)
        venue.cast.rouse_crowd(None, 1.3)
        yield from show.timeline.wait(0.4 * venue.haste)
        return
    victim = venue.jousters[rival(hitter)]
    chest = victim.spot("chest") + (victim.way * 0.4, 0)
    victim.rider.strike("hurt")
    venue.flash(chest)
    venue.effects.burst(SPLINTERS, chest)
    venue.effects.pop("Hit!", _call(venue), GOLD, 52, 0.8)
    venue.camera.shake(13)
    show.sound("spear-crack")
    yield from show.timeline.wait(0.3 * venue.haste)


def _stand_about(show: Show[State], venue: Venue) -> Beat:
    for jouster in venue.jousters:
        if jouster.boar.pose == "gallop":
            jouster.spur("idle")
    venue.camera.pull_back()
    venue.effects.pop("Both stopped!", _call(venue), CREAM, 44, 1.1)
    venue.cast.rouse_crowd(None, 1.3)
    show.sound("groan", 0.6)
    show.commit()
    yield from show.timeline.wait(1)


def _call(venue: Venue) -> Vector2:
    """Where the outcome of a tilt is written."""
    return Vector2(venue.middle, venue.tilt_call_y)


def shrug(show: Show[State], venue: Venue, seat: int) -> Beat:
    rider = venue.jousters[seat].rider
    rider.strike("cheer")
    rider.say(choice(SHRUGS), 1.3)
    venue.effects.pop("No wound", Vector2(venue.middle, 2.2), CREAM, 40, 0.9)  # he has the air to speak in
    venue.cast.rouse_crowd(seat, 1.2)
    show.sound("laugh", 0.7)
    show.commit()
    yield from show.timeline.wait(0.5 * venue.haste)


def unseat(show: Show[State], venue: Venue, event: told.Unseated) -> Beat:
    chest = venue.jousters[event.seat].spot("chest")
    if show.state.winner is not None:  # a bite has done it already
        venue.middle = chest.x
        return
    venue.flash(chest)
    venue.effects.burst(effects.CHIPS if event.saved else effects.STARS, chest)
    venue.effects.pop(
        "Saved!" if event.saved else "Wounded!", _call(venue), GOOD if event.saved else BAD, 48, 0.7
    )
    venue.camera.shake(10)
    show.sound("armour-clang" if event.saved else "orc-bonk")
    show.commit()
    yield from show.timeline.wait(0.4)


def fall(show: Show[State], venue: Venue, event: told.Fell) -> Beat:
    victim, hitter = venue.jousters[event.seat], venue.jousters[rival(event.seat)]
    orc, start, end = victim.orc, plane(event.start), plane(event.end)
    way = 1 if end.x > start.x else -1
    chest = victim.spot("chest")
    victim.leave_saddle("fly")
    wander_off(victim, -way, is_far_side=victim.boar.at.y < 0)
    hitter.spur("skid")
    venue.tilts.clear()
    venue.close_on(venue.middle + way * 2, 1.35)
    show.sound("orc-wail")
    show.sound("boar-skid", 0.6)
    # The figures are larger than life, so he starts from his saddle and eases on to the recorded flight.
    off_course = chest - start + (0, event.path[0].height / INCH)
    skid_from = hitter.boar.at.x
    for share in show.timeline.over(event.milliseconds / 1000 * 1.3):
        along, height, degrees = moment_of(event.path, share)
        orc.at = start.move_towards(end, along / INCH) + (off_course.x * (1 - share), 0)
        orc.lift, orc.turn = height / INCH - off_course.y * (1 - share) + 0.7 * share, -way * abs(degrees)
        _move_boar(venue, hitter, skid_from + hitter.way * 0.9 * (1 - (1 - share) ** 3))
        yield
    orc.at = end
    sprawl(venue, orc)
    hitter.spur("idle")
    hitter.rider.strike("cheer")
    venue.craters.append(end)
    venue.effects.burst(effects.CLODS, end)
    venue.camera.shake(14)
    venue.cast.drummer.strike("idle")
    venue.cast.rouse_crowd(rival(event.seat), 2)
    show.sound("thud")
    show.sound("cheer", 0.8)
    yield from show.timeline.wait(0.9)


def sprawl(venue: Venue, orc: Actor) -> None:
    orc.lift = orc.turn = 0
    orc.strike("sprawl")
    orc.squash()
    venue.effects.burst(DUST, orc.at)


def dismount(show: Show[State], venue: Venue, seat: int) -> Beat:
    jouster = venue.jousters[seat]
    orc, way = jouster.orc, jouster.way
    jouster.leave_saddle("shout")
    start, height, end = orc.at, orc.lift, Vector2(orc.at.x + way * 0.6, venue.jousters[rival(seat)].orc.at.y)
    wander_off(jouster, -way, is_far_side=jouster.boar.at.y < 0)
    show.sound("grunt")
    show.commit()
    for share in show.timeline.over(0.5):
        orc.at, orc.lift = start.lerp(end, smooth(share)), (height - 0.6) * (1 - share) + 1.4 * hump(share)
        yield
    orc.strike("idle")
    orc.react("block", 0.25)
    venue.effects.burst(DUST, end)
    venue.close_on((end.x + venue.jousters[rival(seat)].orc.at.x) / 2 + way * 0.3, 1.75)
    show.sound("step")
    show.sound("boar-snort")
    yield from show.timeline.wait(0.5)


def wander_off(jouster: Jouster, way: int, is_far_side: bool) -> None:
    """His boar bolts out of that end of the lists. Wherever it stopped, some shot would put a panel on it."""
    boar, lane = jouster.boar, -1.8 if is_far_side else 1.2
    jouster.spur("idle", 1.4)
    boar.go(
        Vector2(boar.at.x + way * 4, lane),
        Vector2(way * _OUT_OF_SIGHT, lane),
        seconds=4.8,
        gait="gallop",
    )
