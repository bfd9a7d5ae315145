"""Dog Bowl as it is acted out."""

import pygame
import pytest
from driver import Driver, finished
from highlights import BERSERKER, GAME, HOUND, THEIR_TROOPER, VETERAN, highlights
from pygame import FRect, Vector2

from game.engine.events import StepEnded, Undone
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.state import Status
from game.scenes.dog_bowl import beacons
from game.scenes.dog_bowl.d20 import Fate
from game.scenes.dog_bowl.face_off import Hand
from game.scenes.dog_bowl.scrapyard import TABLE, footprint, paint_scrapyard
from game.scenes.dog_bowl.surround import HECKLES
from game.scenes.match_scene import MatchScene
from game.storage.levels import find_level

SETUP, EVENTS = highlights()


def showing(past=(), coming=(), setup=SETUP, size=(320, 180)):
    driver = Driver(size, speed="normal")
    scene = MatchScene(driver.app, setup, past, coming)
    driver.app.push(scene)
    return driver, scene


def up_to(kind, **facts):
    """The events as far as the first such one."""
    for count, event in enumerate(EVENTS, 1):
        if isinstance(event, kind) and facts.items() <= vars(event).items():
            return EVENTS[:count]
    raise LookupError(kind)


def as_drawn(venue):
    models = {
        number: (venue.point(actor.at), actor.pose == "down", actor.lift, actor.turn)
        for number, actor in venue.models.items()
        if not actor.is_gone
    }
    holders = {actor: number for number, actor in venue.models.items()}
    balls = {
        n: holders[ball.carrier] if ball.carrier else venue.point(ball.at) for n, ball in venue.balls.items()
    }
    return models, balls


def as_ruled(state):
    models = {
        number: (state.position(number), not state.models[number].is_up, 0, 0) for number in state.on_table()
    }
    balls = {n: ball.at or ball.carrier for n, ball in enumerate(state.balls) if ball.owed_to is None}
    return models, balls


def test_every_kind_of_event_is_drawn_with_the_longest_names_and_no_text_cut_short():
    assert {type(event) for event in EVENTS} >= {
        k for k in GAME.rules.events if k.__module__ == told.__name__
    }
    driver, scene = showing(coming=EVENTS, size=(480, 270))
    while scene.playback.is_busy():
        driver.frame(0.6)
    assert not driver.cut_short
    assert scene.show.state.goals == (1, 2)


@pytest.mark.parametrize("is_skipped", [False, True])
def test_watched_or_skipped_every_event_leaves_things_where_the_rules_have_them(is_skipped):
    seats, level = parse_seats("random,random", GAME.seat_names), find_level(GAME, "kennels")
    played = arrange(GAME, seats, level, {"short": 1}, 5, ("pack", "ironworks"))
    for setup, events in ((SETUP, EVENTS), (played, finished(played).events)):
        _, scene = showing(setup=setup)
        for event in events:
            scene.playback.add([event])
            while scene.playback.is_busy():
                scene.playback.update(0.1, "instant" if is_skipped else "normal")
            (models, balls), (placed, due) = as_drawn(scene.show.venue), as_ruled(scene.show.state)
            assert models == placed, event
            # A removed carrier's ball is left on the ground a moment before the rules say so.
            carriers = [scene.show.state.models[model] for model in scene.show.state.carriers()]
            assert balls == due or any(each.status is Status.REMOVED for each in carriers), event


def test_the_board_shows_whose_dice_cancelled_whose():
    board = showing(up_to(told.FacedOff, foe=BERSERKER))[1].show.venue.board
    assert board.hands[VETERAN].fates() == [Fate.CRITICAL, Fate.CANCELLED, Fate.FAILURE]
    assert board.hands[BERSERKER].fates() == [Fate.CANCELLED]
    assert [hand.fates() for hand in board.hands.values()].count([Fate.SUCCESS]) == 1, (
        "a dodge nobody opposed"
    )
    assert board.heading == "Old Stitch beats Mad Enid with a critical!"


def test_an_order_with_a_burst_two_reactions_and_a_wound_is_over_in_four_seconds():
    start = max(n for n, event in enumerate(up_to(told.FacedOff, foe=BERSERKER)) if event == StepEnded()) + 1
    _, scene = showing(EVENTS[:start], EVENTS[start : EVENTS.index(StepEnded(), start)])
    frames = 0
    while scene.playback.is_busy():
        scene.playback.update(0.02, "normal")
        frames += 1
    assert 1.5 < frames * 0.02 < 4


