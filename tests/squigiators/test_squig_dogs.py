"""Stray dogs in the pit, on scripted dice."""

from dataclasses import replace
from random import Random

import pytest
from driver import Driver
from pit_side import GAME, MISSES, bout, placed, play, point

from game.engine.questions import Refused
from game.rules.dogs.events import DogMet, DogShown
from game.rules.dogs.grounds import TERRITORY, PlaceDog
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight
from game.rules.geometry import distance, entry
from game.rules.squigiators.chances import exchange, to_the_death
from game.rules.squigiators.dogs import grounds_of
from game.rules.squigiators.events import Attacked, FightBegan
from game.rules.squigiators.questions import CHARGE_IN, PickPrey, WalkOrCharge
from game.rules.squigiators.state import Kit
from game.scenes.match_scene import MatchScene
from game.scenes.squigiators.cast import new_gladiator
from game.scenes.squigiators.prompts import BossPrompt, CuePrompt

DICE = {outcome: (1 + 2 * (n // 3), 1 + 2 * (n % 3)) for n, outcome in enumerate(Outcome)}
SEVEN, TEN, NO_DOUBLE, DOUBLE = (2, 5), (4, 6), 12, 44
RIM = 8.28
"""Where a fighter going along y = 18 enters the territory of a dog at (13, 18)."""
APART, TOE_TO_TOE = ((4, 18), (32, 18)), ((20, 30), (21.003, 30))
WALK_IN = point(10, 18)
SKILLS = ("easy", "normal", "hard")


def among_dogs(state, dog=(13, 18), build=Build.MODERATE, plights=(), owner=1):
    dogs = tuple(Dog(point(*dog), build) if seat == owner else None for seat in state.seats)
    return replace(state, pack=Pack(1, dogs, plights=plights))


def duel(boss=(6, 18), squig=(32, 18), kit=Kit.BLADES, **dog):
    return among_dogs(placed(boss, squig, variant="duel", kit=kit), **dog)


def meet(outcome, *more, hop=SEVEN):
    return play(among_dogs(placed(*APART)), *hop, *DICE[outcome], *more)


def again(table):
    """The first seat's next turn, as if the other had done nothing."""
    return replace(table.state, up=None)


def x_of(table):
    return pytest.approx(table.state.position(0).x / 1000, abs=0.03)


def strikers(table):
    return [attack.seat for attack in table.told(Attacked)]


def test_a_territory_may_not_cover_a_fighter_on_his_mark():
    question = PlaceDog(0, grounds_of(placed(*APART)), (), 1)
    assert "a fighter" in question.refusal(point(5, 18))
    assert question.refusal(point(6, 18)) is None


def test_a_dog_is_shown_at_eight_inches_and_not_before():
    hidden = among_dogs(placed(*APART), dog=(17.5, 18), build=None)
    assert not play(hidden, 2, 3).told(DogShown)
    table = play(hidden, *SEVEN, 6)
    assert (x_of(table), table.state.pack.shown()[1].build, table.told(DogMet)) == (11, Build.STRONG, [])


def test_an_attack_stops_the_hop_and_a_survivor_hits_back():
    table = meet(Outcome.ATTACKS, 4, 5, 4, 1, 2)
    assert (x_of(table), table.state.fighters[0].wounds, table.state.pack.known()) == (RIM, 2, {})
    table = meet(Outcome.ATTACKS, 4, 4, *MISSES)
    assert (table.state.fighters[0].wounds, len(table.state.pack.known())) == (3, 1)


def test_a_bite_can_decide_the_bout_and_a_shield_can_stop_it():
    state, bitten = duel(kit=Kit.SPEAR).with_fighter(0, wounds=1), (*DICE[Outcome.ATTACKS], 6, 6)
    assert play(state, *bitten, 5, answers=[WALK_IN]).ending.winners == (1,)
    assert play(state, *bitten, 6, 1, 1, 1, answers=[WALK_IN]).state.fighters[0].wounds == 1


def test_a_rider_is_out_of_its_reach_and_hits_back_too():
    state = among_dogs(placed(*APART, variant="hoppers"))
    squig = play(state, *SEVEN, *DICE[Outcome.ATTACKS], 6, 6, 1, 1, 1, *MISSES).state.fighters[0]
    assert (squig.wounds, squig.rider_wounds) == (2, 2)


def test_a_blocked_squig_hits_the_dog_which_leaves_unhurt():
    table = meet(Outcome.BLOCKS, *MISSES)
    assert (x_of(table), table.state.pack.known(), table.state.pack.plights) == (RIM, {}, ())


def blocked():
    return again(play(duel(), *DICE[Outcome.BLOCKS], 1, 1, 1, 1, answers=[WALK_IN]))


def test_a_blocked_boss_hits_the_dog_or_backs_out_at_half_speed():
    state = blocked()
    for move, why in ((CHARGE_IN, "dog in his way"), (point(9, 18), "back away"), (point(5, 18), "at most")):
        with pytest.raises(Refused, match=why):
            play(state, answers=[move])
    table = play(state, answers=[point(6.5, 18)])
    assert (x_of(table), table.state.pack.plights) == (6.5, ())
    assert play(state, 6, 1, 1, 1, 6, answers=[state.position(0)]).state.pack.known() == {}
    barks = DICE[Outcome.BARKS][1]
    assert play(state, 1, 1, 1, 1, barks, answers=[state.position(0)]).state.pack.plight(0).startled


def test_a_dog_that_blocks_for_ever_does_not_stop_the_crowd_from_ending_the_bout():
    state, blocks = replace(blocked().with_fighter(0, wounds=1), dawdled=9), DICE[Outcome.BLOCKS][1]
    assert play(state, 1, 1, 1, 1, blocks, answers=[state.position(0)]).ending.winners == (1,)


def test_a_bark_costs_the_first_strike_and_the_dog_has_another_go_next_turn():
    state = among_dogs(placed((4, 18), (11, 18)))
    table = play(state, *SEVEN, *DICE[Outcome.BARKS], *MISSES, *MISSES)
    assert strikers(table) == [1, 0]
    table = play(again(table), DICE[Outcome.BARKS][1], *SEVEN, *MISSES, *MISSES)
    assert len(table.told(DogMet)) == 1


def test_a_startled_boss_gets_nothing_from_his_spear():
    state = duel((20, 30), (24, 30), Kit.SPEAR, plights=((0, Plight(startled=1)),))
    table = play(state, *MISSES, 1, 1, 1, answers=[CHARGE_IN])
    assert [(each.seat, each.strength) for each in table.told(Attacked)] == [(1, 5), (0, 4)]
    assert table.state.pack.plights == ()


def test_a_whine_leaves_it_helpless_until_its_next_turn():
    table = play(among_dogs(placed((4, 18), (14, 18))), *SEVEN, *DICE[Outcome.WHINES])
    assert x_of(table) == RIM
    table = play(table.state, *SEVEN, 3, 3)
    assert (strikers(table), table.state.fighters[0].wounds) == ([1], 1)
    assert strikers(play(table.state, *SEVEN, *MISSES, *MISSES)) == [0, 1]


def test_a_trip_costs_half_the_hop_and_without_that_half_the_next():
    table = meet(Outcome.TRIPS, hop=TEN)
    assert (x_of(table), table.state.pack.plights) == (9, ())
    table = meet(Outcome.TRIPS)
    assert (x_of(table), table.state.pack.plight(0).is_down) == (RIM, True)
    assert x_of(play(again(table), *TEN)) == RIM + 5


def test_a_tripped_boss_lets_his_weapon_fly_on_a_double():
    state, trips = duel(squig=(15, 18)), DICE[Outcome.TRIPS]
    for dice, wounds in (((NO_DOUBLE,), 3), ((DOUBLE, 180), 3), ((DOUBLE, 360, 4), 2)):
        assert play(state, *trips, *dice, answers=[WALK_IN]).state.fighters[1].wounds == wounds


def test_a_flying_weapon_can_end_the_bout_in_mid_stride_or_before_he_moves():
    kills = (*DICE[Outcome.TRIPS], DOUBLE, 360, 4)
    state = duel((8, 18), (15, 18)).with_fighter(1, wounds=1)
    assert play(state, *kills, answers=[CHARGE_IN]).ending.winners == (0,)
    state = duel((10, 18), (15, 18), plights=((0, Plight(barked_at_by=1)),)).with_fighter(1, wounds=1)
    assert play(state, *kills).ending.winners == (0,)


def test_a_dog_underfoot_worsens_its_rolls_until_a_turn_is_spent_shooing():
    state = again(meet(Outcome.UNDERFOOT))
    assert x_of(play(state, *SEVEN, answers=[False])) == 17
    table = play(state, answers=[True])
    assert (x_of(table), table.state.pack.known(), table.state.pack.plights) == (11, {}, ())
    state = among_dogs(placed(*TOE_TO_TOE), plights=((0, Plight(underfoot=1)),))
    assert play(state, *SEVEN, 4, 5, 3, *MISSES, answers=[False]).state.fighters[1].wounds == 3
    assert not play(state, answers=[True]).told(FightBegan)


def test_a_dog_under_the_feet_of_the_fallen_leaves():
    state = among_dogs(placed(*TOE_TO_TOE, (4, 4)), plights=((1, Plight(underfoot=1)),))
    pack = play(state.with_fighter(1, wounds=1), *SEVEN, 6, 1, 6).state.pack
    assert (pack.known(), pack.plights) == ({}, ())


def test_a_dog_runs_straight_away_and_surprise_is_lost():
    table = meet(Outcome.RUNS, 3, 3)
    pack = table.state.pack
    assert (x_of(table), pack.known()[1].at, pack.plight(0).startled) == (11, point(19, 18), 1)


def test_a_dog_that_hides_is_rolled_anew_for_the_next_to_come():
    table = play(among_dogs(placed((4, 18), (22, 18))), *SEVEN, *DICE[Outcome.HIDES])
    assert (x_of(table), table.state.pack.plights) == (11, ())
    assert play(table.state, *SEVEN, *DICE[Outcome.WHINES]).state.pack.plight(1).is_helpless


def test_a_submission_adds_one_to_its_next_roll_only():
    table = play(again(meet(Outcome.SUBMITS)), *SEVEN)
    assert (x_of(table), table.state.pack.plights) == (19, ())


@pytest.mark.parametrize("plight", [Plight(underfoot=1), Plight(startled=2)])
def test_the_odds_count_what_a_dog_has_done(plight):
    plain = duel(*TOE_TO_TOE).with_fighter(0, wounds=1).with_fighter(1, wounds=1)
    dogged = among_dogs(plain, plights=((0, plight),))
    assert to_the_death(dogged, 0, 1) < to_the_death(plain, 0, 1)
    assert exchange(dogged, 0, 1) != exchange(plain, 0, 1)


def decide(state, question, skill, seed=1):
    return GAME.decide(state, question, skill, Random(seed))


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_the_ai_hides_its_dog_across_its_rivals_hop_and_off_its_own(skill):
    state = placed((0.5, 18), (35.5, 18))
    for seed in range(5):
        dog = decide(state, PlaceDog(0, grounds_of(state), (), 1), skill, seed)
        assert distance(dog, state.position(1)) < distance(dog, state.position(0))
        assert skill == "normal" or entry(state.position(1), point(18, 18), dog, TERRITORY) is not None
        assert entry(state.position(0), point(18, 18), dog, TERRITORY) is None


@pytest.mark.parametrize("skill", SKILLS)
def test_the_ai_breaks_a_tie_away_from_its_own_hidden_dog(skill):
    for dog, prey in (((11, 18), 2), ((25, 18), 1)):
        state = among_dogs(placed((18, 18), (2, 18), (34, 18)), dog, build=None, owner=0)
        assert decide(state, PickPrey(0, (1, 2), 7000), skill) == prey


@pytest.mark.parametrize("skill", SKILLS)
def test_the_ai_boss_keeps_out_of_a_territory_until_the_crowd_is_restless(skill):
    state = duel()
    question, dog = WalkOrCharge(0, state.position(0), False), point(13, 18)
    assert distance(decide(state, question, skill), dog) >= TERRITORY
    assert distance(decide(replace(state, dawdled=8), question, skill), dog) < TERRITORY


def staged(state):
    """A show of that state, with its fighters in place."""
    driver, setup = Driver((480, 270)), bout("human,human", "duel", "dogs", level="square")
    driver.app.push(scene := MatchScene(driver.app, setup, []))
    show = scene.show
    show.state = state
    show.venue.cast.gladiators = {
        seat: new_gladiator(state, seat, show.venue.arena.plane(state.position(seat))) for seat in state.seats
    }
    return show


def test_a_blocked_human_is_offered_the_two_things_that_he_can_do():
    state, given = blocked().with_fighter(0, wounds=1).with_fighter(1, wounds=1), []
    question = WalkOrCharge(0, state.position(0), False, 2000, point(13, 18))
    show = staged(state)
    prompt = BossPrompt(show, show.venue, question, given.append)
    moves = {label: move for label, _, move in prompt._buttons()}
    assert moves.keys() == {"Back off", "Hit the dog"}
    assert not any(map(question.refusal, moves.values()))
    prompt._order(point(9, 18))
    assert not given


def test_the_chance_of_a_hop_says_that_it_leaves_dogs_out():
    show = staged(replace(duel(squig=(14, 18)), up=0))
    assert "dogs aside" in CuePrompt(show, show.venue, 1, lambda: None).text
