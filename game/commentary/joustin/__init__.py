"""The commentary for Joustin'."""

from collections.abc import Sequence
from random import Random

from game.commentary.highlight import Highlight
from game.commentary.joustin import highlights, rowdy
from game.commentary.joustin.quips import CRIES, QUIPS
from game.commentary.joustin.rowdy_quips import ROWDY_QUIPS
from game.commentary.joustin.words import STAT_NAMES
from game.commentary.voice import Call, Commentator, counted
from game.engine.dice import Roll
from game.engine.events import Event, Rolled, StepEnded
from game.rules.common_rolls import ROLL_OFF
from game.rules.dogs import DOGS
from game.rules.dogs.events import DogsHidden
from game.rules.joustin import events as told
from game.rules.joustin.rolls import SEATS, SPEAR_BONUS, Purpose, rival
from game.rules.joustin.rowdy.events import SquaredUp, WoundUp
from game.rules.joustin.rowdy.rolls import strength_bonus
from game.rules.joustin.rowdy.state import Move, RowdyState
from game.rules.joustin.state import State
from game.rules.joustin.terms import Terms
from game.rules.melee import Blow

LONG_JOUST = 4
"""From this pass on, the crowd is restless."""
UPSET = 5
"""A winner whose stats add up to this much less than the loser's was not expected to win."""

_TITLES: dict[str, str] = {
    Purpose.TILT: "Tilt",
    Purpose.SPEAR: "Spear",
    Purpose.MOUNTED_SAVE: "Armour",
    ROLL_OFF: "Roll-off to strike first",
    **rowdy.ROLL_TITLES,
}
_RESULTS: dict[str, tuple[str, str]] = {
    Purpose.SPEAR: ("no wound", "wounds"),
    Purpose.MOUNTED_SAVE: ("fails", "saves"),
}
"""On a fail, and on a pass."""


