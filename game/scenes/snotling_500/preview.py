"""A forecast, drawn on the track: the steering lock, the doubles' fan, and where each other roll ends."""

import math
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.geometry import Point
from game.rules.snotling_500.course import BREAKDOWN, REAR_ARC, Stop, move_length
from game.rules.snotling_500.forecast import VEERS, Forecast
from game.rules.snotling_500.questions import LOCK, Steer
from game.rules.snotling_500.state import State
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
from game.scenes.snotling_500.sectors import Sector, draw_sector
from game.scenes.snotling_500.speedway import Speedway
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.clearance import first_clear
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, Colour

_DOT_PITCH = 0.27


def draw_surroundings(
    canvas: Canvas, speedway: Speedway, state: State, question: Steer, forecast: Forecast, heading: int
) -> None:
    """What lies under the wagons: the steering lock, everyone's tail, and the fan."""
    if question.lock == LOCK:
        draw_lock(canvas, speedway, state, question.wagon, LOCK, 12)
    draw_tails(canvas, speedway, state, question.wagon)
    start = speedway.cast.carts[question.wagon].at
    camera, stops = speedway.camera, forecast.steered(heading)
    taken = rooms(canvas, speedway, state)
    signs = list(_signs(camera, stops, taken).values())
    if meeting := _meeting(camera, forecast, heading, taken):
        signs.append(meeting.sign)
    _draw_fan(canvas, camera, forecast.fan, start, heading, taken + signs, team_mates(state, question.wagon))


def rooms(canvas: Canvas, speedway: Speedway, state: State) -> list[FRect]:
    """What no words may lie on or under: the wagons, the dogs and all their tags."""
    camera, carts = speedway.camera, speedway.cast.carts
    body = FRect(0, 0, 2.4 * camera.inch, 2.4 * camera.inch)
    bodies = [body.move_to(center=camera.to_screen(carts[each].at)) for each in carts]
    return bodies + speedway.lettering(canvas, state)


def draw_lock(canvas: Canvas, speedway: Speedway, state: State, wagon: int, lock: int, reach: float) -> None:
    camera = speedway.camera
    track = FRect(camera.to_screen(Vector2()), plane(Point(*state.track.board)) * camera.inch)
    canvas.surface.set_clip([side * canvas.unit for side in track])
    draw_sector(canvas, camera, speedway.cast.carts[wagon].at, Sector(1.45, reach, 0, lock, CREAM, 0.2))
    canvas.surface.set_clip(None)


