"""What a human Orc is asked: his warcry, and the nod for each round on foot."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.rules.common_rolls import NEVER, to_wound
from game.rules.joustin.events import Cry
from game.rules.joustin.rolls import CHARGE_BONUS, rival
from game.rules.joustin.state import State
from game.rules.melee import to_hit
from game.scenes.prompts import GoPrompt
from game.scenes.show import Give, Prompt, Show
from game.stage.theme import SMALL_GAP
from game.stage.widgets import GO, PLANK, Widgets, column


class WarcryPrompt(Prompt):
    ROW = 40

    def __init__(self, seat: int, name: str, cries: Mapping[Cry, str], give: Give) -> None:
        super().__init__(seat, f"{name}: shout!", "Any warcry sets your boar off. The dice are deaf.")
        self._cries, self._give = cries, give

    def height(self) -> float:
        return len(self._cries) * (self.ROW + SMALL_GAP) - SMALL_GAP

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, self.ROW)), SMALL_GAP)
        for key, (cry, words) in enumerate(self._cries.items(), start=1):
            tint = GO if key == 1 else PLANK
            widgets.button(words, rows(), partial(self._give, cry), tint=tint, shortcut=str(key), name=cry)


def round_cue(show: Show[State], seat: int, go: Callable[[], None]) -> Prompt:
    state = show.state
    own, other, is_charging = state.profile(seat), state.profile(rival(seat)), seat == state.charger
    wounds_on = to_wound(own.strength + CHARGE_BONUS * is_charging, other.toughness)
    harm = "cannot wound him" if wounds_on == NEVER else f"wound on {wounds_on}+"
    text = f"You hit on {to_hit(own.weapon_skill, other.weapon_skill)}+ and {harm}."
    title, label = ("he's down!", "Charge!") if is_charging else ("swords!", "Fight!")
    if state.charger == rival(seat):
        title, label = "you're down!", "Get up!"
    return GoPrompt(seat, f"{show.seats[seat].name}: {title}", text, label, go)
