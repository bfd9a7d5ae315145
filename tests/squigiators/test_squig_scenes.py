"""Bouts on the screen, played as a person would."""

from dataclasses import replace

import pygame
import pytest
from driver import Driver, finished
from pit_side import bout, placed
from pygame import Vector2

from game.ai.squigiators.foresight import Run, run_at
from game.engine.events import Chose
from game.match.seats import LONGEST_NAME
from game.rules.contact import TOUCH
from game.rules.dogs.pack import Pack, Plight
from game.rules.geometry import Point, distance
from game.rules.squigiators.events import FightBegan, Moved, SetOff, TurnBegan, Wounded
from game.rules.squigiators.moves import hop_roll
from game.rules.squigiators.rowdy.turn import JAB
from game.rules.squigiators.state import Body
from game.scenes.dogs.strays import Caption
from game.scenes.match_scene import MatchScene
from game.scenes.results import ResultsScene
from game.scenes.squigiators import beats, markers
from game.scenes.squigiators.cast import new_gladiator
from game.scenes.squigiators.dogs import PitStrays
from game.scenes.squigiators.prompts import BossPrompt, CuePrompt, EnemyPrompt, KitPrompt, reach_label
from game.scenes.squigiators.runs import draw_run
from game.scenes.squigiators.venue import Venue
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover

SIZE = (480, 270)


def started(setup, size=SIZE):
    driver = Driver(size)
    scene = driver.begin(setup)
    driver.wait()
    return driver, scene


def on_screen(driver, at):
    driver.draw()
    return driver.scene.show.venue.camera.to_screen(at)


def figure(driver, seat):
    return driver.scene.show.venue.cast.gladiators[seat]


def choices(scene):
    return [event.answer for event in scene.match.events if isinstance(event, Chose)]


def click_through(driver):
    if isinstance(driver.prompt, KitPrompt):
        driver.click("Spear and shield")
    elif isinstance(driver.prompt, EnemyPrompt):
        driver.click(f"enemy {driver.scene.match.question.options[-1]}")
    else:
        driver.give(
            Click(on_screen(driver, figure(driver, driver.scene.show.state.nearest(0)[0]).above(0.4)))
        )


def test_a_duel_by_mouse_alone():
    driver, scene = started(bout("human,easy", "duel", seed=3))
    driver.play(lambda: click_through(driver))
    assert isinstance(driver.scene, ResultsScene)
    assert choices(scene)[0] == "spear"
    assert scene.show.figure(0) == "goblin-boss-spear"
    assert {event.gait for event in scene.match.events if isinstance(event, Moved)} == {
        "walk",
        "charge",
        "hop",
    }


def test_a_duel_by_keys_alone():
    driver, scene = started(bout("human,human", "duel", seed=3))
    driver.press("confirm")
    driver.play(lambda: driver.press("confirm"), until=lambda: isinstance(driver.prompt, BossPrompt))
    start = scene.match.state.position(0)
    driver.press("s")
    driver.play(lambda: driver.press("confirm"), until=lambda: isinstance(driver.prompt, BossPrompt))
    driver.press("up", "up", "confirm")
    assert choices(scene)[:2] == ["blades", start]
    assert choices(scene)[2].y < start.y
    driver.play(lambda: driver.press("c" if "Charge!" in driver.controls() else "confirm"))
    assert "charge" in choices(scene)
    assert isinstance(driver.scene, ResultsScene)


def test_a_click_beyond_his_reach_walks_the_boss_4_inches_that_way():
    driver, scene = started(bout("human,easy", "duel"))
    driver.play(lambda: click_through(driver), until=lambda: isinstance(driver.prompt, BossPrompt))
    start, far = scene.match.state.position(0), on_screen(driver, Vector2(0, -10))
    driver.give(Hover(far))
    driver.give(Click(far))
    assert distance(start, choices(scene)[-1]) == pytest.approx(4000, abs=2)


