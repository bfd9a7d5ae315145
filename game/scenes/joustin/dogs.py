"""Stray dogs in the lists, and the broken charges that they make."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import FRect, Vector2

from game.commentary import dog_costs
from game.rules.dogs.grounds import Grounds, PlaceDog
from game.rules.dogs.pack import Outcome
from game.rules.geometry import INCH, Point
from game.rules.joustin import events as told
from game.rules.joustin.dogs import grounds_of
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.state import State
from game.scenes.dogs.caption import Caption
from game.scenes.dogs.strays import Strays
from game.scenes.joustin import passes
from game.scenes.joustin.jouster import plane
from game.scenes.joustin.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.canvas import LABEL, Canvas
from game.stage.theme import BAD, CREAM, GOOD, INK, LIVERIES
from game.stage.timeline import Beat

_PARTS: dict[str, tuple[str, str, str]] = {
    Outcome.ATTACKS: ("hurt", "skid", "Gerroff!"),
    Outcome.BLOCKS: ("shout", "skid", "Shift!"),
    Outcome.BARKS: ("hurt", "paw", "Shush!"),
    Outcome.WHINES: ("idle", "graze", "Aww. Who's a good boy?"),
    Outcome.TRIPS: ("hurt", "skid", "Whoa!"),
    Outcome.UNDERFOOT: ("shout", "paw", "Mind the trotters!"),
    Outcome.RUNS: ("shout", "idle", "Never touched it!"),
    Outcome.HIDES: ("idle", "idle", "Eh?"),
    Outcome.SUBMITS: ("cheer", "idle", "Dat's right!"),
    "strike": ("couch", "paw", ""),
    "shoo": ("shout", "paw", ""),
    "rise": ("idle", "idle", ""),
}
"""For each cue: the rider's pose, the boar's, and what he says."""
_AFTER_THE_TILT = {
    dog_costs.JOUSTIN[outcome]: f"{what} The tilt is over, and its result stands."
    for outcome, what in (
        (Outcome.ATTACKS, "He may be wounded."),
        (Outcome.BLOCKS, "He stops to hit it."),
        (Outcome.WHINES, "He stops to pat it."),
        (Outcome.TRIPS, "The boar falls."),
    )
}
_ON_ITS_NOSE = 24
"""Degrees, for a boar that is down."""
_INCHES_A_SECOND = 11
_CLOSE_BY = 13
_HAUNCH = Vector2(1.6, 0.8)
_SIGNS_HEIGHT = 6.2
"""Of an Orc, mounted or not, with his grip or his wounds over him."""


class JoustStrays(Strays):
    costs = dog_costs.JOUSTIN
    placing_hint = "Click beside your rival's lane, or use the arrows and Enter."
    height = 1.9
    rewordings: ClassVar = {"No surprise": "No charge bonus", "Bold": "Bold: +1"}

    def __init__(self, show: Show[State], venue: Venue) -> None:
        super().__init__(show, venue)
        self._venue = venue
        self._cursor = Vector2()
        self._whined_at: set[int] = set()
        """In this pass."""

    def grounds(self) -> Grounds:
        return grounds_of(self.show.state.terms.lists)

    def figure_of(self, character: int) -> Actor:
        jouster = self._venue.jousters[character]
        jouster.rider.sit()
        return jouster.body

    def beside(self, figure: Actor, dog: Actor, home: Vector2) -> Vector2:
        """Clear of the boar, which is longer than it is tall."""
        across = 2.5 + 0.65 * dog.height
        return figure.at + (across if home.x > figure.at.x else -across, 0.1)

    def heel(self, friend: Actor, dog: Actor) -> Vector2:
        """By the boar's hind legs: behind one that stands on its mark, a panel would cover it."""
        if any(friend is jouster.rider for jouster in self._venue.jousters):
            return friend.at + (_HAUNCH.x if friend.flip else -_HAUNCH.x, _HAUNCH.y)
        return super().heel(friend, dog)

    def cue_character(self, character: int, cue: str) -> None:
        jouster, (pose, gait, words) = self._venue.jousters[character], _PARTS[cue]
        if cue == Outcome.WHINES:
            self._whined_at.add(character)
        if not jouster.is_mounted:
            jouster.orc.react("shout", 0.8)
            return
        jouster.rider.strike("idle")
        jouster.rider.react(pose, 1.3)
        jouster.spur(gait)
        if words:
            jouster.rider.say(words, 1.4)

    def shooing_cost(self, character: int) -> str:
        return "You lose this tilt" if self.show.state.is_mounted else super().shooing_cost(character)

    def announce(self, caption: Caption) -> None:
        if not self._venue.is_charging:
            caption = caption._replace(cost=_AFTER_THE_TILT.get(caption.cost, caption.cost))
        if self.show.state.terms.rowdy and caption.cost == self.costs[Outcome.SUBMITS]:
            caption = caption._replace(cost="+1 on his next tilt or armour roll.")  # no spear is rolled
        super().announce(caption)

    def begin_pass(self) -> None:
        self._whined_at.clear()
        self.send_home()

    def plight_tags(self, canvas: Canvas) -> Iterator[tuple[str, FRect]]:
        """The rules end last pass's helplessness only as he sets off, but it can no longer harm him."""
        state = self.show.state
        for seat, plight in self.pack.plights:
            if self._venue.is_in_the_air(seat):  # it would hang where he is not, or over his face
                continue
            is_over = state.is_mounted and seat not in self._whined_at
            felt = plight._replace(is_helpless=False) if is_over else plight
            if not state.is_mounted and state.charger != seat:  # he has no charge to lose the bonus of
                felt = felt._replace(startled=0)
            if words := self._words_for(felt):
                tag = self._plight_tag(canvas, words, self.figure_of(seat))
                yield words, self._venue.place_plight(tag, state, seat)

    def frame(self, *spots: Vector2) -> None:
        """With room above for a rider and what he says. A rival close by would be half behind a panel."""
        bodies = [jouster.body.at for jouster in self._venue.jousters]
        spots += tuple(at for at in bodies if any(at.distance_to(spot) < _CLOSE_BY for spot in spots))
        self.place.camera.frame(*spots, *(spot - (0, 4) for spot in spots), margin=3.5)

    def frame_find(self) -> None:
        self.place.camera.pull_back()

    def first_spot(self, question: PlaceDog) -> Point:
        """On the rival's verge, as the tip advises, and as near the middle as there is room."""

        def fault(spot: Point) -> tuple[bool, bool, int]:
            reached = self._lanes_reached(spot)
            return rival(question.seat) not in reached, question.seat in reached, abs(spot.x)

        return min(question.candidates(), key=fault)

    def frame_for_placing(self, cursor: Vector2) -> None:
        super().frame_for_placing(cursor)
        self._cursor = cursor

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for seat, jouster in enumerate(self._venue.jousters):
            jouster.boar.turn = -jouster.way * _ON_ITS_NOSE if self.pack.plight(seat).is_down else 0

    def send_home(self) -> None:
        """A dog that barred the way goes back to the middle of its territory."""
        for number, dog in self.dogs.items():
            if dog.pose == "snarl":
                self.go_home(number)

    def mark_the_ground(self, canvas: Canvas) -> None:
        """On foot nobody moves, so territories no longer matter."""
        if self.at_screen is not None:
            self._draw_lanes(canvas)
        elif self.show.state.is_mounted:
            super().mark_the_ground(canvas)

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        if self.show.state.winner is None:
            super().draw_labels(canvas, viewport)
        if (seat := self.at_screen) is None:
            return
        reached, riders = self._lanes_reached(self.point(self._cursor)), self.show.state.riders
        way = "higher up" if riders[rival(seat)].y < riders[seat].y else "lower down"
        words, colour = {
            (False, True): ("Reaches only your rival's lane", GOOD),
            (True, False): ("Reaches only your own lane", BAD),
        }.get((seat in reached, rival(seat) in reached), (f"Reaches both lanes: try {way}", CREAM))
        sign = FRect(0, 0, 340, 36).move_to(midtop=(viewport.centerx, viewport.y + 60))
        canvas.frame(sign, INK, 0, 12)
        canvas.text(words, sign, LABEL, colour, "centre")

    def _room_of(self, actor: Actor) -> FRect:
        room, camera = super()._room_of(actor), self.place.camera
        if any(actor is jouster.body for jouster in self._venue.jousters):
            top = camera.to_screen(actor.at - (0, _SIGNS_HEIGHT))
            room.union_ip(FRect(0, 0, 2 * self._venue.signs_reach(), 1).move_to(midtop=top))
        return room

    def _lanes_reached(self, spot: Point) -> list[int]:
        grounds = self.grounds()
        return [seat for seat in SEATS if grounds.covers(spot, Point(spot.x, self.show.state.riders[seat].y))]

    def _draw_lanes(self, canvas: Canvas) -> None:
        to_screen = self.place.camera.to_screen
        for seat, at in enumerate(self.show.state.riders):
            left, right = (to_screen(plane(Point(way * abs(at.x), at.y))) for way in (-1, 1))
            lane = FRect(left.x, left.y - 3, right.x - left.x, 6)
            canvas.frame(lane.inflate(3, 3), INK, 0, 4)
            canvas.frame(lane, LIVERIES[seat].colour, 0, 3)
            for share in (0.2, 0.45, 0.7):
                canvas.badge(LIVERIES[seat], left.lerp(right, share + 0.1 * seat), 20)


