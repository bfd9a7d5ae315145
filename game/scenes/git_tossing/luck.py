"""The Luck Gnoblar: his owner clicks a die in the tray."""

from functools import partial

from pygame import FRect

from game.engine.events import Rolled
from game.engine.table import chance_on_reroll
from game.rules.geometry import inches, moved
from game.rules.git_tossing.events import CourseSet
from game.rules.git_tossing.questions import UseLuck
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.stagger import foresee_walk
from game.rules.git_tossing.state import State
from game.rules.numerals import whole_percent
from game.scenes.dice_beats import row_name
from game.scenes.git_tossing.dice import is_good
from game.scenes.git_tossing.lapse import Lapse
from game.scenes.git_tossing.luck_odds import can_help, reroll_odds
from game.scenes.show import Give, Prompt, Show
from game.stage.inputs import Input
from game.stage.tray import LONGEST_LINE, Offer, Offers
from game.stage.widgets import GO, Widgets

LINGER = 4.0
"""Seconds that a roll lies there to be clicked. One that has cost him something waits."""


def luck_offers(question: UseLuck, give: Give) -> Offers:
    offers: dict[tuple[object, int], Offer] = {}
    for option in question.options:
        if option is not None:
            roll, place = question.die(option)
            rolled, tip = question.rolls[roll], "Re-roll this die"
            if rolled.roll.target:
                tip += f": {whole_percent(chance_on_reroll(rolled, [place]))} to pass"
            offer = Offer(str(option + 1), tip, partial(give, option))
            if len(rolled.faces) > LONGEST_LINE:
                # There are too few digits for these, but one die is as good as another with its face.
                offer = offer._replace(key=str(rolled.faces[place]), is_marked=False)
            offers[row_name(rolled), place] = offer
    return offers


class LuckPrompt(Prompt):
    def __init__(self, show: Show[State], question: UseLuck, give: Give, course: CourseSet | None) -> None:
        luck = show.state.ogres[question.seat].luck
        text = f"To re-roll a die above, click it or press its number ({luck} left)."
        text = f"{_at_stake(show.state, course)} {reroll_odds(show, question, course)} {text}".strip()
        super().__init__(question.seat, f"Feeling lucky, {show.seats[question.seat].name}?", text)
        self._offers, self._give = luck_offers(question, give), give
        lapses = show.app.settings.timers and all(_went_well(show.state, each) for each in question.rolls)
        self._lapse = Lapse(LINGER, lapses)
        self._is_idle = not can_help(show, question, course)
        """There is nothing to decide, so it goes before it is drawn, with timers or without."""

    def height(self) -> float:
        return 48

    def offers(self) -> Offers:
        return self._offers

    def handle(self, given: Input) -> bool:
        self._lapse.notice(given)
        return False

    def update(self, seconds: float) -> None:
        if self._is_idle or self._lapse.runs_out(seconds):
            self._give(None)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        hovered = widgets.focus.hovered()
        self._lapse.is_held = bool(hovered and hovered.tip)
        button = FRect(room.topleft, (room.w, 44))
        widgets.button(
            "Keep it", button, partial(self._give, None), tint=GO, shortcut="confirm", focusable=False
        )
        self._lapse.draw(widgets, button)


def _at_stake(state: State, course: CourseSet | None) -> str:
    if course is None:
        return ""
    end = moved(state.position(course.git), course.heading, course.length)
    aside = ", if no dog stops him" if state.pack.each else ""
    return f"As he is going, the git scores {inches(foresee_walk(state, course.git, end)[2])}{aside}."


def _went_well(state: State, rolled: Rolled) -> bool:
    match rolled.roll.purpose:
        case Purpose.SHORTFALL:
            return max(rolled.faces) <= 2
        case Purpose.SCATTER:
            return False
        case Purpose.SHOUT:
            return True  # it only earns a re-roll
    return rolled.total >= 5 if rolled.passed is None else bool(is_good(state, rolled))
