"""Whatever happens to a record, it is either refused with a message or safe to watch and continue."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from recorded import commentary, record_text

from game.match.games import PLAYABLE
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.storage.files import BadFile
from game.storage.levels import shipped_levels
from game.storage.records import event_lines, read_record, skim_record

ODD_VALUES = [
    *(-1, 0, 1, 2, 3, 4, 7, 99, 50_000, -(10**9), 10**400, 0.5, float("nan"), float("inf")),
    *(None, True, False, "", "{ogre}", "\ud800", "\x1b[2J", "git", "pit", "squashed", "human", "range"),
    *([], [0], [0, 0], [None, None], [[]], {}, {"a": 1}),
]
INTRUDERS = [
    {"event": "step_ended"},
    {"event": "step_restarted"},
    {"event": "seat_changed", "seat": 1, "player": "easy"},
]


def places(data):
    """Every (container, key) in some JSON data."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list) and key != "path":
            yield from places(data[key])


def mutated(text, rng):
    lines = [json.loads(line) for line in text.splitlines()]
    # Cut soon after the damage, or a later line would nearly always give it away.
    at = rng.choice([0, *[rng.randrange(len(lines))] * 7])
    holder, key = rng.choice(list(places(lines[at])))
    match rng.randrange(10):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, rng.choice(lines))
        case 2:
            lines.insert(at, rng.choice(INTRUDERS))
        case 3:
            del holder[key]
        case 4 | 5 if isinstance(holder[key], int):
            holder[key] += rng.choice([-1, 1])
        case _:
            holder[key] = rng.choice(ODD_VALUES)
    return "".join(json.dumps(line) + "\n" for line in lines[: at + rng.choice([1, 2, 10, 30, 1000])])


def try_out(path):
    try:
        record = read_record(path)
    except BadFile as error:
        assert str(error).startswith(f"{path}: ")
        assert "\n" not in str(error)
        return "refused"
    assert skim_record(path).ending == record.ending
    commentary(record)
    event_lines(record.events).encode()
    match = Match(record.setup, record.events)
    for turn in range(12):
        if decision := match.ai_decision():
            match.answer(decision.make() if turn < 2 else match.question.sample(Random(turn)))
        match.advance()
    commentary(replace(record, events=tuple(match.events)))
    return "opened"


def sample_texts(game):
    """A record with each variant, and one with none, on the game's levels in turn. Then its last puzzle."""
    shipped = shipped_levels(game).values()
    levels = [level for level in shipped if not level.is_puzzle and level.name != "The Whole Hog"]
    for seed, variants in enumerate([{}, *({each.name: each.amounts[0]} for each in game.variants)]):
        seats = parse_seats("random:Zoë,random", game.seat_names)
        match = Match(arrange(game, seats, levels[-seed % len(levels)], variants, seed))
        match.play_ai()
        yield record_text(match)
    for puzzle in [level for level in shipped if level.is_puzzle][-1:]:
        match = Match(arrange(game, parse_seats("normal:Zoë", game.seat_names), puzzle, {}, seed=0))
        match.play_ai()
        yield record_text(match)


@pytest.mark.parametrize("game", PLAYABLE.values(), ids=PLAYABLE)
def test_a_mutated_record_is_refused_or_works(game, tmp_path, effort):
    texts, path, outcomes = list(sample_texts(game)), tmp_path / "mutant.jsonl", Counter()
    for seed in range(effort(250)):
        path.write_text(mutated(texts[seed % len(texts)], Random(seed)))
        outcomes[try_out(path)] += 1
    assert min(outcomes["refused"], outcomes["opened"]) > effort(10)