def draw_tails(canvas: Canvas, speedway: Speedway, state: State, driver: int) -> None:
    camera = speedway.camera
    for wagon in state.running():
        if wagon != driver:
            colour = BAD if wagon in team_mates(state, driver) else GOOD
            back, at = state.wagons[wagon].heading + 180, speedway.cast.carts[wagon].at
            draw_sector(canvas, camera, at, Sector(1.15, 1.6, back, REAR_ARC // 2, colour, 0.8))
            draw_mark(canvas, camera.to_screen(at + Vector2(1.38, 0).rotate(back)), 22, colour)


def team_mates(state: State, driver: int) -> set[int]:
    """A ram on one of these is shown as a danger, not as a prize."""
    owner = state.wagons[driver].owner
    return {each for each in state.running() if each != driver and state.wagons[each].owner == owner}


def _colour(stop: Stop, mates: Container[int] = ()) -> Colour:
    return BAD if stop.into or stop.victim in mates else CREAM if stop.victim is None else GOOD


def _draw_fan(
    canvas: Canvas,
    camera: Camera,
    fan: Mapping[int, tuple[Stop, ...]],
    start: Vector2,
    heading: int,
    taken: list[FRect],
    mates: Container[int],
) -> None:
    """A dotted ring for each double, and a mark wherever one would meet something."""
    for colour in (BAD, GOOD):
        for at in _thinned(
            (plane(stop.at) for stop in fan[max(fan, key=move_length)] if _colour(stop, mates) == colour), 0.5
        ):
            if at.distance_to(start) > 1.4:
                draw_mark(canvas, camera.to_screen(at), 13, colour)
                taken.append(FRect(0, 0, 13, 13).move_to(center=camera.to_screen(at)))
    side = 1 if camera.to_screen(start).y < camera.viewport.centery else -1
    for speed, stops in fan.items():
        if speed == BREAKDOWN:
            continue  # it goes as far as a double three
        clear = {
            veer: plane(stop.at) for veer, stop in zip(VEERS, stops, strict=True) if _colour(stop) == CREAM
        }
        for at in _thinned(clear.values()):
            canvas.disc(camera.to_screen(at), 2, DOTS)
        # Each is named on the side with more room, clear of the driver's own line.
        if len(away := [veer for veer in clear if abs(veer - heading) * speed > 130]) > 15:
            best = -50 if speed == 2 else side * 50  # under the wagon, its own tag would hide the nearest
            label = f"{speed // 2}+{speed // 2}" + ", 6+6" * (speed == 6)
            tag = FRect(0, 0, 10 + 7 * len(label), 18)
            away.sort(key=lambda veer: abs(veer - best))
            places = (tag.move_to(center=camera.to_screen(clear[veer])) for veer in away)
            if place := first_clear(places, taken):
                taken.append(place)
                draw_tag(canvas, place, label)


def _thinned(points: Iterable[Vector2], pitch: float = _DOT_PITCH) -> Iterator[Vector2]:
    last = None
    for at in points:
        if last is None or at.distance_to(last) >= pitch:
            yield (last := at)


def draw_line(
    canvas: Canvas,
    camera: Camera,
    stops: Mapping[int, Stop],
    start: Vector2,
    heading: int,
    taken: Sequence[FRect] = (),
    mates: Container[int] = (),
) -> None:
    """Over the wagons: a numbered spot for each roll, up to whatever is in the way."""
    way, last = Vector2(1, 0).rotate(heading), stops[max(stops)]
    end = camera.to_screen(plane(last.at))
    if start.distance_to(plane(last.at)) > 1.4:
        canvas.line(camera.to_screen(start + way * 1.4), end, GOLD, 4)
    canvas.ring(end, camera.inch, _colour(last, mates), 3)
    # Half moves end too close together to be read in a row.
    is_crowded = 0 < plane(stops[3].at).distance_to(plane(stops[4].at)) < 0.6 and _colour(stops[4]) == CREAM
    signs = _signs(camera, stops, taken)
    for stop, group in groupby(stops, key=stops.__getitem__):
        speeds, at = list(group), camera.to_screen(plane(stop.at))
        if _colour(stop) == CREAM:
            at += way.rotate(90) * is_crowded * (12 if speeds[0] % 2 else -12)
            draw_spot(canvas, at, speeds[0])
            continue
        icon = "crash" if stop.into else "ram"
        canvas.icon(icon, at + way * camera.inch, 30)
        sign = signs[stop]
        draw_signboard(canvas, sign, _colour(stop, mates))
        word = "friend" if stop.victim in mates else icon
        canvas.text(f"{span(speeds)}: {word}!", sign.inflate(-8, -2), Style("bold", 16), INK, "centre")


def _spots(camera: Camera, stops: Mapping[int, Stop]) -> list[FRect]:
    spot = FRect(0, 0, 2 * SPOT_RADIUS, 2 * SPOT_RADIUS)
    return [spot.move_to(center=camera.to_screen(plane(stop.at))) for stop in stops.values()]


def _signs(camera: Camera, stops: Mapping[int, Stop], taken: Sequence[FRect]) -> dict[Stop, FRect]:
    """Where each crash or ram is named."""
    signs: dict[Stop, FRect] = {}
    for stop in dict.fromkeys(stops.values()):
        if _colour(stop) != CREAM:
            at = camera.to_screen(plane(stop.at)) - (0, camera.inch + 26)
            others = [*taken, *_spots(camera, stops), *signs.values()]
            signs[stop] = backed_off(FRect(0, 0, 104, 24).move_to(center=at), -1, others, camera.viewport)
    return signs


class _Meeting(NamedTuple):
    rolls: list[int]
    at: Vector2
    sign: FRect


def _meeting(camera: Camera, forecast: Forecast, heading: int, taken: Sequence[FRect]) -> _Meeting | None:
    stops = forecast.steered(heading)
    rims = {speed: rim for speed, stop in stops.items() if (rim := forecast.meeting(stop))}
    if not rims:
        return None
    at = camera.to_screen(plane(rims[min(rims)]))
    sign = FRect(0, 0, 112, 24).move_to(center=at + (0, camera.inch + 44))
    others = [*taken, *_spots(camera, stops), *_signs(camera, stops, taken).values()]
    return _Meeting(list(rims), at, backed_off(sign, 1, others, camera.viewport))


def draw_meeting(
    canvas: Canvas,
    camera: Camera,
    forecast: Forecast,
    heading: int,
    taken: Sequence[FRect] = (),
    wagon: Vector2 | None = None,
) -> None:
    """A bar across the driver's line where a known dog's territory begins, and the rolls that reach it."""
    if not (meeting := _meeting(camera, forecast, heading, taken)):
        return
    rolls, at, sign = meeting
    ahead = math.inf if wagon is None else wagon.distance_to(camera.to_plane(at))
    draw_territory_bar(canvas, at, heading, ahead)
    draw_signboard(canvas, sign, GOLD)
    canvas.icon("paw", (sign.x + 14, sign.centery), 16, INK)
    words = FRect(sign.x + 24, sign.y + 1, sign.w - 28, sign.h - 2)
    canvas.text(f"{span(rolls)}: dog!", words, Style("bold", 16), INK, "centre")
