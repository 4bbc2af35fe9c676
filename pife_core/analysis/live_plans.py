"""The ways to finish a hand without cards that will never come: the nearest, and those one card further."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.analysis.pieces import NO_PIECE, Piece, pieces_by_size
from pife_core.cards import Card
from pife_core.melds import MeldTable
from pife_core.rules import HAND_SIZE

# The bound on one search. Only hands full of twins or wild cards reach it, and they lose far plans first.
_MOST_PLANS = 600

Plan = tuple[Piece, Piece, Piece]


class LivePlans(NamedTuple):
    distance: int
    """More than the plain distance when the nearest plans all need a dead card."""
    nearest: list[Plan]
    further: list[Plan]


def live_plans(table: MeldTable, cards: Sequence[Card], dead: int) -> LivePlans:
    """For nine cards, or the best nine of ten. `dead` is a card mask."""
    threes, fours, fives = pieces_by_size(table, cards, dead)
    wilds_held = sum(table.wilds >> card & 1 for card in cards)
    by_kept: list[list[Plan]] = [[] for _ in range(HAND_SIZE + 1)]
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
    nearest = by_kept[best][:_MOST_PLANS]
    return LivePlans(HAND_SIZE - best, nearest, by_kept[best - 1][: _MOST_PLANS - len(nearest)])
