"""Drives and puzzles on the screen, played as a person would."""

import pytest
from driver import Driver, finished
from pygame import Surface, Vector2

from game.commentary.throw_team_mate import ThrowCommentator
from game.commentary.throw_team_mate.words import player_name
from game.engine.events import Chose, MatchEnded, Rolled
from game.engine.frozen import replace
from game.match.games import GAMES
from game.match.seats import LONGEST_NAME, parse_seats
from game.match.setup import arrange
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.forecast import forecast
from game.rules.throw_team_mate.orders import Verb
from game.rules.throw_team_mate.pitch import Square, range_bands
from game.rules.throw_team_mate.players import Kind, Skill
from game.rules.throw_team_mate.state import Phase
from game.scenes.match_scene import MatchScene
from game.scenes.results import ResultsScene
from game.scenes.throw_team_mate import cast, coach, previews, scoreboard
from game.scenes.throw_team_mate.grid import WIDE_SHOT, middle, square_under
from game.scenes.throw_team_mate.marks import Chalk
from game.scenes.throw_team_mate.prompts import DefencePrompt, RerollPrompt
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover, Press
from game.storage.levels import find_level, shipped_levels

GAME = GAMES["throw-team-mate"]
PUZZLES = {name: level for name, level in shipped_levels(GAME).items() if level.is_puzzle}
SIZE = (320, 180)
SEED = 1


def fixture(players, level="troll-bridge", seed=1, **variants):
    level = find_level(GAME, level) if isinstance(level, str) else level
    return arrange(GAME, parse_seats(players, GAME.seat_names), level, variants, seed)


def started(setup, size=SIZE):
    driver = Driver(size)
    scene = driver.begin(setup)
    driver.draw()
    driver.wait()
    return driver, scene


def kicked_off(**variants):
    driver, scene = started(fixture("human,human", short=1, **variants))
    driver.click("Kick off")
    driver.wait()
    return driver, scene


def on_screen(driver, square):
    driver.app.update(3)
    return driver.scene.show.venue.camera.to_screen(middle(square))


def click_square(driver, square):
    driver.give(Click(on_screen(driver, square)))


def key_square(driver, square):
    while (at := driver.prompt.square) != square:
        across = "right" if at.x < square.x else "left"
        driver.app.give(Press(across if at.x != square.x else "down" if at.y < square.y else "up"))
        driver.app.update(0.01)
    driver.app.update(1)
    driver.press("confirm")


def told_of(scene, kind):
    return [event for event in scene.match.events if isinstance(event, kind)]


def find(drive, kind):
    return next(each for each in drive.attackers() if drive.players[each].profile.kind == kind)


def draft(driver, plan, pick, push):
    """Enter a plan square by square, so that it takes the very path given."""
    prompt = driver.prompt
    for order in plan:
        for square in order.path:
            pick(driver, prompt.drive.position(order.player))
            if order.verb == Verb.THROW and len(prompt.drive.throwers()) > 1:
                push("Run up to throw", "r")
            pick(driver, square)
        if order.target:
            for square in (*map(prompt.drive.position, (order.player, order.mate)), order.target):
                pick(driver, square)
        elif order.mate is not None:
            push("Hand off", "g")
            pick(driver, prompt.drive.position(order.mate))


def follow_the_advice(driver, pick, push):
    """As a newcomer who does only what the panel says."""
    prompt = driver.prompt
    if isinstance(prompt, DefencePrompt | RerollPrompt):
        return push("Kick off", "k") if isinstance(prompt, DefencePrompt) else push("Re-roll", "r")
    step, player = prompt.advice.step, prompt.advice.player
    if prompt.bullet is not None:
        here = prompt._end_of(prompt._aimed())
        return pick(driver, min(range_bands(here), key=lambda square: (-square.x, abs(square.y - here.y))))
    if prompt.verb != Verb.MOVE:
        return pick(driver, prompt.square)
    if step == "fetch":
        return pick(driver, prompt.drive.ball if prompt.selected == player else prompt.drive.position(player))
    if step == "end":
        return push("End" if "End" in driver.controls() else "End the drive", "e")
    return push(*{"hand-off": ("Hand off", "g"), "throw": ("Throw", "t"), "run": ("Safest run", "r")}[step])


