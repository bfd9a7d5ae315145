"""The Snotling 500 on the screen."""
