"""Stray dogs on the screen, in any game."""
