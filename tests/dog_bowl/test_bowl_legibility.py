"""What Dog Bowl writes and draws about a model is plainly that model's, and covers nothing that matters."""

import re
from dataclasses import replace

from bowl_driving import BowlDriver
from bowl_staging import at, block, staged
from pygame import FRect, Surface, Vector2

from game.commentary.dog_bowl import BowlCommentator
from game.commentary.dog_bowl.facts import describe
from game.commentary.dog_bowl.words import said_of
from game.engine.dice import Modifier
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action, Attempt, Purpose
from game.rules.dog_bowl.events import Attempted, Deployed, Moved, OrderGiven
from game.rules.dog_bowl.profiles import BERSERKER, HOUND, TAG, TROOPER, VETERAN
from game.rules.dog_bowl.state import Status
from game.scenes.dog_bowl import beacons, tokens
from game.scenes.dog_bowl.face_off import _sum
from game.scenes.dog_bowl.orders import coach, movement, previews, rolls
from game.scenes.dog_bowl.orders.chalk import Chalk
from game.scenes.dog_bowl.scoreboard import _draw_model, _stat_line
from game.scenes.dog_bowl.tokens import CONDITIONS, OwnRoll, draw_tag
from game.scenes.dogs.strays import Caption
from game.stage.canvas import Canvas
from game.stage.theme import CREAM

SMALL = (480, 270)
STATE = staged(
    [(HOUND, 20, 24), (VETERAN, 4, 4), (VETERAN, 4, 40)], [(BERSERKER, 44, 4), (BERSERKER, 30, 24)]
)
PRINCESS, OLD_STITCH, GRAN, KETTLE, MAD_ENID = range(5)


def test_princess_gran_and_mad_enid_are_she():
    for model in (PRINCESS, GRAN, MAD_ENID):
        assert said_of(STATE, model, "He keeps this to himself.") == "She keeps this to herself."
        assert not re.search(r"\b(he|him|his|himself)\b", _stat_line(STATE, model))
    assert "his nerve" in _stat_line(STATE, OLD_STITCH)
    assert "her own order" in describe(STATE, OrderGiven(PRINCESS, "own"), ("A", "B")).fact
    assert "would see her" in movement.plan_first_move(STATE, PRINCESS, at(22, 24), None).note


def test_the_note_on_a_shot_speaks_of_its_target():
    state = staged([(TROOPER, 20, 24)], [(BERSERKER, 30, 20), (BERSERKER, 30, 24)])
    state = OrderGiven(0, "pool").apply(state)
    notes = [rolls.plan_roll(state, Action(0, Act.SHOOT, target)).note for target in (1, 2)]
    assert "Fights on if hurt. To fell him: " in notes[0]
    assert "Fights on if hurt. To fell her: " in notes[1]


def test_a_machine_s_card_gives_the_dodge_that_it_rolls_and_no_throw():
    state = staged([(TAG, 20, 24), (TROOPER, 4, 4)], [(TROOPER, 44, 4)])
    assert "Dodges on 1–11" in _stat_line(state, 0)
    assert "Throws" not in _stat_line(state, 0)


def chalked(monkeypatch, state=STATE):
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.draw()
    venue = driver.scene.show.venue
    return driver, venue, Chalk(Canvas(Surface(SMALL)), venue)


