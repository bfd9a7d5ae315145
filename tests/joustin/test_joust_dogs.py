"""Stray dogs in a joust. The first Orc charges from the left, and one dog reaches his lane alone."""

from dataclasses import replace
from random import Random

import pytest
from jousting import FIRST_HITS, GLANCES, SAVED, TIE, UNSAVED, WOUNDS, mounted, needed, rolls

from game.ai.joustin import decide
from game.ai.joustin.dogs import should_shoo
from game.engine.bulk import BulkTable
from game.engine.scripted import ScriptedTable
from game.rules.dogs.events import DogMet
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.dogs.pack import Build, Dog, Pack, Plight
from game.rules.geometry import Point, entry
from game.rules.joustin import RULES
from game.rules.joustin import events as told
from game.rules.joustin.dogs import grounds_of
from game.rules.joustin.lists import STANDARD_LISTS
from game.rules.joustin.odds import standing_odds
from game.rules.joustin.terms import agree_terms
from game.rules.setup import Unplayable

ATTACKS, BLOCKS, BARKS, WHINES, TRIPS, UNDERFOOT, RUNS, HIDES, SUBMITS = (
    [temper, attitude] for temper in (1, 3, 5) for attitude in (1, 3, 5)
)
VERGE, MIDDLE = Point(-3000, 4500), Point(0, 0)
MISSES, SEES_IT_OFF = [1, 1, 1], [6, 1, 1, 6]
"""A Big Boss's three attacks."""
CRIES = ("roar", "roar")


def opening(orcs=("big-boss", "big-boss"), each=1):
    return RULES.start(agree_terms(2, STANDARD_LISTS, {"dogs": each}, orcs))


def with_dog(at=VERGE, orcs=("big-boss", "big-boss"), **plight):
    pack = Pack(1, (None, Dog(at, Build.MODERATE))).with_plight(0, Plight(**plight))
    return replace(opening(orcs), pack=pack)


def play(state, dice, *answers):
    table = ScriptedTable(state, dice, (CRIES if state.is_mounted else ()) + answers)
    RULES.step(table)
    table.check_spent()
    return table


def test_a_bite_stops_him_and_may_wound_and_he_hits_back():
    table = play(with_dog(), [*ATTACKS, 6, 6, *UNSAVED, *SEES_IT_OFF, *GLANCES])
    assert (table.state.wounds, table.state.pack.known()) == ((1, 2), {})
    assert table.told(told.Tilted) == [told.Tilted(1, is_forfeit=True)]
    assert table.state.riders == opening().riders


def test_his_armour_saves_a_bite():
    assert play(with_dog(), [*ATTACKS, 6, 6, *SAVED, *MISSES, *GLANCES]).state.wounds == (2, 2)


@pytest.mark.parametrize(("at", "before"), [(VERGE, []), (Point(4000, 4500), TIE)])
def test_a_bite_that_takes_his_last_wound_ends_the_joust_before_or_after_the_tilt(at, before):
    table = play(with_dog(at, ("boy", "boy")), [*before, *ATTACKS, 6, 6, *UNSAVED])
    assert table.ending.winners == (1,)
    assert not table.state.is_mounted


def test_blocked_he_hits_the_dog_loses_the_tilt_and_meets_it_again_next_pass():
    table = play(with_dog(), [*BLOCKS, *MISSES, *GLANCES])
    assert table.told(told.Tilted) == [told.Tilted(1, is_forfeit=True)]
    assert not table.state.pack.plights
    assert not play(table.state, [BLOCKS[1], *SEES_IT_OFF, *GLANCES]).state.pack.known()


def test_if_both_stop_they_ride_again():
    table = play(with_dog(MIDDLE), [*WHINES, WHINES[1]])
    assert table.told(told.Tilted) == [told.Tilted(None, is_forfeit=True)]
    assert table.state.riders == opening().riders
    assert not play(table.state, [3, 3]).state.pack.plight(0).is_helpless


@pytest.mark.parametrize("meeting", [BARKS, [*RUNS, 1, 1]])
def test_without_surprise_he_has_no_first_strike_and_no_charge_bonus(meeting):
    fallen = play(with_dog(), [*meeting, *FIRST_HITS, *WOUNDS, *SAVED]).state
    table = play(fallen, [1, 6, *MISSES, 6, 1, 1, 1])
    assert table.told(told.RoundBegan) == [told.RoundBegan((1, 0))]
    assert (fallen.charge_bonus(0), needed(table, "to-wound")) == (0, [5])
    assert not table.state.pack.plights


def test_surprise_is_lost_for_this_pass_and_the_next():
    state = play(with_dog(), [*BARKS, *TIE]).state
    state = replace(state, pack=state.pack.with_dog(1, None).with_plight(0, Plight(startled=1)))
    assert play(state, [*FIRST_HITS, *WOUNDS, *SAVED]).state.charge_bonus(0) == 0
    assert play(play(state, TIE).state, [*FIRST_HITS, *WOUNDS, *SAVED]).state.charge_bonus(0) == 2


def test_a_dog_that_runs_takes_its_territory_along():
    assert play(with_dog(), [*RUNS, 3, 3, *TIE]).state.pack.known()[1].at.x > VERGE.x + 2000


