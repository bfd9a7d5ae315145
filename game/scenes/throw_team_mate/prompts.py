"""Setting out a defence, and the team re-roll."""

import math
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.rules.throw_team_mate.checks import LONER, Purpose
from game.rules.throw_team_mate.pitch import Square, gap
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.questions import Defence, SetDefence, UseReroll
from game.rules.throw_team_mate.state import State
from game.scenes.show import Give, Prompt, Show
from game.scenes.throw_team_mate.buttons import Button, draw_buttons, rows_height
from game.scenes.throw_team_mate.marks import SKY, Chalk, percent
from game.scenes.throw_team_mate.pointing import PitchPrompt
from game.scenes.throw_team_mate.previews import needs
from game.scenes.throw_team_mate.venue import Venue
from game.stage.inputs import Input, Press
from game.stage.tray import Offer, Offers
from game.stage.widgets import Widgets

LONGEST_THROW = 6
_IF_KEPT = {
    Purpose.REALLY_STUPID: "he does nothing this drive",
    Purpose.BONE_HEAD: "he does nothing this drive",
    Purpose.ALWAYS_HUNGRY: "the throw is off, and he may eat",
    Purpose.ESCAPE: "lunch is served",
    Purpose.THROW: "the throw is fumbled",
    Purpose.LANDING: "he falls flat",
}


def usual_defence(question: SetDefence) -> Defence:
    """Spread round the spot where a long, straight throw would come down."""
    drive = question.lineup.drive()
    x, y = drive.position(next(iter(drive.throwers()), 0))
    spread: list[Square] = []
    for square in sorted(question.lineup.marked, key=partial(math.dist, (x + LONGEST_THROW + 2, y))):
        if all(gap(square, other) > 2 for other in spread):
            spread.append(square)
    return question.allowed(list(dict.fromkeys([*spread, *question.lineup.marked])))


class DefencePrompt(PitchPrompt):
    """It opens with a defence in place, so that one click will do."""

    def __init__(self, show: Show[State], venue: Venue, question: SetDefence, give: Give) -> None:
        marked = question.lineup.marked
        super().__init__(show, venue, question.seat, show.state.drive, marked[len(marked) // 2])
        self._question, self._give, self._usual = question, give, usual_defence(question)
        self.title = f"{show.seats[question.seat].name} defends"
        self._set(self._usual)

    def clickable(self, square: Square) -> Iterable[int]:
        placed = [each for each in self.drive.defenders() if self.drive.players[each].at]
        return () if None in self.defence and square in self._question.lineup.marked else placed

    def choose(self, square: Square) -> None:
        places = list(self.defence)
        if square in places:
            places[places.index(square)] = None
        elif refusal := self._question.square_refusal(square):
            self.refuse(refusal)
            return
        else:
            mover = min(places, key=lambda place: gap(place, square) if place else -1)
            places[places.index(mover)] = square
        self.show.app.speaker.play("place")
        self._set(tuple(places))

    def handle(self, given: Input) -> bool:
        if isinstance(given, Press) and (
            given.key == "k" or (given.key == "confirm" and not self.is_steered)
        ):
            self._finish()
            return True
        return super().handle(given)

    def height(self) -> float:
        return rows_height(2)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        finish = Button("Kick off", "k" if self.is_steered else "confirm", self._finish, "boot", True)
        clear = Button("Clear", "c", partial(self._set, (None,) * len(self._usual)))
        draw_buttons(
            widgets, room, [[finish], [clear, Button("Usual", "u", partial(self._set, self._usual))]]
        )

    def draw_under(self, chalk: Chalk) -> None:
        marked = set(self._question.lineup.marked)
        for square in marked:
            chalk.tint(square, SKY, 0.2)
        chalk.border(marked, SKY)
        chalk.pointer(self.square, is_named=not self.show.app.notices)

    def _set(self, defence: Defence) -> None:
        self.defence = defence
        self.drive = self.venue.draft = self.show.state.drive.with_defence(defence)
        self.venue.arrange(self.drive)
        self.forget_refusal()
        spare = defence.count(None)
        self.text = "Stand where he will land, or in his way. Click a blue square to " + (
            f"put a defender there ({spare} left)."
            if spare
            else "move the nearest defender, or a defender to lift him."
        )

    def _finish(self) -> None:
        if refusal := self._question.refusal(self.defence):
            self.refuse(refusal)
        else:
            self._give(self.defence)


class RerollPrompt(Prompt):
    """Only after a failure: the die lies lit in the tray, to be clicked."""

    def __init__(self, show: Show[State], question: UseReroll, give: Give) -> None:
        him, check = show.state.drive.players[question.player], question.check
        is_loner = him.has(Skill.LONER)
        chance = percent(check.chance * (LONER.chance if is_loner else 1))
        text = f"Click the die to spend a team re-roll: {chance} to pass."
        if is_loner:
            text += f" The {him.profile.name} is a Loner, and wastes it half the time."
        text += f" Keep it, and {_IF_KEPT.get(check.purpose, 'the drive is over')}."
        super().__init__(question.seat, f"{needs(check)} failed", text)
        self._give = give
        self._offers: Offers = {
            ((check.purpose, question.seat), 0): Offer("r", f"Re-roll: {chance} to pass", partial(give, True))
        }

    def offers(self) -> Offers:
        return self._offers

    def height(self) -> float:
        return rows_height(2)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        again = Button("Re-roll", "r", partial(self._give, True), "reroll", True)
        draw_buttons(widgets, room, [[again], [Button("Keep it", "confirm", partial(self._give, False))]])
