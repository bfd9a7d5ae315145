"""How the events of a Rowdy bout are acted out."""

from bisect import bisect_right

from pygame import Vector2

from game.engine.events import Chose, Event, Rolled
from game.rules.geometry import INCH
from game.rules.squigiators.events import Unhurt, Wounded
from game.rules.squigiators.rowdy import events as told
from game.rules.squigiators.rowdy.knocks import CRUNCHING, HARD_ENOUGH, SLAM
from game.rules.squigiators.rowdy.lobs import BURST
from game.rules.squigiators.rowdy.questions import NOTHING, PickThrow
from game.rules.squigiators.state import Body, State
from game.scenes.show import Show
from game.scenes.squigiators import blows
from game.scenes.squigiators.rowdy.props import FIGURES, HEIGHT, MEAT, SPORES
from game.scenes.squigiators.venue import Venue
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump

SLOW_MOTION = 1.35
_CRUMBS = effects.Spray(MEAT, 12, 4, 0.1, 16)
_HEARTS = effects.Spray(MEAT, 4, 2.5, 0.7, -6, "heart")
_SPLINTERS = effects.Spray((150, 100, 52), 14, 6, 0.12, 22)
_CLOUD = effects.Spray(SPORES, 12, 7, 0.8, 0, is_cloud=True)


def beat_for(show: Show[State], venue: Venue, event: Event) -> Beat | None:
    """None for an event that Classic acts out."""
    match event:
        case told.Lobbed():
            return _lob(show, venue, event)
        case told.Prodded():
            return _prod(show, venue, event)
        case told.Lured():
            return _sniff(show, venue, event)
        case told.Gobbled():
            return _gobble(show, venue, event)
        case told.Tumbled():
            return _tumble(show, venue, event)
        case Rolled(roll=roll) if roll.purpose == SLAM and roll.figure is not None:
            venue.blows = []
            venue.camera.look_at(venue.cast.gladiators[roll.figure].at - (0, 0.7), 2.6)
            return blows.throw_dice(show, venue, event)
        case told.Slammed() if event.wounds_left < show.state.fighters[event.seat].wounds:
            return blows.suffer(show, venue, Wounded(event.seat, Body.SQUIG, event.wounds_left, event.by))
        case told.Slammed():
            return blows.shrug(show, venue, Unhurt(event.seat, "hide"))
        case told.Swallowed():
            venue.cast.gladiators[event.seat].strike("idle")
            show.sound("burp", 0.5)
        case Chose(question=PickThrow.tag) if event.answer == NOTHING:
            venue.cast.handlers[event.seat].say("Boo!", 1.2)
            show.sound("heckle")
            return show.timeline.wait(0.6)
    return None


def _lob(show: Show[State], venue: Venue, event: told.Lobbed) -> Beat:
    handler, end = venue.cast.handlers[event.seat], venue.arena.plane(event.at)
    venue.camera.frame(handler.at - (0, 2), end - (0, 2), margin=9)
    handler.play("lob", 0.6)
    yield from show.timeline.wait(0.3)
    thrown = Actor(FIGURES[event.missile], handler.at, HEIGHT)
    venue.cast.extras.append(thrown)
    show.sound("squig-lob")
    for share in show.timeline.over(0.65):
        thrown.at, thrown.turn = handler.at.lerp(end, share), 720 * share % 360
        thrown.lift = 2 * (1 - share) + 5 * hump(share)
        yield
    venue.cast.extras.remove(thrown)
    show.commit()
    if event.missile == "bait":
        venue.props.baits.append(thrown)
        thrown.squash()
        venue.effects.burst(effects.DUST, end)
        show.sound("splat", 0.6)
        venue.frame_fighters(end)  # the hop is next, and he may have a tie to break
        yield from show.timeline.wait(0.35)
        return
    for bearing in range(0, 360, 60):
        venue.effects.burst(_CLOUD, end + Vector2(BURST / INCH / 2, 0).rotate(bearing))
    venue.effects.pop("Foomp!", end - (0, 2), SPORES, 38, 0.8)
    venue.camera.shake(9)
    show.sound("squig-puff")
    yield from show.timeline.wait(0.15)


def _prod(show: Show[State], venue: Venue, event: told.Prodded) -> Beat:
    handler, squig = venue.cast.handlers[event.seat], venue.cast.gladiators[event.seat]
    grip, rump = handler.at - (0, 1.2), squig.at - (0, 1.1)
    rump = rump.move_towards(grip, 0.9)
    venue.camera.frame(handler.at - (0, 2), squig.at - (0, 2), margin=8)
    handler.react("prod", 1.2)
    squig.face(venue.cast.gladiators[event.prey].at)
    show.sound("squig-swish")
    for share in show.timeline.over(0.5):
        venue.props.pole = (grip, grip.lerp(rump, share**2))
        yield
    show.sound("squig-jab")
    squig.perform("hurt", 0.45)
    venue.effects.burst(blows.STARS, rump)
    venue.effects.pop("Yowp!", venue.over(event.seat), GOLD, 30, 0.7)
    show.commit()
    for share in show.timeline.over(0.4):
        squig.lift = 2 * hump(share)
        venue.props.pole = (grip, rump.lerp(grip, share**2 * bool(event.jabs_left)))
        yield
    squig.dent(0.35)
    if not event.jabs_left:
        squig.perform("bite")
        show.sound("chomp")
        handler.say("Me prod!", 1.3)
        venue.effects.pop("Ate the prod!", venue.over(event.seat), CREAM, 26, 0.9)
        venue.effects.burst(_SPLINTERS, rump)
        for share in show.timeline.over(0.6):
            venue.props.pole = (grip.lerp(rump, share), rump)
            yield
    venue.props.pole = None


