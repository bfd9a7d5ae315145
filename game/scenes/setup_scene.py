"""Choosing the seats, the level and the optional rules. It opens as it was last left."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from game.match.minigame import Minigame
from game.match.setup import Setup
from game.rules.dogs import DOGS
from game.rules.setup import ROWDY, Unplayable, Variant
from game.scenes import entrant_picker
from game.scenes.attractions import ATTRACTIONS
from game.scenes.lineup import Draft
from game.scenes.live_scene import LiveScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_chances, draw_ground, draw_seat_face, player_stepper
from game.stage.canvas import BODY, HEADING, LABEL, SMALL
from game.stage.hints import worded
from game.stage.inputs import Hover, Input
from game.stage.theme import BAD, BIG_GAP, FADED_CREAM, GAP
from game.stage.widgets import GO, Widgets, column

_HINT = "Click a name to type your own. Tab moves between boxes."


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

    def handle(self, given: Input) -> None:
        super().handle(given)
        if not isinstance(given, Hover):
            self._check()
            self._remember()

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1120, 640), self._game.title)
        left = FRect(room.topleft, (560, room.h))
        right = FRect(left.right + 2 * BIG_GAP, room.y, room.w - left.w - 2 * BIG_GAP, room.h)
        self._draw_seats(widgets, left)
        self._draw_level(widgets, right)
        if self._rules:
            self._draw_rules(widgets, FRect(left.x, room.bottom - 122, left.w, 46), self._rules)
        if self._extras:
            self._draw_variants(widgets, right.move(0, 202))
        self._draw_forecast(widgets, right.move(0, 244 + 55 * len(self._extras)))
        back = FRect(room.x, room.bottom - 56, 160, 50)
        start = FRect(room.right - 260, room.bottom - 60, 260, 58)
        widgets.button("Back", back, self.go_back)
        widgets.button("Start", start, self._start, tint=GO)
        between = FRect(back.right + GAP, start.y, start.left - back.right - 2 * GAP - 8, start.h)
        style, colour = (LABEL, BAD) if self.complaint else (BODY, FADED_CREAM)
        canvas.text(self.complaint or worded(_HINT), between, style, colour, "centre")

    def _draw_seats(self, widgets: Widgets, room: FRect) -> None:
        canvas, game, chairs = widgets.canvas, self._game, self._draft.chairs
        canvas.text("Who is playing", FRect(room.topleft, (room.w, 32)), HEADING)
        side, gap = (78, 14) if game.players[-1] <= 4 else (52, 9)
        extra = entrant_picker.HEIGHT if game.entrants else 0
        rows = column(FRect(room.x, room.y + 42, room.w, side), gap + extra)
        for seat, chair in enumerate(chairs):
            row = rows()
            figure = ATTRACTIONS[game.name].figure(self._setup and self._setup.terms, seat)
            draw_seat_face(canvas, FRect(row.topleft, (side, side)), figure, seat)
            name = FRect(row.x + 98, row.centery - 23, 214, 46)
            widgets.text_field(f"name {seat}", chair.name, name, chair.rename)
            player = FRect(name.right + GAP, name.y, 184, 46)
            player_stepper(widgets, player, seat, chair.player, partial(setattr, chair, "player"))
            if len(chairs) > self._draft.seat_counts[0]:
                remove = FRect(row.right - 42, row.centery - 21, 42, 42)
                widgets.button("×", remove, partial(chairs.pop, seat), name=f"remove {seat}")
            if entrants := self._draft.entrants:
                entrant_picker.draw_entrant_picker(widgets, row.move(0, side + 4), entrants, chair, seat)
        if len(chairs) < game.players[-1]:
            widgets.button(
                "+ Add a player", FRect(room.x + 98, rows().centery - 23, 214, 46), self._add_chair
            )

    def _draw_level(self, widgets: Widgets, room: FRect) -> None:
        canvas, level = widgets.canvas, self._draft.levels[self._draft.level]
        canvas.text("Where", FRect(room.topleft, (room.w, 32)), HEADING)
        canvas.text(
            self._level_note(), FRect(room.x + 84, room.y + 4, room.w - 84, 28), SMALL, FADED_CREAM, "right"
        )
        picture = FRect(room.x, room.y + 42, 180, 150)
        ATTRACTIONS[self._game.name].draw_level(
            canvas, picture, level if ROWDY in self._draft.variants else level.classic()
        )
        choice = FRect(picture.right + GAP + 4, picture.y, room.w - picture.w - GAP - 4, 46)
        widgets.stepper("level", level.name, choice, self._draft.step_level)
        canvas.text(
            level.blurb, FRect(choice.x, choice.bottom + GAP, choice.w, 90), BODY, FADED_CREAM, top=True
        )

    def _level_note(self) -> str:
        draft = self._draft
        note = f"{list(draft.levels).index(draft.level) + 1} of {len(draft.levels)}"
        note = f"Your own · {note}" if draft.level in draft.own_names else note
        return f"The editor has {draft.left_out} more to mend · {note}" if draft.left_out else note

    def _draw_rules(self, widgets: Widgets, row: FRect, rules: Variant) -> None:
        is_rowdy, box = ROWDY in self._draft.variants, FRect(row.topleft, (214, row.h))
        value = f"{rules.amount_label if is_rowdy else rules.off_label} rules"
        widgets.stepper(ROWDY, value, box, partial(self._draft.step_variant, rules))
        blurb = rules.blurb if is_rowdy else "The tabletop game, exactly. Rowdy adds our own house rules."
        words = FRect(box.right + GAP, row.y - 4, row.w - box.w - GAP, row.h + 8)
        widgets.canvas.text(blurb, words, SMALL, FADED_CREAM)

    def _draw_variants(self, widgets: Widgets, room: FRect) -> None:
        canvas = widgets.canvas
        canvas.text("Extra rules", FRect(room.topleft, (room.w, 32)), HEADING)
        rows = column(FRect(room.x, room.y + 32, room.w, 44), gap=11 if len(self._extras) < 5 else 2)
        for variant in self._extras:
            row, amount = rows(), self._draft.variants.get(variant.name)
            canvas.text(variant.label, FRect(row.topleft, (row.w - 160, 22)), LABEL)
            canvas.text(
                variant.blurb, FRect(row.x, row.y + 20, row.w - 160, 30), SMALL, FADED_CREAM, top=True
            )
            value = variant.off_label if amount is None else variant.amount_label.format(amount)
            box = FRect(row.right - 150, row.y + 2, 150, 40)
            if variant.is_part_of_rowdy and ROWDY in self._draft.variants:
                canvas.text("On in Rowdy", box, LABEL, FADED_CREAM, "centre")
                continue
            icon = "tick" if value == "On" else ""
            widgets.stepper(variant.name, value, box, partial(self._draft.step_variant, variant), icon)

    def _draw_forecast(self, widgets: Widgets, room: FRect) -> None:
        entrants, setup = self._draft.entrants, self._setup
        if entrants and entrants.forecast and setup and ROWDY in self._draft.variants:
            widgets.canvas.text("The odds", FRect(room.topleft, (room.w, 32)), HEADING)
            words = "Under Rowdy rules they depend on how well you play."
            widgets.canvas.text(words, FRect(room.x, room.y + 36, room.w, 48), top=True)
        elif entrants and entrants.forecast and setup:
            heading = "The odds, leaving dogs out" if DOGS.name in self._draft.variants else "The odds"
            widgets.canvas.text(heading, FRect(room.topleft, (room.w, 32)), HEADING)
            chances = entrants.forecast([chair.entrant for chair in self._draft.chairs])
            draw_chances(widgets.canvas, FRect(room.x, room.y + 40, room.w, 70), setup.names(), chances)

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
