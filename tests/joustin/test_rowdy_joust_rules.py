"""Rowdy Joustin', a rule at a time."""

from dataclasses import replace

import pytest
from jousting import mounted, needed, rolls
from rowdy_jousting import STEADY, UNBLOCKED, brawling, play, riding, row

from game.engine.dice import Roll
from game.engine.events import Chose, Rolled, StepEnded, is_visible
from game.engine.odds import odds
from game.engine.questions import Refused
from game.physics.joustin_rowdy import fling
from game.rules.dogs.pack import Build, Dog, Pack, Plight
from game.rules.dogs.sense import is_about_dogs
from game.rules.geometry import Point
from game.rules.joustin.events import RoundBegan, Tilted
from game.rules.joustin.rolls import roll_blows
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.questions import Fling
from game.rules.joustin.rowdy.rolls import wound_chances
from game.rules.joustin.rowdy.state import Zone
from game.rules.joustin.sense import makes_sense
from game.rules.setup import Unplayable

CHOP, WALLOP, BOOT = ((move, "hold") for move in ("chop", "wallop", "boot"))


def tilts(table):
    return [rolled.total - rolled.faces[0] for rolled in rolls(table, "tilt")]


def unseated(aim="belly", junk=("hay", "rocks", "dung"), **changes):
    """The second Orc loses his last grip by 3."""
    state = riding(grips=(5, 1), piles=row(*junk), **changes)
    guard = "boots" if aim == "head" else "head"
    return play(state, [1 if aim == "belly" else 3, 3, 4, 1], (aim, "belly", "hold"), ("head", guard, "hold"))


def test_wounds_are_doubled_and_grip_is_toughness():
    state = riding(("boy", "warboss"))
    assert (state.wounds, state.grips) == ((2, 6), (4, 5))


def test_a_die_for_each_end_lays_the_junk_before_the_first_pass():
    table = play(riding(piles=()), [1, 6, *STEADY, 2, 2], UNBLOCKED, UNBLOCKED)
    assert [pile.junk for pile in sorted(table.state.piles)] == [
        "dung",
        "hay",
        "rocks",
        "dung",
        "beer",
        "rocks",
    ]


def test_the_boar_helps_one_aim_and_a_right_guard_blocks_it():
    table = play(riding(), [6, 1, 3, 3], ("head", "boots", "hold"), ("boots", "belly", "hold"))
    assert tilts(table) == [9 + 2, 9 + 2 - 5]


@pytest.mark.parametrize(("before", "after"), [(5, 4), (4, 3), (3, 3)])
def test_each_block_dents_the_shield_down_to_three(before, after):
    table = play(riding(shields=(before, 5)), [*STEADY, 1, 4], ("head", "head", "hold"), UNBLOCKED)
    assert (tilts(table), table.state.shields) == ([9, 9 - before], (after, 5))


@pytest.mark.parametrize(("dice", "grips"), [([5, 2], (5, 2)), ([1, 2], (4, 5)), ([4, 4], (5, 5))])
def test_the_loser_loses_grip_by_the_margin_and_they_change_ends(dice, grips):
    state = play(riding(), [*STEADY, *dice], UNBLOCKED, UNBLOCKED).state
    assert state.grips == grips
    assert state.riders[0].x > 0 > state.riders[1].x


def test_a_warcry_is_spent_once_and_a_held_one_grows_to_four():
    table = play(riding(lungs=(3, 3)), [*STEADY, 1, 4], ("head", "boots", "shout"), UNBLOCKED)
    assert (tilts(table), table.state.lungs) == ([12, 9], (0, 4))
    assert play(table.state, [*STEADY, 1, 1], UNBLOCKED, UNBLOCKED).state.lungs == (0, 4)
    with pytest.raises(Refused):
        play(table.state, STEADY, ("head", "boots", "shout"))


def test_a_grudge_adds_to_every_tilt_and_to_the_first_warcry():
    state = riding(grudges=(2, 0))
    assert state.lungs == (3, 1)
    assert tilts(play(state, [*STEADY, 1, 3], UNBLOCKED, UNBLOCKED)) == [11, 9]
    for terms, grudges in ((state.terms, (4, 0)), (state.terms, (1,)), (mounted().terms, (1, 0))):
        with pytest.raises(Unplayable, match="rudge"):
            replace(terms, grudges=grudges)


