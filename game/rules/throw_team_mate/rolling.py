"""Making a roll, with the re-rolls that skills and the team allow."""

from game.rules.dogs.rolls import lose_nerve
from game.rules.throw_team_mate.checks import LONER, Check, dogged
from game.rules.throw_team_mate.events import RerollSpent, SkillUsed
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.questions import UseReroll
from game.rules.throw_team_mate.state import ThrowTable


def passes(table: ThrowTable, player: int, check: Check) -> bool:
    """A player's own skill is used without asking: it is never worse than the team's re-roll."""
    state = table.state
    if state.pack.plights:
        check = dogged(check, state.drive.players[player].profile, state.pack.plight(player), is_next=True)
        lose_nerve(table, player)
    him, seat, roll = state.drive.players[player], state.seat, check.roll(state.seat, player)
    skill = None if check.skill == Skill.DODGE and him.has_used_dodge else check.skill
    if not check.chance or not (skill or state.drive.can_reroll):
        return table.passes(roll)
    rolled = table.roll(roll)
    if rolled.passed or rolled.spent:  # a table may have offered a re-roll of its own
        return bool(rolled.passed)
    if skill:
        table.tell(SkillUsed(player, skill))
    elif table.ask(UseReroll(seat, (False, True), player, check)):
        table.tell(RerollSpent(seat, state.rerolls[seat] - 1))
        if him.has(Skill.LONER) and not table.passes(LONER.roll(seat, player)):
            return False
    else:
        return False
    return bool(table.reroll(rolled, [0]).passed)
