"""The fairground: what is shown and asked between the Festival's games."""

import pygame
import pytest
from driver import Driver
from pygame import FRect

from game.commentary.script import commentator_for
from game.engine.events import StepEnded
from game.match.games import FESTIVAL
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.festival import events as told
from game.rules.festival.programme import Fixture
from game.rules.festival.state import POINT, Bet
from game.scenes.festival import posters, sparkle
from game.scenes.festival.betting import BetPrompt
from game.scenes.festival.fair import FairShow
from game.scenes.festival.scoreboard import draw_standings_strip
from game.scenes.festival.venue import Fairground
from game.scenes.playback import Playback
from game.scenes.theatre.copies import copy_of
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.focus import Focus
from game.stage.widgets import Widgets
from game.storage.levels import find_level

NAMES = ("Wommwagh Mumwo", "Clan Toadstool", "Mmmmmmmmmmmmmm", "Gobbo Gobblers")


def festival(players, **variants):
    seats = ",".join(f"{player}:{name}" for player, name in zip(players.split(","), NAMES, strict=False))
    return arrange(FESTIVAL, parse_seats(seats, ()), find_level(FESTIVAL, "old-programme"), variants, 1)


def points(*each):
    return tuple(round(POINT * one) for one in each)


def bout(game, seats, winners, reached):
    return [told.BoutBegan(game, seats), told.BoutEnded(winners, reached), StepEnded()]


# Three tribes. The last wins the knock-out from its bye, and then the joust that breaks a dead heat.
EVENING = [
    told.ProgrammeSet((Fixture("git-tossing"), Fixture("joustin"))),
    told.EventAnnounced(),
    told.RoundDrawn(((0, 1, 2),), (), (0, 0, 0)),
    *(told.BetPlaced(0, 1, 3, 2), told.BetPlaced(1, 0, 1, 4), told.BetPlaced(2, 2, 0, 5)),
    *bout("git-tossing", (0, 1, 2), (1,), (2, 3, 1)),
    told.EventEnded((1,), (2, 1, 3), points(3, 5, 2), points(3, 5, 2), (0, 1, 0)),
    FIRST_PAID := told.BetsSettled((9, 0, 0), (11, 4, 5)),
    told.EventAnnounced(leg_up=2),
    SEMI_FINAL := told.RoundDrawn(((0, 1),), (2,), (0, 0, 1)),
    *(told.BetPlaced(1, 1, 0, 4), told.BetPlaced(0, 0, 3, 8), told.BetPlaced(2, 2, 0, 5)),
    *bout("joustin", (0, 1), (1,), (0, 1, 1)),
    FINAL := told.RoundDrawn(((1, 2),), (), (0, 1, 1)),
    *bout("joustin", (1, 2), (2,), (0, 1, 2)),
    told.EventEnded((2,), (3, 2, 1), points(2, 3, 5), points(5, 8, 7), (0, 1, 1)),
    told.BetsSettled((0, 0, 0), (8, 4, 5)),
    told.TeethCashed(points(1, 0, 1), points(6, 8, 8)),
    told.DeciderCalled((1, 2)),
    told.RoundDrawn(((1, 2),), (), (0, 1, 1)),
    *bout("joustin", (1, 2), (2,), (0, 1, 2)),
    told.CloakAwarded(2),
]


def fair(upto=None):
    """A playback of the evening, wound on to just after that event."""
    setup = festival("hard,hard,hard")
    playback = Playback(FairShow(Driver().app, setup.opening_state(), setup.seats, commentator_for(setup)))
    playback.add(EVENING[: EVENING.index(upto) + 1] if upto else [])
    playback.catch_up()
    return playback


def tableau(show):
    ground = show.fair
    tribes = [
        (each.x, each.rise, each.points, each.teeth, each.rank, each.has_leg_up, each.chief.figure)
        for each in ground.tribes
    ]
    actors = [(actor.pose, actor.flip, actor.lift) for actor in ground.actors()]
    return (
        tribes,
        actors,
        ground.notice,
        ground.caption,
        ground.lit,
        ground.bouts,
        ground.byes,
        ground.champion,
    )


