"""Stray dogs in Dog Bowl: each outcome staged, what stays secret, the AI, and the prompts."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from bowl_driving import GAME, BowlDriver
from bowl_staging import at, block, dodge, move, played, shoot, staged, wait
from pygame import Surface

from game.ai.dog_bowl import decide
from game.commentary.dog_bowl import BowlCommentator
from game.engine.dice import Roll
from game.engine.events import Rolled
from game.engine.scripted import ScriptedTable
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import Setup, arrange
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.dog_events import HeldUp, ShotStrayed
from game.rules.dog_bowl.dogs import Player, hiding_grounds, line_of_fire, ways_to_wound_dog
from game.rules.dog_bowl.outings import first_territory
from game.rules.dog_bowl.profiles import HOUND, REMOTE, TROOPER
from game.rules.dog_bowl.questions import END_TURN, FirstHalf
from game.rules.dog_bowl.sense import makes_sense
from game.rules.dog_bowl.state import Status
from game.rules.dogs import sense as dog_sense
from game.rules.dogs.events import DogMet, DogReacted, DogShown
from game.rules.dogs.grounds import TERRITORY, PlaceDog
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight, Temper
from game.rules.dogs.rolls import DogRoll
from game.rules.geometry import distance
from game.scenes.dog_bowl.orders.coach import introduce
from game.stage.canvas import Canvas

DICE = {outcome: (1 + place // 3 * 2, 1 + place % 3 * 2) for place, outcome in enumerate(Outcome)}
"""The type and the attitude."""
HOME = at(20, 5)
"""Its territory begins 15.28" from the left edge."""
SCREEN = block("wall", 1, 11, 44, 12)
SHOO = Action(0, Act.SHOO)
WAITS = (wait(0),)


def yard(ours=((TROOPER, 14, 5),), theirs=((TROOPER, 20, 44),), dog=None, plight=None, **changes):
    """A dog that seat 1 hid lies ahead of model 0. The usual enemy is behind a wall, and sees nothing."""
    pack = Pack(1, (None, dog or Dog(HOME, Build.MODERATE))).with_plight(0, plight or Plight())
    return staged(ours, theirs, **{"blocks": [SCREEN], "pack": pack} | changes)


def play(state, *answers, dice=(), steps=1):
    """As `played`, and a record of it must be read back and commented on."""
    table, voice = played(state, *answers, dice=dice, steps=steps), BowlCommentator(("A", "B"), 0)
    table.log = []
    for event in table.events:
        if dog_sense.is_about_dogs(event):
            assert dog_sense.makes_sense(state.pack, GAME.characters(state), event), event
        else:
            assert makes_sense(state, event), event
        table.log.append(voice.call(state, event).fact)
        state = event.apply(state)
    return table


def meeting(outcome, *more, state=None, then=WAITS):
    return play(state or yard(), move(0, 18, 5), *then, dice=(*DICE[outcome], *more))


def next_turn(state, dice=()):
    """Seat 0 ends his turn, seat 1 passes, and seat 0's begins."""
    return play(state, *[END_TURN] * (1 + bool(state.orders_for(0))), dice=dice, steps=4)


def is_at_the_rim(state):
    return 0 < TERRITORY - distance(state.position(0), HOME) < 20


def refusal(state, action):
    return FirstHalf(0, state).refusal(action)


def test_a_dog_that_attacks_stops_the_move_and_a_survivor_hits_back():
    table = meeting(Outcome.ATTACKS, 12, 13, 12, 11)  # it hits, 13 + ARM 1 saves, he hits and wounds
    assert is_at_the_rim(table.state) and table.told(told.Saved)
    assert not table.state.pack.known()
    assert meeting(Outcome.ATTACKS, 14, 12, 12).state.pack.known()  # it misses; 12 is over his PH


def test_a_critical_bite_fells_a_carrier_who_drops_the_ball_and_does_no_more():
    state = meeting(Outcome.ATTACKS, 13, 1, state=yard(carrying=[0]), then=()).state
    assert (state.models[0].status, state.carriers(), state.order) == (Status.UNCONSCIOUS, (), None)


def test_reactions_lapse_when_a_dog_fells_the_mover_on_his_second_move():
    table = play(yard(blocks=[]), move(0), (shoot(1),), move(0, 18, 5), dice=(*DICE[Outcome.ATTACKS], 13))
    assert table.told(told.Reacted) and not table.told(told.Attempted)


@pytest.mark.parametrize(("build", "value"), [(Build.WEAK, 10), (Build.MODERATE, 13), (Build.STRONG, 16)])
def test_a_bite_is_on_the_dogs_own_value(build, value):
    for dice, status in (((value - 1, value - 1), Status.UNCONSCIOUS), ((value - 1, value), Status.FIT)):
        table = ScriptedTable(yard(), dice)
        Player.of(table, 0).take_bite(build)
        assert table.state.models[0].status is status


