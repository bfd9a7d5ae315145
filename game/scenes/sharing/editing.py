"""Choosing what a GIF shows: which moments, which frames of each, and from where."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.commentary.moments import Moment
from game.engine.events import Event, StepEnded
from game.scenes.sharing.rehearsal import Performance, Tick, frames_in, rehearse
from game.scenes.sharing.titles import FIELD_HEIGHT

_AUDITIONS = 7
_EVENTS_BEFORE, _EVENTS_AFTER = 60, 12
"""A clip is taken from its moment's step, and from no more of a long one than this."""
_LONGEST_TAKE = frames_in(90)
_WIND_UPS = {1: frames_in(2), 2: frames_in(2.8), 3: frames_in(3.6)}
"""The most, for a moment of each weight."""
_LEAST_WIND_UP = frames_in(0.9)
_PAYOFF = frames_in(1.55)
_LULL = frames_in(0.25)
"""After this long with nobody moving, as while dice are rolled, a highlight hurries."""
_HURRY = 6
_SHORTEST_SHOT = frames_in(1)
_LOOSEST = 1.3
"""One shot serves for as long as it need be no more than this much wider than the closest wanted."""
_ASPECT = 16 / 9
_CORE = 0.45
"""The share of the game's own view that is kept, even if all the action is elsewhere."""
_ELBOW_ROOM = 2.5
_BANNER = 0.4
"""The share of a picture, from the top, that a game may cover to announce a score."""
_CALL_ROOM = 36
"""Under a game's boards, in layout units, for the word that calls the outcome."""


class Frame(NamedTuple):
    tick: int
    """Counted from the start of its take."""
    shot: FRect
    moment: Moment | None


class Take(NamedTuple):
    """Events to be acted out at normal speed, and the frames of them that are kept."""

    stretch: range
    frames: list[Frame]


def whole(stretch: range, ticks: Sequence[Tick]) -> Take:
    return Take(stretch, [Frame(number, shot, None) for number, shot in enumerate(shots(ticks))])


def highlights(
    performance: Performance, events: Sequence[Event], moments: Sequence[Moment], room: int
) -> Generator[None, None, list[Take]]:
    """Clips of the best moments, in the order that they happened, in no more than `room` frames."""
    best = _ranked(moments)[:_AUDITIONS]
    rehearsed: dict[range, list[Tick]] = {}
    for stretch in _merged(_step_round(events, moment.place) for moment in best):
        rehearsed[stretch] = yield from rehearse(performance, stretch, _LONGEST_TAKE, _PAYOFF)
    kept: dict[range, list[Frame]] = {stretch: [] for stretch in rehearsed}
    for moment in best:
        stretch = next(each for each in rehearsed if moment.place in each)
        ticks = rehearsed[stretch]
        clip = _clip(ticks, moment, _step_round(events, moment.place), kept[stretch], room)
        framed = zip(clip, _framed([ticks[number] for number in clip], moment), strict=True)
        kept[stretch] += [Frame(number, shot, moment) for number, shot in framed]
        room -= len(clip)
    return [Take(stretch, _joined(frames, rehearsed[stretch])) for stretch, frames in kept.items() if frames]


def shots(ticks: Sequence[Tick]) -> list[FRect]:
    """A still shot for each tick. Where the game's camera would travel, this cuts."""
    runs: list[list[Tick]] = []
    for _, same_view in groupby(ticks, key=lambda tick: tuple(tick.view)):
        run = list(same_view)
        if runs and (len(runs[-1]) < _SHORTEST_SHOT or _can_share([*runs[-1], run[0]])):
            runs[-1] += run
        else:
            runs.append(run)
    if len(runs) > 1 and len(runs[-1]) < _SHORTEST_SHOT / 2:
        runs[-2:] = [runs[-2] + runs[-1]]
    return [shot for run in runs for shot in [_shot(run)] * len(run)]


def _ranked(moments: Sequence[Moment]) -> list[Moment]:
    """The weightiest and then the latest, but each repeat of a kind counts for less."""
    seen: Counter[str] = Counter()
    worth = {}
    for moment in sorted(moments, key=lambda moment: (-moment.weight, -moment.place)):
        worth[moment] = moment.weight - 0.6 * seen[moment.icon]
        seen[moment.icon] += 1
    return sorted(worth, key=lambda moment: -worth[moment])


def _step_round(events: Sequence[Event], place: int) -> range:
    start, stop = place, place + 1
    while start > max(0, place - _EVENTS_BEFORE) and not isinstance(events[start - 1], StepEnded):
        start -= 1
    while stop < min(len(events), place + _EVENTS_AFTER) and not isinstance(events[stop], StepEnded):
        stop += 1
    return range(start, stop)


