"""Drives the scenes as a player would, frame by frame, with no window."""

import pygame
from pygame import Vector2

from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.git_tossing.prompts import ObstaclePrompt
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.scenes.results import ResultsScene
from game.scenes.title import TitleScene
from game.stage.inputs import Click, Press, Typed
from game.stage.speaker import Speaker
from game.storage.levels import find_level
from game.storage.settings import Settings

GAME = GAMES["git-tossing"]


def contest(players="human,normal", seed=1, level="meadow", **variants):
    variants = {name.replace("_", "-"): amount for name, amount in variants.items()}
    return arrange(GAME, parse_seats(players, GAME.seat_names), find_level(GAME, level), variants, seed)


def finished(setup):
    match = Match(setup)
    match.play_ai()
    return match


class Driver:
    def __init__(self, size=(640, 360), settings=None, speed="instant"):
        self.surface = pygame.Surface(size)
        self.app = SceneManager(Speaker.silent(), settings or Settings(speed=speed))
        self.app.push(TitleScene(self.app))
        self.cut_short = set()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def prompt(self):
        return getattr(self.scene, "prompt", None)

    def begin(self, setup):
        self.app.push(LiveScene.begin(self.app, setup))
        return self.scene

    def draw(self):
        self.cut_short.update(self.app.draw(self.surface).cut_short)

    def frame(self, seconds=0.35):
        self.draw()
        self.app.update(seconds)

    def give(self, given):
        self.draw()
        self.app.give(given)
        self.app.update(0.01)

    def press(self, *keys):
        for key in keys:
            self.give(Press(key, types=len(key) == 1))

    def type(self, text):
        self.give(Typed(text))

    def controls(self):
        self.draw()
        return {control.name: control for control in self.scene.focus.controls}

    def click(self, name):
        self.give(Click(Vector2(self.controls()[name].rect.center)))

    def click_field(self, share):
        """That share of the way from the thrower's corner to the middle."""
        self.draw()
        show = self.scene.show
        corner = show.venue.arena.plane(show.state.corner(self.prompt.seat))
        self.give(Click(show.venue.camera.to_screen(corner * (1 - share))))

    def wait(self, until=None, seconds=0.1):
        """Run until a human is wanted, or something else is so. Returns the seconds that took."""
        until = until or (lambda: self.prompt or isinstance(self.scene, ResultsScene))
        for frames in range(20_000):
            if until():
                self.app.update(0.71)  # or the next press would be taken for one more of a run
                return frames * seconds
            self.app.update(seconds)
        raise AssertionError("it never happened")

    def answer_by_keys(self):
        if isinstance(self.prompt, AimPrompt | ObstaclePrompt):
            self.press("down", "less")
        if isinstance(self.prompt, ObstaclePrompt) and self.scene.match.question.left < 2:
            self.press("n")
        else:
            asked = self.prompt
            self.press("confirm")
            if isinstance(asked, ObstaclePrompt) and self.prompt is asked:
                self.press("n")

    def answer_by_mouse(self):
        if isinstance(self.prompt, AimPrompt):
            self.click_field(0.55)
        controls = self.controls()
        buttons = ("Toss!", "Run!", "Keep it", "Roll", "Not now", "Place no more")
        first_choice = next((name for name, control in controls.items() if control.focusable), None)
        self.click(next((name for name in buttons if name in controls), first_choice))

    def play(self, answer, until=None):
        """Answer every prompt up to the results, or up to a prompt that `until` is true of."""
        for _ in range(500):
            self.wait()
            if isinstance(self.scene, ResultsScene) or (until and self.prompt and until()):
                return
            if self.prompt:
                answer()
        raise AssertionError("the match never ended")
