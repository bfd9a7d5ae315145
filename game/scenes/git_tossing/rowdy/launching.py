"""A Rowdy toss acted out: the gear, the flight on the wind, and the skid."""

import math

from pygame import Vector2

from game.rules.geometry import INCH, inches
from game.rules.git_tossing import events as classic
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.state import State, Technique
from game.rules.git_tossing.terms import GIT_BASE
from game.scenes.git_tossing import gags
from game.scenes.git_tossing.rowdy.cannon import Cannon
from game.scenes.git_tossing.rowdy.venue import RowdyVenue
from game.scenes.git_tossing.throw import LIFT, take_off, wind_up
from game.scenes.git_tossing.venue import Tape
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.effects import Spray
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump, moment_of, smooth

SMOKE = Spray((120, 116, 112), 12, 6, 0.9, 0, is_cloud=True)
SMOKE_TRAIL = Spray((150, 146, 140), 1, 0.6, 0.55, 0, is_cloud=True)
SPARKS = Spray((255, 170, 50), 22, 11, 0.14, 6)
FEATHERS = Spray(CREAM, 14, 4, 0.15, 3)
PIECES = Spray(GOLD, 9, 17, 1.0, 18, "bone")
SKID_DUST = effects.DUST._replace(specks=1, speed=1.5)

_FLIGHTS = {
    None: (1, 1),
    Technique.WINGS: (0.8, 1.7),
    Technique.SLINGSHOT: (0.3, 0.55),
    Technique.CANNON: (0.8, 0.75),
}
"""The height and the time that a recorded flight is shown at, as shares."""


def take_up(show: Show[State], venue: RowdyVenue, event: told.TechniqueUsed) -> Beat:
    seat, git = show.state.gits[event.git].owner, venue.cast.gits[event.git]
    ogre, wait = venue.cast.ogres[seat], show.timeline.wait
    venue.camera.look_at(ogre.at - (0, 1.5), 1.8)
    yield from wait(0.45)
    show.commit()
    venue.gear = gear = venue.gear_for(seat, event.technique)
    if gear is None:
        show.sound("glue")
        venue.effects.burst(FEATHERS, ogre.at + ogre.point("hand") + (0, 1))
        ogre.say("Flap, you.", 1.3)
    else:
        show.sound("thud")
        gear.squash()
        venue.effects.burst(effects.DUST, gear.at)
        ogre.say("In you get." if event.technique is Technique.CANNON else "Breathe in.", 1.3)
    yield from wait(0.6)
    if isinstance(gear, Cannon):
        venue.spot = None
        yield from _load(show, git, ogre, gear.muzzle(), gear.shot_turn())
        show.sound("gulp", 0.6)
    yield from wait(0.5)


def _load(show: Show[State], git: Actor, ogre: Actor, at: Vector2, turn: float) -> Beat:
    start = ogre.at + ogre.point("hand") + (0, 1)
    git.holder, git.base = None, 0
    git.strike("fly")
    ogre.strike("idle")
    for share in show.timeline.over(0.4):
        git.at, git.turn, git.scale = start.lerp(at, share) - (0, hump(share)), turn * share, 1 - 0.2 * share
        yield


def light_fuse(show: Show[State], venue: RowdyVenue) -> None:
    if gear := venue.gear:
        gear.strike("fizz" if gear.figure == "leadbelcher" else "idle")
        venue.effects.burst(SPARKS._replace(speed=3), gear.at - (0, 2))
        show.sound("fuse")


def misfire(show: Show[State], venue: RowdyVenue, event: classic.GitLost) -> Beat:
    seat, git = show.state.gits[event.git].owner, venue.cast.gits.pop(event.git)
    _bang(show, venue, git.at)
    for spray in (PIECES, effects.PAINT._replace(speed=14), SMOKE):
        venue.effects.burst(spray, git.at)
    if venue.gear and venue.gear.figure == "leadbelcher":
        venue.gear.strike("burst")
    venue.effects.pop('In pieces! 0"', git.at + (0, 3.5), BAD, 30, 1.6)
    venue.cast.ogres[seat].strike("idle")
    venue.cast.ogres[seat].react("strain", 2.6)
    show.commit()
    yield from show.timeline.wait(1.1)
    yield from gags.laughter(show, venue, seat)


def _bang(show: Show[State], venue: RowdyVenue, at: Vector2) -> None:
    show.sound("cannon")
    venue.camera.shake(16)
    venue.effects.burst(SMOKE, at)
    venue.effects.burst(SPARKS, at)


