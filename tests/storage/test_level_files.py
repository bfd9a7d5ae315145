import pytest
from recorded import GAME

from game.rules.setup import Unplayable
from game.storage.files import BadFile
from game.storage.levels import describe_level, find_level, read_level, shipped_levels

HEAD = 'game = "git-tossing"\nname = "Café"\n'
YARD = HEAD + 'width = 20.5\nobstacles = [{ kind = "pit", x = 5, y = 6.25, diameter_mm = 25.4 }]\n'


def with_obstacles(*entries):
    return HEAD + "".join("[[obstacles]]\n" + entry.replace(", ", "\n") + "\n" for entry in entries)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "yard.toml"


@pytest.mark.parametrize(
    "data",
    [
        YARD.encode(),
        YARD.encode("utf-8-sig"),
        YARD.encode("utf-16"),
        YARD.encode("cp1252"),
        YARD.replace("\n", "\r\n").encode(),
        YARD.replace(" ", "\N{NO-BREAK SPACE}").encode(),
    ],
    ids=["utf-8", "bom", "utf-16", "ansi", "crlf", "no-break-spaces"],
)
def test_a_level_is_read_however_it_was_saved(path, data):
    path.write_bytes(data)
    game, level = read_level(path)
    assert (game, level.name, level.board) == (GAME, "Café", (20_500, 24_000))
    assert level.obstacles == (("pit", (5000, 6250), 500),)


MISTAKES = [
    ("", "is empty"),
    (HEAD + "width = = 3", "line 3: width: expected a value, got '= 3'"),
    (HEAD + "width = " + "[" * 5000, "nested too deeply"),
    (HEAD + "#" * 200_000, "larger than the limit of 200 kB"),
    ('name = "Yard"', 'does not say which game it is for, as in game = "git-tossing"'),
    ('game = "darts"\nname = "Yard"', "no game called 'darts'"),
    ('game = "git-tossing"', "missing `name`"),
    ('game = "git-tossing"\nname = " "', "needs a name"),
    ('game = "git-tossing"\nname = "\\u001b[2J"', "one line of plain text"),
    (HEAD + "widht = 20", "unknown key 'widht'; did you mean 'width'?"),
    (HEAD + 'width = "wide"', "line 3: width: expected a length"),
    (HEAD + "width = 60", "sides are 12 to 48 inches, not 60"),
    (HEAD + "depth = nan", "`depth` must be an ordinary number"),
    (HEAD + "depth = " + "9" * 400, "depth"),
    (HEAD + 'ground = "ice"', "ground: unknown word 'ice'; expected one of: bog, meadow, quarry"),
    (HEAD + '[obstacles]\nkind = "pit"', "obstacles: expected a list, got a table"),
    (with_obstacles('kind = "rock", x = 5, y = 5'), "#1, kind: unknown word 'rock'; did you mean 'rocks'?"),
    (with_obstacles('kind = "pit", x = 5'), "obstacles #1: missing `y`"),
    (with_obstacles('kind = "pit", x = 5, y = 5, diameter_mm = 2'), "20 to 40 mm across"),
    (with_obstacles('kind = "pit", x = 0, y = 5'), "Obstacle 1 (pit): An obstacle must lie wholly on"),
    (with_obstacles('kind = "pit", x = 5, y = 5', 'kind = "briar", x = 6, y = 5'), "Obstacle 2 (briar)"),
    (with_obstacles(*['kind = "pit", x = 5, y = 5'] * 301), "obstacles at most"),
    # The mistake at the end is never reached.
    (HEAD + "obstacles = [" + "{}," * 1001 + "?", "obstacles: has over 1,000 entries"),
    (HEAD + "[[obstacles]]\n" * 1001 + "?", "obstacles: has over 1,000 entries"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_gets_one_line_naming_the_file_and_the_cause(path, text, cause):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        read_level(path)
    assert str(caught.value).splitlines() == [f"{path}: {caught.value.cause}"]
    assert cause in caught.value.cause


def test_the_shipped_levels_come_default_first():
    assert list(shipped_levels(GAME)) == ["meadow", "bog", "quarry"]


def test_a_level_is_found_by_name_or_by_path(path):
    path.write_text(YARD, encoding="utf-8")
    assert find_level(GAME, "bog").ground == "bog"
    assert find_level(GAME, str(path)).name == "Café"


def test_a_wrong_name_gets_a_suggestion_and_a_wrong_path_does_not(path):
    with pytest.raises(Unplayable, match="no level 'quary'; did you mean 'quarry'"):
        find_level(GAME, "quary")
    with pytest.raises(BadFile, match=r"yard\.toml: cannot be read \(no such file"):
        find_level(GAME, str(path))


def test_a_description_includes_the_defaults(path):
    path.write_text(YARD, encoding="utf-8")
    assert describe_level(path).endswith("Café (width: 20.5, depth: 24, ground: meadow, obstacles: 1)")
