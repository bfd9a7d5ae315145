"""Painting in workers gives the pictures that painting on the spot does, after a stand-in."""

import os
from functools import partial
from time import sleep

import numpy as np
import pygame
import pytest
from driver import Driver, contest

from game.scenes import match_scene
from game.stage import assembly, atelier, figures, lettering, materials, part_files, shading
from game.stage.backdrop import Backdrop
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.keeping import leave_place
from game.stage.projection import Projection, bleed_outwards, mirror_outwards


@pytest.fixture
def rough_pictures():
    """The worker would not paint roughly."""


@pytest.fixture
def painters():
    atelier.open_all()
    yield
    atelier.close_all()


def pixels(image):
    return image.size, pygame.image.tobytes(image, "RGBA")


def settled(draw):
    for _ in range(6000):
        with atelier.patient():
            drawn = draw()
        if not atelier.is_busy():
            return drawn
        atelier.tend_all()
        sleep(0.005)
    raise AssertionError("the painters never finished")


def test_stand_ins_give_way_to_finished_pictures_even_if_the_worker_dies(painters):
    panel = partial(materials.panel, "wood", (91, 57), 1)
    figure = partial(figures.sprite, "barrel", height=41, colour=(1, 2, 3))
    with atelier.patient():
        stand_in, nobody = panel(), figure()
    assert pixels(stand_in) != pixels(panel()) == pixels(settled(panel))
    delivered = pixels(settled(figure).image)
    figures._sprites._items.clear()
    figures._frames._items.clear()
    figures._sprites.used = figures._frames.used = 0
    assert pixels(nobody.image) != delivered == pixels(figure().image)

    atelier.FIGURE_PAINTER.order("fatal", partial(os.stat, ""), print)
    other = partial(materials.panel, "iron", (91, 57), 1)
    assert pixels(settled(other)) == pixels(other())
    assert not atelier.FIGURE_PAINTER.is_open


def test_a_missing_panel_keeps_a_menu_awake_but_a_missing_figure_does_not(painters, monkeypatch):
    monkeypatch.setattr(atelier._pace, "lacking_until", -1)
    with atelier.patient():
        figures.sprite("barrel", height=43, colour=(4, 5, 6))
        assert atelier.FIGURE_PAINTER.has_gaps() and not atelier.lacks_pictures()
        materials.panel("wood", (95, 59), 1)
        assert atelier.lacks_pictures()


def test_a_dark_panel_does_not_stand_in_for_a_pale_one_of_its_hue(painters):
    button = partial(materials.panel, "button", (93, 41), 1)
    dark = settled(partial(button, (132, 88, 50)))
    with atelier.patient():
        assert button((146, 101, 51)) is dark
        assert button((250, 196, 62)) is not dark


@pytest.mark.parametrize("size", [(70, 45), (200, 130)])
def test_a_view_smoothed_in_bands_has_no_seams(size):
    painting, screen = pygame.Surface((150, 100)), pygame.Surface(size)
    pygame.surfarray.pixels_red(painting)[...] = 2 * np.arange(100)
    pygame.surfarray.pixels_green(painting)[::2] = 200
    view = pygame.Rect(5, 7, 130, 90)
    Projection().draw(screen, painting, view, is_still=True)
    whole = pygame.transform.smoothscale(painting.subsurface(view), size)
    banded, exact = (pygame.surfarray.array3d(each).astype(int) for each in (screen, whole))
    assert abs(banded - exact).max() <= 3
    steps = np.diff(banded[0, :, 0])
    assert 0 <= steps.min() <= steps.max() <= np.diff(exact[0, :, 0]).max() + 1


def test_old_ground_is_mirrored_out_to_the_edges_of_a_grown_window():
    screen, covered = pygame.Surface((50, 40)), pygame.Rect(12, 7, 30, 20)
    screen.blit(pygame.image.frombytes(os.urandom(30 * 20 * 3), covered.size, "RGB"), covered)
    expected = np.pad(
        pygame.surfarray.array3d(screen.subsurface(covered)), ((12, 8), (7, 13), (0, 0)), "symmetric"
    )
    mirror_outwards(screen, covered)
    assert (pygame.surfarray.array3d(screen) == expected).all()


def test_only_the_edge_of_old_ground_is_carried_outwards():
    screen, covered = pygame.Surface((200, 160)), pygame.Rect(50, 40, 90, 70)
    screen.fill("blue", covered)
    screen.fill("red", covered.inflate(-20, -20))
    bleed_outwards(screen, covered)
    screen.fill("blue", covered)
    assert abs(pygame.surfarray.array3d(screen) - np.array([0, 0, 255])).max() < 9


def test_a_frame_is_shaded_one_part_at_a_time(monkeypatch):
    shade, shaded = shading.shade, []
    monkeypatch.setattr(shading, "shade", lambda *what: shaded.append(what) or shade(*what))
    monkeypatch.setattr(part_files, "recall", lambda name: None)
    assembly._parts.clear()
    look, turns = assembly.Look("snotling", "cheer", 0, 24, (3, 2, 1)), 0
    while (frame := assembly.assembled_in_steps(look)) is None:
        turns += 1
        assert len(shaded) == turns
    assert turns > 3
    assert pixels(frame.image) == pixels(assembly.assembled(look).image)