def test_knocked_off_while_helpless_he_is_hit_by_every_blow_and_strikes_none():
    table = play(play(with_dog(), [*WHINES, *WOUNDS, *SAVED]).state, [1, 1, 1])
    assert not rolls(table, "to-hit")
    assert table.told(told.Struck)[1] == told.Struck(0, 0, 2, is_forgone=True)
    assert not table.state.pack.plights


@pytest.mark.parametrize(("at", "gets_up"), [(Point(-5000, 4500), True), (Point(-1000, 4500), False)])
def test_a_boar_that_trips_never_reaches_the_middle(at, gets_up):
    table = play(with_dog(at), [*TRIPS, *GLANCES])
    tilt = table.events.index(told.Tilted(1, is_forfeit=True))
    downs = [event.plight.is_down for event in table.events[:tilt] if event.tag == "plight_changed"]
    assert downs == ([True, False] if gets_up else [True])
    assert not table.state.pack.plights


def test_a_dog_underfoot_takes_one_off_his_rolls_until_he_gives_up_a_tilt_to_shoo_it():
    table = play(with_dog(), [*UNDERFOOT, 4, 3])
    assert table.told(told.Tilted) == [told.Tilted(None)]
    assert play(table.state, [*FIRST_HITS, 4], False).told(told.Shrugged)
    shooed = play(table.state, GLANCES, True)
    assert (shooed.told(told.Tilted), shooed.state.pack.known()) == ([told.Tilted(1, is_forfeit=True)], {})


def test_it_follows_him_into_the_brawl_where_shooing_costs_his_blows():
    state = replace(with_dog(underfoot=1), riders=())
    table = play(state, [4, 3, 6, 1, 4, 4, 4, *MISSES], False)
    assert [rolled.total for rolled in rolls(table, "to-hit")] == [0, 0]
    assert not play(state, [6, 1, *MISSES], True).state.pack.known()


def test_he_must_shoo_a_dog_that_would_keep_the_joust_from_ending():
    state = with_dog(orcs=("3/3/1/1/1/1", "3/1/5/1/2/1"), underfoot=1)
    table = play(replace(state, riders=()), [1])
    assert not table.state.pack.known()
    state = with_dog(orcs=("3/3/9/1/1/1", "7/3/4/1/1/1"), underfoot=1)
    assert not play(state, []).state.pack.known()


def test_a_dog_that_hides_does_nothing_and_he_meets_no_other_in_that_pass():
    state = with_dog()
    state = replace(state, pack=state.pack.with_dog(0, Dog(Point(4000, 4500), Build.WEAK)))
    table = play(state, [*HIDES, *TIE])
    assert (len(table.told(DogMet)), table.state.pack) == (1, state.pack)


def test_a_dog_that_submits_adds_one_to_his_next_roll_only():
    table = play(with_dog(), [*SUBMITS, *TIE, 3])
    assert table.told(told.Tilted) == [told.Tilted(0)]
    assert table.told(told.Shrugged)


def test_the_odds_leave_dogs_out_but_not_the_wounds_they_cause():
    assert standing_odds(with_dog(underfoot=1)) == standing_odds(mounted())
    assert standing_odds(replace(with_dog(), wounds=(1, 2)))[0] < 0.4


def test_there_are_at_most_three_dogs_each():
    with pytest.raises(Unplayable, match="0 to 3 dogs, not 4"):
        opening(each=4)


def test_the_ai_hides_dogs_where_only_its_rival_charges():
    state = opening()
    grounds = grounds_of(state.terms.lists)
    for seat in (0, 1):
        spot = decide(state, PlaceDog(seat, grounds, (), 1), "hard", Random(seat))
        met = [entry(at, Point(0, at.y), spot, grounds.territory) is not None for at in state.riders]
        assert met == [seat == 1, seat == 0]


def test_its_dogs_meet_its_rival_more_and_itself_less_than_random_ones_do():
    def meetings(choose):
        counts = [0, 0]

        class Counting(BulkTable):
            def tell(self, event):
                if isinstance(event, DogMet) and event.dog == 0:
                    counts[event.character] += 1
                super().tell(event)

        for seed in range(40):
            rng = Random(seed)
            table = Counting(
                opening(), seed, lambda at, q, rng=rng: q.sample(rng) if q.seat else choose(at, q, rng)
            )
            while table.state.is_mounted:
                RULES.step(table)
        return counts

    own, rivals = meetings(lambda state, question, rng: decide(state, question, "hard", rng))
    own_by_luck, rivals_by_luck = meetings(lambda state, question, rng: question.sample(rng))
    assert rivals > rivals_by_luck
    assert own < own_by_luck


def test_the_ai_shoos_when_that_costs_little_or_the_fight_will_be_long():
    assert not decide(with_dog(), Shoo(0, (False, True), 0), "hard", Random(1))
    assert should_shoo(with_dog(orcs=("boy", "warboss")), 0)
    assert should_shoo(replace(with_dog(), riders=()), 0)
    assert not should_shoo(replace(with_dog(orcs=("warboss", "boy")), riders=()), 0)
