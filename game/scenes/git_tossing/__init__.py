"""Git Tossing on the screen."""
