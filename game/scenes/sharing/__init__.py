"""Passing a match on: a copy of its record, or a GIF."""
