"""Stored events that could not have happened, and the words for those that did."""

from dataclasses import replace

import pytest
from jousting import FIRST_HITS, GLANCES, SAVED, TIE, WOUNDS, joust, mounted, on_foot, play

from game.commentary.joustin.quips import CRIES
from game.commentary.script import Script, commentator_for
from game.engine.dice import Roll
from game.engine.events import Chose, MatchEnded, Rolled, StepEnded
from game.rules.geometry import Point
from game.rules.joustin import events as told
from game.rules.joustin.sense import makes_sense

RIDING, FALLEN, BRAWLING = mounted(), on_foot(charger=0), on_foot(to_strike=(1, 0))
OVER = on_foot(wounds=(2, 0))
FALL = told.Fell(1, Point(1000, 0), Point(5000, 0), 900, (told.Tumble(0, 2000, 0), told.Tumble(4000, 0, 400)))


def rolled(purpose, seat=0):
    return Rolled(Roll(purpose, seat), (3,), 3)


@pytest.mark.parametrize(
    ("state", "sound", "damaged"),
    [
        (RIDING, rolled("tilt"), [rolled("to-hit"), rolled("range"), rolled("tilt", None)]),
        (RIDING, Chose(0, "warcry", "roar"), [Chose(0, "warcry", "yodel"), Chose(0, "aim", "roar")]),
        (RIDING, told.Rode(0, Point(0, 0)), [told.Rode(2, Point(0, 0)), told.Rode(0, Point(10**8, 0))]),
        (RIDING, told.Tilted(None), [told.Tilted(2), told.RoundBegan((0, 1)), told.Dismounted(0), FALL]),
        (RIDING, told.Unseated(1, False, 1), [told.Unseated(1, False, 3), told.Unseated(1, False, -1)]),
        (FALLEN, FALL, [replace(FALL, seat=0), replace(FALL, path=()), replace(FALL, milliseconds=10**7)]),
        (FALLEN, told.Dismounted(0), [told.Dismounted(1), told.PassBegan(), told.Rode(0, Point(0, 0))]),
        (
            FALLEN,
            told.RoundBegan((0, 1)),
            [told.RoundBegan((0, 0)), told.RoundBegan(()), told.Struck(0, 0, 2)],
        ),
        (BRAWLING, told.Struck(1, 1, 1), [told.Struck(0, 1, 1), told.Struck(1, 3, -1), told.Struck(1, 0, 1)]),
        (BRAWLING, rolled("to-hit"), [StepEnded(), told.Concussed(0), MatchEnded((0,), (2, 2))]),
        (OVER, told.Concussed(1), [told.Concussed(0), told.BeerServed(1), told.RoundBegan((0, 1))]),
        (OVER, MatchEnded((0,), (2, 0)), [MatchEnded((1,), (2, 0)), MatchEnded((0,), (9, 0)), StepEnded()]),
    ],
)
def test_a_damaged_event_makes_no_sense(state, sound, damaged):
    assert makes_sense(state, sound)
    assert [event for event in damaged if makes_sense(state, event)] == []


def test_the_log_gives_the_plain_facts():
    setup = joust("easy:Ug,easy:Og")
    state, script, lines = setup.opening_state(), Script(setup), []
    for dice in (
        TIE,
        FIRST_HITS + GLANCES,
        FIRST_HITS + WOUNDS + SAVED,
        [4, 1, 1, 3, 1, 1, 1],
        [6, 1, 6, 6, 6, 6, 6, 6],
    ):
        table = play(state, dice)
        state = table.state
        lines += script.lines([*table.events, StepEnded()])
    for fact in (
        "Ug: Tilt (D6 + Strength 4 + Skill 5): 3 → 12",
        "Og is not wounded, and stays on his boar.",
        "Pass 3.",
        "Og is knocked off his boar, unhurt.",
        "Round 1 on foot: Ug charges.",
        "Og loses 1 wound (1 left).",
        "Round 2 on foot: Ug strikes first.",
        "Ug wins. Ug 2 wounds, Og out cold.",
    ):
        assert fact in lines


@pytest.mark.parametrize("cry", told.Cry)
def test_a_warcry_is_new_in_each_pass_and_never_the_rivals(cry):
    commentator, heard = commentator_for(joust()), set()
    for _ in CRIES[cry]:
        assert commentator.cry(0, cry) != commentator.cry(1, cry)
        heard.add(commentator.cry(0, cry))
        commentator.call(RIDING, StepEnded())
    assert heard == set(CRIES[cry])
