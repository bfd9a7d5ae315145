import pytest
from pygame import FRect, Vector2

from game.rules.snotling_500.track import TrackFile
from game.scenes.snotling_500.dolly import Dolly


@pytest.mark.parametrize("y", [1, 6, 12, 18, 23])
def test_a_driver_who_may_go_any_way_sees_his_longest_move_across_the_track(y):
    camera = Dolly(TrackFile("Straight").level())
    camera.fit(FRect(270, 0, 740, 560), FRect(0, 0, 1280, 720))
    camera.look_round(Vector2(30, y))
    assert camera.goal().top <= max(y - 11, 0)
    assert camera.goal().bottom >= min(y + 11, camera.width)
