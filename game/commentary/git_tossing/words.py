"""What things are called in Git Tossing."""

from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Advantage, Loss, Technique
from game.rules.git_tossing.stats import DWARF, GNOBLAR, OGRE
from game.rules.git_tossing.terms import Terms

ADVANTAGES = {
    Advantage.STRONGARM: "Strongarm",
    Advantage.EAGLE_EYES: "Eagle Eyes",
    Advantage.LUCK: "Luck Gnoblar",
    Advantage.SAUCE: "Barbeque Sauce",
    Advantage.BELLOWER: "Bellower",
}

ADVANTAGE_BLURBS = {
    Advantage.STRONGARM: "An extra range die, and a harder landing.",
    Advantage.EAGLE_EYES: 'Mends a bad guess by up to D6".',
    Advantage.LUCK: "D3 re-rolls: pick one of your dice.",
    Advantage.SAUCE: "Dip one rival git. It may get eaten.",
    Advantage.BELLOWER: "Shouts on the best two of three dice.",
}

TECHNIQUES = {
    None: "By hand",
    Technique.WINGS: "Glued-on wings",
    Technique.SLINGSHOT: "Slingshot",
    Technique.CANNON: "Leadbelcher cannon",
}

TECHNIQUE_BLURBS = {
    None: 'The wind carries him, then he skids 3" and bowls any git he hits.',
    Technique.WINGS: 'He glides 5" on and lands softly, with no skid. The wind counts triple.',
    Technique.SLINGSHOT: 'Too low for the wind. He skids 7", and bowls any git he hits a long way.',
    Technique.CANNON: "No guess: roll your range afresh with two more dice. One shot in six misfires.",
}

TERRAIN = {Terrain.ROCKS: "Pile of rocks", Terrain.PIT: "Gorger pit", Terrain.BRIAR: "Briar patch"}

TERRAIN_BLURBS = {
    Terrain.ROCKS: "A harder landing.",
    Terrain.PIT: "Swallows any git who lands or walks in.",
    Terrain.BRIAR: "Blocks a walk. Land in it and he runs further.",
}

ROLLS: dict[str, str] = {
    Purpose.ROLL_OFF: "Roll-off",
    Purpose.OBSTACLES: "Obstacles each",
    Purpose.ADVANTAGE: "Advantage",
    Purpose.LUCK: "Lucky re-rolls",
    Purpose.SAUCE: "Resist the sauce",
    Purpose.RANGE: "Range",
    Purpose.EAGLE_EYES: "Eagle Eyes",
    Purpose.SHORTFALL: "Falls short by",
    Purpose.LANDING: "Survive the landing",
    Purpose.SQUASH: "Squash the git below",
    Purpose.STUPIDITY: "Stupidity",
    Purpose.STAGGER: "Stagger",
    Purpose.SCATTER: "Direction",
    Purpose.SHOUT: "Shout",
    Purpose.WIND: "The wind blows",
    Purpose.GUST: "Wind strength",
    Purpose.FUSE: "Light the fuse",
    Purpose.POWDER: "Powder",
    Purpose.APPETITE: "Gurund's appetite: D6+1",
    Purpose.GULP: "Gulp the evidence",
}

TEST_RESULTS: dict[str, tuple[str, str]] = {
    Purpose.SAUCE: ("eats him", "resists"),
    Purpose.LANDING: ("dead", "alive"),
    Purpose.SQUASH: ("he lives", "squashed"),
    Purpose.STUPIDITY: ("dazed", "obeys"),
    Purpose.FUSE: ("misfire", "it fires"),
    Purpose.GULP: ("caught", "all gone"),
}
"""On a fail, and on a pass."""

WILFUL_RESULTS = ("obeys", "bolts")

LOSSES = {
    Loss.SAUCED: "{ogre} eats the {git}. The toss scores 0.",
    Loss.STRAINED: "Out of range: {ogre} strains and drops the {git}. The toss scores 0.",
    Loss.DROPPED: "The {git} falls short of the field. The toss scores 0.",
    Loss.PIT: "{ogre}'s {git} is lost in a Gorger pit. The toss scores 0.",
    Loss.CROWD: "{ogre}'s {git} leaves the field and is eaten. The toss scores 0.",
    Loss.SQUASHED: "{ogre}'s {git} is squashed. That toss now scores 0.",
    Loss.PIECES: "Misfire: there is no piece of the {git} big enough to measure. The toss scores 0.",
    Loss.CHEATED: "{ogre}'s best toss is struck off for bribery.",
}


def own_stat_lines(terms: Terms) -> list[str]:
    """Those that are not the usual ones."""
    ogre, git, lines = terms.ogre, terms.git, []
    if ogre != OGRE:
        lines.append(f"Ogres S{ogre.strength} Ld{ogre.leadership}")
    if git not in (GNOBLAR, DWARF):
        quirks = f" weight {git.weight}" * (git.weight > 0) + " wilful" * git.wilful
        lines.append(f"{git.title} T{git.toughness} Ld{git.leadership}{quirks}")
    return lines
