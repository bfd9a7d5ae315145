"""The toss itself, acted out: from picking up the git to his landing."""

from pygame import Vector2

from game.rules.geometry import INCH, inches
from game.rules.git_tossing import events as told
from game.rules.git_tossing.state import State
from game.rules.git_tossing.toss import shortfall_dice
from game.scenes.git_tossing.cast import GitActor
from game.scenes.git_tossing.venue import Tape, Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, CREAM, GOOD
from game.stage.timeline import Beat, hump, moment_of, smooth

SPIN_SECONDS = 0.85
LIFT = 0.62
"""How far up the screen an inch of height is drawn."""
_ELBOW_ROOM = 3.2
"""Inches from the referee's middle within which he overlaps a git."""

_IMPACTS = {
    "ground": ("thud", effects.CLODS),
    "rocks": ("rocks", effects.CHIPS),
    "briar": ("rustle", effects.LEAVES),
    "git": ("boing", effects.STARS),
}


def step_up(show: Show[State], venue: Venue, event: told.TossBegan) -> Beat:
    cast, ogre = venue.cast, venue.cast.ogres[event.seat]
    venue.clear_marks()
    venue.camera.pull_back()
    show.tray.clear()
    show.commit()
    git = cast.gits[event.git] = cast.waiting[event.seat].pop(0)
    git.go(ogre.at, seconds=0.25, gait="run")
    # The referee clears the field, so that he hides nothing and marks no known distance.
    cast.referee.go(cast.referee_post(ogre), seconds=0.8, gait="walk")
    yield from show.timeline.wait(0.3)
    ogre.face(Vector2())
    ogre.strike("hold")
    git.strike("dangle")
    git.holder, git.flip = ogre, ogre.flip


def dip(show: Show[State], venue: Venue, event: told.GitDipped) -> Beat:
    thrower = venue.cast.ogres[show.state.gits[event.git].owner]
    holder = venue.cast.ogres[event.seat]
    holder.react("laugh", 1.5)
    holder.say("Sauce with that?", 1.5)
    start, over_git = holder.at - (0, 3), thrower.at + thrower.point("hand") - (0, 0.6)
    show.commit()
    for share in show.timeline.over(0.8):
        venue.jar = start.lerp(over_git, smooth(share)) - (0, 3 * hump(share))
        yield
    venue.camera.look_at(thrower.at, 1.6)
    show.sound("sauce")
    for _ in range(3):
        venue.effects.burst(effects.SAUCE, over_git + (0, 1.4))
        yield from show.timeline.wait(0.3)
    venue.jar = None
    thrower.say("Ooh. Smoky.", 1.2)
    yield from show.timeline.wait(0.4)
    venue.camera.pull_back()