def test_nothing_public_depends_on_a_plan_until_both_are_made():
    def before_the_charge(plan):
        table = play(riding(), [*STEADY, 3, 3], plan, UNBLOCKED)
        last = max(place for place, event in enumerate(table.events) if isinstance(event, Chose))
        return [event for event in table.events[:last] if is_visible(event, 1)], table.questions[1]

    assert before_the_charge(UNBLOCKED) == before_the_charge(("belly", "belly", "shout"))


@pytest.mark.parametrize(("aim", "junk"), [("boots", "hay"), ("belly", "rocks"), ("head", "dung")])
def test_the_higher_the_aim_the_further_he_flies_and_the_pile_is_used_up(aim, junk):
    table = unseated(aim)
    assert table.told(told.Landed)[0].junk == junk
    assert [(pile.junk, pile.x > 0) for pile in table.state.piles if not pile.is_whole] == [(junk, True)]
    assert table.state.spots[1] == table.told(told.Flung)[0].path[-1].along


@pytest.mark.parametrize(
    ("junk", "wounds", "lungs", "exposed", "charger", "next_up"),
    [
        ("rocks", 3, 0, False, 0, 0),
        ("dung", 4, 0, True, 0, 0),
        ("hay", 4, 0, False, None, 1),
        ("beer", 4, 4, False, 0, 0),
    ],
)
def test_what_he_lands_in_decides_how_the_brawl_begins(junk, wounds, lungs, exposed, charger, next_up):
    state = unseated(junk=[junk] * 3, lungs=(1, 0)).state
    assert (state.wounds[1], state.lungs[1], state.exposed[1]) == (wounds, lungs, exposed)
    assert (state.charger, state.next_up) == (charger, next_up)


def test_the_rocks_can_end_it():
    assert unseated(wounds=(4, 1)).ending.winners == (0,)


def test_a_weak_blow_falls_short_and_both_ends_are_alike():
    def flung(way, force):
        piles = tuple(pile for pile in row("hay", "rocks", "dung") if pile.x * way > 0)
        return fling(Fling(0, way * 1000, way, Zone.BELLY, force, piles, 11_000))

    assert [flung(1, force).pile for force in (1, 4)] == [3600, 6100]
    assert [(-x, up) for x, up, _ in flung(-1, 4).path] == [(x, up) for x, up, _ in flung(1, 4).path]


def test_nobody_is_flung_past_the_fence():
    path = fling(Fling(0, 9000, 1, Zone.HEAD, 6, (), 11_000)).path
    assert 10_000 < max(sample.along for sample in path) < 11_000


def test_they_take_turns_and_only_the_first_blows_are_a_charge():
    first = play(unseated().state, [4, 1, 1, 3], CHOP)
    second = play(first.state, [4, 1, 1, 1], CHOP)
    assert (needed(first, "to-wound"), needed(second, "to-wound")) == ([3], [5])
    assert (second.state.wounds, second.state.next_up) == ((4, 2), 0)


def test_a_wallop_is_stronger_and_lets_every_blow_of_the_reply_hit():
    wallop = play(brawling(), [4, 1, 1, 3], WALLOP)
    reply = play(wallop.state, [5, 5, 1], CHOP)
    assert (needed(wallop, "to-wound"), rolls(reply, "to-hit"), reply.state.wounds) == ([3], [], (2, 3))
    assert play(reply.state, [1, 1, 1], CHOP).state.exposed == (False, False)


def test_a_warcry_on_foot_is_two_more_attacks():
    assert play(brawling(), [1] * 5, ("chop", "shout")).state.lungs == (0, 1)


@pytest.mark.parametrize(("force", "wounds"), [(1, 4), (6, 3)])
def test_a_boot_hurts_only_if_it_carries_him_into_the_rocks(force, wounds):
    state = play(brawling(x=3700), [force], BOOT).state
    assert (state.wounds, state.next_up) == ((4, wounds), 1)
    assert state.spots[1] != 3700


