"""The chances of `rules.numerals`, for programs that import them from here."""

from game.rules.numerals import fine_percent as fine_percent
from game.rules.numerals import whole_percent as whole_percent
