"""What a newcomer is told to do next and why, and the places that Tab offers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.commentary.dog_bowl.words import nickname, pace, said_of
from game.commentary.voice import counted
from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.forecast import AttackOdds, after_move, threats
from game.rules.dog_bowl.moves import route_towards
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.profiles import BALL_BANDS, LONGEST_THROW, PROFILES, Kind, Profile, Trait
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import State, rival
from game.rules.geometry import INCH, Point, distance, towards
from game.scenes.dog_bowl.orders import magnets, rolls

_GOOD_THROW, _GOOD_SHOT, _MUCH_SAFER = 0.4, 0.3, 0.2
_WIDE_BERTH = INCH // 2
"""Enough that a move to there is not taken for a charge."""
_CHARACTERS = {
    Kind.TROOPER: "Steady, with a rifle and two hands.",
    Kind.VETERAN: "Tough: fights on after the last wound.",
    Kind.BERSERKER: "Deadly up close, but takes no cover.",
    Kind.HOUND: "Fast, with the best arm, but takes no cover.",
    Kind.REMOTE: "A fast, flimsy heavy gun. No hands.",
    Kind.TAG: "An armoured heavy gun. No hands.",
}


class Advice(NamedTuple):
    text: str
    model: int
    point: Point
    verb: Act | None = None
    """The button to press first, if a click alone would not do it."""


def orders(count: int) -> str:
    return counted(count, "order")


def introduce(profile: Profile) -> str:
    usual = PROFILES[profile.kind]
    is_usual = vars(profile) | {"mov": usual.mov, "name": ""} == vars(usual)
    # What is said of the usual figure may be untrue of a level's own.
    character = _CHARACTERS[profile.kind] if is_usual else _own_character(profile)
    return f"{character} {pace(profile)}"


def _own_character(profile: Profile) -> str:
    hands = f"throws on 1–{profile.ph}" if profile.can_carry else "no hands"
    return f"{profile.weapon.name.capitalize()} hits on 1–{profile.bs}, {hands}, armour {profile.arm}."


def advise(state: State, ready: Sequence[int]) -> Advice:
    """Which model to give the next order to."""
    seat = state.seat_of(ready[0])
    carrier, theirs, balls = state.carrier(seat), state.carrier(rival(seat)), state.loose_balls().values()
    fetchers = [model for model in ready if state.can_take_ball(model) and not state.touching(model)]
    if carrier is not None and carrier in ready:
        model, text = carrier, "{} has a ball: get it into their bowl."
        if state.orders_left() > 1:
            text += " One model may take order after order."
    elif guards := [model for model in ready if _raider_in_sight(state, model) is not None]:
        model = max(guards, key=lambda each: _firepower(state, each))
        text = "Their carrier is near your bowl, in sight of {}! A felled carrier drops the ball."
    elif fetchers and balls:
        model = min(fetchers, key=lambda each: min(distance(state.position(each), ball) for ball in balls))
        text = "You need a ball to score, and {} is nearest to one."
    else:
        model = max(ready, key=lambda each: _firepower(state, each))
        text = (
            "Thin them out: {} has your best gun."
            if theirs is None
            else "Stop their carrier: {} has your best gun."
        )
    return Advice(text.replace("{}", nickname(state, model)), model, state.position(model))


def errand(state: State, model: int) -> str:
    if state.pack.plight(model).startled:
        return said_of(state, model, "No surprise: a dog gave him away, so reactions to him are 3 easier.")
    if state.ball_of(model) is not None:
        return 'Run into their bowl, or throw from 12" with no wall between.'
    if _raider_in_sight(state, model) is not None:
        return said_of(state, model, "He sees their carrier, so he can stay and shoot.")
    if state.can_take_ball(model) and state.loose_balls():
        return "Move over a ball to pick it up."
    profile = state.profile(model)
    reason = "A team carries one ball at a time" if profile.can_carry else "He cannot carry"
    shelter = "a wall to hide behind" if profile.has(Trait.IMPETUOUS) else "a crate for cover"
    return said_of(state, model, f"{reason}, so find him a shot, or {shelter}.")


def advise_second_half(state: State, model: int, targets: dict[int, AttackOdds]) -> Advice:
    attackers, best = len(threats(state)), next(iter(targets), None)
    goal, profile = _goal(state, model), state.profile(model)
    news = (
        ""
        if not attackers
        else "One enemy is attacking. "
        if attackers == 1
        else f"{attackers} enemies are attacking. "
    )
    throw = rolls.plan_roll(state, Action(model, Act.THROW, aim=goal))
    if best is not None and state.touching(model):
        text, point = "Click the enemy to fight, or the ground to dodge away.", state.position(best)
    elif can_run_in(state, model):
        text, point = "Click their bowl to run it in: that needs no roll!", _past_guards(state, model, goal)
    elif throw.gauges and throw.gauges[0].chance >= _GOOD_THROW:
        text, point = "Their bowl is in range: click it to throw, or the ground to run closer.", goal
    elif (raider := _raider_in_sight(state, model)) is not None and raider in targets:
        text = said_of(state, raider, "Their carrier is near your bowl: click him to shoot.")
        point = state.position(raider)
    elif (safer := _safer_than_running(state, model, best)) is Act.DODGE:
        others = "Run or Shoot" if targets else "Run"
        text = f"Running on is risky, but one dodge opposes them all. Click where, or press {others}."
        return Advice(news + text, model, state.position(model), safer)
    elif safer and best is not None:
        text, point = "Shooting back is safer than running on: click the enemy.", state.position(best)
    elif ball := ball_within(state, model, profile.mov[1]):
        otherwise = ", or an enemy to shoot" if targets else ""
        text, point = f"A ball is in reach: click it to run on{otherwise}.", ball
    elif (
        best is not None and targets[best].hits >= _GOOD_SHOT and (attackers or not _has_errand(state, model))
    ):
        text, point = "Click an enemy to shoot, or the ground to run on.", state.position(best)
    elif state.ball_of(model) is not None:
        can_pass = any(aim in map(state.position, state.on_table()) for aim in catchers(state, model))
        text = f"Click the ground to run on, or {'a team-mate to pass' if can_pass else 'press Throw'}."
        point = _short_of(state, model, goal, profile.mov[1])
    else:
        otherwise = ", or an enemy to shoot." if targets else said_of(state, model, ". He has no shot.")
        text = f"Click the ground to run on{otherwise}"
        point = destinations(state, model, profile.mov[1], can_charge=False)[0]
    return Advice(news + text, model, point)


def explain_reactions(state: State, is_late: bool, is_lob: bool) -> str:
    mover = state.current.model
    if is_lob:
        news = "is lobbing the ball, and a shot may stop it"
    elif is_late:
        news = "ran into view, so you may react"
    elif mover in state.carriers():
        news = "has a ball, and a shot may stop a throw"
    else:
        news = "was seen, so you may react"
    return f"{nickname(state, mover)} {news}. Change any below, or press React."


def destinations(state: State, model: int, allowance: int, can_charge: bool = True) -> list[Point]:
    """His errand first; then enemies to charge, cover, and where he stands."""
    here, radius = state.base(model)
    if state.ball_of(model) is not None:
        aims = [_goal(state, model)]
    elif state.can_take_ball(model):
        aims = sorted(state.loose_balls().values(), key=lambda ball: distance(here, ball))[:3]
    else:
        aims = []
    enemies = sorted(
        state.enemies(model), key=lambda enemy: (enemy not in state.carriers(), _gap(state, model, enemy))
    )
    if not aims and enemies and not (can_charge and _gap(state, model, enemies[0]) <= allowance):
        aims = [_beside(state, model, enemies[0])]
    if can_charge and _raider_in_sight(state, model) is not None:
        aims = [here, *aims]
    charges = [
        state.position(enemy) for enemy in enemies if can_charge and _gap(state, model, enemy) <= allowance
    ]
    crates = [block.nearest(here) for block in state.yard.blocks if block.kind == "crate"]
    cover = [
        magnets.settled(state.yard, Disc(towards(edge, here, radius), radius))
        for edge in crates
        if distance(here, edge) - radius <= allowance
    ]
    return list(
        dict.fromkeys([*(_short_of(state, model, aim, allowance) for aim in aims), *charges, *cover, here])
    )


def catchers(state: State, model: int) -> list[Point]:
    """Their bowl and the team-mates with hands, if in range; failing the bowl, a throw up the table."""
    goal, here = _goal(state, model), state.position(model)
    mates = [
        mate
        for mate in state.standing(state.seat_of(model))
        if mate != model and state.profile(mate).can_carry
    ]
    aims = [goal, *sorted(map(state.position, mates), key=lambda at: distance(at, goal))]
    trail = attempts.trail_of(state, model)
    in_range = [aim for aim in aims if any(distance(start, aim) <= LONGEST_THROW for start in trail)]
    return in_range if goal in in_range else [*in_range, towards(here, goal, BALL_BANDS[1].up_to)]


def can_run_in(state: State, model: int, by_way_of: Point | None = None) -> bool:
    if state.ball_of(model) is None or state.touching(model):
        return False
    aim = by_way_of or _past_guards(state, model, _goal(state, model))
    path = route_towards(state, model, aim, state.profile(model).mov[1])
    return after_move(state, model, path).scores


def ball_within(state: State, model: int, allowance: int) -> Point | None:
    """The nearest that he could pick up with a move of that length."""
    here = state.position(model)
    for ball in sorted(state.loose_balls().values(), key=lambda ball: distance(here, ball)):
        if state.can_take_ball(model) and distance(here, ball) < allowance + state.profile(model).radius:
            path = _towards(state, model, ball, allowance)
            if after_move(state, model, path).picks_up is not None:
                return ball
    return None


def nearest_hands(state: State, seat: int, spot: Point) -> int | None:
    """How far the side's nearest model that can carry has to go."""
    ways = (
        magnets.way_to(state, model, spot) for model in state.standing(seat) if state.profile(model).can_carry
    )
    return min((round(path_length(way)) for way in ways if way), default=None)


