"""Joustin's entry in the list of games."""

from game.ai.joustin import decide
from game.ai.joustin.rowdy.habits import HABITS
from game.match.minigame import Minigame
from game.match.stakes import Stakes, dog_stakes, neutral, wanted
from game.physics.joustin import measure
from game.rules.common_rolls import ROLL_OFF
from game.rules.joustin import RULES
from game.rules.joustin.kit import ListsKit
from game.rules.joustin.lists import Lists, ListsFile
from game.rules.joustin.odds import forecast
from game.rules.joustin.orcs import DEFAULT_RANK, RANKS, STATS, Orc, parse_orc
from game.rules.joustin.rolls import SEATS, Purpose
from game.rules.joustin.rowdy.rolls import RowdyPurpose
from game.rules.joustin.sense import makes_sense
from game.rules.joustin.terms import PLAYERS, VARIANTS, Terms, agree_terms
from game.rules.melee import Blow
from game.rules.setup import Entrants

_SAVAGES = [parse_orc(f"savage-{name}") for name in RANKS if not name.startswith("black")]


def _describe(entrant: str) -> str:
    return _figures(parse_orc(entrant))


def _own_orcs(lists: Lists) -> dict[str, str]:
    return {orc.name: _figures(orc) for orc in lists.orcs}


def _figures(orc: Orc) -> str:
    return "  ".join(f"{stat}{value}" for stat, value in zip(STATS, orc.stats, strict=True))


_STAKES: Stakes = {
    **dict.fromkeys((Purpose.TILT, Purpose.SPEAR, Purpose.MOUNTED_SAVE), wanted),
    **dict.fromkeys((ROLL_OFF, Blow.HIT, Blow.WOUND, Blow.SAVE), wanted),
    **dict.fromkeys((RowdyPurpose.JUNK, RowdyPurpose.BOAR), neutral),
    RowdyPurpose.BOOT: wanted,
    **dog_stakes(lambda state, seat: seat),
}

JOUSTIN = Minigame(
    name="joustin",
    title="Joustin'",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Gruntle", "Old Thump"),
    variants=VARIANTS,
    level_file=ListsFile,
    default_level="lists",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    decide=decide,
    stakes=_STAKES,
    habits=HABITS,
    kit=ListsKit(),
    characters=lambda state: SEATS,
    entrants=Entrants(
        label="Orc",
        choices={orc.name: orc.title for orc in (*RANKS.values(), *_SAVAGES)},
        default=DEFAULT_RANK.value,
        describe=_describe,
        own_example=RANKS[DEFAULT_RANK].line,
        own_form="/".join(STATS),
        forecast=forecast,
        from_level=_own_orcs,
        forecast_on=lambda lists, entrants: forecast(entrants, lists.orcs),
    ),
)