def hands(driver, by_keys):
    if by_keys:
        return key_square, lambda label, key: driver.press(key)
    return click_square, lambda label, key: driver.click(label)


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])
def test_following_the_advice_scores_a_touchdown(by_keys):
    driver, scene = started(fixture("human,human", seed=SEED, short=1))
    driver.play(lambda: follow_the_advice(driver, *hands(driver, by_keys)))
    assert isinstance(driver.scene, ResultsScene)
    assert "touchdown" in [event.feat for event in told_of(scene, told.Scored)]


@pytest.mark.soak
def test_every_three_star_plan_can_be_entered_by_mouse_or_by_keys():
    driver = Driver(SIZE)
    for number, level in enumerate(PUZZLES.values()):
        scene = driver.begin(fixture("human", level))
        driver.wait()
        driver.draw()
        pick, push = hands(driver, by_keys=number % 2)
        draft(driver, level.plan, pick, push)
        assert (driver.prompt.title, told_of(scene, Rolled)) == ("Three stars!", []), level.name
        driver.app.update(1)
        push("Commit", "confirm")
        [committed] = told_of(scene, told.PlanCommitted)
        assert (committed.stars, committed.chance) == (3, pytest.approx(level.par))
        driver.app.leave(scene)


def test_a_draft_is_undone_an_order_at_a_time_and_the_hint_is_there_for_the_asking():
    level = next(level for level in PUZZLES.values() if len(level.plan) > 1)
    driver, scene = started(fixture("human", level))
    draft(driver, level.plan, *hands(driver, by_keys=False))
    for _ in list(driver.prompt.orders):
        driver.click("Undo")
    assert level.hint not in driver.prompt.text
    driver.click("Hint")
    driver.app.update(1)
    drive = scene.match.state.drive
    assert level.hint in driver.prompt.text
    assert driver.prompt.drive == drive
    assert all(
        each.at == middle(drive.position(number)) for number, each in scene.show.venue.athletes.items()
    )


def test_a_move_with_no_die_is_undone_and_one_with_a_die_is_not():
    driver, scene = kicked_off(rerolls=0)
    before = scene.match.state
    goblin, troll = find(before.drive, Kind.GOBLIN), find(before.drive, Kind.TROLL)
    start = before.drive.position(goblin)
    click_square(driver, start)
    click_square(driver, Square(start.x, start.y + 2))
    driver.wait()
    assert scene.show.venue.athletes[goblin].at == middle(Square(start.x, start.y + 2))
    driver.click("Undo")
    driver.wait()
    assert scene.match.state == scene.show.state == before
    assert scene.show.venue.athletes[goblin].at == middle(start)
    x, y = before.drive.position(troll)
    click_square(driver, Square(x, y))
    click_square(driver, Square(x - 1, y - 1))
    driver.wait()
    assert told_of(scene, Rolled)
    assert "Undo" not in driver.controls()


def test_a_throw_too_long_says_why_and_costs_nothing_and_one_in_range_shows_its_odds():
    driver, scene = kicked_off()
    events, prompt = list(scene.match.events), driver.prompt
    driver.click("Throw")
    if prompt.bullet is None:
        click_square(driver, prompt.square)
    near = Square(prompt.square.x - 1, prompt.square.y)
    click_square(driver, Square(25, 0))
    assert [notice[:8] for notice in driver.app.notices] == ["Too long"]
    assert (scene.match.events, driver.prompt, prompt.shown_throw()) == (events, prompt, None)
    driver.give(Hover(on_screen(driver, near)))
    throw = prompt.shown_throw()
    assert throw.target == near
    assert prompt.odds(throw) == forecast(scene.match.state.drive, [throw])


def test_ending_a_drive_that_has_hope_takes_two_presses():
    driver, scene = kicked_off()
    driver.press("e")
    assert not told_of(scene, told.DriveEnded)
    driver.press("e")
    assert told_of(scene, told.DriveEnded)


def test_a_defender_goes_only_on_a_marked_square():
    driver, scene = started(fixture("human,human"))
    lineup = scene.match.state.lineup
    driver.click("Clear")
    click_square(driver, lineup.ball)
    assert "within two squares" in "".join(driver.app.notices)
    for square in (lineup.marked[0], lineup.marked[-1], lineup.marked[0]):
        click_square(driver, square)
    driver.click("Kick off")
    assert [square for square in told_of(scene, told.DefenceSet)[0].squares if square] == [lineup.marked[-1]]


