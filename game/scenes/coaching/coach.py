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
    is_waiting: bool = False
    """It only holds the place of a tip."""


class Coach:
    """A line is repeated all through the match in which it is first needed, and in no later one."""

    def __init__(self, app: SceneManager, game: str, seats: Sequence[Seat]) -> None:
        self._app, self._game = app, game
        self._file = PupilsFile(app.notify)
        self._met: dict[tuple[str, str], set[str]] = {}
        """Topics by name and game, until that game has been played out."""
        self.advice: Advice | None = None
        self._guest_game = ""
        self.refresh()
        self._pupils = {
            number: seat.name
            for number, seat in enumerate(seats)
            if game not in self._file.kept.named(seat.name).learned
        }
        """By seat, those who may yet get a tip in this match."""
        self._dismiss(seats)

    @property
    def needs_room(self) -> bool:
        """Once given, the room is kept, or the field would jump at every decision."""
        return bool(self._pupils) and self._app.settings.coaching

    def on_strip(self) -> Advice | None:
        """Between tips it says how to win, so that its room is never a gap."""
        if self.advice or not self.needs_room:
            return self.advice
        seat, name = next(reversed(self._pupils.items()))
        return Advice(seat, name, ATTRACTIONS[self._guest_game or self._game].syllabus.aim, is_waiting=True)

    def refresh(self) -> None:
        if self._app.settings.coaching:
            self._file.refresh()

    def watch(
        self, prompt: Prompt | None, question: Question[Any] | None, state: Any, seats: Sequence[Seat]
    ) -> None:
        """Called each frame, since a prompt may go through stages."""
        guest = guest_of(state)
        guest_game = guest.game if guest else ""
        self.advice, self._guest_game = None, guest_game
        self._remember(but=(self._game, guest_game))
        self._dismiss(seats)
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
            # He goes last, so that the strip stays his between tips.
            self._pupils.pop(seat, None)
            self.advice, self._pupils[seat] = Advice(seat, name, syllabus.lines[topic]), name
            self._met.setdefault((name, game), set()).add(topic)

    def finish(self) -> None:
        self._remember(but=())
        self._pupils.clear()

    def excuse(self) -> None:
        """Only the player being coached: the next in turn may still want it."""
        if shown := self.on_strip():
            name, self.advice = shown.name, None
            self._pupils.pop(shown.seat, None)
            self._file.change(lambda pupils: pupils.excusing(name))
            self._app.notify(f"No more coaching for {name}. Settings can start it afresh.")

    def _dismiss(self, seats: Sequence[Seat]) -> None:
        self._pupils = {
            seat: name
            for seat, name in self._pupils.items()
            if seats[seat].player == "human" and not self._file.kept.named(name).excused
        }

    def _remember(self, but: Sequence[str]) -> None:
        for name, game in [each for each in self._met if each[1] not in but]:
            topics = self._met.pop((name, game))
            self._file.change(partial(Pupils.having_learned, name=name, game=game, topics=topics))


def start_afresh(app: SceneManager) -> None:
    PupilsFile(app.notify).change(lambda _: Pupils())
    app.change_settings(coaching=True)
    app.notify("Everybody will be coached again, as on a first play.")
