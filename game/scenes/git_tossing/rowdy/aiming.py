"""Aiming under Rowdy rules. Its figures hang on the direction of the spot, and never on its distance."""

from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game.commentary.git_tossing import words
from game.engine.questions import Question
from game.rules.geometry import INCH, inches
from game.rules.git_tossing.events import SpotMeasured
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.landing import what_is_at
from game.rules.git_tossing.questions import Aim, PickSpot, UseLuck
from game.rules.git_tossing.rowdy.questions import ChooseTechnique
from game.rules.git_tossing.rowdy.techniques import HANDLING, fuse_roll, has_technique, powder_roll
from game.rules.git_tossing.state import State, Technique
from game.rules.numerals import whole_percent
from game.scenes.cycling import cycled
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.git_tossing.rowdy.venue import SKY, RowdyVenue, vane_sign
from game.scenes.show import Give, Show
from game.stage.canvas import BODY, LABEL, Canvas, Style
from game.stage.inputs import Input, Press
from game.stage.theme import BLOOD, CREAM, FADED_INK, GOLD, INK, Colour
from game.stage.widgets import GO, PLANK, Widgets

_CHOICES = (None, *Technique)
_TILES = 110
_KEY = "t"
_ARROW = 34
"""In layout units, whatever the length that it stands for: one to scale would be a ruler."""
_CROSSHAIR = FRect(0, 0, 44, 44)
_LABEL_OUT = 114
"""From the spot to a label's middle, which leaves room for the wind's arrow between them."""


def _draw_pointer(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour, is_wind: bool) -> None:
    """The wind's is all heads and no shaft, so that it is not known by its colour alone."""
    if not is_wind:
        canvas.line(start, end, colour, 4, head=12)
        return
    way = (end - start).normalize()
    for back in range(0, round(start.distance_to(end)) - 9, 11):
        canvas.line(end - way * (back + 9), end - way * back, colour, 1, head=9)


