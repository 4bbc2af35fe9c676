"""One person's running totals, kept for ever."""

from typing import Annotated, NamedTuple, TypedDict

from pife_core.actions import SeatIndex
from pife_core.bots import LEVELS
from pife_core.device.past import PastRound
from pife_core.device.trend import MOST_STRETCHES, Stretch, could_grow_into, extended
from pife_core.fields import Field
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost, RulesText
from pife_core.round import Round
from pife_core.rules import Rules

OPPONENTS = (*LEVELS, "mixed", "people")
# Every count of seats divides this, so that shares of luck add up exactly.
LUCK_UNITS = 840
_MOST_ROWS = 30_000

_StoredTally = tuple[int, int, int, int, int, int, int, int]


class _Stored(TypedDict):
    """Lists rather than objects, since every table can have a row. Version 1 has only `total` and `rows`."""

    latest: int | None
    total: _StoredTally
    rows: Annotated[list[tuple[RulesText, str, _StoredTally]], AtMost(_MOST_ROWS)]
    matches: int | None
    matchesWon: int | None
    unfinished: int | None
    trend: Annotated[list[tuple[int, int, int]], AtMost(MOST_STRETCHES)] | None


class Tally(NamedTuple):
    rounds: int = 0
    wins: int = 0
    luck: int = 0
    """The wins that an equal share of each round would give, in `LUCK_UNITS`."""
    streak: int = 0
    best_streak: int = 0
    quickest: int = 0
    """The fewest own turns that a win took, or 0 before any."""
    decisions: int = 0
    mistakes: int = 0

    @property
    def is_possible(self) -> bool:
        """A streak can be longer than these wins, having begun in another source."""
        return (
            self.streak <= self.best_streak and self.wins <= self.rounds and self.mistakes <= self.decisions
        )

    def with_round(self, won: bool, luck: int, turns: int) -> "Tally":
        streak = self.streak + 1 if won else 0
        return self._replace(
            rounds=self.rounds + 1,
            wins=self.wins + won,
            luck=self.luck + luck,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            quickest=min(self.quickest or turns, turns) if won and turns else self.quickest,
        )

    def with_review(self, decisions: int, mistakes: int) -> "Tally":
        return self._replace(decisions=self.decisions + decisions, mistakes=self.mistakes + mistakes)

    def plus(self, other: "Tally") -> "Tally":
        """With rounds that were played later, whose streak goes on."""
        return Tally(*map(sum, zip(self, other, strict=True)))._replace(
            streak=other.streak if other.rounds or other.best_streak else self.streak,
            best_streak=max(self.best_streak, other.best_streak),
            quickest=min(filter(None, (self.quickest, other.quickest)), default=0),
        )

    def minus(self, other: "Tally") -> "Tally":
        """Without rounds that were counted twice."""
        return self._replace(
            rounds=self.rounds - other.rounds, wins=self.wins - other.wins, luck=self.luck - other.luck
        )

    def could_follow(self, earlier: "Tally") -> bool:
        has_grown = all(now >= then for now, then in zip(self._growing, earlier._growing, strict=True))
        return has_grown and (not earlier.quickest or self.quickest <= earlier.quickest)

    @property
    def _growing(self) -> tuple[int, ...]:
        return self.wins, self.rounds - self.wins, self.luck, self.best_streak, self.decisions, self.mistakes


def share_of_luck(past: PastRound) -> int:
    """What each seat that was dealt in could expect of this round."""
    return 0 if past.winner is None else LUCK_UNITS // len(past.record.dealt_in)


