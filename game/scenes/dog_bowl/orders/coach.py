"""What a newcomer is told to do next and why."""

from collections.abc import Sequence
from typing import NamedTuple

from game.commentary.dog_bowl.words import nickname, pace, said_of
from game.commentary.voice import counted
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.forecast import AttackOdds, threats
from game.rules.dog_bowl.profiles import PROFILES, Kind, Profile, Trait
from game.rules.dog_bowl.state import State, rival
from game.rules.dog_bowl.waypoints import FEW_BLOCKS
from game.rules.geometry import Point, distance
from game.scenes.dog_bowl.orders import landmarks, movement, rolls
from game.scenes.dog_bowl.orders.landmarks import ball_within as ball_within
from game.scenes.dog_bowl.orders.landmarks import can_run_in as can_run_in
from game.scenes.dog_bowl.orders.landmarks import catchers as catchers
from game.scenes.dog_bowl.orders.landmarks import destinations as destinations
from game.scenes.dog_bowl.orders.landmarks import in_play as in_play
from game.scenes.dog_bowl.orders.landmarks import in_reach as in_reach
from game.scenes.dog_bowl.orders.landmarks import nearest_hands as nearest_hands

_GOOD_THROW, _GOOD_SHOT, _MUCH_SAFER = 0.4, 0.3, 0.2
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
        if state.orders_for(carrier) > 1:
            text += " One model may take order after order."
    elif guards := [model for model in ready if landmarks.raider_in_sight(state, model) is not None]:
        model = max(guards, key=lambda each: _firepower(state, each))
        text = "Their carrier is near your bowl, in sight of {}! A felled carrier drops the ball."
    elif fetchers and balls:
        model = min(fetchers, key=lambda each: _orders_to_score(state, each))
        text = "You need a ball to score: send {} to fetch one."
    else:
        model = max(ready, key=lambda each: _firepower(state, each))
        text = "Thin them out: find {} a shot." if theirs is None else "Stop their carrier: find {} a shot."
        if not state.enemies(model):
            text = "No enemy is left standing, so {} may go anywhere."
    return Advice(text.replace("{}", nickname(state, model)), model, state.position(model))


def errand(state: State, model: int) -> str:
    if state.pack.plight(model).startled:
        return said_of(state, model, "No surprise: a dog gave him away, so reactions to him are 3 easier.")
    if state.ball_of(model) is not None:
        return 'Run into their bowl, or throw from 12" with no wall between.'
    if landmarks.raider_in_sight(state, model) is not None:
        return said_of(state, model, "He sees their carrier, so he can stay and shoot.")
    if state.can_take_ball(model) and state.loose_balls():
        return "Move over a ball to pick it up."
    profile = state.profile(model)
    reason = "A team carries one ball at a time" if profile.can_carry else "He cannot carry"
    if state.can_take_ball(model):
        reason = "No ball is loose"
    shelter = "a wall to hide behind" if profile.has(Trait.IMPETUOUS) else "a crate for cover"
    return said_of(state, model, f"{reason}, so find him a shot, or {shelter}.")


def advise_second_half(state: State, model: int, targets: dict[int, AttackOdds]) -> Advice:
    attackers, best = len(threats(state)), next(iter(targets), None)
    goal, profile = landmarks.their_bowl(state, model), state.profile(model)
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
        text, point = (
            "Click their bowl to run it in: that needs no roll!",
            landmarks.past_guards(state, model, goal),
        )
    elif throw.gauges and throw.gauges[0].chance >= _GOOD_THROW:
        text, point = "Their bowl is in range: click it to throw, or the ground to run closer.", goal
    elif (raider := landmarks.raider_in_sight(state, model)) is not None and raider in targets:
        text = said_of(state, raider, "Their carrier is near your bowl: click him to shoot.")
        point = state.position(raider)
    elif (safer := _safer_than_running(state, model, best)) is Act.DODGE:
        others = "Run or Shoot" if targets else "Run"
        cure = "a dodge opposes it" if attackers == 1 else "one dodge opposes them all"
        text = f"Running on is risky, but {cure}. Click where, or press {others}."
        return Advice(news + text, model, state.position(model), safer)
    elif safer and best is not None:
        text, point = "Shooting back is safer than running on: click the enemy.", state.position(best)
    elif ball := ball_within(state, model, profile.mov[1]):
        otherwise = ", or an enemy to shoot" if targets else ""
        text, point = f"A ball is in reach: click it to run on{otherwise}.", ball
    elif (
        best is not None
        and targets[best].hits >= _GOOD_SHOT
        and (attackers or not landmarks.has_errand(state, model))
    ):
        text, point = "Click an enemy to shoot, or the ground to run on.", state.position(best)
    elif state.ball_of(model) is not None:
        can_pass = any(aim in map(state.position, state.on_table()) for aim in catchers(state, model))
        text = f"Click the ground to run on, or {'a team-mate to pass' if can_pass else 'press Throw'}."
        text, point = _warily(state, model, text, landmarks.short_of(state, model, goal, profile.mov[1]))
    else:
        otherwise = ", or an enemy to shoot." if targets else said_of(state, model, ". He has no shot.")
        text = f"Click the ground to run on{otherwise}"
        place = destinations(state, model, profile.mov[1], can_charge=False)[0]
        text, point = _warily(state, model, text, place)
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
    return f"{nickname(state, mover)} {news}. Change a suggestion, or press React."


def _warily(state: State, model: int, text: str, point: Point) -> tuple[str, Point]:
    """A run into view draws shots that nothing opposes, so it is cut short if those are a real risk."""
    if state.touching(model) or len(state.yard.blocks) > FEW_BLOCKS:  # there the search would hold up a frame
        return text, point
    run, staying = (
        movement.plan_second_move(state, Act.MOVE, point),
        rolls.danger(state, None, threats(state)),
    )
    if not run.sightings or run.gauges[0].chance - staying.chance < _MUCH_SAFER:
        return text, point
    return f"Running into view is risky. {text}", movement.last_unseen(state, run)


def _safer_than_running(state: State, model: int, target: int | None) -> Act | None:
    """A shot or a dodge, if running on is a real risk and that cuts it well."""
    attacks = threats(state)
    running = rolls.danger(state, None, attacks).chance
    rolled = {Act.SHOOT: attempts.shot(state, model, target)} if target is not None else {}
    rolled[Act.DODGE] = attempts.dodge(state, model)
    risks = {act: rolls.danger(state, attempt, attacks).chance for act, attempt in rolled.items()}
    safest = min(risks, key=risks.__getitem__)
    return safest if running - risks[safest] >= _MUCH_SAFER else None


def _orders_to_score(state: State, model: int) -> float:
    """Roughly: straight to his nearest ball, and on to their bowl."""
    here, bowl = state.position(model), landmarks.their_bowl(state, model)
    ball = landmarks.nearest_balls(state, model)[0]
    return (distance(here, ball) + distance(ball, bowl)) / max(1, sum(state.profile(model).mov))


def _firepower(state: State, model: int) -> int:
    return state.profile(model).weapon.dice * state.profile(model).bs