def test_a_pose_that_is_overdue_is_sketched(monkeypatch):
    orders = []
    figures.sprite("snotling", "idle", height=43, colour=(3, 2, 1))
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    monkeypatch.setattr(atelier.FIGURE_PAINTER, "order", lambda look, *rest: orders.append((look, rest[-1])))
    monkeypatch.setattr(figures, "_LONGEST_WAIT", -1)
    figures.sprite("snotling", "cheer", height=43, colour=(3, 2, 1))
    (wanted, _), (sketch, urgency) = orders
    assert (sketch.pose, sketch.bucket, urgency) == ("cheer", -wanted.bucket, atelier.Urgency.BARE)


def test_a_sketch_left_by_a_dead_worker_is_not_taken_for_a_frame(monkeypatch):
    sketch = assembly.Look("barrel", "idle", 0, -24, (9, 9, 9))
    figures._keep(sketch, assembly.sketched(sketch))
    monkeypatch.setattr(figures._ration, "seconds", 0)
    assert figures.sprite("barrel", height=40, colour=(9, 9, 9), is_extra=True).image.height > 30


def count_into(path):
    for number in range(10**6):
        path.write_text(str(number))
        sleep(0.002)
        yield


def test_a_resting_painter_leaves_his_chores_and_then_takes_them_up(painters, tmp_path):
    painter, tally = atelier.FIGURE_PAINTER, tmp_path / "tally"

    def is_counting():
        before = tally.stat().st_mtime_ns if tally.exists() else 0
        sleep(0.1)
        return tally.exists() and tally.stat().st_mtime_ns != before

    painter.order_chore("count", partial(count_into, tally))
    settled(lambda: None)
    assert any(is_counting() for _ in range(100))
    atelier.rest_all()
    assert any(not is_counting() for _ in range(20))
    assert not is_counting()
    atelier.tend_all()
    assert any(is_counting() for _ in range(100))


def test_a_figure_whose_frames_are_crowded_out_is_still_drawn(monkeypatch):
    figure = partial(figures.sprite, "barrel", colour=(4, 5, 6))
    figure(height=40)
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    monkeypatch.setattr(atelier.FIGURE_PAINTER, "order", lambda *_: None)
    before = figure(height=44).image.height
    figures._frames.clear()
    figures._sprites.clear()
    assert figure(height=88).image.height == pytest.approx(2 * before, abs=2)


