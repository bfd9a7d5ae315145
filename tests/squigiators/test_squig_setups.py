"""What is refused, that every bout ends, and what the AI does."""

from dataclasses import replace
from random import Random

import pytest
from pit_side import GAME, bout, empty, pit, placed

from game.ai.squigiators import decide
from game.ai.squigiators.foresight import after_walking, run_at
from game.engine.bulk import BulkTable
from game.rules.geometry import Point
from game.rules.setup import Unplayable
from game.rules.squigiators.bout import step
from game.rules.squigiators.questions import PickFoe, PickKit, PickPrey, WalkOrCharge
from game.rules.squigiators.state import Kit
from game.rules.squigiators.terms import PLAYERS, agree_terms
from game.storage.files import BadFile
from game.storage.levels import read_level, shipped_levels


def test_there_is_a_square_and_a_round_pit_with_pillars_and_without_for_any_number_of_players():
    pits = shipped_levels(GAME).values()
    kinds = {(each.shape, each.across, bool(each.pillars)) for each in pits}
    assert kinds == {(shape, 36_000, has) for shape in ("square", "round") for has in (False, True)}
    assert all(agree_terms(players, each, {}) for each in pits for players in PLAYERS)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("across = 20", "36 to 72 inches across, not 20"),
        ('across = "3 m"', r"line \d: A pit is 36 to 72 inches across, not 118.11"),
        ("across = inf", "`across` must be an ordinary number"),
        ('shape = "oval"', "unknown word 'oval'"),
        ("pillars = [{x = 9, y = 9}, {x = 10, y = 9}]", "Pillars 1 and 2 overlap"),
        ("pillars = [{x = 9, y = 9}, {x = 12.6, y = 9}]", 'Pillars 1 and 2 are 1.1" apart.*wedge a squig'),
        ("pillars = [{x = 2, y = 9}]", 'Pillar 1 and the wall are 0.75" apart'),
        ('shape = "round"\npillars = [{x = 4, y = 4}]', "Pillar 1 is not wholly inside"),
        ("pillars = [{x = 9, y = 9, diameter = -2}]", "1 to 6 inches thick"),
        (
            f"pillars = [{', '.join(f'{{x = 18, y = {y}, diameter = 6}}' for y in range(3, 36, 6))}]",
            "cut the pit in two",
        ),
        (f"pillars = [{'{x = 9, y = 9},' * 151}]", "150 pillars at most"),
    ],
)
def test_a_pit_that_cannot_work_is_refused_with_the_reason(keys, reason, tmp_path):
    path = tmp_path / "pit.toml"
    path.write_text(f'game = "squigiators"\nname = "Mine"\n{keys}')
    with pytest.raises(BadFile, match=reason):
        read_level(path)


def test_a_start_on_a_pillar_is_refused_only_for_the_numbers_of_players_that_have_it():
    level = pit((26.75, 4, 2.5))
    assert all(empty(players, level=level) for players in (2, 4, 5))
    for players in (3, 6):
        with pytest.raises(Unplayable, match=f"With {players} players, somebody would start on pillar 1"):
            empty(players, level=level)


@pytest.mark.parametrize(
    ("players", "variants", "reason"),
    [
        (1, [], "2 to 6 players, not 1"),
        (7, [], "2 to 6 players, not 7"),
        (3, ["duel"], "2 players, not 3"),
        (2, ["duel", "hoppers"], "cannot have Hoppers"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_the_reason(players, variants, reason):
    with pytest.raises(Unplayable, match=reason):
        agree_terms(players, pit(), dict.fromkeys(variants, 1))


def test_stored_stat_lines_that_could_never_end_a_bout_are_refused():
    terms = bout("easy,easy").terms
    with pytest.raises(Unplayable, match="too weak"):
        replace(terms, squig=replace(terms.squig, strength=1, toughness=5))
    with pytest.raises(Unplayable, match="1 to 10"):
        replace(terms, boss=replace(terms.boss, attacks=0))


def turns_to_finish(state, seed, policy):
    table = BulkTable(state, seed, policy, GAME.physics)
    for turn in range(400):
        step(table)
        if table.ending:
            return turn + 1
    raise AssertionError("it never ended")


def test_squigs_find_each_other_in_the_thickest_forest_allowed():
    forest = pit(*((x, y, 6) for x in (6, 14, 22, 30) for y in (6, 14, 22, 30)))
    state = placed((2, 14), (10, 14), level=forest)
    assert min(turns_to_finish(state, seed, None) for seed in range(20)) > 1


def test_a_boss_who_hides_behind_a_pillar_lasts_a_while_but_not_for_ever():
    def hide(state, question):
        def safety(walk):
            run = run_at(after_walking(state, 0, walk), 1, 0)
            return not run.is_clear, run.gap

        return max((move for move in question.candidates() if isinstance(move, Point)), key=safety)

    state = placed((13, 18), (30, 18), variant="duel", kit=Kit.SPEAR, level=pit((18, 18, 6)))
    assert 20 < max(turns_to_finish(state, seed, hide) for seed in range(8)) < 60


def answers(state, question, skill):
    return {decide(state, question, skill, Random(seed)) for seed in range(12)}


def test_in_a_tie_easy_picks_anybody_and_the_others_the_weaker():
    state = placed((10, 10), (11.003, 10), (8.997, 10)).with_fighter(1, wounds=1)
    for question in (PickFoe(0, (1, 2)), PickPrey(0, (1, 2), 7000)):
        assert [answers(state, question, skill) for skill in ("easy", "normal", "hard")] == [{1, 2}, {1}, {1}]


def test_between_equals_hard_goes_for_the_one_who_moves_last():
    state = placed((5, 18), (18, 18), (31, 18))
    assert answers(state, PickPrey(1, (0, 2), 7000), "hard") == {0}


def test_a_hard_boss_takes_the_spear_waits_for_a_whole_squig_and_charges_a_dying_one():
    state = placed((10, 10), (16, 10), variant="duel", kit=Kit.SPEAR)
    question = WalkOrCharge(0, state.position(0), can_charge=True)
    assert answers(state, PickKit(0, tuple(Kit)), "hard") == {Kit.SPEAR}
    assert "charge" not in answers(state, question, "hard")
    dying = replace(state, kit=Kit.BLADES).with_fighter(1, wounds=1)
    assert answers(dying, question, "hard") == {"charge"}


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_any_boss_charges_rather_than_be_pelted(skill):
    state = replace(placed((10, 10), (16, 10), variant="duel", kit=Kit.SPEAR), dawdled=8)
    assert answers(state, WalkOrCharge(0, state.position(0), can_charge=True), skill) == {"charge"}


def test_the_chance_of_reaching_leaves_out_doubles_and_is_nothing_behind_a_pillar():
    assert run_at(placed((10, 18), (19, 18)), 0, 1).chance() * 36 == 12
    assert run_at(placed((10, 18), (19, 18), level=pit((15, 18, 2))), 0, 1).chance() == 0
