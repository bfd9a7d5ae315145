"""What the tossing and jousting screens offer and keep secret, in staged positions."""

from dataclasses import replace
from itertools import product

import pygame
import pytest
from driver import GAME, Driver, contest
from pygame import FRect, Vector2

from game.engine.dice import Roll, at_most
from game.engine.events import Chose, Rolled
from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.geometry import INCH, Board
from game.rules.git_tossing.events import SpotMeasured, TossScored
from game.rules.git_tossing.questions import UseLuck, UseSauce
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Git, Wind
from game.rules.joustin.events import RoundBegan
from game.scenes.ballot import REST, Ballot
from game.scenes.dogs.strays import Caption
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.git_tossing.dogs import TossStrays
from game.scenes.git_tossing.luck import LuckPrompt, luck_offers
from game.scenes.git_tossing.range_sign import SIZE, place_sign
from game.scenes.git_tossing.sauce import SaucePrompt
from game.scenes.git_tossing.throw import make_way, pace_out
from game.scenes.git_tossing.venue import Venue
from game.scenes.joustin.prompts import RoundCue
from game.stage.canvas import Canvas
from game.stage.inputs import Hover, Press, Wheel
from game.storage.levels import find_level
from game.storage.settings import Settings

YES, NO = 1, -1


def joust(players, seed=1, orcs=(), **variants):
    game = GAMES["joustin"]
    return arrange(
        game, parse_seats(players, game.seat_names), find_level(game, "lists"), variants, seed, orcs
    )


def flick(taker, *ways):
    """Each is three notches, as a real one often is."""
    for way in ways:
        taker.update(REST)
        for _ in range(3):
            taker.handle(Wheel(way))


def test_a_ballot_takes_the_first_yes_and_looks_the_same_whatever_the_answers():
    taken, pictures = [], set()
    for ways in product((YES, NO), repeat=2):
        ballot, canvas = (
            Ballot(["abc", "de"], lambda *places: taken.append(places)),
            Canvas(pygame.Surface((320, 180))),
        )
        flick(ballot, NO, *ways)
        ballot.draw(canvas, canvas.rect)
        pictures.add(pygame.image.tobytes(canvas.surface, "RGB"))
        flick(ballot, ways[0])
    assert taken == [(0, 0), (0, 0), (1, 1), (2, 1)]
    assert len(pictures) == 1


def test_a_rowdy_plan_can_be_made_with_the_wheel_alone():
    driver = Driver()
    scene = driver.begin(joust("human,human", rowdy=1))
    driver.wait()
    flick(driver.prompt, YES, NO, YES, NO, NO, YES)
    assert [each.answer for each in scene.match.events if isinstance(each, Chose)] == [
        ("belly", "boots", "shout")
    ]


def test_a_brawl_of_boys_stops_asking_for_nods_while_nobody_is_hurt():
    nods_and_rounds = []
    for seed in range(6):
        driver, nods = Driver(), 0
        scene = driver.begin(joust("human,human", seed, ("boy", "boy")))
        while not scene.match.ending:
            driver.app.update(1)
            if isinstance(scene.prompt, RoundCue):
                nods += 1
                scene.prompt._go()
            elif scene.prompt:
                scene._give(scene.match.question.candidates()[0])
        nods_and_rounds.append((nods, sum(isinstance(each, RoundBegan) for each in scene.match.events)))
    assert max(rounds for _, rounds in nods_and_rounds) > 3
    assert all(nods == min(rounds, 2) for nods, rounds in nods_and_rounds)


def lucky(faces):
    rolled = Rolled(Roll(Purpose.RANGE, 0, dice=len(faces)), faces, sum(faces))
    return UseLuck(0, (None, *range(len(faces))), (rolled,))


def test_the_eleventh_range_die_has_a_key():
    given = []
    offers = luck_offers(lucky((6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1)), given.append)
    next(offer for offer in offers.values() if offer.key == "1").press()
    assert given == [10]


@pytest.mark.parametrize("timers", [True, False])
def test_a_good_roll_is_kept_unasked_only_with_timers_on(timers):
    show, given = Driver(settings=Settings(timers=timers)).begin(contest()).show, []
    LuckPrompt(with_luck(show, 1), lucky((6, 5)), given.append, None).update(60)
    assert given == [None] * timers


def with_luck(show, luck):
    first, *others = show.state.ogres
    show.state = replace(show.state, ogres=(replace(first, luck=luck), *others))
    return show


