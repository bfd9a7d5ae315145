"""How each event of a drive is acted out. The throw and the mishaps have files of their own."""

from collections.abc import Sequence

from pygame import Vector2

from game.engine.events import Event, MatchEnded, Rolled, Undone
from game.rules.numerals import fine_percent
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.pitch import gap
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.throwing import POINTS
from game.scenes import dice_beats
from game.scenes.show import Show
from game.scenes.throw_team_mate import mishaps, throw
from game.scenes.throw_team_mate.banner import Banner
from game.scenes.throw_team_mate.grid import middle
from game.scenes.throw_team_mate.venue import WALK_SECONDS, Venue
from game.stage import effects
from game.stage.theme import BAD, CREAM, GOLD, GOOD, LIVERIES
from game.stage.timeline import Beat, hump

STEP_SECONDS = 0.17
_VERDICTS = ("Back to the chalkboard", "It might work", "A sound plan", "A master plan!")
_ENDINGS = {
    Ending.TURNOVER: ("Turnover!", "The drive is over.", BAD),
    Ending.CALLED_OFF: ("Time!", "The coach has seen enough.", CREAM),
    Ending.NOBODY_LEFT: ("Time!", "Nobody has anything left to do.", CREAM),
    Ending.PLAN_FAILED: ("So much for the plan", "Blame the dice.", BAD),
}


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case Rolled():
            yield from _roll(show, venue, event)
        case told.DriveBegan():
            yield from _begin_drive(show, venue)
        case told.DogsCleared():
            show.tray.clear()
            venue.line_up(show.state)
            yield from _announce(show, venue, Banner("New line-up", "And new dogs to hide."), 1.2)
        case told.Waylaid():
            venue.frame_drive(show.state.drive)
        case told.DefenceSet() | Undone():
            yield from _take_places(show, venue)
        case told.PlanCommitted():
            yield from _award_stars(show, venue, event)
        case told.Activated():
            show.tray.clear()
            _follow(show, venue, venue.athletes[event.player].at)
        case told.StoodUp():
            venue.athletes[event.player].strike("idle")
            venue.athletes[event.player].squash()
            yield from show.timeline.wait(0.35)
        case told.Stepped():
            yield from _step(show, venue, event)
        case told.HandedOff():
            yield from _hand_off(show, venue, event)
        case told.BallTaken():
            venue.ball.carrier, venue.ball.lift = venue.athletes[event.player], 0
            venue.athletes[event.player].react("cheer", 0.5)
            show.sound("pitch-ball")
            yield from show.timeline.wait(0.3)
        case told.SkillUsed() | told.RerollSpent():
            yield from _second_chance(show, venue, event)
        case told.Scored():
            yield from _score(show, venue, event)
        case told.DriveEnded() if event.how != Ending.TOUCHDOWN:
            yield from _blow_for_time(show, venue, event.how)
        case MatchEnded():
            _take_the_result(show.state, venue, event.winners)
            # A touchdown's close-up would leave the others under the panels for as long as the results stay.
            venue.frame_drive(show.state.drive, beyond=3)
        case _:
            yield from throw.act_out(show, venue, event)
            yield from mishaps.act_out(show, venue, event)


def _take_the_result(state: State, venue: Venue, winners: Sequence[int]) -> None:
    """Whoever won the last drive, it is the match's winners who are left cheering."""
    venue.crowd.rouse(winners[0] if len(winners) == 1 else None, 4 * bool(winners))
    if not state.drive.is_puzzle:
        for number, athlete in venue.athletes.items():
            if (player := state.drive.players[number]).is_standing:
                seat = state.seat if player.is_attacker else state.rival
                athlete.strike("cheer" if seat in winners else "sulk")


def _announce(show: Show[State], venue: Venue, banner: Banner, seconds: float) -> Beat:
    venue.banner = banner
    yield from show.timeline.wait(seconds)
    venue.banner = None


