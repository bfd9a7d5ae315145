"""Reading a rival: which of a few simple habits best explains the passes that all have seen."""

from collections.abc import Mapping, Sequence

from game.rules.joustin.rowdy.state import Zone

Odds = Mapping[Zone, float]
Sighting = tuple[Zone, Zone, Zone | None]
"""The zone that the boar favoured, the one that he picked, and the one that he would be answering."""

_SLIP = 0.05
"""The chance that an Orc with a habit picks each other zone."""
_PRIORS: dict[str, float] = {"aimless": 0.26, "obvious": 0.4, "sly": 0.13, "answering": 0.06}
_PRIORS.update(dict.fromkeys(Zone, 0.05))


def expect(sightings: Sequence[Sighting], favoured: Zone, answering: Zone | None) -> Odds:
    """The chance of each zone this time. `answering` is what would have been right in the last pass."""
    weights = dict(_PRIORS)
    for then_favoured, picked, then_answering in sightings:
        for habit in weights:
            weights[habit] *= _chance(habit, picked, then_favoured, then_answering)
    total = sum(weights.values())
    return {
        zone: sum(weight * _chance(habit, zone, favoured, answering) for habit, weight in weights.items())
        / total
        for zone in Zone
    }


def _chance(habit: str, zone: Zone, favoured: Zone, answering: Zone | None) -> float:
    if habit == "sly":
        return _SLIP if zone == favoured else (1 - _SLIP) / 2
    wanted = {"aimless": None, "obvious": favoured, "answering": answering}.get(habit, habit)
    return 1 / len(Zone) if wanted is None else 1 - 2 * _SLIP if zone == wanted else _SLIP
