"""What an order would risk, shown before it is given."""

from collections.abc import Container, Iterable, Mapping

from pygame import FRect, Vector2

from game.commentary.throw_team_mate.words import ROLLS
from game.rules.throw_team_mate.checks import Check, Purpose
from game.rules.throw_team_mate.forecast import Forecast
from game.rules.throw_team_mate.pitch import Range, Square, range_bands, scatter_map
from game.rules.throw_team_mate.routes import Route
from game.scenes.throw_team_mate.marks import (
    AMBER,
    DANGER,
    SKY,
    Chalk,
    draw_pill,
    heat_colour,
    percent,
    risk_colour,
)
from game.stage.canvas import Canvas, Style
from game.stage.hints import key_name
from game.stage.theme import BAD, BLOOD, CREAM, FADED_INK, GOLD, GOOD, INK, Colour

ODDS_HEIGHT = 128
_TOUCHDOWN_REACH = (170, 48)
"""A roll whose middle is within this would be touched by the chance of a touchdown."""
_WITS = (Purpose.REALLY_STUPID, Purpose.BONE_HEAD)


def needs(check: Check) -> str:
    """
    >>> needs(Check(Purpose.PICK_UP, 3)), needs(Check(Purpose.THROW, 7))
    ('Pick-up 3+', 'Throw: no chance')
    """
    name = ROLLS[check.purpose]
    return f"{name} {check.need}+" if check.need <= 6 else f"{name}: no chance"


def summary(checks: Iterable[Check]) -> str:
    """
    >>> summary([Check(Purpose.DODGE, 3), Check(Purpose.RUSH, 2), Check(Purpose.RUSH, 2)])
    'Dodge 3+, Rush 2+ ×2'
    """
    rolls = list(map(needs, checks))
    return ", ".join(
        roll + f" ×{rolls.count(roll)}" * (rolls.count(roll) > 1) for roll in dict.fromkeys(rolls)
    )


def draw_reach(chalk: Chalk, reach: Mapping[Square, Route], path: Container[Square] = ()) -> None:
    """Nothing is written on `path`, where the arrow would strike it out."""
    for square, route in reach.items():
        if not chalk.is_in_view(square):
            continue
        rolls = [f"{check.need}+" for _, check in route.rolls if check.purpose not in _WITS]
        if not rolls:
            chalk.tint(square, AMBER if route.meets_dog else CREAM, 0.24)
            continue
        colour = risk_colour(route.merit)
        chalk.wipe(square)
        chalk.tint(square, colour, 0.2)
        if square not in path:
            chalk.write(square, rolls[0] if len(rolls) == 1 else f"{min(route.chance, 0.99):.0%}", CREAM, 12)
    seen = [square for square in reach if chalk.is_in_view(square)]
    if seen and min(square.x for square in reach) < min(square.x for square in seen):
        chalk.note(f"{key_name('z')}: see further back", SKY)


def draw_route(chalk: Chalk, start: Square, route: Route) -> None:
    chalk.route((start, *route.path), risk_colour(route.merit))
    if route.meets_dog:
        draw_pill(chalk.canvas, "Dog!", chalk.centre(route.meets_dog) - (0, 0.3 * chalk.side), BAD, 13)
    for square, spot in roll_spots(chalk, route).items():
        rolls = " ".join(f"{check.need}+" for at, check in route.rolls if at == square)
        draw_pill(chalk.canvas, rolls, spot, AMBER, 13)


def roll_spots(chalk: Chalk, route: Route) -> dict[Square, Vector2]:
    """Where a route's rolls are written."""
    return {square: chalk.centre(square) + (0, 0.5 * chalk.side) for square, _ in route.rolls}


def touchdown_spot(chalk: Chalk, target: Square, rolls: Iterable[Vector2]) -> Vector2:
    """Clear of the scatter's figures, on whichever side of them there is room."""
    above, below = (chalk.centre(target) + (0, way * 2.9 * chalk.side) for way in (-1, 1))
    reach = FRect((0, 0), _TOUCHDOWN_REACH).move_to(center=above)
    is_blocked = target.y < 11 and any(map(reach.collidepoint, rolls))
    return below if target.y <= 3 or is_blocked else above


def draw_range(
    chalk: Chalk, thrower: Square, target: Square | None = None, covered: Iterable[Square] = ()
) -> None:
    """A band's name goes to its other end, or is left out, rather than be `covered` or under the heat."""
    bands, taken = range_bands(thrower), {*covered, *(scatter_map(target) if target else ())}
    for square, band in bands.items():
        chalk.tint(square, SKY, 0.3 if band == Range.QUICK else 0.13)
    for squares, label in (
        ({square for square in bands if bands[square] == Range.QUICK}, "Quick"),
        (set(bands), "Short"),
    ):
        chalk.border({thrower, *squares}, SKY)
        column = [square for square in squares if square.x == thrower.x]
        reach = max(abs(square.y - thrower.y) for square in column)
        if ends := {square for square in column if abs(square.y - thrower.y) == reach} - taken:
            chalk.pill(max(ends), label, SKY)


def draw_heat(chalk: Chalk, target: Square, zones: Container[Square] = ()) -> None:
    """The heat would bury the tackle `zones`, so they are hatched again on top of it."""
    chances = scatter_map(target)
    hottest = max(chance for square, chance in chances.items() if square.is_on_pitch)
    for square, chance in chances.items():
        heat = round(min(1, chance / hottest), 1)
        if chance >= 0.02:
            chalk.wipe(square)
        chalk.tint(square, heat_colour(heat) if square.is_on_pitch else DANGER, 0.25 + 0.6 * heat)
        if square in zones:
            chalk.tint(square, DANGER, 0.1, is_hatched=True)
        if chance >= 0.02:
            chalk.write(square, f"{chance:.0%}", CREAM, 12)


def draw_odds(canvas: Canvas, room: FRect, odds: Forecast | None) -> None:
    """The five ways that a throw can go, and then the one that matters. With no `odds`, the bare table."""
    is_known, odds = odds is not None, odds or Forecast(*[0.0] * 6)
    rows: list[tuple[str, float, Colour]] = [
        ("Never thrown", odds.stopped, FADED_INK),
        ("Eaten", odds.eaten, BLOOD),
        ("Fumbled", odds.fumbled, BAD),
        ("Crashes", odds.crashed, AMBER),
        ("Lands", odds.landed, GOOD),
    ]
    for place, (label, chance, colour) in enumerate(rows):
        row = FRect(room.x, room.y + 18 * place, room.w, 18)
        canvas.text(label, FRect(row.topleft, (0.42 * row.w - 4, row.h)), Style("plain", 14), INK)
        canvas.text(percent(chance) if is_known else "—", row, Style("bold", 14), INK, "right")
        bar = FRect(row.x + 0.42 * row.w, row.y + 4, 0.36 * row.w, 10)
        canvas.frame(bar.inflate(2, 2), INK, 0, 3)
        if chance > 0.001:
            canvas.frame(FRect(bar.topleft, (max(2, bar.w * chance), bar.h)), colour, 0, 2)
    total = FRect(room.x, room.y + 94, room.w, 30)
    canvas.frame(total, INK, 0, 6)
    canvas.text("Touchdown", total.inflate(-16, 0), Style("heading", 19), GOLD)
    canvas.text(
        percent(odds.touchdown, is_fine=True) if is_known else "—",
        total.inflate(-16, 0),
        Style("bold", 21),
        GOLD,
        "right",
    )
