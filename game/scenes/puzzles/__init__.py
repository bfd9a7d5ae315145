"""The puzzle book of any game that has puzzles."""
