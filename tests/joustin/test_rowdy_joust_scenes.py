"""Rowdy Joustin' on the screen, driven as a player would."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest
from driver import Driver
from rowdy_jousting import UNBLOCKED, brawling, play, riding, rowdy_joust

from game.engine.dice import Roll
from game.engine.events import Chose, Rolled
from game.rules.dogs.pack import Build, Outcome, Plight
from game.rules.dogs.rolls import DogRoll
from game.rules.geometry import INCH
from game.rules.joustin.events import Tilted
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.rowdy.events import Flung, Revealed
from game.rules.joustin.rowdy.state import Showing, Zone
from game.scenes.dogs.strays import Caption
from game.scenes.joustin.rowdy import signs
from game.scenes.joustin.rowdy.prompts import BrawlPrompt, PlanPrompt
from game.scenes.joustin.signs import Sign, tag_box
from game.scenes.results import ResultsScene
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.inputs import Click

LONGEST_NAMES = "human:WWWWWWWWWWWWWW,human:MMMMMMMMMMMMMM"


def answers(scene):
    return [event.answer for event in scene.match.events if isinstance(event, Chose)]


def asked(players):
    driver = Driver()
    scene = driver.begin(rowdy_joust(players))
    driver.wait()
    return driver, scene


@pytest.mark.parametrize(("device", "players"), [("keys", LONGEST_NAMES), ("mouse", "human,easy")])
def test_either_device_alone_plays_a_joust_and_all_text_fits(device, players, monkeypatch):
    driver, kinds, words, text = Driver(), set(), set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.add(all_[1]) or text(*all_, **rest))
    scene = driver.begin(rowdy_joust(players, 3, ("black-orc-boss", "black-orc-boss")))

    def answer():
        kinds.add(type(driver.prompt))
        key = 2 + (isinstance(driver.prompt, PlanPrompt) and driver.prompt.seat)
        driver.press(str(key)) if device == "keys" else driver.click(f"option {key}")

    driver.play(answer)
    assert kinds == {PlanPrompt, BrawlPrompt}
    assert isinstance(driver.scene, ResultsScene)
    assert scene.show.state == scene.match.state
    assert not driver.cut_short
    assert "Chance of winning" not in words


def test_a_whole_wound_has_no_point_to_be_lost_in_small_type(monkeypatch):
    driver, words, text = Driver(), set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.add(all_[1]) or text(*all_, **rest))
    driver.begin(rowdy_joust("human,human", 3, ("big-boss", "big-boss")))
    driver.play(lambda: (driver.draw(), driver.press("1")))
    assert "About 1 wound\nLeaves you wide open" in words


def test_a_plan_is_an_aim_then_a_guard_and_can_be_started_again():
    driver, scene = asked("human,easy")
    driver.press("1", "a", "w")
    driver.click("zone 3")
    driver.press("2")
    assert answers(scene)[0] == ("boots", "belly", "shout")


def test_keys_leave_no_trace_of_an_aim_for_a_human_rival():
    driver, _ = asked("human,human")
    pictures = []
    for key in "13":
        driver.press(key)
        driver.draw()
        prompt, surface = driver.prompt, driver.surface
        pictures.append((prompt.title, prompt.text, driver.scene.focus.name))
        pictures.append(pygame.image.tobytes(surface.subsurface(520, 230, 110, 120), "RGB"))
        driver.press("a")
    assert pictures[:2] == pictures[2:]


def test_w_shouts_unseen_for_a_human_rival_until_he_starts_again():
    driver, scene = asked("human,human")
    driver.press("w", "1", "w")
    assert not driver.prompt.shouts, "the button would light up"
    driver.press("2")
    driver.wait()
    driver.press("w", "3", "a", "3", "3")
    assert answers(scene)[:2] == [("head", "belly", "shout"), ("boots", "boots", "hold")]


def test_nothing_written_tells_of_the_first_plan_while_the_second_is_asked_for(monkeypatch):
    seen, words, text = [], [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.append(all_[1]) or text(*all_, **rest))
    for plan in ("11", "w23"):
        driver, scene = asked("human,human")
        driver.press(*plan)
        driver.wait(lambda driver=driver: driver.prompt and driver.prompt.seat == 1)
        words.clear()
        driver.draw()
        seen.append((list(scene.show.log), list(words)))
    assert seen[0] == seen[1]


def test_the_mark_and_the_key_beside_a_zone_can_be_clicked():
    driver, scene = asked("human,easy")
    venue = scene.show.venue
    driver.draw()
    for seat, zone, beyond in ((1, Zone.BELLY, 0), (0, Zone.BOOTS, 28)):
        out = venue.jousters[seat].way * (1.9 * venue.camera.inch + beyond)
        driver.give(Click(venue.camera.to_screen(venue.zone_spot(seat, zone)) + (out, 0)))
    assert answers(scene)[0] == ("belly", "boots", "hold")


def test_a_clicked_aim_needs_the_last_click_too():
    driver, scene = asked("human,human")
    driver.click("option 1")
    driver.press("3")
    assert not answers(scene) and "Ready!" in driver.controls()


def test_a_last_click_takes_the_pointer_off_his_guard_for_a_human_rival():
    driver, scene = asked("human,human")
    driver.click("option 1")
    driver.click("option 3")
    assert not answers(scene)
    assert "option 3" not in driver.controls()
    driver.click("Ready!")
    assert answers(scene) == [("head", "boots", "hold")]


@pytest.mark.parametrize("variants", [{}, {"dogs": 2}])
def test_skipping_ends_as_watching_does(variants):
    endings = []
    for skips in (False, True):
        driver = Driver(speed="fast")
        scene = driver.begin(rowdy_joust("easy,random", 3, **variants))
        while driver.scene is scene:
            driver.app.update(0.1)
            if skips:
                scene.playback.skip()
        venue = scene.show.venue
        figures = [(round(each.orc.at.x, 2), each.orc.pose, each.orc.flip) for each in venue.jousters]
        endings.append((scene.show.state, list(scene.show.log), figures, venue.craters, venue.mucky))
        assert set(venue.piles) == {pile.x for pile in scene.match.state.piles if pile.is_whole}
    assert endings[0] == endings[1]


def act(scene, event):
    scene.show.timeline.step = 0.1
    for _ in scene.show.act_out(event):
        pass


def test_the_odds_of_an_aim_count_a_dog_that_submitted(monkeypatch):
    driver, scene = asked("human,easy")
    words, text, state = [], Canvas.text, scene.show.state
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.append(all_[1]) or text(*all_, **rest))
    driver.prompt._state = replace(state, pack=state.pack.with_plight(0, Plight(is_bold=True)))
    driver.draw()
    assert any(each.startswith("58% (3% if guarded)") for each in words)


def test_a_dog_is_done_with_by_the_time_of_the_tilt():
    scene = Driver().begin(rowdy_joust("human,easy", dogs=1))
    show = scene.show
    show.venue.visitors.announce(Caption("The dog hides", "No harm done.", (0, 0, 0)))
    act(
        scene,
        next(each for each in play(riding(), [3, 3, 4, 4], UNBLOCKED, UNBLOCKED).events if is_tilt(each)),
    )
    act(scene, Tilted(None))
    assert [each.rider.pose for each in show.venue.jousters] == ["couch", "couch"]
    assert show.venue.visitors.caption is None


def test_a_dog_met_after_the_tilt_is_not_said_to_lose_it():
    venue = Driver().begin(rowdy_joust("human,easy", dogs=1)).show.venue
    for venue.is_charging in (True, False):
        venue.visitors.announce(Caption("Tripped", venue.visitors.costs[Outcome.TRIPS], (0, 0, 0)))
        assert ("cannot win the tilt" in venue.visitors.caption.cost) == venue.is_charging


def test_he_is_called_helpless_only_in_the_pass_in_which_the_dog_whined():
    show = Driver().begin(rowdy_joust("human,easy", dogs=1)).show
    strays, canvas = show.venue.visitors, Canvas(pygame.Surface((960, 540)))
    show.state = replace(
        show.state, pack=show.state.pack.with_plight(0, Plight(is_helpless=True, startled=1))
    )
    strays.cue_character(0, Outcome.WHINES)
    assert [words for words, _ in strays.plight_tags(canvas)] == ["Helpless · No charge bonus"]
    strays.begin_pass()
    assert [words for words, _ in strays.plight_tags(canvas)] == ["No charge bonus"]


def test_what_he_says_on_foot_is_clear_of_his_hearts():
    show = Driver().begin(rowdy_joust("human,easy")).show
    venue, canvas = show.venue, Canvas(pygame.Surface((960, 540)))
    venue.jousters[0].leave_saddle("shout")
    venue.jousters[0].orc.lift = 0
    venue.jousters[0].orc.say("Did you knock?")
    venue.draw(canvas, canvas.rect, brawling())
    assert not canvas.bubbles[-1].collidepoint(venue.tag_spot(0) + (0, 26))


def test_the_tag_of_a_dog_gives_way_to_the_signs_over_an_orc():
    show = Driver().begin(rowdy_joust("human,easy", dogs=1)).show
    venue, canvas = show.venue, Canvas(pygame.Surface((960, 540)))
    venue.draw(canvas, canvas.rect, show.state)
    boar = venue.jousters[0].body
    assert venue.visitors._room_of(boar).collidepoint(venue.camera.to_screen(boar.at - (0, 5.45)))


def is_tilt(event):
    return isinstance(event, Rolled) and event.roll.purpose == "tilt"


def test_whoever_is_booted_into_a_pile_right_behind_him_lands_clear_of_the_boot():
    _, scene = asked("human,easy")
    state = brawling()
    for jouster, x in zip(scene.show.venue.jousters, state.spots, strict=True):
        jouster.leave_saddle("idle")
        jouster.orc.at.x = x / INCH
    act(scene, next(each for each in play(state, [3], ("boot", "hold")).events if isinstance(each, Flung)))
    first, second = (jouster.orc.at.x for jouster in scene.show.venue.jousters)
    assert second - first > 3


def test_an_orc_is_pictured_on_foot_before_he_leaves_the_saddle(monkeypatch):
    driver, scene = asked("human,easy")
    venue, wanted, picture = scene.show.venue, set(), figures.sprite("boar", height=20)
    monkeypatch.setattr(figures, "sprite", lambda figure, *_, **__: wanted.add(figure) or picture)
    monkeypatch.setattr("game.scenes.joustin.venue.atelier", SimpleNamespace(is_patient=lambda: True))
    driver.draw()
    assert {each.orc.figure for each in venue.jousters} <= wanted


def test_his_hearts_wait_until_he_has_leapt_down_and_while_he_bellows():
    venue = Driver().begin(rowdy_joust("human,easy")).show.venue
    venue.jousters[0].leave_saddle("shout")
    assert not venue.has_tag(0)
    venue.jousters[0].orc.lift = 0
    assert venue.has_tag(0)
    venue.cries[0] = Sign("Waaa!", 0)
    assert not venue.has_tag(0)


@pytest.mark.parametrize("charger", [0, 1])
def test_on_foot_only_the_charger_is_said_to_have_no_charge_bonus(charger):
    show = Driver().begin(rowdy_joust("human,easy", dogs=1)).show
    pack = show.state.pack.with_plight(0, Plight(startled=1))
    show.state = replace(show.state, pack=pack, riders=(), charger=charger)
    tags = show.venue.visitors.plight_tags(Canvas(pygame.Surface((320, 180))))
    assert [words for words, _ in tags] == ["No charge bonus"] * (charger == 0)


def test_on_foot_what_a_dog_did_is_written_over_his_hearts_and_off_the_junk():
    driver, scene = asked("human,easy")
    show, canvas = scene.show, Canvas(pygame.Surface((320, 180)))
    driver.draw()
    show.state = replace(show.state, pack=show.state.pack.with_plight(0, Plight(is_bold=True)))
    show.venue.jousters[0].leave_saddle("shout")
    show.venue.jousters[0].orc.lift = 0
    [(_, tag)] = show.venue.visitors.plight_tags(canvas)
    assert tag.bottom < tag_box(show.venue.tag_spot(0), show.state, 0).top


def test_what_a_dog_did_is_not_left_hanging_while_he_flies():
    show = Driver().begin(rowdy_joust("human,easy", dogs=1)).show
    show.state = replace(show.state, pack=show.state.pack.with_plight(0, Plight(is_bold=True)))
    show.venue.jousters[0].leave_saddle("fly")
    assert not list(show.venue.visitors.plight_tags(Canvas(pygame.Surface((320, 180)))))


@pytest.mark.parametrize(("short_by", "strips"), [(0, 2), (3 * INCH, 0)])
def test_no_spear_is_shown_as_blocked_when_a_dog_has_stopped_an_orc(short_by, strips, monkeypatch):
    driver, scene = asked("human,easy")
    show, drawn = scene.show, []
    monkeypatch.setattr(signs, "draw_plan", lambda *_, is_blocked: drawn.append(is_blocked))
    left, right = show.state.riders
    riders = left._replace(x=-BOAR_BASE // 2 - short_by), right._replace(x=BOAR_BASE // 2)
    show.state = replace(show.state, riders=riders)
    next(show.perform(Revealed((Showing(Zone.HEAD, Zone.HEAD, Zone.HEAD),) * 2)))
    driver.draw()
    assert drawn == [True] * strips


def test_the_plotting_is_over_when_a_dog_turns_up():
    driver = Driver()
    show = driver.begin(rowdy_joust("human,easy", dogs=1)).show
    show.venue.gaits = (Zone.HEAD, Zone.HEAD)
    next(show.perform(Rolled(Roll(DogRoll.BUILD, None), (2,), 2)))
    assert show.status()[1] != "Plotting in secret"


def test_a_junk_label_gives_way_to_a_dog(monkeypatch):
    driver, scene = asked("human,easy")
    driver.draw()  # which fits the camera to the window
    show, labelled, canvas = scene.show, [], Canvas(pygame.Surface((960, 540)))
    venue, strays = show.venue, show.venue.visitors
    venue.is_planning = False
    monkeypatch.setattr(signs, "draw_junk_label", lambda *all_: labelled.append(all_[1]))
    prop = venue.piles[min(venue.piles, key=abs)]
    for is_covered in (False, True):
        strays.dogs = {0: strays.new_dog(Build.WEAK, strays.point(prop.at + (0, 1)), 0)} if is_covered else {}
        labelled.clear()
        venue.draw_labels(canvas, show.state, venue.camera.viewport)
        assert (venue.camera.to_screen(prop.at) in labelled) != is_covered


def test_junk_under_an_orc_on_foot_has_no_label_to_be_taken_for_his(monkeypatch):
    driver, scene = asked("human,easy")
    driver.draw()  # which fits the camera to the window
    venue, labelled, canvas = scene.show.venue, [], Canvas(pygame.Surface((960, 540)))
    venue.is_planning = False
    monkeypatch.setattr(signs, "draw_junk_label", lambda *all_: labelled.append(all_[1]))
    prop, jouster = venue.piles[min(venue.piles, key=abs)], venue.jousters[0]
    jouster.leave_saddle("idle")
    for away in (0.3, 2):
        jouster.orc.at = prop.at + (away, -1)
        labelled.clear()
        venue.draw_labels(canvas, scene.show.state, venue.camera.viewport)
        assert (venue.camera.to_screen(prop.at) in labelled) == (away == 2)


def test_a_dog_underfoot_of_a_boar_on_its_mark_is_clear_of_the_panels():
    driver, scene = asked("human,easy")
    driver.draw()  # which fits the camera to the window
    venue = scene.show.venue
    strays, camera = venue.visitors, venue.camera
    dog = strays.new_dog(Build.MODERATE, strays.point(pygame.Vector2()), 0)
    for seat in (0, 1):
        dog.at = strays.heel(strays.figure_of(seat), dog)
        assert camera.viewport.contains(strays._body_of(dog))


@pytest.mark.parametrize("aim", [Zone.HEAD, Zone.BOOTS])
def test_the_form_board_has_a_key_only_if_an_aim_is_ringed(aim, monkeypatch):
    words, canvas = [], Canvas(pygame.Surface((320, 180)))
    monkeypatch.setattr(Canvas, "text", lambda *all_, **rest: words.append(all_[1]))
    signs.draw_form(canvas, signs.form_box(canvas.rect, 0, 1), 0, [Showing(Zone.HEAD, aim, Zone.BELLY)])
    assert ("with boar +2" in words) == (aim == Zone.HEAD)


def test_boars_that_have_both_been_stopped_stand_still():
    scene = Driver().begin(rowdy_joust("human,easy", dogs=1))
    jouster = scene.show.venue.jousters[0]
    jouster.spur("gallop")
    act(scene, Tilted(None, is_forfeit=True))
    assert jouster.boar.pose == "idle"


def test_his_grip_gives_way_to_a_dog_only_while_it_is_being_met(monkeypatch):
    driver, scene = asked("human,easy")
    driver.draw()  # which fits the camera to the window
    show, drawn, canvas = scene.show, [], Canvas(pygame.Surface((960, 540)))
    venue, strays = show.venue, show.venue.visitors
    monkeypatch.setattr(signs, "draw_grip", lambda *all_: drawn.append(all_[-1]))
    strays.dogs = {0: strays.new_dog(Build.STRONG, strays.point(venue.jousters[1].boar.at - (0, 4.5)), 0)}
    for venue.is_meeting_dog, seats in ((True, [0]), (False, [0, 1])):
        drawn.clear()
        venue.draw_labels(canvas, show.state, venue.camera.viewport)
        assert drawn == seats


def test_shooing_from_the_saddle_is_said_to_lose_the_tilt():
    _, scene = asked("human,easy")
    strays = scene.show.venue.visitors
    assert "tilt" in strays.shooing_cost(0)
    scene.show.state = brawling()
    assert "tilt" not in strays.shooing_cost(0)
