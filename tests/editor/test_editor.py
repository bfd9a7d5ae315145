"""The level editor, driven through its screen."""

import random
from dataclasses import replace

import pytest
from driver import Driver
from pygame import Vector2

from game.folders import shipped
from game.match.games import GAMES
from game.scenes.attractions import ATTRACTIONS
from game.scenes.editor.bench import Bench
from game.scenes.editor.naming import NamingScene, save
from game.scenes.editor.scene import EditorScene
from game.scenes.editor.workshop import WorkshopScene
from game.scenes.lineup import Draft
from game.scenes.live_scene import LiveScene
from game.scenes.puzzles.attempt import puzzles_of
from game.scenes.query import QueryScene
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover, Wheel
from game.storage.bin import bin_folder
from game.storage.files import BadFile
from game.storage.levels import describe_level, read_level, read_written
from game.storage.own_levels import levels_folder, own_levels, save_level

TOSSING, BOWL = GAMES["git-tossing"], GAMES["dog-bowl"]


class Editor(Driver):
    def __init__(self, game=TOSSING, written=None, path=None):
        super().__init__()
        self.editor = EditorScene(self.app, game, written or game.kit.blank(), path)
        self.bench = self.editor.bench
        self.app.push(self.editor)
        self.draw()

    def at(self, x, y):
        return self.editor.lens.to_screen((x, y))

    def tap(self, x, y):
        self.give(Click(self.at(x, y)))
        self.give(Hover(self.at(x, y)))

    def drag(self, start, *through):
        self.give(Click(start))
        for each in through:
            self.give(Hover(each, dragging=True))
        self.give(Hover(through[-1]))

    def places(self):
        return [(piece.x, piece.y) for piece in self.bench.sheet.pieces]

    def save_as(self, name):
        self.click("Save as")
        self.type(name)
        self.press("confirm")


def test_a_piece_is_placed_dragged_and_deleted_and_each_is_one_undo():
    user = Editor()
    user.press("2")
    user.tap(8.1, 9.4)
    user.drag(user.at(8, 9.5), user.at(10, 10), user.at(12.1, 14))
    user.press("delete")
    seen = [user.places()]
    for key in "zzzyy":
        user.press(key)
        seen.append(user.places())
    assert seen == [[], [(12, 14)], [(8, 9.5)], [], [(8, 9.5)], [(12, 14)]]


def test_without_snapping_a_piece_goes_to_the_nearest_tenth():
    user = Editor()
    user.press("g", "2")
    user.tap(8.12, 9.38)
    assert user.places() == [(8.1, 9.4)]


def test_a_piece_can_be_dragged_out_of_the_palette():
    user = Editor()
    user.drag(Vector2(user.controls()["tool Pit"].rect.center), user.at(5, 5), user.at(7, 11))
    assert user.places() == [(7, 11)]
    assert user.bench.piece.kind.label == "Pit"


def test_the_keys_alone_place_move_and_resize():
    user = Editor()
    user.press("2", "left", "left", "confirm", "down", "less", "confirm")
    (rock,) = user.bench.sheet.pieces
    assert (rock.x, rock.y) == (11, 12.5)
    assert rock.width < rock.kind.size[0]


def test_pulling_a_corner_leaves_the_opposite_one():
    user = Editor(BOWL, replace(BOWL.kit.blank(), blocks=()))
    user.press("3")
    user.tap(16, 6)
    before, knob = user.bench.piece, user.editor.hand.handle_places()[1, 1]
    user.drag(knob, knob + Vector2(3, 1) * user.editor.lens.scale)
    (block,) = user.bench.written.blocks
    assert (block.x, block.y) == (before.x - before.width / 2, before.y - before.depth / 2)
    assert (block.width, block.depth) == (before.width + 3, before.depth + 1)


def test_over_a_handle_no_new_piece_is_promised():
    user = Editor()
    user.press("2")
    user.tap(8, 9)
    hand = user.editor.hand
    knob = hand.handle_places()[1, 0]
    user.give(Hover(knob))
    assert (hand.handle(), hand.ghost()) == ((1, 0), None)
    user.give(Hover(knob + Vector2(12, 0)))
    assert hand.ghost() is not None


def test_a_saved_level_does_not_take_a_shipped_file_name():
    assert save_level(TOSSING, TOSSING.kit.blank(), "Bog").name == "bog-2.toml"


def test_check_spells_a_switch_as_the_file_does():
    assert "twinned: true" in describe_level(shipped("levels", "dog-bowl", "scrapyard.toml"))


def test_a_crate_in_a_wall_is_pointed_out_here_and_by_check_but_can_be_played():
    bench = Bench(BOWL, replace(BOWL.kit.blank(), blocks=()))
    wall, crate = bench.placeables()
    bench.place(wall, 16, 6)
    bench.place(wall, 16, 7)
    assert bench.verdict().fault is None
    bench.place(crate, 16, 4)
    assert bench.verdict().level
    assert str(bench.verdict().fault) == "Block 1 (wall) and block 3 (crate) overlap."
    assert describe_level(bench.save(None)).endswith(str(bench.verdict().fault))


