"""Each minigame's commentator."""

from game.commentary.dog_bowl import BowlCommentator
from game.commentary.git_tossing import TossCommentator
from game.commentary.joustin import JoustCommentator
from game.commentary.snotling_500 import RaceCommentator
from game.commentary.squigiators import PitCommentator
from game.commentary.throw_team_mate import ThrowCommentator
from game.commentary.voice import Commentator

GAME_COMMENTATORS: dict[str, type[Commentator]] = {
    "git-tossing": TossCommentator,
    "snotling-500": RaceCommentator,
    "squigiators": PitCommentator,
    "joustin": JoustCommentator,
    "throw-team-mate": ThrowCommentator,
    "dog-bowl": BowlCommentator,
}
