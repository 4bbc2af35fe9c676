"""What each discard leaves, counted exactly."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.analysis.exact import distance, useful_cards
from pife_core.analysis.outlook import without
from pife_core.cards import Card
from pife_core.melds import MeldTable


class Count(NamedTuple):
    card: Card
    distance: int
    outs: int
    helpful: dict[Card, int]
    """The useful cards that may still come, with their unseen copies."""


def count_discards(table: MeldTable, hand: Sequence[Card], seen: Sequence[Card]) -> list[Count]:
    """For each different card of ten, best first: the least distance, and then the most outs."""
    gone = [*hand, *seen]
    counts = []
    for card in sorted(set(hand)):
        kept = without(hand, card)
        left = distance(table, kept)
        unseen = {it: table.supply[it] - gone.count(it) for it in (useful_cards(table, kept) if left else ())}
        counts.append(
            Count(card, left, sum(unseen.values()), {it: unseen[it] for it in unseen if unseen[it]})
        )
    return sorted(counts, key=lambda count: (count.distance, -count.outs))


def best_discards(counts: Sequence[Count]) -> list[Card]:
    best = counts[0]
    return [count.card for count in counts if (count.distance, count.outs) == (best.distance, best.outs)]
