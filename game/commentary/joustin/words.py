"""The words for a stat line's letters."""

from game.rules.joustin.orcs import STATS

STAT_NAMES = dict(
    zip(STATS, ("Skill", "Strength", "Toughness", "Wounds", "Initiative", "Attacks"), strict=True)
)
