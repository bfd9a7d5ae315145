"""A notice must not lie on the controls along the top of a screen."""

import pytest
from driver import Driver
from tour import stage
from unpainted import Pane, leave_unpainted


@pytest.mark.parametrize("stop", ["joustin-menus-title", "library-wall", "joustin-editor-blank"])
def test_a_notice_covers_no_button(monkeypatch, stop):
    drawn, driver = leave_unpainted(monkeypatch), Driver()
    driver.surface = Pane((1280, 720))
    stage(driver, stop)
    driver.app.notify(
        words := "Pad 1 is unplugged. The keys and the mouse still work, and so does any other."
    )
    driver.draw()
    notice = next(text.taken for text in drawn if text.words == words)
    buttons = [each for each in driver.controls().values() if each.rect.h < 60 and each.focusable]
    assert buttons and not [each.name for each in buttons if each.rect.colliderect(notice)]
