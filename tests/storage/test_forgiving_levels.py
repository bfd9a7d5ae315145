"""A level as people save and type it is the level that they meant, and a slip is named with its place."""

import dataclasses
import re
import tomllib
from enum import Enum
from pathlib import Path
from random import Random
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from game.folders import data_home, shipped
from game.match.games import GAMES
from game.rules.setup import Inches, Millimetres, Unplayable
from game.rules.spelling import folded, suggestion
from game.storage.files import BadFile
from game.storage.forgiving.fitting import fitted
from game.storage.forgiving.places import Slip, line_blamed
from game.storage.forgiving.syntax import parse
from game.storage.levels import describe_level, find_level, level_text, read_level, read_written
from game.storage.settings import Settings
from game.storage.shapes import build, read_toml

SHIPPED = sorted(shipped("levels").glob("*/*.toml"))
DOCS = Path(__file__).parents[2] / "docs"
TOSSING = GAMES["git-tossing"]
HEAD = 'game = "git-tossing"\nname = "Yard"\n'
DRIVE = 'game = "throw-team-mate"\nname = "Yard"\n[[drives]]\nattackers = []\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "yard.toml"


def pit(keys):
    return HEAD + f'obstacles = [\n    {{ kind = "pit", {keys} }},\n]\n'


@dataclasses.dataclass(frozen=True)
class Sample:
    span: Inches = 0
    base_mm: Millimetres | None = None
    share: float = 0
    count: int = 0
    is_lit: bool = False
    words: tuple[Literal["strong-arm", "dodge"], ...] = ()
    note: str = ""
    tally: dict[str, int] = dataclasses.field(default_factory=dict)


def sample(text):
    return build(Sample, fitted(Sample, parse(text)))


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        ('"25.4mm"', 1),
        ('"12.7 CM"', 5),
        ('"0,254 m"', 10),
        ('"6in"', 6),
        ("'6\"'", 6),
        ("\"6''\"", 6),
        ('"6\'"', 72),
        ('"2 ft 6 in"', 30),
        ('"2\'6\\""', 30),
        ('"-1 foot, 2 inches"', -14),
        ("“2’ 6””", 30),
        ('"1,5"', 1.5),
        ('"0,125"', 0.125),
        ('"1.500"', 1.5),
        ('"1 1/2 in."', 1.5),
        ('"1½"', 1.5),
        (".5", 0.5),
        ("07", 7),
        ("−2", -2),
    ],
)
def test_a_length_may_be_in_any_unit(typed, inches):
    assert sample(f"span = {typed}").span == inches


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('Base MM = "1 in"', Sample(base_mm=25.4)),
        ('base-mm = "40"', Sample(base_mm=40)),
        ('share = "1,5"\ncount = 3.0', Sample(share=1.5, count=3)),
        ('COUNT = " 3 "\nisLit = TRUE', Sample(count=3, is_lit=True)),
        ('“is lit” = "Yes"', Sample(is_lit=True)),
        ("words = [‘Strong Arm’, “DODGE”]", Sample(words=("strong-arm", "dodge"))),
        ('words = "dodge"', Sample(words=("dodge",))),
        ("note = “He said “hi”, it’s #1” # so he did", Sample(note="He said “hi”, it’s #1")),
        ('note = "“Keep” these"', Sample(note="“Keep” these")),
        ("tally = {\n  Big Olga = 2, # best\n  Zoë = 1,\n}", Sample(tally={"Big Olga": 2, "Zoë": 1})),
    ],
)
def test_keys_words_and_numbers_are_forgiven(text, meant):
    assert sample(text) == meant


def test_a_number_that_is_no_length_takes_no_unit():
    with pytest.raises(Slip, match="share: expected a number, got the length '3 cm'"):
        sample('share = "3 cm"')


def test_headings_in_two_spellings_make_one_list_in_order(path):
    entries = [("obstacles", 3), ("Obstacles", 6), ("obstacles", 9)]
    path.write_text(HEAD + "".join(f'[[{key}]]\nkind = "pit"\nx = {x}\ny = 5\n' for key, x in entries))
    assert [each.x for each in read_written(path)[1].obstacles] == [3, 6, 9]


