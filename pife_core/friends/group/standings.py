"""Who is ahead: by matches won, then rounds won, then fewer matches played."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from pife_core.friends.group.entries import MatchEntry, Placing
from pife_core.friends.group.ledger import Ledger
from pife_core.messages.groups import PastMatch, Period, StandingsRow
from pife_core.rules import Rules
from pife_core.table.results import places
from pife_core.table.rules_view import rules_view

_SECONDS_A_DAY = 86_400


class Totals(NamedTuple):
    matches_won: int = 0
    rounds_won: int = 0
    played: int = 0


def standings(
    ledger: Ledger, *, since: int = 0, latest: str | None = None, everyone: bool = False
) -> list[StandingsRow]:
    """Over the matches from the day `since`, best first, with what the match `latest` added.

    With `everyone`, those who have yet to play come last.
    """
    counted = [one for one in ledger.matches.values() if one.day >= since and not ledger.struck_by(one.id)]
    earlier = _totals(ledger, (match for match in counted if match.id != latest), {})
    totals = _totals(ledger, (match for match in counted if match.id == latest), earlier)
    before = {person: earlier.get(person, Totals()) for person in totals}
    place, place_before = _places(totals), _places(before)
    for profile in ledger.profiles() if everyone else ():
        if (person := profile["id"]) not in totals:
            place[person] = len(place_before) + 1
            totals[person] = before[person] = Totals()
    rows: list[StandingsRow] = [
        {
            **ledger.profile(person),
            "place": place[person],
            "matches": total.matches_won,
            "rounds": total.rounds_won,
            "played": total.played,
            "newMatches": total.matches_won - before[person].matches_won,
            "newRounds": total.rounds_won - before[person].rounds_won,
            "placeBefore": place_before[person] if person in earlier else place[person],
        }
        for person, total in totals.items()
    ]
    return sorted(rows, key=lambda row: (row["place"], row["name"].casefold(), row["id"]))


def first_day(period: Period, today: int) -> int:
    date = time.gmtime(today * _SECONDS_A_DAY)
    return {"month": today - date.tm_mday + 1, "year": today - date.tm_yday + 1, "all": 0}[period]


def past_matches(ledger: Ledger, most: int) -> Iterator[PastMatch]:
    """Newest first."""
    newest_first = sorted(ledger.matches.values(), key=lambda one: (one.day, one.time, one.id), reverse=True)
    for match in newest_first[:most]:
        struck_by = ledger.struck_by(match.id)
        placings = sorted(_merged(ledger, match), key=lambda one: (not one.place, one.place, -one.rounds_won))
        yield {
            "id": match.id,
            "day": match.day,
            "rules": rules_view(Rules.parse(match.rules)),
            "venue": match.venue,
            "people": [
                {**ledger.profile(person), "place": place, "rounds": won} for person, place, won in placings
            ],
            "struckBy": None if struck_by is None else ledger.profile(struck_by)["name"],
        }


def _totals(ledger: Ledger, matches: Iterable[MatchEntry], start: dict[str, Totals]) -> dict[str, Totals]:
    merged = {person for person in ledger.people if ledger.resolve(person) != person}
    # Ten years repeat a few hundred different placings, and counting them first is many times quicker.
    counts = Counter(chain.from_iterable(_placings(ledger, match, merged) for match in matches))
    totals = dict(start)
    for (person, place, rounds_won), count in counts.items():
        won, rounds, played = totals.get(person, (0, 0, 0))
        totals[person] = Totals(
            won + count * (place == 1), rounds + count * rounds_won, played + count * (place > 0)
        )
    return totals


def _placings(ledger: Ledger, match: MatchEntry, merged: set[str]) -> Iterable[Placing]:
    is_affected = merged and not merged.isdisjoint([placing.person for placing in match.placings])
    return _merged(ledger, match) if is_affected else match.placings


def _merged(ledger: Ledger, match: MatchEntry) -> Iterable[Placing]:
    """Two who turned out to be one person played the match once, and have the better of their places."""
    merged: dict[str, Placing] = {}
    for placing in match.placings:
        person = ledger.resolve(placing.person)
        _, place, rounds_won = merged.get(person, (person, 0, 0))
        best = min(place, placing.place) or max(place, placing.place)
        merged[person] = Placing(person, best, rounds_won + placing.rounds_won)
    return merged.values()


def _places(totals: dict[str, Totals]) -> dict[str, int]:
    merits = [(total.matches_won, total.rounds_won, -total.played) for total in totals.values()]
    return dict(zip(totals, places(merits), strict=True))
