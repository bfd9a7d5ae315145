"""Seeded nonsense from every device, through every scene, with no crash and no dead end."""

import traceback
from collections import Counter

import pygame
import pytest
from monkey import SIZES, Monkey, keep_indoors
from tour import kinds_of, stops
from unpainted import Pane, leave_unpainted

from game.scenes.manager import Scene

LONG_FORM, SHARDS = 100_000, 20
SHORT_FORM = {
    "git-tossing-prompts": ["finished-pick_spot"],
    "snotling-500-prompts": ["rowdy-snotling-500-drive"],
    "squigiators-prompts": ["rowdy-squigiators-pick_trick"],
    "throw-team-mate-prompts": ["throw-team-mate-order", "throw-team-mate-puzzle-plan"],
    "dog-bowl-prompts": ["dog-bowl-deploy"],
    "festival-prompts": ["festival-place_bet"],
    "festival-menus": ["set-up-classic"],
    "joustin-menus": ["title", "set-up-rowdy", "how-to-play-rowdy"],
    "joustin-match": ["pause", "rules", "log", "results", "luck", "share", "dispute"],
    "joustin-theatre": ["middle", "take-over"],
    "git-tossing-editor": ["workshop", "sheet-1", "naming", "unsaved"],
    "settings": ["sound", "keys"],
    "library": ["wall", "rename", "bin", "dropped"],
    "fame": ["hall"],
    "ladder": ["newcomer", "joust"],
    "the_range": ["guess", "progress"],
    "puzzles": ["book"],
    "crash": ["first"],
}
"""A stop for each kind of scene, and a question from each game."""


@pytest.fixture
def let_loose(homes, monkeypatch):
    """Each stop gets a new monkey, seeded by its name, and a new data folder. Returns the events by scene."""
    keep_indoors(monkeypatch)

    def run(names, events_each, make_surface=Pane, sizes=SIZES):
        reached, failures = Counter(), []
        for name in names:
            monkeypatch.setenv("GOBFEST_HOME", str(next(homes)))
            monkey = Monkey(name, make_surface, sizes)
            try:
                monkey.visit(name, events_each)
            except Exception:
                failures.append(f"From {name}, at event {monkey.events}:\n{traceback.format_exc(-6)}")
                print(failures[-1], flush=True)  # a soak is long to wait for
            reached += monkey.reached
        print(f"{reached.total()} events:", {kind.__name__: count for kind, count in reached.most_common()})
        if failures:
            pytest.fail("\n".join(failures), pytrace=False)
        return reached

    return run


def test_a_monkey_breaks_no_scene_and_meets_no_dead_end(let_loose, monkeypatch):
    kinds = kinds_of(Scene)
    leave_unpainted(monkeypatch, is_noting=False)
    reached = let_loose([f"{leg}-{stop}" for leg, names in SHORT_FORM.items() for stop in names], 45)
    assert not kinds - {ancestor for kind in reached for ancestor in kind.__mro__}


@pytest.mark.soak
@pytest.mark.parametrize("shard", range(SHARDS))
def test_a_hundred_thousand_events_from_every_stop_of_the_tour(shard, let_loose, monkeypatch):
    leave_unpainted(monkeypatch, is_noting=False)
    names = stops()[shard::SHARDS]
    # With some to spare, since a monkey may press Quit.
    assert let_loose(names, 1.1 * LONG_FORM / SHARDS / len(names)).total() >= LONG_FORM / SHARDS


@pytest.mark.soak
def test_the_painters_bear_a_monkey_too(let_loose):
    names = [f"{leg}-{names[-1]}" for leg, names in SHORT_FORM.items()]
    let_loose(names, 150, pygame.Surface, [(640, 360), (641, 700), (1100, 361)])