def test_a_route_upwards_passes_behind_its_own_figure(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    drawn = []
    for name in ("route", "barbs", "ghost", "spotlight"):
        monkeypatch.setattr(chalk, name, lambda *_, name=name: drawn.append(name))
    previews.draw_over(chalk, venue, movement.plan_first_move(STATE, PRINCESS, at(20, 19), None))
    assert "route" in drawn
    assert drawn.index("spotlight") == len(drawn) - 1


def test_a_label_keeps_off_a_base(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    rim = chalk.screen(at(20, 24.6))
    venue.bodies = []
    chalk.label(rim - (40, 0), "Suggested move", CREAM, way=Vector2(1, 0))
    assert not chalk._labels[-1].collidepoint(rim)


def test_a_lifted_model_s_labels_keep_off_his_team_mates(monkeypatch):
    driver, boxes = BowlDriver(), []
    driver.keys("confirm")
    prompt = driver.prompt
    (_, place), (mate, other), *_ = prompt.places.items()
    driver.click_point(place)
    monkeypatch.setattr(Chalk, "_draw_label", lambda chalk, box, *_: boxes.append(box))
    for across, down in ((0, 5), (-4, 0)):
        driver.hover(other.x / 1000 + across, other.y / 1000 + down)
        driver.frame(1)
        boxes.clear()
        driver.draw()
        body = prompt._actors[mate].on_screen(prompt.venue.camera).scale_by(0.6)
        assert boxes and body.collidelist(boxes) < 0


def test_a_label_that_is_crowded_out_stays_on_its_string(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    spot, strings = Vector2(venue.camera.viewport.center), []
    venue.bodies = []
    chalk._labels = [FRect(spot + (8, y), (40, 21)) for y in range(-130, 130, 21)]
    monkeypatch.setattr(chalk.canvas, "line", lambda *line: strings.append(line))
    chalk.label(spot, "Cover", CREAM, way=Vector2(1, 0))
    assert strings


def test_a_dogs_tag_and_caption_keep_clear_of_the_dice(monkeypatch):
    driver, venue, chalk = chalked(monkeypatch)
    strays, rooms = venue.visitors, []
    tag = FRect(400, 300, 90, 20)
    monkeypatch.setattr(strays, "plight_tags", lambda _: [("Shaken", tag)])
    monkeypatch.setattr(Caption, "draw", lambda _, __, room: rooms.append(room))
    monkeypatch.setattr(venue.board, "clear_of", lambda viewport: viewport.inflate(0, -200))
    strays.caption = Caption("The dog hides", "", CREAM)
    driver.draw()
    assert tag in venue.tags
    clear = venue.camera.viewport.inflate(0, -200)
    assert clear.inflate(1, 1).contains(rooms[0])
    venue.tags, venue.bodies = [], [FRect(0, 0, 40, 60).move_to(midbottom=clear.midbottom)]
    strays.announce(strays.caption)
    strays.draw_labels(chalk.canvas, venue.camera.viewport)
    assert rooms[-1].bottom < venue.bodies[0].top


def test_a_dogs_caption_holds_still_and_gives_way_only_once_it_has_been_read(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    strays, rooms, viewport = venue.visitors, [], venue.camera.viewport
    monkeypatch.setattr(Caption, "draw", lambda _, __, room: rooms.append(room))
    strays.announce(Caption("The dog hides", "", CREAM))
    venue.tags = []
    for venue.bodies in ([], [FRect(0, 0, 40, 60).move_to(midbottom=viewport.midbottom)]):
        strays.update(1)
        strays.draw_labels(chalk.canvas, viewport)
    assert rooms[0] == rooms[1]
    strays.update(1.5)
    assert strays.caption is None


def test_a_dogs_caption_goes_when_the_dice_come_out(monkeypatch):
    driver, venue, _ = chalked(monkeypatch, OrderGiven(GRAN, "pool").apply(STATE))
    venue.visitors.caption = "The dog hides"
    next(driver.scene.show.act_out(Attempted(attempts.dodge(STATE, GRAN))), None)
    assert venue.visitors.caption is None


def test_the_status_names_the_team_that_is_running_on():
    driver = BowlDriver({"dogs": 1}, SMALL)
    driver.keys("confirm", "confirm")
    seat, show = driver.prompt.seat, driver.scene.show
    driver.keys("confirm")
    assert show.status() == (None, "Hiding the dogs")
    next(show.act_out(driver.told(Deployed)[-1]))
    assert show.status() == (seat, f"{show.seats[seat].name} deploys")


def test_a_fallen_model_s_card_keeps_its_name(monkeypatch):
    chalked(monkeypatch)
    canvas, written = Canvas(Surface(SMALL)), []
    monkeypatch.setattr(canvas, "text", lambda text, *_, **__: written.append(text))
    for status, condition in CONDITIONS.items():
        written.clear()
        _draw_model(canvas, FRect(0, 0, 110, 52), STATE.with_model(GRAN, status=status, wounds=0), GRAN)
        assert written == [condition, "Gran"]


def test_a_dive_round_a_corner_is_logged_as_one_dodge():
    voice, state, log = BowlCommentator(("A", "B"), 0), STATE, []
    for leg in (Moved(PRINCESS, at(22, 24), "dodge"), Moved(PRINCESS, at(22, 25), "dodge")):
        log.append(voice.call(state, leg).fact)
        state = leg.apply(state)
    assert log == ["Princess dives away.", ""]


def test_a_name_stays_in_shot_or_goes_with_its_model(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    camera, actor, tags = venue.camera, venue.models[GRAN], []
    clear = camera.viewport.inflate(0, -200)
    for below in (0, 80):
        actor.at = camera.to_plane(Vector2(clear.midbottom) + (0, below))
        draw_tag(chalk.canvas, camera, actor, STATE.models[GRAN], "Gran", [], tags, clear)
    assert len(tags) == 1
    assert clear.inflate(1, 1).contains(tags[0])


def test_words_that_pop_up_keep_off_names_and_armour_dice(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    canvas, camera, actor, taken = chalk.canvas, venue.camera, venue.models[PRINCESS], []
    monkeypatch.setattr(canvas, "panel", lambda _, plate: taken.append(plate))
    draw_tag(canvas, camera, actor, STATE.models[PRINCESS], "Princess", [], taken)
    OwnRoll(actor, "Armour", "needs 11+", ()).draw(canvas, camera, camera.viewport, taken)
    assert len(taken) == 2
    for wanted in taken:
        assert canvas.take_room(wanted, camera.viewport).collidelist(taken) < 0


def test_a_sum_too_long_for_the_board_keeps_its_numbers():
    attempt = Attempt(0, Purpose.SHOT, 10, (Modifier("Range", 3), Modifier("Dog underfoot", -3)))
    canvas = Canvas(Surface(SMALL))
    assert _sum(canvas, attempt, 300) == "Skill 10, Range +3, Dog underfoot −3"
    assert _sum(canvas, attempt, 110) == "Skill 10 +3 −3"


def test_edge_pins_keep_below_a_prompt_s_banner(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    pins = []
    monkeypatch.setattr(beacons, "_draw_pin", lambda canvas, at, *_: pins.append(at))
    venue.frame(Vector2(24, 46))
    driver.frame(5)
    pins.clear()
    driver.draw()
    assert 60 < min(pin.y for pin in pins) < 80


def test_labels_are_told_to_keep_off_the_edge_pins(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    venue.frame(Vector2(24, 46))
    driver.frame(5)
    pins = []
    monkeypatch.setattr(beacons, "_draw_pin", lambda canvas, at, *_: pins.append(at))
    driver.draw()
    assert pins and all(any(tag.collidepoint(pin) for tag in venue.tags) for pin in pins)


def test_a_range_band_s_number_keeps_out_of_a_ball_s_glow(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    venue.frame(venue.plane(at(24, 24)))
    venue.camera.update(60)
    driver.draw()
    chalk, written = Chalk(Canvas(Surface(SMALL)), venue), {}
    monkeypatch.setattr(chalk.canvas, "text", lambda words, box, *_, **__: written.update({words: box}))
    chalk.throwing_range(at(24, 21.4))
    assert chalk.screen(at(24, 24)).distance_to(written["+3"].center) > chalk.units(2000)


def test_a_range_band_s_number_keeps_off_the_thrower_s_trail(monkeypatch):
    _, _, chalk = chalked(monkeypatch)
    written, trail = {}, (at(20, 36), at(20, 30))
    monkeypatch.setattr(chalk.canvas, "text", lambda words, box, *_, **__: written.update({words: box}))
    chalk.throwing_range(trail[-1])
    assert written["+3"].clipline(*map(chalk.screen, trail))
    chalk.throwing_range(trail[-1], trail)
    assert not written["+3"].clipline(*map(chalk.screen, trail))


def test_a_condition_keeps_off_the_fallen_and_is_then_tied_to_its_model(monkeypatch):
    models = list(STATE.models)
    models[GRAN] = replace(models[GRAN], status=Status.HANGING_ON, wounds=0)
    state = replace(STATE, models=tuple(models))
    _, venue, chalk = chalked(monkeypatch)
    camera, gran, fallen, strings = venue.camera, venue.models[GRAN], venue.models[PRINCESS], []
    monkeypatch.setattr(tokens, "draw_string", lambda *string: strings.append(string[2]))
    gran.at = Vector2(8, 34)
    venue.draw_labels(chalk.canvas, state, camera.viewport)
    assert not strings
    fallen.pose, fallen.at = "down", gran.at + (0, 3.5)
    venue.draw_labels(chalk.canvas, state, camera.viewport)
    assert not fallen.on_screen(camera).collidepoint(venue.tags[-1].center)
    assert strings == [gran.on_screen(camera)]


def test_a_bowl_that_shows_between_the_panels_has_no_pin(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    pins = []
    monkeypatch.setattr(beacons, "_draw_pin", lambda *pin: pins.append(pin[-1]))
    for height, wanted in ((90, []), (500, ["goal"])):
        venue.goals = [venue.camera.to_plane(Vector2(venue.camera.viewport.right + 60, height))]
        pins.clear()
        driver.draw()
        assert pins == wanted


def test_a_ball_that_shows_under_the_scoreboard_has_no_pin(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    pins = []
    monkeypatch.setattr(beacons, "_draw_pin", lambda *pin: pins.append(pin[-1]))
    venue.goals, ball = [], next(iter(venue.balls.values()))
    venue.balls = {0: ball}
    for height, wanted in ((545, []), (300, ["bowl-ball"])):
        ball.at = venue.camera.to_plane(Vector2(120, height))
        pins.clear()
        driver.draw()
        assert pins == wanted


def test_a_preview_is_called_a_suggestion_until_the_player_aims(monkeypatch):
    driver, _, _ = chalked(monkeypatch, staged([(TROOPER, 10, 24), (TROOPER, 4, 4)], [(TROOPER, 44, 4)]))

    def labels():
        written = []
        with monkeypatch.context() as patch:
            patch.setattr(Chalk, "_draw_label", lambda chalk, box, text, *_: written.append(text))
            assert driver.prompt.plan
            driver.draw()
        return " ".join(written)

    assert "Suggested: " in labels()
    driver.keys("confirm")
    assert "Suggested move" in labels()
    driver.hover(10, 26)
    assert "Suggested" not in labels()


def test_a_move_that_ends_beside_a_ball_says_that_it_is_short():
    state = staged([(TROOPER, 19.2, 24)], [(TROOPER, 44, 4)])
    assert movement.plan_first_move(state, 0, at(24, 24), None).headline == 'Move 4", short of the ball'
    assert movement.plan_first_move(state, 0, at(17, 24), None).headline == 'Move 2.2"'


def test_the_suggested_run_stops_before_it_draws_free_shots():
    wall = block("wall", 10, 27, 20, 28)
    state = staged([(TROOPER, 17, 24)], [(TROOPER, 20, 36)], [wall], carrying=[0])
    state = OrderGiven(0, "pool").apply(state)
    assert movement.plan_second_move(state, Act.MOVE, at(21, 24)).sightings
    run = movement.plan_second_move(state, Act.MOVE, coach.advise_second_half(state, 0, {}).point)
    assert run.path[-1].x > at(19, 24).x and not run.sightings


def test_the_label_of_a_move_to_the_left_is_not_pushed_past_its_model(monkeypatch):
    _, venue, chalk = chalked(monkeypatch)
    boxes = []
    monkeypatch.setattr(chalk, "_draw_label", lambda box, *_: boxes.append(box))
    venue.bodies = [FRect(chalk.screen(at(24, 10)) + (20, -40), (40, 70))]
    chalk.tag(at(24, 10), "Suggested move", CREAM)
    assert boxes[0].right < chalk.screen(at(24, 10)).x


def test_the_ring_that_places_a_dodge_is_on_no_label(monkeypatch):
    state = staged([(TROOPER, 10, 8)], [(TROOPER, 20, 8), (TROOPER, 20, 11)])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.keys("confirm", "s", "d")
    for x, y in ((18.5, 7), (18, 8), (18.5, 9.3), (20, 6), (21.5, 7), (22, 8), (21.5, 9.3)):
        driver.hover(x, y)
        driver.draw()
        chalk = Chalk(Canvas(Surface(SMALL)), driver.scene.show.venue)
        driver.prompt.draw_over(chalk)
        labels = [box for box in chalk._labels if box.w > box.h + 1]
        assert len(labels) >= 2
        assert not any(label.collidepoint(chalk.screen(at(x, y))) for label in labels)


def test_a_carrier_s_pin_gives_way_to_a_loose_ball(monkeypatch):
    driver, venue, _ = chalked(monkeypatch)
    carried, loose, *_ = venue.balls.values()
    carried.carrier, marked = venue.models[GRAN], []
    carried.carrier.at, loose.at = Vector2(24, 30), Vector2(5, 5)
    venue.balls = {0: carried, 1: loose}
    monkeypatch.setattr(beacons, "draw_carrier_mark", lambda _, __, ball, ___: marked.append(ball.carrier))
    driver.draw()
    assert carried.carrier in marked
    marked.clear()
    loose.at = venue.camera.to_plane(Vector2(beacons.room_for(venue.camera, carried).center))
    driver.draw()
    assert carried.carrier not in marked
