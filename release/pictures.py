"""Make the README's pictures and its GIF, in docs/pictures/, from seeded matches among the AI.

python release/pictures.py
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from game import folders
from game.commentary.moments import big_moments
from game.engine.events import is_between_steps, is_visible, standing
from game.match.games import find_game
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.setup import ROWDY
from game.scenes.editor.scene import EditorScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.match_scene import MatchScene
from game.scenes.sharing.film import Film
from game.scenes.title import TitleScene
from game.stage.speaker import Speaker
from game.storage.levels import find_level, read_written
from game.storage.settings import Settings

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SIZE, GIF_SIZE = (1280, 720), (640, 360)
FRAME = 1 / 30


class Shot(NamedTuple):
    players: int
    level: str
    icon: str
    """Of the kind of big moment to look for. Any will do if the match has none."""
    after: float
    """Seconds into it."""
    is_rowdy: bool = False


SHOTS = {
    "git-tossing": Shot(4, "meadow", "throw", 0.3, is_rowdy=True),
    "snotling-500": Shot(4, "bramble-bends", "ram", 1.2, is_rowdy=True),
    "squigiators": Shot(5, "round-pillars", "squig", 0.3),
    "joustin": Shot(2, "lists", "boar", 0.4),
    "throw-team-mate": Shot(2, "troll-bridge", "throw", 0.5),
    "dog-bowl": Shot(2, "scrapyard", "goal", 0.5),
    "festival": Shot(4, "quick-one", "cloak", 6),
}


def played(name: str) -> Match:
    game, shot = find_game(name), SHOTS[name]
    seats = parse_seats(",".join(["normal"] * shot.players), game.seat_names)
    match = Match(arrange(game, seats, find_level(game, shot.level), {ROWDY: 1} if shot.is_rowdy else {}, 3))
    match.play_ai()
    return match


def stage_match(app: SceneManager, name: str) -> Scene:
    """Played up to its moment from the start of that step, so that the dice and the dust are there."""
    match = played(name)
    events, moments = standing(match.events), big_moments(match.setup, match.events)
    place = max(moments, key=lambda moment: (moment.icon == SHOTS[name].icon, moment.weight)).place
    start = next(each for each in range(place, -1, -1) if is_between_steps(events[:each]))
    scene = MatchScene(app, match.setup, events[:start], events[start:])
    scene.has_buttons = False
    app.push(scene)
    app.draw(pygame.Surface(SIZE))
    public = sum(is_visible(event, None) for event in events[: place + 1])
    while len(scene.playback.shown) < public:
        app.update(FRAME)
    for _ in range(round(SHOTS[name].after / FRAME)):
        app.update(FRAME)
    return scene


def stage_title(app: SceneManager, name: str) -> None:
    app.push(TitleScene(app))


def stage_editor(app: SceneManager, name: str) -> None:
    scene = EditorScene(app, *read_written(folders.shipped("levels", "dog-bowl", "scrapyard.toml")))
    scene.bench.choose(0)
    app.push(scene)


def save(name: str, stage: Callable[[SceneManager, str], object]) -> None:
    app, surface = SceneManager(Speaker.silent(), Settings()), pygame.Surface(SIZE)
    stage(app, name)
    for _ in range(2):  # the title screen's first frame only says that its picture is coming
        app.draw(surface)
    Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")).save(
        FOLDER / f"{name}.jpg", quality=82
    )
    print(f"Wrote {name}.jpg", flush=True)


def save_gif() -> None:
    match = played("git-tossing")
    film = Film(match.setup, match.events, size=GIF_SIZE)
    for _ in film.work():
        pass
    (FOLDER / "highlights.gif").write_bytes(film.data)
    print(f"Wrote highlights.gif: {film.summary()}")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    # An empty data folder keeps the player's own matches and levels out of the pictures.
    with tempfile.TemporaryDirectory() as home:
        os.environ["GOBFEST_HOME"] = home
        for name in SHOTS:
            save(name, stage_match)
        save("title", stage_title)
        save("editor", stage_editor)
        save_gif()


if __name__ == "__main__":
    main()
