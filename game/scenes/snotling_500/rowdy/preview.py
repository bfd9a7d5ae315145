"""A Rowdy forecast, drawn on the track: every roll of the chosen effort, and how far the others get."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise

from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.rowdy.effort import SWERVE, Effort, Throw
from game.rules.snotling_500.rowdy.events import Careered
from game.rules.snotling_500.rowdy.forecast import Outlook
from game.rules.snotling_500.rowdy.reckoning import Reckoned
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.marks import (
    DOTS,
    SPOT_RADIUS,
    backed_off,
    draw_mark,
    draw_signboard,
    draw_spot,
    draw_tag,
    draw_territory_bar,
    span,
)
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.clearance import first_clear
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, Colour
from game.stage.timeline import hump

ICONS = {Effort.COAST: "coast", Effort.PUMP: "pump", Effort.MAD: "flame"}
COLOURS: dict[Effort, Colour] = {
    Effort.COAST: (150, 214, 240),
    Effort.PUMP: GOLD,
    Effort.MAD: (255, 150, 70),
}
REACHES = {Effort.COAST: 7, Effort.PUMP: 12, Effort.MAD: 17}
"""Of each one's wedge, in inches."""
_USUAL = {Effort.PUMP: 7, Effort.MAD: 11}
_KNOCK = 19
_SIGN = Style("bold", 15)
_DOUBLES = {-SWERVE: "odd double swerves", SWERVE: "even double swerves"}


def steered(outlook: Outlook, effort: Effort, heading: int) -> dict[int, Reckoned]:
    """By speed, the rolls that go where the driver points with the pump in one piece."""
    throws = sorted(each for each in outlook.throws(effort) if not each.swerve and not each.is_blown)
    return {throw.speed: outlook.end(heading, throw) for throw in throws}


