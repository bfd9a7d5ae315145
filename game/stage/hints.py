"""Naming keys and buttons for the device in use.

Hints are written for the mouse and the usual keys, and passed through `worded` as they are drawn.
"""

import re
from collections.abc import Callable, Iterable

from game.stage.bindings import CHORDS, KEYBOARD, PAD, Layout

_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
_MAKES = {
    r"playstation|dualshock|dualsense|\bps[345]\b": {
        **{"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle", "View": "Share", "Start": "Options"},
        **{"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2"},
    },
    r"nintendo|switch|joy-con": {
        "LB": "L",
        "RB": "R",
        "LT": "ZL",
        "RT": "ZR",
        "View": "Minus",
        "Start": "Plus",
    },
}
_WAYS = ("up", "left", "down", "right")
_CHORD_OF = {key: action for action, key in CHORDS.items()}


class Hints:
    def __init__(self) -> None:
        self.keys, self.buttons = KEYBOARD, PAD
        self.pad: str | None = None
        """The name of the pad in use."""
        self.printed: dict[str, str] = {}
        """What that pad's maker calls its buttons."""
        self.names: frozenset[str] = frozenset()
        self.known: dict[str, str] = {}

    def follow(self, keys: Layout, buttons: Layout, pad: str | None, names: Iterable[str]) -> None:
        now = (keys, buttons, pad, frozenset(names))
        if now != (self.keys, self.buttons, self.pad, self.names) or len(self.known) > 500:
            self.keys, self.buttons, self.pad, self.names = now
            self.printed = next(
                (each for make, each in _MAKES.items() if re.search(make, pad or "", re.I)), {}
            )
            self.known = {}


HINTS = Hints()
"""The scene manager keeps it up to date."""


def button_name(action: str) -> str:
    button = HINTS.buttons.bound[action]
    return HINTS.printed.get(button) or _ARROWS.get(button, button)


def keyboard_name(action: str) -> str:
    if action == "previous":
        return f"Shift+{keyboard_name('next')}"
    return HINTS.keys.bound.get(action, action.upper()).replace("-", "−")


def key_name(key: str) -> str:
    """On a pad, a key with no button of its own is in the list of actions."""
    if HINTS.pad is None:
        return keyboard_name(key)
    if key in _CHORD_OF:
        return f"{button_name('actions')}+{button_name(_CHORD_OF[key])}"
    return button_name("heckle" if key == "h" else key if key in PAD.usual else "actions")


def worded(hint: str) -> str:
    """The hint for the device in use. A word that is also a player's name is left as it is."""
    if HINTS.pad is None and HINTS.keys.bound == KEYBOARD.bound:
        return hint
    if hint not in HINTS.known:
        HINTS.known[hint] = _reworded(hint)
    return HINTS.known[hint]


def key_line(line: str) -> str:
    """The same for a list such as "T throw · Esc pause", whose items may start with a letter key."""
    if HINTS.pad is None and HINTS.keys.bound == KEYBOARD.bound:
        return line
    return "\n".join(map(_key_row, line.split("\n")))


def _key_row(row: str) -> str:
    items: list[str] = []
    listed: list[str] = []
    for item in row.split(" · "):
        key, _, does = item.partition(" ")
        if " · " not in row or not re.fullmatch("[A-Z]|Del", key):
            items.append(worded(item))
        elif (name := key_name("delete" if key == "Del" else key.lower())) == button_name(
            "actions"
        ) and HINTS.pad:
            listed.append(does)
        else:
            items.append(f"{name} {does}")
    return " · ".join([*items, *[f"{button_name('actions')}: {', '.join(listed)}"] * bool(listed)])


def _reworded(hint: str) -> str:
    names = [
        found.span()
        for name in HINTS.names
        if name.strip()
        for found in re.finditer(rf"(?<!\w){re.escape(name.strip())}(?!\w)", hint)
    ]

    def reword(found: re.Match[str]) -> str:
        if any(start < found.end() and found.start() < end for start, end in names):
            return found[0]
        assert found.lastgroup
        words = _PHRASES[int(found.lastgroup[1:])][1](found[0])
        return words[0].upper() + words[1:] if found[0][0].isupper() else words

    return _ANY_PHRASE.sub(reword, hint)


def _on_pad(words: str) -> Callable[[str], str]:
    """For what only a pad changes. Braces name actions."""
    return lambda usual: (
        words.format_map({each: button_name(each) for each in PAD.usual}) if HINTS.pad else usual
    )


def _key(action: str) -> Callable[[str], str]:
    return lambda _: key_name(action)


