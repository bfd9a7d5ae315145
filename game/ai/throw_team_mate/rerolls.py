"""Whether a failed roll is worth the team re-roll."""

from game.ai import Skill
from game.ai.throw_team_mate.dogs import wary_drive
from game.rules.throw_team_mate.actions import is_touchdown
from game.rules.throw_team_mate.checks import LONER, Purpose
from game.rules.throw_team_mate.dash import scoring_chance
from game.rules.throw_team_mate.descent import armour_breaks
from game.rules.throw_team_mate.drive import RUSHES, Drive, Stance
from game.rules.throw_team_mate.outlines import ranked_outlines
from game.rules.throw_team_mate.players import Skill as Trait
from game.rules.throw_team_mate.questions import UseReroll
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.throwing import POINTS

WORTH_OF_KEEPING = (0.0, 0.6, 0.9)
"""Roughly the points that a re-roll adds, by how many later drives would otherwise have none."""


def wants_reroll(state: State, question: UseReroll, skill: Skill) -> bool:
    """Easy takes the first that is offered. Normal only wastes none on a lost cause."""
    if skill == "easy":
        return True
    later_drives = state.terms.drives - state.round - 1
    going_without = max(0, later_drives - (state.rerolls[state.seat] - 1))
    gain = _gain(wary_drive(state), question)
    if not going_without:
        return gain >= 0
    return gain > (WORTH_OF_KEEPING[going_without] if skill == "hard" else 0)


def _gain(drive: Drive, question: UseReroll) -> float:
    """In points, over letting the failure stand."""
    player, purpose = question.player, question.check.purpose
    second_try = question.check.chance * (LONER.chance if drive.players[player].has(Trait.LONER) else 1)
    spent = drive._replace(can_reroll=False)
    if purpose == Purpose.ESCAPE:
        return 0
    if purpose != Purpose.LANDING:
        return second_try * _prospects(_as_if_passed(spent, player, purpose))
    if drive.flier() != player:
        return 0
    upright = _prospects(spent) + POINTS["landing"] * (not drive.is_puzzle)
    return (
        second_try * upright + (1 - second_try) * _after_a_fall(spent, player) - _after_a_fall(drive, player)
    )


def _as_if_passed(drive: Drive, player: int, purpose: Purpose) -> Drive:
    if purpose in (Purpose.PICK_UP, Purpose.CATCH):
        return drive._replace(carrier=player, ball=drive.position(player))
    if purpose in (Purpose.ALWAYS_HUNGRY, Purpose.THROW):
        # Put back to just before he picked the bullet up, which errs a little low.
        return drive._replace(active=player, moves=-RUSHES)
    return drive


def _after_a_fall(drive: Drive, bullet: int) -> float:
    """A bullet with no ball to drop may get up and fetch it."""
    if drive.carrier == bullet:
        return 0
    unhurt = 1 - armour_breaks(drive.players[bullet].profile)
    return unhurt * _prospects(drive.with_player(bullet, stance=Stance.PRONE))


def _prospects(drive: Drive) -> float:
    if is_touchdown(drive):
        return POINTS["touchdown"]
    ahead = [outline.estimate for outline in ranked_outlines(drive)[:1]]
    return POINTS["touchdown"] * max([scoring_chance(drive), *ahead])
