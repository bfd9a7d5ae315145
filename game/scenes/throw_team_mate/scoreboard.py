"""The score or a puzzle's stars, and the card of the player being pointed at."""

from pygame import FRect

from game.commentary.throw_team_mate.words import player_name
from game.rules.numerals import fine_percent
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import STAR_SHARES
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.state import Phase, State
from game.rules.throw_team_mate.terms import Terms
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.show import Show
from game.scenes.throw_team_mate.cast import LOOKS
from game.stage.canvas import FIGURES, LABEL, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.theme import CREAM, FADED_CREAM, GOLD, INK, SMALL_GAP
from game.stage.widgets import Widgets, column

CARD = 72
_FINE = Style("plain", 13)
_FIGURES_MEAN = "Move is in squares. Agility helps to dodge, catch and land. Armour stops injuries."
_SKILLS_DO = {
    Skill.THROW_TEAM_MATE: "can throw a little one",
    Skill.ALWAYS_HUNGRY: "may eat him instead",
    Skill.REALLY_STUPID: "needs 4+ to act, or 2+ beside a brighter team-mate",
    Skill.BONE_HEAD: "needs 2+ to act",
    Skill.LONER: "wastes half his team re-rolls",
    Skill.STRONG_ARM: "+1 to a Short throw",
    Skill.ACCURATE: "+1 to throw",
    Skill.PASS: "re-rolls a fumble",
    Skill.RIGHT_STUFF: "can be thrown",
    Skill.DODGE: "re-rolls one dodge a drive",
    Skill.STUNTY: "dodges into tackle zones as easily as into the open, but is hurt worse",
    Skill.TITCHY: "+1 to dodge",
}


def seat_figure(terms: Terms | None, seat: int) -> str:
    """The team's thrower."""
    attackers = terms.level.drives[0].attackers if terms else ()
    kinds = (each.profile.kind for each in attackers if Skill.THROW_TEAM_MATE in each.profile.skills)
    return LOOKS[next(kinds, "troll")][0]


def draw_scoreboard(
    widgets: Widgets, room: FRect, show: Show[State], drive: Drive, inspected: int | None, stars: int
) -> None:
    """`drive` is the one on the pitch and `stars` are its plan's. Both may be a draft's."""
    canvas, state = widgets.canvas, show.state
    facts = [
        f"Throw: {'to come' if drive.throwers() else 'gone'}",
        f"Hand-off: {'used' if drive.has_handed_off else 'unused'}",
        f"Re-roll: {'in hand' if drive.can_reroll else 'none'}",
    ]
    if level := _level_at_the_end(state):
        facts = ["Level on points:", "fewest squares", "short wins"]
    plaque = FRect(room.topleft, (room.w, PLAQUE_HEIGHT))
    count = draw_plaque(canvas, plaque, "Your plan" if drive.is_puzzle else "Drive", facts)
    cards = column(FRect(room.x, plaque.bottom + SMALL_GAP, room.w, CARD), SMALL_GAP)
    for seat in range(state.terms.players):
        inside = draw_seat_card(
            widgets, cards(), show, seat, seat_figure(state.terms, seat), seat == show.status()[0]
        )
        if drive.is_puzzle:
            doing = "Planning" if state.chance is None else f"{fine_percent(state.chance)} to score"
            canvas.text(doing, FRect(inside.topleft, (inside.w - 30, 28)), LABEL, FADED_CREAM)
        else:
            points = f"{state.points[seat]} {'pt' if state.points[seat] == 1 else 'pts'}"
            canvas.text(points, FRect(inside.topleft, (84, 28)), Style("bold", 24), GOLD)
        if seat in level:
            ground = FRect(inside.right - 82, inside.y + 1, 80, 28)
            canvas.text(f"{state.squares_left[seat]} short", ground, Style("bold", 19), CREAM, "right")
            continue
        for token in range(state.rerolls[seat]):
            canvas.icon("reroll", (inside.right - 14 - 28 * token, inside.y + 15), 26)
    if drive.is_puzzle:
        _draw_stars(canvas, count.x, count.centery, stars, 3, 30)
        _draw_lesson(canvas, FRect(cards().topleft, (room.w, 204)), state)
    else:
        canvas.text(f"{state.round + 1} of {state.terms.drives}", count, FIGURES, GOLD, outline=1)
    if inspected is not None:
        _draw_player(widgets, room, drive, inspected)


def is_over(state: State) -> bool:
    return state.phase == Phase.BETWEEN and state.begun == state.terms.drives * state.terms.players


def _level_at_the_end(state: State) -> list[int]:
    """The seats that only the ground gained can part, once the last drive is over."""
    leaders = [seat for seat, points in enumerate(state.points) if points == max(state.points)]
    return leaders if is_over(state) and len(leaders) > 1 else []


def _draw_stars(canvas: Canvas, left: float, y: float, lit: int, count: int, size: float) -> None:
    for star in range(count):
        canvas.icon("star", (left + size * (star + 0.5), y), size, GOLD if star < lit else INK)


def _draw_lesson(canvas: Canvas, panel: FRect, state: State) -> None:
    level, room = state.terms.level, panel.inflate(-34, -26)
    canvas.panel("hide", panel)
    canvas.text(level.name, FRect(room.topleft, (room.w, 26)), Style("heading", 20), INK)
    canvas.text(level.blurb, FRect(room.x, room.y + 28, room.w, 80), SMALL, INK, top=True)
    for place, share in enumerate(STAR_SHARES):
        row = FRect(room.x, room.bottom - 22 * (3 - place), room.w, 22)
        _draw_stars(canvas, row.x, row.centery, place + 1, place + 1, 21)
        canvas.text(f"{share * level.par:.1%} to score", row, Style("bold", 15), INK, "right")


def _draw_player(widgets: Widgets, under: FRect, drive: Drive, number: int) -> None:
    canvas, player, profile = widgets.canvas, drive.players[number], drive.players[number].profile
    skills = ", ".join(skill.label for skill in profile.skills) or "No skills to speak of."
    height = 72 + canvas.text_size(skills, _FINE, under.w - 32).y
    card = FRect(under.x, under.bottom - height, under.w, height)
    room, name = card.inflate(-32, -22), player_name(drive, number).removeprefix("the ")
    canvas.panel("iron", card)
    tip = "\n".join([_FIGURES_MEAN, *(f"{each.label}: {_SKILLS_DO[each]}." for each in profile.skills)])
    widgets.focus.add(Control("player's card", card, focusable=False, tip=tip))
    canvas.text(name, FRect(room.topleft, (room.w, 22)), Style("bold", 18), GOLD)
    doing = "acting" if number == drive.active else "has acted" * player.has_acted
    doing = doing if player.is_standing or not player.at else player.stance
    canvas.text(doing, FRect(room.topleft, (room.w, 22)), _FINE, FADED_CREAM, "right")
    figures = f"Move {profile.movement} · Agility {profile.agility} · Armour {profile.armour}"
    canvas.text(figures, FRect(room.x, room.y + 23, room.w, 20), LABEL._replace(size=14), CREAM)
    canvas.text(skills, FRect(room.x, room.y + 45, room.w, room.h - 45), _FINE, FADED_CREAM, top=True)
