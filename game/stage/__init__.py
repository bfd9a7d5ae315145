"""The pygame parts that know no game: window, input, widgets, camera, figures, effects and sound."""

import os

# pygame greets on stdout, which belongs to our commands' results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
