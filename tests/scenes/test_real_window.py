"""The real program, in a real window under Xvfb, with real clicks and keys; and with no display at all."""

import os
import shutil
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path

import pygame
import pytest
from driver import Driver

from game.engine.events import Chose
from game.match.match import Match
from game.rules.git_tossing.events import SpotMeasured
from game.scenes.live_scene import LiveScene
from game.stage.canvas import unit_for
from game.storage.library import past_matches
from game.storage.records import read_record
from game.storage.settings import Settings, save_settings

GOBFEST = [sys.executable, "-m", "game"]
FINISHED = Path(__file__).parents[1] / "records" / "finished.jsonl"
SIZE = (640, 360)
UNIT = unit_for(SIZE)


def environment(**changes):
    screens = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    return {name: value for name, value in os.environ.items() if name not in screens} | changes


def eventually(find, what):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        if found := find():
            return found
        time.sleep(0.1)
    pytest.fail(f"gave up waiting for {what}")


class Desktop:
    def __init__(self, display):
        self.env = environment(DISPLAY=display)
        self.game = None

    def launch(self, *arguments, **changes):
        self.game = subprocess.Popen(
            [*GOBFEST, *arguments], env=self.env | changes, stderr=subprocess.PIPE, text=True
        )
        search = ["xdotool", "search", "--onlyvisible", "--class", "."]
        window = eventually(
            lambda: subprocess.run(search, env=self.env, capture_output=True).stdout, "the window"
        )
        self.do("windowfocus", window.split()[0].decode())

    def do(self, *words):
        assert self.game.poll() is None, self.game.stderr.read()
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def click(self, at):
        self.do("mousemove", round(at[0] * UNIT), round(at[1] * UNIT), "click", 1)

    def kill(self):
        if self.game:
            self.game.kill()
            self.game.communicate()


@pytest.fixture
def desktop():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{' and '.join(missing)} not installed")
    screen = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{SIZE[0]}x{SIZE[1]}x24",
    ]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        desktop = Desktop(f":{xvfb.stdout.readline().strip()}")
        try:
            yield desktop
        finally:
            desktop.kill()
            xvfb.terminate()


def saved():
    """The match as its record stands, played on to the open question."""
    paths = [path for path in past_matches() if path.stat().st_size]
    return match_in(paths[0], paths[0].stat().st_size) if paths else None


@lru_cache(maxsize=1)
def match_in(path, size):
    """It is asked for ten times a second, and only worth reading again when it has grown."""
    record = read_record(path)
    match = Match(record.setup, record.events)
    match.advance()
    return match


def spot_on_screen(match, share):
    """Where the real window shows a point of the field, from the same scene laid out here."""
    driver = Driver((320, 180))  # the layout is the same at any size
    driver.app.push(LiveScene(driver.app, match, recorder=None))
    driver.draw()
    venue = driver.scene.show.venue
    return venue.camera.to_screen(venue.arena.plane(match.state.corner(0)) * (1 - share))


def play_until(desktop, is_done):
    def take_a_turn():
        match = saved()
        if match and not is_done(match) and match.question and match.question.seat == 0:
            is_aiming = match.question.tag == "pick_spot"
            if is_aiming and len(match.state.gits) <= 2:
                time.sleep(0.5)
                desktop.click(spot_on_screen(match, 0.25))
                desktop.click((1146, 672))
            else:
                desktop.do("key", "--delay", 60, *(["Left", "minus"] if is_aiming else []), "Return")
            # Let it sink in, or a second helping of keys could answer the next question.
            for _ in range(15):
                if saved().events == match.events:
                    time.sleep(0.1)
        return match if match and is_done(match) else None

    return eventually(take_a_turn, "the match to move on")


def test_a_contest_is_played_killed_and_continued_in_a_real_window(desktop):
    save_settings(Settings(speed="instant"))
    desktop.launch("play", "git-tossing", "--players", "human:Grug,normal", "--seed", "4")
    before = play_until(
        desktop, lambda match: len(match.state.gits) > 2 and match.question and match.question.seat == 0
    )
    desktop.kill()

    desktop.launch(SDL_AUDIODRIVER="none")  # making every sound once is enough
    desktop.click((270, 256))  # Continue
    after = play_until(desktop, lambda match: match.ending)

    assert after.events[: len(before.events)] == before.events
    assert len(past_matches()) == 1
    mine = [
        event
        for event in after.events
        if isinstance(event, SpotMeasured) and after.state.gits[event.git].owner == 0
    ]
    assert mine[0].distance == pytest.approx(0.25 * 12_000 * 2**0.5, abs=100)
    assert mine[0].guess == mine[0].max_range
    assert mine[-1].guess < mine[-1].max_range
    assert (
        sum(
            isinstance(event, Chose) and event.question == "pick_spot" and event.seat == 0
            for event in after.events
        )
        == 3
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_message_names_headless():
    result = subprocess.run(
        [*GOBFEST, "play", "git-tossing"], env=environment(), capture_output=True, text=True, timeout=60
    )
    [message] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "no display" in message
    assert "--headless" in message
    assert not past_matches()


def test_a_chosen_video_driver_is_respected_and_no_audio_is_no_matter():
    env = environment(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="no-such-driver")
    save_settings(Settings(speed="instant"))
    with subprocess.Popen(
        [*GOBFEST, "play", "git-tossing", "--players", "hard,easy"], env=env, stderr=subprocess.PIPE
    ) as game:
        try:
            eventually(lambda: game.poll() is not None or ((match := saved()) and match.state.gits), "a toss")
            assert game.poll() is None
        finally:
            game.kill()
        assert game.stderr.read() == b""


@pytest.mark.soak
def test_export_draws_the_chosen_moment_with_no_display(tmp_path):
    for at in ("0.3", "1"):
        command = [
            *GOBFEST,
            "export",
            str(FINISHED),
            str(tmp_path / f"{at}.png"),
            "--at",
            at,
            "--size",
            "640x360",
        ]
        subprocess.run(command, env=environment(), check=True, capture_output=True)
    early, late = (pygame.image.load(tmp_path / name) for name in ("0.3.png", "1.png"))
    assert early.size == late.size == (640, 360)
    scoreboard = pygame.Rect(0, 0, 130, 150)
    assert pygame.image.tobytes(early.subsurface(scoreboard), "RGB") != pygame.image.tobytes(
        late.subsurface(scoreboard), "RGB"
    )
    red, green, blue, _ = pygame.transform.average_color(late, pygame.Rect(270, 130, 100, 100))
    assert green > blue and red + green > 150
