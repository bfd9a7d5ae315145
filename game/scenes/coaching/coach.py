"""Who is to be told what, and remembering that he has been."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.nesting import Relayed, as_asked, guest_of
from game.engine.questions import Question
from game.match.seats import Seat
from game.scenes.attractions import ATTRACTIONS
from game.scenes.coaching.syllabus import Decision
from game.scenes.manager import SceneManager
from game.scenes.show import Prompt
from game.storage.pupils import Pupils, PupilsFile


class Advice(NamedTuple):
    seat: int
    name: str
    line: str


class Coach:
    """A line is repeated all through the match in which it is first needed, and in no later one."""

    def __init__(self, app: SceneManager, game: str, seats: Sequence[Seat]) -> None:
        self._app, self._game = app, game
        self._file = PupilsFile(app.notify)
        self._met: dict[tuple[str, str], set[str]] = {}
        """Topics by name and game, until that game has been played out."""
        self.advice: Advice | None = None
        self.refresh()
        pupils = [self._file.kept.named(seat.name) for seat in seats if seat.player == "human"]
        self._has_pupil = any(not pupil.excused and game not in pupil.learned for pupil in pupils)

    @property
    def needs_room(self) -> bool:
        """Once given, the room is kept, or the field would jump at every decision."""
        return self._has_pupil and self._app.settings.coaching

    def refresh(self) -> None:
        if self._app.settings.coaching:
            self._file.refresh()

    def watch(
        self, prompt: Prompt | None, question: Question[Any] | None, state: Any, seats: Sequence[Seat]
    ) -> None:
        """Called each frame, since a prompt may go through stages."""
        self.advice, guest = None, guest_of(state)
        self._remember(but=(self._game, guest.game if guest else ""))
        self._has_pupil &= any(seat.player == "human" for seat in seats)
        if prompt is None or not self._app.settings.coaching:
            return
        game = self._game
        if guest and (question is None or isinstance(question, Relayed)):
            game, state = guest.game, guest.state
        # The panel may be headed with somebody else, as when a rival holds the sauce.
        seat = question.seat if question else prompt.seat
        name, syllabus = seats[seat].name, ATTRACTIONS[game].syllabus
        topic = syllabus.topic(Decision(question and as_asked(question), prompt.as_put(), state))
        pupil = self._file.kept.named(name)
        if topic in syllabus.lines and not pupil.excused and topic not in pupil.learned.get(game, ()):
            self.advice, self._has_pupil = Advice(seat, name, syllabus.lines[topic]), True
            self._met.setdefault((name, game), set()).add(topic)

    def finish(self) -> None:
        self._remember(but=())
        self._has_pupil = False

    def excuse(self) -> None:
        """Only the player being coached: the next in turn may still want it."""
        if self.advice:
            name, self.advice = self.advice.name, None
            self._file.change(lambda pupils: pupils.excusing(name))
            self._app.notify(f"No more coaching for {name}. Settings can start it afresh.")

    def _remember(self, but: Sequence[str]) -> None:
        for name, game in [each for each in self._met if each[1] not in but]:
            topics = self._met.pop((name, game))
            self._file.change(partial(Pupils.having_learned, name=name, game=game, topics=topics))


def start_afresh(app: SceneManager) -> None:
    PupilsFile(app.notify).change(lambda _: Pupils())
    app.change_settings(coaching=True)
    app.notify("Everybody will be coached again, as on a first play.")
