"""Stray dogs in a drive, on scripted dice."""

from dataclasses import replace
from random import Random

import pytest
from driving import (
    AHEAD,
    ARMOUR_HOLDS,
    GAME,
    ON_TARGET,
    attacker,
    ending,
    hand_off,
    levels,
    move,
    opening,
    pitch,
    player,
    ready,
    straight,
    throw,
)

from game.engine.events import Rolled
from game.engine.odds import odds
from game.engine.scripted import ScriptedTable
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.dogs.events import DogMet, DogsHidden, DogShown
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight
from game.rules.setup import Unplayable
from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.dogs import grounds_for
from game.rules.throw_team_mate.drive import Stance
from game.rules.throw_team_mate.events import DriveBegan, Ending, LairsNoted
from game.rules.throw_team_mate.forecast import forecast
from game.rules.throw_team_mate.orders import END_DRIVE, Order, Verb, order_refusal
from game.rules.throw_team_mate.pitch import SQUARES, Square, gap
from game.rules.throw_team_mate.questions import GiveOrder, SetDefence
from game.rules.throw_team_mate.rehearsal import throw_check
from game.rules.throw_team_mate.routes import routes
from game.rules.throw_team_mate.state import Phase
from game.rules.throw_team_mate.territories import point_of, square_of
from game.rules.throw_team_mate.throwing import release

