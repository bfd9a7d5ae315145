"""The lists under Rowdy rules: the junk along the near fence, and the marks of the two plans."""

import math

from pygame import FRect, Vector2

from game.commentary.dogs import plight_words
from game.rules.geometry import INCH
from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.rowdy.junk import PLACES, Junk
from game.rules.joustin.rowdy.state import RowdyState, Showing, Zone, full_grip
from game.rules.joustin.state import State
from game.scenes.dogs.strays import Strays
from game.scenes.joustin import signs as classic
from game.scenes.joustin.flats import Prop
from game.scenes.joustin.rowdy import signs
from game.scenes.joustin.rowdy.looks import picture
from game.scenes.joustin.venue import Venue
from game.stage.actors import Actor
from game.stage.canvas import Canvas
from game.stage.comfort import throb

JUNK_ROW, BRAWL_ROW = 2.6, 0.9
"""The y of the piles, and of the two who fight just behind them."""
PILE_HEIGHT = 1.35
_PITCH = (PLACES[1] - PLACES[0]) / INCH
_STANCE = 0.9
_PLAN_ROOM = 26
_GRIP_HEIGHT = 5.45
_LABEL_ROOM = 26
_PLIGHT_ROOM = 20
_WIDE_OPEN_ROOM = 38


class RowdyVenue(Venue):
    call_height, tilt_call_y = 5.6, 2.1
    """Clear of the wounds and the grip that are shown over their heads."""
    cry_height = _GRIP_HEIGHT + 0.8
    brawl_zoom, brawl_level = 1.45, -2.3
    """The junk behind each Orc has to stay in the picture."""

    def __init__(self, state: State, flavour: int) -> None:
        super().__init__(state, flavour)
        self.piles: dict[int, Prop] = {}
        """Those that are whole, by their x in the rules."""
        self.gaits: tuple[Zone, ...] = ()
        """While the boars wait for the off."""
        self.showings: tuple[Showing, ...] = ()
        """From the revealing of the plans to the end of the tilt."""
        self.is_forfeit = False
        """Whether a dog has stopped either Orc in the pass of those plans, so that no guard counts."""
        self.is_planning = False
        """While a human plans, his prompt marks the boars' help and the one pile that matters."""
        self.mucky: set[int] = set()
        """The seats that have been in the dung, and still wear some."""
        self._tags_apart = sum(classic.tag_width(state, seat) for seat in SEATS) / 2 + 12
        for jouster in self.jousters:
            jouster.rider.sign_height = _GRIP_HEIGHT

    def actors(self) -> list[Actor]:
        return [*super().actors(), *self.piles.values()]

    def zone_spot(self, seat: int, zone: Zone) -> Vector2:
        """Where that part of a rider is on the plane."""
        jouster = self.jousters[seat]
        belly = jouster.spot("chest") + (0, 0.3)
        return belly + {Zone.HEAD: (jouster.way * 0.25, -1.3), Zone.BOOTS: (0, 1.3)}.get(zone, (0, 0))

    def draw(self, canvas: Canvas, viewport: FRect, state: State) -> None:
        """The bucking is put on for the picture alone, so that no beat has to know of it."""
        bucking = [self.jousters[seat].boar for seat, zone in enumerate(self.gaits) if zone == Zone.HEAD]
        hop = 0.4 * abs(throb(5.5 * self.age))
        for boar in bucking:
            boar.lift = hop
        super().draw(canvas, viewport, state)
        for boar in bucking:
            boar.lift = 0

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        assert isinstance(state, RowdyState)
        to_screen = self.camera.to_screen
        if state.winner is None and not self.showings and not self.is_planning:
            self._draw_junk_labels(canvas, state, viewport)
        for seat in sorted(self.mucky):
            if (jouster := self.jousters[seat]).orc.pose not in ("fly", "sprawl", "rise"):
                crown = to_screen(jouster.spot("top"))
                canvas.icon(picture(Junk.DUNG), crown, 1.3 * self.camera.inch * jouster.orc.scale)
        for seat, zone in enumerate(self.gaits):
            if not self.is_planning:
                signs.draw_gait(
                    canvas, viewport, to_screen(self.jousters[seat].boar.at - (0, 5.9)), seat, zone
                )
            if state.seen:
                box = signs.form_box(viewport, self.jousters[seat].way < 0, len(state.seen))
                signs.draw_form(canvas, box, seat, [each[seat] for each in state.seen])
        for seat in SEATS if state.winner is None else ():
            self._draw_marks_on(canvas, state, viewport, seat)
        super().draw_labels(canvas, state, viewport)

    def draw_tilt(self, canvas: Canvas, plate: FRect, seat: int) -> None:
        rolled, since = self.tilts[seat]
        signs.draw_tilt(canvas, plate.move(0, _PLAN_ROOM), rolled, self.age - since, seat == self.hitter)

    def place_plight(self, tag: FRect, state: State, seat: int) -> FRect:
        """On foot he stands among the junk, so it goes over his hearts."""
        assert isinstance(state, RowdyState)
        if self.jousters[seat].is_mounted:
            return tag
        return tag.move_to(midbottom=self.tag_spot(seat) + (0, 3 - _WIDE_OPEN_ROOM * state.exposed[seat]))

    def signs_reach(self) -> float:
        """While he plans, signs point at his head, belly and boots."""
        return 2.7 * self.camera.inch + 195 if self.is_planning else super().signs_reach()

    def has_tag(self, seat: int) -> bool:
        """In the saddle it would hide the junk, and it is his grip that matters there."""
        if seat in self.cries:  # it would cover the words
            return False
        jouster = self.jousters[seat]
        is_leaping_down = jouster.orc.lift > 1  # his face would be behind it
        return not (jouster.is_mounted or is_leaping_down or jouster.orc.pose in ("fly", "kick"))

    def tag_spot(self, seat: int) -> Vector2:
        """Over his head, clear of the junk and of his rival's."""
        orc, other = self.jousters[seat].orc, self.jousters[rival(seat)].orc
        apart = (orc.at.x - other.at.x) * self.camera.inch
        shove = math.copysign(max(0, self._tags_apart - abs(apart)) / 2, apart or seat - 0.5)
        return self.camera.to_screen(orc.at - (0, orc.height + 0.7)) + (shove, -48)

    def _draw_junk_labels(self, canvas: Canvas, state: RowdyState, viewport: FRect) -> None:
        """They give way to dogs. Out of shot, a panel would cut one in half."""
        in_shot, pitch = viewport.inflate(-64, -2 * _LABEL_ROOM), _PITCH * self.camera.inch
        taken = self.visitors.rooms(canvas, viewport) if isinstance(self.visitors, Strays) else []
        for pile in state.piles:
            if (prop := self.piles.get(pile.x)) and not prop.lift and not self._is_under_an_orc(prop):
                foot = self.camera.to_screen(prop.at)
                if in_shot.collidepoint(foot) and signs.junk_label_box(foot, pitch).collidelist(taken) < 0:
                    signs.draw_junk_label(canvas, foot, pile.junk, pitch)

    def _is_under_an_orc(self, prop: Prop) -> bool:
        """There, "Wide open" or "A wound" would be read as his own plight."""
        return any(not each.is_mounted and abs(each.orc.at.x - prop.at.x) < _STANCE for each in self.jousters)

    def _room_of(self, state: RowdyState, seat: int) -> FRect:
        """An Orc on foot and the signs over him, which what he says must not cover."""
        spot, feet = self.tag_spot(seat), self.camera.to_screen(self.jousters[seat].orc.at)
        top = spot.y - _WIDE_OPEN_ROOM * state.exposed[seat]
        top -= _PLIGHT_ROOM * bool(plight_words(state.pack.plight(seat)))
        return FRect(0, 0, classic.tag_width(state, seat), feet.y - top).move_to(midtop=(spot.x, top))

    def _hides_a_meeting(self, sign: FRect) -> bool:
        """A dog on the far verge is just behind the head of the rider who meets it."""
        return self.is_meeting_dog and isinstance(self.visitors, Strays) and self.visitors.covers_a_dog(sign)

    def _draw_marks_on(self, canvas: Canvas, state: RowdyState, viewport: FRect, seat: int) -> None:
        jouster, camera = self.jousters[seat], self.camera
        if state.exposed[seat] and self.has_tag(seat):
            signs.draw_wide_open(canvas, self.tag_spot(seat), self.age)
        if jouster.orc.speech and self.has_tag(seat):
            canvas.bubbles.append(self._room_of(state, seat))
        if not state.is_mounted:
            return
        over = camera.to_screen(jouster.boar.at - (0, _GRIP_HEIGHT))
        full = full_grip(state.profile(seat))
        if not self._hides_a_meeting(signs.grip_box(over, full)):  # his card has his grip too
            signs.draw_grip(canvas, over, state.grips[seat], full, seat)
        if self.is_planning:
            signs.name_grip(canvas, over, state.grips[seat])
        if self.showings and not self.is_forfeit:
            own, his = self.showings[seat], self.showings[rival(seat)]
            ahead = (jouster.way * 1.05, 0)  # or they would hide his face
            canvas.icon(
                "shield", camera.to_screen(self.zone_spot(seat, own.guard) + ahead), 1.1 * camera.inch
            )
            canvas.icon("target", camera.to_screen(self.zone_spot(seat, his.aim) + ahead), 0.7 * camera.inch)
            plate = classic.tilt_plate(viewport, is_left=jouster.way > 0).move(0, _PLAN_ROOM)
            signs.draw_plan(canvas, plate, own, is_blocked=own.aim == his.guard)


def junk_spot(x: int) -> Vector2:
    return Vector2(x / INCH, JUNK_ROW)
