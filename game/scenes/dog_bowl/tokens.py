"""The small things shown beside a model: what it means to do, the state it is in, and its own dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.engine.events import Rolled
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.state import Model, Status
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS, Fate, draw_d20
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.clearance import clearest, places_round
from game.stage.icons import mix
from game.stage.theme import BAD, CREAM, GOLD, INK, IRON, Colour
from game.stage.timeline import hump

ACT_ICONS = {
    Act.SHOOT: "shot",
    Act.THROW: "bowl-ball",
    Act.LOB: "lob",
    Act.FIGHT: "fist",
    Act.DODGE: "dodge",
}
CONDITIONS = {
    Status.DOGGED: "Last gasp",
    Status.HANGING_ON: "Hanging on",
    Status.UNCONSCIOUS: "Out cold",
    Status.REMOVED: "Removed",
}
_DASH = 14
_TAG = Style("bold", 14)


@dataclass
class Intent:
    """What a model has declared, until its dice are rolled."""

    act: Act
    line: tuple[Vector2, ...]
    """Where a shot or throw is from and to."""
    age: float = 0
    _box: FRect | None = None

    def draw_line(self, canvas: Canvas, camera: Camera, actor: Scrapper) -> None:
        if self.line:
            start, end = map(camera.to_screen, self.line)
            length = start.distance_to(end) * min(1, self.age / 0.2)
            for along in range(round(self.age * 40) % _DASH, round(length), _DASH):
                dot = start.move_towards(end, along)
                canvas.disc(dot, 3.2, INK)
                canvas.disc(dot, 2.2, mix(actor.colour or INK, CREAM, 0.35))

    @staticmethod
    def place(camera: Camera, actor: Scrapper) -> FRect:
        """Behind his shoulder, where it goes if there is room."""
        return _badge_places(camera, actor)[0]

    def find_room(self, camera: Camera, actor: Scrapper, figures: Sequence[FRect], tags: list[FRect]) -> None:
        """For its badge, which joins `tags`."""
        self._box = clearest(_badge_places(camera, actor), figures, tags)
        tags.append(self._box)

    def draw(self, canvas: Canvas, camera: Camera, actor: Scrapper) -> None:
        size = 11 + round(5 * hump(min(1, self.age / 0.25)))
        at = Vector2((self._box or self.place(camera, actor)).center)
        draw_string(canvas, at, actor.on_screen(camera), CREAM)
        for colour, grow in ((INK, 3.5), (CREAM, 2), (actor.colour or IRON, 0)):
            canvas.disc(at, size + grow, colour)
        canvas.icon(ACT_ICONS[self.act], at, 2 * size - 4)


def _badge_places(camera: Camera, actor: Scrapper) -> list[FRect]:
    return places_round(actor.on_screen(camera), FRect(0, 0, 28, 28), 1 if actor.flip else -1)


def draw_string(canvas: Canvas, label: Vector2, body: FRect, colour: Colour) -> None:
    """From a label to the figure that it is about, ending short of his face."""
    end = Vector2(FRect(label, (0, 0)).clamp(body.scale_by(0.7, 1)).topleft)
    for ink, grow in ((INK, 1), (colour, 0)):
        canvas.line(label, end, ink, 1.5 + 2 * grow)
        canvas.disc(end, 2 + grow, ink)


@dataclass
class OwnRoll:
    """A roll that is nobody's business but the model's own: armour or Guts."""

    actor: Scrapper
    title: str
    needs: str
    rolls: tuple[Rolled, ...]
    age: float = 0
    name: str = ""
    """Whose it is, since in a scrum the plate may end up under somebody else."""

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        within: FRect,
        tags: Sequence[FRect] = (),
        figures: Sequence[FRect] = (),
    ) -> None:
        """Below him, as near as it can be without covering one of the `tags` or `figures`."""
        heading, style = f"{self.name}'s {self.title.lower()}" if self.name else self.title, Style("bold", 16)
        width = max(92, canvas.text_size(heading, style, 300).x + 4)
        plate = FRect(0, 0, width + 20 + 36 * len(self.rolls), 46)
        plate.midtop = camera.to_screen(self.actor.at + (0, self.actor.base)) + (0, 21)
        drops, shifts = (*range(0, 100, 24), -170), (0, -0.6 * plate.w, 0.6 * plate.w)
        plate = clearest([plate.move(x, y).clamp(within) for y in drops for x in shifts], figures, tags)
        canvas.bubbles.append(plate)
        canvas.panel("slot", plate)
        canvas.text(heading, FRect(plate.x + 10, plate.y + 4, width, 20), style, GOLD)
        canvas.text(self.needs, FRect(plate.x + 10, plate.y + 23, width, 17), Style("plain", 14))
        for place, rolled in enumerate(self.rolls):
            tumbling = max(0, 1 - self.age / TUMBLE_SECONDS) * (place == len(self.rolls) - 1)
            at = Vector2(plate.x + width + 30 + 36 * place, plate.centery)
            draw_d20(canvas, rolled.faces[0], at, 31, Fate.SUCCESS if rolled.passed else Fate.HURT, tumbling)


def draw_tag(
    canvas: Canvas,
    camera: Camera,
    actor: Scrapper,
    model: Model,
    name: str,
    figures: Sequence[FRect],
    tags: list[FRect],
    within: FRect | None = None,
) -> None:
    """By his base: his name while he is part of the order, and what has been done to him. It joins `tags`.

    It is left out if he is not `within` the uncovered part of the field, which it stays in.
    """
    body, within = actor.on_screen(camera), within or camera.viewport
    condition = CONDITIONS[model.status] if model.status in (Status.DOGGED, Status.HANGING_ON) else ""
    is_wounded = 0 < model.wounds < model.profile.wounds
    if not (name or condition or is_wounded) or not within.collidepoint(body.center):
        return
    widths = [canvas.text_size(words, _TAG, 200).x for words in (name, condition) if words]
    size = max([*widths, 14 * model.profile.wounds]) + 8, 16 * (bool(name) + bool(condition or is_wounded))
    places = [each.clamp(within) for each in _tag_places(camera, actor, FRect((0, 0), size))]
    tags.append(clearest(places, figures, tags))
    if condition and not name and tags[-1] != places[0]:
        # Anywhere but under his base, it could be taken for a neighbour's.
        draw_string(canvas, Vector2(FRect(body.center, (0, 0)).clamp(tags[-1]).topleft), body, BAD)
    if name or condition:
        canvas.bubbles.append(tags[-1])
    line = FRect(tags[-1].topleft, (tags[-1].w, 16))
    if name:
        canvas.text(name, line, _TAG, CREAM, "centre", outline=1.8)
        line.y += 16
    if condition:
        canvas.text(condition, line, Style("bold", 13), BAD, "centre", outline=1.6)
    elif is_wounded:
        draw_wounds(canvas, Vector2(line.center), model, 14)


def _tag_places(camera: Camera, actor: Scrapper, tag: FRect) -> list[FRect]:
    """Under his base is best."""
    body, feet = actor.on_screen(camera), camera.to_screen(actor.stance())
    under = tag.move_to(midtop=feet + (0, actor.base * camera.inch + 3))
    aside = (tag.move_to(midleft=body.bottomright), tag.move_to(midright=body.bottomleft))
    return [under, *aside, *places_round(body, tag, 1)[:16]]


def draw_wounds(canvas: Canvas, centre: Vector2, model: Model, size: float) -> None:
    for heart in range(model.profile.wounds):
        at = centre + ((heart - (model.profile.wounds - 1) / 2) * size, 0)
        canvas.icon("heart", at, size, alpha=1 if heart < model.wounds else 0.25)
