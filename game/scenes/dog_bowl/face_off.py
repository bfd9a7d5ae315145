"""The board on which an order's d20s meet: each side on its own half, with what it needed."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.commentary.dog_bowl.words import needs, parts_of, working
from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.attempts import are_opposed
from game.rules.dog_bowl.face_off import FAILURE, Rank, best, rank
from game.rules.numerals import signed
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS, Fate, draw_d20
from game.scenes.menu_parts import draw_seat_face
from game.stage.canvas import Canvas, Style
from game.stage.lettering import Align
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, GOOD, INK, LIVERIES
from game.stage.timeline import hump

_HALF, _MIDDLE, _EDGE, _HEADING = 322, 48, 14, 32
_DICE, _ROW, _WIDEST = 148, 64, 720
_CARD, _TITLED_CARD, _ROOMY_CARD = 170, 125, 112
"""The most that each of several reactions takes, and the least for its whole title and its other words."""
_WORKING = Style("plain", 12)


@dataclass
class Hand:
    """One model's dice."""

    attempt: Attempt
    seat: int
    figure: str
    title: str
    name: str = ""
    faces: tuple[int, ...] = ()
    against: Rank = FAILURE
    """The best die that it has met."""
    age: float = 0
    row: int | None = None
    """Its name in the dice tray."""

    @property
    def tumbling(self) -> float:
        return max(0, 1 - self.age / TUMBLE_SECONDS)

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
        """One row, however many react."""
        return _HEADING + _ROW + 2 * _EDGE - 6

    def clear_of(self, viewport: FRect) -> FRect:
        """The part of the viewport that it leaves."""
        taken = self.height() + 8 if self.hands else 0
        return FRect(viewport.x, viewport.y + taken * self.is_on_top, viewport.w, viewport.h - taken)

    def beside(self, viewport: FRect) -> list[FRect]:
        """The parts of its strip that it is too narrow to cover."""
        if not self.hands:
            return []
        spare = (viewport.w - self._width() * min(1, viewport.w / _WIDEST)) / 2
        side = FRect(viewport.topleft, (spare, viewport.h))
        return [side, side.move_to(right=viewport.right)]

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        """Larger text narrows the field, and the board must shrink to stay within it."""
        if self.hands:
            with canvas.zoomed(min(1, viewport.w / _WIDEST), viewport) as room:
                self._draw(canvas, room)

    def _draw(self, canvas: Canvas, viewport: FRect) -> None:
        sides = self._sides()
        widths = self._widths(sides)
        panel = FRect(0, 0, self._width(), self.height())
        away = panel.h * max(0, 1 - self._age / 0.15) ** 2 - 8
        if self.is_on_top:
            panel.midtop = (viewport.centerx, viewport.top - away)
        else:
            panel.midbottom = (viewport.centerx, viewport.bottom + away)
        canvas.panel("iron", panel)
        line = FRect(panel.x + _EDGE, panel.y + 10, panel.w - 2 * _EDGE, _HEADING)
        canvas.text(self.heading, line.inflate(0, -4), Style("heading", 23), GOLD, "centre", outline=1.5)
        is_crowded = any(len(side) > 1 for side in sides)
        for seat, (side, width) in enumerate(zip(sides, widths, strict=True)):
            half = FRect(line.right - width if seat else line.x, line.bottom, width, _ROW - 4)
            if self.is_two_sided and not side:
                canvas.panel("slot", half)
                canvas.text("Shaking the dice…", half, Style("bold", 16), FADED_CREAM, "centre")
            for place, model in enumerate(side):
                hand, has_won = self.hands[model], self.winners.get(model) == seat
                if len(side) == 1:
                    _draw_hand(canvas, half, hand, has_won and not is_crowded)
                else:
                    pitch = (half.w + 4) / len(side)
                    card = FRect(half.x + place * pitch, half.y, pitch - 4, half.h)
                    _draw_card(canvas, card, hand, self._outcome(model))
        if self.is_two_sided and all(sides):
            between = Vector2(line.x + widths[0] + _MIDDLE / 2, line.bottom + _ROW / 2 - 2)
            if is_crowded:
                box = FRect(0, 0, _MIDDLE - 6, 24).move_to(center=between)
                canvas.text("v", box, Style("heading", 21), FADED_CREAM, "centre")
            else:
                self._draw_verdict(canvas, between, next(reversed(self.hands)))

    def _sides(self) -> list[list[int]]:
        return [[model for model, hand in self.hands.items() if hand.seat == seat] for seat in (0, 1)]

    def _width(self) -> float:
        return 2 * _EDGE + sum(self._widths(self._sides())) + _MIDDLE * self.is_two_sided

    def _widths(self, sides: list[list[int]]) -> list[float]:
        """Of each side's half. Several reactions stand side by side, and the lone model makes room."""
        most = max(map(len, sides))
        if not self.is_two_sided:
            whole = _HALF if most == 1 else min(_CARD * most, _WIDEST - 2 * _EDGE)
            return [whole * bool(side) for side in sides]
        if most == 1:
            return [_HALF, _HALF]
        dice = max((self.hands[side[0]].attempt.dice for side in sides if len(side) == 1), default=1)
        lone = min(_HALF, 190 + 38 * dice) if most < 4 else 124 + 30 * dice
        return [_WIDEST - 2 * _EDGE - _MIDDLE - lone if len(side) > 1 else lone for side in sides]

    def _is_free(self, model: int) -> bool:
        """Whether its roll meets nobody's."""
        first, hand = next(iter(self.hands.values())), self.hands[model]
        return first.attempt.purpose is not Purpose.INITIATIVE and (
            first.seat == hand.seat or not are_opposed(first.attempt, hand.attempt)
        )

    def _outcome(self, model: int) -> str:
        hand, seat = self.hands[model], self.winners.get(model)
        if seat is None and not hand.tumbling and hand.fates() == [Fate.FAILURE]:
            return "fails"
        if model not in self.winners:
            return "free" if self._is_free(model) else ""
        return "tie" if seat is None else "wins" if seat == hand.seat else "loses"

    def _draw_verdict(self, canvas: Canvas, at: Vector2, model: int) -> None:
        """An arrow in the winner's colour, which runs from him into the loser. A free roll meets nobody's."""
        if model not in self.winners:
            if self._is_free(model):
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


