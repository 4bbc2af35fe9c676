"""Mistakes that were missed a second time, and so come back on later days."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, TypedDict

from pife_core.device.past import PastRound
from pife_core.fields import Field, Json
from pife_core.messages.practice import LAST_DAY, Day
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost

MOST_KEPT = 40
_MOST_LEARNT = 200
LONGEST_ID = 50
# The days until one comes back: after a miss, and after each time that it is then solved.
_GAPS = (1, 3)

_Id = Annotated[str, AtMost(LONGEST_ID)]
_StoredLearnt = Annotated[list[tuple[_Id, Day]], AtMost(_MOST_LEARNT)] | None


class _StoredRetry(TypedDict):
    """Beside the members of the past round."""

    id: _Id
    due: Annotated[int, AtMost(LAST_DAY + _GAPS[-1])]
    solved: Annotated[int, AtMost(len(_GAPS) - 1)]


@dataclass(frozen=True)
class Retry:
    past: PastRound
    """Its own copy, because the history forgets."""
    due: int
    solved: int

    @property
    def answered(self) -> tuple[int, bool]:
        """When it was last answered. On one day, a miss always comes after a right answer."""
        return self.due - _GAPS[self.solved], self.solved == 0

    @cached_property
    def as_json(self) -> Json:
        """Kept, because the journal is written out after every round."""
        return {"due": self.due, "solved": self.solved, **self.past.to_json()}


class Retries:
    def __init__(self) -> None:
        self.waiting: dict[str, Retry] = {}
        """By the round's id and the step, joined by `@`."""
        self._learnt: dict[str, int] = {}
        """The day on which each left for good, so that an older file does not bring it back."""

    def due(self, today: int) -> list[str]:
        return [id_ for id_, retry in self.waiting.items() if retry.due <= today]

    def answer(self, id_: str, past: PastRound, is_right: bool, today: int) -> None:
        """A right answer counts only once it is due, and not just after being shown."""
        if not is_right:
            self.waiting.pop(id_, None)
            self._learnt.pop(id_, None)
            self._keep(self.waiting | {id_: Retry(past, today + _GAPS[0], 0)})
        elif id_ in self.due(today):
            solved = self.waiting.pop(id_).solved + 1
            if solved < len(_GAPS):
                self.waiting[id_] = Retry(past, today + _GAPS[solved], solved)
            else:
                self._keep_learnt(self._learnt | {id_: today})

    def join(self, other: "Retries") -> None:
        """Of two answers to one position, the later stands."""
        learnt = {id_: max(day, self._learnt.get(id_, 0)) for id_, day in other._learnt.items()}
        self._keep_learnt(self._learnt | learnt)
        both = sorted([*other.waiting.items(), *self.waiting.items()], key=lambda item: item[1].answered)
        latest = dict(both).items()
        waiting = [(id_, it) for id_, it in latest if it.answered > (self._learnt.get(id_, -1), False)]
        self._keep(dict(sorted(waiting, key=lambda item: (item[1].answered, item[0]))))

    def to_json(self) -> Json:
        waiting = [{"id": id_, **retry.as_json} for id_, retry in self.waiting.items()]
        return {"retries": waiting, "learnt": list(self._learnt.items())}

    @staticmethod
    def from_json(field: Field) -> "Retries":
        """Version 2 of the journal has no `learnt`."""
        retries = Retries()
        for item in field["retries"].items(0, MOST_KEPT):
            stored = read_as(item, _StoredRetry)
            retries.waiting[stored["id"]] = Retry(PastRound.from_json(item), stored["due"], stored["solved"])
        retries._learnt = dict(read_as(field["learnt"], _StoredLearnt) or ())
        return retries

    def _keep(self, waiting: dict[str, Retry]) -> None:
        self.waiting = dict(list(waiting.items())[-MOST_KEPT:])

    def _keep_learnt(self, learnt: dict[str, int]) -> None:
        self._learnt = dict(sorted(learnt.items(), key=lambda item: item[::-1])[-_MOST_LEARNT:])
