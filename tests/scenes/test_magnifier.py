"""Menus at 200%, which are enlarged whole and scroll."""

import pytest
from driver import Driver
from pygame import Surface, Vector2, image
from tour import stage

from game.match.games import GAMES
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.options.scene import OptionsScene
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover
from game.storage.settings import Settings


@pytest.fixture
def driver():
    driver = Driver((320, 180), Settings(text_size=200))
    driver.app.push(OptionsScene(driver.app))
    return driver


def test_the_view_is_half_the_menu_and_follows_the_focus(driver):
    corners = set()
    for _ in range(len(driver.controls())):
        driver.press("next")
        focused, view = driver.controls()[driver.scene.focus.name], driver.app.magnifier.view
        assert view.size == (640, 360) and view.collidepoint(focused.rect.center)
        corners.add(view.topleft)
    assert len(corners) > 1


def test_what_shows_under_the_pointer_is_what_it_would_click(driver):
    driver.scene.page = "Controls"
    driver.give(Hover(Vector2(900, 500)))
    driver.draw()
    assert Vector2(driver.app.magnifier.view.topleft) + Vector2(900, 500) / 2 == (900, 500)


def test_a_click_is_not_made_blind_after_keys_have_moved_the_view(driver):
    options, back = driver.scene, Vector2(driver.controls()["Done"].rect.center)
    driver.give(Hover(back))
    driver.press("next")
    driver.give(Click(back))
    assert driver.scene is options
    driver.give(Click(back))
    assert driver.scene is not options


def test_keys_can_look_round_without_changing_anything(driver):
    options, settings = driver.scene, driver.app.settings
    driver.press("read", *["right", "down"] * 3)
    assert driver.app.magnifier.view.bottomright == pytest.approx((1280, 720))
    driver.press("back")
    assert driver.scene is options and driver.app.settings == settings


@pytest.mark.parametrize("page", ["Sound", "Seeing and learning"])
def test_a_setting_is_in_view_with_its_label(driver, page):
    driver.scene.page = page
    for name in [name for name, control in driver.controls().items() if control.adjust]:
        driver.scene.focus.name = name
        unit = 2 * driver.app.draw(driver.surface).unit
        label = next(text for text in driver.app.proof.showing if text.text == name)
        assert driver.app.magnifier.view.collidepoint(Vector2(label.box.midleft) / unit), name


def test_pointing_at_a_setting_keeps_its_label_in_view_and_clicks_what_shows(driver):
    driver.scene.page = "Seeing and learning"
    box, magnifier = driver.controls()["Timers"].rect, driver.app.magnifier
    arrow = Vector2((box.right - 12 - magnifier.view.x) * 2, box.centery)
    driver.give(Hover(arrow))
    unit = 2 * driver.app.draw(driver.surface).unit
    label = next(text for text in driver.app.proof.showing if text.text == "Timers")
    assert magnifier.view.collidepoint(Vector2(label.box.midleft) / unit)
    driver.give(Click(arrow))
    assert not driver.app.settings.timers


def test_the_line_under_a_focused_setting_is_clear_of_the_scroll_bar(driver):
    driver.scene.page = "Seeing and learning"
    driver.draw()
    driver.scene.focus.name = "Coaching"
    unit, magnifier = 2 * driver.app.draw(driver.surface).unit, driver.app.magnifier
    line = next(text for text in driver.app.proof.showing if text.text.startswith("Tips while"))
    assert line.box.bottom / unit <= magnifier.view.y + magnifier.pane().h / 2


def test_no_control_of_a_narrowed_row_lies_on_another(driver):
    driver.scene.page = "Seeing and learning"
    boxes = [control.rect for control in driver.controls().values()]
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_with_reduced_motion_it_holds_still_cuts_at_an_edge_and_clicks_what_shows(driver):
    driver.scene.page = "Controls"
    driver.app.change_settings(reduced_motion=True)
    options, magnifier, done = driver.scene, driver.app.magnifier, driver.controls()["Done"].rect

    def corner_after(*places):
        for place in places:
            driver.give(Hover(Vector2(place)))
        driver.draw()
        return magnifier.view.topleft

    start = corner_after((640, 360))
    assert corner_after((1100, 600)) == start
    assert corner_after(*[(5, 5), (640, 360)] * 2) == (0, 0)
    assert corner_after((1270, 710), (1275, 715)) == (320, 180)
    corner = corner_after((640, 360), (640, 710))
    driver.give(Click((Vector2(done.clip(magnifier.view).center) - corner) * 2))
    assert driver.scene is not options


def test_the_reading_glass_keeps_off_the_field(driver):
    stage(driver, "joustin-prompts-rowdy-joustin-plan")
    scene, read = driver.scene, 0
    for _ in range(3):
        driver.press("next")
        screen = driver.app.draw(driver.surface).rect
        read += bool(driver.app.glass.showing)
        assert not driver.app.glass.box.colliderect(scene.field_room(screen))
    assert read
    scene.open_log()
    driver.draw()
    assert not driver.app.glass.showing


def test_how_to_play_opens_at_its_first_step_and_the_arrows_walk_the_page(driver):
    driver.app.push(page := HowToPlayScene(driver.app, GAMES["joustin"]))
    driver.draw()
    driver.draw()
    assert driver.app.magnifier.view.collidepoint(100, 200)
    driver.press("right", "right")
    driver.draw()
    assert driver.app.magnifier.view.collidepoint(1180, 200)
    driver.press("confirm")
    assert driver.scene is not page


def test_a_menu_opened_by_the_mouse_shows_its_top_until_the_pointer_moves(driver):
    driver.give(Hover(Vector2(1100, 600)))
    driver.app.push(OptionsScene(driver.app))
    driver.draw()
    driver.give(Hover(Vector2(1104, 603)))
    driver.draw()
    assert driver.app.magnifier.view.top == 0
    driver.give(Hover(Vector2(1000, 600)))
    driver.draw()
    assert driver.app.magnifier.view.top == 300


def test_the_scroll_bars_and_their_arrows_keep_to_their_gutters(driver):
    driver.give(Hover(Vector2(640, 360)))
    driver.draw()
    canvas = Canvas(Surface((1280, 720)))
    driver.app.magnifier._draw_signs(canvas)
    pane = canvas.surface.subsurface(driver.app.magnifier.pane())
    assert not any(image.tobytes(pane, "RGB"))
