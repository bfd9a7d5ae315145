"""Setting out a defence, and the team re-roll."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.rules.throw_team_mate.checks import LONER
from game.rules.throw_team_mate.pitch import Square, gap
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.questions import Defence, SetDefence, UseReroll
from game.rules.throw_team_mate.state import State
from game.scenes.show import Give, Prompt, Show
from game.scenes.throw_team_mate.marks import SKY, Chalk, percent
from game.scenes.throw_team_mate.pointing import PitchPrompt
from game.scenes.throw_team_mate.previews import needs
from game.scenes.throw_team_mate.venue import Venue
from game.stage.inputs import Input, Press
from game.stage.tray import Offer, Offers
from game.stage.widgets import GO, Widgets


class DefencePrompt(PitchPrompt):
    """It opens with a defence in place, so that one click will do."""

    def __init__(self, show: Show[State], venue: Venue, question: SetDefence, give: Give) -> None:
        marked = question.lineup.marked
        super().__init__(show, venue, question.seat, show.state.drive, marked[len(marked) // 2])
        self._question, self._give, self._usual = question, give, question.candidates()[-1]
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
        return 88

    def draw(self, widgets: Widgets, room: FRect) -> None:
        key = "k" if self.is_steered else "confirm"
        widgets.button(
            "Kick off",
            FRect(room.topleft, (room.w, 44)),
            self._finish,
            tint=GO,
            shortcut=key,
            focusable=False,
        )
        half, empty = FRect(room.x, room.y + 50, room.w / 2 - 3, 38), (None,) * len(self._usual)
        for box, label, key, defence in (
            (half, "Clear", "c", empty),
            (half.move(half.w + 6, 0), "Usual", "u", self._usual),
        ):
            widgets.button(label, box, partial(self._set, defence), shortcut=key, focusable=False)

    def draw_under(self, chalk: Chalk) -> None:
        marked = set(self._question.lineup.marked)
        for square in marked:
            chalk.tint(square, SKY, 0.2)
        chalk.border(marked, SKY)
        chalk.pointer(self.square)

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
        super().__init__(question.seat, f"{needs(check)} failed", text)
        self._give = give
        self._offers: Offers = {
            ((check.purpose, question.seat), 0): Offer("r", f"Re-roll: {chance} to pass", partial(give, True))
        }

    def offers(self) -> Offers:
        return self._offers

    def height(self) -> float:
        return 88

    def draw(self, widgets: Widgets, room: FRect) -> None:
        again, keep = FRect(room.topleft, (room.w, 44)), FRect(room.x, room.y + 50, room.w, 38)
        widgets.button(
            "Re-roll", again, partial(self._give, True), icon="reroll", tint=GO, shortcut="r", focusable=False
        )
        widgets.button("Keep it", keep, partial(self._give, False), shortcut="confirm", focusable=False)
