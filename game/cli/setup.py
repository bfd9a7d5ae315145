"""The flags that set up a match, shared by `play` and `simulate`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game.match.games import PLAYABLE, find_game
from game.match.minigame import Minigame
from game.match.seats import PLAYERS, parse_seats
from game.match.setup import Setup, arrange
from game.rules.dogs import DOGS
from game.rules.setup import CLASSIC, ROWDY, Unplayable
from game.storage.levels import find_level

RULES = CLASSIC
_VARIANTS = dict.fromkeys(variant.name for game in PLAYABLE.values() for variant in game.variants)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(PLAYABLE)}.")]
Players = Annotated[
    str | None,
    typer.Option(
        "--players",
        metavar="LIST",
        help=f"The seats, as in human:Grug,hard. The kinds are: {', '.join(PLAYERS)}. "
        "By default a human plays a normal AI, or with no window two normal AIs play.",
    ),
]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Fixes the dice. By default they are fresh.")
]
LevelName = Annotated[
    str | None, typer.Option("--level", metavar="NAME|FILE", help="A shipped level, or a level file.")
]
RuleSet = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME", help="classic or rowdy. By default, rowdy in the festival only."),
]
Variants = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        metavar="NAME[=N]",
        help=f"An optional rule: {', '.join(_VARIANTS)}. May be given more than once.",
    ),
]
Dogs = Annotated[
    bool, typer.Option("--dogs", help="Each seat hides a stray dog. For more, use --variant dogs=N.")
]
EntrantList = Annotated[
    str | None,
    typer.Option(
        "--entrants",
        metavar="LIST",
        help="What each seat brings, in a game that asks: for joustin, Orcs, as in "
        "boy,5/4/5/2/4/3; for dog-bowl, teams; for the festival, banners.",
    ),
]


def read_setup(
    game_name: str,
    players: str | None,
    seed: int | None,
    level: str | None,
    rules: str | None,
    variants: Sequence[str] | None,
    dogs: bool,
    entrants: str | None,
    ai_only: str | None,
) -> Setup:
    """`ai_only` names the command or flag that has no place for a human, if one is in use."""
    game = find_game(game_name)
    chosen = ({DOGS.name: 1} if dogs else {}) | _read_variants(game, variants or ())
    chosen |= _read_rules(game, rules, ROWDY in chosen)
    field = find_level(game, game.default_level if level is None else level)
    if players is None:
        players = ("normal" if ai_only else "human") + ("" if field.is_puzzle else ",normal")
    seats = parse_seats(players, game.seat_names)
    humans = [seat.name for seat in seats if seat.player == "human"]
    if ai_only and humans:
        kinds = ", ".join(player for player in PLAYERS if player != "human")
        raise Unplayable(f"{ai_only} takes AI seats only ({kinds}), and {humans[0]} is human.")
    return arrange(
        game,
        seats,
        field,
        chosen,
        seed,
        () if entrants is None else entrants.split(","),
    )


def _read_rules(game: Minigame, rules: str | None, is_variant_given: bool) -> dict[str, int]:
    known = [CLASSIC, *(ROWDY for variant in game.variants if variant.name == ROWDY)]
    word = game.usual_rules if rules is None else rules.strip().lower()
    if word not in known:
        raise Unplayable(f"{game.title} has no rules called {rules!r}. It has: {', '.join(known)}.")
    if is_variant_given and rules is not None and word == CLASSIC:
        raise Unplayable("--rules classic and --variant rowdy ask for different rules.")
    return {ROWDY: 1} if word == ROWDY else {}


def _read_variants(game: Minigame, words: Sequence[str]) -> dict[str, int]:
    variants: dict[str, int] = {}
    for word in words:
        name, equals, digits = (part.strip() for part in word.partition("="))
        usual = game.variant(name).amounts[0]
        try:
            amount = int(digits) if equals else usual
        except ValueError:
            raise Unplayable(f"In --variant {word}, {digits!r} is not a whole number.") from None
        if variants.setdefault(name, amount) != amount:
            raise Unplayable(f"The {name} variant is given twice, as {variants[name]} and as {amount}.")
    return variants