def _sniff(show: Show[State], venue: Venue, event: told.Lured) -> Beat:
    squig = venue.cast.gladiators[event.seat]
    squig.face(venue.arena.plane(event.bait))
    squig.perform("cheer", 0.4)
    venue.effects.pop("Ham!", venue.over(event.seat), MEAT, 26, 0.7)
    show.sound("squig-sniff")
    show.commit()
    yield from show.timeline.wait(0.4)


def _gobble(show: Show[State], venue: Venue, event: told.Gobbled) -> Beat:
    squig, at = venue.cast.gladiators[event.seat], venue.arena.plane(event.bait)
    squig.face(at)
    squig.perform("bite")
    yield from show.timeline.wait(0.35)
    if eaten := next((bait for bait in venue.props.baits if bait.at.distance_to(at) < 0.001), None):
        venue.props.baits.remove(eaten)
    squig.strike("chew")
    venue.effects.burst(_CRUMBS, squig.above(0.4))
    if event.wounds > show.state.fighters[event.seat].wounds:
        venue.effects.burst(_HEARTS, squig.above())
        venue.effects.pop("+1", venue.over(event.seat), GOOD, 40, 0.9)
    show.sound("chomp")
    show.commit()
    yield from show.timeline.wait(0.6)


def _tumble(show: Show[State], venue: Venue, event: told.Tumbled) -> Beat:
    gladiators, plane = venue.cast.gladiators, venue.arena.plane
    routes = {
        seat: ([tick for tick, _ in path], [plane(at) for _, at in path]) for seat, path in event.flights
    }
    if not routes:
        return
    last, crashes = max(ticks[-1] for ticks, _ in routes.values()), list(event.crashes)
    # One word for each squig, or a rebound's would rub out that of the crash that matters.
    by_force = sorted(crashes, key=lambda crash: (crash.into != "body", crash.force))
    worst = {crash.seat: crash for crash in by_force if not venue.attack or crash.seat != venue.attack.seat}
    venue.begin_fight()
    venue.trail = []
    venue.camera.frame(*(at - (0, 1.5) for _, places in routes.values() for at in places), margin=7.5)
    show.sound("squig-skid")
    for share in show.timeline.over(SLOW_MOTION * last / told.TICKS_A_SECOND):
        now, venue.props.skids = share * last, []
        for seat, (ticks, places) in routes.items():
            squig, passed = gladiators[seat], min(max(bisect_right(ticks, now), 1), len(ticks) - 1)
            between = (now - ticks[passed - 1]) / (ticks[passed] - ticks[passed - 1])
            squig.at = places[passed - 1].lerp(places[passed], min(max(between, 0), 1))
            venue.props.skids.append([*places[:passed], squig.at])
            gone = min(max((now - ticks[0]) / (ticks[-1] - ticks[0]), 0), 1)
            if gone and places[0].distance_to(places[-1]) > 0.3:
                squig.hold("hurt", 0.3)
                squig.lift = 0.9 * hump(min(1, 1.6 * gone))
        while crashes and (crashes[0].tick <= now or share == 1):
            crash = crashes.pop(0)
            _crash(show, venue, crash, is_worst=crash == worst.get(crash.seat))
        yield
    for seat in routes:
        gladiators[seat].hold("idle", 0)
        if show.state.fighters[seat].is_chewing:
            gladiators[seat].strike("chew")
    show.commit()
    yield from show.timeline.wait(0.2)


def _crash(show: Show[State], venue: Venue, crash: told.Crash, is_worst: bool) -> None:
    squig = venue.cast.gladiators[crash.seat]
    squig.dent(-0.55 if crash.force >= HARD_ENOUGH else -0.2)
    if crash.force < HARD_ENOUGH or not is_worst:
        return
    is_crunch = crash.into != "body" and crash.force >= CRUNCHING
    word = "CRUNCH!" if is_crunch else "Clonk!" if crash.into == "body" else "Slam!"
    venue.effects.pop(word, venue.over(crash.seat), GOLD, 46 if is_crunch else 32, 0.9)
    venue.effects.burst(blows.STARS, squig.above(0.8))
    if crash.into != "body":
        venue.effects.burst(effects.CHIPS, squig.at)
        venue.effects.burst(effects.DUST, squig.at)
    venue.camera.shake(13 if is_crunch else 7)
    show.sound("squig-crunch" if is_crunch else "squig-bonk")
