"""The big moments of every game."""

from pathlib import Path

import pytest

from game.commentary import moments
from game.commentary.moments import MOST, Moment, big_moments
from game.engine.events import StepEnded, Undone, is_visible, standing
from game.folders import shipped
from game.storage.records import read_record

RECORDS = Path(__file__).parents[1] / "records"


@pytest.mark.parametrize(
    ("name", "label", "seat", "tag"),
    [
        ("finished", 'New longest toss: 17.46"', 0, "toss_scored"),
        ("stray-dogs", "A dog attacks", 0, "dog_reacted"),
        ("snotling-500", "First over the line", 1, "crossed_line"),
        ("squigiators", "Bites the dust", 1, "fell"),
        ("joustin", "Out cold", 1, "concussed"),
        ("throw-team-mate", "Touchdown!", 1, "scored"),
        ("dog-bowl", "Goal by Princess!", 0, "scored"),
    ],
)
def test_each_game_marks_its_own_moments(name, label, seat, tag):
    record = read_record(RECORDS / f"{name}.jsonl")
    found, events = big_moments(record.setup, record.events), standing(record.events)
    assert (label, seat, tag) in [(each.label, each.seat, events[each.place].tag) for each in found]
    assert found == sorted(found, key=lambda each: each.place)
    for each in found:
        assert is_visible(events[each.place], None)
        assert shipped("assets", "icons", f"{each.icon}.svg").exists()


def test_a_step_that_was_taken_back_has_no_moments_and_moves_none():
    record = read_record(RECORDS / "finished.jsonl")
    expected = big_moments(record.setup, record.events)
    ends = [place + 1 for place, event in enumerate(record.events) if isinstance(event, StepEnded)]
    start = max(end for end in ends if end <= expected[0].place)
    stop = min(end for end in ends if end > expected[0].place)
    assert big_moments(record.setup, [*record.events[:stop], Undone(), *record.events[start:]]) == expected


def test_a_crowd_of_moments_keeps_the_weighty_and_spreads_the_rest():
    crowd = [Moment(place, 0, "", "star", 3 if place < 5 else 1) for place in range(200)]
    places = [each.place for each in moments._thinned(crowd)]
    assert len(set(places)) == MOST
    assert places[:6] == [0, 1, 2, 3, 4, 17]
    assert places[-1] == 199
