"""Accuracy over time, in a fixed amount of room however long someone plays."""

from itertools import accumulate
from typing import NamedTuple

MOST_STRETCHES = 40


class Stretch(NamedTuple):
    """Rounds that followed each other."""

    rounds: int
    decisions: int
    mistakes: int

    @property
    def is_possible(self) -> bool:
        return min(self.rounds, self.decisions) > 0 and self.mistakes <= self.decisions

    def plus(self, other: "Stretch") -> "Stretch":
        return Stretch(*map(sum, zip(self, other, strict=True)))


def extended(trend: list[Stretch], more: list[Stretch]) -> list[Stretch]:
    """The last stretch fills up to the length of the first. With too many, neighbours merge in pairs."""
    trend = list(trend)
    for stretch in more:
        if len(trend) > 1 and trend[-1].rounds < trend[0].rounds:
            stretch = trend.pop().plus(stretch)
        elif len(trend) == MOST_STRETCHES:
            trend = [earlier.plus(later) for earlier, later in zip(trend[::2], trend[1::2], strict=True)]
        trend.append(stretch)
    return trend


def could_grow_into(earlier: list[Stretch], later: list[Stretch]) -> bool:
    """Stretches only ever merge, so wherever both have a boundary, the totals up to it must agree."""
    known = {total.rounds: total for total in accumulate(later, Stretch.plus)}
    return all(known.get(total.rounds, total) == total for total in accumulate(earlier, Stretch.plus))
