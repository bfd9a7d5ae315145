"""The Rowdy field: weather, furrows, wings, siege engines, and a row of sacks."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.rules.geometry import INCH, inches
from game.rules.git_tossing.state import State, Technique, Wind
from game.scenes.git_tossing.rowdy.cannon import Cannon
from game.scenes.git_tossing.rowdy.trestle import HEIGHT, PLACE, draw_sack, draw_trestle
from game.scenes.git_tossing.venue import Venue
from game.stage import figures
from game.stage.actors import Actor
from game.stage.canvas import Canvas, Style
from game.stage.comfort import throb
from game.stage.theme import BAD, CREAM, INK, LIVERIES, Colour
from game.stage.timeline import hump

SKY: Colour = (176, 226, 250)
_STREAK: Colour = (196, 224, 184)
_LEAF: Colour = (232, 160, 56)
_FURROW: Colour = (98, 76, 44)
_TABLE_FOOT = 1.45
"""How far in front of the referee his table stands."""
_GEAR = {Technique.SLINGSHOT: ("slingshot", 3.9), Technique.CANNON: ("leadbelcher", 3.1)}


@dataclass
class Sack:
    at: Vector2
    icon: str = "sack"
    accusers: tuple[int, ...] = ()


def vane_sign(viewport: FRect) -> FRect:
    """Low enough to fit under the near chalk line in the tightest wide shot."""
    return FRect(0, 0, 148, 34).move_to(midbottom=(viewport.centerx, viewport.bottom - 1))


class RowdyVenue(Venue):
    def begin_contest(self, state: State, number: int) -> None:
        super().begin_contest(state, number)
        self.gear: Actor | None = None
        self.pouch: Vector2 | None = None
        """Where the slingshot's elastic is stretched to."""
        self.aimed: Vector2 | None = None
        """Where the git in the air would come down, but for the wind."""
        self.picked: Technique | None = None
        """What the aiming Ogre has in mind, so that a re-roll of his range does not put it back."""
        self.pointed: Vector2 | None = None
        """Which way he means to fire. No event says so until the git flies."""
        self.furrow: list[Vector2] = []
        self.sacks: dict[int, Sack] = {}
        self.is_in_tent = False
        self.is_captioned = False
        """Whether a dog's caption has the place of the wind's sign."""
        self._table_alpha = 0.0
        self._stand: Vector2 | None = None

    def gear_for(self, seat: int, technique: Technique | None) -> Actor | None:
        """It stands beside the Ogre, where his own bulk does not hide it."""
        if technique not in _GEAR:
            return None
        (figure, height), stand = _GEAR[technique], self.cast.ogres[seat].at
        out = 3.2 if technique is Technique.CANNON else 4.6
        at = stand + Vector2(-out if stand.x > 0 else out, 0.9 if stand.y < 0 else 0.1)
        kind = Cannon if technique is Technique.CANNON else Actor
        gear = kind(figure, at, height, LIVERIES[seat].colour, flip=stand.x > 0, phase=0)
        if isinstance(gear, Cannon):
            gear.elevation = gear.elevation_for(self.pointed or -stand)
        return gear

    def referee_stand(self) -> Vector2:
        """Behind his table, which goes where it hides no git."""
        stands = [self.arena.beside("top", share, -0.6) for share in (0.36, 0.64)]
        stands += [self.arena.beside("bottom", 0.5, -6), self.arena.beside("top", 0.5, -9)]

        def clearance(stand: Vector2) -> float:
            gaps = (git.at - stand for git in self.cast.gits.values())
            return min([1, *(max(abs(gap.x) / 8, abs(gap.y) / 3) for gap in gaps)])

        if self._stand is None or not self.is_in_tent:
            self._stand = max(stands, key=clearance)
        return self._stand

    def place_on_table(self, state: State, seat: int) -> Vector2:
        return self.referee_stand() + Vector2(PLACE * (seat - (len(state.ogres) - 1) / 2), 0)

    def downwind(self, wind: Wind) -> Vector2:
        return Vector2(1, 0).rotate(wind.heading + self.arena.turn)

    def actors(self) -> list[Actor]:
        return [*super().actors(), *([self.gear] if self.gear else [])]

    def chores(self, canvas: Canvas, coming: Iterable[Actor] = ()) -> Iterator[None]:
        seats = range(len(self.cast.ogres))
        sacks = [Actor("sack", Vector2(), HEIGHT, LIVERIES[seat].colour) for seat in seats]
        return super().chores(canvas, [*coming, Actor(f"trestle-{len(seats)}", Vector2(), HEIGHT), *sacks])

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        for start, end in pairwise(map(self.camera.to_screen, self.furrow)):
            if start.distance_to(end) > 0.5:
                across = (end - start).normalize().rotate(90) * self.camera.inch
                for near, far in ((across * 0.08, across * 0.2), (across * -0.08, across * -0.2)):
                    canvas.polygon([start + near, end + near, end + far, start + far], _FURROW)
        super().draw_flat_things(canvas, state)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        super().draw_marks(canvas, state)
        for number, git in self.cast.gits.items():
            if state.gits[number].technique is Technique.WINGS:
                self.draw_wings(canvas, git)
        if self.gear and self.gear.figure == "slingshot":
            self.draw_elastic(canvas, self.gear)

    def draw_wings(self, canvas: Canvas, git: Actor) -> None:
        if git.holder:
            back = git.holder.at + git.holder.point("hand") + Vector2(0, 1.1).rotate(-git.turn)
        else:
            back = git.at - (0, git.lift + {"fly": 0, "dead": 0.1}.get(git.pose, 1.1))
        phase = self.age * 4 if git.pose in ("fly", "dangle") else 0
        height = git.height * git.scale * self.camera.inch * canvas.unit * (0.7 if git.pose == "dead" else 1)
        wings = figures.sprite("git-wings", "idle", phase, height=height, colour=git.colour, turn=git.turn)
        canvas.sprite(wings, self.camera.to_screen(back))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        goal = (0.15 if self._is_table_in_the_way() else 1) if self.is_in_tent else 0
        self._table_alpha += min(max(goal - self._table_alpha, -4 * seconds), 4 * seconds)

    def _is_table_in_the_way(self) -> bool:
        """Of the tape, as the referee measures again."""
        table = FRect(0, 0, PLACE * (len(self.cast.ogres) + 1), 2 * HEIGHT).move_to(
            center=self.referee_stand()
        )
        return bool(self.tape and table.clipline(self.tape.start, self.tape.end))

    def draw_elastic(self, canvas: Canvas, slingshot: Actor) -> None:
        prongs = [slingshot.at + slingshot.point(side) for side in ("left", "right")]
        pouch = prongs[0].lerp(prongs[1], 0.5) + (0, 0.7) if self.pouch is None else self.pouch
        for prong in prongs:
            canvas.line(self.camera.to_screen(prong), self.camera.to_screen(pouch), (214, 92, 60), 3.5)

    def shows_vane(self, state: State) -> bool:
        """Once a git is down the wind is done with him, and its sign would cover his run."""
        is_down = any(git.at and git.score is None for git in state.gits[-1:])
        return bool(state.order and state.wind.strength) and not (
            self.is_in_tent or self.is_captioned or is_down
        )

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        if state.order and state.wind.strength and not self.is_in_tent:
            self._draw_streaks(canvas, state.wind, viewport)
        if self.shows_vane(state):
            self._draw_vane(canvas, state.wind, viewport)
        super().draw_labels(canvas, state, viewport)
        if self._stand is not None and self._table_alpha > 0.01:
            self._draw_table(canvas, state, self._stand)
            if self._is_referee_before(self._stand):
                self.cast.referee.draw(canvas, self.camera)

    def _is_referee_before(self, table: Vector2) -> bool:
        """It is drawn over every figure, so out in front of it he would lose his head."""
        referee = self.cast.referee
        across, down = referee.at - table
        is_level = abs(across) < PLACE * (len(self.cast.ogres) + 1) / 2 + referee.height / 2
        return self._table_alpha > 0.5 and is_level and _TABLE_FOOT < down < _TABLE_FOOT + referee.height

    def _draw_table(self, canvas: Canvas, state: State, stand: Vector2) -> None:
        to_screen, inch, alpha = self.camera.to_screen, self.camera.inch, self._table_alpha
        top = FRect(0, 0, PLACE * len(state.ogres) * inch, HEIGHT * inch)
        draw_trestle(canvas, top.move_to(midbottom=to_screen(stand + (0, _TABLE_FOOT))), alpha, self.age * 2)
        for seat, sack in self.sacks.items():
            draw_sack(canvas, sack.icon, to_screen(sack.at), inch, LIVERIES[seat].colour, alpha)
        if not self.is_in_tent or alpha < 0.99:
            return
        for seat in state.seats:
            at = to_screen(self.place_on_table(state, seat) + (0, 0.85))
            canvas.badge(LIVERIES[seat], at, 24)
            accusers = self.sacks[seat].accusers if seat in self.sacks else ()
            for place, accuser in enumerate(accusers):
                below = at + (26 * place - 13 * (len(accusers) - 1), 56)
                canvas.line(below, below.move_towards(at, 42), BAD, 4, head=12)
                canvas.badge(LIVERIES[accuser], below, 24)

    def _draw_streaks(self, canvas: Canvas, wind: Wind, viewport: FRect) -> None:
        """They are sized by the screen and not the field, so that they measure nothing."""
        way, force = self.downwind(wind), min(3, wind.strength / INCH)
        for number in range(round(3 + 4 * force)):
            gust, share = divmod(self.age * (0.45 + 0.12 * force) + number * 0.618, 1)
            across, down = (math.sin(number * 12.9 + gust * k) * 437.5 % 1 for k in (7.1, 3.7))
            middle = Vector2(viewport.x + across * viewport.w, viewport.y + down * viewport.h)
            side, length, bulk = way.rotate(90), 50 + 24 * force, 0.7 * hump(share)
            spine = [share * (90 + 70 * force) - length * place / 8 for place in range(9)]
            points = [middle + way * (along - 80) + side * 4 * math.sin(along / 32) for along in spine]
            edges = [(at, side * bulk * hump(place / 8)) for place, at in enumerate(points)]
            canvas.polygon(
                [*(at + out for at, out in edges), *(at - out for at, out in edges[::-1])], _STREAK
            )
            if number % 2:
                tip = Vector2(7 * hump(share), 0).rotate(share * 700 + number * 50)
                leaf = [points[0] + tip.rotate(90 * turn) / (1 + turn % 2) for turn in range(4)]
                canvas.polygon(leaf, _LEAF)

    def _draw_vane(self, canvas: Canvas, wind: Wind, viewport: FRect) -> None:
        sign = vane_sign(viewport)
        canvas.panel("iron", sign)
        hub = Vector2(sign.x + 27, sign.centery)
        way = self.downwind(wind).rotate(3 * throb(self.age * 5))
        canvas.disc(hub, 16, INK)
        canvas.line(hub - way * 13, hub + way * 14, SKY, 5, head=13)
        words = FRect(sign.x + 46, sign.y + 2, 92, 30)
        canvas.text(f"Wind {inches(wind.strength)}", words, Style("bold", 21), CREAM, "centre")
