"""The game's own names for things, shared by the log and the screen."""

from collections import Counter

from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import Kind

ROLLS: dict[str, str] = {
    Purpose.REALLY_STUPID: "Really Stupid",
    Purpose.BONE_HEAD: "Bone-head",
    Purpose.RUSH: "Rush",
    Purpose.DODGE: "Dodge",
    Purpose.PICK_UP: "Pick-up",
    Purpose.CATCH: "Catch",
    Purpose.ALWAYS_HUNGRY: "Always Hungry",
    Purpose.ESCAPE: "Escape",
    Purpose.THROW: "Throw",
    Purpose.LANDING: "Landing",
    Purpose.LONER: "Loner",
    Purpose.SCATTER: "Scatter",
    Purpose.BOUNCE: "Bounce",
    Purpose.ARMOUR: "Armour",
    Purpose.INJURY: "Injury",
}
RESULTS: dict[str, tuple[str, str]] = {
    Purpose.REALLY_STUPID: ("forgets", "remembers"),
    Purpose.BONE_HEAD: ("forgets", "remembers"),
    Purpose.RUSH: ("trips", "keeps going"),
    Purpose.DODGE: ("tackled", "slips away"),
    Purpose.PICK_UP: ("drops it", "has it"),
    Purpose.CATCH: ("drops it", "has it"),
    Purpose.ALWAYS_HUNGRY: ("peckish!", "resists"),
    Purpose.ESCAPE: ("gulp!", "wriggles free"),
    Purpose.THROW: ("fumble!", "away!"),
    Purpose.LANDING: ("splat", "on his feet"),
    Purpose.LONER: ("not listening", "tries again"),
    Purpose.ARMOUR: ("holds", "broken"),
}
"""For a fail, and for a pass."""
BEARINGS = ("ahead", "ahead, down", "down", "back, down", "back", "back, up", "up", "ahead, up")
"""By the face of a D8, as its arrow points on the screen."""
INJURIES = {Stance.STUNNED: "stunned", Stance.KNOCKED_OUT: "knocked out", Stance.CASUALTY: "a casualty"}
ENDINGS = {
    Ending.TOUCHDOWN: "Touchdown",
    Ending.TURNOVER: "Turnover",
    Ending.CALLED_OFF: "The drive is called off",
    Ending.NOBODY_LEFT: "Nobody is left to act",
    Ending.PLAN_FAILED: "The plan has failed",
}


def player_name(drive: Drive, player: int) -> str:
    """Such as "the Troll", or "Goblin 2" where the pitch has more than one."""
    name = drive.players[player].profile.name
    is_alone = sum(each.profile.name == name for each in drive.players) == 1
    return f"the {name}" if is_alone else f"{name} {squad_number(drive, player)}"


def shirt_number(drive: Drive, player: int) -> int:
    """His place among those of his kind, from 1."""
    name = drive.players[player].profile.name
    return 1 + sum(each.profile.name == name for each in drive.players[:player])


def squad_number(drive: Drive, player: int) -> int:
    """What he wears and is called by. Ogres count on from the rest, so that no team-mate's shirt matches."""
    others = Counter(each.profile.name for each in drive.players if each.profile.kind != Kind.OGRE)
    is_ogre = drive.players[player].profile.kind == Kind.OGRE
    return shirt_number(drive, player) + max(others.values(), default=0) * is_ogre


def square_name(square: Square) -> str:
    return f"({square.x}, {square.y})"


def order_text(drive: Drive, order: Order) -> str:
    """One line of a plan."""
    if order.player is None:
        return "end the drive"
    parts = ["declares the pass"] * (order.verb == Verb.RUN_UP)
    if order.path:
        parts.append(f"goes to {square_name(order.path[-1])}")
    if order.mate is not None:
        mate = player_name(drive, order.mate)
        parts.append(
            f"throws {mate} at {square_name(order.target)}" if order.target else f"hands off to {mate}"
        )
    return f"{player_name(drive, order.player)} {' and '.join(parts) or 'stands up'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
