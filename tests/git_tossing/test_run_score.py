"""Where the length of a steered run is written."""

import pytest
from pygame import FRect, Vector2

from game.scenes.git_tossing.cast import GIT_HEIGHT
from game.scenes.git_tossing.prompts import place_score


@pytest.mark.parametrize("reach", [1, 2, 6])
def test_it_hides_neither_the_git_nor_his_arrow(reach):
    start, inch = Vector2(600, 400), 35
    git = FRect(0, 0, 1.5 * inch, GIT_HEIGHT * inch - 1).move_to(midbottom=start)
    for bearing in range(0, 360, 10):
        end = start + Vector2(reach * inch, 0).rotate(bearing)
        label = place_score(start, end, inch)
        assert not label.colliderect(git) and not label.clipline(start, end)
