"""The dice favour no face, whoever rolls them."""

from collections import Counter, defaultdict

import pytest
from fair_dice import SIGNIFICANCE, chi_square, faces_rolled, played_live

from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.storage.levels import find_level


def test_the_dice_of_humans_and_of_the_ai_pass_a_chi_square_test(effort):
    game, counts = GAMES["joustin"], defaultdict(Counter)
    level = find_level(game, game.default_level)
    for seed in range(effort(750)):
        seats = parse_seats(("human,hard", "hard,human")[seed % 2], game.seat_names)
        for key, count in faces_rolled(played_live(arrange(game, seats, level, {}, seed))).items():
            counts[key] += count
    for who in ("human", "AI"):
        assert counts[who, 6].total() > 1500
        assert chi_square(counts[who, 6], 6)[1] > SIGNIFICANCE


def test_the_test_agrees_with_the_tables_and_catches_a_loaded_die():
    statistic, chance = chi_square(Counter({1: 123, 2: 77, 3: 100, 4: 100, 5: 105, 6: 95}), 6)
    assert (statistic, chance) == pytest.approx((11.08, 0.05), abs=0.002)
    assert chi_square(Counter({1: 230, 2: 230, 3: 230, 4: 230, 5: 230, 6: 350}), 6)[1] < SIGNIFICANCE
