from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from game.physics.git_tossing import measure
from game.rules.geometry import Point, distance
from game.rules.git_tossing.questions import Flight

CORNER = Point(0, 0)
spots = st.builds(Point, st.integers(0, 24_000), st.integers(0, 24_000))


@given(spots, st.booleans())
@example(CORNER, False)
@example(Point(48_000, 48_000), True)
def test_a_git_rises_tumbles_and_comes_down_where_he_was_asked_to(spot, heavy):
    flew = measure(Flight(3, CORNER, spot, heavy))
    along, heights, tumble = zip(*flew.path, strict=True)
    assert (flew.git, flew.start, flew.end) == (3, CORNER, spot)
    assert along[0] == 0
    assert abs(along[-1] - distance(CORNER, spot)) <= 1
    assert heights[-1] == 0 < min(heights[:-1])
    assert max(heights) > heights[0]
    assert all(later > earlier for earlier, later in pairwise(tumble))
    assert 500 <= flew.milliseconds <= 2000


def test_a_longer_toss_goes_higher_and_takes_longer():
    short, long = (measure(Flight(0, CORNER, Point(x, 0), heavy=False)) for x in (5000, 20_000))
    assert long.milliseconds > short.milliseconds
    assert max(moment.height for moment in long.path) > max(moment.height for moment in short.path)


def test_a_dwarf_tumbles_less_than_a_gnoblar():
    gnoblar, dwarf = (measure(Flight(0, CORNER, Point(12_000, 9000), heavy)) for heavy in (False, True))
    assert gnoblar.path[-1].tumble > 360
    assert dwarf.path[-1].tumble < gnoblar.path[-1].tumble


@given(spots, spots)
def test_the_same_query_has_the_same_answer_whatever_flew_between(spot, other):
    first = measure(Flight(0, CORNER, spot, heavy=False))
    measure(Flight(1, CORNER, other, heavy=True))
    assert measure(Flight(0, CORNER, spot, heavy=False)) == first