def test_a_blocked_model_can_only_hit_the_dog_and_next_turn_may_back_out_at_half_speed():
    state = meeting(Outcome.BLOCKS, 20, then=()).state
    assert is_at_the_rim(state) and "only stay and hit" in refusal(state, move(0, 14, 5))
    assert play(state, move(0), dice=[13]).state.profile(0) == TROOPER  # a critical, and he is free
    state = next_turn(state).state
    assert "back away" in refusal(state, move(0, 16, 5)) and "too far" in refusal(state, move(0, 13, 5))
    assert play(state, move(0, 13.5, 5)).state.pack.plights == ()


def test_a_blocked_model_that_is_still_inside_rolls_the_attitude_again_with_or_without_an_order():
    state = yard([(TROOPER, 16, 5)], dog=Dog(HOME, Build.WEAK, Temper.FIERCE), plight=Plight(blocked_by=1))
    assert play(state, move(0), dice=(20, 5)).told(DogReacted)[0].outcome is Outcome.BARKS
    assert play(state, END_TURN, dice=(1, 10)).state.models[0].status is Status.UNCONSCIOUS


def test_a_bark_gives_reactions_plus_three_until_his_next_turn_ends():
    open_yard = yard(blocks=[], theirs=[(TROOPER, 18, 12)])
    table = meeting(Outcome.BARKS, 20, state=open_yard, then=((shoot(1),), wait(0)))
    assert table.told(told.Attempted)[0].attempt.value == TROOPER.bs + 3 + 3  # his best range, and the bark
    assert attempts.shot(table.state, 1, 0).value == TROOPER.bs  # no reaction, no bonus
    state = meeting(Outcome.BARKS).state
    assert next_turn(state, dice=[5]).told(DogMet)
    state = next_turn(state.with_model(0, at=at(14, 5))).state
    assert state.pack.plight(0).startled and not play(state, END_TURN).state.pack.plights


def test_a_whine_ends_his_turn_and_leaves_him_helpless_until_the_next():
    state = meeting(Outcome.WHINES, then=()).state
    assert is_at_the_rim(state) and "fuss" in refusal(state, move(0))
    state = play(state, steps=2).state.with_model(1, at=at(46, 5))  # with nobody to order, the turn ends
    table = play(state, move(1), shoot(1, 0), dice=(19, 19, 19, 20, 20, 20, 1))
    assert not table.told(told.Reacted) and table.told(told.Hit)[0].hits == 3
    assert play(table.state, steps=2).state.orders_for(0)


def test_a_tripped_model_stands_for_half_his_move_or_stays_down_until_next_turn():
    state = meeting(Outcome.TRIPS, 12).state
    assert distance(state.position(0), at(16, 5)) < 5 and not state.pack.plights
    state = play(yard([(TROOPER, 12, 5)]), move(0, 16, 5), wait(0), dice=(*DICE[Outcome.TRIPS], 12)).state
    assert is_at_the_rim(state) and refusal(state, move(0, 15, 5))
    assert play(state, move(0), wait(0)).state.pack.plight(0).is_down
    state = next_turn(state).state
    assert refusal(state, move(0, 18, 5))
    assert play(state, move(0, 17, 5), move(0, 21, 5)).state.pack.plights == ()


def test_on_a_double_his_gun_goes_off_and_hits_the_first_model_in_line():
    state = yard([(TROOPER, 14, 5), (TROOPER, 30, 5), (TROOPER, 35, 5)])
    table = meeting(Outcome.TRIPS, 44, 360, 12, state=state)
    assert [model.is_up for model in table.state.models] == [True, False, True, True]
    assert "The stray shot hits Dibs, of the same side." in table.log
    end, victim = line_of_fire(yard([(TROOPER, 20, 5)]), 0, 90)
    assert victim is None and distance(end, at(20, 11)) < 5


def test_a_dog_underfoot_costs_three_on_every_value_until_an_order_shoos_it():
    assert "No dog" in refusal(yard(), SHOO)
    state = meeting(Outcome.UNDERFOOT, state=yard(carrying=[0])).state
    close = state.with_model(1, at=at(19, 5))
    rolls = (attempts.shot(close, 0, 1), attempts.fight(close, 0, 1), attempts.throw(state, 0, at(24, 5)))
    assert [each.value - each.base for each in (*rolls, attempts.dodge(state, 0))] == [-3] * 4
    table = play(state, SHOO)
    assert (table.state.pool, table.state.pack.known(), table.state.pack.plights) == (1, {}, ())
    assert "Rivet spends the order shooing the dog." in table.log


def test_a_dog_that_runs_goes_straight_away_and_surprise_is_lost():
    state = meeting(Outcome.RUNS, 3, 4).state
    assert (state.position(0), state.pack.known()[1].at) == (at(18, 5), at(27, 5))
    assert state.pack.plight(0).startled


