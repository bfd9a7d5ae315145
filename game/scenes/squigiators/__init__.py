"""Squig-iators on the screen."""
