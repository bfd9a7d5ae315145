"""How each event of a contest is acted out."""

from pygame import Vector2

from game.commentary.git_tossing import words
from game.engine.events import Event, Rolled
from game.rules.geometry import inches, moved
from game.rules.git_tossing import events as told
from game.rules.git_tossing.state import State
from game.scenes.git_tossing import dice, gags, losses, throw
from game.scenes.git_tossing.venue import Tape, Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import CREAM, GOLD, GOOD
from game.stage.timeline import Beat


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    cast, arena, wait = venue.cast, venue.arena, show.timeline.wait
    match event:
        case Rolled():
            yield from dice.throw_dice(show, venue, event)
        case told.ContestBegan():
            if event.number > 1:  # the first contest's venue is up already
                venue.begin_contest(show.state, event.number)
            show.tray.clear()
            show.commit()
            yield from gags.warm_up(show, venue)
        case told.ObstaclePlaced():
            show.commit()
            show.sound("place")
            venue.effects.burst(effects.DUST, arena.plane(event.obstacle.centre))
            yield from wait(0.6)
        case told.CornerTaken():
            show.commit()
            ogre = cast.ogres[event.seat]
            ogre.strike("idle")
            ogre.go(*arena.way_round(event.corner), seconds=0.9, facing=Vector2())
            show.sound("step")
            yield from wait(0.5)
        case told.AdvantageGained():
            show.commit()
            ogre = cast.ogres[event.seat]
            ogre.react("cheer", 0.9)
            ogre.say(f"{words.ADVANTAGES[event.advantage]}!", 1.8)
            yield from wait(0.6)
        case told.OrderSet():
            yield from gags.inspection(show, venue)
        case told.TossBegan():
            yield from throw.step_up(show, venue, event)
        case told.GitDipped():
            yield from throw.dip(show, venue, event)
        case told.LuckSpent():
            show.sound("reroll")
            venue.effects.burst(effects.STARS, cast.ogres[event.seat].at - (0, 4))
        case told.SpotMeasured():
            yield from throw.pace_out(show, venue, event)
        case told.GuessAltered():
            show.commit()
            venue.effects.pop(f"Guess now {inches(event.guess)}", cast.referee.at - (0, 4), GOOD)
            yield from wait(0.7)
        case told.FellShort():
            yield from throw.fall_short(show, venue, event)
        case told.GitFlew():
            yield from throw.let_fly(show, venue, event)
        case told.GitLanded():
            yield from throw.land(show, venue, event)
        case told.GitDied():
            show.sound("splat")
            cast.gits[event.git].strike("dead")
            venue.effects.pop("Dead", cast.gits[event.git].at - (0, 1), CREAM, 22, 0.8)
            show.commit()
            yield from wait(0.6)
        case told.GitCameRound():
            yield from _come_round(show, venue, event)
        case told.CourseSet():
            start = show.state.position(event.git)
            venue.course = (arena.plane(start), arena.plane(moved(start, event.heading, event.length)))
            throw.make_way(venue, *venue.course)
            dice.place_scatter_die(show, venue, event)
            yield from wait(0.6)
        case told.ShoutingEnded(loudest=int(loudest)):
            show.commit()
            show.sound("shout")
            cast.ogres[loudest].react("shout", 1.2)
            cast.ogres[loudest].say("LISTEN TO ME!", 1.2)
            venue.camera.shake(5)
            yield from wait(0.8)
            venue.camera.frame(*(venue.course or [Vector2()]), margin=9)
        case told.GitWalked():
            yield from _walk(show, venue, event)
        case told.GitBalked():
            show.sound("rustle")
            cast.gits[event.git].say("Nope.", 1)
            yield from wait(0.5)
        case told.GitLost():
            yield from losses.lose(show, venue, event)
        case told.TossScored():
            yield from _score(show, venue, event)
        case told.ContestEnded():
            venue.clear_marks()
            show.tray.clear()
            show.commit()
            yield from gags.argument(show, venue, event.winners)


def _come_round(show: Show[State], venue: Venue, event: told.GitCameRound) -> Beat:
    git = venue.cast.gits[event.git]
    is_dazed = not event.obeys and not show.state.terms.git.wilful
    git.strike("dazed" if is_dazed else "idle")
    git.say("Yes, boss!" if event.obeys else "Is it Tuesday?" if is_dazed else "I'm off.", 1.3)
    if is_dazed:
        show.sound("dizzy")
        venue.effects.burst(effects.STARS, git.at - (0, git.height))
    show.commit()
    yield from show.timeline.wait(0.8)


def _walk(show: Show[State], venue: Venue, event: told.GitWalked) -> Beat:
    git, end = venue.cast.gits[event.git], venue.arena.plane(event.to)
    is_dazed = git.pose == "dazed"
    seconds = 0.25 + git.at.distance_to(end) / (4.5 if is_dazed else 7)
    venue.camera.frame(git.at, end, margin=7)
    throw.make_way(venue, git.at, end)
    git.go(end, seconds=seconds, gait="dazed" if is_dazed else "run")
    show.sound("patter")
    yield from show.timeline.wait(seconds + 0.05)
    venue.course = None


def _score(show: Show[State], venue: Venue, event: told.TossScored) -> Beat:
    state, cast = show.state, venue.cast
    seat, git = state.gits[event.git].owner, cast.gits[event.git]
    best = max(map(state.best, state.seats))
    draws_level = event.score == best > state.best(seat)
    leads = event.score > best or draws_level
    corner = venue.arena.plane(state.corner(seat))
    venue.tape = Tape(corner, git.at, inches(event.score), GOLD if leads else CREAM)
    if git.pose != "dead":
        git.strike("idle")
        git.react("cheer" if leads else "idle", 1.5)
    if leads:
        venue.effects.pop("Joint lead!" if draws_level else "In the lead!", git.at - (0, 3), GOLD, 30, 1.3)
        cast.rouse_crowd("cheer", 1.6)
        show.sound("record")
        show.sound("cheer", 0.7)
    cast.ogres[seat].react("cheer" if leads else "sulk", 1.8)
    show.commit()
    yield from show.timeline.wait(1.3)
