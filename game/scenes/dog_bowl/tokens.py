"""The small things shown beside a model: what it means to do, the state it is in, and its own dice."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.engine.events import Rolled
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.state import Model, Status
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS, Fate, draw_d20
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.icons import mix
from game.stage.theme import BAD, CREAM, GOLD, INK, IRON
from game.stage.timeline import hump

ACT_ICONS = {
    Act.SHOOT: "shot",
    Act.THROW: "bowl-ball",
    Act.LOB: "lob",
    Act.FIGHT: "fist",
    Act.DODGE: "dodge",
}
CONDITIONS = {
    Status.DOGGED: "Dogged",
    Status.HANGING_ON: "Hanging on",
    Status.UNCONSCIOUS: "Out cold",
    Status.REMOVED: "Removed",
}
_DASH = 14


@dataclass
class Intent:
    """What a model has declared, until its dice are rolled."""

    act: Act
    line: tuple[Vector2, ...]
    """Where a shot or throw is from and to."""
    age: float = 0

    def draw_line(self, canvas: Canvas, camera: Camera, actor: Scrapper) -> None:
        if self.line:
            start, end = map(camera.to_screen, self.line)
            length = start.distance_to(end) * min(1, self.age / 0.2)
            for along in range(round(self.age * 40) % _DASH, round(length), _DASH):
                dot = start.move_towards(end, along)
                canvas.disc(dot, 3.2, INK)
                canvas.disc(dot, 2.2, mix(actor.colour or INK, CREAM, 0.35))

    def draw(self, canvas: Canvas, camera: Camera, actor: Scrapper) -> None:
        size = 15 + round(5 * hump(min(1, self.age / 0.25)))
        at = camera.to_screen(actor.overhead()) + (30 if actor.flip else -30, 0)
        for colour, grow in ((INK, 3.5), (CREAM, 2), (actor.colour or IRON, 0)):
            canvas.disc(at, size + grow, colour)
        canvas.icon(ACT_ICONS[self.act], at, 2 * size - 6)


@dataclass
class OwnRoll:
    """A roll that is nobody's business but the model's own: armour or Guts."""

    actor: Scrapper
    title: str
    needs: str
    rolls: tuple[Rolled, ...]
    age: float = 0

    def draw(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        plate = FRect(0, 0, 112 + 36 * len(self.rolls), 46)
        plate.midtop = camera.to_screen(self.actor.at + (0, self.actor.base)) + (0, 21)
        plate.clamp_ip(within)
        canvas.panel("slot", plate)
        canvas.text(self.title, FRect(plate.x + 10, plate.y + 4, 92, 20), Style("bold", 16), GOLD)
        canvas.text(self.needs, FRect(plate.x + 10, plate.y + 23, 92, 17), Style("plain", 14))
        for place, rolled in enumerate(self.rolls):
            tumbling = max(0, 1 - self.age / TUMBLE_SECONDS) * (place == len(self.rolls) - 1)
            at = Vector2(plate.x + 122 + 36 * place, plate.centery)
            draw_d20(canvas, rolled.faces[0], at, 31, Fate.SUCCESS if rolled.passed else Fate.HURT, tumbling)


def draw_tag(canvas: Canvas, camera: Camera, actor: Scrapper, model: Model, name: str) -> None:
    """Under his base: his name while he is part of the order, and what has been done to him."""
    line = FRect(0, 0, 100, 16).move_to(
        midtop=camera.to_screen(actor.at + (1.5 * actor.elbow_room, actor.base)) + (0, 3)
    )
    if name:
        canvas.text(name, line, Style("bold", 14), CREAM, "centre", outline=1.8)
        line.y += 16
    if model.status in (Status.DOGGED, Status.HANGING_ON):
        canvas.text(CONDITIONS[model.status], line, Style("bold", 13), BAD, "centre", outline=1.6)
    elif 0 < model.wounds < model.profile.wounds:
        draw_wounds(canvas, Vector2(line.center), model, 14)


def draw_wounds(canvas: Canvas, centre: Vector2, model: Model, size: float) -> None:
    for heart in range(model.profile.wounds):
        at = centre + ((heart - (model.profile.wounds - 1) / 2) * size, 0)
        canvas.icon("heart", at, size, alpha=1 if heart < model.wounds else 0.25)