class Statistics:
    def __init__(self) -> None:
        self.latest = 0
        """When a round was last counted, in seconds since 1970."""
        self.total = Tally()
        self.rows: dict[tuple[str, str], Tally] = {}
        """By rules and opponents."""
        self.matches = 0
        """Those played for lives, each counted when this person wins it, goes out of it or drops it."""
        self.matches_won = 0
        self.unfinished = 0
        """Rounds dropped after moving in them."""
        self.trend: list[Stretch] = []

    def count_round(self, past: PastRound, played: Round, seat: SeatIndex) -> None:
        turns = sum(
            event.seat == seat and event.kind in ("stock", "take", "claim") for event in played.history
        )
        result = past.winner == seat, share_of_luck(past), turns
        row = _row(past, seat)
        self.total = self.total.with_round(*result)
        self.rows[row] = self.rows.get(row, Tally()).with_round(*result)
        after = past.record.standing.after(played)
        self.matches += after.champion == seat or not after.lives[seat]
        self.matches_won += after.champion == seat

    def count_quitting(self, past: PastRound, seat: SeatIndex) -> None:
        self.unfinished += 1
        self.total = self.total._replace(streak=0)
        if (row := _row(past, seat)) in self.rows:
            self.rows[row] = self.rows[row]._replace(streak=0)

    def count_review(
        self, past: PastRound, seat: SeatIndex, decisions: int, mistakes: int, *, in_row: bool
    ) -> None:
        self.total = self.total.with_review(decisions, mistakes)
        self.trend = extended(self.trend, [Stretch(1, decisions, mistakes)])
        if in_row:
            row = _row(past, seat)
            self.rows[row] = self.rows.get(row, Tally()).with_review(decisions, mistakes)

    def take_streaks(self, other: "Statistics") -> None:
        def continued(mine: Tally, theirs: Tally) -> Tally:
            return mine._replace(streak=theirs.streak, best_streak=theirs.best_streak)

        self.total = continued(self.total, other.total)
        for key, tally in other.rows.items():
            if tally.streak or key in self.rows:
                self.rows[key] = continued(self.rows.get(key, Tally()), tally)

    def could_follow(self, earlier: "Statistics") -> bool:
        """Whether playing on from `earlier` could have led to these totals."""
        return (
            self.total.could_follow(earlier.total)
            and all(self.rows.get(key, Tally()).could_follow(tally) for key, tally in earlier.rows.items())
            and could_grow_into(earlier.trend, self.trend)
        )

    def subtract(self, duplicate: "Statistics") -> None:
        self.total = self.total.minus(duplicate.total)
        for key in duplicate.rows.keys() & self.rows.keys():
            self.rows[key] = self.rows[key].minus(duplicate.rows[key])
        self.matches -= duplicate.matches
        self.matches_won -= duplicate.matches_won

    def add(self, other: "Statistics") -> None:
        """`other` was counted later."""
        self.total = self.total.plus(other.total)
        for key, tally in other.rows.items():
            self.rows[key] = self.rows.get(key, Tally()).plus(tally)
        self.matches += other.matches
        self.matches_won += other.matches_won
        self.unfinished += other.unfinished
        self.trend = extended(self.trend, other.trend)

    def to_json(self) -> _Stored:
        return {
            "latest": self.latest,
            "total": self.total,
            "rows": [(*key, tally) for key, tally in self.rows.items()],
            "matches": self.matches,
            "matchesWon": self.matches_won,
            "unfinished": self.unfinished,
            "trend": list(self.trend),
        }

    @staticmethod
    def from_json(field: Field) -> "Statistics":
        stored, one = read_as(field, _Stored), Statistics()
        one.latest, one.unfinished = stored["latest"] or 0, stored["unfinished"] or 0
        one.matches, one.matches_won = stored["matches"] or 0, stored["matchesWon"] or 0
        one.total = Tally(*stored["total"])
        one.trend = [Stretch(*stretch) for stretch in stored["trend"] or ()]
        for rules, opponents, tally in stored["rows"]:
            key = row_rules(Rules.parse(rules)), Field(opponents, f"{field.path}.rows").one_of(OPPONENTS)
            # Version 1 kept rows apart that differ only by an idle option.
            one.rows[key] = Tally(*tally).plus(one.rows[key]) if key in one.rows else Tally(*tally)
        parts: list[Tally | Stretch] = [one.total, *one.rows.values(), *one.trend]
        if one.matches_won > one.matches or not all(part.is_possible for part in parts):
            raise field.refusal("totals that agree with each other")
        return one


def row_rules(rules: Rules) -> str:
    """The rules that a round is counted under. Options that hardly bear on who wins a round share a row."""
    return str(rules.affecting("odds"))


def _row(past: PastRound, own: SeatIndex) -> tuple[str, str]:
    others = {seat.bot or "people" for index, seat in enumerate(past.seats) if index != own}
    opponents = "people" if "people" in others else others.pop() if len(others) == 1 else "mixed"
    return row_rules(past.record.rules), opponents
