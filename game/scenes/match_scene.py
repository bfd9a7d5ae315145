"""The screen that a match is seen on, live or replayed: the field, with panels down each side."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import get_args

from pygame import FRect, Vector2

from game.commentary.script import commentator_for
from game.engine.events import Event
from game.match.seats import Seat
from game.match.setup import Setup
from game.rules.festival.state import State as Festival
from game.scenes import booth, match_panels
from game.scenes.attractions import ATTRACTIONS
from game.scenes.cycling import cycled
from game.scenes.logbook.opening import offer_lines, told_so_far
from game.scenes.logbook.scene import LOG_KEY, LogScene
from game.scenes.luck_report import LuckScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.noticeboard import Spot
from game.scenes.playback import Playback
from game.scenes.sharing.scene import ShareScene
from game.scenes.show import Prompt
from game.scenes.sides import SIDE as SIDE
from game.scenes.sides import sides_for
from game.stage import atelier
from game.stage.beds import Ambience
from game.stage.inputs import Click, Input
from game.stage.retracing import LETTERING_SECONDS, Tracing
from game.stage.theme import BIG_GAP, SMALL_GAP
from game.stage.widgets import GO, Widgets
from game.stage.zooming import zoomed
from game.storage.settings import Speed

MARGIN = 8
BAR = 38
FIELD_FLOW = 1.25
"""Labels on the field grow no further, or they would hide the play and each other."""
_BAR_ZOOM = 1.25
_LETTERING_SECONDS = 0.005
"""In each veiled frame. To set all the panels' text at once would stall."""
_CAPTION_HEIGHT = 45


