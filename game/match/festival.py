"""The Festival's entry, which is made from the list of games that it hosts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.ai.festival import decide
from game.engine.events import Event
from game.engine.nesting import RelayedQuery
from game.engine.questions import Query
from game.match.festival_feats import feats
from game.match.minigame import Minigame
from game.match.stakes import neutral
from game.rules.common_rolls import ROLL_OFF
from game.rules.dogs import DOGS
from game.rules.festival import RULES
from game.rules.festival.disciplines import Agreed, seats_in_bout
from game.rules.festival.festival import LOT
from game.rules.festival.programme import FurnishedProgramme, Programme, ProgrammeFile
from game.rules.festival.sense import makes_sense
from game.rules.festival.terms import DRAWN, PLAYERS, VARIANTS, Banner, Terms, check_players, games_needed
from game.rules.setup import ROWDY, Entrants, Level, Unplayable

Games = Mapping[str, Minigame]
ANY_BANNER = "any"


def festival_of(games: Games) -> Minigame:
    return Minigame(
        name="festival",
        title="The Festival",
        rules=RULES,
        players=PLAYERS,
        seat_names=("Clan Gristle", "Clan Mudfoot", "Clan Belch", "Clan Toadstool"),
        variants=VARIANTS,
        level_file=ProgrammeFile,
        default_level="old-programme",
        terms_type=Terms,
        agree_terms=partial(_agree_terms, games),
        makes_sense=makes_sense,
        physics=partial(_measure, games),
        decide=decide,
        entrants=Entrants(
            label="banner",
            choices={banner.value: f"The {banner.title()}" for banner in Banner},
            default=ANY_BANNER,
            describe=lambda word: _banners([word])[0].title(),
        ),
        undoable=tuple(tag for game in games.values() for tag in game.undoable),
        stakes=dict.fromkeys((ROLL_OFF, LOT), neutral),
        feats=partial(feats, games),
        usual_rules=ROWDY,
        furnish=partial(_furnish, games),
    )


def _furnish(games: Games, programme: Programme, usual_level: Callable[[Minigame], Level]) -> Level:
    places = {name: usual_level(game) for name, game in games.items()}
    return FurnishedProgramme(programme.name, programme.blurb, programme.fixtures, places)


def _agree_terms(
    games: Games,
    players: int,
    level: FurnishedProgramme,
    variants: Mapping[str, int],
    entrants: Sequence[str],
) -> Terms:
    check_players(players)
    drawn, wanted, agreed = variants.get(DRAWN.name, 0), {**variants, "short": 1}, {}
    for name in games_needed(level, drawn):
        game, seats = games[name], seats_in_bout(name, players)
        taken = {each.name: wanted[each.name] for each in game.variants if each.name in wanted}
        agreed[name] = game.agree_terms(seats, level.places[name], taken, game.entrants_for(seats, ()))
    programme = Programme(
        "A Lucky Dip" if drawn else level.name, "" if drawn else level.blurb, level.fixtures
    )
    dogs = variants.get(DOGS.name, 0)
    return Terms(programme, _banners(entrants), Agreed.from_names(agreed), drawn, dogs, ROWDY in variants)


def _banners(words: Sequence[str]) -> tuple[Banner, ...]:
    """A tribe that takes any gets one that nobody has."""
    words = [word.strip().lower() for word in words]
    for word in words:
        if word not in (*Banner, ANY_BANNER):
            raise Unplayable(f"There is no banner called {word!r}. The banners are: {', '.join(Banner)}.")
        if word != ANY_BANNER and words.count(word) > 1:
            raise Unplayable(f"Two tribes have the {word} banner.")
    spare = (banner for banner in Banner if banner not in words)
    return tuple(next(spare) if word == ANY_BANNER else Banner(word) for word in words)


def _measure(games: Games, query: Query[Any]) -> Event:
    assert isinstance(query, RelayedQuery)
    return games[query.game].physics(query.query)
