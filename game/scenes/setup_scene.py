"""Choosing the seats, the level and the optional rules. It opens as it was last left."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.match.minigame import Minigame
from game.match.seats import LONGEST_NAME, Player, Seat, spare_name
from game.match.setup import Setup, arrange
from game.rules.setup import Unplayable, Variant, is_printable
from game.scenes.attractions import ATTRACTIONS
from game.scenes.live_scene import LiveScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground, draw_seat_face, player_stepper
from game.stage.canvas import BODY, HEADING, LABEL, SMALL
from game.stage.theme import BAD, BIG_GAP, FADED_CREAM, GAP
from game.stage.widgets import GO, Widgets, column
from game.storage.levels import shipped_levels
from game.storage.settings import Lineup


@dataclass
class _Chair:
    """A seat that is being edited, so its name may be empty for now."""

    name: str
    player: Player


class SetupScene(Scene):
    def __init__(self, app: SceneManager, game: Minigame) -> None:
        super().__init__(app)
        self._game = game
        self._levels = shipped_levels(game)
        usual = Lineup(
            (Seat(game.seat_names[0], "human"), Seat(game.seat_names[1], "normal")), game.default_level
        )
        lineup = app.settings.lineups.get(game.name, usual)
        seats = lineup.seats if len(lineup.seats) in game.players else usual.seats
        self._chairs = [_Chair(seat.name, seat.player) for seat in seats]
        self._level = lineup.level if lineup.level in self._levels else game.default_level
        self._variants = {
            variant.name: lineup.variants[variant.name]
            for variant in game.variants
            if lineup.variants.get(variant.name) in variant.amounts
        }
        self._complaint = ""
        self.focus.name = "Start"

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1120, 640), self._game.title)
        left = FRect(room.topleft, (560, room.h))
        right = FRect(left.right + 2 * BIG_GAP, room.y, room.w - left.w - 2 * BIG_GAP, room.h)
        self._draw_seats(widgets, left)
        self._draw_level(widgets, right)
        self._draw_variants(widgets, right.move(0, 206))
        back = FRect(room.x, room.bottom - 56, 160, 50)
        start = FRect(room.right - 260, room.bottom - 60, 260, 58)
        widgets.button("Back", back, self.go_back)
        widgets.button("Start", start, self._start, tint=GO)
        between = FRect(back.right + GAP, back.y, start.left - back.right - 2 * GAP - 8, back.h)
        if self._complaint:
            canvas.text(self._complaint, between, LABEL, BAD, "centre")
        else:
            canvas.text(
                "Click a name to type your own. Tab moves between boxes.",
                between,
                BODY,
                FADED_CREAM,
                "centre",
            )

    def go_back(self) -> None:
        with suppress(Unplayable):
            self._remember()
        super().go_back()

    def _draw_seats(self, widgets: Widgets, room: FRect) -> None:
        canvas, game = widgets.canvas, self._game
        canvas.text("Who is playing", FRect(room.topleft, (room.w, 32)), HEADING)
        rows = column(FRect(room.x, room.y + 42, room.w, 82), gap=18)
        for seat, chair in enumerate(self._chairs):
            row = rows()
            draw_seat_face(
                canvas, FRect(row.topleft, (row.h, row.h)), ATTRACTIONS[game.name].figure(None, seat), seat
            )
            name = FRect(row.x + 98, row.centery - 23, 214, 46)
            widgets.text_field(f"name {seat}", chair.name, name, partial(self._rename, chair))
            player = FRect(name.right + GAP, name.y, 184, 46)
            player_stepper(widgets, player, seat, chair.player, partial(setattr, chair, "player"))
            if len(self._chairs) > game.players[0]:
                remove = FRect(row.right - 42, row.centery - 21, 42, 42)
                widgets.button("×", remove, partial(self._chairs.pop, seat), name=f"remove {seat}")
        if len(self._chairs) < game.players[-1]:
            widgets.button(
                "+ Add a player", FRect(room.x + 98, rows().centery - 23, 214, 46), self._add_chair
            )

    def _draw_level(self, widgets: Widgets, room: FRect) -> None:
        canvas, level = widgets.canvas, self._levels[self._level]
        canvas.text("Where", FRect(room.topleft, (room.w, 32)), HEADING)
        picture = FRect(room.x, room.y + 42, 180, 150)
        ATTRACTIONS[self._game.name].draw_level(canvas, picture, level)
        choice = FRect(picture.right + GAP + 4, picture.y, room.w - picture.w - GAP - 4, 46)
        widgets.stepper("level", level.name, choice, self._step_level)
        canvas.text(
            level.blurb, FRect(choice.x, choice.bottom + GAP, choice.w, 90), BODY, FADED_CREAM, top=True
        )

    def _draw_variants(self, widgets: Widgets, room: FRect) -> None:
        canvas = widgets.canvas
        canvas.text("Extra rules", FRect(room.topleft, (room.w, 32)), HEADING)
        rows = column(FRect(room.x, room.y + 36, room.w, 44), gap=11)
        for variant in self._game.variants:
            row, amount = rows(), self._variants.get(variant.name)
            canvas.text(variant.label, FRect(row.topleft, (row.w - 160, 22)), LABEL)
            canvas.text(variant.blurb, FRect(row.x, row.y + 22, row.w - 160, 20), SMALL, FADED_CREAM)
            value = "Off" if amount is None else variant.amount_label.format(amount)
            box = FRect(row.right - 150, row.y + 2, 150, 40)
            icon = "tick" if value == "On" else ""
            widgets.stepper(variant.name, value, box, partial(self._step_variant, variant), icon)

    def _rename(self, chair: _Chair, name: str) -> None:
        chair.name = "".join(filter(is_printable, name))[:LONGEST_NAME]
        self._complaint = ""

    def _add_chair(self) -> None:
        taken = [chair.name for chair in self._chairs]
        self._chairs.append(_Chair(spare_name(self._game.seat_names, len(taken), taken), "normal"))
        self.focus.name = f"player {len(taken)}"

    def _step_level(self, step: int) -> None:
        names = list(self._levels)
        self._level = names[(names.index(self._level) + step) % len(names)]

    def _step_variant(self, variant: Variant, step: int) -> None:
        amounts = (None, *variant.amounts)
        amount = amounts[(amounts.index(self._variants.pop(variant.name, None)) + step) % len(amounts)]
        if amount is not None:
            self._variants[variant.name] = amount

    def _remember(self) -> Setup:
        seats = tuple(Seat(chair.name.strip(), chair.player) for chair in self._chairs)
        setup = arrange(self._game, seats, self._levels[self._level], self._variants)
        lineup = Lineup(seats, self._level, dict(self._variants))
        self.app.change_settings(lineups=self.app.settings.lineups | {self._game.name: lineup})
        return setup

    def _start(self) -> None:
        try:
            self.app.swap(self, LiveScene.begin(self.app, self._remember()))
        except Unplayable as reason:
            self._complaint = str(reason)
            self.app.speaker.play("refuse")
