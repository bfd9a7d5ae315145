"""What must hold of stray dogs in every game in the list."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pygame
import pytest
from driver import Driver

from game.commentary.script import Script
from game.engine.bulk import BulkTable
from game.engine.events import Chose, Rolled, StepEnded, apply_all, is_visible
from game.match.decisions import decision
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs import events as told
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.pack import Outcome
from game.scenes.dogs.beats import TURNS
from game.scenes.dogs.placing import PlaceDogPrompt
from game.scenes.match_scene import MatchScene
from game.storage.levels import find_level
from game.storage.recorder import Recorder
from game.storage.records import read_record

KEPT = Path(__file__).parents[1] / "records"
MOST_SEEDS = 300

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def with_dogs(game, players, seed, each=3):
    variants = {"dogs": each} | {variant.name: 1 for variant in game.variants if variant.name == "short"}
    level = find_level(game, game.default_level)
    return arrange(game, parse_seats(players, game.seat_names), level, variants, seed)


def play_step(match):
    """Returns the step's events."""
    start = len(match.events)
    while not match.ending and not (match.events[start:] and isinstance(match.events[-1], StepEnded)):
        match.answer(match.ai_decision().make()) if match.question else match.advance()
    return match.events[start:]


def first_meeting(game):
    """A set-up, and its events up to the step in which a dog is first met."""
    for seed in range(MOST_SEEDS):
        match = Match(with_dogs(game, "easy,easy", seed))
        while not match.ending:
            before = list(match.events)
            if any(isinstance(event, told.DogMet) for event in play_step(match)):
                return match.setup, before
    pytest.fail("nobody ever meets a dog")


@cache
def sightings(name):
    """For each outcome, a match and the place of the event in it. They are one step, with different dice."""
    (setup, before), found = first_meeting(GAMES[name]), {}
    for seed in range(MOST_SEEDS):
        match = Match(replace(setup, seed=seed), before)
        for place, event in enumerate(play_step(match), len(before)):
            if isinstance(event, told.DogReacted):
                found.setdefault(event.outcome, (match, place))
        if len(found) == len(Outcome):
            break
    return found


def moved_unseen(state, seat):
    """The same state, but with every dog that the seat has not seen somewhere else, or not there at all."""
    pack, seen = state.pack, state.pack.seen_by(seat).known()
    for number, dog in pack.known().items():
        if number not in seen:
            pack = pack.with_dog(number, dog._replace(at=dog.at._replace(x=dog.at.y)) if number % 2 else None)
    return replace(state, pack=pack)


def test_all_nine_outcomes_happen_and_each_is_seen_and_heard(game):
    assert sightings(game.name).keys() == set(Outcome)
    driver, heard = Driver((320, 180), speed="fast"), []
    driver.app.speaker.play = lambda name, volume=1: heard.append(name)
    for outcome, (match, place) in sightings(game.name).items():
        rest = match.events[place:]
        stop = next((n for n, event in enumerate(rest) if isinstance(event, StepEnded)), len(rest))
        scene = MatchScene(driver.app, match.setup, match.events[:place], rest[:stop])
        driver.app.scenes[1:], poses = [scene], set()
        while scene.playback.is_busy():
            driver.app.update(0.1)
            dog = scene.show.dog_handler.strays.dogs.get(match.events[place].dog)
            if dog and dog.pose == TURNS[outcome].pose and dog.pose not in poses:
                poses.add(dog.pose)
                driver.draw()
                camera = scene.show.dog_handler.strays.place.camera
                assert camera.viewport.inflate(80, 80).collidepoint(camera.to_screen(dog.at)), outcome
        assert poses, outcome
        assert TURNS[outcome].sound in heard
    assert not driver.cut_short


def test_every_outcome_is_recorded_and_put_into_words(game, tmp_path):
    kinds = set()
    for outcome, (match, place) in sightings(game.name).items():
        Recorder(match, tmp_path / f"{outcome}.jsonl")
        assert list(read_record(tmp_path / f"{outcome}.jsonl").events) == match.events
        script = Script(match.setup)
        list(script.lines(match.events[:place]))
        assert list(script.lines(match.events[place : place + 1]))
        kinds |= set(map(type, match.events))
    # A weapon goes off once in ninety meetings and a dog is seldom driven away, so each game stages those.
    assert kinds >= set(DOG_EVENTS) - {told.WeaponWentOff, told.DogLeft}


