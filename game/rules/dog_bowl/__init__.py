"""Dog Bowl: a five-ball skirmish, after the fan-written scenario."""
