"""How the events of a Rowdy race are acted out. What it shares with Classic is left to Classic's beats."""

from functools import partial
from random import choice

from pygame import Vector2

from game.commentary.snotling_500.rowdy import GRUNTS, WHOOPS
from game.engine.events import Chose, Event, Rolled
from game.rules.geometry import INCH, distance, inches
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500.course import Purpose
from game.rules.snotling_500.questions import signed
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import STRAIN, Effort, swerve
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.rowdy.reckoning import SCRAPE
from game.rules.snotling_500.state import State
from game.scenes import dice_beats
from game.scenes.show import Show
from game.scenes.snotling_500 import beats, mishaps
from game.scenes.snotling_500.cast import UNDER_WAGON, Cart, plane
from game.scenes.snotling_500.dirt import tread
from game.scenes.snotling_500.rowdy.scenery import MUD
from game.scenes.snotling_500.scroll import Mark
from game.scenes.snotling_500.speedway import Speedway
from game.stage import effects
from game.stage.effects import Spray
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat

SLOW_MOTION = 1.25
SPLASH = Spray(MUD, 5, 6, 0.13, 16)
STEAM = Spray((240, 244, 248), 7, 2, 0.3, -6, is_cloud=True)
SOOT = Spray((70, 64, 62), 8, 3, 0.35, -5, is_cloud=True)
EMBERS = Spray((255, 130, 40), 18, 9, 0.1, 8)
_SHOUTS = {Effort.COAST: ("Coasting", CREAM, 22), Effort.MAD: ("LIKE MAD!", GOLD, 32)}


def act_out(show: Show[State], place: Speedway, event: Event) -> Beat:
    carts, up, wait = place.cast.carts, show.state.up, show.timeline.wait
    match event:
        case classic.TurnBegan():
            show.commit()
            show.tray.clear()
            wagon = show.state.wagons[event.wagon]
            place.camera.look_ahead(carts[event.wagon].at, wagon.is_against and show.is_human(wagon.owner))
            yield from wait(0.35)
        case Chose(question=Drive.tag, answer=(str(effort), int(heading))) if up is not None:
            yield from _set_off(show, place, carts[up], Effort(effort), heading, show.is_human(event.seat))
        case Rolled(roll=roll) if roll.purpose in (STRAIN, Purpose.SPEED):
            row = dice_beats.row_for(show, event)
            if swerve(event.faces):
                row.is_good = False
            yield from dice_beats.tumble(show, event, 0.6, row)
        case classic.Veered():
            yield from beats.veer(show, place, event, 0.4)
        case told.Rested():
            yield from _rest(show, place, event)
        case told.PumpBlew():
            yield from _blow_up(show, place, carts[event.wagon])
        case told.Careered():
            yield from _career(show, place, event)
        case classic.Rammed() | classic.Crashed():
            # The blow was seen when it fell. This only says whose dice come next.
            show.commit()
            sufferer = carts[event.victim if isinstance(event, classic.Rammed) else event.wagon]
            sufferer.crew.react("dazed", 2)
            place.camera.keep_ahead(sufferer.at)
            yield from wait(0.25)
        case told.Rebuilt():
            yield from _rebuild(show, place, carts[event.wagon], show.state.wagons[event.wagon].owner)
        case _:
            yield from beats.act_out(show, place, event)


def _set_off(
    show: Show[State], place: Speedway, cart: Cart, effort: Effort, heading: int, is_human: bool
) -> Beat:
    place.underlay = None
    show.commit()
    if effort in _SHOUTS:
        word, colour, size = _SHOUTS[effort]
        place.effects.pop(word, cart.at + UNDER_WAGON, colour, size, 0.9)
        cart.crew.say(choice(GRUNTS[effort]), 1.2)
    if effort is Effort.MAD:
        show.sound("pump-frenzy")
    yield from beats.point(show, place, cart, heading, GOLD, 0.1 if is_human else 0.35)
    if effort is Effort.COAST:
        cart.crew.strike("idle")


def _rest(show: Show[State], place: Speedway, rest: told.Rested) -> Beat:
    cart, before = place.cast.carts[rest.wagon], show.state.wagons[rest.wagon]
    show.commit()
    if before.heat:
        show.sound("pump-hiss")
        place.effects.burst(STEAM, cart.at)
    if rest.wounds > before.wounds:
        show.sound("pit-hammers", 0.5)
        cart.crew.react("bash", 0.6)
        place.effects.pop("Patched!", cart.at + UNDER_WAGON, GOOD, 24)
    yield from show.timeline.wait(0.5)


def _blow_up(show: Show[State], place: Speedway, cart: Cart) -> Beat:
    show.commit()
    place.pointer = None
    show.sound("pump-bang")
    place.camera.shake(9)
    for spray in (EMBERS, SOOT, mishaps.SPLINTERS):
        place.effects.burst(spray, cart.at)
    place.effects.pop("KA-BLAM!", cart.at + UNDER_WAGON, BAD, 38)
    place.cast.rouse_crowd("jeer", 1.5)
    cart.body.squash()
    cart.crew.say("", 0)
    cart.crew.react("dazed", 1.6)
    yield from show.timeline.wait(0.7)


