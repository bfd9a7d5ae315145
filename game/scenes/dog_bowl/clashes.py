"""How dice, shots and fights are acted out."""

from pygame import Vector2

from game.commentary.dog_bowl.words import PURPOSES, nickname
from game.engine.events import Event, Rolled
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.face_off import FAILURE, best
from game.rules.dog_bowl.state import State
from game.scenes import dice_beats
from game.scenes.dog_bowl import gunfire
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.d20 import TUMBLE_SECONDS, Fate
from game.scenes.dog_bowl.face_off import FaceOffBoard, Hand
from game.scenes.dog_bowl.scrapyard import TABLE
from game.scenes.dog_bowl.tokens import OwnRoll
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Show
from game.stage import effects
from game.stage.theme import CREAM, GOLD
from game.stage.timeline import Beat

SHOT_SECONDS = 0.07
_VERBS = {
    Purpose.INITIATIVE: "leads",
    Purpose.SHOT: "shoots",
    Purpose.THROW: "throws",
    Purpose.FIGHT: "fights",
    Purpose.DODGE: "dodges",
}
_OWN_ROLLS = (Purpose.ARMOUR, Purpose.GUTS)


def act_out(show: Show[State], venue: Venue, event: Event) -> Beat:
    match event:
        case told.Attempted():
            _take_up_dice(show.state, venue, event.attempt)
        case Rolled() if event.roll.purpose in _VERBS:
            yield from _attempt(show, venue, event)
        case Rolled() if event.roll.purpose in _OWN_ROLLS:
            yield from _roll_alone(show, venue, event)
        case Rolled():
            yield from dice_beats.tumble(show, event, 0.45)
        case told.FacedOff():
            yield from _face_off(show, venue, event)
        case told.Hit():
            yield from _hit(show, venue, event)


def _take_up_dice(state: State, venue: Venue, attempt: Attempt) -> None:
    if attempt.model in venue.board.hands:  # a tied roll for the first turn
        venue.board = FaceOffBoard()
    board, profile = venue.board, state.profile(attempt.model)
    if not board.hands:
        involved = [venue.models[model].at.y for model in venue.intents]
        board.is_on_top = bool(involved) and min(involved) + max(involved) > TABLE.h + 4
        sides = {state.seat_of(model) for model in venue.intents}
        board.is_two_sided = len(sides) != 1
        board.heading = "Rolled together" if board.is_two_sided else "Unopposed"
        if state.order is None:
            board.heading = "Who goes first?"
    name = nickname(state, attempt.model)
    title = f"{name} {_VERBS[attempt.purpose]}"
    board.hands[attempt.model] = Hand(attempt, state.seat_of(attempt.model), profile.kind.value, title, name)
    board.is_two_sided |= len({hand.seat for hand in board.hands.values()}) == 2
    if state.order:
        venue.include(*(venue.plane(at) for at in (attempt.start, attempt.end) if at))


