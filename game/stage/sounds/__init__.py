"""Every sound in the game, synthesised from a recipe. Each module here adds its own to the book."""

from importlib import import_module
from pkgutil import iter_modules

from game.stage.sounds.recipe import RECIPES, TAKES, render

__all__ = ["RECIPES", "TAKES", "render"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
