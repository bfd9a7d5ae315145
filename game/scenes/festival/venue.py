"""The fairground as it is drawn: the stage, the tribes on it, the board over it and the crowd before it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.commentary.festival import words
from game.scenes.festival import sparkle
from game.scenes.festival.board import HEIGHT, Board, Notice
from game.scenes.festival.cast import BANNER_Y, CHIEF_Y, Crowd, Tribe, pitch, spot
from game.scenes.festival.grounds import STAGE_EDGE, paint_fair
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.ground import painter
from game.stage.icons import mix
from game.stage.place import Place
from game.stage.theme import BLOOD, CREAM, GOLD, INK, LIVERIES, Colour
from game.stage.timeline import hump, smooth
from game.stage.widgets import PLANK

CLOSEST = 1.6
FLIGHT_SECONDS = 0.6
PERK: Colour = (66, 128, 56)
_WIDE_SHOT = FRect(-10, -11.6, 20, 19.5)
_USUAL_INCH = 37
_BOARD_TOP = Vector2(0, -11.35)
_DROP_SECONDS = 0.4
_PLATE = Vector2(4, 1.7)
_MEDALS: tuple[Colour, ...] = ((226, 170, 48), (160, 170, 186), (176, 108, 62), (104, 84, 66))


class Flight(NamedTuple):
    """An icon on its way from one spot to another."""

    icon: str
    start: Vector2
    end: Vector2
    since: float


class Fairground(Place[object]):
    def __init__(self, names: Sequence[str], devices: Sequence[str]) -> None:
        super().__init__(Camera(_WIDE_SHOT, CLOSEST), painter(paint_fair))
        self.tribes = [
            Tribe(seat, name, devices[seat], spot(seat, len(names))) for seat, name in enumerate(names)
        ]
        self.crowd = Crowd(len(names))
        self.notice: Notice | None = None
        self.caption = ""
        """For a close shot, in which the board is out of sight."""
        self.lit: tuple[int, ...] = ()
        """The seats in the limelight."""
        self.bouts: tuple[tuple[int, ...], ...] = ()
        self.byes: tuple[int, ...] = ()
        """These and the `bouts` are marked on the stage, in a knock-out."""
        self.flying_cloak: Actor | None = None
        self.understudies: tuple[Actor, ...] = ()
        """Not drawn, but painted ahead, or the champion would vanish for a moment as the cloak goes on."""
        self.champion: int | None = None
        self._crowned = self._posted = 0.0
        self._flights: list[Flight] = []

    def actors(self) -> list[Actor]:
        on_stage = [actor for tribe in self.tribes for actor in (tribe.chief, tribe.banner)]
        return [*on_stage, *self.crowd.actors()]

    def post(self, notice: Notice | None) -> None:
        """Drop a new board in. To change the one that is up, set `notice`."""
        self.notice, self._posted = notice, self.age

    def throw(self, icon: str, count: int, start: Vector2, end: Vector2) -> None:
        gap = min(0.09, 0.45 / max(count, 1))
        self._flights += [Flight(icon, start, end, self.age + gap * number) for number in range(count)]

    def crown(self, seat: int) -> None:
        self.champion, self._crowned = seat, self.age

    def purse(self, seat: int) -> Vector2:
        """Where a tribe's teeth and points are shown."""
        return Vector2(self.tribes[seat].x, STAGE_EDGE + 1.3)

    def pitch_of(self, seat: int) -> FRect:
        """A tribe's part of the stage, on the screen."""
        width = min(4.6, pitch(len(self.tribes)) - 0.1)
        return self._box(self.tribes[seat].x - width / 2, -5.4, width, 9.3)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._flights = [each for each in self._flights if self.age < each.since + FLIGHT_SECONDS]
        for tribe in self.tribes:
            tribe.line += (tribe.rank - tribe.line) * (1 - math.exp(-6 * seconds))
        for actor in filter(None, (self.flying_cloak, *self.understudies)):
            actor.update(seconds)

    def draw_flat_things(self, canvas: Canvas, state: object) -> None:
        camera = self.camera
        if self.champion is not None:
            colours = (LIVERIES[self.champion].colour, GOLD)
            sparkle.draw_fireworks(canvas, self._box(-13, -8, 26, 3.5), colours, self.age, self._crowned)
        for torch in self.crowd.torches:
            sparkle.draw_torchlight(
                canvas, camera.to_screen(torch.at - (0, 2.7)), 2.8 * camera.inch, self.age
            )
        if self.crowd.cloak.pose == "idle":
            at = camera.to_screen(self.crowd.cloak.at - (0, 1.7))
            sparkle.draw_glow(canvas, at, 3.4 * camera.inch, (190, 140, 50))
        for seat in self.lit:
            at = camera.to_screen(self.tribes[seat].chief.at - (0, 2.2))
            sparkle.draw_glow(canvas, at, 4.6 * camera.inch, (230, 190, 110))
        for tribe in self.tribes:
            if tribe.rise:
                self._draw_block(canvas, tribe)
            if self.champion is None:
                self._draw_plate(canvas, tribe)

    def draw_marks(self, canvas: Canvas, state: object) -> None:
        """Nothing is measured at the fair."""

    def close_on_the_cloak(self) -> None:
        """As close as leaves the outer tribes clear of the panels."""
        camera, tribes = self.camera, len(self.tribes)
        across = (tribes - 1) * pitch(tribes) + _PLATE.x + 0.6
        zoom = min(max(camera.viewport.w / (across * camera.wide_inch), 1), CLOSEST)
        camera.look_at(self.crowd.cloak.at - (0, 9 / zoom), zoom)

    def draw_labels(self, canvas: Canvas, state: object, viewport: FRect) -> None:
        camera = self.camera
        if self.champion is not None:  # the confetti falls behind all that is to be read
            colour = LIVERIES[self.champion].colour
            sparkle.draw_confetti(canvas, canvas.rect, colour, self.age, self._crowned)
            for tribe in self.tribes:
                self._draw_plate(canvas, tribe)
        self.draw_signs(canvas)
        if self.notice:
            scale = (camera.inch if camera.is_still() else camera.wide_inch) / _USUAL_INCH
            to_go = 1 - min(1, (self.age - self._posted) / _DROP_SECONDS)
            # It falls a little too far, and its ropes pull it back.
            raised = (2.7 * to_go**3 - 1.7 * to_go**2) * HEIGHT * scale
            Board(canvas, camera.to_screen(_BOARD_TOP) - (0, raised), scale, self.age).draw(self.notice)
        if self.caption:
            box = FRect(0, viewport.y + 14, min(viewport.w - 24, 620), 70).move_to(centerx=viewport.centerx)
            canvas.panel("wood", box)
            canvas.text(self.caption, box.inflate(-48, -20), Style("heading", 34), GOLD, "centre", outline=2)
        for understudy in self.understudies:
            understudy.sprite(camera.inch * canvas.unit)
        if self.flying_cloak:
            self.flying_cloak.draw(canvas, camera)
        for icon, start, end, since in self._flights:
            if (share := (self.age - since) / FLIGHT_SECONDS) > 0:
                at = start.lerp(end, smooth(share)) - (0, 1.6 * hump(share))
                canvas.icon(
                    icon, camera.to_screen(at), 0.8 * camera.wide_inch, GOLD if icon == "star" else None
                )

    def draw_signs(self, canvas: Canvas) -> None:
        camera = self.camera
        for bout in self.bouts:
            at = camera.to_screen(Vector2(sum(self.tribes[seat].x for seat in bout) / len(bout), -2.6))
            for radius, colour in ((0.72, INK), (0.66, GOLD), (0.56, BLOOD)):
                canvas.disc(at, radius * camera.inch, colour)
            box = FRect(0, 0, camera.inch, camera.inch).move_to(center=at - (0, 2))
            canvas.text("vs", box, Style("heading", 0.72 * camera.inch), CREAM, "centre", outline=1)
        for tribe in self.tribes:
            perks = ["Bye"] * (tribe.seat in self.byes) + ["Leg-up"] * tribe.has_leg_up
            if perks and self._plate_share(tribe) >= 0.8:
                width = 0.9 + 1.2 * len(perks)
                tag = self._box(tribe.x - width / 2, STAGE_EDGE - 0.62, width, 0.72)
                canvas.panel("button", tag, PERK)
                style = Style("bold", 0.44 * camera.inch)
                canvas.text(
                    " + ".join(perks), tag.inflate(-10, 0).move(0, -1), style, CREAM, "centre", outline=1
                )

    def _draw_block(self, canvas: Canvas, tribe: Tribe) -> None:
        width, front = min(4.6, pitch(len(self.tribes)) - 0.2), CHIEF_Y + 0.35
        colour, left = _MEDALS[tribe.place - 1], tribe.x - width / 2
        top = self._box(left, BANNER_Y - 0.25 - tribe.rise, width, front - BANNER_Y + 0.25)
        face = self._box(left, front - tribe.rise, width, tribe.rise)
        canvas.frame(top.union(face).inflate(5, 5), INK, 0, 6)
        canvas.panel("button", top, mix(PLANK, colour, 0.3))
        if tribe.rise < 0.6:
            canvas.frame(face, colour, 0, 3)
            return
        # In steps of height, so that a rising block is not painted anew for every frame.
        canvas.panel("button", FRect(face.topleft, (face.w, 4 * round(face.h / 4))), colour)
        size = min(tribe.rise * 0.7, 1.3) * self.camera.inch
        canvas.text(str(tribe.place), face.move(0, -1), Style("bold", size), CREAM, "centre", outline=2)
        for way in (-1, 1) if tribe.place == 1 else ():
            canvas.icon("star", (face.centerx + way * face.w * 0.28, face.centery), size * 0.7)

    def _plate_share(self, tribe: Tribe) -> float:
        """Of its full size. It shrinks as another tribe goes by, so that the two never overlap."""
        gap = min((abs(other.x - tribe.x) for other in self.tribes if other is not tribe), default=math.inf)
        return math.floor(10 * min(1, gap / (_PLATE.x + 0.1))) / 10  # in steps, as each size is painted

    def _draw_plate(self, canvas: Canvas, tribe: Tribe) -> None:
        share = self._plate_share(tribe)
        if share < 0.2:
            return
        inch, livery = self.camera.inch * share, LIVERIES[tribe.seat]
        middle = self.camera.to_screen(Vector2(tribe.x, STAGE_EDGE + 0.1 + _PLATE.y / 2))
        plate = FRect((0, 0), _PLATE * inch).move_to(center=middle)
        top = Vector2(plate.midtop)

        def part(x: float, y: float, width: float) -> FRect:
            return FRect(top + Vector2(x, y) * inch, Vector2(width, 0.68) * inch)

        if tribe.seat in self.lit:
            canvas.frame(plate.inflate(7, 7), GOLD, 0, 10)
        if share < 0.8:  # too small to be read
            canvas.frame(plate, mix(livery.colour, INK, 0.45), 0, 6)
            canvas.badge(livery, middle, 0.8 * plate.h)
            return
        canvas.panel("button", plate, mix(livery.colour, INK, 0.45))
        name = part(-1.82, 0.12, 3.64)
        canvas.text(tribe.name, name, Style("heading", 0.54 * inch), CREAM, "centre", outline=1)
        canvas.badge(livery, top + Vector2(-1.5, 1.12) * inch, 0.66 * inch)
        for icon, left, room, figure in (
            ("star", -0.75, 1.0, words.points(tribe.points)),
            ("tooth", 0.85, 0.7, str(tribe.teeth)),
        ):
            colour = GOLD if icon == "star" else CREAM
            canvas.icon(icon, top + Vector2(left, 1.12) * inch, 0.54 * inch, colour)
            canvas.text(figure, part(left + 0.3, 0.78, room), Style("bold", 0.54 * inch), colour, outline=1)

    def _box(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self.camera.to_screen(Vector2(x, y)), Vector2(width, height) * self.camera.inch)
