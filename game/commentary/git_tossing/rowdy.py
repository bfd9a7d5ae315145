"""The facts and the quips for Rowdy rules."""

from collections.abc import Sequence

from game.engine.events import Chose, Event
from game.rules.geometry import INCH, distance, inches, tape_measure
from game.rules.git_tossing.events import GitDied, GitLost
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.rowdy.questions import HaveAWord
from game.rules.git_tossing.state import Loss, State, Technique

QUIPS: dict[str, tuple[str, ...]] = {
    "breeze": (
        "A light breeze. It smells of the cook-pot, and of last year's runner-up.",
        "The wind has shifted. Nobody is owning up to it.",
        "Just enough air moving to give a git false hope.",
    ),
    "gale": (
        "It's blowing a gale! Hold on to your hats, and anyone under three stone.",
        "That is either a storm or the bean tent.",
        "Fine weather for flying, if you had been asked.",
    ),
    "wings": (
        "{ogre} glues on the wings. The goose is said to be furious.",
        "Wings! The glue is made from last year's {git}, so it's a family effort.",
        "He has had no lessons, but he will have the rest of his life to pick it up.",
    ),
    "slingshot": (
        "Out comes the slingshot. That elastic was holding something up, {ogre}.",
        "Low, flat and fast. He'll be doing the last bit on his face.",
        "{ogre} takes up the slack. The {git} takes up religion.",
    ),
    "cannon": (
        "The cannon! The rules say toss, but they don't say how hard.",
        "{ogre} has told the {git} there's a pie at the bottom.",
        "Front row, mouths open, please. You may get lucky.",
    ),
    "pieces": (
        "A personal best in every direction at once.",
        "Gurund will measure that as soon as he knows which bit counts.",
        "He has gone four inches, nine inches, and into my tea.",
    ),
    "shot": (
        "He has arrived, and he is done on both sides.",
        "All in one piece! We don't ask more of the cannon than that.",
    ),
    "tailwind": (
        "The wind's got under his ears, and he's away!",
        "Look at him go! That's mostly weather, but {ogre} will take it.",
    ),
    "headwind": (
        "He's flying backwards. It's a bold reading of the sport.",
        "The wind has had a look at him and is sending him back.",
    ),
    "bowled-back": (
        "Strike! {ogre}'s {git} is going home the way he came.",
        "He was lying there minding his own business, and now it's a smaller business.",
        "That's inches off {ogre}, and not from the waist.",
    ),
    "bowled-on": (
        "A boot up the backside, and {ogre}'s old toss gets longer!",
        "He has done more for {ogre} lying down than he ever did standing up.",
        "Further! And he thought he had retired.",
    ),
    "bowled-out": (
        "Bowled clean out of the contest, and into the catering.",
        "{ogre} had a score a moment ago. Somebody is chewing it.",
    ),
    "tent": (
        "Gurund Shortstrider will now accept gifts, which have no bearing on anything.",
        "The referee retires to consider his verdict, with a napkin on.",
        "It is customary to bring the referee a turnip. It is traditional to bring something else.",
    ),
    "called-out": (
        "{ogre} smells elf, and is not keeping it quiet!",
        "An accusation! From {ogre}, of all people.",
        "{ogre} demands to see inside that sack.",
    ),
    "bribed": (
        "Gurund is measuring it again. What tiny, tiny steps.",
        "It turns out {ogre} threw much further than we all saw.",
        "The referee's legs have come over all short. It happens after meals.",
    ),
    "caught": (
        "Gurund is shocked, and says so as soon as his mouth is empty.",
        "{ogre} says it's a turnip. It is wearing a little pointed shoe.",
        "Struck off! The evidence will be kept somewhere warm, with onions.",
    ),
    "fined": (
        "An honest turnip! {ogre} has slandered a vegetable.",
        "Gurund is deeply hurt, and measures {ogre} again with very long strides.",
        "Wrong, {ogre}. He would have taken a bribe, but that's not the point.",
    ),
}


def describe(
    state: State, event: Event, names: Sequence[str], blanks: dict[str, str]
) -> tuple[str, str] | None:
    """The template of the fact and the occasion for a quip, or None if Classic's words will do."""
    match event:
        case Chose(question=HaveAWord.tag):
            return "", ""
        case told.WindChanged(wind=(_, strength)):
            fact = f"This round the wind carries each {{git}} {inches(strength)}."
            return fact, "gale" if strength >= 3 * INCH else "breeze"
        case told.TechniqueUsed():
            return _TAKEN_UP[event.technique], event.technique
        case told.GitDrifted():
            corner = state.corner(state.gits[event.git].owner)
            gain = tape_measure(corner, event.to) - tape_measure(corner, event.aimed)
            carrier = "wings and the wind" if state.gits[event.git].technique else "wind"
            if inches(abs(gain)) == inches(0):
                return f"The toss neither gains nor loses by the {carrier}.", ""
            occasion = "tailwind" if gain > 2.5 * INCH else "headwind" if gain < -2 * INCH else ""
            return (
                f"The toss {'gains' if gain >= 0 else 'loses'} {inches(abs(gain))} by the {carrier}.",
                occasion,
            )
        case told.GitSkidded(slides=((_, path), *bowled)):
            length = inches(round(distance(path[0], path[-1]) / 100) * 100)
            return f"The {{git}} skids {length}{' and bowls another over' if bowled else ''}.", ""
        case told.GitBowled():
            before = state.gits[event.git].score or 0
            fact = f"{{ogre}}'s toss of {inches(before)} is now {inches(event.score)}."
            return fact, "bowled-on" if event.score > before else "bowled-back"
        case GitLost(loss=Loss.PIT | Loss.CROWD) if state.gits[event.git].score is not None:
            where = "into a Gorger pit" if event.loss is Loss.PIT else "into the crowd"
            return f"{{ogre}}'s {{git}} is bowled {where}. That toss now scores 0.", "bowled-out"
        case GitDied() if state.gits[event.git].technique is Technique.CANNON:
            return "Nobody survives the cannon.", "shot"
        case told.TentOpened():
            return f"A bribe buys {inches(event.bribe)}. A false call costs {inches(event.fine)}.", "tent"
        case told.SackHanded():
            return "{ogre} hands Gurund a sack.", ""
        case told.CalledOut():
            blanks["accused"] = names[event.accused]
            return "{ogre} calls out {accused}.", "called-out"
        case told.SackOpened():
            return f"{{ogre}}'s sack holds {'elf meat' if event.has_meat else 'a turnip'}.", ""
        case told.Judged():
            best = inches(event.apply(state).best(event.seat))
            return f"{_VERDICTS[event.verdict]} Best toss: now {best}.", event.verdict
    return None


_TAKEN_UP = {
    Technique.WINGS: "{ogre} glues wings on the {git}.",
    Technique.SLINGSHOT: "{ogre} loads the {git} into a slingshot.",
    Technique.CANNON: "{ogre} rams the {git} down a Leadbelcher cannon.",
}
_VERDICTS = {
    "bribed": "{ogre}'s bribe stands.",
    "caught": "{ogre} is caught, and loses that toss.",
    "fined": "{ogre} is fined for a false call.",
}
