"""Dog Bowl's previews are worked out over several frames, and come to what the rules say."""

from bowl_driving import BowlDriver
from bowl_staging import at, block, staged
from crowded.dog_bowl import crowded_dog_bowl

from game.rules.dog_bowl.moves import barriers
from game.rules.dog_bowl.paths import reach
from game.rules.dog_bowl.profiles import TROOPER
from game.scenes.dog_bowl.orders import coach, spadework


def behind_a_wall(*more):
    return staged([(TROOPER, 20, 8)], [(TROOPER, 40, 8)], blocks=[block("wall", 22, 6, 23, 10), *more])


def test_an_area_is_the_rules_own_reach_though_its_steps_are_dropped_and_taken_up_again():
    state = behind_a_wall()
    move = state.profile(0).mov[0]
    area, ahead = spadework.area(state, 0, move), spadework.errands(state, 0)
    while area.steps.gi_frame and not area.steps.gi_suspended:
        next(ahead)
    ahead.close()
    list(area.steps)
    assert area.polygons == reach(state.yard, state.base(0), barriers(state, 0), move).fans()
    assert len(area.polygons) > 1


def test_on_a_crowded_table_the_advice_and_the_preview_catch_up_with_a_pick(monkeypatch):
    monkeypatch.setattr(spadework, "SLICE", 0)
    state = behind_a_wall(*(each for each in crowded_dog_bowl().level().blocks if each.top > at(0, 34).y))
    driver = BowlDriver.at_position(state, monkeypatch, size=(320, 180))
    driver.press("confirm")
    prompt = driver.prompt
    assert prompt.pointer == state.position(0)
    list(prompt.spare_work)
    assert prompt.pointer == coach.destinations(state, 0, state.profile(0).mov[0])[0] != state.position(0)

    prompt.pick(at(25, 8))
    driver.draw()
    assert not prompt.shown.onward
    for _ in range(30):
        if not prompt.shown.onward:
            driver.draw()
    assert prompt.shown.onward[-1] == at(25, 8)
    assert prompt.shown is prompt.plan
