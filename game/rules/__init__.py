"""The rules of each minigame, and what they share. Pure Python, with no I/O."""
