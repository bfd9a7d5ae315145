"""Dog Bowl's screen where it is most crowded: many figures together, and many reactions to one order."""

from itertools import combinations

from bowl_driving import BowlDriver
from bowl_staging import AWAY_GOAL, at, block, staged

from game.commentary.dog_bowl.words import working
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Attempt, Purpose
from game.rules.dog_bowl.events import GaveOut
from game.rules.dog_bowl.forecast import after_move
from game.rules.dog_bowl.moves import route
from game.rules.dog_bowl.profiles import BERSERKER, HOUND, REMOTE, TAG, TROOPER, VETERAN
from game.rules.dog_bowl.state import Ball, Status
from game.scenes.dog_bowl import beacons, casualties
from game.scenes.dog_bowl.cast import BALL, SMALLEST
from game.scenes.dog_bowl.face_off import FaceOffBoard, Hand
from game.scenes.dog_bowl.orders import coach
from game.scenes.dog_bowl.scrum import Standing, fanned_out
from game.stage.canvas import LAYOUT

SMALL = (480, 270)
FIRING_SQUAD = [
    (VETERAN, 26, 23),
    (HOUND, 26.4, 25),
    (TAG, 29, 26),
    (TROOPER, 28.5, 22.5),
    (BERSERKER, 25, 21),
    (REMOTE, 27, 29),
]


def under_fire(monkeypatch, profile):
    """He has stayed where he is, and all six have declared their shots."""
    state = staged([(profile, 22, 24), (TROOPER, 4, 4)], FIRING_SQUAD)
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.click_at(22, 24)
    driver.keys("s", "confirm")
    return driver


def test_six_reactions_fit_one_row_of_the_board_and_their_names_keep_apart(monkeypatch):
    driver = under_fire(monkeypatch, REMOTE)
    scene = driver.scene
    venue = scene.show.venue
    driver.press("s")
    driver.prompt.choose()
    while not venue.board.winners:
        scene.playback.update(0.1, "normal")
    driver.draw()
    assert len(venue.board.hands) == 7
    assert scene.show.tray.rows[0].title.startswith("Toaster shoots: needs")
    assert venue.board.height() == FaceOffBoard().height() < LAYOUT[1] / 6
    names = venue.tags[-7:]
    assert not any(one.colliderect(other) for one, other in combinations(names, 2))
    assert not driver.cut_short
    assert venue.models[1].scale == 1
    assert venue.models[3].scale < SMALLEST + 0.01


def test_nobody_in_a_scrum_is_hidden_by_a_neighbour_or_a_badge(monkeypatch):
    driver = under_fire(monkeypatch, HOUND)
    driver.app.update(1)
    driver.draw()
    venue = driver.scene.show.venue
    cores = [body.scale_by(0.6) for body in venue.bodies]
    assert not any(one.colliderect(other) for one, other in combinations(cores, 2))
    badges = [tag for tag in venue.tags if tag.size == (28, 28)]
    assert len(badges) == 6
    assert not any(badge.collidelistall(cores) for badge in badges)


def test_a_model_steps_aside_for_a_dog_which_stays_where_it_is():
    model, dog = fanned_out((Standing(20, 20, 4), Standing(20.5, 20, 3, gives_way=False)))
    assert model.step.x < -1
    assert dog == (1, (0, 0))


def test_the_red_button_picks_a_model_wherever_the_mouse_is(monkeypatch):
    driver = BowlDriver.at_position(staged([(TROOPER, 20, 20)], [(TROOPER, 30, 30)]), monkeypatch, size=SMALL)
    driver.hover(25, 25)
    driver.press("confirm")
    assert driver.prompt.model == 0


def test_a_roll_is_worked_out_in_plain_words():
    assert working(attempts.dodge(staged([(REMOTE, 9, 9)], [(TROOPER, 30, 30)]), 0)) == "Skill 8, Machine −6"


def test_the_coach_sends_a_carrier_on_though_a_guard_stands_in_the_bowl():
    state = staged([(TROOPER, 20, 24)], [(TROOPER, *AWAY_GOAL)], carrying=[0])
    assert coach.destinations(state, 0, 4000)[0] == at(24, 24)
    assert coach.can_run_in(state.with_model(0, at=at(35, 24)), 0)


def test_pressing_the_dodge_that_the_coach_has_pressed_already_keeps_it(monkeypatch):
    driver = under_fire(monkeypatch, HOUND)
    assert driver.prompt.verb is Act.DODGE
    driver.press("d")
    assert driver.prompt.plan.action.act is Act.DODGE
    driver.press("back")
    assert driver.prompt.verb is None


def test_a_figure_does_not_take_a_click_that_is_meant_for_the_ground_or_the_bowl(monkeypatch):
    hidden, guard = (HOUND, 31.5, 21), (TAG, AWAY_GOAL[0], 26.5)
    state = staged([(TROOPER, 34, 17)], [hidden, guard], [block("wall", 31, 19, 34, 19.6)], carrying=[0])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.click_at(34, 17)
    driver.keys("s", "confirm")
    for model, ground in ((1, (31.5, 18.3)), (2, AWAY_GOAL)):
        venue = driver.scene.show.venue
        assert venue.models[model].outline().collidepoint(venue.plane(at(*ground)))
    assert driver.hover(31.5, 18.3).action.act is Act.MOVE
    assert driver.hover(*AWAY_GOAL).action.aim == at(*AWAY_GOAL)