@pytest.mark.parametrize("by_keys", [True, False])
def test_a_turn_waits_for_its_human_who_then_breaks_the_tie(by_keys):
    driver, scene = started(bout("human,human,human", seed=2))
    assert isinstance(driver.prompt, CuePrompt)
    assert "equally near" in driver.prompt.text
    assert not any(isinstance(event, TurnBegan) for event in scene.match.events)
    driver.press("confirm") if by_keys else driver.click("Hop!")
    driver.wait()
    second = scene.match.question.options[1]
    driver.press("down", "confirm") if by_keys else click_through(driver)
    assert choices(scene) == [second]


@pytest.mark.parametrize(("players", "variant"), [(6, "hoppers"), (2, "duel")])
def test_no_text_is_cut_short_with_the_longest_names(players, variant):
    seats = ",".join(f"human:{'W' * (LONGEST_NAME - 1)}{seat}" for seat in range(players))
    driver, scene = started(bout(seats, variant, seed=2), (960, 540))
    driver.play(lambda: driver.press("confirm"), until=lambda: scene.match.state.fallen)
    driver.draw()
    assert not driver.cut_short


def watched(setup, events, skipping):
    driver = Driver(SIZE, speed="normal")
    driver.app.push(scene := MatchScene(driver.app, setup, coming=events))
    frames = 0
    while scene.playback.is_busy():
        frames += 1
        scene.playback.skip() if skipping else driver.app.update(0.1)
        if frames % 25 == 0:
            driver.draw()
    scene.show.update(60)
    cast = scene.show.venue.cast
    figures = {
        seat: (each.at, each.lift, each.pose, bool(each.rider)) for seat, each in cast.gladiators.items()
    }
    assert not driver.cut_short
    return scene.show.state, list(scene.show.log), figures, cast.extras


@pytest.mark.parametrize("setup", [bout("easy,easy,hard", "hoppers"), bout("easy,easy", "duel", seed=4)])
def test_skipping_leaves_all_as_watching_does_with_the_figures_where_the_rules_have_them(setup):
    match = finished(setup)
    state, _, figures, extras = seen = watched(setup, match.events, skipping=False)
    assert watched(setup, match.events, skipping=True) == seen
    [winner] = match.ending.winners
    assert (state, extras, list(figures)) == (match.state, [], [winner])
    assert figures[winner][0] == (Vector2(state.position(winner)) - (18_000, 18_000)) / 1000


def test_the_crowd_throws_things_and_heckles():
    setup = bout("easy,easy", "duel")
    events = finished(setup).events
    opening = events[: next(place for place, event in enumerate(events) if isinstance(event, TurnBegan))]
    driver = Driver(SIZE, speed="normal")
    driver.app.push(scene := MatchScene(driver.app, setup, opening, [Wounded(0, Body.BOSS, 1, by=None)]))
    cast = scene.show.venue.cast
    driver.frame(0.2)
    driver.press("h")
    assert cast.extras
    assert sum(bool(fan.speech) for fan in cast.fans) == 1
    driver.wait(until=lambda: not scene.playback.is_busy())
    assert (cast.extras, scene.show.state.fighters[0].wounds) == ([], 1)


def staged(state, *variants):
    """A show of that state, with the camera settled on the first seat's turn."""
    driver, scene = started(bout(",".join(["human"] * len(state.seats)), *variants), (640, 360))
    show = scene.show
    show.state, show.venue = state, Venue(state, 1)
    show.strays = PitStrays(show, show.venue)
    for seat in state.seats:
        at = show.venue.arena.plane(state.position(seat))
        show.venue.cast.gladiators[seat] = new_gladiator(state, seat, at)
    scene.prompt = show.cue(lambda: None)
    driver.draw()
    show.update(60)
    driver.draw()
    return driver, show


@pytest.mark.parametrize(("mover", "foe"), [(0, 1), (1, 0)])
def test_two_in_one_column_fight_face_to_face(mover, foe):
    _, show = staged(placed((18, 18), (18, 19)))
    next(beats.act_out(show, show.venue, FightBegan(mover, foe, is_fresh=True)))
    show.update(60)
    left, right = sorted(show.venue.cast.gladiators.values(), key=lambda each: each.feet().x)
    assert (left.flip, right.flip) == (False, True)


