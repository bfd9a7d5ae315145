"""The fair's business from the opening to each event's standings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Vector2

from game.commentary.festival import words
from game.engine.events import Rolled
from game.rules.festival import events as told
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.programme import Fixture
from game.rules.festival.state import POINT
from game.scenes.dice_beats import row_for, tumble
from game.scenes.festival import notices
from game.scenes.festival.board import Notice
from game.scenes.festival.cast import spot
from game.scenes.festival.venue import FLIGHT_SECONDS
from game.stage.effects import STARS
from game.stage.theme import GOLD, GOOD
from game.stage.timeline import Beat, hump, smooth

if TYPE_CHECKING:
    from game.scenes.festival.fair import FairShow

_BOASTS = ("Mine already!", "It'll suit me.", "I'd never cheat.", "Is it food?")


def open_the_fair(show: "FairShow") -> Beat:
    fair, wait = show.fair, show.timeline.wait
    fair.post(notices.welcome(show.state))
    show.sound("fair-gong")
    yield from wait(1.2)
    for tribe in fair.tribes:
        fair.lit = (tribe.seat,)
        tribe.chief.react("cheer", 1)
        tribe.chief.say(_BOASTS[tribe.seat], 1.2)
        fair.crowd.cheer(1, fair.lit)
        show.sound("shout" if tribe.seat % 2 else "warcry", 0.6)
        yield from wait(1.1)
    fair.lit = ()
    fair.post(None)
    cloak, dwarf = fair.crowd.cloak, fair.crowd.dwarf
    fair.close_on_the_cloak()
    show.sound("record")
    fair.caption = "The prize: a Dwarf's beard cloak!"
    yield from wait(0.7)
    fair.effects.burst(STARS, cloak.at - (0, 2.6))
    yield from wait(0.7)
    dwarf.react("rage", 2.2)
    dwarf.say("I was USING that!", 1.9)
    show.sound("fair-grumble")
    yield from wait(1.9)
    fair.caption = ""
    fair.camera.pull_back()
    yield from wait(0.8)


def draw_lot(show: "FairShow", rolled: Rolled) -> Beat:
    fair, wanted = show.fair, show.state.terms.drawn
    if not show.drawn:
        fair.post(notices.programme((), wanted))
        yield from show.timeline.wait(0.6)
    hat = [game for game in DISCIPLINES if Fixture(game) not in show.drawn]
    row = row_for(show, rolled)
    if 1 <= rolled.total <= len(hat):
        show.drawn += (Fixture(hat[rolled.total - 1]),)
        row.result = show.drawn[-1].title
    yield from tumble(show, rolled, 0.6, row)
    fair.notice = notices.programme(show.drawn, max(0, wanted - len(show.drawn)))
    show.sound("place")
    yield from show.timeline.wait(0.6)


def post_programme(show: "FairShow", event: told.ProgrammeSet) -> Beat:
    show.commit()
    show.tray.clear()
    if show.drawn:
        show.fair.notice = notices.programme(event.fixtures)
    else:
        show.fair.post(notices.programme(event.fixtures))
    show.fair.crowd.cheer(1.5)
    show.sound("cheer")
    yield from linger(show, 3)


def announce(show: "FairShow", fixture: Fixture) -> Beat:
    fair = show.fair
    show.commit()
    fair.lit, show.is_taking_bets = (), False
    for tribe in fair.tribes:
        tribe.chief.strike("idle")
    fair.post(notices.poster(show.state, fixture))
    fair.crowd.cheer(1.6)
    show.sound("record" if fixture.worth > 1 else "fair-gong")
    yield from show.timeline.wait(3.2)
    if (last := show.state.leg_up) is not None:
        fair.post(Notice("A leg-up!", words=notices.leg_up(show.state, show.names())))
        fair.lit, fair.tribes[last].has_leg_up = (last,), True
        fair.tribes[last].chief.react("cheer", 1.6)
        fair.effects.burst(STARS, fair.tribes[last].chief.at)
        show.sound("boing")
        yield from show.timeline.wait(2.6)
        fair.lit = ()


def draw_round(show: "FairShow") -> Beat:
    show.commit()
    fair, state = show.fair, show.state
    if state.is_knock_out:
        drawn = [*(seat for bout in state.bouts for seat in bout), *state.byes]
        out = [seat for seat in state.seats if seat not in drawn]
        for tribe in fair.tribes:
            tribe.chief.strike("sulk" if tribe.seat in out else "idle")
        fair.lit, fair.bouts, fair.byes = (), (), ()
        is_news = len(state.seats) > 2
        if is_news:
            fair.post(notices.draw(state, show.names()))
        yield from line_up(show, [*out[: len(out) // 2], *drawn, *out[len(out) // 2 :]])
        fair.bouts, fair.byes = state.bouts, state.byes
        for left, right in state.bouts:
            fair.tribes[left].chief.flip, fair.tribes[right].chief.flip = False, True
        show.sound("war-drums")
        yield from show.timeline.wait(2.2 if is_news else 0.3)
    show.tray.clear()
    if state.fixture and notices.bettor(state) is not None:
        show.is_taking_bets = True
        fair.post(notices.bets(state, state.fixture, show.names()))
        fair.crowd.bookie.react("cheer", 1.2)
        fair.crowd.bookie.say(f"Bets! I pay {len(state.seats)} for 1!", 2)
        yield from show.timeline.wait(1)


def take_bet(show: "FairShow", bet: told.BetPlaced) -> Beat:
    fair, tribe = show.fair, show.fair.tribes[bet.seat]
    show.commit()
    tribe.teeth = bet.teeth_left
    if show.state.fixture:
        fair.notice = notices.bets(show.state, show.state.fixture, show.names())
    if bet.stake:
        fair.throw("tooth", bet.stake, fair.purse(bet.seat), fair.crowd.till())
        fair.tribes[bet.on].chief.react("cheer", 0.8)
        show.sound("fair-teeth")
    else:
        fair.crowd.bookie.react("jeer", 0.8)
    yield from show.timeline.wait(1 if bet.stake else 0.6)


def come_back(show: "FairShow", played: Sequence[int]) -> Beat:
    """From a bout. Only one that leaves a knock-out unfinished is worth a notice of its own."""
    fair, state = show.fair, show.state
    for tribe in fair.tribes:
        is_out = tribe.seat in played and tribe.seat not in state.furthest()
        tribe.has_leg_up = tribe.seat == state.leg_up and not is_out
    if not (state.is_knock_out and (state.bouts or len(state.furthest()) > 1)):
        return
    through = fair.tribes[max(played, key=state.reached.__getitem__)]
    for seat in played:
        fair.tribes[seat].chief.strike("idle" if seat == through.seat else "sulk")
    through.chief.react("cheer", 2)
    fair.lit = (through.seat,)
    fair.crowd.cheer(2, fair.lit)
    coming = f" Next: {notices.pairing(state.bouts[0], show.names())}." if state.bouts else ""
    fair.post(Notice(through.name, words=f"goes through to the final!{coming}"))
    show.sound("cheer")
    yield from show.timeline.wait(2.2)


def call_places(show: "FairShow", fixture: Fixture, ended: told.EventEnded) -> Beat:
    """From last to first."""
    fair, wait, called = show.fair, show.timeline.wait, []
    fair.lit, fair.bouts, fair.byes = (), (), ()
    for tribe in fair.tribes:
        tribe.has_leg_up = False
        tribe.chief.strike("idle")
    fair.post(notices.placings(fixture, ended, show.names(), ()))
    show.sound("fair-drum-roll")
    yield from wait(1.2)
    for place in sorted(set(ended.places), reverse=True):
        seats = [seat for seat, own in enumerate(ended.places) if own == place]
        called += seats
        fair.notice, fair.lit = notices.placings(fixture, ended, show.names(), called), tuple(seats)
        if place == 1:
            fair.crowd.cheer(2.5, ended.winners)
            show.sound("cheer" if ended.winners else "groan")
        for seat in seats:
            is_last = place == max(ended.places)
            fair.tribes[seat].chief.react(
                "cheer" if seat in ended.winners else "sulk" if is_last else "idle", 3.5
            )
        gains = [gain * (seat in seats) for seat, gain in enumerate(ended.gained)]
        yield from count_points(show, gains, [Vector2(7.5, -8)] * len(gains))
    show.commit()
    show.gained = ended.gained
    show.read_the_scores()
    yield from wait(1.4)


def count_points(show: "FairShow", gains: Sequence[int], sources: Sequence[Vector2]) -> Beat:
    """Stars fly from each tribe's source to its plate, and its score ticks up as they land."""
    fair = show.fair
    before = [tribe.points for tribe in fair.tribes]
    stars = [min(12, -(-gain // POINT)) for gain in gains]
    for seat, count in enumerate(stars):
        fair.throw("star", count, sources[seat], fair.purse(seat) - (0.7, 0))
    yield from show.timeline.wait(FLIGHT_SECONDS - 0.1)
    for star in range(1, max(stars) + 1):
        for tribe, gain in zip(fair.tribes, gains, strict=True):
            tribe.points = before[tribe.seat] + (gain if star >= stars[tribe.seat] else star * POINT)
        show.sound("fair-point")
        yield from show.timeline.wait(min(0.1, 0.5 / max(stars)))
    for seat, gain in enumerate(gains):
        if gain:
            fair.effects.pop(f"+{words.points(gain)}", fair.purse(seat) - (0, 1.2), GOLD, 36)
    yield from show.timeline.wait(0.3)


def settle_bets(show: "FairShow", settled: told.BetsSettled) -> Beat:
    fair, staked, bookie = show.fair, show.state.bets, show.fair.crowd.bookie
    fair.lit = ()
    if any(bet and bet.stake for bet in staked):
        fair.post(notices.payouts(show.state, settled.payouts, show.names()))
        yield from show.timeline.wait(0.8)
        for tribe, paid in zip(fair.tribes, settled.payouts, strict=True):
            if paid:
                fair.throw("tooth", min(paid, 12), fair.crowd.till(), fair.purse(tribe.seat) + (0.9, 0))
                fair.effects.pop(f"+{words.teeth(paid)}", fair.purse(tribe.seat) - (0, 1.2), GOOD, 26, 2.2)
                tribe.chief.react("cheer", 2)
        is_ahead = words.is_bookie_ahead(staked, settled.payouts)
        bookie.react("cheer" if is_ahead else "jeer", 2.4)
        bookie.say("Lovely doing business!" if is_ahead else "I'm ruined!", 2.4)
        show.sound("fair-teeth" if any(settled.payouts) else "laugh")
        yield from show.timeline.wait(FLIGHT_SECONDS + 0.2)
        show.commit()
        show.read_the_scores()
        yield from show.timeline.wait(1.8)
    show.commit()
    show.read_the_scores()
    fair.post(notices.standings(show.state, show.names(), show.gained, staked, settled.payouts))
    yield from line_up(show, show.state.table_order())
    fair.lit = tuple(seat for seat, place in enumerate(notices.table_places(show.state)) if place == 1)
    yield from linger(show, 3)


def line_up(show: "FairShow", order: Sequence[int]) -> Beat:
    """The chiefs hop to these places, left to right, and take their banners with them."""
    tribes = [show.fair.tribes[seat] for seat in order]
    moves = [(tribe, tribe.x, spot(place, len(tribes))) for place, tribe in enumerate(tribes)]
    moves = [(tribe, start, end) for tribe, start, end in moves if start != end]
    if moves:
        show.sound("patter")
        for share in show.timeline.over(1):
            for tribe, start, end in moves:
                tribe.stand(end if share == 1 else start + (end - start) * smooth(share))
                tribe.chief.lift = tribe.banner.lift = 0.45 * hump(share * 3 % 1)
            yield
    for tribe in tribes:
        tribe.stand(tribe.x)


def linger(show: "FairShow", seconds: float) -> Beat:
    """Time to read the board, unless a human is about to be asked when to go on."""
    yield from show.timeline.wait(0.5 if show.has_humans() else seconds)