SLIPS = [
    (pit('x = "1,500", y = 2'), "line 4: obstacles #1, x: '1,500' could mean 1.5 or 1500"),
    (pit("x = 1,5, y = 2"), "line 4: obstacles #1, x: outside quotes a comma ends the number 1,5; write 1.5"),
    (pit("x = 5 y = 2"), "line 4: obstacles #1, x: expected a comma or }, got 'y = 2 },'; is a comma"),
    (pit("x = 40mm, y = 2"), 'goes in quotes: write "40mm"'),
    (pit("x = 2 ft 6 in, y = 2"), 'goes in quotes: write "2 ft 6 in"'),
    (pit('x = "6"", y = 2'), "for a quote mark inside text"),
    (pit('x = "6 inchs", y = 2'), "unknown unit 'inchs' in '6 inchs'; did you mean 'inches'?"),
    (pit('x = "2 cm 6 in", y = 2'), "expected one length, or feet and then inches"),
    (pit('x = "2 ft 6", y = 2'), "expected a length"),
    (pit('x = "1/0", y = 2'), "expected a length"),
    (pit("x = true, y = 2"), "expected a length"),
    (pit("x = “5, y = “2”"), "no closing quote"),
    (pit("x = 5, y = 5, diameter = 30"), "line 4: obstacles #1: unknown key 'diameter'; did you mean"),
    (pit("x = 0, y = 5"), "line 4: Obstacle 1 (pit)"),
    (pit("x = 5, y = 5")[:-2], "line 3: obstacles: the [ is never closed"),
    (HEAD + "width = 20\nWidth = 20", "line 4: Width: is given twice, first as 'width' on line 3"),
    (HEAD + "obstacles = []\n[[obstacles]]", "line 4: obstacles: is given twice, first on line 3"),
    (HEAD + "ground = bog", "line 3: ground: a word, or a length with its unit, goes in quotes"),
    (HEAD + "width: 20", "write = in place of the colon"),
    (HEAD + "width = 20 depth = 20", "each key has a line of its own"),
    (HEAD + "depth = 20\nwidth = 600", "line 4: A field's sides"),
    (HEAD + 'blurb = "C:\\games"', "line 3: blurb: a backslash"),
    (HEAD + "[[obstacles]]\nwidth = 20", "go above the first [heading]"),
    (HEAD + "width = -inf", "line 3: `width` must be an ordinary number"),
    (HEAD + 'width = "1e999"', "must be an ordinary number"),
    (HEAD + "width = 0x" + "f" * 9000, "must be an ordinary number"),
    (HEAD + "a." * 90_000 + "a = 1", "line 3: is nested too deeply; the limit is 12"),
    (DRIVE + 'ball = ["4in", 4]', "line 5: drives #1, ball #1: expected a whole number, got the length"),
    (DRIVE + "ball = [4.5, 4]", "expected a whole number, got 4.5"),
    (DRIVE + "ball = [4, 4, 4]", "expected [x, y], got a list of 3"),
    ('gmae = "joustin"', "line 1: unknown key 'gmae'; did you mean 'game'?"),
    ('game = "Git Tosing"', "did you mean 'git-tossing'?"),
    ("{\\rtf1\\ansi " + HEAD, "save the level as plain text"),
    ("```toml\n" + HEAD + "```", "line 1: expected a key, got '```toml'; delete the"),
    (HEAD + "\0", "is not plain text"),
]


@pytest.mark.parametrize(("text", "cause"), SLIPS, ids=[cause for _, cause in SLIPS])
def test_a_slip_is_named_with_its_place(path, text, cause):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        read_level(path)
    assert cause in caught.value.cause


def test_a_games_own_complaint_is_traced_to_its_line():
    file = parse("[ogre]\nspeed = 1\n[[drives]]\n[[drives]]\nattackers = [\n{},\n{},\n]")
    reasons = ["Drive 2: attacker 2 is lost.", "Drive 1 is empty.", "The Ogre's `speed` is low.", "Drive 3."]
    assert [line_blamed(file, reason) for reason in reasons] == [7, 3, 2, 0]


def respelt_word(word, rng):
    word = re.sub("[-_]", lambda _: rng.choice(["-", "_", " ", ""]), word)
    return rng.choice([str.upper, str.title, str.lower])(word)


