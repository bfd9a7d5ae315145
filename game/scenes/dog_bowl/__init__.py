"""Dog Bowl on the screen."""
