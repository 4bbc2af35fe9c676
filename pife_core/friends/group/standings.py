"""Who is ahead: by matches won, then rounds won, then fewer matches played."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from pife_core.friends.group.entries import Dated, Placing, parse_match, parse_placing
from pife_core.friends.group.labels import Labels
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import ALL_TIME, Period, month_of, year_of
from pife_core.messages.ledger import MatchId, MemberId, StandingsRow
from pife_core.table.results import places


class Totals(NamedTuple):
    matches_won: int = 0
    rounds_won: int = 0
    played: int = 0


class Season(NamedTuple):
    period: Period
    champions: list[MemberId]
    """By name. Whoever shares the first place shares the title."""
    matches: int


def standings(
    ledger: Ledger,
    period: Period = ALL_TIME,
    *,
    only: Collection[MatchId] | None = None,
    latest: MatchId | None = None,
    everyone: bool = False,
    hidden: bool = True,
    labels: Labels | None = None,
) -> list[StandingsRow]:
    """Best first, over a period or `only` some matches, with what the match `latest` added.

    With `everyone`, those who have yet to play come last. Without `hidden`, hidden people have no row.
    """
    members, labels = ledger.members, labels or Labels.of(ledger)
    counted = ledger.counted(period)
    counted = counted if only is None else [one for one in counted if one.id in only]
    earlier = totals_of(ledger, [one for one in counted if one.id != latest] if latest else counted)
    totals = totals_of(ledger, [one for one in counted if one.id == latest] if latest else (), earlier)
    totals = {person: total for person, total in totals.items() if hidden or not members.is_hidden(person)}
    before = {person: earlier.get(person, Totals()) for person in totals}
    place, place_before = _places(totals), _places(before)
    for profile in members.profiles() if everyone else ():
        if (person := profile["id"]) not in totals:
            place[person] = len(place_before) + 1
            totals[person] = before[person] = Totals()
    rows: list[StandingsRow] = [
        {
            **labels.shown(members.profile(person)),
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


def season(ledger: Ledger, period: Period) -> Season:
    """It has no champion if no person won anything in it."""
    counted = ledger.counted(period)
    totals = totals_of(ledger, counted)
    first = [person for person, place in _places(totals).items() if place == 1 and any(totals[person][:2])]
    first.sort(key=lambda person: (ledger.members.profile(person)["name"].casefold(), person))
    return Season(period, first, len(counted))


def past_seasons(ledger: Ledger, today: int) -> list[Season]:
    """Every month and year that has ended and was played in. Newest first, with a year before its months."""
    days = {dated.day for dated in ledger.counted()}
    months = set(map(month_of, days))
    ended = (one for one in {*months, *(year_of(month.first) for month in months)} if one.last < today)
    return [season(ledger, period) for period in sorted(ended, key=lambda one: (-one.last, one.first))]


def totals_of(
    ledger: Ledger, matches: Iterable[Dated], start: dict[MemberId, Totals] | None = None
) -> dict[MemberId, Totals]:
    """For each member who was in any of them."""
    totals = dict(start or {})
    for (entered, place, rounds_won), count in _count_placings(ledger, list(matches)):
        if (person := ledger.members.resolve(entered)) in ledger.members:
            won, rounds, played = totals.get(person, (0, 0, 0))
            totals[person] = Totals(
                won + count * (place == 1), rounds + count * rounds_won, played + count * (place > 0)
            )
    return totals


def _count_placings(ledger: Ledger, lines: list[Dated]) -> list[tuple[Placing, int]]:
    """Ten years repeat a few hundred different placings, and counting their text is many times quicker."""
    plain = [line.rpartition(" ")[2] for line in lines]
    parsed: list[Placing] = []
    for ids in map(ledger.members.ids_of, set(ledger.members.merges().values())):
        # A match in which one person is there under two ids has to be read, so as to count once.
        with_alias = {index for alias in ids[1:] for index, text in enumerate(plain) if alias in text}
        for index in with_alias:
            if sum(map(plain[index].count, ids)) > 1:
                parsed += ledger.placings(parse_match(lines[index]))
                plain[index] = ""
    texts = Counter(",".join(plain).split(","))
    return [
        *((parse_placing(text), count) for text, count in texts.items() if text),
        *Counter(parsed).items(),
    ]


def _places(totals: dict[MemberId, Totals]) -> dict[MemberId, int]:
    """Someone who only looked in on a match comes after those who played one."""
    merits = [(won, rounds, played > 0, -played) for won, rounds, played in totals.values()]
    return dict(zip(totals, places(merits), strict=True))
