"""The sound page."""

from functools import partial

from pygame import FRect

from game.scenes.manager import SceneManager
from game.scenes.options.rows import HEIGHT, draw_row, draw_switch
from game.stage.widgets import Widgets, column

_VOLUMES = {
    "effects_volume": ("Effects", "Thuds, dice and screams."),
    "crowd_volume": ("Crowd", "It follows the play."),
    "music_volume": ("Music", "A tune for the menu and for each place."),
}
_SAMPLES = {"effects_volume": "boing", "crowd_volume": "cheer"}
"""Played at the new volume. The tune is playing already."""


def draw_sound(widgets: Widgets, room: FRect, app: SceneManager) -> None:
    rows = column(FRect(room.topleft, (room.w, HEIGHT)))
    draw_switch(widgets, rows(), app, "muted", "Mute", "Everything at once.")
    for key, (label, blurb) in _VOLUMES.items():
        draw_row(widgets, rows(), label, blurb, f"{app.settings.volume(key)}%", partial(_turn, app, key))
    draw_switch(widgets, rows(), app, "captions", "Captions", "Words for the sounds that carry meaning.")


def _turn(app: SceneManager, key: str, step: int) -> None:
    app.change_settings(**{key: min(max(app.settings.volume(key) + 10 * step, 0), 100)})
    if app.settings.muted:
        app.notify("Sound is muted, so the change cannot be heard.")
    elif key in _SAMPLES:
        app.speaker.hush()
        app.speaker.play(_SAMPLES[key])
