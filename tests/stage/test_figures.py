"""The figure renderer, on the shipped figures and on small ones made here."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
import pytest

from game import folders
from game.stage import assembly, figures, shading
from game.stage.figures import Sprite, cast_shadow, portrait, poses, prepare, sprite
from game.stage.rig import RigError

OGRE_POSES = {
    "idle",
    "hold",
    "spin",
    "release",
    "cheer",
    "laugh",
    "shout",
    "strain",
    "eat",
    "warm",
    "argue",
    "sulk",
}
GIT_POSES = {"idle", "dangle", "fly", "run", "dazed", "cheer", "dead"}
CAST = {
    **dict.fromkeys(("ogre-1", "ogre-2", "ogre-3", "ogre-4", "fan-1", "fan-2", "fan-3"), OGRE_POSES),
    "referee": {"idle", "walk", "inspect", "point", "shrug"},
    "gnoblar": GIT_POSES,
    "dwarf": GIT_POSES,
    "eagle": {"idle", "fly"},
    "commentator": {"idle", "talk"},
    "gorger": {"idle", "bite"},
}
SHIPPED = {path.stem for path in folders.shipped("assets", "figures").glob("*.svg")}

SIGNAL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -100 100 100" style="--team:#ff0000">
  <g id="post" data-pivot="0 0"><rect class="flat" x="-5" y="-100" width="10" height="100" fill="#888"/></g>
  <g id="arm" data-parent="post" data-pivot="0 -80" data-point-tip="40 -80">
    <circle class="flat" cx="40" cy="-80" r="8" fill="var(--team)"/>
    <g data-swap="off" display="none"><circle class="flat" cx="40" cy="-80" r="8" fill="#000000"/></g>
  </g>
</svg>"""
SIGNAL_POSES = """
[idle]
arm.show = ["", "off"]
[drop]
loop = false
arm.turn = [0, -90]
"""

Make = Callable[[str, str | None], str]


def forget() -> None:
    """Empty the memory caches, as a new run of the game would find them."""
    assembly.rig_of.cache_clear()
    assembly._layout.cache_clear()
    assembly.points_of.cache_clear()
    assembly._painted.cache_clear()
    for shelf in (assembly._parts, figures._frames, figures._sprites, figures._portraits):
        shelf._items.clear()
        shelf.used = 0


@pytest.fixture
def rough_pictures() -> None:
    """Not here, where the shading and its caches are what is tested."""