def _merged(stretches: Iterable[range]) -> list[range]:
    merged: list[range] = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.start):
        if merged and stretch.start < merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, stretch.stop))
        else:
            merged.append(stretch)
    return merged


def _clip(ticks: Sequence[Tick], moment: Moment, step: range, taken: Sequence[Frame], room: int) -> list[int]:
    """The ticks that show a moment. There are none if there is no room, or if another clip has shown it."""
    payoff = _payoff(ticks, moment)
    used = [frame.tick for frame in taken]
    first = max((number + 1 for number in used if number <= payoff), default=0)
    stop = min((number for number in used if number >= payoff), default=len(ticks))
    if room < _LEAST_WIND_UP + _PAYOFF or first > payoff or (taken and stop - payoff < _PAYOFF / 2):
        return []
    lively = [
        number
        for number in range(first, payoff)
        if ticks[number].place >= step.start
        and (number % _HURRY == 0 or any(tick.action for tick in ticks[max(0, number - _LULL) : number + 2]))
    ]
    wind_up = lively[-min(_WIND_UPS[moment.weight], room - _PAYOFF) :]
    return [*wind_up, *range(payoff, min(stop, payoff + _PAYOFF))]


def _joined(frames: Sequence[Frame], ticks: Sequence[Tick]) -> list[Frame]:
    """In order. A moment keeps its caption and its shot while it is still being acted out."""
    joined = sorted(frames, key=lambda frame: frame.tick)
    for number, frame in enumerate(joined[1:]):
        last = joined[number]
        if last.moment and last.moment != frame.moment and ticks[frame.tick].place == last.moment.place:
            joined[number + 1] = last._replace(tick=frame.tick)
    return joined


def _payoff(ticks: Sequence[Tick], moment: Moment) -> int:
    return next((number for number, tick in enumerate(ticks) if tick.place >= moment.place), len(ticks) - 1)


def _framed(clip: Sequence[Tick], moment: Moment) -> list[FRect]:
    """The shots of a clip. It stays on its payoff when the game's camera leaves for the next turn."""
    if not clip:
        return []
    payoff = _payoff(clip, moment)
    view = clip[payoff].view
    lingering = [
        tick if tick.place == moment.place or tick.view == view else Tick(tick.place, view, ())
        for tick in clip[payoff:]
    ]
    framed = shots([*clip[:payoff], *lingering])
    # Everyone reacts at first. Whoever is still at it after that is the one to watch.
    if moment.weight == 3 and (stars := [box for tick in lingering[_LULL:] for box in tick.action]):
        framed[payoff:] = [_below_banner(shot, stars[0].unionall(stars)) for shot in framed[payoff:]]
    return framed


def _below_banner(shot: FRect, action: FRect) -> FRect:
    if action.centery > shot.top + _BANNER * shot.h:
        return shot
    height = max(shot.h, (action.h + _ELBOW_ROOM) / (1 - _BANNER))
    return FRect(shot.x, action.top - _BANNER * height, shot.w, height)


def _can_share(ticks: Sequence[Tick]) -> bool:
    views = [tick.view for tick in ticks]
    return _height(views[0].unionall(views)) <= _LOOSEST * min(map(_height, views))


def _shot(ticks: Sequence[Tick]) -> FRect:
    views = [tick.view for tick in ticks]
    action = [box.inflate(_ELBOW_ROOM, _ELBOW_ROOM) for tick in ticks for box in tick.action]
    everything = views[0].unionall(views)
    if not action:
        return everything
    closest = min(reversed(views), key=_height)
    return _below_boards(closest.scale_by(_CORE).unionall(action).clip(everything), ticks)


def _below_boards(shot: FRect, ticks: Sequence[Tick]) -> FRect:
    """A GIF is shot closer than the game, so boards that hide only the crowd there would hide faces here."""
    heads = [box.top for tick in ticks if tick.headroom for box in tick.action if box.colliderect(shot)]
    if not heads:
        return shot
    depth = max(tick.headroom for tick in ticks) + _CALL_ROOM
    top, covered = min(heads), min(_BANNER, depth / FIELD_HEIGHT)
    if top >= shot.top + covered * shot.h:
        return shot
    height = (shot.bottom - top) / (1 - covered)
    return FRect(shot.x, shot.bottom - height, shot.w, height)


def _height(box: FRect) -> float:
    """Of the picture that would hold it."""
    return max(box.h, box.w / _ASPECT)