def left_to_right(show):
    return [tribe.seat for tribe in sorted(show.fair.tribes, key=lambda tribe: tribe.x)]


def at_the_bets(players):
    driver = Driver(size=(320, 180))
    driver.begin(festival(players))
    driver.wait()
    driver.press("confirm")
    driver.wait()
    assert isinstance(driver.prompt, BetPrompt)
    return driver


def test_every_beat_ends_the_same_watched_skipped_or_played_by_a_copy():
    watched, skipped = fair(), fair()
    for event in EVENING:
        original, before = skipped.show, tableau(skipped.show)
        skipped = Playback(copy_of(original))
        skipped.add([event])
        skipped.catch_up()
        watched.add([event])
        while watched.is_busy():
            watched.update(0.13, "normal")
        assert tableau(watched.show) == tableau(skipped.show), event
        assert tableau(original) == before
        state, tribes = watched.show.state, watched.show.fair.tribes
        assert [(each.points, each.teeth) for each in tribes] == list(
            zip(state.points, state.teeth, strict=True)
        )


def test_the_standings_sum_up_the_event_and_the_chiefs_stand_in_their_order():
    show = fair(FIRST_PAID).show
    assert [(line.lead, line.seat, line.words, line.figure) for line in show.fair.notice.lines] == [
        ("1st", 1, "came 1st: +5  ·  lost 1 tooth", "5"),
        ("2nd", 0, "came 2nd: +3  ·  is paid 9 teeth", "3"),
        ("3rd", 2, "came 3rd: +2", "2"),
    ]
    assert left_to_right(show) == [1, 0, 2]


def test_a_knock_out_shows_its_pairs_bye_and_leg_up_while_the_bets_are_taken():
    ground = fair(SEMI_FINAL).show.fair
    assert (ground.bouts, ground.byes, ground.notice.title) == (((0, 1),), (2,), "Who will win Joustin'?")
    assert [tribe.has_leg_up for tribe in ground.tribes] == [False, False, True]
    ground = fair(FINAL).show.fair
    assert [tribe.chief.pose for tribe in ground.tribes] == ["sulk", "idle", "idle"]
    assert (ground.byes, ground.notice.title) == ((), "The final")


def test_the_winner_wears_the_cloak_on_the_highest_block_and_is_told_why():
    show = fair(EVENING[-1]).show
    third, second, first = show.fair.tribes
    assert first.rise > second.rise > third.rise
    assert left_to_right(show) == [1, 2, 0]
    assert first.chief.figure == show.figure(2) == "festival-champion-goblin"
    assert (second.chief.pose, third.chief.pose, show.fair.crowd.cloak.pose) == ("sulk", "sulk", "bare")
    assert show.fair.notice.words == "takes the beard cloak with 8 points, after a deciding joust!"


def test_humans_bet_in_turn_by_mouse_and_by_keys_and_the_game_waits_for_them():
    driver = at_the_bets("human,human,human,human")
    for clicks in (["chief 2", "3 teeth"], ["back 0", "1 tooth"]):
        for name in clicks:
            driver.click(name)
        driver.wait()
    driver.press("right", "up", "up", "confirm")
    driver.wait()
    driver.press("0")
    driver.wait()
    match = driver.scene.match
    assert match.state.bets == (Bet(2, 3), Bet(0, 1), Bet(3, 2), Bet(3, 0))
    driver.app.update(30)
    assert match.state.guest is None
    driver.click("Begin!")
    assert match.state.guest.game == "git-tossing"


def test_the_lots_on_the_board_are_the_programme_that_the_rules_drew():
    driver = Driver()
    scene = driver.begin(festival("human,easy", drawn=4))
    driver.wait()
    drawn = [fixture.game for fixture in scene.match.state.programme]
    assert [fixture.game for fixture in scene.show.fair.drawn] == drawn
    assert len(drawn) == 4


