"""Choosing the seats, the level and the optional rules. It opens as it was last left."""

from contextlib import suppress
from functools import partial

from pygame import FRect, Vector2

from game.match.games import GAMES
from game.match.minigame import Minigame
from game.match.setup import Setup
from game.rules.dogs import DOGS
from game.rules.setup import ROWDY, Unplayable, Variant
from game.scenes import entrant_picker
from game.scenes.attractions import ATTRACTIONS
from game.scenes.cycling import cycled
from game.scenes.dressing import draw_swag
from game.scenes.lineup import Draft
from game.scenes.live_scene import LiveScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_chances, draw_ground, draw_seat_face, player_stepper
from game.scenes.parade import draw_dog_yard, draw_parade
from game.stage import atelier
from game.stage.canvas import BODY, HEADING, LABEL, LAYOUT, SMALL, Canvas, Style
from game.stage.hints import worded
from game.stage.inputs import Hover, Input, Press
from game.stage.theme import BAD, BLOOD, CREAM, FADED_CREAM, FADED_INK, GAP, GOLD, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import GO, PLANK, Widgets, column

_HINT = "Click a name to type your own. Tab moves between boxes."
_FRAME = 74
"""Of a board's height, what its edges and heading take."""
_BOARDS = 3


class SetupScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager, game: Minigame, draft: Draft | None = None) -> None:
        super().__init__(app)
        self._game = game
        self._draft = draft or Draft(game, app.settings.lineups.get(game.name))
        self._rules = next((each for each in game.variants if each.name == ROWDY), None)
        self._extras = [each for each in game.variants if each is not self._rules]
        self._setup: Setup | None = None
        self.complaint = ""
        """Why the set-up cannot be played as it stands."""
        self._check()
        self.focus.name = "Start"
        self._boards_up = 0 if app.text_scale > 1 and atelier.FIGURE_PAINTER.is_open else _BOARDS
        """Enlarged, they are slow to paint, so they go up one in a frame."""

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and (name := self._next_in_order(given.key)):
            self.app.speaker.play("focus")
            self.focus.name, self.focus.is_fresh = name, True
            return
        super().handle(given)
        if not isinstance(given, Hover):
            self._check()
            self._remember()

    def is_still(self) -> bool:
        return self._boards_up == _BOARDS and not atelier.FIGURE_PAINTER.has_gaps()

    def update(self, seconds: float) -> None:
        if self.focus.controls:  # it has been drawn
            self._boards_up = min(self._boards_up + 1, _BOARDS)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        with atelier.patient():
            draw_ground(canvas)
        stage = canvas.centred(*LAYOUT)
        self._draw_billing(canvas, stage)
        seats = FRect(stage.x + 10, stage.y + 188, 578, 460)
        level = FRect(seats.right + 10, seats.y, 272, seats.h)
        rules = FRect(level.right + 10, seats.y, 390, seats.h)
        boards = ((self._draw_seats, seats), (self._draw_level, level), (self._draw_rule_board, rules))
        for draw, board in boards[: self._boards_up]:
            draw(widgets, board)
        back = FRect(seats.x + 4, seats.bottom + 11, 160, 50)
        start = FRect(rules.right - 264, seats.bottom + 9, 260, 54)
        widgets.button("Back", back, self.go_back)
        widgets.button("Start", start, self._start, tint=GO)
        between = FRect(back.right + GAP, start.y, start.left - back.right - 2 * GAP - 8, start.h)
        if self.complaint:
            canvas.panel("slot", between)
            canvas.text(self.complaint, between.inflate(-2 * GAP, -4), LABEL, BAD, "centre")
        else:
            canvas.text(worded(_HINT), between, BODY, CREAM, "centre", outline=1.5)

    def _next_in_order(self, key: str) -> str:
        """Left and right turn a stepper, so up and down must lead to what has steppers on either side."""
        order = [control.name for control in self.focus.controls if control.focusable]
        if key not in ("up", "down") or self.focus.name not in order:
            return ""
        beside = cycled(order, self.focus.name, 1 if key == "down" else -1)
        is_stacked = self._game.entrants is not None and self._game.name in GAMES
        hemmed_in = ("level", "name ") if is_stacked else ("level",)
        return beside if beside.startswith(hemmed_in) or self.focus.name.startswith(hemmed_in) else ""

    def _draw_billing(self, canvas: Canvas, stage: FRect) -> None:
        game, seats = self._game, range(len(self._draft.chairs))
        title = FRect(stage.centerx - 220, stage.y + 58, 440, 68)
        draw_swag(canvas, FRect(title.x, stage.y + 8, title.w, 50))
        canvas.text(game.title, title, Style("heading", 54), GOLD, "centre", outline=3)
        blurb = FRect(title.x, title.bottom, title.w, 24)
        canvas.text(ATTRACTIONS[game.name].blurb, blurb, LABEL, CREAM, "centre", top=True, outline=1.5)
        cheering = next((seat for seat in seats if (self.focus.name or "").endswith(f" {seat}")), None)
        feet = Vector2(stage.centerx, stage.y + 148)
        draw_parade(canvas, feet, game.name, [self._figure(seat) for seat in seats], cheering, self.app.clock)

    def _figure(self, seat: int) -> str:
        return ATTRACTIONS[self._game.name].figure(self._setup and self._setup.terms, seat)

    def _draw_seats(self, widgets: Widgets, board: FRect) -> None:
        room = _headed(widgets.canvas, board, "Who is playing")
        most, taken = self._game.players[-1], len(self._draft.chairs)
        rows = column(FRect(room.topleft, (room.w, (room.h + SMALL_GAP) / most - SMALL_GAP)), SMALL_GAP)
        for seat in range(most):
            card = rows()
            widgets.canvas.panel("slot", card)
            side = min(card.h - 10, 78)
            face = FRect(card.x + 8, card.y + min((card.h - side) / 2, 10), side, side)
            middle = card.y + 32 if self._game.entrants else card.centery
            name = FRect(face.right + GAP, middle - 22, card.w - side - 262, 44)
            if seat < taken:
                self._draw_chair(widgets, card, face, name, seat)
                continue
            widgets.canvas.icon(LIVERIES[seat].emblem, face.center, side * 0.62, LIVERIES[seat].colour, 0.55)
            if seat == taken:
                widgets.button("+ Add a player", name, self._add_chair)
            else:
                widgets.canvas.text("A free seat", name.move(GAP, 0), BODY, FADED_CREAM)

    def _draw_chair(self, widgets: Widgets, card: FRect, face: FRect, name: FRect, seat: int) -> None:
        chairs = self._draft.chairs
        chair, may_leave = chairs[seat], len(chairs) > self._draft.seat_counts[0]
        with atelier.patient():
            draw_seat_face(widgets.canvas, face, self._figure(seat), seat)
        widgets.canvas.frame(name.inflate(4, 4), PLANK, 0, 7)
        widgets.text_field(f"name {seat}", chair.name, name, chair.rename)
        player = FRect(name.right + 10, name.y, 178 if may_leave else card.right - name.right - 18, name.h)
        player_stepper(widgets, player, seat, chair.player, partial(setattr, chair, "player"))
        if may_leave:
            remove = FRect(card.right - 48, name.centery - 20, 40, 40)
            widgets.button("", remove, partial(chairs.pop, seat), name=f"remove {seat}", listed="Remove")
            widgets.canvas.icon("cross", remove.center, 20, CREAM)
        if entrants := self._draft.entrants:
            below = FRect(card.x + 8, name.bottom + 20, card.w - 16, entrant_picker.HEIGHT)
            entrant_picker.draw_entrant_picker(widgets, below, entrants, chair, seat)

    def _draw_level(self, widgets: Widgets, poster: FRect) -> None:
        canvas, level = widgets.canvas, self._draft.levels[self._draft.level]
        canvas.panel("hide", poster)
        room = poster.inflate(-36, -32)
        canvas.text("Where", FRect(room.topleft, (room.w, 32)), HEADING, BLOOD, "centre")
        picture = FRect(room.x, room.y + 38, room.w, room.w * 5 / 6)
        with atelier.patient():
            ATTRACTIONS[self._game.name].draw_level(
                canvas, picture, level if ROWDY in self._draft.variants else level.classic()
            )
        choice = FRect(room.x - 2, picture.bottom + GAP, room.w + 4, 46)
        widgets.stepper("level", level.name, choice, self._draft.step_level)
        note = FRect(room.x, room.bottom - 34, room.w, 34)
        blurb = FRect(room.x, choice.bottom + 10, room.w, note.y - choice.bottom - 10)
        canvas.text(level.blurb, blurb, BODY, INK, "centre", top=True)
        canvas.text(self._level_note(), note, SMALL, FADED_INK, "centre")

    def _level_note(self) -> str:
        draft = self._draft
        note = f"{list(draft.levels).index(draft.level) + 1} of {len(draft.levels)}"
        note = f"Your own · {note}" if draft.level in draft.own_names else note
        return f"{note}\n{draft.left_out} of yours to mend in the editor" if draft.left_out else note

    def _draw_rule_board(self, widgets: Widgets, most: FRect) -> None:
        """It is only as tall as the game has rules to choose."""
        entrants = self._draft.entrants
        first, odds = 84 * bool(self._rules), 104 * bool(entrants and entrants.forecast)
        pitch = min(70, (most.h - _FRAME - first - odds) / max(1, len(self._extras)))
        board = FRect(most.topleft, (most.w, _FRAME + first + pitch * len(self._extras) + odds))
        room = _headed(widgets.canvas, board, "The rules")
        if self._rules:
            self._draw_rules(widgets, FRect(room.topleft, (room.w, 42)), self._rules, is_stacked=True)
        rows = column(FRect(room.x, room.y + first, room.w, pitch), gap=0)
        for variant in self._extras:
            self._draw_variant(widgets, rows(), variant)
        self._draw_forecast(widgets, FRect(room.x, room.bottom - odds, room.w, odds))
        yard = FRect(board.bottomleft, (board.w, most.bottom - board.bottom))
        draw_dog_yard(widgets.canvas, yard, DOGS.name in self._draft.variants, self.app.clock)

    def _draw_rules(self, widgets: Widgets, row: FRect, rules: Variant, is_stacked: bool = False) -> None:
        is_rowdy, box = ROWDY in self._draft.variants, row if is_stacked else FRect(row.topleft, (214, row.h))
        value = f"{rules.amount_label if is_rowdy else rules.off_label} rules"
        widgets.stepper(ROWDY, value, box, partial(self._draft.step_variant, rules))
        blurb = rules.blurb if is_rowdy else "The tabletop game, exactly.\nRowdy adds our own house rules."
        if is_stacked:
            words = FRect(row.x, row.bottom + 3, row.w, 36)
        else:
            words = FRect(box.right + GAP, row.y - 4, row.w - box.w - GAP, row.h + 8)
        widgets.canvas.text(blurb, words, SMALL, FADED_CREAM, "centre" if is_stacked else "left")

    def _draw_variant(self, widgets: Widgets, row: FRect, variant: Variant) -> None:
        canvas, amount = widgets.canvas, self._draft.variants.get(variant.name)
        is_given = variant.is_part_of_rowdy and ROWDY in self._draft.variants
        canvas.panel("slot", FRect(row.topleft, (row.w, row.h - 3)))
        box = FRect(row.right - 154, row.y + (row.h - 52) / 2 - 1, 150, 33)
        label = FRect(row.x + 10, box.y, box.x - row.x - 14, box.h)
        canvas.text(variant.label, label, LABEL, GOLD if amount or is_given else CREAM)
        canvas.text(variant.blurb, FRect(label.x, box.bottom, row.w - 16, 18), SMALL, FADED_CREAM)
        if is_given:
            canvas.text("On in Rowdy", box, LABEL, FADED_CREAM, "centre")
            return
        value = variant.off_label if amount is None else variant.amount_label.format(amount)
        icon = "tick" if value == "On" else ""
        widgets.stepper(variant.name, value, box, partial(self._draft.step_variant, variant), icon)

    def _draw_forecast(self, widgets: Widgets, room: FRect) -> None:
        canvas, entrants, setup = widgets.canvas, self._draft.entrants, self._setup
        if not (entrants and entrants.forecast and setup):
            return
        is_rowdy, below = ROWDY in self._draft.variants, FRect(room.x, room.y + 36, room.w, 66)
        has_dogs = DOGS.name in self._draft.variants and not is_rowdy
        heading = "The odds, leaving dogs out" if has_dogs else "The odds"
        canvas.text(heading, FRect(room.x, room.y + 4, room.w, 32), HEADING, GOLD, "centre")
        if is_rowdy:
            canvas.text("Under Rowdy rules they depend on how well you play.", below, align="centre")
        else:
            chances = entrants.forecast([chair.entrant for chair in self._draft.chairs])
            draw_chances(canvas, below, setup.names(), chances)

    def _add_chair(self) -> None:
        self._draft.add_chair()
        self.focus.name = f"player {len(self._draft.chairs) - 1}"

    def _check(self) -> None:
        try:
            self._setup, self.complaint = self._draft.setup(), ""
        except Unplayable as reason:
            self._setup, self.complaint = None, str(reason)

    def _remember(self) -> None:
        """At each change, since the window may be closed on this screen."""
        with suppress(Unplayable):
            lineups = self.app.settings.lineups | {self._game.name: self._draft.lineup()}
            if lineups != self.app.settings.lineups:
                self.app.change_settings(lineups=lineups)

    def _start(self) -> None:
        if self._setup is None:
            self.app.speaker.play("refuse")
            return
        self.app.swap(self, LiveScene.begin(self.app, self._setup))


def _headed(canvas: Canvas, board: FRect, heading: str) -> FRect:
    """Returns the room under the heading."""
    canvas.panel("wood", board)
    canvas.text(heading, FRect(board.x + 20, board.y + 16, board.w - 40, 32), HEADING, GOLD, "centre")
    return FRect(board.x + 20, board.y + 54, board.w - 40, board.h - _FRAME)