class RowdyAimPrompt(AimPrompt):
    """One panel answers all that a toss asks: any re-roll, the technique, and the aim."""

    def __init__(
        self,
        show: Show[State],
        venue: RowdyVenue,
        question: Question[Any],
        give: Give,
        last_spot: SpotMeasured | None,
    ) -> None:
        luck = question if isinstance(question, UseLuck) else None
        if luck:
            max_range = luck.rolls[0].total * INCH
        else:
            max_range = question.max_range if isinstance(question, PickSpot | ChooseTechnique) else INCH
        super().__init__(show, venue, question.seat, max_range, give, last_spot, luck)
        self._rowdy_venue, self._aiming_text = venue, self.text
        self._guessing_text = (
            f"How far is that spot from your corner? Set your guess below. "
            f"A spot beyond {inches(max_range)} scores 0.{self._last_time()}{self._luck_hint}"
        )
        self._can_choose = has_technique(show.state, question.seat) and not isinstance(question, PickSpot)
        self._technique = venue.picked if self._can_choose else show.state.gits[-1].technique
        self._take_up(self._technique)
        self._labels_out = Vector2()
        """From the spot to the middle of the skid's and the wind's labels."""

    @property
    def task(self) -> str:
        """Which of the questions that it answers the player has got to, by its tag."""
        if self._is_cannon():
            return "point_cannon"
        return ChooseTechnique.tag if self._can_choose and not self._cursor.has_moved else PickSpot.tag

    def height(self) -> float:
        """The same for every technique, so that no tile moves from under the pointer."""
        return super().height() + _TILES * self._can_choose

    def handle(self, given: Input) -> bool:
        if self._can_choose and isinstance(given, Press) and given.key == _KEY:
            self._show.sound("click")
            self._take_up(cycled(_CHOICES, self._technique, 1))
            return True
        return super().handle(given)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._rowdy_venue.pointed = self._way()
        task = "now guess" if self._cursor.has_moved else "pick a spot"
        self.title = f"{self._show.seats[self.seat].name}: {'take aim' if self._is_cannon() else task}"
        if self._is_cannon():
            self.text = "Click the field (or use the arrows) to point the cannon. Only the direction counts."
        else:
            self.text = self._guessing_text if self._cursor.has_moved else self._aiming_text

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, venue = widgets.canvas, self._rowdy_venue
        if self._can_choose:
            self._draw_gear(canvas)
        corner, spot = venue.camera.to_screen(self._corner), venue.camera.to_screen(self._cursor.at)
        if self._is_cannon():
            canvas.line(corner, corner + self._way() * 150, GOLD, 7, head=22)
            if self._cursor.has_moved:
                venue.draw_crosshair(canvas, self._cursor.at, GOLD)
            return
        super().draw_on_field(widgets)
        if self._cursor.has_moved:
            (sail, glide, skid), wind = HANDLING[self._technique], self._show.state.wind
            onwards = f"{'glide' if glide else 'skid'} {inches(glide + skid)}"
            self._place_labels(spot)
            self._draw_arrow(canvas, spot, self._way(), onwards, GOLD, below=False)
            if sail:
                self._draw_arrow(
                    canvas,
                    spot,
                    venue.downwind(wind),
                    f"wind {inches(wind.strength * sail)}",
                    SKY,
                    below=True,
                )

    def draw(self, widgets: Widgets, room: FRect) -> None:
        if self._can_choose:
            self._draw_tiles(widgets, room)
            room = FRect(room.x, room.y + _TILES, room.w, room.h - _TILES)
        if not self._is_cannon():
            super().draw(widgets, room)
            return
        odds = FRect(room.topleft, (room.w, room.h - 52))
        widgets.canvas.text(self._cannon_odds(), odds, BODY, INK, top=True)
        self._draw_go(widgets, room, "Fire!")

    def _other_signs(self) -> list[FRect]:
        return [vane_sign(self._venue.camera.viewport).inflate(8, 8)]

    def _is_cannon(self) -> bool:
        return self._technique is Technique.CANNON

    def _take_up(self, technique: Technique | None) -> None:
        self._technique = self._rowdy_venue.picked = technique

    def _way(self) -> Vector2:
        way = (self._cursor.at if self._cursor.has_moved else Vector2()) - self._corner
        return (way if way.length() > 0.01 else -self._corner).normalize()

    def _gain(self, technique: Technique | None) -> str:
        """Roughly what is added to the spot's distance, to the half inch."""
        (sail, glide, skid), wind = HANDLING[technique], self._show.state.wind
        gain = glide + skid + sail * wind.strength * self._rowdy_venue.downwind(wind).dot(self._way())
        halves = round(2 * gain / INCH)
        return f"{'−' if halves < 0 else '+'}{inches(abs(halves) * INCH // 2)}"

    def _draw_tiles(self, widgets: Widgets, room: FRect) -> None:
        canvas, width = widgets.canvas, (room.w + 4) / len(_CHOICES)
        canvas.text("One technique a contest", FRect(room.x, room.y, room.w - 26, 20), Style("bold", 15), INK)
        widgets.focus.offer(_KEY, "Next technique")
        widgets.key_cap(_KEY, Vector2(room.right - 1, room.y + 9), right=True)
        for place, technique in enumerate(_CHOICES):
            tile, is_on = (
                FRect(room.x + place * width, room.y + 24, width - 4, 62),
                technique == self._technique,
            )
            if is_on:
                canvas.frame(tile.inflate(6, 6), INK, 0, 10)
            name, press = words.TECHNIQUES[technique], partial(self._take_up, technique)
            tip = "" if is_on else f"{name}. {words.TECHNIQUE_BLURBS[technique]}"
            widgets.tile(name, tile, press, GO if is_on else PLANK, tip)
            canvas.icon(technique or "strongarm", (tile.centerx, tile.y + 23), 34)
            dice = f"{powder_roll(self._show.state, self.seat).dice}D6"
            figure = dice if technique is Technique.CANNON else self._gain(technique)
            foot = FRect(tile.x + 2, tile.bottom - 23, tile.w - 4, 18)
            canvas.text(figure, foot, Style("bold", 15), GOLD if is_on else CREAM, "centre", outline=1)
        name = words.TECHNIQUES[self._technique]
        canvas.text(
            name, FRect(room.x, room.y + 90, room.w, 20), LABEL, BLOOD if self._technique else FADED_INK
        )

    def _draw_gear(self, canvas: Canvas) -> None:
        venue = self._rowdy_venue
        if gear := venue.gear_for(self.seat, self._technique):
            gear.draw(canvas, venue.camera)
            if self._technique is Technique.SLINGSHOT:
                venue.draw_elastic(canvas, gear)
        elif self._technique is Technique.WINGS:
            git = venue.cast.gits[len(self._show.state.gits) - 1]
            venue.draw_wings(canvas, git)
            git.draw(canvas, venue.camera)

    def _place_labels(self, spot: Vector2) -> None:
        """Together behind the spot, off the signs and what he is aimed at, and if possible pits and gits."""
        state, venue, way = self._show.state, self._venue, self._way()
        places = list(map(venue.camera.to_screen, venue.clutter(state)))
        back, up = -_LABEL_OUT if way.x > 0 else _LABEL_OUT, -1 if way.y > 0 else 1
        outs = [Vector2(back, up * rise) for rise in (0, 40, -40, 80)]
        outs += [
            Vector2(0, up * 62),
            Vector2(-back, up * 62),
            Vector2(1.6 * back, 0),
            Vector2(-back, -up * 80),
        ]
        if self._labels_out in outs:  # so that they hop only when they must
            outs.insert(0, self._labels_out)
        signs = [self._range_sign().inflate(8, 8), *self._other_signs(), _CROSSHAIR.move_to(center=spot)]

        def hidden(out: Vector2) -> tuple[int, int]:
            box = FRect(0, 0, 108, 54).move_to(center=spot + out).clamp(venue.camera.viewport)
            wide = box.inflate(1.6 * venue.camera.inch, 1.6 * venue.camera.inch)
            return len(box.collidelistall(signs)), sum(map(wide.collidepoint, places))

        self._labels_out = min(outs, key=hidden)

    def _draw_arrow(
        self, canvas: Canvas, spot: Vector2, way: Vector2, label: str, colour: Colour, below: bool
    ) -> None:
        # The wind's is the shorter, so that both heads show in a tailwind.
        _draw_pointer(canvas, spot + way * 18, spot + way * (18 + _ARROW + 14 * (not below)), colour, below)
        at = spot + self._labels_out + (0, 14 if below else -14)
        plate = FRect(0, 0, 108, 26).move_to(center=at).clamp(self._venue.camera.viewport)
        canvas.frame(plate, INK, 0, 13)  # or its arrow would seem to mark a second spot
        canvas.text(label, FRect(plate.x + 33, plate.y + 3, 70, 20), Style("bold", 16), colour, "left")
        key = Vector2(plate.x + 17, plate.centery)
        _draw_pointer(canvas, key - way * 11, key + way * 11, colour, below)

    def _forecast(self) -> tuple[str, bool]:
        blurb = words.TECHNIQUE_BLURBS[self._technique]
        if self._cursor.has_moved:
            # Of what is under the cursor. To say where the wind will put him would measure the field.
            on, under = what_is_at(self._show.state, self._spot())
            allow = " Allow for the wind." * bool(HANDLING[self._technique].sail)
            if on == "pit":
                return f'A Gorger pit! Down there he is eaten, for 0".{allow}', True
            if under is not None:
                return f"If he lands on {self._squash_odds(under)}.{allow}", True
            if on != "ground":
                return f"{words.TERRAIN[Terrain(on)]}. {words.TERRAIN_BLURBS[Terrain(on)]}{allow}", False
            gain = self._gain(self._technique)
            return f"{blurb} That {'adds' if gain[0] == '+' else 'costs'} about {gain[1:]}.", False
        return blurb + ("" if self._technique else self._last_time()), False

    def _last_time(self) -> str:
        last = self._last_spot
        return f" Last time: guessed {inches(last.guess)}, was {inches(last.distance)}." if last else ""

    def _cannon_odds(self) -> str:
        state = self._show.state
        powder, fires = powder_roll(state, self.seat), fuse_roll(self.seat).chance()
        odds = (
            f'No range, guess or wind: he flies {powder.dice}D6" ({inches(powder.dice * 3500)} on average), '
            f"and may overshoot the field.\n{whole_percent(1 - fires)} to misfire, for 0."
        )
        if best := max(map(state.best, state.seats)):
            beats = fires * sum(chance for pips, chance in powder.totals().items() if pips * INCH > best)
            odds += f"\n{whole_percent(beats)} to fly past {inches(best)}."
        return odds

    def _toss(self) -> None:
        spot = self._spot()
        if not self._cursor.has_moved or (self._is_cannon() and spot == self._show.state.corner(self.seat)):
            self._show.sound("refuse")
            return
        self._rowdy_venue.pointed = self._way()
        answers: list[object] = [None] if self._luck else []
        answers += [self._technique] if self._can_choose else []
        self._give(*answers, spot if self._is_cannon() else Aim(spot, self._guess))
