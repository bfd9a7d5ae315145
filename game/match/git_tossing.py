"""Git Tossing's entry in the list of games."""

from game.ai.git_tossing import decide
from game.match.git_tossing_eye import eye as eye
from game.match.git_tossing_feats import feats
from game.match.git_tossing_rowdy import HABITS
from game.match.minigame import Minigame
from game.match.stakes import Occasion, Stake, Stakes, dog_stakes, dreaded, harms, neutral, rollers, wanted
from game.physics.git_tossing import measure
from game.rules.git_tossing import RULES
from game.rules.git_tossing.dogs import living_gits
from game.rules.git_tossing.events import GitCameRound
from game.rules.git_tossing.field import FieldFile
from game.rules.git_tossing.kit import FieldKit
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.rowdy.sense import makes_sense
from game.rules.git_tossing.state import State
from game.rules.git_tossing.terms import PLAYERS, VARIANTS, Terms, agree_terms


def _owner(state: State, git: int) -> int | None:
    return state.gits[git].owner if git in range(len(state.gits)) else None


def _obedience(occasion: Occasion) -> Stake | None:
    """A wilful git obeys only if he fails."""
    return rollers(occasion, not occasion.state.terms.git.wilful)


def _stagger(occasion: Occasion) -> Stake | None:
    """A long way is good for a git who goes where he is told. A dazed one may go anywhere."""
    came_round = occasion.last(GitCameRound)
    return wanted(occasion) if came_round and came_round.obeys else None


_STAKES: Stakes = {
    **dict.fromkeys((Purpose.SAUCE, Purpose.LANDING), wanted),
    **dict.fromkeys((Purpose.RANGE, Purpose.EAGLE_EYES, Purpose.SHOUT, Purpose.LUCK), wanted),
    **dict.fromkeys((Purpose.ROLL_OFF, Purpose.OBSTACLES, Purpose.ADVANTAGE, Purpose.SCATTER), neutral),
    **dict.fromkeys((Purpose.FUSE, Purpose.POWDER, Purpose.GULP), wanted),
    **dict.fromkeys((Purpose.WIND, Purpose.GUST, Purpose.APPETITE), neutral),
    Purpose.SHORTFALL: dreaded,
    Purpose.SQUASH: harms(_owner),
    Purpose.STUPIDITY: _obedience,
    Purpose.STAGGER: _stagger,
    **dog_stakes(_owner),
}

GIT_TOSSING = Minigame(
    name="git-tossing",
    title="Git Tossing",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Grug", "Big Olga", "Old Mungo", "Skillet"),
    variants=VARIANTS,
    level_file=FieldFile,
    default_level="meadow",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    eye=eye,
    decide=decide,
    stakes=_STAKES,
    feats=feats,
    characters=living_gits,
    habits=HABITS,
    kit=FieldKit(),
)