def test_a_failed_die_is_clicked_to_spend_the_reroll():
    driver, scene = started(fixture("human,human", seed=SEED))
    pick, push = hands(driver, by_keys=False)
    driver.play(
        lambda: follow_the_advice(driver, pick, push), lambda: isinstance(driver.prompt, RerollPrompt)
    )
    seat = driver.prompt.seat
    driver.click("die r")
    assert told_of(scene, Chose)[-1].answer is True
    assert scene.match.state.rerolls[seat] == 0


def test_no_text_is_cut_short_with_the_longest_names():
    driver = Driver((960, 540), speed="fast")
    names = [f"human:{'W' * (LONGEST_NAME - 1)}{seat}" for seat in range(4)]
    scene = driver.begin(fixture(",".join(names), seed=SEED, short=1, rerolls=2))
    driver.frame(0.2)
    driver.draw()
    driver.play(
        lambda: follow_the_advice(driver, *hands(driver, by_keys=True)), lambda: scene.match.state.begun > 1
    )
    for level in PUZZLES.values():
        driver.app.swap(driver.scene, MatchScene(driver.app, fixture(names[0], level)))
        driver.scene.show.venue.backdrop = scene.show.venue.backdrop  # painted once is enough
        driver.draw()
    assert not driver.cut_short


def watched(setup, events, skipping):
    driver = Driver(SIZE, speed="normal")
    driver.app.push(scene := MatchScene(driver.app, setup, coming=events))
    frames = 0
    while scene.playback.is_busy():
        frames += 1
        scene.playback.skip() if skipping else driver.app.update(0.1)
        if frames % 20 == 0 and not skipping:
            driver.draw()
    scene.show.update(60)
    venue = scene.show.venue
    assert venue.ball.at == middle(scene.show.state.drive.ball)
    figures = {number: (each.at, each.lift, each.holder) for number, each in venue.athletes.items()}
    return scene.show.state, list(scene.show.log), figures, len(venue.extras), venue.banner


def is_crowd_surf(event):
    return isinstance(event, told.CameDown) and not event.at.is_on_pitch


@pytest.mark.parametrize(
    ("puzzle", "happens"),
    [
        (3, lambda event: isinstance(event, told.ThrowFailed) and event.how == "eaten"),
        (3, lambda event: isinstance(event, told.ThrowFailed) and event.how == "fumbled"),
        (3, lambda event: isinstance(event, told.Scored) and event.feat == "touchdown"),
        (7, lambda event: isinstance(event, told.Scattered) and event.is_rebound),
        (7, lambda event: isinstance(event, told.Injured) and event.injury != "stunned"),
        (9, is_crowd_surf),
    ],
    ids=["eaten", "fumbled", "touchdown", "rebound", "stretcher", "crowd"],
)
def test_skipping_leaves_all_as_watching_does_with_the_figures_where_the_rules_have_them(puzzle, happens):
    setups = (fixture("random", list(PUZZLES.values())[puzzle - 1], seed) for seed in range(500))
    match = next(match for match in map(finished, setups) if any(map(happens, match.events)))
    state, _, figures, _, _ = seen = watched(match.setup, match.events, skipping=False)
    assert watched(match.setup, match.events, skipping=True) == seen
    assert state == match.state
    assert figures == {
        number: (middle(each.at), 0, None) for number, each in enumerate(state.drive.players) if each.at
    }


def test_a_draft_lights_its_stars_until_its_throw_is_undone():
    level = PUZZLES["puzzle-01-up-he-goes"]
    driver, scene = started(fixture("human", level))
    draft(driver, level.plan, *hands(driver, by_keys=False))
    assert scene.show.venue.draft_stars == 3
    driver.click("Undo")
    assert scene.show.venue.draft_stars == 0


