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
from game.match.throw_team_mate import THROW_TEAM_MATE
from game.rules.dog_bowl.face_off import face_off_odds
from game.rules.dog_bowl.profiles import MOST_DICE
from game.rules.git_tossing.landing import landing_odds
from game.rules.git_tossing.state import opening_state
from game.rules.git_tossing.terms import DWARF, GNOBLAR, OGRE, PLAYERS
from game.rules.joustin.odds import joust_odds
from game.rules.joustin.orcs import RANKS, STATS, parse_orc
from game.rules.setup import Unplayable
from game.rules.throw_team_mate.odds import throw_odds
from game.rules.throw_team_mate.players import PROFILES, Kind, Skill
from game.storage.levels import find_level
from game.storage.shapes import suggestion

app = typer.Typer(help="Work out exact chances.", rich_markup_mode=None)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
LONGEST_FRACTION = 10**20
"""A denominator from here up would not fit on a line."""
_ORC_HELP = f"A rank ({', '.join(RANKS)}), savage- and a rank, or {'/'.join(STATS)}."
_THROWING_SKILLS = [skill.value for skill in (Skill.ACCURATE, Skill.PASS, Skill.STRONG_ARM)]


class GitKind(StrEnum):
    GNOBLAR = "gnoblar"
    DWARF = "dwarf"


class Landing(StrEnum):
    GROUND = "ground"
    ROCKS = "rocks"
    BRIAR = "briar"
    GIT = "git"


class Thrower(StrEnum):
    TROLL = "troll"
    OGRE = "ogre"
    TREEMAN = "treeman"


class Bullet(StrEnum):
    GOBLIN = "goblin"
    SNOTLING = "snotling"
    HALFLING = "halfling"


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


@app.command()
def throw(
    thrower: Annotated[Thrower, typer.Option("--thrower", help="Who throws.")] = Thrower.TROLL,
    bullet: Annotated[Bullet, typer.Option("--bullet", help="Who is thrown, with the ball.")] = Bullet.GOBLIN,
    squares: Annotated[int, typer.Option("--squares", metavar="N", help="How far ahead he is aimed.")] = 6,
    to_go: Annotated[
        int, typer.Option("--to-go", metavar="N", help="Squares from the thrower to the end zone.")
    ] = 13,
    zones: Annotated[
        int, typer.Option("--zones", metavar="N", min=0, max=8, help="Tackle zones on the thrower.")
    ] = 0,
    skills: Annotated[
        str,
        typer.Option("--skills", metavar="LIST", help=f"His extra skills, of {','.join(_THROWING_SKILLS)}."),
    ] = "",
    as_json: AsJson = False,
) -> None:
    """What becomes of a thrown team-mate, and whether he scores."""
    game = THROW_TEAM_MATE
    state = game.rules.start(game.agree_terms(2, find_level(game, game.default_level), {}, ()))
    trained = PROFILES[Kind(thrower)].trained(*_read_skills(skills))
    fates, touchdown = throw_odds(state, trained, PROFILES[Kind(bullet)], squares, to_go, zones)
    _say_chances({fate.value: chance for fate, chance in fates.items()} | {"touchdown": touchdown}, as_json)


@app.command()
def face_off(
    active: Annotated[
        int, typer.Option("--active", metavar="N", help="The active model's modified value.")
    ] = 14,
    dice: Annotated[
        int, typer.Option("--dice", metavar="N", min=1, max=MOST_DICE, help="How many dice it rolls.")
    ] = 3,
    reactive: Annotated[
        int, typer.Option("--reactive", metavar="N", help="The modified value of the one die against it.")
    ] = 11,
    as_json: AsJson = False,
) -> None:
    """Who wins a Dog Bowl face-off."""
    _say_chances(face_off_odds(active, dice, reactive)._asdict(), as_json)


def _read_skills(text: str) -> list[Skill]:
    words = [word.strip().lower() for word in text.split(",") if word.strip()]
    for word in words:
        if word not in _THROWING_SKILLS:
            raise Unplayable(f"There is no throwing skill {word!r}; {suggestion(word, _THROWING_SKILLS)}")
    return [Skill(word) for word in words]


def _say_chances(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        say(json.dumps({outcome: float(chance) for outcome, chance in chances.items()}))
    else:
        rows = [(outcome, f"{float(chance):.2%}", _exactly(chance)) for outcome, chance in chances.items()]
        say_table(("Outcome", "Chance", "Exactly"), rows)


def _exactly(chance: Fraction) -> str:
    return str(chance) if chance.denominator < LONGEST_FRACTION else f"{float(chance):.15g}..."
