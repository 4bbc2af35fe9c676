"""What builds from one day to the next: daily deals, the puzzle rating and the mistakes to try again."""

from typing import NamedTuple

from pife_core.device.practice.days import Days
from pife_core.device.practice.rating import Rating
from pife_core.device.practice.retries import Retries
from pife_core.device.practice.rivals import Rivals
from pife_core.fields import Field, Json


class PracticeGains(NamedTuple):
    """How many of each a join would add."""

    days: int
    puzzles: int
    retries: int
    rivals: int


class Practice:
    """The journal holds it, so that it is stored, exported and joined with the history."""

    def __init__(self) -> None:
        self.days = Days()
        self.rivals = Rivals()
        self.rating = Rating()
        self.retries = Retries()

    def join(self, other: "Practice") -> None:
        """Joining the same one twice, or an older copy of this one, changes nothing."""
        self.days.join(other.days)
        self.rivals.join(other.rivals)
        self.rating.join(other.rating)
        self.retries.join(other.retries)

    def gains(self, other: "Practice") -> PracticeGains:
        joined = Practice()
        joined.join(self)
        joined.join(other)
        return PracticeGains(
            len(joined.days.results().keys() - self.days.results()),
            joined.rating.tried - self.rating.tried,
            len(joined.retries.waiting.keys() - self.retries.waiting),
            len(set(joined.rivals.all()) - set(self.rivals.all())),
        )

    def to_json(self) -> Json:
        return {
            "days": self.days.to_json(),
            "rivals": self.rivals.to_json(),
            "rating": self.rating.to_json(),
            **self.retries.to_json(),
        }

    @staticmethod
    def from_json(field: Field) -> "Practice":
        """A version 1 journal has none."""
        practice = Practice()
        if field.given:
            practice.days = Days.from_json(field["days"])
            practice.rivals = Rivals.from_json(field["rivals"])
            practice.rating = Rating.from_json(field["rating"])
            practice.retries = Retries.from_json(field)
        return practice
