"""Distance and useful cards from one search.

These count holes as if the packs never ran out of a card. That differs from `exact` only in freak hands,
such as one with all eight kings, and a bot weighs each useful card by its unseen copies anyway.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pife_core.cards import BIT, Card, CardMask, cards_in, require_cards
from pife_core.errors import bad_argument
from pife_core.melds import MeldTable
from pife_core.melds.hand_masks import HandMask, copy_bit, hand_mask
from pife_core.melds.search import best_plans
from pife_core.rules import HAND_SIZE
from pife_core.view import View


class Outlook(NamedTuple):
    """How many cards a hand must swap to be complete, and which cards would lower that."""

    distance: int
    useful: CardMask
    """With a bit for each card, which is quick to combine."""

    @property
    def useful_cards(self) -> tuple[Card, ...]:
        """`useful`, as cards in card order."""
        return tuple(cards_in(self.useful))


def outlook(table: MeldTable, hand: Sequence[Card]) -> Outlook:
    """For nine cards, or for the best nine of more. Pass them sorted, so that the cache can help.

    >>> ahead = outlook(base, sorted(parse_cards("AS 2S 3S  JD QD KD  7H 7C 8H")))
    >>> ahead.distance, ahead.useful_cards
    (1, (7S, 6H, 9H, 7D))
    """
    if not isinstance(table, MeldTable):
        raise bad_argument("table", table, "a view's table")
    if not isinstance(hand, tuple):
        require_cards("hand", hand)
    return _outlook(table, tuple(hand))


@lru_cache(maxsize=4096)
def _outlook(table: MeldTable, hand: tuple[Card, ...]) -> Outlook:
    require_cards("hand", hand)
    distance, useful_by_kept = _survey(table, hand)
    useful = 0
    for needs in useful_by_kept.values():
        useful |= needs
    return Outlook(distance, useful)


def nearest_discards(table: MeldTable, hand: Sequence[Card]) -> tuple[int, dict[Card, CardMask]]:
    """The least distance that ten cards can keep, and the useful cards left by each discard that keeps it.

    A wild card is listed only when no natural card keeps that distance.

    >>> distance, useful_after = nearest_discards(base, parse_cards("AS 2S 3S  JD QD KD  7H 7C 8H  2C"))
    >>> for card in sorted(useful_after):
    ...     print(card, "leaves", list(cards_in(useful_after[card])))
    8H leaves [7S, 7D]
    2C leaves [7S, 6H, 9H, 7D]
    7C leaves [6H, 9H]
    """
    distance, useful_by_kept = _survey(table, hand)
    useful_after: dict[Card, CardMask] = {}
    for card in set(hand):
        if not table.wilds & BIT[card]:
            # Twins are interchangeable, so it is enough to look at plans that leave out the last copy.
            last_copy = copy_bit(card, hand.count(card))
            for naturals, needs in useful_by_kept.items():
                if not naturals & last_copy:
                    useful_after[card] = useful_after.get(card, 0) | needs
    if not useful_after:
        wilds = {card: outlook(table, without(hand, card)) for card in hand if table.is_wild(card)}
        useful_after = {card: left.useful for card, left in wilds.items() if left.distance == distance}
    return distance, useful_after


def nearest_legal_discards(view: View) -> tuple[int, dict[Card, CardMask]]:
    """As `nearest_discards`, for the seat to discard, which may be barred from throwing what it took."""
    distance, useful_after = nearest_discards(view.table, view.hand)
    legal = [action.card for action in view.legal if action.card is not None]
    if allowed := {card: useful_after[card] for card in legal if card in useful_after}:
        return distance, allowed
    left = {card: outlook(view.table, without(view.hand, card)) for card in legal}
    rank = {card: (left[card].distance, view.table.is_wild(card)) for card in legal}
    distance, wild = min(rank.values())
    return distance, {card: left[card].useful for card in legal if rank[card] == (distance, wild)}


def without(hand: Sequence[Card], card: Card) -> tuple[Card, ...]:
    """The hand less one copy of the card."""
    if not isinstance(hand, tuple):
        require_cards("hand", hand)
    if card not in hand:
        raise bad_argument("card", card, "one of the hand's cards")
    at = hand.index(card)
    return (*hand[:at], *hand[at + 1 :])


def plus(hand: Sequence[Card], card: Card) -> tuple[Card, ...]:
    return tuple(sorted((*hand, card)))


def unseen_copies(view: View) -> list[int]:
    """For each card, the copies that are neither in this hand nor face up on the table."""
    copies = list(view.table.supply)
    for card in view.hand + view.discards:
        copies[card] -= 1
    return copies


def count_copies(cards: CardMask, copies: Sequence[int]) -> int:
    """The sum of `copies` over a card mask."""
    total = 0
    while cards:
        top = cards.bit_length() - 1
        total += copies[top]
        cards ^= BIT[top]
    return total


def _survey(table: MeldTable, hand: Sequence[Card]) -> tuple[int, dict[HandMask, CardMask]]:
    """The distance, and the useful cards of the best plans, grouped by the natural cards that they keep."""
    kept, plans = best_plans(table, hand)
    wilds = [card for card in hand if table.wilds & BIT[card]] if table.wilds else []
    wild_mask = hand_mask(wilds)
    useful_by_kept: dict[HandMask, CardMask] = {}
    for plan in plans:
        first, second, third = plan
        naturals = first.naturals | second.naturals | third.naturals
        needs = first.needs | second.needs | third.needs
        if table.wilds:
            spare_wilds = len(wilds) - (naturals & wild_mask).bit_count()
            if first.room + second.room + third.room > spare_wilds:
                needs |= table.wilds
            else:
                # Every place for a stand-in is filled, so a card helps only where it does not push one out.
                needs = 0
                for part in plan:
                    needs |= part.needs if part.holes > part.room else 0
        useful_by_kept[naturals] = useful_by_kept.get(naturals, 0) | needs
    return HAND_SIZE - kept, useful_by_kept
