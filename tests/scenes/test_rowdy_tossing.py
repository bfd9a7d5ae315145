"""A human plays Rowdy Git Tossing."""

from dataclasses import replace
from itertools import product

import pytest
from driver import Driver, contest
from pygame import FRect, Vector2

from game.commentary.git_tossing.quips import QUIPS
from game.match.decisions import decision
from game.match.match import Match
from game.rules.geometry import Point
from game.rules.git_tossing.events import GitLost, SpotMeasured
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.rowdy.events import CalledOut, GitDrifted, SackOpened, TechniqueUsed
from game.rules.git_tossing.state import Loss, Technique
from game.scenes.git_tossing.losses import lose
from game.scenes.git_tossing.rowdy.aiming import RowdyAimPrompt
from game.scenes.git_tossing.rowdy.word import WordPrompt
from game.scenes.git_tossing.venue import Tape
from game.scenes.live_scene import LiveScene
from game.scenes.results import ResultsScene
from game.stage.canvas import Canvas
from game.stage.theme import BAD
from game.storage.recorder import Recorder


def asked(tag, players="human,human"):
    """A match that the hard AI has played for everybody, up to the first such question."""
    match, driver = Match(contest(players, 5, rowdy=1)), Driver()
    while not (match.question and match.question.tag == tag):
        if match.question:
            match.answer(decision(match.setup, match.state, match.question, "hard", len(match.events)).make())
        else:
            match.advance()
    driver.app.push(scene := LiveScene(driver.app, match, Recorder(match, None)))
    driver.wait()
    return driver, scene


def told(scene, kind):
    return [event for event in scene.match.events if isinstance(event, kind)]


def test_a_contest_by_mouse_alone_with_a_slingshot_and_a_cannon():
    driver, scene = asked("pick_corner")
    gear = ["Slingshot", "Leadbelcher cannon"]

    def answer():
        if not isinstance(driver.prompt, RowdyAimPrompt):
            driver.answer_by_mouse()
            return
        if gear:
            driver.click(gear.pop(0))
        driver.click_field(0.4)
        driver.click("Fire!" if "Fire!" in driver.controls() else "Toss!")

    driver.play(answer)
    assert isinstance(driver.scene, ResultsScene)
    assert [event.technique for event in told(scene, TechniqueUsed)] == ["slingshot", "cannon"]
    assert not driver.cut_short


def test_a_contest_by_keys_alone_with_wings():
    driver, scene = asked("choose_technique")
    driver.press("t")
    driver.play(driver.answer_by_keys)
    assert isinstance(driver.scene, ResultsScene)
    assert [event.technique for event in told(scene, TechniqueUsed)] == ["wings"]
    assert not driver.cut_short


def test_a_bribe_by_key_leaves_no_trace_and_is_called_out_by_mouse():
    driver, scene = asked("have_a_word", "human,human,human,human")
    briber, log = driver.prompt.seat, list(scene.show.log)
    driver.press("2")
    driver.wait()
    assert list(scene.show.log) == [*log, f"{scene.show.seats[briber].name} hands Gurund a sack."][-30:]
    assert isinstance(driver.prompt, WordPrompt)
    assert driver.controls()
    assert scene.focus.name == "word quiet"
    accuser = driver.prompt.seat
    driver.click(f"word {briber}")
    driver.click("Hand it over")
    driver.play(driver.answer_by_keys)
    assert told(scene, CalledOut) == [CalledOut(accuser, briber)]
    assert [event.seat for event in told(scene, SackOpened) if event.has_meat] == [briber]
    assert not driver.cut_short


def test_a_clicked_word_is_handed_over_from_one_place_and_can_be_changed_first():
    driver, scene = asked("have_a_word")
    first = driver.prompt.seat
    driver.click("word quiet")
    driver.click("Change it")
    driver.click("word bribe")
    assert driver.prompt.seat == first
    assert "word bribe" not in driver.controls()
    driver.click("Hand it over")
    driver.wait()
    driver.click("word quiet")  # nobody is left to hide it from
    driver.wait()
    assert [event.seat for event in told(scene, SackOpened) if event.has_meat] == [first]


def test_no_figure_in_the_panel_tells_a_near_spot_from_a_far_one(monkeypatch):
    driver, _ = asked("choose_technique")
    written, write = [], Canvas.text
    monkeypatch.setattr(
        Canvas,
        "text",
        lambda canvas, text, *more, **named: written.append(text) or write(canvas, text, *more, **named),
    )

    def words_at(share):
        driver.click_field(share)
        written.clear()
        driver.draw()
        return list(written)

    for _ in range(4):
        assert words_at(0.3) == words_at(1.5) != []
        driver.press("t")


