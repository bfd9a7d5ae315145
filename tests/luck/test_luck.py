"""The luck report: its sums, whose luck each roll is, and its screen."""

import itertools
import math
import sys
import time
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest
from driver import Driver, contest, finished

from game.engine.dice import Modifier, Roll, at_least, at_most
from game.engine.events import Event, Rolled, StepEnded, StepRestarted
from game.engine.scripted import ScriptedTable
from game.match.games import GAMES
from game.match.luck import UNUSUAL, SeatLuck, Verdict, luck_of
from game.match.seats import Seat
from game.match.setup import arrange
from game.match.spread import spread_of
from game.rules.dogs.events import DogMet
from game.rules.dogs.rolls import DogRoll
from game.rules.git_tossing.events import GitCameRound, TossBegan
from game.scenes.luck_report import LuckScene, luck_word
from game.storage.levels import find_level
from game.storage.records import read_record

RECORDS = Path(__file__).parents[1] / "records"
ODD = (Verdict.BLESSED, Verdict.CURSED)
FOUR_UP = at_least(4)


def setup_of(name, players=2, seed=1, skill="easy", **variants):
    game = GAMES[name]
    seats = [Seat(f"Mad Mildew Wm{seat}", skill) for seat in range(players)]
    return arrange(game, seats, find_level(game, game.default_level), variants, seed)


def thrown(roll, *faces):
    total = roll.total(faces)
    verdict = (roll.is_pass(total), float(roll.chance())) if roll.target else ()
    return Rolled(roll, faces, total, *verdict)


def totals(run):
    return run.count, run.score, pytest.approx(run.par)


@cache
def kept(name):
    record = read_record(RECORDS / f"{name}.jsonl")
    return record.setup, record.events


@pytest.mark.parametrize("seed", range(5))
def test_the_tails_are_those_of_trying_every_way_the_dice_could_fall(seed):
    rng = Random(seed)
    tests = [((1 - chance, chance), rng.randint(1, 3)) for chance in (rng.random() for _ in range(3))]
    kinds = [*tests, ((1 / 6,) * 6, seed % 3)]
    chances = Counter()
    for way in itertools.product(*(enumerate(kind) for kind, count in kinds for _ in range(count))):
        chances[sum(score for score, _ in way)] += math.prod(chance for _, chance in way)
    spread = spread_of(kinds)
    for total in range(-2, max(chances) + 3):
        assert spread.at_least(total) == pytest.approx(
            sum(chances[each] for each in chances if each >= total)
        )
        assert spread.at_most(total) == pytest.approx(sum(chances[each] for each in chances if each <= total))


def test_a_long_run_has_the_tails_that_whole_numbers_give():
    spread = spread_of([((5 / 6, 1 / 6), 3000), ((5 / 6, 1 / 6), 3001)])
    for passes in (870, 950, 1000):
        ways, term = 0, 5**6001
        for each in range(passes + 1):
            ways, term = ways + term, term * (6001 - each) // (5 * (each + 1))
        assert spread.at_most(passes) == pytest.approx(float(Fraction(ways, 6**6001)), rel=1e-6)


def seat_with(passes, tests, pips=0, dice=0, chance=0.5):
    seat = SeatLuck()
    seat.tests.note("test", (1 - chance, chance), tests, passes)
    seat.plain.note("move", (1 / 6,) * 6, dice, pips - dice)
    return seat


@pytest.mark.parametrize(
    ("seat", "verdict"),
    [
        (SeatLuck(), Verdict.TOO_FEW),
        (seat_with(5, 5), Verdict.TOO_FEW),
        (seat_with(4, 7), Verdict.TOO_FEW),
        (seat_with(3, 3, chance=1 / 6), Verdict.TOO_FEW),
        (seat_with(12, 12, chance=5 / 6), Verdict.TOO_FEW),
        (seat_with(5, 12, chance=5 / 6), Verdict.CURSED),
        (seat_with(15, 20), Verdict.BLESSED),
        (seat_with(15, 20, 35, 10), Verdict.LUCKY),
        (seat_with(6, 20), Verdict.UNLUCKY),
        (seat_with(11, 20), Verdict.PAR),
        (seat_with(1, 1, 20, 10), Verdict.CURSED),
        (seat_with(19, 20, 15, 10), Verdict.MIXED),
    ],
)
def test_verdicts(seat, verdict):
    assert seat.verdict is verdict


