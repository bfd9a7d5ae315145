"""The encoder, the editing, and whole GIFs read back by Pillow."""

import io
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence
from pygame import FRect, Vector2

from game.commentary.moments import big_moments
from game.engine.events import standing
from game.scenes.dog_bowl.headline import HEADLINE_DEPTH
from game.scenes.sharing import editing, film
from game.scenes.sharing.film import Film, NothingToFilm
from game.scenes.sharing.gif import Reel
from game.scenes.sharing.rehearsal import Performance, Tick, frames_in
from game.scenes.sharing.titles import Screen
from game.stage.camera import Camera
from game.storage.records import read_record

RECORDS = Path(__file__).parents[1] / "records"
GAMES = ("finished", "snotling-500", "squigiators", "joustin", "throw-team-mate", "dog-bowl")


def run_out(work):
    try:
        while True:
            next(work)
    except StopIteration as finished:
        return finished.value


def frames_of(data):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return [(np.asarray(frame.convert("RGB"), int), frame.info["duration"]) for frame in frames]


def noise(seed):
    pixels = np.random.default_rng(seed).integers(0, 4, (64, 48, 3), np.uint8) * 80
    return pygame.surfarray.make_surface(pixels)


def as_array(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1)


def test_frames_come_back_as_they_went_in_and_cost_only_what_changed():
    reel, ground, drawn = Reel((64, 48)), noise(0), []
    for x in (0, 9, 9, 30, 60):
        frame = ground.copy()
        frame.fill("white", (x, 20, 4, 4))
        reel.add(frame, 6)
        drawn.append(as_array(frame))
    data = run_out(reel.encode())
    for (seen, milliseconds), wanted in zip(frames_of(data), drawn, strict=True):
        assert abs(seen - wanted).max() <= 4
        assert milliseconds == 60
    assert len(data) < 768 + 64 * 48 * 1.5


def test_the_size_limit_holds_for_pure_noise_and_costs_neither_time_nor_the_last_frame():
    reel = Reel((64, 48))
    for seed in range(30):
        reel.add(noise(seed), 6)
    assert len(run_out(reel.encode())) > 60_000
    data = run_out(reel.encode(under=20_000))
    frames = frames_of(data)
    assert len(data) < 20_000
    assert sum(milliseconds for _, milliseconds in frames) == 30 * 60
    assert abs(frames[-1][0] - as_array(noise(29))).max() <= 4


def test_a_held_camera_neither_travels_nor_shakes():
    camera = Camera(FRect(0, 0, 40, 40))
    camera.fit(FRect(0, 0, 400, 400), FRect(0, 0, 400, 400))
    camera.hold(FRect(10, 10, 20, 20))
    camera.look_at(Vector2(), 2)
    camera.shake(20)
    camera.update(0.1)
    assert (camera.to_screen(Vector2(10, 10)), camera.to_screen(Vector2(30, 30))) == ((0, 0), (400, 400))


def test_a_creeping_camera_becomes_one_shot_and_a_leap_becomes_a_cut():
    creeping = [Tick(0, FRect(x / 10, 0, 20, 20), ()) for x in range(40)]
    shots = editing.shots([*creeping, *[Tick(1, FRect(90, 0, 20, 20), ())] * 20])
    assert [tuple(shot) for shot in shots] == [tuple(shots[0])] * 40 + [(90, 0, 20, 20)] * 20
    assert shots[0].contains(creeping[20].view)


@pytest.mark.parametrize(
    "name", [name if name == "snotling-500" else pytest.param(name, marks=pytest.mark.soak) for name in GAMES]
)
def test_the_highlights_of_every_game_fit_and_hold_its_last_great_moment(name):
    record = read_record(RECORDS / f"{name}.jsonl")
    events, moments = standing(record.events), big_moments(record.setup, record.events)
    takes = run_out(editing.highlights(Performance(record.setup, events), events, moments, frames_in(13)))
    frames = [frame for take in takes for frame in take.frames]
    assert frames_in(3) < len(frames) <= frames_in(13)
    assert [each for each in moments if each.weight == 3][-1] in {frame.moment for frame in frames}
    for take in takes:
        assert len({frame.tick for frame in take.frames}) == len(take.frames)


