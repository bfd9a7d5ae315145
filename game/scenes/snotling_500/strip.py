"""The strip under the picture: the whole track in little, and the order of the race."""

import math

from pygame import SRCALPHA, FRect, Surface, Vector2, draw

from game.commentary.snotling_500.words import ordinal
from game.rules.dogs.grounds import TERRITORY
from game.rules.geometry import INCH, Point
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import START_LINE, Clutter, Track
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.speedway import Speedway
from game.scenes.snotling_500.tags import draw_wagon_badge
from game.stage.canvas import Canvas, Style
from game.stage.icons import icon
from game.stage.keeping import kept
from game.stage.theme import CREAM, FADED_CREAM, GOLD, INK

HEIGHT = 92
_ROOMY = 108 * 24 * INCH**2
"""The area of the largest track whose pieces are shown at full size."""
_DIRT, _IN_SHOT = (112, 80, 48), (158, 118, 72)
_TERRITORY, _MUD = (88, 62, 40), (58, 36, 22)
_CLUTTER = {Clutter.ROCK: (176, 172, 170), Clutter.BUSH: (84, 150, 62), Clutter.DEAD_DWARF: (226, 130, 50)}


def places(state: State) -> dict[int, int]:
    """The leader first; those that are level share a place. A Classic wreck has none until the end."""
    ranks_wrecks = state.terms.rowdy or not state.order
    placed = [each for each in state.on_track() if state.wagons[each].wounds or ranks_wrecks]
    reached = {each: state.counted(each) for each in sorted(placed, key=lambda each: -state.counted(each))}
    return {each: 1 + sum(other > far for other in reached.values()) for each, far in reached.items()}


def is_under_way(state: State) -> bool:
    """Until somebody has moved, everybody would be first."""
    return bool(state.round) and (state.round > 1 or len(set(places(state).values())) > 1)


def draw_strip(canvas: Canvas, speedway: Speedway, state: State) -> None:
    viewport = speedway.camera.viewport
    panel = FRect(viewport.bottomleft, (viewport.w, HEIGHT - 8))
    canvas.panel("iron", panel)
    _draw_map(canvas, FRect(panel.x + 14, panel.y + 9, panel.w - 28, 44), speedway, state)
    _draw_order(canvas, FRect(panel.x + 16, panel.y + 56, panel.w - 32, 21), state)


def _draw_map(canvas: Canvas, box: FRect, speedway: Speedway, state: State) -> None:
    """Squashed from side to side, so that a wagon's badge can be read."""
    track, camera = state.track, speedway.camera
    scale = Vector2(box.w / track.length, (box.h - 6) / track.width) * INCH

    def placed(at: Vector2) -> Vector2:
        return at.elementwise() * scale + box.topleft + (0, 3)

    canvas.frame(box.inflate(4, 4), INK, 0, 5)
    canvas.frame(box, _DIRT, 0, 4)
    left, right = (
        placed(camera.to_plane(Vector2(x, 0))).x for x in (camera.viewport.left, camera.viewport.right)
    )
    canvas.frame(FRect(left, box.y, right - left, box.h).clip(box), _IN_SHOT, 0, 4)
    canvas.frame(FRect(box.x + START_LINE / INCH * scale.x, box.y, 2, box.h), CREAM, 0, 0)
    side, finish = box.h / 8, box.x + track.finish_line / INCH * scale.x
    for square in range(16):
        corner = (finish + square // 8 * side, box.y + square % 8 * side)
        canvas.frame(
            FRect(corner, (side + 0.5, side + 0.5)), CREAM if (square + square // 8) % 2 else INK, 0, 0
        )
    for dog in state.pack.at_home().values():
        patch = FRect((0, 0), scale * 2 * TERRITORY / INCH).move_to(center=placed(plane(dog.at)))
        canvas.frame(patch.clip(box), _TERRITORY, 0, 8)
    canvas.stamp(_scenery(track, (canvas.pixels(box.w), canvas.pixels(box.h)), canvas.unit), box.center)
    for dog in state.pack.at_home().values():
        canvas.icon("paw", placed(plane(dog.at)), 14, CREAM)
    for wagon in sorted(speedway.cast.carts, key=lambda each: each == state.up):
        at = placed(speedway.cast.carts[wagon].at)
        if not state.wagons[wagon].wounds:
            canvas.icon("spanner" if state.terms.rowdy else "skull", at, 15)
            continue
        if wagon == state.up:
            canvas.disc(at, 11.5, GOLD)
        canvas.badge(speedway.cast.carts[wagon].livery, at, 19)


@kept(maxsize=4)
def _scenery(track: Track, size: tuple[int, int], unit: float) -> Surface:
    """Drawn once, since there may be hundreds of pieces. They shrink so as not to hide a big track."""
    picture, margin = Surface(size, SRCALPHA), Vector2(0, 3 * unit)
    scale = Vector2(size[0] / track.length, (size[1] - 2 * margin.y) / track.width)
    pen = unit * min(1, math.sqrt(_ROOMY / (track.length * track.width)))

    def placed(at: Point) -> Vector2:
        return Vector2(at).elementwise() * scale + margin

    for centre, radius in track.mud:
        patch = FRect((0, 0), scale * 2 * radius).move_to(center=placed(centre))
        draw.ellipse(picture, _MUD, patch.inflate(0, 2 * unit))
    ramp = icon("ramp", max(1, round(16 * pen)), None)
    for lip, _ in track.ramps:
        picture.blit(ramp, ramp.get_rect(center=placed(lip) - (7 * pen, 0)))
    for kind, centre, radius in track.obstacles:
        for colour, edge in ((INK, 3), (_CLUTTER[kind], 2)):
            draw.aacircle(picture, colour, placed(centre), max(1, round((edge + 1.6 * radius / INCH) * pen)))
    return picture


def _draw_order(canvas: Canvas, row: FRect, state: State) -> None:
    """The leader is at the right, as he is on the track."""
    if not is_under_way(state):
        canvas.text(state.track.name, row, Style("bold", 15), FADED_CREAM, "centre")
        return
    place_of = places(state)
    standings = [*place_of, *(wagon for wagon in state.standings() if wagon not in place_of)]
    pitch = min(84, row.w / len(standings))
    for number, wagon in enumerate(standings):
        cell = FRect(row.centerx + (len(standings) / 2 - number - 1) * pitch, row.y, pitch, row.h)
        place = place_of.get(wagon)
        draw_wagon_badge(canvas, state, wagon, Vector2(cell.centerx - 16, cell.centery), 19)
        label = FRect(cell.centerx - 4, cell.y, 34, cell.h)
        canvas.text(
            ordinal(place) if place else "out",
            label,
            Style("bold", 14),
            GOLD if place == 1 else CREAM if place else FADED_CREAM,
        )
