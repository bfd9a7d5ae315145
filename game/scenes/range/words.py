"""What is said about a guess, and about an eye."""

from collections.abc import Sequence
from random import Random

from game.match.eye import FEWEST_FOR_BIAS, Guess, bias, sharpest_beaten
from game.rules.geometry import inches
from game.rules.git_tossing.questions import GUESS_STEP
from game.stage.theme import BAD, GOLD, GOOD, Colour

CLOSE, WILD = 0.06, 0.18

_SPOT_ON = ("Who gave him a ruler?", "I felt that one in me ears!", "Witchcraft!", "Dead on. Don't say dead.")
_CLOSE = ("I can smell it from here!", "Near enough to bruise.", "One shuffle and I'm on it.", "Ooh, warm!")
_LONG = ("It's behind me, boss.", "Did we pass it?", "Nice view from out here.", "Less arm, more eye.")
_SHORT = ("Are we there yet?", "I'll walk the rest, shall I?", "Bit further, boss.", "Me legs thank you.")
_FAR_LONG = ("Is this still the same country?", "Send food!", "I'll write when I get there.")
_FAR_SHORT = ("I can still smell your feet.", "Was that the guess or a cough?", "Try opening the other eye.")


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


def remark(guess: Guess, rng: Random) -> str:
    """From the git who has run out to where the guess would have put him."""
    if is_spot_on(guess):
        return rng.choice(_SPOT_ON)
    if abs(guess.error) < CLOSE:
        return rng.choice(_CLOSE)
    if abs(guess.error) < WILD:
        return rng.choice(_LONG if guess.error > 0 else _SHORT)
    return rng.choice(_FAR_LONG if guess.error > 0 else _FAR_SHORT)


def standing(miss: float) -> str:
    beaten = sharpest_beaten(miss)
    return f"Sharper than the {beaten} AI" if beaten else "Not yet as sharp as the easy AI"


def leaning(guesses: Sequence[Guess]) -> tuple[str, str]:
    """The bias in a few words, and what to do about it."""
    if len(guesses) < FEWEST_FOR_BIAS:
        return "Too soon", f"It takes {FEWEST_FOR_BIAS} guesses to tell."
    lean = bias(guesses)
    if lean is None:
        return "None to see", "You miss long and short alike, as far as these can tell."
    if lean > 0:
        return f"{lean:.1%} long", "Things are nearer than you think. Take a little off."
    return f"{-lean:.1%} short", "Things are further than you think. Add a little on."
