"""Coaching in Dog Bowl, and how its dice are explained."""

from collections.abc import Sequence

from game.commentary.dog_bowl.words import parts_of
from game.engine.dice import Modifier
from game.engine.events import Event, Rolled
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Purpose
from game.scenes.coaching.syllabus import Decision, Syllabus
from game.scenes.dog_bowl.orders.first_half import FirstHalfPrompt
from game.scenes.dog_bowl.orders.reacting import StandInPrompt
from game.scenes.dog_bowl.orders.second_half import SecondHalfPrompt
from game.scenes.logbook.clerk import Clerk

_LINES = {
    "place_dog": (
        "A dog is shown as soon as anybody can see it. "
        "Hide it behind a wall, on their way to a ball or your bowl."
    ),
    "who_goes_first": (
        "First gets first pick of the balls. Second deploys knowing where they stand, and has the last turn."
    ),
    "deploy": (
        "Put ball-carriers behind walls near the balls, and guns against crates with a view of your own bowl."
    ),
    "place_ball": (
        "It is your turn, so you get to it first. Pick the spot nearest a model of yours who can carry it."
    ),
    "pick_rusher": (
        "Each must run at the nearest enemy. "
        "Send first whoever may pick up a ball, or fell a gun that sees the rest."
    ),
    "first_half": (
        "Goals win, not kills. Shared orders can all go to one model, so one good runner can fetch and score."
    ),
    "first move": (
        "Every enemy who sees any of this move may react. Walls hide you; crates give most models cover."
    ),
    "lob": (
        "A blind lob is at −6 and takes the whole order. "
        "It is for getting over a wall when there is no way round."
    ),
    "end turn": (
        "Orders do not keep. Spend the last ones getting into cover, with a view of the way to your bowl."
    ),
    "second_half": (
        "Attacks on you are unopposed if you just run. "
        "Shooting back opposes one enemy, and a dodge opposes all."
    ),
    "run": (
        "Carrying the ball into their bowl needs no roll, "
        "but enemies who see only this move get to react too."
    ),
    "attack": (
        "All your dice go at one enemy, and only that one's attack is opposed. Pick the worst threat."
    ),
    "fight": "Hand to hand is one die each, and the higher success hits. Only a dodge can break away.",
    "throw": (
        'A throw is +3 within 4" and −3 beyond 8". A miss scatters, and any attack that beats it stops it.'
    ),
    "dodge": "One die opposes every attack, and you move only if it beats them all. Aim to end out of sight.",
    "reactions": (
        "Reacting is free, so seldom wait. "
        "Shoot a carrier to spoil the throw; dodge if your shot is hopeless."
    ),
}
_VERBS = {Act.MOVE: "run", Act.SHOOT: "attack", Act.FIGHT: "fight", Act.THROW: "throw", Act.DODGE: "dodge"}
_CONTESTS = (Purpose.SHOT, Purpose.FIGHT, Purpose.THROW, Purpose.DODGE)


def _topic(decision: Decision) -> str:
    match decision.prompt:
        case StandInPrompt():
            return ""
        case FirstHalfPrompt(is_ending=True):
            return "end turn"
        case FirstHalfPrompt(is_lobbing=True):
            return "lob"
        case FirstHalfPrompt(model=int(model), state=state):
            return "fight" if state.touching(model) else "first move"
        case SecondHalfPrompt(state=state) if state.touching(state.current.model):
            return "fight"
        case SecondHalfPrompt(verb=Act() as verb) if verb in _VERBS:
            return _VERBS[verb]
    return decision.tag


class BowlClerk(Clerk):
    """A d20's modifiers are in the attempt before it, and an order rolls all its dice together."""

    def announces_roll(self, event: Event) -> bool:
        return isinstance(event, told.Attempted)

    def target_parts(self, announcement: Event) -> tuple[Modifier, ...]:
        assert isinstance(announcement, told.Attempted)
        return parts_of(announcement.attempt)

    def decided_by(self, event: Event, rolls: Sequence[Rolled]) -> Sequence[Rolled] | None:
        match event:
            case told.FacedOff():
                models = {event.model, event.foe}
            case told.Hit():
                models = {event.model, event.by}
            case told.Thrown() | told.ThrowStopped():
                return [each for each in rolls if each.roll.purpose in (*_CONTESTS, Purpose.SCATTER)]
            case told.Moved():
                dodges = [each for each in rolls if each.roll.purpose == Purpose.DODGE]
                return [each for each in dodges if each.roll.figure == event.model] or None
            case _:
                return None
        return [
            each for each in rolls if each.roll.purpose in _CONTESTS and each.roll.figure in models
        ] or None


_AIM = "Put more balls in their bowl than they put in yours. Whoever is seen moving may be shot at."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
CLERK = BowlClerk()
