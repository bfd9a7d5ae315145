"""How each thing that a dog does is acted out."""

from typing import NamedTuple

from pygame import Vector2

from game.engine.events import Event, Rolled
from game.rules.dogs import events as told
from game.rules.dogs.pack import Outcome
from game.rules.dogs.rolls import DogRoll
from game.scenes.dice_beats import row_for, tumble
from game.scenes.dogs.caption import Caption
from game.scenes.dogs.strays import Strays
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, CREAM, GOLD, GOOD, Colour
from game.stage.timeline import Beat


class _Turn(NamedTuple):
    pose: str
    sound: str
    word: str
    colour: Colour
    comes_close: bool


TURNS = {
    Outcome.ATTACKS: _Turn("bite", "dog-bite", "The dog attacks!", BAD, True),
    Outcome.BLOCKS: _Turn("snarl", "dog-growl", "The dog blocks the way!", BAD, True),
    Outcome.BARKS: _Turn("bark", "dog-bark", "The dog barks!", BAD, False),
    Outcome.WHINES: _Turn("beg", "dog-whine", "The dog whines", GOLD, True),
    Outcome.TRIPS: _Turn("trip", "dog-trip", "Tripped by the dog!", GOLD, True),
    Outcome.UNDERFOOT: _Turn("nuzzle", "dog-yap", "The dog gets underfoot!", GOLD, True),
    Outcome.RUNS: _Turn("cower", "dog-yelp", "The dog bolts!", CREAM, False),
    Outcome.HIDES: _Turn("hide", "dog-whimper", "The dog hides", CREAM, False),
    Outcome.SUBMITS: _Turn("submit", "dog-pant", "The dog submits", GOOD, True),
}
_KEPT_UP = (Outcome.BLOCKS, Outcome.UNDERFOOT, Outcome.HIDES)
"""The dog holds these poses until something else happens to it."""


def act_out(strays: Strays, event: Event) -> Beat:
    show, place, wait = strays.show, strays.place, strays.show.timeline.wait
    match event:
        case Rolled():
            strays.linger()
            turn = Vector2(1, 0).angle_to(_along_x(strays))
            seconds = 0.45 if event.roll.purpose == DogRoll.BUILD else 0.7
            yield from tumble(show, event, seconds, row_for(show, event, turn))
        case told.DogsHidden():
            strays.at_screen = None  # a seat given to the AI half-way never closed its curtain
            if show.unfound_dogs:
                strays.unfound, show.unfound_dogs = show.unfound_dogs[0], show.unfound_dogs[1:]
        case told.DogShown():
            show.commit()
            dog = strays.dogs[event.dog] = strays.new_dog(event.build, event.at, strays.pack.owner(event.dog))
            strays.frame_find()
            dog.squash()
            place.effects.burst(effects.LEAVES, dog.at)
            place.effects.pop("A dog!", dog.at - (0, dog.height), CREAM, 22, 0.9)
            show.sound("dog-yap", 0.7)
            yield from wait(0.5)
        case told.DogMet():
            if strays.caption:  # beside this meeting's dice, it would be read as their outcome
                yield from wait(1)
                strays.caption = None
            dog, figure = strays.dogs[event.dog], strays.figure_of(event.character)
            if event.dog != next(reversed(strays.dogs)):  # the tray has the build of the last one found
                show.tray.rows.pop((DogRoll.BUILD, None), None)
            strays.let_go(event.dog)
            dog.strike("idle")
            if figure:
                dog.face(figure.at)
                strays.frame(dog.at, figure.at)
            show.commit()
            yield from wait(0.4)
        case told.DogReacted():
            yield from _react(strays, event)
        case told.DogStruck():
            strays.linger()
            strays.cue_character(event.character, "shoo" if event.is_shooed else "strike")
            if figure := strays.figure_of(event.character):
                figure.say("Shoo!" if event.is_shooed else "Bad dog!", 1)
            show.commit()
            yield from wait(0.6)
        case told.WeaponWentOff():
            strays.cue_character(event.character, "misfire")
            show.sound("dog-misfire")
            place.camera.shake(6)
            show.commit()
            yield from wait(0.6)
        case told.DogRan():
            show.commit()
            yield from _run(strays, strays.dogs[event.dog], strays.plane(event.to))
        case told.DogLeft():
            yield from _leave(strays, event.dog)
        case told.PlightChanged() if strays.pack.plight(event.character).is_down and not event.plight.is_down:
            strays.cue_character(event.character, "rise")
            show.sound("grunt", 0.5)
            show.commit()
            yield from wait(0.4)


def _react(strays: Strays, event: told.DogReacted) -> Beat:
    show, dog, figure = strays.show, strays.dogs[event.dog], strays.figure_of(event.character)
    turn, home = TURNS[event.outcome], strays.plane(strays.pack.known()[event.dog].at)
    if figure and turn.comes_close:
        yield from _run(strays, dog, strays.beside(figure, dog, home))
        dog.face(figure.at)
    dog.strike(turn.pose)
    strays.cue_character(event.character, event.outcome)
    strays.announce(Caption(turn.word, strays.costs[event.outcome], turn.colour))
    if figure and event.outcome in (Outcome.ATTACKS, Outcome.TRIPS):
        strays.place.effects.burst(effects.DUST, figure.at)
        strays.place.camera.shake(5)
    show.sound(turn.sound)
    show.commit()
    yield from show.timeline.wait(1.2)
    if event.outcome not in _KEPT_UP:
        dog.strike("idle")
    if turn.comes_close:
        strays.linger(event.dog)
    elif event.outcome is not Outcome.RUNS and dog.at != home:
        dog.go(home, seconds=1.2, gait="run")


def _run(strays: Strays, dog: Actor, end: Vector2) -> Beat:
    seconds = min(0.9, 0.2 + dog.at.distance_to(end) / (8 * strays.height))
    dog.go(end, seconds=seconds, gait="run")
    strays.show.sound("patter")
    yield from strays.show.timeline.wait(seconds + 0.05)


def _leave(strays: Strays, number: int) -> Beat:
    dog = strays.dogs[number]
    strays.show.commit()
    strays.show.sound("dog-yelp")
    dog.strike("cower")
    yield from strays.show.timeline.wait(0.3)
    yield from _run(strays, dog, dog.at + Vector2(1 if dog.flip else -1, -0.3) * 4 * strays.height)
    strays.place.effects.burst(effects.DUST, dog.at)
    del strays.dogs[number]


def _along_x(strays: Strays) -> Vector2:
    """The rules' heading 0, on the plane."""
    origin = strays.point(Vector2())
    return strays.plane(origin._replace(x=origin.x + 10_000)) - strays.plane(origin)
