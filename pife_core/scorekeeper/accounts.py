"""What a match has come to so far. A group's ledger and the device's own tally both count from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pife_core.fields import Field, Json
from pife_core.messages.practice import Day
from pife_core.messages.reading import read_as
from pife_core.messages.scorekeeper import Where
from pife_core.messages.values import TableId
from pife_core.record import LONGEST_RULES
from pife_core.rules import MIN_SEATS
from pife_core.scorekeeper.game import LONGEST_LOG, MOST_PLAYERS, ScoredGame
from pife_core.scorekeeper.score import ScoredRound
from pife_core.table import Match
from pife_core.table.results import places_of
from pife_core.table.seats import Seat, group_of

Who = Callable[[Seat], str]
"""Says who sat in a seat, after any merges."""


class DayPlayed(NamedTuple):
    day: int
    rounds: int
    """0 once they have all been taken back, which a ledger has to hear of."""
    wins: tuple[int | None, ...]
    """By player. None for someone who was dealt no cards that day."""


class Finish(NamedTuple):
    place: int
    """From 1, or 0 while the match has no winner."""
    rounds_won: int


class Account(NamedTuple):
    """A match for lives has one day: that of its first round. With no lives, each day has its own rounds."""

    id: str
    revision: int
    venue: Where
    rules: str
    started: int
    players: tuple[Seat, ...]
    days: tuple[DayPlayed, ...]
    places: tuple[int, ...] | None
    """By player, once the match is won."""

    @property
    def group(self) -> str | None:
        return group_of(self.players)

    @property
    def rounds(self) -> int:
        return sum(played.rounds for played in self.days)

    def finishes(self, who: Who, days: Iterable[DayPlayed]) -> dict[str, Finish]:
        """Of the people who played on these days. Two who have since been merged have the better place."""
        found: dict[str, Finish] = {}
        for played in days:
            for player, wins in enumerate(played.wins):
                if wins is not None and (seat := self.players[player]).bot is None:
                    place = self.places[player] if self.places else 0
                    earlier = found.get(who(seat), Finish(place, 0))
                    found[who(seat)] = Finish(min(place, earlier.place), earlier.rounds_won + wins)
        return found

    def to_json(self) -> Json:
        return {**self._asdict(), "players": [seat.to_json() for seat in self.players]}

    @staticmethod
    def from_json(field: Field) -> "Account":
        players = tuple(map(Seat.from_json, field["players"].items(MIN_SEATS, MOST_PLAYERS)))
        count, places = len(players), field["places"]

        def day_played(item: Field) -> DayPlayed:
            day, rounds, wins = item.items(3, 3)
            won = tuple(one.number(0, rounds.number()) if one.given else None for one in wins.items(0, count))
            return DayPlayed(read_as(day, Day), rounds.number(), won)

        return Account(
            read_as(field["id"], TableId),
            field["revision"].number(),
            read_as(field["venue"], Where),
            field["rules"].text(LONGEST_RULES),
            field["started"].number(),
            players,
            tuple(map(day_played, field["days"].items(1, LONGEST_LOG))),
            tuple(one.number(1, count) for one in places.items(count, count)) if places.given else None,
        )


def account_of_game(game: ScoredGame, earlier: Account | None) -> Account:
    rounds = [entry for entry in game.log if isinstance(entry, ScoredRound)]
    by_day: dict[int, list[ScoredRound]] = {played.day: [] for played in earlier.days} if earlier else {}
    if game.rules.has_lives and rounds:
        by_day = {rounds[0].day: rounds}
    else:
        for played in rounds:
            by_day.setdefault(played.day, []).append(played)

    def wins(player: int, played: list[ScoredRound]) -> int | None:
        dealt_in = [one for one in played if player in one.dealt_in]
        return sum(one.winner == player for one in dealt_in) if dealt_in else None

    days = tuple(
        DayPlayed(day, len(played), tuple(wins(player, played) for player in range(len(game.players))))
        for day, played in by_day.items()
    )
    places = None if game.champion is None or not rounds else tuple(game.score.places())
    return Account(game.id, game.revision, "cards", str(game.rules), game.started, game.players, days, places)


def account_of_match(match: Match, earlier: Account | None, today: int, now: int) -> Account:
    """The rounds that the `earlier` account lacks were played `today`."""
    rules, scores = match.round.rules, match.scores
    days = earlier.days if earlier else ()
    day = days[0].day if days and rules.has_lives else today
    others = [played for played in days if played.day != day]
    wins = (
        max(0, won - sum(sum(filter(None, played.wins[seat : seat + 1])) for played in others))
        for seat, won in enumerate(scores.wins)
    )
    rounds = scores.number - 1
    latest = DayPlayed(day, rounds - sum(played.rounds for played in others), tuple(wins))
    places = None if match.champion is None else tuple(places_of(match))
    started = earlier.started if earlier else now
    return Account(match.id, rounds, "device", str(rules), started, match.seats, (*others, latest), places)


@dataclass
class Record:
    """A person's `matches` won of those `played` to the end, and their `rounds` won."""

    seat: Seat
    matches: int = 0
    played: int = 0
    rounds: int = 0


def records(accounts: Iterable[Account], who: Who) -> dict[str, Record]:
    """By person, best first."""
    found: dict[str, Record] = {}
    for account in accounts:
        seats = {who(seat): seat for seat in account.players if seat.bot is None}
        for person, (place, rounds_won) in account.finishes(who, account.days).items():
            record = found.setdefault(person, Record(seats[person]))
            record.matches += place == 1
            record.played += place > 0
            record.rounds += rounds_won
    return dict(sorted(found.items(), key=lambda item: (-item[1].matches, -item[1].rounds, item[1].played)))
