"""The puzzle book, and the stars that it keeps."""

from dataclasses import replace

from driver import Driver

from game.folders import shipped
from game.match.games import GAMES
from game.scenes.puzzles.attempt import own_puzzles_of, puzzles_of
from game.scenes.puzzles.book import PuzzleBookScene
from game.storage.levels import read_written
from game.storage.own_levels import save_level
from game.storage.stars import Stars, StarsFile

GAME = GAMES["throw-team-mate"]
FIRST, SECOND, *_ = PUZZLES = puzzles_of(GAME)


def at_book(size=(640, 360)):
    driver = Driver(size)
    driver.click(GAME.name)
    driver.click("Puzzles")
    return driver


def commit_the_best_plan(driver):
    driver.wait()
    driver.scene.match.answer(driver.scene.setup.terms.level.plan)


def test_the_book_lists_every_puzzle_and_set_up_lists_none():
    driver = at_book((960, 540))
    assert PUZZLES.keys() <= driver.controls().keys()
    for name in PUZZLES:
        driver.scene.focus.name = name
        driver.draw()
    assert not driver.cut_short
    driver.press("back")
    driver.click("New match")
    for _ in range(4):
        driver.click("level")
    driver.click("Start")
    assert not driver.scene.setup.terms.level.is_puzzle


def test_stars_are_kept_once_the_plan_is_committed_and_the_book_opens_on_the_next_puzzle():
    driver = at_book()
    driver.press("confirm")
    commit_the_best_plan(driver)
    book = at_book().scene
    assert (book.stars(FIRST), book.stars(SECOND), book.focus.name) == (3, 0, SECOND)


def test_a_puzzle_that_is_continued_from_the_title_earns_its_stars_too():
    left = at_book()
    left.click(SECOND)
    left.wait()
    later = Driver()
    later.click("Continue")
    commit_the_best_plan(later)
    assert at_book().scene.stars(SECOND) == 3


def test_the_ai_earns_nobody_stars_and_the_results_lead_on_to_the_next_puzzle():
    driver = at_book()
    driver.press("confirm")
    driver.scene.change_seat(0, "hard")
    driver.wait()
    driver.click("Next puzzle")
    assert driver.scene.setup.terms.level == PUZZLES[SECOND]
    assert driver.scene.setup.seats[0].player == "human"
    driver.app.pop()
    assert isinstance(driver.scene, PuzzleBookScene)
    assert driver.scene.stars(FIRST) == 0


def test_a_worse_attempt_takes_no_star_away():
    assert Stars().with_attempt("game", "one", 2).with_attempt("game", "one", 1).of("game", "one") == 2


def test_a_file_of_impossible_stars_is_set_aside():
    StarsFile(print).change(lambda stars: stars.with_attempt(GAME.name, FIRST, 3))
    StarsFile.path().write_text(StarsFile.path().read_text().replace("= 3", "= 30"))
    driver = at_book()
    assert "gives 0 to 3" in next(iter(driver.app.notices))
    assert StarsFile.path().with_stem("puzzles-unreadable-1").exists()


def test_a_players_own_puzzle_has_a_page_and_keeps_stars_until_it_is_edited():
    puzzle = replace(read_written(shipped("levels", GAME.name, f"{FIRST}.toml"))[1], name="Mine")
    path = save_level(GAME, puzzle, "Mine")
    (name,), driver = own_puzzles_of(GAME), at_book()
    book = driver.scene
    driver.click("turn")
    driver.click(name)
    commit_the_best_plan(driver)
    book.resume()
    assert (book.stars(name), book.stars(FIRST)) == (3, 0)
    save_level(GAME, replace(puzzle, rerolls=1), "Mine", over=path)
    assert [book.stars(each) for each in own_puzzles_of(GAME)] == [0]
