"""A poster's picture: the field at the match's biggest moment, between the two who mattered most."""

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import FRect

from game.commentary.moments import big_moments
from game.commentary.script import commentator_for
from game.engine.events import Event, standing
from game.scenes.attractions import ATTRACTIONS, seat_figures
from game.scenes.manager import SceneManager
from game.scenes.playback import Playback
from game.scenes.show import Show
from game.stage import materials
from game.stage.canvas import Canvas
from game.stage.speaker import Speaker
from game.stage.theme import LIVERIES
from game.storage.records import Record
from game.storage.settings import Settings

SIZE = (420, 228)
_SCREEN = (672, 378)
_RUN_UP = 6
"""Events before the moment that are played in real time, so that the camera is where a watcher has it."""
_LABEL = 70
"""The depth of the picture's top that the poster's label, pin and star lie on."""
_FRAME = 0.05
_LINGER = 12
"""Frames into the moment."""


def paint_picture(record: Record) -> pygame.Surface:
    """Takes a second or so, which is why a worker does it."""
    setup = record.setup
    app = SceneManager(Speaker.silent(), Settings())
    show = ATTRACTIONS[setup.game_name].show(app, setup.opening_state(), setup.seats, commentator_for(setup))
    canvas = Canvas(pygame.Surface(_SCREEN))
    frame = pygame.Rect((0, 0), SIZE).move_to(center=canvas.surface.get_rect().center)
    shot = canvas.centred(SIZE[0] / canvas.unit, SIZE[1] / canvas.unit)
    _play_to_the_moment(show, record)
    show.draw_field(canvas, FRect(shot.x, shot.y + _LABEL, shot.w, shot.h - _LABEL + 30))
    canvas.surface.blit(materials.vignette(SIZE), frame)
    _draw_rivals(canvas, shot, show, record)
    return canvas.surface.subsurface(frame).copy()


def _play_to_the_moment(show: Show[Any], record: Record) -> None:
    events: Sequence[Event] = standing(record.events)
    moments = big_moments(record.setup, record.events)
    biggest = max(moments, key=lambda each: (each.weight, each.place), default=None)
    place = biggest.place if biggest else max(0, len(events) - 1)
    start, playback = max(0, place - _RUN_UP), Playback(show)
    playback.add(events[:start])
    playback.catch_up()
    show.update(1)  # the field fades in
    playback.add(events[start:place])
    while playback.is_busy():
        playback.update(_FRAME, "normal")
    playback.add(events[place : place + 1])
    for _ in range(_LINGER):
        playback.update(_FRAME, "normal")


def _draw_rivals(canvas: Canvas, shot: FRect, show: Show[Any], record: Record) -> None:
    """From the waist up, in the corners. The winner is always one of them."""
    setup, ending = record.setup, record.ending
    winners = ending.winners if ending else ()
    seats = sorted(sorted(range(len(setup.seats)), key=lambda seat: seat not in winners)[:2])
    for is_right, seat in enumerate(seats):
        figure = show.figure(seat) or seat_figures(setup)[seat]
        pose = "idle" if ending is None else "cheer" if seat in winners else "sulk"
        at = (shot.right - 80 if is_right else shot.x + 80, shot.bottom + 40)
        canvas.figure(figure, pose, 0.3, at, shot.h * 0.6, LIVERIES[seat].colour, flip=bool(is_right))
