"""The commentary for Throw Team-Mate."""

from game.commentary.highlight import Highlight
from game.commentary.throw_team_mate import highlights, words
from game.commentary.throw_team_mate.quips import QUIPS
from game.commentary.voice import Call, Commentator, counted, quoted
from game.engine.dice import Roll
from game.engine.events import Chose, Event, MatchEnded, Rolled
from game.engine.questions import Refused
from game.rules.numerals import fine_percent
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose, face_needed, injury
from game.rules.throw_team_mate.orders import parse_order
from game.rules.throw_team_mate.pitch import END_ZONE, Range, range_band
from game.rules.throw_team_mate.questions import GiveOrder, UseReroll
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.terms import USUAL_REROLLS, Terms

_Said = tuple[str, str]
"""The template of a fact, and the occasion for a quip."""
_FALLS: dict[told.Fall, str] = {
    "rush": "{Player} trips over.",
    "dodge": "{Player} is brought down.",
    "landing": "{Player} lands flat.",
    "hit": "{Player} is flattened by the bullet.",
    "collision": "{Player} ends up in a heap.",
    "dog": "{Player} has no time to get up.",
}
_BOTCHES: dict[told.Botch, str] = {
    "eaten": "{Player} eats {bullet}.",
    "escaped": "{Bullet} squirms out of the mouth of {player}.",
    "fumbled": "{Player} fumbles {bullet}.",
}
_FEATS: dict[told.Feat, str] = {
    "touchdown": "Touchdown!",
    "landing": "A clean landing.",
    "knock-down": "A hit!",
}


class ThrowCommentator(Commentator):
    quips = QUIPS

    def score(self, terms: Terms, score: int) -> str:
        return str(score)

    def verdict(self, terms: Terms, ending: MatchEnded) -> str:
        if terms.level.is_puzzle:
            return f"{self.headline(ending)}: {counted(ending.scores[0], 'star')} for {self.names[0]}."
        return super().verdict(terms, ending)

    def score_heading(self, terms: Terms) -> str:
        return "Stars" if terms.level.is_puzzle else "Points"

    def headline(self, ending: MatchEnded) -> str:
        if len(ending.scores) == 1:
            return "Puzzle solved" if ending.winners else "Not solved yet"
        is_tie_broken = ending.scores.count(max(ending.scores)) > len(ending.winners) == 1
        return super().headline(ending) + " on ground gained" * is_tie_broken

    def extras(self, terms: Terms) -> list[str]:
        if terms.level.is_puzzle:
            return []
        rerolls = [counted(terms.rerolls, "team re-roll")] * (terms.rerolls != USUAL_REROLLS)
        return ["one drive each"] * (terms.drives == 1) + rerolls

    def character_name(self, state: State, character: int) -> str:
        return f"{self.names[state.seat]}'s {words.player_name(state.drive, character).removeprefix('the ')}"

    def roll_title(self, state: State, roll: Roll) -> str:
        return words.ROLLS[roll.purpose]

    def needs(self, state: State, roll: Roll) -> str:
        if roll.target is None:
            return ""
        need = face_needed(roll)
        if roll.purpose == Purpose.ARMOUR:
            return f"breaks on {need}+"
        return "cannot pass" if need > 6 else "needs 6" if need == 6 else f"needs {need}+"

    def roll_result(self, state: State, rolled: Rolled) -> str:
        purpose = rolled.roll.purpose
        if purpose in words.RESULTS:
            return words.RESULTS[purpose][bool(rolled.passed)]
        if purpose == Purpose.INJURY:
            return words.INJURIES[injury(rolled.total)]
        return words.BEARINGS[rolled.total - 1]

    def character_seat(self, state: State, character: int) -> int:
        return state.seat

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event)

    def call_game_event(self, state: State, event: Event) -> Call:
        blanks = {"coach": self.names[getattr(event, "seat", state.seat)]}
        for role in (each for each in ("player", "mate", "bullet") if hasattr(event, each)):
            blanks[role] = words.player_name(state.drive, getattr(event, role))
            blanks[role.capitalize()] = words.sentence(blanks[role])
        fact, occasion = (
            _of_the_drive(state, event) or _of_the_ground(state, event) or _of_the_air(state, event)
        )
        return self.fill_in(fact, occasion, blanks)


