"""Drawing a frame with larger text, which takes a few tries."""

from collections.abc import Callable

import pygame

from game.scenes.scene import Scene
from game.stage.canvas import Canvas
from game.stage.large_print import Proof
from game.stage.theme import GAP
from game.stage.widgets import Widgets
from game.stage.zooming import zoomed

_MOST_TRIES = 4
"""To measure a zoom, to settle it, to find what clashes, and to get it right."""


def draw_enlarged(
    surface: pygame.Surface, scale: float, proof: Proof, draw: Callable[[Canvas], object]
) -> Canvas:
    for _ in range(_MOST_TRIES):
        canvas = Canvas(surface)
        canvas.enlarge(scale, proof)
        proof.begin()
        draw(canvas)
        if proof.is_sound():
            break
    return canvas


def draw_scene(scene: Scene, widgets: Widgets) -> None:
    """With larger text, a dialog is enlarged whole, as far as the screen allows."""
    canvas = widgets.canvas
    if canvas.proof is None:
        scene.draw(widgets)
        return
    proof, screen = canvas.proof, canvas.rect
    proof.layer, canvas.dialog = (scene, screen.size, canvas.text_scale), None
    with zoomed(widgets, proof.zoom("dialog"), screen):
        scene.draw(widgets)
    if scene.is_overlay and canvas.dialog:
        width, height = canvas.dialog
        proof.limit_zoom(
            "dialog", min(canvas.text_scale, (screen.w - GAP) / width, (screen.h - GAP) / height)
        )
