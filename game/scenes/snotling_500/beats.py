"""How each event of a race is acted out."""

from functools import partial
from random import choice

from pygame import Vector2

from game.commentary.snotling_500.quips import YELPS
from game.engine.events import Chose, Event, Rolled
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.geometry import INCH, inches
from game.rules.melee import Blow
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import Purpose, is_forward
from game.rules.snotling_500.questions import Steer, signed
from game.rules.snotling_500.state import State
from game.scenes import dice_beats
from game.scenes.show import Show
from game.scenes.snotling_500 import mishaps
from game.scenes.snotling_500.cast import Cart, plane
from game.scenes.snotling_500.dirt import tread
from game.scenes.snotling_500.dolly import CLOSE_UP
from game.scenes.snotling_500.scroll import Mark
from game.scenes.snotling_500.speedway import Speedway
from game.stage.effects import Spray
from game.stage.theme import BAD, CREAM, GOLD, LIVERIES, Colour
from game.stage.timeline import Beat, smooth

TREAD = 0.5
SKID = 2.0
"""Inches of locked wheels before a wagon hits something."""
_DICE_SECONDS = {ROLL_OFF: 0.25, Purpose.SPEED: 0.55, SCATTERING: 0.55}


def act_out(show: Show[State], place: Speedway, event: Event) -> Beat:
    carts, up = place.cast.carts, show.state.up
    match event:
        case Rolled():
            yield from _throw_dice(show, place, event)
        case told.RaceBegan():
            show.tray.clear()
            show.commit()
            place.camera.line_up(len(carts))
            yield from show.timeline.wait(0.6)
        case told.LaneTaken():
            place.camera.line_up(len(carts))
            yield from _take_lane(show, carts[event.wagon], plane(event.at))
        case told.FlagDropped():
            yield from _drop_flag(show, place)
        case told.TurnBegan():
            yield from _begin_turn(show, place, event)
        case Chose(question=Steer.tag, answer=int(heading)) if up is not None:
            place.underlay = None
            show.commit()
            yield from point(show, place, carts[up], heading, GOLD, 0.1 if show.is_human(event.seat) else 0.3)
        case told.Veered():
            yield from veer(show, place, event, 0.55, spins=1)
        case told.WagonMoved():
            yield from _roll_along(show, place, event)
        case told.CrossedLine():
            show.commit()
            show.sound("finish-bell")
            place.cast.judge.strike("wave")
            place.cast.rouse_crowd("cheer", 1.6)
            carts[event.wagon].crew.react("cheer", 1.6)
            place.effects.pop(f"Over by {inches(event.by)}!", carts[event.wagon].at - (0, 1.6), GOLD, 30, 1.4)
            yield from show.timeline.wait(1.1)
        case told.RaceEnded():
            yield from _end_race(show, place, event.leaders)
        case _:
            yield from mishaps.act_out(show, place, event)


def _throw_dice(show: Show[State], place: Speedway, rolled: Rolled) -> Beat:
    roll, up = rolled.roll, show.state.up
    row = dice_beats.row_for(show, rolled)
    if roll.purpose == SCATTERING:
        row.result, row.is_good = (
            show.commentator.roll_result(show.state, rolled),
            None if is_forward(rolled.total) else False,
        )
    elif roll.purpose == Purpose.SPEED and rolled.is_double():
        row.is_good = False
    elif roll.purpose == Blow.WOUND and roll.figure == up:
        row.is_good = not rolled.total
    elif roll.purpose == Blow.HIT and up is not None:
        place.cast.carts[up].crew.react("bash", 1.2)
        show.sound("crew-bash")
        # The crew's roll to wound would otherwise take the place of the roller's, above its own cause.
        if rollers := show.tray.rows.pop((Blow.WOUND, roll.seat), None):
            show.tray.put("roller's wounds", rollers)
    yield from dice_beats.tumble(show, rolled, _DICE_SECONDS.get(roll.purpose, 0.8), row)
    if roll.purpose == Blow.WOUND and roll.figure is not None and not rolled.total:
        place.effects.pop("No damage", place.cast.carts[roll.figure].at - (0, 1.6), CREAM, 22, 0.9)
        yield from show.timeline.wait(0.5)  # or the camera leaves the words behind


def _take_lane(show: Show[State], cart: Cart, start: Vector2) -> Beat:
    show.commit()
    show.sound("wagon-creep")
    paddock = cart.at
    cart.body.strike("roll")
    for share in show.timeline.over(0.35 + 0.03 * paddock.distance_to(start)):
        # Out of the paddock, along behind the line, and up to it.
        at = Vector2(paddock.lerp(start, smooth(share)))
        cart.put(at, (start - paddock).as_polar()[1] * min(1, 4 * share, 4 * (1 - share)))
        yield
    cart.put(start, 0)
    cart.body.strike("idle")