def test_aiming_is_explained_even_after_a_hint_and_so_is_a_target_out_of_range():
    driver, _ = started(fixture("human", "puzzle-01-up-he-goes"))
    driver.click("Hint")
    driver.click("Throw")
    assert driver.prompt.text.startswith("Click a blue square")
    driver.give(Hover(on_screen(driver, Square(23, 7))))
    assert driver.prompt.readout().startswith("Too long")


@pytest.mark.parametrize("size", [SIZE, (400, 225)], ids=["zoom", "resize"])
def test_the_target_stays_under_a_still_mouse_when_the_view_changes(size):
    driver, scene = started(fixture("human", "puzzle-01-up-he-goes"))
    driver.click("Throw")
    mouse = on_screen(driver, first := driver.prompt.square)
    driver.give(Hover(mouse))
    driver.surface = Surface(size)
    driver.press(*["z"] * (size == SIZE))
    driver.frame()
    driver.app.update(3)
    driver.frame()
    under = square_under(scene.show.venue.camera.to_plane(mouse * SIZE[0] / size[0]))
    assert driver.prompt.square == under != first


def test_the_names_of_the_ranges_keep_from_under_the_scatter(monkeypatch):
    driver, _ = started(fixture("human", "puzzle-01-up-he-goes"))
    driver.click("Throw")
    here, names = driver.prompt._end_of(driver.prompt._aimed()), {}
    monkeypatch.setattr(Chalk, "pill", lambda _, square, text, __: names.update({text: square.y - here.y}))
    driver.give(Hover(on_screen(driver, Square(here.x, here.y + 4))))
    driver.draw()
    assert (names["Quick"], names["Short"]) == (-3, -6)


def test_tab_takes_the_pointer_from_a_still_mouse():
    driver, _ = kicked_off()
    driver.give(Hover(on_screen(driver, Square(23, 1))))
    driver.press("next")
    driver.frame()
    assert driver.prompt.square == driver.prompt.drive.position(driver.prompt.selected)


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_aim_opens_downfield_wherever_the_mouse_was_left(by_keys):
    driver, _ = started(fixture("human", "puzzle-01-up-he-goes"))
    drive = driver.prompt.drive
    if by_keys:
        driver.give(Hover(on_screen(driver, Square(23, 1))))
        driver.press("t")
    else:
        for player in (drive.throwers()[0], drive.carrier):
            click_square(driver, drive.position(player))
    driver.frame()
    throw = driver.prompt.shown_throw()
    assert throw.target.x == max(square.x for square in range_bands(driver.prompt._end_of(throw)))


def test_the_pitch_keeps_still_when_the_last_player_moves_up():
    driver, _ = started(fixture("human", "puzzle-02-the-run-up"))
    before = on_screen(driver, Square(19, 7))
    for square in (Square(9, 6), Square(13, 7)):
        click_square(driver, square)
    assert driver.prompt.drive.position(0) == Square(13, 7)
    assert on_screen(driver, Square(19, 7)).distance_to(before) < 0.5


def test_a_score_is_a_bare_number_and_a_puzzles_verdict_counts_its_stars():
    setup = fixture("hard", "puzzle-01-up-he-goes")
    commentator = ThrowCommentator(["Ann"], 0)
    assert commentator.score(fixture("hard,hard").terms, 0) == "0"
    assert commentator.verdict(setup.terms, finished(setup).ending) == "Puzzle solved: 3 stars for Ann."


def test_one_fan_heckles_at_a_time():
    driver, scene = started(fixture("human,human"))
    driver.press("h", "h")
    assert sum(bool(fan.speech) for fan in scene.show.venue.crowd.fans) == 1


def test_each_lineman_wears_the_number_that_the_log_gives_him():
    _, scene = kicked_off()
    drive, athletes = scene.show.state.drive, scene.show.venue.athletes
    assert [f"Lineman {athletes[each].shirt}" for each in drive.defenders()] == [
        player_name(drive, each) for each in drive.defenders()
    ]


def test_the_winners_are_left_cheering_whoever_had_the_last_drive():
    _, scene = kicked_off()
    show = scene.show
    list(show.act_out(MatchEnded(winners=(show.state.seat,), scores=(1, 0))))
    poses = {
        show.state.drive.players[number].is_attacker: each.pose
        for number, each in show.venue.athletes.items()
    }
    assert poses == {True: "cheer", False: "sulk"}


