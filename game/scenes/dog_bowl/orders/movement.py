"""Plans for moves and dodges: the way there, who would see it, and what it would pick up or score."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.commentary.dog_bowl.words import nickname, said_of
from game.engine.questions import Refused
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.forecast import Haul, after_move, beats_all, threats, throw_odds
from game.rules.dog_bowl.moves import checked_path, stopping_short
from game.rules.dog_bowl.options import PINNED
from game.rules.dog_bowl.paths import LEEWAY, cut_to, path_length
from game.rules.dog_bowl.sight import can_see, seen_stretches
from game.rules.dog_bowl.state import State
from game.rules.geometry import INCH, Point, distance, inches
from game.scenes.dog_bowl.orders import magnets, rolls
from game.scenes.dog_bowl.orders.landmarks import their_bowl
from game.scenes.dog_bowl.orders.panel import Gauge, percent
from game.scenes.dog_bowl.orders.plan import Plan, Sighting, Tag
from game.stage.theme import BLOOD, CREAM, GOLD, GOOD


def plan_first_move(state: State, model: int, point: Point, pointed: int | None) -> Plan:
    """At an enemy he charges if he can get there, and otherwise stands to shoot if he can see him."""
    here, allowance = state.position(model), state.profile(model).mov[0]
    if state.touching(model):
        return replace(_first_move(state, model, (here,)), note=PINNED)
    if pointed is not None:
        point = state.position(pointed)
    try:
        path, onward = _route(state, model, point, allowance)
    except Refused as refused:
        return Plan("No way there", str(refused))
    if onward and pointed in state.enemies(model) and can_see(state.yard, here, point):
        return replace(
            _first_move(state, model, (here,), pointed), headline="Stand and take aim", label="Take aim"
        )
    return replace(_first_move(state, model, path), onward=onward)


def plan_rush(state: State, model: int, path: Path) -> Plan:
    return _first_move(state, model, path)


def with_watchers(state: State, model: int, lob: Plan) -> Plan:
    """A lob has no move to preview, but is reacted to like one."""
    if lob.action is None:
        return lob
    sightings = _sightings(state, (state.position(model),), state.enemies(model))
    return replace(lob, sightings=sightings, tags=lob.tags + _eyes(sightings))


def plan_second_move(state: State, act: Act, point: Point) -> Plan:
    model = state.current.model
    profile = state.profile(model)
    try:
        path, onward = _route(
            state, model, point, profile.mov[1] if act is Act.MOVE else profile.dodge_length
        )
    except Refused as refused:
        return Plan("No way there", str(refused))
    haul, action = after_move(state, model, path), Action(model, act, path=path)
    tags = _haul_tags(state, model, path, haul)
    if act is Act.DODGE:
        dodge, attacks = attempts.dodge(state, model), threats(state)
        gauges = (Gauge("Gets away", beats_all(dodge, attacks)), rolls.danger(state, dodge, attacks))
        proviso = "if that beats every attack" if attacks else "if he makes it"
        note = rolls.dice_note(dodge) + said_of(state, model, f" He moves only {proviso}.")
        return Plan(f"Dodge {_length(path)}", note, action, "Dodge!", gauges, path, onward, tags=tags)
    reacted = [reaction.model for reaction in state.current.reactions]
    sightings = _sightings(state, path, [enemy for enemy in state.enemies(model) if enemy not in reacted])
    attacks = threats(haul.state)
    note = "He rolls nothing, so attacks on him are unopposed." if attacks else "Nobody is attacking him."
    note = said_of(state, model, note)
    if sightings:
        note = f"{_seen_by(state, model, sightings)} {note if attacks else ''}"
    is_still = len(path) == 1
    return Plan(
        "Do nothing more" if is_still else _headline("Run", model, path, haul),
        note,
        Action(model, Act.WAIT) if is_still else action,
        "Stay put" if is_still else "Run!",
        (rolls.danger(haul.state, None, attacks),),
        path,
        onward,
        sightings,
        tags=tags + _eyes(sightings),
    )


def last_unseen(state: State, run: Plan) -> Point:
    """How far a second move can go before any of those who would see it does."""
    watchers = [each.enemy for each in run.sightings]
    for along in range(round(path_length(run.path)) - INCH // 2, INCH // 2, -INCH // 2):
        if not _sightings(state, part := cut_to(run.path, along), watchers):
            return part[-1]
    return run.path[0]


def plan_dodge_away(state: State, on_the_spot: Plan, point: Point) -> Plan:
    """A reaction's dodge, with somewhere to go."""
    assert on_the_spot.action
    model = on_the_spot.action.model
    try:
        path, _ = _route(state, model, point, state.profile(model).dodge_length)
    except Refused as refused:
        return Plan("No way there", str(refused))
    tags = on_the_spot.tags + _haul_tags(state, model, path, after_move(state, model, path))
    return replace(on_the_spot, action=Action(model, Act.DODGE, path=path), path=path, tags=tags)


