"""The four ways in which a result enters a ledger: from a host, a scorekeeper, paper, or a correction."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.errors import IllegalMoveError
from pife_core.friends.group.entries import (
    ACCOUNT,
    CORRECTION,
    MOST_PLAYERS,
    Match,
    Placing,
    parse_match,
)
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.lines import MOST_MATCHES, no_room_for_matches, version_after
from pife_core.messages.ledger import MatchId, MemberId, Venue
from pife_core.rules import Rules
from pife_core.shuffle import derive_seed, fresh_seed


class Writer(NamedTuple):
    member: MemberId | None = None
    phone: str | None = None


class Result(NamedTuple):
    """A match so far. In a game with no lives, it is one day's rounds."""

    day: int
    """That of its last round online. Round one device it is that of its first, so no undo can move it."""
    now: int
    """In milliseconds, to put one day's matches in order."""
    rounds: int
    placings: Sequence[Placing]
    """People only. Places are 0 until it is over, and if none is then 1, a bot has won."""
    finishers: int | None = None
    """Once it has a winner, how many people were still playing."""


def match_id(game: str) -> MatchId:
    """For a game that is played or scored on one device."""
    return derive_seed("match", game.encode(errors="replace").hex())[:8].hex()


def next_day_id(match: MatchId) -> MatchId:
    """The id under which a game with no lives goes on, on another day."""
    return derive_seed("next day", match)[:8].hex()


def write_hosted(ledger: Ledger, match: MatchId, term: int, rules: Rules, result: Result, by: Writer) -> None:
    """A host's account, after a round. It is dropped if a better one stands, or if one person played."""
    if len(result.placings) > 1:
        ledger.write(_account(match, term, "apart", rules, result, by))


def write_scored(
    ledger: Ledger, game: str, revision: int, venue: Venue, rules: Rules, days: Sequence[Result], by: Writer
) -> None:
    """All of a game that this phone scores: one result, one a day if it has no lives, or none after an undo.

    The highest `revision` stands, so an old copy of the game on another phone takes nothing away.
    """
    entries, match, results = [], match_id(game), list(days)
    while (held := ledger.account(match)) or results:
        if results and len((result := results.pop(0)).placings) > 1:
            entries.append(_account(match, revision, venue, rules, result, by))
        elif held:
            entries.append(held._replace(version=revision, rounds=0, finishers=None, placings=()))
        match = next_day_id(match)
    accounts = ledger.of_kind(ACCOUNT)
    if len(accounts) + sum(entry.id not in accounts for entry in entries) > MOST_MATCHES:
        raise no_room_for_matches()
    for entry in entries:
        held = ledger.account(entry.id)
        if held is None or held._replace(version=revision) != entry:
            ledger.write(entry)


def write_down(
    ledger: Ledger,
    day: int,
    now: int,
    rules: Rules,
    placings: Sequence[Placing],
    by: Writer,
    game: str | None = None,
) -> MatchId:
    """A result from paper. The winner's place is 1, and a place or a count of rounds that is not known is 0.

    With the id of the `game` that it was played as, writing it down again corrects it.
    """
    match = match_id(game) if game else fresh_seed()[:8].hex()
    if ledger.match(match):
        correct(ledger, match, day, now, placings, by.member)
        return match
    placed, held = _completed(ledger, placings), ledger.account(match)
    if not any(placing.place for placing in placed) and not _rounds(placed):
        raise _one_winner()
    result = Result(day, now, _rounds(placed), placed, _finishers(placed))
    ledger.write(_account(match, held.version + 1 if held else 1, "paper", rules, result, by))
    return match


def correct(
    ledger: Ledger, match: MatchId, day: int, now: int, placings: Sequence[Placing], by: MemberId | None
) -> None:
    """It stands over every account. With the day and the placings that were first told, it is undone."""
    standing = ledger.require_match(match)
    told = ledger.account(match) or standing
    held = ledger.of_kind(CORRECTION).get(match)
    version = version_after(parse_match(held).version if held else 0, now)
    entry = standing._replace(kind=CORRECTION, version=version, by=by, day=day)
    given = {placing._replace(person=ledger.members.require(placing.person)) for placing in placings}
    if len(given) == len(placings) and given == set(ledger.placings(standing)):
        if day == standing.day:
            return
        placed = standing.placings
    else:
        # Under the ids that they were entered with, so that a merge can still be split.
        entered = {ledger.members.resolve(one.person): one.person for one in told.placings}
        completed = _completed(ledger, placings, bot_won=told.bot_won)
        placed = tuple(one._replace(person=entered.get(one.person, one.person)) for one in completed)
        is_over = any(placing.place for placing in placed)
        rounds = max(_rounds(placed), told.rounds)
        entry = entry._replace(rounds=rounds, finishers=len(placed) if is_over else None)
    entry = entry._replace(placings=placed)
    if not told.is_corrected and set(ledger.placings(entry)) == set(ledger.placings(told)):
        # Only the day is pinned, so that a match which is still being played goes on counting.
        entry = entry._replace(placings=(), day=0 if day == told.day else day)
    ledger.write(entry)


def _account(match: MatchId, version: int, venue: Venue, rules: Rules, result: Result, by: Writer) -> Match:
    day, now, rounds, placings, finishers = result
    return Match(
        ACCOUNT, match, day, now // 1000, version, rounds, finishers, venue, *by, str(rules), (*placings,)
    )


def _completed(ledger: Ledger, placings: Sequence[Placing], bot_won: bool = False) -> tuple[Placing, ...]:
    """Those whose place is not known share the one after the last that is."""
    people = [ledger.members.require(placing.person) for placing in placings]
    if not 2 <= len(set(people)) == len(people) <= MOST_PLAYERS:
        raise IllegalMoveError("two-people", "a match needs two people, each named once")
    places = [placing.place for placing in placings]
    if any(places) and places.count(1) != 1 and not (bot_won and 1 not in places):
        raise _one_winner()
    rest = min(max(places) + 1, MOST_PLAYERS) if any(places) else 0
    return tuple(
        Placing(person, place or rest, won) for person, (_, place, won) in zip(people, placings, strict=True)
    )


def _rounds(placings: Sequence[Placing]) -> int:
    return sum(placing.rounds_won for placing in placings)


def _finishers(placings: Sequence[Placing]) -> int | None:
    return len(placings) if any(placing.place for placing in placings) else None


def _one_winner() -> IllegalMoveError:
    return IllegalMoveError("one-winner", "a match has one winner")
