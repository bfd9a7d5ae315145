"""What stray dogs add to giving an order. It is all from the public state, which holds no hidden dog."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from game.commentary.dog_bowl.words import nickname, said_of
from game.rules.dog_bowl.actions import D20, Act, Action
from game.rules.dog_bowl.dogs import blow_at_dog, ways_to_wound_dog
from game.rules.dog_bowl.outings import first_territory
from game.rules.dog_bowl.paths import cut_to
from game.rules.dog_bowl.plights import blocker, dog_refusal, shoos
from game.rules.dog_bowl.state import State
from game.rules.dogs.pack import Temper
from game.scenes.dog_bowl.orders.panel import Button, Gauge, Rows
from game.scenes.dog_bowl.orders.plan import Plan, Tag
from game.stage.theme import BLOOD

_WARNINGS = {
    None: "He meets a dog on the way, and it may stop him.",
    Temper.FIERCE: "He meets a fierce dog, which bites, blocks or barks.",
    Temper.FRIENDLY: "He meets a friendly dog, which stops, trips or hinders him.",
    Temper.COWARDLY: "He meets a cowardly dog, which will not stop him.",
}


def with_dogs(state: State, plan: Plan) -> Plan:
    """The plan, with whatever a known dog has to say about it."""
    action = plan.action
    if not state.pack.each or action is None:
        return plan
    if state.order is None and blocker(state, action.model) is not None and not state.touching(action.model):
        plan = _blocked(state, plan, action)
    if plan.path and (met := first_territory(state, plan.path)):
        along, dog = met
        note = _WARNINGS[state.pack.known()[dog].temper]
        if plan.gauges:
            note += " The odds suppose he gets by."
        note = said_of(state, action.model, note)
        return replace(
            plan, note=note, tags=(*plan.tags, Tag(cut_to(plan.path, along)[-1], "Dog!", BLOOD, "paw"))
        )
    return plan


def dog_buttons(state: State, model: int, answer: Callable[[Action], None]) -> Rows:
    actions = [] if state.touching(model) else shoos(state, (model,))
    return [[Button("Shoo the dog", "d", partial(answer, action))] for action in actions]


def dog_advice(state: State, model: int) -> str:
    """What to tell the player who has picked this model, if a dog has a hold on it."""
    name, plight, is_held_up = nickname(state, model), state.pack.plight(model), model in state.held_up
    if state.touching(model):
        return ""
    if blocker(state, model) is not None:
        way_out = (
            "Unless it goes, he is stuck until next turn."
            if is_held_up
            else "Or click behind him to back away."
        )
        return f"A dog bars {name}'s way. Stay to hit it. {said_of(state, model, way_out)}"
    if plight.is_down:
        rest = (
            "until next turn, but can stay and shoot" if is_held_up else "and standing takes half this move"
        )
        return f"{name} is down {rest}."
    if plight.underfoot is not None and plight.startled:
        return (
            f"The dog makes {name}'s rolls 3 harder. No surprise: reactions are 3 easier. Shoo it, or move."
        )
    if plight.underfoot is not None:
        return f"The dog makes {name}'s rolls 3 harder. Spend the order shooing it, or click to move."
    return ""


def _blocked(state: State, plan: Plan, action: Action) -> Plan:
    """He gets no second half, so the odds of shots and throws go."""
    if reason := dog_refusal(state, action):
        return Plan("A dog is in the way", said_of(state, action.model, reason))
    hurt = tuple(gauge for gauge in plan.gauges if not gauge.is_welcome)
    plan = replace(plan, gauges=hurt, tags=tuple(tag for tag in plan.tags if tag.icon == "eye"))
    if action.act is Act.MOVE and len(action.path) > 1:
        note = "That is his whole order. If he ends inside the ring, the dog rolls again."
        return replace(
            plan, headline="Back away", note=said_of(state, action.model, note), label="Back away!"
        )
    value, damage = blow_at_dog(state, action.model)
    chance = Gauge("Dog leaves", Fraction(ways_to_wound_dog(state, action.model), D20**2))
    note = f"Needs 1–{value} to hit, then 1–{damage} to wound."
    return replace(
        plan, headline="Hit the dog", note=note, label="Hit it!", gauges=(chance, *hurt), onward=()
    )