def _draw_slot(canvas: Canvas, cell: FRect, has_won: bool) -> None:
    if has_won:
        canvas.frame(cell.inflate(5, 5), GOLD, 0, 8)
        canvas.frame(cell, INK, 0, 6)
    canvas.panel("slot", cell)


def _draw_hand(canvas: Canvas, cell: FRect, hand: Hand, has_won: bool) -> None:
    """The two sides mirror each other, so that their dice meet in the middle."""
    attempt, is_right = hand.attempt, bool(hand.seat)
    is_roomy = cell.w >= min(_HALF, 190 + 38 * attempt.dice)
    side, pitch = (cell.h - 12) * is_roomy, min(42, _DICE / attempt.dice) if is_roomy else 30
    _draw_slot(canvas, cell, has_won)
    face = FRect(cell.right - side - 4 if is_right else cell.x + 2, cell.centery - side / 2, side, side)
    if is_roomy:
        draw_seat_face(canvas, face.move(-4 if is_right else 4, 0), hand.figure, hand.seat)
    gap = 12 if is_roomy else 5
    width = cell.w - side - gap - (12 if is_roomy else 8) - pitch * attempt.dice
    words = FRect(face.x - gap - width if is_right else face.right + gap, cell.centery - 9, width, 19)
    outer: Align = "right" if is_right else "left"
    canvas.text(hand.title, words.move(0, -18), Style("bold", 16), CREAM, outer)
    canvas.text(needs(attempt.value), words, Style("bold", 15), GOLD, outer)
    if is_roomy:
        canvas.text(_sum(canvas, attempt, width), words.move(0, 18), _WORKING, FADED_CREAM, outer)
    for place, (die, fate) in enumerate(zip(hand.faces, hand.fates(), strict=True)):
        inset = 4 + pitch * (place + 0.5)
        at = Vector2(cell.x + inset if is_right else cell.right - inset, cell.centery)
        draw_d20(canvas, die, at, pitch - (5 if is_roomy else 2), fate, hand.tumbling)


def _sum(canvas: Canvas, attempt: Attempt, width: float) -> str:
    """Only the numbers, if their names would shrink it past reading. The log has those."""
    whole = working(attempt)
    if canvas.text_size(whole, _WORKING, 2 * _WIDEST).x <= 1.1 * width:
        return whole
    (skill, base), *modifiers = parts_of(attempt)
    return " ".join([f"{skill} {base}", *(signed(amount) for _, amount in modifiers)])


def _draw_card(canvas: Canvas, card: FRect, hand: Hand, outcome: str) -> None:
    """One of several reactions, each of which is a single die."""
    value, is_roomy = hand.attempt.value, card.w >= _ROOMY_CARD
    _draw_slot(canvas, card, outcome == "wins")
    top = FRect(card.x + 3, card.y + 3, card.w - 6, 18)
    canvas.text(hand.title if card.w >= _TITLED_CARD else hand.name, top, Style("bold", 14), CREAM, "centre")
    width = 72 if is_roomy else 36
    words = FRect(card.centerx - width / 2 + 15, top.bottom + 1, width, 17)
    span = f"{'needs ' * is_roomy}1–{value}" if value > 1 else "a 1" if value == 1 else "none"
    canvas.text(span, words, Style("bold", 13), GOLD, "centre")
    colour = {"wins": GOOD, "loses": BAD}.get(outcome, FADED_CREAM)
    outcome = "unopposed" if is_roomy and outcome == "free" else outcome
    canvas.text(outcome, words.move(0, 16), Style("bold", 13), colour, "centre")
    for die, fate in zip(hand.faces, hand.fates(), strict=True):
        draw_d20(
            canvas,
            die,
            Vector2(words.x - (20 if is_roomy else 16), card.bottom - 21),
            26,
            fate,
            hand.tumbling,
        )