@pytest.mark.parametrize("timers", [True, False])
@pytest.mark.parametrize(
    ("rolled", "luck", "is_offered"),
    [
        (Rolled(Roll(Purpose.SHORTFALL, 0), (1,), 1), 3, False),
        (Rolled(Roll(Purpose.SHORTFALL, 0), (2,), 2), 1, True),
        (Rolled(Roll(Purpose.STAGGER, 0), (6,), 6), 3, False),
        (Rolled(Roll(Purpose.STAGGER, 0), (5,), 5), 1, True),
        (Rolled(Roll(Purpose.POWDER, 0, 2), (6, 6), 12), 1, True),
        (Rolled(Roll(Purpose.STUPIDITY, 0, 2, target=at_most(5)), (6, 6), 12, False), 1, False),
        (Rolled(Roll(Purpose.STUPIDITY, 0, 2, target=at_most(5)), (6, 6), 12, False), 2, True),
        (Rolled(Roll(Purpose.STUPIDITY, 0, 2, target=at_most(5)), (3, 2), 5, True), 2, False),
    ],
)
def test_a_reroll_that_cannot_help_is_not_offered(rolled, luck, is_offered, timers):
    show, given = with_luck(Driver(settings=Settings(timers=timers)).begin(contest()).show, luck), []
    question = UseLuck(0, (None, *range(len(rolled.faces))), (rolled,))
    LuckPrompt(show, question, given.append, None).update(0)
    assert given == [None] * (not is_offered)


@pytest.mark.parametrize(
    ("rolled", "odds"),
    [
        (Rolled(Roll(Purpose.LANDING, 0, target=at_most(2)), (5,), 5, False), "A re-roll: 33% for “alive”"),
        (
            Rolled(Roll(Purpose.STUPIDITY, 0, 2, target=at_most(5)), (2, 6), 8, False),
            "die 2: 50% for “obeys”",
        ),
        (Rolled(Roll(Purpose.STUPIDITY, 0, 2, target=at_most(5)), (6, 6), 12, False), "No single re-roll"),
        (Rolled(Roll(Purpose.SHORTFALL, 0, 2), (2, 5), 7), "die 2: 67% better, 17% worse"),
    ],
)
def test_the_odds_of_a_lucky_reroll_are_shown(rolled, odds):
    question = UseLuck(0, (None, *range(len(rolled.faces))), (rolled,))
    assert odds in LuckPrompt(Driver().begin(contest()).show, question, print, None).text


@pytest.mark.parametrize(("alive", "pose"), [(True, "idle"), (False, "dead")])
def test_only_a_living_git_gets_up_when_a_dog_has_done_with_him(alive, pose):
    show = Driver().begin(contest()).show
    show.state = replace(show.state, gits=(Git(0, alive=alive),))
    git = show.venue.cast.gits[0] = show.venue.cast.new_git(0, Vector2())
    git.strike("dead")
    TossStrays(show, show.venue).cue_character(0, "rise")
    assert git.pose == pose


def test_the_referee_steps_off_a_gits_course():
    venue = Driver().begin(contest()).show.venue
    venue.cast.referee.at = Vector2(1, 1)
    make_way(venue, Vector2(-4, 0), Vector2(2, 0))
    stand = venue.cast.referee.destination()
    assert all(stand.distance_to((x, 1)) > 3 for x in range(-4, 3))


def test_the_referee_takes_up_the_tape_clear_of_the_thrower():
    show = Driver().begin(contest()).show
    venue, referee = show.venue, show.venue.cast.referee
    for corner, at in enumerate(show.state.board.corners()):
        ogre = replace(show.state.ogres[0], corner=corner)
        show.state = replace(show.state, ogres=(ogre, *show.state.ogres[1:]), gits=(Git(0),))
        spot = venue.arena.point(venue.arena.plane(at) * 0.1)
        measured = SpotMeasured(git=0, spot=spot, guess=15_000, distance=15_000, max_range=16_000)
        show.timeline.step = 0.01
        next(pace_out(show, venue, measured))
        assert referee.destination().distance_to(venue.arena.stand(corner)) > referee.height


@pytest.mark.parametrize(
    ("owner", "score", "occasion"),
    [(0, 12, "further-ahead"), (0, 8, "still-ahead"), (1, 12, "lead"), (1, 8, "behind")],
)
def test_nobody_is_said_to_take_a_lead_that_he_has(owner, score, occasion, monkeypatch):
    show = Driver().begin(contest()).show
    state = replace(show.state, gits=(Git(0, score=10 * INCH), Git(owner)))
    monkeypatch.setattr(show.commentator, "quip", lambda occasion, **_: occasion)
    assert show.commentator.call_game_event(state, TossScored(1, score * INCH))[1] == occasion


