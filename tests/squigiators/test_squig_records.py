"""Stored events that could not have happened, and the words for those that did."""

from dataclasses import replace

import pytest
from pit_side import MISSES, bout, empty, placed, play, point

from game.commentary.script import commentator_for
from game.commentary.squigiators import PitCommentator
from game.commentary.squigiators.quips import QUIPS
from game.engine.dice import Roll, at_least
from game.engine.events import MatchEnded, Rolled
from game.rules.squigiators import events as told
from game.rules.squigiators.sense import makes_sense
from game.rules.squigiators.state import Body, Kit

WAITING, UNARMED = empty(), empty(variant="duel")
BRAWL = told.Fell(2).apply(placed((10, 10), (11.003, 10), (20, 20)))
DUEL = placed((10, 10), (20, 10), variant="duel", kit=Kit.SPEAR)
DYING = BRAWL.with_fighter(1, wounds=0)
OVER = told.Fell(1).apply(DYING)
MARKS = (point(1, 18), point(35, 18))
OUTSIDE = point(40, 1)


def pool(purpose="to-hit", seat=0, total=1, **more):
    return Rolled(Roll(purpose, seat, each=at_least(4), **more), (4,), total)


@pytest.mark.parametrize(
    ("state", "sound", "changes"),
    [
        (UNARMED, told.KitChosen(0, Kit.SPEAR), [{"seat": 1}]),
        (
            WAITING,
            told.DroppedIn((1, 0), MARKS),
            [{"order": (0, 0)}, {"marks": MARKS[:1]}, {"marks": (OUTSIDE,) * 2}],
        ),
        (BRAWL, told.TurnBegan(0), [{"seat": 2}]),
        (BRAWL, told.SetOff(0, 1, 0, 7000), [{"prey": 0}, {"prey": 2}, {"length": 10**7}]),
        (BRAWL, told.Moved(0, MARKS[0], "hop"), [{"to": OUTSIDE}, {"gait": "charge"}, {"seat": 2}]),
        (DUEL, told.Bounced(1, "wall", 0, 900), [{"seat": 0}, {"left": -1}]),
        (BRAWL, told.FightBegan(0, 1, True), [{"foe": 0}, {"foe": 2}, {"foe": 9}]),
        (BRAWL, told.Attacked(0, Body.SQUIG, 1, 2, 5), [{"striker": Body.RIDER}, {"foe": 2}, {"attacks": 0}]),
        (
            BRAWL,
            told.Wounded(0, Body.SQUIG, 2, 1),
            [{"wounds_left": 3}, {"wounds_left": -1}, {"body": Body.BOSS}, {"by": 7}],
        ),
        (DUEL, told.Unhurt(0, "shield"), [{"seat": 1}]),
        (DUEL, told.Dawdled(0, 1), [{"seat": 1}, {"turns": 0}]),
        (DYING, told.Fell(1), [{"seat": 0}, {"seat": 2}]),
        (OVER, MatchEnded((0,), (2, 1, 0)), [{"winners": (1,)}, {"winners": ()}, {"scores": (2, 2, 0)}]),
    ],
)
def test_a_damaged_event_makes_no_sense(state, sound, changes):
    assert makes_sense(state, sound)
    assert [change for change in changes if makes_sense(state, replace(sound, **change))] == []


def test_nor_does_a_roll_or_an_event_out_of_its_place():
    assert makes_sense(BRAWL, pool())
    for rolled in (pool("range"), pool("hop"), pool(seat=2), pool(total=2), pool(figure=3), pool(sides=20)):
        assert not makes_sense(BRAWL, rolled)
    assert not makes_sense(WAITING, told.TurnBegan(0))
    assert not makes_sense(OVER, told.TurnBegan(0))
    assert not makes_sense(UNARMED, told.DroppedIn((1, 0), MARKS))
    assert not makes_sense(DUEL, told.DroppedIn((1, 0), MARKS))


def facts(state, *dice, answers=()):
    commentator, lines = commentator_for(bout("easy:{it},easy:Gums")), []
    for event in play(state, *dice, answers=answers).events:
        lines.append(commentator.call(state, event).fact)
        state = event.apply(state)
    return list(filter(None, lines))


def test_the_log_gives_every_die_and_keeps_a_name_as_it_is():
    assert facts(placed((2.503, 10), (5, 10)), 3, 3, 180, 170, 360, 4, 2, 5, *MISSES) == [
        '{it}: Hop: 3, 3 → double! 6"',
        "{it}: Direction: 180°",
        "{it} bounds off at random.",
        '{it} bounces off the wall with 4" to go.',
        "{it}: Direction: 170°, rolled again",
        "{it}: Direction: 360°",
        "{it} sets about Gums.",
        "{it} bites Gums: 2 attacks, Strength 5.",
        "{it}: To hit (needs 4+): 4, 2 → 1 hit",
        "{it}: To wound (needs 3+): 5 → 1 wound",
        "Gums loses 1 wound (2 left).",
        "Gums bites {it}: 2 attacks, Strength 5.",
        "Gums: To hit (needs 4+): 1, 1 → no hits",
        "Every blow misses {it}.",
    ]


def test_the_verdict_is_in_order_of_place():
    terms = replace(DUEL.terms, contest="squigs", players=3)
    verdict = PitCommentator(["A", "B", "C"], 0).verdict(terms, MatchEnded(winners=(1,), scores=(0, 2, 1)))
    assert verdict == "B wins. B 1st, C 2nd, A 3rd."


def test_the_crowd_gives_warning_before_it_pelts():
    stand = [point(10, 10)]
    assert facts(replace(DUEL, dawdled=5), answers=stand) == ["{it} stands his ground."]
    assert facts(replace(DUEL, dawdled=8), answers=stand)[1:] == [
        "The crowd gives {it} 1 more turn to fight."
    ]
    assert facts(replace(DUEL, dawdled=9), answers=stand)[1:] == [
        "The crowd pelts {it}, who loses 1 wound (1 left)."
    ]


def test_only_occasions_with_two_fighters_name_a_foe():
    with_foe = {occasion for occasion, lines in QUIPS.items() if any("{foe}" in line for line in lines)}
    assert with_foe <= {"hop", "long-hop", "fight", "wounded", "won", "boss-won"}
