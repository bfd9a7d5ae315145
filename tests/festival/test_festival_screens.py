"""The Festival's set-up, and its games on the screen. The fair has tests of its own."""

import pytest
from driver import Driver, finished
from fairground import festival

from game.engine.nesting import Relayed
from game.match.decisions import decision
from game.match.running_time import minutes_for
from game.rules.festival.events import BoutBegan
from game.rules.festival.questions import UseLegUp
from game.scenes.festival.setup import FestivalSetupScene
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.stage.theme import LIVERIES
from game.storage.settings import load_settings


def at_set_up(settings=None):
    driver = Driver(size=(960, 540), settings=settings)
    driver.click("The Festival")
    assert isinstance(driver.scene, FestivalSetupScene)
    return driver


def terms_begun(driver):
    driver.click("Start")
    return driver.scene.setup.terms


def test_two_clicks_start_the_default_rowdy_programme():
    terms = terms_begun(at_set_up())
    assert terms.rowdy and [game for game, _ in terms.level.fixtures][::3] == ["git-tossing", "snotling-500"]
    assert len(set(terms.banners)) == 2


def test_a_programme_of_ones_own_is_made_and_remembered():
    driver = at_set_up()
    for name in (
        "+ Add a tribe",
        "+ Add a tribe",
        "snotling-500",
        "dog-bowl",
        "dog-bowl",
        "rowdy",
        "banner 0",
    ):
        driver.click(name)
    assert not driver.cut_short
    terms = terms_begun(at_set_up(load_settings()[0]))
    assert terms.level.fixtures == (("git-tossing", 1), ("squigiators", 1), ("joustin", 1), ("dog-bowl", 2))
    assert not terms.rowdy and len(set(terms.banners)) == 4 and terms.banners[0] != "boar"


def test_a_programme_can_be_drawn_by_lot_and_cannot_be_empty():
    driver = at_set_up()
    for name in ("snotling-500", *["git-tossing", "squigiators", "joustin"] * 2):
        driver.click(name)
    assert "at least one game" in driver.scene.complaint
    for name in ("level", "level", "level", "level", "drawn"):
        driver.click(name)
    assert terms_begun(driver).drawn == 5


def test_the_estimate_grows_with_the_programme_and_the_humans():
    usual = minutes_for(festival("human,human,human,human", rowdy=1))
    assert usual == pytest.approx(25, abs=3)
    assert minutes_for(festival("human,easy,easy,easy", rowdy=1)) < usual
    assert minutes_for(festival("human,human", "joustin")) < minutes_for(
        festival("human,human,human", "joustin")
    )


def play_until(driver, is_there):
    """Every human is played as the easy AI would play him."""
    scene = driver.scene
    for _ in range(400):
        driver.wait()
        if isinstance(driver.scene, ResultsScene) or is_there(scene.match):
            return
        if question := scene.match.question:
            scene._give(
                decision(scene.setup, scene.match.state, question, "easy", len(scene.match.events)).make()
            )
        else:
            scene._go()
    raise AssertionError("it never came")


def test_a_knock_out_is_fought_in_the_tribes_own_names_and_colours():
    driver = Driver()
    scene = driver.begin(festival("human,human,human,human", "joustin"))
    play_until(driver, lambda match: isinstance(match.question, Relayed) and match.state.guest.seats[0] > 0)
    tribes, bout = scene.match.state.guest.seats, scene.show.bout
    driver.draw()
    assert driver.prompt.seat == scene.match.question.seat and driver.prompt.seat in tribes
    assert [seat.name for seat in bout.seats] == [scene.setup.seats[tribe].name for tribe in tribes]
    worn = {actor.livery for actor in bout.current_place().everyone()} - {None}
    assert worn == {LIVERIES[tribe] for tribe in tribes}
    driver.press("back")
    driver.click("How to play")
    assert isinstance(driver.scene, HowToPlayScene) and driver.scene._game.name == "joustin"


def test_the_leg_up_is_offered_and_the_festival_is_left_and_continued_there():
    driver = Driver()
    scene = driver.begin(festival("human,human", "joustin", "snotling-500"))
    play_until(driver, lambda match: isinstance(match.question, UseLegUp))
    asked = scene.match.question
    driver.app.leave(scene)
    driver.click("Continue")
    driver.wait()
    assert driver.scene.match.question == asked and driver.prompt.title == "Use the leg-up?"
    driver.press("confirm")
    assert driver.scene.match.state.leg_up is None
    play_until(driver, lambda match: False)
    driver.draw()
    assert not driver.cut_short


def test_it_replays_as_one_match_and_seeks_into_any_game():
    match, driver = finished(festival("easy,easy,easy", "joustin", "squigiators")), Driver()
    driver.app.push(ReplayScene(driver.app, match.setup, match.events))
    driver.wait(lambda: driver.scene.projector)
    projector, events = driver.scene.projector, driver.scene.reel.events
    begun = [(place, event) for place, event in enumerate(events) if isinstance(event, BoutBegan)]
    for place, event in reversed(begun):
        projector.seek(place + 5)
        driver.app.update(0)
        driver.draw()
        show = driver.scene.show
        assert show.bout.state == show.state.guest.state and show.state.guest.seats == event.seats
    projector.seek(len(events))
    driver.app.update(0)
    assert driver.scene.show.bout is None and driver.scene.show.state == match.state
