"""The distance to beat, and each Ogre's card: tosses, advantages, and the sauce jar."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from game.commentary.git_tossing import words
from game.rules.geometry import inches
from game.rules.git_tossing.state import Advantage, Git, Loss, State
from game.rules.git_tossing.terms import ROUNDS
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.git_tossing.cast import ogre_figure
from game.scenes.git_tossing.sauce import Jars
from game.scenes.menu_parts import PLAYER_LABELS
from game.scenes.show import Show
from game.stage.canvas import FIGURES, SMALL, Canvas, Style
from game.stage.comfort import throb
from game.stage.focus import Control
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, INK, LIVERIES, SMALL_GAP, Colour
from game.stage.widgets import Widgets, column

_LOSS_ICONS: Mapping[Loss, str] = {
    Loss.SAUCED: "sauce",
    Loss.CROWD: "fork",
    Loss.PIT: "pit",
    Loss.CHEATED: "elf-meat",
}


def draw_scoreboard(widgets: Widgets, room: FRect, show: Show[State], jars: Jars, up: int | None) -> None:
    """`up` is the seat that is choosing, or else tossing."""
    plaque = FRect(room.topleft, (room.w, PLAQUE_HEIGHT))
    _draw_plaque(widgets.canvas, plaque, show)
    if own := words.own_stat_lines(show.state.terms):
        widgets.focus.add(Control("stat lines", plaque, focusable=False, tip=". ".join(own)))
    cards = column(FRect(room.x, plaque.bottom + SMALL_GAP, room.w, 104), SMALL_GAP)
    for seat in show.state.seats:
        _draw_card(widgets, cards(), show, seat, jars, seat == up)


def _draw_plaque(canvas: Canvas, plaque: FRect, show: Show[State]) -> None:
    state, leader = show.state, show.state.longest_toss()
    round_number = max(0, len(state.gits) - 1) // len(state.ogres) + 1
    facts = [
        f"Round {round_number} of {ROUNDS}",
        f"Field {inches(state.board.width)} × {inches(state.board.depth)}",
    ]
    if state.terms.first_to > 1:
        facts.insert(0, f"Contest {max(1, state.contest)}, first to {state.terms.first_to}")
    figure = draw_plaque(canvas, plaque, "To beat", facts)
    if leader is None:
        canvas.text("nothing yet", figure, Style("bold", 18))
    else:
        canvas.text(inches(state.gits[leader].score or 0), figure, FIGURES, GOLD, outline=1)
        owners = dict.fromkeys(state.gits[number].owner for number in state.leading_tosses())
        step = 18 / max(1, len(owners) - 1)  # there is room for two; more overlap
        for place, owner in enumerate(owners):
            canvas.badge(LIVERIES[owner], (figure.x + 62 + place * step, figure.y - 8), 18)


def _draw_card(widgets: Widgets, card: FRect, show: Show[State], seat: int, jars: Jars, is_up: bool) -> None:
    canvas, state, ogre = widgets.canvas, show.state, show.state.ogres[seat]
    wins = 34 * (state.terms.first_to > 1)
    draw_seat_card(widgets, card, show, seat, ogre_figure(seat), is_up, keep_clear=wins)
    if wins:
        canvas.icon("star", (card.right - 58, card.y + 20), 18, GOLD, alpha=1 if ogre.wins else 0.4)
        canvas.text(str(ogre.wins), FRect(card.right - 47, card.y + 10, 16, 20), Style("bold", 16), GOLD)
    _draw_advantages(widgets, FRect(card.x + 74, card.y + 33, 168, 30), show, seat, jars)

    thrown = [(number, git) for number, git in enumerate(state.gits) if git.owner == seat]
    longest = max(map(state.best, state.seats))
    for place in range(ROUNDS):
        cell = FRect(card.x + 11 + place * 78, card.bottom - 37, 74, 27)
        canvas.panel("slot", cell)
        number, git = thrown[place] if place < len(thrown) else (None, Git(seat))
        if git.score is None:
            bob = 0 if number is None else 3 * throb(show.app.clock * 8)
            head = "dwarf" if state.terms.git.kind == "dwarf" else "git"
            canvas.icon(head, (cell.centerx, cell.centery + bob), 24)
        else:
            _draw_toss(canvas, cell, git, GOLD if 0 < longest == git.score else CREAM)
        if git.technique:
            mark = (cell.right - 9, cell.bottom + 4)
            canvas.disc(mark, 11, INK)
            canvas.disc(mark, 10, FADED_CREAM)
            canvas.icon(git.technique, mark, 18)


def _draw_toss(canvas: Canvas, cell: FRect, git: Git, colour: Colour) -> None:
    mark = _LOSS_ICONS.get(git.loss, "cross") if git.loss else "target" if git.alive else "skull"
    canvas.icon(mark, (cell.x + 13, cell.centery), 16)
    box = FRect(cell.x + 22, cell.y + 3, cell.w - 26, cell.h - 6)
    canvas.text(inches(git.score or 0), box, Style("bold", 15), BAD if git.loss else colour, "centre")


def _draw_advantages(widgets: Widgets, row: FRect, show: Show[State], seat: int, jars: Jars) -> None:
    canvas, ogre = widgets.canvas, show.state.ogres[seat]
    # The jar goes last, as its key stands beside it.
    for place, advantage in enumerate(sorted(ogre.advantages, key=lambda each: each is Advantage.SAUCE)):
        square = FRect(row.x + place * 31, row.y, 30, 30)
        tip = f"{words.ADVANTAGES[advantage]}. {words.ADVANTAGE_BLURBS[advantage]}"
        if advantage is Advantage.SAUCE and jars.can_be_opened(seat):
            jars.draw_jar(widgets, square, seat, tip)
            continue
        is_spent = {Advantage.SAUCE: not ogre.has_sauce, Advantage.LUCK: not ogre.luck}.get(advantage, False)
        named = row if len(ogre.advantages) == 1 else square  # a lone one has its name beside it
        widgets.focus.add(Control(f"{advantage} {seat}", named, focusable=False, tip=tip))
        canvas.icon(advantage, square.center, 26, alpha=0.35 if is_spent else 1)
        if advantage is Advantage.LUCK:
            count = FRect(0, 0, 16, 16).move_to(center=Vector2(square.bottomright) - (2, 7))
            canvas.disc(count.center, 8, INK)
            canvas.text(str(ogre.luck), count, Style("bold", 13), CREAM, "centre")
    if len(ogre.advantages) < 2:
        label = (
            words.ADVANTAGES[ogre.advantages[0]]
            if ogre.advantages
            else PLAYER_LABELS[show.seats[seat].player]
        )
        if seat in jars.armed:
            label = "Dips the next git"
        indent = (58 if jars.can_be_opened(seat) else 42) * len(ogre.advantages)
        canvas.text(label, FRect(row.x + indent, row.y + 5, row.w - indent, 20), SMALL, FADED_CREAM)
