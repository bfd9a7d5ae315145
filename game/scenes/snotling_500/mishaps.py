"""Crashes, rams, wrecks and breakdowns, and the pit crew that comes to the rescue."""

from collections.abc import Callable
from random import Random, choice

from pygame import Vector2

from game.commentary.snotling_500.quips import EXCUSES, PIT_TALK, WAR_CRIES
from game.commentary.voice import counted
from game.engine.events import Event
from game.rules.geometry import INCH
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.state import State
from game.scenes.show import Show
from game.scenes.snotling_500.cast import UNDER_WAGON, Cart, mechanic
from game.scenes.snotling_500.dolly import CLOSE_UP
from game.scenes.snotling_500.speedway import Scrap, Speedway
from game.stage import effects
from game.stage.actors import Actor
from game.stage.effects import Spray
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump, moment_of

SPLINTERS = Spray((176, 124, 70), 14, 7, 0.1, 16)
SPARKS = Spray((255, 226, 130), 8, 7, 0.07, 6)
_SCRAP = (("debris-plank", 0.8), ("debris-cog", 0.45), ("debris-plank", 0.6), ("debris-wheel", 0.7))
IMPACTS: dict[told.Barrier, tuple[str, str, Spray]] = {
    "wall": ("WHAM!", "wagon-crash", SPLINTERS),
    "rock": ("KRUNCH!", "rocks", effects.CHIPS),
    "bush": ("THWUMP!", "rustle", effects.LEAVES),
    "dead-dwarf": ("BONK!", "dwarf-bonk", effects.STARS),
    "wagon": ("KLONK!", "wagon-crash", SPARKS),
    "wreck": ("KLATTER!", "wagon-crash", SPLINTERS),
}
"""The word, the sound and what flies."""
_PIT_STATIONS = (Vector2(-2.25, 0.6), Vector2(2.0, 0.6), Vector2(0.8, -1.05))


def act_out(show: Show[State], place: Speedway, event: Event) -> Beat:
    carts = place.cast.carts
    match event:
        case told.Crashed():
            show.commit()
            cart, (word, sound, spray) = carts[event.wagon], IMPACTS[event.into]
            show.sound(sound)
            show.sound("thud", 0.6)
            place.camera.shake(2 + 2 * (event.strength or 0))
            place.effects.burst(spray, cart.ahead(1))
            place.effects.burst(effects.DUST, cart.ahead(1))
            place.effects.pop(word, cart.at - (0, 1.6), GOLD, 34)
            place.cast.rouse_crowd("jeer", 1.5)
            cart.crew.say("", 0)  # the noise is written where their words were
            cart.crew.react("dazed", 1.9)
        case told.Rammed():
            show.commit()
            between = carts[event.wagon].at.lerp(carts[event.victim].at, 0.5)
            place.camera.look_at(between, CLOSE_UP)
            place.effects.burst(SPARKS, between)
            ram(show, place, carts[event.wagon], between)
            carts[event.victim].crew.react("dazed", 2.5)
        case told.Jolted():
            yield from _jolt(show, place, event)
        case told.Damaged():
            yield from _damage(show, place, event)
        case told.BrokeDown():
            show.commit()
            cart = carts[event.wagon]
            show.sound("wagon-breakdown")
            cart.body.strike("broken")
            cart.crew.strike("sulk")
            place.effects.burst(SPLINTERS, cart.at)
            place.effects.pop("Broken down!", cart.at - (0, 1.6), BAD, 30, 1.4)
            place.cast.rouse_crowd("jeer", 1.5)
            yield from show.timeline.wait(1.2)
        case told.Mended():
            yield from pit_stop(show, place, carts[event.wagon], show.state.wagons[event.wagon].owner)


def ram(show: Show[State], place: Speedway, rammer: Cart, at: Vector2) -> None:
    show.sound("wagon-ram")
    place.camera.shake(12)
    place.effects.burst(SPLINTERS, at)
    place.effects.burst(effects.STARS, at)
    place.effects.pop("RAMMED!", at + UNDER_WAGON, GOLD, 42, 1.4)
    place.cast.rouse_crowd("cheer", 2)
    rammer.crew.say(choice(WAR_CRIES), 1.6)


