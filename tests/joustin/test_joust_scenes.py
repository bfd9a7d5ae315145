"""Joustin' on the screen, driven as a player would."""

from collections import Counter
from dataclasses import replace

import pygame
import pytest
from driver import Driver, finished
from jousting import joust

from game.match.joustin import JOUSTIN
from game.rules.joustin import events as told
from game.rules.joustin.odds import joust_odds
from game.rules.joustin.orcs import parse_orc
from game.scenes.attractions import ATTRACTIONS
from game.scenes.dogs.strays import Caption
from game.scenes.joustin import signs
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.jouster import rider_figure
from game.scenes.joustin.prompts import RoundCue, WarcryPrompt
from game.scenes.joustin.scoreboard import percent
from game.scenes.joustin.signs import tilt_plate
from game.scenes.match_scene import DisputeScene
from game.scenes.results import ResultsScene
from game.stage import figures
from game.stage.canvas import Canvas
from game.storage.levels import shipped_levels

LONGEST_NAMES = "human:WWWWWWWWWWWWWW,human:MMMMMMMMMMMMMM"
BOYS = ("boy", "savage-boy")


def seed_with(passes, rounds, orcs=BOYS):
    """The first for a joust of that many passes and rounds on foot."""
    for seed in range(5000):
        kinds = Counter(map(type, finished(joust(seed=seed, orcs=orcs)).events))
        if (kinds[told.PassBegan], kinds[told.RoundBegan]) == (passes, rounds):
            return seed
    raise AssertionError("no such joust")


def tableau(scene):
    """Where the Orcs and boars are, and what they are doing."""
    actors = [actor for each in scene.show.venue.jousters for actor in (each.boar, each.orc)]
    return [(round(each.at.x, 3), round(each.at.y, 3), each.pose, each.flip, each.turn) for each in actors]


@pytest.mark.parametrize(
    ("device", "size", "orcs", "level"),
    [
        ("keys", (640, 360), ("black-orc-big-boss", "savage-warboss"), "lists"),
        ("mouse", (800, 360), ("10/3/6/10/10/10", "boy"), "dustbowl"),
    ],
)
def test_either_device_alone_plays_a_joust_and_all_text_fits(device, size, orcs, level):
    driver, asked = Driver(size), set()
    scene = driver.begin(joust(LONGEST_NAMES, seed_with(1, 2, orcs), orcs, level))

    def answer():
        asked.add((type(driver.prompt), driver.prompt.seat))
        first = next(name for name, control in driver.controls().items() if control.focusable)
        driver.press("confirm") if device == "keys" else driver.click(first)

    driver.play(answer)
    driver.draw()
    assert asked >= {(WarcryPrompt, 0), (WarcryPrompt, 1), (RoundCue, 0)}
    assert isinstance(driver.scene, ResultsScene)
    assert scene.show.state == scene.match.state
    assert not driver.cut_short


def test_one_key_shouts_the_words_on_its_button_and_rides_the_whole_pass():
    driver = Driver()
    scene = driver.begin(joust("human,easy", seed_with(2, 0), BOYS))
    driver.wait()
    words = scene.show.commentator.cry(0, told.Cry.INSULT)
    driver.press("3")
    driver.wait()
    assert f"Gruntle bellows: “{words}”" in scene.show.log
    assert scene.show.log[-1] == "Pass 2."


def test_a_brawl_waits_for_a_human_until_he_says_to_fight_it_out():
    driver = Driver()
    scene = driver.begin(joust("easy,human", seed_with(1, 4), BOYS))
    driver.play(lambda: driver.press("1"), until=lambda: isinstance(driver.prompt, RoundCue))
    driver.app.update(60)
    assert not any(isinstance(event, told.RoundBegan) for event in scene.match.events)
    driver.press("o")
    driver.wait()
    assert isinstance(driver.scene, ResultsScene)


@pytest.mark.parametrize(("passes", "rounds"), [(1, 0), (2, 0), (2, 1), (3, 3)])
def test_skipping_ends_just_as_watching_does(passes, rounds):
    endings, setup = [], joust(seed=seed_with(passes, rounds), orcs=BOYS)
    for skips in (False, True):
        driver = Driver(speed="normal")
        scene = driver.begin(setup)
        while driver.scene is scene:
            driver.app.update(0.1)
            if skips:
                scene.playback.skip()
        endings.append((scene.show.state, list(scene.show.log), tableau(scene)))
    assert endings[0] == endings[1]
    cast, [winner] = scene.show.venue.cast, scene.match.ending.winners
    assert cast.jousters[winner].orc.pose == "drink"
    assert cast.jousters[1 - winner].orc.at.distance_to(cast.huts[1 - winner].at) < 3
    assert cast.jousters[1 - winner].orc.pose == "sprawl", "he is out cold"
    assert all(abs(each.boar.at.x) > 40 for each in cast.jousters), "they have bolted"


def test_a_joust_can_be_watched_heckled_and_disputed():
    driver = Driver(speed="fast")
    scene = driver.begin(joust(seed=seed_with(2, 1), orcs=BOYS))
    driver.press("h")
    assert sum(bool(actor.speech) for actor in scene.show.venue.actors()) == 1
    while driver.scene is scene:
        driver.frame(0.7)
    driver.wait()
    driver.click("Dispute!")
    again = driver.scene
    assert isinstance(again, DisputeScene)
    assert again.show.state.winner is None
    driver.wait()
    assert again.show.state == scene.show.state
    assert not driver.cut_short