def test_a_carrier_can_be_dragged_from_under_the_ball():
    user = Editor(GAMES["throw-team-mate"])
    pieces = user.bench.sheet.pieces
    ball = next(each for each in pieces if each.kind.is_single)
    carrier = next(each for each in pieces if each.kind.label == "Goblin")
    user.drag(user.at(ball.x, ball.y), user.at(1, 1), user.at(carrier.x, carrier.y))
    user.press("b")
    user.drag(user.at(carrier.x, carrier.y), user.at(3.5, 3.5))
    kinds = {(each.x, each.y): each.kind for each in user.bench.sheet.pieces}
    assert (kinds[3.5, 3.5], kinds[carrier.x, carrier.y]) == (carrier.kind, ball.kind)


def test_the_wheel_zooms_about_the_pointer():
    user = Editor()
    pointer, scale = user.at(12, 8), user.editor.lens.scale
    user.give(Hover(pointer))
    user.give(Wheel(1))
    assert user.editor.lens.scale > scale
    assert user.at(12, 8).distance_to(pointer) < 1


def test_an_overlap_is_blamed_and_cannot_be_played_until_it_is_undone():
    user = Editor()
    user.press("2")
    user.tap(8, 8)
    user.tap(9, 9)
    user.press("p")
    assert user.scene is user.editor
    assert (9, 9) in user.editor.verdict.fault.places
    user.press("z", "p")
    assert isinstance(user.scene, LiveScene)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_edited_played_and_come_back_to(game):
    user = Editor(game)
    dial = next(name for name in user.controls() if name.startswith("dial "))
    user.click(dial)
    edited = user.bench.written
    assert user.bench.is_unsaved
    user.click("Play")
    assert user.scene.setup.terms.level.classic() == edited.level().classic()
    user.scene.go_back()
    user.scene._leave()
    assert user.scene is user.editor
    assert user.bench.written == edited
    assert not user.cut_short


def test_leaving_with_unsaved_work_asks_and_each_answer_does_as_it_says():
    user = Editor()
    user.press("2")
    user.tap(8, 8)
    user.click("Back")
    user.click("Keep editing")
    assert user.places() == [(8, 8)]
    user.click("Back")
    user.click("Save")
    user.type("Rocky")
    user.press("confirm")
    assert user.editor not in user.app.scenes
    assert [len(own.level.obstacles) for own in own_levels(TOSSING)] == [1]


def test_closing_the_window_asks_and_a_second_time_saves():
    user = Editor()
    user.press("2")
    user.tap(8, 8)
    user.press("p")
    assert not user.app.may_close()
    assert isinstance(user.scene, QueryScene)
    assert user.app.may_close()
    assert len(own_levels(TOSSING)) == 1


def test_a_copy_of_a_shipped_level_is_saved_beside_it_and_listed_in_set_up():
    original = shipped("levels", "git-tossing", "quarry.toml")
    before, user = original.read_bytes(), Driver()
    user.click("Editor")
    user.click("quarry")
    user.press("s")
    user.type("Old Quarry")
    user.press("confirm")
    assert isinstance(user.scene, NamingScene)
    user.type(" / 2")
    user.press("confirm")
    draft = Draft(TOSSING, None)
    (own,) = draft.own_names
    assert draft.levels[own] == replace(draft.levels["quarry"], name="Old Quarry / 2")
    assert original.read_bytes() == before


def test_a_shipped_file_is_never_written_over():
    path = shipped("levels", "git-tossing", "quarry.toml")
    with pytest.raises(BadFile, match="never changed"):
        save_level(TOSSING, read_written(path)[1], "Old Quarry", over=path)


def test_a_name_that_is_taken_asks_first():
    first = save_level(TOSSING, replace(TOSSING.kit.blank(), name="Mine", width=30), "Mine")
    user = Editor()
    user.save_as("mine")
    assert read_written(first)[1].width == 30
    user.click("Replace it")
    assert read_written(first)[1].width == 24
    assert len(own_levels(TOSSING)) == 1


def test_a_typed_file_is_copied_to_the_bin_before_it_is_saved_over():
    typed = '# my notes\ngame = "git-tossing"\nname = "Typed"\nwidth = "2 ft"\n'
    levels_folder().mkdir(parents=True)
    (path := levels_folder() / "typed.toml").write_text(typed)
    user = Editor(TOSSING, read_written(path)[1], path)
    user.press("2")
    user.tap(8, 8)
    user.press("s", "s")
    assert len(read_level(path)[1].obstacles) == 1
    assert [each.read_text() for each in bin_folder().iterdir()] == [typed]


def test_a_save_that_fails_says_why_and_keeps_the_work(home):
    home.mkdir()
    levels_folder().write_text("in the way")
    user = Editor()
    user.save_as("Mine")
    assert isinstance(user.scene, NamingScene)
    assert any("cannot be saved" in notice for notice in user.app.notices)
    assert user.bench.is_unsaved