def _career(show: Show[State], place: Speedway, went: told.Careered) -> Beat:
    """Play back the samples. Marks and noises hang on the samples passed, so a skip leaves the same."""
    carts, path = place.cast.carts, went.trails[0].path
    driver, knocks, place.pointer = carts[went.wagon], list(went.knocks), None
    passed = dict.fromkeys((trail.wagon for trail in went.trails), 0)
    place.camera.keep_ahead(plane(path[0].at), plane(path[-1].at))
    driver.body.strike("roll")
    show.sound("wagon-pump" if driver.crew.pose == "pump" else "wagon-creep")
    laid = {wagon: plane(samples[0].at) for wagon, samples in went.trails}
    treads: dict[int, list[Mark]] = {wagon: [] for wagon in laid}
    before = len(place.treads)
    for share in show.timeline.over(SLOW_MOTION * went.milliseconds / 1000):
        for wagon, samples in went.trails:
            _pose(carts[wagon], samples, share)
            while passed[wagon] + 1 <= share * (len(samples) - 1):
                passed[wagon] += 1
                last, sample = samples[passed[wagon] - 1 : passed[wagon] + 1]
                is_muddy = _pass(show, place, carts[wagon], last, sample)
                laid[wagon] = _lay(place, treads[wagon], laid[wagon], sample, is_muddy or wagon != went.wagon)
        place.treads[before:] = [mark for marks in treads.values() for mark in marks]
        while knocks and knocks[0].milliseconds <= share * went.milliseconds:
            _knock(show, place, knocks.pop(0))
        yield
    driver.body.strike("idle")
    driver.crew.strike("idle")
    show.commit()
    if not went.left:
        gone = round(distance(path[0].at, path[-1].at) / 100) * 100
        driver.call_distance(place.effects, inches(gone))
        yield from show.timeline.wait(0.5 if went.knocks else 0.25)


def _pose(cart: Cart, path: tuple[told.Sample, ...], share: float) -> None:
    moment = share * (len(path) - 1)
    before, after, part = path[int(moment)], path[min(int(moment) + 1, len(path) - 1)], moment % 1
    cart.put(
        plane(before.at).lerp(plane(after.at), part),
        before.heading + signed(after.heading - before.heading) * part,
    )
    cart.body.lift = (before.lift + (after.lift - before.lift) * part) / INCH
    if cart.is_aboard:
        cart.crew.lift = cart.body.lift * 1.35


def _pass(show: Show[State], place: Speedway, cart: Cart, last: told.Sample, sample: told.Sample) -> bool:
    """Take-offs, landings and splashes between two samples. Returns whether it is now in mud."""
    was_muddy, is_muddy = (
        not each.lift and any(distance(each.at, centre) < radius for centre, radius in show.state.track.mud)
        for each in (last, sample)
    )
    at = plane(sample.at)
    if sample.lift and not last.lift:
        show.sound("ramp-launch")
        cart.crew.say(choice(WHOOPS), 1.2)
        cart.crew.react("cheer", 0.8)
        place.cast.rouse_crowd("cheer", 1.4)
    elif last.lift and not sample.lift:
        show.sound("thud", 0.7)
        cart.body.squash()
        place.camera.shake(4)
        place.effects.burst(effects.DUST, at)
    if is_muddy and sample.at != last.at:
        place.effects.burst(SPLASH, at)
        if not was_muddy:
            show.sound("mud-squelch")
            place.effects.pop("SPLUT!", at + UNDER_WAGON, CREAM, 26, 0.8)
    return is_muddy


def _lay(place: Speedway, treads: list[Mark], laid: Vector2, sample: told.Sample, is_dark: bool) -> Vector2:
    """Wheel marks from where they had got to, as far as the sample. Returns where they get to now."""
    end = plane(sample.at)
    if sample.lift:
        return end
    way = 5 * round((end - laid).as_polar()[1] / 5)
    while laid.distance_to(end) >= beats.TREAD:
        treads.append(Mark(laid.move_towards(end, beats.TREAD / 2), partial(tread, way, is_dark)))
        place.raise_dust(laid + Vector2(-0.6, 0.55 if len(treads) % 2 else -0.55).rotate(way))
        laid = laid.move_towards(end, beats.TREAD)
    return laid


def _knock(show: Show[State], place: Speedway, knock: told.Knock) -> None:
    at, (word, sound, spray) = plane(knock.at), mishaps.IMPACTS[knock.into]
    place.effects.burst(mishaps.SPARKS, at)
    place.cast.carts[knock.wagon].crew.say("", 0)  # the noise is written where their words were
    if knock.is_ram:
        mishaps.ram(show, place, place.cast.carts[knock.wagon], at)
    elif knock.force >= SCRAPE or knock.other is not None:
        show.sound(sound, 1 if knock.force >= SCRAPE else 0.6)
        place.camera.shake(min(12, 2 + knock.force / INCH))
        place.effects.burst(spray, at)
        place.effects.pop(word, at - (0, 1.4), GOLD, 34 if knock.force >= SCRAPE else 24)
        place.cast.rouse_crowd("jeer", 1.5)
    else:
        show.sound("wagon-scrape")
        place.effects.pop("Skreee!", at - (0, 1.2), CREAM, 22, 0.8)


def _rebuild(show: Show[State], place: Speedway, cart: Cart, seat: int) -> Beat:
    def put_together() -> None:
        cart.put(cart.at, 0)
        cart.is_aboard = True
        cart.crew.go(cart.footplate(), seconds=0.4, gait="run", facing=cart.ahead(9))
        place.effects.burst(effects.DUST, cart.at)

    yield from mishaps.pit_stop(show, place, cart, seat, "Rebuilt!", put_together)