def pace_out(show: Show[State], venue: Venue, event: told.SpotMeasured) -> Beat:
    state, referee = show.state, venue.cast.referee
    corner, spot = venue.arena.plane(state.corner(state.gits[event.git].owner)), venue.arena.plane(event.spot)
    venue.spot = spot
    stand = _out_of_the_way(state, venue, corner, spot)
    # With room for the referee's hat where he ends up, and for his verdict.
    venue.camera.frame(corner - (0, 3), corner, spot, spot - (0, 2), stand - (0, 1.5), margin=4.5)
    start = venue.cast.first_paces(corner, spot)
    referee.go(start, seconds=0.4, gait="walk")
    yield from show.timeline.wait(0.42)
    seconds = 0.6 + event.distance / INCH / 22
    referee.go(spot, seconds=seconds, gait="walk")
    strides = 0
    for share in show.timeline.over(seconds):
        end = start.lerp(spot, smooth(share))
        paced = round(event.distance - end.distance_to(spot) * INCH)
        colour = BAD if paced > event.max_range else CREAM
        venue.tape = Tape(corner, end, inches(paced // INCH * INCH), colour)
        if paced // (3 * INCH) > strides:
            strides += 1
            show.sound("step")
        yield

    if event.distance > event.max_range:
        verdict, colour = f"Beyond the {inches(event.max_range)} range!", BAD
    elif shortfall_dice(event.guess, event.distance, state.terms.honest_guess):
        verdict, colour = (
            f"{inches(event.guess)} was too {'low' if event.guess < event.distance else 'high'}!",
            BAD,
        )
    else:
        verdict, colour = "On target!", GOOD
    venue.tape = Tape(corner, spot, inches(event.distance), colour)
    venue.effects.pop(verdict, stand - (0, referee.height + 0.6), colour, 24, 1.4)
    show.commit()
    referee.go(stand, seconds=0.45, gait="walk")
    yield from show.timeline.wait(0.6)
    referee.face(spot)


def _out_of_the_way(state: State, venue: Venue, corner: Vector2, spot: Vector2) -> Vector2:
    """Off the tape and up the screen from the spot, where the referee is in front of no git or obstacle."""
    aside = (spot - corner).rotate(90).normalize() if spot != corner else Vector2(1, 0)
    aside = aside if aside.y < 0 else -aside
    stands = [spot + aside.rotate(turn) * far for far in (4.5, 6.5) for turn in (0, 30, -30)]
    places = venue.clutter(state)
    return min(stands, key=lambda stand: sum(at.distance_to(stand - (0, 1.3)) < 2.8 for at in places))


def make_way(venue: Venue, start: Vector2, end: Vector2) -> None:
    """The referee steps off a git's course, since he is big enough to hide all of it."""
    referee = venue.cast.referee
    course, stood = [start.lerp(end, step / 8) for step in range(9)], referee.destination()

    def room(stand: Vector2) -> float:
        return min(at.distance_to(stand - (0, 1)) for at in course)

    if room(stood) < _ELBOW_ROOM:
        stands = [stood + Vector2(far, 0).rotate(turn) for far in (3, 5, 7) for turn in range(0, 360, 45)]
        referee.go(max(stands, key=lambda stand: min(room(stand), _ELBOW_ROOM)), seconds=0.4, gait="walk")


def fall_short(show: Show[State], venue: Venue, event: told.FellShort) -> Beat:
    show.commit()
    if venue.tape:
        corner, aimed = venue.tape.start, venue.tape.end
        for share in show.timeline.over(0.6):
            venue.spot = aimed.move_towards(corner, event.by / INCH * smooth(share))
            venue.tape = Tape(corner, venue.spot, f"{inches(event.by)} short", BAD)
            yield


def wind_up(show: Show[State], venue: Venue, git_id: int) -> Beat:
    ogre, git = venue.cast.ogres[show.state.gits[git_id].owner], venue.cast.gits[git_id]
    facing = ogre.flip
    ogre.strike("spin")
    show.sound("spin")
    venue.effects.burst(effects.DUST, ogre.at)
    for share in show.timeline.over(SPIN_SECONDS):
        ogre.flip = git.flip = facing != (int(8 * share**1.5) % 2 == 1)
        git.turn = (-80 if ogre.flip else 80) * min(1, share * 3)
        yield
    show.sound("grunt")


def take_off(show: Show[State], git: Actor) -> None:
    git.holder = None
    git.strike("fly")
    show.sound("dwarf-scream" if git.figure == "dwarf" else "scream")
    show.commit()


def let_fly(show: Show[State], venue: Venue, event: told.GitFlew) -> Beat:
    ogre, git = venue.cast.ogres[show.state.gits[event.git].owner], venue.cast.gits[event.git]
    start, end = venue.arena.plane(event.start), venue.arena.plane(event.end)
    venue.tape = None
    yield from wind_up(show, venue, event.git)
    # The recorded flight starts over the corner; the figure starts from the fist and eases on to it.
    from_fist = ogre.at + ogre.point("hand") - start + (0, event.path[0].height / INCH * LIFT)
    ogre.strike("release")
    take_off(show, git)
    for share in show.timeline.over(event.milliseconds / 1000):
        along, height, tumble = moment_of(event.path, share)
        git.at = start.move_towards(end, along / INCH) + from_fist * max(0, 1 - 4 * share)
        git.lift, git.scale = height / INCH * LIFT + 1.01 * (share < 1), 1 + height / INCH / 22
        git.turn = tumble if end.x < start.x else -tumble
        if share > 0.35:
            venue.camera.look_at(end - (0, 1), 1.75)
        yield
    ogre.strike("idle")
    git.at, git.lift, git.scale, git.turn = end, 0, 1, 0


def land(show: Show[State], venue: Venue, event: told.GitLanded, linger: float = 0.35) -> Beat:
    git = venue.cast.gits[event.git]
    venue.spot, git.holder, git.at = None, None, venue.arena.plane(event.at)
    show.commit()
    if event.on == "pit":
        return
    sound, spray = _IMPACTS[event.on]
    show.sound(sound)
    venue.effects.burst(effects.DUST, git.at)
    venue.effects.burst(spray, git.at)
    venue.camera.shake(9)
    # Everybody lands face down. The dice say who gets up.
    git.strike("dead")
    git.squash()
    if event.on == "ground":
        # Behind him, as he skids, so that it is not hidden under him.
        corner = venue.arena.plane(show.state.corner(show.state.gits[event.git].owner))
        venue.craters.append(git.at.move_towards(corner, 0.9))
    if event.under is not None:
        if isinstance(git, GitActor):
            git.landed_on = venue.cast.gits[event.under]
        venue.cast.gits[event.under].squash()
        venue.cast.gits[event.under].react("dazed", 2.5)
    yield from show.timeline.wait(linger)
