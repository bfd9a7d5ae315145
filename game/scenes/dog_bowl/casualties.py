"""How saves, wounds and Guts are acted out."""

from game.engine.events import Event
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.state import State, Status, rival
from game.scenes.dog_bowl import gunfire
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD, GOOD
from game.stage.timeline import Beat, hump

_WOUNDS = {
    Status.FIT: "Wounded!",
    Status.DOGGED: "Last gasp!",
    Status.HANGING_ON: "Still standing!",
    Status.UNCONSCIOUS: "Out cold!",
    Status.REMOVED: "Scrapped!",
}


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    if venue.own_roll and isinstance(event, told.Saved | told.Wounded | told.GutsTested):
        yield from show.timeline.wait(TUMBLE_SECONDS + 0.04 - venue.own_roll.age)
    match event:
        case told.Saved():
            actor = venue.models[event.model]
            venue.effects.burst(gunfire.SPARKS, actor.chest())
            venue.effects.pop("Saved!", actor.overhead(), GOOD, 24)
            show.sound("bowl-clang")
            yield from show.timeline.wait(0.25)
        case told.Wounded():
            yield from _wound(show, venue, event)
        case told.GaveOut():
            actor = venue.models[event.model]
            venue.frame(actor.at)
            venue.effects.pop("", actor.overhead(), BAD, seconds=0)  # clears the air for his last words
            actor.say("Just… a short… nap.", 1)
            yield from show.timeline.wait(0.5)
            yield from _fall(show, venue, actor)
            show.commit()
            yield from _cart_off(show, venue, event.model)
        case told.GutsTested():
            actor = venue.models[event.model]
            words, colour = ("Holds firm", GOOD) if event.held else ("Flinches!", BAD)
            venue.effects.pop(words, actor.overhead(), colour, 22)
            actor.play("cheer" if event.held else "hurt", 0.4)
            yield from show.timeline.wait(0.22)
            venue.own_roll = None


def _wound(show: Show[State], venue: Venue, event: told.Wounded) -> Beat:
    actor = venue.models[event.model]
    show.commit()
    venue.effects.pop(_WOUNDS[event.status], actor.overhead(), BAD, 26)
    venue.effects.burst(gunfire.BOLTS, actor.chest())
    show.sound("bowl-oof" if show.state.profile(event.model).can_carry else "bowl-clang")
    if event.status in (Status.UNCONSCIOUS, Status.REMOVED):
        venue.crowd.rouse(rival(show.state.seat_of(event.model)), 1.4)
        yield from _fall(show, venue, actor)
    else:
        actor.play("hurt")
        yield from show.timeline.wait(0.35)
    venue.own_roll = None
    if event.status is Status.REMOVED:
        yield from _cart_off(show, venue, event.model)


def _fall(show: Show[State], venue: Venue, actor: Scrapper) -> Beat:
    if actor.pose != "down":
        actor.strike("hurt")
        for share in show.timeline.over(0.32):
            actor.lift, actor.turn = 0.95 * hump(share), (-80 if actor.flip else 80) * share**2
            yield
    actor.turn = 0
    actor.strike("down")
    actor.squash()
    venue.effects.burst(effects.DUST, actor.at)
    venue.camera.shake(1.2 * actor.height)
    show.sound("bowl-clatter")
    yield from show.timeline.wait(0.15)


def _cart_off(show: Show[State], venue: Venue, model: int) -> Beat:
    """The yard's magnet takes whatever will not get up again."""
    actor = venue.models[model]
    for ball in venue.balls.values():
        if ball.carrier is actor:
            ball.carrier, ball.at = None, actor.at.copy()
    venue.magnet = magnet = gunfire.Magnet(actor.at)
    for share in show.timeline.over(0.2):
        magnet.height = 2.2 + gunfire.HOIST * (1 - share) ** 2
        yield
    show.sound("bowl-clang", 0.7)
    for share in show.timeline.over(0.33):
        actor.lift = min(1.8, 12 * share) + gunfire.HOIST * share**3
        magnet.height = 2.2 + gunfire.HOIST * share**3
        yield
    venue.magnet, actor.is_gone = None, True
