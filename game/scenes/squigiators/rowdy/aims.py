"""Pointing at the pit: where to lob something, and where a prodded squig should fling its prey."""

import math
from abc import ABC, abstractmethod
from itertools import pairwise

from pygame import FRect, Vector2

from game.commentary.voice import counted
from game.rules.geometry import INCH, Point, inches
from game.rules.numerals import whole_percent as percent
from game.rules.squigiators.moves import heading_to
from game.rules.squigiators.rowdy.events import Missile, Tumbled
from game.rules.squigiators.rowdy.knocks import HARD_ENOUGH, HURTS_ON, KNOCK, MOST_KNOCKS, Injury
from game.rules.squigiators.rowdy.lobs import BLAST, BURST, SCENT, STRAY
from game.rules.squigiators.rowdy.questions import WIDEST_SWERVE, Lob, PickTrick, Prod, Trick
from game.rules.squigiators.rowdy.turn import JAB
from game.rules.squigiators.state import State
from game.scenes.cycling import cycled
from game.scenes.show import Show
from game.scenes.squigiators import markers
from game.scenes.squigiators.rowdy import forecast
from game.scenes.squigiators.rowdy.props import MEAT, SPORES, draw_reach
from game.scenes.squigiators.runs import dogs_aside, draw_run, label_run, reach_label
from game.scenes.squigiators.venue import Venue
from game.stage.canvas import Canvas, Style
from game.stage.cursor import Cursor
from game.stage.inputs import DIRECTIONS, Input, Press
from game.stage.theme import BAD, CREAM, GOLD, INK, Colour

NOTE_PITCH = 28
NOTCH = 15
"""Degrees that one press of an arrow turns a fling."""
_JABBED = f'Your squig gets +{JAB.amount}" and an extra bite.'

Leg = tuple[Vector2, Vector2]
"""A straight part of a flight, on the screen."""


class Aim(ABC):
    title: str
    label: str
    """Of the button that plays it."""

    def __init__(self, show: Show[State], venue: Venue, question: PickTrick) -> None:
        self.state, self.venue, self.question, self.seat = show.state, venue, question, question.seat
        self.names = [seat.name for seat in show.seats]

    @abstractmethod
    def trick(self) -> Trick: ...

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def point_at(self, at: Vector2) -> None:
        """A point of the screen."""

    @abstractmethod
    def steer(self, given: Input) -> bool: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def takes_click(self, at: Vector2) -> bool:
        """Whether a click there changes the aim, instead of playing it."""
        return False

    def update(self, seconds: float) -> None:
        """For keys that are held."""
        return

    def _on_screen(self, point: Point) -> Vector2:
        return self.venue.camera.to_screen(self.venue.arena.plane(point))

    def _draw_tumble(
        self, canvas: Canvas, tumbled: Tumbled, hurt: dict[int, Injury], colour: Colour
    ) -> list[Leg]:
        """Each squig's way from bump to bump, as far as the first crash on it that would hurt."""
        legs: list[Leg] = []
        for seat, path in tumbled.flights:
            own = [crash for crash in tumbled.crashes if crash.seat == seat and crash.tick > path[0].tick]
            slam = next((crash.tick for crash in own if crash.force >= HARD_ENOUGH and seat in hurt), None)
            if path[0].tick and seat not in hurt:
                continue  # he is only jostled
            bends, last = {crash.tick for crash in own}, slam or path[-1].tick
            corners = [
                path[0].at,
                *(at for tick, at in path if tick == last or (tick in bends and tick < last)),
            ]
            places = [self._on_screen(corner) for corner in corners]
            for start, end in pairwise(places):
                has_head = not slam and end is places[-1] and start.distance_to(end) > 14
                canvas.line(start, end, colour, 4, head=13 * has_head)
            if slam:
                canvas.icon("crash", places[-1], 30)
            legs += pairwise(places)
        return legs

    def _draw_notes(
        self, canvas: Canvas, about: Vector2, lines: list[str], colour: Colour, legs: list[Leg]
    ) -> None:
        """Near that point of the screen, but where they hide no squig and, if possible, no flight."""
        self.venue.draw_tags(canvas)
        camera, height = self.venue.camera, NOTE_PITCH * len(lines)
        width = max(markers.label_plate(canvas, camera, about, line).w for line in lines)
        offsets = [offset * camera.inch for far in (2, 4, 7) for offset in (far, -far - 3)]
        boxes = [
            FRect(0, 0, width, height)
            .move_to(midtop=about + (0, down - height * (down < 0)))
            .clamp(camera.viewport)
            for down in offsets
        ]
        clear = [box for box in boxes if self.venue.is_clear_of_fighters(box.inflate(0, 30))] or boxes
        box = min(clear, key=lambda box: any(box.clipline(*leg) for leg in legs))
        for row, line in enumerate(lines):
            markers.draw_label(canvas, camera, Vector2(box.midtop) + (0, NOTE_PITCH * row), line, colour)


