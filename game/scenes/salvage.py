"""Keeping the player's work after a crash, and finding the way back to it."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.match.match import Match
from game.scenes.editor.bench import Bench
from game.scenes.editor.scene import EditorScene
from game.scenes.live_scene import LiveScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.match_scene import MatchScene
from game.scenes.past_matches import open_past_match
from game.storage.files import BadFile, shown_path
from game.storage.levels import level_text
from game.storage.recorder import Recorder


@dataclass
class Salvage:
    news: list[str] = field(default_factory=list)
    appendix: str = ""
    """For the report: what could not be saved where it belongs."""
    way_back: str = ""
    go_back: Callable[[SceneManager], object] | None = None


def salvage_from(scenes: list[Scene]) -> Salvage:
    """The way back is to the uppermost piece of work."""
    salvage = Salvage()
    for scene in scenes:
        # Whatever broke may break this too, and the rest must still be kept.
        try:
            if isinstance(scene, LiveScene):
                _keep_match(scene, salvage)
            elif isinstance(scene, EditorScene):
                _keep_level(scene.bench, salvage)
            elif isinstance(scene, MatchScene) and (path := scene.recording()[1]):
                salvage.news.append(f"The match being watched is {shown_path(path)}")
        except Exception:
            salvage.news.append("Some work could not be kept.")
            salvage.appendix += f"\nWhile keeping it:\n{traceback.format_exc()}"
    return salvage


def _keep_match(scene: LiveScene, salvage: Salvage) -> None:
    recorder = scene.recorder
    recorder.catch_up()
    if recorder.trouble is None:
        salvage.news.append(f"The match is kept in {shown_path(recorder.path)}")
    else:
        salvage.news.append(recorder.whereabouts())
    if not scene.match.ending:
        salvage.way_back, salvage.go_back = "Carry on", partial(_resume, scene)


def _resume(crashed: LiveScene, app: SceneManager) -> None:
    recorder = crashed.recorder
    if recorder.path and recorder.trouble is None:
        open_past_match(app, recorder.path)
    else:
        match = Match(crashed.setup, crashed.match.events)
        app.push(type(crashed)(app, match, Recorder(match)))
    if isinstance(resumed := app.scenes[-1], LiveScene):
        resumed.go_back()


def _keep_level(bench: Bench, salvage: Salvage) -> None:
    """As a new file, since he has not asked for the old one to change."""
    is_kept = True
    if bench.is_unsaved:
        try:
            salvage.news.append(f"Your {bench.kit.noun} is kept in {shown_path(bench.save(None))}")
        except BadFile as error:
            is_kept = False
            salvage.news.append(f"Your {bench.kit.noun} {error.cause}. Its text is at the end of the report.")
            salvage.appendix += f"\nThe unsaved level:\n{level_text(bench.game, bench.written)}"

    def reopen(app: SceneManager) -> None:
        editor = EditorScene(app, bench.game, bench.written if is_kept else bench.kit.blank(), bench.path)
        if not is_kept:
            editor.bench.adopt(bench.written)
        app.push(editor)

    salvage.way_back, salvage.go_back = "Back to the editor", reopen