def test_a_dog_that_hides_rolls_a_new_type_for_the_next_to_come():
    state = meeting(Outcome.HIDES, state=yard([(TROOPER, 14, 5), (TROOPER, 26, 5)])).state
    assert not play(state, move(0, 19, 5), wait(0)).told(DogMet)
    table = play(state, move(1, 23, 5), wait(1), dice=DICE[Outcome.UNDERFOOT])
    assert table.state.pack.plight(1).underfoot == 1


def test_a_dog_that_submits_adds_one_to_guts_until_he_fails():
    state = replace(meeting(Outcome.SUBMITS).state.with_model(1, at=at(30, 5)), active=1)
    for guts, holds in ((TROOPER.wip + 1, True), (TROOPER.wip + 2, False)):
        table = play(state, move(1), (wait(0),), shoot(1, 0), dice=(1, 20, 20, 20, guts))
        assert table.told(told.GutsTested)[0].held == table.state.pack.plight(0).is_bold == holds


def test_a_dodge_meets_a_dog_and_a_blocked_impetuous_model_does_not_rush():
    state = replace(yard([(HOUND, 14, 5)], [(TROOPER, 5, 5)]), active=1, first=1)
    state = play(state, move(1), (dodge(0, 17, 5),), wait(1), dice=(1, *DICE[Outcome.BLOCKS])).state
    assert is_at_the_rim(state)
    table = play(state, END_TURN, END_TURN, dice=[5], steps=3)
    assert table.told(told.TurnBegan)[0].impetuous == (0,) and not table.told(told.OrderGiven)


def test_a_dog_never_stops_a_model_on_top_of_another():
    state = meeting(Outcome.WHINES, state=yard([(TROOPER, 14, 5), (TROOPER, 15.5, 5)]), then=()).state
    assert 0 <= state.base(0).gap(state.base(1)) < 20


def test_a_dog_is_shown_once_a_model_can_see_it_and_until_then_no_question_holds_it():
    state = yard(dog=Dog(at(23, 4)), blocks=[SCREEN, block("wall", 16, 1, 17, 7)])
    table = play(state, move(0, 14, 6), wait(0))
    assert not table.told(DogShown) and [each.state.pack.known() for each in table.questions] == [{}, {}]
    assert play(state, move(0, 14, 9), wait(0), dice=[6]).told(DogShown)[0].build is Build.STRONG


def test_dogs_are_hidden_after_deployment_clear_of_models_goals_and_blocks_and_none_shows_before_play():
    state = yard(pack=Pack(1, (None, None), is_placed=False), active=None, turns_begun=0)
    question = PlaceDog(0, hiding_grounds(state), (), 1)
    for spot, why in (((18, 5), "a model"), ((14, 24), "a goal"), ((30, 11.5), "in the way")):
        assert why in question.refusal(at(*spot))
    state = play(state, at(30, 5), at(30, 30)).state
    assert not state.pack.shown() and len(play(state, dice=(1, 1)).state.pack.shown()) == 2


def test_a_record_is_refused_if_its_dog_events_name_nobody_or_the_switch_is_off():
    bare = replace(yard(), pack=Pack())
    assert not makes_sense(yard(), HeldUp((7,))) and not makes_sense(yard(), ShotStrayed(0, HOME, 7))
    assert not makes_sense(bare, HeldUp((0,))) and not makes_sense(bare, told.Saved(0))


def test_the_odds_of_wounding_a_dog_are_those_of_the_dice():
    state, faces = yard(plight=Plight(underfoot=1)), range(1, 21)
    blows = (Player.of(ScriptedTable(state, (a, b)), 0).strike(Build.WEAK) for a in faces for b in faces)
    assert sum(blows) == ways_to_wound_dog(state, 0) == 9 * 11 + 20


def test_the_ai_hides_a_dog_on_its_rivals_way_to_the_balls():
    state = staged([(TROOPER, 11, 8)], [(TROOPER, 37, 40)])
    spot = decide(state, PlaceDog(0, hiding_grounds(state), (), 1), "hard", Random(1))
    theirs = [
        (state.position(1), ball, state.yard.goal(0).centre) for ball in (at(32, 32), at(24, 24), at(32, 16))
    ]
    placed = replace(state, pack=Pack(1, (Dog(spot), None)))
    assert any(first_territory(placed, run) for run in theirs)
    assert not first_territory(placed, (state.position(0), at(16, 16), state.yard.goal(1).centre))


