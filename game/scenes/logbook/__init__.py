"""The whole log, with the dice behind each line."""
