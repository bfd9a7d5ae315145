"""Each decision gets a line in a name's first play, and not after."""

import importlib
import pkgutil
from dataclasses import replace

import pytest
from driver import Driver, contest
from tour_legs import PLAYED, answer_somehow, renamed, sit_down
from unpainted import leave_unpainted

import game.rules
from game.engine.events import Chose
from game.engine.nesting import Relayed, guest_of, innermost
from game.engine.questions import Question
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.festival.events import DeciderCalled
from game.scenes.attractions import ATTRACTIONS
from game.scenes.coaching.strip import LONGEST_LINE
from game.scenes.coaching.syllabus import CUE, Decision
from game.scenes.options.scene import OptionsScene
from game.scenes.results import ResultsScene
from game.scenes.show import Show
from game.storage.levels import find_level
from game.storage.pupils import MOST_PUPILS, Pupils, PupilsFile
from game.storage.settings import Settings

TOSS = ATTRACTIONS["git-tossing"].syllabus.lines


@pytest.fixture
def driver(monkeypatch):
    leave_unpainted(monkeypatch)
    return Driver()


def descendants(base):
    return {each for child in base.__subclasses__() for each in (child, *descendants(child))}


def lines_of(name):
    return ATTRACTIONS[name].syllabus.lines


def advice(driver):
    driver.wait()
    return driver.scene.coach.advice


def play_out(driver):
    """Returns who was told what."""
    scene, heard = driver.scene, set()
    while True:
        driver.wait()
        if isinstance(driver.scene, ResultsScene):
            driver.app.leave(scene)
            return heard
        if told := scene.coach.advice:
            heard.add((told.name, told.line))
        if scene.prompt:
            answer_somehow(scene)


def sit_at(driver, stem, is_wanted):
    setup, events = renamed(stem)
    place = next(place for place, event in enumerate(events) if is_wanted(event))
    sit_down(driver, Match(setup, events[:place]))
    return driver.scene


def asks(tag):
    return lambda event: isinstance(own := innermost(event), Chose) and own.question == tag


def test_every_kind_of_question_and_cue_has_a_line():
    for module in pkgutil.walk_packages(game.rules.__path__, "game.rules."):
        importlib.import_module(module.name)
    needed = set()
    for kind in descendants(Question):
        if kind.__module__.startswith("game.rules.") and hasattr(kind, "tag"):
            package = kind.__module__.split(".")[2].replace("_", "-")
            games = set(ATTRACTIONS) - {"festival"} if package == "dogs" else {package}
            needed |= {(name, kind.tag) for name in games}
    # In these two, shooing is an order like any other.
    needed -= {("throw-team-mate", "shoo"), ("dog-bowl", "shoo")}
    for kind in descendants(Show):
        if kind.__module__.startswith("game.scenes.") and "cue" in vars(kind):
            needed.add((kind.__module__.split(".")[2].replace("_", "-"), CUE))
    assert len(needed) > 40
    assert [(name, topic) for name, topic in needed if topic not in lines_of(name)] == []


def test_every_line_fits_the_strip():
    assert all(0 < len(each.syllabus.aim) <= LONGEST_LINE for each in ATTRACTIONS.values())
    assert [
        line for name in ATTRACTIONS for line in lines_of(name).values() if len(line) > LONGEST_LINE
    ] == []


@pytest.mark.soak
@pytest.mark.parametrize("stem", [stem for stems in PLAYED.values() for stem in stems])
def test_each_recorded_kind_of_question_is_coached_as_it_is_put(driver, stem):
    chosen = [own for own in map(innermost, renamed(stem)[1]) if isinstance(own, Chose) and not own.automatic]
    for tag in {each.question for each in chosen}:
        scene = sit_at(
            driver, stem, lambda event, tag=tag: asks(tag)(event) and not innermost(event).automatic
        )
        assert scene.coach.advice, tag
        driver.app.leave(scene)


@pytest.mark.soak
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("variants", [("dogs", "duel"), ("dogs", "rowdy")])
def test_no_prompt_of_a_first_match_goes_without_a_line(driver, name, variants):
    game = GAMES[name]
    amounts = {each.name: each.amounts[0] for each in game.variants if each.name in (*variants, "short")}
    seats = parse_seats("human,human", game.seat_names)
    scene = driver.begin(arrange(game, seats, find_level(game, game.default_level), amounts, 1))
    for _ in range(25):
        driver.wait()
        if driver.prompt:
            assert scene.coach.advice, scene.prompt.title
            answer_somehow(scene)


def test_a_name_is_coached_until_it_has_played_the_game_out(driver):
    abandoned = driver.begin(contest("human:Ug,easy"))
    assert advice(driver).line == TOSS["pick_corner"]
    driver.app.leave(abandoned)
    driver.begin(contest("human:Ug,easy"))
    assert {("Ug", TOSS["pick_corner"]), ("Ug", TOSS["pick_spot"])} <= play_out(driver)

    later = Driver()
    later.begin(contest("human:UG,human:Zog"))
    assert {name for name, line in play_out(later) if line == TOSS["pick_spot"]} == {"Zog"}


