"""Reads a figure: its parts from an SVG file and its poses from a TOML file.

The SVG file, `assets/figures/NAME.svg`
---------------------------------------
Any SVG with a `viewBox` is a figure of one part, with one pose, "idle". At rest, every drawing must lie
within the view box; poses may carry it outside. The root may add:

    data-anchor="x y"     the spot that stands on the base (default: the bottom centre)
    data-height="400"     the nominal standing height (default: the view box's)
    data-poses="ogre"     a shared pose file, which the figure's own NAME.toml adds to or overrides
    data-extends="ogre"   start from that figure, and replace only the attributes and drawings given here
    style="--skin:#d9a070; --team:#d03a2e"
                          colours for `var(--skin)`, each with a `-dark` and a `-light`; the caller's
                          colour replaces `--team`

If any top-level `<g>` has a `data-pivot`, every top-level `<g id="...">` is a part, listed back to front.
Its attributes are in the file's coordinates, whatever `transform` it has:

    data-pivot="x y"          what it turns about (default: its parent's pivot)
    data-parent="body"        the part that carries it (default: "figure", the whole, pivoted at the anchor)
    data-mirrors="arm-r"      be that part's mirror image; drawings of its own are mirrored too
    data-shift="x y", data-size="1.2"
                              move or enlarge it, and what it carries, in every pose
    data-fade="12"            fade in over this distance below the pivot, to melt into the limb above
    data-point-hand="x y"     a named point that moves with it
    data-portrait="x y side"  the square that a portrait shows
    class="casts"             throw a shadow on the parts behind

A child `<g data-swap="laugh" display="none">` is another drawing of the part, for a pose to show.
Every other child is a piece, shaded as one rounded lump unless its class says otherwise:

    flat    not shaded (nor is a piece with `fill="none"`)
    shiny   shaded as metal or glass
    form    a group whose first shape is the lump; the others are paint on it, and stop at its edge

The pose file, `assets/figures/NAME.toml`
-----------------------------------------
Each table is a pose. A value is a constant, or a list of keys spread evenly through the pose.

    [laugh]
    like = "idle"               # start from that pose, which may not be like another
    frames = 6                  # how many pictures it is cut into (default 8)
    loop = false                # stop at the last key (default: go round again)
    anchor = "scruff"           # a named point to use as the anchor
    only = ["remains"]          # the parts to draw, back to front (default: all, in the file's order)
    body.turn = [-4, 4]         # degrees anticlockwise
    body.y = [0, -6]            # offsets `x` and `y`, rightwards and downwards
    body.tall = [1, 0.95]       # `wide` and `tall` stretch this part alone, `size` also what it carries
    mouth.show = ["", "laugh"]  # which drawing; "" is the usual one
"""

import cmath
import math
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.stage.theme import Colour

WHOLE = "figure"
_RESTING = {"turn": 0.0, "x": 0.0, "y": 0.0, "size": 1.0, "wide": 1.0, "tall": 1.0}
_TONES = {"-dark": ((52, 20, 44), 0.36), "-light": ((255, 246, 224), 0.36)}  # what to mix in, how much
_NOT_PAINT = ("data-", "id", "class", "viewBox", "width", "height", "version", "{")
_NOT_DRAWN = ("defs", "title", "desc", "metadata")


class RigError(ValueError):
    """A figure's files are missing or make no sense."""


class Piece(NamedTuple):
    """SVG markup that is shaded as one lump. `edge` is a form's first shape, and otherwise empty."""

    markup: str
    finish: str
    edge: str


class Drawing(NamedTuple):
    """All that decides how a part looks. `wrapper` is markup with `<!---->` where a piece goes."""

    pieces: tuple[Piece, ...]
    wrapper: str
    fade: tuple[float, float] | None


@dataclass(frozen=True)
class Part:
    """Positions here and below are complex numbers, x + yj, since multiplying turns and scales them."""

    parent: str
    pivot: complex
    shift: complex
    size: float
    casts: bool
    drawings: Mapping[str, Drawing]
    points: Mapping[str, complex]


