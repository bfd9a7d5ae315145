"""The tunes: a notation (`score`), the instruments that play it, and the sequencer."""