def _jolt(show: Show[State], place: Speedway, jolt: told.Jolted) -> Beat:
    """Play back the recorded samples. Only the debris's hop into the air is added here."""
    carts = place.cast.carts
    shaken = [(carts[jolt.wagon], carts[jolt.wagon].heading, jolt.recoil)]
    if jolt.victim is not None:
        shaken.append((carts[jolt.victim], carts[jolt.victim].heading, jolt.shunt))
    loser = shaken[-1][0]
    pieces = [
        Scrap(*_SCRAP[number % len(_SCRAP)], loser.livery.colour, loser.at)
        for number in range(len(jolt.debris))
    ]
    place.scrap += pieces
    thrown = loser.crew if loser.body.pose == "wreck" else None
    takeoff, landing = loser.crew.at, _clear_spot(place, loser)
    for share in show.timeline.over(jolt.milliseconds / 1000):
        for cart, heading, path in shaken:
            at, turn = _along(path, share)
            cart.put(at, heading + turn)
        for number, (piece, path) in enumerate(zip(pieces, jolt.debris, strict=True)):
            piece.at, piece.turn = _along(path, share)
            piece.lift = (0.7 + 0.4 * (number % 3)) * hump(min(1, share / 0.6))
        if thrown:
            thrown.at, thrown.lift, thrown.turn = takeoff.lerp(landing, share), 4 * hump(share), 720 * share
        yield
    if thrown:
        thrown.turn = 0
        thrown.strike("dazed")
        thrown.squash()
        thrown.say(choice(EXCUSES), 1.6)
        show.sound("boing", 0.6)
        yield from show.timeline.wait(0.6)


def _along(path: told.Path, share: float) -> tuple[Vector2, float]:
    x, y, turn = moment_of(path, share)
    return Vector2(x, y) / INCH, turn


def _clear_spot(place: Speedway, cart: Cart) -> Vector2:
    """Where a thrown Snotling comes down: off the wreck, towards the middle of the track."""
    inwards = 1 if cart.at.y < place.camera.width / 2 else -1
    return cart.at + Vector2(Random(round(cart.at.x)).uniform(-1.5, 1.5), 0.6 + 2.2 * inwards)


def _damage(show: Show[State], place: Speedway, damage: told.Damaged) -> Beat:
    cart, lost = place.cast.carts[damage.wagon], show.state.wagons[damage.wagon].wounds - damage.wounds_left
    show.commit()
    place.effects.burst(SPLINTERS, cart.at)
    if damage.wounds_left:
        show.sound("wagon-splinter")
        place.effects.pop(f"−{counted(lost, 'wound')}", cart.at - (0, 1.6), BAD, 28)
        yield from show.timeline.wait(0.8)
        return
    show.sound("wagon-wreck")
    show.sound("scream", 0.6)
    place.camera.shake(14)
    place.effects.burst(effects.DUST, cart.at)
    place.effects.pop("WRECKED!", cart.at + UNDER_WAGON, BAD, 42, 1.6)
    place.cast.rouse_crowd("cheer", 2.2)
    cart.body.strike("wreck")
    cart.crew.strike("fly")
    cart.is_aboard = False


def send_pit_crew(place: Speedway, cart: Cart, seat: int, pose: str) -> tuple[list[Actor], float]:
    """Three of them come over the nearer wall. Returns them, and the seconds that they will take."""
    wall = -1.2 if cart.at.y < place.camera.width / 2 else place.camera.width + 1.2
    seconds = 0.4 + abs(cart.at.y - wall) / 16
    gang = [mechanic(seat, Vector2(cart.at.x + 1.5 * station.x - 2, wall)) for station in _PIT_STATIONS]
    place.cast.mechanics += gang
    for each, station in zip(gang, _PIT_STATIONS, strict=True):
        each.strike(pose)
        each.phase = station.x % 1
        each.go(cart.at + station, seconds=seconds, gait="run", facing=cart.at)
    return gang, seconds


def pit_stop(
    show: Show[State],
    place: Speedway,
    cart: Cart,
    seat: int,
    verdict: str = "Fixed!",
    when_done: Callable[[], None] | None = None,
) -> Beat:
    wait = show.timeline.wait
    gang, seconds = send_pit_crew(place, cart, seat, "hammer")
    place.camera.look_at(cart.at, CLOSE_UP)
    gates = [each.at for each in gang]
    place.effects.pop("Pit stop", cart.at + UNDER_WAGON, CREAM, 24)
    show.sound("patter")
    yield from wait(seconds)
    gang[2].say(choice(PIT_TALK), 1.3)
    show.sound("pit-hammers")
    for station in _PIT_STATIONS * 2:
        place.effects.burst(SPARKS, cart.at + station / 2)
        yield from wait(0.19)
    cart.body.strike("idle")
    cart.body.squash()
    cart.crew.strike("idle")
    cart.crew.react("cheer", 1)
    if when_done:
        when_done()
    place.effects.pop(verdict, cart.at + UNDER_WAGON, GOOD, 28)
    for each, gate in zip(gang, gates, strict=True):
        each.strike("idle")
        each.go(gate, seconds=seconds, gait="run")
    yield from wait(0.5)
    # Not before now, or the panel would say that a wagon which is missing its turn is driving.
    show.commit()