def test_the_camera_leaves_its_close_up_for_the_results():
    _, scene = kicked_off()
    show, venue = scene.show, scene.show.venue
    venue.close_in(middle(Square(25, 0)))
    list(show.act_out(MatchEnded(winners=(0,), scores=(1, 0))))
    venue.update(0.1)
    assert all(venue.camera.goal().collidepoint(each.at) for each in venue.athletes.values())


@pytest.mark.parametrize(("kind", "worn"), [("ogre", [2]), ("goblin", [2]), ("halfling", [2]), ("troll", [])])
def test_all_wear_their_numbers_but_a_troll(monkeypatch, kind, worn):
    numbers, athlete = [], cast.new_athlete(kind, Vector2(), cast.HOUSE_TEAM, False)
    monkeypatch.setattr(cast, "draw_shirt_number", lambda _, number, *__: numbers.append(number))
    athlete.shirt = 2
    athlete.draw(Canvas(Surface(SIZE)), Camera(WIDE_SHOT, 1))
    assert numbers == worn


def test_the_pointed_square_is_named_and_notes_keep_off_the_hoardings_and_the_pitch(monkeypatch):
    driver, scene = kicked_off()
    driver.draw()
    camera, canvas, written = scene.show.venue.camera, Canvas(Surface(SIZE)), {}
    monkeypatch.setattr(Canvas, "text", lambda _, words, box, *__, **___: written.update({words: box}))
    Chalk(canvas, camera).name(Square(18, 5))
    Chalk(canvas, camera).note("Z", "blue")
    assert list(written) == ["Square (18, 5)", "Z"]
    assert all(-0.9 < camera.to_plane(Vector2(box.center)).y < 0 for box in written.values())


def test_the_name_of_the_square_gives_way_to_a_notice(monkeypatch):
    driver, _ = kicked_off()
    written = []
    monkeypatch.setattr(Chalk, "_write_on_verge", lambda _, words, *__: written.append(words))
    driver.app.notify("Too far.")
    driver.draw()
    assert not written
    driver.app.update(60)
    driver.draw()
    driver.draw()
    assert written[-1].startswith("Square")


def test_the_dots_of_a_throw_keep_off_the_figures_of_its_scatter():
    driver, scene = started(fixture("human,human", short=1), (1280, 720))
    driver.draw()
    canvas, dots = Canvas(driver.surface), []
    canvas.disc = lambda at, *_: dots.append(at)
    chalk = Chalk(canvas, scene.show.venue.camera)
    for march in range(5):
        chalk.arc(Square(12, 6), Square(18, 6), march / 5)
    assert min(chalk.centre(Square(17, 5)).distance_to(dot) for dot in dots) > 10


def test_no_two_shirts_have_the_same_number_and_a_puzzle_has_no_last_drive_to_watch():
    _, scene = started(fixture("human", next(each for each in PUZZLES.values() if "Rainy" in each.name)))
    athletes = scene.show.venue.athletes.values()
    worn = [each.shirt for each in athletes if each.figure in ("lineman", "ogre-player")]
    assert sorted(worn) == list(range(1, 8))
    scene.show.state = replace(scene.show.state, phase=Phase.BETWEEN)
    assert scene.deciding_moment() is None


def test_the_ground_that_breaks_a_tie_is_shown_with_the_results(monkeypatch):
    driver, scene = started(fixture("human,human", short=1))
    driver.play(lambda: driver.press(*["confirm"] if isinstance(driver.prompt, DefencePrompt) else "ee"))
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, words, *__, **___: written.append(words))
    driver.draw()
    assert isinstance(driver.scene, ResultsScene)
    short = [words for words in written if words.endswith(" short")]
    assert short == [f"{squares} short" for squares in scene.show.state.squares_left]


@pytest.mark.parametrize("is_puzzle", [False, True])
def test_a_puzzle_is_not_told_that_ground_breaks_a_tie(is_puzzle):
    drive = find_level(GAME, "troll-bridge").drives[0].drive(False, is_puzzle)
    for thrower in drive.throwers():
        drive = drive.with_player(thrower, has_acted=True)
    advice = coach.advise(drive)
    assert (advice.step, "tie" in advice.text) == ("end", not is_puzzle)


