"""How a fight is acted out: squaring up, the dice, the blow, and what it did."""

from random import choice

from pygame import Vector2

from game.engine.events import Event, Rolled
from game.rules.melee import Blow
from game.rules.squigiators import events as told
from game.rules.squigiators.fight import WHO_IS_HIT
from game.rules.squigiators.state import Body, State
from game.scenes import dice_beats
from game.scenes.show import Show
from game.scenes.squigiators.gladiator import left_to_right
from game.scenes.squigiators.venue import Exit, Venue
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump
from game.stage.tray import TUMBLE_SECONDS

SWING_SECONDS = 0.3
STARS = effects.STARS._replace(size=0.4)
_TEETH = effects.Spray(CREAM, 9, 4.5, 0.06, 16)
_SPARKS = effects.Spray(GOLD, 14, 6, 0.05, 6)
_POOF = effects.DUST._replace(size=0.24)
_UNHURT = {
    "miss": ("Missed!", "squig-whiff"),
    "hide": ("Too tough!", "thud"),
    "shield": ("Saved!", "squig-clang"),
}


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.FightBegan():
            yield from _square_up(show, venue, event)
        case told.Attacked():
            show.tray.clear()
            venue.attack, venue.blows = event, []
            if event.is_braced:
                venue.effects.pop("Spear first!", venue.over(event.seat), GOLD, 26, 0.9)
        case told.Unhurt():
            yield from _swing(show, venue)
            yield from shrug(show, venue, event)
        case told.Wounded(is_dog_bite=True):
            yield from suffer(show, venue, event)
        case told.Wounded():
            yield from _pelt(show, venue, event.seat) if event.by is None else _swing(show, venue)
            yield from suffer(show, venue, event)
        case told.Fell():
            yield from _fall(show, venue, event.seat)


