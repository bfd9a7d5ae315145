"""A line of advice on each decision, for a player who is new to it."""
