"""Panels, icons, dice, terrain and turf: the sizes, shapes and contrasts that scenes rely on."""

from pathlib import Path
from typing import get_args

import numpy as np
import pygame
import pytest
from rough import forget_rough_ground

from game.folders import shipped
from game.scenes.git_tossing.meadow import paint_meadow
from game.stage.dice_faces import die, scatter_die
from game.stage.figures import sprite
from game.stage.ground import PALETTES, paint_ground
from game.stage.icons import badge, icon
from game.stage.materials import Material, panel, panel_shadow, vignette
from game.stage.noise import axis, noise
from game.stage.terrain import base, crater, obstacle, throwing_plate
from game.stage.theme import CREAM, GOLD, INK, LIVERIES, Colour

ICONS = sorted(path.stem for path in shipped("assets", "icons").glob("*.svg"))


@pytest.fixture(scope="module")
def rough_pictures() -> None:
    """Not here, where the painting is what is tested."""
    forget_rough_ground()


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def contrast(surface: pygame.Surface, text: Colour) -> float:
    """The least WCAG contrast ratio between `text` and any pixel."""
    weights = np.array([0.2126, 0.7152, 0.0722])
    behind = (pygame.surfarray.array3d(surface) / 255) ** 2.2 @ weights + 0.05
    front = (np.array(text) / 255) ** 2.2 @ weights + 0.05
    return float(np.maximum(behind / front, front / behind).min())


def square(turn: float) -> list[tuple[float, float]]:
    """The corners of a field 300 pixels across, in the middle of a picture 480 across."""
    corners = (pygame.Vector2(150, 150).rotate(turn + side * 90) for side in range(4))
    return [(240 + corner.x, 240 + corner.y) for corner in corners]


@pytest.mark.parametrize("material", get_args(Material))
@pytest.mark.parametrize(("size", "unit"), [((21, 21), 0.75), ((301, 47), 1.0), ((700, 401), 2.3)])
def test_a_panel_has_its_size_and_no_holes(material: Material, size: tuple[int, int], unit: float) -> None:
    surface = panel(material, size, unit)
    edge = round(6 * unit)
    assert surface.get_size() == size
    assert pygame.surfarray.array_alpha(surface)[edge:-edge, edge:-edge].min() >= 250
    assert panel(material, size, unit) is surface


@pytest.mark.parametrize("material", get_args(Material))
@pytest.mark.parametrize("size", [(0, 0), (1, 40), (7, 7), (11, 200)])
def test_a_squeezed_panel_still_paints(material: Material, size: tuple[int, int]) -> None:
    assert panel(material, size, 1.0).get_size() == size


@pytest.mark.parametrize(
    ("material", "text"), [("wood", CREAM), ("iron", CREAM), ("slot", CREAM), ("hide", INK)]
)
def test_text_reads_anywhere_inside_the_trim(material: Material, text: Colour) -> None:
    assert contrast(panel(material, (800, 400), 2.0).subsurface(21, 21, 758, 358), text) > 6


def test_a_button_takes_its_tint() -> None:
    red, _, blue, _ = panel("button", (120, 40), 1.0, (40, 60, 200)).get_at((60, 20))
    assert blue > 3 * red


def test_shadows_fade_out() -> None:
    shadow = panel_shadow((200, 100), 1.0)
    assert shadow.width > 200 and shadow.height > 100
    assert shadow.get_at((0, 0)).a == 0 < shadow.get_at(shadow.get_rect().center).a
    assert vignette((320, 180)).get_at((160, 90)).a == 0 < vignette((320, 180)).get_at((0, 0)).a


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_fills_its_square(name: str) -> None:
    picture = icon(name, 21)
    assert picture.get_size() == (21, 21)
    assert max(picture.get_bounding_rect(128).size) >= 17


def test_an_icon_can_be_recoloured() -> None:
    assert icon("star", 64, GOLD).get_at((32, 32))[:3] == pytest.approx(GOLD, abs=3)


