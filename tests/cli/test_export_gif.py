"""`gobfest export` to a GIF."""

from unittest.mock import Mock

import pytest
from commands import FINISHED, gobfest
from PIL import Image

from game.scenes.sharing import film


@pytest.fixture
def films(monkeypatch):
    made = Mock(data=b"GIF89a", **{"work.return_value": [None], "summary.return_value": "Short."})
    monkeypatch.setattr(film, "Film", Mock(return_value=made))
    return film.Film


@pytest.mark.parametrize(
    ("flags", "stretch", "size"),
    [
        ("", None, (640, 360)),
        ("--from 0", range(141), (640, 360)),
        ("--to 0.5 --size 800x600", range(71), (800, 600)),
        ("--from 0.5 --to 0.501", range(70, 71), (640, 360)),
    ],
)
def test_the_flags_choose_the_stretch_and_the_size(films, tmp_path, flags, stretch, size):
    out = tmp_path / "a.GIF"
    assert gobfest("export", FINISHED, out, *flags.split()) == (0, f"Wrote {out}: Short.\n", "")
    assert films.call_args.args[2:] == (stretch, size)
    assert out.read_bytes() == b"GIF89a"


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.gif", "--at 1", "choose a stretch with --from and --to"),
        ("a.png", "--from 0", "choose a moment with --at"),
        ("a.gif", "--from 0.5 --to 0.5", "--from must be less than --to"),
        ("a.gif", "--to nan", "--to is a number from 0"),
        ("a.gif", "--from -1", "--from is a number from 0"),
        ("a.gif", "--size 1921x1080", "from 320x180 to 1920x1080"),
        ("no/a.gif", "", "there is no folder"),
    ],
)
def test_flags_that_do_not_fit_are_refused(films, tmp_path, name, flags, cause):
    assert cause in gobfest("export", FINISHED, tmp_path / name, *flags.split()).refusal()
    films.assert_not_called()


def test_an_interruption_leaves_the_old_file_and_no_other(films, tmp_path):
    out = tmp_path / "a.gif"
    out.write_text("old")
    films.return_value.work.side_effect = KeyboardInterrupt
    assert gobfest("export", FINISHED, out).status == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.soak
def test_one_event_has_no_highlights_but_is_a_stretch(tmp_path):
    record, out = tmp_path / "one.jsonl", tmp_path / "a.gif"
    record.write_bytes(b"".join(FINISHED.read_bytes().splitlines(keepends=True)[:2]))
    assert "no big moments" in gobfest("export", record, out).refusal()
    assert gobfest("export", record, out, "--from", 0, "--size", "320x180").status == 0
    with Image.open(out) as gif:
        assert (gif.size, gif.is_animated) == ((320, 180), True)
