"""The commentary for Squig-iators."""

from game.commentary.highlight import Highlight
from game.commentary.squigiators import highlights, rowdy, words
from game.commentary.squigiators.quips import QUIPS
from game.commentary.voice import Call, Commentator, counted
from game.engine.dice import Roll
from game.engine.events import Chose, Event, MatchEnded, Rolled
from game.rules.common_rolls import SCATTERING
from game.rules.geometry import INCH, distance, inches
from game.rules.melee import Blow
from game.rules.numerals import signed
from game.rules.squigiators import events as told
from game.rules.squigiators.fight import FIGURES, WHO_IS_HIT
from game.rules.squigiators.moves import HOP, heading_to, leads_away
from game.rules.squigiators.questions import WalkOrCharge
from game.rules.squigiators.rowdy.knocks import SLAM
from game.rules.squigiators.state import Body, State
from game.rules.squigiators.terms import PATIENCE, Terms

LONG_HOP, SHORT_HOP = 11 * INCH, 3 * INCH
WARNING = 3
"""Turns of the crowd's patience left when it is first mentioned."""
_TITLES: dict[str, str] = {HOP: "Hop", WHO_IS_HIT: "Who is hit", Blow.SAVE: "Shield", SLAM: "To hurt"}
_UNHURT = {"miss": "Every blow misses {it}.", "hide": "No wound on {it}."}


class PitCommentator(Commentator):
    quips = QUIPS | rowdy.QUIPS
    _off_wall: int | None = None
    """The heading straight away from what the mover last bounced off."""
    _is_bite = True
    """Whether the last attack was made with teeth."""

    def score(self, terms: Terms, score: int) -> str:
        return words.place(terms.players, score)

    def verdict(self, terms: Terms, ending: MatchEnded) -> str:
        ranked = sorted(zip(self.names, ending.scores, strict=True), key=lambda each: -each[1])
        places = ", ".join(f"{name} {self.score(terms, score)}" for name, score in ranked)
        return f"{self.headline(ending)}. {places}."

    def score_heading(self, terms: Terms) -> str:
        return "Place"

    def extras(self, terms: Terms) -> list[str]:
        contest = [] if terms.contest == "squigs" else [words.CONTESTS[terms.contest]]
        return contest + ["Rowdy"] * terms.rowdy

    def needs(self, state: State, roll: Roll) -> str:
        if roll.each and roll.purpose == WHO_IS_HIT:
            return f"rider on {roll.each.low}+"
        if roll.purpose == HOP:  # or the dice would not add up to the length
            return ", ".join(f"{each.label} {signed(each.amount)}" for each in roll.modifiers)
        return super().needs(state, roll)

    def roll_title(self, state: State, roll: Roll) -> str:
        if roll.purpose == Blow.WOUND and roll.figure is not None and state.terms.contest == "hoppers":
            return f"Wound {words.BODIES[FIGURES[roll.figure]]}"
        return _TITLES.get(roll.purpose) or super().roll_title(state, roll)

    def roll_result(self, state: State, rolled: Rolled) -> str:
        roll, total = rolled.roll, rolled.total
        if roll.purpose == HOP:
            return f"{'double! ' * rolled.is_double()}{inches(total * INCH)}"
        if (
            roll.purpose == SCATTERING
            and self._off_wall is not None
            and not leads_away(total, self._off_wall)
        ):
            return f"{total}°, rolled again"
        if roll.purpose == SLAM:
            return "ouch" if rolled.passed else "unhurt"
        if roll.purpose == WHO_IS_HIT:
            return f"{total} on rider" if total else "squig"
        return super().roll_result(state, rolled)

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event) or rowdy.highlight(state, event)

    def call_game_event(self, state: State, event: Event) -> Call:
        self._off_wall = event.normal if isinstance(event, told.Bounced) else None
        seat = getattr(event, "seat", None)
        others = (getattr(event, key, None) for key in ("foe", "prey", "by"))
        foe = next((other for other in others if other is not None), None)
        blanks = {key: self.names[each] for key, each in (("it", seat), ("foe", foe)) if each is not None}
        fact, occasion = self._describe(state, event, blanks)
        return self.fill_in(fact, occasion, blanks)

    def _describe(self, state: State, event: Event, blanks: dict[str, str]) -> tuple[str, str]:
        """The template of the fact, and the occasion for a quip. Adds any other blanks that they need."""
        match event:
            case told.KitChosen():
                return f"{{it}} takes {words.KITS[event.kit].lower()}.", event.kit
            case told.DroppedIn():
                blanks["order"] = ", ".join(self.names[seat] for seat in event.order)
                fact = "Into the pit, in this order: {order}." + words.own_stat_lines(state)
                return fact, f"drop-{state.terms.contest}"
            case Chose(question=WalkOrCharge.tag) if event.answer == state.fighters[event.seat].at:
                is_blocked = state.pack.plight(event.seat).blocked_by is not None
                return ("", "") if is_blocked else ("{it} stands his ground.", "stand")
            case told.SetOff():
                return _course(state, event)
            case told.Moved(gait="walk" | "charge" as gait):
                far = inches(round(distance(state.position(event.seat), event.to)))
                return f"{{it}} {gait}s {far}.", "charge" if gait == "charge" else ""
            case told.TurnBegan():
                self._is_bite = state.fighters[event.seat].body is Body.SQUIG
            case told.Bounced():
                thing = "the wall" if event.off == "wall" else "a pillar"
                return f"{{it}} bounces off {thing} with {inches(event.left)} to go.", event.off
            case told.FightBegan(is_fresh=True):
                return "{it} sets about {foe}.", "" if state.terms.contest == "duel" else "fight"
            case told.Attacked():
                self._is_bite = event.striker is Body.SQUIG
                who = "{it}'s rider" if event.striker is Body.RIDER else "{it}"
                verb = "bites" if self._is_bite else "strikes at"
                blows = f"{counted(event.attacks, 'attack')}, Strength {event.strength}"
                if state.is_helpless(event.foe):
                    blows += ", and cannot miss"
                return f"{who} {verb} {{foe}}: {blows}.", "braced" if event.is_braced else ""
            case told.Unhurt(is_rider=True):
                return "No wound on {it}'s rider.", ""
            case told.Unhurt(thanks_to="shield"):
                return "The shield saves {it}.", "shield"
            case told.Unhurt():
                occasion = event.thanks_to if self._is_bite else f"weapon-{event.thanks_to}"
                return _UNHURT[event.thanks_to], occasion
            case told.Wounded():
                return _wound(state, event, self._is_bite)
            case told.Fell():
                return self._fall(state, event.seat, blanks)
            case told.Dawdled() if (left := -event.turns % PATIENCE) in range(1, WARNING + 1):
                fact = f"The crowd gives {{it}} {counted(left, 'more turn')} to fight."
                return fact, "restless" if left == WARNING else ""
        return rowdy.describe(state, event, self.names, blanks)

    def _fall(self, state: State, seat: int, blanks: dict[str, str]) -> tuple[str, str]:
        fact = f"{{it}} is out, in {self.score(state.terms, len(state.fallen))} place."
        survivor, *others = state.enemies(seat)
        blanks["foe"] = self.names[survivor]
        if state.fighters[seat].body is Body.BOSS:
            return fact, "boss-fell"
        return fact, "fell" if others else "boss-won" if state.fighters[survivor].body is Body.BOSS else "won"


