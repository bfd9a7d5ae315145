"""Words for the sounds that carry meaning.

A caption says what was heard, and never where or by whom, so it gives away no more than the sound does.
"""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.stage.canvas import LABEL, Canvas
from game.stage.theme import CREAM, GAP, INK, SMALL_GAP

SECONDS = 3.0
LINES = 3

_SOUNDS = {
    "Not allowed": "refuse",
    "The crowd cheers": "cheer squig-crowd",
    "The crowd groans": "groan",
    "The crowd laughs": "laugh",
    "The crowd gasps": "pitch-ooh",
    "A loud raspberry": "heckle",
    "Whistle": "whistle",
    "Fanfare": "fanfare",
    "Horns and bells": "record",
    "A lucky chime": "boon reroll",
    "A sinking whistle": "letdown",
    "A scream": "scream dwarf-scream",
    "A bellow": "shout",
    "A warcry": "warcry squig-warcry",
    "A wail": "orc-wail",
    "A cry of pain": "squig-yelp squig-ouch bowl-oof strain",
    "Thud": "thud",
    "Splat": "splat dung-squelch",
    "Crunch": "squig-crunch pitch-crunch",
    "Bonk": "orc-bonk dwarf-bonk squig-bonk orc-boot bowl-wallop crew-bash squig-jab",
    "Clang of armour": "armour-clang squig-clang bowl-clang shield-dent",
    "Boing": "boing",
    "Rocks clatter": "rocks",
    "Chomp": "chomp squig-bite",
    "Gulp": "gulp beer-glug",
    "Burp": "burp",
    "Dazed twittering": "dizzy",
    "A fire crackles": "fire",
    "An eagle screeches": "eagle",
    "A quarrel": "argue",
    "The wind gets up": "gust",
    "A fuse fizzes": "fuse",
    "A cannon booms": "cannon",
    "Twang": "twang",
    "Gits go down like skittles": "skittles",
    "War drums": "war-drums",
    "Hooves thunder": "boar-gallop",
    "A spear cracks": "spear-crack",
    "A barrel bursts": "barrel-burst",
    "Starting horn": "start-horn",
    "Finishing bell": "finish-bell",
    "Crash": "wagon-crash wagon-ram bowl-clatter",
    "Timber splinters": "wagon-splinter",
    "A wagon falls apart": "wagon-wreck",
    "A wagon breaks down": "wagon-breakdown",
    "Hammering": "pit-hammers",
    "Frantic pumping": "pump-frenzy",
    "A pump blows": "pump-bang",
    "A pump hisses": "pump-hiss",
    "Mud squelches": "mud-squelch",
    "A squig snarls": "squig-snarl",
    "A squig sniffs": "squig-sniff",
    "A squig deflates": "squig-deflate",
    "A puffball bursts": "squig-puff",
    "A puzzled grunt": "squig-huh pitch-duh",
    "A stomach rumbles": "pitch-tummy",
    "Ta-da": "pitch-tada",
    "Touchdown horns": "pitch-touchdown",
    "Gunfire": "bowl-pistol bowl-rifle bowl-heavy",
    "Ricochet": "bowl-ricochet",
    "An alert": "bowl-alert",
    "A critical rings out": "bowl-critical",
    "Klaxon": "bowl-klaxon",
    "The bowl rings: a goal": "bowl-goal",
    "Howling": "bowl-howl",
    "A dog sniffs": "dog-sniff",
    "A dog bites": "dog-bite",
    "A dog growls": "dog-growl",
    "A dog barks": "dog-bark bowl-bark",
    "A dog whines": "dog-whine",
    "A dog yaps": "dog-yap",
    "A dog yelps": "dog-yelp",
    "A dog whimpers": "dog-whimper",
    "A dog pants": "dog-pant",
    "A stumble": "dog-trip",
    "A weapon goes off": "dog-misfire",
    "Gong": "fair-gong",
    "Drum roll": "fair-drum-roll",
    "Teeth rattle": "fair-teeth",
    "A dwarf grumbles": "fair-grumble",
    "Fireworks": "fair-rocket",
}
CAPTIONS = {name: f"[{words}]" for words, names in _SOUNDS.items() for name in names.split()}


class Captions:
    def __init__(self) -> None:
        self.lines: dict[str, float] = {}
        """Oldest first, each with the seconds that it has left."""

    def hear(self, sound: str) -> None:
        """A line that is already up stays where it is, for longer."""
        if line := CAPTIONS.get(sound):
            self.lines[line] = SECONDS
            if len(self.lines) > LINES:
                del self.lines[min(self.lines, key=self.lines.__getitem__)]

    def update(self, seconds: float) -> None:
        self.lines = {line: left - seconds for line, left in self.lines.items() if left > seconds}

    def draw(self, canvas: Canvas, room: FRect, controls: Sequence[FRect]) -> FRect | None:
        """The latest lines that fit, wherever round the room's edge they cover least of the controls."""
        sizes: dict[str, Vector2] = {}
        for line in reversed(self.lines):
            size = canvas.text_size(line, LABEL, room.w - 2 * GAP)
            if sizes and size.y + sum(each.y for each in sizes.values()) > room.h - GAP:
                break
            if size.y > room.h - SMALL_GAP:
                size = Vector2(room.w - 2 * GAP, room.h - SMALL_GAP)
            sizes = {line: size} | sizes
        if not sizes:
            return None
        width, height = max(each.x for each in sizes.values()), sum(each.y for each in sizes.values())
        box = FRect(0, 0, width + 2 * GAP, min(height + GAP, room.h))
        edges = ("midbottom", "bottomright", "bottomleft", "midtop", "topright", "topleft")
        spots = [box.move_to(**{edge: getattr(room, edge)}) for edge in edges]
        box = min(spots, key=lambda spot: sum(spot.clip(each).w * spot.clip(each).h for each in controls))
        canvas.frame(box, INK, 0)
        canvas.panel("slot", box)
        top = box.centery - height / 2
        for line, size in sizes.items():
            canvas.text(line, FRect(box.x + GAP, top, width, size.y), LABEL, CREAM, "centre")
            top += size.y
        return box