def harm(injury: Injury) -> str:
    return f"{counted(injury.wounds, 'wound')} on {HURTS_ON[injury.cause]}+"


class LobAim(Aim):
    label = "Throw it!"

    def __init__(self, show: Show[State], venue: Venue, question: PickTrick, missile: Missile) -> None:
        super().__init__(show, venue, question)
        self.missile, self.title = missile, "Throw bait" if missile == "bait" else "Throw a puffball"
        squigs = self.state.standing()
        first = self.seat if self.seat in squigs else max(squigs, key=lambda s: self.state.fighters[s].wounds)
        start = venue.arena.plane(self.state.position(first)).move_towards(Vector2(), 3)
        self._cursor = Cursor(venue.camera, show.app.devices, start, self._on_floor)
        self._burst: tuple[Point, Tumbled, dict[int, Injury]] | None = None

    def trick(self) -> Lob:
        return Lob(self.missile, self.venue.arena.point(self._cursor.at))

    def text(self) -> str:
        how = f"Click the floor, or use the arrows. It lands {inches(STRAY)} off."
        is_out, name = self.seat in self.state.fallen, self.names[self.seat]
        if is_out:
            how = f"{name} is out, but you are not. {how}"
        if self.missile == "puffball":
            return f"{how} Squigs in the ring fly {inches(BLAST)} away from it, and walls hurt."
        return (
            f"{how} Any squig in the ring goes for it{'' if is_out else ', yours too'}. A meal heals "
            "a wound, but the eater is helpless until its next turn."
        )

    def point_at(self, at: Vector2) -> None:
        self._cursor.point_at(at)

    def steer(self, given: Input) -> bool:
        return self._cursor.handle(given)

    def update(self, seconds: float) -> None:
        self._cursor.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        camera, at, is_bait = self.venue.camera, self.trick().at, self.missile == "bait"
        middle, colour = self._on_screen(at), MEAT if is_bait else SPORES
        draw_reach(
            canvas,
            camera,
            self.venue.arena,
            self._cursor.at,
            SCENT if is_bait else BURST,
            colour,
            0,
            pitch=0.55,
        )
        legs: list[Leg] = []
        if refusal := self.question.refusal(self.trick()):
            lines, colour = [refusal], BAD
        elif is_bait:
            lines = self._draw_lure(canvas, at)
        else:
            lines, legs = self._draw_burst(canvas, at)
        self._draw_notes(canvas, middle, lines, colour, legs)
        # Last, or a row of hearts would hide where he is aiming.
        canvas.ring(middle, (STRAY / INCH + 0.3) * camera.inch, CREAM)
        canvas.icon(self.missile, middle, 28)

    def _draw_lure(self, canvas: Canvas, at: Point) -> list[str]:
        lines, lured = [], forecast.drawn_to(self.state, at)
        verb = "can reach" if len(lured) > 1 else "eats"  # only the first there gets it
        for seat in lured:
            run = forecast.run_to_bait(self.state, seat, at)
            draw_run(canvas, self.venue, self.state.position(seat), run, MEAT)
            who = "Yours" if seat == self.seat else self.names[seat]
            lines.append(f"{who} {verb} it: {percent(run.chance())}" if run.is_clear else f"{who} is blocked")
        return lines or ["Nobody smells it yet"]

    def _draw_burst(self, canvas: Canvas, at: Point) -> tuple[list[str], list[Leg]]:
        if self._burst is None or self._burst[0] != at:
            self._burst = (at, *forecast.burst(self.state, self.seat, at))
        _, tumbled, hurt = self._burst
        lines = [f"{self.names[seat]}: {harm(injury)}" for seat, injury in hurt.items()]
        return lines or ["Catches nobody"], self._draw_tumble(canvas, tumbled, hurt, SPORES)

    def _on_floor(self, at: Vector2) -> Vector2:
        edge = self.venue.arena.outline(at.as_polar()[1], -0.55)
        return edge if at.length() > edge.length() else at


