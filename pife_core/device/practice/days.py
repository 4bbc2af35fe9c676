"""The player's own daily deals: the results that counted, their moves, and the try that is under way."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pife_core.device.entries import Entry
from pife_core.device.practice.attempts import Attempt, checked_attempts, read_attempts, write_attempts
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import LARGEST, Field, Json
from pife_core.messages.practice import LAST_DAY, DayState
from pife_core.messages.values import LONGEST_NAME
from pife_core.record import Record
from pife_core.table import Table
from pife_core.table.daily import REVISITED, SEATS, Daily, has_won, spell_turns, turns_taken

# A day does not count if one this soon after it has been begun: the clock was set back to fill a gap.
# The window is short so that a clock that was once far ahead does no lasting harm.
_WINDOW = 7
_MOST_NAMES = 20
_FIRST_TRY = "daily-"
_RESULTS = re.compile(r"(?:\d{1,5}[wl]\d{1,3} )*", re.ASCII)


class DayResult(NamedTuple):
    won: bool
    turns: int

    @property
    def merit(self) -> tuple[bool, int]:
        """A quick win is best, and then a long resistance."""
        return self.won, -self.turns if self.won else self.turns


class FirstTry(NamedTuple):
    day: int
    record: Record


class Days:
    def __init__(self) -> None:
        self.signature: str | None = None
        """The name in the last link that was sent, or None before any."""
        self._earlier_names: list[str] = []
        """Those in the links before it, by which they are still known as the player's own."""
        self._results = ""
        """Words such as `20812w7 `. Years of them cost nothing until the calendar is opened."""
        self._attempts = ""
        """For each day, the attempt that counted, or else the first that was finished."""
        self._latest: FirstTry | None = None
        self._is_latest_stored = True

    def results(self) -> dict[int, DayResult]:
        words = re.findall(r"(\d+)([wl])(\d+)", self._results)
        return {int(day): DayResult(mark == "w", int(turns)) for day, mark, turns in words}

    def attempts(self) -> dict[int, Attempt]:
        """A result from a version 2 journal may have none."""
        return {one.day: one for one in read_attempts(self._attempts)}

    def attempt_on(self, day: int) -> Attempt | None:
        return next(iter(read_attempts(self._attempts, day)), None)

    def restore_attempt(self, day: int, history: Mapping[str, Entry]) -> None:
        """A version 2 journal has an earlier day's moves only while its round is in the history."""
        if entry := history.get(f"{_first_try_id(day)}-1"):
            self._keep_attempts(self._missing_attempt(FirstTry(day, entry.past.record)))

    def state(self, day: int) -> DayState:
        if day in self.results() or self.attempt_on(day):
            return "played"
        return "begun" if self._latest and self._latest.day == day and self._latest.record.actions else "new"

    def run(self, today: int) -> int:
        """The days in a row, up to today or to yesterday while today is still to play."""
        results = self.results()
        last = first = today if today in results else today - 1
        while first in results:
            first -= 1
        return last - first

    def deal(self, day: int, today: int) -> Daily:
        """The try that counts, as it was left, or the day's result, or a table that counts for nothing."""
        if day > today:
            raise IllegalMoveError("future-day", "that day has not come yet")
        latest = self._latest
        begun = {*self.results(), *([latest.day] if latest else [])}
        if day == today and begun.isdisjoint(range(day, day + _WINDOW + 1)):
            self._keep_attempts(self._all_attempts())
            if latest and latest.day > day:
                # Otherwise the later day could be begun afresh once the clock was put right.
                self._keep_results({latest.day: DayResult(False, 0)} | self.results())
            table = Daily.of(day)
            self._latest = FirstTry(day, table.record)
        elif latest and latest.day == day and (day == today or not self.attempt_on(day)):
            table = Daily.of(day, latest.record.actions)
        elif attempt := self.attempt_on(day):
            table = Daily.replayed(day, attempt.turns)
            table.id = f"{REVISITED}{day}"
            return table
        else:
            return Daily.of(day)
        table.id = _first_try_id(day)
        return table

    def counts(self, table: Table) -> bool:
        if isinstance(table, Daily) and table.is_revisited:
            attempt = self.attempt_on(table.day)
            return attempt is not None and attempt.counts
        return self._is_first_try(table)

    def attempt_at(self, table: Daily) -> Attempt:
        return Attempt(table.day, has_won(table.round), self.counts(table), spell_turns(table.record))

    def sign(self, table: Daily, name: str) -> Attempt:
        """The finished table as a link to send."""
        self._keep_names([self.signature], name)
        attempt = self.attempt_at(table)._replace(name=name)
        first = self.attempt_on(table.day) or attempt
        return attempt if attempt.counts else attempt._replace(first=first.digest)

    def has_signed(self, link: Attempt) -> bool:
        """Whether a link is the player's own, perhaps from before they had typed all of their name."""
        first = self.attempt_on(link.day)
        if first is None or self.signature is None:
            return False
        names = [self.signature, *self._earlier_names]
        if link.first_try == first.digest:
            return any(name.startswith(link.name) for name in names)
        # A practice link of version 1 has only the name to go by.
        return not (link.counts or link.first) and bool(link.name) and link.name in names

    def follow(self, tables: Sequence[Table]) -> bool:
        """Keep up with the daily table, and say whether there is now something to store.

        While the table is in the save, that keeps its moves. Leaving it must not give a fresh start.
        """
        daily = next((table for table in tables if isinstance(table, Daily)), None)
        first = daily if daily and self._is_first_try(daily) else None
        if first and self._latest and len(first.round.actions) > len(self._latest.record.actions):
            self._latest, self._is_latest_stored = self._latest._replace(record=first.record), False
            if first.round.outcome:
                result = DayResult(has_won(first.round), turns_taken(first.round))
                self._keep_results({first.day: result} | self.results())
                self._keep_attempts([self.attempt_at(first)])
        elif daily and daily.round.outcome and not re.search(rf"\b{daily.day}[wl]", self._attempts):
            self._keep_attempts([self.attempt_at(daily)])
            return True
        return not self._is_latest_stored and (first is None or first.round.outcome is not None)

    def join(self, other: "Days") -> None:
        """Of a day that was played on both sides, the better result stays, whichever side joins which."""
        results = dict(
            sorted([*self.results().items(), *other.results().items()], key=lambda it: it[1].merit)
        )
        # A try is dropped once the other side has settled its day.
        tries = [
            side._latest
            for side in (self, other)
            if side._latest and side.results().get(side._latest.day) == results.get(side._latest.day)
        ]
        attempts = [
            one
            for one in (*self._all_attempts(), *other._all_attempts())
            if not one.counts or results.get(one.day) == _result_of(one)
        ]
        self._attempts = ""
        self._keep_attempts(sorted(attempts, key=lambda one: (_result_of(one).merit, one), reverse=True))
        self._keep_results(results)
        signature = other.signature if self.signature is None else self.signature
        self._keep_names([other.signature, *other._earlier_names], signature)
        if len(tries) == 2 and tries[0].day == tries[1].day and _goes_on_from(tries[1], tries[0]):
            tries.reverse()
        self._latest = max(tries, key=lambda one: one.day, default=None)

    def to_json(self) -> Json:
        self._is_latest_stored = True
        latest = self._latest and {"day": self._latest.day, "record": self._latest.record.to_json()}
        return {
            "results": self._results,
            "attempt": latest,
            "finished": self._attempts,
            "signature": self.signature,
            **({"earlierNames": self._earlier_names} if self._earlier_names else {}),
        }

    @staticmethod
    def from_json(field: Field) -> "Days":
        """Version 2 of the journal has no `finished` or `signature`, and version 3 no `earlierNames`."""
        days = Days()
        days._results = field["results"].text(LARGEST)
        if not _RESULTS.fullmatch(days._results):
            raise field["results"].refusal("days and their results")
        if (latest := field["attempt"]).given:
            days._latest = FirstTry(
                latest["day"].number(0, LAST_DAY), Record.from_json(latest["record"], len(SEATS))
            )
        days._attempts = checked_attempts(field["finished"])
        days.signature = field["signature"].text(LONGEST_NAME) if field["signature"].given else None
        if (names := field["earlierNames"]).given:
            days._earlier_names = [name.text(LONGEST_NAME) for name in names.items(0, _MOST_NAMES)]
        return days

    def _keep_names(self, more: Sequence[str | None], signature: str | None) -> None:
        """A name is signed letter by letter as it is typed, so the start of another is not kept."""
        names = {name for name in (*self._earlier_names, *more, signature) if name}
        whole = {name for name in names if not any(other.startswith(name) for other in names - {name})}
        self.signature, self._earlier_names = signature, sorted(whole - {signature})[:_MOST_NAMES]

    def _is_first_try(self, table: Table) -> bool:
        return self._latest is not None and table.id == _first_try_id(self._latest.day)

    def _all_attempts(self) -> list[Attempt]:
        """With the latest, which a version 2 journal holds only as a record."""
        return [*self.attempts().values(), *(self._missing_attempt(self._latest) if self._latest else ())]

    def _missing_attempt(self, first: FirstTry) -> list[Attempt]:
        """The attempt that a record holds, if it gave a result that is kept without one."""
        result = self.results().get(first.day)
        if result and not self.attempt_on(first.day):
            # A stored record is checked only now, and a damaged one must not hold up the other days.
            with suppress(PifeError):
                played = Daily.of(first.day, first.record.actions)
                attempt = Attempt(first.day, has_won(played.round), True, spell_turns(played.record))
                if played.round.outcome and _result_of(attempt) == result:
                    return [attempt]
        return []

    def _keep_results(self, results: dict[int, DayResult]) -> None:
        self._results = "".join(f"{day}{'lw'[won]}{turns} " for day, (won, turns) in sorted(results.items()))

    def _keep_attempts(self, more: Sequence[Attempt]) -> None:
        """One that counts takes the place of one that does not. Otherwise the first stays."""
        kept = self.attempts()
        for attempt in more:
            if attempt.day not in kept or attempt.counts > kept[attempt.day].counts:
                kept[attempt.day] = attempt
        self._attempts = write_attempts(sorted(kept.values()))


def is_counted_try(round_id: str) -> bool:
    """Of a daily deal in the history. Any other try was practice."""
    return round_id.startswith(_FIRST_TRY)


def _result_of(attempt: Attempt) -> DayResult:
    return DayResult(attempt.won, len(attempt.turns))


def _goes_on_from(later: FirstTry, earlier: FirstTry) -> bool:
    return later.record.actions[: len(earlier.record.actions)] == earlier.record.actions


def _first_try_id(day: int) -> str:
    return f"{_FIRST_TRY}{day}"
