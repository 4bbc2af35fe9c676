"""Seeds and shuffles. Saved games depend on every detail here, so none of it may change."""

import os
from hashlib import sha256
from typing import TypeVar

from pife_core.errors import bad_argument

Seed = bytes
SEED_BYTES = 32
_WORD_BYTES = 4
_WORDS = 256**_WORD_BYTES

T = TypeVar("T")


def fresh_seed() -> Seed:
    """A seed that nobody can predict, from the operating system."""
    return os.urandom(SEED_BYTES)


def derive_seed(*labels: str | int) -> Seed:
    return sha256("/".join(map(str, ("pife", *labels))).encode()).digest()


def deal_seed(deal: int, round_number: int) -> Seed:
    """The seed of one round, counted from 1, of a numbered deal."""
    for name, value in (("deal", deal), ("round_number", round_number)):
        if not isinstance(value, int | str):
            raise bad_argument(name, value, "a whole number")
    return derive_seed("deal", deal, round_number)


class Stream:
    """Random numbers from SHA-256 in counter mode: the same on every Python and platform."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self._blocks = 0
        self._unused = b""

    def copy(self) -> "Stream":
        other = Stream(self._seed)
        other._blocks, other._unused = self._blocks, self._unused
        return other

    def below(self, limit: int) -> int:
        """A uniform number in `range(limit)`. Words that would bias it are skipped."""
        while True:
            if not self._unused:
                self._unused = sha256(self._seed + self._blocks.to_bytes(8, "big")).digest()
                self._blocks += 1
            word = int.from_bytes(self._unused[:_WORD_BYTES], "big")
            self._unused = self._unused[_WORD_BYTES:]
            if word < _WORDS - _WORDS % limit:
                return word % limit

    def shuffle(self, items: list[T]) -> None:
        """Fisher-Yates, from the last item down."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
