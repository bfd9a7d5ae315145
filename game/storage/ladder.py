"""The tribe ladder's file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.match.ladder import Ladder
from game.storage.files import BadFile
from game.storage.keepsake import Keepsake
from game.storage.recorder import matches_folder
from game.storage.records import Record, read_record


class LadderFile(Keepsake[Ladder]):
    file_name, format, title = "ladder.toml", 1, "The ladder"

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(Ladder(), complain)

    @property
    def ladder(self) -> Ladder:
        return self.kept

    def refresh(self) -> None:
        """Read the file again, and settle a challenge that was fought out elsewhere."""
        super().refresh()
        if (found := self.challenge_record()) and (ending := found[1].ending):
            fought, has_won = self.ladder.challenge, 0 in ending.winners
            self._make(lambda ladder: ladder.settled(has_won) if ladder.challenge == fought else ladder)

    def challenge_record(self) -> tuple[Path, Record] | None:
        """The open challenge's record, if it has begun and can still be read."""
        if (challenge := self.ladder.challenge) and challenge.record:
            path = matches_folder() / Path(challenge.record).name
            with suppress(BadFile):
                if (record := read_record(path)).setup.seed == challenge.seed:
                    return path, record
        return None