def test_hoppers_wounds_stay_on_the_screen_and_clear_of_each_other():
    _, show = staged(placed((18, 35.4), (18, 0.6), (19, 0.6), variant="hoppers"), "hoppers")
    tags = show.venue.tags(show.state)
    assert min(tag.top for tag in tags.values()) >= 0
    assert not tags[1].colliderect(tags[2])


@pytest.mark.parametrize("prey", [(18, 12), (22, 15), (14, 18), (18, 24)])
def test_the_odds_of_a_short_hop_hide_nobody(prey, monkeypatch):
    driver, show = staged(placed((18, 18), prey, (1, 1), (35, 35)))
    plates = []
    monkeypatch.setattr(markers, "draw_label", lambda *label: plates.append(markers.label_plate(*label[:4])))
    driver.draw()
    [plate] = plates
    assert show.venue.is_clear_of_fighters(plate)


def test_the_odds_of_a_hop_keep_off_the_tag_that_says_what_a_dog_did(monkeypatch):
    startled = Pack(plights=((0, Plight(startled=1)),))
    driver, show = staged(replace(placed((18, 18), (18, 12), (1, 1), (35, 35)), pack=startled))
    plates = []
    monkeypatch.setattr(markers, "draw_label", lambda *label: plates.append(markers.label_plate(*label[:4])))
    driver.draw()
    [(words, tag)] = show.strays.plight_tags(Canvas(pygame.Surface(SIZE)))
    assert words == "Strikes last"
    assert not tag.colliderect(plates[-1])


def test_an_onlookers_wounds_are_not_left_under_the_dice():
    driver, show = staged(placed((17, 18), (19, 18), (18, 1), (18, 35)))
    driver.draw()
    venue = show.venue
    before = venue.tags(show.state)
    venue.fighting = (0, 1)
    assert before.keys() - venue.tags(show.state).keys() == {max(before, key=lambda seat: before[seat].y)}


def test_the_odds_of_a_hop_keep_off_a_dogs_caption(monkeypatch):
    driver, show = staged(placed((22, 34), (14, 34), (1, 1), (35, 1)))
    show.strays.announce(Caption("The dog submits", "He goes on, with +1 on his next roll.", (0, 0, 0)))
    plates = []
    monkeypatch.setattr(markers, "draw_label", lambda *label: plates.append(markers.label_plate(*label[:4])))
    driver.draw()
    [caption] = show.strays.rooms(Canvas(pygame.Surface(SIZE)), show.venue.camera.viewport)
    assert not caption.colliderect(plates[-1])


def test_wounds_are_not_shown_over_the_squig_behind():
    _, show = staged(placed((18, 22), (18, 18), (1, 1), (35, 35)))
    tag, camera = show.venue.tags(show.state)[0], show.venue.camera
    behind = show.venue.cast.gladiators[1].bulk()
    assert tag.left >= camera.to_screen(Vector2(behind.midright)).x - 1


def test_a_hop_down_the_screen_is_not_drawn_over_its_prey(monkeypatch):
    driver, show = staged(placed((18, 6), (18, 24)))
    heads = []
    monkeypatch.setattr(Canvas, "line", lambda _, start, end, *rest, head=0: head == 15 and heads.append(end))
    driver.draw()
    assert heads[0].y <= show.venue.tags(show.state)[1].top + 2


@pytest.mark.parametrize(("way", "says"), [(9, "back into the fight"), (180, "bounds off")])
def test_a_double_is_called_an_escape_only_if_it_leads_away(way, says):
    state = placed((18, 18), (19, 18))
    commentator = Driver().begin(bout("human,human")).show.commentator
    assert says in commentator.call(state, SetOff(0, None, way, 8000)).fact