def test_the_line_lies_clear_of_the_field_and_goes_for_one_player_only(driver):
    scene = driver.begin(contest("human:Ug,human:Zog"))
    first = advice(driver).name
    assert driver.controls()["stop coaching"].rect.top >= scene._viewport.bottom
    asked = scene.prompt
    driver.press("x")
    assert scene.prompt is asked and scene.coach.advice is None
    assert {name for name, _ in play_out(driver)} == {"Ug", "Zog"} - {first}


def test_settings_turn_it_off_and_start_it_afresh(driver):
    PupilsFile(pytest.fail).change(lambda pupils: pupils.excusing("Ug"))
    driver.app.settings = Settings(speed="instant", coaching=False)
    scene = driver.begin(contest("human:Zog,easy"))
    assert advice(driver) is None and not scene.coach.needs_room
    driver.app.leave(scene)
    driver.app.settings = replace(driver.app.settings, coaching=True)
    driver.begin(contest("human:Ug,easy"))
    assert advice(driver) is None
    driver.app.push(options := OptionsScene(driver.app))
    options.page = "Seeing and learning"
    driver.click("Start afresh")
    driver.app.pop()
    assert advice(driver).name == "Ug"


def test_a_festivals_guest_coaches_the_tribe_that_is_asked(driver):
    setup, events = renamed("festival")
    state = setup.opening_state()
    for place, event in enumerate(events):  # noqa: B007 (it is wanted after the loop)
        own, guest = innermost(event), guest_of(state)
        if guest and own is not event and isinstance(own, Chose) and guest.seats[own.seat] != own.seat:
            break
        state = event.apply(state)
    sit_down(driver, Match(setup, events[:place]))
    told, question = driver.scene.coach.advice, driver.scene.match.question
    assert isinstance(question, Relayed) and question.seat != question.question.seat
    assert told.name == setup.seats[question.seat].name and told.line in lines_of(guest.game).values()


def test_a_festivals_decider_is_coached_as_a_joust_for_the_cloak():
    syllabus, state = ATTRACTIONS["festival"].syllabus, renamed("festival")[0].opening_state()
    tied = DeciderCalled((0, 1)).apply(state)
    assert "takes the cloak" in syllabus.lines[syllabus.topic(Decision(None, None, tied))]


def test_the_line_follows_the_stages_of_an_order(driver):
    scene, lines = sit_at(driver, "throw-team-mate-puzzle", asks("plan")), lines_of("throw-team-mate")
    assert scene.coach.advice.line == lines["plan"]
    driver.press("t")
    assert scene.coach.advice.line in (lines["aim"], lines["bullet"])

    scene, lines = sit_at(driver, "dog-bowl", asks("first_half")), lines_of("dog-bowl")
    assert scene.coach.advice.line == lines["first_half"]
    driver.press("confirm")
    assert scene.coach.advice.line == lines["first move"]


def test_a_secret_plan_leaves_no_trace_in_the_line(driver):
    heard = set()
    for keys in ("1", "w3"):
        scene = sit_at(driver, "rowdy-joustin", asks("plan"))
        driver.press(*keys)
        heard.add(scene.coach.advice.line)
    assert heard == {lines_of("joustin")["guard"]}


def test_a_damaged_notebook_is_set_aside(driver):
    PupilsFile.path().parent.mkdir(parents=True, exist_ok=True)
    PupilsFile.path().write_text("format = 1\nplayers = 7")
    driver.begin(contest("human:Ug,easy"))
    assert advice(driver) and any("starts afresh" in notice for notice in driver.app.notices)


def test_the_notebook_forgets_whoever_played_longest_ago():
    pupils = Pupils()
    for number in range(MOST_PUPILS + 1):
        pupils = pupils.having_learned(f"Git {number}", "joustin", ["warcry"])
    assert not pupils.named("Git 0").learned and pupils.named("git 1").learned == {"joustin": ("warcry",)}


def test_its_room_is_never_empty_and_is_given_back_when_the_last_pupil_is_excused(driver):
    scene = driver.begin(contest("human:Ug,easy"))
    assert "stop coaching" in driver.controls() and scene.coach.advice is None
    assert scene._viewport.bottom < 720
    driver.press("x")
    assert "stop coaching" not in driver.controls() and scene._viewport.bottom == 720
    assert advice(driver) is None


def test_a_tip_goes_once_its_decision_is_made(driver):
    scene = driver.begin(contest("human:Ug,easy"))
    assert advice(driver).line == scene.coach.on_strip().line == TOSS["pick_corner"]
    scene.coach.watch(None, None, scene.show.state, scene.setup.seats)
    assert scene.coach.on_strip().line == ATTRACTIONS["git-tossing"].syllabus.aim
