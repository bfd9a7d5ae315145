"""The dog module on its own, in the smallest game that can walk a character past a dog."""

from dataclasses import dataclass, replace
from fractions import Fraction

import pytest

from game.engine.dice import Roll
from game.engine.events import Event
from game.engine.odds import odds
from game.engine.scripted import ScriptedTable
from game.rules.contact import Disc
from game.rules.dogs import events as told
from game.rules.dogs.grounds import SIGHTING, TERRITORY, Box, Grounds, PlaceDog, place_dogs
from game.rules.dogs.meeting import Character, shoo
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight, Temper, opening_pack, view
from game.rules.dogs.rolls import bite, blow, hampered
from game.rules.geometry import Point, distance

GROUNDS = Grounds(Box(0, 0, 40_000, 20_000), keep_off=(("a start", Disc(Point(1000, 10_000), 500)),))
START, DOG, END = Point(1000, 10_000), Point(15_000, 10_000), Point(21_000, 10_000)
RIM = DOG.x - TERRITORY
MODERATE = 3
FACES = {outcome: (1 + 2 * (place // 3), 1 + 2 * (place % 3)) for place, outcome in enumerate(Outcome)}


@dataclass(frozen=True)
class Stroll:
    pack: Pack
    at: Point = START


class Went(Event):
    to: Point

    def apply(self, state):
        return replace(state, at=self.to)


class Stroller(Character):
    def position(self):
        return self.table.state.at

    def take_bite(self, build):
        return not bite(self.table, build, 3, 3)

    def strike(self, build):
        return blow(self.table, self.seat, self.number, build, 3, 3)


class Gunner(Stroller):
    is_armed = True


class Cart(Stroller):
    shoves_through = True


def with_dogs(*dogs):
    return Stroll(Pack(len(dogs), dogs))


def turn(table, end=END, allowance=20_000, kind=Stroller):
    outing = Outing(kind(table, 0, 0, GROUNDS))
    if outing.begin_turn() and outing.set_off(allowance):
        outing.go(table.state.at, end, lambda to: table.tell(Went(to)))
    outing.end_turn()
    return outing


def met(outcome, *more_dice, **options):
    table = ScriptedTable(with_dogs(Dog(DOG)), [MODERATE, *FACES[outcome], *more_dice])
    assert turn(table, **options).outcome is outcome
    table.check_spent()
    return table


def again(table, *dice, **options):
    later = ScriptedTable(table.state, dice)
    turn(later, **options)
    later.check_spent()
    return later


def test_each_of_the_nine_outcomes_is_as_likely_as_the_others():
    chances = odds(with_dogs(Dog(DOG, Build.WEAK)), lambda table: turn(table).outcome)
    assert chances == dict.fromkeys(Outcome, Fraction(1, 9))


def test_with_no_dogs_a_move_is_one_leg_and_nothing_else():
    table = ScriptedTable(Stroll(Pack()))
    turn(table)
    assert table.events == [Went(END)]


@pytest.mark.parametrize(("face", "build"), [(2, Build.WEAK), (3, Build.MODERATE), (5, Build.STRONG)])
def test_a_dog_is_shown_at_eight_inches_and_not_met_until_its_territory(face, build):
    table = ScriptedTable(with_dogs(Dog(DOG)), [face])
    turn(table, Point(DOG.x - SIGHTING - 10, START.y))
    assert view(table.state, None).pack.known() == {}
    turn(table, Point(RIM - 10, START.y))
    assert view(table.state, None).pack.known() == {0: Dog(DOG, build)}
    assert not table.told(told.DogMet)


@pytest.mark.parametrize(("dice", "stays"), [((4, 4), True), ((3, 4, 4), False), ((4, 3, 3), True)])
def test_an_attack_stops_the_move_and_a_survivor_who_wounds_the_dog_sends_it_off(dice, stays):
    table = met(Outcome.ATTACKS, *dice)
    assert table.state.at.x == pytest.approx(RIM, abs=15)
    assert bool(table.state.pack.known()) == stays


def test_a_blocked_character_that_stays_inside_rolls_the_attitude_again_and_one_that_backs_out_does_not():
    blocked = met(Outcome.BLOCKS).state
    assert blocked.pack.plight(0) == Plight(blocked_by=0)
    for state, dice, outcome in ((blocked, [5], Outcome.BARKS), (replace(blocked, at=START), [], None)):
        outing = Outing(Stroller(ScriptedTable(state, dice), 0, 0, GROUNDS))
        outing.face_the_blocker()
        assert (outing.outcome, outing.who.plight.blocked_by) == (outcome, None)


def test_a_blocked_cart_hits_the_dog_which_leaves_even_unhurt():
    assert met(Outcome.BLOCKS, 1, kind=Cart).state.pack == Pack(1, (None,))


def test_a_bark_costs_surprise_to_the_end_of_the_next_turn_and_is_rolled_again_only_inside():
    passed = met(Outcome.BARKS)
    assert (passed.state.at, passed.state.pack.plight(0).startled) == (END, 1)
    assert again(passed).state.pack.plights == ()
    inside = met(Outcome.BARKS, end=DOG)
    assert again(inside, 3).state.at == DOG


def test_a_whine_ends_the_turn_helpless_until_the_next_in_which_the_dog_is_not_met_again():
    table = met(Outcome.WHINES)
    assert table.state.pack.plight(0).is_helpless
    assert again(table).state == Stroll(table.state.pack._replace(plights=()), END)


@pytest.mark.parametrize(
    ("allowance", "x", "is_down"), [(40_000, END.x, False), (20_000, 11_000, False), (18_000, RIM, True)]
)
def test_standing_up_after_a_trip_costs_half_the_move(allowance, x, is_down):
    state = met(Outcome.TRIPS, allowance=allowance).state
    assert (state.at.x, state.pack.plight(0).is_down) == (pytest.approx(x, abs=15), is_down)


def test_one_who_stayed_down_pays_for_standing_next_turn():
    outing = Outing(Stroller(met(Outcome.TRIPS, allowance=10_000), 0, 0, GROUNDS))
    assert (outing.set_off(6000), outing.who.plight.is_down) == (3000, False)


def test_a_weapon_goes_off_only_on_a_double():
    assert met(Outcome.TRIPS, 44, 270, kind=Gunner).told(told.WeaponWentOff) == [told.WeaponWentOff(0, 270)]
    assert not met(Outcome.TRIPS, 45, kind=Gunner).told(told.WeaponWentOff)


def test_a_dog_underfoot_takes_one_off_every_roll_until_it_is_shooed():
    table = met(Outcome.UNDERFOOT)
    assert hampered(table.state.pack, 0, Roll("any", 0)).total((4,)) == 3
    assert hampered(table.state.pack, 1, Roll("any", 0)).total((4,)) == 4
    shoo(Stroller(table, 0, 0, GROUNDS))
    assert table.state.pack == Pack(1, (None,))


def test_a_dog_that_runs_goes_straight_away_and_is_not_met_twice_in_a_move():
    table = met(Outcome.RUNS, 3, 4)
    assert (table.state.pack.known()[0].at, table.state.at) == ((DOG.x + 7000, DOG.y), END)
    assert table.state.pack.plight(0).startled


def test_a_dog_keeps_its_type_unless_it_hid():
    for outcome, dice in ((Outcome.SUBMITS, [5]), (Outcome.HIDES, [6, 5])):
        assert again(met(outcome), *dice, end=START).state.pack.known()[0].temper is Temper.COWARDLY


def test_a_move_meets_one_dog_at_most():
    table = ScriptedTable(with_dogs(Dog(DOG, Build.WEAK), Dog(END, Build.WEAK)), FACES[Outcome.SUBMITS])
    turn(table)
    assert table.told(told.DogMet) == [told.DogMet(0, 0)]
    assert table.state.pack.plight(0).is_bold


def test_one_who_lands_in_a_territory_meets_the_dog():
    table = ScriptedTable(replace(with_dogs(Dog(DOG)), at=DOG), [MODERATE, *FACES[Outcome.WHINES]])
    assert not Outing(Stroller(table, 0, 0, GROUNDS)).step(None)


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ((5000, 10_000), "cover a start"),
        ((24_000, 10_000), "overlap"),
        ((41_000, 0), "cannot lie"),
        ("here", "not a point"),
    ],
)
def test_a_bad_spot_is_refused_with_the_reason(spot, reason):
    assert reason in PlaceDog(0, GROUNDS, (DOG,), 2).refusal(spot)


def test_each_seat_sees_only_its_own_and_rivals_may_share_a_spot():
    far = Point(30_000, 10_000)
    table = ScriptedTable(Stroll(opening_pack(2, 2)), answers=[DOG, far, far, DOG])
    place_dogs(table, GROUNDS)
    assert [list(view(table.state, seat).pack.known()) for seat in (0, 1, None)] == [[0, 1], [2, 3], []]
    assert [event for event in table.events if event.audience() is None] == [told.DogsHidden()]
    assert distance(*table.questions[1].own, table.questions[1].candidates()[0]) >= 2 * TERRITORY


def test_a_dog_with_no_room_stays_away():
    table = ScriptedTable(Stroll(opening_pack(1, 3)), answers=[DOG])
    place_dogs(table, Grounds(Disc(DOG, 2000)))
    assert (table.state.pack.is_placed, len(table.state.pack.known())) == (True, 1)
