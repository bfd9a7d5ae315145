"""Bindings that were edited by hand in the settings file."""

from game.storage.settings import Settings, load_settings, settings_path


def test_a_binding_of_the_wrong_type_is_reported_and_its_file_is_kept():
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[keys]\nup = 3\n")
    settings, notice = load_settings()
    assert settings == Settings()
    assert "keys" in notice and "expected text" in notice
    assert [kept.read_text() for kept in path.parent.glob("settings-unreadable*")] == ["[keys]\nup = 3\n"]
