"""The cache, the cross-fades, the crowd's mood and the limiter, on SDL's own mixer."""

import time

import numpy as np
import pygame
import pytest

from game import folders
from game.stage import headroom, studio
from game.stage.beds import DUCKED, FADE_SECONDS, Ambience, Mood
from game.stage.speaker import VOICES, Speaker, Volumes
from game.stage.studio import Piece, Studio
from game.stage.synth import RATE

FULL = Volumes()
_CEILINGS = {"tune": headroom.MUSIC, "murmur": headroom.MURMUR, "roar": headroom.ROAR, "effect": 0.33}


@pytest.fixture(autouse=True)
def own_cache(rough_pictures, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "cache_home", lambda: tmp_path / "cache")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def flat(monkeypatch):
    """The worst that could be played: every sound stays at its ceiling throughout."""
    monkeypatch.setattr(studio, "synthesise", lambda piece: np.full(RATE, _CEILINGS[piece.kind]))
    for place in ("menu", "joustin", "festival"):
        for kind in ("tune", "murmur", "roar"):
            Studio().make(Piece(kind, place))


def run(speaker, seconds, place="joustin", volumes=FULL, is_paused=False):
    for _ in range(round(seconds / 0.05)):
        speaker.update(0.05, Ambience(place, is_paused), volumes)


def loops():
    """The volumes of the tunes, the murmurs and the roars that are playing."""
    channels = [pygame.mixer.Channel(VOICES + number) for number in range(6)]
    pairs = (channels[:2], channels[2:4], channels[4:])
    return [sorted(each.get_sound().get_volume() for each in pair if each.get_busy()) for pair in pairs]


def test_the_worst_mix_stays_under_full_scale_on_real_output(flat, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    speaker = Speaker()
    run(speaker, 2)
    for number in range(60):
        speaker.mood.stir(1)
        speaker.play(("cheer", "cannon", "fanfare")[number % 3])
        run(speaker, 0.05, "joustin" if number < 30 else "festival")
        if number == 40:
            speaker.hush()
        time.sleep(0.003)
    speaker.close()
    assert 0.8 < np.abs(np.fromfile(tmp_path / "out.raw", "int16") / 32768).max() < 0.98


def test_tunes_cross_fade_and_the_old_one_is_let_go(flat):
    speaker = Speaker()
    run(speaker, 2, "menu")
    assert loops() == [[1], [], []]
    run(speaker, FADE_SECONDS / 2)
    assert loops()[0] == pytest.approx([0.5, 0.5], abs=0.06)
    run(speaker, FADE_SECONDS)
    assert loops() == [[1], [1], [0]]


def test_a_pause_ducks_and_a_hush_does_not(flat):
    speaker = Speaker()
    run(speaker, 2, is_paused=True)
    assert loops()[0] == loops()[1] == pytest.approx([DUCKED], abs=0.01)
    speaker.hush()
    time.sleep(0.16)
    run(speaker, 1)
    assert loops()[0] == [1]


def test_each_volume_is_its_own_and_muting_stops_the_loops(flat):
    speaker = Speaker()
    run(speaker, 2, volumes=Volumes(0.25, 0.5, 0))
    assert loops() == [[], [0.5], [0]]
    speaker.play("thud")
    speaker.play("groan")
    assert [pygame.mixer.Channel(number).get_volume() for number in range(2)] == [0.25, 0.5]
    speaker.muted = True
    run(speaker, 1)
    assert not pygame.mixer.get_busy()
    speaker.muted = False
    run(speaker, 2)
    assert loops()[0] == [1]


def test_the_crowd_swells_and_settles(flat):
    speaker = Speaker()
    run(speaker, 2)
    speaker.mood.stir(1)
    run(speaker, 0.7)
    assert loops()[2][0] > 0.7
    run(speaker, 12)
    assert loops()[2][0] < 0.1


def test_lively_play_keeps_the_crowd_warm():
    once, often = Mood(), Mood()
    for mood in (once, often, often, often):
        mood.stir(1)
    for _ in range(100):
        once.update(0.1)
        often.update(0.1)
    assert often.level > 2 * once.level


def test_a_sound_is_made_once_and_again_only_if_its_file_is_damaged(monkeypatch):
    made, piece = [], Piece("effect", "click")
    monkeypatch.setattr(studio, "synthesise", lambda piece: made.append(piece) or np.full(999, 0.1))
    list(Speaker().prepare())
    made.clear()
    list(Speaker().prepare())
    Speaker().play("click")
    assert not made
    for path in Studio().folder.glob("effect-click-*"):
        path.write_bytes(path.read_bytes()[:100] + b"\x7f" + path.read_bytes()[101:])
    assert Studio().fetch(piece) is None
    Speaker().play("click")
    assert len(made) == 1


def test_the_worker_makes_what_is_wanted_first_even_with_no_cache_to_write_to(tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    maker, wanted = Studio(), Piece("effect", "twang", 2)
    try:
        assert maker.open()
        until = time.monotonic() + 60
        while not maker.fetch(wanted) and time.monotonic() < until:
            time.sleep(0.02)
        assert maker.has(wanted) and not maker.has(Piece("effect", "twang", 1))
    finally:
        maker.close()
    assert not maker.folder.exists()
