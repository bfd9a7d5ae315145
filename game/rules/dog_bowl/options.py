"""Which actions are allowed at each point of an order. The `checked_` functions raise `Refused`."""

from game.engine.questions import Refused
from game.rules.contact import Disc, are_touching
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.attempts import ATTACKS, attempt_for
from game.rules.dog_bowl.moves import checked_path, route
from game.rules.dog_bowl.plights import dog_refusal
from game.rules.dog_bowl.sight import is_seen
from game.rules.dog_bowl.state import State
from game.rules.geometry import parse_point

MOST_POINTS = 100
"""In one path."""
PINNED = "A model in contact with an enemy can only fight, or dodge to break away."
REACTIONS = (Act.FIGHT, Act.SHOOT, Act.DODGE, Act.WAIT)
_OPENINGS = (Act.MOVE, Act.LOB, Act.SHOO)
_IN_CONTACT = (Act.FIGHT, Act.DODGE)
_MOVES = (Act.MOVE, Act.DODGE)
_USES = {
    Act.MOVE: ("aim", "path"),
    Act.DODGE: ("aim", "path"),
    Act.SHOOT: ("target", "spot"),
    Act.THROW: ("target", "aim", "spot"),
    Act.LOB: ("target", "aim"),
    Act.FIGHT: ("target",),
    Act.WAIT: (),
    Act.SHOO: (),
}


def parse_action(state: State, answer: object) -> Action:
    match answer:
        case (model, str(act), target, aim, tuple(path) | list(path), spot) if (
            act in _USES and len(path) <= MOST_POINTS
        ):
            action = Action(
                _parse_model(state, model),
                Act(act),
                None if target is None else _parse_model(state, target),
                None if aim is None else parse_point(aim),
                tuple(map(parse_point, path)),
                None if spot is None else parse_point(spot),
            )
            for part in Action._fields[2:]:
                if part not in _USES[action.act] and getattr(action, part) not in (None, ()):
                    raise Refused(f"A {act} takes no {part}.")
            return action
    raise Refused("That is not an action.")


def order_refusal(state: State, model: int) -> str | None:
    """Why the model cannot be given an order, or None if it can."""
    if state.seat_of(model) != state.active:
        return "That model is on the other side."
    if not state.models[model].is_up:
        return f"The {state.profile(model).title} is out of the game."
    if state.is_helpless(model):
        return f"The {state.profile(model).title} is making a fuss of a dog until next turn."
    if not state.orders_for(model):
        return "The only orders left are irregulars' own, and they do not share."
    return None


def checked_first_half(state: State, action: Action) -> Action:
    model = action.model
    if reason := order_refusal(state, model) or dog_refusal(state, action):
        raise Refused(reason)
    if action.act not in _OPENINGS:
        raise Refused("An order starts with a move, which may be on the spot, or is a speculative throw.")
    stays = action.act is Act.MOVE and {action.aim, *action.path} <= {None, state.position(model)}
    if not stays and state.touching(model):
        raise Refused(PINNED)
    return _completed(state, action, state.profile(model).mov[0])


def checked_second_half(state: State, action: Action) -> Action:
    model = state.current.model
    if action.model != model:
        raise Refused(f"This order is the {state.profile(model).title}'s.")
    if action.act not in _IN_CONTACT and state.touching(model):
        raise Refused(PINNED)
    if action.act is Act.LOB:
        raise Refused("A speculative throw takes a whole order.")
    if action.act is Act.SHOO:
        raise Refused("Shooing a dog takes a whole order.")
    return _completed(state, action, state.profile(model).mov[1])


def checked_reaction(state: State, action: Action) -> Action:
    active = state.current.model
    if action.act not in REACTIONS:
        raise Refused("A reaction is a shot, a dodge or a fight.")
    if action.act in ATTACKS:
        if action.target is None:
            action = action._replace(target=active)
        elif action.target != active:
            raise Refused("A reaction is against the model that has the order.")
    if action.act is Act.SHOOT and _was_in_contact(state, action.model):
        raise Refused(PINNED)
    return _completed(state, action, 0)


def watchers(state: State, model: int, path: Path) -> tuple[int, ...]:
    """The enemies who would see some of that move."""
    return tuple(enemy for enemy in state.enemies(model) if is_seen(state.yard, state.position(enemy), path))


def reactors(state: State) -> tuple[int, ...]:
    """Those who have seen the active model, and have not yet had their chance to react."""
    order, yard = state.current, state.yard
    declared = [reaction.model for reaction in order.reactions]
    if state.pack.plights:
        declared += [model for model, plight in state.pack.plights if plight.is_helpless]
    seat, seen_by = state.seat_of(order.model), []
    for number, other in enumerate(state.models):
        is_waiting = other.seat != seat and other.is_up and number not in declared
        if is_waiting and is_seen(yard, other.base.centre, order.trail):
            seen_by.append(number)
    return tuple(seen_by)


def _completed(state: State, action: Action, move: int) -> Action:
    """With any destination turned into its path."""
    model, act, _, aim, path, _ = action
    if act not in _MOVES:
        attempt_for(state, action)
        return action
    if path and aim:
        raise Refused("A move has a path or a destination, not both.")
    allowance = move if act is Act.MOVE else state.profile(model).dodge_length
    if path:
        return Action(model, act, None, None, checked_path(state, model, path, allowance))
    return Action(model, act, path=route(state, model, aim or state.position(model), allowance))


def _was_in_contact(state: State, model: int) -> bool:
    """When the order began. One who is charged can still shoot the charger on his way in."""
    if not (touching := state.touching(model)):
        return False
    active, start = state.current.model, state.current.trail[0]
    return any(
        enemy != active or are_touching(state.base(model), Disc(start, state.profile(active).radius))
        for enemy in touching
    )


def _parse_model(state: State, answer: object) -> int:
    if type(answer) is not int or answer not in range(len(state.models)):
        raise Refused("There is no such model.")
    return answer
