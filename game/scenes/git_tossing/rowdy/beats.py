"""How each event of a Rowdy contest is acted out, where that differs from Classic."""

from game.engine.events import Event, Rolled
from game.rules.git_tossing import events as classic
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.rowdy.techniques import HANDLING
from game.rules.git_tossing.state import Loss, State, Technique
from game.scenes.git_tossing import beats, throw
from game.scenes.git_tossing.rowdy import launching, tent
from game.scenes.git_tossing.rowdy.venue import RowdyVenue
from game.scenes.show import Show
from game.stage.timeline import Beat


def act_out(show: Show[State], venue: RowdyVenue, event: Event) -> Beat:
    _set_the_scene(show, venue, event)
    match event:
        case told.WindChanged():
            show.commit()
            show.sound("gust")
            return show.timeline.wait(0.8)
        case told.TechniqueUsed():
            return launching.take_up(show, venue, event)
        case classic.GitFlew():
            return launching.let_fly(show, venue, event)
        case classic.GitLanded(on="ground") if HANDLING[show.state.gits[event.git].technique].skid:
            return throw.land(show, venue, event, linger=0)
        case told.GitSkidded():
            return launching.skid(show, venue, event)
        case told.GitBowled():
            return launching.measure_again(show, venue, event)
        case classic.GitLost(loss=Loss.PIECES):
            return launching.misfire(show, venue, event)
        case told.TentOpened():
            return tent.open_tent(show, venue, event)
        case told.SackHanded():
            return tent.hand_over(show, venue, event)
        case told.CalledOut():
            return tent.call_out(show, venue, event)
        case told.SackOpened():
            return tent.open_sack(show, venue, event)
        case told.Judged():
            return tent.judge(show, venue, event)
    return beats.act_out(show, venue, event)


def _set_the_scene(show: Show[State], venue: RowdyVenue, event: Event) -> None:
    """What takes no time, ahead of an event's own beat."""
    match event:
        case Rolled(roll=roll) if roll.purpose == Purpose.WIND:
            venue.clear_marks()
            venue.camera.pull_back()
            show.tray.clear()
        case Rolled(roll=roll) if roll.purpose == Purpose.FUSE:
            launching.light_fuse(show, venue)
        case Rolled(roll=roll) if roll.purpose == Purpose.APPETITE:
            tent.call_for_sacks(show, venue)
        case Rolled(roll=roll) if roll.purpose == Purpose.GULP:
            venue.cast.referee.say("Mmf? What meat?", 1.2)
            show.sound("gulp")
        case told.GitDrifted():
            venue.aimed = venue.arena.plane(event.aimed)
        case classic.GitLanded() if show.state.gits[event.git].technique is Technique.WINGS:
            venue.effects.burst(launching.FEATHERS, venue.arena.plane(event.at))
        case classic.TossBegan():
            venue.gear = venue.picked = venue.aimed = venue.pointed = None
            venue.furrow = []  # its length is known, so it would be the next Ogre's ruler
        case classic.ContestEnded():
            venue.gear, venue.sacks, venue.is_in_tent = None, {}, False
