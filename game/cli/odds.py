"""`gobfest odds`: one subcommand for each question that players ask."""

import json
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import typer

from game.cli.terminal import say, say_table
from game.match.git_tossing import GIT_TOSSING
from game.rules.git_tossing.landing import landing_odds
from game.rules.git_tossing.state import opening_state
from game.rules.git_tossing.terms import DWARF, GNOBLAR, OGRE, PLAYERS
from game.rules.joustin.odds import joust_odds
from game.rules.joustin.orcs import RANKS, STATS, parse_orc
from game.storage.levels import find_level

app = typer.Typer(help="Work out exact chances.", rich_markup_mode=None)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
LONGEST_FRACTION = 10**20
"""A denominator from here up would not fit on a line."""
_ORC_HELP = f"A rank ({', '.join(RANKS)}), savage- and a rank, or {'/'.join(STATS)}."


class GitKind(StrEnum):
    GNOBLAR = "gnoblar"
    DWARF = "dwarf"


class Landing(StrEnum):
    GROUND = "ground"
    ROCKS = "rocks"
    BRIAR = "briar"
    GIT = "git"


@app.command()
def toss(
    git: Annotated[GitKind, typer.Option("--git", help="Who is thrown.")] = GitKind.GNOBLAR,
    strength: Annotated[
        int, typer.Option("--strength", metavar="N", min=1, max=10, help="The Ogre's Strength.")
    ] = OGRE.strength,
    lands_on: Annotated[Landing, typer.Option("--lands-on", help="What he comes down on.")] = Landing.GROUND,
    as_json: AsJson = False,
) -> None:
    """Whether a tossed git dies, obeys or is dazed."""
    terms = GIT_TOSSING.agree_terms(PLAYERS[0], find_level(GIT_TOSSING, GIT_TOSSING.default_level), {}, ())
    state = opening_state(replace(terms, git=DWARF if git is GitKind.DWARF else GNOBLAR))
    chances = landing_odds(state, strength, lands_on.value)
    _say_chances({fate.value: chance for fate, chance in chances.items()}, as_json)


@app.command()
def joust(
    first: Annotated[str, typer.Argument(metavar="ORC", help=_ORC_HELP)],
    second: Annotated[str, typer.Argument(metavar="ORC", help="His rival.")],
    as_json: AsJson = False,
) -> None:
    """Which of two Orcs wins a joust."""
    orcs = {"first": parse_orc(first), "second": parse_orc(second)}
    outcomes = [place if as_json else f"{place} ({orc.title})" for place, orc in orcs.items()]
    _say_chances(dict(zip(outcomes, joust_odds(*orcs.values()), strict=True)), as_json)


def _say_chances(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        say(json.dumps({outcome: float(chance) for outcome, chance in chances.items()}))
    else:
        rows = [(outcome, f"{float(chance):.2%}", _exactly(chance)) for outcome, chance in chances.items()]
        say_table(("Outcome", "Chance", "Exactly"), rows)


def _exactly(chance: Fraction) -> str:
    return str(chance) if chance.denominator < LONGEST_FRACTION else f"{float(chance):.15g}..."
