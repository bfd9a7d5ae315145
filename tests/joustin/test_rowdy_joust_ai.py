"""The AI Orc under Rowdy rules."""

from collections import Counter
from random import Random

import pytest
from rowdy_jousting import brawling, riding, row, rowdy_joust

from game.ai.joustin import decide
from game.engine.bulk import BulkTable
from game.match.joustin import JOUSTIN
from game.rules.joustin.rowdy.questions import brawl_question, plan_question
from game.rules.joustin.rowdy.state import Showing, Zone

HEAD, BELLY, BOOTS = Zone


def plans(state, skill="hard"):
    return [decide(state, plan_question(state, 0), skill, Random(seed)) for seed in range(12)]


def move(state):
    return decide(state, brawl_question(state, 0), "hard", Random(1))


def test_only_the_hard_orc_reads_a_habit():
    seen = tuple((Showing(zone, zone, zone), Showing(zone, BOOTS, HEAD)) for zone in (HEAD, BELLY, BELLY))
    state = riding(favoured=(HEAD, BELLY), seen=seen)
    assert {(aim == HEAD, guard) for aim, guard, _ in plans(state)} == {(False, BOOTS)}
    assert Counter(guard for _, guard, _ in plans(state, "normal")).most_common(1)[0][0] == BELLY


def test_he_aims_to_throw_his_rival_at_the_rocks():
    for junk, aim in ((("rocks", "hay", "hay"), BOOTS), (("hay", "hay", "rocks"), HEAD)):
        state = riding(favoured=(BELLY, BELLY), grips=(5, 1), piles=row(*junk))
        assert {plan[0] for plan in plans(state)} == {aim}


def test_he_holds_in_a_feeble_warcry():
    assert {plan[2] for plan in plans(riding(favoured=(BELLY, HEAD)))} == {"hold"}


def test_he_boots_into_the_rocks_and_never_into_the_beer():
    assert move(brawling(x=5000, wounds=(4, 1)))[0] == "boot"
    assert move(brawling(x=5000, wounds=(4, 1), piles=row("beer", "beer", "beer")))[0] != "boot"


def test_each_habit_keeps_to_its_option_where_it_may():
    state = riding(favoured=(BELLY, BOOTS))
    asked, answer = plan_question(state, 0), (HEAD, HEAD, "hold")
    assert [
        JOUSTIN.habits[name](state, asked, answer) for name in ("aim-boar", "guard-boar", "shout", "boot")
    ] == [
        (BELLY, HEAD, "hold"),
        (HEAD, BOOTS, "hold"),
        (HEAD, HEAD, "shout"),
        answer,
    ]
    tired = brawling(has_booted=(True, False))
    assert JOUSTIN.habits["boot"](tired, brawl_question(tired, 0), ("chop", "hold")) == ("chop", "hold")


@pytest.mark.soak
@pytest.mark.parametrize("rival", ["random", *JOUSTIN.habits])
def test_hard_beats_chance_and_every_habit(rival):
    wins, jousts = 0, 400
    for seed in range(jousts):
        rng, hard = Random(seed), seed % 2

        def policy(state, question, rng=rng, hard=hard):
            if question.seat != hard and rival == "random":
                return question.sample(rng)
            answer = decide(state, question, "hard", rng)
            return answer if question.seat == hard else JOUSTIN.habits[rival](state, question, answer)

        table = BulkTable(rowdy_joust().opening_state(), seed, policy, JOUSTIN.physics)
        wins += table.play(JOUSTIN.rules).winners == (hard,)
    assert wins / jousts > (0.7 if rival == "random" else 0.5)
