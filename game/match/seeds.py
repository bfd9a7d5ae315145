"""Seeds for all that is not the dice."""

import hashlib


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed for something other than the dice, from which the dice cannot be worked out."""
    return int.from_bytes(hashlib.blake2b(repr((seed, *purpose)).encode(), digest_size=6).digest())