def _drop_flag(show: Show[State], place: Speedway) -> Beat:
    show.in_gag = True
    starter = place.cast.starter
    show.tray.clear()
    show.sound("start-horn")
    place.camera.follow(starter.at)
    for count in ("One...", "Two...", "Er... GO!"):
        starter.say(count, 0.9)
        yield from show.timeline.wait(0.5)
    starter.react("wave", 2)
    place.cast.rouse_crowd("cheer", 2)
    show.sound("cheer", 0.7)
    show.commit()
    yield from show.timeline.wait(0.4)


def _begin_turn(show: Show[State], place: Speedway, turn: told.TurnBegan) -> Beat:
    show.commit()
    show.tray.clear()
    cart, wagon = place.cast.carts[turn.wagon], show.state.wagons[turn.wagon]
    if wagon.is_against and not wagon.is_broken_down and show.is_human(wagon.owner):
        place.camera.look_round(cart.at)
    else:
        place.camera.follow(cart.at)
    yield from show.timeline.wait(0.35)


def point(
    show: Show[State],
    place: Speedway,
    cart: Cart,
    heading: int,
    colour: Colour,
    seconds: float,
    spins: int = 0,
) -> Beat:
    before = cart.heading
    swing = signed(round(heading - before)) + 360 * spins
    for share in show.timeline.over(seconds):
        cart.put(cart.at, heading - swing * (1 - smooth(share)))
        place.pointer = (cart.ahead(1.4), cart.ahead(3.8), colour)
        yield
    cart.crew.strike("pump")


def veer(show: Show[State], place: Speedway, event: told.Veered, seconds: float, spins: int = 0) -> Beat:
    cart = place.cast.carts[event.wagon]
    show.commit()
    show.sound("wagon-veer")
    cart.crew.say(choice(YELPS), 1.2)
    yield from point(show, place, cart, event.heading, BAD, seconds, spins)


def _roll_along(show: Show[State], place: Speedway, move: told.WagonMoved) -> Beat:
    cart, end = place.cast.carts[move.wagon], plane(move.to)
    start, laid = cart.at, 0.0
    length, place.pointer = start.distance_to(end), None
    place.camera.keep_in_shot(start, end)
    cart.body.strike("roll")
    show.sound("wagon-pump" if length > 4 else "wagon-creep")
    for share in show.timeline.over(0.2 + length * (0.06 if move.is_against else 0.085)):
        # A wagon that is going to hit something never slows down.
        gone = length * (share**1.6 if move.is_against else smooth(share))
        cart.put(start.move_towards(end, gone), move.heading)
        while laid + TREAD <= gone:
            is_skid = move.is_against and length - laid < SKID
            at = start.move_towards(end, laid + TREAD / 2) - Vector2(0.4, 0).rotate(move.heading)
            place.treads.append(Mark(at, partial(tread, move.heading, is_skid)))
            wheel = 0.55 if round(laid / TREAD) % 2 else -0.55
            place.raise_dust(at + Vector2(-0.4, wheel).rotate(move.heading))
            laid += TREAD
        yield
    cart.put(end, move.heading)
    cart.body.strike("idle")
    cart.crew.strike("idle")
    show.commit()
    if not move.is_against:
        cart.call_distance(place.effects, inches(round(length * INCH)))
        yield from show.timeline.wait(0.25)


def _end_race(show: Show[State], place: Speedway, leaders: tuple[int, ...]) -> Beat:
    show.in_gag = True
    state, cast = show.state, place.cast
    teams = {state.wagons[wagon].owner for wagon in leaders}
    show.tray.clear()
    show.commit()
    show.sound("cheer" if leaders else "groan")
    cast.rouse_crowd("cheer" if leaders else "jeer", 6)
    for wagon, cart in cast.carts.items():
        if cart.is_aboard:
            cart.crew.strike("cheer" if wagon in leaders else "sulk")
    spots = [cast.carts[wagon].at for wagon in leaders]
    if len(teams) == 1:
        place.camera.look_at(spots[0] - (1, 0), CLOSE_UP)
        mishaps.send_pit_crew(place, cast.carts[leaders[0]], state.wagons[leaders[0]].owner, "cheer")
    elif spots:
        place.camera.frame(*spots, *(spot + (0, 2) for spot in spots), margin=5)
    else:
        place.camera.survey(max(cart.at.x for cart in cast.carts.values()) - 6)
    for spot in spots:
        word, below = ("Winner!", 3.7) if len(teams) == 1 else ("Dead heat!", 5.4)
        place.effects.pop(word, spot + (0, below), GOLD, 40, 2.2)
    for volley in range(7):
        for spot in spots:
            for livery in LIVERIES:
                place.effects.burst(Spray(livery.colour, 7, 13, 0.1, 9), spot + (3 * (volley % 3 - 1), -2))
        yield from show.timeline.wait(0.32)
