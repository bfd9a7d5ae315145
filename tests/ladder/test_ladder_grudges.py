"""The ladder under Rowdy rules."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from driver import Driver

from game.folders import data_home
from game.match.ladder import Ladder, Member
from game.rules.setup import Unplayable
from game.scenes.ladder.scene import LadderScene
from game.stage.canvas import Canvas
from game.storage.ladder import LadderFile

PAIR = Ladder((Member("Top", "human"), Member("Low", "human")), rowdy=True)


def after(ladder, *results):
    for has_won in results:
        ladder = ladder.challenged_by(ladder.members[1].name, 1).settled(has_won)
    return ladder


def grudges(ladder):
    return {member.name: member.grudge for member in ladder.members}


def test_each_defeat_adds_a_grudge_to_the_next_try_up_to_three():
    tries = [after(PAIR, *[False] * defeats).challenged_by("Low", 1).joust().terms for defeats in range(5)]
    assert [(terms.grudge(0), terms.grudge(1)) for terms in tries] == [(0, 0), (1, 0), (2, 0), (3, 0), (3, 0)]


def test_winning_a_challenge_settles_his_grudge_and_starts_the_losers():
    assert grudges(after(PAIR, False, False, True)) == {"Low": 0, "Top": 1}


def test_classic_jousts_neither_use_nor_change_a_grudge():
    ladder = replace(after(PAIR, False), rowdy=False)
    terms = ladder.challenged_by("Low", 1).joust().terms
    assert (terms.rowdy, terms.grudges) == (False, ())
    assert grudges(after(ladder, False, True)) == {"Low": 1, "Top": 0}


def test_a_grudge_out_of_range_is_refused():
    with pytest.raises(Unplayable, match="grudge"):
        Member("Ug", "human", grudge=4)


def test_a_released_ladders_open_challenge_stays_classic_whatever_the_switch():
    data_home().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "records/home/ladder.toml", data_home())
    file = LadderFile(pytest.fail)
    file.refresh()
    before = file.ladder.joust()
    file.change(lambda ladder: replace(ladder, rowdy=True))
    assert file.ladder.joust() == before
    assert not before.terms.rowdy
    assert grudges(file.ladder.settled(False))["Zoë"] == 0


def test_the_switch_is_kept_and_puts_the_grudge_in_place_of_the_exact_odds(monkeypatch):
    LadderFile(pytest.fail).change(lambda _: replace(after(PAIR, False, False), rowdy=False))
    driver, words, text = Driver(), [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.append(all_[1]) or text(*all_, **rest))
    driver.app.push(LadderScene(driver.app))
    driver.click("rules")
    assert any("%" in each for each in words)
    words.clear()
    driver.draw()
    assert "Low's grudge: +2" in words
    assert not any("%" in each for each in words)
    assert not driver.cut_short

    driver.click("challenge")
    assert driver.scene.setup.terms.grudges == (2, 0)
    file = LadderFile(pytest.fail)
    file.refresh()
    assert file.ladder.challenge.rowdy
    assert file.challenge_record()[1].setup == driver.scene.setup