def let_fly(show: Show[State], venue: RowdyVenue, event: classic.GitFlew) -> Beat:
    tossed, git = show.state.gits[event.git], venue.cast.gits[event.git]
    ogre, technique = venue.cast.ogres[tossed.owner], tossed.technique
    start, end = venue.arena.plane(event.start), venue.arena.plane(event.end)
    venue.tape = None
    yield from _release(show, venue, event.git, end)
    venue.camera.frame(start - (0, 3), start, end, margin=5)
    (arch, slowness), puffs = _FLIGHTS[technique], 0
    from_hand = git.at - start + (0, event.path[0].height / INCH * LIFT * arch + 1)
    drift = Vector2() if venue.aimed is None else end - venue.aimed
    git.base = GIT_BASE / INCH / 2
    take_off(show, git)
    for share in show.timeline.over(event.milliseconds / 1000 * slowness):
        along, height, tumble = moment_of(event.path, share)
        # He sets off for the spot, and the wind bends him away from it.
        git.at = start.move_towards(end, along / INCH) - drift * share * (1 - share)
        git.at += from_hand * max(0, 1 - 4 * share)
        git.lift, git.scale = height / INCH * LIFT * arch + 1.01 * (share < 1), 1 + height / INCH / 22 * arch
        git.turn = 24 * math.sin(share * 13) if technique is Technique.WINGS else tumble
        git.turn *= 1 if end.x < start.x else -1
        if technique is Technique.CANNON and share * 24 > puffs:
            puffs += 1
            venue.effects.burst(SMOKE_TRAIL, git.at - (0, git.lift))
        if share > 0.5:
            venue.camera.look_at(end - (0, 1), 1.5)
        yield
    ogre.strike("idle")
    git.at, git.lift, git.scale, git.turn, venue.aimed = end, 0, 1, 0, None


def _release(show: Show[State], venue: RowdyVenue, number: int, end: Vector2) -> Beat:
    """Leaves the git where he is let go of."""
    tossed, git, gear = show.state.gits[number], venue.cast.gits[number], venue.gear
    ogre = venue.cast.ogres[tossed.owner]
    if gear is None:
        yield from wind_up(show, venue, number)
        git.at = ogre.at + ogre.point("hand")
        ogre.strike("release")
        if tossed.technique is Technique.WINGS:
            show.sound("flap")
    elif isinstance(gear, Cannon):
        gear.strike("idle")
        yield from _lay(show, gear, git, end - venue.arena.plane(show.state.corner(tossed.owner)))
        gear.squash()
        _bang(show, venue, git.at)
    else:
        fork = gear.at + gear.point("left").lerp(gear.point("right"), 0.5)
        drawn = fork + (gear.at - end).normalize() * 2.6 if end != gear.at else fork
        venue.camera.look_at(gear.at - (0, 2), 1.6)
        yield from _load(show, git, ogre, fork, 0)
        ogre.react("strain", 0.9)
        show.sound("stretch")
        for share in show.timeline.over(0.9):
            git.at = fork.lerp(drawn, smooth(share)) + (0.06 * math.sin(share * 70), 0)
            venue.pouch = git.at.copy()
            yield
        venue.pouch = None
        gear.squash()
        show.sound("twang")


def _lay(show: Show[State], cannon: Cannon, git: Actor, way: Vector2) -> Beat:
    start, goal = cannon.elevation, cannon.elevation_for(way)
    if abs(goal - start) < 1:
        return
    for share in show.timeline.over(0.4):
        cannon.elevation = start + (goal - start) * smooth(share)
        git.at, git.turn = cannon.muzzle(), cannon.shot_turn()
        yield
    yield from show.timeline.wait(0.15)


def skid(show: Show[State], venue: RowdyVenue, event: told.GitSkidded) -> Beat:
    gits, plane = venue.cast.gits, venue.arena.plane
    paths = {git: [plane(point) for point in path] for git, path in event.slides}
    ends = [path[place] for path in paths.values() for place in (0, -1)]
    venue.camera.frame(*ends, margin=7)
    show.sound("skid")
    standing, puffs = set(paths) - {event.git}, 0
    for share in show.timeline.over(event.milliseconds / 1000):
        for number, path in paths.items():
            git = gits[number]
            git.at = Vector2(moment_of([(at.x, at.y) for at in path], share))
            if number in standing and git.at != path[0]:
                standing.remove(number)
                _strike(show, venue, git)
            if number != event.git and (whole := path[0].distance_to(path[-1])) > 1:
                git.turn = 360 * math.ceil(whole / 4) * path[0].distance_to(git.at) / whole
        venue.furrow = paths[event.git][: 1 + int(share * (len(paths[event.git]) - 1))]
        if share * 10 > puffs:
            puffs += 1
            venue.effects.burst(SKID_DUST, gits[event.git].at)
        yield
    for number in paths:
        gits[number].turn = 0


def _strike(show: Show[State], venue: RowdyVenue, git: Actor) -> None:
    show.sound("skittles")
    venue.camera.shake(8)
    venue.effects.burst(effects.STARS, git.at)
    venue.effects.pop("Bowled!", git.at - (0, 2), GOLD, 28, 0.9)
    if git.pose != "dead":
        git.react("dazed", 2.5)


def measure_again(show: Show[State], venue: RowdyVenue, event: told.GitBowled) -> Beat:
    bowled, git = show.state.gits[event.git], venue.cast.gits[event.git]
    gain, corner = event.score - (bowled.score or 0), venue.arena.plane(show.state.corner(bowled.owner))
    label = f"{inches(event.score)} ({'+' if gain >= 0 else '−'}{inches(abs(gain))})"
    venue.tape = Tape(corner, git.at, label, GOOD if gain >= 0 else BAD)
    venue.cast.ogres[bowled.owner].react("cheer" if gain >= 0 else "argue", 1.6)
    venue.cast.rouse_crowd("laugh", 1.4)
    show.sound("cheer" if gain >= 0 else "groan", 0.7)
    show.commit()
    yield from show.timeline.wait(1.4)
    venue.tape = None
