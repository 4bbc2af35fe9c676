"""A group's matches as they are listed, and those that someone should look over."""

from itertools import islice

from pife_core.friends.group.doubles import likely_doubles
from pife_core.friends.group.entries import Match
from pife_core.friends.group.labels import Labels
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import ALL_TIME
from pife_core.messages.groups import MatchList, MatchOutcome, PastMatch
from pife_core.messages.ledger import MemberId
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view

_DOUBTED_FOR_SECONDS = 45 * 86_400
_LAST_RESULT_AMONG = 10


def latest_day(today: int) -> int:
    """For a relative further east, it may be tomorrow already."""
    return today + 1


def match_list(ledger: Ledger, most: int, today: int) -> MatchList:
    matches = list(islice(ledger.matches(), most + 1))
    return {"matches": describe(ledger, matches[:most], today), "hasMore": len(matches) > most}


def last_result(ledger: Ledger, today: int) -> PastMatch | None:
    """A match that is under way, or was abandoned, does not push a result off the page."""
    so_far = ledger.counted(ALL_TIME._replace(last=latest_day(today)))
    latest = [ledger.require_match(one.id) for one in reversed(so_far[-_LAST_RESULT_AMONG:])]
    latest.sort(key=lambda match: _outcome(match) == "unfinished")
    return next(iter(describe(ledger, latest[:1], today)), None)


def doubtful(ledger: Ledger, today: int, now: int) -> list[Match]:
    """Those dated in the future, and the likely doubles that were entered lately. Newest first."""
    lately = ledger.entered_since(now // 1000 - _DOUBTED_FOR_SECONDS)
    doubles = likely_doubles(ledger, (one.day for one in lately))
    future = ledger.counted(ALL_TIME._replace(first=latest_day(today) + 1))
    found = map(ledger.require_match, {*doubles, *(one.id for one in future)})
    return sorted(found, key=lambda match: (match.day, match.time, match.id), reverse=True)


def describe(ledger: Ledger, matches: list[Match], today: int) -> list[PastMatch]:
    doubles = likely_doubles(ledger, (match.day for match in matches))
    labels = Labels.of(ledger)

    def name_of(person: MemberId | None) -> str:
        return labels.shown(ledger.members.profile(person or ""))["name"]

    def described(match: Match) -> PastMatch:
        struck_by = ledger.struck_by(match.id)
        is_future = match.day > latest_day(today) and not struck_by
        return {
            "id": match.id,
            "day": match.day,
            "rules": rules_view(Rules.parse(match.rules)),
            "venue": match.venue,
            "outcome": _outcome(match),
            "people": [
                {**labels.shown(ledger.members.profile(person)), "place": place, "rounds": rounds}
                for person, place, rounds in ledger.placings(match)
            ],
            "by": name_of((ledger.account(match.id) or match).by),
            "correctedBy": name_of(match.by) if match.is_corrected else None,
            "struckBy": struck_by and name_of(struck_by),
            "doubt": "future" if is_future else "double" if match.id in doubles else None,
        }

    return list(map(described, matches))


def _outcome(match: Match) -> MatchOutcome:
    if match.is_over:
        return "bot-won" if match.bot_won else "won"
    return "rounds" if Rules.parse(match.rules).scoring == "wins" else "unfinished"
