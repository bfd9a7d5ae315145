"""The jokes around the sport. Each is short, and can be skipped by itself."""

from random import Random, choice

from pygame import Vector2

from game.commentary.git_tossing import eagle_smuggler
from game.commentary.git_tossing.quips import ACCUSATIONS, BOASTS, HECKLES, RULINGS, WARM_UP_TALK
from game.rules.git_tossing.state import State
from game.rules.git_tossing.terms import ROUNDS
from game.scenes.git_tossing.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.timeline import Beat


def warm_up(show: Show[State], venue: Venue) -> Beat:
    show.in_gag = True
    cast = venue.cast
    venue.camera.look_at(cast.fire.at - (0, 1.5), 2)
    show.sound("fire")
    remark, retort = Random(f"{show.commentator.flavour} warm-up {show.state.contest}").choice(WARM_UP_TALK)
    yield from show.timeline.wait(0.4)
    cast.ogres[0].say(remark, 1.5)
    cast.ogres[0].react("eat", 1.2)
    show.sound("chomp")
    yield from show.timeline.wait(1.1)
    cast.ogres[1].say(retort, 1.9)
    show.sound("burp")
    yield from show.timeline.wait(1.2)
    venue.camera.pull_back()


def eagle_for(git: Actor) -> Actor:
    """The bird that is passed off as him."""
    return Actor("eagle", git.at, git.height * 1.15, git.colour, pose="fly")


def inspection(show: Show[State], venue: Venue) -> Beat:
    show.in_gag = True
    state, cast, referee, wait = show.state, venue.cast, venue.cast.referee, show.timeline.wait
    line_up = [(seat, number) for seat in state.seats for number in range(ROUNDS)]
    half = 0.7 * (len(line_up) - 1)
    in_the_way = [venue.arena.plane(obstacle.centre) for obstacle in state.obstacles]
    row = min(
        (1, 0, 2, -1, 3, -2, 4, -3),
        key=lambda y: sum(abs(at.y - y) < 1.3 and abs(at.x) < half + 1 for at in in_the_way),
    )
    for place, (seat, number) in enumerate(line_up):
        git = cast.new_git(seat, cast.huddle_spot(seat, number))
        git.go(Vector2(1.4 * place - half, row), seconds=0.8, gait="run")
        cast.waiting[seat].append(git)
    referee.go(Vector2(-half - 1, row - 1.6), seconds=0.8, gait="walk")
    venue.camera.frame(Vector2(-half, row - 2), Vector2(half, row), margin=3)
    show.sound("patter")
    yield from wait(0.85)

    smuggler = eagle_smuggler(show.commentator.flavour, state)
    suspect = None if smuggler is None else cast.waiting[smuggler][1]
    if suspect:
        # The real git stands in for him once he has flown.
        real, eagle = (suspect.figure, suspect.height), eagle_for(suspect)
        suspect.figure, suspect.height = eagle.figure, eagle.height
    else:
        show.commit()
    referee.go(Vector2(suspect.at.x - 1.4 if suspect else half, row - 1.6), seconds=1.1, gait="inspect")
    yield from wait(1.15)
    show.sound("whistle")
    referee.react("point", 1.2)
    referee.say("That's a BIRD." if suspect else "Legal. Ish.", 1.4)
    if suspect and smuggler is not None:
        show.commit()
        eagle.at = suspect.at
        suspect.figure, suspect.height = real
        suspect.at = cast.huddle_spot(smuggler, 1)
        yield from _fly_away(show, venue, eagle, cast.ogres[smuggler])
    else:
        yield from wait(0.7)

    for seat, number in line_up:
        cast.waiting[seat][number].go(cast.huddle_spot(seat, number), seconds=0.7, gait="run")
    if show.state.pack.each:  # he would be in the way of whoever hides a dog
        referee.go(cast.referee_post(cast.fire), seconds=0.8, gait="walk")
    venue.camera.pull_back()
    yield from wait(0.35)


def _fly_away(show: Show[State], venue: Venue, eagle: Actor, owner: Actor) -> Beat:
    venue.cast.extras.append(eagle)
    venue.effects.burst(effects.PAINT, eagle.at - (0, 1))
    venue.cast.rouse_crowd("laugh", 2)
    owner.react("sulk", 3)
    show.sound("eagle")
    start = eagle.at
    for share in show.timeline.over(1.9):
        eagle.at, eagle.lift, eagle.scale = start + (26 * share**3, 0), 1 + 16 * share**2, 1 + share
        yield
    venue.cast.extras.remove(eagle)


def laughter(show: Show[State], venue: Venue, seat: int) -> Beat:
    show.in_gag = True
    venue.camera.pull_back()
    show.sound("laugh")
    venue.cast.rouse_crowd("laugh", 1.9)
    for rival, jeer in zip(venue.cast.rivals(seat), ("HA HA HA!", "HO HO HO!", "HUR HUR!"), strict=False):
        rival.react("laugh", 1.9)
        rival.say(jeer, 1.5)
    yield from show.timeline.wait(1.7)


def argument(show: Show[State], venue: Venue, winners: tuple[int, ...]) -> Beat:
    show.in_gag = show.is_disputable = True
    cast, rng = venue.cast, Random(f"{show.commentator.flavour} argument {show.state.contest}")
    venue.camera.pull_back()
    cast.referee.go(venue.arena.beside("top", 0.33, -2), seconds=0.8, gait="walk")  # clear of the fire
    cast.referee.strike("shrug")
    cast.rouse_crowd("cheer" if winners else "laugh", 2)
    show.sound("argue")
    for seat, ogre in enumerate(cast.ogres):
        ogre.strike("cheer" if seat in winners else "argue")
    lines = rng.sample(ACCUSATIONS, len(cast.ogres))
    for seat in sorted(show.state.seats, key=lambda seat: seat in winners):
        cast.ogres[seat].say(rng.choice(BOASTS) if winners == (seat,) else lines[seat], 4)
        yield from show.timeline.wait(0.7)
    yield from show.timeline.wait(2)
    show.is_disputable = False


def ruling(show: Show[State], venue: Venue) -> Beat:
    show.in_gag = True
    venue.cast.referee.react("point", 3)
    venue.cast.referee.say("The toss stands!", 3)
    show.booth.say(f"The referee rules: “{choice(RULINGS)}”", show.app.clock, at_once=True)
    show.sound("whistle")
    yield from show.timeline.wait(3)


def heckle(show: Show[State], venue: Venue, thrower: int | None) -> None:
    """A rival has a go at whoever is up. A human, if there is one: it was a human who pressed the key."""
    rivals = [seat for seat in show.state.seats if seat != thrower]
    heckler = venue.cast.ogres[choice([seat for seat in rivals if show.is_human(seat)] or rivals)]
    heckler.react("shout", 0.9)
    heckler.say(choice(HECKLES), 1.5)
    show.sound("heckle")
