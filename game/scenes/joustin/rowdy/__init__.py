"""Rowdy Joustin' on the screen."""
