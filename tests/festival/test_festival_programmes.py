"""Programme files of a player's own."""

import pytest

from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.programme import ProgrammeFile
from game.rules.setup import Unplayable
from game.scenes.festival.setup import BY_LOT, Plan
from game.storage.own_levels import levels_folder


def test_an_event_may_be_called_by_its_title():
    titles = tuple(each.title for each in DISCIPLINES.values())
    typed = ProgrammeFile("Day", titles, double=("DOG_BOWL",))
    assert typed.level() == ProgrammeFile("Day", tuple(DISCIPLINES), double=("dog-bowl",)).level()


def test_a_misspelt_event_gets_its_place_and_the_nearest_name():
    with pytest.raises(Unplayable, match=r"events #2: .*did you mean 'joustin'"):
        ProgrammeFile("Day", ("dog-bowl", "Jousting")).level()


def test_set_up_lists_and_remembers_a_programme_of_ones_own():
    levels_folder().mkdir(parents=True, exist_ok=True)
    (levels_folder() / "own.toml").write_text(
        'game = "festival"\nname = "Night"\nevents = ["Joustin", "joustin"]'
    )
    plan = Plan(None)
    plan.step_level(-1)
    assert plan.level == BY_LOT
    plan.add_chair()
    plan.step_level(-1)
    programme = Plan(plan.lineup()).setup().terms.level
    assert (programme.name, programme.fixtures) == ("Night", (("joustin", 1),) * 2)
