"""The pages of docs/, as they are read in the game."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from driver import Driver, contest
from tour_legs import renamed
from unpainted import leave_unpainted

from game.engine.nesting import guest_of
from game.scenes.attractions import ATTRACTIONS
from game.scenes.rulebook.pages import Heading, Paragraph, Table, plain, read_page, rules_in
from game.scenes.rulebook.scene import DOGS_PAGE, RulebookScene, pages_for
from game.scenes.rulebook.typesetting import Sheet
from game.stage.inputs import Wheel

PAGES = [*ATTRACTIONS, DOGS_PAGE]


def words_of(blocks):
    for block in blocks:
        if isinstance(block, Table):
            yield from (plain(cell) for row in block.rows for cell in row)
        else:
            yield block.text if isinstance(block, Heading) else plain(block.words)


def test_the_wheel_ships_every_page():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert all(included.get(f"docs/{page}.md") == f"game/_data/docs/{page}.md" for page in PAGES)


def test_commands_and_figures_are_left_out_and_the_rules_round_them_kept():
    blocks = rules_in(
        "# Game\n\nRoll **two** dice†. `gobfest odds` works it out. Then [move](x.md).\n"
        "Try this:\n\n```sh\nls\n```\n\n"
        "## The AI\n\nIt cheats.\n\n### Results\n\nIt wins.\n\n## Pits\n\n1. Dig.\n2. Fall.\n\n"
        "| `--level` | Name |\n|---|---|\n| `round` | The Stewpot |\n\n"
        "Dogs bite. The AI hides them. It is sly."
    )
    expected = [
        "Game",
        "Roll two dice†. Then move.",
        "Pits",
        "Dig.",
        "Fall.",
        "Name",
        "The Stewpot",
        "Dogs bite.",
    ]
    assert [text.strip() for text in words_of(blocks)] == expected
    assert [each.marker for each in blocks if isinstance(each, Paragraph) and each.depth] == ["1.", "2."]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_rules_and_nothing_for_the_command_line(page):
    text = " ".join(words_of(read_page(page)))
    assert len(text) > 2000
    assert not re.findall(r"gobfest |--\w|\.toml|\.md|Level files|95% interval|\*\*|`|\]\(", text)


@pytest.mark.parametrize(("width", "size"), [(630, 13), (570, 26)])
def test_every_word_is_set_and_none_runs_off_the_page_or_into_another(width, size):
    blocks = read_page("joustin")
    runs = Sheet(blocks, width, size).runs
    assert not Counter("".join(words_of(blocks)).replace(" ", "")) - Counter(
        "".join(run.text for run in runs)
    )
    boxes = [run.box.move_to(w=run.box.w - size // 2) for run in runs]
    assert max(box.right for box in boxes) <= width
    assert all(len(box.collidelistall(boxes)) <= 1 for box in boxes)


def test_it_opens_from_the_pause_menu_and_scrolls_every_way(monkeypatch):
    leave_unpainted(monkeypatch)
    driver = Driver()
    driver.begin(contest(dogs=1))
    driver.scene.go_back()
    driver.click("The rules")
    book = driver.scene
    assert book.pages == ("git-tossing", DOGS_PAGE)
    tops = [book.top]
    for scroll in (
        lambda: driver.press("down"),
        lambda: driver.give(Wheel(-1)),
        lambda: driver.click("page down"),
        lambda: driver.press("less"),
        lambda: driver.press("right"),
        lambda: driver.press("end"),
    ):
        scroll()
        tops.append(book.top)
    assert tops == sorted(set(tops))
    driver.press("home")
    driver.click("section 2")
    assert book.top == book.sheet.sections[2].top > 0
    driver.press("back")
    driver.click("How to play")
    driver.click("The full rules")
    assert driver.scene.pages == book.pages


def test_a_festival_has_the_game_that_is_on_and_then_its_own_rules():
    setup, events = renamed("festival")
    state = setup.opening_state()
    assert pages_for(setup, state)[0] == "festival"
    coming = iter(events)
    while not guest_of(state):
        state = next(coming).apply(state)
    assert pages_for(setup, state)[:2] == (state.guest.game, "festival")
    assert pages_for(contest(), None) == ("git-tossing",)


def test_a_missing_page_is_explained():
    driver = Driver()
    driver.app.push(book := RulebookScene(driver.app, ["no-such-game"]))
    driver.press("end", "right")
    assert book.sheet.sections[0].heading.text == "The rulebook is missing"
