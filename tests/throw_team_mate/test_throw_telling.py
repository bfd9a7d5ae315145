"""The previews, the dice tray and the log tell one story, at one pace."""

import pytest
from driver import Driver
from driving import AHEAD, ARMOUR_HOLDS, GAME, ON_TARGET, defender, driving, levels, play, ready, throw

from game.commentary.throw_team_mate import ThrowCommentator
from game.engine.events import Rolled
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.checks import Check, Purpose
from game.rules.throw_team_mate.pitch import Square
from game.scenes.dice_beats import row_name
from game.scenes.throw_team_mate.cast import LOOKS
from game.scenes.throw_team_mate.grid import SQUARE, middle
from game.scenes.throw_team_mate.previews import needs
from game.scenes.throw_team_mate.show import PitchShow

BREAKS_AND_STUNS = [6, 6, 1, 1]


def show_of(drive):
    seats = parse_seats("human,human", GAME.seat_names)
    return PitchShow(Driver().app, driving(drive), seats, ThrowCommentator([each.name for each in seats], 0))


def frames(show, events):
    """Acts them out, stopping at each frame with the event in hand."""
    show.timeline.step = 0.05
    for event in events:
        for _ in show.perform(event):
            yield event


def collision(armour):
    drive = ready(defender(20, 7))
    return drive, play(drive, throw(), dice=[2, *ON_TARGET, *armour, AHEAD, *armour, AHEAD]).events


@pytest.mark.parametrize(
    "check", [checks.really_stupid(True), Check(Purpose.BONE_HEAD, 2), checks.ALWAYS_HUNGRY]
)
def test_a_preview_calls_a_roll_what_the_tray_will(check):
    show = show_of(ready())
    assert needs(check) == f"{show.commentator.roll_title(show.state, check.roll(0, 0))} 2+"


@pytest.mark.parametrize(("armour", "holds"), [(ARMOUR_HOLDS, True), (BREAKS_AND_STUNS, False)])
def test_armour_is_good_or_bad_news_as_the_attacker_sees_it(armour, holds):
    drive, events = collision(armour)
    show = show_of(drive)
    news = {
        event.roll.figure: show.tray.rows[row_name(event)].is_good
        for event in frames(show, events)
        if isinstance(event, Rolled) and event.roll.purpose == Purpose.ARMOUR
    }
    assert news == {1: holds, 2: not holds}


def test_the_log_tells_each_scatter_and_bounce_only_once_the_tray_has_shown_it():
    drive, events = collision(ARMOUR_HOLDS)
    show, counts = show_of(drive), []
    for _ in frames(show, events):
        logged = sum("Scatter" in line or "Bounce" in line for line in show.log)
        assert logged <= sum(row.heading is not None for row in show.tray.rows.values())
        counts.append(logged)
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(("stop", "is_faint"), [((13, 8), True), ((14, 8), False), ((13, 6), False)])
def test_a_big_player_is_see_through_while_he_hides_a_small_one(stop, is_faint):
    driver = Driver()
    scene = driver.begin(
        arrange(GAME, parse_seats("human,easy", GAME.seat_names), levels()["treetop"], {}, 1)
    )
    driver.wait()
    driver.prompt.square = Square(0, 0)
    tree, halfling = (scene.show.venue.athletes[number] for number in (0, 1))
    tree.at, halfling.at = middle(Square(*stop)), middle(Square(13, 7))
    driver.draw()
    assert (tree.is_faint, halfling.is_faint) == (is_faint, False)


@pytest.mark.parametrize(
    ("front", "has_ball", "hides"),
    [("lineman", False, True), ("goblin", True, True), ("goblin", False, False)],
)
def test_nobody_hides_a_goblins_face_or_the_ball(front, has_ball, hides):
    venue = show_of(collision(ARMOUR_HOLDS)[0]).venue
    near, far = list(venue.athletes.values())[:2]
    near.height, far.height = LOOKS[front][1], LOOKS["goblin"][1]
    far.at, venue.ball.carrier = near.at - (0, SQUARE), far if has_ball else None
    assert venue.hides_somebody(near, [far]) == hides


def test_a_thrower_is_solid_while_he_throws_whoever_is_behind_him():
    drive, events = collision(ARMOUR_HOLDS)
    show = show_of(drive)
    troll, behind = show.venue.athletes[throw().player], show.venue.athletes[len(drive.players) - 1]
    behind.at = troll.at - (0, SQUARE)
    assert troll in show.venue.in_the_way()
    solid = {troll.pose for _ in frames(show, events) if troll not in show.venue.in_the_way()}
    assert solid >= {"hold", "windup", "throw"}
