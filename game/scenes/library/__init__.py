"""The library of past matches: a wall of posters, its bin, and records dropped on the window."""
