"""How likely a hand is to be finished, over its nearest plans and those one card further."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.analysis.futures import Futures
from pife_core.analysis.pieces import NO_PIECE, Piece, pieces_by_size
from pife_core.cards import Card
from pife_core.melds import MeldTable
from pife_core.rules import HAND_SIZE

# The bound on one search. Only hands full of twins or wild cards reach it, and they lose far plans first.
_MOST_PLANS = 600

_Plan = tuple[Piece, Piece, Piece]


class Prospect(NamedTuple):
    distance: int
    """By plans that need no dead card, so it can be more than the plain distance."""
    useful: int
    """The cards that the nearest plans need, as a card mask."""
    direct: int
    """The futures that finish one of the nearest plans."""
    broad: int
    """Those, and the futures that finish a plan one card further."""


class Prospects:
    """One search of nine or ten cards, from which the prospect after each discard can be read."""

    def __init__(self, table: MeldTable, cards: Sequence[Card], futures: Futures) -> None:
        self._table = table
        self._cards = cards
        wilds_held = sum(table.wilds >> card & 1 for card in cards)
        kept, nearest, further = _plans(pieces_by_size(table, cards, futures.dead), wilds_held)
        self.distance = HAND_SIZE - kept
        self._nearest = [
            (a.tokens | b.tokens | c.tokens, a.needs | b.needs | c.needs, futures.finishing(a, b, c))
            for a, b, c in nearest[:_MOST_PLANS]
        ]
        self._further = [
            (a.tokens | b.tokens | c.tokens, futures.finishing(a, b, c))
            for a, b, c in further[: _MOST_PLANS - len(self._nearest)]
        ]

    def whole(self) -> Prospect:
        return self._leaving_out(0) or Prospect(self.distance, 0, 0, 0)

    def by_discard(self) -> dict[Card, Prospect]:
        """For each card that is not wild and that one of the nearest plans can spare, in card order."""
        return {
            card: prospect
            for card in sorted(set(self._cards))
            # Twins are interchangeable, so it is enough to look at plans that leave out the last copy.
            if not self._table.is_wild(card)
            and (prospect := self._leaving_out(self._cards.count(card) << 2 * card))
        }

    def _leaving_out(self, token: int) -> Prospect | None:
        nearest = [plan for plan in self._nearest if not plan[0] & token]
        if not nearest:
            return None
        useful = direct = 0
        for _, needs, finished in nearest:
            useful |= needs
            direct |= finished
        broad = direct
        for tokens, finished in self._further:
            if not tokens & token:
                broad |= finished
        return Prospect(self.distance, useful, direct, broad)


def _plans(by_size: list[list[Piece]], wilds_held: int) -> tuple[int, list[_Plan], list[_Plan]]:
    """The most cards that a plan keeps, the plans that keep so many, and those that keep one fewer."""
    threes, fours, fives = by_size
    by_kept: list[list[_Plan]] = [[] for _ in range(HAND_SIZE + 1)]
    best = 1

    def note(first: Piece, second: Piece, third: Piece, kept: int) -> int:
        spare = wilds_held - first.wilds - second.wilds - third.wilds
        # A plan that leaves a wild card idle beside a place for it is outdone by the one that uses it.
        if spare < 0 or (spare and (first.has_room or second.has_room or third.has_room)):
            return best
        by_kept[kept].append((first, second, third))
        return kept if kept > best else best

    # Pieces come fullest first, so each loop stops at the first that falls two short of `best`.
    for first_at, first in enumerate(threes, 1):
        if 3 * first.kept < best - 1:
            break
        for second_at, second in enumerate(threes[first_at:], first_at + 1):
            if first.kept + 2 * second.kept < best - 1:
                break
            if first.tokens & second.tokens or first.wilds + second.wilds > wilds_held:
                continue
            used, held = first.tokens | second.tokens, first.kept + second.kept
            for third in threes[second_at:]:
                if held + third.kept < best - 1:
                    break
                if not used & third.tokens:
                    best = note(first, second, third, held + third.kept)
    for five in fives:
        for four in fours:
            if five.kept + four.kept < best - 1:
                break
            if not five.tokens & four.tokens:
                best = note(NO_PIECE, five, four, five.kept + four.kept)
    return best, by_kept[best], by_kept[best - 1]
