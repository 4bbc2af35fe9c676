"""Two relatives may each enter one match. Only a person can tell, so it is pointed out and not removed."""

from collections.abc import Iterable

from pife_core.friends.group.entries import NO_DOUBLE, YES, Match, parse_match
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import Period
from pife_core.messages.ledger import MatchId, MemberId

_Outline = tuple[frozenset[MemberId], MemberId | None]


def likely_doubles(ledger: Ledger, days: Iterable[int]) -> dict[MatchId, MatchId]:
    """For each match of these days that seems to repeat an earlier one, that earlier one.

    They have the same people and winner, and come from different phones. A phone's second such match needs
    a second of its own to repeat, since people do win twice in a day.
    """
    doubles: dict[MatchId, MatchId] = {}
    for day in set(days):
        # Each list holds the entries of what seems to be one match.
        alike: dict[_Outline, list[list[Match]]] = {}
        for dated in ledger.dated(Period("", day, day)):
            match = parse_match(dated)
            if match.winner is None or ledger.fact(NO_DOUBLE, match.id):
                continue
            seen = alike.setdefault(_outline(ledger, match), [])
            entries = next((one for one in seen if all(_may_repeat(match, other) for other in one)), None)
            if entries is None:
                seen.append([match])
            else:
                entries.append(match)
        # One that is struck out stays paired, or its twin would be taken for the double of the next.
        for entries in (one for seen in alike.values() for one in seen):
            counting = [match.id for match in entries if not ledger.struck_by(match.id)]
            if counting:
                doubles |= dict.fromkeys(counting[1:], counting[0])
    return doubles


def twin_of(
    ledger: Ledger, day: int, people: Iterable[MemberId], winner: MemberId, phone: str
) -> Match | None:
    """A match from another phone that a result which is about to be written down seems to repeat."""
    resolve = ledger.members.resolve
    outline = frozenset(map(resolve, people)), resolve(winner)
    matches = (parse_match(dated) for dated in ledger.counted(Period("", day, day)))
    return next((one for one in matches if one.phone != phone and _outline(ledger, one) == outline), None)


def keep_both(ledger: Ledger, match: MatchId, now: int) -> None:
    """Says that a likely double was really played."""
    ledger.set_fact(NO_DOUBLE, ledger.require_match(match).id, YES, now)


def _outline(ledger: Ledger, match: Match) -> _Outline:
    resolve = ledger.members.resolve
    return frozenset(resolve(one.person) for one in match.placings), match.winner and resolve(match.winner)


def _may_repeat(match: Match, other: Match) -> bool:
    """Two online matches are never one, whoever hosted them."""
    return match.phone != other.phone and not match.venue == other.venue == "apart"