def _route(state: State, model: int, point: Point, allowance: int) -> tuple[Path, Path]:
    """As far as he can go towards the point, and what is left of the way. Or raise `Refused`."""
    if (way := magnets.way_to(state, model, point)) is None:
        raise Refused(said_of(state, model, "He does not fit there, or the way is shut."))
    path = checked_path(state, model, stopping_short(state, model, way, allowance), allowance)
    is_too_far = path_length(way) > allowance + LEEWAY
    return path, (path[-1], *way[max(1, len(path) - 1) :]) if is_too_far else ()


def _first_move(state: State, model: int, path: Path, target: int | None = None) -> Plan:
    """The odds suppose that everyone who sees him attacks."""
    haul = after_move(state, model, path)
    then, sightings = haul.state, _sightings(state, path, state.enemies(model))
    attacks, odds = threats(then), rolls.targets(then, model)
    tags, gauges = _haul_tags(state, model, path, haul) + _eyes(sightings), []
    if odds:
        enemy = target if target in odds else next(iter(odds))
        assert enemy is not None
        icon = "fist" if then.touching(model) else "shot"
        gauges.append(Gauge(said_of(state, model, "He hits"), odds[enemy].hits))
        tags += (Tag(enemy, percent(odds[enemy].hits), CREAM, icon),)
    goal = their_bowl(state, model)
    with suppress(Refused):
        if not then.touching(model):
            chance = throw_odds(then, attempts.throw(then, model, goal), attacks).goal
            gauges.append(Gauge("Throw scores", chance))
            tags += (Tag(goal, f"Throw {percent(chance)}", CREAM, "bowl-ball"),)
    note = said_of(state, model, "Nobody sees him, so nobody reacts.")
    if sightings:
        gauges.append(rolls.danger(then, None, attacks))
        note = f"{_seen_by(state, model, sightings)} Shooting back or dodging may then cut the risk."
    if then.touching(model):
        note = said_of(state, model, "In contact, he can only fight or dodge. Others who see him may shoot.")
    is_still, verb = len(path) == 1, "Charge" if then.touching(model) else "Move"
    return Plan(
        "Stay, then act" if is_still else _headline(verb, model, path, haul),
        note,
        Action(model, Act.MOVE, path=path),
        "Stay put" if is_still else f"{verb}!",
        tuple(gauges),
        path,
        sightings=sightings,
        tags=tags,
    )


def _headline(verb: str, model: int, path: Path, haul: Haul) -> str:
    prize = " and SCORE" if haul.scores else "" if haul.picks_up is None else " and grab the ball"
    state = haul.state
    balls = state.loose_balls().values() if state.can_take_ball(model) else ()
    # A ball is drawn so large that his base may seem to be on it.
    if not prize and any(distance(ball, path[-1]) < state.profile(model).radius + INCH for ball in balls):
        prize = ", short of the ball"
    return f"{verb} {_length(path)}{prize}"


def _length(path: Path) -> str:
    return inches(round(round(path_length(path)), -2)) if len(path) > 1 else "on the spot"


def _sightings(state: State, path: Path, enemies: Sequence[int]) -> tuple[Sighting, ...]:
    seen = (Sighting(enemy, seen_stretches(state.yard, state.position(enemy), path)) for enemy in enemies)
    return tuple(each for each in seen if each.stretches and not state.is_helpless(each.enemy))


def _seen_by(state: State, model: int, sightings: Sequence[Sighting]) -> str:
    who = nickname(state, sightings[0].enemy) if len(sightings) == 1 else f"{len(sightings)} enemies"
    return f"{who} {said_of(state, model, 'would see him, and may react.')}"


def _eyes(sightings: Sequence[Sighting]) -> tuple[Tag, ...]:
    return tuple(Tag(each.enemy, "", BLOOD, "eye") for each in sightings)


def _haul_tags(state: State, model: int, path: Path, haul: Haul) -> tuple[Tag, ...]:
    if haul.scores:
        return (Tag(path[-1], "GOAL!", GOLD, "goal"),)
    if haul.picks_up is not None:
        return (Tag(path[-1], "Grabs it", GOLD, "bowl-ball"),)
    if magnets.has_cover(state.yard, state.profile(model), haul.state.position(model)):
        return (Tag(path[-1], "Cover", GOOD, "cover"),)
    return ()