def test_later_passes_and_rounds_are_brisk():
    driver, seconds = Driver(speed="normal"), Counter()
    scene = driver.begin(joust(seed=seed_with(4, 4), orcs=BOYS))
    while driver.scene is scene:
        driver.app.update(1 / 30)
        if scene.playback.is_busy():
            seconds[sum(event.tag == "step_ended" for event in scene.playback.shown)] += 1 / 30
    assert max(seconds[1], seconds[2], seconds[5], seconds[6]) < 5.5 < seconds[0]


def test_the_chance_shown_starts_at_the_exact_odds_and_follows_the_joust():
    orcs, driver = ("big-boss", "warboss"), Driver(speed="fast")
    scene, shown = driver.begin(joust(seed=seed_with(1, 2, orcs), orcs=orcs)), []
    while driver.scene is scene:
        shown.append(scene.show.chances()[0])
        driver.app.update(0.1)
    assert shown[0] == float(joust_odds(*map(parse_orc, orcs))[0])
    assert len(set(shown)) > 3
    assert shown[-1] == (scene.match.ending.winners == (0,))
    assert [percent(each) for each in (0, 1e-9, 0.1016, 1 - 1e-9)] == ["0%", "<0.1%", "10.2%", ">99.9%"]


def test_every_orc_has_figures_and_a_savage_has_his_own():
    looks = {name: orc_figure(parse_orc(name)) for name in (*JOUSTIN.entrants.choices, "1/1/1/9/1/1")}
    for name, figure in looks.items():
        assert (figure == "orc-savage") == name.startswith("savage")
        assert "drink" in figures.poses(figure)
        assert "couch" in figures.poses(rider_figure(figure))


def test_the_posters_fit_their_text():
    canvas, attraction = Canvas(pygame.Surface((640, 360))), ATTRACTIONS["joustin"]
    attraction.draw_how_to_play(canvas, pygame.FRect(54, 90, 1172, 530), 0)
    for clock in (1, 3, 4.4, 6):
        attraction.draw_tableau(canvas, canvas.rect, clock)
    for level in shipped_levels(JOUSTIN).values():
        attraction.draw_level(canvas, pygame.FRect(0, 0, 200, 130), level)
    assert not canvas.cut_short


@pytest.mark.parametrize(
    ("orcs", "charger", "told_first"),
    [
        (BOYS, 0, "You strike first: Strength +2.\nYou hit on 4+ and wound on 3+.\nHis armour is no help."),
        (
            BOYS,
            1,
            "Your foe strikes first: Strength +2.\nYou hit on 4+ and wound on 5+.\nHis armour saves on 6.",
        ),
        (BOYS, None, "Roll off to strike first.\nYou hit on 4+ and wound on 5+.\nHis armour saves on 6."),
        (("boss", "boy"), None, "You strike first.\nYou hit on 3+ and wound on 4+.\nHis armour is no help."),
        (("1/1/1/1/1/1", "warboss"), None, "Your foe strikes first.\nYour sword cannot hurt him."),
    ],
)
def test_before_a_round_he_is_told_who_strikes_first_and_what_he_needs(orcs, charger, told_first):
    show = Driver().begin(joust("human,easy", 1, orcs)).show
    show.state = replace(show.state, charger=charger)
    assert RoundCue(show, 0, lambda: None, lambda: None).text == told_first


def test_the_brawl_is_not_announced_while_he_is_still_falling():
    driver, told = Driver(speed="fast"), set()
    show = driver.begin(joust(seed=seed_with(1, 2), orcs=BOYS)).show
    while show.venue.is_ridden():
        if not show.state.is_mounted:
            told.add(show.status())
        driver.app.update(0.1)
    assert told == {(None, "The fall")}


def test_the_sums_of_a_tilt_are_clear_of_the_riders():
    driver = Driver(speed="normal")
    venue = driver.begin(joust(seed=1, orcs=BOYS)).show.venue
    driver.wait(lambda: len(venue.tilts) == 2)
    driver.draw()
    camera = venue.camera
    heads = [camera.to_screen(each.spot("top")).y for each in venue.jousters]
    assert tilt_plate(camera.viewport, is_left=True).bottom < min(heads)


def test_hearts_are_never_half_under_a_panel_or_a_dogs_caption(monkeypatch):
    driver, shown = Driver((320, 180)), {}
    show = driver.begin(joust("human,easy")).show
    driver.draw()
    venue, view = show.venue, show.venue.camera.viewport
    monkeypatch.setattr(signs, "draw_tag", lambda _, *tag: shown.update({tag[2]: signs.tag_box(*tag)}))
    spots = [pygame.Vector2(view.midleft) + (5, 0), pygame.Vector2(view.midbottom)]
    monkeypatch.setattr(venue, "tag_spot", lambda seat: spots[seat].copy())
    driver.draw()
    assert view.inflate(1, 1).contains(shown[0].union(shown.pop(1)))
    venue.visitors.announce(Caption("The dog hides", "No harm done.", (0, 0, 0)))
    driver.draw()
    assert list(shown) == [0]


def test_a_word_keeps_off_the_sums_and_stays_put_when_one_canvas_serves_many_frames():
    driver = Driver(speed="normal")
    show = driver.begin(joust(seed=1, orcs=BOYS)).show
    venue, canvas, drawn = show.venue, Canvas(pygame.Surface((640, 360))), []
    driver.wait(lambda: len(venue.tilts) == 2)
    show.draw_field(canvas, canvas.rect)
    plates = [tilt_plate(canvas.rect, is_left) for is_left in (True, False)]
    venue.effects.pop("Saved!", venue.camera.to_plane(pygame.Vector2(plates[0].midbottom)), (0, 0, 0), 48)
    for _ in range(2):
        show.draw_field(canvas, canvas.rect)
        drawn.append(canvas.bubbles[-1])
    assert drawn[0] == drawn[1]
    assert drawn[0].collidelist(plates) < 0
