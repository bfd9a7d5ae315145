"""Dust, stars, splashes and words that pop up. They are chance's own, and never touch a result."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.comfort import COMFORT
from game.stage.dust import draw_puff
from game.stage.theme import GOLD, Colour

_LONGEST_LIFE = 0.75


class Spray(NamedTuple):
    colour: Colour
    specks: int
    speed: float
    size: float
    gravity: float
    icon: str = ""
    is_cloud: bool = False


DUST = Spray((206, 184, 140), 9, 5.5, 0.45, 0, is_cloud=True)
CLODS = Spray((96, 66, 40), 12, 4.5, 0.12, 22)
CHIPS = Spray((170, 172, 180), 12, 6, 0.11, 22)
LEAVES = Spray((70, 128, 52), 14, 3.5, 0.14, 7)
SAUCE = Spray((176, 52, 24), 18, 3, 0.14, 18)
PAINT = Spray((110, 200, 70), 22, 5, 0.15, 12)
STARS = Spray(GOLD, 6, 3.5, 0.7, 8, "star")
BONES = Spray(GOLD, 3, 3, 0.9, 16, "bone")


@dataclass
class _Speck:
    spray: Spray
    at: Vector2
    velocity: Vector2
    life: float
    shape: int


@dataclass
class _Word:
    text: str
    at: Vector2
    colour: Colour
    size: float
    seconds: float
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._specks: list[_Speck] = []
        self._words: list[_Word] = []
        self._rng = Random()

    def burst(self, spray: Spray, at: Vector2) -> None:
        for shape in range(spray.specks):
            velocity = Vector2(spray.speed * self._rng.uniform(0.3, 1), 0).rotate(self._rng.uniform(0, 360))
            velocity.y -= spray.gravity * 0.2
            self._specks.append(
                _Speck(spray, at.copy(), velocity, self._rng.uniform(0.4, _LONGEST_LIFE), shape)
            )

    def pop(self, text: str, at: Vector2, colour: Colour, size: float = 26, seconds: float = 1.1) -> None:
        self._words = [word for word in self._words if word.at.distance_to(at) > 3]
        self._words.append(_Word(text, at.copy(), colour, size, seconds))

    def update(self, seconds: float) -> None:
        self._specks = [speck for speck in self._specks if speck.life > seconds]
        self._words = [word for word in self._words if word.age + seconds < word.seconds]
        for speck in self._specks:
            speck.life -= seconds
            speck.velocity = speck.velocity * 0.1**seconds + (0, speck.spray.gravity * seconds)
            speck.at += speck.velocity * seconds
        for word in self._words:
            word.age += seconds

    def draw(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        self.draw_specks(canvas, camera)
        self.draw_words(canvas, camera, within)

    def draw_specks(self, canvas: Canvas, camera: Camera) -> None:
        for speck in self._specks:
            if COMFORT.is_calm and not speck.spray.is_cloud:
                continue  # a burst of bright specks is a flash
            at, size = camera.to_screen(speck.at), speck.spray.size * camera.inch * min(1, speck.life * 3)
            if speck.spray.is_cloud:
                age = 1 - speck.life / _LONGEST_LIFE
                draw_puff(canvas, at, speck.spray.size * camera.inch, age, speck.shape, speck.spray.colour)
            elif speck.spray.icon:
                canvas.icon(speck.spray.icon, at, 4 + round(size / 4) * 4, speck.spray.colour)
            else:
                canvas.disc(at, size, speck.spray.colour)

    def draw_words(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        for word in self._words:
            style = Style("bold", word.size)
            with canvas.flowing(canvas.text_scale):
                box = FRect((0, 0), canvas.text_size(word.text, style, within.w))
            risen = 1 if COMFORT.is_calm else 1 - 0.002**word.age
            box.midbottom = camera.to_screen(word.at) - (0, 22 * risen)
            alpha = min(1, (word.seconds - word.age) * 5)
            box = canvas.take_room(box, within)
            canvas.text(word.text, box, style, word.colour, "centre", outline=2.5, alpha=alpha)
