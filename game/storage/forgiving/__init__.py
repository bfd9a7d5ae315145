"""Reading a level as a person typed it. Records and settings, which the game writes, do not come this way."""
