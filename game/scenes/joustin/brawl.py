"""The fight on foot as it is acted out. There is a swing for each die that is rolled to hit."""

from collections.abc import Callable, Iterator
from functools import partial
from random import choice

from pygame import Vector2

from game.commentary.joustin.quips import SHRUGS
from game.commentary.voice import counted
from game.engine.events import Rolled
from game.rules.common_rolls import ROLL_OFF
from game.rules.joustin import events as told
from game.rules.joustin.rolls import rival
from game.rules.joustin.state import State
from game.rules.melee import Blow
from game.scenes import dice_beats
from game.scenes.joustin.jouster import Jouster
from game.scenes.joustin.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD, CREAM, GOLD, GOOD, Colour
from game.stage.timeline import Beat, hump, smooth

SWORDS_LENGTH = 4.1
"""Between the two as they fight."""
SPARKS = effects.Spray((255, 226, 120), 9, 8, 0.07, 12)
TEETH = effects.Spray(CREAM, 3, 6, 0.4, 18, "fang")


def begin_round(show: Show[State], venue: Venue, event: told.RoundBegan) -> Beat:
    charger = show.state.charger
    if (ROLL_OFF, event.order[0]) not in show.tray.rows:
        show.tray.clear()
    show.commit()
    if charger is None:
        return
    runner, fallen = venue.jousters[charger], venue.jousters[rival(charger)].orc
    start, end = runner.orc.at, fallen.at - (runner.way * SWORDS_LENGTH, 0)
    runner.orc.strike("run")
    fallen.strike("rise")
    venue.close_on((end.x + fallen.at.x) / 2)
    bonus = show.state.charge_bonus(charger)
    _call(
        venue,
        f"Charge! Strength +{bonus}" if bonus else "He heard you coming!",
        GOLD,
        at=end.lerp(fallen.at, 0.5),
    )
    show.sound("warcry")
    for share in show.timeline.over(0.7):
        runner.orc.at, fallen.phase = start.lerp(end, smooth(share)), 0.9 * share
        yield


def throw_dice(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    seat = rolled.roll.seat or 0
    roller, other = venue.jousters[seat], venue.jousters[rival(seat)]
    match rolled.roll.purpose:
        case Blow.HIT:
            if (ROLL_OFF, seat) in show.tray.rows:
                show.tray.clear()
            roller.orc.strike("windup")
            yield from dice_beats.tumble(show, rolled, 0.5 * _brisk(venue))
            seconds = min(0.42, 1.3 / len(rolled.faces)) * max(venue.haste, 0.8)
            for face in rolled.faces:
                yield from _swing(show, venue, roller, other, seconds, rolled.roll.counts(face))
            roller.orc.strike("windup" if rolled.total else "idle")
            other.orc.strike("block" if rolled.total else "idle")
            _call(venue, f"{counted(rolled.total, 'hit').capitalize()}!", GOLD if rolled.total else CREAM)
        case Blow.WOUND | Blow.SAVE:
            if rolled.roll.purpose == Blow.WOUND and roller.orc.pose != "windup":
                roller.orc.strike("windup")
                _call(venue, "Helpless: all hit!", GOLD)
            yield from dice_beats.tumble(show, rolled, (0.45 + 0.35 * venue.haste) * _brisk(venue))
            if rolled.roll.purpose == Blow.SAVE and rolled.total:
                _call(venue, "Saved!", GOOD)
                show.sound("armour-clang")
                yield from show.timeline.wait(0.4)
        case _:
            if (Blow.HIT, seat) in show.tray.rows:
                show.tray.clear()
            roller.orc.react("shout", 0.7)
            yield from dice_beats.tumble(show, rolled, 0.75 * _brisk(venue) if seat else 0.1 * _brisk(venue))


def _brisk(venue: Venue) -> float:
    """In a flurry the swings do not wait for the dice to settle."""
    return min(1, 2 * venue.haste)


def _swing(
    show: Show[State], venue: Venue, striker: Jouster, victim: Jouster, seconds: float, hits: bool
) -> Beat:
    """A hit rings off him. He ducks back from a miss."""

    def ring() -> None:
        victim.orc.strike("block")
        _impact(venue, victim, SPARKS, 5)
        show.sound("armour-clang", 0.7)

    stand, (give, hop) = victim.orc.at, (0.15, 0) if hits else (0.9, 0.45)
    for share in _lunge(show, striker, seconds, ring if hits else None):
        victim.orc.at, victim.orc.lift = stand - (victim.way * give * hump(share), 0), hop * hump(share)
        yield


def _lunge(
    show: Show[State], striker: Jouster, seconds: float, land: Callable[[], None] | None
) -> Iterator[float]:
    """One blow of the sword, as its share gone by in each frame. `land` is called as it arrives."""
    orc, stand = striker.orc, striker.orc.at
    orc.strike("strike")
    show.sound("sword-swish")
    for share in show.timeline.over(seconds):
        orc.at, orc.phase = stand + (striker.way * 0.6 * hump(share), 0), share
        if land and share >= 0.45:
            land()
            land = None
        yield share


def strike(show: Show[State], venue: Venue, event: told.Struck) -> Beat:
    """If any of his swings hit, he is still wound up for the blow that shows what they came to."""
    striker, victim = venue.jousters[event.seat], venue.jousters[rival(event.seat)]
    if event.is_forgone and show.state.pack.plight(event.seat).is_helpless:
        striker.orc.say("Where's the puppy gone?", 1.4)
        yield from show.timeline.wait(0.8)
    if striker.orc.pose == "windup":
        for _ in _lunge(show, striker, 0.42, partial(_land_blow, show, venue, victim, event)):
            yield
    show.commit()
    if event.wounds and event.wounds_left:
        stand = victim.orc.at
        for share in show.timeline.over(0.7):
            victim.orc.at = stand - (victim.way * 0.8 * hump(share**0.5), 0)
            yield
    if event.wounds_left:
        victim.orc.strike("idle")
        striker.orc.strike("idle")
        yield from show.timeline.wait(0.4 * venue.haste)


def _land_blow(show: Show[State], venue: Venue, victim: Jouster, event: told.Struck) -> None:
    show.commit()
    if event.wounds:
        victim.orc.strike("hurt")
        _impact(venue, victim, TEETH, 14)
        _call(venue, f"{counted(event.wounds, 'wound')}!" if event.wounds_left else "Finished!", BAD, 50)
        venue.cast.rouse_crowd(event.seat, 1.5)
        show.sound("orc-bonk")
        show.sound("cheer", 0.5)
    else:
        _impact(venue, victim, SPARKS, 6)
        victim.orc.say(choice(SHRUGS), 1.1)
        _call(venue, "No harm", CREAM)
        show.sound("armour-clang")


def _impact(venue: Venue, victim: Jouster, spray: effects.Spray, shake: float) -> None:
    at = victim.spot("mouth") + (victim.way * 0.3, -0.3)
    venue.flash(at)
    venue.effects.burst(spray, at)
    venue.camera.shake(shake)


def _call(venue: Venue, words: str, colour: Colour, size: float = 38, at: Vector2 | None = None) -> None:
    """Write it over the fight."""
    first, second = (jouster.orc.at for jouster in venue.jousters)
    venue.effects.pop(words, (at or first.lerp(second, 0.5)) - (0, venue.call_height), colour, size)