def throw_dice(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    row = dice_beats.row_for(show, rolled)
    if rolled.roll.purpose == WHO_IS_HIT:
        row.is_good, row.failed = None, ()
    # The squig's roll to wound must not take the place of its rider's.
    show.tray.put((rolled.roll.purpose, rolled.roll.figure), row)
    if rolled.replaces:
        del venue.blows[-1:]  # side by side, the two would read as twice the bites
    venue.blows.append(row)
    show.sound("dice", 0.7)
    # The last roll of an attack is still tumbling as the blow is swung, so that both land together.
    is_last = rolled.roll.purpose != WHO_IS_HIT and not (rolled.roll.purpose == Blow.HIT and rolled.total)
    yield from show.timeline.wait(TUMBLE_SECONDS - SWING_SECONDS * is_last)


def _square_up(show: Show[State], venue: Venue, event: told.FightBegan) -> Beat:
    pair = left_to_right(venue.cast.gladiators[seat] for seat in (event.seat, event.foe))
    pair[0].flip, pair[1].flip = False, True
    venue.begin_fight(event.seat, event.foe)
    venue.frame_fight(event.seat, event.foe)
    venue.trail = []
    show.commit()
    if event.is_fresh:
        show.sound("squig-snarl")
        venue.cast.rouse(event.seat, 1.5)
        for gladiator in pair:
            gladiator.dent(-0.25)
    yield from show.timeline.wait(0.45 if event.is_fresh else 0)


def _swing(show: Show[State], venue: Venue) -> Beat:
    """Up to the moment that the blow lands. The striker springs back by himself."""
    attack, gladiators = venue.attack, venue.cast.gladiators
    if attack is None or not {attack.seat, attack.foe} <= gladiators.keys():
        return
    striker, target = gladiators[attack.seat], gladiators[attack.foe]
    is_bite = attack.striker is Body.SQUIG
    striker.perform("bite" if is_bite else "strike", by_rider=attack.striker is Body.RIDER)
    show.sound("squig-bite" if is_bite else "squig-swish")
    reach = (target.feet() - striker.feet()) * (0.3 if attack.striker is Body.RIDER else 0.16)
    for share in show.timeline.over(SWING_SECONDS):
        striker.lunge = reach * (share**4 - 0.5 * hump(share))
        yield


def shrug(show: Show[State], venue: Venue, event: told.Unhurt) -> Beat:
    target, (word, sound) = venue.cast.gladiators[event.seat], _UNHURT[event.thanks_to]
    word = "Rider's fine!" if event.is_rider else word
    show.sound(sound, 0.8)
    venue.effects.pop(word, venue.over(event.seat), GOOD if event.thanks_to == "shield" else CREAM, 26, 0.8)
    if event.thanks_to == "shield":
        target.perform("block")
        venue.effects.burst(_SPARKS, target.above(0.4))
    elif event.thanks_to == "miss":
        target.lunge = _backwards(target) * 0.6
    else:
        target.dent(-0.25)
    show.commit()
    yield from show.timeline.wait(0.4)


def suffer(show: Show[State], venue: Venue, event: told.Wounded) -> Beat:
    target, is_rider = venue.cast.gladiators[event.seat], event.body is Body.RIDER
    lost = show.state.fighters[event.seat].wounds_of(event.body) - event.wounds_left
    where = target.above(0.99 if is_rider else 0.55)
    target.perform("hurt", by_rider=is_rider)
    target.dent(-0.3)
    target.lunge = _backwards(target) * 0.4
    venue.effects.burst(_TEETH, where)
    venue.effects.burst(STARS, where)
    if event.wounds_left:
        venue.effects.pop(f"Rider −{lost}" if is_rider else f"−{lost}", venue.over(event.seat), BAD, 40, 0.9)
    else:  # no number, since the dice may show more wounds than he had to lose
        venue.effects.pop("Rider off!" if is_rider else "Finished!", venue.over(event.seat), BAD, 34, 0.9)
    venue.camera.shake(4 + 3 * lost)
    venue.cast.rouse(event.by, 1.2)
    show.sound("squig-yelp" if event.body is Body.SQUIG else "squig-ouch")
    if is_rider and not event.wounds_left and target.rider:
        _throw_rider(show, venue, event.seat)
    show.commit()
    # A Rowdy bite that is going to send him flying must not leave him standing there.
    is_about_to_fly = show.state.terms.rowdy and venue.attack and event.wounds_left
    yield from show.timeline.wait(0.3 if is_about_to_fly else 0.55)


def _backwards(actor: Actor) -> Vector2:
    return Vector2(1 if actor.flip else -1, 0)


def _throw_rider(show: Show[State], venue: Venue, seat: int) -> None:
    squig = venue.cast.gladiators[seat]
    if rider := squig.rider:
        squig.rider, rider.at, rider.lift = None, squig.feet(), squig.size()
        rider.strike("fly")
        venue.send_off(Exit(rider, _backwards(squig) * 6 + (0, 6), spin=500 if not squig.flip else -500))
        show.sound("scream")


def _pelt(show: Show[State], venue: Venue, seat: int) -> Beat:
    boss = venue.cast.gladiators[seat]
    venue.frame_fighters()
    throwers = sorted(venue.cast.fans, key=lambda fan: fan.at.distance_to(boss.at))[:12:2]
    missiles = [Actor(f"mushroom-{choice((1, 2, 3))}", fan.at, 1.1) for fan in throwers]
    venue.cast.extras += missiles
    venue.cast.rouse(1 - seat, 1.5)
    show.sound("heckle")
    for share in show.timeline.over(0.8):
        for fan, missile in zip(throwers, missiles, strict=True):
            missile.at, missile.lift, missile.turn = (
                fan.at.lerp(boss.at, share),
                1.5 + 4 * hump(share),
                600 * share,
            )
        yield
    for missile in missiles:
        venue.cast.extras.remove(missile)
    show.sound("splat")


def _fall(show: Show[State], venue: Venue, seat: int) -> Beat:
    """He keels over, and is winched off to the kitchens."""
    fallen = venue.cast.gladiators[seat]
    _throw_rider(show, venue, seat)
    fallen.strike("dead")
    for share in show.timeline.over(0.4):
        fallen.lift = 0.5 * fallen.size() * hump(share)
        yield
    fallen.dent(0.4)
    del venue.cast.gladiators[seat]
    fallen.at, fallen.lean, fallen.base, venue.blows = fallen.at + fallen.lean, Vector2(), 0, []
    venue.scuffs.append(fallen.at)
    venue.send_off(Exit(fallen, Vector2(), delay=0.8, has_rope=True))
    venue.effects.burst(_POOF, fallen.feet())
    venue.effects.pop("Out!", fallen.above(0) + (0, 1.5), GOLD, 48, 1.1)
    venue.cast.handlers[seat].strike("sulk")
    venue.cast.rouse(None, 2)
    venue.camera.shake(9)
    show.sound("squig-deflate" if show.state.fighters[seat].body is Body.SQUIG else "groan")
    show.commit()
    yield from show.timeline.wait(0.8)
    show.sound("squig-winch")
    yield from show.timeline.wait(0.6)
