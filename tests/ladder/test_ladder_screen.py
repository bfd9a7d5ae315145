"""The tribe ladder, as a player meets it."""

import pytest
from driver import Driver

from game.match.ladder import MOST_HUMANS, Ladder, Member, orc_at
from game.rules.joustin.odds import joust_odds
from game.scenes.ladder.scene import LadderScene
from game.scenes.results import ResultsScene
from game.stage.canvas import Canvas
from game.stage.mashing import BREATHER
from game.storage.ladder import LadderFile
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
    driver.app.update(BREATHER)
    return driver.app.scenes[-2].match.ending.winners


def saved():
    file = LadderFile(pytest.fail)
    file.refresh()
    return file.ladder


def record_of(name):
    ladder = saved()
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
    assert saved() == Ladder().joined_by("Gruntle").challenged_by("Gruntle", seed).settled(won)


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
    later.click("To the ladder")
    assert isinstance(later.scene, LadderScene)
    assert record_of("Gruntle") == (won, not won)
    assert len(past_matches()) == 1


def test_leaving_the_tribe_takes_two_presses():
    driver = at_ladder()
    join(driver, "Mo")
    driver.click("leave")
    assert saved().humans()
    driver.click("leave")
    assert saved() == Ladder()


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


def keep(change):
    LadderFile(pytest.fail).change(change)


def test_two_humans_get_a_go_each_by_enter_alone(monkeypatch):
    seeds = iter(range(100))
    monkeypatch.setattr("game.scenes.ladder.scene.fresh_seed", lambda: next(seeds))
    keep(lambda ladder: ladder.joined_by("Jo").joined_by("Mo"))
    driver, challengers = at_ladder(), []
    while len(challengers) < 4:
        driver.press("confirm")
        if (seat := driver.scene.setup.seats[0]).player == "human":
            challengers.append(seat.name)
        fight(driver)
        driver.press("confirm")
    assert challengers == ["Mo", "Jo", "Mo", "Jo"]


def test_an_open_challenge_says_why_nobody_else_can_be_picked_and_offers_no_way_out():
    keep(lambda ladder: ladder.joined_by("Mo").challenged_by("Mo", 1))
    driver = at_ladder()
    assert "leave" not in driver.controls()
    driver.click("orc Soup")
    assert any("Mo's challenge has to be settled" in notice for notice in driver.app.notices)


def test_no_joust_begins_whose_odds_were_not_on_the_screen():
    keep(lambda ladder: ladder.joined_by("Mo"))
    driver = at_ladder()
    keep(lambda ladder: ladder.challenged_by("Nub", 1).settled(True))
    driver.click("challenge")
    assert isinstance(driver.scene, LadderScene)
    assert saved().challenge is None
    driver.click("challenge")
    assert driver.scene.setup.names() == ("Mo", "Wrong Way")


def test_enter_alone_lets_a_human_warboss_be_challenged():
    keep(lambda ladder: Ladder((Member("Mo", "human"), *ladder.members)))
    driver = at_ladder()
    driver.press("confirm", "confirm")
    assert driver.scene.setup.names() == ("Ma Knuckles", "Mo")


def test_a_rowdy_challenge_shows_the_wounds_that_it_will_be_fought_with(monkeypatch):
    shown = []
    monkeypatch.setattr("game.scenes.ladder.rungs.draw_stats", lambda *given: shown.append(given[2][3]))
    driver = at_ladder()
    driver.draw()
    driver.click("rules")
    driver.draw()
    assert (shown[0], shown[-1]) == (1, 2)
