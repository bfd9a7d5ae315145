"""The board that says who won a bout."""

from types import SimpleNamespace

import pygame
import pytest
from driver import Driver
from pygame import FRect, Vector2

from game.scenes.festival.verdict import Verdict
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES


@pytest.mark.parametrize(("feet", "height"), [((15,), 0), ((5,), 1), ((5, 29), 0.5)])
def test_it_keeps_off_the_players_and_then_holds_still(feet, height):
    Driver()
    canvas, viewport = Canvas(pygame.Surface((1280, 720))), FRect(300, 30, 600, 600)
    camera = Camera(FRect(0, 0, 30, 30))
    camera.fit(viewport, canvas.rect)
    players = [Actor("ogre", Vector2(15, y), 4, livery=LIVERIES[0]) for y in feet]
    place = SimpleNamespace(camera=camera, actors=lambda: players)
    verdict = Verdict("Clan Mudfoot wins")
    verdict.draw(canvas, viewport, place)
    assert verdict.height == height
    players.clear()
    verdict.draw(canvas, viewport, place)
    assert verdict.height == height