def test_one_who_lies_still_does_not_stand_up_when_the_camera_moves(monkeypatch):
    git = partial(figures.sprite, "gnoblar", colour=(6, 5, 4))
    lying, filler = git("dead", height=40).image, pygame.Surface((512, 512))
    for number in range(2 * figures._frames.budget // figures.weight(filler)):
        figures._frames.put(number, figures._NOBODY, filler)
        git("dead", height=40)
    git("idle", height=40)
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    monkeypatch.setattr(atelier.FIGURE_PAINTER, "order", lambda *_: None)
    assert git("dead", height=44).image.size == pytest.approx((1.1 * lying.width, 1.1 * lying.height), abs=3)


def test_a_place_is_veiled_until_its_ground_and_its_figures_have_come(painters):
    backdrop, canvas = Backdrop(plain_ground), Canvas(pygame.Surface((64, 36)))
    camera, veils = Camera(pygame.FRect(0, 0, 16, 9)), []
    camera.fit(canvas.rect, canvas.rect)

    def draw():
        backdrop.draw(canvas, camera)
        barrel = figures.sprite("barrel", height=30, colour=(7, 8, 9), is_extra=True)
        veils.append(backdrop.is_veiled())
        assert veils[-1] or barrel.image.height > 1

    settled(draw)
    assert (veils[0], veils[-1]) == (True, False)


def plain_ground(size, to_pixels, inch):
    return pygame.Surface(size, depth=32)


def test_a_match_shows_no_panel_while_its_place_is_veiled(painters):
    driver = Driver()
    scene = driver.begin(contest())
    for _ in range(4):
        driver.draw()
        assert scene.is_veiled()
        assert driver.surface.get_at((20, 20))[:3] == Backdrop.BARE
    assert "speed" in driver.controls(), "the panels' own pictures are ordered meanwhile"


def test_a_narrower_view_does_not_paint_the_ground_again():
    painted = []
    backdrop = Backdrop(lambda *job: painted.append(job) or plain_ground(*job))
    canvas, camera = Canvas(pygame.Surface((64, 36))), Camera(pygame.FRect(0, 0, 16, 9))
    for viewport, paintings in (
        (canvas.rect, 1),
        (canvas.rect.inflate(-60, 0), 1),
        (canvas.rect.scale_by(0.4), 2),
    ):
        camera.fit(viewport, canvas.rect)
        for _ in range(Backdrop.FRAMES_TO_SETTLE + 2):
            backdrop.draw(canvas, camera)
        assert len(painted) == paintings


def test_a_place_that_is_left_gives_up_its_ground_and_is_veiled_on_return(painters):
    backdrop, canvas = Backdrop(plain_ground), Canvas(pygame.Surface((64, 36)))
    camera = Camera(pygame.FRect(0, 0, 16, 9))
    camera.fit(canvas.rect, canvas.rect)
    backdrop.draw(canvas, camera)
    leave_place()
    with atelier.patient():
        backdrop.draw(canvas, camera)
        assert backdrop.is_veiled()


def test_text_left_unset_under_the_veil_is_all_there_when_it_lifts(painters, monkeypatch):
    monkeypatch.setattr(match_scene, "_LETTERING_SECONDS", -1)
    letter, said = lettering.letter, []
    monkeypatch.setattr(lettering, "letter", lambda text, *how: said.append(text) or letter(text, *how))
    driver = Driver()
    scene = driver.begin(contest())
    for _ in range(3):
        driver.draw()
    assert "Raking the ground…" in said
    assert "Heckle" not in said
    monkeypatch.setattr(scene.show.current_place().backdrop, "is_veiled", lambda: False)
    driver.draw()
    assert "Heckle" in said


def ruled_ground(size, to_pixels, inch):
    """Blue from the plane's origin rightwards."""
    ground = pygame.Surface(size, depth=32)
    ground.fill("blue", (round(to_pixels(pygame.Vector2()).x), 0, *size))
    return ground


def test_the_results_have_only_their_own_shot_painted_and_play_gets_its_ground_back(painters, monkeypatch):
    backdrop, canvas = Backdrop(ruled_ground), Canvas(pygame.Surface((320, 180)))
    camera = Camera(pygame.FRect(0, 0, 16, 9))

    def draw():
        for _ in range(Backdrop.FRAMES_TO_SETTLE + 2):
            backdrop.draw(canvas, camera)
        return pixels(canvas.surface)

    camera.fit(canvas.rect, canvas.rect)
    in_play = settled(draw)
    monkeypatch.setattr(atelier.GROUND_PAINTER, "order", lambda *_: pytest.fail("it is all painted again"))
    backdrop.is_sidelined = True
    camera.fit(canvas.rect.scale_by(0.4), canvas.rect)
    settled(draw)
    edge = round(camera.to_screen(pygame.Vector2()).x * canvas.unit)
    assert [canvas.surface.get_at((edge + step, 0)).b for step in (-3, 3)] == [0, 255]
    backdrop.is_sidelined = False
    camera.fit(canvas.rect, canvas.rect)
    assert settled(draw) == in_play


def test_what_is_taken_in_steps_is_not_ordered_again_meanwhile(painters, monkeypatch):
    monkeypatch.setattr(atelier, "UNPACKING_SECONDS", 0)
    steps = []

    def take(made):
        for step in range(3):
            steps.append((made, step))
            yield

    settled(lambda: len(steps) < 3 and atelier.FIGURE_PAINTER.order("sum", partial(sum, (2, 3)), take))
    assert steps == [(5, 0), (5, 1), (5, 2)]


def test_a_painter_who_starts_afresh_is_a_new_process_without_the_old_orders(painters):
    painter, taken = atelier.FIGURE_PAINTER, []
    for workers in (1, 2):
        settled(lambda count=workers: len(taken) < count and painter.order("who", os.getpid, taken.append))
        painter.order("stale", os.getpid, taken.append, atelier.Urgency.AHEAD)
        painter.start_afresh()
    assert len(set(taken)) == len(taken) == 2


@pytest.mark.parametrize("painter", [atelier.FIGURE_PAINTER, atelier.GROUND_PAINTER])
def test_a_dead_painter_is_replaced_at_a_fresh_start_but_a_dismissed_one_is_not(painters, painter):
    taken = []
    painter.order("fatal", partial(os.stat, ""), print)
    settled(lambda: None)
    assert not painter.is_open
    painter.start_afresh()
    settled(lambda: taken or painter.order("who", os.getpid, taken.append))
    assert taken[0] != os.getpid()
    painter.close()
    painter.start_afresh()
    assert not painter.is_open


@pytest.mark.parametrize(("is_extra", "kept"), [(False, 300), (True, 150)])
def test_the_last_picture_is_kept_but_for_a_spectators_close_up(monkeypatch, is_extra, kept):
    figure = partial(figures.sprite, "barrel", colour=(7, 5, kept // 2), is_extra=is_extra)
    figure(height=40)
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    monkeypatch.setattr(atelier.FIGURE_PAINTER, "order", lambda *_: None)
    seen = {height: figure(height=height).image for height in (60, 150, 300)}
    figures._frames.clear()
    figures._sprites.clear()
    assert figure(height=260).original.image is seen[kept]