def _ways(*ways: str) -> Callable[[str], str]:
    """A stick goes left and right as the arrows do, so only keys that have moved need naming."""

    def name(usual: str) -> str:
        is_all = len(ways) == len(_WAYS)
        if HINTS.pad:
            return re.sub("[Aa]rrows", "left stick", usual) if is_all else usual
        if all(HINTS.keys.bound[way] == KEYBOARD.bound[way] for way in ways):
            return usual
        return "/".join(map(keyboard_name, ways))

    return name


def _digits(usual: str) -> str:
    keys = [str(each) for each in range(int(usual[0]), int(usual[-1]) + 1)]
    if not HINTS.pad:
        return usual if list(map(keyboard_name, keys)) == keys else "/".join(map(keyboard_name, keys))
    if not all(key in _CHORD_OF for key in keys):
        return button_name("actions")
    return f"{button_name('actions')}+{'/'.join(button_name(_CHORD_OF[key]) for key in keys)}"


def _letters(usual: str) -> str:
    return ", ".join(dict.fromkeys(key_name(letter.lower()) for letter in usual.split(", ")))


def _size_keys(usual: str) -> str:
    return f"{key_name('more')}{usual[1:-1]}{key_name('less')}"


_THING = "(?= (?:an?|the|one|him|it|their|your|another)\\b)"
_PHRASES: tuple[tuple[str, Callable[[str], str]], ...] = (
    (r"Enter, or a click on the field,", lambda usual: key_name("confirm") + usual[5:] * (not HINTS.pad)),
    (r"Click a name to type", _on_pad("Press {confirm} on a name to type")),
    (r"Click a game\b", _on_pad("Press {confirm} on a game")),
    (r"Click or drag\b", _on_pad("Point and hold {click} to drag")),
    (r"Drag, (?=use)", _on_pad("Point and hold {click}, or ")),
    (r", or type it", _on_pad(" to guess")),
    (r"\bDrag(?= or )", _on_pad("Hold {click}")),
    (r"press its number(?=, or click it while)", _on_pad("hold {actions} and press the button beside it")),
    (r"press its number", _on_pad("find it under {actions}")),
    (r"counting clicks", _on_pad("counting presses")),
    (r"by mouse or(?= up and down)", _on_pad("with")),
    (r"Keys 1 to 3 and W leave", lambda _: _traceless()),
    (rf"\b[Cc]lick{_THING}", _on_pad("press {click} on")),
    (r"\b[Cc]lick\b", _on_pad("press {click}")),
    (r"Roll the wheel(?= to choose)", _on_pad("Hold {actions}")),
    (r"The wheel zooms", _on_pad("{more} and {less} zoom")),
    (
        r"the wheel or left and right",
        lambda usual: ("" if HINTS.pad else usual[:13]) + _ways("left", "right")(usual[13:]),
    ),
    (r"\bArrows (?:aim|choose, or steer|choose)", lambda usual: _verb(usual)),
    (r"\b(?:the )?[Aa]rrows\b", _ways(*_WAYS)),
    (r"\bleft and right(?= and then)|← →", _ways("left", "right")),
    (r"\bup(?:, | and )down(?= and Enter| go )", _ways("up", "down")),
    (r"Home, End and 1–9 jump", lambda _: _jumps()),
    (r"\bEsc(?= pause)", lambda _: button_name("pause") if HINTS.pad else "Esc"),
    (r"\bEnter\b", _key("confirm")),
    (r"\bEsc\b", _key("back")),
    (r"\bTab\b", _key("next")),
    (r"\+(?:/| and | or )−", _size_keys),
    (r"(?:^|(?<=then ))[01](?:–| to )[2-9]\b(?![.%]\d)|^1, 2, 3", _digits),
    (r"(?:(?<=\()|(?<=Tab; ))[A-Z](?:, [A-Z])*(?=\))", _letters),
    (r"\b[IO](?= where the stretch| where it should end)", _letters),
    (r"\bI and O\b", lambda _: " and ".join(dict.fromkeys(map(key_name, "io")))),
)
_ANY_PHRASE = re.compile("|".join(f"(?P<p{place}>{phrase})" for place, (phrase, _) in enumerate(_PHRASES)))


def _verb(usual: str) -> str:
    """Arrows aim, but a stick aims."""
    doing = usual.removeprefix("Arrows")
    return _ways(*_WAYS)("Arrows") + (re.sub("(aim|choose|steer)", r"\1s", doing) if HINTS.pad else doing)


def _traceless() -> str:
    if HINTS.pad:
        return f"Holding {button_name('actions')} leaves"
    return f"Keys {_digits('1 to 3')} and {keyboard_name('w')} leave"


def _jumps() -> str:
    if HINTS.pad:
        return f"{button_name('actions')} has the start and the end"
    return f"{keyboard_name('home')}, {keyboard_name('end')} and {_digits('1–9')} jump"
