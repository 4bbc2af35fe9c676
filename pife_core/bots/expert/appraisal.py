"""The chance of winning after each move of one decision. The expert plays by it and the coach explains it."""

from functools import cached_property
from math import fsum

from pife_core.analysis.outlook import nearest_discards, nearest_legal_discards, outlook, plus, without
from pife_core.analysis.prospects import Prospect, Prospects
from pife_core.bots.expert.reading import Reading
from pife_core.bots.expert.value import Chances, chances, hand_features, table_features
from pife_core.cards import Card
from pife_core.view import View

_CAUTION = 0.8
"""Below 1 because a dangerous card that is kept now often has to go later."""


class Appraisal:
    """For a seat that is to draw or to discard."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.reading = Reading(view)
        self._table_features = table_features(self.reading)
        self._prospects: dict[tuple[Card, ...], Prospect] = {}

    def after_stock(self) -> float:
        hand = self.view.hand
        return 1.0 if outlook(self.view.table, hand).distance == 0 else self._chances(hand).drawing

    def after_take(self) -> tuple[float, Card]:
        """The chance on taking the top discard and keeping it, and the card to throw then."""
        table, top = self.view.table, self.view.discards[-1]
        ten = plus(self.view.hand, top)
        cards = [card for card in self._spare_cards(ten) if card != top]
        if not cards or outlook(table, self.view.hand).distance <= 1:
            distance, nearest = nearest_discards(table, ten)
            if distance == 0 and (winning := sorted(set(nearest) - {top})):
                return 1.0, winning[0]
        if not cards:
            others = sorted(set(ten) - {top})
            cards = [
                min(
                    others,
                    key=lambda card: (table.is_wild(card), outlook(table, without(ten, card)).distance),
                )
            ]
        return max((self._chances(without(ten, card)).waiting, card) for card in cards)

    def sensible_discards(self) -> list[Card]:
        """The legal discards that keep the hand nearest, in card order."""
        view = self.view
        distance, nearest = nearest_legal_discards(view)
        if distance == 0:
            return list(nearest)
        legal = {action.card for action in view.legal}
        cards = [card for card in self._spare_cards(view.hand) if card in legal] or list(nearest)
        if view.history[-1].kind == "take":
            # It was taken for the hand's sake, so caution must not send it straight back.
            return [card for card in cards if card != view.drawn] or cards
        return cards

    def hand_after(self, card: Card) -> float:
        """The chance with the nine cards kept, whatever the discard gives away."""
        kept = without(self.view.hand, card)
        return self._chances(kept).waiting

    def after_discard(self, card: Card) -> float:
        if outlook(self.view.table, without(self.view.hand, card)).distance == 0:
            return 1.0
        return min(1.0, self.hand_after(card) * self.safety[card])

    @cached_property
    def safety(self) -> list[float]:
        """For each card, how throwing it scales the chance, beside throwing an ordinary card of this hand."""
        dangers = self.reading.dangers()
        ordinary = fsum(dangers[card] for card in self.view.hand) / len(self.view.hand)
        return [(1 - _CAUTION * danger) / (1 - _CAUTION * ordinary) for danger in dangers]

    def features(self, hand: tuple[Card, ...]) -> list[float]:
        """What the network is told about these nine cards."""
        if hand not in self._prospects:
            self._prospects[hand] = Prospects(self.view.table, hand, self.reading.futures).whole()
        return hand_features(self.reading, hand, self._prospects[hand]) + self._table_features

    def _chances(self, hand: tuple[Card, ...]) -> Chances:
        return chances(self.features(hand))

    def _spare_cards(self, ten: tuple[Card, ...]) -> list[Card]:
        """One search serves all of them, so their prospects are kept for `features`."""
        by_discard = Prospects(self.view.table, ten, self.reading.futures).by_discard()
        for card, prospect in by_discard.items():
            self._prospects[without(ten, card)] = prospect
        return list(by_discard)
