"""How full scale is shared out. The shares add up to less than one, so no mix can clip."""

MUSIC = 0.22
MURMUR, ROAR = 0.06, 0.10
"""The crowd's two loops. At the height of the roar the murmur is at half strength."""
EFFECTS = 0.62
"""For the peaks of all the effects that are playing, added up."""
