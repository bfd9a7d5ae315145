"""What every game in the list must do, across its variants, numbers of players and shipped levels."""

import itertools
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest

from game.commentary.script import Script
from game.engine.bulk import BulkTable
from game.engine.events import Chose, Event, Rolled, StepEnded, StepRestarted, apply_all, events_in
from game.engine.questions import Question, Refused
from game.match.decisions import Decision, decision
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import PLAYERS, Seat
from game.match.setup import Setup, arrange
from game.match.simulation import play_in_bulk
from game.rules.dog_bowl import dog_events
from game.rules.dogs import DOG_EVENTS
from game.rules.setup import Unplayable
from game.storage.levels import shipped_levels
from game.storage.recorder import Recorder
from game.storage.records import read_record

COMPUTERS = [player for player in PLAYERS if player != "human"]
MOST_STEPS = 2000
FEW = 2
HASTY = {"dog-bowl", "throw-team-mate", "snotling-500"}
"""The games in which, outside a soak, the stronger AIs leave four questions in five to the easy one."""
JUNK = [object(), "junk", -(10**6), 0.5, float("nan"), (), {}, [None] * 7]


class Case(NamedTuple):
    setup: Setup
    covers: frozenset


def playable_setups(game):
    """By name, each with a seed of its own. The kinds of AI, and any entrants, take turns in the seats."""
    switches = itertools.product(*[(None, variant) for variant in game.variants])
    combinations = itertools.product(switches, game.players, shipped_levels(game).items())
    for seed, (chosen, players, (level_name, level)) in enumerate(combinations):
        variants = {variant.name: variant.amounts[0] for variant in chosen if variant}
        seats = [
            Seat(f"{{Seat {seat}}}", COMPUTERS[(seed + seat) % len(COMPUTERS)]) for seat in range(players)
        ]
        name = "-".join([game.name, str(players), level_name, *variants])
        switched = [f"{variant.name} {variant.name in variants}" for variant in game.variants]
        # Who brings what matters little to the rest, so entrants only have to turn up.
        brought = list(game.entrants.choices) if game.entrants else []
        for number in range(len(brought) or 1):
            entrants = [brought[(seed + number + seat) % len(brought)] for seat in range(players) if brought]
            pairs = [
                *itertools.combinations([level_name, *switched], 2),
                *itertools.product([players], switched),
                (level_name, players == game.players[-1]),
            ]
            with suppress(Unplayable):
                setup = arrange(game, seats, level, variants, seed * 16 + number, entrants)
                yield "-".join([name, *entrants]), Case(setup, frozenset([*pairs, *entrants]))


def covering(cases):
    """A few set-ups in which each switch meets every other choice, and each level a full table."""
    unmet = set().union(*(case.covers for case in cases.values()))
    while unmet:
        name = max(cases, key=lambda name: len(cases[name].covers & unmet))
        unmet -= cases[name].covers
        yield name


CASES = {name: dict(playable_setups(game)) for name, game in GAMES.items()}
SETUPS = {name: case.setup for cases in CASES.values() for name, case in cases.items()}
SAMPLES = {game: list(covering(cases)) for game, cases in CASES.items()}


@pytest.fixture(params=[name for names in SAMPLES.values() for name in names])
def name(request):
    return request.param


# For tests in which the AI has much thinking to do again. The first set-ups differ the most.
on_a_few = pytest.mark.parametrize("name", [name for names in SAMPLES.values() for name in names[:FEW]])


class Pause(NamedTuple):
    events: int
    state: Any
    question: Question


class Played(NamedTuple):
    events: list[Event]
    state: Any
    pauses: list[Pause]


@pytest.fixture(scope="module", autouse=True)
def _no_haste_in_a_soak(request):
    if request.config.getoption("--soak"):
        HASTY.clear()


THOUGHTS = defaultdict(list)
"""For each match played, all that its AIs were asked, and their answers."""


