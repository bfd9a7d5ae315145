"""The tribe ladder's screen."""
