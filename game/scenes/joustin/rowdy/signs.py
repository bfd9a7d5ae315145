"""What is written over Rowdy lists: the boars' moods, the plans, each Orc's form, and the junk's labels."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.commentary.joustin.rowdy import GAITS, tilt_terms
from game.engine.events import Rolled
from game.rules.joustin.rowdy.junk import Junk
from game.rules.joustin.rowdy.rolls import BOAR_BONUS
from game.rules.joustin.rowdy.state import Showing, Zone
from game.rules.numerals import signed
from game.scenes.joustin.rowdy.looks import JUNK, ZONE_ICONS
from game.scenes.joustin.signs import draw_tilt_die
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.comfort import throb
from game.stage.theme import BAD, CREAM, FADED_CREAM, GAP, GOLD, GOOD, INK, IRON, LIVERIES
from game.stage.tray import TUMBLE_SECONDS

_TINY = Style("bold", 13)
_WIDE_OPEN = "every blow hits"


def draw_gait(canvas: Canvas, within: FRect, over: Vector2, seat: int, favoured: Zone) -> None:
    sign = FRect(0, 0, 176, 52).move_to(midbottom=over).clamp(within)
    canvas.frame(sign.inflate(5, 5), LIVERIES[seat].colour, 0, 14)
    canvas.frame(sign, INK, 0, 12)
    canvas.icon(ZONE_ICONS[favoured], (sign.x + 28, sign.centery), 40)
    line = FRect(sign.x + 54, sign.y + 5, sign.w - 60, 18)
    canvas.text(f"{GAITS[favoured].title()} boar", line, SMALL, FADED_CREAM)
    canvas.text(f"+{BOAR_BONUS} at the {favoured}", line.move(0, 20).inflate(0, 4), LABEL, GOLD)


def draw_form(canvas: Canvas, box: FRect, seat: int, showings: Sequence[Showing]) -> None:
    """His aims and guards so far. A gold ring marks an aim that his boar favoured."""
    is_ringed = any(aim == favoured for favoured, aim, _ in showings)
    canvas.panel("iron", box if is_ringed else FRect(box.topleft, (box.w, box.h - 18)))
    canvas.badge(LIVERIES[seat], (box.x + 8, box.y + 8), 28)
    for row, label in enumerate(("Aimed", "Guarded")):
        y = box.y + 26 + 31 * row
        canvas.text(label, FRect(box.x + 22, y - 10, 62, 20), SMALL, FADED_CREAM, "right")
        for place, (favoured, aim, guard) in enumerate(showings):
            at = (box.x + 106 + 31 * place, y)
            if row == 0 and aim == favoured:
                canvas.disc(at, 15, GOLD)
            canvas.icon(ZONE_ICONS[guard if row else aim], at, 27)
    if is_ringed:  # with no ring to explain, the key would read as a fact
        key = FRect(box.x + 34, box.y + 74, box.w - 42, 18)
        canvas.disc((key.x - 10, key.centery), 6, GOLD)
        canvas.text(f"with boar +{BOAR_BONUS}", key, _TINY, FADED_CREAM)


def draw_plan(canvas: Canvas, plate: FRect, showing: Showing, is_blocked: bool) -> None:
    """Over his tilt's plate."""
    strip = FRect(plate.x + 28, plate.y - 34, plate.w - 36, 32)
    canvas.frame(strip, INK, 0, 10)
    halves = (("spear", showing.aim, BAD if is_blocked else GOOD), ("shield", showing.guard, CREAM))
    for place, (icon, zone, colour) in enumerate(halves):
        half = FRect(strip.x + place * strip.w / 2, strip.y, strip.w / 2, strip.h)
        canvas.icon(icon, (half.x + 22, half.centery), 28)
        if is_blocked and not place:
            canvas.icon("cross", (half.x + 22, half.centery), 22)
        canvas.text(
            f"{'guards' if place else 'at the'} {zone}",
            FRect(half.x + 42, half.y, half.w - 50, half.h),
            LABEL,
            colour,
        )


def draw_tilt(canvas: Canvas, plate: FRect, rolled: Rolled, age: float, has_hit: bool) -> None:
    """The die, all that is added to it, and the sum."""
    draw_tilt_die(canvas, plate, rolled, age, has_hit, FRect(plate.x + 20, plate.centery - 20, 44, 44))
    terms, room = tilt_terms(rolled.roll), FRect(plate.x + 68, plate.y + 10, plate.w - 150, 36)
    width = room.w / len(terms)
    for place, (label, amount) in enumerate(terms):
        cell = FRect(room.x + place * width, room.y, width, room.h)
        colour = CREAM if place == 0 else GOOD if amount > 0 else BAD
        canvas.text(signed(amount), cell, Style("bold", min(28, width / 1.9)), colour, "centre")
        under = FRect(cell.x - 4, cell.bottom, cell.w + 8, 18)
        canvas.text(label, under, Style("plain", min(13, width / 3.3)), FADED_CREAM, "centre")
    if age >= TUMBLE_SECONDS:
        total = FRect(room.right, plate.y + 12, 74, plate.h - 24)
        canvas.text(f"= {rolled.total}", total, Style("bold", 34), GOLD, "centre", outline=2)


