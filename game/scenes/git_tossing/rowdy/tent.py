"""Gurund Shortstrider takes the sacks, opens them, and measures again."""

from game.rules.geometry import inches
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.state import State
from game.scenes.git_tossing.rowdy.venue import RowdyVenue, Sack
from game.scenes.git_tossing.venue import Tape
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import BAD, CREAM, GOLD, GOOD
from game.stage.timeline import Beat, hump, smooth


def call_for_sacks(show: Show[State], venue: RowdyVenue) -> None:
    stand = venue.referee_stand()
    venue.is_in_tent, venue.gear, venue.furrow = True, None, []
    venue.clear_marks()
    venue.camera.pull_back()
    show.tray.clear()
    venue.cast.referee.go(stand, seconds=0.7, gait="walk")


def open_tent(show: Show[State], venue: RowdyVenue, event: told.TentOpened) -> Beat:
    show.commit()
    show.sound("burp")
    venue.cast.referee.react("shrug", 2)
    venue.cast.referee.say(f"Elf meat might make me find another {inches(event.bribe)}.", 3)
    yield from show.timeline.wait(1.8)


def hand_over(show: Show[State], venue: RowdyVenue, event: told.SackHanded) -> Beat:
    """The same whatever is in it."""
    state, ogre = show.state, venue.cast.ogres[event.seat]
    start = ogre.at - (0, 3)
    end = venue.place_on_table(state, event.seat)
    sack = venue.sacks[event.seat] = Sack(start)
    ogre.react("release", 0.5)
    show.commit()
    for share in show.timeline.over(0.55):
        sack.at = start.lerp(end, share) - (0, 3 * hump(share))
        yield
    show.sound("place")


def call_out(show: Show[State], venue: RowdyVenue, event: told.CalledOut) -> Beat:
    venue.camera.pull_back()
    if sack := venue.sacks.get(event.accused):
        sack.accusers += (event.seat,)
    venue.cast.ogres[event.seat].react("shout", 1.4)
    venue.cast.ogres[event.seat].say(f"{show.seats[event.accused].name} is a CHEAT!", 1.8)
    venue.cast.ogres[event.accused].react("argue", 1.4)
    show.sound("shout")
    show.commit()
    yield from show.timeline.wait(1.4)


def open_sack(show: Show[State], venue: RowdyVenue, event: told.SackOpened) -> Beat:
    sack = venue.sacks.setdefault(event.seat, Sack(venue.place_on_table(show.state, event.seat)))
    rest = sack.at
    venue.camera.look_at(venue.referee_stand(), venue.camera.closest)
    show.sound("rustle")
    for share in show.timeline.over(0.9 if sack.accusers else 0.3):
        sack.at = rest - (0, 0.5 * hump(share * 3 % 1))
        yield
    sack.icon = "elf-meat" if event.has_meat else "turnip"
    venue.effects.burst(effects.STARS if event.has_meat else effects.LEAVES, rest - (0, 1))
    label, colour = ("Elf meat!", GOLD) if event.has_meat else ("A turnip", CREAM)
    venue.effects.pop(label, rest + (0, 5 if sack.accusers else 3.6), colour, 24, 1.2)
    show.sound("record" if event.has_meat else "boing", 0.7)
    show.commit()
    yield from show.timeline.wait(0.8)


def judge(show: Show[State], venue: RowdyVenue, event: told.Judged) -> Beat:
    number, score = max(event.marks, key=lambda mark: show.state.gits[mark[0]].score or 0)
    git, ogre, referee = venue.cast.gits[number], venue.cast.ogres[event.seat], venue.cast.referee
    venue.camera.pull_back()
    if event.verdict == "caught":
        referee.react("point", 1.6)
        referee.say("A bribe? For ME? Disgraceful.", 2)
        show.sound("whistle")
        for share in show.timeline.over(0.7):
            git.scale, git.turn = 1 - 0.9 * share, 360 * share
            yield
        venue.effects.burst(effects.DUST, git.at)
        venue.effects.pop("Struck off!", git.at, BAD, 30, 1.5)
        del venue.cast.gits[number]
    else:
        yield from _pace_again(show, venue, event, number, score)
    show.commit()
    ogre.react("cheer" if event.verdict == "bribed" else "sulk", 1.6)
    show.sound("cheer" if event.verdict == "bribed" else "laugh", 0.7)
    yield from show.timeline.wait(1.2)
    venue.tape = None
    referee.go(venue.referee_stand(), seconds=0.6, gait="walk")


def _pace_again(show: Show[State], venue: RowdyVenue, event: told.Judged, git: int, score: int) -> Beat:
    """In dainty steps for a friend, and in great bounds for a slanderer."""
    referee, is_bribed = venue.cast.referee, event.verdict == "bribed"
    corner, end = venue.arena.plane(show.state.corner(event.seat)), venue.cast.gits[git].at
    if is_bribed and (sack := venue.sacks.get(event.seat)):
        show.sound("chomp")
        venue.effects.burst(effects.BONES, sack.at)
        sack.icon = "bone"
    referee.say("Short steps. Bad knee." if is_bribed else "Slander! Long strides for you.", 2.4)
    stop = end.move_towards(corner, 1.5)
    start = venue.cast.first_paces(corner, stop)
    referee.go(start, seconds=0.5, gait="walk")
    yield from show.timeline.wait(0.55)
    referee.face(end)
    steps, taken = (16 if is_bribed else 3), 0
    for share in show.timeline.over(1.8 if is_bribed else 1.3):
        referee.at = start.lerp(stop, smooth(share))
        referee.lift = (0.25 if is_bribed else 1.8) * hump(share * steps % 1)
        reached = start.lerp(end, smooth(share))
        done = corner.distance_to(reached) / corner.distance_to(end) if end != corner else 1
        venue.tape = Tape(corner, reached, inches(round(score * done / 10) * 10), GOOD if is_bribed else BAD)
        if share * steps > taken + 1:
            taken += 1
            show.sound("step")
        yield
