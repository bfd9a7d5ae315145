"""Drawing a plan on the table."""

from dataclasses import replace

from game.rules.dog_bowl.actions import Act, Purpose
from game.rules.dog_bowl.blocks import part_way
from game.rules.dog_bowl.state import State
from game.rules.geometry import INCH
from game.scenes.dog_bowl.orders.chalk import DANGER, Chalk
from game.scenes.dog_bowl.orders.plan import Plan, Tag
from game.scenes.dog_bowl.venue import Venue
from game.stage.theme import CREAM, FADED_CREAM, GOLD, GOOD, Colour

_CLEAR_OF_BASE = 560
_ARC = 0.3


def draw_ring(chalk: Chalk, state: State, model: int, colour: Colour) -> None:
    chalk.ring(
        state.position(model),
        state.profile(model).radius + _CLEAR_OF_BASE,
        colour,
        5 if colour == GOLD else 3.5,
    )


def draw_under(chalk: Chalk, state: State, plan: Plan) -> None:
    chalk.dots(plan.onward, FADED_CREAM, 1.5)
    for enemy, stretches in plan.sightings:
        chalk.dots((state.position(enemy), part_way(*stretches[-1], 0.5)), DANGER, 1.6)
    if plan.attempt and plan.attempt.target is not None:
        draw_ring(chalk, state, plan.attempt.target, GOLD)


def draw_over(chalk: Chalk, venue: Venue, plan: Plan) -> None:
    """The route goes over every figure but his own, and is barbed wherever he would be seen."""
    action, attempt = plan.action, plan.attempt
    if action and len(plan.path) > 1:
        chalk.route(plan.path, CREAM, 3)
        for stretch in dict.fromkeys(stretch for each in plan.sightings for stretch in each.stretches):
            chalk.barbs(*stretch, DANGER)
            chalk.route(stretch, DANGER)
        actor, end = venue.models[action.model], plan.path[-1]
        chalk.ghost(actor, end)
        chalk.spotlight(action.model)
        chalk.ring(end, actor.base * INCH, GOLD)  # a short move may end behind him
    if attempt and attempt.start and attempt.end:
        chalk.ring(attempt.start, 350, GOLD)
        chalk.dots((attempt.start, attempt.end), GOLD, 2.6, _ARC * (attempt.purpose is Purpose.THROW))
        chalk.canvas.icon("target", chalk.screen(attempt.end), 26)
    draw_tags(chalk, plan.tags)


def as_suggestion(plan: Plan) -> Plan:
    """Labelled as one, or it would seem that the choice had been made for the player."""
    action = plan.action
    if not action:
        return plan
    moves = len(plan.path) > 1
    words = f"Suggested {'shot' if action.act is Act.SHOOT else action.act}"
    for own in plan.tags:
        if own.colour in (GOLD, GOOD) and (moves or plan.attempt):
            told = own._replace(text=f"{words}: {own.text.lower()}")
            return replace(plan, tags=tuple(told if tag is own else tag for tag in plan.tags))
    if not moves:
        words = f"Suggested: {plan.label.lower().rstrip('!')}"
    return replace(plan, tags=(*plan.tags, Tag(plan.path[-1] if moves else action.model, words, GOLD)))


def draw_tags(chalk: Chalk, tags: tuple[Tag, ...]) -> None:
    """An enemy's eye and the odds of hitting him share a label, since a scrum has no room for two."""
    watchers = {tag.on for tag in tags if tag.icon == "eye"}
    worded = {tag.on for tag in tags if tag.text}
    for tag in tags:
        if tag.icon != "eye" or tag.on not in worded:
            chalk.tag(*tag, is_watching=tag.icon != "eye" and tag.on in watchers)
