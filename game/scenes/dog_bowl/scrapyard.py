"""The painted scrapyard: the floor, its markings, the walls and crates, and the heaps all round."""

from random import Random

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH, Block, Yard
from game.rules.geometry import INCH, Point
from game.scenes.dog_bowl import junk, paintwork
from game.scenes.dog_bowl.junk import blot, box, stroke
from game.stage import icons, lettering
from game.stage.ground import Palette, Turf
from game.stage.icons import mix, svg_colour
from game.stage.keeping import kept
from game.stage.noise import Field, ramp, tinted
from game.stage.theme import CREAM, INK, LIVERIES, Colour

TABLE = FRect(0, 0, SIDE / INCH, SIDE / INCH)
ZONE = ZONE_DEPTH / INCH
FENCE = 1.5
"""The height of the far fence, which stands just off the table."""

_WEEDS = Palette(
    shade=(84, 124, 62),
    grass=(118, 150, 70),
    sun=(164, 174, 84),
    earth=(222, 184, 132),
    stone=(150, 146, 146),
    petals=((240, 206, 84), (232, 226, 204)),
    dust=0.8,
)
_FLOORS = {
    "dirt": _WEEDS,
    "sand": _WEEDS._replace(earth=(240, 208, 144), grass=(168, 160, 80), gravel=0.6),
    "tarmac": _WEEDS._replace(earth=(176, 174, 176), grass=(108, 144, 84), gravel=0.4),
}
_SIGNS = ("BEWARE OF THE DOG", "NO BITING", "WE BUY TEETH", "FETCH OR DIE", "WHO'S A GOOD BOY?")
_PAVED = (FRect(13, 0, 14, 10), FRect(21, 38, 14, 10), FRect(13, 28, 8, 8), FRect(27, 12, 8, 8))
_FIXTURES = (
    (paintwork.puddle, ((32.5, 3.5), (15.5, 44.5), (31, 35.5), (16, 24))),
    (paintwork.drain, ((16, 6), (32, 42), (31, 26))),
    (paintwork.doodle, ((19.5, 3), (28.5, 45), (26.5, 14), (20, 34), (33, 8))),
)
SHADOWS = {"wall": 13, "crate": 3.6}


def plane(point: Point) -> Vector2:
    return Vector2(point) / INCH


def footprint(block: Block) -> FRect:
    corner = Vector2(block.left, block.top)
    return FRect(corner / INCH, (Vector2(block.right, block.bottom) - corner) / INCH)


def paint_scrapyard(
    yard: Yard, size: tuple[int, int], origin: icons.Point, inch: float, signs: tuple[str, ...] = _SIGNS
) -> pygame.Surface:
    """`origin` is the pixel of the table's top left corner. Opaque, and cached.

    Of the usual signs, only those in `signs` are hung.
    """
    return _painted(yard, size, origin, inch, signs, LIVERIES[:2])


@kept(maxsize=4)
def _painted(
    yard: Yard, size: tuple[int, int], origin: icons.Point, inch: float, signs: tuple[str, ...], _: object
) -> pygame.Surface:
    """The last argument keeps the paintings for different teams' colours apart."""
    return plan_scrapyard(yard, size, origin, inch, signs).surface


def plan_scrapyard(
    yard: Yard, size: tuple[int, int], origin: icons.Point, inch: float, signs: tuple[str, ...] = _SIGNS
) -> Turf:
    """Uncached, so its `surface` may be painted on."""
    rng = Random(yard.name)
    turf = Turf(size, origin, inch, "quarry", rng.randrange(10**6))
    turf.palette = _FLOORS[yard.ground]
    beyond = np.maximum(np.abs(turf.xs[None, :] - TABLE.centerx), np.abs(turf.ys[:, None] - TABLE.centery))
    beyond -= TABLE.w / 2
    _lay_floor(turf, yard, beyond, rng)
    _mark_out(turf, yard, rng)
    for block in yard.blocks:
        area = footprint(block)
        _stamp(turf, area, junk.shadow(area.w * 10, area.h * 10, SHADOWS[block.kind]))
    for block in yard.blocks:
        area = footprint(block)
        _stamp(
            turf, area, (junk.wall if block.kind == "wall" else junk.crates)(area.w * 10, area.h * 10, rng)
        )
    heaps = ramp(beyond + 1.3 * turf.noise(7, 11), 3, 7) * (beyond > 2.5)
    turf.sow(junk.scrap, 0.6, heaps, scale=2)
    _light(turf, beyond)
    _fence_in(turf, rng, signs)
    return turf


def _pixel(turf: Turf, at: Vector2) -> Vector2:
    return at * turf.inch + turf.origin


def _stamp(turf: Turf, area: FRect, shapes: str) -> None:
    """Shapes are in tenths of an inch from the area's corner, and may spill a little."""
    corner = _pixel(turf, Vector2(area.topleft))
    whole = pygame.Rect(corner, Vector2(area.size) * turf.inch).inflate(3 * turf.inch, 3 * turf.inch)
    turf.sketch(shapes, whole, (corner.x, corner.y), turf.inch / 10)


