"""Plans for whatever is settled by dice: shots, fights, throws and reactions, each with its exact odds."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from game.commentary.dog_bowl.words import nickname, said_of, working
from game.engine.questions import Refused
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import D20, Act, Action, Attempt
from game.rules.dog_bowl.balls import goal_at
from game.rules.dog_bowl.events import OrderGiven
from game.rules.dog_bowl.face_off import FACES, FAILURE, Rank, best_ways, rank
from game.rules.dog_bowl.forecast import AttackOdds, attack_odds, beats_all, threats, throw_odds
from game.rules.dog_bowl.options import checked_first_half, checked_second_half
from game.rules.dog_bowl.orders import source_of
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.wounds import armour_roll
from game.rules.geometry import INCH, Point, distance, inches, tape_measure
from game.scenes.dog_bowl.orders.landmarks import their_bowl
from game.scenes.dog_bowl.orders.panel import Gauge, percent
from game.scenes.dog_bowl.orders.plan import Plan, Tag
from game.scenes.dog_bowl.tokens import ACT_ICONS
from game.stage.theme import CREAM, GOLD


def danger(state: State, ours: Attempt | None, attacks: Sequence[Attempt]) -> Gauge:
    """The chance that any of the reactions wounds the active model, while he rolls `ours` or nothing."""

    def harmless(attack: Attempt, best: Rank) -> Fraction:
        against = best if attempts.are_opposed(ours, attack) else FAILURE
        hits = [each for face in FACES if (each := rank(face, attack.value)) > against]
        saves = armour_roll(state, state.current.model, attack).chance()
        return 1 - (len(hits) - saves * sum(not each.is_critical for each in hits)) / D20

    value, dice = (ours.value, ours.dice) if ours else (0, 1)
    safe = sum(
        Fraction(ways, D20**dice) * math.prod(harmless(attack, best) for attack in attacks)
        for best, ways in best_ways(value, dice).items()
    )
    return Gauge("Gets hurt", 1 - Fraction(safe), is_welcome=False)


def targets(state: State, model: int) -> dict[int, AttackOdds]:
    """Whom the active model can attack, the most tempting first."""
    act, attacks, odds = Act.FIGHT if state.touching(model) else Act.SHOOT, threats(state), {}
    for enemy in state.enemies(model):
        with suppress(Refused):
            if attack := attempts.attempt_for(state, Action(model, act, enemy)):
                odds[enemy] = attack_odds(state, attack, _answer_to(state, attack, attacks))
    worth = {
        enemy: (each.fells + each.wounds) * (1 + (enemy in state.carriers())) for enemy, each in odds.items()
    }
    return {enemy: odds[enemy] for enemy in sorted(odds, key=lambda enemy: -worth[enemy])}


def target_tags(odds: Mapping[int, AttackOdds], act: Act, shown: Plan) -> tuple[Tag, ...]:
    tagged = [tag.on for tag in shown.tags]
    return tuple(
        Tag(enemy, percent(odds[enemy].hits), CREAM, ACT_ICONS[act]) for enemy in odds if enemy not in tagged
    )


def aim_at(state: State, model: int, point: Point, pointed: int | None) -> tuple[int | None, Point | None]:
    """A throw's target or aim. The middle of the bowl pulls, but its near rim is a shorter throw."""
    goal = their_bowl(state, model)
    if pointed not in (None, model):
        return pointed, None
    return None, goal if distance(point, goal) < INCH else point


def plan_roll(state: State, action: Action) -> Plan:
    """A shot, fight or throw, as the second half of an order."""
    try:
        checked_second_half(state, action)
    except Refused as refused:
        return Plan(f"No {'shot' if action.act is Act.SHOOT else action.act}", str(refused))
    return _throw(state, action) if action.act is Act.THROW else _attack(state, action)


def plan_lob(state: State, model: int, target: int | None, aim: Point | None) -> Plan:
    try:
        action = checked_first_half(state, Action(model, Act.LOB, target, aim))
    except Refused as refused:
        return Plan("No lob", str(refused))
    return _throw(OrderGiven(model, source_of(state, model)).apply(state), action)


def plan_reaction(state: State, action: Action, has_declared: bool) -> Plan:
    """Its odds are for a mover who rolls nothing. Until he has declared, the note adds the face-off."""
    name, mover, attempt = (
        nickname(state, action.model),
        state.current.model,
        attempts.attempt_for(state, action),
    )
    if attempt is None:
        note = said_of(state, action.model, "He does nothing, and so cannot oppose a shot at him.")
        return Plan(f"{name} waits", note, action)
    reply = None if has_declared else _reply_to(state, action.model)
    if action.act is Act.DODGE:
        chance, verb = beats_all(attempt), "dodges"
        worst = reply and 1 - attack_odds(state, reply, attempt).hits
        note = f"{percent(worst)} to be missed if attacked. " if worst is not None else ""
        note += said_of(state, action.model, "Click the blue ground, or use the arrows, to place him.")
    else:
        odds, verb = attack_odds(state, attempt), "shoots" if action.act is Act.SHOOT else "fights"
        chance, note = odds.hits, f"{percent(odds.hits)} to hit, {percent(odds.wounds)} to wound."
        if reply:
            back = attack_odds(state, attempt, reply).hits
            him = said_of(state, action.model, "him")
            note += f" If {nickname(state, mover)} attacks {him}, it is a face-off: {percent(back)} to hit."
    tag = Tag(action.model, percent(chance), CREAM, ACT_ICONS[action.act])
    headline = f"{name} {verb}: needs {_needs(attempt)}"
    return Plan(headline, note, action, gauges=(Gauge(verb, chance),), attempt=attempt, tags=(tag,))


