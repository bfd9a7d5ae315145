"""Ten times the attackers, defenders and marked areas of the busiest shipped drives."""

from game.rules.throw_team_mate.level_file import AreaKeys, DriveKeys, FixtureFile, PlayerKeys
from game.rules.throw_team_mate.pitch import WIDTH, Square


def crowded_throw_team_mate() -> FixtureFile:
    squares = [Square(x, y) for x in range(14, 0, -1) for y in range(WIDTH) if (x + 2 * y) % 3 == 0][:40]
    kinds = ("goblin", "troll", "snotling", "ogre", "halfling")
    attackers = tuple(PlayerKeys(kinds[place % len(kinds)], at) for place, at in enumerate(squares))
    defenders = (PlayerKeys("lineman"),) * 60 + (PlayerKeys("ogre"),) * 10
    marked = tuple(AreaKeys(Square(x, y), Square(x + 3, y + 2)) for x in (17, 21) for y in range(0, WIDTH, 3))
    balls = (squares[2], squares[17], Square(12, 7))
    return FixtureFile(
        "Pitch Invasion", tuple(DriveKeys(ball, attackers, defenders, marked) for ball in balls)
    )