def test_a_squig_in_a_scrum_is_asked_for_its_foe_once():
    driver, scene = started(bout("human,human,human", seed=9))

    def is_in_a_scrum():
        asked = isinstance(driver.prompt, EnemyPrompt)
        return asked and len(scene.show.state.touching(driver.prompt.seat)) > 1

    driver.play(lambda: driver.press("confirm"), until=is_in_a_scrum)
    assert scene.match.question.tag == "pick_prey"
    seat, foe, before = driver.prompt.seat, scene.match.question.options[-1], len(scene.match.events)
    click_through(driver)
    assert FightBegan(seat, foe, is_fresh=False) in scene.match.events[before:]


def test_a_card_names_its_stats_and_the_boss_s_reach_keeps_to_the_floor(monkeypatch):
    driver, scene = started(bout("human,easy", "duel"), (960, 540))
    driver.play(lambda: click_through(driver), until=lambda: isinstance(driver.prompt, BossPrompt))
    texts, dots, text = [], [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda on, it, *a, **k: texts.append(it) or text(on, it, *a, **k))
    monkeypatch.setattr(Canvas, "disc", lambda on, at, *_: dots.append(at))
    driver.give(Hover(on_screen(driver, Vector2())))
    venue = scene.show.venue
    boss = venue.arena.plane(scene.match.state.position(0))
    reach = [
        at for at in map(venue.camera.to_plane, map(Vector2, dots)) if abs(at.distance_to(boss) - 4) < 0.1
    ]
    assert len(reach) > 10
    assert all(at.length() <= venue.arena.outline(at.as_polar()[1]).length() + 0.01 for at in reach)
    for _ in range(4):
        driver.draw()
    assert "Skill 3 · Strength 5\nToughness 4 · Attacks 2" in texts


def test_a_hop_says_what_was_added_to_its_dice():
    show = started(bout("human,human"))[1].show
    assert show.commentator.needs(show.state, hop_roll(0, (JAB,))) == "Prod +3"


@pytest.mark.parametrize(("gap", "label"), [(5000, '5" away: 72%'), (5040, '5.1" away: 61%')])
def test_a_hop_of_the_distance_shown_gets_there(gap, label):
    assert reach_label(Run(Point(0, 0), gap, True, gap - TOUCH)) == label


def test_the_arrow_points_at_the_prey_and_not_at_the_squig_it_is_fighting(monkeypatch):
    scene = started(bout("human,human,human"))[1]
    venue, state = scene.show.venue, placed((11, 9), (25, 30), (24.2, 30.6))
    for seat, gladiator in venue.cast.gladiators.items():
        gladiator.at = venue.arena.plane(state.position(seat))
    canvas, tips = Canvas(pygame.Surface(SIZE)), []
    _, prey, bystander = boxes = [
        pygame.FRect(0, 0, 50, 70).move_to(midbottom=venue.camera.to_screen(each.at) + (aside, 0))
        for each, aside in zip(venue.cast.gladiators.values(), (0, 20, -20), strict=True)
    ]
    monkeypatch.setattr(Venue, "covered", lambda _: boxes)
    monkeypatch.setattr(Canvas, "line", lambda _, start, end, *args, **options: tips.append(end))
    draw_run(canvas, venue, state.position(0), run_at(state, 0, 1), (255, 255, 255))
    assert prey.inflate(4, 4).collidepoint(tips[0])
    assert not bystander.inflate(4, 4).collidepoint(tips[0])


def test_the_ring_of_the_boss_s_reach_passes_behind_his_hearts(monkeypatch):
    driver, _ = started(bout("human,easy", "duel"))
    driver.play(lambda: click_through(driver), until=lambda: isinstance(driver.prompt, BossPrompt))
    drawn = []
    monkeypatch.setattr(markers, "draw_tag", lambda *_: drawn.append("hearts"))
    monkeypatch.setattr("game.scenes.squigiators.duel.draw_reach", lambda *_: drawn.append("ring"))
    driver.draw()
    assert "hearts" in drawn[drawn.index("ring") :]