@pytest.fixture
def remembered(name, monkeypatch, request):
    """Outside a soak, an AI that is asked exactly what it was asked before does not think again."""
    played(name)
    if not request.config.getoption("--soak"):
        thoughts = {pending.seed: (pending, answer) for pending, answer in THOUGHTS[name]}

        def recall(pending):
            before, answer = thoughts[pending.seed]
            assert pending == before
            return answer

        monkeypatch.setattr(Decision, "make", recall)


@cache
def played(name):
    match, pauses, rng = Match(SETUPS[name]), [], Random(name)
    while not match.ending:
        if match.question:
            pauses.append(Pause(len(match.events), match.state, match.question))
            pending = match.ai_decision()
            is_slow = pending.game_name in HASTY and pending.player in ("normal", "hard")
            answer = (replace(pending, player="easy") if is_slow and rng.random() > 1 / 5 else pending).make()
            THOUGHTS[name].append((pending, answer))
            match.answer(answer)
        else:
            match.advance()
    return Played(match.events, match.state, pauses)


def one_of_each_kind(name):
    """A pause for each kind of question. Which one varies from set-up to set-up."""
    pauses = played(name).pauses
    return {pause.question.tag: pause for pause in Random(name).sample(pauses, len(pauses))}.values()


def some_pauses(name, most):
    pauses = played(name).pauses
    return {
        pause.events: pause for pause in [*one_of_each_kind(name), *pauses[:: len(pauses) // most + 1]]
    }.values()


def resumed_at(name, pause):
    match = Match(SETUPS[name], played(name).events[: pause.events])
    assert match.advance() == []
    return match


def recorded(name, path):
    Recorder(Match(SETUPS[name], played(name).events), path)
    return read_record(path)


def corruptions(answer):
    """The answer, with one part at a time made into something that no game allows."""
    if isinstance(answer, tuple):
        for place, part in enumerate(answer):
            yield from ((*answer[:place], bad, *answer[place + 1 :]) for bad in corruptions(part))
    elif isinstance(answer, bool):
        yield int(answer)
    elif isinstance(answer, int):
        yield from (True, answer + 0.5, 10**400, str(answer))
    else:
        yield f"{answer}?"


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_event_happens_and_reads_back_and_no_two_kinds_share_a_name(game, tmp_path):
    """Those about dogs would take too long to come up, and tests/dogs looks for them."""
    told, kinds = set(), set(GAMES[game].rules.events) - {*DOG_EVENTS, *events_in(dog_events)}
    for name in [*SAMPLES[game], *Random(game).sample(list(CASES[game]), len(CASES[game]))]:
        if new := {type(event) for event in played(name).events} - told:
            assert list(recorded(name, tmp_path / f"{name}.jsonl").events) == played(name).events
            told |= new
        if told >= kinds:
            break
    assert told >= kinds
    told |= set(GAMES[game].rules.events)
    assert len({kind.tag for kind in told}) == len(told)


def test_every_roll_is_declared_good_or_bad_luck_or_neither(name):
    purposes = {event.roll.purpose for event in played(name).events if isinstance(event, Rolled)}
    assert purposes <= SETUPS[name].game.stakes.keys()


def test_a_random_match_ends_with_a_sound_result(name):
    setup, rng = SETUPS[name], Random(name)
    table = BulkTable(
        setup.opening_state(), setup.seed, lambda _, asked: asked.sample(rng), setup.game.physics
    )
    for _ in range(MOST_STEPS):
        setup.game.rules.step(table)
        hash(table.state)
        if table.ending:
            break
    assert table.ending
    assert len(table.ending.scores) == len(setup.seats)
    assert set(table.ending.winners) <= set(range(len(setup.seats)))


def test_every_candidate_and_sample_is_accepted(name, effort):
    rng = Random(name)
    for _, _, question in some_pauses(name, effort(60)):
        assert question.candidates()
        for answer in [*question.candidates(), *(question.sample(rng) for _ in range(5))]:
            assert question.accept(answer) == answer


def test_other_answers_are_refused_and_change_nothing(name):
    events = played(name).events
    for pause in one_of_each_kind(name):
        match = resumed_at(name, pause)
        for answer in [*JUNK, *corruptions(pause.question.candidates()[-1])]:
            with pytest.raises(Refused, match=r"\w"):
                match.answer(answer)
        assert (len(match.events), match.state, match.question) == pause
        match.answer(events[pause.events].answer)
        assert match.events == events[: len(match.events)]


@on_a_few
def test_every_ai_gives_a_legal_answer_and_the_same_one_twice(name):
    for (_, state, question), player in itertools.product(one_of_each_kind(name), COMPUTERS):
        pending = decision(SETUPS[name], state, question, player, asked_before=0)
        answer = pending.make()
        assert question.refusal(answer) is None
        assert pending.make() == answer


def test_a_record_replays_to_the_same_state_and_words_without_rules_or_physics(name, tmp_path, monkeypatch):
    setup, (events, state, _) = SETUPS[name], played(name)
    words = list(Script(setup).lines(events))
    hollow = replace(setup.game, rules=replace(setup.game.rules, step=None), physics=None)
    monkeypatch.setitem(GAMES, setup.game_name, hollow)
    record = recorded(name, tmp_path / "match.jsonl")
    assert (record.setup, list(record.events), record.ending) == (setup, events, events[-1])
    assert apply_all(record.setup.opening_state(), record.events) == state
    assert list(Script(record.setup).lines(record.events)) == words


def test_a_match_resumed_at_any_question_asks_it_again_and_carries_on_the_same(name, effort):
    events = played(name).events
    for pause in some_pauses(name, effort(60)):
        match = resumed_at(name, pause)
        assert (len(match.events), match.state, match.question) == pause
        new = match.answer(events[pause.events].answer)
        assert new == events[pause.events :][: len(new)]


def test_a_match_resumed_after_any_event_carries_on_the_same(name):
    """Every cut in one step, or in a game's first set-up in several: all of them would take minutes."""
    events = played(name).events
    ends = [
        0,
        *(place + 1 for place, event in enumerate(events) if isinstance(event, StepEnded)),
        len(events),
    ]
    steps = list(itertools.pairwise(ends))
    tried = 8 if name == SAMPLES[SETUPS[name].game_name][0] else 1
    for start, end in Random(name).sample(steps, min(tried, len(steps))):
        for cut in range(start, end):
            match = Match(SETUPS[name], events[:cut])
            while len(match.events) < end:
                match.answer(events[len(match.events)].answer) if match.question else match.advance()
            assert match.events == events[:end]


@on_a_few
def test_a_match_resumed_from_its_file_is_finished_the_same_by_the_ai(name, tmp_path, remembered):
    events, path = played(name).events, tmp_path / "match.jsonl"
    Recorder(Match(SETUPS[name], events[: Random(name).randrange(len(events))]), path)
    record = read_record(path)
    match = Match(record.setup, record.events)
    match.play_ai()
    assert match.events == events


@on_a_few
def test_bulk_play_is_live_play(name, remembered):
    table, (events, state, _) = play_in_bulk(SETUPS[name]), played(name)
    assert (table.state, table.ending) == (state, events[-1])
    choices = [event for event in events if isinstance(event, Chose) and not event.automatic]
    assert table.actions == len(choices) + sum(event.tag == "rolled" for event in events)


def test_the_commentary_is_whole_lines_that_end_with_the_result(name):
    setup, events = SETUPS[name], played(name).events
    script = Script(setup)
    lines = [line for event in events for line in script.lines([event])]
    assert lines == list(Script(setup).lines(events))
    assert all(seat_name in lines[-1] for seat_name in setup.names())
    for line in lines:
        assert line.isprintable()
        assert "{" not in line.replace("{Seat ", "")
        assert "None" not in line


def test_the_commentary_forgets_a_step_that_was_started_afresh(name):
    setup, (events, _, pauses) = SETUPS[name], played(name)
    cut = pauses[len(pauses) // 2].events if pauses else len(events) // 2
    start = max((place + 1 for place in range(cut) if isinstance(events[place], StepEnded)), default=0)

    def facts_after(*earlier):
        script = Script(setup)
        list(script.lines(earlier))
        return [line for line in script.lines(events[start:]) if "»" not in line]

    assert facts_after(*events[:cut], StepRestarted()) == facts_after(*events[:start])
