"""The tribe ladder, as a player meets it."""

import pytest
from driver import Driver

from game.match.ladder import MOST_HUMANS, Ladder, orc_at
from game.rules.joustin.odds import joust_odds
from game.scenes.ladder.scene import LadderScene
from game.scenes.results import ResultsScene
from game.stage.canvas import Canvas
from game.storage.ladder import ladder_path, read_ladder
from game.storage.library import past_matches


def at_ladder(size=(640, 360)):
    driver = Driver(size)
    driver.click("joustin")
    driver.click("Tribe ladder")
    return driver


def join(driver, name):
    driver.click("newcomer")
    driver.type(name)
    driver.click("Join")


def fight(driver):
    driver.play(lambda: driver.press("confirm"))
    assert isinstance(driver.scene, ResultsScene)
    return driver.app.scenes[-2].match.ending.winners


def record_of(name):
    ladder = read_ladder(ladder_path())
    member = ladder.members[ladder.place(name)]
    return member.wins, member.losses


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_enter_alone_joins_challenges_and_moves_the_winner_up(seed, monkeypatch):
    monkeypatch.setattr("game.scenes.ladder.scene.fresh_seed", lambda: seed)
    driver = at_ladder()
    driver.press("confirm", "confirm")
    won = fight(driver) == (0,)
    driver.press("confirm")
    assert isinstance(driver.scene, LadderScene)
    assert read_ladder(ladder_path()) == Ladder().joined_by("Gruntle").challenged_by("Gruntle", seed).settled(
        won
    )


def test_the_exact_odds_are_shown_before_a_challenge(monkeypatch):
    written, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, words, *a, **k: written.append(words) or text(self, words, *a, **k)
    )
    driver = at_ladder()
    driver.click("orc Two-Hats")
    driver.draw()
    assert f"Two-Hats {float(joust_odds(orc_at(2), orc_at(1))[0]):.1%}" in written


@pytest.mark.parametrize("way_back", ["Continue", "Tribe ladder"])
def test_walking_out_on_a_joust_only_puts_it_off(way_back):
    driver = at_ladder()
    driver.press("confirm", "confirm")
    driver.wait()
    seed = driver.scene.setup.seed

    later = Driver()
    later.click("joustin")
    later.click(way_back)
    if way_back != "Continue":
        later.click("challenge")
    assert later.scene.setup.seed == seed
    won = fight(later) == (0,)
    at_ladder()
    assert record_of("Gruntle") == (won, not won)
    assert len(past_matches()) == 1


def test_leaving_the_tribe_takes_two_presses():
    driver = at_ladder()
    join(driver, "Mo")
    driver.click("leave")
    assert read_ladder(ladder_path()).humans()
    driver.click("leave")
    assert read_ladder(ladder_path()) == Ladder()


def test_a_taken_name_is_refused_and_a_full_tribe_of_long_names_fits():
    driver = at_ladder((960, 540))
    join(driver, "nub")
    assert any("already has" in notice for notice in driver.app.notices)
    for number in range(MOST_HUMANS):
        join(driver, f"{'W' * 13}{number}")
    assert "Join" not in driver.controls()
    driver.click("challenge")
    fight(driver)
    driver.click("To the ladder")
    driver.draw()
    assert not driver.cut_short
