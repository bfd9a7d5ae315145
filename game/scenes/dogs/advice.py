"""Coaching on stray dogs, for a game that has nothing more particular to say."""

DOG_LINES = {
    "place_dog": "Hide it where a rival must pass and you need not, and remember the spot: it bites you too.",
    "shoo": (
        "The dog spoils every roll until it goes. Shoo it early in a match; near the end, put up with it."
    ),
}