def _attempt(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    hand = next(reversed(venue.board.hands.values()))
    attempt, hand.faces, hand.age = hand.attempt, rolled.faces, 0
    hand.row = len(show.tray.rows)
    _put_in_tray(show, rolled, hand.title)
    venue.intents.pop(attempt.model, None)
    if attempt.purpose is Purpose.SHOT:
        yield from _fire(show, venue, attempt, [False] * len(rolled.faces))
    elif attempt.purpose is Purpose.FIGHT and attempt.target is not None:
        yield from _lunge(show, venue.models[attempt.model], venue.models[attempt.target], 0.15)
    elif attempt.purpose is Purpose.DODGE:
        venue.models[attempt.model].play("dodge")
    # Dice that are rolled together follow hard on each other, and only the last are waited for.
    yield from show.timeline.wait((0 if venue.intents else TUMBLE_SECONDS + 0.06) - hand.age)
    if attempt.value in rolled.faces:
        show.sound("bowl-critical")


def _duellists(venue: Venue, attempt: Attempt) -> tuple[Scrapper, Scrapper]:
    assert attempt.target is not None
    return venue.stand_in(attempt.model, attempt.start), venue.stand_in(attempt.target, attempt.end)


def _fire(show: Show[State], venue: Venue, attempt: Attempt, on_target: list[bool]) -> Beat:
    """A tracer for each entry. Until the dice are settled, they all go just wide."""
    shooter, target = _duellists(venue, attempt)
    shooter.face(target.at)
    for is_true in on_target:
        shooter.play("shoot", 0.4)
        muzzle, mark = shooter.tip("muzzle"), target.chest()
        if not is_true:
            wide = Vector2(venue.rng.uniform(1, 3), venue.rng.choice((-1, 1)) * venue.rng.uniform(1.2, 2.2))
            mark = target.at + wide.rotate((mark - muzzle).as_polar()[1])
        venue.tracers.append(gunfire.Tracer(muzzle, mark, shooter.colour or GOLD, is_true))
        show.sound(shooter.look.gun, 0.8 if is_true else 0.55)
        for share in show.timeline.over(SHOT_SECONDS):
            shooter.lean = Vector2((0.22 if shooter.flip else -0.22) * (1 - share), 0)
            yield
        venue.effects.burst(gunfire.SPARKS if is_true else gunfire.SMOKE, mark)
        target.flash = max(target.flash, is_true)
    if not any(on_target):
        show.sound("bowl-ricochet", 0.6)


def _lunge(show: Show[State], fighter: Scrapper, foe: Scrapper, reach: float) -> Beat:
    """Ends at full stretch, as the blow lands. `reach` is a share of the way to the foe."""
    fighter.face(foe.at)
    foe.face(fighter.at)
    way = foe.feet() - fighter.feet() + fighter.lean
    fighter.play("strike")
    show.sound("bowl-swish")
    for share in show.timeline.over(0.26):
        fighter.lean = way * reach * (2.7 * share**3 - 1.7 * share)
        yield


def _face_off(show: Show[State], venue: Venue, event: told.FacedOff) -> Beat:
    board, state = venue.board, show.state
    board.judge(event.model, event.foe, event.winner)
    for model in (event.model, event.foe):
        _strike_out(show, board.hands[model])
    has_cancelled = any(Fate.CANCELLED in board.hands[model].fates() for model in (event.model, event.foe))
    if event.winner is None:
        board.heading = "They cancel out" if has_cancelled else "Both fail"
        if len(board.hands) > 2:
            pair = f"{nickname(state, event.model)} and {nickname(state, event.foe)}"
            board.heading = f"{pair} {'cancel out' if has_cancelled else 'both fail'}"
    elif state.order is None:
        board.heading = f"{show.seats[state.seat_of(event.winner)].name} wins the roll-off"
    elif {Fate.SUCCESS, Fate.CRITICAL} & set(board.hands[event.winner].fates()):
        # A winner whose dice somebody else has cancelled gains nothing, so that verdict stays up.
        loser = event.foe if event.winner == event.model else event.model
        board.heading = _verdict(state, board, event.winner, loser, event.is_critical)
    show.sound("place" if has_cancelled else "click")
    show.commit()
    yield from show.timeline.wait(1.2 if state.order is None else 0.4 if has_cancelled else 0.15)


def _strike_out(show: Show[State], hand: Hand) -> None:
    """Bring the tray up to date: it called these dice successes before they had met the other side's."""
    fates, row = hand.fates(), show.tray.rows.get(hand.row)
    if row and Fate.CANCELLED in fates:
        row.failed = tuple(
            place for place, fate in enumerate(fates) if fate in (Fate.FAILURE, Fate.CANCELLED)
        )
        left = len(fates) - len(row.failed)
        row.result, row.is_good = f"{left} left" if left else "cancelled", left > 0


def _verdict(state: State, board: FaceOffBoard, winner: int, loser: int, is_critical: bool) -> str:
    """It says why, when the loser too rolled what he needed."""
    won, lost = (best(board.hands[each].faces, board.hands[each].attempt.value) for each in (winner, loser))
    if is_critical:
        how = " with a critical!"
    elif lost == FAILURE:
        how = ""
    else:
        how = " with a higher roll" if won.face > lost.face else ": a tie goes to the better odds"
    return f"{nickname(state, winner)} beats {nickname(state, loser)}{how}"


def _hit(show: Show[State], venue: Venue, event: told.Hit) -> Beat:
    victim, attempt = venue.models[event.model], venue.board.hands[event.by].attempt
    venue.own_roll = None
    if event.by in venue.board.winners:
        venue.board.heading = _verdict(show.state, venue.board, event.by, event.model, event.criticals > 0)
    else:
        venue.board.heading = (
            f"Free {'shot' if event.is_shot else 'hit'} for {nickname(show.state, event.by)}"
        )
    if event.is_shot:
        yield from _fire(show, venue, attempt, [True] * event.hits)
    else:
        yield from _lunge(show, venue.models[event.by], victim, 0.35)
        venue.effects.burst(effects.STARS, victim.chest())
        show.sound("bowl-wallop")
    victim.flash = 1
    if victim.pose != "down":
        victim.play("hurt", 0.5)
    venue.camera.shake(7 if event.criticals else 3)
    words = "Critical!" if event.criticals else "Hit!" if event.hits == 1 else f"{event.hits} hits!"
    venue.effects.pop(words, victim.overhead(), GOLD if event.criticals else CREAM, 26)
    show.commit()
    yield from show.timeline.wait(0.12)


def _roll_alone(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    roll, plate = rolled.roll, venue.own_roll
    assert roll.figure is not None
    actor, title = venue.models[roll.figure], PURPOSES[Purpose(roll.purpose)]
    earlier = plate.rolls if plate and (plate.actor, plate.title) == (actor, title) else ()
    name, needs = nickname(show.state, roll.figure), show.commentator.needs(show.state, roll)
    venue.own_roll = OwnRoll(actor, title, needs, (*earlier, rolled), name=name)
    _put_in_tray(show, rolled, f"{name}'s {title.lower()}")
    # Armour dice fall in a handful: the save or the wound waits for the last to land.
    yield from show.timeline.wait(0.07)


def _put_in_tray(show: Show[State], rolled: Rolled, title: str) -> None:
    """The title names the model, since several of a side may roll the same thing in one order."""
    row = dice_beats.row_for(show, rolled)
    row.title = f"{title}: {show.commentator.needs(show.state, rolled.roll)}"
    show.tray.put(len(show.tray.rows), row)
    show.sound("dice", 0.6)