def test_the_ai_chooses_the_same_whatever_dogs_it_has_not_seen(game):
    match, differing = Match(with_dogs(game, "hard,normal", 1)), 0
    while not match.ending and differing < 8:
        if pending := match.ai_decision():
            seat, other = match.question.seat, moved_unseen(match.state, match.question.seat)
            differing += other != match.state
            both = [
                decision(match.setup, each, match.question, match.seats[seat].player, 0)
                for each in (match.state, other)
            ]
            assert both[0] == both[1]
            assert both[0].make() == both[1].make()
            match.answer(pending.make())
        else:
            match.advance()
    assert differing


def test_the_rules_ask_and_tell_the_same_until_a_hidden_dog_is_found(game):
    """Two matches with the same dice and orders, and the second seat's dogs in different spots."""
    setup, runs = with_dogs(game, "normal,normal", 2, each=1), []
    for end in (0, -1):
        match, asked = Match(setup), []
        while not match.ending and not any(isinstance(event, told.DogShown) for event in match.events):
            if match.question is None:
                match.advance()
            elif isinstance(match.question, PlaceDog):
                match.answer(match.question.candidates()[end if match.question.seat else 0])
            else:
                asked.append(match.question)
                match.answer(match.question.sample(Random(len(asked))))
        public = [event for event in match.events if is_visible(event, None)]
        found = next((n for n, event in enumerate(public) if isinstance(event, told.DogShown)), len(public))
        began = max((n for n in range(found) if isinstance(public[n], StepEnded)), default=0)
        runs.append((asked, public[:began]))
    for one, other in zip(*runs, strict=True):
        assert one[: len(other)] == other[: len(one)]
    assert told.DogsHidden() in runs[0][1]


def test_a_resumed_match_shows_no_hidden_dog_in_its_state_or_its_log(game):
    match, _ = sightings(game.name)[Outcome.BARKS]
    placed = match.events[: match.events.index(told.DogsHidden()) + 2]
    assert apply_all(match.setup.opening_state(), placed).pack.known()
    driver = Driver()
    show = MatchScene(driver.app, match.setup, placed).show
    assert (show.state.pack.known(), show.dog_handler.strays.dogs) == ({}, {})
    without = [event for event in placed if not isinstance(event, told.DogPlaced)]
    assert list(Script(match.setup).lines(placed)) == list(Script(match.setup).lines(without))


def test_a_curtain_comes_before_and_after_each_humans_turn_to_place(game):
    driver, stages = Driver((960, 540)), []
    scene = driver.begin(with_dogs(game, "human,human", 3, each=2))
    while not scene.match.state.pack.is_placed:
        driver.wait()
        prompt = driver.prompt
        if isinstance(prompt, PlaceDogPrompt):
            stages.append((prompt.seat, prompt.stage))
            if prompt.stage != "placing":
                assert_field_is_covered(driver)
            driver.press("confirm")
        elif scene.match.question:
            scene.match.answer(scene.match.question.candidates()[0])
            scene.prompt = None
        else:
            driver.press("confirm")
    assert stages == [(seat, stage) for seat in (0, 1) for stage in ("before", "placing", "placing", "after")]
    assert not driver.cut_short


def assert_field_is_covered(driver):
    """Nothing that the show draws reaches the screen."""
    driver.draw()
    before, show = driver.surface.copy(), driver.scene.show
    show.draw_field = lambda canvas, viewport: canvas.surface.fill("magenta")
    driver.draw()
    del show.draw_field
    middle = pygame.Rect(220, 0, 520, 540)
    assert pygame.image.tobytes(before.subsurface(middle), "RGB") == pygame.image.tobytes(
        driver.surface.subsurface(middle), "RGB"
    )


def test_no_dog_holds_a_random_match_up_for_ever(game, effort):
    for seed in range(effort(15)):
        setup, rng = with_dogs(game, "random,random", seed), Random(seed)
        table = BulkTable(
            setup.opening_state(), seed, lambda _, asked, rng=rng: asked.sample(rng), game.physics
        )
        for _ in range(2000):
            if not table.ending:
                game.rules.step(table)
        assert table.ending


def test_with_the_switch_off_a_match_from_before_the_dogs_plays_out_the_same(game):
    [record, *_] = [
        each for each in map(read_record, sorted(KEPT.glob("*.jsonl"))) if each.setup.game is game
    ]
    match = Match(record.setup)
    answers = (event.answer for event in record.events if isinstance(event, Chose) and not event.automatic)
    while not match.ending:
        match.answer(next(answers)) if match.question else match.advance()
    # Physics may differ from one build to the next in how things tumble, but not in what is rolled.
    assert [event.tag for event in match.events] == [event.tag for event in record.events]
    assert [e for e in match.events if isinstance(e, Rolled)] == [
        e for e in record.events if isinstance(e, Rolled)
    ]
    assert match.ending == record.ending