@dataclass(frozen=True)
class Pose:
    frames: int
    loop: bool
    anchor: str | None
    order: tuple[str, ...]
    tracks: Mapping[tuple[str, str], tuple[float, ...]]
    swaps: Mapping[str, tuple[str, ...]]

    def frame_at(self, phase: float) -> int:
        frame = math.floor(phase * self.frames)
        return self.originals[frame % self.frames if self.loop else max(0, min(self.frames - 1, frame))]

    @cached_property
    def originals(self) -> tuple[int, ...]:
        """For each frame, the first that looks the same: a to-and-fro need only be drawn one way."""
        looks = [
            (
                [round(self.value(part, channel, frame), 4) for part, channel in self.tracks],
                [self.shown(part, frame) for part in self.swaps],
            )
            for frame in range(self.frames)
        ]
        return tuple(map(looks.index, looks))

    def value(self, part: str, channel: str, frame: int) -> float:
        keys = self.tracks.get((part, channel), (_RESTING[channel],))
        if self.loop:
            along = frame / self.frames * len(keys)
        else:
            along = frame / max(1, self.frames - 1) * (len(keys) - 1)
        index = int(along)
        eased = (1 - math.cos((along - index) * math.pi)) / 2
        return keys[index] + (keys[(index + 1) % len(keys)] - keys[index]) * eased

    def shown(self, part: str, frame: int) -> str:
        names = self.swaps.get(part, ("",))
        return names[frame * len(names) // self.frames]


class Placement(NamedTuple):
    """Where a part is in one frame: stretched about its pivot, multiplied by `spin`, and put `at`."""

    pivot: complex
    at: complex
    spin: complex
    wide: float = 1.0
    tall: float = 1.0

    def carry(self, point: complex) -> complex:
        arm = point - self.pivot
        return self.at + complex(arm.real * self.wide, arm.imag * self.tall) * self.spin


@dataclass(frozen=True)
class Rig:
    box: tuple[float, ...]
    anchor: complex
    height: float
    palette: Mapping[str, Colour]
    parts: Mapping[str, Part]
    poses: Mapping[str, Pose]
    portrait_side: float | None

    def place(self, pose: Pose, frame: int, name: str) -> Placement:
        """Where the named part is in this frame of the pose."""
        turn, x, y, size, wide, tall = (pose.value(name, channel, frame) for channel in _RESTING)
        part = self.parts[name]
        carrier = Placement(0, 0, 1) if name == WHOLE else self.place(pose, frame, part.parent)
        at = carrier.carry(part.pivot + part.shift + complex(x, y))
        spin = carrier.spin * cmath.rect(size * part.size, -math.radians(turn))
        return Placement(part.pivot, at, spin, wide, tall)

    def painted(self, drawing: Drawing, team: Colour | None) -> Drawing:
        """The drawing with real colours in place of its `var(--...)`."""
        palette = {**self.palette, "team": team} if team else self.palette

        def colour(match: re.Match[str]) -> str:
            if match[1] not in palette:
                raise RigError(f"the colour --{match[1]} is used but not defined")
            towards, share = _TONES.get(match[2], ((0, 0, 0), 0.0))
            mixed = (round(a + (b - a) * share) for a, b in zip(palette[match[1]], towards, strict=True))
            return "#" + bytes(mixed).hex()

        def paint(markup: str) -> str:
            return re.sub(r"var\(--(\w+)(-dark|-light)?\)", colour, markup)

        pieces = tuple(Piece(paint(p.markup), p.finish, paint(p.edge)) for p in drawing.pieces)
        return Drawing(pieces, paint(drawing.wrapper), drawing.fade)


def load(path: Path) -> Rig:
    """Read the figure in this SVG file, with its poses."""
    try:
        return _rig(path)
    except KeyError as error:
        raise RigError(f"{path.name}: {error} is needed but not defined") from error
    except (OSError, ElementTree.ParseError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise RigError(f"{path.name}: {error}") from error


class _Group(NamedTuple):
    """A part as written: its attributes, and the elements of each of its drawings."""

    attributes: dict[str, str]
    drawings: dict[str, list[Element]]


def _read(path: Path) -> tuple[dict[str, str], dict[str, _Group], str]:
    """The root's attributes, the groups and the definitions, laid over those of the figure extended."""
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag, element.tail = element.tag.rpartition("}")[2], None
    base = root.get("data-extends")
    attributes, groups, definitions = _read(path.with_stem(base)) if base else ({}, {}, "")
    attributes |= root.attrib | {"style": f"{attributes.get('style', '')};{root.get('style', '')}"}
    definitions += "".join(map(_markup, root.findall("defs")))
    drawn = [child for child in root if child.tag not in _NOT_DRAWN]
    if not base and not any("data-pivot" in child.attrib for child in drawn):
        return attributes, {"body": _Group({}, {"": drawn})}, definitions
    for child in drawn:
        group = groups.setdefault(child.attrib["id"], _Group({}, {"": []}))
        group.attributes.update(child.attrib)
        group.drawings.update(
            {swap.attrib["data-swap"]: list(swap) for swap in child.findall("*[@data-swap]")}
        )
        if usual := [piece for piece in child if "data-swap" not in piece.attrib]:
            group.drawings[""] = usual
    return attributes, groups, definitions


def _rig(path: Path) -> Rig:
    root, groups, definitions = _read(path)
    left, top, width, height = box = _numbers(root["viewBox"])
    anchor = complex(*_numbers(root.get("data-anchor", f"{left + width / 2} {top + height}")))
    variable = r"--(\w+):\s*#(\w\w)(\w\w)(\w\w)"
    palette = {
        name: (int(r, 16), int(g, 16), int(b, 16)) for name, r, g, b in re.findall(variable, root["style"])
    }
    wrapper = definitions + _wrap(
        root | {"style": re.sub(variable, "", root["style"]).strip("; ")}, "<!---->"
    )
    parts = {WHOLE: Part(WHOLE, anchor, 0, 1, False, {"": Drawing((), "", None)}, {})}
    parts |= {name: _part(name, groups, anchor, wrapper) for name in groups}
    squares = [
        _numbers(g.attributes["data-portrait"]) for g in groups.values() if "data-portrait" in g.attributes
    ]

    files = [path.with_name(root["data-poses"] + ".toml")] if "data-poses" in root else []
    files += [own for own in [path.with_suffix(".toml")] if own.exists()]
    tables = {name: table for file in files for name, table in tomllib.loads(file.read_text("utf-8")).items()}
    tables = {name: _with_likeness(name, tables) for name in tables}
    poses = {name: _pose(name, table, parts) for name, table in (tables or {"idle": {"frames": 1}}).items()}
    nominal = float(root.get("data-height", height))
    return Rig(box, anchor, nominal, palette, parts, poses, squares[0][2] if squares else None)


def _part(name: str, groups: Mapping[str, _Group], anchor: complex, wrapper: str) -> Part:
    attributes, elements = groups[name]
    parent = attributes.get("data-parent", WHOLE)
    undrawn = {name: _Group(group.attributes, {}) for name, group in groups.items()}
    carrier = anchor if parent == WHOLE else _part(parent, undrawn, anchor, wrapper).pivot
    if twin := attributes.get("data-mirrors"):
        mirror = f'<g transform="matrix(-1 0 0 1 {2 * anchor.real} 0)"><!----></g>'
        source = groups[twin]
        mirrored = _Group(source.attributes, source.drawings | {k: v for k, v in elements.items() if v})
        part = _part(twin, {**groups, twin: mirrored}, anchor, wrapper.replace("<!---->", mirror))
        pivot = 2 * anchor.real - part.pivot.conjugate()
        return replace(part, parent=parent, pivot=pivot, shift=-part.shift.conjugate(), points={})
    pivot = complex(*_numbers(attributes["data-pivot"])) if "data-pivot" in attributes else carrier
    fade = (pivot.imag, pivot.imag + float(attributes["data-fade"])) if "data-fade" in attributes else None
    wrapper = wrapper.replace("<!---->", _wrap(attributes, "<!---->"))
    return Part(
        parent=parent,
        pivot=pivot,
        shift=complex(*_numbers(attributes.get("data-shift", "0 0"))),
        size=float(attributes.get("data-size", 1)),
        casts=attributes.get("class") == "casts",
        drawings={swap: Drawing(tuple(map(_piece, each)), wrapper, fade) for swap, each in elements.items()},
        points={
            key.rpartition("-")[2]: complex(*_numbers(value)[:2])
            for key, value in attributes.items()
            if key.startswith(("data-point-", "data-portrait"))
        },
    )


def _piece(element: Element) -> Piece:
    classes = element.get("class", "").split()
    flat = "flat" in classes or element.get("fill") == "none"
    finish = "flat" if flat else "shiny" if "shiny" in classes else "matt"
    edge = _wrap(element.attrib, _markup(element[0])) if "form" in classes and len(element) else ""
    return Piece(_markup(element), finish, edge)


def _with_likeness(name: str, tables: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    own = dict(tables[name])
    like = own.pop("like", None)
    if like is not None and like not in tables:
        raise ValueError(f"pose {name!r} is like {like!r}, which is no pose")
    other = tables.get(like, {})
    return other | {
        key: other.get(key, {}) | its if isinstance(its, dict) else its for key, its in own.items()
    }


def _pose(name: str, table: dict[str, Any], parts: Mapping[str, Part]) -> Pose:
    frames, loop = int(table.pop("frames", 8)), bool(table.pop("loop", True))
    anchor, order = table.pop("anchor", None), tuple(table.pop("only", parts))
    if frames < 1:
        raise ValueError(f"pose {name!r} has no frames")
    if unknown := {*table, *order} - parts.keys():
        raise ValueError(f"pose {name!r} names no such part: {min(unknown)!r}")
    if anchor and not any(anchor in parts[part].points for part in order):
        raise ValueError(f"pose {name!r} names no such point: {anchor!r}")
    tracks, swaps = {}, {}
    for part, channels in table.items():
        for channel, value in channels.items():
            keys = tuple(value) if isinstance(value, list) else (value,)
            if keys and channel in _RESTING:
                tracks[part, channel] = tuple(map(float, keys))
            elif keys and channel == "show" and set(keys) <= parts[part].drawings.keys():
                swaps[part] = keys
            else:
                raise ValueError(f"pose {name!r} cannot set {part}.{channel} to {value!r}")
    return Pose(frames, loop, anchor, order, tracks, swaps)


def _wrap(attributes: Mapping[str, str], markup: str) -> str:
    """The markup in a group that has the attributes which bear on painting."""
    kept = (
        f'{key}="{value}"' for key, value in attributes.items() if value and not key.startswith(_NOT_PAINT)
    )
    return f"<g {' '.join(kept)}>{markup}</g>"


def _markup(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(float, text.replace(",", " ").split()))