DICE = {outcome: [1 + 2 * (n // 3), 1 + 2 * (n % 3)] for n, outcome in enumerate(Outcome)}
ARMOUR_BREAKS, STUNNED, MISSES, WOUNDS, NO_DOUBLE = [6, 6], [1, 1], [1], [6, 6], [12]
WALK_IN = straight(0, (5, 7), 3)
"""Its second step enters the territory of a dog at (9, 7)."""


def goblins(has_ball=False):
    return pitch(attacker("goblin", 5, 7), attacker("goblin", 6, 6), ball=(5, 7) if has_ball else (6, 6))


def among_dogs(drive, dog=(9, 7), build=Build.MODERATE, plights=()):
    pack = Pack(1, (None, Dog(point_of(Square(*dog)), build)), plights=plights)
    state = replace(opening(dogs=1), drive=drive, phase=Phase.DRIVING, begun=1, pack=pack)
    return LairsNoted().apply(state)


def play(state, *orders, dice=()):
    table = ScriptedTable(state, dice, orders)
    for _ in orders:
        GAME.rules.step(table)
    table.check_spent()
    return table


def meet(outcome, *more, has_ball=False, then=()):
    return play(among_dogs(goblins(has_ball)), WALK_IN, *then, dice=[*DICE[outcome], *more])


def refusal(table, order):
    return order_refusal(table.state.dogged_drive(), order)


def test_a_territory_is_the_squares_within_two_and_covers_no_starter_ball_or_end_zone():
    lineup = opening().lineup
    grounds, dog = grounds_for(lineup), Square(9, 7)
    assert all(grounds.covers(point_of(dog), point_of(at)) == (gap(dog, at) <= 2) for at in SQUARES)
    starts = [lineup.ball, *(each.at for each in lineup.attackers)]
    allowed = {at for at in SQUARES if at.x <= 22 and all(gap(at, start) > 2 for start in starts)}
    assert set(map(square_of, PlaceDog(0, grounds, (), 1).candidates())) == allowed


def test_a_puzzle_takes_no_dogs_and_a_match_three_at_most():
    with pytest.raises(Unplayable, match="takes no variants"):
        opening(1, "puzzle-01-up-he-goes", dogs=1)
    with pytest.raises(Unplayable, match="4 dogs"):
        opening(dogs=4)


def test_an_attack_ends_his_action_and_a_survivor_hits_back():
    table = meet(Outcome.ATTACKS, *ARMOUR_HOLDS, *WOUNDS, has_ball=True)
    assert (player(table, 0).at, table.state.pack.known(), ending(table)) == ((7, 7), {}, None)
    assert "had his action" in refusal(table, move(0, (8, 7)))


def test_a_bite_through_the_armour_is_a_turnover_only_for_the_carrier():
    table = meet(Outcome.ATTACKS, *ARMOUR_BREAKS, *STUNNED)
    assert (player(table, 0).stance, ending(table)) == (Stance.STUNNED, None)
    table = meet(Outcome.ATTACKS, *ARMOUR_BREAKS, *STUNNED, AHEAD, has_ball=True)
    assert (table.state.drive.ball, ending(table)) == ((8, 7), Ending.TURNOVER)


def test_a_blocked_player_can_only_hit_the_dog_and_cannot_catch_until_it_goes():
    table = meet(Outcome.BLOCKS, *MISSES)
    assert not table.state.drive.can_act(0)
    assert "no state to catch" in refusal(table, hand_off(1, 0))
    assert refusal(meet(Outcome.BLOCKS, *WOUNDS), hand_off(1, 0)) is None


def test_a_whine_leaves_him_helpless():
    table = meet(Outcome.WHINES)
    assert not table.state.drive.can_act(0)
    assert "no state to catch" in refusal(table, hand_off(1, 0))


@pytest.mark.parametrize("outcome, more", [(Outcome.BARKS, []), (Outcome.RUNS, [3, 3])])
def test_with_surprise_lost_he_cannot_rush(outcome, more):
    table = meet(outcome, *more)
    assert refusal(table, straight(0, (7, 7), 4)) is None
    assert "4 more at most" in refusal(table, straight(0, (7, 7), 5))
    assert max(at.x for at in routes(table.state.dogged_drive(), 0)) == 11
    assert table.state.dogged_drive().dogs == ((12, 7) if more else (9, 7),)


def test_a_trip_costs_half_his_move_and_without_that_he_stays_down():
    table = meet(Outcome.TRIPS)
    assert (player(table, 0).is_standing, table.state.drive.moves) == (True, 1)
    late = among_dogs(goblins(has_ball=True), dog=(11, 7))
    table = play(late, straight(0, (5, 7), 4), dice=[*DICE[Outcome.TRIPS], *NO_DOUBLE, AHEAD])
    assert (player(table, 0).stance, ending(table)) == (Stance.PRONE, Ending.TURNOVER)


def test_a_tripped_carrier_loses_the_ball_on_a_double():
    assert meet(Outcome.TRIPS, *NO_DOUBLE, has_ball=True).state.drive.carrier == 0
    table = meet(Outcome.TRIPS, 44, 90, has_ball=True)
    assert (table.state.drive.ball, ending(table)) == ((7, 8), Ending.TURNOVER)


def test_a_dog_underfoot_worsens_his_rolls_until_he_shoos_it():
    table = meet(Outcome.UNDERFOOT, 2, 3, 4, 3, 3, then=[straight(0, (7, 7), 5)])
    assert (player(table, 0).stance, ending(table)) == (Stance.KNOCKED_OUT, Ending.TURNOVER)
    assert not table.state.pack.plights
    table = meet(Outcome.UNDERFOOT, 2, then=[Order(Verb.SHOO, 0), straight(0, (7, 7), 2)])
    assert (player(table, 0).at, table.state.pack.known(), ending(table)) == ((9, 7), {}, None)
    assert "no dog underfoot" in refusal(table, Order(Verb.SHOO, 0))
    assert "half his move" in refusal(
        meet(Outcome.UNDERFOOT, then=[straight(0, (7, 7), 2)]), Order(Verb.SHOO, 0)
    )


def test_a_dog_that_hides_is_rolled_anew_for_the_next_player_but_nobody_meets_two():
    out_and_in = move(0, (6, 7), (7, 7))
    table = meet(Outcome.HIDES, *DICE[Outcome.WHINES], then=[out_and_in, move(1, (7, 6))])
    assert [met.character for met in table.told(DogMet)] == [0, 1]
    assert table.state.pack.plight(1).is_helpless


def test_a_submission_adds_one_to_his_next_roll_only():
    state = among_dogs(goblins()._replace(carrier=None, ball=Square(8, 7)))
    table = play(state, WALK_IN, dice=DICE[Outcome.SUBMITS])
    assert [check.need for _, check in routes(table.state.dogged_drive(), 0)[Square(8, 7)].rolls] == [2]
    table = play(table.state, move(0, (8, 7)), dice=[2])
    assert (table.state.drive.carrier, table.state.pack.plights) == (0, ())


def test_a_bullet_meets_a_dog_where_he_lands_on_his_feet():
    state, lands = among_dogs(ready(), dog=(21, 8)), [6, *ON_TARGET, 6]
    assert not play(state, throw(), dice=[*lands, *DICE[Outcome.WHINES]]).state.drive.can_act(1)
    table = play(state, throw(), move(1, (21, 7)), dice=[*lands, *DICE[Outcome.TRIPS], *NO_DOUBLE])
    assert table.state.drive.moves == 2
    assert not play(state, throw(), dice=[6, *ON_TARGET, 1, *ARMOUR_HOLDS, AHEAD]).told(DogMet)


def test_a_flight_leaves_his_plight_behind():
    state = among_dogs(ready(), plights=((1, Plight(underfoot=1, startled=2)),))
    assert forecast(state.dogged_drive(), [throw()]) == forecast(ready(), [throw()])
    table = play(state, throw(), dice=[6, *ON_TARGET, 4])
    assert (player(table, 1).is_standing, table.state.pack.plights) == (True, ())


@pytest.mark.parametrize("plight", [Plight(underfoot=1), Plight(is_bold=True)])
@pytest.mark.parametrize("thrower", ["troll", "ogre"])
def test_the_forecast_counts_the_throwers_plight_as_the_dice_do(plight, thrower):
    drive = ready(thrower=thrower)._replace(active=0, passer=0)
    state = among_dogs(drive, plights=((0, plight),))
    exact = odds(state, lambda table: release(table, 0, throw_check(drive, 0, Square(20, 7))))
    shown = forecast(state.dogged_drive(), [throw()])
    assert shown.eaten == pytest.approx(exact.get("eaten", 0))
    assert shown.crashed + shown.landed == pytest.approx(exact[None])


def test_a_six_always_passes_and_a_bonus_cannot_mend_a_hopeless_roll():
    troll = attacker("troll", 0, 0).profile
    for plight in (Plight(underfoot=0), Plight(is_bold=True)):
        assert checks.dogged(checks.catch(troll, 2), troll, plight, is_next=True).need == 6


def test_an_order_is_broken_off_by_a_dog_found_in_its_way_but_not_by_one_beside_it():
    for dog, end in (((11, 7), 7), ((8, 10), 11)):
        table = play(among_dogs(goblins(), dog, build=None), straight(0, (5, 7), 6), dice=[3])
        assert (player(table, 0).at.x, len(table.told(DogShown))) == (end, 1)
        assert table.state.drive.can_act(0)


def test_the_next_seat_finds_the_same_dogs_back_in_their_places_and_no_plights():
    for outcome, more in ((Outcome.RUNS, [6, 6]), (Outcome.BLOCKS, WOUNDS)):
        state = meet(outcome, *more, then=[END_DRIVE]).state
        assert DriveBegan(1, 0, False).apply(state).pack == among_dogs(goblins()).pack


def match_with(players, seed=1, **variants):
    return Match(arrange(GAME, parse_seats(players, GAME.seat_names), levels()["treetop"], variants, seed))


def test_dogs_are_hidden_for_each_round_and_each_seat_has_its_turn_to_go_first():
    match = match_with("easy,easy,easy", dogs=1)
    match.play_ai()
    told = [
        getattr(each, "seat", "dogs") for each in match.events if isinstance(each, DogsHidden | DriveBegan)
    ]
    assert told == ["dogs", 0, 1, 2, "dogs", 1, 2, 0, "dogs", 2, 0, 1]


@pytest.mark.parametrize("variants, can_undo", [({}, True), ({"dogs": 1}, False)])
def test_a_move_cannot_be_undone_while_a_dog_is_hidden(variants, can_undo):
    match, orders = match_with("human,human", **variants), [move(1, (14, 7))]
    while orders or not match.question:
        if match.question is None:
            match.advance()
        else:
            is_order = isinstance(match.question, GiveOrder)
            assert is_order or isinstance(match.question, PlaceDog | SetDefence)
            match.answer(orders.pop() if is_order else match.question.candidates()[0])
    assert not any(isinstance(event, Rolled) for event in match.events)
    assert match.can_undo() == can_undo


def test_the_safest_path_goes_round_a_known_dog_and_knows_nothing_of_a_hidden_one():
    drive, end = pitch(attacker("goblin", 5, 7)), Square(11, 7)
    route = routes(among_dogs(drive, dog=(8, 9)).dogged_drive(), 0)[end]
    assert (route.rolls, route.meets_dog) == ((), None)
    assert all(gap(at, Square(8, 9)) > 2 for at in route.path)
    assert among_dogs(drive, dog=(8, 9), build=None).dogged_drive() == drive


def decide(state, skill="hard"):
    return GAME.decide(state, GiveOrder(0, state.dogged_drive()), skill, Random(1))


def test_the_ai_aims_and_runs_clear_of_a_dog_that_only_it_knows_of():
    plain = decide(among_dogs(ready(), dog=(2, 2)))
    dog = Square(plain.target.x + 1, plain.target.y + 1)
    assert gap(decide(among_dogs(ready(), dog, build=None)).target, dog) > 2
    landed = pitch(attacker("goblin", 19, 7)._replace(has_flown=True), ball=(19, 7))
    run = decide(among_dogs(landed, dog=(22, 8), build=None))
    assert run.path[-1].x == 25
    assert all(gap(at, Square(22, 8)) > 2 for at in run.path)


def test_the_ai_shoos_a_dog_only_when_that_helps():
    plights = ((0, Plight(underfoot=1)),)
    ogre = ready(thrower="ogre").with_player(0, has_acted=True)._replace(active=0, passer=0, moves=3)
    assert decide(among_dogs(ogre, plights=plights)).verb == Verb.SHOO
    landed = pitch(attacker("goblin", 19, 7)._replace(has_flown=True), ball=(19, 7))
    assert decide(among_dogs(landed, plights=plights)).verb == Verb.MOVE


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_the_ai_hides_its_dog_where_a_bullet_will_come(skill):
    state = opening(level="treetop", dogs=1)
    aim = decide(among_dogs(state.drive, dog=(2, 2))).target
    question = PlaceDog(0, grounds_for(state.lineup), (), 1)
    for seed in range(10):
        dog = square_of(GAME.decide(state, question, skill, Random(seed)))
        assert gap(dog, aim) <= 4
