"""Choosing the tribes and the programme. It opens as it was last left."""

from functools import partial

from pygame import FRect

from game.commentary.voice import counted
from game.match.games import FESTIVAL, GAMES
from game.match.running_time import minutes_for
from game.rules.dogs import DOGS
from game.rules.festival.terms import DRAWN, VARIANTS
from game.scenes.festival.cast import banner, chief
from game.scenes.festival.plan import BY_LOT as BY_LOT
from game.scenes.festival.plan import OWN as OWN
from game.scenes.festival.plan import Plan as Plan
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.manager import SceneManager
from game.scenes.menu_parts import draw_board, draw_ground, grid_cell, player_stepper
from game.scenes.minigames import MINIGAMES
from game.scenes.setup_scene import SetupScene
from game.stage import figures
from game.stage.canvas import HEADING, LABEL, SMALL, Style
from game.stage.hints import worded
from game.stage.theme import BAD, BIG_GAP, CREAM, FADED_CREAM, GAP, GOLD, INK, IRON, LIVERIES
from game.stage.widgets import GO, PLANK, Widgets, column

_HINT = "Click a game to add it at the end, again for double points, and again to drop it."


class FestivalSetupScene(SetupScene):
    _draft: Plan

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app, FESTIVAL, Plan(app.settings.lineups.get(FESTIVAL.name)))

    def draw(self, widgets: Widgets) -> None:
        canvas, app = widgets.canvas, self.app
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1200, 680), "The Festival")
        left = FRect(room.topleft, (574, room.h))
        right = FRect(left.right + BIG_GAP, room.y, room.w - left.w - BIG_GAP, room.h)
        self._draw_tribes(widgets, left)
        self._draw_programme(widgets, right)
        self._draw_rules(widgets, FRect(left.x, room.bottom - 122, left.w, 46), VARIANTS[-1])
        dogs = self._draft.variants.get(DOGS.name)
        label = f"Stray dogs: {DOGS.amount_label.format(dogs) if dogs else 'off'}"
        box = FRect(right.x, room.bottom - 122, 250, 46)
        widgets.stepper(DOGS.name, label, box, partial(self._draft.step_variant, DOGS))
        self._draw_estimate(widgets, FRect(box.right + GAP, box.y - 4, right.w - box.w - GAP, 54))
        back, start = (
            FRect(room.x, room.bottom - 56, 140, 50),
            FRect(room.right - 260, room.bottom - 60, 260, 58),
        )
        widgets.button("Back", back, self.go_back)
        widgets.button(
            "How it works",
            FRect(back.right + GAP, back.y, 190, back.h),
            lambda: app.push(HowToPlayScene(app, FESTIVAL)),
        )
        widgets.button("Start", start, self._start, tint=GO)
        between = FRect(back.right + 214, start.y, start.left - back.right - 230, start.h)
        canvas.text(self.complaint, between, LABEL, BAD, "centre")

    def _draw_tribes(self, widgets: Widgets, room: FRect) -> None:
        canvas, plan = widgets.canvas, self._draft
        canvas.text("The tribes", FRect(room.topleft, (room.w, 32)), HEADING)
        rows = column(FRect(room.x, room.y + 38, room.w, 96), gap=6)
        for seat, chair in enumerate(plan.chairs):
            row, livery = rows(), LIVERIES[seat]
            canvas.panel("slot", row)
            foot, phase = (row.x + 30, row.bottom - 6), self.app.clock / 2 + seat / 3
            canvas.figure(banner(chair.entrant), "idle", phase, foot, 88, livery.colour)
            canvas.figure(chief(None, seat), "idle", phase, (row.x + 76, row.bottom - 8), 58, livery.colour)
            canvas.badge(livery, (row.x + 16, row.bottom - 16), 24)
            name = FRect(row.x + 122, row.y + 6, 394, 40)
            widgets.text_field(f"name {seat}", chair.name, name, chair.rename)
            player = FRect(name.x, name.bottom + 5, 190, 40)
            player_stepper(widgets, player, seat, chair.player, partial(setattr, chair, "player"))
            box, step = player.move_to(right=name.right), partial(plan.step_banner, chair)
            widgets.stepper(f"banner {seat}", f"{chair.entrant.title()} banner", box, step)
            if len(plan.chairs) > FESTIVAL.players[0]:
                remove = FRect(row.right - 52, row.centery - 21, 42, 42)
                widgets.button("×", remove, partial(plan.chairs.pop, seat), name=f"remove {seat}")
        for seat in range(len(plan.chairs), FESTIVAL.players[-1]):
            self._draw_vacancy(widgets, rows(), seat)

    def _draw_vacancy(self, widgets: Widgets, row: FRect, seat: int) -> None:
        """Its chief waits in the shadows."""
        canvas, box = widgets.canvas, FRect(row.x + 122, row.centery - 23, 394, 46)
        canvas.panel("slot", row)
        face = figures.portrait(chief(None, seat), canvas.pixels(80), LIVERIES[seat].colour)
        canvas.stamp(face, (row.x + 62, row.centery + 4), 0.3)
        if seat == len(self._draft.chairs):
            widgets.button("+ Add a tribe", box, self._add_chair)
        else:
            canvas.text("Room for one more", box, LABEL, FADED_CREAM, "centre", alpha=0.6)

    def _draw_programme(self, widgets: Widgets, room: FRect) -> None:
        canvas, plan = widgets.canvas, self._draft
        canvas.text("The programme", FRect(room.topleft, (room.w, 32)), HEADING)
        note = FRect(room.x + 200, room.y + 4, room.w - 200, 28)
        canvas.text(self._programme_note(), note, SMALL, FADED_CREAM, "right")
        choice = FRect(room.x, room.y + 38, 320 if plan.level == BY_LOT else room.w, 46)
        widgets.stepper("level", plan.programme_name(), choice, plan.step_level)
        if plan.level == BY_LOT:
            lots = FRect(choice.right + GAP, choice.y, room.w - choice.w - GAP, choice.h)
            widgets.stepper(
                DRAWN.name, DRAWN.amount_label.format(plan.variants[DRAWN.name]), lots, plan.step_lots
            )
        first = FRect(room.x, choice.bottom + 14, (room.w - 2 * GAP) / 3, 146)
        for place, game in enumerate(GAMES):
            self._draw_game(widgets, grid_cell(first, place, 3, GAP), game)
        hint = (
            "The dice pick the events as it opens. The last is for double points."
            if plan.level == BY_LOT
            else worded(_HINT)
        )
        canvas.text(
            hint, FRect(room.x, first.bottom + first.h + 18, room.w, 36), SMALL, FADED_CREAM, "centre"
        )

    def _programme_note(self) -> str:
        plan = self._draft
        notes = {
            "From your levels folder": plan.level in plan.own_names,
            f"{plan.left_out} of your files cannot be played": plan.left_out > 0,
        }
        return " · ".join(note for note, applies in notes.items() if applies)

    def _draw_game(self, widgets: Widgets, tile: FRect, game: str) -> None:
        canvas, plan = widgets.canvas, self._draft
        worths = dict(plan.fixtures())
        is_on = game in worths or plan.level == BY_LOT
        widgets.button("", tile, partial(plan.cycle, game), tint=PLANK if is_on else IRON, name=game)
        colour = LIVERIES[list(GAMES).index(game)].colour
        face = figures.portrait(MINIGAMES[game].figure(None, 0), canvas.pixels(96), colour)
        canvas.panel("slot", FRect(0, 0, 102, 102).move_to(center=(tile.centerx, tile.y + 58)))
        canvas.stamp(face, (tile.centerx, tile.y + 59), 1 if is_on else 0.4)
        title = FRect(tile.x + 6, tile.bottom - 40, tile.w - 12, 28)
        canvas.text(
            GAMES[game].title,
            title,
            Style("heading", 20),
            CREAM if is_on else FADED_CREAM,
            "centre",
            outline=1,
        )
        if not is_on:
            return
        # A file may have a game more than once.
        turns = [str(turn) for turn, each in enumerate(plan.fixtures(), 1) if each.game == game] or ["?"]
        shown = turns if len(turns) <= 3 else [*turns[:2], "…"]
        rosettes = [(tile.x + 22, tile.y + 22 + 33 * row, turn, CREAM) for row, turn in enumerate(shown)]
        rosettes += [(tile.right - 22, tile.y + 22, "×2", GOLD)] * (worths.get(game) == 2)
        for x, y, words, paint in rosettes:
            canvas.disc((x, y), 18, INK)
            canvas.disc((x, y), 16, paint)
            canvas.text(words, FRect(x - 16, y - 14, 32, 28), Style("bold", 19), INK, "centre")

    def _draw_estimate(self, widgets: Widgets, box: FRect) -> None:
        if self._setup:
            words = f"About {counted(round(minutes_for(self._setup)), 'minute')}"
            widgets.canvas.text(
                words, FRect(box.topleft, (box.w, 34)), Style("bold", 26), GOLD, "right", outline=1
            )
            widgets.canvas.text(
                "at normal speed", FRect(box.x, box.y + 32, box.w, 18), SMALL, FADED_CREAM, "right"
            )
