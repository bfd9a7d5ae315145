"""A tossing field with ten times the obstacles of the busiest shipped one."""

from game.rules.git_tossing.field import FieldFile, ObstacleEntry, Terrain


def crowded_git_tossing() -> FieldFile:
    kinds = tuple(Terrain)
    obstacles = tuple(
        ObstacleEntry(
            kinds[number % 3], 2.1 + 2.2 * (number % 10), 2.1 + 2.2 * (number // 10), 20 + number % 21
        )
        for number in range(100)
    )
    return FieldFile("Crowded field", obstacles=obstacles)
