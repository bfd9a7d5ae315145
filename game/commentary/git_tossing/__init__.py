"""The commentary for Git Tossing."""

from random import Random

from game.commentary.git_tossing import highlights, rowdy, words
from game.commentary.git_tossing.quips import QUIPS
from game.commentary.highlight import Highlight
from game.commentary.voice import Call, Commentator, listed
from game.engine.dice import Roll
from game.engine.events import Chose, Event, Rolled
from game.rules.geometry import INCH, inches
from game.rules.git_tossing import events as told
from game.rules.git_tossing.opening import CHOOSE
from game.rules.git_tossing.questions import Encourage, PlaceObstacle, Shout, UseLuck
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Advantage, State
from game.rules.git_tossing.terms import ROUNDS, Terms
from game.rules.git_tossing.toss import shortfall_dice

EAGLE_CHANCE = 0.25


def eagle_smuggler(flavour: int, state: State) -> int | None:
    """Who, if anyone, is caught with a painted eagle in this contest. It is only a joke: no rule knows."""
    rng = Random(f"{flavour} eagle {state.contest}")
    return rng.choice(state.seats) if rng.random() < EAGLE_CHANCE else None


class TossCommentator(Commentator):
    quips = QUIPS | rowdy.QUIPS

    def score(self, terms: Terms, score: int) -> str:
        return inches(score) if terms.first_to == 1 else str(score)

    def score_heading(self, terms: Terms) -> str:
        return "Best toss" if terms.first_to == 1 else "Contests"

    def extras(self, terms: Terms) -> list[str]:
        in_play = {
            f"first to {terms.first_to}": terms.first_to > 1,
            "Dwarfs": terms.git.kind == "dwarf",
            "obstacles": terms.obstacles,
            "honest guess": terms.honest_guess and not terms.rowdy,
            "stray dogs": terms.dogs > 0,
        }
        extras = [extra for extra, is_on in in_play.items() if is_on]
        return [*extras, *words.own_stat_lines(terms)]

    def character_name(self, state: State, character: int) -> str:
        return f"{self.names[state.gits[character].owner]}'s {state.terms.git.title}"

    def needs(self, state: State, roll: Roll) -> str:
        if roll.purpose == Purpose.STUPIDITY and state.terms.git.wilful:
            return f"obeys on {state.terms.git.leadership + 1}+"
        if roll.purpose == Purpose.GULP:
            return "needs 6"
        return super().needs(state, roll)

    def roll_title(self, state: State, roll: Roll) -> str:
        return words.ROLLS[roll.purpose]

    def roll_result(self, state: State, rolled: Rolled) -> str:
        purpose, total = rolled.roll.purpose, rolled.total
        match purpose:
            case Purpose.STUPIDITY if state.terms.git.wilful:
                return words.WILFUL_RESULTS[bool(rolled.passed)]
            case _ if purpose in words.TEST_RESULTS:
                return words.TEST_RESULTS[purpose][bool(rolled.passed)]
            case Purpose.RANGE | Purpose.EAGLE_EYES | Purpose.SHORTFALL | Purpose.STAGGER:
                return inches(total * INCH)
            case Purpose.GUST | Purpose.POWDER | Purpose.APPETITE:
                return inches(total * INCH)
            case Purpose.ADVANTAGE:
                return words.ADVANTAGES[tuple(Advantage)[total - 1]] if 0 < total < CHOOSE else "Choose!"
        return super().roll_result(state, rolled)

    def character_seat(self, state: State, character: int) -> int:
        return state.gits[character].owner

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event)

    def call_game_event(self, state: State, event: Event) -> Call:
        git = getattr(event, "git", None)
        seat = getattr(
            event, "seat", None if git is None or git == len(state.gits) else state.gits[git].owner
        )
        blanks = {"ogre": "" if seat is None else self.names[seat], "git": state.terms.git.title}
        told_rowdily = rowdy.describe(state, event, self.names, blanks) if state.terms.rowdy else None
        fact, occasion = told_rowdily or self._describe(state, event, blanks)
        return self.fill_in(fact, occasion, blanks)

    def _describe(self, state: State, event: Event, blanks: dict[str, str]) -> tuple[str, str]:
        """The template of the fact, and the occasion for a quip. Adds any other blanks that they need."""
        match event:
            case Chose():
                return _choice(event), ""
            case told.ContestBegan(number=1) if own := words.own_stat_lines(state.terms):
                blanks["own"] = ", ".join(own)
                return "This field has its own stat lines: {own}.", "warm-up"
            case told.ContestBegan():
                return f"Contest {event.number} begins." if state.terms.first_to > 1 else "", "warm-up"
            case told.ObstaclePlaced(obstacle=(kind, _, _)):
                return f"{{ogre}} places a {words.TERRAIN[kind].lower()}.", f"obstacle-{kind}"
            case told.CornerTaken():
                return "{ogre} takes a corner.", ""
            case told.AdvantageGained():
                name, blurb = words.ADVANTAGES[event.advantage], words.ADVANTAGE_BLURBS[event.advantage]
                return f"{{ogre}} gains {name}. {blurb}", event.advantage
            case told.OrderSet():
                smuggler = eagle_smuggler(self.flavour, state)
                blanks["order"] = ", ".join(self.names[seat] for seat in event.order)
                blanks["ogre"] = "" if smuggler is None else self.names[smuggler]
                return "Tossing order: {order}.", "inspection" if smuggler is None else "eagle"
            case told.TossBegan():
                return (
                    f"Round {event.round}: {{ogre}} to toss.",
                    "last-toss" if event.round == ROUNDS else "toss",
                )
            case told.GitDipped():
                return "{ogre} dips the {git} in barbeque sauce.", "dipped"
            case told.LuckSpent():
                return f"{{ogre}} spends a re-roll ({event.luck_left} left).", "reroll"
            case told.SpotMeasured():
                fact = f"{{ogre}} guesses {inches(event.guess)}; the spot is {inches(event.distance)} away."
                spare = event.max_range - event.distance
                is_timid = spare > 4 * INCH and event.distance < max(map(state.best, state.seats))
                falls_short = shortfall_dice(event.guess, event.distance, state.terms.honest_guess)
                is_perfect = 0 <= spare <= INCH / 2 and not falls_short
                return fact, "perfect" if is_perfect else "timid" if is_timid else ""
            case told.GuessAltered():
                return f"Eagle Eyes make the guess {inches(event.guess)}.", ""
            case told.FellShort():
                return "", "short"
            case told.GitFlew() if state.gits[event.git].technique is None:
                return "", "flight"
            case told.GitLanded(on="rocks" | "briar" | "git" as on):
                where = {"rocks": "on rocks", "briar": "in briars", "git": "on another {git}"}[on]
                return f"The {{git}} lands {where}.", f"on-{on}"
            case told.GitDied():
                return "", "died"
            case told.GitCameRound():
                return "", "obeys" if event.obeys else "bolts" if state.terms.git.wilful else "dazed"
            case told.ShoutingEnded(loudest=None):
                return "The shouting is tied, so the dice stand.", "tied-shout"
            case told.ShoutingEnded(loudest=int(loudest)):
                blanks["ogre"] = self.names[loudest]
                return "{ogre} shouts loudest.", "loudest"
            case told.GitBalked():
                return "The {git} stops at the briars.", "balked"
            case told.GitLost():
                return words.LOSSES[event.loss], event.loss
            case told.TossScored():
                blanks["length"] = inches(event.score)
                return "{ogre} scores {length}.", _standing(state, event)
            case told.ContestEnded(winners=()):
                return "Every toss scored 0.", "no-winner"
            case told.ContestEnded():
                blanks["ogre"] = listed([self.names[seat] for seat in event.winners])
                fact = f"The longest toss is {inches(event.longest)}, by {{ogre}}."
                return fact, "won" if len(event.winners) == 1 else "shared"
        return "", ""


def _standing(state: State, scored: told.TossScored) -> str:
    """What a toss does to the lead, as the occasion for a quip."""
    owner, longest = state.gits[scored.git].owner, max(map(state.best, state.seats))
    was_ahead = all(state.best(owner) > state.best(seat) for seat in state.seats if seat != owner)
    if was_ahead:
        return "further-ahead" if scored.score > longest else "still-ahead"
    return "lead" if scored.score > longest else "behind" if scored.score < longest else ""


def _choice(chose: Chose) -> str:
    """Most choices are told by the event that follows. These leave no other trace."""
    match chose.question, chose.answer:
        case PlaceObstacle.tag, None:
            return "{ogre} places no more obstacles."
        case UseLuck.tag, None if chose.automatic:
            return "That roll stands, and {ogre} keeps the luck for another."
        case Encourage.tag, Shout.KEEP:
            return "{ogre} lets the dice stand."
        case Encourage.tag, Shout.DISTANCE | Shout.DIRECTION:
            return f"{{ogre}} calls for a new {chose.answer}."
    return "{ogre} has only one choice." if chose.automatic else ""
