"""What a human Orc is asked under Rowdy rules: his secret plan for a pass, and his move on foot."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.ai.joustin.rowdy.brawl import boot_prospect
from game.ai.joustin.rowdy.plans import landing
from game.rules.dogs.rolls import hindrance
from game.rules.joustin.rolls import CHARGE_BONUS, SEATS, rival
from game.rules.joustin.rowdy import rolls
from game.rules.joustin.rowdy.junk import Junk, Pile
from game.rules.joustin.rowdy.questions import Brawl
from game.rules.joustin.rowdy.state import LOUDEST, Breath, Move, RowdyState, Zone
from game.scenes.ballot import Ballot
from game.scenes.joustin.rowdy import signs
from game.scenes.joustin.rowdy.looks import JUNK, ZONE_ICONS, picture
from game.scenes.joustin.rowdy.venue import PILE_HEIGHT, RowdyVenue, junk_spot
from game.scenes.show import Give, Prompt
from game.stage.canvas import LABEL, Style
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.inputs import Click, Input, Press
from game.stage.theme import BAD, CREAM, FADED_CREAM, FADED_INK, GOLD, GOOD, INK, SMALL_GAP, Colour
from game.stage.widgets import GO, PLANK, Widgets, column

ROW, CRY_ROW = 64, 46
_NAME, _NOTE = Style("heading", 20), Style("plain", 13)
_FORM_TIP = "His past plans, the latest at the right. A gold ring marks an aim that his boar helped."
_GUARDING: Colour = (70, 88, 120)


def _option(
    widgets: Widgets,
    row: FRect,
    key: int,
    icon: str,
    name: str,
    note: str,
    press: Callable[[], None],
    tint: Colour,
) -> None:
    canvas = widgets.canvas
    widgets.button("", row, press, tint=tint, shortcut=str(key), name=f"option {key}")
    canvas.icon(icon, (row.x + 25, row.centery - 1), 36)
    canvas.text(name, FRect(row.x + 47, row.y + 3, row.w - 60, 23), _NAME, outline=1)
    canvas.text(note, FRect(row.x + 47, row.y + 25, row.w - 86, row.h - 30), _NOTE, top=True)


class _WithWarcry(Prompt):
    """Three options, and under them the warcry, to be switched on first."""

    def __init__(self, state: RowdyState, seat: int, give: Give) -> None:
        super().__init__(seat, "", "")
        self._state, self._give = state, give
        self.shouts = False

    def height(self) -> float:
        return 3 * (ROW + SMALL_GAP) - SMALL_GAP + (CRY_ROW + SMALL_GAP) * bool(self._state.lungs[self.seat])

    def _breath(self) -> Breath:
        return Breath.SHOUT if self.shouts else Breath.HOLD

    def _draw_warcry(self, widgets: Widgets, room: FRect, gain: str, if_held: str) -> None:
        def switch() -> None:
            self.shouts = not self.shouts

        if self._state.lungs[self.seat]:
            widgets.button(
                f"{'Shouting' if self.shouts else 'Warcry'}: {gain}",
                FRect(room.x, room.bottom - CRY_ROW, room.w, CRY_ROW),
                switch,
                note="Again to hold it in" if self.shouts else if_held,
                icon="warcry",
                tint=GO if self.shouts else PLANK,
                shortcut="w",
                name="warcry",
            )


class PlanPrompt(_WithWarcry):
    """An aim, then a guard. With a human rival at the screen, nothing that is drawn depends on the keys."""

    def __init__(
        self, state: RowdyState, venue: RowdyVenue, seat: int, name: str, is_overlooked: bool, give: Give
    ) -> None:
        super().__init__(state, seat, give)
        self._venue, self._name, self._is_overlooked = venue, name, is_overlooked
        self._picked: list[Zone] = []
        self._has_pointed = False
        self._shouts_unseen = False
        choices = [[f"Aim at his {zone}" for zone in Zone], [f"Guard your {zone}" for zone in Zone]]
        choices += [["Spend your warcry", "Hold it in"]] * bool(state.lungs[seat])
        self._ballot = Ballot(choices, self._ride_unseen)
        self._reword()

    def update(self, seconds: float) -> None:
        self._ballot.update(seconds)

    def height(self) -> float:
        return super().height() + 30

    def handle(self, given: Input) -> bool:
        self._has_pointed |= isinstance(given, Click)
        if self._is_overlooked and isinstance(given, Press) and given.key == "w":
            # With nothing to show whether it is on, a second press must not switch it off.
            self._shouts_unseen = bool(self._state.lungs[self.seat])
            return True
        return self._is_overlooked and not self._picked and self._ballot.handle(given)

    def _breath(self) -> Breath:
        return Breath.SHOUT if self._shouts_unseen else super()._breath()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        if self._picked:
            back = FRect(room.x, room.y - 7, room.w, 32)
            widgets.button("Start again", back, self._start_again, shortcut="a", focusable=False)
        else:
            hint = (
                worded("Keys 1 to 3 and W leave no trace.\n") * self._is_overlooked
                + "Odds to hit, before his own plan:"
            )
            widgets.canvas.text(hint, FRect(room.x, room.y - 10, room.w, 34), _NOTE, FADED_INK)
        rows = column(FRect(room.x, room.y + 30, room.w, ROW), SMALL_GAP)
        if len(self._picked) == 2:
            # One click more takes the pointer off the guard that he picked.
            done = FRect(room.x, room.bottom - CRY_ROW, room.w, CRY_ROW)
            widgets.button("Ready!", done, self._ride, tint=GO)
            return
        for key, zone in enumerate(Zone, start=1):
            name, note = self._guard_words(zone) if self._picked else self._aim_words(zone)
            tint = _GUARDING if self._picked else PLANK
            _option(widgets, rows(), key, ZONE_ICONS[zone], name, note, partial(self._pick, zone), tint)
        lungs = self._state.lungs[self.seat]
        self._draw_warcry(
            widgets, room, f"+{lungs}", f"Or +{lungs + 1} next pass" if lungs < LOUDEST else "At its loudest"
        )

    def draw_on_field(self, widgets: Widgets) -> None:
        """The three zones and their marks, to click, and the pile that the lit one would throw him at."""
        if len(self._picked) == 2:
            return
        canvas, venue = widgets.canvas, self._venue
        whose = self.seat if self._picked else rival(self.seat)
        hovered = widgets.focus.hovered()
        lit = (
            hovered.name if hovered and hovered.name.startswith("zone") else widgets.focus.name or "option 1"
        )
        for key, zone in enumerate(Zone, start=1):
            is_lit = lit in (f"zone {key}", f"option {key}") and not self._ballot.is_open()
            spot = self._draw_mark(widgets, whose, zone, key, is_lit)
            widgets.focus.add(Control(f"zone {key}", spot, partial(self._pick, zone), focusable=False))
            if is_lit:
                self._mark_landing(widgets, zone, whose)
        for side in SEATS if self._state.seen else ():
            box = signs.form_box(venue.camera.viewport, side, len(self._state.seen))
            widgets.focus.add(Control(f"form {side}", box, focusable=False, tip=_FORM_TIP))
        if self._is_overlooked and not self._picked:
            self._ballot.draw(canvas, venue.camera.viewport)

    def _draw_mark(self, widgets: Widgets, whose: int, zone: Zone, key: int, is_lit: bool) -> FRect:
        """One sign that points at the zone. Returns the two of them, to be clicked."""
        canvas, camera, way = widgets.canvas, self._venue.camera, self._venue.jousters[whose].way
        at, is_favoured = (
            camera.to_screen(self._venue.zone_spot(whose, zone)),
            zone == self._state.favoured[rival(whose)],
        )
        root = at + (way * 2.7 * camera.inch, 0)  # clear of the boar's snout
        sign = FRect(0, 0, 100 + is_favoured * (90 if self._picked else 66), 32)
        sign.center, edge = root + (way * sign.w / 2, 0), GOLD if is_lit else FADED_CREAM
        canvas.line(root, at + (way * 0.9 * camera.inch, 0), edge, 4 if is_lit else 2, 13 if is_lit else 9)
        canvas.frame(sign.inflate(6, 6) if is_lit else sign.inflate(3, 3), edge, 0, 12)
        canvas.frame(sign, INK, 0, 10)
        widgets.key_cap(str(key), Vector2(sign.x + 19, sign.centery))
        canvas.text(zone.title(), FRect(sign.x + 38, sign.y, 56, sign.h), LABEL, GOLD if is_lit else CREAM)
        if is_favoured:
            note = FRect(sign.x + 94, sign.y + 1, sign.w - 102, sign.h)
            words, colour = ("his boar", BAD) if self._picked else ("boar", GOOD)
            canvas.text(f"{words} +{rolls.BOAR_BONUS}", note, Style("bold", 15), colour, "right")
        if is_lit:
            canvas.ring(at, 0.8 * camera.inch, GOLD, 3)
        return sign.union(FRect(0, 0, 3 * camera.inch, 1.3 * camera.inch).move_to(center=at))

    def _mark_landing(self, widgets: Widgets, zone: Zone, victim: int) -> None:
        edge = self._his_edge(zone) if victim == self.seat else self._edge(zone)
        if pile := _likeliest_landing(self._state, victim, zone, edge):
            venue, foot = self._venue, junk_spot(pile.x)
            saddle, top = venue.zone_spot(victim, Zone.BOOTS), foot - (0, PILE_HEIGHT)
            signs.draw_fall(
                widgets.canvas, venue.camera.to_screen(saddle), venue.camera.to_screen(top), venue.age
            )
            signs.draw_landing(
                widgets.canvas,
                venue.camera.viewport,
                venue.camera.to_screen(foot),
                pile.junk,
                victim == self.seat,
            )

    def _pick(self, zone: Zone) -> None:
        if len(self._picked) == 2:
            return
        self._picked.append(zone)
        self._ballot.close()
        if len(self._picked) == 2 and not (self._is_overlooked and self._has_pointed):
            self._ride()
        self._reword()

    def _ride(self) -> None:
        self._give((*self._picked, self._breath()))

    def _ride_unseen(self, aim: int, guard: int, breath: int = 1) -> None:
        self._give((list(Zone)[aim], list(Zone)[guard], (Breath.SHOUT, Breath.HOLD)[breath]))

    @property
    def has_aimed(self) -> bool:
        return bool(self._picked)

    def _start_again(self) -> None:
        self._picked.clear()
        self._shouts_unseen = False
        self._reword()

    def _reword(self) -> None:
        state, step = self._state, len(self._picked)
        aimed = "" if self._is_overlooked or not step else f"You aim at his {self._picked[0]}. "
        self.title = f"{self._name}: {('aim!', 'guard!', 'ready?')[step]}"
        self.text = (
            "Pick where to hit him. Win tilts until his grip is gone, and he falls.",
            f"{aimed}Guess his aim, and your shield takes {state.shields[self.seat]} off his tilt.",
            "Your plan is hidden. Click below, and your rival may look again.",
        )[step]

    def _edge(self, aim: Zone) -> int:
        state, seat = self._state, self.seat
        bonus = rolls.BOAR_BONUS * (aim == state.favoured[seat]) + state.lungs[seat] * self.shouts
        return rolls.standing_edge(state, seat) + bonus

    def _his_edge(self, aim: Zone) -> int:
        state, other = self._state, rival(self.seat)
        return rolls.standing_edge(state, other) + rolls.BOAR_BONUS * (aim == state.favoured[other])

    def _aim_words(self, zone: Zone) -> tuple[str, str]:
        """The chances are against a rival who gets nothing from his own plan."""
        state, other, edge = self._state, rival(self.seat), self._edge(zone)
        clear, blocked = rolls.tilt_chance(edge), rolls.tilt_chance(edge - state.shields[other])
        bonus = f" +{rolls.BOAR_BONUS}" * (zone == state.favoured[self.seat])
        pile = _likeliest_landing(state, other, zone, edge)
        return (
            f"{zone.title()}{bonus}",
            f"{clear:.0%} ({blocked:.0%} if guarded)\nLikely fall: {pile.junk if pile else 'dirt'}",
        )

    def _guard_words(self, zone: Zone) -> tuple[str, str]:
        state, other = self._state, rival(self.seat)
        is_favoured = zone == state.favoured[other]
        helped = f"His boar gives +{rolls.BOAR_BONUS}" if is_favoured else "No boar bonus"
        pile = _likeliest_landing(state, self.seat, zone, self._his_edge(zone))
        return zone.title(), f"{helped}\nLikely fall: {pile.junk if pile else 'dirt'}"


def _likeliest_landing(state: RowdyState, victim: int, aim: Zone, edge: int) -> Pile | None:
    """If this tilt unseats him."""
    ways: Counter[Pile | None] = Counter()
    for lead, _ in rolls.LEADS:
        if lead + edge >= state.grips[victim]:
            ways[landing(state, victim, aim, lead + edge)] += 6 - abs(lead)
    return max(ways, key=ways.__getitem__, default=landing(state, victim, aim, state.grips[victim]))


class BrawlPrompt(_WithWarcry):
    def __init__(self, state: RowdyState, venue: RowdyVenue, question: Brawl, name: str, give: Give) -> None:
        super().__init__(state, question.seat, give)
        seat, other = self.seat, rival(self.seat)
        self._venue, self._may_boot = venue, (Move.BOOT, Breath.HOLD) in question.options
        hindered = len(hindrance(state.pack, seat))
        self._pile, self._reaches = boot_prospect(
            state.piles, state.spots[other], state.way_back(other), hindered
        )
        edges = (
            f"You charge, at Strength +{CHARGE_BONUS}." * bool(state.charge_bonus(seat)),
            "He is wide open: every blow hits." * rolls.is_wide_open(state, other),
        )
        self.title = f"{name}: fight!"
        self.text = " ".join(filter(None, edges)) or "Pick a move. Then it is his turn."

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, ROW)), SMALL_GAP)
        for key, (move, icon, name, catch) in enumerate(
            (
                (Move.CHOP, "sword", "Chop", "Keeps your guard up"),
                (Move.WALLOP, "wallop", "Wallop", "Leaves you wide open"),
            ),
            start=1,
        ):
            press = partial(self._swing, move)
            _option(widgets, rows(), key, icon, name, f"{self._prospect(move)}\n{catch}", press, PLANK)
        row, pile = rows(), self._pile
        if not self._may_boot:
            widgets.canvas.text("Never two boots running.", row, _NOTE, INK, "centre")
        else:
            note = "Only dirt behind him"
            if pile and self._reaches:
                note = f"{self._reaches:.0%} into the {pile.junk}\n{_BOOTED[pile.junk]}"
            icon = picture(pile.junk) if pile and self._reaches else "boot"
            _option(widgets, row, 3, icon, "Boot", note, partial(self._give, (Move.BOOT, Breath.HOLD)), PLANK)
        self._draw_warcry(widgets, room, f"+{rolls.SHOUTED_ATTACKS}", "Attacks, one swing")

    def draw_on_field(self, widgets: Widgets) -> None:
        if self._may_boot and self._pile and self._reaches:
            # On the pile itself: an Orc may be standing right over it, and another pile beside it.
            camera, way = self._venue.camera, -self._venue.jousters[rival(self.seat)].way
            pile = camera.to_screen(junk_spot(self._pile.x) - (0, PILE_HEIGHT / 2))
            widgets.canvas.ring(pile, 0.8 * camera.inch, JUNK[self._pile.junk].colour, 4)
            widgets.canvas.icon("boot", pile - (way * 15, -6), 32)
            widgets.key_cap("3", pile + (way * 15, 6))

    def _swing(self, move: Move) -> None:
        self._give((move, self._breath()))

    def _prospect(self, move: Move) -> str:
        chances = rolls.swing_chances(self._state, self.seat, move, self.shouts)
        left = self._state.wounds[rival(self.seat)]
        ends_it = sum(chances[left:])
        if left == 1:
            return f"Knock-out: {_percent(ends_it)}"
        usual = round(sum(min(lost, left) * chance for lost, chance in enumerate(chances)), 1)
        # In small type, "1.0" reads as "10".
        wounds = "1 wound" if usual == 1 else f"{usual:g} wounds"
        return f"{wounds}, KO {_percent(ends_it)}" if ends_it >= 0.005 else f"About {wounds}"


_BOOTED = {
    Junk.ROCKS: "He loses a wound",
    Junk.DUNG: "Go again: all blows hit",
    Junk.HAY: "It does him no harm",
    Junk.BEER: "He gets a warcry",
}


def _percent(chance: float) -> str:
    """A sword is never certain."""
    return f"{min(chance, 0.99):.0%}"
