"""The match that asks most of the window."""

from game.match.games import PLAYABLE
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.storage.levels import find_level


def full_table(name, seed):
    """As many easy AI seats as the game takes, Rowdy if it can be."""
    game = PLAYABLE[name]
    seats = parse_seats(",".join(["easy"] * game.players[-1]), game.seat_names)
    variants = {variant.name: 1 for variant in game.variants if variant.name == "rowdy"}
    return arrange(game, seats, find_level(game, game.default_level), variants, seed)
