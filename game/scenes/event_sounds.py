"""What is heard of an event besides the sounds in its own beat: a cue for the quiet ones, and the crowd."""

from typing import NamedTuple

from game.commentary.highlight import Highlight
from game.engine.events import Event, Rolled, SeatChanged, StepRestarted, TakenOver, Undone
from game.rules.dog_bowl import events as bowl
from game.rules.dogs import events as dogs
from game.rules.festival import events as festival
from game.rules.git_tossing import events as toss
from game.rules.joustin import events as joust
from game.rules.joustin.rowdy import events as rowdy_joust
from game.rules.snotling_500 import events as race
from game.rules.snotling_500.rowdy import events as rowdy_race
from game.rules.squigiators import events as pit
from game.rules.throw_team_mate import events as pitch

_HIGHLIGHT_STIRS = {1: 0.45, 2: 0.75, 3: 1.0}
_LONG_ODDS_STIR = 0.5


class Cue(NamedTuple):
    sound: str
    volume: float = 1
    is_verdict: bool = False
    """Then it waits until the event reaches the scoreboard, so as not to give the outcome away."""


CUES: dict[type[Event], Cue] = {
    Undone: Cue("rewind"),
    StepRestarted: Cue("rewind"),
    SeatChanged: Cue("notice"),
    TakenOver: Cue("notice"),
    dogs.DogsHidden: Cue("rustle", 0.6),
    dogs.DogMet: Cue("dog-sniff"),
    dogs.DogStruck: Cue("shoo"),
    toss.AdvantageGained: Cue("boon"),
    toss.TossBegan: Cue("turn"),
    toss.SpotMeasured: Cue("patter", 0.7),
    toss.GuessAltered: Cue("chalk"),
    toss.FellShort: Cue("letdown"),
    toss.CourseSet: Cue("place", 0.6),
    toss.GitCameRound: Cue("patter", 0.4),
    toss.TossScored: Cue("chalk", is_verdict=True),
    joust.Bitten: Cue("dog-bite", 0.6),
    joust.Struck: Cue("sword-swish", 0.5),
    rowdy_joust.BoarsSettled: Cue("boar-snort"),
    rowdy_joust.SquaredUp: Cue("armour-clang", 0.4),
    race.RaceBegan: Cue("war-drums", 0.7),
    race.TurnBegan: Cue("turn"),
    race.Rammed: Cue("wagon-scrape", 0.5),
    race.Jolted: Cue("wagon-creep", 0.7),
    rowdy_race.Rested: Cue("wagon-creep", 0.4),
    pit.TurnBegan: Cue("turn"),
    pit.FightBegan: Cue("squig-hop", 0.6),
    pitch.Activated: Cue("turn"),
    pitch.StoodUp: Cue("grunt", 0.5),
    pitch.Scattered: Cue("notch"),
    pitch.Waylaid: Cue("rustle"),
    pitch.DogsCleared: Cue("whistle", 0.6),
    pitch.Scored: Cue("chalk", is_verdict=True),
    bowl.FirstChosen: Cue("turn"),
    bowl.Moved: Cue("step", 0.3),
    bowl.GutsTested: Cue("grunt", 0.4),
    bowl.Thrown: Cue("grunt", 0.6),
    bowl.GaveOut: Cue("letdown"),
    festival.RoundDrawn: Cue("chalk"),
    festival.BoutBegan: Cue("start-horn", 0.6),
}


def tension(event: Event) -> float:
    """How far the crowd rises as it begins: the longer the odds on a roll, the more."""
    if isinstance(event, Rolled) and event.chance:
        return _LONG_ODDS_STIR * (1 - event.chance)
    return 0


def thrill(highlight: Highlight | None) -> float:
    """How far the crowd rises once it is known."""
    return _HIGHLIGHT_STIRS[min(max(highlight.weight, 1), 3)] if highlight else 0
