"""The board on which an order's d20s meet: each side on its own half, with what it needed."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.commentary.dog_bowl.words import working
from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.attempts import are_opposed
from game.rules.dog_bowl.face_off import FAILURE, Rank, best, rank
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS, Fate, draw_d20
from game.scenes.menu_parts import draw_seat_face
from game.stage.canvas import Canvas, Style
from game.stage.lettering import Align
from game.stage.theme import CREAM, FADED_CREAM, GOLD, INK, LIVERIES
from game.stage.timeline import hump

_HALF, _MIDDLE, _EDGE, _HEADING = 322, 48, 14, 32
_DICE, _ROW, _THIN_ROW = 148, 64, 35


@dataclass
class Hand:
    """One model's dice."""

    attempt: Attempt
    seat: int
    figure: str
    title: str
    faces: tuple[int, ...] = ()
    against: Rank = FAILURE
    """The best die that it has met."""
    age: float = 0

    def fates(self) -> list[Fate]:
        return [self._fate(rank(face, self.attempt.value)) for face in self.faces]

    def meet(self, foe: "Hand") -> None:
        self.against = max(self.against, best(foe.faces, foe.attempt.value))

    def _fate(self, die: Rank) -> Fate:
        if die == FAILURE:
            return Fate.FAILURE
        if die <= self.against:
            return Fate.CANCELLED
        return Fate.CRITICAL if die.is_critical else Fate.SUCCESS


class FaceOffBoard:
    def __init__(self) -> None:
        self.hands: dict[int, Hand] = {}
        """By model. The first is the active one's."""
        self.winners: dict[int, int | None] = {}
        """For each model that has faced off with the active one, the seat that won."""
        self.heading = ""
        self.is_two_sided = False
        self.is_on_top = False
        self._age = self._verdict_age = 0.0

    def judge(self, model: int, foe: int, winner: int | None) -> None:
        self.hands[model].meet(self.hands[foe])
        self.hands[foe].meet(self.hands[model])
        for each in (model, foe):
            self.winners[each] = None if winner is None else self.hands[winner].seat
        self._verdict_age = 0

    def update(self, seconds: float) -> None:
        self._age = self._age + seconds if self.hands else 0
        self._verdict_age += seconds
        for hand in self.hands.values():
            hand.age += seconds

    def height(self) -> float:
        rows, pitch = self._rows()
        return _HEADING + rows * pitch + 2 * _EDGE - 6

    def clear_of(self, viewport: FRect) -> FRect:
        """The part of the viewport that it leaves."""
        taken = self.height() + 8 if self.hands else 0
        return FRect(viewport.x, viewport.y + taken * self.is_on_top, viewport.w, viewport.h - taken)

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        if not self.hands:
            return
        rows, pitch = self._rows()
        panel = FRect(0, 0, 2 * _EDGE + _HALF + (_HALF + _MIDDLE) * self.is_two_sided, self.height())
        away = panel.h * max(0, 1 - self._age / 0.15) ** 2 - 8
        if self.is_on_top:
            panel.midtop = (viewport.centerx, viewport.top - away)
        else:
            panel.midbottom = (viewport.centerx, viewport.bottom + away)
        canvas.panel("iron", panel)
        line = FRect(panel.x + _EDGE, panel.y + 10, panel.w - 2 * _EDGE, _HEADING)
        canvas.text(self.heading, line.inflate(0, -4), Style("heading", 23), GOLD, "centre", outline=1.5)
        for seat in (0, 1):
            side = {model: hand for model, hand in self.hands.items() if hand.seat == seat}
            for row, (model, hand) in enumerate(side.items()):
                cell = FRect(
                    line.right - _HALF if seat else line.x, 0, _HALF, (pitch if len(side) > 1 else _ROW) - 4
                )
                cell.centery = line.bottom + pitch * (row + (rows - len(side) + 1) / 2) - 2
                _draw_hand(canvas, cell, hand, self.winners.get(model) == seat)
                if self.is_two_sided and model != next(iter(self.hands)):
                    self._draw_verdict(canvas, Vector2(panel.centerx, cell.centery), model)

    def _rows(self) -> tuple[int, float]:
        seats = [hand.seat for hand in self.hands.values()]
        rows = max(seats.count(0), seats.count(1))
        return rows, _ROW if rows <= 2 else _THIN_ROW

    def _draw_verdict(self, canvas: Canvas, at: Vector2, model: int) -> None:
        """An arrow in the winner's colour, which runs from him into the loser. A free roll meets nobody's."""
        if model not in self.winners:
            first = next(iter(self.hands.values()))
            if (
                not are_opposed(first.attempt, self.hands[model].attempt)
                and first.attempt.purpose is not Purpose.INITIATIVE
            ):
                box = FRect(0, 0, _MIDDLE - 6, 18).move_to(center=at)
                canvas.text("free", box, Style("plain", 13), FADED_CREAM, "centre")
            return
        seat, swell = self.winners[model], 1 + 0.5 * hump(min(1, self._verdict_age / 0.25))
        if seat is None:
            for y in (-5, 5):
                canvas.line(at + (-13, y), at + (13, y), CREAM, 5)
        else:
            way = Vector2(-1 if seat else 1, 0) * swell
            canvas.line(at - way * 20, at + way * 20, CREAM, 16, head=25)
            canvas.line(at - way * 17, at + way * 15, LIVERIES[seat].colour, 8, head=16)


def _draw_hand(canvas: Canvas, cell: FRect, hand: Hand, has_won: bool) -> None:
    """The two sides mirror each other, so that their dice meet in the middle."""
    attempt, is_right, side = hand.attempt, bool(hand.seat), max(24, cell.h - 12)
    if has_won:
        canvas.frame(cell.inflate(5, 5), GOLD, 0, 8)
        canvas.frame(cell, INK, 0, 6)
    canvas.panel("slot", cell)
    face = FRect(cell.right - side - 8 if is_right else cell.x + 6, cell.centery - side / 2, side, side)
    draw_seat_face(canvas, face, hand.figure, hand.seat)
    width = cell.w - side - 20 - min(_DICE, 42 * attempt.dice)
    words = FRect(face.x - 8 - width if is_right else face.right + 10, cell.centery - 9, width, 19)
    needs = f"needs {attempt.value} or less" if attempt.value > 0 else "cannot succeed"
    outer: Align = "right" if is_right else "left"
    if cell.h > _THIN_ROW:
        canvas.text(hand.title, words.move(0, -18), Style("bold", 16), CREAM, outer)
        canvas.text(needs, words, Style("bold", 15), GOLD, outer)
        canvas.text(working(attempt), words.move(0, 18), Style("plain", 12), FADED_CREAM, outer)
    else:
        canvas.text(hand.title, words, Style("bold", 15), CREAM, outer)
        canvas.text(
            needs.removesuffix(" or less"), words, Style("bold", 15), GOLD, "left" if is_right else "right"
        )
    pitch = min(42, _DICE / attempt.dice, cell.h + 2)
    for place, (die, fate) in enumerate(zip(hand.faces, hand.fates(), strict=True)):
        inset = 4 + pitch * (place + 0.5)
        at = Vector2(cell.x + inset if is_right else cell.right - inset, cell.centery)
        draw_d20(canvas, die, at, pitch - 5, fate, max(0, 1 - hand.age / TUMBLE_SECONDS))
