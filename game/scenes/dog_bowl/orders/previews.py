"""Drawing a plan on the table."""

from game.rules.dog_bowl.actions import Purpose
from game.rules.dog_bowl.blocks import part_way
from game.rules.dog_bowl.state import State
from game.rules.geometry import INCH
from game.scenes.dog_bowl.orders.chalk import DANGER, Chalk
from game.scenes.dog_bowl.orders.plan import Plan, Tag
from game.scenes.dog_bowl.venue import Venue
from game.stage.theme import CREAM, FADED_CREAM, GOLD, Colour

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


def draw_tags(chalk: Chalk, tags: tuple[Tag, ...]) -> None:
    """An enemy's eye and the odds of hitting him share a label, since a scrum has no room for two."""
    watchers = {tag.on for tag in tags if tag.icon == "eye"}
    worded = {tag.on for tag in tags if tag.text}
    for tag in tags:
        if tag.icon != "eye" or tag.on not in worded:
            chalk.tag(*tag, is_watching=tag.icon != "eye" and tag.on in watchers)
