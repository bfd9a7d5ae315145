"""Seats, simulation and the worker process."""

import multiprocessing
import pickle
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from game.engine.events import SeatChanged
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.simulation import play_in_bulk, simulate
from game.match.thinker import Thinker
from game.storage.levels import shipped_levels

GAME = next(iter(GAMES.values()))


def setup_for(players, game=GAME, variants=None, seed=3):
    level = shipped_levels(game)[game.default_level]
    return arrange(game, parse_seats(players, game.seat_names), level, variants or {}, seed)


def decisions_of(setup, most=1000):
    match, decisions = Match(setup), []
    while not match.ending and len(decisions) < most:
        if pending := match.ai_decision():
            decisions.append(pending)
            match.answer(pending.make())
        else:
            match.advance()
    return decisions


def wait_for(attempt):
    for _ in range(60_000):
        if result := attempt():
            return result
        time.sleep(0.001)
    pytest.fail("the worker never replied")


@pytest.fixture
def worker():
    """A thinker whose worker has reported for duty, and that worker's process."""
    others = set(multiprocessing.active_children())
    thinker = Thinker()
    thinker.start()
    [process] = set(multiprocessing.active_children()) - others
    wait_for(thinker.has_worker)
    yield thinker, process
    thinker.close()
    process.join(60)
    assert not process.is_alive()


def test_the_ai_waits_for_a_human_until_his_seat_is_handed_over():
    match = Match(setup_for("human,hard"))
    match.play_ai()
    assert (match.question.seat, match.ai_decision()) == (0, None)
    assert match.change_seat(0, "easy") == [SeatChanged(0, "easy")]
    assert Match(match.setup, match.events).seats[0].player == "easy"
    match.play_ai()
    assert match.ending


def test_listeners_hear_every_event_once():
    match, heard = Match(setup_for("easy,random")), []
    match.listeners.append(heard.extend)
    match.change_seat(1, "normal")
    match.play_ai()
    assert heard == match.events


def test_a_seat_changed_after_the_result_leaves_the_result_last():
    match = Match(setup_for("easy,random"))
    match.play_ai()
    assert match.change_seat(0, "human") + match.change_seat(1, "hard") == []
    assert match.events[-1] == match.ending
    assert [seat.player for seat in match.seats] == ["human", "hard"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_match_n_of_a_simulation_has_the_seed_plus_n_however_many_jobs(jobs):
    setup = setup_for("random,random")
    tables = [play_in_bulk(replace(setup, seed=setup.seed + number)) for number in range(120)]
    winners = [table.ending.winners for table in tables]
    *_, totals = simulate(setup, 120, jobs)
    assert (totals.matches, totals.wins) == (120, (winners.count((0,)), winners.count((1,))))
    assert totals.draws == sum(len(each) != 1 for each in winners) > 0
    assert totals.actions == sum(table.actions for table in tables)


def test_the_worker_answers_as_thinking_on_the_spot_does(worker):
    thinker, _ = worker
    for game in GAMES.values():
        players = ",".join(["hard", "normal", "easy", "random"][: game.players[-1]])
        variants = {variant.name: variant.amounts[0] for variant in game.variants[:1]}
        for pending in decisions_of(setup_for(players, game, variants), most=8):
            thought = wait_for(lambda pending=pending: thinker.think(pending))
            assert thought == Thinker().think(pending) == (pending.make(),)
    assert thinker.has_worker()


def test_an_answer_to_an_abandoned_question_is_dropped_and_a_dead_worker_is_done_without(worker):
    thinker, process = worker
    *_, abandoned, pending = decisions_of(setup_for("hard,hard"))
    assert abandoned.make() != pending.make()
    thinker.think(abandoned)
    assert wait_for(lambda: thinker.think(pending)).answer == pending.make()

    process.kill()
    process.join()
    assert wait_for(lambda: thinker.think(pending)).answer == pending.make()
    assert not thinker.has_worker()


def test_a_thinker_on_stand_by_has_a_worker_only_from_a_decision_until_it_is_let_go():
    others, thinker = set(multiprocessing.active_children()), Thinker()
    pending = decisions_of(setup_for("hard,hard"), most=1)[0]
    thinker.let_go()
    assert thinker.think(pending) == (pending.make(),), "one that never had a worker goes on without"
    thinker.stand_by()
    for _ in range(2):
        assert set(multiprocessing.active_children()) <= others
        assert thinker.think(pending) is None, "the window goes on while the worker starts"
        [process] = set(multiprocessing.active_children()) - others
        assert wait_for(lambda: thinker.think(pending)).answer == pending.make()
        thinker.let_go()
        process.join(60)
        assert not process.is_alive()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_decision_loads_no_other_game(game):
    script = "import pickle, sys; pickle.load(sys.stdin.buffer).make(); print(*sys.modules)"
    rowdy = {variant.name: 1 for variant in game.variants if variant.name == "rowdy"}
    pending = pickle.dumps(decisions_of(setup_for("easy,easy", game, rowdy), most=1)[0])
    ran = subprocess.run([sys.executable, "-c", script], input=pending, capture_output=True, check=True)
    loaded = [name for name in GAMES if f"game.ai.{name.replace('-', '_')}" in ran.stdout.decode().split()]
    assert loaded == [game.name]


def test_only_a_thinker_on_stand_by_gets_ready_ahead_of_a_decision():
    others, thinker = set(multiprocessing.active_children()), Thinker()
    thinker.get_ready(GAME.decide.__module__)
    assert set(multiprocessing.active_children()) <= others
    thinker.stand_by()
    thinker.get_ready(GAME.decide.__module__)
    [process] = set(multiprocessing.active_children()) - others
    assert wait_for(thinker.has_worker)
    thinker.close()
    process.join(60)