def test_the_jar_and_the_lucky_die_wait_for_whoever_stirs():
    show = Driver().begin(contest()).show
    show.is_live = False  # so that the thrower is an AI
    show.state = replace(show.state, order=(0, 1))

    def lapses(*inputs):
        given = []
        sauce = SaucePrompt(show, show.jars, UseSauce(0, (False, True), 1), given.append)
        for prompt in (sauce, LuckPrompt(with_luck(show, 1), lucky((6, 5)), given.append, None)):
            show.jars.waved_on = None
            assert not any(map(prompt.handle, inputs))
            prompt.update(60)
        return given

    assert lapses(Hover(Vector2(9, 9)), Hover(Vector2(11, 9))) == [False, None]
    assert lapses(Hover(Vector2(9, 9)), Hover(Vector2(40, 9))) == lapses(Press("left", pad=0)) == []
    show.state = replace(show.state, gits=(Git(1),) * 3)
    assert lapses() == [None]


@pytest.mark.parametrize("flavour", range(3))
def test_the_range_sign_keeps_off_a_long_thin_field_and_its_ogres(flavour):
    terms = contest().terms
    state = GAME.rules.start(replace(terms, level=replace(terms.level, board=Board(12 * INCH, 48 * INCH))))
    venue = Venue(state, flavour)
    arena, camera = venue.arena, venue.camera
    camera.fit(FRect(266, 0, 748, 720), FRect(0, 0, 1280, 720))
    for seat, ogre in enumerate(venue.cast.ogres):
        ogre.at = arena.stand(seat)
    for seat, ogre in enumerate(venue.cast.ogres):
        sign = FRect((0, 0), SIZE).move_to(center=camera.to_screen(place_sign(venue, seat)))
        corners = (sign.topleft, sign.topright, sign.bottomleft, sign.bottomright)
        assert camera.viewport.contains(sign)
        assert not any(state.board.holds(arena.point(camera.to_plane(Vector2(at)))) for at in corners)
        assert not any(sign.collidepoint(camera.to_screen(each.at - (0, 2))) for each in venue.cast.ogres)
        assert camera.to_screen(ogre.at).distance_to(sign.center) < 200


def test_rowdy_aiming_gives_the_odds_of_squashing_the_git_under_the_cursor():
    driver = Driver()
    show = driver.begin(contest(rowdy=1)).show
    driver.play(driver.answer_by_keys, until=lambda: isinstance(driver.prompt, AimPrompt))
    driver.click_field(1)
    assert "squash" not in driver.prompt._forecast()[0]
    show.state = replace(show.state, gits=(Git(1, at=driver.prompt._spot(), score=INCH), *show.state.gits))
    assert "% to squash him" in driver.prompt._forecast()[0]


def test_a_git_who_gets_up_is_not_hidden_by_the_one_that_he_landed_on():
    driver = Driver()
    cast = driver.begin(contest()).show.venue.cast
    under, git = cast.new_git(0, Vector2()), cast.new_git(1, Vector2(0, -0.2))
    git.landed_on = under
    assert git.depth() > under.depth()
    git.at = Vector2(0, -2)
    assert git.depth() < under.depth()


def test_the_name_of_an_advantage_has_its_tip():
    driver = Driver()
    scene = driver.begin(contest())
    driver.play(driver.answer_by_keys, until=lambda: isinstance(driver.prompt, AimPrompt))
    (advantage,) = scene.show.state.ogres[1].advantages
    assert driver.controls()[f"{advantage} 1"].rect.w > 100


def test_the_winds_sign_gives_way_to_a_dogs_caption_until_the_next_toss():
    show = Driver().begin(contest(rowdy=1)).show
    show.state = replace(show.state, order=(0, 1), wind=Wind(90, INCH))
    strays = TossStrays(show, show.venue)
    strays.announce(Caption("Tripped!", "He goes no further.", (0, 0, 0)))
    strays.update(0)
    assert not show.venue.shows_vane(show.state)
    strays.send_home()
    strays.update(0)
    assert show.venue.shows_vane(show.state)


@pytest.mark.parametrize(
    ("scores", "crowned"), [((1280, 1280), {0, 1}), ((1279, 1280), {1}), ((0, 0), set())]
)
def test_every_toss_that_shares_the_lead_wears_a_crown(monkeypatch, scores, crowned):
    show = Driver().begin(contest()).show
    gits = tuple(Git(seat, score=score) for seat, score in enumerate(scores))
    show.venue.cast.gits = {seat: show.venue.cast.new_git(seat, Vector2()) for seat in (0, 1)}
    seats = set()
    monkeypatch.setattr(Venue, "draw_crown", lambda venue, canvas, at, seat: seats.add(seat))
    show.venue.draw_labels(None, replace(show.state, gits=gits), FRect(0, 0, 960, 540))
    assert seats == crowned
