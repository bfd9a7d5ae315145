"""The exact odds, against known values, play and the command line; and which Orcs may meet."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest
from cli.commands import gobfest
from jousting import joust, mounted, on_foot

from game.engine.bulk import BulkTable
from game.engine.chains import match_odds
from game.engine.odds import Endless
from game.match.joustin import JOUSTIN
from game.rules.joustin import RULES
from game.rules.joustin.lists import STANDARD_LISTS, ListsFile
from game.rules.joustin.odds import joust_odds, standing_odds
from game.rules.joustin.orcs import RANKS, Orc, parse_orc
from game.rules.joustin.terms import stalemate
from game.rules.melee import Profile
from game.rules.setup import Unplayable


def roar(state, question):
    return "roar"


def odds(first, second):
    return joust_odds(parse_orc(first), parse_orc(second))


@pytest.mark.parametrize(
    ("orcs", "known"), [(("boy", "big-un"), 0.167261), (("big-boss", "warboss"), 0.101633)]
)
def test_the_known_values(orcs, known):
    first, second = odds(*orcs)
    assert round(float(first), 6) == known
    assert match_odds(mounted(*orcs), RULES, roar) == {(0,): first, (1,): second}
    assert odds(*reversed(orcs)) == (second, first)


@pytest.mark.parametrize("orc", [*RANKS, "10/10/10/10/10/10"])
def test_equals_have_exactly_even_odds(orc):
    assert odds(orc, orc) == (Fraction(1, 2), Fraction(1, 2))


@pytest.mark.parametrize(
    "state",
    [
        mounted("boy", "big-un"),
        mounted("big-boss", "warboss"),
        mounted("savage-boss", "black-orc-boss"),
        mounted("2/2/5/4/3/6", "7/3/3/3/3/2"),
        on_foot("big-boss", "warboss", wounds=(2, 2), charger=0),
    ],
)
def test_simulated_jousts_agree_with_the_exact_odds(state, effort):
    jousts, exact = effort(2000), float(standing_odds(state)[0])
    wins = sum(BulkTable(state, seed, roar).play(RULES).winners == (0,) for seed in range(jousts))
    assert abs(wins / jousts - exact) < 3.5 * (exact * (1 - exact) / jousts) ** 0.5


def test_the_odds_as_they_stand_in_the_middle_of_a_round():
    # A Boy's blow lands 1/2 × 1/3 × 5/6 of the time, and a fresh round between Boys is even.
    lands = Fraction(5, 36)
    assert standing_odds(on_foot("boy", "boy", to_strike=(0,)))[0] == lands + (1 - lands) / 2
    assert standing_odds(on_foot("boy", "boy", wounds=(0, 1))) == (0, 1)


def test_exactly_the_jousts_that_may_never_end_are_refused():
    rng, reasons = Random(3), []
    for _ in range(200):
        lines = [Profile(*(rng.randint(1, top) for top in (10, 5, 10, 2, 2, 2))) for _ in range(2)]
        reasons.append(stalemate(*lines))
        terms = type("Unchecked", (SimpleNamespace,), {"__hash__": object.__hash__})
        state = RULES.start(
            terms(lists=STANDARD_LISTS, orcs=tuple(map(Orc, lines)), players=2, dogs=0, rowdy=False)
        )
        if reasons[-1]:
            with pytest.raises(Endless):
                match_odds(state, RULES, roar)
        else:
            assert sum(match_odds(state, RULES, roar).values()) == 1
    assert len(set(reasons)) == 4


@pytest.mark.parametrize(
    ("orcs", "cause"),
    [
        (("3/1/9/1/1/1", "3/1/9/1/1/1"), "neither can wound the other"),
        (("3/3/7/1/1/1", "3/3/7/1/1/1"), "neither's sword can"),
        (("1/4/9/1/1/1", "9/1/4/1/1/1"), "can never win a tilt"),
        (("boy",), "needs one Orc"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_the_reason(orcs, cause):
    with pytest.raises(Unplayable, match=cause):
        joust(orcs=orcs)


def test_a_joust_is_for_two():
    with pytest.raises(Unplayable, match="for 2 players, not 3"):
        joust("easy,easy,easy")


@pytest.mark.parametrize("apart", [9.9, 20.1, float("nan")])
def test_lists_of_a_silly_length_are_refused(apart):
    with pytest.raises(Unplayable, match="apart"):
        ListsFile("Silly", apart=apart).level()


def test_every_rank_has_its_line():
    assert {orc.title: orc.line for orc in RANKS.values()} == {
        "Boy": "3/3/4/1/2/1",
        "Black Orc": "4/3/4/1/2/1",
        "Big 'Un": "4/4/4/1/3/1",
        "Boss": "4/4/4/1/3/2",
        "Black Orc Boss": "5/5/4/1/3/2",
        "Big Boss": "5/4/5/2/4/3",
        "Black Orc Big Boss": "6/5/5/2/4/3",
        "Warboss": "6/4/5/3/5/4",
        "Black Orc Warboss": "7/5/5/3/5/4",
    }
    assert joust().terms.orcs == (RANKS["big-boss"],) * 2


def test_every_orc_on_offer_is_read_by_name_and_title_and_a_savage_has_the_line_of_his_rank():
    for name, title in JOUSTIN.entrants.choices.items():
        plain = RANKS[name.removeprefix("savage-")]
        assert parse_orc(name) == parse_orc(title) == replace(plain, is_savage=name.startswith("savage"))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" BIG’UN ", "big-un"),
        ("black_orc warboss", "black-orc-warboss"),
        ("Orc War Boss", "warboss"),
        ("Savage Orc", "savage-boy"),
        (" 10 / 1/5/2/4/03", "10/1/5/2/4/3"),
        ("5 4 5 2 4 3", "5/4/5/2/4/3"),
    ],
)
def test_orcs_are_read_forgivingly(text, name):
    assert parse_orc(text).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("goblin", "no Orc called 'goblin'. The ranks are: boy,"),
        ("", "no Orc called ''"),
        ("5/4/5", "six numbers"),
        ("5/4/5/0/4/3", "W is 1 to 10, not 0"),
        ("5/11/5/2/4/3", "S is 1 to 10, not 11"),
        ("5/4/5/2/4/x", "A is a whole number from 1 to 10, not 'x'"),
        ("9" * 5000 + "/4/5/2/4/3", "WS is a whole number"),
    ],
    ids=range(7),
)
def test_the_command_refuses_a_bad_orc_with_the_cause(text, cause):
    assert cause in gobfest("odds", "joust", "boy", text).refusal()


def test_the_command_refuses_a_stalemate():
    assert "might never end" in gobfest("odds", "joust", "1/1/9/1/1/1", "1/1/9/1/1/1", "--json").refusal()


def test_the_command_prints_json_or_a_table():
    chances = json.loads(gobfest("odds", "joust", "3/3/4/1/2/1", "Big 'Un", "--json").out)
    assert chances == pytest.approx({"first": 0.167261, "second": 0.832739}, abs=1e-6)
    first, second = gobfest("odds", "joust", "big-boss", "warboss").out.splitlines()[-2:]
    assert first.split()[:4] == ["first", "(Big", "Boss)", "10.16%"]
    assert second.split()[:3] == ["second", "(Warboss)", "89.84%"]


def test_set_up_is_shown_the_same_odds():
    assert JOUSTIN.entrants.forecast(["boy", "big-un"]) == pytest.approx([0.167261, 0.832739], abs=1e-6)