def test_seats_differ_without_their_colours() -> None:
    assert len({pixels(badge(livery._replace(colour=GOLD), 24)) for livery in LIVERIES}) == len(LIVERIES)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("turn", [0, 45, -200])
def test_a_die_shows_its_pips(face: int, turn: float) -> None:
    dark = pygame.mask.from_threshold(die(face, 80, turn, GOLD), INK, (40, 40, 40, 255))
    assert len(dark.connected_components(40)) == face + 1  # the outline is dark too


def test_a_die_has_six_faces() -> None:
    with pytest.raises(ValueError, match="no face 7"):
        die(7, 40)


def test_the_scatter_arrow_turns_clockwise() -> None:
    red = pygame.mask.from_threshold(scatter_die(100, 90), (207, 58, 42), (20, 20, 20, 255))
    widths = [sum(red.get_at((x, y)) for x in range(100)) for y in range(100)]
    assert widths.index(max(widths)) > 50  # the barbs are below the middle


@pytest.mark.parametrize("radius", [8, 30.5, 120])
def test_round_things_are_true_circles(radius: float) -> None:
    things = [base(LIVERIES[0], radius), base(None, radius), throwing_plate(radius)]
    for thing in things + [obstacle(kind, radius, 3) for kind in ("rocks", "pit", "briar")]:
        solid = pygame.surfarray.array_alpha(thing) > 190
        across = np.arange(thing.width) + 0.5 - thing.width / 2
        reach = np.hypot(across[:, None], across[None, :])
        assert solid[reach < radius - 1].all()
        assert solid[reach > radius + 1].sum() < 0.01 * solid.sum()  # the odd thorn


def test_varieties_differ() -> None:
    assert pixels(obstacle("rocks", 30, 0)) != pixels(obstacle("rocks", 30, 1))
    assert pixels(crater(30, 0)) != pixels(crater(30, 1))


def test_unknown_scenery_is_refused() -> None:
    with pytest.raises(ValueError, match="lava"):
        obstacle("lava", 30)
    with pytest.raises(ValueError, match="moon"):
        paint_ground((64, 64), 20, "moon", 0)


def test_noise_depends_on_the_place_and_not_the_window() -> None:
    whole = noise(axis(40, -5, 0.25), axis(40, -5, 0.25), 1, 3)
    assert noise(axis(20, 0, 0.25), axis(20, 0, 0.25), 1, 3) == pytest.approx(whole[20:, 20:], abs=1e-4)


def test_ground_is_decided_by_its_seed() -> None:
    first, *others, again = (pixels(paint_ground((160, 90), 20, "bog", seed)) for seed in (1, -2, 2**70, 1))
    assert first == again
    assert first not in others


@pytest.mark.parametrize("ground", PALETTES)
@pytest.mark.parametrize("corners", [square(0), square(33)[::-1]])
def test_the_chalk_is_on_the_edge_of_a_brighter_field(
    ground: str, corners: list[tuple[float, float]]
) -> None:
    meadow = paint_meadow((480, 480), corners, 30, ground, 5)
    assert not meadow.get_flags() & pygame.SRCALPHA
    for side in range(4):
        for step in range(21):
            on_edge = pygame.Vector2(corners[side - 1]).lerp(corners[side], step / 20)
            assert min(meadow.get_at(on_edge)[:3]) > 185
    inside, outside = (pygame.transform.average_color(meadow, (at, at, 60, 60)) for at in (210, 0))
    assert sum(inside[:3]) > 1.15 * sum(outside[:3])


@pytest.mark.parametrize("prop", ["cook-pot", "campfire", "tent", "banner", "barrel", "bush", "trophy"])
def test_a_prop_stands_and_moves(prop: str, monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("GOBFEST_HOME", str(tmp_path))
    first, later = (sprite(prop, "idle", phase, height=60) for phase in (0, 0.3))
    assert first.anchor[1] == pytest.approx(60, rel=0.15)
    assert (pixels(first.image) == pixels(later.image)) == (prop in ("barrel", "bush"))