class MatchScene(Scene):
    """Shows `past` at once and `coming` as it happened. Subclasses say what follows, in `when_idle`."""

    banner = ""
    way_out = "Done"
    """The results screen's button for leaving."""
    way_out_early = ""
    """The pause menu's, if it is not the usual one."""
    has_buttons = True
    is_for_watching = True
    """Somebody has asked to see it, so it is not instant unless he asks for that too."""

    def __init__(
        self, app: SceneManager, setup: Setup, past: Iterable[Event] = (), coming: Iterable[Event] = ()
    ) -> None:
        super().__init__(app)
        self.setup = setup
        self.prompt: Prompt | None = None
        self._made_way = 0.0
        show_kind = ATTRACTIONS[setup.game_name].show
        self.show = show_kind(app, setup.opening_state(), setup.seats, commentator_for(setup))
        self.playback = Playback(self.show)
        self.playback.add(past)
        self.playback.catch_up()
        self.playback.add(coming)
        self._prepared_for = 0.0
        self._viewport = FRect()
        self._above_question = FRect()
        self._above_booth, self._beside_booth, self._below_tray = FRect(), FRect(), FRect()
        self._frames_veiled = 0
        self._left, self._right = Tracing(every=4, turn=1), Tracing(every=2, turn=0)

    def seated(self) -> Sequence[Seat]:
        return self.show.seats

    def asked(self) -> int | None:
        return self.prompt.seat if self.prompt else None

    def when_idle(self) -> None:
        """Called each frame in which there is nothing to act out."""

    def recording(self) -> tuple[Sequence[Event], Path | None]:
        """The match's events, and the file that they are in."""
        return self.playback.shown, None

    def stretch(self) -> range | None:
        """The places among the standing events that the viewer has marked for sharing."""
        return None

    def report_luck(self) -> None:
        self.app.push(LuckScene(self.app, self.setup, self.recording()[0]))

    def open_log(self, line: int = -1) -> None:
        """At that line, counted back from the latest."""
        self.app.push(LogScene(self.app, told_so_far(self.setup, self.playback), line))

    def share(self) -> None:
        self.app.push(ShareScene(self.app, self.setup, *self.recording(), self.stretch()))

    def make_way(self, width: float) -> None:
        """Give the right of the screen to an overlay, and keep the field alive beside it."""
        self._made_way = width

    def speed(self) -> Speed:
        speed = self.app.settings.speed
        return "fast" if speed == "instant" and self.is_for_watching else speed

    def speed_label(self) -> str:
        return self.speed()

    def change_speed(self, step: int = 1) -> None:
        speeds: tuple[Speed, ...] = get_args(Speed)
        self.app.change_settings(speed=cycled(speeds, self.speed(), step))
        self.is_for_watching = False

    def update(self, seconds: float) -> None:
        self.show.booth.is_unhurried = not self.app.settings.timers
        if atelier.is_stage_bare():
            return
        self.playback.update(seconds, self.speed())
        if not self.playback.is_busy():
            self.when_idle()
        if self.prompt:
            self.prompt.update(seconds)

    def is_still(self) -> bool:
        return self is not self.app.scenes[-1]

    def is_veiled(self) -> bool:
        return self._frames_veiled > 0

    def is_due(self, turn: int) -> bool:
        """Under the veil the panels join in one a frame, since each has much to prepare."""
        return not 0 < self._frames_veiled <= turn

    def update_behind(self, seconds: float) -> None:
        if self._made_way:
            self.show.update(seconds)

    def handle(self, given: Input) -> None:
        if self.prompt and self.prompt.handle(given):
            self.acknowledge(given)
            return
        if self.focus.handle(given):
            return
        if isinstance(given, Click) and self._viewport.collidepoint(given.at):
            self.playback.skip()

    def ambience(self) -> Ambience:
        guest = self.show.state.guest if isinstance(self.show.state, Festival) else None
        return Ambience(guest.game if guest else self.setup.game_name)

    def caption_room(self, screen: FRect) -> FRect:
        """At the foot of the field. While that is being decided on, above the commentator, or beside him."""
        field, scale = self.field_room(screen), self.app.text_scale
        if self.prompt:
            # Beside him larger text would have to shrink, so it tries the log first.
            rooms = (self._above_booth, self._below_tray) if scale > 1 else (self._above_booth,)
            return next((room for room in rooms if room.h >= _CAPTION_HEIGHT * scale), self._beside_booth)
        # The race keeps the foot of the field for its track strip.
        field = field.clip(shot) if (shot := self.show.current_place().camera.viewport).h > 1 else field
        return field.inflate(-2 * MARGIN, -2 * MARGIN)

    def notice_room(self, screen: FRect) -> FRect:
        return self.field_room(screen).move(0, self.show.headroom())

    def notice_spots(self, screen: FRect) -> list[Spot]:
        """Larger text would hide much of the narrowed field, so it lies on the log if there is room."""
        spots = super().notice_spots(screen)
        if self.app.text_scale == 1 or not self._above_question or (self.prompt and self.prompt.offers()):
            return spots
        return [Spot(self._above_question.inflate(BIG_GAP, BIG_GAP), is_at_foot=True), *spots]

    def kept_from_notices(self) -> list[FRect]:
        """The log's lines are controls, but matter less than the field."""
        return []

    def kept_clear(self, screen: FRect) -> FRect:
        return self.field_room(screen)

    def deciding_moment(self) -> range | None:
        return self.show.deciding_moment(self.playback.shown)

    def dispute(self) -> None:
        if moment := self.deciding_moment():
            self.app.push(DisputeScene(self.app, self.setup, self.playback.shown, moment))

    def field_room(self, screen: FRect) -> FRect:
        """The part of the screen that is clear of panels."""
        left, right = (side + MARGIN + SMALL_GAP for side in sides_for(screen.w, self.app.text_scale))
        return FRect(screen.x + left, screen.y, screen.w - left - right, screen.h)

    def draw(self, widgets: Widgets) -> None:
        with atelier.patient():
            self._draw_match(widgets)

    def _draw_match(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        self._viewport, sides = self.field_room(canvas.rect), sides_for(canvas.rect.w, self.app.text_scale)
        self.show.current_place().backdrop.is_sidelined = bool(self._made_way)
        if self._made_way:
            self._viewport.w -= self._made_way - sides.right
        if (self._frames_veiled or not self._prepared_for) and atelier.is_patient() and not canvas.proof:
            canvas.lettering_left = LETTERING_SECONDS
        with canvas.flowing(FIELD_FLOW):
            self.show.draw_field(canvas, self._viewport)
        canvas.lettering_left = math.inf
        self._frames_veiled = self._frames_veiled + 1 if self.show.current_place().is_veiled else 0
        if self._frames_veiled and not canvas.proof:
            canvas.letters_until = perf_counter() + _LETTERING_SECONDS
        if self._prepared_for != canvas.unit:
            self._prepared_for = canvas.unit
            self.app.chores["letters"] = match_panels.cut_letters(canvas.unit)
            self.app.chores["figures"] = self.show.chores(canvas)
        if self.prompt:
            with canvas.flowing(FIELD_FLOW):
                self.prompt.draw_on_field(widgets)
        inner = canvas.rect.inflate(-2 * MARGIN, -2 * MARGIN)
        left = FRect(inner.topleft, (sides.left, inner.h))
        right = FRect(inner.right - sides.right, inner.y, sides.right, inner.h)
        # What has just been pressed, or asked, must not leave old controls on the screen.
        subject = (self.prompt, self.show, self.app.presses_handled, self._made_way, self._frames_veiled)
        if self.is_due(1):
            self._left.draw(widgets, subject, partial(self._draw_left, room=left))
        if self.is_due(2) and not self._made_way:
            self._right.draw(widgets, subject, partial(self._draw_right, room=right))

    def _draw_left(self, widgets: Widgets, room: FRect) -> None:
        foot = self._draw_scoreboard(widgets, FRect(room.topleft, (room.w, room.h - booth.HEIGHT)))
        beside_booth = self.show.booth.draw(widgets.canvas, room, self.app.clock, room.bottom - foot)
        self._above_booth = FRect(room.x, foot, room.w, self.show.booth.top - SMALL_GAP - foot)
        # Where Skip is while nobody is being asked.
        self._beside_booth = FRect(beside_booth.topleft, (beside_booth.w, beside_booth.h - 42))
        if self.has_buttons and not self._made_way:
            self._draw_onlookers_buttons(widgets, beside_booth)

    def _draw_scoreboard(self, widgets: Widgets, room: FRect) -> float:
        """With larger text it is enlarged whole, as far as its depth allows. Returns where it ends."""
        canvas, proof = widgets.canvas, widgets.canvas.proof
        if proof is None:
            canvas.panels = []
            self.show.draw_scoreboard(widgets, room)
            cards, canvas.panels = room.collideobjectsall(canvas.panels), None
            return min(max((card.bottom for card in cards), default=room.bottom) + SMALL_GAP, room.bottom)
        part = type(self.show.current_place())
        zoom, first = proof.zoom(part), len(proof.marks)
        with zoomed(widgets, zoom, room) as inside, canvas.flowing(1):
            self.show.draw_scoreboard(widgets, inside)
        foot = max((mark.box.bottom / canvas.unit for mark in proof.marks[first:]), default=room.bottom)
        proof.limit_zoom(part, min(room.w / SIDE, zoom * (room.h + 1) / max(1, foot - room.y)))
        return min(foot + 2 * SMALL_GAP, room.bottom)

    def _draw_bar(self, widgets: Widgets, room: FRect) -> FRect:
        """The buttons at the top of the room. Returns the space that they take."""
        zoom = min(room.w / SIDE, _BAR_ZOOM)
        bar = FRect(room.topleft, (room.w, BAR * zoom * self.has_buttons))
        if self.has_buttons:
            with zoomed(widgets, zoom, bar) as inside:
                self._draw_buttons(widgets, inside)
        return bar

    def _draw_right(self, widgets: Widgets, room: FRect) -> None:
        if self.prompt:
            asking = match_panels.draw_prompt(widgets, room, self.prompt)
        else:
            asking = self._draw_status(widgets, room)
        bar = self._draw_bar(widgets, room)
        between = FRect(room.x, bar.bottom + SMALL_GAP, room.w, asking.top - bar.bottom - 2 * SMALL_GAP)
        self._above_question = between
        tray = self.show.tray.draw(
            widgets,
            match_panels.tray_room(widgets.canvas, between),
            self.prompt.offers() if self.prompt else {},
        )
        below = FRect(room.x, tray.bottom + SMALL_GAP, room.w, between.bottom - tray.bottom - SMALL_GAP)
        self._below_tray = below
        rows = match_panels.draw_log(widgets.canvas, below, self.show.log)
        offer_lines(widgets, rows, self.open_log)
        bare = FRect(below.topleft, (below.w, (rows[0].top if rows else below.bottom) - below.top))
        self.show.current_place().peephole = bare.inflate(2 * SMALL_GAP, -BIG_GAP)

    def _draw_status(self, widgets: Widgets, room: FRect) -> FRect:
        seat, doing = self.show.status()
        can_dispute = self.has_buttons and self.show.is_disputable and self.deciding_moment() is not None
        hint = self.banner or ("Enter, or a click on the field, skips ahead." if self.has_buttons else "")
        panel, inside = match_panels.draw_asking_panel(
            widgets.canvas, room, seat, doing, hint, 44 * can_dispute
        )
        if can_dispute:
            widgets.button(
                self.show.dispute_label, inside, self.dispute, tint=GO, shortcut="d", focusable=False
            )
        return panel

    def _draw_onlookers_buttons(self, widgets: Widgets, room: FRect) -> None:
        """Far from where answers are given, so that one click too many decides nothing."""
        heckle = FRect(room.x, room.bottom - 36, room.w, 36)
        widgets.button("Heckle", heckle, self.show.heckle, shortcut="h", focusable=False)
        if not self.prompt:
            widgets.button(
                "Skip", heckle.move(0, -42), self.playback.skip, shortcut="confirm", focusable=False
            )

    def _draw_buttons(self, widgets: Widgets, bar: FRect) -> None:
        app, square = self.app, FRect(bar.topright - Vector2(bar.h, 0), (bar.h, bar.h))
        widgets.icon_button("pause", square, self.go_back, "Pause", "back")
        sound = square.move(-bar.h - SMALL_GAP, 0)
        widgets.sound_button(sound, app.toggle_sound, app.settings.muted)
        log = sound.move(-bar.h - SMALL_GAP, 0)
        widgets.icon_button("quill", log, self.open_log, "The log and its dice", LOG_KEY, name="log")
        widgets.button(
            self.speed().title(),
            FRect(bar.topleft, (log.left - SMALL_GAP - bar.x, bar.h)),
            self.change_speed,
            shortcut="f",
            focusable=False,
            name="speed",
            listed=f"Speed: {self.speed()}",
        )


class DisputeScene(MatchScene):
    """The deciding moment once more, for those who will not let it go."""

    banner = "Disputed! Here it is again."

    def __init__(self, app: SceneManager, setup: Setup, events: Sequence[Event], moment: range) -> None:
        super().__init__(app, setup, events[: moment.start], events[moment.start : moment.stop])
        self._is_settled = False

    def speed(self) -> Speed:
        """It is only a moment, and would be over before a player who likes things instant had looked."""
        return "normal" if self.is_for_watching and self.app.settings.speed == "instant" else super().speed()

    def when_idle(self) -> None:
        if self._is_settled:
            self.app.pop()
        else:
            self._is_settled = True
            self.playback.interject(self.show.settle_dispute())
