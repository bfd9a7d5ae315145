from game.storage import keepsake
from game.storage.stars import StarsFile


def test_what_could_not_be_saved_joins_what_another_window_saved_meanwhile(monkeypatch):
    said = []
    ours, theirs = StarsFile(said.append), StarsFile(said.append)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(keepsake, "save_toml", lambda path, keys: "The disk is full.")
        ours.change(lambda stars: stars.with_attempt("game", "first", 2))
        ours.change(lambda stars: stars.with_attempt("game", "second", 1))
    theirs.change(lambda stars: stars.with_attempt("game", "third", 3))
    ours.refresh()
    theirs.refresh()
    assert theirs.kept.stars == {"game": {"first": 2, "second": 1, "third": 3}}
    assert said == ["The disk is full. The puzzle book goes on, but it is not being saved."]
