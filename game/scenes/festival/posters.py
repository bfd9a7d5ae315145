"""The Festival's title picture and its rules on one screen."""

import math
from functools import lru_cache, partial

from pygame import FRect, Vector2

from game.rules.festival.standings import MOST_STAKED, PLACE_POINTS, TEETH_A_POINT
from game.rules.festival.state import OPENING_TEETH
from game.scenes import posters
from game.scenes.festival import cast, sparkle
from game.scenes.festival.cast import Crowd
from game.scenes.festival.grounds import paint_fair
from game.scenes.posters import Note
from game.stage.actors import Actor
from game.stage.canvas import Canvas, Style
from game.stage.theme import CREAM, INK, LIVERIES
from game.stage.timeline import hump

_INCH = 37
_DEVICES = ("boar", "skull", "squig", "mushroom")
_STEPS = (
    (
        "Bet",
        f"You have {OPENING_TEETH} teeth. Before each event, stake up to {MOST_STAKED} on who will win it.",
    ),
    ("Play", "Every tribe takes part in each event. A game for two is played as a knock-out."),
    ("Score", f"Places are worth {', '.join(map(str, PLACE_POINTS))} points. Tribes that tie share theirs."),
    ("Wear it", "Most points takes the cloak. A tie goes to most events won, and then to a joust."),
)
_NOTES = (
    Note("tooth", "A right bet", "Pays your stake times the number of tribes."),
    Note("star", "Teeth count", f"Every {TEETH_A_POINT} that you hold at the end are a point."),
    Note("reroll", "The leg-up", "A tribe lying last alone gets one re-roll in the next event."),
    Note("flag", "The bye", "In a knock-out of three, the last tribe goes straight to the final."),
)
_KEYS = "To bet: click a tribe and a stake, or use left and right and then 0 to 3. It is saved as you play."


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    """Each chief in turn tries the cloak on, to the Dwarf's disgust."""
    origin = Vector2(stage.x + 890, stage.y + 430)
    pixel = (round(origin.x * canvas.unit), round(origin.y * canvas.unit))
    canvas.surface.blit(paint_fair(canvas.surface.size, pixel, _INCH * canvas.unit), (0, 0))
    sky = FRect(stage.x + 540, stage.y + 60, 700, 110)
    sparkle.draw_fireworks(canvas, sky, tuple(livery.colour for livery in LIVERIES[:4]), clock, -math.inf)
    wearer, crowd = int(clock / 4) % len(_DEVICES), _crowd()

    def stand(actor: Actor, figure: str, pose: str) -> None:
        phase = actor.phase + clock / (2.6 if pose in ("idle", "sulk") and figure != "torch" else 0.65)
        at = origin + actor.at * _INCH
        canvas.figure(figure, pose, phase, at, actor.height * _INCH, actor.colour, actor.flip)

    for torch in crowd.torches[:2]:
        sparkle.draw_torchlight(canvas, origin + (torch.at - (0, 2.7)) * _INCH, 2.8 * _INCH, clock)
    tribes = [cast.Tribe(seat, "", device, cast.spot(seat, 4)) for seat, device in enumerate(_DEVICES)]
    sparkle.draw_glow(canvas, origin + (tribes[wearer].chief.at - (0, 2)) * _INCH, 170, (230, 190, 110))
    for tribe in tribes:
        stand(tribe.banner, tribe.banner.figure, "idle")
    for tribe in sorted(tribes, key=lambda tribe: tribe.seat == wearer):
        if tribe.seat == wearer:
            stand(tribe.chief, cast.champion(wearer), "cheer")
        else:
            stand(tribe.chief, tribe.chief.figure, "idle")
    for torch in crowd.torches[:2]:
        stand(torch, "torch", "idle")
    for actor, backs, _ in sorted(crowd.fans, key=lambda fan: fan.actor.at.y):
        if abs(actor.at.x) < 10:
            stand(actor, actor.figure, "cheer" if backs == wearer else "idle")
    for actor, pose in ((crowd.cloak, "bare"), (crowd.bookie, "idle"), (crowd.dwarf, "rage")):
        stand(actor, actor.figure, pose)


@lru_cache(maxsize=1)
def _crowd() -> Crowd:
    return Crowd(len(_DEVICES))


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "Score the most points over a programme of games, and win a Dwarf's beard cloak."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Nobody is out of it until the teeth are counted", _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    red, blue, yellow = (livery.colour for livery in LIVERIES[:3])
    slow, quick = clock / 2.6, clock / 0.65
    match step:
        case 0:
            canvas.figure(cast.chief(None, 0), "idle", slow, ground + (-70, 6), 112, red)
            canvas.figure("festival-bookie", "idle", slow, ground + (70, 6), 108, (232, 176, 64), flip=True)
            for tooth in range(MOST_STAKED):
                share = (clock * 0.7 + tooth / MOST_STAKED) % 1
                canvas.icon("tooth", ground + (-24 + 64 * share, -60 + 30 * share - 66 * hump(share)), 24)
        case 1:
            canvas.figure("ogre-1", "laugh", quick, ground + (-70, 6), 116, blue)
            canvas.figure("squig-1", "hop", quick, ground + (22, 10), 62, red)
            canvas.figure("snotling", "run", clock / 0.35, ground + (92, 10), 52, yellow)
        case 2:
            for x, seat, rise in ((-80, 1, 40), (0, 0, 56), (80, 2, 28)):
                block = FRect(ground + (x - 38, 14 - rise), (76, rise))
                canvas.frame(block.inflate(4, 4), INK, 0, 5)
                canvas.frame(block, LIVERIES[seat].colour, 0, 4)
                canvas.text(f"+{PLACE_POINTS[seat]}", block, Style("bold", 22), CREAM, "centre", outline=1.5)
                pose, phase = ("idle", slow) if seat else ("cheer", quick)
                canvas.figure(cast.chief(None, seat), pose, phase, block.midtop, 72, LIVERIES[seat].colour)
        case _:
            canvas.figure(cast.champion(1), "cheer", quick, ground + (-40, 6), 118, blue)
            canvas.figure(
                "festival-shorn-dwarf", "rage", quick, ground + (84, 8), 74, (84, 120, 96), flip=True
            )
