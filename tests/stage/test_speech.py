import pygame
from pygame import FRect, Vector2

from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.effects import Effects


def test_neighbours_who_speak_at_once_can_all_be_read():
    canvas, camera = Canvas(pygame.Surface((640, 360))), Camera(FRect(0, 0, 32, 18))
    camera.fit(canvas.rect, canvas.rect)
    for x in (15, 16, 17):
        speaker = Actor("gnoblar", Vector2(x, 10), 2)
        speaker.say("I was here first, and I have more to say.")
        speaker.draw_speech(canvas, camera, canvas.rect)
    effects = Effects()
    effects.pop("Crunch!", Vector2(16, 7.5), (255, 255, 255))
    effects.draw_words(canvas, camera, canvas.rect)
    assert [len(each.collidelistall(canvas.bubbles)) for each in canvas.bubbles] == [1, 1, 1, 1]