def test_an_interrupted_throw_stays_in_the_hand():
    venue = showing(up_to(told.ThrowStopped))[1].show.venue
    assert venue.balls[0].carrier is venue.models[HOUND]
    assert venue.board.winners == {HOUND: 1, THEIR_TROOPER: 1}


def test_a_thrown_ball_follows_its_flight_up_and_down():
    *past, flight = up_to(told.BallFlew)
    _, scene = showing(past, [flight])
    ball, heights = scene.show.venue.balls[flight.ball], []
    while scene.playback.is_busy():
        scene.playback.update(0.05, "normal")
        heights.append(ball.lift)
    assert max(heights) >= 0.9 * max(moment.height for moment in flight.path) / 1000 > 1 > heights[-1]


def test_a_skip_stops_for_a_goal_and_an_own_goal_is_called_one():
    events = up_to(told.Scored, how="scatter")
    start = max(place for place, event in enumerate(events) if isinstance(event, told.OrderGiven))
    driver, scene = showing(events[:start], events[start:])
    scene.playback.skip()
    assert scene.show.state.goals == (1, 0)
    driver.wait(lambda: scene.show.venue.headline)
    assert scene.show.venue.headline.title == "OWN GOAL!"
    assert scene.deciding_moment() == range(start, len(events))


def test_every_ball_and_goal_is_in_shot_or_has_a_pin_of_its_own(monkeypatch):
    driver, scene = showing(up_to(told.TurnBegan))
    venue, pins = scene.show.venue, []
    monkeypatch.setattr(beacons, "_draw_pin", lambda canvas, at, *_: pins.append(at))
    venue.frame(Vector2(2, 2))
    driver.frame(5)
    pins.clear()
    driver.draw()
    viewport = venue.camera.viewport
    things = [*venue.goals, *(ball.at for ball in venue.balls.values())]
    hidden = [at for at in things if not viewport.collidepoint(venue.camera.to_screen(at))]
    assert len(pins) == len(hidden) >= 5
    assert all(viewport.collidepoint(pin) for pin in pins)
    assert all(one is other or one.distance_to(other) > 28 for one in pins for other in pins)


def test_walls_are_painted_dark_and_crates_pale_where_the_rules_have_them():
    yard, inch = find_level(GAME, "scrapyard"), 8
    painting = paint_scrapyard(yard, (round(TABLE.w * inch), round(TABLE.h * inch)), (0, 0), inch)
    for block in yard.blocks:
        area = footprint(block)
        red, _, blue, _ = pygame.transform.average_color(painting, [side * inch for side in area])
        assert red < 95 if block.kind == "wall" else red > 115 and red > 1.6 * blue


def test_an_order_that_is_taken_back_puts_the_model_and_its_ball_back():
    start = len(up_to(told.TurnBegan)) + 1
    end = EVENTS.index(StepEnded(), start) + 1
    before, after = (showing(past)[1].show for past in (EVENTS[:start], [*EVENTS[:end], Undone()]))
    assert as_drawn(after.venue) == as_drawn(before.venue) != as_drawn(showing(EVENTS[:end])[1].show.venue)


def test_a_heckle_comes_from_one_fan():
    _, scene = showing(up_to(told.TurnBegan))
    scene.show.heckle()
    scene.show.heckle()
    (speech,) = [fan.speech for fan in scene.show.venue.crowd.fans if fan.speech]
    assert speech in HECKLES


def test_the_tray_takes_back_a_success_that_is_cancelled():
    checked = 0
    for count, event in enumerate(EVENTS, 1):
        if isinstance(event, told.FacedOff) and not checked:
            _, scene = showing(EVENTS[:count])
            for hand in scene.show.venue.board.hands.values():
                if Fate.CANCELLED in hand.fates():
                    row, checked = scene.show.tray.rows[hand.row], checked + 1
                    assert hand.fates().index(Fate.CANCELLED) in row.failed
                    assert row.result == "cancelled" or row.result.endswith(" left")
    assert checked


def test_a_notice_keeps_below_a_board_of_dice_at_the_top():
    driver, scene = showing(up_to(told.TurnBegan))
    venue, screen = scene.show.venue, FRect(0, 0, 1280, 720)
    venue.headline, venue.board.is_on_top = None, True
    venue.board.hands[0] = Hand(Attempt(0, Purpose.SHOT, 10, target=4), 0, "trooper", "", faces=(20,), age=1)
    driver.draw()
    assert scene.notice_room(screen).top >= venue.board.clear_of(scene.field_room(screen)).top
