"""The ladder itself, and the two Orcs of a challenge, as they are drawn."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.match.ladder import Ladder, orc_at
from game.rules.joustin.odds import joust_odds
from game.rules.joustin.orcs import STATS
from game.rules.joustin.rowdy.state import WOUNDS_TIMES
from game.rules.joustin.terms import WORST_GRUDGE
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.stat_line import draw_stats
from game.scenes.menu_parts import draw_chances
from game.stage import figures, terrain
from game.stage.canvas import BODY, HEADING, LABEL, SMALL, Canvas
from game.stage.theme import BLOOD, CREAM, FADED_CREAM, GOLD, INK, LIVERIES, Colour
from game.stage.widgets import GO, PLANK, Widgets

_TRIBE: Colour = (120, 110, 84)
_DEFENDER: Colour = (48, 88, 164)
_ROPE: Colour = (212, 176, 112)
_RAIL = 20


def draw_rungs(
    widgets: Widgets,
    room: FRect,
    ladder: Ladder,
    shown_at: Mapping[str, float],
    picked: str,
    pick: Callable[[str], None],
) -> None:
    """`shown_at` has each Orc's place as it is drawn, which glides to the true one after a swap.

    The picked Orc and the one above him have the colours and badges that they would joust in.
    """
    tints = {ladder.place(picked): GO, ladder.place(picked) - 1: _DEFENDER}
    canvas, pitch = widgets.canvas, min(58, room.h / len(ladder.members))
    canvas.panel("slot", room.inflate(-_RAIL, 8))
    top = room.centery - pitch * len(ladder.members) / 2
    for x in (room.x - 4, room.right + 4 - _RAIL):
        canvas.panel("button", FRect(x, room.y - 16, _RAIL, room.h + 30), PLANK)
        for place in range(len(ladder.members)):
            _draw_lashing(canvas, FRect(x - 3, top + (place + 0.5) * pitch - 6, _RAIL + 6, 12))
    for place, member in enumerate(ladder.members):
        rung = FRect(room.x + 18, top + shown_at.get(member.name, place) * pitch + 3, room.w - 36, pitch - 6)
        is_human, orc = member.player == "human", orc_at(place)
        tint = tints.get(place, PLANK)
        widgets.button("", rung, partial(pick, member.name), tint=tint, name=f"orc {member.name}")
        colour = LIVERIES[0].colour if is_human else _TRIBE
        face = figures.portrait(orc_figure(orc), canvas.pixels(rung.h - 2), colour, "idle")
        canvas.stamp(face, (rung.x + 32, rung.centery - 1))
        if place in tints:
            canvas.badge(LIVERIES[tint != GO], (rung.x - 8, rung.centery), 28)
        words = FRect(rung.x + 64, rung.centery - 13, 170, 24)
        canvas.text(member.name, words, HEADING._replace(size=20), GOLD if is_human else CREAM, outline=1)
        canvas.text(orc.title, FRect(words.right + 6, words.y, 146, words.h), BODY)
        tally = FRect(rung.right - 142, words.y, 104, words.h)
        if member.grudge and ladder.is_next_joust_rowdy():
            tally.y -= 8
            canvas.text(f"grudge +{member.grudge}", tally.move(0, 15), SMALL, GOLD, "right", outline=1)
        canvas.text(f"won {member.wins}, lost {member.losses}", tally, SMALL, FADED_CREAM, "right")
        canvas.icon(
            "human" if is_human else "ai",
            (rung.right - 22, rung.centery - 1),
            20,
            None if is_human else FADED_CREAM,
        )


def _draw_lashing(canvas: Canvas, box: FRect) -> None:
    canvas.frame(box.inflate(3, 3), INK, 0, 4)
    for turn in range(3):
        canvas.frame(FRect(box.x, box.y + 4 * turn, box.w, 3), _ROPE, 0, 2)


def draw_bout(canvas: Canvas, card: FRect, ladder: Ladder, place: int, clock: float) -> None:
    """The Orc at this place facing the one above him, with the odds or his grudge; or the Warboss alone."""
    canvas.panel("hide", card)
    places = [place, place - 1] if place else [place]
    times = {"W": WOUNDS_TIMES} if ladder.is_next_joust_rowdy() else {}
    for seat, each in enumerate(places):
        orc, x = orc_at(each), card.x + card.w * (seat + 0.5) / len(places)
        pose, loop = ("idle", 2.6) if seat else ("shout", 1.1) if place else ("cheer", 0.8)
        at = (x, card.y + 128)
        canvas.stamp(terrain.base(LIVERIES[seat], canvas.pixels(30), is_painted=True), at)
        canvas.figure(orc_figure(orc), pose, clock / loop, at, 86, LIVERIES[seat].colour, flip=bool(seat))
        line = FRect(0, 0, card.w / len(places) - 24, 24).move_to(midtop=(x, card.y + 158))
        canvas.text(orc.title, line, LABEL, BLOOD, "centre")
        stats = [value * times.get(stat, 1) for stat, value in zip(STATS, orc.stats, strict=True)]
        draw_stats(canvas, FRect(0, 0, 232, 45).move_to(midtop=line.midbottom), stats)
    foot = FRect(card.x + 24, card.bottom - 76, card.w - 48, 64)
    if place and ladder.is_next_joust_rowdy():
        _draw_grudge(canvas, foot, ladder, place)
    elif place:
        names = [ladder.members[each].name for each in places]
        draw_chances(canvas, foot, names, [float(each) for each in joust_odds(*map(orc_at, places))], INK)
    else:
        canvas.text(f"{ladder.members[0].name} rules the tribe.", foot, HEADING, INK, "centre")


def _draw_grudge(canvas: Canvas, foot: FRect, ladder: Ladder, place: int) -> None:
    """Rowdy has no exact odds, since they depend on how the two play."""
    challenger = ladder.members[place]
    for notch in range(WORST_GRUDGE):
        at = (foot.x + 22 + 38 * notch, foot.centery - 2)
        canvas.icon("skull", at, 36, alpha=1 if notch < challenger.grudge else 0.2)
    line = FRect(foot.x + 130, foot.y + 2, foot.w - 130, 26)
    if challenger.grudge:
        heading = f"{challenger.name}'s grudge: +{challenger.grudge}"
        words = "When he challenges, it adds to tilts and warcry."
    else:
        heading, words = "No grudge yet", "Each defeat adds +1 to every tilt of his next try."
    canvas.text(heading, line, HEADING, BLOOD)
    canvas.text(words, line.move(0, 27), BODY, INK)
