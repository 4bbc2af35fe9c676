"""The simulation's own plain account of what really happened. It shares no sums with the product.

Each thing that can change has a history. With each version goes the line that the phone wrote for it, which
is used only to tell whether any copy of that version is left.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

Score = tuple[int, int, int]
"""Matches won, rounds won and matches played."""


class Outcome(NamedTuple):
    rounds_won: dict[str, int]
    finishers: frozenset[str] = frozenset()
    """Those who count as having played it. Nobody does until it is over."""
    winner: str | None = None


class Told(NamedTuple):
    """With no `outcome`, an account has been undone, and a correction is only of the day."""

    day: int
    outcome: Outcome | None


@dataclass
class Version:
    value: Any
    trace: str | None
    is_lost: bool = False


def trace_of(line: str) -> str:
    """A match is the same match whichever phone has written it out again."""
    words = line.split(" ")
    return " ".join([*words[:3], words[-1]]) if words[0] in "ac" else line


def periods_of(day: int) -> tuple[str, str, str]:
    month = (date(1970, 1, 1) + timedelta(day)).isoformat()[:7]
    return "all", month[:4], month


class Truth:
    """Keys are a ledger's: `a` or `c` or `s` and a match, or `n`, `f`, `i` or `h` and a person."""

    def __init__(self) -> None:
        self.histories: dict[str, list[Version]] = defaultdict(list)

    def record(self, key: str, value: object, line: str | None) -> None:
        self.histories[key].append(Version(value, line and trace_of(line)))

    def value(self, key: str) -> Any:
        version = self._standing(key)
        return version.value if version else None

    def is_latest(self, key: str, line: str | None) -> bool:
        history = self.histories.get(key)
        return (history[-1].trace if history else None) == (line and trace_of(line))

    def note_loss(self, before: set[str], after: set[str]) -> None:
        """Only a wiped phone, a forgetful relay and the like excuse a loss. An overwritten line does not."""
        gone = before - after
        for key, history in self.histories.items() if gone else ():
            if (standing := self._standing(key)) and standing.trace in gone:
                for version in history:
                    version.is_lost = version.trace not in after

    def note_found(self, traces: set[str]) -> None:
        """An old export can bring back what was lost."""
        for history in self.histories.values():
            for version in history:
                version.is_lost &= version.trace not in traces

    def ids(self, kind: str) -> list[str]:
        return [key[2:] for key in self.histories if key[0] == kind]

    def lost(self, kinds: str) -> int:
        return sum(history[-1].is_lost for key, history in self.histories.items() if key[0] in kinds)

    def resolve(self, person: str) -> str:
        into = self.value(f"i {person}")
        return self.resolve(into) if into and self.value(f"n {into}") else person

    def people(self) -> list[str]:
        return [one for one in self.ids("n") if self.value(f"n {one}") and self.resolve(one) == one]

    def told(self, match: str) -> Told | None:
        account, correction = self.value(f"a {match}"), self.value(f"c {match}")
        outcome = (correction and correction.outcome) or (account and account.outcome)
        return Told((correction or account).day, outcome) if outcome else None

    def tables(self) -> dict[str, dict[str, Score]]:
        """For all time, and each year and month that was played in."""
        tables: dict[str, dict[str, Score]] = {"all": {}}
        for day, scores in self._matches():
            for table in (tables.setdefault(period, {}) for period in periods_of(day)):
                for person, (won, rounds, played) in scores.items():
                    so_far = table.get(person, (0, 0, 0))
                    table[person] = so_far[0] + won, so_far[1] + rounds, so_far[2] + played
        return tables

    def _matches(self) -> Iterator[tuple[int, dict[str, Score]]]:
        people = set(self.people())
        for match in self.ids("a"):
            told = self.told(match)
            if told is None or told.outcome is None or self.value(f"s {match}"):
                continue
            scores: dict[str, Score] = {}
            for entered, rounds in told.outcome.rounds_won.items():
                if (person := self.resolve(entered)) in people:
                    won, so_far, played = scores.get(person, (0, 0, 0))
                    has_won, has_played = entered == told.outcome.winner, entered in told.outcome.finishers
                    scores[person] = max(won, int(has_won)), so_far + rounds, max(played, int(has_played))
            yield told.day, scores

    def _standing(self, key: str) -> Version | None:
        return next((one for one in reversed(self.histories.get(key, ())) if not one.is_lost), None)


def champions(table: dict[str, Score]) -> set[str]:
    merits = {person: (won, rounds, played > 0, -played) for person, (won, rounds, played) in table.items()}
    return {person for person, merit in merits.items() if merit == max(merits.values()) and any(merit[:2])}
