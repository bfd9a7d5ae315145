"""The tag that goes with each wagon: its badge, its wounds and its heat."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from pygame import FRect, Vector2

from game.commentary.snotling_500.words import team_number
from game.rules.snotling_500.state import State, Wagon
from game.rules.snotling_500.terms import WAGON
from game.scenes.snotling_500.cast import plane
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.clearance import first_clear
from game.stage.comfort import throb
from game.stage.theme import BAD, CREAM, INK, LIVERIES


def place_tags(
    camera: Camera, state: State, wagons: Mapping[int, Vector2], view_of: Callable[[Vector2], FRect | None]
) -> dict[int, FRect]:
    """By each running wagon. One that is out of view leaves its tag at the edge, beside any others."""
    tags, unseen = {}, {}
    for wagon, at in wagons.items():
        if state.wagons[wagon].wounds:
            tag = FRect(0, 0, 56, 15).move_to(midtop=camera.to_screen(at + (0, 0.98)) + (3, 0))
            if view := view_of(at):
                tags[wagon] = _in_view(tag, view, camera.to_screen(at - (0, 1.15)).y, state, wagon)
            else:
                unseen[wagon] = tag
    _part(sorted(((tag, state.wagons[n].heat) for n, tag in tags.items()), key=lambda each: each[0].x))
    room = camera.viewport.inflate(-44, -28)
    # On another wagon, a tag would pass for that one's. The nearest have the first pick of the places.
    body = FRect(0, 0, camera.inch, 1.4 * camera.inch)
    for wagon in sorted(unseen, key=lambda n: Vector2(unseen[n].center).distance_to(room.center)):
        taken = [with_flames(tag, state.wagons[n].heat) for n, tag in tags.items()]
        taken += [body.move_to(center=camera.to_screen(at)) for n, at in wagons.items() if n != wagon]
        place = _at_edge(with_flames(unseen[wagon], state.wagons[wagon].heat), room, taken)
        tags[wagon] = FRect(place.topleft, unseen[wagon].size)
    return tags


def with_flames(tag: FRect, heat: int) -> FRect:
    return tag.union(tag.move(12 * heat, 0))


def _in_view(tag: FRect, view: FRect, above: float, state: State, wagon: int) -> FRect:
    """It goes `above` its wagon, if under it there is the edge of the view or another wagon."""
    is_in_the_way = _has_neighbour(state, wagon, 1) and not _has_neighbour(state, wagon, -1)
    if tag.bottom > view.bottom - 3 or (is_in_the_way and above - tag.h > view.top):
        tag = tag.move_to(bottom=above)
    return tag.clamp(view.inflate(-16, 0))


def _at_edge(wanted: FRect, room: FRect, taken: Sequence[FRect]) -> FRect:
    tag = wanted.clamp(room)
    step = Vector2(0, 8) if tag.y == wanted.y else Vector2(20, 0)
    places = (tag.move(step * n * way).clamp(room) for n in range(24) for way in (1, -1))
    return first_clear(places, taken, (36, 12)) or tag


def _has_neighbour(state: State, wagon: int, side: int) -> bool:
    """Just below it on the screen, or above. It goes by where they stopped, so a passer-by moves no tag."""
    if (at := state.wagons[wagon].at) is None:
        return False
    gaps = (plane(other.at) - plane(at) for other in state.wagons if other.at)
    return any(abs(gap.x) < 1.7 and 0 < side * gap.y < 2.4 for gap in gaps)


def _part(row: Sequence[tuple[FRect, int]]) -> None:
    """Slides apart the tags of wagons that are nose to tail. Each comes with its flames, from the left."""
    for _ in row[1:]:
        for (left, flames), (right, _) in combinations(row, 2):
            overlap = left.right + 12 * flames + 11 - right.x
            # It eases off as they draw apart up or down the screen, so that no tag jumps.
            share = min(1, (26 - abs(left.y - right.y)) / 8)
            if overlap > 0 and share > 0:
                left.x -= overlap * share / 2
                right.x += overlap * share / 2


def draw_wagon_tag(canvas: Canvas, tag: FRect, state: State, wagon: int, clock: float) -> None:
    racer = state.wagons[wagon]
    canvas.frame(tag, INK, 0, 7)
    draw_wounds(canvas, Vector2(tag.x + 21, tag.centery), racer.wounds, 12, state.track.wagon.wounds)
    draw_wagon_badge(canvas, state, wagon, Vector2(tag.x + 3, tag.centery), 20)
    for flame in range(racer.heat):
        flicker = 1.5 * throb(clock * 11 + 2 * flame)
        canvas.icon("flame", (tag.right + 7 + 12 * flame, tag.centery - 2), 19 + round(flicker))


def draw_pointer(canvas: Canvas, tag: FRect, racer: Wagon, towards: Vector2) -> None:
    """On the rim of the tag of a wagon that is out of view."""
    way, rim = (towards - tag.center).normalize(), with_flames(tag, racer.heat).inflate(8, 2)
    root = Vector2(FRect(rim.center + 60 * way, (0, 0)).clamp(rim).topleft)
    for colour, size in ((INK, 11), (LIVERIES[racer.owner].colour, 7.5)):
        canvas.polygon([root + way.rotate(turn) * size for turn in (0, 100, -100)], colour)


def draw_wounds(canvas: Canvas, first: Vector2, wounds: int, size: float, full: int = WAGON.wounds) -> None:
    """There is room for the usual number of hearts. More are shown as a figure."""
    if full > WAGON.wounds:
        canvas.icon("heart", first, size, alpha=1 if wounds else 0.3)
        box = FRect(0, 0, 2 * size, size + 8).move_to(midleft=first + (0.6 * size, 0))
        canvas.text(str(wounds), box, Style("bold", max(12, round(size))))
        return
    for place in range(full):
        at = first + (place * size, 0)
        if place < wounds:
            canvas.icon("heart", at, size)
        else:
            canvas.icon("cross", at, size * 0.7, BAD, alpha=0.55)


def draw_wagon_badge(canvas: Canvas, state: State, wagon: int, at: Vector2, size: float) -> None:
    """Its seat's emblem, and its number if it is one of a team."""
    canvas.badge(LIVERIES[state.wagons[wagon].owner], at, size)
    if state.terms.wagons_each > 1:
        box = FRect(0, 0, 16, 18).move_to(center=at + Vector2(-0.45, 0.25) * size)
        canvas.text(str(team_number(state, wagon)), box, Style("bold", 13), CREAM, "centre", outline=1.5)