def test_fair_dice_are_called_unusual_at_most_one_time_in_twenty():
    tests, dice = spread_of([((0.5, 0.5), 16)]).chances, spread_of([((1 / 6,) * 6, 9)]).chances
    alarms = sum(
        tests[passes] * dice[pips]
        for passes, pips in itertools.product(range(len(tests)), range(len(dice)))
        if seat_with(passes, 16, pips + 9, 9).verdict in ODD
    )
    assert UNUSUAL / 2 < alarms <= UNUSUAL


def test_each_die_of_a_pool_is_a_test_with_its_modifiers():
    pool = Roll("to-hit", 1, 3, each=FOUR_UP, modifiers=(Modifier("Dog", -1),))
    first, second = luck_of(setup_of("joustin"), [thrown(pool, 4, 5, 6)]).seats
    assert (totals(first.tests), totals(second.tests)) == ((0, 0, 0), (3, 2, 1))
    burst = Roll("shot", 0, 4, 20, each=at_most(12))
    assert totals(luck_of(setup_of("dog-bowl"), [thrown(burst, 1, 12, 13, 20)]).seats[0].tests) == (4, 2, 2.4)


def test_a_re_roll_is_a_new_test_at_its_own_odds_and_only_its_new_dice_are_counted():
    table = ScriptedTable(None, [6, 5, 1, 1, 2, 6])
    table.reroll(table.roll(Roll("sauce", 0, 2, target=at_most(7))), [0])
    table.reroll(table.roll(Roll("range", 0, 2)), [0])
    luck = luck_of(contest(), table.told(Rolled))
    assert totals(luck.seats[0].tests) == (2, 1, 21 / 36 + 2 / 6)
    assert (luck.seats[0].plain.count, luck.seats[0].plain.surplus) == (3, 1 + 2 + 6 - 10.5)
    assert luck.faces_of(6, 0) == [2, 1, 0, 0, 1, 2]


def test_what_is_certain_void_or_nobodys_is_no_luck():
    events = [
        thrown(Roll("spear", 0, target=at_least(1)), 3),
        thrown(Roll("save", 0, each=at_least(7)), 3),
        thrown(Roll(DogRoll.TYPE, None), 6),
        StepEnded(),
        thrown(Roll("spear", 0, target=FOUR_UP), 5),
        StepRestarted(),
    ]
    luck = luck_of(setup_of("joustin"), events)
    assert (luck.rolls, luck.faces_of(6), luck.faces_of(6, 0)) == (0, [0, 0, 2, 0, 0, 1], [0, 0, 2, 0, 0, 0])


def surpluses(setup, *events):
    return [seat.tests.surplus + seat.plain.surplus for seat in luck_of(setup, events).seats]


def six(purpose, seat, figure=None, target=FOUR_UP):
    return thrown(Roll(purpose, seat, figure=figure, target=target), 6)


def test_an_ogre_wants_what_is_good_for_his_own_gits():
    gits = TossBegan(0, 0, 1), TossBegan(1, 1, 1)
    assert surpluses(contest(), *gits, six("squash", 0, 1)) == [0.5, 0]
    assert surpluses(contest(), *gits, six("squash", 0, 0)) == [-0.5, 0]
    assert surpluses(contest(), *gits, six("landing", 1, 1, at_most(3))) == [0, -0.5]
    assert surpluses(contest(), six("shortfall", 0, target=None), six("range", 1, target=None)) == [-2.5, 2.5]
    for obeys in (True, False):
        stagger = GitCameRound(0, obeys), six("stagger", 0, 0, None)
        assert surpluses(contest(), *gits, *stagger) == [2.5 * obeys, 0]
    dwarfs = contest()
    dwarfs = replace(dwarfs, terms=replace(dwarfs.terms, git=replace(dwarfs.terms.git, wilful=True)))
    assert surpluses(contest(), six("stupidity", 0)) == [0.5, 0]
    assert surpluses(dwarfs, six("stupidity", 0)) == [-0.5, 0]


def test_wounding_your_own_wagon_is_bad_luck():
    setup = setup_of("snotling-500")
    owners = [wagon.owner for wagon in setup.opening_state().wagons]
    for owner, surplus in ((0, -0.5), (1, 0.5)):
        wound = Roll("to-wound", 0, figure=owners.index(owner), each=FOUR_UP)
        assert surpluses(setup, thrown(wound, 6)) == [surplus, 0]


