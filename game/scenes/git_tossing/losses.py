"""The six ways to lose a git, acted out."""

from pygame import Vector2

from game.rules.git_tossing.events import GitLost
from game.rules.git_tossing.state import Loss, State
from game.scenes.git_tossing import gags
from game.scenes.git_tossing.throw import wind_up
from game.scenes.git_tossing.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.actors import Actor
from game.stage.theme import BAD
from game.stage.timeline import Beat, hump

_CAPTIONS = {
    Loss.SAUCED: 'Eaten! 0"',
    Loss.STRAINED: 'Strained! 0"',
    Loss.DROPPED: 'Dropped! 0"',
    Loss.PIT: 'Gorger! 0"',
    Loss.CROWD: 'Eaten! 0"',
    Loss.SQUASHED: "Squashed!",
}


def lose(show: Show[State], venue: Venue, event: GitLost) -> Beat:
    cast, seat = venue.cast, show.state.gits[event.git].owner
    ogre, git = cast.ogres[seat], cast.gits[event.git]
    venue.course = None
    match event.loss:
        case Loss.SAUCED:
            venue.camera.look_at(ogre.at, 1.8)
            yield from _eat(show, venue, ogre, git)
        case Loss.CROWD:
            fan = min(cast.fans, key=lambda fan: fan.at.distance_to(git.at))
            seat_in_crowd = fan.destination()
            fan.go(git.at.move_towards(fan.at, 1.6), seconds=0.5)
            yield from show.timeline.wait(0.55)
            yield from _eat(show, venue, fan, git)
            fan.go(seat_in_crowd, seconds=1.2)
        case Loss.STRAINED | Loss.DROPPED:
            yield from wind_up(show, venue, event.git)
            yield from _fumble(show, venue, ogre, git, is_strain=event.loss is Loss.STRAINED)
        case Loss.PIT:
            yield from _gorge(show, venue, git)
        case Loss.SQUASHED:
            show.sound("splat")
            venue.effects.burst(effects.STARS, git.at)
            git.strike("dead")
            for share in show.timeline.over(0.4):
                git.scale = 1 - 0.9 * share
                yield
    venue.tape = None  # its figure may be just where the caption goes
    venue.effects.pop(_CAPTIONS[event.loss], git.at + (0, 2.6), BAD, 30, 1.4)
    del cast.gits[event.git]
    show.commit()
    ogre.strike("idle")
    if event.loss in (Loss.STRAINED, Loss.DROPPED):
        # He has earned the rest of the day off, and takes it.
        cast.extras.append(git)
        git.strike("idle")
        git.go(git.at + (60 if git.at.x > 0 else -60, 4), seconds=4, gait="run")
    if event.loss is Loss.STRAINED:
        ogre.react("strain", 2.2)
        yield from gags.laughter(show, venue, seat)
    else:
        ogre.react("warm" if event.loss is Loss.SAUCED else "argue", 1.4)
        show.sound("burp" if event.loss in (Loss.SAUCED, Loss.CROWD) else "groan")
        yield from show.timeline.wait(1.1)


def _let_go(git: Actor) -> None:
    if git.holder:
        hand = git.holder.point("hand")
        git.at, git.lift, git.holder = git.holder.at + (hand.x, 0.05), -hand.y - 1, None


def _eat(show: Show[State], venue: Venue, eater: Actor, git: Actor) -> Beat:
    _let_go(git)
    eater.react("eat", 1.6)
    git.strike("fly")
    start, lift, mouth = git.at, git.lift, eater.point("mouth")
    for share in show.timeline.over(0.6):
        git.at = start.lerp(eater.at + (mouth.x, 0.05), share)
        git.lift = lift + (-mouth.y - lift) * share + 2.2 * hump(share)
        git.turn, git.scale = 400 * share, 1 - 0.75 * share**2
        yield
    show.sound("chomp")
    venue.effects.burst(effects.BONES, eater.at + mouth)


def _fumble(show: Show[State], venue: Venue, ogre: Actor, git: Actor, is_strain: bool) -> Beat:
    _let_go(git)
    ogre.strike("strain" if is_strain else "release")
    show.sound("strain" if is_strain else "scream", 1 if is_strain else 0.5)
    git.strike("fly")
    start, lift = git.at, git.lift
    for share in show.timeline.over(0.5):
        git.at, git.lift = (
            start.lerp(ogre.at + Vector2(0, 0.7), share),
            lift * (1 - share) + 1.5 * hump(share),
        )
        git.turn = 360 * share
        yield
    git.squash()
    show.sound("thud")
    venue.effects.burst(effects.DUST, git.at)


def _gorge(show: Show[State], venue: Venue, git: Actor) -> Beat:
    pits = [venue.arena.plane(obstacle.centre) for obstacle in show.state.obstacles if obstacle.kind == "pit"]
    start, pit = git.at, min(pits, key=git.at.distance_to, default=git.at)
    gorger = Actor("gorger", pit + (0, 0.45), 3)
    gorger.strike("bite")
    venue.cast.extras.append(gorger)
    show.sound("chomp")
    git.strike("fly")
    for share in show.timeline.over(0.75):
        gorger.phase, falling = share, min(1, share * 2)
        git.at, git.lift, git.scale = start.lerp(pit, falling), 1.6 * hump(falling), 1 - 0.95 * falling**3
        yield
    venue.cast.extras.remove(gorger)
    venue.effects.burst(effects.BONES, pit)
    show.sound("gulp")