def test_the_ai_goes_round_a_dog_that_it_hid_itself():
    bare = staged([(TROOPER, 14, 24)], [(REMOTE, 20, 5)], [SCREEN], carrying=[0], pool=6)
    state = replace(bare, pack=Pack(1, (Dog(at(21, 24.5)), None)))
    paths = [decide(each, FirstHalf(0, each.public()), "hard", Random(1)).path for each in (bare, state)]
    assert first_territory(state, paths[0]) and not first_territory(state, paths[1])
    assert paths[1][-1].x > 15_500


@pytest.mark.parametrize(
    ("plight", "act"), [(Plight(underfoot=1), Act.SHOO), (Plight(blocked_by=1), Act.MOVE)]
)
def test_the_ai_spends_an_order_to_be_rid_of_a_dog(plight, act):
    state = yard([(TROOPER, 16, 5)], plight=plight, carrying=[0])
    action = decide(state, FirstHalf(0, state), "hard", Random(1))
    assert action.act is act and len(action.path) <= 1


def test_a_player_is_warned_of_a_known_territory_and_can_shoo_and_hit(monkeypatch):
    pack = Pack(
        2, (Dog(at(14, 16)), Dog(HOME, Build.WEAK), Dog(at(30, 5), Build.WEAK), Dog(at(40, 5), Build.WEAK))
    )
    pack = pack.with_plight(0, Plight(underfoot=3)).with_plight(1, Plight(blocked_by=2))
    state = yard([(TROOPER, 14, 5), (TROOPER, 26, 5)], [(TROOPER, 14, 9)], pack=pack, held_up=(1,))
    driver = BowlDriver.at_position(state.with_model(2, status=Status.UNCONSCIOUS, wounds=0), monkeypatch)
    driver.click_at(26, 5)
    assert "only stay and hit" not in driver.hover(26, 5).note
    assert driver.prompt.plan.gauges[0][:2] == ("Dog leaves", Fraction(12 * 11 + 20, 400))
    driver.click_button("Back")
    driver.click_at(14, 5)
    assert "Dog!" in [tag.text for tag in driver.hover(17, 5).tags]
    assert "Dog!" not in [tag.text for tag in driver.hover(11, 5).tags]
    driver.click_button("Shoo the dog")
    assert driver.match.state.pack.plight(0) == Plight() and not driver.cut_short


@pytest.mark.parametrize(("owner", "can_undo"), [(0, True), (1, False)])
def test_a_quiet_order_cannot_be_undone_while_a_rivals_dog_is_hidden(owner, can_undo, monkeypatch):
    walls = [SCREEN, block("wall", 1, 36, 44, 37)]
    pack = Pack(1, tuple(Dog(at(5, 17)) if seat == owner else None for seat in (0, 1)))
    state = yard(ours=((TROOPER, 14, 5), (TROOPER, 30, 5)), pack=pack, blocks=walls)
    monkeypatch.setattr(Setup, "opening_state", lambda _: state)
    match = Match(arrange(GAME, parse_seats("human,human", GAME.seat_names), state.yard, {"dogs": 1}, 0))
    for answer in (move(0, 16, 5), wait(0)):
        while match.question is None:
            match.advance()
        match.answer(answer)
    match.advance()
    assert match.can_undo() == can_undo


def test_a_blocked_model_is_not_said_to_move_no_inches():
    for held_up, words in (((0,), "stopped all moves"), ((), 'back away 2"')):
        state = yard([(TROOPER, 16, 5)], plight=Plight(blocked_by=1), held_up=held_up)
        assert words in introduce(state.profile(0))


def test_in_a_scrum_a_dogs_tag_names_its_model(monkeypatch):
    pack = Pack(1, (None, Dog(at(40, 5), Build.WEAK)))
    pack = pack.with_plight(0, Plight(startled=1)).with_plight(1, Plight(startled=1))
    state = yard([(TROOPER, 14, 20), (TROOPER, 30, 5)], [(TROOPER, 14, 22)], pack=pack)
    driver = BowlDriver.at_position(state, monkeypatch, size=(480, 270))
    driver.draw()
    tags = driver.scene.show.venue.visitors.plight_tags(Canvas(Surface((480, 270))))
    assert [words for words, _ in tags] == ["Rivet: No surprise", "No surprise"]


@pytest.mark.parametrize("outcome", Outcome)
def test_the_die_for_what_a_dog_does_has_its_outcome_beside_it(outcome):
    state, voice = yard(), BowlCommentator(("A", "B"), 0)
    kind, attitude = (
        Rolled(Roll(purpose, None), (face,), face)
        for purpose, face in zip((DogRoll.TYPE, DogRoll.ATTITUDE), DICE[outcome], strict=True)
    )
    voice.call(state, kind)
    assert voice.roll_words(state, attitude) == ("What the dog does", "", outcome)


def test_a_dogs_run_is_in_inches():
    rolled = Rolled(Roll(DogRoll.RUN, None), (4,), 4)
    assert BowlCommentator(("A", "B"), 0).roll_words(yard(), rolled)[2] == '4"'
