"""A puzzle's position. Its id spells it out, so a link goes on working whatever set is shipped."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pife_core.cards import PACK, Card
from pife_core.errors import MalformedError
from pife_core.melds import MeldTable, meld_table
from pife_core.rules import HAND_SIZE, PRESETS, Rules

# One letter for each card, in card order. Links depend on it.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_ID = re.compile(rf"([A-Za-z]{{{HAND_SIZE + 1}}})([A-Za-z0])([A-Za-z]*)0")
SEATS = 4


class Position(NamedTuple):
    turned: Card | None
    """With one the rules are Cacheta's, and without one the base game's."""
    hand: tuple[Card, ...]
    seen: tuple[Card, ...]
    """Every other card known to be out of the stock."""

    @property
    def rules(self) -> Rules:
        return PRESETS["base" if self.turned is None else "cacheta"]

    @property
    def table(self) -> MeldTable:
        return meld_table(self.rules, self.turned)

    @property
    def id(self) -> str:
        """The hand, the turned card or 0, and the cards seen, closed by a 0 so that a cut link is noticed."""
        return f"{spell(self.hand)}{'0' if self.turned is None else spell([self.turned])}{spell(self.seen)}0"

    @staticmethod
    def from_id(text: str) -> "Position":
        # The id ends itself, so whatever a chat program has stuck to it is left out.
        found = _ID.match(text.strip())
        if found is None and re.fullmatch(r"[A-Za-z0]*\W*", text.strip()):
            raise MalformedError("truncated", "the puzzle's id stops before its end")
        if found is None:
            raise MalformedError("foreign", "this is not a Pife puzzle")
        hand, turned, seen = found.groups()
        position = Position(None if turned == "0" else read(turned)[0], read(hand), read(seen))
        position.table.require_in_packs(position.hand + position.seen)
        return position


def spell(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def read(letters: str) -> tuple[Card, ...]:
    return tuple(PACK[_LETTERS.index(letter)] for letter in letters)
