"""The puzzles that ship, which `python -m tools.datasets.mine_puzzles` finds."""

from functools import cache
from typing import NamedTuple

from pife_core.cards import Card
from pife_core.puzzles.mined import LINES
from pife_core.puzzles.position import Position, read
from pife_core.rules import HAND_SIZE


class Puzzle(NamedTuple):
    id: str
    answer_letters: str
    rating: int

    @property
    def position(self) -> Position:
        return Position.from_id(self.id)

    @property
    def is_cacheta(self) -> bool:
        """Read from the id, which is far quicker than checking a thousand positions."""
        return self.id[HAND_SIZE + 1] != "0"

    @property
    def answers(self) -> tuple[Card, ...]:
        return read(self.answer_letters)


@cache
def shipped() -> dict[str, Puzzle]:
    """By id."""
    return {
        id_: Puzzle(id_, answers, int(rating)) for id_, answers, rating in map(str.split, LINES.splitlines())
    }