def _roll(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    purpose, who = rolled.roll.purpose, rolled.roll.figure
    athlete = None if who is None else venue.athletes.get(who)
    if purpose in (Purpose.SCATTER, Purpose.BOUNCE):
        # Each die is shown with the hop that it causes, and its line in the log waits for that.
        show.commit()
        venue.untold.append(show.log.pop())
        return
    if athlete and purpose == Purpose.DODGE:
        athlete.play("dodge" if athlete.height < 4 else "run", 0.6)
    if athlete and purpose == Purpose.ALWAYS_HUNGRY:
        athlete.say("Hmm. Smells nice.", 1.2)
        show.sound("pitch-tummy")
    row = dice_beats.row_for(show, rolled)
    if purpose == Purpose.ARMOUR and who is not None and show.state.drive.players[who].is_attacker:
        row.is_good = not rolled.passed  # the roll passes when the armour breaks
    yield from dice_beats.tumble(
        show, rolled, 1.1 if purpose in (Purpose.ALWAYS_HUNGRY, Purpose.ESCAPE) else 0.75, row
    )
    if athlete and purpose == Purpose.ALWAYS_HUNGRY and not rolled.passed:
        athlete.say("LUNCH!", 1.5)
        show.sound("pitch-squeak")
    elif athlete and rolled.passed and purpose in (Purpose.DODGE, Purpose.RUSH):
        venue.effects.pop(
            "Dodged!" if purpose == Purpose.DODGE else "Still going!", athlete.overhead(), GOOD, 20
        )


def _begin_drive(show: Show[State], venue: Venue) -> Beat:
    show.commit()
    state = show.state
    show.tray.clear()
    venue.line_up(state)
    venue.referee.react("whistle", 1)
    venue.crowd.rouse(state.seat, 1.3)
    show.sound("whistle")
    if state.drive.is_puzzle:
        banner = Banner(state.terms.level.name, "Plan a one-turn touchdown.")
    else:
        attacker, rival = (show.seats[seat].name for seat in (state.seat, state.rival))
        banner = Banner(f"{attacker} attacks", f"{rival} sets out the defence.")
    yield from _announce(show, venue, banner, 1.4)


def _take_places(show: Show[State], venue: Venue) -> Beat:
    show.commit()
    before = set(venue.athletes)
    venue.arrange(show.state.drive)
    venue.frame_drive(show.state.drive)
    for number in set(venue.athletes) - before:
        venue.athletes[number].squash()
        venue.effects.burst(effects.DUST, venue.athletes[number].at)
    show.sound("place")
    yield from show.timeline.wait(WALK_SECONDS + 0.1)


def _award_stars(show: Show[State], venue: Venue, event: told.PlanCommitted) -> Beat:
    words = f"This plan scores {fine_percent(event.chance)} of the time. Now for the dice."
    banner = venue.banner = Banner(_VERDICTS[event.stars], words, GOLD if event.stars else CREAM, stars=0)
    yield from _take_places(show, venue)
    for star in range(event.stars):
        banner.stars, banner.star_age = star + 1, 0
        show.sound("pitch-star")
        yield from show.timeline.wait(0.4)
    yield from _announce(show, venue, banner, 1.5)


def _step(show: Show[State], venue: Venue, event: told.Stepped) -> Beat:
    drive, athlete, end = show.state.drive, venue.athletes[event.player], middle(event.to)
    start, left = athlete.at, drive.position(event.player)
    for number in drive.defenders():
        if (marker := drive.players[number]).is_standing and gap(drive.position(number), left) == 1:
            tackler = venue.athletes[number]
            tackler.face(start)
            tackler.play("tackle" if marker.profile.kind == "lineman" else "run", 0.7)
            show.sound("pitch-whoosh", 0.6)
    athlete.face(end)
    is_big = athlete.height > 4
    show.sound("step" if is_big else "patter", 0.7)
    for share in show.timeline.over(STEP_SECONDS * (1 + 0.6 * is_big)):
        athlete.at = start.lerp(end, share)
        athlete.react("run", 0.1)
        yield
    show.commit()
    _follow(show, venue, end)


def _follow(show: Show[State], venue: Venue, at: Vector2) -> None:
    """The pitch keeps still for a coach who will click on it again."""
    if show.is_human(show.state.seat) and not show.state.drive.is_puzzle:
        venue.frame_drive(show.state.drive)
    else:
        venue.close_in(at + (3, 1), margin=11)


def _hand_off(show: Show[State], venue: Venue, event: told.HandedOff) -> Beat:
    giver, mate, ball = venue.athletes[event.player], venue.athletes[event.mate], venue.ball
    giver.face(mate.at)
    ball.carrier = None
    show.sound("pitch-whoosh", 0.5)
    for share in show.timeline.over(0.45):
        ball.at, ball.lift = giver.at.lerp(mate.at, share), 1.3 + 1.2 * hump(share) + 1.4 * share
        ball.turn = -360 * share
        yield


def _second_chance(show: Show[State], venue: Venue, event: told.SkillUsed | told.RerollSpent) -> Beat:
    show.commit()
    show.sound("reroll")
    if isinstance(event, told.SkillUsed):
        venue.effects.pop(
            f"{event.skill.label} skill: roll again", venue.athletes[event.player].overhead(), GOLD, 20
        )
    yield from show.timeline.wait(0.45)


def _score(show: Show[State], venue: Venue, event: told.Scored) -> Beat:
    show.commit()
    drive = show.state.drive
    if event.feat != "touchdown":
        if not drive.is_puzzle:
            venue.effects.pop(f"+{POINTS[event.feat]} point", middle(venue.scatter[-1]) - (0, 3), GOLD)
            yield from show.timeline.wait(0.5)
        return
    assert drive.carrier is not None
    scorer = venue.athletes[drive.carrier]
    for number, athlete in venue.athletes.items():
        if drive.players[number].is_standing:
            athlete.strike("cheer" if drive.players[number].is_attacker else "sulk")
    venue.close_in(scorer.at - (2, 3.5), margin=9)
    venue.referee.react("touchdown", 3)
    venue.crowd.rouse(None, 4)
    show.sound("pitch-touchdown")
    points = "" if drive.is_puzzle else f" {POINTS['touchdown']} points."
    venue.banner = Banner("TOUCHDOWN!", f"By air, for {show.seats[event.seat].name}.{points}")
    for leap in range(4):
        for colour in (LIVERIES[event.seat].colour, GOLD, CREAM):
            confetti = effects.Spray(colour, 14, 15, 0.16, 14)
            venue.effects.burst(confetti, scorer.at + Vector2(5, 0).rotate(150 + 140 * leap) - (0, 3))
        for share in show.timeline.over(0.6):
            scorer.lift, scorer.scale = 1.05 + 1.5 * hump(share), 1 + 0.5 * min(1, leap + share)
            yield
        scorer.squash()
    venue.banner, scorer.lift = None, 0


def _blow_for_time(show: Show[State], venue: Venue, how: Ending) -> Beat:
    show.commit()
    drive = show.state.drive
    venue.frame_drive(drive)
    venue.referee.react("whistle", 1.2)
    show.sound("whistle")
    show.sound("groan", 0.7)
    for number, athlete in venue.athletes.items():
        if athlete.pose == "idle":
            athlete.strike("sulk" if drive.players[number].is_attacker else "cheer")
    title, words, colour = _ENDINGS[how]
    yield from _announce(
        show, venue, Banner(title, "Your stars stand." if show.state.stars else words, colour), 1.6
    )
