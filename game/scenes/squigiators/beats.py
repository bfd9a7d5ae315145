"""How each event of a bout is acted out. The blows have a file of their own."""

from pygame import Vector2

from game.commentary.squigiators.quips import HECKLES
from game.engine.events import Event, MatchEnded, Rolled
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.geometry import INCH
from game.rules.squigiators import events as told
from game.rules.squigiators.moves import HOP
from game.rules.squigiators.state import Body, State
from game.scenes import dice_beats
from game.scenes.fans import jeer
from game.scenes.show import Show
from game.scenes.squigiators import blows
from game.scenes.squigiators.cast import SQUIG, new_gladiator
from game.scenes.squigiators.venue import GONE, Venue
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import CREAM, GOLD, LIVERIES
from game.stage.timeline import Beat, hump, smooth

BOUND = 2.8
"""Inches that a squig covers in one spring."""
BOUND_SECONDS = 0.27
CAGE_DROP = 3.5
_SPLINTERS = effects.Spray((150, 100, 52), 18, 9, 0.24, 26)
_SCUFF = effects.DUST._replace(specks=5, speed=2, size=0.17)


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case Rolled():
            yield from _throw_dice(show, venue, event)
        case told.KitChosen():
            show.sound("squig-clang", 0.6)
            venue.cast.rouse(event.seat, 1.2)
        case told.DroppedIn():
            yield from _drop_in(show, venue, event)
        case told.TurnBegan():
            _begin_turn(show, venue, event.seat)
        case told.SetOff():
            yield from _set_off(show, venue, event)
        case told.Moved():
            yield from (_hop if event.gait == "hop" else _run)(show, venue, event)
        case told.Bounced():
            yield from _bounce(show, venue, event)
        case told.Dawdled() if event.turns > 5:
            heckle(show, venue)
        case MatchEnded():
            yield from _celebrate(show, venue, event.winners)
        case _:
            yield from blows.act_out(show, venue, event)


def heckle(show: Show[State], venue: Venue) -> None:
    """From somebody in shot, or else from the near side, whose heads are in the way of a close one."""
    camera, fans = venue.camera, venue.cast.fans
    in_shot = [fan for fan in fans if camera.viewport.collidepoint(camera.to_screen(fan.at - (0, 1)))]
    jeer(fans, in_shot or sorted(fans, key=lambda fan: fan.at.y)[-6:], HECKLES)
    show.sound("heckle")