def test_the_workshop_shows_what_set_up_leaves_out_and_can_bin_it():
    save_level(TOSSING, replace(TOSSING.kit.blank(), width=1e6), "Vast")
    (levels_folder() / "broken.toml").write_text("name = ")
    assert Draft(TOSSING, None).left_out == 2
    user = Driver()
    user.app.push(WorkshopScene(user.app, TOSSING))
    user.click("bin broken.toml")
    user.click("Throw it away")
    assert [each.name for each in bin_folder().iterdir()] == ["broken.toml"]
    user.click("git-tossing/vast.toml")
    user.draw()
    assert user.scene.verdict.level is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_run_of_edits_is_saved_exactly_and_undone_wholly(game, effort):
    rng, start = random.Random(game.name), game.kit.blank()
    bench = Bench(game, start)
    for _ in range(effort(300)):
        bench.turn_to(rng.randrange(len(bench.sheets)))
        if bench.placeables() and rng.random() < 0.5:
            bench.place(rng.choice(bench.placeables()), rng.uniform(-2, 50), rng.uniform(-2, 50))
            for dial in bench.kit.piece_dials(bench.written, bench.piece)[-1:] if bench.piece else ():
                bench.alter(dial.turn(1))
            rng.choice((bench.duplicate, bench.delete, bench.verdict))()
        else:
            bench.turn(rng.choice(bench.kit.dials(bench.written, bench.sheet_number)), rng.choice((-1, 1)))
    assert read_written(bench.save(None))[1] == bench.written != start
    while bench.can_undo:
        bench.undo()
    assert bench.written == start


def test_a_dial_that_adds_tabs_stays_under_the_pointer():
    user = Editor(BOWL)
    dial = next(each for each in user.scene.focus.controls if each.name == "dial Own teams")
    for _ in range(5):
        user.give(Click(Vector2(dial.rect.right - 18, dial.rect.centery)))
        user.draw()
    assert len(user.bench.written.teams) == 5


def test_the_workshop_opens_at_once_and_then_paints_one_picture_a_frame(monkeypatch):
    painted = set()
    attraction = ATTRACTIONS[TOSSING.name]
    spy = replace(attraction, draw_level=lambda canvas, box, level: painted.add(level.name))
    monkeypatch.setitem(ATTRACTIONS, TOSSING.name, spy)
    user = Driver()
    user.app.push(WorkshopScene(user.app, TOSSING))
    for count in range(4):
        assert not user.scene.is_still()
        user.app.update(0.01)
        user.draw()
        assert len(painted) == count
    assert user.scene.is_still()


def test_every_fixture_is_shelved_before_the_puzzles():
    user = Driver()
    user.app.push(WorkshopScene(user.app, GAMES["throw-team-mate"]))
    user.draw()
    names = [control.name for control in user.scene.focus.controls]
    assert names[names.index("new") + 1 :][:3] == ["troll-bridge", "ogre-gorge", "treetop"]


def test_a_wide_field_leaves_room_for_the_ogres_beside_it():
    lens = Editor(written=replace(TOSSING.kit.blank(), width=28, depth=20)).editor.lens
    assert lens.board.left - lens.window.left > 1.8 * lens.scale


def test_word_of_a_save_does_not_follow_the_player_to_another_level():
    user = Editor()
    user.save_as("Mine")
    user.draw()
    assert user.app.notices
    user.app.push(EditorScene(user.app, BOWL, BOWL.kit.blank(), None))
    assert not user.app.notices


def test_a_saved_puzzle_is_said_to_be_under_puzzles():
    game, driver = GAMES["throw-team-mate"], Driver()
    name = next(iter(puzzles_of(game)))
    bench = Bench(game, read_written(shipped("levels", game.name, f"{name}.toml"))[1])
    assert save(driver.app, bench, None)
    assert "under Puzzles" in next(iter(driver.app.notices))


def test_a_drives_dials_are_said_to_be_its_own(monkeypatch):
    game = GAMES["throw-team-mate"]
    user = Editor(game, read_written(shipped("levels", game.name, "troll-bridge.toml"))[1])
    user.click("Drive 2")
    said, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *given, **keys: said.append(given[1]) or text(*given, **keys))
    user.draw()
    assert any("for Drive 2 alone" in each for each in said)


def test_the_plan_finder_says_whether_it_changed_the_plan():
    game = GAMES["throw-team-mate"]
    _, puzzle = read_written(shipped("levels", game.name, f"{next(iter(puzzles_of(game)))}.toml"))
    user = Editor(game, replace(puzzle, plan=puzzle.plan * 2))
    for _ in range(2):
        user.editor.focus.name = "dial Three-star plan"
        user.press("right")
    found, same = user.app.notices
    assert found.startswith("Found a new") and same.startswith("No better plan")