def test_the_coach_points_at_a_ball_that_lies_against_a_crate():
    state = staged([(HOUND, 10, 20)], [(TROOPER, 40, 4)], [block("crate", 12.5, 21.5, 14, 26.5)])
    state = state.with_ball(0, Ball(at(13.5, 21.1)))
    path = route(state, 0, coach.destinations(state, 0, 6000)[0], 6000)
    assert after_move(state, 0, path).picks_up == 0
    assert coach.ball_within(state, 0, 4000) == at(13.5, 21.1)


def test_the_coach_sends_whoever_could_score_soonest_for_a_ball():
    state = staged([(TROOPER, 12, 11), (HOUND, 22, 22)], [(TROOPER, 40, 4)])
    assert coach.advise(state.with_ball(0, Ball(at(12, 10))), (0, 1)).model == 1


def test_a_click_on_the_rim_of_a_guarded_bowl_runs_the_ball_in(monkeypatch):
    state = staged([(TROOPER, 35, 24)], [(TROOPER, *AWAY_GOAL)], carrying=[0])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.click_at(35, 24)
    driver.keys("s", "confirm", "r", "back")
    assert driver.hover(37.8, 24).headline.endswith("and SCORE")


def test_a_reaction_that_fails_is_not_called_free_or_a_tie():
    state, board = staged([(TROOPER, 22, 24)], FIRING_SQUAD), FaceOffBoard()
    for model, target in ((0, 1), (1, 0), (2, 0)):
        shot = Attempt(model, Purpose.SHOT, 10, target=target)
        board.hands[model] = Hand(shot, state.seat_of(model), "trooper", "", faces=(20,), age=1)
    board.judge(0, 1, None)
    assert [board._outcome(model) for model in (1, 2)] == ["fails", "fails"]


def test_no_verdict_hangs_over_a_last_gasp_s_last_words(monkeypatch):
    driver = BowlDriver.at_position(staged([(TROOPER, 22, 24)], FIRING_SQUAD), monkeypatch, size=SMALL)
    show = driver.scene.show
    actor = show.venue.models[5]
    show.venue.effects.pop("Holds firm", actor.overhead(), (0, 0, 0))
    next(casualties.act_out(show, show.venue, GaveOut(5)))
    assert actor.speech
    assert not any(word.text for word in show.venue.effects._words)


def test_a_ball_put_back_against_another_is_drawn_beside_it(monkeypatch):
    state = staged([(TROOPER, 4, 4)], [(TROOPER, 44, 44)])
    state = state.with_ball(1, Ball(at(24, 24.2)))
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.app.update(1)
    centre, beside, alone, *_ = driver.scene.show.venue.balls.values()
    assert centre.drawn_at().distance_to(beside.drawn_at()) >= BALL
    assert alone.drawn_at().x == alone.at.x


def test_a_ball_behind_a_face_is_pointed_at_from_beside_it(monkeypatch):
    state = staged([(HOUND, 22, 24), (TROOPER, 4, 4)], [(TROOPER, 44, 44)])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    venue, halos, pins = driver.scene.show.venue, [], []
    monkeypatch.setattr(beacons, "draw_halo", lambda *args: halos.append(args))
    monkeypatch.setattr(beacons, "_draw_pin", lambda canvas, place, *rest: pins.append(place))
    hound = venue.models[0]
    venue.balls[0].at = hound.overhead().lerp(hound.chest(), 0.5)
    driver.draw()
    body = hound.on_screen(venue.camera)
    assert not halos
    assert any(body.inflate(50, 0).collidepoint(pin) and not body.collidepoint(pin) for pin in pins)


def test_his_condition_makes_way_for_the_preview_of_his_move(monkeypatch):
    state = staged([(VETERAN, 16, 22), (TROOPER, 4, 4)], [(TROOPER, 44, 44)])
    state = state.with_model(0, wounds=0, status=Status.HANGING_ON)
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    venue = driver.scene.show.venue
    driver.click_at(16, 22)
    driver.prompt.pick(at(16, 25.5))
    tagged = []
    for _ in range(3):
        driver.scene.update(0.1)
        driver.draw()
    monkeypatch.setattr(
        "game.scenes.dog_bowl.venue.draw_tag", lambda _canvas, _camera, actor, *rest: tagged.append(actor)
    )
    driver.draw()
    assert tagged == [venue.models[1], venue.models[2]]


def test_a_free_charge_is_not_called_one_if_he_is_already_in_the_fight(monkeypatch):
    for enemy, words in ((23.3, "gets a free go"), (40, "has charged off")):
        state = staged([(HOUND, 22, 10)], [(TROOPER, enemy, 10)], impetuous=(0,))
        driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
        driver.keys("confirm")
        assert words in driver.prompt.banner