class ProdAim(Aim):
    label = "Prod!"

    def __init__(self, show: Show[State], venue: Venue, question: PickTrick) -> None:
        super().__init__(show, venue, question)
        self._prod, self._flings = Prod(-1), list[forecast.Fling]()
        self._pick(likeliest_prey(self.state, question))

    def trick(self) -> Prod:
        return self._prod

    def text(self) -> str:
        run = forecast.prodded_run(self.state, self.seat, self._prod.prey)
        if not run.chance():
            prey = self.names[self._prod.prey]
            why = f"{prey} is still too far" if run.is_clear else "Something is in the way"
            return f"{_JABBED} {why}, so a jab now only gains ground."
        lines = [
            f"{self._hits(each)} ({percent(each.chance)}): {self._outcome(each)}" for each in self._flings
        ]
        gets_there = f"It arrives {percent(run.chance())} of the time{dogs_aside(self.state)}."
        how = "Click which way its bites should fling him, or use the arrows."
        return "\n".join([f"{_JABBED} {gets_there} {how}", *lines])

    def next_prey(self) -> None:
        prey = self.question.prey
        self._pick(cycled(prey, self._prod.prey, 1))

    def takes_click(self, at: Vector2) -> bool:
        spot, gladiators = self.venue.camera.to_plane(at), self.venue.cast.gladiators
        prey = min(self.question.prey, key=lambda seat: gladiators[seat].above(0.5).distance_to(spot))
        is_another = prey != self._prod.prey and gladiators[prey].bulk().collidepoint(spot)
        if is_another:
            self._pick(prey)
        return is_another

    def point_at(self, at: Vector2) -> None:
        way = (at - self._on_screen(self.state.position(self._prod.prey))).as_polar()[1]
        self._swerve_to(round(math.remainder(way - self._ahead(), 360)))

    def steer(self, given: Input) -> bool:
        """An arrow turns the fling towards that side of the screen."""
        if not isinstance(given, Press) or given.key not in DIRECTIONS:
            return False
        side = Vector2(1, 0).rotate(self._ahead() + self._prod.swerve).cross(DIRECTIONS[given.key])
        self._swerve_to(self._prod.swerve + (NOTCH if side > 0 else -NOTCH))
        return True

    def draw(self, canvas: Canvas) -> None:
        camera, state, prey = self.venue.camera, self.state, self._prod.prey
        run, victim = forecast.prodded_run(state, self.seat, prey), self._on_screen(state.position(prey))
        draw_run(canvas, self.venue, state.position(self.seat), run, GOLD if run.chance() else BAD)
        canvas.ring(victim, camera.inch * 1.1, GOLD, 3)
        if not run.chance():
            label_run(canvas, self.venue, state.position(self.seat), run, reach_label(run), CREAM)
            return
        for swerve in range(-WIDEST_SWERVE, WIDEST_SWERVE + 1, NOTCH):
            canvas.disc(victim + Vector2(3.6 * camera.inch, 0).rotate(self._ahead() + swerve), 2.2, CREAM)
        pointer = Vector2(camera.inch, 0).rotate(self._ahead() + self._prod.swerve)
        canvas.line(victim + 1.2 * pointer, victim + 3.6 * pointer, GOLD, 5, head=14)
        hardest = self._flings[-1]
        legs = self._draw_tumble(canvas, hardest.tumbled, hardest.injuries, CREAM)
        for each in self._flings:
            if not each.injuries:
                end = self._on_screen(each.tumbled.flights[0].path[-1].at)
                canvas.disc(end, 12, INK)
                canvas.disc(end, 10, CREAM)
                box = canvas.centred(20, 20).move_to(center=end)
                canvas.text(str(each.hits), box, Style("bold", 14), INK, "centre")
        slams = sum(each.chance for each in self._flings if prey in each.injuries) * run.chance()
        note = f"Hits something hard: {percent(slams)}" if slams else "Nothing hard that way"
        self._draw_notes(canvas, victim, [note], GOLD if slams else CREAM, legs)

    def _hits(self, fling: forecast.Fling) -> str:
        may_be_more = fling.hits == MOST_KNOCKS <= self.state.terms.squig.attacks
        return f"{fling.hits}+ hits" if may_be_more else counted(fling.hits, "hit")

    def _outcome(self, fling: forecast.Fling) -> str:
        if injury := fling.injuries.get(self._prod.prey):
            return f"crash, {harm(injury)}" + " each" * (len(fling.injuries) > 1 and injury.cause == "body")
        return "a harmless crash" if fling.tumbled.crashes else f"slides {inches(fling.hits * KNOCK)}"

    def _ahead(self) -> float:
        return heading_to(self.state, self.seat, self._prod.prey)

    def _pick(self, prey: int) -> None:
        self.title = f"Prod at {self.names[prey]}"
        self.can_arrive = bool(forecast.prodded_run(self.state, self.seat, prey).chance())
        self._set(Prod(prey))

    def _swerve_to(self, swerve: int) -> None:
        self._set(self._prod._replace(swerve=min(max(swerve, -WIDEST_SWERVE), WIDEST_SWERVE)))

    def _set(self, prod: Prod) -> None:
        if prod != self._prod:
            self._prod, self._flings = prod, forecast.flings(self.state, self.seat, prod)


def likeliest_prey(state: State, question: PickTrick) -> int:
    runs = {prey: forecast.prodded_run(state, question.seat, prey) for prey in question.prey}
    return max(runs, key=lambda prey: (runs[prey].chance(), -runs[prey].gap))