def _stamp_round(turf: Turf, at: Vector2, reach: float, shapes: str) -> None:
    """The same for shapes that lie all round their origin."""
    area = FRect(at, (0, 0)).inflate(2 * reach, 2 * reach)
    _stamp(turf, area, f'<g transform="translate({10 * reach} {10 * reach})">{shapes}</g>')


def _lay_floor(turf: Turf, yard: Yard, beyond: Field, rng: Random) -> None:
    wear = 0.62 + 0.2 * turf.noise(6, 0, 3, 0.6) - 0.7 * ramp(np.abs(beyond), 3, 0)
    bare, _ = turf.lay(wear, 0.7 * ramp(beyond, 0, 2))
    turf.sow(junk.litter, 0.16, bare)
    for area in _PAVED:
        _stamp(turf, area, paintwork.paving(rng, area.w * 10, area.h * 10))
    blocks = list(map(footprint, yard.blocks))
    for paint, places in _FIXTURES:
        for at in places:
            shapes = paint(rng)
            if FRect(0, 0, 3.4, 2.6).move_to(center=at).collidelist(blocks) < 0:
                _stamp_round(turf, Vector2(at), 2, shapes)
    for _ in range(7):
        skid = f"M0 {rng.uniform(0, 120):.0f}Q{rng.uniform(30, 90):.0f} 60 120 {rng.uniform(0, 120):.0f}"
        tread = f'<path d="{skid}" fill="none" stroke="#201818" stroke-width="3.4" opacity=".11"'
        tread += ' stroke-linecap="butt" stroke-dasharray="1.6 .9"'
        area = FRect(rng.uniform(0, 36), rng.uniform(0, 36), 12, 12)
        _stamp(turf, area, f'{tread}/>{tread} transform="translate(0 11)"/>')
    for _ in range(9):
        oil = "".join(
            blot(rng.gauss(15, 4), rng.gauss(15, 3), rng.uniform(1, 7), "#221c2c", 0.08) for _ in range(9)
        )
        _stamp(turf, FRect(rng.uniform(0, 45), rng.uniform(0, 45), 3, 3), oil)
    for _ in range(3):
        _track_paws(turf, Vector2(rng.uniform(10, 38), rng.uniform(10, 38)), rng)
    for _ in range(9):
        _stamp(turf, FRect(rng.uniform(1, 42), rng.uniform(1, 42), 5, 5), _crack(rng))


def _track_paws(turf: Turf, at: Vector2, rng: Random) -> None:
    """Something has been through the oil, and wandered off."""
    heading, steps = rng.uniform(0, 360), 14
    for step in range(steps):
        heading += rng.uniform(-8, 20)
        at += Vector2(1.5, 0).rotate(heading)
        ink = 0.4 - 0.26 * step / steps
        toes = ((2.2, -2.2), (3.4, -0.8), (3.4, 0.8), (2.2, 2.2))
        paw = blot(0, 0, 1.9, "#221c2c", ink) + "".join(blot(x, y, 0.8, "#221c2c", ink) for x, y in toes)
        turned = f'<g transform="rotate({heading:.0f}) translate(0 {step % 2 * 8 - 4}) scale(1.6)">{paw}</g>'
        if TABLE.collidepoint(at):
            _stamp(turf, FRect(at, (0, 0)), turned)


def _crack(rng: Random) -> str:
    """Flat and faint, so that it is never taken for cover."""
    forks = "".join(
        "M25 25l"
        + " ".join(
            "{:.1f} {:.1f}".format(*Vector2(rng.uniform(3, 6), 0).rotate(way + rng.uniform(-50, 50)))
            for _ in range(4)
        )
        for way in range(rng.randrange(120), 360, 120)
    )
    lip = f'<g transform="translate(.5 .7)">{stroke(forks, svg_colour(CREAM), 0.8, 0.22)}</g>'
    return lip + stroke(forks, "#2a2020", 0.8, 0.36)


