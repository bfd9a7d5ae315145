"""The commentary for the Snotling 500."""

from game.commentary.highlight import Highlight
from game.commentary.snotling_500 import highlights, rowdy, words
from game.commentary.snotling_500.quips import QUIPS
from game.commentary.voice import Call, Commentator, counted, listed
from game.engine.dice import Roll
from game.engine.events import Chose, Event, Rolled
from game.rules.common_rolls import SCATTERING
from game.rules.dogs.events import PlightChanged
from game.rules.geometry import INCH, distance, inches
from game.rules.melee import Blow
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import BREAKDOWN, Purpose, is_forward
from game.rules.snotling_500.questions import PickLane, Steer, signed
from game.rules.snotling_500.rowdy.effort import STRAIN
from game.rules.snotling_500.state import State, progress_at
from game.rules.snotling_500.terms import Terms

FLYING, CRAWLING = 10 * INCH, 3 * INCH
CLOSE_FINISH = INCH


class RaceCommentator(Commentator):
    quips = QUIPS | rowdy.QUIPS

    def score(self, terms: Terms, score: int) -> str:
        return inches(score)

    def score_heading(self, terms: Terms) -> str:
        return "Raced"

    def extras(self, terms: Terms) -> list[str]:
        return [f"{terms.wagons_each} wagons each"] if terms.wagons_each > 1 else []

    def character_name(self, state: State, character: int) -> str:
        return words.wagon_name(state, self.names, character)

    def call(self, state: State, event: Event) -> Call:
        # A crew that is let off its plight because its race is over does not "get up".
        if isinstance(event, PlightChanged) and event.character not in state.running():
            return Call()
        return super().call(state, event)

    def roll_title(self, state: State, roll: Roll) -> str:
        match roll.purpose:
            case Purpose.SPEED:
                return "Speed"
            case Purpose.IMPACT:
                return "Ram"
            case purpose if purpose == STRAIN:
                return "The pump"
            case Blow.HIT:
                return "Crew attacks"
            case Blow.WOUND if roll.figure == state.up:
                return "Crash damage"
        return super().roll_title(state, roll)

    def roll_result(self, state: State, rolled: Rolled) -> str:
        if state.terms.rowdy and (result := rowdy.roll_result(rolled)):
            return result
        total = rolled.total
        match rolled.roll.purpose:
            case Purpose.SPEED if sum(rolled.faces) == BREAKDOWN:
                return "breakdown!"
            case Purpose.SPEED:
                return f"{'double! ' * rolled.is_double()}{inches(total * INCH)}"
            case Purpose.IMPACT:
                return counted(total, "hit")
            case purpose if purpose == SCATTERING:
                return words.bearing(signed(total)) if is_forward(total) else "back, so again"
        return super().roll_result(state, rolled)

    def character_seat(self, state: State, character: int) -> int:
        return state.wagons[character].owner

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event) or rowdy.highlight(state, event)

    def call_game_event(self, state: State, event: Event) -> Call:
        wagon = getattr(event, "wagon", state.up)
        blanks = {"wagon": "" if wagon is None else words.wagon_name(state, self.names, wagon)}
        described = rowdy.describe(state, event, blanks, self.names) if state.terms.rowdy else None
        fact, occasion = described or self._describe(state, event, blanks)
        return self.fill_in(fact, occasion, blanks)

    def _describe(self, state: State, event: Event, blanks: dict[str, str]) -> tuple[str, str]:
        """The template of the fact, and the occasion for a quip. Adds any other blanks that they need."""
        match event:
            case Chose(question=Steer.tag, answer=int(heading)):
                return f"{{wagon}} steers {words.bearing(heading)}.", ""
            case Chose(question=PickLane.tag, automatic=True):
                return "One lane is left.", ""
            case told.RaceBegan(number=1):
                return words.own_stat_lines(state), "welcome"
            case told.RaceBegan():
                return "The track is cleared for a run-off.", ""
            case told.LaneTaken():
                return f"{{wagon}} takes lane {event.lane + 1}.", ""
            case told.FlagDropped():
                blanks["order"] = ", ".join(words.wagon_name(state, self.names, each) for each in event.order)
                return "Order of play: {order}.", "flag"
            case told.TurnBegan() if event.round > state.round:
                return f"Round {event.round}.", ""
            case told.Veered():
                return "", "sideways" if abs(event.heading) > 60 else "veer"
            case told.WagonMoved():
                gone = distance(state.position(event.wagon), event.to)
                return f"{{wagon}} moves {inches(round(gone))}.", _remark_on_move(state, event, gone)
            case told.Crashed(strength=None):
                return f"{{wagon}} stops at {words.BARRIERS[event.into]}, unharmed.", ""
            case told.Crashed():
                hit = f"a Strength {event.strength} hit"
                return f"{{wagon}} crashes into {words.BARRIERS[event.into]}: {hit}.", f"crash-{event.into}"
            case told.Rammed():
                blanks["victim"] = words.wagon_name(state, self.names, event.victim)
                is_own = state.wagons[event.victim].owner == state.wagons[event.wagon].owner
                return "{wagon} rams {victim}!", "own-goal" if is_own else "ram"
            case told.Damaged(wounds_left=0):
                return "{wagon} is wrecked.", "wrecked-late" if state.has_crossed(event.wagon) else "wrecked"
            case told.Damaged():
                fact = f"{{wagon}} has {counted(event.wounds_left, 'wound')} left."
                return fact, "last-legs" if event.wounds_left == 1 else ""
            case told.BrokeDown():
                return "{wagon} breaks down, and will miss a turn.", "breakdown"
            case told.Mended():
                return "{wagon} misses a turn for repairs.", "mended"
            case told.CrossedLine():
                return f"{{wagon}} is {inches(event.by)} past the finish line.", "crossed"
            case told.RaceEnded(leaders=()):
                return "Every wagon is wrecked.", "no-winner"
            case told.RaceEnded():
                return self._result(state, event.leaders, blanks)
        return "", ""

    def _result(self, state: State, leaders: tuple[int, ...], blanks: dict[str, str]) -> tuple[str, str]:
        blanks["wagon"] = listed([words.wagon_name(state, self.names, each) for each in leaders])
        best = state.progress(leaders[0])
        past = inches(best - state.track.course)
        if len(leaders) > 1:
            is_tie = len({state.wagons[each].owner for each in leaders}) > 1
            return f"{{wagon}} tie, {past} past the line.", "tie" if is_tie else "one-two"
        chasers = [state.progress(each) for each in state.running() if each not in leaders]
        occasion = "survivor" if not chasers else "close" if best - max(chasers) <= CLOSE_FINISH else "won"
        return f"{{wagon}} is furthest, {past} past the line.", occasion


def _remark_on_move(state: State, move: told.WagonMoved, gone: float) -> str:
    """Only on one that ends in the open and short of the line: the others get their own remarks."""
    before, after = state.progress(move.wagon), progress_at(move.to)
    if move.is_against or after > state.track.course:
        return ""
    rivals = max((state.progress(each) for each in state.running() if each != move.wagon), default=0)
    if before < rivals < after and state.round > 1 and len(state.still_to_move()) < 2:
        return "lead"
    if after < before:
        return "backwards"
    if state.pack.each and gone < FLYING - 5:
        return ""  # among dogs, it may be only one leg of a move
    return "flying" if gone > FLYING - 5 else "crawling" if gone < CRAWLING + 5 else ""
