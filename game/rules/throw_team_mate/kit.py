"""What the level editor can do with a match's drives, or with a puzzle."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.frozen import replace
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, number_dial, setter
from game.rules.spelling import folded
from game.rules.throw_team_mate.drafts import as_match, as_puzzle, with_best_plan
from game.rules.throw_team_mate.level import MOST_DEFENDERS
from game.rules.throw_team_mate.level_file import AreaKeys, DriveKeys, FixtureFile, Kinds, PlayerKeys, altered
from game.rules.throw_team_mate.pitch import LENGTH, WIDTH, Square
from game.rules.throw_team_mate.players import FIGURES, PROFILES, Kind, Profile, Skill

_BLURBS = {
    Kind.TROLL: "A thrower. He needs minding, and may eat the bullet.",
    Kind.OGRE: "A thrower, who now and then forgets.",
    Kind.TREEMAN: "A slow thrower with a strong arm.",
    Kind.GOBLIN: "Can be thrown, and runs furthest.",
    Kind.SNOTLING: "Can be thrown, and dodges best.",
    Kind.HALFLING: "Can be thrown, under protest.",
    Kind.LINEMAN: "An attacker who fetches, hands off and minds the Troll.",
}
ATTACKERS = {kind: Placeable(kind, kind.capitalize(), _BLURBS[kind], (1, 1), layer=1) for kind in Kind}
DEFENDER = Placeable("defender", "Defender", "Has a tackle zone on the squares round him.", (1, 1), layer=1)
BALL = Placeable("ball", "Ball", "An attacker on its square is holding it.", (1, 1), is_single=True, layer=2)
AREA = Placeable(
    "area", "Defence area", "Where the rival may stand defenders.", (4, 5), (1, LENGTH), (1, WIDTH)
)

_A_PAGE = 8
_OF_BULLETS = (Skill.RIGHT_STUFF, Skill.DODGE, Skill.STUNTY, Skill.TITCHY)


class Signing(NamedTuple):
    """What a player's piece keeps. His square is the piece's."""

    keys: PlayerKeys
    looks: Kind


def signing_of(piece: Piece) -> Signing:
    kind = Kind.LINEMAN if piece.kind == DEFENDER else Kind(piece.kind.name)
    return piece.extra or Signing(PlayerKeys(kind.value), kind)


class FixtureKit(Kit[FixtureFile]):
    noun = "fixture"

    def blank(self) -> FixtureFile:
        attackers = (PlayerKeys("troll", Square(12, 6)), PlayerKeys("goblin", Square(13, 7)))
        marked = (AreaKeys(Square(17, 2), Square(22, 12)),)
        drives = (
            DriveKeys(Square(13, 7), attackers, (PlayerKeys("lineman"),) * count, marked)
            for count in (2, 3, 4)
        )
        return FixtureFile("New fixture", tuple(drives))

    def placeables(self, written: FixtureFile) -> Sequence[Placeable]:
        return (*ATTACKERS.values(), DEFENDER if written.plan else AREA, BALL)

    def sheets(self, written: FixtureFile) -> Sequence[Sheet]:
        kinds = written.kinds()
        return [
            Sheet(
                LENGTH,
                WIDTH,
                "pitch",
                tuple(_pieces(drive, kinds)),
                "Puzzle" if written.plan else f"Drive {number}",
                1,
                True,
            )
            for number, drive in enumerate(written.drives, start=1)
        ]

    def with_pieces(self, written: FixtureFile, sheet: int, pieces: Sequence[Piece]) -> FixtureFile:
        def team(*kinds: Placeable) -> tuple[PlayerKeys, ...]:
            return tuple(
                replace(signing_of(each).keys, at=_area(each).first) for each in pieces if each.kind in kinds
            )

        drive = written.drives[sheet]
        return _with_drive(
            written,
            sheet,
            ball=next((_area(each).first for each in pieces if each.kind == BALL), drive.ball),
            attackers=team(*ATTACKERS.values()),
            defenders=(*team(DEFENDER), *(each for each in drive.defenders if each.at is None)),
            marked=tuple(_area(each) for each in pieces if each.kind == AREA),
        )

    def dials(self, written: FixtureFile, sheet: int) -> Sequence[Dial[FixtureFile]]:
        if not written.plan:
            form = Dial("Played as", "Match", lambda _: as_puzzle(written, sheet), "Level")
            return [*_defence_dials(written, sheet), form]
        dials = [
            Dial("Three-star plan", "Find the best", lambda _: with_best_plan(written)),
            number_dial("Team re-rolls", written.rerolls, (0, 1), setter(written, "rerolls")),
            Dial("Played as", "Puzzle", lambda _: as_match(written)),
        ]
        return [dial._replace(page="Level") for dial in dials]

    def piece_dials(self, written: FixtureFile, piece: Piece) -> Sequence[Dial[Piece]]:
        if piece.kind in (BALL, AREA):
            return ()
        kinds, keys = written.kinds(), signing_of(piece).keys
        usual = _usual(kinds, keys)
        profile = altered(usual, keys)

        def changed(**changes: Any) -> Piece:
            now = replace(keys, **changes)
            looks = _usual(kinds, now).kind
            return replace(
                piece,
                kind=DEFENDER if piece.kind == DEFENDER else ATTACKERS[looks],
                extra=Signing(now, looks),
            )

        def of_kind(name: str) -> Piece:
            return changed(**vars(PlayerKeys(_word(kinds[folded(name)]), prone=keys.prone)))

        def with_figure(key: str, value: int) -> Piece:
            return changed(**{key: None if value == getattr(usual, key) else value})

        def with_skill(skill: Skill, has_it: bool) -> Piece:
            his = [each for each in profile.skills if each != skill] + [skill] * has_it
            extra = tuple(each for each in his if each not in usual.skills)
            return changed(skills=extra, without=tuple(each for each in usual.skills if each not in his))

        dials = [
            choice_dial("Kind", usual.name, [each.name for each in kinds.values()], of_kind),
            choice_dial("Prone", keys.prone, (False, True), lambda prone: changed(prone=prone)),
            *(
                number_dial(key.capitalize(), getattr(profile, key), span, partial(with_figure, key))
                for key, span in FIGURES.items()
            ),
        ]
        skills = [
            choice_dial(
                skill.label, skill in profile.skills, (False, True), partial(with_skill, skill)
            )._replace(page="Bullet" if skill in _OF_BULLETS else "Thrower")
            for skill in Skill
        ]
        return [*(dial._replace(page="Player") for dial in dials), *skills]


def _pieces(drive: DriveKeys, kinds: Kinds) -> Iterator[Piece]:
    for area in drive.marked:
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(area.first, area.last, strict=True))
        yield Piece(AREA, (left + right + 1) / 2, (top + bottom + 1) / 2, right - left + 1, bottom - top + 1)
    for team, is_attacking in ((drive.attackers, True), (drive.defenders, False)):
        for each in team:
            if each.at:
                looks = _usual(kinds, each).kind
                kind = ATTACKERS[looks] if is_attacking else DEFENDER
                yield Piece(
                    kind, each.at.x + 0.5, each.at.y + 0.5, 1, 1, Signing(replace(each, at=None), looks)
                )
    yield Piece(BALL, drive.ball.x + 0.5, drive.ball.y + 0.5, 1, 1)


def _area(piece: Piece) -> AreaKeys:
    first = Square(round(piece.x - piece.width / 2), round(piece.y - piece.depth / 2))
    return AreaKeys(first, Square(first.x + round(piece.width) - 1, first.y + round(piece.depth) - 1))


def _usual(kinds: Kinds, keys: PlayerKeys) -> Profile:
    return kinds.get(folded(keys.kind), PROFILES[Kind.LINEMAN])


def _word(profile: Profile) -> str:
    return profile.own_name or profile.kind.value


def _with_drive(written: FixtureFile, sheet: int, **changes: Any) -> FixtureFile:
    drives = (
        replace(each, **changes) if place == sheet else each for place, each in enumerate(written.drives)
    )
    return replace(written, drives=tuple(drives))


def _defence_dials(written: FixtureFile, sheet: int) -> list[Dial[FixtureFile]]:
    """How many of each kind, and their armour, which is the one figure that a defender uses."""
    roster, kinds = written.drives[sheet].defenders, written.kinds()

    def places(name: str) -> list[int]:
        return [place for place, each in enumerate(roster) if folded(each.kind) == name]

    def with_count(name: str, count: int) -> FixtureFile:
        dropped, added = places(name)[count:], count - len(places(name))
        kept = (each for place, each in enumerate(roster) if place not in dropped)
        return _with_drive(written, sheet, defenders=(*kept, *[PlayerKeys(_word(kinds[name]))] * added))

    def with_armour(armour: int | str) -> FixtureFile:
        figure = armour if isinstance(armour, int) else None
        return _with_drive(written, sheet, defenders=tuple(replace(each, armour=figure) for each in roster))

    dials = []
    for name, profile in kinds.items():
        count = len(places(name))
        span = (0, count + (len(roster) < MOST_DEFENDERS))
        dials.append(number_dial(profile.name, count, span, partial(with_count, name)))
    armours, (least, most) = {each.armour or "usual" for each in roster}, FIGURES["armour"]
    armour = armours.pop() if len(armours) == 1 else "mixed" if armours else "usual"
    dials.insert(
        len(Kind), choice_dial("Their armour", armour, ("usual", *range(least, most + 1)), with_armour)
    )
    return [
        dial._replace(page=f"Defence {place // _A_PAGE + 1}" if place >= _A_PAGE else "Defence")
        for place, dial in enumerate(dials)
    ]


KIT = FixtureKit()