def likeliest_bump(outlook: Outlook, effort: Effort, heading: int) -> int | None:
    """The middle one of the rolls that meet something."""
    speeds = [speed for speed, end in steered(outlook, effort, heading).items() if end.met]
    return speeds[len(speeds) // 2] if speeds else None


def rooms_of(camera: Camera, wagons: Iterable[Vector2], ghost: Careered | None) -> list[FRect]:
    """What would hide a tag: each wagon with its crew and its wounds, and the rings of the ghost."""
    wagon = FRect(0, 0, 2.8 * camera.inch, 2.8 * camera.inch + 24)
    return [wagon.move_to(center=camera.to_screen(at)) for at in wagons] + _rings(camera, ghost)


def _spot(camera: Camera, outlook: Outlook, heading: int, along: float) -> Vector2:
    """On the screen, that far down the wagon's line."""
    return camera.to_screen(plane(outlook.line(heading).point(along)))


def _rings(camera: Camera, ghost: Careered | None) -> list[FRect]:
    ring, trails = FRect(0, 0, 2 * camera.inch, 2 * camera.inch), ghost.trails if ghost else ()
    return [ring.move_to(center=camera.to_screen(plane(path[-1].at))) for _, path in trails]


def draw_blown(
    canvas: Canvas,
    camera: Camera,
    outlook: Outlook,
    effort: Effort,
    heading: int,
    rooms: Sequence[FRect] = (),
) -> None:
    """Under the wagons: a red band along the stretch in which a blown pump would leave it."""
    ends = [outlook.end(heading, throw) for throw in outlook.throws(effort) if throw.is_blown]
    alongs = [end.along for end in ends]
    if alongs and max(alongs) > INCH:
        start, end = (_spot(camera, outlook, heading, pick(alongs)) for pick in (min, max))
        canvas.line(start, end, BAD, 16)
        if max(alongs) < 5 * INCH:
            return  # the wagon would hide the tag
        # Above the line, unless a jump's arc is there.
        share, sides = (0.4, [1]) if any(each.flights for each in ends) else (0.72, [-1, 1])
        across = Vector2(0, 1).rotate(heading)
        across *= 21 + 37 * abs(across.x)  # the tag stays level, so a slanting line needs more room
        places = [
            FRect(0, 0, 74, 18).move_to(center=start.lerp(end, share) + across * side) for side in sides
        ]
        taken = [*rooms, *_swerve_tags(camera, outlook, effort, heading, rooms).values()]
        if tag := first_clear(places, taken):
            draw_tag(canvas, tag, "if it blows", BAD, INK)


def draw_swerves(
    canvas: Canvas,
    camera: Camera,
    outlook: Outlook,
    effort: Effort,
    heading: int,
    rooms: Sequence[FRect] = (),
    mates: Container[int] = (),
) -> None:
    """Under the wagons: a dotted line to each side, with a mark where each double would end."""
    for pull in _DOUBLES:
        ends = [outlook.end(heading, throw) for throw in outlook.throws(effort) if throw.swerve == pull]
        if not ends:
            continue
        furthest = max(end.along for end in ends)
        for along in range(1500, round(furthest), 330):
            canvas.disc(_spot(camera, outlook, heading + pull, along), 1.8, DOTS)
        for end in ends:
            at = _spot(camera, outlook, heading + pull, end.along)
            draw_mark(canvas, at, _KNOCK if end.met else 13, _colour(end, mates))
    for label, tag in _swerve_tags(camera, outlook, effort, heading, rooms).items():
        draw_tag(canvas, tag, label)


def swerve_knocks(camera: Camera, outlook: Outlook, effort: Effort, heading: int) -> Iterator[FRect]:
    """The room of each mark where a double would meet something."""
    for throw in outlook.throws(effort):
        if throw.swerve and (end := outlook.end(heading, throw)).met:
            at = _spot(camera, outlook, heading + throw.swerve, end.along)
            yield FRect(0, 0, _KNOCK, _KNOCK).move_to(center=at)


def _swerve_tags(
    camera: Camera, outlook: Outlook, effort: Effort, heading: int, rooms: Sequence[FRect]
) -> dict[str, FRect]:
    """Each backs down its line and away from it until it is clear of the `rooms`, or is left out."""
    tags = {}
    for pull, label in _DOUBLES.items():
        throws = (throw for throw in outlook.throws(effort) if throw.swerve == pull)
        furthest = max((outlook.end(heading, throw).along for throw in throws), default=0)
        if furthest > 5 * INCH:
            at = _spot(camera, outlook, heading + pull, min(furthest - INCH, 8 * INCH))
            shifts = (
                Vector2(-back * camera.inch, pull * out).rotate(heading)
                for out in (1.5, 2.5, 3.5)
                for back in range(4)
            )
            places = (FRect(0, 0, 142, 18).move_to(center=at + by) for by in shifts)
            if tag := first_clear(filter(camera.viewport.contains, places), rooms):
                tags[label] = tag
    return tags


def draw_furthest(canvas: Canvas, camera: Camera, outlook: Outlook, effort: Effort, heading: int) -> None:
    """Under the pins: the wagon's base after the best roll, if nothing is in the way."""
    ends = steered(outlook, effort, heading)
    if not any(end.met for end in ends.values()):
        canvas.ring(_spot(camera, outlook, heading, ends[max(ends)].along), camera.inch, COLOURS[effort], 3)


def draw_line(
    canvas: Canvas,
    camera: Camera,
    outlook: Outlook,
    effort: Effort,
    heading: int,
    ghost: Careered | None,
    rooms: Sequence[FRect] = (),
    mates: Container[int] = (),
) -> None:
    """Over the wagons: a numbered spot for each roll, up to whatever is in the way."""
    ends, line, colour = steered(outlook, effort, heading), outlook.line(heading), COLOURS[effort]
    last, across = ends[max(ends)], Vector2(0, 1).rotate(heading)
    spot = partial(_spot, camera, outlook, heading)
    if last.along > 1400:
        canvas.line(spot(1400), spot(last.along), INK, 7)
        canvas.line(spot(1400), spot(last.along), colour, 4)
    for start, end in last.flights:
        arc = [
            spot(start + (end - start) * n / 10) - (0, 1.5 * camera.inch * hump(n / 10)) for n in range(11)
        ]
        for number, (one, other) in enumerate(pairwise(arc)):
            canvas.line(one, other, CREAM, 3, head=12 * (number == 9))
    if ghost:
        _draw_ghost(canvas, camera, ghost)
    rims = {speed: rim for speed in ends if (rim := outlook.meeting(heading, Throw(speed)))}
    if rims:
        edge = plane(rims[min(rims)])
        draw_territory_bar(canvas, camera.to_screen(edge), heading, edge.distance_to(plane(line.point(0))))
    clear = {speed: spot(end.along) for speed, end in ends.items() if not end.met}
    for speed, at in clear.items():
        # In mud they come too close together to be read in a row.
        beside = [clear[each] for each in (speed - 1, speed + 1) if each in clear]
        if any(at.distance_to(other) < 1.8 * SPOT_RADIUS for other in beside):
            at = at + across * (SPOT_RADIUS if speed % 2 else -SPOT_RADIUS)
        draw_spot(canvas, at, speed)
    # No sign may hide a tag, a wagon, a roll, or where a knock leaves a wagon.
    taken = [*_swerve_tags(camera, outlook, effort, heading, rooms).values(), *_rings(camera, ghost), *rooms]
    taken += [FRect(0, 0, 2 * SPOT_RADIUS, 2 * SPOT_RADIUS).move_to(center=at) for at in clear.values()]
    spots = {speed: spot(end.along) for speed, end in ends.items()}
    _draw_signs(canvas, camera, ends, spots, spot(0), taken, mates)
    if rims:
        at = camera.to_screen(edge)
        _draw_sign(canvas, camera, at + (0, camera.inch + 52), list(rims), "dog!", GOLD, taken, 1)


def draw_other_efforts(
    canvas: Canvas, camera: Camera, outlook: Outlook, chosen: Effort, headings: Mapping[Effort, int]
) -> None:
    """A pin where a usual roll of each would end, on the heading that it would take."""
    for effort, foot, head in pins(camera, outlook, chosen, headings):
        canvas.line(foot, Vector2(head.center), INK, 3)
        canvas.disc(head.center, head.w / 2, INK)
        canvas.disc(head.center, head.w / 2 - 2, COLOURS[effort])
        canvas.icon(ICONS[effort], head.center, 21)


def pins(
    camera: Camera, outlook: Outlook, chosen: Effort, headings: Mapping[Effort, int]
) -> Iterator[tuple[Effort, Vector2, FRect]]:
    """Each other effort, with its pin's foot and head."""
    for effort, heading in headings.items():
        if effort is not chosen:
            end = outlook.end(heading, Throw(_USUAL.get(effort, outlook.coasting)))
            if end.along < 1400:
                continue  # it would lie on the wagon, and hide its wounds
            foot = _spot(camera, outlook, heading, end.along)
            head = foot + Vector2(0, 33 if effort is not Effort.PUMP else -33).rotate(heading)
            yield effort, foot, FRect(0, 0, 30, 30).move_to(center=head)


def _draw_ghost(canvas: Canvas, camera: Camera, ghost: Careered) -> None:
    """What physics makes of one roll that meets something: where each wagon goes from the first knock."""
    for wagon, path in ghost.trails:
        first = ghost.knocks[0].milliseconds * (len(path) - 1) // ghost.milliseconds if ghost.knocks else 0
        points = [camera.to_screen(plane(sample.at)) for sample in path[first:]]
        colour = CREAM if wagon == ghost.wagon else GOOD
        for one, other in pairwise(_corners(points)):
            canvas.line(one, other, colour, 3)
        canvas.ring(points[-1], camera.inch + 1, INK, 5)
        canvas.ring(points[-1], camera.inch, colour, 3)


def _corners(path: list[Vector2]) -> list[Vector2]:
    """Its ends and turns. A line for each step of the physics would have ragged edges.

    >>> [tuple(at) for at in _corners([Vector2(x, min(x, 10)) for x in range(21)])]
    [(0.0, 0.0), (10.0, 10.0), (20.0, 10.0)]
    """
    start, chord = path[0], path[-1] - path[0]

    def stray(index: int) -> float:
        along = (path[index] - start).dot(chord) / (chord.length_squared() or 1)
        return path[index].distance_to(start + chord * min(max(along, 0), 1))

    turn = max(range(len(path)), key=stray)
    if stray(turn) < 1:
        return [start, path[-1]]
    return _corners(path[: turn + 1]) + _corners(path[turn:])[1:]


def _draw_signs(
    canvas: Canvas,
    camera: Camera,
    ends: Mapping[int, Reckoned],
    spots: Mapping[int, Vector2],
    wagon: Vector2,
    taken: list[FRect],
    mates: Container[int],
) -> None:
    """Above the place, or below it at the top of the screen, and clear of the driver's own wagon."""
    bumps = (speed for speed in ends if ends[speed].met)
    for row, (word, group) in enumerate(groupby(bumps, key=lambda speed: _word(ends[speed], mates))):
        speeds = list(group)
        place, lift = spots[speeds[0]], camera.inch + 38 + 27 * row
        levels = [place.y, wagon.y] if abs(place.x - wagon.x) < camera.inch + 64 else [place.y]
        at = Vector2(place.x, min(levels) - lift)
        if at.y < camera.viewport.top + 60:
            at.y = max(levels) + lift
        away = 1 if at.y > place.y else -1
        _draw_sign(canvas, camera, at, speeds, word, _colour(ends[speeds[0]], mates), taken, away)


def _draw_sign(
    canvas: Canvas,
    camera: Camera,
    at: Vector2,
    speeds: list[int],
    word: str,
    colour: Colour,
    taken: list[FRect],
    away: int,
) -> None:
    """It backs `away`, up or down the screen, until it is clear of what is `taken`, and joins that."""
    rolls = span(speeds)
    width = min(116, canvas.text_size(f"{rolls}: {word}", _SIGN, 200).x + 14)
    wanted = FRect(0, 0, width, 22).move_to(center=at)
    sign = backed_off(wanted, away, taken, camera.viewport)
    taken.append(sign)
    draw_signboard(canvas, sign, colour)
    canvas.text(f"{rolls}: {word}", sign.inflate(-8, -2), _SIGN, INK, "centre")


def rams_any(end: Reckoned, wagons: Container[int]) -> bool:
    return bool(end.is_ram and end.met and end.met.other and end.met.other.wagon in wagons)


def _word(end: Reckoned, mates: Container[int]) -> str:
    if rams_any(end, mates):
        return "friend!"
    if end.is_ram or end.is_crash:
        return "ram!" if end.is_ram else "crash!"
    if end.flights and end.along == end.flights[-1][1]:
        return "bounce"
    return "shunt" if end.met and end.met.other else "glance"


def _colour(end: Reckoned, mates: Container[int] = ()) -> Colour:
    return BAD if end.is_crash or rams_any(end, mates) else GOOD if end.is_ram else CREAM