def _course(state: State, event: told.SetOff) -> tuple[str, str]:
    touched = state.touching(event.seat)
    if event.prey is None:
        ways = (round(heading_to(state, event.seat, foe)) for foe in touched)
        if any(leads_away(event.heading, way) for way in ways):  # from where he stands, and so into a foe
            return "{it} bounds at random, straight back into the fight.", "double-stuck"
        return "{it} bounds off at random.", "double-out" if touched else "double"
    if event.prey in touched:
        return "{it} hangs on to {foe}.", ""
    occasion = "long-hop" if event.length >= LONG_HOP else "short-hop" if event.length <= SHORT_HOP else "hop"
    return "{it} goes for {foe}.", occasion


def _wound(state: State, event: told.Wounded, is_bite: bool) -> tuple[str, str]:
    left = event.wounds_left
    lost = words.loss(state.fighters[event.seat].wounds_of(event.body), left)
    if event.is_dog_bite:
        return f"The dog bites {{it}}, who loses {lost}.", ""
    if event.by is None:
        return f"The crowd pelts {{it}}, who loses {lost}.", "pelted"
    if event.body is Body.RIDER:
        fact = f"loses {lost}" if left else "is knocked off"
        return f"{{it}}'s rider {fact}.", "rider-wounded" if left else "unseated"
    hurt = "wounded" if is_bite else "weapon-wounded"
    occasion = "boss-wounded" if event.body is Body.BOSS else "last-wound" if left == 1 else hurt
    return f"{{it}} loses {lost}.", occasion if left else ""