def test_a_boot_into_the_dung_earns_another_turn_which_cannot_be_a_boot():
    state = play(brawling(x=7000), [6], BOOT).state
    assert (state.next_up, state.exposed) == (0, (False, True))
    with pytest.raises(Refused):
        play(state, [], BOOT)


def test_an_orc_whom_a_dog_stops_loses_the_tilt_by_three_and_the_warcry():
    state = riding(pack=Pack(1, (None, Dog(Point(-3000, 4500), Build.MODERATE))))
    state = replace(
        state, terms=replace(state.terms, dogs=1), riders=(Point(-11000, 500), Point(11000, -500))
    )
    table = play(state, [*STEADY, 3, 1], UNBLOCKED, ("head", "head", "shout"))  # it whines
    assert (table.told(Tilted), table.state.grips) == ([Tilted(1, is_forfeit=True)], (1, 5))


def test_a_bite_that_takes_his_last_wound_ends_it_with_a_sound_record():
    state = riding(pack=Pack(1, (None, Dog(Point(-3000, 4500), Build.MODERATE))), wounds=(1, 4))
    state = replace(
        state, terms=replace(state.terms, dogs=1), riders=(Point(-11000, 500), Point(11000, -500))
    )
    table = play(state, [*STEADY, 1, 1, 6, 6, 1], UNBLOCKED, UNBLOCKED)
    assert table.ending.winners == (1,)
    for event in table.events:
        assert is_about_dogs(event) or event.tag == "fell" or makes_sense(state, event)
        state = event.apply(state)


def test_a_bark_costs_him_the_charge_and_initiative_decides():
    pack = Pack(1, (None, None)).with_plight(0, Plight(startled=2))
    state = unseated(pack=pack).state
    assert (state.charge_bonus(0), state.next_up) == (0, None)
    assert play(state, [1, 6, 1, 1, 1], CHOP).told(told.SquaredUp) == [told.SquaredUp(1)]


def test_only_orcs_whose_swords_are_useless_are_refused():
    assert riding(("1/4/9/1/1/1", "9/1/4/1/1/1"))
    with pytest.raises(Unplayable, match="sword"):
        riding(("3/3/7/1/1/1",) * 2)


@pytest.mark.parametrize(("bonus", "all_hit"), [(0, False), (2, True)])
def test_the_chances_shown_for_a_swing_are_those_of_its_dice(bonus, all_hit):
    state = riding(("4/3/4/1/3/2", "boy"))
    orcs = state.profile(0), state.profile(1)
    exact = odds(state, lambda table: roll_blows(table, 0, *orcs, bonus, ((), ()), all_hit))
    assert wound_chances(*orcs, bonus, all_hit) == pytest.approx([float(exact[n]) for n in range(3)])


def test_a_damaged_event_makes_no_sense():
    table, state = unseated(), riding(grips=(5, 1))
    damage = {
        told.BoarsSettled: [{"favoured": ()}],
        told.Revealed: [{"showings": ()}],
        told.Jolted: [{"grip_left": -1}, {"margin": 10**9}, {"seat": 2}],
        told.Flung: [{"path": ()}, {"pile": 1}, {"hit_at": 999}, {"milliseconds": 0}, {"seat": 0}],
        told.Landed: [{"spots": (0, 0)}, {"piles": ()}, {"wounds_left": 9}, {"next_up": 2}, {"lungs": 9}],
    }
    for event in table.events:
        assert makes_sense(state, event)
        assert not any(makes_sense(state, replace(event, **each)) for each in damage.pop(type(event), ()))
        state = event.apply(state)
    assert not damage
    for state, event in (
        (mounted(), told.Brewed((2, 2))),
        (riding(), told.SquaredUp(0)),
        (riding(), told.Bellowed(0, 5)),
        (riding(), Rolled(Roll("boot", 0), (3,), 3)),
        (riding(grips=(5, 0)), StepEnded()),
        (brawling(), RoundBegan((0, 1))),
        (brawling(), told.WoundUp(0, "chop")),
    ):
        assert not makes_sense(state, event)
