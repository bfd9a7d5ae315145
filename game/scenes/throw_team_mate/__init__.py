"""Throw Team-Mate on the screen."""
