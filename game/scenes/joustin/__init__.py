"""Joustin' on the screen."""
