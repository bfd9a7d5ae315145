"""Where the sign with an Ogre's range stands: near him, and over nothing that he needs to see."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect, Vector2

from game.scenes.git_tossing.venue import Venue

SIZE = Vector2(130, 34)
_STEPS = range(-8, 9)
_PITCH = Vector2(30, 22)


def place_sign(venue: Venue, seat: int, taken: Sequence[FRect] = ()) -> Vector2:
    """Its middle on the plane, for the wide shot. `taken` is any other signs, on the screen."""
    camera, cast, arena = venue.camera, venue.cast, venue.arena
    inch, size = camera.wide_inch, SIZE / camera.wide_inch

    def on_plane(box: FRect) -> FRect:
        corner = (Vector2(box.topleft) - camera.viewport.center) / inch + camera.wide_shot.center
        return FRect(corner, Vector2(box.size) / inch)

    players = [*cast.ogres, cast.referee, *(git for gits in cast.waiting for git in gits)]
    figures = [
        FRect(0, 0, each.height, each.height + 1).move_to(midbottom=each.destination() + (0, 1))
        for each in players
    ]
    in_the_way, view = [*figures, *map(on_plane, taken)], on_plane(camera.viewport.inflate(-8, -8))
    ogre, lines = (
        cast.ogres[seat].destination(),
        list(zip(arena.corners, [*arena.corners[1:], arena.corners[0]], strict=True)),
    )

    def cost(sign: FRect) -> tuple[int, float]:
        wide = sign.inflate(0.8, 0.8)
        is_on_field = arena.board.holds(arena.point(Vector2(sign.center))) or any(
            wide.clipline(*line) for line in lines
        )
        return len(sign.collidelistall(in_the_way)) + 2 * is_on_field, ogre.distance_to(sign.center)

    spots = (ogre + _PITCH.elementwise() * Vector2(step) / inch for step in product(_STEPS, _STEPS))
    return Vector2(min((FRect(spot - size / 2, size).clamp(view) for spot in spots), key=cost).center)
