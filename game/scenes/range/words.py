"""What is said about a guess, and about an eye."""

from collections.abc import Sequence

from game.match.eye import FEWEST_FOR_BIAS, Guess, bias, sharpest_beaten
from game.rules.geometry import inches
from game.rules.git_tossing.questions import GUESS_STEP
from game.stage.theme import BAD, GOLD, GOOD, Colour

CLOSE, WILD = 0.06, 0.18

_SPOT_ON = ("Who gave him a ruler?", "I felt that one in me ears!", "Witchcraft!", "Dead on. Don't say dead.")
_CLOSE = (
    "I can smell it from here!",
    "Near enough to bruise.",
    "Gurund's legs are wrong, not you.",
    "A nose out. My nose.",
    "That'll squash somebody.",
    "One shuffle and I'm on it.",
    "Ooh, warm!",
)
_LONG = (
    "It's behind me, boss.",
    "Did we pass it?",
    "Nice view from out here.",
    "Less arm, more eye.",
    "Tell them to move the cross.",
)
_SHORT = (
    "Are we there yet?",
    "I'll walk the rest, shall I?",
    "Bit further, boss.",
    "Me legs thank you.",
    "I can see it if I jump.",
)
_FAR_LONG = (
    "Is this still the same country?",
    "Send food!",
    "I'll write when I get there.",
    "They talk funny out here.",
    "Wave if you can see me!",
)
_FAR_SHORT = (
    "I can still smell your feet.",
    "Was that the guess or a cough?",
    "Try opening the other eye.",
    "Inches, boss. Not Ogre feet.",
    "I packed lunch for nothing.",
)


def is_spot_on(guess: Guess) -> bool:
    """No other half inch would have been nearer."""
    return abs(guess.guess - guess.distance) <= GUESS_STEP // 2


def verdict(guess: Guess) -> str:
    """
    >>> verdict(Guess(12_000, 10_370)), verdict(Guess(9_000, 10_000)), verdict(Guess(9_000, 9_250))
    ('1.63" long', '1" short', 'Spot on!')
    """
    if is_spot_on(guess):
        return "Spot on!"
    return f"{inches(abs(guess.guess - guess.distance))} {'long' if guess.error > 0 else 'short'}"


def colour_of(guess: Guess) -> Colour:
    return GOOD if is_spot_on(guess) or abs(guess.error) < CLOSE else GOLD if abs(guess.error) < WILD else BAD


def remark(guess: Guess, turn: int) -> str:
    """From the git who has run out to where the guess would have put him. The lines take turns."""
    lines: Sequence[str]
    if is_spot_on(guess):
        lines = _SPOT_ON
    elif abs(guess.error) < CLOSE:
        lines = _CLOSE
    elif abs(guess.error) < WILD:
        lines = _LONG if guess.error > 0 else _SHORT
    else:
        lines = _FAR_LONG if guess.error > 0 else _FAR_SHORT
    return lines[turn % len(lines)]


def standing(miss: float) -> str:
    beaten = sharpest_beaten(miss)
    return f"Sharper than the {beaten} AI" if beaten else "Not yet as sharp as the easy AI"


def leaning(guesses: Sequence[Guess]) -> tuple[str, str]:
    """The bias in a few words, and what to do about it."""
    if len(guesses) < FEWEST_FOR_BIAS:
        return "Too soon", f"It takes {FEWEST_FOR_BIAS} guesses to tell."
    lean = bias(guesses)
    if lean is None:
        return "None to see", "These show no clear lean, long or short."
    if lean > 0:
        return f"{lean:.1%} long", "Things are nearer than you think.\nTake a little off."
    return f"{-lean:.1%} short", "Things are further than you think.\nAdd a little on."
