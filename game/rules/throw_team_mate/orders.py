"""The attacker's orders, and the reasons for refusing one."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.questions import Refused
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.pitch import Square, gap, range_band
from game.rules.throw_team_mate.players import Skill


class Verb(StrEnum):
    MOVE = "move"
    RUN_UP = "run-up"
    """Declare the pass action, then move. The throw is a later order."""
    HAND_OFF = "hand-off"
    THROW = "throw"
    END = "end"
    SHOO = "shoo"
    """Be rid of a dog underfoot."""


class Order(NamedTuple):
    """A player goes along `path`, which may be empty, and then hands off to `mate` or throws him at `target`.

    A prone player stands up first. A hand-off or a throw ends his action; after a move he may go on.
    """

    verb: Verb
    player: int | None = None
    path: tuple[Square, ...] = ()
    """The squares that he enters."""
    mate: int | None = None
    target: Square | None = None

    @property
    def actor(self) -> int:
        if self.player is None:
            raise LookupError("this order is for no player")
        return self.player


END_DRIVE = Order(Verb.END)
Plan = tuple[Order, ...]


def parse_square(answer: object) -> Square:
    match answer:
        case tuple((x, y)) if type(x) is type(y) is int:
            if not Square(x, y).is_on_pitch:
                raise Refused("That square is off the pitch.")
            return Square(x, y)
    raise Refused("That is not a square.")


def parse_order(answer: object) -> Order:
    """An order from the plain tuples of a record. Whether it may be given is for `order_refusal` to say."""
    match answer:
        case tuple((Verb.END, None, (), None, None)):
            return END_DRIVE
        case tuple((Verb.MOVE | Verb.RUN_UP as verb, player, tuple(path), None, None)):
            return Order(Verb(verb), _parse_id(player), tuple(map(parse_square, path)))
        case tuple((Verb.SHOO, player, (), None, None)):
            return Order(Verb.SHOO, _parse_id(player))
        case tuple((Verb.HAND_OFF, player, tuple(path), mate, None)):
            return Order(Verb.HAND_OFF, _parse_id(player), tuple(map(parse_square, path)), _parse_id(mate))
        case tuple((Verb.THROW, player, tuple(path), mate, target)):
            squares = tuple(map(parse_square, path))
            return Order(Verb.THROW, _parse_id(player), squares, _parse_id(mate), parse_square(target))
    raise Refused("That is not an order.")


def _parse_id(answer: object) -> int:
    if type(answer) is not int:
        raise Refused("That is not a player.")
    return answer


def declares_pass(drive: Drive, order: Order) -> bool:
    """The last player who could throw declares with any order, since he has nothing to lose by it."""
    is_meant = order.verb in (Verb.RUN_UP, Verb.THROW) or drive.throwers() == [order.player]
    return drive.passer is None and is_meant


def order_refusal(drive: Drive, order: Order) -> str | None:
    """Why the order may not be given now, in words for the player, or None if it may."""
    if order.verb == Verb.END:
        return None
    is_pass = order.verb in (Verb.RUN_UP, Verb.THROW)
    if not {order.player, order.mate} <= {None, *drive.attackers()}:
        return "That player is not on your team."
    refusal = (
        (is_pass and pass_refusal(drive, order.actor))
        or action_refusal(drive, order.actor)
        or (_shoo_refusal(drive, order.actor) if order.verb == Verb.SHOO else _path_refusal(drive, order))
    )
    if refusal or order.mate is None:
        return refusal or None
    end = order.path[-1] if order.path else drive.position(order.actor)
    if order.target is None:
        return _hand_off_refusal(drive, order, order.mate, end)
    return bullet_refusal(drive, order.mate, end) or _target_refusal(end, order.target)


def action_refusal(drive: Drive, player: int) -> str | None:
    """Why he can take no order at all."""
    him = drive.players[player]
    if drive.can_act(player):
        return None
    if not him.is_attacker:
        return "That player is not on your team."
    if him.at is None or him.stance == Stance.STUNNED:
        return f"The {him.profile.name} is out of this drive."
    if him.has_acted:
        return f"The {him.profile.name} has had his action."
    return "In a puzzle, only the bullet may act after the throw."


def pass_refusal(drive: Drive, player: int) -> str | None:
    him = drive.players[player]
    if not him.has(Skill.THROW_TEAM_MATE):
        return f"The {him.profile.name} does not have Throw Team-Mate."
    if drive.passer is not None and not drive.passer == player == drive.active:
        return "The drive's one pass action has been used."
    if drive.passer is None and player == drive.active:
        return f"The {him.profile.name} moved without declaring the pass action."
    return None


def bullet_refusal(drive: Drive, bullet: int, thrower_at: Square) -> str | None:
    him = drive.players[bullet]
    if not him.has(Skill.RIGHT_STUFF):
        return f"The {him.profile.name} does not have the Right Stuff to be thrown."
    if not him.is_standing:
        return f"The {him.profile.name} must be standing to be thrown."
    if gap(drive.position(bullet), thrower_at) != 1:
        return f"The thrower must end his move beside the {him.profile.name}."
    return None


def _target_refusal(thrower_at: Square, target: Square) -> str | None:
    if target == thrower_at:
        return "He cannot aim at his own square."
    if range_band(thrower_at, target) is None:
        return "Too long: a team-mate can be thrown at Quick or Short range only."
    return None


def _hand_off_refusal(drive: Drive, order: Order, mate: int, end: Square) -> str | None:
    name, catcher = drive.players[order.actor].profile.name, drive.players[mate]
    if drive.has_handed_off:
        return "The drive's one hand-off has been used."
    if drive.carrier != order.player and (drive.carrier is not None or drive.ball not in order.path):
        return f"The {name} does not have the ball."
    if not catcher.can_catch:
        return f"The {catcher.profile.name} is in no state to catch it."
    if mate == order.player or gap(drive.position(mate), end) != 1:
        return "A hand-off goes to a team-mate in the next square."
    return None


def _shoo_refusal(drive: Drive, player: int) -> str | None:
    him = drive.players[player]
    if him.plight is None or him.plight.underfoot is None:
        return f"The {him.profile.name} has no dog underfoot."
    if drive.moves_of(player) < him.half_move:
        return f"Shooing takes half his move, and the {him.profile.name} has not that much left."
    return None


def _path_refusal(drive: Drive, order: Order) -> str | None:
    him, taken = drive.players[order.actor], drive.taken(but=order.player)
    if not order.path and order.mate is None and him.is_standing:
        is_declaring = order.verb == Verb.RUN_UP and drive.passer is None
        return None if is_declaring else f"The {him.profile.name} is there already."
    reach = max(0, drive.moves_of(order.actor) + him.rushes)
    if len(order.path) > reach:
        return f"Too far: the {him.profile.name} can go {reach} more at most."
    for before, square in zip((drive.position(order.actor), *order.path), order.path, strict=False):
        if gap(before, square) != 1:
            return "A player moves one square at a time."
        if square in taken:
            return "Somebody is in the way."
    return None
