"""Falls, injuries, loose balls and vacant stares, acted out."""

from pygame import Vector2

from game.commentary.throw_team_mate.words import BEARINGS
from game.engine.events import Event
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.drive import Stance
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.state import State
from game.scenes.show import Show
from game.scenes.throw_team_mate.grid import middle
from game.scenes.throw_team_mate.venue import Venue, resting_pose
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD, CREAM
from game.stage.timeline import Beat, hump, smooth
from game.stage.tray import Row

STRETCHER_RUN = 26
_FALLS = {
    "rush": "Tripped!",
    "dodge": "Tackled!",
    "landing": "Splat!",
    "hit": "Flattened!",
    "collision": "Oof!",
    "dog": "Stays down!",
}
_INJURIES = {Stance.STUNNED: "Stunned", Stance.KNOCKED_OUT: "Knocked out!", Stance.CASUALTY: "Casualty!"}


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.Dithered():
            venue.athletes[event.player].strike("stupid")
            venue.athletes[event.player].say("Duuuh...", 1.6)
            show.sound("pitch-duh")
            yield from show.timeline.wait(1.3)
        case told.KnockedDown():
            yield from _fall(show, venue, event)
        case told.Injured():
            yield from _injure(show, venue, event)
        case told.BallBounced():
            yield from _bounce(show, venue, event)


def show_direction(show: Show[State], title: str, start: Square, end: Square) -> None:
    """The eight-sided die, as the arrow that it stands for."""
    heading = (Vector2(end) - start).as_polar()[1] % 360
    face = round(heading / 45) % 8 + 1
    show.tray.rows.pop(title, None)
    show.tray.put(title, Row(title, None, (face,), BEARINGS[face - 1], heading=heading, tumbling=(0,)))
    show.sound("pitch-hop")


def log_directions(show: Show[State], venue: Venue, but: int = 0) -> None:
    """Let the log have the eight-sided dice that have been seen: all `but` the last so many."""
    while len(venue.untold) > but:
        show.log.append(venue.untold.pop(0))


def _fall(show: Show[State], venue: Venue, event: told.KnockedDown) -> Beat:
    athlete = venue.athletes[event.player]
    show.commit()
    athlete.strike(resting_pose(show.state.drive.players[event.player]))
    athlete.squash()
    show.sound("pitch-crunch" if event.by in ("hit", "dodge") else "splat")
    venue.effects.burst(effects.DUST, athlete.at)
    venue.effects.burst(effects.STARS, athlete.at - (0, 1))
    venue.effects.pop(_FALLS[event.by], athlete.overhead(), BAD, 30)
    venue.camera.shake(10)
    airborne = [each for each in venue.athletes.values() if each.pose == "fly"]
    for share in show.timeline.over(0.6):
        # He springs off the helmet, and hangs there until the dice say where he goes.
        for bullet in airborne:
            bullet.lift = 1.05 + 5 * hump(share / 2)
        yield
    if not airborne:
        venue.frame_drive(show.state.drive)


def _injure(show: Show[State], venue: Venue, event: told.Injured) -> Beat:
    athlete, was_at = venue.athletes[event.player], show.state.drive.players[event.player].at
    show.commit()
    athlete.strike("stunned")
    athlete.lift = athlete.turn = 0
    show.sound("dizzy")
    venue.effects.pop(_INJURIES[event.injury], athlete.overhead(), CREAM)
    yield from show.timeline.wait(0.6)
    if show.state.drive.players[event.player].at:
        return
    if venue.ball.carrier is athlete:
        venue.ball.carrier, venue.ball.at = None, athlete.at
    if was_at:
        yield from _stretcher_off(show, venue, athlete)
    else:
        venue.effects.burst(effects.DUST, athlete.at)
        venue.frame_drive(show.state.drive)
    del venue.athletes[event.player]


def _stretcher_off(show: Show[State], venue: Venue, patient: Actor) -> Beat:
    spot = patient.at
    bearers = Actor("stretcher", spot, 2.7, pose="run", flip=True)
    venue.extras.append(bearers)
    show.in_gag = True
    show.sound("patter")
    for share in show.timeline.over(0.8):
        bearers.at = spot + (STRETCHER_RUN * (1 - share) ** 2, -0.05)
        yield
    patient.base = 0
    for share in show.timeline.over(0.3):
        patient.lift = 0.95 * smooth(share) + hump(share)
        yield
    show.sound("patter")
    for share in show.timeline.over(1):
        patient.at = spot - (STRETCHER_RUN * share**2, 0)
        bearers.at = patient.at - (0, 0.05)
        yield
    venue.extras.remove(bearers)


def _bounce(show: Show[State], venue: Venue, event: told.BallBounced) -> Beat:
    ball, end = venue.ball, middle(event.to)
    start, lift = ball.carrier.at if ball.carrier else ball.at, ball.lift
    ball.carrier = None
    show_direction(show, "The ball bounces", event.start, event.to)
    for share in show.timeline.over(0.45):
        ball.at, ball.turn = start.lerp(end, share), -360 * share % 360
        ball.lift = lift * (1 - share) + 1.8 * hump(share)
        yield
    log_directions(show, venue)
    show.sound("pitch-ball")