@pytest.mark.parametrize("size", [(960, 540), pytest.param((1280, 720), marks=pytest.mark.soak)])
def test_no_text_is_cut_short(size):
    playback, canvas = fair(), Canvas(pygame.Surface(size))
    show = playback.show
    widgets = Widgets(canvas, Focus(show.app.speaker))
    # The least room that the fair is given, which is beside the results.
    viewport = FRect(266, 0, 600, 720)
    show.fair.camera.fit(viewport, canvas.rect)
    seen = set()
    playback.add(EVENING)
    while playback.is_busy():
        playback.update(0.5, "normal")
        if show.fair.notice not in seen:
            seen.add(show.fair.notice)
            show.fair.draw_flat_things(canvas, show.state)
            show.fair.draw_labels(canvas, show.state, viewport)
            show.draw_scoreboard(widgets, FRect(8, 8, 252, 518))
            draw_standings_strip(canvas, FRect(0, 0, 500, 30), show)
    assert len(seen) > 25
    assert not canvas.cut_short


@pytest.mark.soak
def test_the_posters_fit():
    canvas = Canvas(pygame.Surface((960, 540)))
    posters.draw_tableau(canvas, canvas.rect, 5)
    posters.draw_how_to_play(canvas, FRect(58, 92, 1164, 534), 5)
    assert not canvas.cut_short


def test_nobody_is_said_to_be_betting_while_the_draw_is_shown():
    playback, said = fair(FIRST_PAID), set()
    playback.add([told.EventAnnounced(leg_up=2), SEMI_FINAL])
    while playback.is_busy():
        playback.update(0.3, "normal")
        said.add((playback.show.fair.notice.title, playback.show.status()[0]))
    assert {title for title, seat in said if seat is not None} == {"Who will win Joustin'?"}


def test_the_champion_is_painted_in_his_cloak_before_he_is_seen_in_it(monkeypatch):
    playback, asked_for = fair(), []
    playback.add(EVENING[:-1])
    playback.catch_up()
    playback.add(EVENING[-1:])
    playback.update(0.1, "normal")
    sprite = figures.sprite
    monkeypatch.setattr(figures, "sprite", lambda *a, **k: asked_for.append(a[0]) or sprite(*a, **k))
    canvas = Canvas(pygame.Surface((320, 180)))
    playback.show.draw_field(canvas, canvas.rect)
    assert playback.show.fair.champion is None and "festival-champion-goblin" in asked_for


def test_confetti_falls_behind_the_champions_sign_and_the_plates(monkeypatch):
    show, drawn = fair(EVENING[-1]).show, []
    monkeypatch.setattr(sparkle, "draw_confetti", lambda *_: drawn.append("confetti"))
    monkeypatch.setattr(Canvas, "text", lambda _, words, *all_, **rest: drawn.append(words))
    canvas = Canvas(pygame.Surface((320, 180)))
    show.draw_field(canvas, canvas.rect)
    assert {show.fair.notice.words, *NAMES[:3]} <= set(drawn[drawn.index("confetti") :])


def test_name_plates_never_overlap_as_tribes_change_places(monkeypatch):
    ground, canvas, plates, counts = fair().show.fair, Canvas(pygame.Surface((320, 180))), [], set()
    ground.camera.fit(canvas.rect, canvas.rect)
    monkeypatch.setattr(canvas, "panel", lambda _, box, *rest: plates.append(box))
    monkeypatch.setattr(canvas, "frame", lambda box, *rest: plates.append(box))
    for step in range(-14, 15):
        ground.tribes[0].stand(0.4 * step)
        plates.clear()
        ground.draw_flat_things(canvas, None)
        counts.add(len(plates))
        assert all(len(plate.collidelistall(plates)) == 1 for plate in plates)
    assert 3 in counts


def test_the_close_shot_of_the_cloak_keeps_four_tribes_clear_of_the_panels():
    ground = Fairground(NAMES, ["boar"] * 4)
    ground.camera.fit(FRect(268, 0, 744, 650), FRect(0, 0, 1280, 720))
    ground.close_on_the_cloak()
    shot = ground.camera.goal()
    assert shot.left < ground.tribes[0].x - 2 and shot.w < ground.camera.wide_shot.w
    assert shot.collidepoint(ground.crowd.cloak.at)