def dice_note(attempt: Attempt) -> str:
    dice = f"{attempt.dice} dice need" if attempt.dice > 1 else "Needs"
    return f"{dice} {_needs(attempt)} ({working(attempt)})."


def _needs(attempt: Attempt) -> str:
    return f"1–{attempt.value}" if attempt.value > 1 else "a 1" if attempt.value == 1 else "a miracle"


def _attack(state: State, action: Action) -> Plan:
    attempt, attacks = attempts.attempt_for(state, action), threats(state)
    assert attempt and action.target is not None
    answer, verb = _answer_to(state, attempt, attacks), action.act.title()
    odds = attack_odds(state, attempt, answer)
    against = f"His {answer.purpose} needs {_needs(answer)}." if answer else "He does not oppose it."
    if odds.fells != odds.wounds:
        # His card shows one heart, so the gap between the two chances needs a reason.
        is_stubborn = state.models[action.target].wounds == 1
        against += (
            f" {'Fights on if hurt. To' if is_stubborn else 'Chance to'} fell him: {percent(odds.fells)}."
        )
    return Plan(
        f"{verb} {nickname(state, action.target)}{_range(attempt)}",
        f"{dice_note(attempt)} {said_of(state, action.target, against)}",
        action,
        f"{verb}!",
        (Gauge("Hits", odds.hits), Gauge("Wounds", odds.wounds), danger(state, attempt, attacks)),
        attempt=attempt,
        tags=(Tag(action.target, percent(odds.hits), GOLD, ACT_ICONS[action.act]),),
    )


def _throw(state: State, action: Action) -> Plan:
    attempt, attacks = attempts.attempt_for(state, action), threats(state)
    assert attempt and attempt.end
    odds, seat, bowl = (
        throw_odds(state, attempt, attacks),
        state.seat_of(action.model),
        goal_at(state, attempt.end),
    )
    if bowl == seat:
        words, chief = "At your OWN bowl", Gauge("Own goal", odds.own_goal, is_welcome=False)
    elif bowl is not None:
        words, chief = "At the bowl", Gauge("Goal", odds.goal)
    elif action.target is not None and state.seat_of(action.target) == seat:
        words, chief = f"To {nickname(state, action.target)}", Gauge("Caught", odds.caught)
    else:
        words, chief = f"{action.act.title()} there", Gauge("Lands true", odds.true)
    asides = {"an own goal": odds.own_goal * (bowl != seat), "an enemy catch": odds.lost}
    note = " ".join(
        [dice_note(attempt), *(f"{percent(each)} for {what}." for what, each in asides.items() if each)]
    )
    if action.target is not None and not state.profile(action.target).can_carry:
        note += said_of(state, action.target, " He has no hands!")
    elif action.act is Act.LOB and odds.stopped and not any(asides.values()):
        note += said_of(state, action.model, " Whoever sees him may shoot to stop it.")
    where = attempt.end if action.target is None else action.target
    return Plan(
        f"{words}{_range(attempt)}",
        note,
        action,
        f"{action.act.title()}!",
        (chief, Gauge("Stopped", odds.stopped, is_welcome=False), danger(state, attempt, attacks)),
        attempt=attempt,
        tags=(Tag(where, f"{chief.label} {percent(chief.chance)}", GOLD, ACT_ICONS[action.act]),),
    )


def _range(attempt: Attempt) -> str:
    if attempt.start is None or attempt.end is None:
        return ""
    return f", {inches(math.ceil(tape_measure(attempt.start, attempt.end) / 100) * 100)}"


def _answer_to(state: State, attack: Attempt, attacks: Sequence[Attempt]) -> Attempt | None:
    """What its target rolls against it: the dodge that he declared, or his own attack."""
    for reaction in state.current.reactions:
        if reaction.model == attack.target and reaction.act is Act.DODGE:
            return attempts.dodge(state, reaction.model)
    return next((each for each in attacks if each.model == attack.target), None)


def _reply_to(state: State, model: int) -> Attempt | None:
    """The attack that the active model could make on this one."""
    mover = state.current.model
    with suppress(Refused):
        return attempts.attempt_for(
            state, Action(mover, Act.FIGHT if state.touching(mover) else Act.SHOOT, model)
        )
    return None
