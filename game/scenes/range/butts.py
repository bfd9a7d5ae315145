"""The meadow, laid out for one guess, and the pacing that settles it."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.match.eye import Guess, pick_spot
from game.rules.geometry import INCH, inches, tape_measure
from game.rules.git_tossing.state import State
from game.scenes.git_tossing.arena import OGRE_BASE, Arena
from game.scenes.git_tossing.cast import Cast
from game.scenes.git_tossing.marks import draw_corner, draw_cross
from game.scenes.git_tossing.venue import paint_arena
from game.scenes.range import words
from game.stage import effects, terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.place import Place
from game.stage.theme import CREAM, GOLD
from game.stage.timeline import Beat, Timeline, smooth

MOST_SLACK = 1.25
"""How much wider than a contest's the shot may be. A contest varies less, but changes less often."""
_NO_CLOSE_UPS = 1.25
"""The least `closest` at which the ground is painted as sharp as the screen."""


class Butts(Place[None]):
    """The ground, the crowd, the corner, the turn and the scale are all new, so pixels cannot be learnt."""

    def __init__(self, state: State, rng: Random) -> None:
        ground, seed = state.terms.level.ground, rng.randrange(10**6)
        arena = self._arena = Arena(state.board, rng)
        number = rng.randrange(len(arena.corners))
        corner = state.board.corners()[number]
        spot = pick_spot(state.board, corner, rng)
        self.distance = tape_measure(corner, spot)
        self.corner, self.spot = arena.plane(corner), arena.plane(spot)
        self.paced = 0
        self._guess: Guess | None = None

        cast = self._cast = Cast(state, arena, rng)
        self._ogre = cast.ogres[0]
        self._ogre.at, self._ogre.pose = arena.stand(number), "idle"
        self._ogre.face(Vector2())
        self._git = cast.new_git(0, cast.huddle_spot(0, 0))
        cast.referee.at = cast.referee_post(self._ogre)
        self._plates = [arena.stand(each) for each in range(len(arena.corners))]
        shot = arena.wide_shot.scale_by(rng.uniform(1, MOST_SLACK))
        super().__init__(Camera(shot, _NO_CLOSE_UPS), partial(paint_arena, arena, ground, seed))

    def pace_out(self, guess: Guess, timeline: Timeline, sound: Callable[[str], None]) -> Beat:
        """The git runs to where the guess would put him, while the referee paces out the truth."""
        referee, git, ogre = self._cast.referee, self._git, self._ogre
        along = (self.spot - self.corner).normalize()
        ogre.say(f"{inches(guess.guess)}!", 1.1)
        ogre.react("shout", 0.5)
        sound("patter")
        git.is_foremost = True
        git.go(self.corner, self.corner + along * guess.guess / INCH, seconds=0.9, gait="run")
        start = self._cast.first_paces(self.corner, self.spot)
        referee.go(start, seconds=0.4, gait="walk")
        yield from timeline.wait(0.42)
        seconds = 0.55 + self.distance / INCH / 30
        referee.go(self.spot, seconds=seconds, gait="walk")
        for share in timeline.over(seconds):
            left = start.distance_to(self.spot) * INCH * (1 - smooth(share))
            before, self.paced = self.paced, round(self.distance - left)
            if self.paced // (3 * INCH) > before // (3 * INCH):
                sound("step")
            yield

    def settle(self, guess: Guess, turn: int) -> str:
        """Everybody reacts. Returns the sound that they make."""
        self._guess = guess
        referee, git, miss = self._cast.referee, self._git, abs(guess.error)
        referee.go(self.spot - self._downwards() * 5.5, seconds=0.4, gait="walk", facing=self.spot)
        git.say(words.remark(guess, turn), 60)
        if words.is_spot_on(guess) or miss < words.CLOSE:
            self.effects.burst(effects.STARS, self.spot)
            git.strike("cheer")
            self._ogre.strike("cheer")
            self._cast.rouse_crowd("cheer", 2)
            return "record" if words.is_spot_on(guess) else "cheer"
        referee.strike("shrug" if miss >= words.WILD else "point")
        self._ogre.strike("sulk" if miss >= words.WILD else "idle")
        return "laugh" if miss >= words.WILD else "groan"

    def actors(self) -> list[Actor]:
        return [self._ogre, self._git, self._cast.referee, *self._cast.fans, *self._cast.props]

    def draw_flat_things(self, canvas: Canvas, state: None) -> None:
        for at in self._plates:
            self.camera.lay(canvas, terrain.throwing_plate, OGRE_BASE * 1.5, at)

    def draw_marks(self, canvas: Canvas, state: None) -> None:
        if self.paced:
            end = self.corner.move_towards(self.spot, self.paced / INCH)
            canvas.line(self.camera.to_screen(self.corner), self.camera.to_screen(end), CREAM)
            draw_cross(canvas, self.camera.to_screen(self.spot), GOLD)

    def draw_labels(self, canvas: Canvas, state: None, viewport: FRect) -> None:
        """While he judges, the marks are over the figures, as a near Ogre would hide them.

        Speech keeps off the cross, the distance and the git who marks the guess.
        """
        draw_corner(canvas, self.camera.to_screen(self.corner))
        canvas.bubbles.append(FRect(0, 0, 48, 48).move_to(center=self.camera.to_screen(self.spot)))
        if not self.paced:
            draw_cross(canvas, self.camera.to_screen(self.spot), GOLD)
        else:
            end = self.camera.to_screen(self.corner.move_towards(self.spot, self.paced / INCH))
            box = (
                FRect(0, 0, 140, 36)
                .move_to(center=end + self._downwards().elementwise() * Vector2(62, 40))
                .clamp(viewport)
            )
            label = inches(self.distance if self._guess else self.paced // INCH * INCH)
            colour = words.colour_of(self._guess) if self._guess else CREAM
            canvas.text(label, box, Style("bold", 28), colour, "centre", outline=2.5)
            if self._guess:  # before that it moves, and would push the Ogre's call about
                tall, feet = self._git.height * self.camera.inch, self.camera.to_screen(self._git.at)
                canvas.bubbles += [box.inflate(-44, 0), FRect(0, 0, tall / 2, tall).move_to(midbottom=feet)]

    def _downwards(self) -> Vector2:
        """Square to the tape, on the side where nobody who stands on it can hide a label."""
        aside = (self.spot - self.corner).rotate(90).normalize()
        return aside if aside.y > 0 else -aside
