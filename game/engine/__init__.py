"""Dice, questions, events, the tables and exact odds. Pure Python that knows no game."""
