import pytest

from game.match.seats import Seat
from game.storage.settings import Lineup, Settings, load_settings, save_settings, settings_path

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