def in_play(state: State) -> list[Point]:
    """What the camera must keep in shot while a player decides."""
    points = [*map(state.position, (*state.standing(0), *state.standing(1))), *state.loose_balls().values()]
    if state.active is not None and state.carrier(state.active) is not None:
        points.append(state.yard.goal(rival(state.active)).centre)
    return points


def in_reach(state: State, model: int, half: int) -> list[Point]:
    """What it must keep in shot for that half of a model's order: his ground, and all that bears on it."""
    here, reach = state.position(model), state.profile(model).mov[half]
    ways = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
    ground = [state.yard.board.nearest(Point(here.x + x * reach, here.y + y * reach)) for x, y in ways]
    enemies = map(state.position, state.enemies(model))
    points = [*ground, *(at for at in enemies if any(can_see(state.yard, at, spot) for spot in ground))]
    if state.ball_of(model) is not None:
        points.append(_goal(state, model))
    elif _has_errand(state, model):
        points.append(min(state.loose_balls().values(), key=lambda ball: distance(here, ball)))
    return points


def _safer_than_running(state: State, model: int, target: int | None) -> Act | None:
    """A shot or a dodge, if running on is a real risk and that cuts it well."""
    attacks = threats(state)
    running = rolls.danger(state, None, attacks).chance
    rolled = {Act.SHOOT: attempts.shot(state, model, target)} if target is not None else {}
    rolled[Act.DODGE] = attempts.dodge(state, model)
    risks = {act: rolls.danger(state, attempt, attacks).chance for act, attempt in rolled.items()}
    safest = min(risks, key=risks.__getitem__)
    return safest if running - risks[safest] >= _MUCH_SAFER else None


