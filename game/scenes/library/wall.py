"""A wall of posters that can be filtered and leafed through. Its kinds say what can be done to a poster."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game.match.games import PLAYABLE
from game.scenes.cycling import cycled
from game.scenes.library import poster
from game.scenes.library.billing import Sieve
from game.scenes.library.poster import Action, Poster
from game.scenes.library.thumbnails import Thumbnails
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_gauge, grid_cell
from game.scenes.replay_scene import ReplayScene
from game.stage.canvas import BODY, HEADING, LABEL, LAYOUT, SMALL, Canvas, Style
from game.stage.inputs import Click, Hover, Input, Press, Wheel
from game.stage.theme import CREAM, FADED_CREAM, GOLD, INK
from game.stage.widgets import GO, PLANK, Widgets
from game.storage.catalogue import Catalogue, Entry
from game.storage.files import BadFile
from game.storage.labels import Labels, plain_title
from game.storage.records import Record, read_record

COLUMNS, PAGE = 4, 8
READING_SECONDS = 0.008
"""Of each frame, while there are records to read."""
RESIFT_SECONDS = 0.4
LOOK_SECONDS = 3
"""How often the folder is looked at again, for what a person or another window has done to it."""
_GAP = 14
_STATES = {None: "All matches", True: "Finished", False: "Unfinished"}


class WallScene(Scene):
    is_menu = True

    heading = ""
    when_bare = ""
    when_roomy = "To watch another, drop its file on the window."
    has_favourites = True

    def __init__(self, app: SceneManager, catalogue: Catalogue) -> None:
        super().__init__(app)
        self.catalogue = catalogue
        self.thumbnails = Thumbnails(catalogue.condemn, app.may_start_workers)
        self.sieve = Sieve()
        self.shown: list[Entry] = []
        self.page = 0
        self._sifted = (-1, 0.0)
        """The catalogue's edition, and the time."""
        self._looked_at = app.clock
        self.resume()
        self.select(0)

    @abstractmethod
    def labels(self) -> Labels: ...

    @abstractmethod
    def poster_for(self, entry: Entry) -> Poster: ...

    @abstractmethod
    def draw_tools(self, widgets: Widgets, room: FRect) -> None:
        """Beside the way back."""

    def name_of(self, entry: Entry) -> str:
        return entry.name

    def plain_poster(self, entry: Entry, *more: Action) -> Poster:
        """One that is watched when it is pressed, and has no star."""
        watch = Action("Watch", "eye", "w", partial(self.watch, entry))
        return Poster(
            self.name_of(entry),
            entry,
            self.labels().title(entry.name),
            self.thumbnails.get(entry.stamp),
            watch.do,
            [watch, *more] if entry.bill else more,
            is_favourite=False,
            star=None,
        )

    def read(self, entry: Entry) -> Record | None:
        try:
            return read_record(entry.path)
        except BadFile as error:
            self.app.notify(f"{entry.name} {error.cause}.")
            self.catalogue.condemn(entry.stamp, error.cause)
            return None

    def watch(self, entry: Entry) -> None:
        if record := self.read(entry):
            self.app.push(ReplayScene(self.app, record.setup, record.events, path=entry.path))

    def resume(self) -> None:
        self.catalogue.look(at_once=PAGE)
        self.sift()

    def go_back(self) -> None:
        if self.focus.name == "search":
            self._narrow(text="")
            self.select(0)
            return
        self.catalogue.save()
        self.thumbnails.close()
        super().go_back()

    def is_still(self) -> bool:
        is_filling = self.catalogue.unread or self._sifted[0] != self.catalogue.edition
        return self is not self.app.scenes[-1] or not (is_filling or self.thumbnails.is_painting())

    def notice_room(self, screen: FRect) -> FRect:
        """Under the search and the filters."""
        return screen.move(0, (screen.h - LAYOUT[1]) / 2 + _GAP + 54)

    def outlook(self) -> object:
        return self._sifted[0]

    def update(self, seconds: float) -> None:
        catalogue, now = self.catalogue, self.app.clock
        if catalogue.is_busy():
            self._looked_at = now
        elif now > self._looked_at + LOOK_SECONDS:
            catalogue.look()
        # Where frames are slow anyway, a fixed slice of each would make the wait many times longer.
        reading = min(max(READING_SECONDS, seconds / 3), 4 * READING_SECONDS)
        catalogue.work(reading if catalogue.unread else READING_SECONDS / 4)
        edition, then = self._sifted
        if edition != catalogue.edition and (now > then + RESIFT_SECONDS or not catalogue.unread):
            self.sift()
        this_page_and_next = self.shown[self.page * PAGE : (self.page + 2) * PAGE]
        self.thumbnails.update([entry.stamp for entry in this_page_and_next if entry.bill])

    def sift(self) -> None:
        """The focus stays with its poster, or if that has gone passes to the one in its place."""
        place, name = self._selected(), self.focus.name
        self.shown = self.sieve.sift(self.catalogue.entries.values(), self.labels())
        self._sifted = (self.catalogue.edition, self.app.clock)
        self.page = min(self.page, self.pages() - 1)
        # Whoever is at the top of the wall stays there while it fills.
        if place is not None and not (name and (place or not self.catalogue.unread) and self.seek(name)):
            self.select(place)

    def seek(self, name: str) -> bool:
        """Turn to a poster, if it is on show."""
        place = next((place for place, each in enumerate(self.shown) if self.name_of(each) == name), None)
        if place is not None:
            self.select(place)
        return place is not None

    def select(self, place: int) -> None:
        if self.shown:
            place = min(max(place, 0), len(self.shown) - 1)
            self.page, self.focus.name = place // PAGE, self.name_of(self.shown[place])
        else:
            self.focus.name = "Back"

    def pages(self) -> int:
        return max(1, -(-len(self.shown) // PAGE))

    def handle(self, given: Input) -> None:
        place, is_typing = self._selected(), self.focus.is_typing()
        match given:
            case Press(types=True) if is_typing:
                pass
            case Wheel() if not ((control := self.focus.hovered()) and control.adjust):
                self._turn(-1 if given.steps > 0 else 1)
            case Press("more" | "less"):
                self._turn(-1 if given.key == "more" else 1)
            case Press("home" | "end") if not is_typing:
                self.select(0 if given.key == "home" else len(self.shown))
            case Press("left" | "right") if place is not None:
                self.app.speaker.play("focus")
                self.select(place + (1 if given.key == "right" else -1))
            case Press("confirm" | "down") if is_typing and self.shown:
                self.select(self.page * PAGE)
            case Hover(at) if not is_typing:
                super().handle(given)
                self._focus_under(at)
            case Click(at) if is_typing:
                self._focus_under(at)
                super().handle(given)
            case Press("s"):
                self.focus.name, self.focus.is_fresh = "search", True
            case _:
                super().handle(given)

    def _focus_under(self, at: Vector2) -> None:
        """A poster's own button counts as the poster, or the key that its tip names would go elsewhere."""
        under = (each for each in self.focus.controls if each.press and each.rect.collidepoint(at))
        self.focus.name = next((each.name for each in under if each.focusable), self.focus.name)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        poster.draw_fence(canvas)
        room = canvas.centred(COLUMNS * (poster.SIZE[0] + _GAP) - _GAP, LAYOUT[1] - 2 * _GAP)
        self._draw_filters(widgets, FRect(room.topleft, (room.w, 46)))
        wall = FRect(room.x, room.y + 62, room.w, 2 * poster.SIZE[1] + _GAP)
        entries, first = self._on_page(), FRect(wall.topleft, poster.SIZE)
        for place in range(PAGE if entries else 0):
            rect = grid_cell(first, place, COLUMNS, _GAP)
            if place < len(entries):
                self.poster_for(entries[place]).draw(widgets, rect)
            else:
                words = self.when_roomy if self.sieve == Sieve() else "No others fit what you asked for."
                poster.draw_vacancy(canvas, rect, words * (place == len(entries)), self.app.clock)
        if not self.shown and not self.catalogue.unread:
            self._draw_bare(widgets, wall)
        bar = FRect(room.x, room.bottom - 46, room.w, 46)
        widgets.button("Back", FRect(bar.topleft, (116, bar.h)), self.go_back)
        self.draw_tools(widgets, FRect(bar.x + 126, bar.y, 600, bar.h))
        self._draw_pager(widgets, FRect(bar.right - 496, bar.y, 496, bar.h))

    def _draw_filters(self, widgets: Widgets, bar: FRect) -> None:
        canvas, sieve = widgets.canvas, self.sieve
        canvas.text(self.heading, FRect(bar.topleft, (284, bar.h)), Style("heading", 40), GOLD, outline=2)
        search = FRect(bar.x + 296, bar.y, 314, bar.h)
        field = FRect(search.topleft, (search.w - 44 * bool(sieve.text), search.h))
        widgets.text_field(
            "search", sieve.text, field, lambda text: self._narrow(text=plain_title(text)[:30])
        )
        if sieve.text:
            clear = FRect(search.right - 38, bar.y + 4, 38, 38)
            widgets.icon_button("cross", clear, partial(self._narrow, text=""), "Clear the search")
        else:
            canvas.text("Find a player, title or place", search.inflate(-40, 0), BODY, FADED_CREAM)
            widgets.key_cap("s", Vector2(search.right - 12, search.centery), right=True)
        for key, label in (("s", "Search"), ("home", "To the first"), ("end", "To the last")):
            widgets.focus.offer(key, label)
        games: dict[Any, str] = {None: "All games"} | {name: game.title for name, game in PLAYABLE.items()}
        self._draw_choice(widgets, "game", games, FRect(search.right + _GAP, bar.y, 226, bar.h))
        self._draw_choice(widgets, "is_finished", _STATES, FRect(search.right + 250, bar.y, 186, bar.h))
        if self.has_favourites:
            box, is_on = FRect(bar.right - 178, bar.y, 178, bar.h), sieve.only_favourites
            toggle = partial(self._narrow, only_favourites=not is_on)
            widgets.button("", box, toggle, tint=GO if is_on else PLANK, name="Favourites")
            canvas.icon("star", (box.x + 30, box.centery - 1), 26, GOLD if is_on else FADED_CREAM)
            words = FRect(box.x + 48, box.y, box.w - 58, box.h - 2)
            canvas.text("Favourites only" if is_on else "Favourites", words, LABEL, align="centre", outline=1)

    def _draw_choice(self, widgets: Widgets, part: str, choices: dict[Any, str], box: FRect) -> None:
        value = getattr(self.sieve, part)

        def step(way: int) -> None:
            self._narrow(**{part: cycled(list(choices), value, way)})

        widgets.stepper(part, choices[value], box, step)

    def _draw_bare(self, widgets: Widgets, wall: FRect) -> None:
        canvas, is_filtered = widgets.canvas, bool(self.catalogue.entries)
        sheet = FRect(0, 0, 520, 440).move_to(center=wall.center)
        canvas.panel("hide", sheet)
        canvas.figure("gnoblar", "idle", self.app.clock / 2, (sheet.centerx, sheet.y + 244), 204)
        words = "No match fits all that.\nHe has looked twice." if is_filtered else self.when_bare
        box = FRect(sheet.x + 30, sheet.y + 290, sheet.w - 60, 66 if is_filtered else 124)
        canvas.text(words, box, HEADING, INK, "centre")
        if is_filtered:
            button = FRect(sheet.centerx - 120, sheet.bottom - 76, 240, 48)
            widgets.button("Show them all", button, self.show_all, tint=GO)

    def _draw_pager(self, widgets: Widgets, room: FRect) -> None:
        count, pages = FRect(room.topleft, (room.w - 246, 24)), self.pages()
        if self.catalogue.unread:
            self._draw_progress(widgets.canvas, count)
        elif total := len(self.catalogue.entries):
            some = f"{len(self.shown):,} of " * (len(self.shown) != total)
            words = f"{some}{total:,} {'match' if total == 1 else 'matches'}"
            box = count.move(246 * (pages == 1), 10 * (pages <= 2))
            widgets.canvas.text(words, box, LABEL, CREAM, "centre" if pages > 2 else "right", outline=1)
            if pages > 2:
                widgets.slider("pages", self.page / (pages - 1), count.move(0, 23), self._slide)
        if pages > 1:
            box = FRect(room.right - 236, room.y, 236, room.h)
            widgets.stepper("page", f"Page {self.page + 1:,} of {pages:,}", box, self._turn)

    def _draw_progress(self, canvas: Canvas, box: FRect) -> None:
        done = len(self.catalogue.entries)
        total = done + self.catalogue.unread
        canvas.text(f"Pasting up {done:,} of {total:,}…", box, SMALL, CREAM, "centre", outline=1)
        draw_gauge(canvas, FRect(box.x + 12, box.bottom + 6, box.w - 24, 8), done / total)

    def show_all(self) -> None:
        self.sieve = Sieve()
        self.sift()
        self.select(0)

    def _narrow(self, **changes: Any) -> None:
        self.sieve, self.page = replace(self.sieve, **changes), 0
        self.sift()

    def _turn(self, step: int) -> None:
        place, page = self._selected(), min(max(self.page + step, 0), self.pages() - 1)
        if page != self.page:
            self.app.speaker.answer("page")
        self.page = page
        if place is not None:
            self.select(page * PAGE + place % PAGE)

    def _slide(self, share: float) -> None:
        self._turn(round(share * (self.pages() - 1)) - self.page)

    def _on_page(self) -> list[Entry]:
        return self.shown[self.page * PAGE : (self.page + 1) * PAGE]

    def _selected(self) -> int | None:
        places = enumerate(self._on_page(), self.page * PAGE)
        return next((place for place, entry in places if self.name_of(entry) == self.focus.name), None)