def test_the_highlights_of_an_unfinished_match_end_on_a_card(monkeypatch):
    monkeypatch.setattr(film, "HIGHLIGHT_SECONDS", 5)
    record = read_record(RECORDS / "unfinished.jsonl")
    made = Film(record.setup, record.events[:34], size=(160, 90))
    shares = [made.share_done for _ in made.work()]
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)
    frames = frames_of(made.data)
    assert 4000 < sum(milliseconds for _, milliseconds in frames) <= 5000
    assert frames[-1][1] == 2000
    assert (frames[0][0] != frames[20][0]).any()


@pytest.mark.parametrize("name", GAMES)
def test_every_show_has_a_camera_to_hold(name):
    assert isinstance(Performance(read_record(RECORDS / f"{name}.jsonl").setup, []).venue.camera, Camera)


def test_a_long_stretch_is_cut_short_and_says_so(monkeypatch):
    monkeypatch.setattr(film, "LONGEST_STRETCH", 0.6)
    record = read_record(RECORDS / "finished.jsonl")
    made = Film(record.setup, record.events, range(45, 10_000), (160, 90))
    run_out(made.work())
    assert len(frames_of(made.data)) == 10
    assert "its first 0.6 seconds" in made.summary()


@pytest.mark.parametrize(
    ("count", "stretch", "cause"),
    [(0, None, "Nothing has happened"), (1, None, "no big moments"), (9, range(9, 20), "that stretch")],
)
def test_there_must_be_something_to_film(count, stretch, cause):
    record = read_record(RECORDS / "finished.jsonl")
    with pytest.raises(NothingToFilm, match=cause):
        Film(record.setup, record.events[:count], stretch)


@pytest.mark.soak
@pytest.mark.parametrize("name", [*GAMES, "stray-dogs"])
def test_whole_highlights_keep_to_their_limits(name):
    record = read_record(RECORDS / f"{name}.jsonl")
    made = Film(record.setup, record.events)
    run_out(made.work())
    gif = Image.open(io.BytesIO(made.data))
    assert gif.size == (640, 360)
    assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) <= 15_000
    assert len(made.data) < 8_000_000


def test_a_shot_keeps_faces_from_under_the_boards_at_the_top():
    view, rider = FRect(0, 0, 32, 18), FRect(14, 3, 4, 4)
    (bare,), (boarded,) = (editing.shots([Tick(0, view, (rider,), depth)]) for depth in (0, 122))
    assert (rider.top - bare.top) / bare.h < 0.2 < 0.27 < (rider.top - boarded.top) / boarded.h
    assert boarded.bottom == pytest.approx(bare.bottom)


def test_a_miss_is_framed_for_the_riders_and_not_just_their_boars():
    record = read_record(RECORDS / "joustin.jsonl")
    events = standing(record.events)
    misses = [each for each in big_moments(record.setup, record.events) if each.label == "Both spears miss"]
    (take,) = run_out(editing.highlights(Performance(record.setup, events), events, misses[:1], 200))
    shot = take.frames[len(take.frames) // 2].shot
    far_helmet = -5.0
    assert (far_helmet - shot.top) / shot.h > 0.33


def test_a_goal_keeps_its_caption_and_its_board_keeps_off_the_scorers_speech():
    record = read_record(RECORDS / "dog-bowl.jsonl")
    events, moments = standing(record.events), big_moments(record.setup, record.events)
    goal = next(place for place, each in enumerate(moments) if each.icon == "goal")
    performance = Performance(record.setup, events)
    take, *_ = run_out(editing.highlights(performance, events, moments[goal : goal + 2], 200))
    assert len({frame.moment for frame in take.frames}) == 2
    performance, screen = Performance(record.setup, events), Screen(pygame.Surface((160, 90)))
    run_out(performance.cue(take.stretch))
    tick, cheers = -1, []
    for frame in take.frames:
        for _ in range(frame.tick - tick):
            performance.advance()
        tick = frame.tick
        if performance.venue.headline and performance.place == moments[goal].place:
            cheers.append(frame.moment)
            if len(cheers) == 15:
                performance.venue.camera.hold(frame.shot.move(0, 1))
                performance.show.draw_field(screen, screen.field)
                speech = screen.bubbles[-1]
    assert set(cheers) == {moments[goal]}
    assert speech.top >= HEADLINE_DEPTH
