"""Asking a human for his bet."""

from functools import partial

from pygame import FRect

from game.commentary.festival import words
from game.rules.festival.questions import PlaceBet
from game.rules.festival.standings import TEETH_A_POINT, payout
from game.rules.festival.state import Bet
from game.scenes.festival.cast import chief
from game.scenes.festival.venue import Fairground
from game.scenes.menu_parts import draw_seat_face
from game.scenes.show import Give, Prompt
from game.stage.canvas import LABEL, Style
from game.stage.focus import Control
from game.stage.inputs import Input, Press
from game.stage.theme import BLOOD, GOLD, INK
from game.stage.widgets import GO, Widgets, column

_FACE, _NAME, _ROW, _GAP = 48, 34, 50, 6


class BetPrompt(Prompt):
    """He starts out backing his own tribe, so a bet takes one click or two."""

    def __init__(self, fair: Fairground, question: PlaceBet, give: Give) -> None:
        tribe = fair.tribes[question.seat]
        text = f"Pick a tribe (click, or ← →) and a stake. At the end, {TEETH_A_POINT} teeth are a point."
        super().__init__(question.seat, f"{tribe.name} bets", text)
        self._fair, self._question, self._give = fair, question, give
        self._order = [each.seat for each in sorted(fair.tribes, key=lambda each: each.x)]
        self.backed = question.seat

    def height(self) -> float:
        return _FACE + _NAME + (self._question.most + 1) * (_ROW + _GAP) - _GAP

    def handle(self, given: Input) -> bool:
        if not (isinstance(given, Press) and given.key in ("left", "right")):
            return False
        place = self._order.index(self.backed) + (1 if given.key == "right" else -1)
        self._back(self._order[place % len(self._order)])
        return True

    def draw(self, widgets: Widgets, room: FRect) -> None:
        canvas = widgets.canvas
        for place, seat in enumerate(self._order):
            face = FRect(0, room.y, _FACE, _FACE)
            face.centerx = room.centerx + (place - (len(self._order) - 1) / 2) * (_FACE + 9)
            name = self._fair.tribes[seat].name
            widgets.focus.add(
                Control(f"back {seat}", face, partial(self._back, seat), focusable=False, tip=name)
            )
            if seat == self.backed:
                canvas.frame(face.inflate(11, 11), INK, 0, 12)
                canvas.frame(face.inflate(8, 8), GOLD, 0, 11)
            draw_seat_face(canvas, face, chief(None, seat), seat)
        backed = FRect(room.x, room.y + _FACE + 5, room.w, _NAME - 9)
        canvas.text(f"On {self._fair.tribes[self.backed].name}:", backed, LABEL, BLOOD, "centre")
        # Or one Enter too many would stake a tooth.
        widgets.focus.name = widgets.focus.name or "No bet"
        rows = column(FRect(room.x, room.y + _FACE + _NAME, room.w, _ROW), _GAP)
        for stake in range(1, self._question.most + 1):
            bet = Bet(self.backed, stake)
            pays = f"pays {payout(bet, [bet.on], self._question.tribes)} if they win"
            press = partial(self._stake, stake)
            widgets.button(
                words.teeth(stake), rows(), press, note=pays, icon="tooth", tint=GO, shortcut=str(stake)
            )
        widgets.button("No bet", rows(), partial(self._stake, 0), shortcut="0")

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        for seat in self._order:
            pitch = self._fair.pitch_of(seat)
            control = Control(f"chief {seat}", pitch, partial(self._back, seat), focusable=False)
            if widgets.focus.add(control) or seat == self.backed:
                canvas.frame(pitch.inflate(3, 3), INK, 6 if seat == self.backed else 4, 14)
                canvas.frame(pitch, GOLD, 3 if seat == self.backed else 1, 13)
            if seat == self.backed:
                tab = FRect(0, 0, 104, 26).move_to(center=pitch.midtop)
                canvas.panel("button", tab, GOLD)
                canvas.text("Your pick", tab.move(0, -1).inflate(-12, -4), Style("bold", 16), INK, "centre")
        self._fair.draw_signs(canvas)

    def _back(self, seat: int) -> None:
        self.backed = seat
        self._fair.tribes[seat].chief.react("cheer", 0.6)

    def _stake(self, teeth: int) -> None:
        self._give(Bet(self.backed, teeth))
