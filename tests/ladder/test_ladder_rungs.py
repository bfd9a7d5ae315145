"""The tribe ladder's rules, and its file."""

from dataclasses import replace
from random import Random

import pytest

from game.match.ladder import MOST_HUMANS, Challenge, Ladder, Member, orc_at
from game.match.match import Match
from game.rules.setup import Unplayable
from game.storage.ladder import LadderFile
from game.storage.recorder import Recorder


def names(ladder):
    return [member.name for member in ladder.members]


def humans_only(*who):
    return Ladder(tuple(Member(name, "human") for name in who))


def opened():
    complaints = []
    file = LadderFile(complaints.append)
    file.refresh()
    return file, complaints


def test_the_rungs_run_from_warboss_down_to_boy_and_a_newcomer_is_the_last_boy():
    ladder = Ladder().joined_by(" Mo ")
    titles = [orc_at(place).title for place in range(len(ladder.members))]
    assert titles[:2] == ["Warboss", "Black Orc Big Boss"]
    assert titles[-4:] == ["Big 'Un", "Black Orc", "Boy", "Boy"]
    assert ladder.members[-1] == Member("Mo", "human")


def test_a_challenge_is_against_the_orc_directly_above_each_with_his_rungs_line():
    joust = humans_only("A", "B", "C", "D").challenged_by("C", 7).joust()
    assert (joust.names(), joust.seed) == (("C", "B"), 7)
    assert [orc.title for orc in joust.terms.orcs] == ["Big Boss", "Black Orc Big Boss"]


@pytest.mark.parametrize(("won", "order"), [(True, "ACB"), (False, "ABC")])
def test_they_swap_places_only_if_the_challenger_wins(won, order):
    after = humans_only("A", "B", "C").challenged_by("C", 1).settled(won)
    assert names(after) == list(order)
    assert [(member.wins, member.losses) for member in after.members] == [(0, 0), (1, 0), (0, 1)]
    assert after.challenge is None
    assert after.news[0].startswith(f"{order[1]} beat {order[2]}")


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda ladder: ladder.challenged_by(ladder.members[0].name, 1), "nobody to challenge"),
        (lambda ladder: ladder.challenged_by("Nobody", 1), "no Orc called Nobody"),
        (lambda ladder: ladder.challenged_by("Nub", 1).challenged_by("Soup", 2), "settled first"),
        (lambda ladder: ladder.challenged_by("Nub", 1).left_by("Nub"), "settled first"),
        (lambda ladder: ladder.joined_by("nub"), "already has"),
        (lambda ladder: ladder.joined_by(" "), "needs a name"),
        (lambda _: humans_only(*map(str, range(MOST_HUMANS))).joined_by("Late"), "room for"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(Unplayable, match=reason):
        attempt(Ladder())


def test_a_human_can_climb_to_warboss_while_the_ai_challenges_too():
    rng, ladder, defences = Random(1), Ladder().joined_by("Mo"), 0
    for _ in range(400):
        if ladder.challenge:
            defences += 1
            assert ladder.joust().names()[1] == "Mo"
        elif ladder.place("Mo") == 0:
            break
        else:
            ladder = ladder.challenged_by("Mo", rng.randrange(10**9))
        ladder = ladder.settled(rng.random() < 0.4)
    assert names(ladder)[0] == "Mo"
    assert sorted(names(ladder)) == sorted([*names(Ladder()), "Mo"])
    assert defences > 0
    jousts = sum(member.wins for member in ladder.members)
    assert jousts == sum(member.losses for member in ladder.members)
    assert jousts > ladder.members[0].wins + ladder.members[0].losses


def test_the_ladder_is_kept_between_runs():
    file, _ = opened()
    file.change(lambda ladder: ladder.joined_by('Мо "{0}"').challenged_by("Nub", 2**53 - 1))
    later, complaints = opened()
    assert (later.ladder, complaints) == (file.ladder, [])
    assert later.ladder != Ladder()


def test_two_windows_keep_each_others_changes():
    (one, _), (other, _) = opened(), opened()
    one.change(lambda ladder: ladder.joined_by("Mo"))
    other.change(lambda ladder: ladder.joined_by("Jo"))
    assert names(opened()[0].ladder)[-2:] == ["Mo", "Jo"]


def test_a_challenge_that_was_fought_out_elsewhere_is_settled_once():
    file, _ = opened()
    match = Match(Ladder().challenged_by("Nub", 5).joust())
    record = Recorder(match).path.name
    file.change(lambda ladder: replace(ladder, challenge=Challenge("Nub", 5, record)))
    assert opened()[0].ladder.challenge
    match.play_ai()
    for _ in range(2):
        assert opened()[0].ladder == Ladder().challenged_by("Nub", 5).settled(0 in match.ending.winners)


@pytest.mark.parametrize(
    ("mend", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:60], "not valid TOML"),
        (lambda text: text.replace("format = 1", "format = 9"), "format 9"),
        (lambda text: text.replace('"Soup"', '"Nub"'), "already has an Orc called Nub"),
        (lambda text: text.replace('"normal"', '"nromal"'), "did you mean 'normal'"),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside_with_the_cause(mend, cause):
    opened()[0].change(lambda ladder: ladder.joined_by("Mo"))
    damaged = mend(LadderFile.path().read_text())
    LadderFile.path().write_text(damaged)
    file, [complaint] = opened()
    file.change(lambda ladder: ladder.joined_by("Jo"))
    assert cause in complaint
    assert LadderFile.path().with_stem("ladder-unreadable-1").read_text() == damaged


def test_with_nowhere_to_save_the_ladder_goes_on_and_says_so_once(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOBFEST_HOME", str(tmp_path / "file" / "home"))
    file, complaints = opened()
    for name in ("Mo", "Jo"):
        file.change(lambda ladder, name=name: ladder.joined_by(name))
    assert names(file.ladder)[-2:] == ["Mo", "Jo"]
    assert len(complaints) == 1
    assert "not being saved" in complaints[0]


@pytest.mark.parametrize(
    ("challenger", "won", "news"),
    [
        ("Mo", True, "Mo beat Nub, and climbs a rung."),
        ("Mo", False, "Nub beat Mo, and keeps his rung."),
        ("Nub", True, "Nub beat Wrong Way, and is now Black Orc."),
        ("Nub", False, "Wrong Way beat Nub, and is still Black Orc."),
    ],
)
def test_the_news_names_a_rank_only_if_one_was_at_stake(challenger, won, news):
    assert Ladder().joined_by("Mo").challenged_by(challenger, 1).settled(won).news[-1] == news


def test_goes_pass_round_the_humans_by_name_and_miss_out_the_warboss():
    ladder = humans_only("Boss", "Zed", "amy", "Cat")
    assert [ladder.next_human(name) for name in ("amy", "Cat", "Zed")] == ["Cat", "Zed", "amy"]
