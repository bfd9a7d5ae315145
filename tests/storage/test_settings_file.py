from dataclasses import replace

import pytest

from game.match.seats import Seat
from game.storage import files
from game.storage.settings import Lineup, Settings, load_settings, save_settings, settings_path
from game.storage.stars import StarsFile

SEATS = (Seat('Zoë "Ox" \\', "human"), Seat("Grug", "hard"))
CHANGED = Settings(True, True, "fast", {"git-tossing": Lineup(SEATS, "bog", {"series": 3})})


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_settings_are_remembered(home):
    for settings in (CHANGED, Settings()):
        assert save_settings(settings) is None
        assert load_settings() == (settings, None)
    assert list(home.iterdir()) == [settings_path()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("muted = ", "not valid TOML"),
        ("\0\0\0\0", "not valid TOML"),
        ('muted = "yes"', "muted: expected true or false, got text"),
        ('speed = "warp"', "unknown word 'warp'"),
        ('[lineups.x]\nlevel = "bog"\nseats = [{ name = "", player = "easy" }]', "needs a name"),
    ],
)
def test_an_unreadable_file_is_set_aside(home, text, cause):
    home.mkdir()
    settings_path().write_text(text)
    settings, notice = load_settings()
    assert settings == Settings()
    assert cause in notice
    assert "settings-unreadable-1.toml" in notice
    assert (home / "settings-unreadable-1.toml").read_text() == text
    assert load_settings() == (Settings(), None)


def test_setting_aside_overwrites_no_earlier_file(home):
    home.mkdir()
    for text in ("first", "second"):
        settings_path().write_text(text)
        load_settings()
    assert [path.read_text() for path in sorted(home.iterdir())] == ["first", "second"]


def test_an_unwritable_folder_is_reported(home):
    home.write_text("in the way")
    assert save_settings(CHANGED) == f"Cannot save to {home}: a file is in the way."
    assert load_settings() == (Settings(), None)


def test_two_windows_keep_each_others_changes():
    opened = Settings(lineups={"joustin": Lineup(SEATS, "old")})
    save_settings(opened)
    save_settings(replace(opened, muted=True, lineups={"joustin": Lineup(SEATS, "new")}), since=opened)
    save_settings(replace(opened, speed="fast", lineups=opened.lineups | CHANGED.lineups), since=opened)
    lineups = CHANGED.lineups | {"joustin": Lineup(SEATS, "new")}
    assert load_settings() == (Settings(muted=True, speed="fast", lineups=lineups), None)


def test_a_file_that_was_spoiled_while_the_game_ran_is_set_aside(home):
    home.mkdir()
    settings_path().write_text("muted = ")
    assert "settings-unreadable-1.toml" in save_settings(CHANGED, since=Settings())
    assert (home / "settings-unreadable-1.toml").read_text() == "muted = "
    assert load_settings() == (CHANGED, None)


def test_an_unreadable_file_that_cannot_be_set_aside_is_left_alone(home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    home.mkdir()
    settings_path().write_text("muted = ")
    monkeypatch.setattr(files, "rename_to_free", refuse)
    assert "cannot be used" in load_settings()[1]
    assert "not being saved" in save_settings(CHANGED)
    assert settings_path().read_text() == "muted = "


def test_progress_that_could_not_be_saved_is_saved_at_the_next_look(home):
    home.write_text("in the way")
    file = StarsFile(lambda _: None)
    file.change(lambda stars: stars.with_attempt("game", "puzzle", 2))
    home.unlink()
    file.refresh()
    assert "puzzle = 2" in file.path().read_text()
