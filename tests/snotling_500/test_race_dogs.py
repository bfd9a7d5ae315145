"""Stray dogs on the track. The dog lies at 30", so a wagon from 20" meets it after 5.28"."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from racing import BARE, alone, at, play, track, under_way, wagon

from game.ai.snotling_500 import decide
from game.engine.bulk import BulkTable
from game.engine.scripted import ScriptedTable
from game.physics.snotling_500 import measure
from game.rules.dogs.events import DogLeft, DogMet, DogShown
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.dogs.pack import Build, Dog, Pack, Plight, Temper
from game.rules.setup import Unplayable
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import steering
from game.rules.snotling_500.dogs import grounds
from game.rules.snotling_500.forecast import VEERS, Forecast
from game.rules.snotling_500.race import step
from game.rules.snotling_500.state import opening_state
from game.rules.snotling_500.terms import Terms
from game.rules.snotling_500.turn import drive

RIM = 25_284
ELEVEN = [5, 6]
ATTACKS, BLOCKS, BARKS, WHINES, TRIPS, UNDERFOOT, RUNS, HIDES, SUBMITS = map(
    list, product((1, 3, 5), repeat=2)
)
ROCK_AHEAD = track(("rock", 30, 12))
TAILGATING = under_way(wagon(0, 10, 12), wagon(1, 14, 12))


def with_dog(state=None, x=30, y=12, build=Build.MODERATE, temper=None, who=0, **plight):
    pack = Pack(1, (None, Dog(at(x, y), build, temper))).with_plight(who, Plight(**plight))
    return replace(state or alone(), pack=pack)


def where(table):
    return table.state.position(0).x


def plight(table, who=0):
    return table.state.pack.plight(who)


def again(table):
    return replace(table.state, round=0, up=None)


def test_a_hidden_dog_is_found_from_eight_inches():
    table = play(with_dog(build=None), [1, 2, 6], [0])
    assert [move.to.x for move in table.told(told.WagonMoved)] == [21_998, 23_000]
    assert table.told(DogShown) == [DogShown(1, at(30, 12), Build.STRONG)]


def test_an_attack_stops_the_wagon_and_bites_and_the_crew_hit_back():
    table = play(with_dog(), [*ELEVEN, *ATTACKS, 3, 5, 4, 1, 1, 5], [0])
    assert (where(table), table.state.wagons[0].wounds, table.told(DogLeft)) == (RIM, 2, [DogLeft(1)])


def test_a_wagon_wrecked_by_a_bite_neither_hits_back_nor_breaks_down():
    table = play(with_dog(alone(wounds=1), startled=2), [6, 6, 360, *ATTACKS, 3, 5], [0])
    assert not table.state.wagons[0].is_running
    assert (table.told(told.BrokeDown), table.state.pack.plights) == ([], ())


def test_a_blocked_wagon_hits_the_dog_which_leaves_even_unhurt():
    table = play(with_dog(), [*ELEVEN, *BLOCKS, 1, 1, 1], [0])
    assert (where(table), table.state.pack.known(), plight(table)) == (RIM, {}, Plight())


@pytest.mark.parametrize("dice", [WHINES, TRIPS, [*BLOCKS, 1, 1, 1]])
def test_a_move_cut_short_meets_nothing_at_its_far_end(dice):
    table = play(with_dog(alone(level=ROCK_AHEAD), y=12.001), [*ELEVEN, *dice], [0])
    assert where(table) < 26_000
    assert not table.told(told.Crashed) and not table.state.wagons[0].is_against


def test_a_move_that_goes_on_still_crashes():
    table = play(with_dog(alone(level=ROCK_AHEAD), y=14), [*ELEVEN, *HIDES, 1], [0])
    assert [move.is_against for move in table.told(told.WagonMoved)] == [False, True]
    assert table.told(told.Crashed) == [told.Crashed(0, "rock", 5)]


def test_a_bark_is_rolled_again_next_turn_if_the_wagon_is_still_inside():
    table = play(with_dog(), [*ELEVEN, *BARKS], [0])
    assert (where(table), plight(table)) == (31_000, Plight(barked_at_by=1, startled=1))
    assert where(play(again(table), [3, 1, 1, 1])) == 31_000
    assert play(again(table), [5, 1, 2], [0]).questions[0].has_met_dog


def test_without_surprise_a_ram_is_only_the_crews_attacks():
    table = play(with_dog(TAILGATING, startled=1), [1, 2, 4, 1, 1, 6], [0])
    assert (table.state.wagons[1].wounds, plight(table)) == (2, Plight())


def test_a_whine_leaves_the_wagon_helpless_until_its_next_turn():
    table = play(with_dog(), [*ELEVEN, *WHINES], [0])
    assert (where(table), plight(table)) == (RIM, Plight(is_helpless=True))
    assert plight(play(again(table), [1, 2], [0])) == Plight()


def test_a_helpless_wagon_is_hit_automatically():
    table = play(with_dog(TAILGATING, who=1, is_helpless=True), [1, 2, 1, 1, 1, 1, 6, 6, 1], [0])
    assert table.state.wagons[1].wounds == 1


def test_a_trip_costs_half_the_move_now_or_next_turn():
    table = play(with_dog(), [*ELEVEN, *TRIPS], [0])
    assert (where(table), plight(table)) == (25_500, Plight())
    table = play(with_dog(), [3, 4, *TRIPS], [0])
    assert (where(table), plight(table)) == (RIM, Plight(is_down=True))
    table = play(again(table), [3, 4], [0])
    assert (where(table), plight(table)) == (RIM + 3500, Plight())


def test_a_dog_underfoot_costs_an_inch_until_a_turn_is_spent_shooing_it():
    table = play(with_dog(), [*ELEVEN, *UNDERFOOT], [0])
    assert where(play(again(table), [3, 4], [False, 0])) == 37_000
    table = play(again(table), [], [True])
    assert (where(table), table.state.pack.known(), plight(table)) == (31_000, {}, Plight())


def test_a_dog_underfoot_makes_crashes_worse_and_rams_weaker():
    crashed = play(with_dog(alone(level=ROCK_AHEAD), underfoot=1), [*ELEVEN, 2], [False, 0])
    assert crashed.state.wagons[0].wounds == 2
    rammed = play(with_dog(TAILGATING, underfoot=1), [1, 3, 1, 2, 4, 5, 4, 4, 5, 6], [False, 0])
    assert rammed.state.wagons[1].wounds == 2


def test_doubles_are_read_before_any_modifier():
    assert play(with_dog(y=2, underfoot=1), [6, 6, 360], [False, 0]).told(told.BrokeDown)
    table = play(with_dog(y=2, is_bold=True), ELEVEN, [0])
    assert (where(table), table.told(told.BrokeDown), plight(table)) == (32_000, [], Plight())


def test_a_dog_that_runs_takes_its_territory_and_the_surprise():
    table = play(with_dog(), [*ELEVEN, *RUNS, 4, 5], [0])
    assert (where(table), table.state.pack.known()[1].at, plight(table).startled) == (31_000, at(39, 12), 1)


def test_a_dog_that_hides_does_nothing_and_keeps_no_type():
    table = play(with_dog(), [*ELEVEN, *HIDES], [0])
    assert (where(table), table.state.pack) == (31_000, with_dog().pack)


def test_boldness_goes_on_the_very_next_roll():
    assert plight(play(with_dog(), [*ELEVEN, *SUBMITS], [0])).is_bold
    table = play(with_dog(alone(level=ROCK_AHEAD), y=14), [*ELEVEN, *SUBMITS, 3], [0])
    assert (table.state.wagons[0].wounds, plight(table)) == (3, Plight())


def test_dogs_stay_for_a_run_off_but_plights_and_a_dog_underfoot_do_not():
    tied = with_dog(under_way(wagon(0, 62, 6), wagon(1, 62, 18)), underfoot=1, is_down=True)
    tied = replace(tied, round=8, up=1, pack=tied.pack.with_dog(0, Dog(at(40, 5))))
    table = play(tied, [6, 1], [0], steps=2)
    assert (table.state.order, table.state.pack) == ((0, 1), Pack(1, (Dog(at(40, 5)), None)))


def test_no_territory_covers_either_line_and_three_dogs_is_the_most():
    question = PlaceDog(0, grounds(BARE), (), 1)
    assert [bool(question.refusal(at(x, 12))) for x in (10.7, 10.8, 55.2, 55.3)] == [True, False, False, True]
    with pytest.raises(Unplayable, match="up to 3 dogs"):
        Terms(2, BARE, 1, dogs=4)


@pytest.mark.parametrize("trouble", [{"is_down": True}, {"underfoot": 1}, {"is_bold": True, "is_down": True}])
def test_the_preview_stays_true_under_a_plight(trouble):
    state = with_dog(alone(24, level=ROCK_AHEAD), x=50, **trouble)
    forecast = Forecast(state, 0, measure)
    for speed, stop in forecast.steered(5).items():
        low = max(1, speed - 6)
        assert drive(ScriptedTable(state, [low, speed - low], [5], measure), 0)[2] == stop
    for speed, stops in forecast.fan.items():
        dice = [speed // 2, speed // 2, 360]
        assert drive(ScriptedTable(state, dice, [0], measure), 0)[2] == stops[VEERS.index(0)]


def test_the_chance_of_meeting_a_found_dog_is_that_of_every_possible_move():
    state, exact = with_dog(y=14, temper=Temper.COWARDLY), Fraction()
    for one, other in product(range(1, 7), repeat=2):
        scatters = [[veer % 360 or 360] for veer in VEERS] if one == other else [[]]
        for scatter in scatters:
            table = ScriptedTable(state, [one, other, *scatter, 3], [-10], measure)
            drive(table, 0)
            exact += Fraction(len(table.told(DogMet)), 36 * len(scatters))
    assert 0 < Forecast(state, 0, measure).dog_chance(-10) == exact
    assert Forecast(state, 0, measure, has_met_dog=True).dog_chance(-10) == 0


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_the_ai_steers_round_a_dog_that_it_knows_of(skill):
    state = with_dog(y=14, temper=Temper.FIERCE)
    forecast = Forecast(state, 0, measure)
    heading = decide(state, steering(state, 0), skill, Random(1))
    assert forecast.meeting(forecast.steered(0)[11]) and not forecast.meeting(forecast.steered(heading)[11])


def test_the_ai_shoos_a_dog_only_with_far_to_go():
    question = Shoo(0, (False, True), 0)
    assert [decide(alone(x), question, "normal", Random(1)) for x in (12, 50)] == [True, False]


def meetings(is_cunning, races):
    """How often the first seat's dog meets his rival, and how often himself."""
    met = [0, 0]

    class Watched(BulkTable):
        def tell(self, event):
            if isinstance(event, DogMet) and event.dog == 0:
                met[1 - event.character] += 1
            super().tell(event)

    for seed in range(races):
        rng = Random(seed)

        def answer(state, question, rng=rng):
            if isinstance(question, PlaceDog) and not is_cunning:
                return question.sample(rng)
            return decide(replace(state, pack=state.pack.seen_by(question.seat)), question, "normal", rng)

        table = Watched(opening_state(Terms(2, BARE, 1, dogs=1)), seed, answer, measure)
        while not table.ending:
            step(table)
    return met


@pytest.mark.soak
def test_the_ais_dogs_meet_its_rival_more_often_than_dogs_placed_at_random():
    (rival, own), (by_luck, _) = meetings(True, 30), meetings(False, 30)
    assert rival > 1.5 * by_luck and rival > 4 * own
