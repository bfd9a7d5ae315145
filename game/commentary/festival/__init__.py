"""The Festival's commentary. During a game he hands over to that game's commentator."""

from collections.abc import Sequence

from game.commentary.festival import words
from game.commentary.festival.quips import QUIPS
from game.commentary.games import GAME_COMMENTATORS
from game.commentary.highlight import Highlight
from game.commentary.voice import Call, Commentator, listed, ordinal
from game.engine.dice import Roll
from game.engine.events import Event, MatchEnded
from game.engine.nesting import Within, ends_guests_step, innermost
from game.rules.common_rolls import ROLL_OFF
from game.rules.festival import events as told
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.festival import LOT
from game.rules.festival.programme import Fixture
from game.rules.festival.state import State
from game.rules.festival.terms import Terms


class FestivalCommentator(Commentator):
    quips = QUIPS
    repeats_himself = False

    def __init__(self, names: Sequence[str], flavour: int) -> None:
        super().__init__(names, flavour)
        self._guest: tuple[int, Commentator] | None = None

    def for_bout(self, state: State) -> Commentator:
        """A new commentator for the bout that is on, who takes up the jokes where the last left off."""
        assert state.guest
        names = [self.names[seat] for seat in state.guest.seats]
        voice = GAME_COMMENTATORS[state.guest.game](names, self.flavour + state.bouts_begun)
        voice.patter = self.patter
        return voice

    def call_game_event(self, state: State, event: Event) -> Call:
        names = self.names
        if state.guest and (isinstance(event, Within) or ends_guests_step(state, event)):
            return self._guest_voice(state).call(state.guest.state, innermost(event))
        match event:
            case told.ProgrammeSet():
                return Call(
                    f"The programme: {listed(list(map(_billed, event.fixtures)))}.", self.quip("opening")
                )
            case told.EventAnnounced() if state.fixture:
                return self._announce(state, state.fixture, event.leg_up)
            case told.RoundDrawn() if state.is_knock_out:
                bouts = "; ".join(" against ".join(names[seat] for seat in bout) for bout in event.bouts)
                if not event.byes:
                    return Call(f"{'The semi-finals' if event.bouts[1:] else 'The final'}: {bouts}.")
                who = names[event.byes[0]]
                fact = f"The semi-final: {bouts}. {who} ranks last, so has a bye to the final."
                return Call(fact, self.quip("bye", who=who))
            case told.BetPlaced(stake=0):
                return Call(f"{names[event.seat]} makes no bet.", self.quip("no bet", who=names[event.seat]))
            case told.BetPlaced():
                who, other, is_own = names[event.seat], names[event.on], event.on == event.seat
                quip = self.quip("bet on self" if is_own else "bet on rival", who=who, other=other)
                return Call(
                    f"{who} bets {words.teeth(event.stake)} on {'itself' if is_own else other}.", quip
                )
            case told.BoutBegan():
                return Call(
                    f"{DISCIPLINES[event.game].title}: {listed([names[seat] for seat in event.seats])}."
                )
            case told.LegUpSpent():
                who = names[event.seat]
                return Call(f"{who} spends the leg-up.", self.quip("leg up spent", who=who))
            case told.BoutEnded() if state.is_knock_out and (state.bouts or state.byes or _is_shared(event)):
                return Call(f"{names[event.winners[0]]} goes through.")
            case told.EventEnded():
                return self._place(state, event)
            case told.BetsSettled():
                return self._settle(state, event)
            case told.TeethCashed() if not any(event.gained):
                return Call("No tribe has enough teeth for a point.", self.quip("teeth"))
            case told.TeethCashed():
                gains = [f"{names[seat]} +{words.points(event.gained[seat])}" for seat in state.table_order()]
                return Call(f"Teeth become points: {', '.join(gains)}.", self.quip("teeth"))
            case told.DeciderCalled():
                level = listed([names[seat] for seat in event.tribes])
                return Call(f"{level} are level on points and wins, and joust for it.", self.quip("decider"))
            case told.CloakAwarded():
                who = names[event.seat]
                return Call(f"{who} takes the beard cloak.", self.quip("cloak", who=who))
        return Call()

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        match event:
            case Within() if state.guest:
                found = self._guest_voice(state).highlight(state.guest.state, event.event)
                if found is None or found.seat is None:
                    return found
                return found._replace(seat=state.guest.seats[found.seat])
            case told.EventEnded(winners=[winner]) if state.fixture:
                return Highlight(winner, f"Wins {state.fixture.title}", "flag", 2)
            case MatchEnded(winners=[winner]):  # by when he is wearing it
                return Highlight(winner, "Takes the beard cloak", "cloak", 3)
        return None

    def roll_title(self, state: State, roll: Roll) -> str:
        if roll.purpose == ROLL_OFF:
            return "Roll-off to go through" if state.guest else "Roll-off for rank"
        return "Drawing lots" if roll.purpose == LOT else super().roll_title(state, roll)

    def headline(self, ending: MatchEnded) -> str:
        return f"{listed([self.names[seat] for seat in ending.winners])} takes the cloak"

    def score(self, terms: Terms, score: int) -> str:
        return words.points(score)

    def score_heading(self, terms: Terms) -> str:
        return "Points"

    def extras(self, terms: Terms) -> list[str]:
        return ["Rowdy" if terms.rowdy else "Classic", *["stray dogs"] * bool(terms.dogs)]

    def _guest_voice(self, state: State) -> Commentator:
        if self._guest is None or self._guest[0] != state.bouts_begun:
            self._guest = state.bouts_begun, self.for_bout(state)
        return self._guest[1]

    def _announce(self, state: State, fixture: Fixture, leg_up: int | None) -> Call:
        fact = f"Event {len(state.results) + 1} of {len(state.programme)}: {_billed(fixture)}."
        quip = self.quip("double") if fixture.worth > 1 else self.quip("event", game=fixture.title)
        if leg_up is None:
            return Call(fact, quip)
        who, roll = self.names[leg_up], DISCIPLINES[fixture.game].leg_up_words
        quip = self.quip("leg up", who=who) if len(state.results) % 2 else quip
        return Call(f"{fact} {who} is last, and may re-roll {roll}.", quip)

    def _place(self, state: State, ended: told.EventEnded) -> Call:
        placed = [
            f"{ordinal(ended.places[seat])} {self.names[seat]} +{words.points(ended.gained[seat])}"
            for seat in sorted(state.seats, key=ended.places.__getitem__)
        ]
        winners = listed([self.names[seat] for seat in ended.winners[:1]])
        return Call(f"{', '.join(placed)}.", self.quip("won", who=winners) if winners else self.quip("unwon"))

    def _settle(self, state: State, settled: told.BetsSettled) -> Call:
        if not any(bet and bet.stake for bet in state.bets):
            return Call()
        paid = [f"{self.names[seat]} {words.teeth(won)}" for seat, won in enumerate(settled.payouts) if won]
        if not paid:
            return Call("Every bet is lost.", self.quip("bookie wins"))
        occasion = "bookie gets by" if words.is_bookie_ahead(state.bets, settled.payouts) else "bookie loses"
        return Call(f"The bookie pays {listed(paid)}.", self.quip(occasion))


def _billed(fixture: Fixture) -> str:
    return fixture.title + " (double points)" * (fixture.worth > 1)


def _is_shared(ended: told.BoutEnded) -> bool:
    """Whether somebody else has got as far, so that there is another round."""
    return ended.reached.count(max(ended.reached)) > 1