def test_a_players_card_explains_his_skills():
    driver, scene = kicked_off()
    drive = scene.show.state.drive
    driver.give(Hover(on_screen(driver, drive.position(drive.throwers()[0]))))
    driver.draw()
    assert any("Loner: wastes" in each.tip for each in scene.focus.controls)
    assert set(scoreboard._SKILLS_DO) == set(Skill)


@pytest.mark.parametrize("pose", ["land", "idle", "cheer", "prone"])
def test_whoever_stands_behind_a_big_player_is_seen_through_him_between_questions(pose):
    _, scene = kicked_off()
    venue, state = scene.show.venue, scene.show.state
    venue.dismiss_prompt()
    big = venue.athletes[state.drive.throwers()[0]]
    small = min(venue.athletes.values(), key=lambda each: each.height)
    small.at, small.pose = big.at - (0, 2), pose
    venue.draw(Canvas(Surface(SIZE)), venue.camera.viewport, state)
    assert big.is_faint == (pose != "prone")
    assert small.depth() > big.depth()


def test_a_throws_labels_keep_off_the_players_and_the_rolls():
    driver, scene = kicked_off()
    venue, named = scene.show.venue, {}
    chalk, thrower = Chalk(Canvas(driver.surface), venue.camera), Square(5, 7)
    chalk.pill = lambda square, words, _: named.update({words: square})
    previews.draw_range(chalk, thrower, None, venue.covered())
    first = named["Quick"]
    venue.athletes[0].at = middle(Square(first.x + 1, first.y + 1))
    previews.draw_range(chalk, thrower, None, venue.covered())
    assert named["Quick"].y < thrower.y < first.y
    usual = previews.touchdown_spot(chalk, thrower, [])
    assert usual.y < chalk.centre(thrower).y < previews.touchdown_spot(chalk, thrower, [usual + (30, 10)]).y


def test_a_label_by_the_pointer_stops_short_of_the_side_panels():
    driver, scene = kicked_off()
    camera, boxes = scene.show.venue.camera, []
    chalk, view = Chalk(Canvas(driver.surface), camera), camera.viewport
    chalk.canvas.frame = lambda box, *_: boxes.append(box)
    for edge in (view.midleft, view.midright):
        chalk.label("Touchdown 0%", Vector2(edge), (0, 0, 0), 16)
    assert boxes
    assert all(view.contains(box) for box in boxes)
    far_back = Vector2(view.midleft) - (3 * chalk.side, 0)
    chalk.label("Out of range", far_back, (0, 0, 0))
    assert boxes[-1].collidepoint(far_back)


def test_odds_beside_a_player_are_written_over_him_and_those_behind_him_are_not():
    driver, scene = started(fixture("human", next(iter(PUZZLES.values()))))
    driver.draw()
    venue, canvas, over = scene.show.venue, Canvas(driver.surface), []
    ogre = max(venue.athletes.values(), key=lambda athlete: athlete.height)
    x, y = square_under(ogre.at)
    squares = {"beside": Square(x + 1, y - 1), "behind": Square(x, y - 1), "far": Square(x + 3, y)}
    venue.underlay = lambda chalk: [chalk.write(square, words) for words, square in squares.items()]
    venue.draw_flat_things(canvas, scene.show.state)
    canvas.text = lambda words, *_, **__: over.append(words)
    venue.draw_labels(canvas, scene.show.state, venue.camera.viewport)
    assert over == ["beside"]


def test_no_odds_are_written_under_the_arrow_of_a_route():
    driver, scene = kicked_off()
    prompt, venue = driver.prompt, scene.show.venue
    prompt.selected, prompt.square = 1, Square(0, 0)
    idle, aiming = (Chalk(Canvas(driver.surface), venue.camera) for _ in range(2))
    prompt.draw_under(idle)
    prompt.square = max(idle.written)
    prompt.draw_under(aiming)
    assert prompt.square not in aiming.written
    assert 1 < len(idle.written) - len(aiming.written) <= 8


def test_the_lens_is_offered_only_while_it_would_change_the_view():
    hiding, _ = started(fixture("human,easy", short=1, dogs=1))
    playing, _ = kicked_off()
    assert ["lens" in each.controls() for each in (hiding, playing)] == [False, True]