def junk_label_box(foot: Vector2, pitch: float) -> FRect:
    """`pitch` is from one pile to the next. On long lists the label takes two lines to fit."""
    return FRect(0, 0, min(86, pitch - 4), 21 if pitch > 88 else 34).move_to(midtop=foot + (0, 5))


def draw_junk_label(canvas: Canvas, foot: Vector2, junk: Junk, pitch: float) -> None:
    label = junk_label_box(foot, pitch)
    canvas.frame(label, INK, 0, 9)
    canvas.text(JUNK[junk].effect, label.inflate(-6, 0), _TINY, JUNK[junk].colour, "centre")


def draw_landing(canvas: Canvas, within: FRect, foot: Vector2, junk: Junk, is_own: bool) -> None:
    """Under the pile that the lit aim or guard is likeliest to end in."""
    words = f"{'Your' if is_own else 'His'} likely fall: {JUNK[junk].effect.lower()}"
    width = 196
    if junk == Junk.DUNG:
        words, width = f"{words}, so {_WIDE_OPEN}", 312
    label = FRect(0, 0, width, 24).move_to(midtop=foot + (0, 5)).clamp(within)
    canvas.frame(label, INK, 0, 9)
    canvas.text(words, label.inflate(-8, 0), Style("bold", 14), JUNK[junk].colour, "centre")


def grip_box(centre: Vector2, full: int) -> FRect:
    return FRect(0, 0, 30 + min(18 * full, 130), 22).move_to(center=centre)


def draw_grip(canvas: Canvas, centre: Vector2, grip: int, full: int, seat: int) -> None:
    """A notch for each point, and whose they are."""
    bar = grip_box(centre, full)
    canvas.frame(bar, INK, 0, 9)
    canvas.icon("fist", (bar.x + 11, bar.centery), 24)
    canvas.badge(LIVERIES[seat], (bar.right + 11, bar.centery), 26)
    pitch = (bar.w - 30) / full
    for notch in range(full):
        colour = IRON if notch >= grip else BAD if grip <= 2 else GOLD
        canvas.frame(FRect(bar.x + 25 + notch * pitch, bar.y + 5, pitch - 3, 12), colour, 0, 3)


def name_grip(canvas: Canvas, centre: Vector2, grip: int) -> None:
    tab = FRect(0, 0, 72, 24).move_to(midbottom=centre - (0, 9))
    canvas.frame(tab, INK, 0, 9)
    canvas.text(f"Grip {grip}", tab.inflate(-8, -2), Style("bold", 16), CREAM, "centre")


def draw_fall(canvas: Canvas, start: Vector2, end: Vector2, age: float) -> None:
    """A dotted arc, from the saddle to where he would come down."""
    crest = Vector2(end.x, start.y)
    for dot in range(8):
        share = (dot + age * 1.5 % 1) / 9
        at = start.lerp(crest, share).lerp(crest.lerp(end, share), share)
        canvas.disc(at, 4.5, INK)
        canvas.disc(at, 3, CREAM)
    canvas.line(end.move_towards(crest, 16), end, CREAM, 4, 15)


def draw_wide_open(canvas: Canvas, over: Vector2, age: float) -> None:
    """A tab on top of his wounds."""
    tab = FRect(0, 0, 132, 42).move_to(midbottom=over + (0, 7))
    canvas.frame(tab, INK, 0, 10)
    canvas.icon("target", (tab.x + 16, tab.centery), 24 + 3 * throb(6 * age))
    line = FRect(tab.x + 32, tab.y + 2, tab.w - 36, 21)
    canvas.text("Wide open!", line, Style("bold", 16), BAD)
    canvas.text(_WIDE_OPEN, line.move(0, 17), _TINY, CREAM)


def form_box(viewport: FRect, seat: int, passes: int) -> FRect:
    box = FRect(0, viewport.y + 1.5 * GAP, 104 + 31 * passes, 102)
    return box.move_to(right=viewport.right - GAP) if seat else box.move_to(left=viewport.x + 1.5 * GAP)