class JoustCommentator(Commentator):
    """He counts the passes and the rounds, which the state does not."""

    quips = QUIPS | ROWDY_QUIPS
    repeats_himself = False

    def __init__(self, names: Sequence[str], flavour: int) -> None:
        super().__init__(names, flavour)
        self.pass_number = self.round_number = 1
        self._hits = 0
        self._move = Move.CHOP
        self._has_squared_up = False
        self._is_placing = False
        """The step in which dogs are hidden is not a pass."""

    def cry(self, seat: int, cry: told.Cry) -> str:
        """The words of a warcry in this pass. The two Orcs never have the same ones."""
        lines = list(CRIES[cry])
        Random(f"{self.flavour} {cry}").shuffle(lines)
        return lines[(self.pass_number + seat * len(lines) // 2) % len(lines)]

    def score(self, terms: Terms, score: int) -> str:
        return counted(score, "wound") if score else "out cold"

    def score_heading(self, terms: Terms) -> str:
        return "Wounds left"

    def extras(self, terms: Terms) -> list[str]:
        orcs = " against ".join(orc.title for orc in terms.orcs)
        return [orcs, *[DOGS.label] * bool(terms.dogs), *["Rowdy"] * terms.rowdy]

    def needs(self, state: State, roll: Roll) -> str:
        if roll.purpose == Purpose.TILT and state.terms.rowdy:
            return rowdy.tilt_sum(roll)
        if roll.purpose == Purpose.TILT:
            stats, luck = roll.modifiers[:2], sum(amount for _, amount in roll.modifiers[2:])
            added = " + ".join(["D6", *(f"{STAT_NAMES[label]} {amount}" for label, amount in stats)])
            return f"{added} {'+' if luck > 0 else '−'} {abs(luck)}" if luck else added
        if roll.target and roll.target.low and roll.modifiers:
            return f"needs {roll.target.low - sum(amount for _, amount in roll.modifiers)}+"
        return super().needs(state, roll)

    def roll_title(self, state: State, roll: Roll) -> str:
        title = _TITLES.get(roll.purpose) or super().roll_title(state, roll)
        if roll.purpose == Purpose.SPEAR:
            return f"{title}, Strength +{SPEAR_BONUS}"
        bonus = roll.purpose == Blow.WOUND and strength_bonus(self._move, state.charge_bonus(roll.seat or 0))
        return f"{title}, Strength +{bonus}" if bonus else title

    def roll_result(self, state: State, rolled: Rolled) -> str:
        if rolled.roll.purpose in rowdy.ROLL_TITLES:
            return rowdy.roll_result(rolled)
        if results := _RESULTS.get(rolled.roll.purpose):
            return results[bool(rolled.passed)]
        return super().roll_result(state, rolled)

    def call(self, state: State, event: Event) -> Call:
        match event:
            case Rolled(roll=Roll(purpose=Blow.HIT)):
                self._hits = event.total
            case WoundUp():
                self._move, self._hits = event.move, 1  # blows at an Orc who is wide open roll no die to hit
            case SquaredUp():
                self._has_squared_up = True
            case DogsHidden():
                self._is_placing = True
            case StepEnded() if self._is_placing:
                self._is_placing = False
            case StepEnded() if state.is_mounted:
                self.pass_number += 1
            case StepEnded() if state.charger is None and (self._has_squared_up or not state.terms.rowdy):
                self.round_number += 1
        return super().call(state, event)

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event) or rowdy.highlight(event)

    def call_game_event(self, state: State, event: Event) -> Call:
        seat = getattr(event, "seat", 0)
        orc, other = self.names[seat], self.names[rival(seat)]
        said = rowdy.describe(state, event, self.names) if isinstance(state, RowdyState) else None
        fact, occasion = said or self._describe(state, event, orc, other)
        return Call(fact, self.quip(occasion, orc=orc, rival=other) if occasion else "")

    def _describe(self, state: State, event: Event, orc: str, other: str) -> tuple[str, str]:
        """The fact, and the occasion for a quip."""
        match event:
            case told.PassBegan() if self.pass_number == 1:
                first, second = (f"{self.names[seat]} ({state.terms.orcs[seat].title})" for seat in SEATS)
                return f"Pass 1: {first} against {second}.", "opening"
            case told.PassBegan():
                return f"Pass {self.pass_number}.", "again" if self.pass_number < LONG_JOUST else "long"
            case told.Cried():
                return f"{orc} bellows: “{self.cry(event.seat, event.cry)}”", ""
            case told.Bitten() if event.wounds_left < state.wounds[event.seat]:
                return f"The bite costs {orc} a wound ({event.wounds_left} left).", ""
            case told.Bitten():
                return f"The dog does {orc} no harm.", ""
            case told.Tilted(hitter=None, is_forfeit=True):
                return "Both have stopped, so they ride again.", ""
            case told.Tilted(hitter=int(hitter), is_forfeit=True):
                stopped = self.names[rival(hitter)]
                return f"{stopped} has stopped, and loses the tilt: {self.names[hitter]}'s spear hits.", ""
            case told.Tilted(hitter=None):
                return "The tilt is tied, so both miss.", "tie"
            case told.Tilted(hitter=int(hitter)):
                return f"{self.names[hitter]}'s spear hits.", ""
            case told.Shrugged():
                return f"{orc} is not wounded, and stays on his boar.", "shrugged"
            case told.Unseated() if state.winner is not None:
                return f"{orc} topples off his boar.", ""
            case told.Unseated(saved=True):
                return f"{orc} is knocked off his boar, unhurt.", "saved"
            case told.Unseated():
                return (
                    f"{orc} is knocked off his boar and loses a wound ({event.wounds_left} left).",
                    "unseated",
                )
            case told.Dismounted():
                return f"{orc} leaps down and draws his sword.", "dismounted"
            case told.RoundBegan():
                how = "charges" if state.charge_bonus(event.order[0]) else "strikes first"
                return f"Round {self.round_number} on foot: {self.names[event.order[0]]} {how}.", ""
            case told.Struck(is_forgone=True):
                return f"{orc} is busy with a dog, and strikes no blow.", ""
            case told.Struck(wounds=0):
                return f"{orc} does no harm.", "harmless" if self._hits else "missed"
            case told.Struck():
                fact = f"{other} loses {counted(event.wounds, 'wound')} ({event.wounds_left} left)."
                return fact, "wounded" if event.wounds_left else ""
            case told.Concussed():
                return f"{orc} is heavily concussed.", "concussed"
            case told.BeerServed():
                winner, loser = (
                    sum(state.terms.orcs[seat].stats) for seat in (event.seat, rival(event.seat))
                )
                return f"{orc} gets the squiglet beer.", "upset" if loser - winner >= UPSET else "beer"
        return "", ""
