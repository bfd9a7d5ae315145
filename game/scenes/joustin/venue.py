"""The lists as they are drawn: the ground, the cast, and the marks that a joust leaves."""

from collections.abc import Iterator
from random import Random

from pygame import FRect, Vector2

from game.engine.events import Rolled
from game.rules.joustin.state import State
from game.scenes.dogs.strays import Strays
from game.scenes.joustin import signs
from game.scenes.joustin.cast import Cast
from game.scenes.joustin.grounds import paint_lists
from game.stage import atelier, terrain
from game.stage.actors import Actor
from game.stage.camera import CLOSEST, Camera
from game.stage.canvas import Canvas
from game.stage.ground import painter
from game.stage.place import Place

EYE_LEVEL = -2.7
"""What a close shot looks at: the faces, with the front row of the crowd above them."""
_TILT_LEVEL = -3.5
"""Higher, to leave room over the riders for the sums."""
_USUAL_SHOT = FRect(-9.7, -12.2, 19.4, 18.4)
_BEYOND_THE_ENDS = 5.4
_TAG_ROOM = 52


class Venue(Place[State]):
    call_height = 4.3
    """How far over their feet a brawl is called."""
    tilt_call_y = -5.0
    cry_height = 5.0
    """How far over his boar's feet the tail of a rider's warcry ends."""
    brawl_zoom, brawl_level = 1.6, -2.9
    """Any closer, and the front row of the stands would lose their heads."""

    def __init__(self, state: State, flavour: int) -> None:
        rng = Random(f"{flavour} venue")
        self.cast = Cast(state, rng)
        self.jousters = self.cast.jousters
        self._spread = max(1, (2 * self.cast.end + _BEYOND_THE_ENDS) / _USUAL_SHOT.w)
        """Longer lists need a wider shot, from which the camera has further to close in."""
        camera = Camera(_USUAL_SHOT.scale_by(self._spread), CLOSEST * self._spread)
        cast, ground = self.cast, state.terms.level.ground
        paint = painter(paint_lists, end=cast.end, far=cast.far, ground=ground, seed=rng.randrange(10**6))
        super().__init__(camera, paint)
        self.haste = 1.0
        """The share of the usual time that things take. What has been seen before goes quicker."""
        self.is_charging = False
        self.is_meeting_dog = False
        self.middle = 0.0
        """Where the two last met, which a dog may have made anywhere along the lists."""
        self.craters: list[Vector2] = []
        self.cries: dict[int, signs.Sign[str]] = {}
        self.tilts: dict[int, signs.Sign[Rolled]] = {}
        self.hitter: int | None = None
        self.flashes: list[signs.Sign[Vector2]] = []

    def actors(self) -> list[Actor]:
        return self.cast.everyone()

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        """The crowd and the charge first, as they are soon wanted all at once."""
        close = self.camera.wide_inch * self.camera.closest * canvas.unit
        for fan in {(fan.figure, fan.colour): fan for fans in self.cast.fans for fan in fans}.values():
            yield from fan.rehearse(close, "cheer", "jeer")
        for jouster in self.jousters:
            yield from jouster.boar.rehearse(close, "gallop")
            yield from jouster.rider.rehearse(close, "couch", "hurt")
        yield from self.chores(canvas, [jouster.orc for jouster in self.jousters])

    def close_on(self, x: float, zoom: float = CLOSEST, y: float = EYE_LEVEL) -> None:
        if y == EYE_LEVEL and not all(jouster.is_mounted for jouster in self.jousters):
            zoom, y = min(zoom, self.brawl_zoom), self.brawl_level
        self.camera.look_at(Vector2(x, y), zoom * self._spread)

    def close_on_tilt(self, x: float, zoom: float = 1.7) -> None:
        self.close_on(x, zoom, _TILT_LEVEL)

    def is_lined_up(self) -> bool:
        return not self.tilts and all(abs(each.boar.at.x) == self.cast.end for each in self.jousters)

    def is_ridden(self) -> bool:
        """Whether anybody is still seen in the saddle, whatever the rules have come to."""
        return any(jouster.is_mounted for jouster in self.jousters)

    def flash(self, at: Vector2) -> None:
        self.flashes = [signs.Sign(at, self.age)]

    def draw(self, canvas: Canvas, viewport: FRect, state: State) -> None:
        super().draw(canvas, viewport, state)
        for jouster in self.jousters:
            if jouster.is_mounted and atelier.is_patient():
                jouster.ready_to_fall()

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        for at in self.craters:
            self.camera.lay(canvas, terrain.crater, 1.3, at, alpha=0.4)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        """A joust measures nothing."""

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        to_screen = self.camera.to_screen
        for at, since in self.flashes:
            signs.draw_flash(canvas, to_screen(at), self.camera.inch, self.age - since)
        for seat, (words, since) in self.cries.items():
            jouster = self.jousters[seat]
            head = jouster.boar.at - (0, self.cry_height) if jouster.is_mounted else jouster.spot("top")
            signs.draw_warcry(canvas, viewport, to_screen(head), seat, words, self.age - since)
        for seat in self.tilts:
            self.draw_tilt(canvas, signs.tilt_plate(viewport, is_left=self.jousters[seat].way > 0), seat)
        if not self.tilts and state.winner is None:
            self._draw_tags(canvas, state, viewport)

    def _draw_tags(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        """His card has his hearts too, so they are left out rather than half hidden."""
        strays = self.visitors if isinstance(self.visitors, Strays) else None
        taken = strays.caption_rooms(canvas, viewport) if strays else []
        plights = [tag for _, tag in strays.plight_tags(canvas)] if strays else []
        for seat in filter(self.has_tag, range(len(self.jousters))):
            spot = self.tag_spot(seat)
            spot.y += 22 * (signs.tag_box(spot, state, seat).collidelist(plights) >= 0)
            spot.y = min(spot.y, viewport.bottom - _TAG_ROOM)
            tag = signs.tag_box(spot, state, seat)
            if viewport.left <= tag.centerx <= viewport.right and tag.collidelist(taken) < 0:
                spot.x = tag.clamp(viewport).centerx
                signs.draw_tag(canvas, spot, state, seat)

    def draw_tilt(self, canvas: Canvas, plate: FRect, seat: int) -> None:
        rolled, since = self.tilts[seat]
        signs.draw_tilt(canvas, plate, rolled, self.age - since, seat == self.hitter)

    def place_plight(self, tag: FRect, state: State, seat: int) -> FRect:
        """Where the tag that says what a dog did to him goes, given its usual place under him."""
        return tag

    def signs_reach(self) -> float:
        """How far to the side of an Orc his signs may go, on the screen."""
        return 85

    def is_in_the_air(self, seat: int) -> bool:
        jouster = self.jousters[seat]
        return not jouster.is_mounted and (jouster.orc.pose == "fly" or jouster.orc.lift > 1)

    def has_tag(self, seat: int) -> bool:
        return self.jousters[seat].orc.pose != "fly"

    def tag_spot(self, seat: int) -> Vector2:
        """On the screen."""
        jouster = self.jousters[seat]
        stood = jouster.boar if jouster.is_mounted else jouster.orc
        return self.camera.to_screen(stood.at + (0, stood.base))
