"""The luck report: whether anybody may blame the dice."""

from game.scenes.luck_report.scene import LuckScene
from game.scenes.luck_report.words import luck_word

__all__ = ["LuckScene", "luck_word"]
