"""A Festival is one match: it is recorded, resumed, taken back and read out like any other."""

import json
from functools import cache
from random import Random

import pytest
from driver import finished
from fairground import festival

from game.commentary.moments import big_moments
from game.commentary.script import Script
from game.engine.events import Rolled, StepRestarted
from game.engine.nesting import Within, as_asked, innermost
from game.match.luck import luck_of
from game.match.match import Match
from game.match.simulation import play_in_bulk
from game.rules.festival.events import BoutBegan, EventEnded, LegUpSpent
from game.rules.festival.state import POINT
from game.storage.files import BadFile
from game.storage.recorder import Recorder
from game.storage.records import read_record

SETUPS = {
    "classic for three": lambda: festival("easy,normal,hard"),
    "rowdy for four": lambda: festival("easy,normal,random,easy", rowdy=1, seed=2),
    "by lot with dogs": lambda: festival("easy,random", drawn=6, dogs=1, rowdy=1, seed=3),
}


@cache
def played(name):
    return finished(SETUPS[name]())


@pytest.mark.parametrize("name", SETUPS)
def test_it_is_played_to_a_cloak_and_its_record_holds_it_all(name):
    match = played(name)
    state = match.state
    assert match.ending.winners == (state.champion,) and state.points[state.champion] == max(state.points)
    ended = [event for event in match.events if isinstance(event, EventEnded)]
    for fixture, event in zip(state.programme, ended, strict=True):
        assert sum(event.gained) == fixture.worth * POINT * sum((5, 3, 2, 1)[: len(state.seats)])
    record = read_record(Recorder(match).path)
    assert (record.setup, list(record.events)) == (match.setup, match.events)
    lines = list(Script(match.setup).lines(record.events))
    assert lines[-1].startswith(f"{match.seats[state.champion].name} takes the cloak.")


@pytest.mark.parametrize("name", SETUPS)
def test_it_carries_on_the_same_from_any_event(name, effort):
    match = played(name)
    spent = [place for place, event in enumerate(match.events) if isinstance(event, LegUpSpent)]
    for cut in [*Random(name).sample(range(len(match.events)), effort(100)), *spent]:
        resumed = Match(match.setup, match.events[:cut])
        while len(resumed.events) < cut + 8 and not resumed.ending:
            resumed.answer(resumed.ai_decision().make()) if resumed.question else resumed.advance()
        assert resumed.events == match.events[: len(resumed.events)]
        assert StepRestarted() not in resumed.events


def test_a_simulation_plays_the_same_festival():
    match = played("classic for three")
    assert play_in_bulk(match.setup).ending == match.ending


def test_a_games_commentator_counts_its_steps_as_he_does_outside():
    match = finished(festival("easy,easy", "joustin"))
    passes = [
        line.split(":")[0].rstrip(".")
        for line in Script(match.setup).lines(match.events)
        if line[:5] == "Pass "
    ]
    assert passes == [f"Pass {number + 1}" for number in range(len(passes))] and passes[1:]


@pytest.mark.parametrize("variants", [{}, {"rowdy": 1}])
def test_no_joke_is_told_twice_in_a_knock_out_of_jousts(variants):
    match = finished(festival("easy,easy,easy,easy", "joustin", **variants))
    text = "\n".join(Script(match.setup).lines(match.events))
    for seat in match.seats:
        text = text.replace(seat.name, "somebody")
    jousts = text[text.index("Pass 1") : text.rindex("squiglet beer.")]
    jokes = [line for line in jousts.splitlines() if "»" in line]
    assert len(set(jokes)) == len(jokes) > 12


def test_a_knock_outs_luck_and_moments_belong_to_the_tribes_who_fought():
    match = finished(festival("easy,easy,easy,easy", "joustin"))
    first = [place for place, event in enumerate(match.events) if isinstance(event, BoutBegan)][:2]
    events, fought = match.events[: first[1]], match.events[first[0]].seats
    assert fought != (0, 1)
    luck = luck_of(match.setup, events)
    assert tuple(seat for seat, each in enumerate(luck.seats) if each.plain.count) == fought
    assert {moment.seat for moment in big_moments(match.setup, events)} - {None} <= set(fought)


def test_an_ai_is_not_shown_a_rivals_hidden_dog():
    match = Match(festival("easy,easy,easy", "joustin", dogs=1))
    while not (match.question and match.state.guest and match.state.guest.state.pack.known()):
        match.answer(match.ai_decision().make()) if match.question else match.advance()
    decision = match.ai_decision()
    assert decision.game_name == "joustin" and not decision.view.pack.known()


def test_a_move_in_one_of_its_games_can_be_taken_back():
    match, rng = Match(festival("human,human", "throw-team-mate")), Random(1)
    for _ in range(300):
        if match.can_undo():
            break
        match.answer(match.question.sample(rng)) if match.question else match.advance()
    seat, before = match.question.seat, match.state
    match.undo()
    match.advance()
    assert match.state != before and match.question.seat == seat
    assert as_asked(match.question).tag in match.setup.game.undoable
    assert list(read_record(Recorder(match).path).events) == match.events


@pytest.mark.parametrize(
    "change",
    [{"in": "festival"}, {"in": "dog-bowl"}, {"in": 3}, {"roll": {"purpose": "tilt", "seat": 2}}],
)
def test_a_line_that_is_not_of_the_game_being_played_is_refused(change):
    match = finished(festival("easy,easy,easy", "joustin"))
    path = Recorder(match).path
    place = next(
        n
        for n, each in enumerate(match.events)
        if isinstance(each, Within) and isinstance(innermost(each), Rolled)
    )
    lines = path.read_text().splitlines()
    lines[place + 1] = json.dumps(json.loads(lines[place + 1]) | change)
    path.write_text("\n".join(lines))
    with pytest.raises(BadFile, match=f"damaged at line {place + 2}"):
        read_record(path)
