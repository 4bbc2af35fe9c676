"""Distance and useful cards from one search.

These count holes as if the packs never ran out of a card. That differs from `exact` only in freak hands,
such as one with all eight kings, and a bot weighs each useful card by its unseen copies anyway.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pife_core.cards import Card
from pife_core.melds import MeldTable
from pife_core.melds.parts import tokens_of
from pife_core.melds.search import best_plans
from pife_core.rules import HAND_SIZE
from pife_core.view import View


class Outlook(NamedTuple):
    distance: int
    useful: int
    """The cards that would lower the distance, as a card mask."""


@lru_cache(maxsize=4096)
def outlook(table: MeldTable, hand: tuple[Card, ...]) -> Outlook:
    """For nine cards, or for the best nine of more. Pass them sorted, so that the cache can help."""
    distance, useful_by_tokens = _survey(table, hand)
    useful = 0
    for needs in useful_by_tokens.values():
        useful |= needs
    return Outlook(distance, useful)


def nearest_discards(table: MeldTable, hand: Sequence[Card]) -> tuple[int, dict[Card, int]]:
    """The least distance that ten cards can keep, and the useful cards left by each discard that keeps it.

    A wild card is listed only when no natural card keeps that distance.
    """
    distance, useful_by_tokens = _survey(table, hand)
    useful_after: dict[Card, int] = {}
    for card in set(hand):
        if not table.wilds >> card & 1:
            # Twins are interchangeable, so it is enough to look at plans that leave out the last copy.
            token = hand.count(card) << 2 * card
            for tokens, needs in useful_by_tokens.items():
                if not tokens & token:
                    useful_after[card] = useful_after.get(card, 0) | needs
    if not useful_after:
        wilds = {card: outlook(table, without(hand, card)) for card in hand if table.is_wild(card)}
        useful_after = {card: left.useful for card, left in wilds.items() if left.distance == distance}
    return distance, useful_after


def nearest_legal_discards(view: View) -> tuple[int, dict[Card, int]]:
    """As `nearest_discards`, for the seat to discard, which may be barred from throwing what it took."""
    distance, useful_after = nearest_discards(view.table, view.hand)
    legal = [action.card for action in view.legal if action.card is not None]
    if allowed := {card: useful_after[card] for card in legal if card in useful_after}:
        return distance, allowed
    left = {card: outlook(view.table, without(view.hand, card)) for card in legal}
    rank = {card: (left[card].distance, view.table.is_wild(card)) for card in legal}
    best = min(rank.values())
    return best[0], {card: left[card].useful for card in legal if rank[card] == best}


def without(hand: Sequence[Card], card: Card) -> tuple[Card, ...]:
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


def count_copies(cards: int, copies: Sequence[int]) -> int:
    """The sum of `copies` over a card mask."""
    total = 0
    while cards:
        top = cards.bit_length() - 1
        total += copies[top]
        cards ^= 1 << top
    return total


def _survey(table: MeldTable, hand: Sequence[Card]) -> tuple[int, dict[int, int]]:
    """The distance, and the useful cards of the best plans, grouped by the natural cards that they keep."""
    kept, plans = best_plans(table, hand)
    wilds = [card for card in hand if table.wilds >> card & 1] if table.wilds else []
    wild_tokens = tokens_of(wilds)
    useful_by_tokens: dict[int, int] = {}
    for plan in plans:
        first, second, third = plan
        tokens = first.tokens | second.tokens | third.tokens
        needs = first.needs | second.needs | third.needs
        if table.wilds:
            if first.room + second.room + third.room > len(wilds) - (tokens & wild_tokens).bit_count():
                needs |= table.wilds
            else:
                # Every place for a stand-in is filled, so a card helps only where it does not push one out.
                needs = 0
                for part in plan:
                    needs |= part.needs if part.holes > part.room else 0
        useful_by_tokens[tokens] = useful_by_tokens.get(tokens, 0) | needs
    return HAND_SIZE - kept, useful_by_tokens