@pytest.fixture(autouse=True)
def fresh_caches(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("GOBFEST_HOME", str(tmp_path / "home"))
    forget()
    yield
    forget()


@pytest.fixture
def make(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Make:
    monkeypatch.setattr(folders, "shipped", lambda *parts: tmp_path / parts[-1])

    def write(svg: str, toml: str | None) -> str:
        (tmp_path / "thing.svg").write_text(svg)
        if toml:
            (tmp_path / "thing.toml").write_text(toml)
        return "thing"

    return write


def pixels(drawn: Sprite) -> bytes:
    return pygame.image.tobytes(drawn.image, "RGBA")


def colour_at(drawn: Sprite, point: str) -> pygame.Color:
    x, y = pygame.Vector2(drawn.anchor) + drawn.points[point]
    return drawn.image.get_at((int(x), int(y)))


@pytest.mark.parametrize("figure", CAST)
def test_every_pose_is_drawn_and_differs_from_the_rest(figure: str) -> None:
    assert set(poses(figure)) == CAST[figure]
    drawn = [sprite(figure, pose, 0.4, height=60) for pose in poses(figure)]
    assert len({pixels(each) for each in drawn}) == len(drawn)
    for each in drawn:
        assert pygame.mask.from_surface(each.image).count() > 400
        assert each.points.keys() >= ({"top", "hand", "mouth"} if CAST[figure] is OGRE_POSES else {"top"})
    assert pygame.mask.from_surface(portrait(figure, 40)).count() > 250


@pytest.mark.parametrize("figure", sorted(SHIPPED - CAST.keys()))
@pytest.mark.soak
def test_every_other_shipped_figure_can_be_drawn_in_each_of_its_poses(figure: str) -> None:
    drawn = [sprite(figure, pose, 0.4, height=60) for pose in poses(figure)]
    assert len({pixels(each) for each in drawn}) == len(drawn)
    assert all(pygame.mask.from_surface(each.image).count() > 200 for each in drawn)


@pytest.mark.parametrize("height", [30, 77.7, 300])
def test_a_figure_stands_on_its_anchor_at_the_height_asked(height: float) -> None:
    ogre = sprite("ogre-1", height=height)
    solid = ogre.image.get_bounding_rect(128)
    assert solid.height == pytest.approx(height, rel=0.08)
    assert solid.bottom == pytest.approx(ogre.anchor[1], abs=1 + height * 0.03)


def test_gits_are_anchored_by_the_scruff_or_the_middle() -> None:
    dangling, dead = sprite("gnoblar", "dangle", height=60), sprite("gnoblar", "dead", height=60)
    assert dangling.anchor[1] < dangling.image.height * 0.2
    assert dead.anchor[1] == pytest.approx(dead.image.height / 2, abs=4)
    assert dead.image.width > dead.image.height * 1.3


def test_a_plain_svg_is_one_idle_pose_lit_from_the_upper_left(make: Make) -> None:
    ball = make('<svg viewBox="0 0 40 40"><circle cx="20" cy="20" r="20" fill="#808080"/></svg>', None)
    assert poses(ball) == ("idle",)
    drawn = sprite(ball, height=100)
    x, y = map(round, drawn.anchor)
    assert drawn.image.get_at((x - 28, y - 78)).g > 135
    assert drawn.image.get_at((x + 28, y - 22)).g < 110


def test_loops_wrap_and_one_shots_stop(make: Make) -> None:
    signal = make(SIGNAL, SIGNAL_POSES)
    assert colour_at(sprite(signal, "idle", 2.1, height=100), "tip").r > 250
    assert colour_at(sprite(signal, "idle", -0.1, height=100), "tip").r < 5
    assert sprite(signal, "drop", -3, height=100).points["tip"] == pytest.approx((40, -80), abs=0.5)
    assert sprite(signal, "drop", 7, height=100).points["tip"] == pytest.approx((0, -40), abs=0.5)


@pytest.mark.parametrize(
    ("flip", "turn", "tip"),
    [(False, 0, (40, -80)), (True, 0, (-40, -80)), (False, 90, (-80, -40)), (True, -270, (-80, 40))],
)
def test_points_follow_the_picture(make: Make, flip: bool, turn: float, tip: tuple[int, int]) -> None:
    drawn = sprite(make(SIGNAL, SIGNAL_POSES), height=100, colour=(0, 0, 255), flip=flip, turn=turn)
    assert drawn.points["tip"] == pytest.approx(tip, abs=0.5)
    blue = pygame.mask.from_threshold(drawn.image, (0, 0, 255), (30, 30, 30))
    assert (pygame.Vector2(drawn.anchor) + tip).distance_to(blue.centroid()) < 2


def test_the_shadow_is_soft_and_falls_to_the_lower_right() -> None:
    ogre = sprite("ogre-1", height=60)
    shadow = cast_shadow(ogre)
    x, y = pygame.mask.from_surface(shadow.image, 40).centroid()
    assert x > shadow.anchor[0] and y > shadow.anchor[1]
    assert pygame.surfarray.array_alpha(shadow.image).max() < 160
    assert cast_shadow(ogre) is shadow


def test_nearly_the_same_request_is_the_same_sprite() -> None:
    assert sprite("gnoblar", "fly", 0.01, height=64, turn=1) is sprite("gnoblar", "fly", 0.02, height=64.1)


def test_a_to_and_fro_reuses_its_frames_on_the_way_back(make: Make) -> None:
    signal = make(SIGNAL, "[idle]\narm.turn = [0, 40]")
    assert sprite(signal, phase=0.25, height=50) is sprite(signal, phase=0.75, height=50)
    assert sprite(signal, phase=0.25, height=50) is not sprite(signal, phase=0.5, height=50)


def test_nothing_is_shaded_after_prepare_even_in_a_later_run(monkeypatch: pytest.MonkeyPatch) -> None:
    assert len(list(prepare("gnoblar", height=50))) > 20
    before = pixels(sprite("gnoblar", "dazed", height=50))
    forget()
    monkeypatch.delattr(shading, "shade")
    assert pixels(sprite("gnoblar", "dazed", height=50)) == before


def test_a_damaged_or_unwritable_cache_is_harmless(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    before = pixels(sprite("gorger", height=50))
    files = list((folders.cache_home() / "figures").iterdir())
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[:-9])
    forget()
    assert pixels(sprite("gorger", height=50)) == before
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOBFEST_HOME", str(tmp_path / "file"))
    forget()
    assert pixels(sprite("gorger", height=50)) == before


def test_an_edited_figure_is_not_served_from_the_disk(make: Make) -> None:
    sprite(make(SIGNAL, None), height=50)
    forget()
    assert colour_at(sprite(make(SIGNAL.replace("#ff0000", "#00ff00"), None), height=50), "tip").g > 250


def test_a_long_zoom_stays_within_the_memory_budget(make: Make, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(figures._sprites, "budget", 100_000)
    signal = make(SIGNAL, None)
    first = sprite(signal, height=30)
    for height in range(31, 300, 3):
        assert sprite(signal, height=height).image.height >= height
        assert figures._sprites.used <= 100_000
    assert sprite(signal, height=30) is not first


@pytest.mark.parametrize(
    ("svg", "toml", "complaint"),
    [
        ("<svg", None, "thing.svg"),
        ("<svg/>", None, "viewBox"),
        (SIGNAL.replace('data-parent="post"', 'data-parent="mast"'), None, "mast"),
        (SIGNAL.replace("var(--team)", "var(--rust)"), None, "rust"),
        (SIGNAL, "[idle]\nleg.turn = 3", "leg"),
        (SIGNAL, "[idle]\narm.spin = 3", "arm.spin"),
        (SIGNAL, "[idle]\narm.show = 'on'", "arm.show"),
        (SIGNAL, "[idle]\nanchor = 'toe'", "toe"),
        (SIGNAL, "[wave]\narm.turn = 3", "no pose 'idle'"),
    ],
    ids=range(9),
)
def test_mistakes_are_named(make: Make, svg: str, toml: str | None, complaint: str) -> None:
    with pytest.raises(RigError, match=complaint):
        sprite(make(svg, toml), height=50)


def test_a_pose_that_is_like_another_changes_only_what_it_names():
    level, high = (figures.point("rider-boss", pose, 0, "tip") for pose in ("couch", "couch-high"))
    assert high[1] < level[1] - 0.3
    assert figures.point("rider-boss", "couch-high", 0, "mouth") == figures.point(
        "rider-boss", "couch", 0, "mouth"
    )