def _mark_out(turf: Turf, yard: Yard, rng: Random) -> None:
    white, side = svg_colour(CREAM), TABLE.h * 10
    for seat, livery in enumerate(LIVERIES[:2]):
        zone, paint = FRect(seat * (TABLE.w - ZONE), 0, ZONE, TABLE.h), svg_colour(livery.colour)
        front, back = (1 - seat) * ZONE * 10, 1 if seat else -1
        dashes = stroke("".join(f"M{front} {y}v12" for y in range(4, round(side), 20)), paint, 2, 0.85)
        border = stroke(
            "".join(f"M{front} {y}l{8 * back} 8" for y in range(0, round(side), 8)), paint, 2.4, 0.35
        )
        _stamp(turf, zone, box(0, 0, ZONE * 10, side, paint, 'opacity=".07"') + border + dashes)
        _stamp(turf, FRect(seat * (TABLE.w - 1.6), 0, 1.6, TABLE.h), paintwork.chequers(livery.colour, side))
        _stamp_round(turf, plane(yard.goal(seat).centre), 6, paintwork.sunburst(livery.colour))
        emblem = icons.icon(livery.emblem, max(1, round(6 * turf.inch))).copy()
        emblem.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
        emblem.fill(livery.colour, special_flags=pygame.BLEND_RGB_ADD)
        for y in (7, TABLE.h - 7):
            turf.stamp(emblem, emblem.get_rect(center=_pixel(turf, Vector2(zone.centerx, y))))
    middle = TABLE.center
    _stamp(
        turf, FRect(middle[0], 0, 0, TABLE.h), stroke(f"M0 0V{side / 2 - 54}m0 108V{side}", white, 2.2, 0.8)
    )
    _stamp_round(turf, Vector2(middle), 5.5, paintwork.centre_circle())
    if yard.ground == "tarmac":
        bays = "".join(f"M{x} 0v46" for x in range(0, 241, 30)) + "M0 46h240"
        _stamp(turf, FRect(ZONE, 0, 24, 5), stroke(bays, svg_colour(junk.HAZARD), 1.2, 0.3))
        _stamp(
            turf,
            FRect(ZONE, TABLE.h - 4.6, 24, 5),
            stroke(bays.replace("M0 46h", "M0 0h"), svg_colour(junk.HAZARD), 1.2, 0.3),
        )
    for spot in yard.ball_spots:
        ring = stroke("M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-3-3l6 6m0-6l-6 6", white, 1.3, 0.6)
        _stamp(turf, FRect(plane(spot), (0, 0)), ring)
    for edge in (FRect(0, 0, 48, 0), FRect(0, 48, 48, 0), FRect(0, 0, 0, 48), FRect(48, 0, 0, 48)):
        _stamp(turf, edge, stroke(f"M0 0l{edge.w * 10} {edge.h * 10}", white, 1.6, 0.75))


def _light(turf: Turf, beyond: Field) -> None:
    """Floodlights on the table, and dusk on everything else."""
    reach = np.hypot(turf.xs[None, :] - TABLE.centerx, turf.ys[:, None] - TABLE.centery)
    light = 1 - 0.13 * ramp(reach, 16, 38) - 0.14 * ramp(beyond, 0, 14) + 0.015 * turf.noise(9, 12, 2)
    turf.wash(tinted((255, 252, 255), light), pygame.BLEND_RGB_MULT)


def _fence_in(turf: Turf, rng: Random, signs: tuple[str, ...]) -> None:
    for step in range(33):
        along = step * 1.53 - 0.5
        for seat, x in enumerate((-0.95, TABLE.w + 0.95)):
            paint = mix(LIVERIES[seat].colour, INK, 0.15) if step % 2 else (206, 198, 184)
            _stamp(turf, FRect(x, along, 0, 0), junk.tyre(rng.uniform(-0.6, 0.6), 0, 7.8, paint))
        _stamp(turf, FRect(along, TABLE.h + 0.95, 0, 0), junk.tyre(0, rng.uniform(-0.6, 0.6), 7.8))
    for step in range(-1, 21):
        sheet, paint = FRect(step * 2.4, -FENCE - 0.2, 2.5, FENCE), rng.choice(junk.PAINTS)
        top = rng.uniform(-1.5, 1.5)
        ribs = "".join(f"M{x} {top + 1:.1f}V14" for x in range(3, 24, 3))
        edge = f'stroke="{svg_colour(INK)}" stroke-width=".8"'
        _stamp(
            turf,
            sheet,
            box(0, 15, 24, 4, junk.SHADOW, 'opacity=".25"')
            + box(0, top, 25, 15 - top, svg_colour(paint), edge)
            + stroke(ribs, svg_colour(paint, -0.35), 1),
        )
    for place, words in enumerate(_SIGNS):
        if words in signs:
            _hang_sign(
                turf, words, Vector2(4.6 + 9.7 * place, -0.95), junk.HAZARD if place % 2 else CREAM, rng
            )


def _hang_sign(turf: Turf, words: str, at: Vector2, paint: Colour, rng: Random) -> None:
    # Lettered large and turned down to size, which keeps small letters whole.
    text = lettering.font("bold", 48).render(words, True, INK)
    sign = pygame.Surface((text.width + 44, 76), pygame.SRCALPHA)
    pygame.draw.rect(sign, INK, sign.get_rect(), 0, 8)
    pygame.draw.rect(sign, mix(paint, junk.RUST, 0.18), sign.get_rect().inflate(-10, -10), 0, 5)
    sign.blit(text, text.get_rect(center=sign.get_rect().center))
    sign = pygame.transform.smoothscale_by(
        pygame.transform.rotozoom(sign, rng.uniform(-3, 3), 1), turf.inch / 66
    )
    turf.stamp(sign, sign.get_rect(center=_pixel(turf, at)))
