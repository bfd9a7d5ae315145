"""Setting out a defence."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from game.ai import Skill
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.outlines import Outline, ranked_outlines, targets
from game.rules.throw_team_mate.pitch import Square, around, gap, scatter_map
from game.rules.throw_team_mate.players import Skill as PlayerSkill
from game.rules.throw_team_mate.questions import Defence, SetDefence
from game.rules.throw_team_mate.squad import SQUAD, squad

SQUARES_WEIGHED = 12
"""By the hard coach, shared between his defenders. He weighs six walls as well."""
EFFORT, A_PAIR, FULL_SEARCH = 20_000, 170, 25
"""The hard coach's work, counted in outlines of the attacker's replies; what each thrower and bullet add to
one trial; and the trials he must afford to search in full. Unlike a clock, a count is the same anywhere.
"""
DEAR_TRIAL, SQUARES_WHEN_DEAR = 480, 2
"""Where one trial is more work than this, each defender weighs only so many squares."""
SPACING = 3
"""Defenders this far apart have tackle zones that just meet."""


def set_defence(question: SetDefence, skill: Skill, rng: Random) -> Defence:
    lineup = question.lineup
    if skill == "easy":
        return question.allowed(_in_a_row(lineup, rng))
    if skill == "normal":
        return question.allowed(_under_the_throw(lineup, rng))
    return question.allowed(_against_every_reply(lineup))


def _in_a_row(lineup: Lineup, rng: Random) -> list[Square]:
    """Shoulder to shoulder at the front, as if the ball were coming along the ground."""
    middle = lineup.ball.y + rng.randint(-2, 2)
    return sorted(lineup.marked, key=lambda square: (square.x, abs(square.y - middle)))


def _under_the_throw(lineup: Lineup, rng: Random) -> list[Square]:
    """Spread round the spot that would be aimed at on an empty pitch, as well as he can judge it by eye."""
    x, y = _likely_aim(lineup)
    aim = Square(x + rng.randint(-3, 1), y + rng.randint(-3, 3))
    nearest = sorted(lineup.marked, key=lambda square: gap(square, aim) + rng.random())
    return _spread(nearest, len(lineup.defenders))


def _likely_aim(lineup: Lineup) -> Square:
    return targets(ranked_outlines(lineup.drive())[0])[0]


@lru_cache(maxsize=20)
def _against_every_reply(lineup: Lineup) -> tuple[Square, ...]:
    aim = _likely_aim(lineup)
    walls = [
        _wall(lineup, aim._replace(x=aim.x + x), spacing) for x in (-1, 0, 1) for spacing in (2, SPACING)
    ]
    trials, threat = EFFORT // _effort_of_a_trial(lineup), partial(_threat, lineup)
    if trials >= FULL_SEARCH and len(lineup.defenders) <= SQUAD:
        return min([_one_by_one(lineup), *walls], key=threat)
    # Those on the target's own column first. A big defence makes each trial dearer.
    few = [*walls[2:], *walls[:2]][: trials * SQUAD // max(SQUAD, len(lineup.defenders)) // 2]
    return min(few, key=threat) if len(few) > 1 else walls[3]


def _effort_of_a_trial(lineup: Lineup) -> int:
    drive = lineup.drive()
    bullets = sum(drive.players[each].has(PlayerSkill.RIGHT_STUFF) for each in squad(drive))
    return len(ranked_outlines(drive)) + A_PAIR * bullets * sum(map(drive.can_throw, squad(drive)))


def _wall(lineup: Lineup, middle: Square, spacing: int) -> tuple[Square, ...]:
    """A line across the pitch. Placing defenders singly never builds one: its first brick is no use."""
    nearest = sorted(
        lineup.marked, key=lambda square: 3 * abs(square.x - middle.x) + abs(square.y - middle.y)
    )
    return tuple(_spread(nearest, len(lineup.defenders), spacing))


def _one_by_one(lineup: Lineup) -> tuple[Square, ...]:
    """Each defender goes where he leaves the least to the attacker's best answer."""
    placed: tuple[Square, ...] = ()
    weighed = SQUARES_WEIGHED // len(lineup.defenders)
    if _effort_of_a_trial(lineup) > DEAR_TRIAL:
        weighed = min(weighed, SQUARES_WHEN_DEAR)
    for _ in lineup.defenders:
        replies = ranked_outlines(_with(lineup, placed))
        free = [square for square in lineup.marked if square not in placed]
        if not replies or not free:
            break
        heat = _heat(replies[0])
        free.sort(key=lambda square: -sum(heat.get(each, 0) for each in (square, square, *around(square))))
        tries = _spread(free, weighed, spacing=2)
        placed = min(((*placed, square) for square in tries), key=lambda squares: _threat(lineup, squares))
    return placed


def _heat(reply: Outline) -> dict[Square, float]:
    """Where the touchdowns of his best few throws come down."""
    heat: dict[Square, float] = {}
    for aim in targets(reply)[:5]:
        for square, share in scatter_map(aim).items():
            heat[square] = heat.get(square, 0) + share * reply.falling.from_square(square).without
    return heat


def _threat(lineup: Lineup, squares: Sequence[Square]) -> float:
    """His best chance, with a little for his next best targets, so that closing one of two doors counts.

    A defence that left no chance at all would be refused, so it is the worst.
    """
    replies = ranked_outlines(_with(lineup, squares))
    if not replies:
        return float("inf")
    best = replies[0]
    return best.estimate + sum(best.falling.scores(aim).given(best.luck) for aim in targets(best)[:7]) / 7


def _with(lineup: Lineup, squares: Sequence[Square]) -> Drive:
    return lineup.drive().with_defence([*squares, *[None] * (len(lineup.defenders) - len(squares))])


def _spread(squares: Sequence[Square], count: int, spacing: int = SPACING) -> list[Square]:
    """The first that keep their distance from each other, then the first of the rest."""
    kept: list[Square] = []
    for square in squares:
        if len(kept) < count and all(gap(square, each) >= spacing for each in kept):
            kept.append(square)
    return [*kept, *(square for square in squares if square not in kept)][:count]
