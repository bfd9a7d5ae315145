"""A joust that is fought for a rung of the ladder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self

from game.engine.events import Event
from game.match.ladder import Ladder
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.storage.ladder import LadderFile


class LadderJoust(LiveScene):
    way_out = "To the ladder"

    @classmethod
    def for_challenge(cls, app: SceneManager, file: LadderFile) -> Self:
        """The open challenge, from where it was left if it has begun."""
        begun = file.challenge_record()
        scene = cls.carry_on(app, *begun) if begun else cls.begin(app, file.ladder.joust())

        def keep_up(_: Sequence[Event]) -> None:
            if scene.match.ending:
                file.change(scene._entered_in)

        file.change(scene._entered_in)
        scene.match.listeners.append(keep_up)
        return scene

    def next_actions(self) -> dict[str, Callable[[], object]]:
        """No rematch: another challenge is made on the ladder, where its odds are shown."""
        return {self.way_out: lambda: self.app.leave(self), "Watch it again": self.watch_again}

    def _entered_in(self, ladder: Ladder) -> Ladder:
        if ladder.challenge is None or ladder.challenge.seed != self.setup.seed:
            return ladder
        if self.match.ending:
            return ladder.settled(0 in self.match.ending.winners)
        record = self.recorder.path.name if self.recorder.path else ""
        return replace(ladder, challenge=replace(ladder.challenge, record=record))
