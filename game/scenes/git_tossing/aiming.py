"""Picking a spot and a guess. Nothing here may work out how far away the spot is."""

from functools import cache, partial
from random import uniform

from pygame import FRect, Vector2

from game.commentary.git_tossing import words
from game.rules.dogs.grounds import TERRITORY
from game.rules.geometry import Point, distance, inches
from game.rules.git_tossing.events import SpotMeasured
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.landing import Fate, landing_odds, squash_chance, what_is_at
from game.rules.git_tossing.questions import GUESS_STEP, Aim, UseLuck
from game.rules.git_tossing.state import State
from game.rules.numerals import whole_percent
from game.scenes.git_tossing.luck import luck_offers
from game.scenes.git_tossing.marks import draw_corner
from game.scenes.git_tossing.range_sign import SIZE, place_sign
from game.scenes.git_tossing.venue import Venue
from game.scenes.prompts import notch
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import SMALL, Style
from game.stage.comfort import COMFORT
from game.stage.cursor import Cursor
from game.stage.hints import worded
from game.stage.inputs import Input
from game.stage.theme import BLOOD, FADED_INK, GOLD, IRON
from game.stage.tray import Offers
from game.stage.widgets import GO, Widgets

_CLASSIC_ADVICE = "Best left at full range: only a low guess makes him fall short."
_HONEST_ADVICE = 'Guess the distance, or up to 1" more. Otherwise he falls short.'