def test_the_cannons_barrel_lies_along_the_shot_from_either_side():
    _, scene = asked("choose_technique")
    venue = scene.show.current_place()
    for stand in venue.arena.corners:
        venue.cast.ogres[0].at = stand
        for swing in (-44, 0, 44):
            venue.pointed = (-stand).rotate(swing)
            cannon = venue.gear_for(0, Technique.CANNON)
            barrel = cannon.point("muzzle") - Vector2(0, -0.38 * cannon.height)
            assert barrel.normalize().dot(venue.pointed.normalize()) == pytest.approx(1, abs=0.01)


def test_the_commentary_praises_no_guess_that_falls_short_and_tells_of_no_gain_of_nothing():
    _, scene = asked("choose_technique")
    state, voice, spot = scene.match.state, scene.show.commentator, Point(9000, 9000)
    praise = {quip.format(ogre=voice.names[state.gits[0].owner]) for quip in QUIPS["perfect"]}
    assert voice.call(state, SpotMeasured(0, spot, 16_000, 17_000, 16_530)).quip not in praise
    assert voice.call(state, SpotMeasured(0, spot, 17_000, 17_000, 16_530)).quip in praise
    assert "neither gains nor loses" in voice.call(state, GitDrifted(0, spot, spot)).fact


def test_the_skids_label_hides_no_obstacle_and_a_briar_is_named():
    driver, scene = asked("choose_technique")
    show, prompt = scene.show, scene.prompt
    venue, cursor = show.venue, prompt._cursor
    cursor.at, cursor.has_moved = Vector2(), True
    driver.draw()

    def under_labels():
        return venue.camera.to_plane(venue.camera.to_screen(cursor.at) + prompt._labels_out)

    pit = Obstacle(Terrain.PIT, venue.arena.point(under_labels()), 800)
    show.state = replace(show.state, obstacles=(pit, Obstacle(Terrain.BRIAR, prompt._spot(), 800)))
    driver.draw()
    assert under_labels().distance_to(venue.arena.plane(pit.centre)) > 1.5
    assert "Briar patch" in prompt._forecast()[0]


def test_the_skids_label_hides_no_sign_wherever_he_aims():
    driver, scene = asked("choose_technique")
    prompt, venue = scene.prompt, scene.show.venue
    driver.draw()
    signs = [prompt._range_sign(), *prompt._other_signs()]
    for at in product(range(-16, 17), repeat=2):
        prompt._cursor.at, prompt._cursor.has_moved = venue.arena.on_field(Vector2(at)), True
        spot = venue.camera.to_screen(prompt._cursor.at)
        prompt._place_labels(spot)
        labels = FRect(0, 0, 108, 54).move_to(center=spot + prompt._labels_out)
        assert labels.clamp(venue.camera.viewport).collidelist(signs) < 0


def test_the_tape_is_gone_before_a_dropped_gits_caption_shows(monkeypatch):
    _, scene = asked("choose_technique")
    show, venue, tapes = scene.show, scene.show.venue, []
    venue.tape = Tape(Vector2(), Vector2(), '17" short', BAD)
    monkeypatch.setattr(venue.effects, "pop", lambda *_: tapes.append(venue.tape))
    monkeypatch.setattr(show, "commit", lambda: None)
    monkeypatch.setattr(show.timeline, "over", lambda _: [1])
    monkeypatch.setattr(show.timeline, "wait", lambda _: [])
    list(lose(show, venue, GitLost(git=0, loss=Loss.DROPPED)))
    assert tapes[-1] is None


@pytest.mark.parametrize(("down", "on_top"), [(0, "table"), (3, "referee")])
def test_the_table_hides_the_referee_only_while_he_is_behind_it(down, on_top, monkeypatch):
    driver, scene = asked("have_a_word")
    venue, drawn = scene.show.venue, []
    venue.update(2)
    venue.cast.referee.at = venue.referee_stand() + (0, down)
    monkeypatch.setattr(venue, "_draw_table", lambda *_: drawn.append("table"))
    monkeypatch.setattr(type(venue.cast.referee), "draw", lambda actor, *_: drawn.append(actor))
    driver.draw()
    names = ["referee" if each is venue.cast.referee else each for each in drawn]
    assert [name for name in names if isinstance(name, str)][-1] == on_top
