"""Counts what a coach does in a match, and times it: `python tests/dog_bowl/bowl_tally.py hard normal 54`.

The matches go round the seats, the tables and the pairs of teams. A fourth argument is the first seed.
With `crowded` as a fifth, all are on the table in tests/crowded, and tests must be on the PYTHONPATH.
"""

import sys
import time
from collections import Counter
from itertools import product

from game.match.dog_bowl import DOG_BOWL
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.profiles import TEAMS
from game.storage.levels import shipped_levels


def deed(state, event):
    """The model that did something worth counting, and what that was."""
    match event:
        case told.OrderGiven(model=model):
            return model, "orders"
        case told.PickedUp(model=model, is_catch=False):
            return model, "fetches"
        case told.Declared(Action(model=model, act=Act.THROW | Act.LOB, target=target)):
            return model, "throws at goal" if target is None else "passes"
        case told.Declared(Action(model=model, act=Act.SHOOT | Act.FIGHT)):
            return model, "attacks"
        case told.Attempted(attempt) if attempt.is_attack and attempt.target in state.carriers():
            return attempt.model, "attacks on a carrier"
        case told.ThrowStopped(by=model):
            return model, "throws stopped"
        case told.Scored(by=model, seat=seat, how=how):
            return model, f"goals by {how}" if seat == state.seat_of(model) else "own goals"
    return None, None


def tally(setup, seat):
    """What that seat did, and the seconds of processor time that it spent on each step."""
    match, counts, seconds = Match(setup), Counter(), [0]
    while not match.ending:
        if question := match.question:
            began = time.process_time()
            answer = match.ai_decision().make()
            seconds[-1] += (time.process_time() - began) * (question.seat == seat)
            match.answer(answer)
        else:
            match.advance()
            seconds.append(0)
    state = setup.opening_state()
    for event in match.events:
        model, what = deed(state, event)
        if what and state.seat_of(model) == seat:
            counts[what] += 1
        state = event.apply(state)
    ours, theirs = match.ending.scores[seat], match.ending.scores[1 - seat]
    counts.update(wins=int(ours > theirs), draws=int(ours == theirs), losses=int(ours < theirs))
    counts["goalless matches"] = int(ours == theirs == 0)
    counts["wipe-outs of either side"] = int(not (state.standing(0) and state.standing(1)))
    counts["enemies down"] = len(state.team(1 - seat)) - len(state.standing(1 - seat))
    return counts, [each for each in seconds if each]


def main(player, opponent, matches, first_seed=0, table=""):
    counts, seconds = Counter(), []
    pairs, levels = list(product(TEAMS, TEAMS)), list(shipped_levels(DOG_BOWL).values())
    if table == "crowded":
        from crowded.dog_bowl import crowded_dog_bowl

        levels = [crowded_dog_bowl().level()]
    for seed in range(int(first_seed), int(first_seed) + int(matches)):
        # Every 18 matches hold each pair of teams in each seat, and every 54 hold those on each table.
        lap, pair = divmod(seed // 2, len(pairs))
        (ours, theirs), seat = pairs[pair], seed % 2
        level = levels[(lap + pair + pair // len(TEAMS)) % len(levels)]
        way = -1 if seat else 1
        seats = [Seat("Us", player), Seat("Them", opponent)][::way]
        done, spent = tally(arrange(DOG_BOWL, seats, level, {}, seed, [ours, theirs][::way]), seat)
        counts.update(done)
        seconds += spent
        result = "won" if done["wins"] else "drew" if done["draws"] else "lost"
        print(f"{seed}: {ours} {result} against {theirs}, worst step {max(spent):.3f}", file=sys.stderr)
    for what, count in sorted(counts.items()):
        print(f"{what}: {count}, or {count / int(matches):.2f} a match")
    print(f"seconds a step: mean {sum(seconds) / len(seconds):.3f}, worst {max(seconds):.3f}")
    print(f"seconds a match, for both seats and the rules: {time.process_time() / int(matches):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