def quoted(text, rng):
    return rng.choice(['"{}"', "“{}”"]).format(text)


def respelt(value, kind, rng):
    """A value of a level file, typed in some other way."""
    if dataclasses.is_dataclass(value):
        return "{" + ", ".join(respelt_pairs(value, rng)) + "}"
    if isinstance(value, tuple):
        item = get_args(kind)[0] if get_origin(kind) is tuple else None
        return "[" + rng.choice([",", " ,\n"]).join(respelt(each, item, rng) for each in value) + "]"
    if isinstance(value, bool):
        return respelt_word(str(value), rng)
    if isinstance(value, Enum) or (isinstance(value, str) and get_origin(kind) is Literal):
        return quoted(respelt_word(getattr(value, "value", value), rng), rng)
    if isinstance(value, str):
        return quoted(tomli_w.dumps({"v": value})[5:-2], rng)
    forms = [f"{value:g}", f"{value:.4f}", quoted(f"{value:.4f}".replace(".", ","), rng)]
    if get_origin(kind) is Annotated:
        mm = value * 25.4 if kind == Inches else value
        forms += [quoted(f"{mm:.4f}mm", rng), quoted(f"{mm / 10:.5f} cm", rng)]
    if kind == Inches:
        forms += [f"'{value:g}\"'", quoted(f"{value // 12:g} ft {value % 12:.4f} in", rng)]
    return rng.choice(forms)


def respelt_pairs(written, rng):
    kinds = get_type_hints(type(written), include_extras=True)
    pairs = [
        f"{respelt_word(key, rng)} = {respelt(getattr(written, key), kind, rng)}"
        for key, kind in kinds.items()
        if getattr(written, key) not in (None, {})
    ]
    return rng.sample(pairs, len(pairs))


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("source", SHIPPED, ids=lambda source: source.stem)
def test_every_shipped_level_survives_respelling_and_rewriting(source, path, effort):
    game, written = read_written(source)
    keys = tomllib.loads(source.read_text(encoding="utf-8"))
    assert (game.name, written) == (keys.pop("game"), build(game.level_file, keys))
    path.write_text(level_text(game, written), encoding="utf-8")
    assert read_written(path) == (game, written)
    rng = Random(source.name)
    for _ in range(effort(15)):
        name = respelt_word(rng.choice([game.name, game.title]), rng)
        text = "\n".join([f"Game={quoted(name, rng)}", *respelt_pairs(written, rng)])
        path.write_bytes(text.replace("\n", rng.choice(["\n", "\r\n", "\r"])).encode(rng.choice(ENCODINGS)))
        assert read_written(path) == (game, written), text


def test_a_damaged_level_is_read_or_refused_and_never_crashes(path, effort):
    rng = Random(9)
    scraps = [*"[]{},=.\"'“”#\n\\-0 ", "", "nan", "1e9", "-1", '"6 ft"', "true", "[[drives]]", "[]", "{}"]
    refused = 0
    for _ in range(effort(1000)):
        parts = re.findall(r"[\w.]+|[\s\S]", rng.choice(SHIPPED).read_text(encoding="utf-8"))
        for _ in range(rng.randint(1, 2)):
            parts[rng.randrange(len(parts))] = rng.choice(scraps + rng.sample(parts, 9))
        path.write_text("".join(parts), encoding="utf-8")
        try:
            describe_level(path)
        except BadFile:
            refused += 1
    assert effort(500) < refused < effort(1000)


def untyped(typed):
    if isinstance(typed.value, dict):
        return {each.key: untyped(each) for each in typed.value.values()}
    return [untyped(each) for each in typed.value] if isinstance(typed.value, list) else typed.value


def tables_of(values):
    return st.dictionaries(st.sampled_from(["a", "b-1", "c d", 'é."', "2"]), values, max_size=3)


SINGLE = st.text("a\"'\\\n\t#,“”]é") | st.booleans() | st.integers(-99, 99) | st.floats(allow_nan=False)
TABLES = tables_of(st.recursive(SINGLE, lambda inner: st.lists(inner) | tables_of(inner), max_leaves=5))


@given(TABLES, st.booleans())
def test_exact_toml_means_what_it_always_did(table, is_multiline):
    text = tomli_w.dumps(table, multiline_strings=is_multiline)
    assert untyped(parse(text)) == tomllib.loads(text)


