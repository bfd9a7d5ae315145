"""How turns and orders are acted out. Clashes, casualties and the ball have files of their own."""

from contextlib import suppress

from pygame import Vector2

from game.commentary.voice import counted
from game.engine.events import Event, MatchEnded, StepRestarted, Undone
from game.engine.questions import Refused
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.attempts import attempt_for
from game.rules.dog_bowl.options import watchers
from game.rules.dog_bowl.state import State
from game.scenes.dog_bowl import ball_play, casualties, clashes
from game.scenes.dog_bowl.face_off import FaceOffBoard
from game.scenes.dog_bowl.headline import Headline
from game.scenes.dog_bowl.tokens import ACT_ICONS, Intent
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD
from game.stage.timeline import Beat, hump

PACES = {"move": 15, "rush": 18, "dodge": 11, "guts": 9}
"""Inches a second."""
STRIDE = 2.4
READING_SECONDS = 0.85
"""The board stays up at least this long after its last dice were thrown."""


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.FirstChosen():
            venue.board = FaceOffBoard()
            show.tray.clear()
        case told.Deployed():
            yield from _deploy(show, venue, event)
        case told.TurnBegan():
            yield from _begin_turn(show, venue, event)
        case told.OrderGiven():
            yield from _give_order(show, venue, event)
        case told.Moved():
            yield from _move(show, venue, event)
        case told.Reacted(action=action) | told.Declared(action=action):
            yield from _declare(show, venue, action)
        case told.OrderEnded():
            yield from show.timeline.wait(_left_to_read(venue.board))
            show.commit()
            venue.arrange(show.state)
        case told.TurnEnded():
            venue.arrange(show.state)
        case Undone() | StepRestarted():
            show.commit()
            show.tray.clear()
            venue.models = {}
            venue.arrange(show.state)
        case MatchEnded():
            yield from _blow_for_time(show, venue, event)
        case _:
            yield from clashes.act_out(show, venue, event)
            yield from casualties.act_out(show, venue, event)
            yield from ball_play.act_out(show, venue, event)


def _left_to_read(board: FaceOffBoard) -> float:
    return READING_SECONDS - min((hand.age for hand in board.hands.values()), default=READING_SECONDS)


def _deploy(show: Show[State], venue: Venue, event: told.Deployed) -> Beat:
    """Each is dropped on to its place, as a miniature is."""
    show.commit()
    venue.models = {}
    venue.arrange(show.state)
    venue.frame()
    venue.crowd.rouse(event.seat, 1.2)
    team = {model: venue.models.pop(model) for model in show.state.team(event.seat)}
    for model, actor in team.items():
        venue.models[model] = actor
        for share in show.timeline.over(0.13):
            actor.lift = 5 * (1 - share**2)
            yield
        actor.squash()
        venue.effects.burst(effects.DUST, actor.at)
        show.sound("place", 0.7)
    yield from show.timeline.wait(0.3)


def _begin_turn(show: Show[State], venue: Venue, event: told.TurnBegan) -> Beat:
    show.commit()
    show.tray.clear()
    venue.arrange(show.state)
    venue.frame()
    venue.crowd.rouse(event.seat, 1.2)
    show.sound("bowl-klaxon")
    turns, orders = show.state.terms.turns, event.pool + len(event.own_orders)
    words = f"{'Last turn' if event.turn == turns else f'Turn {event.turn} of {turns}'} · "
    words += counted(orders, "order") if orders else "nobody left standing"
    venue.headline = Headline(show.seats[event.seat].name, words, event.seat, 1.4)
    yield from show.timeline.wait(0.8)


def _give_order(show: Show[State], venue: Venue, event: told.OrderGiven) -> Beat:
    show.commit()
    show.tray.clear()
    venue.arrange(show.state)
    actor = venue.models[event.model]
    # With those who will react in shot from the start, the camera need not dive in and pull out again.
    onlookers = watchers(show.state, event.model, (show.state.position(event.model),))
    venue.frame(actor.at, *(venue.models[enemy].at for enemy in onlookers))
    actor.play("cheer", 0.3)
    venue.is_charge = event.source == "impetuous"
    if venue.is_charge:
        venue.effects.pop("Free charge!", actor.overhead(), BAD, 22)
        show.sound("bowl-bark" if actor.figure == "hound" else "shout", 0.7)
    else:
        show.sound("focus")
    yield from show.timeline.wait(0.1 if show.is_human(show.state.seat_of(event.model)) else 0.22)


def _move(show: Show[State], venue: Venue, event: told.Moved) -> Beat:
    actor, end = venue.models[event.model], venue.plane(event.to)
    start, length = actor.at.copy(), actor.at.distance_to(end)
    if length > 0.02:
        venue.include(end)
        # He backs away from gunfire, and keeps his eyes on it.
        actor.face(2 * start - end if event.gait == "guts" else end)
        if event.gait == "dodge" and length > 0.5:
            actor.play("dodge", 0.5)
            show.sound("bowl-swish")
        strides = 0
        for share in show.timeline.over(length / PACES[event.gait]):
            actor.at = start.lerp(end, share)
            if event.gait == "dodge":
                actor.lift = min(0.6, length / 3) * hump(share)
            else:
                actor.react("run", 0.08)
            if length > 0.8 and share * length >= strides * STRIDE:
                strides += 1
                venue.effects.burst(effects.DUST._replace(specks=2, speed=2), actor.at)
                show.sound(actor.look.footfall, 0.5)
            yield
    actor.at = end


def _declare(show: Show[State], venue: Venue, action: Action) -> Beat:
    if action.act not in ACT_ICONS:
        return
    state, actor = show.state, venue.models[action.model]
    line: tuple[Vector2, ...] = ()
    with suppress(Refused):  # a record made under other rules is still shown, without the line
        if (attempt := attempt_for(state, action)) and attempt.start and attempt.end:
            line = (venue.plane(attempt.start), venue.plane(attempt.end))
    if line and action.act in (Act.THROW, Act.LOB):
        venue.aim = line[-1]
    venue.intents[action.model] = Intent(action.act, line)
    if action.model == state.current.model:  # a prompt may have pulled the camera back
        venue.frame(*(venue.models[model].at for model in venue.intents))
    venue.include(actor.at, *line)
    actor.face(line[-1] if line else venue.models[state.current.model].at)
    show.sound("bowl-alert")
    show.commit()
    yield from show.timeline.wait(0.22 if action.model == state.current.model else 0.04)


def _blow_for_time(show: Show[State], venue: Venue, event: MatchEnded) -> Beat:
    winner = event.winners[0] if len(event.winners) == 1 else None
    venue.frame()
    venue.crowd.rouse(winner, 6)
    for model, actor in venue.models.items():
        if show.state.models[model].is_up and winner is not None:
            actor.strike("cheer" if show.state.seat_of(model) == winner else "sulk")
    show.sound("whistle")
    score = " – ".join(map(str, sorted(event.scores, reverse=True)))
    venue.headline = Headline("Full time", f"{show.commentator.headline(event)} · {score}", winner, 2.2)
    yield from show.timeline.wait(2)
