"""The end of the Festival: the teeth are counted, and the cloak is put on."""

from copy import copy
from typing import TYPE_CHECKING

from pygame import Vector2

from game.rules.festival import events as told
from game.rules.festival.standings import TEETH_A_POINT
from game.rules.festival.state import POINT
from game.scenes.festival import cast, notices
from game.scenes.festival.beats import count_points, line_up
from game.scenes.festival.board import Notice
from game.scenes.festival.venue import FLIGHT_SECONDS
from game.stage.actors import Actor
from game.stage.effects import DUST, STARS
from game.stage.timeline import Beat, hump, smooth

if TYPE_CHECKING:
    from game.scenes.festival.fair import FairShow

_RISES = (2.3, 1.5, 0.9, 0)
"""The height of each place's block."""
_PODIUM = (1, 0, 2, 3)
"""Who stands where, from the left: the winner has the runner-up on one side and the third on the other."""


def cash_teeth(show: "FairShow", cashed: told.TeethCashed) -> Beat:
    fair, wait = show.fair, show.timeline.wait
    fair.lit = ()
    fair.post(notices.reckoning(show.state, show.names(), cashed.gained))
    fair.crowd.bookie.say("Cash 'em in!")
    show.sound("fair-gong")
    yield from wait(1.6)
    for tribe, gain in zip(fair.tribes, cashed.gained, strict=True):
        spent = min(gain // POINT * TEETH_A_POINT, 15)
        fair.throw("tooth", spent, fair.purse(tribe.seat) + (0.9, 0), fair.crowd.till())
        tribe.chief.react("cheer" if gain else "sulk", 2.5)
    show.sound("fair-teeth")
    yield from wait(FLIGHT_SECONDS + 0.4)
    yield from count_points(show, cashed.gained, [fair.crowd.till()] * len(fair.tribes))
    show.commit()
    show.read_the_scores()
    fair.notice = notices.reckoning(show.state, show.names(), cashed.gained)
    yield from wait(2.8)


def call_decider(show: "FairShow", called: told.DeciderCalled) -> Beat:
    fair = show.fair
    show.commit()
    fair.post(notices.decider(called.tribes, show.names()))
    fair.lit = called.tribes
    fair.crowd.cheer(2)
    show.sound("fair-gong")
    yield from show.timeline.wait(3.4)


def award_cloak(show: "FairShow", seat: int) -> Beat:
    fair, wait, winner = show.fair, show.timeline.wait, show.fair.tribes[seat]
    fair.lit, fair.bouts, fair.byes = (), (), ()
    for tribe in fair.tribes:
        tribe.chief.strike("idle")
    fair.understudies = cloaked, stand = copy(winner.chief), copy(fair.crowd.cloak)
    cloaked.figure, cloaked.scale = cast.champion(seat), 1.12
    cloaked.strike("cheer")
    stand.strike("bare")
    fair.post(Notice("And the cloak goes to…", words="Hush at the back. Put that halfling down."))
    final = told.CloakAwarded(seat).apply(show.state)  # the log and the commentator must wait for the drum
    order, places = final.table_order(), notices.table_places(final)
    yield from line_up(show, [order[rank] for rank in _PODIUM if rank < len(order)])
    show.sound("fair-drum-roll")
    for share in show.timeline.over(1.3):
        for tribe in fair.tribes:
            tribe.place = places[tribe.seat]
            tribe.stand(tribe.x, min(_RISES[tribe.place - 1], _RISES[0] * share))
        yield
    show.commit()
    show.read_the_scores()
    fair.lit = (seat,)
    fair.post(notices.crowning(show.state, seat, show.names()))
    fair.camera.shake(6)
    show.sound("cheer")
    for tribe in fair.tribes:
        tribe.chief.strike("cheer" if tribe is winner else "sulk")
    fair.crowd.cheer(2)
    yield from wait(1.2)
    yield from _fly_cloak(show, winner.chief.at + (0, 0.4))
    winner.chief.figure, winner.chief.scale = cloaked.figure, cloaked.scale
    fair.understudies = ()
    winner.chief.squash()
    fair.crown(seat)
    for spray in (DUST, STARS, STARS):
        fair.effects.burst(spray, winner.chief.at - (0, 1.8))
    for fan in fair.crowd.fans:
        fan.actor.pose = "cheer"
    fair.crowd.bookie.strike("cheer")
    show.sound("fanfare")
    yield from wait(1.6)
    fair.crowd.dwarf.strike("rage")
    fair.crowd.dwarf.say("Two hundred years, that took!", 2.4)
    show.sound("fair-grumble")
    yield from wait(1.4)
    winner.chief.say("Still warm!", 2.2)
    for _ in range(2):
        show.sound("fair-rocket")
        yield from wait(1.2)


def _fly_cloak(show: "FairShow", to: Vector2) -> Beat:
    fair, stand = show.fair, show.fair.crowd.cloak
    cloak = fair.flying_cloak = Actor(stand.figure, stand.at, stand.height, pose="loose")
    stand.strike("bare")
    show.sound("sword-swish")
    for share in show.timeline.over(1.2):
        cloak.at, cloak.lift = stand.at.lerp(to, smooth(share)), 3.4 * hump(share)
        yield
    fair.flying_cloak = None