def test_the_rarer_forms_of_toml_are_read_too():
    text = (
        "a.b = 0x1F\na . 'c' = [1_000, +2e1, 0b11, # ]\n]\nd = '''\nit's'''\ne = \"\"\"x\\\n  y\"\"\"\"\n"
        "f = ''\n[g.h]\ni = 1\n[g]\nj = 2\n[[k]]\n[[k.l]]\n[[ k ]]\n[k.m]\nn = { o.p = 1 }"
    )
    assert untyped(parse(text)) == tomllib.loads(text)


def test_awkward_text_is_written_so_that_it_reads_back(path):
    written = TOSSING.level_file('"Bob\'s" \\ “yard”', "a\N{NO-BREAK SPACE}b # c\n", width=20.0)
    text = level_text(TOSSING, written)
    path.write_text(text, encoding="utf-8")
    assert read_written(path) == (TOSSING, written)
    assert text.startswith('game = "git-tossing"\n')
    assert text.endswith("\nwidth = 20\n")


def test_a_draft_that_cannot_be_played_still_opens(path):
    path.write_text(pit("x = -5, y = 5"))
    assert read_written(path)[1].obstacles[0].x == -5


def test_settings_are_not_forgiven(path):
    path.write_text("Muted = true")
    with pytest.raises(BadFile, match="unknown key 'Muted'"):
        read_toml(path, Settings)


def test_words_are_compared_and_suggested_without_their_spelling():
    assert folded("Strong_Arm’s - throw") == "strongarmsthrow"
    assert folded("Ｚoe\u0308") == folded("zoë")
    assert suggestion("STRONG ARN", ["dodge", "strong-arm"]) == "did you mean 'strong-arm'?"


def keep(file_name, title, keys=""):
    path = data_home() / "levels" / file_name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'game = "git-tossing"\nname = "{title}"\n{keys}')


def test_a_players_own_level_is_found_by_its_file_or_its_title():
    keep("back-yard.toml", "St. Olga's")
    keep("bog.toml", "My Bog")
    for name in ("back-yard", "Back Yard", "back-yard.toml", "st. olgas"):
        assert find_level(TOSSING, name).name == "St. Olga's"
    assert [find_level(TOSSING, name).name for name in ("BOG", "gorger bog", "my bog")] == [
        "Gorger Bog",
        "Gorger Bog",
        "My Bog",
    ]
    with pytest.raises(Unplayable, match="did you mean 'back-yard'"):
        find_level(TOSSING, "bak yard")


def test_an_own_level_that_is_broken_or_ambiguous_says_so():
    keep("one.toml", "Twin")
    keep("two.toml", "Twin", "widht = 20")
    with pytest.raises(BadFile, match=r"two\.toml: line 3: unknown key 'widht'"):
        find_level(TOSSING, "two")
    keep("three.toml", "Twin")
    with pytest.raises(Unplayable, match=r"could mean .*one\.toml or .*three\.toml"):
        find_level(TOSSING, "twin")


def test_a_check_says_which_numbers_of_players_do_not_fit(path):
    path.write_text('game = "snotling-500"\nname = "Alley"\nwidth = 8')
    assert re.search(r"\)\. Not for 4 to \d players: The lanes are too narrow", describe_level(path))


def test_a_check_fails_if_no_number_of_players_fits(path, monkeypatch):
    def refuse(players, *_):
        raise Unplayable(f"No room for {players}.")

    monkeypatch.setitem(GAMES, TOSSING.name, dataclasses.replace(TOSSING, agree_terms=refuse))
    path.write_text(HEAD)
    with pytest.raises(BadFile, match="No room for 2"):
        describe_level(path)


def test_every_level_in_the_docs_can_be_played(path):
    examples = [
        block
        for page in sorted(DOCS.glob("*.md"))
        for block in re.findall(r"```toml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        if re.search(r"^game *=", block, re.MULTILINE | re.IGNORECASE)
    ]
    assert len(examples) >= len(GAMES)
    for example in examples:
        path.write_text(example, encoding="utf-8")
        describe_level(path)
        game, written = read_written(path)
        path.write_text(level_text(game, written), encoding="utf-8")
        assert read_written(path) == (game, written)
