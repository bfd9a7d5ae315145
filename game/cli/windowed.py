"""What the commands that open a window have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.terminal import Failure

HEADLESS = "`gobfest play GAME --headless` plays a match among AI seats with no window."


@contextmanager
def needing_display(advice: str = HEADLESS) -> Iterator[None]:
    # pygame is slow to import, so only the commands that draw pay for it.
    from game.stage.window import NoDisplay

    try:
        yield
    except NoDisplay as error:
        raise Failure(f"{str(error).rstrip('.')}. {advice}") from None


def open_title_screen() -> None:
    with needing_display():
        from game.scenes.launch import open_title

        open_title()
