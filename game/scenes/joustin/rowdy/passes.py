"""A Rowdy pass as it is acted out: the junk, the boars' moods, the plans, the shields and the jolt."""

from random import choice

from game.engine.events import Rolled
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.rolls import rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.rolls import RowdyPurpose
from game.rules.joustin.rowdy.state import Zone
from game.rules.joustin.state import State
from game.scenes import dice_beats
from game.scenes.joustin.brawl import SPARKS
from game.scenes.joustin.flats import Prop
from game.scenes.joustin.passes import DUST
from game.scenes.joustin.rowdy.looks import picture
from game.scenes.joustin.rowdy.venue import PILE_HEIGHT, RowdyVenue, junk_spot
from game.scenes.joustin.signs import Sign
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD, CREAM, GOLD
from game.stage.timeline import Beat, hump

_POSES = {Zone.HEAD: "paw", Zone.BELLY: "idle", Zone.BOOTS: "graze"}
_YELPS = {
    Zone.HEAD: ("Me hat!", "Who rang?", "I was using dat!"),
    Zone.BELLY: ("Me lunch!", "Oof!", "Dat was a pie!"),
    Zone.BOOTS: ("Me bunion!", "Me good foot!", "Dey was new!"),
}


def throw_dice(show: Show[State], rolled: Rolled) -> Beat:
    """Those that only set the scene are not dwelt on."""
    if rolled.roll.purpose == RowdyPurpose.BOAR and rolled.roll.seat == 0:
        show.tray.clear()
    yield from dice_beats.tumble(show, rolled, 0.7 if rolled.roll.purpose == RowdyPurpose.BOOT else 0.15)


def dump_junk(show: Show[State], venue: RowdyVenue, event: told.JunkDumped) -> Beat:
    """The crowd throws it in."""
    show.commit()
    for pile in sorted(event.piles, key=lambda pile: abs(pile.x)):
        prop = venue.piles[pile.x] = Prop(picture(pile.junk), junk_spot(pile.x), PILE_HEIGHT)
        for share in show.timeline.over(0.16):
            prop.lift = 4 * (1 - share**2)
            yield
        prop.lift = 0
        prop.squash()
        venue.effects.burst(DUST, prop.at)
        show.sound("thud", 0.5)


def settle_boars(show: Show[State], venue: RowdyVenue, event: told.BoarsSettled) -> Beat:
    venue.gaits = event.favoured
    for jouster, zone in zip(venue.jousters, event.favoured, strict=True):
        jouster.spur(_POSES[zone])
    show.commit()
    # A human will stop to read the signs anyway.
    yield from show.timeline.wait(0.2 if show.humans() else 1.1)


def bellow(show: Show[State], venue: RowdyVenue, event: told.Bellowed, words: str) -> Beat:
    jouster, other = venue.jousters[event.seat], venue.jousters[rival(event.seat)]
    gain = f"+{event.bonus} {'to the tilt' if jouster.is_mounted else 'Attacks'}"
    venue.gaits, venue.cries[event.seat] = (), Sign(words, venue.age)
    jouster.orc.speech = ""  # a shrug from the last blow would cover the words
    jouster.body.react("shout", 1.1)
    other.body.react("hurt", 0.6)
    # The words keep their size on long lists, where an inch is short.
    ahead = max(3.8, 1.6 + 90 / max(venue.camera.inch, 1))
    venue.effects.pop(gain, jouster.spot("chest") + (jouster.way * ahead, 0.6), GOLD, 30, 1.2)
    venue.cast.rouse_crowd(event.seat, 1.1)
    venue.camera.shake(3 + 3 * event.bonus)
    show.sound("warcry", 0.4 + 0.15 * event.bonus)
    show.commit()
    yield from show.timeline.wait(1.1)
    if not jouster.is_mounted:
        venue.cries.clear()


def reveal(show: Show[State], venue: RowdyVenue, event: told.Revealed) -> Beat:
    venue.gaits, venue.showings = (), event.showings
    venue.is_forfeit = any(abs(at.x) != BOAR_BASE // 2 for at in show.state.riders)
    for seat, showing in enumerate(event.showings):
        venue.jousters[seat].aim_at(venue.zone_spot(rival(seat), showing.aim).y)
    show.sound("sword-swish")
    show.commit()
    yield from show.timeline.wait(0.2 if venue.is_forfeit else 0.8)


def block(show: Show[State], venue: RowdyVenue, event: told.Blocked) -> Beat:
    jouster = venue.jousters[event.seat]
    at = venue.zone_spot(event.seat, venue.showings[event.seat].guard if venue.showings else Zone.BELLY)
    venue.effects.burst(SPARKS, at)
    venue.effects.pop("Blocked!", at - (jouster.way * 2.4, 0), CREAM, 34, 0.9)
    venue.camera.shake(6)
    show.sound("shield-dent")
    show.commit()
    yield from show.timeline.wait(0.35)


def jolt(show: Show[State], venue: RowdyVenue, event: told.Jolted) -> Beat:
    victim = venue.jousters[event.seat]
    struck = venue.showings[rival(event.seat)].aim if venue.showings else Zone.BELLY
    venue.effects.burst(effects.STARS, venue.zone_spot(event.seat, struck))
    words = f"−{event.margin} grip" if event.grip_left else "Off he comes!"
    venue.effects.pop(words, victim.spot("chest") - (victim.way * 2.2, 0), BAD, 40, 1)
    venue.cast.rouse_crowd(rival(event.seat), 1.2)
    show.sound("orc-bonk")
    show.commit()
    if not event.grip_left:
        yield from show.timeline.wait(0.35)
        return
    for share in show.timeline.over(0.7):
        victim.boar.lift = 0.12 * min(event.margin, 6) * hump(share)
        yield
    victim.boar.lift = 0
    victim.rider.say(choice(_YELPS[struck]), 1.2)
