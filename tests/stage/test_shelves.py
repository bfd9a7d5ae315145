"""Caches that are bounded in bytes."""

import pygame

from game.stage.keeping import leave_place, shelved


def test_a_shelved_picture_lasts_until_it_is_crowded_out_or_its_place_is_left():
    painted = []

    @shelved(megabytes=1)
    def square(side, colour="red"):
        painted.append(side)
        return pygame.Surface((side, side))

    assert square(10) is square(10)
    assert square(10, colour="blue") is not square(10)
    for side in (400, 10, 401, 10, 400):
        square(side)
    leave_place()
    square(10)
    assert painted == [10, 10, 400, 401, 400, 10]
