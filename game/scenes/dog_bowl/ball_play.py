"""How the ball is picked up, thrown, dropped and scored with."""

from pygame import Vector2

from game.commentary.dog_bowl.words import nickname
from game.engine.events import Event
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.state import State
from game.rules.geometry import INCH, inches
from game.scenes.dog_bowl import gunfire
from game.scenes.dog_bowl.cast import Ball, new_ball
from game.scenes.dog_bowl.face_off import FaceOffBoard
from game.scenes.dog_bowl.headline import Headline
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD, GOLD, GOOD
from game.stage.timeline import Beat, hump, moment_of

TALLER = 1.3
"""The figures are larger than life, so a throw is drawn higher to match."""
_CHEER_SECONDS = 1.7
_GOALS = {
    "run": "{model} runs it in",
    "throw": "{model} throws it in",
    "scatter": "{model} misses, and in it goes",
    "drop": "{model} drops it in",
}


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.PickedUp():
            yield from _pick_up(show, venue, event)
        case told.ThrowStopped():
            thrower, venue.aim = venue.models[event.model], None
            thrower.play("hurt")
            venue.effects.pop("Interrupted!", thrower.overhead(), BAD, 28)
            show.sound("groan", 0.7)
            yield from show.timeline.wait(0.6)
        case told.Thrown():
            yield from _throw(show, venue, event)
        case told.Dropped():
            ball = venue.balls[event.ball]
            ball.carrier, ball.at = None, venue.plane(show.state.position(event.model))
            venue.effects.pop("Ball loose!", ball.at - (0, 2), GOLD, 24)
            show.sound("bowl-squeak")
        case told.BallFlew():
            yield from _fly(show, venue, event)
        case told.BallRolled():
            show.sound("bowl-bounce")
            yield from _hop(show, venue.balls[event.ball], venue.plane(event.to), 0.35, 0.7)
        case told.Scored():
            yield from _score(show, venue, event)
        case told.BallPlaced():
            yield from _restart(show, venue, event)


def _hop(show: Show[State], ball: Ball, to: Vector2, seconds: float, high: float) -> Beat:
    start, lift = ball.at.copy(), ball.lift
    for share in show.timeline.over(seconds):
        ball.at, ball.lift = start.lerp(to, share), lift * (1 - share) + high * hump(share)
        ball.turn = 360 * share * (1 if to.x < start.x else -1)
        yield


def _let_go(ball: Ball) -> None:
    """It leaves from the very spot where it was drawn."""
    if carrier := ball.carrier:
        hand = carrier.tip("hand")
        ball.carrier, ball.at, ball.lift = None, Vector2(hand.x, carrier.at.y), max(0, carrier.at.y - hand.y)


def _pick_up(show: Show[State], venue: Venue, event: told.PickedUp) -> Beat:
    ball, actor = venue.balls[event.ball], venue.models[event.model]
    start, lift, hand = ball.at.copy(), ball.lift, actor.tip("hand")
    actor.squash()
    for share in show.timeline.over(0.15):
        ball.at = start.lerp((hand.x, actor.at.y), share)
        ball.lift = lift + (actor.at.y - hand.y - lift) * share
        yield
    ball.carrier, ball.lift, ball.turn = actor, 0, 0
    show.commit()
    show.sound("bowl-squeak")
    venue.effects.pop("Caught!" if event.is_catch else "Got it!", actor.overhead() - (0, 1.5), GOOD, 24)
    if event.is_catch:
        actor.play("cheer")
    yield from show.timeline.wait(0.35 if event.is_catch else 0)


def _throw(show: Show[State], venue: Venue, event: told.Thrown) -> Beat:
    thrower = venue.models[event.model]
    venue.aim = aim = venue.plane(event.aim)
    venue.frame(thrower.at, aim)
    thrower.face(aim)
    if event.scatter:
        venue.effects.pop(f"Wide by {inches(event.scatter)}", aim - (0, 1), BAD, 22, 1.6)
    yield from show.timeline.wait(0.15)


def _fly(show: Show[State], venue: Venue, event: told.BallFlew) -> Beat:
    ball, start, end = venue.balls[event.ball], venue.plane(event.start), venue.plane(event.end)
    venue.include(start.lerp(end, 0.5) - (0, 4), end)
    if (carrier := show.state.balls[event.ball].carrier) is not None:
        thrower = ball.carrier = venue.stand_in(carrier, event.start)
        thrower.throw()
        yield from show.timeline.wait(0.3)
        show.sound("bowl-swish")
    _let_go(ball)
    if event.path:
        yield from _follow(show, venue, ball, event)
    else:
        yield from _hop(show, ball, end, 0.8, start.distance_to(end) / 3)
    ball.at, venue.aim = end, None


