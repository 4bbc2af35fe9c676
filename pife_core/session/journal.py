"""The last rounds played and the statistics. It is stored apart from the save, as it changes once a round."""

import time
from typing import NamedTuple

from pife_core.errors import MalformedError
from pife_core.fields import Field, Json
from pife_core.session.game import Game
from pife_core.session.past import PastRound
from pife_core.session.statistics import Statistics

ROUNDS_KEPT = 100
LONGEST_ID = 40
_LATEST_TIME = 10**11


class Entry(NamedTuple):
    past: PastRound
    ended: int
    """In seconds since 1970."""
    reviewed: bool


class Journal:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        """By round id, oldest first."""
        self.statistics = Statistics()
        self.unstored = False
        """Whether it holds something that the page has not been given to store."""

    def note(self, game: Game) -> None:
        """Enter the game's round if it is over and not entered yet."""
        if game.round.outcome is None or game.round_id in self.entries:
            return
        past = PastRound(game.seats, game.record, game.round.outcome.winner)
        self.entries[game.round_id] = Entry(past, int(time.time()), False)
        if len(self.entries) > ROUNDS_KEPT:
            del self.entries[next(iter(self.entries))]
        self.statistics.count_round(past, game.round)
        self.unstored = True

    def note_review(self, round_id: str, seat: int, decisions: int, mistakes: int) -> None:
        """Count a finished review toward accuracy, once for each round."""
        entry = self.entries.get(round_id)
        if entry and not entry.reviewed and seat == entry.past.own_seat and decisions:
            self.entries[round_id] = entry._replace(reviewed=True)
            self.statistics.count_review(entry.past, decisions, mistakes)
            self.unstored = True

    def find(self, round_id: str) -> PastRound:
        if round_id not in self.entries:
            raise MalformedError("unknown-round", "that round is no longer in the history")
        return self.entries[round_id].past

    def to_json(self) -> Json:
        rounds = [
            {"id": round_id, "ended": entry.ended, "reviewed": entry.reviewed, **entry.past.to_json()}
            for round_id, entry in self.entries.items()
        ]
        return {"rounds": rounds, "statistics": self.statistics.to_json()}

    @staticmethod
    def from_json(field: Field) -> "Journal":
        """Rounds are replayed only when they are opened, so that a long history costs little at start-up."""
        journal = Journal()
        for item in field["rounds"].items(0, ROUNDS_KEPT):
            entry = Entry(
                PastRound.from_json(item), item["ended"].number(0, _LATEST_TIME), item["reviewed"].flag()
            )
            journal.entries[item["id"].text(LONGEST_ID)] = entry
        journal.statistics = Statistics.from_json(field["statistics"])
        return journal
