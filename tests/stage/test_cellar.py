"""Figures' frames in nameless files."""

from itertools import count
from random import Random

import pygame
import pytest

from game.stage import atelier, cellar, spooling
from game.stage.cellar import Cellar
from game.stage.sprites import Sprite


@pytest.fixture(autouse=True)
def roomy_disk(monkeypatch):
    monkeypatch.setattr(spooling, "_SPARE_DISK", 0)
    monkeypatch.setattr(cellar, "_CRATES", 2)
    monkeypatch.setattr(cellar, "monotonic", count(step=1000).__next__)


def frame(number, side=300):
    """Two fit in a megabyte."""
    image = pygame.image.frombytes(Random(number).randbytes(4 * side * side), (side, side), "BGRA")
    return Sprite(image, (number, 7), {"hand": (1, 2)})


def contents(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA"), sprite.anchor, sprite.points


def lay_down(frames, *numbers):
    for number in numbers:
        list(frames.lay_down(number, frame(number)))


def test_frames_come_back_whole_after_a_rest_and_take_none_of_the_shelf():
    frames = Cellar(1, megabytes_on_disk=8)
    lay_down(frames, *range(5))
    list(frames.lay_down("large", frame(9, side=600)))
    for _ in range(2):
        assert contents(frames.get("large")) == contents(frame(9, side=600))
        assert contents(frames.get(4)) == contents(frame(4))
        frames.put_back(4)
        atelier.tend_all()
    assert frames.used == 0


def test_the_crate_used_longest_ago_goes_but_a_frame_in_hand_stays_true():
    frames = Cellar(1, megabytes_on_disk=2)
    lay_down(frames, 0, 1, 2, 3)
    in_hand = frames.get(2)
    frames.get(0)
    lay_down(frames, 4)
    assert [number for number in range(5) if frames.get(number)] == [0, 1, 4]
    frames.clear()
    assert not any(map(frames.get, range(5)))
    assert contents(in_hand) == contents(frame(2))


def test_a_frame_is_not_handed_out_while_it_is_half_written():
    frames = Cellar(1, megabytes_on_disk=4)
    assert [frames.get(0) for _ in frames.lay_down(0, frame(0, side=500))] == [None, None]
    assert frames.get(0)


def test_frames_go_on_the_shelf_once_the_disk_is_nearly_full(monkeypatch):
    frames = Cellar(1, megabytes_on_disk=2)
    lay_down(frames, 0, 1)
    monkeypatch.setattr(spooling, "_SPARE_DISK", 1 << 60)
    lay_down(frames, 2)
    assert [contents(frames.get(number)) for number in range(3)] == [contents(frame(n)) for n in range(3)]
    assert frames.used > 0


def test_once_it_is_full_the_disk_is_written_only_at_a_steady_rate(monkeypatch):
    monkeypatch.setattr(cellar, "monotonic", lambda: 0)
    frames = Cellar(2, megabytes_on_disk=2)
    lay_down(frames, *range(30))
    assert [number for number in range(30) if frames.get(number)] == [2, 3, 4, 5, 28, 29]
    monkeypatch.setattr(cellar, "monotonic", lambda: cellar._SECONDS_TO_REFILL / 2)
    lay_down(frames, *range(30, 60))
    assert [number for number in range(60) if frames.get(number)] == [30, 31, 32, 58, 59]
