import pytest
from commands import HEADLESS, UNFINISHED, gobfest

from game.storage import files
from game.storage.library import past_matches
from game.storage.records import read_record


def test_a_headless_match_is_recorded_and_replays_word_for_word():
    live = gobfest(*HEADLESS)
    [path] = past_matches()
    assert (live.status, live.err) == (0, "")
    assert live.out.startswith("Git Tossing on Long Meadow: Grug (normal), Big Olga (normal)\n")
    assert live.out.count(" to toss.") == 6
    assert gobfest("replay", path, "--text") == live


def test_the_seed_fixes_the_match():
    first, again, other = (gobfest(*HEADLESS, "--seed", seed).out for seed in (0, 0, 1))
    assert first == again != other


def test_every_flag_reaches_the_match(tmp_path, home):
    path = tmp_path / "final.jsonl"
    flags = "--players hard:Zoë,easy,random --seed 7 --level bog --rules classic"
    variants = "--variant series=3 --variant dwarfs --variant obstacles --variant honest-guess"
    live = gobfest(*HEADLESS, *flags.split(), *variants.split(), "--save", path)
    setup = read_record(path).setup
    terms = setup.terms
    assert [seat.player for seat in setup.seats] == ["hard", "easy", "random"]
    assert (setup.names()[0], setup.seed, terms.level.name) == ("Zoë", 7, "Gorger Bog")
    assert (terms.first_to, terms.git.kind, terms.obstacles, terms.honest_guess) == (3, "dwarf", True, True)
    assert gobfest("replay", path, "--text") == live
    assert not home.exists()


def test_a_variant_without_an_amount_takes_its_usual_one():
    gobfest(*HEADLESS, "--variant", "series")
    assert read_record(past_matches()[0]).setup.terms.first_to == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players human:Grug,easy", "--headless takes AI seats only"),
        ("--players easy", "2 to 4 players, not 1"),
        ("--players easy,easy,easy,easy,easy", "2 to 4 players, not 5"),
        ("--players easy,wizard", "'wizard' is not a kind of player"),
        ("--players=", "'' is not a kind of player"),
        ("--players easy:Bo,hard:bo", "Two players are called Bo"),
        ("--players easy:Bartholomew-the-Wide,easy", "longer than 14"),
        ("--seed -1", "A seed is a whole number from 0"),
        ("--seed lucky", "--seed"),
        ("--level swamp", "no level 'swamp'"),
        ("--level nowhere.toml", "nowhere.toml: cannot be read"),
        ("--rules posh", "no rules called 'posh'. It has: classic, rowdy."),
        ("--rules classic --variant rowdy", "ask for different rules"),
        ("--variant duel", "no variant called 'duel'"),
        ("--variant series=9", "takes 2 to 5, not 9"),
        ("--variant series=two", "'two' is not a whole number"),
        ("--variant dwarfs=2", "takes no number"),
        ("--variant series=2 --variant series=3", "given twice"),
        ("--colour green", "--colour"),
    ],
)
def test_a_bad_flag_gets_one_message_and_starts_no_match(flags, cause, home):
    assert cause in gobfest(*HEADLESS, *flags.split()).refusal()
    assert not home.exists()


def test_an_unknown_game_lists_the_games():
    assert "The games are: git-tossing" in gobfest("play", "darts").refusal()


@pytest.mark.parametrize("mode", [["--headless"], []], ids=["headless", "windowed"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [("mine", "already exists"), (".", "is a folder"), ("no/x", "no such file"), ("mine/x", "directory")],
)
def test_a_bad_save_path_is_refused_before_play(tmp_path, mode, name, cause):
    (tmp_path / "mine").write_text("precious")
    said = gobfest("play", "git-tossing", *mode, "--save", tmp_path / name).refusal()
    assert f"Cannot save to {tmp_path / name}: " in said
    assert cause in said
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_a_save_that_fails_during_play_is_a_failure(tmp_path, monkeypatch):
    def fill_disk(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "replace_file", fill_disk)
    result = gobfest(*HEADLESS, "--save", tmp_path / "match.jsonl")
    assert result.status == 1
    assert result.err.count("no space left") == 1


def test_an_unwritable_data_folder_is_mentioned_once_and_play_goes_on(home, tmp_path):
    saved = gobfest(*HEADLESS, "--seed", 1, "--save", tmp_path / "match.jsonl")
    home.write_text("in the way")
    unsaved = gobfest(*HEADLESS, "--seed", 1)
    assert (unsaved.status, unsaved.out) == (0, saved.out)
    [warning] = unsaved.err.splitlines()
    assert warning.startswith(f"Cannot save to {home}")


@pytest.mark.parametrize("command", [HEADLESS, ("simulate", "git-tossing", "--matches", 1)])
def test_names_are_printed_as_they_were_typed(command):
    names = ("[/red]", "[b]{git}", ":smile:")
    result = gobfest(*command, "--players", ",".join(f"easy:{name}" for name in names))
    assert [name for name in names if f"{name} (easy)" not in result.out] == []


def test_the_replay_of_an_unfinished_match_says_so():
    result = gobfest("replay", UNFINISHED, "--text")
    assert result.status == 0
    assert "to toss." in result.out
    assert "unfinished" in result.err
