"""One member's record: in all, and against each of the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pife_core.friends.group.entries import Dated, parse_match
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import Period
from pife_core.friends.group.standings import Totals, past_seasons, totals_of
from pife_core.messages.ledger import MemberId


@dataclass
class Rivalry:
    """Over the matches that both were in. `ahead` and `behind` count who finished above whom."""

    other: MemberId
    together: int = 0
    ahead: int = 0
    behind: int = 0
    rounds_won: int = 0
    rounds_lost: int = 0
    """Those that the other won."""


class Career(NamedTuple):
    totals: Totals
    titles: list[Period]
    """Newest first."""
    rivalries: list[Rivalry]
    """The most played first."""

    @property
    def percent_won(self) -> int | None:
        return round(100 * self.totals.matches_won / self.totals.played) if self.totals.played else None


def career(ledger: Ledger, person: MemberId, today: int) -> Career:
    person = ledger.members.resolve(person)
    matches = list(matches_of(ledger, person))
    rivalries: dict[MemberId, Rivalry] = {}
    for dated in matches:
        placings = {placing.person: placing for placing in ledger.placings(parse_match(dated))}
        own = placings.pop(person)
        for other, place, rounds_won in placings.values():
            rivalry = rivalries.setdefault(other, Rivalry(other))
            rivalry.together += 1
            rivalry.ahead += 0 < own.place < place
            rivalry.behind += 0 < place < own.place
            rivalry.rounds_won += own.rounds_won
            rivalry.rounds_lost += rounds_won
    return Career(
        totals_of(ledger, matches).get(person, Totals()),
        [season.period for season in past_seasons(ledger, today) if person in season.champions],
        sorted(rivalries.values(), key=lambda one: (-one.together, one.other)),
    )


def matches_of(ledger: Ledger, person: MemberId) -> Iterator[Dated]:
    """Those that count, newest first."""
    marks = [f"{one}:" for one in ledger.members.ids_of(person)]
    return (dated for dated in reversed(ledger.counted()) if any(mark in dated for mark in marks))


def last_played(ledger: Ledger, person: MemberId, today: int) -> int | None:
    """A day. One in the future comes from a wrong clock, and says nothing."""
    return next((dated.day for dated in matches_of(ledger, person) if dated.day <= today), None)


def played_together(ledger: Ledger, person: MemberId, other: MemberId) -> int:
    """In how many matches. Two who have played each other are not likely to be one."""
    marks = [f"{one}:" for one in ledger.members.ids_of(other)]
    return sum(any(mark in dated for mark in marks) for dated in matches_of(ledger, person))
