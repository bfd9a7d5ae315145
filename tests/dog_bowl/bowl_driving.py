"""Playing Dog Bowl's screen as a person does, at the smallest window and with the longest names."""

from bowl_staging import at
from driver import Driver
from pygame import Vector2

from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import Setup, arrange
from game.stage.inputs import Click, Hover
from game.storage.levels import find_level

GAME = GAMES["dog-bowl"]
HOT_SEAT = f"human:{'W' * 14},human:{'M' * 14}"


class BowlDriver(Driver):
    def __init__(self, variants=None, size=(960, 540)):
        super().__init__(size)
        seats, level = parse_seats(HOT_SEAT, GAME.seat_names), find_level(GAME, "scrapyard")
        self.match = self.begin(arrange(GAME, seats, level, variants or {}, seed=1)).match
        self.wait()

    @classmethod
    def at_position(cls, state, monkeypatch):
        monkeypatch.setattr(Setup, "opening_state", lambda setup: state)
        return cls()

    def told(self, kind):
        return [event for event in self.match.events if isinstance(event, kind)]

    def on_screen(self, point):
        venue = self.scene.show.venue
        if not self.scene.focus.controls:
            self.draw()
        venue.camera.update(60)
        return venue.camera.to_screen(venue.plane(point))

    def hover(self, x, y):
        self.give(Hover(self.on_screen(at(x, y))))
        return getattr(self.prompt, "plan", None)

    def click_point(self, point):
        self.give(Click(self.on_screen(point)))
        self.wait()

    def click_at(self, x, y):
        self.click_point(at(x, y))

    def click_button(self, name):
        self.draw()
        control = next(control for control in self.scene.focus.controls if control.name == name)
        self.app.give(Click(Vector2(control.rect.center)))
        self.app.update(0.01)
        self.wait()

    def keys(self, *keys):
        for key in keys:
            self.press(key)
            self.wait()