def catch_up(show: Show[State], venue: Venue) -> Beat:
    """Take both boars to where the rules have them. Their legs are saved up, so that they go together."""
    ends = [_drawn_x(show.state, venue, seat) for seat in SEATS]
    gaps = [end - jouster.boar.at.x for end, jouster in zip(ends, venue.jousters, strict=True)]
    movers = [seat for seat in SEATS if abs(gaps[seat]) > 0.05]
    if not movers:
        return
    venue.cries.clear()
    venue.tilts.clear()
    venue.camera.pull_back()
    for seat in movers:
        jouster = venue.jousters[seat]
        jouster.boar.flip = gaps[seat] < 0
        jouster.rider.strike(jouster.lance if venue.is_charging else "idle")
        jouster.spur("gallop", passes.GALLOP)
    show.sound("boar-gallop", 0.7)
    yield from passes.run(show, venue, ends, 0.15 + max(map(abs, gaps)) / _INCHES_A_SECOND * venue.haste)
    for seat in movers:
        jouster = venue.jousters[seat]
        jouster.spur("gallop", passes.SLOW_MOTION)
        if abs(ends[seat]) >= venue.cast.end:
            jouster.boar.flip = ends[seat] > 0
            jouster.spur("idle")


def _drawn_x(state: State, venue: Venue, seat: int) -> float:
    """The figures are larger than their bases, so one that has finished its charge stands a little short."""
    at, other, jouster = state.riders[seat], state.riders[rival(seat)], venue.jousters[seat]
    if not venue.is_charging:
        return plane(at).x
    is_poised = abs(at.x) == BOAR_BASE // 2 or abs(at.x - other.x) == BOAR_BASE
    x = plane(at).x - jouster.way * is_poised * (passes.POISED - BOAR_BASE / 2 / INCH)
    return x if (x - jouster.boar.at.x) * jouster.way > 0 else jouster.boar.at.x


def bitten(show: Show[State], venue: Venue, event: told.Bitten) -> Beat:
    jouster, is_hurt = venue.jousters[event.seat], event.wounds_left < show.state.wounds[event.seat]
    venue.effects.pop("Bitten!" if is_hurt else "No harm", jouster.spot("top"), BAD if is_hurt else CREAM)
    if is_hurt:
        jouster.rider.react("hurt", 0.8)
        venue.effects.burst(effects.STARS, jouster.spot("chest"))
        venue.camera.shake(10)
        show.sound("orc-bonk")
    show.commit()
    yield from show.timeline.wait(0.7)
