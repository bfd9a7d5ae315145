"""The tribe ladder: an Orc challenges the one directly above him, and they swap places if he wins."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from game.match.joustin import JOUSTIN
from game.match.seats import Player, Seat
from game.match.setup import Setup, arrange, check_seed, derived_seed
from game.match.simulation import play_in_bulk
from game.rules.joustin.lists import STANDARD_LISTS
from game.rules.joustin.orcs import RANKS, Orc, Rank
from game.rules.joustin.terms import WORST_GRUDGE
from game.rules.setup import ROWDY, Unplayable

RUNGS = tuple(orc for orc in reversed(RANKS.values()) if orc.rank is not Rank.BLACK_ORC_WARBOSS)
"""From the Warboss down. A rung brings its stat line with it, and everyone below the last is a Boy too."""
MOST_HUMANS = 6
LONGEST_NEWS = 4
_FOUNDERS = ("Ma Knuckles", "Big Drain", "Two-Hats", "Soup", "Nasty Beryl", "Half-Brick", "Wrong Way", "Nub")


@dataclass(frozen=True)
class Member:
    name: str
    player: Player
    wins: int = 0
    losses: int = 0
    grudge: int = 0
    """One for each Rowdy defeat. It helps his Rowdy challenges, until he wins one."""

    def __post_init__(self) -> None:
        Seat(self.name, self.player)
        if min(self.wins, self.losses) < 0:
            raise Unplayable(f"{self.name}'s wins and losses cannot be below 0.")
        if not 0 <= self.grudge <= WORST_GRUDGE:
            raise Unplayable(f"{self.name}'s grudge is 0 to {WORST_GRUDGE}, not {self.grudge}.")


@dataclass(frozen=True)
class Challenge:
    """One that has been made and not yet settled. Its dice are fixed, so walking out on it gains nothing."""

    challenger: str
    seed: int
    record: str = ""
    """The name of its file among the player's matches, once it has begun."""
    rowdy: bool = False
    """The rules that it was made under, which the switch cannot change."""


@dataclass(frozen=True)
class Ladder:
    members: tuple[Member, ...] = field(
        default_factory=lambda: tuple(Member(name, "normal") for name in _FOUNDERS)
    )
    """The Warboss first."""
    challenge: Challenge | None = None
    news: tuple[str, ...] = ()
    """The latest first."""
    rowdy: bool = False
    """The rules for the next challenge."""

    def __post_init__(self) -> None:
        names = [member.name.casefold() for member in self.members]
        if not 2 <= len(names) <= len(_FOUNDERS) + MOST_HUMANS:
            raise Unplayable(f"A tribe has 2 to {len(_FOUNDERS) + MOST_HUMANS} Orcs, not {len(names)}.")
        for member in self.members:
            if names.count(member.name.casefold()) > 1:
                raise Unplayable(f"The tribe already has an Orc called {member.name}.")
        if self.challenge and self.place(self.challenge.challenger) == 0:
            raise Unplayable("The Warboss has nobody to challenge.")
        if self.challenge:
            check_seed(self.challenge.seed)

    def place(self, name: str) -> int:
        for place, member in enumerate(self.members):
            if member.name == name:
                return place
        raise Unplayable(f"The tribe has no Orc called {name}.")

    def is_next_joust_rowdy(self) -> bool:
        return self.challenge.rowdy if self.challenge else self.rowdy

    def humans(self) -> list[Member]:
        return [member for member in self.members if member.player == "human"]

    def next_human(self, after: str) -> str:
        """Who to offer a go after this one. They go round by name, since their places keep changing."""
        names = sorted(
            (member.name for member in self.members[1:] if member.player == "human"), key=str.casefold
        )
        return next(
            (name for name in names if name.casefold() > after.casefold()), names[0] if names else after
        )

    def joined_by(self, name: str) -> Self:
        """A newcomer starts at the bottom."""
        if len(self.humans()) >= MOST_HUMANS:
            raise Unplayable(f"The tribe has room for {MOST_HUMANS} humans.")
        return replace(self, members=(*self.members, Member(name.strip(), "human")))

    def left_by(self, name: str) -> Self:
        self._check_settled()
        return replace(self, members=tuple(member for member in self.members if member.name != name))

    def challenged_by(self, name: str, seed: int) -> Self:
        self._check_settled()
        return replace(self, challenge=Challenge(name, seed, rowdy=self.rowdy))

    def joust(self) -> Setup:
        """The open challenge as a match. The challenger has the first seat."""
        assert self.challenge
        places = [self.place(self.challenge.challenger) - step for step in (0, 1)]
        seats = [Seat(self.members[place].name, self.members[place].player) for place in places]
        orcs = [orc_at(place).name for place in places]
        variants = {ROWDY: 1} if self.challenge.rowdy else {}
        setup = arrange(JOUSTIN, seats, STANDARD_LISTS, variants, self.challenge.seed, orcs)
        if self.challenge.rowdy and (grudge := self.members[places[0]].grudge):
            return replace(setup, terms=replace(setup.terms, grudges=(grudge, 0)))
        return setup

    def settled(self, challenger_won: bool) -> Self:
        """After the open challenge. If a human made it, the AI's Orcs then have their go."""
        assert self.challenge
        place = self.place(self.challenge.challenger)
        above, challenger = self.members[place - 1 : place + 1]
        winner, loser = (challenger, above) if challenger_won else (above, challenger)
        if self.challenge.rowdy:
            winner = replace(winner, grudge=0) if challenger_won else winner
            loser = replace(loser, grudge=min(loser.grudge + 1, WORST_GRUDGE))
        pair = replace(winner, wins=winner.wins + 1), replace(loser, losses=loser.losses + 1)
        news = f"{winner.name} beat {loser.name}, and {_reward(place, challenger_won)}."
        members = (*self.members[: place - 1], *pair, *self.members[place + 1 :])
        after = replace(self, members=members, challenge=None, news=(news, *self.news)[:LONGEST_NEWS])
        return (
            after._stirred(derived_seed(self.challenge.seed, "tribe"))
            if challenger.player == "human"
            else after
        )

    def _stirred(self, seed: int) -> Self:
        """One AI Orc tries his luck. Against another it is over at once; a human has to answer it."""
        hopefuls = [member for member in self.members[1:] if member.player != "human"]
        if not hopefuls:
            return self
        ladder = self.challenged_by(Random(seed).choice(hopefuls).name, seed)
        joust = ladder.joust()
        if joust.seats[1].player == "human":
            return ladder
        ending = play_in_bulk(joust).ending
        return ladder.settled(ending is not None and 0 in ending.winners)

    def _check_settled(self) -> None:
        if self.challenge:
            raise Unplayable(f"{self.challenge.challenger}'s challenge has to be settled first.")


def orc_at(place: int) -> Orc:
    return RUNGS[min(place, len(RUNGS) - 1)]


def _reward(place: int, challenger_won: bool) -> str:
    """What the winner gets from a challenge made at this place. Among the Boys, no rank is at stake."""
    prize = orc_at(place - 1)
    if prize == orc_at(place):
        return "climbs a rung" if challenger_won else "keeps his rung"
    return f"is {'now' if challenger_won else 'still'} {prize.title}"