def _raider_in_sight(state: State, model: int) -> int | None:
    """The enemy's carrier, if he is one move and a throw from scoring and this model has no ball to run."""
    raider = state.carrier(rival(state.seat_of(model)))
    if raider is None or model in state.carriers():
        return None
    at = state.position(raider)
    is_close = distance(at, _goal(state, raider)) <= LONGEST_THROW + state.profile(raider).mov[0]
    return raider if is_close and can_see(state.yard, state.position(model), at) else None


def _firepower(state: State, model: int) -> int:
    return state.profile(model).weapon.dice * state.profile(model).bs


def _goal(state: State, model: int) -> Point:
    return state.yard.goal(rival(state.seat_of(model))).centre


def _gap(state: State, model: int, other: int) -> float:
    return state.base(model).gap(state.base(other))


def _has_errand(state: State, model: int) -> bool:
    return state.ball_of(model) is not None or (state.can_take_ball(model) and bool(state.loose_balls()))


def _beside(state: State, model: int, enemy: int) -> Point:
    apart = state.profile(model).radius + state.profile(enemy).radius + INCH
    return state.yard.nudged_clear(
        Disc(towards(state.position(enemy), state.position(model), apart), apart // 2)
    )


def _short_of(state: State, model: int, aim: Point, allowance: int) -> Point:
    """As near to it as he can get."""
    return _towards(state, model, aim, allowance)[-1]


def _towards(state: State, model: int, aim: Point, allowance: int) -> Path:
    """A ball may lie closer to a wall or crate than his centre can go."""
    clear = state.yard.nudged_clear(Disc(_past_guards(state, model, aim), state.profile(model).radius))
    return route_towards(state, model, clear, allowance)


def _past_guards(state: State, model: int, aim: Point) -> Point:
    """There is no path to where an enemy stands, so this is just short of any who stands on it."""
    here, radius = state.base(model)
    for guard in map(state.base, state.enemies(model)):
        if guard.gap(Disc(aim, radius)) <= TOUCH:
            return towards(guard.centre, here, guard.radius + radius + _WIDE_BERTH)
    return aim