def _follow(show: Show[State], venue: Venue, ball: Ball, event: told.BallFlew) -> Beat:
    path, bounces = event.path, 0
    lows = [n for n in range(1, len(path) - 1) if path[n - 1].height > path[n].height <= path[n + 1].height]
    # The hand is not quite where the flight begins, and the difference melts away in the air.
    aside, above = ball.at - venue.plane(event.start), ball.lift - TALLER * path[0].height / INCH
    for share in show.timeline.over(event.milliseconds / 1000):
        x, y, height, degrees = moment_of(path, share)
        left = max(0, 1 - 3 * share)
        ball.at = Vector2(x, y) / INCH + aside * left
        ball.lift, ball.turn = max(0, TALLER * height / INCH + above * left), degrees
        if bounces < len(lows) and share * (len(path) - 1) >= lows[bounces]:
            bounces += 1
            show.sound("bowl-bounce", 1 / bounces)
            venue.effects.burst(effects.DUST._replace(specks=4 // bounces), ball.at)
        yield


def _score(show: Show[State], venue: Venue, event: told.Scored) -> Beat:
    state, ball, bowl = show.state, venue.balls[event.ball], venue.goals[event.conceded]
    scorer, is_own_goal = venue.models.get(event.by), state.seat_of(event.by) == event.conceded
    venue.board, venue.own_roll = FaceOffBoard(), None
    venue.frame(bowl - (0, 5), bowl + (0, 2))
    if ball.carrier:
        ball.carrier.throw()
        yield from show.timeline.wait(0.28)
    _let_go(ball)
    yield from _hop(show, ball, bowl, 0.3, 1)
    show.commit()
    show.sound("bowl-goal")
    venue.ringing[event.conceded] = 1
    venue.camera.shake(9)
    venue.crowd.rouse(event.seat, 3)
    for spray in (gunfire.KIBBLE, effects.STARS._replace(speed=22, specks=14, size=1.2)):
        venue.effects.burst(spray, bowl)
    for model, actor in venue.models.items():
        if state.models[model].is_up:
            actor.play("cheer" if state.seat_of(model) == event.seat else "sulk", 2.2)
    if scorer and state.models[event.by].is_up:
        scorer.say("Oops." if is_own_goal else venue.rng.choice(scorer.look.cries), _CHEER_SECONDS)
        if scorer.figure == "hound" and not is_own_goal:
            show.sound("bowl-howl")
    how = _GOALS[event.how].format(model=nickname(state, event.by))
    words = f"{how} · {' – '.join(map(str, event.goals))}"
    title, colour = ("OWN GOAL!", BAD) if is_own_goal else ("GOAL!", GOLD)
    # The order's dice come next, on a board where the headline is, so it is gone when this beat ends.
    venue.headline = headline = Headline(title, words, event.seat, _CHEER_SECONDS, colour)
    # It runs round the bowl and down the middle.
    for share in show.timeline.over(headline.seconds):
        ball.at = bowl + Vector2(1.3 * hump(share**0.5), 0).rotate(900 * share)
        ball.turn, ball.scale = -1200 * share, min(1, max(0.1, 6 * (1 - share)))
        yield
    del venue.balls[event.ball]
    if state.order and state.order.model in venue.models:
        venue.include(venue.models[state.order.model].at)


def _restart(show: Show[State], venue: Venue, event: told.BallPlaced) -> Beat:
    """Somebody in the crowd lobs it back."""
    spot = venue.plane(event.at)
    fan = min(venue.crowd.fans, key=lambda fan: fan.at.distance_to(spot))
    ball = venue.balls[event.ball] = new_ball(fan.at.copy())
    ball.lift = fan.height
    venue.frame()
    fan.react("cheer", 0.8)
    show.sound("bowl-swish")
    yield from _hop(show, ball, spot, 0.55, 6)
    show.commit()
    show.sound("bowl-bounce")
    venue.effects.burst(effects.DUST, spot)
    venue.effects.pop("Back in play", spot - (0, 1.5), GOLD, 22)
    yield from _hop(show, ball, spot, 0.25, 1.2)
