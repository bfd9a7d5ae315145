from functools import partial

import pytest
from toy_game import TOY, TURNS, Again, Bet, Scored, Toy, Weighed, mended, scales, turn

from game.engine.bulk import BulkTable
from game.engine.dice import Roll, seeded_faces
from game.engine.events import (
    Chose,
    MatchEnded,
    Rolled,
    SeatChanged,
    StepEnded,
    StepRestarted,
    apply_all,
    is_visible,
    standing,
)
from game.engine.live import LiveTable
from game.engine.questions import Refused

SEED = 11


def live(history=(), rules=TOY, physics=scales):
    return LiveTable(rules, Toy(), SEED, physics, history)


def last_option(state, question):
    return question.options[-1]


def play_out(table):
    events = []
    while not table.ending:
        events += (
            table.answer(last_option(table.state, table.question)) if table.question else table.advance()
        )
    return events


def tags(events):
    return [event.tag for event in events]


WHOLE = play_out(live())
AT_SECOND_AGAIN = WHOLE[:10]


def test_a_step_stops_at_each_question_and_emits_only_what_is_new():
    table = live()
    assert tags(table.advance()) == ["rolled", "weighed"]
    assert (table.question, table.advance()) == (Bet(0, (1, 2, 3)), [])
    assert table.answer(2) == [Chose(0, "bet", 2, secret=True)]
    assert tags(table.answer(True)) == ["chose", "rolled", "scored", "step_ended"]
    assert (table.question, table.state.turn) == (None, 1)


def test_running_a_step_again_takes_no_new_dice():
    rolls = [event for event in WHOLE if isinstance(event, Rolled)]
    fell = [rolled.faces[place] for rolled in rolls for place in rolled.replaces or (0, 1)]
    assert tuple(fell) == seeded_faces(SEED, 0, 3 * TURNS, 6)


def test_physics_is_asked_once_however_often_the_step_runs():
    queries = []
    play_out(live(physics=lambda query: queries.append(query) or scales(query)))
    assert len(queries) == TURNS


def test_the_result_is_the_last_event_and_nothing_follows_it():
    table = live(WHOLE)
    assert tags(WHOLE[-2:]) == ["scored", "match_ended"]
    assert (table.ending, table.advance(), table.state) == (WHOLE[-1], [], apply_all(Toy(), WHOLE))
    with pytest.raises(Refused, match="Nothing is being asked"):
        table.answer(1)


@pytest.mark.parametrize("answer", [0, 4, True, "1", None, (1,)])
def test_a_refused_answer_changes_nothing(answer):
    table = live()
    events = table.advance()
    with pytest.raises(Refused):
        table.answer(answer)
    assert events + play_out(table) == WHOLE


def test_a_question_with_one_answer_is_answered_and_logged():
    table = live(rules=mended(partial(turn, bets=(3,))))
    assert table.advance()[-1] == Chose(0, "bet", 3, automatic=True, secret=True)
    assert isinstance(table.question, Again)


def test_a_match_resumed_after_any_event_carries_on_the_same():
    for cut in range(len(WHOLE)):
        assert play_out(live(WHOLE[:cut])) == WHOLE[cut:]


def test_a_notice_in_the_open_step_does_not_disturb_it():
    assert play_out(live([*WHOLE[:2], SeatChanged(0, "hard"), WHOLE[2]])) == WHOLE[3:]


def test_a_recorded_measurement_outranks_todays_physics():
    table = live(WHOLE[:2], physics=lambda query: Weighed(-1))
    assert play_out(table)[:5] == WHOLE[2:7]


def asks_first(table):
    table.ask(Again(0, (False, True)))
    turn(table)


def stops_early(table):
    table.roll(Roll("throw", table.state.turn % 2, 2))


@pytest.mark.parametrize(
    "step",
    [partial(turn, dice=3), partial(turn, bets=(1, 2)), partial(turn, bets=(3,)), asks_first, stops_early],
    ids=["other dice", "answer now illegal", "answer now forced", "other order", "shorter"],
)
def test_an_open_step_that_no_longer_fits_starts_afresh_with_a_notice_and_the_same_dice(step):
    assert tags(AT_SECOND_AGAIN[-4:]) == ["step_ended", "rolled", "weighed", "chose"]
    table = live(AT_SECOND_AGAIN, mended(step))
    events = table.advance()
    if step is asks_first:
        events += table.answer(False)
    assert events[0] == StepRestarted()
    assert next(event for event in events if isinstance(event, Rolled)).faces[:2] == WHOLE[7].faces
    assert table.state == apply_all(Toy(), WHOLE[:7])


def test_finished_steps_stand_whatever_the_rules_now_say():
    table = live(WHOLE[:7], mended(partial(turn, dice=3)))
    assert tags(table.advance()) == ["rolled", "weighed"]
    assert table.state.scores[0] == WHOLE[5].score


def test_a_restarted_match_resumes_without_a_second_restart():
    rules = mended(partial(turn, dice=3))
    rest = play_out(live(AT_SECOND_AGAIN, rules))
    for cut in range(1, len(rest)):
        assert play_out(live(AT_SECOND_AGAIN + rest[:cut], rules)) == rest[cut:]


def test_a_restart_voids_the_open_step_but_not_its_notices():
    done, change = [Scored(0, 1), StepEnded()], SeatChanged(1, "easy")
    events = [*done, Scored(1, 2), change, StepRestarted(), Scored(1, 3)]
    assert standing(events) == [*done, change, StepRestarted(), Scored(1, 3)]


@pytest.mark.parametrize(("seat", "bets"), [(0, [0, 0]), (1, [1, 1]), (None, [])])
def test_a_secret_choice_is_seen_only_by_its_seat_and_all_else_by_everyone(seat, bets):
    seen = [event for event in WHOLE if is_visible(event, seat)]
    assert [event.seat for event in seen if getattr(event, "question", "") == "bet"] == bets
    assert len(seen) == len(WHOLE) - TURNS + len(bets)


def test_the_bulk_table_plays_the_same_match_and_counts_rolls_and_choices():
    table = BulkTable(Toy(), SEED, last_option, scales)
    ending = table.play(TOY)
    assert isinstance(ending, MatchEnded)
    assert (ending, table.actions) == (WHOLE[-1], 4 * TURNS)


def test_a_table_is_watched_if_it_does_more_with_an_event_than_apply_it():
    class Listening(BulkTable):
        def tell(self, event):
            super().tell(event)

    assert live().is_watched
    assert Listening(Toy(), SEED, last_option).is_watched
    table = BulkTable(Toy(), SEED, last_option)
    assert not table.is_watched
    table.tell = [].append
    assert table.is_watched


def test_the_bulk_table_refuses_an_illegal_policy():
    with pytest.raises(Refused):
        BulkTable(Toy(), SEED, lambda state, question: 9, scales).play(TOY)
