"""The rulebooks in docs/, as they are read in the game."""