class AimPrompt(Prompt):
    """With `luck`, the range dice are still open to a re-roll, and tossing declines it."""

    def __init__(
        self,
        show: Show[State],
        venue: Venue,
        seat: int,
        max_range: int,
        give: Give,
        last_spot: SpotMeasured | None,
        luck: UseLuck | None = None,
    ) -> None:
        text = (
            f"The longest toss wins. Judge by eye, and click (or use the arrows) within "
            f"{inches(max_range)} of your corner: any further scores 0."
        )
        left = show.state.ogres[seat].luck
        self._luck_hint = f" Click a range die to re-roll it ({left} left)." if luck else ""
        super().__init__(seat, f"{show.seats[seat].name}: pick a spot", text + self._luck_hint)
        self._show, self._venue, self._give, self._luck = show, venue, give, luck
        self._last_spot = last_spot
        self._sign: tuple[FRect, Vector2] | None = None
        """The viewport that the range's sign was placed for, and where it stands."""
        self._max_range = self._guess = max_range
        self._odds = cache(partial(landing_odds, show.state, show.state.strength(seat)))
        self._corner = venue.arena.plane(show.state.corner(seat))
        # The keys start from somewhere different each time, or the start would be a known distance.
        start = self._corner.lerp(Vector2(), uniform(0.2, 0.5)) if venue.spot is None else venue.spot
        self._cursor = Cursor(venue.camera, show.app.devices, start, venue.arena.on_field)
        self._cursor.has_moved = venue.spot is not None

    def height(self) -> float:
        return 202

    def offers(self) -> Offers:
        return luck_offers(self._luck, self._give) if self._luck else {}

    def handle(self, given: Input) -> bool:
        if step := notch(given):
            self._step_guess(step)
            return True
        return self._cursor.handle(given)

    def update(self, seconds: float) -> None:
        self._cursor.update(seconds)
        if self._cursor.has_moved:
            self._venue.spot = self._cursor.at
            task = "now guess" if self._show.state.terms.honest_guess else "ready?"
            self.title = f"{self._show.seats[self.seat].name}: {task}"

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, camera = widgets.canvas, self._venue.camera
        sign = self._range_sign()
        canvas.panel("iron", sign)
        canvas.text(
            f"Range {inches(self._max_range)}", sign.inflate(-16, -4), Style("bold", 21), GOLD, "centre"
        )
        corner = camera.to_screen(self._corner)
        draw_corner(canvas, corner)
        if self._cursor.has_moved:
            self._venue.draw_crosshair(canvas, self._cursor.at, GOLD)
        else:
            inwards = (camera.to_screen(Vector2()) - corner).normalize()
            canvas.line(
                corner + inwards * 14,
                corner + inwards * (52 + 20 * (0 if COMFORT.is_calm else self._show.app.clock % 0.8)),
                GOLD,
                7,
                head=20,
            )

    def draw(self, widgets: Widgets, room: FRect) -> None:
        canvas, is_honest = widgets.canvas, self._show.state.terms.honest_guess
        odds, is_warning = self._forecast()
        canvas.text(odds, FRect(room.topleft, (room.w, 50)), SMALL, BLOOD if is_warning else FADED_INK)
        guess = FRect(room.x, room.y + 54, room.w, 34)
        widgets.stepper(
            "guess", worded(f"Guess {inches(self._guess)} (+/−)"), guess, self._step_guess, focusable=False
        )
        bar = FRect(room.x, guess.bottom + 2, room.w, 24)
        widgets.slider("guess bar", self._guess / self._max_range, bar, self._slide_guess)
        advice = _HONEST_ADVICE if is_honest else _CLASSIC_ADVICE
        canvas.text(advice, FRect(room.x, bar.bottom, room.w, 36), SMALL, BLOOD if is_honest else FADED_INK)
        self._draw_go(widgets, room, "Toss!")

    def _draw_go(self, widgets: Widgets, room: FRect, label: str) -> None:
        toss = FRect(room.x, room.bottom - 46, room.w, 46)
        label, tint = (label, GO) if self._cursor.has_moved else ("Aim first", IRON)
        widgets.button(label, toss, self._toss, tint=tint, shortcut="confirm", focusable=False)

    def _range_sign(self) -> FRect:
        camera = self._venue.camera
        if self._sign is None or self._sign[0] != camera.viewport:
            self._sign = camera.viewport.copy(), place_sign(self._venue, self.seat, self._other_signs())
        sign = FRect((0, 0), SIZE).move_to(center=camera.to_screen(self._sign[1])).clamp(camera.viewport)
        for other in self._other_signs():  # a narrow field may have no clear spot
            if sign.colliderect(other):
                sign.bottom = other.top
        return sign

    def _other_signs(self) -> list[FRect]:
        return []

    def _forecast(self) -> tuple[str, bool]:
        """What he would land on and his chances there, which say nothing of distance."""
        state = self._show.state
        if not self._cursor.has_moved:
            has_prey = any(state.gits[git].owner != self.seat for git in state.squashable())
            tip = (
                "Land on a rival's ringed git to squash him."
                if has_prey
                else "No living rival git to squash."
            )
            if last := self._last_spot:
                tip += (
                    f" Last time you picked {inches(last.distance)} with a range of {inches(last.max_range)}."
                )
            return tip, False
        on, under = what_is_at(state, self._spot())
        if on == "pit":
            return 'A Gorger pit! He would be eaten, for 0".', True
        if under is not None:
            return f"On {self._squash_odds(under)} and cancel that toss.", True
        chances = self._odds(on)
        where = "Open ground" if on == "ground" else words.TERRAIN[Terrain(on)]
        dies, obeys, dazed = (whole_percent(chances[fate]) for fate in Fate)
        odds = f"{where}: {dies} he dies and scores there"
        if any(distance(self._spot(), dog.at) < TERRITORY for dog in state.pack.at_home().values()):
            return f"{odds}. If he lives, he meets the dog.", True
        aside = " (hidden dogs aside)" if state.pack.each else ""
        return f"{odds}, {obeys} you steer him on, {dazed} he wanders{aside}.", False

    def _squash_odds(self, under: int) -> str:
        state = self._show.state
        owner, chance = state.gits[under].owner, squash_chance(state, self.seat, under)
        whose = "your own" if owner == self.seat else f"{self._show.seats[owner].name}'s"
        return f"{whose} git: {whole_percent(chance)} to squash him"

    def _spot(self) -> Point:
        return self._show.state.board.nearest(self._venue.arena.point(self._cursor.at))

    def _step_guess(self, steps: int) -> None:
        self._guess = min(max(self._guess + steps * GUESS_STEP, GUESS_STEP), self._max_range)

    def _slide_guess(self, share: float) -> None:
        self._step_guess(round((share * self._max_range - self._guess) / GUESS_STEP))

    def _toss(self) -> None:
        if not self._cursor.has_moved:
            self._show.sound("refuse")
        elif self._luck:
            self._give(None, Aim(self._spot(), self._guess))
        else:
            self._give(Aim(self._spot(), self._guess))
