"""The sounds are judged by measurement, and played on SDL's dummy audio driver."""

import os
from collections.abc import Iterator
from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest

from game.stage import synth
from game.stage.sounds import RECIPES, TAKES, render
from game.stage.speaker import HUSH_MILLISECONDS, VOICES, Speaker
from game.stage.synth import RATE, Wave


def spectrum(wave: Wave, rate: int = RATE) -> tuple[Wave, Wave]:
    """Frequencies, and the share of the energy at each."""
    power = np.abs(np.fft.rfft(wave)) ** 2
    return np.fft.rfftfreq(len(wave), 1 / rate).astype(np.float64), power / power.sum()


def centroid(wave: Wave, rate: int = RATE) -> float:
    hertz, share = spectrum(wave, rate)
    return float(hertz @ share)


def playing() -> list[pygame.mixer.Sound]:
    channels = (pygame.mixer.Channel(number) for number in range(pygame.mixer.get_num_channels()))
    return [sound for channel in channels if channel.get_busy() and (sound := channel.get_sound())]


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", RECIPES)
def test_takes_are_clean_level_warm_and_different(name: str) -> None:
    takes = [render(name, take) for take in range(TAKES)]
    for wave in takes:
        assert np.abs(wave).max() < 1 / 3
        assert np.abs(wave[[0, -1]]).max() < 1e-4
        assert abs(wave.mean()) < 1e-6
        decibels = 20 * np.log10(synth.loudness(wave) / synth.FULL_LOUDNESS)
        assert decibels == pytest.approx(RECIPES[name].decibels, abs=2.5)
        hertz, share = spectrum(wave)
        assert share[hertz > 5000].sum() < 0.05, "harsh"
        assert share[hertz > 200].sum() > 0.25, "lost on small speakers"
    assert not any(np.array_equal(one, other) for one, other in combinations(takes, 2))


@pytest.mark.parametrize(
    ("name", "seconds"),
    {
        "dice": 0.5,
        "spin": 0.9,
        "scream": 1.1,
        "patter": 0.6,
        "laugh": 1.4,
        "fire": 1.5,
        "argue": 2.0,
        "fanfare": 2.0,
    }.items(),
)
def test_sounds_last_as_long_as_their_animations(name: str, seconds: float) -> None:
    assert len(render(name, 0)) / RATE == pytest.approx(seconds, abs=0.08)


def test_a_take_is_the_same_every_time() -> None:
    assert np.array_equal(render("splat", 1), render("splat", 1))


def test_bigger_creatures_sound_lower() -> None:
    ogre, dwarf, goblin = (centroid(render(name, 1)) for name in ("shout", "dwarf-scream", "scream"))
    assert ogre < dwarf < goblin


def test_a_wide_open_filter_changes_nothing() -> None:
    wave = synth.buzz(0.1, 220)
    assert synth.band(wave, 1000, octaves=1e6) == pytest.approx(wave, abs=1e-6)


def test_noise_follows_its_sweep_at_a_steady_level() -> None:
    start, *_, end = np.split(synth.noise(np.random.default_rng(0), 1, (500, 500, 3000, 3000), 0.3), 4)
    assert (centroid(start), centroid(end)) == pytest.approx((500, 3000), rel=0.1)
    assert start.std() == pytest.approx(end.std(), rel=0.1)


def test_a_high_sawtooth_barely_aliases() -> None:
    hertz, share = spectrum(synth.buzz(1, 1700))
    assert share[(hertz.round() % 1700 != 0) & (hertz < 6000)].sum() < 1e-3


@pytest.mark.parametrize(
    ("rate", "size", "channels"), [(22050, -16, 1), (44100, -16, 2), (48000, 32, 2), (48000, -16, 6)]
)
def test_length_and_pitch_survive_any_mixer_format(rate: int, size: int, channels: int) -> None:
    pygame.mixer.init(rate, size, channels, allowedchanges=0)
    Speaker().play("whistle")
    (sound,) = playing()
    left = pygame.sndarray.array(sound).reshape(-1, channels)[:, 0].astype(np.float64)
    original = render("whistle", 1)
    assert len(left) / rate == pytest.approx(len(original) / RATE, abs=0.01)
    assert centroid(left, rate) == pytest.approx(centroid(original), rel=0.05)


def test_volume_applies_on_a_mono_mixer() -> None:
    pygame.mixer.init(channels=1, allowedchanges=0)
    Speaker().play("fanfare", volume=0.5, pan=1)
    assert pygame.mixer.Channel(0).get_volume() == 0.5


def test_a_take_is_never_played_twice_running() -> None:
    speaker = Speaker()
    heard = []
    for _ in range(20):
        speaker.play("scream")
        heard += playing()
        pygame.mixer.stop()
    assert len(heard) == 20
    assert all(one is not other for one, other in pairwise(heard))


def test_a_new_sound_takes_over_when_every_voice_is_busy() -> None:
    speaker = Speaker()
    for _ in range(VOICES):
        speaker.play("fanfare")
    speaker.play("fire", volume=7, pan=-7)
    assert sum(sound.get_length() < 1.8 for sound in playing()) == 1


def test_muting_stops_sound_until_unmuted() -> None:
    speaker = Speaker()
    speaker.play("fanfare")
    speaker.muted = True
    speaker.play("fanfare")
    assert not playing()
    speaker.muted = False
    speaker.play("fanfare")
    assert len(playing()) == 1


def test_hush_fades_rather_than_cuts() -> None:
    speaker = Speaker()
    speaker.play("fanfare")
    speaker.hush()
    assert playing()
    pygame.time.wait(HUSH_MILLISECONDS + 80)
    assert not playing()


@pytest.mark.soak
def test_prepare_leaves_nothing_to_synthesise(monkeypatch: pytest.MonkeyPatch) -> None:
    speaker = Speaker(muted=True)
    assert len(list(speaker.prepare())) == len(RECIPES) * TAKES
    monkeypatch.delattr("game.stage.studio.render")
    speaker.muted = False
    speaker.play("cheer")
    assert len(playing()) == 1


def test_a_silent_speaker_leaves_the_mixer_alone_but_catches_typos() -> None:
    silent = Speaker.silent()
    assert pygame.mixer.get_init() is None
    Speaker().play("fanfare")
    silent.play("cheer")
    silent.muted = True
    silent.close()
    assert len(playing()) == 1
    with pytest.raises(KeyError, match="sploot"):
        silent.play("sploot")


def test_no_audio_device_means_silence_without_complaint(
    monkeypatch: pytest.MonkeyPatch, capfd: pytest.CaptureFixture[str]
) -> None:
    def fail(*_: int, **__: int) -> None:
        os.write(2, b"ALSA lib: cannot find card '0'\n")
        raise pygame.error("no such device")

    monkeypatch.setattr(pygame.mixer, "init", fail)
    speaker = Speaker()
    speaker.play("cheer")
    speaker.hush()
    assert not speaker.available
    assert not list(speaker.prepare())
    os.write(2, b"stderr is back")
    assert capfd.readouterr() == ("", "stderr is back")


def test_closing_ends_preparation_and_playback() -> None:
    speaker = Speaker()
    steps = speaker.prepare()
    next(steps)
    speaker.close()
    speaker.close()
    speaker.play("cheer")
    assert not list(steps)
    assert not speaker.available
    assert pygame.mixer.get_init() is None