def test_a_coach_wants_only_the_defences_armour_broken():
    setup = setup_of("throw-team-mate")
    sides = [player.is_attacker for player in setup.opening_state().drive.players]
    for is_ours, sign in ((True, -1), (False, 1)):
        assert surpluses(setup, six("armour", 0, sides.index(is_ours))) == [0.5 * sign, 0]
        assert surpluses(setup, six("injury", 0, sides.index(is_ours), None)) == [2.5 * sign, 0]


def test_a_bite_is_the_bad_luck_of_whoever_met_the_dog():
    gits = TossBegan(1, 0, 1), TossBegan(0, 1, 1)
    assert surpluses(contest(dogs=1), *gits, DogMet(0, 0), six(DogRoll.BITE, None)) == [0, -0.5]
    assert surpluses(contest(dogs=1), *gits, six(DogRoll.BITE, None), six(DogRoll.HIT, 0)) == [0.5, 0]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_purpose_that_the_rules_list_has_its_stake_declared(game):
    """The conformance tests look for any others that turn up in play."""
    package = game.terms_type.__module__.rpartition(".")[0]
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{package}.")]
    listed = {purpose for module in modules for purpose in getattr(module, "Purpose", ())}
    assert {*listed, *DogRoll} <= game.stakes.keys()


def test_a_strangers_heap_of_dice_is_soon_added_up():
    rng = Random(1)
    hand = tuple(rng.choices(range(1, 21), k=100))
    events: list[Event] = []
    for number in range(3000):
        events += [
            Rolled(
                Roll("spear", 0, 100, 360, target=FOUR_UP, best=50), hand, 0, number % 2 == 0, rng.random()
            ),
            Rolled(Roll("to-hit", 0, 100, 360, each=at_least(number % 400)), hand, 0),
            Rolled(Roll("tilt", 0, 100, 20), hand, 0),
        ]
    began = time.process_time()
    assert luck_word(setup_of("joustin"), events)[1] == "Too few rolls"
    assert time.process_time() - began < 5


def opened(size, setup, events):
    driver = Driver(size)
    driver.app.push(LuckScene(driver.app, setup, events))
    driver.scene.is_overlay = False
    return driver


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_all_text_fits_from_one_seat_and_no_dice_to_six_seats_and_absurd_ones(size):
    pools = [thrown(Roll("to-hit", seat, 100, each=FOUR_UP), *[seat + 1] * 100) for seat in range(6)]
    hops = [thrown(Roll("hop", seat, 100), *[6 - seat] * 100) for seat in range(6)]
    for setup, events in (
        (kept("throw-team-mate-puzzle")[0], []),
        kept("dog-bowl"),
        (setup_of("squigiators", 6), [*pools, *hops] * 12),
    ):
        driver = opened(size, setup, events)
        driver.press("right")
        driver.draw()
        assert not driver.cut_short


def test_a_seat_is_picked_by_key_or_click_and_escape_leaves():
    driver = opened((320, 180), *kept("finished"))
    report = driver.scene
    driver.press("right")
    assert report.picked == 0
    driver.click("Seat 2")
    assert report.picked == 1
    driver.click("Seat 2")
    assert report.picked is None
    driver.press("back")
    assert report not in driver.app.scenes


@pytest.mark.soak
@pytest.mark.parametrize("name", GAMES)
def test_fair_matches_seldom_look_unusual_and_lean_neither_way(name):
    short = {variant.name: 1 for variant in GAMES[name].variants if variant.name == "short"}
    seeds = range(40 if name == "dog-bowl" else 200)  # its matches are by far the longest
    setups = [setup_of(name, 2, seed, **short, **({"dogs": 2} if seed % 2 else {})) for seed in seeds]
    seats = [seat for setup in setups for seat in luck_of(setup, finished(setup).events).seats]
    odd = sum(seat.verdict in ODD for seat in seats)
    print(name, odd, "of", len(seats), Counter(seat.verdict.name for seat in seats))
    assert spread_of([((1 - UNUSUAL, UNUSUAL), len(seats))]).at_least(odd) > 0.05
    for runs in ([seat.tests for seat in seats], [seat.plain for seat in seats]):
        pooled = spread_of(sum((run.kinds for run in runs), Counter()).items())
        assert sum(run.score for run in runs) in pooled.middle(0.999)