def _throw_dice(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    purpose = rolled.roll.purpose
    if purpose == SCATTERING:
        # It takes no time, so a die that must be rolled again is replaced before it is seen.
        show.tray.put(dice_beats.row_name(rolled), dice_beats.row_for(show, rolled))
    elif purpose in (ROLL_OFF, HOP):
        yield from dice_beats.tumble(show, rolled, 0.22 if purpose == ROLL_OFF else 0.45)
    else:
        yield from blows.throw_dice(show, venue, rolled)


def _drop_in(show: Show[State], venue: Venue, event: told.DroppedIn) -> Beat:
    cast, marks = venue.cast, dict(zip(event.order, map(venue.arena.plane, event.marks), strict=True))
    yield from show.timeline.wait(0.5)
    cast.take_stations(event.order, 1.1)
    cages = [
        Actor("cage", at, SQUIG * 1.2, LIVERIES[seat].colour)
        for seat, at in marks.items()
        if show.state.fighters[seat].body is Body.SQUIG
    ]
    cast.extras += cages
    show.sound("squig-winch")
    for share in show.timeline.over(1.2):
        for cage in cages:
            cage.lift = CAGE_DROP + GONE * (1 - share) ** 3
        yield
    for seat, at in marks.items():
        cast.gladiators[seat] = new_gladiator(show.state, seat, at)
    for cage in cages:
        for spray in (effects.DUST, _SPLINTERS):
            venue.effects.burst(spray, cage.at - (0, CAGE_DROP + 1.5))
        cast.extras.remove(cage)
    show.sound("rocks")
    show.sound("squig-snarl")
    for share in show.timeline.over(0.45):
        for seat, gladiator in cast.gladiators.items():
            gladiator.lift = CAGE_DROP * (1 - share) + 1.5 * hump(share)
            if show.state.fighters[seat].body is Body.BOSS:  # he jumps down from the rim
                gladiator.at = cast.handlers[seat].at.lerp(marks[seat], share)
                gladiator.lift = 3 * hump(share)
        yield
    for gladiator in cast.gladiators.values():
        gladiator.dent(0.45)
        gladiator.perform("cheer", 0.9)
        venue.effects.burst(effects.DUST, gladiator.at)
    show.sound("thud")
    show.sound("squig-crowd")
    venue.camera.shake(7)
    cast.rouse(None, 1.6)
    show.commit()
    yield from show.timeline.wait(0.9)


def _begin_turn(show: Show[State], venue: Venue, seat: int) -> None:
    show.tray.clear()
    venue.begin_turn(show.state, seat)
    if not show.state.terms.rowdy:  # there, a prod means something
        venue.cast.handlers[seat].react("prod", 1.2)


def _set_off(show: Show[State], venue: Venue, event: told.SetOff) -> Beat:
    squig = venue.cast.gladiators[event.seat]
    show.commit()
    if event.prey is None:
        way = Vector2(event.length / INCH, 0).rotate(event.heading)
        venue.course = (squig.at, squig.at + way.clamp_magnitude(3.5))
        venue.frame_fighters(squig.at + way)
        venue.effects.pop("Double!", venue.over(event.seat), GOLD, 30, 0.9)
        squig.perform("dazed")
        show.sound("squig-huh")
        yield from show.timeline.wait(0.65)
        venue.course = None


def _hop(show: Show[State], venue: Venue, event: told.Moved) -> Beat:
    squig, end = venue.cast.gladiators[event.seat], venue.arena.plane(event.to)
    start, far = squig.at, squig.at.distance_to(end)
    bounds = max(1, round(far / BOUND))
    stride = min(1, far / bounds / BOUND)
    venue.trail.append(start)
    venue.frame_fighters(end)
    squig.face(end)
    for bound in range(bounds):
        show.sound("squig-hop")
        for share in show.timeline.over(BOUND_SECONDS * stride**0.5):
            squig.at = start.lerp(end, (bound + share) / bounds)
            squig.lift = 0.5 * stride * squig.size() * hump(share)
            squig.hold("hop", share * 0.99)
            yield
        squig.dent(0.3 * stride)
        venue.effects.burst(_SCUFF, squig.at)
    squig.hold("idle", 0)


def _run(show: Show[State], venue: Venue, event: told.Moved) -> Beat:
    boss, end = venue.cast.gladiators[event.seat], venue.arena.plane(event.to)
    start, is_charge = boss.at, event.gait == "charge"
    venue.trail.append(start)
    venue.frame_fighters(end)
    boss.face(end)
    boss.strike("run")
    show.sound("squig-warcry" if is_charge else "patter")
    for share in show.timeline.over(0.25 + start.distance_to(end) / (14 if is_charge else 8)):
        boss.at = start.lerp(end, share**1.6 if is_charge else smooth(share))
        yield
    boss.strike("idle")
    boss.face(venue.cast.gladiators[show.state.nearest(event.seat)[0]].at)


def _bounce(show: Show[State], venue: Venue, event: told.Bounced) -> Beat:
    squig, away = venue.cast.gladiators[event.seat], Vector2(1, 0).rotate(event.normal)
    squig.dent(-0.5 if abs(away.x) > abs(away.y) else 0.5)
    squig.perform("hurt", 0.3)
    venue.effects.burst(effects.CHIPS, squig.at - away * 0.5)
    venue.effects.burst(blows.STARS, squig.above(0.9))
    venue.effects.pop("Boing!" if event.off == "wall" else "Bonk!", venue.over(event.seat), CREAM, 24, 0.7)
    venue.camera.shake(5)
    show.sound("boing" if event.off == "wall" else "squig-bonk")
    show.commit()
    yield from show.timeline.wait(0.3)


def _celebrate(show: Show[State], venue: Venue, winners: tuple[int, ...]) -> Beat:
    show.tray.clear()
    venue.begin_fight()
    venue.trail = []
    venue.frame_fight(*winners)
    for seat in winners:
        champion = venue.cast.gladiators[seat]
        champion.hold("cheer", 0)
        venue.cast.handlers[seat].strike("cheer")
        venue.effects.burst(blows.STARS, champion.above())
        venue.champion = champion
    for fan in venue.cast.fans:
        fan.pose = "cheer"
    show.sound("squig-crowd")
    show.commit()
    for seat in winners:
        venue.effects.pop("Champion!", venue.cast.gladiators[seat].at + (0, 1.5), GOLD, 48, 1.3)
    for volley in range(5):
        for seat in winners:
            for colour in (LIVERIES[seat].colour, GOLD, CREAM):
                at = venue.cast.gladiators[seat].above() + (2.5 * (volley % 3 - 1), -0.5)
                venue.effects.burst(effects.Spray(colour, 9, 8, 0.07, 7), at)
        yield from show.timeline.wait(0.26)
    venue.camera.pull_back()  # to show the whole cave on its feet
