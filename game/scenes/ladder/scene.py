"""Joining the tribe, and making and answering challenges."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.match.joustin import JOUSTIN
from game.match.ladder import LONGEST_NEWS, MOST_HUMANS, Ladder
from game.match.seats import spare_name
from game.match.setup import fresh_seed
from game.rules.setup import Unplayable
from game.scenes.ladder.joust import LadderJoust
from game.scenes.ladder.rungs import draw_bout, draw_rungs
from game.scenes.lineup import Chair, known_humans
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground
from game.stage.beds import Ambience
from game.stage.canvas import BODY, LABEL, SMALL, Canvas
from game.stage.theme import BIG_GAP, CREAM, FADED_CREAM, GAP, GOLD
from game.stage.widgets import GO, PLANK, Widgets
from game.storage.ladder import LadderFile

_RULES = "Challenge the Orc directly above you. Beat him, and you take his rank and his stat line."


class LadderScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self.file = LadderFile(app.notify)
        self._picked = ""
        self._leaving = ""
        """Who has pressed Leave once."""
        self._having_a_go = ""
        """The human whose challenge is open. Once it is settled, the next human is picked."""
        self._shown_at: dict[str, float] = {}
        self._newcomer = Chair("", "human")
        self.resume()
        self._offer_a_name()

    def resume(self) -> None:
        self.file.refresh()
        ladder = self.file.ladder
        if self._picked not in [member.name for member in ladder.members]:
            self._picked = (ladder.humans() or ladder.members)[-1].name
        if ladder.challenge:
            if ladder.members[ladder.place(ladder.challenge.challenger)].player == "human":
                self._having_a_go = ladder.challenge.challenger
        elif self._having_a_go:
            # A new Warboss keeps the limelight.
            is_crowned = self._having_a_go == ladder.members[0].name
            self._picked = self._having_a_go if is_crowned else ladder.next_human(self._having_a_go)
            self._having_a_go = ""
        if not ladder.humans():
            self.focus.name = "Join"
        else:
            self.focus.name = (
                "challenge" if ladder.place(self._challenger()) else f"orc {ladder.members[1].name}"
            )

    def update(self, seconds: float) -> None:
        share, was = 1 - math.exp(-4 * seconds), self._shown_at
        places = {member.name: place for place, member in enumerate(self.file.ladder.members)}
        self._shown_at = {
            name: place + (was.get(name, place) - place) * (1 - share) for name, place in places.items()
        }

    def ambience(self) -> Ambience:
        return Ambience("joustin")

    def draw(self, widgets: Widgets) -> None:
        canvas, ladder = widgets.canvas, self.file.ladder
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1180, 692), "The tribe ladder")
        rungs = FRect(room.x + 4, room.y + 8, 580, room.h - 80)
        draw_rungs(widgets, rungs, ladder, self._shown_at, self._challenger(), self._pick)
        right = FRect(rungs.right + BIG_GAP + 6, room.y, room.w - rungs.w - BIG_GAP - 10, room.h)
        place = ladder.place(self._challenger())
        draw_bout(canvas, FRect(right.topleft, (right.w, 310)), ladder, place, self.app.clock)
        self._draw_challenge(widgets, FRect(right.x + 4, right.y + 322, right.w - 8, 66), place)
        canvas.text(self._advice(), FRect(right.x, right.y + 394, right.w, 26), LABEL, GOLD, "centre")
        self._draw_news(canvas, FRect(right.x, right.y + 424, right.w, 100))
        self._draw_foot(widgets, FRect(room.x, room.bottom - 48, room.w, 46))

    def _challenger(self) -> str:
        challenge = self.file.ladder.challenge
        return challenge.challenger if challenge else self._picked

    def _advice(self) -> str:
        if (challenge := self.file.ladder.challenge) and challenge.rowdy != self.file.ladder.rowdy:
            return f"This challenge keeps its {'Rowdy' if challenge.rowdy else 'Classic'} rules."
        if challenge:
            return "Nobody else jousts until this is settled."
        if self.file.ladder.humans():
            return "Pick a rung to choose who challenges."
        return "Join the tribe, and climb from Boy to Warboss."

    def _draw_news(self, canvas: Canvas, panel: FRect) -> None:
        news = self.file.ladder.news
        canvas.panel("slot", panel)
        if not news:
            canvas.text(_RULES, panel.inflate(-2 * BIG_GAP, -GAP), BODY, CREAM, "centre")
        for age, line in enumerate(news[:LONGEST_NEWS]):
            box = FRect(panel.x + 16, panel.y + 8 + 21 * age, panel.w - 32, 21)
            canvas.text(line, box, SMALL, FADED_CREAM if age else CREAM)

    def _draw_challenge(self, widgets: Widgets, box: FRect, place: int) -> None:
        ladder = self.file.ladder
        if place == 0:
            words = "There is nobody above. Pick the Orc below, to let him try his luck."
            widgets.canvas.text(words, box, BODY, CREAM, "centre")
            return
        above, challenger = ladder.members[place - 1 : place + 1]
        if ladder.challenge is None:
            label = "Challenge!" if "human" in (challenger.player, above.player) else "Watch them joust"
        else:
            label = "Carry on" if ladder.challenge.record else "Answer the challenge"
        note, tint = f"{challenger.name} challenges {above.name}", GO if ladder.humans() else PLANK
        widgets.button(label, box, self._joust, note=note, icon="boar", tint=tint, name="challenge")

    def _draw_foot(self, widgets: Widgets, row: FRect) -> None:
        humans = [member.name for member in self.file.ladder.humans()]
        widgets.button("Back", FRect(row.topleft, (130, row.h)), self.go_back)
        if len(humans) < MOST_HUMANS:
            name = FRect(row.x + 160, row.y, 214, row.h)
            widgets.text_field("newcomer", self._newcomer.name, name, self._newcomer.rename)
            join = FRect(name.right + GAP, row.y, 198, row.h)
            widgets.button("Join the tribe", join, self._join, tint=PLANK if humans else GO, name="Join")
        rules = "Rowdy rules" if self.file.ladder.rowdy else "Classic rules"
        widgets.stepper("rules", rules, FRect(row.x + 614, row.y, 196, row.h), self._switch_rules)
        if self._picked in humans and not self.file.ladder.challenge:
            label = "Really? The rank is lost" if self._leaving else f"{self._picked} leaves"
            widgets.button(label, FRect(row.right - 300, row.y, 300, row.h), self._leave, name="leave")

    def _switch_rules(self, step: int) -> None:
        rowdy = not self.file.ladder.rowdy
        self._change(lambda ladder: replace(ladder, rowdy=rowdy))
        self.focus.name = "rules"

    def _pick(self, name: str) -> None:
        if challenge := self.file.ladder.challenge:
            if name != challenge.challenger:
                self.refuse(f"{challenge.challenger}'s challenge has to be settled first.")
            return
        self._picked, self._leaving = name, ""
        if self.file.ladder.place(name):
            self.focus.name = "challenge"

    def _join(self) -> None:
        if self._change(lambda ladder: ladder.joined_by(self._newcomer.name)):
            self._picked, self._leaving, self._having_a_go = self.file.ladder.members[-1].name, "", ""
            self.focus.name = "challenge"
            self.app.speaker.play("cheer")
            self._offer_a_name()

    def _leave(self) -> None:
        if self._leaving:
            self._change(lambda ladder: ladder.left_by(self._leaving))
        self._leaving = "" if self._leaving else self._picked

    def _joust(self) -> None:
        seen = self.file.ladder

        def challenged(ladder: Ladder) -> Ladder:
            if ladder != seen:
                raise Unplayable("The ladder has changed in another window. Look again before you joust.")
            return ladder if ladder.challenge else ladder.challenged_by(self._picked, fresh_seed())

        self._leaving = ""
        if self._change(challenged):
            self.app.push(LadderJoust.for_challenge(self.app, self.file))

    def _change(self, change: Callable[[Ladder], Ladder]) -> bool:
        try:
            self.file.change(change)
        except Unplayable as reason:
            self.refuse(str(reason))
            return False
        finally:
            self.resume()
        return True

    def _offer_a_name(self) -> None:
        names = [*known_humans(self.app.settings), *JOUSTIN.seat_names]
        taken = [member.name for member in self.file.ladder.members]
        offered = spare_name(names, 0, taken)
        self._newcomer.name = offered if offered in names else ""