def _of_the_drive(state: State, event: Event) -> _Said | None:
    match event:
        case told.DriveBegan() if state.terms.level.is_puzzle:
            return "{coach} studies the pitch.", "puzzle"
        case told.DriveBegan():
            fact = f"Drive {event.round + 1} of {state.terms.drives}: {{coach}} attacks."
            is_last = state.begun + 1 == state.terms.drives * state.terms.players
            return fact, "last-drive" if is_last else "" if state.begun else "welcome"
        case told.DogsCleared():
            return f"The dogs go home, and new ones are fetched for drive {event.round + 1}.", ""
        case told.DefenceSet():
            placed = sum(square is not None for square in event.squares)
            return f"{{coach}} sets out {counted(placed, 'defender')}.", "defence" if placed else "no-defence"
        case told.PlanCommitted():
            fact = f"{{coach}} commits to a plan that scores {fine_percent(event.chance)} of the time"
            return f"{fact}: {counted(event.stars, 'star')}.", f"stars-{event.stars}"
        case told.PlanFollowed():
            return f"The plan: {quoted(words.order_text(state.drive, state.plan[0]))}.", ""
        case Chose(question=GiveOrder.tag):
            return quoted(_of_an_order(state, event.answer)), ""
        case Chose(question=UseReroll.tag, answer=False):
            return "{coach} keeps the team re-roll.", "thrift"
        case told.RerollSpent():
            return f"{{coach}} spends a team re-roll, and has {event.left or 'none'} left.", "reroll"
        case told.Scored():
            total = "" if state.terms.level.is_puzzle else f" {{coach}} has {counted(event.points, 'point')}."
            return _FEATS[event.feat] + total, "touchdown" if event.feat == "touchdown" else ""
        case told.DriveEnded() if event.how != told.Ending.TOUCHDOWN:
            short = END_ZONE - state.drive.ball.x
            where = f"{counted(short, 'square')} short" if short else "in the end zone"
            is_close = short <= 2 and state.drive.flier() is not None
            return (
                f"{words.ENDINGS[event.how]}, with the ball {where}.",
                "so-close" if is_close else event.how,
            )
    return None


def _of_an_order(state: State, answer: object) -> str:
    """A move is told here, in one line. A hand-off or a throw is told as it happens."""
    try:
        order = parse_order(answer)
    except Refused:
        return ""
    if order.player not in state.drive.attackers() or not order.path:
        return ""
    name = words.sentence(words.player_name(state.drive, order.actor))
    return f"{name} is sent {counted(len(order.path), 'square')}, to {words.square_name(order.path[-1])}."


def _of_the_ground(state: State, event: Event) -> _Said | None:
    match event:
        case told.Activated(declares_pass=True):
            return "{Player} declares the pass action.", ""
        case told.Dithered():
            wasted = " The pass action is wasted." * (state.drive.passer == event.player)
            return "{Player} forgets what he was doing." + wasted, "dither"
        case told.Waylaid(is_stopped=True):
            return "{Player} can do no more this drive.", ""
        case told.Waylaid() if event.squares:
            return f"That costs {{player}} {counted(event.squares, 'square')}.", ""
        case told.StoodUp():
            return "{Player} stands up.", "stand-up"
        case told.HandedOff():
            return "{Player} hands off to {mate}.", "hand-off"
        case told.BallTaken():
            return "{Player} has the ball.", "pick-up" if state.drive.carrier is None else ""
        case told.BallBounced():
            return f"The ball bounces to {words.square_name(event.to)}.", ""
        case told.SkillUsed():
            return f"{{Player}} has {event.skill.label}, and rolls again.", ""
        case told.KnockedDown():
            is_own = event.by == "hit" and state.drive.players[event.player].is_attacker
            occasion = "" if event.by in ("collision", "dog") else event.by
            return _FALLS[event.by], "hit-mate" if is_own else occasion
        case told.Injured():
            return f"{{Player}} is {words.INJURIES[event.injury]}.", event.injury
    return None


def _of_the_air(state: State, event: Event) -> _Said:
    match event:
        case told.Grabbed():
            band = range_band(state.drive.position(event.player), event.target) or Range.SHORT
            aim = f"{words.square_name(event.target)}: a {band.capitalize()} throw"
            return f"{{Player}} picks up {{bullet}} and aims at {aim}.", "grab"
        case told.ThrowFailed():
            return _BOTCHES[event.how], event.how
        case told.BulletFlew():
            occasion = f"flight-{state.drive.players[event.bullet].profile.kind}"
            return "", occasion if occasion in QUIPS else "flight-goblin"
        case told.CameDown() if event.at.is_on_pitch:
            return f"{{Bullet}} comes down at {words.square_name(event.at)}.", ""
        case told.CameDown():
            return "{Bullet} comes down in the crowd.", "crowd"
        case told.Landed():
            return "{Bullet} is on his feet.", "landed" if state.drive.flier() == event.bullet else ""
    return "", ""
