"""What a human Orc is asked: his warcry, and the nod for each round on foot."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.rules.common_rolls import NEVER, to_wound
from game.rules.dogs.rolls import hindrance
from game.rules.joustin.events import Cry
from game.rules.joustin.rolls import CHARGE_BONUS, LIGHT_ARMOUR, rival
from game.rules.joustin.state import State
from game.rules.melee import armour_save, to_hit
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


class RoundCue(GoPrompt):
    """A brawl can be long, so he may give the nod once for all of it."""

    def __init__(
        self, show: Show[State], seat: int, go: Callable[[], None], fight_it_out: Callable[[], None]
    ) -> None:
        state = show.state
        mood, label = {
            seat: ("get him!", "Charge!"),
            rival(seat): ("oof!", "Get up!"),
            None: ("swords!", "Fight!"),
        }[state.charger]
        super().__init__(seat, f"{show.seats[seat].name}: {mood}", _prospects(state, seat), label, go)
        self._fight_it_out = fight_it_out

    def height(self) -> float:
        return super().height() + SMALL_GAP + 34

    def draw(self, widgets: Widgets, room: FRect) -> None:
        super().draw(widgets, FRect(room.topleft, (room.w, super().height())))
        rest = FRect(room.x, room.bottom - 32, room.w, 32)
        widgets.button("Play all the rounds", rest, self._fight_it_out, shortcut="o")


def _prospects(state: State, seat: int) -> str:
    own, other = state.profile(seat), state.profile(rival(seat))
    if state.pack.plight(seat).is_helpless:
        return "You are helpless: all his blows hit, and you strike none this round."
    strength = own.strength + state.charge_bonus(seat)
    own_dog, his_dog = (len(hindrance(state.pack, each)) for each in (seat, rival(seat)))
    hits_on, wounds_on = to_hit(own.weapon_skill, other.weapon_skill), to_wound(strength, other.toughness)
    if wounds_on + own_dog >= NEVER:
        return f"{_order(state, seat)}\nYour sword cannot hurt him{' past that dog' * (wounds_on < NEVER)}."
    save = armour_save(LIGHT_ARMOUR, strength) + his_dog
    armour = "His armour is no help." if save >= NEVER else f"His armour saves on {save}."
    hits = (
        "You always hit" if state.pack.plight(rival(seat)).is_helpless else f"You hit on {hits_on + own_dog}+"
    )
    return f"{_order(state, seat)}\n{hits} and wound on {wounds_on + own_dog}+.\n{armour}"


def _order(state: State, seat: int) -> str:
    if state.charger is not None and state.charge_bonus(state.charger):
        who = "You strike" if seat == state.charger else "Your foe strikes"
        return f"{who} first: Strength +{CHARGE_BONUS}."
    lead = state.profile(seat).initiative - state.profile(rival(seat)).initiative
    if lead == 0:
        return "Roll off to strike first."
    return "You strike first." if lead > 0 else "Your foe strikes first."
