"""The chance of winning after each move of one decision. The expert plays by it and the coach explains it."""

from functools import cached_property
from math import prod
from typing import NamedTuple

from pife_core.analysis.look_ahead import LookAhead
from pife_core.analysis.outlook import nearest_discards, outlook, plus, without
from pife_core.bots.expert.features import hand_features, line_up_features, race_features, safety_features
from pife_core.bots.expert.network import estimate
from pife_core.bots.expert.reading import Reading
from pife_core.bots.expert.value_weights import CAUTION, VALUE
from pife_core.cards import Card
from pife_core.view import View

_WORTH_A_LOOK = 0.7
"""A discard is dropped unless the hand is still finished this often, beside the best discard."""


class AfterTake(NamedTuple):
    chance: float
    discard: Card


class _Studied(NamedTuple):
    features: list[float]
    spare: list[Card]


class Appraisal:
    """For a seat that is to draw, to discard or to answer a claim."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.reading = reading = Reading(view)
        self._table_features = line_up_features(view, reading.rivals) + race_features(reading)
        self._studied: dict[tuple[Card, ...], _Studied] = {}
        self._searched: dict[tuple[Card, ...], tuple[LookAhead, Card]] = {}
        """Nine cards whose next draw can be read from a search of ten, with the card to leave out."""

    def after_stock(self) -> float:
        hand = self.view.hand
        if outlook(self.view.table, hand).distance == 0:
            return 1.0
        return estimate(VALUE, self.features(hand, is_drawing=True))

    def after_pass(self) -> float:
        """The chance with the nine cards held, while others play."""
        return estimate(VALUE, self.features(self.view.hand))

    @cached_property
    def after_take(self) -> AfterTake:
        """On taking the top discard and keeping it."""
        table, top = self.view.table, self.view.discards[-1]
        ten = plus(self.view.hand, top)
        if outlook(table, self.view.hand).distance <= 1:
            distance, nearest = nearest_discards(table, ten)
            if distance == 0 and (winning := set(nearest) - {top}):
                return AfterTake(1.0, min(winning))
        return max(
            AfterTake(self._keeping(without(ten, card), card), card) for card in self._shortlist(ten, but=top)
        )

    def sensible_discards(self) -> list[Card]:
        """The discards worth a close look, in card order, for a hand that cannot win now."""
        # A card from the pile was taken for the hand's sake, so caution must not send it straight back.
        taken = self.view.drawn if self.view.history[-1].kind == "take" else None
        return self._shortlist(self.view.hand, but=taken)

    def after_discard(self, card: Card) -> float:
        wins = outlook(self.view.table, without(self.view.hand, card)).distance == 0
        return 1.0 if wins else self.after_throwing(card)

    def after_throwing(self, card: Card) -> float:
        """For a discard that is known not to win."""
        return self._keeping(without(self.view.hand, card), card)

    def hand_after(self, card: Card) -> float:
        """The chance with the nine cards kept, if no card gave away more than another."""
        return estimate(VALUE, self.features(without(self.view.hand, card)))

    def features(self, hand: tuple[Card, ...], is_drawing: bool = False) -> list[float]:
        """What the network is told about nine cards, while others play or as it draws from the stock."""
        return [*self._study(hand).features, *self._table_features, float(is_drawing)]

    def safeties(self, hand: tuple[Card, ...], thrown: Card) -> list[float]:
        return safety_features(self.reading, thrown, self._study(hand).spare)

    def _keeping(self, hand: tuple[Card, ...], thrown: Card) -> float:
        # Danger stays outside the network, which would learn its small effect as mostly noise.
        caution = prod(map(pow, self.safeties(hand, thrown), CAUTION["powers"]))
        return estimate(VALUE, self.features(hand), scale=caution)

    def _study(self, hand: tuple[Card, ...]) -> _Studied:
        if hand not in self._studied:
            search, card = self._searched.get(hand) or (
                LookAhead(self.view.table, hand, self.reading.futures),
                None,
            )
            next_draw = search.after(card)
            self._studied[hand] = _Studied(hand_features(self.reading, hand, next_draw), next_draw.spare)
        return self._studied[hand]

    def _shortlist(self, ten: tuple[Card, ...], but: Card | None) -> list[Card]:
        table, dangers = self.view.table, self.reading.dangers
        search = LookAhead(table, ten, self.reading.futures)
        for card in search.spare_cards:
            self._searched[without(ten, card)] = search, card
        spare = [card for card in search.spare_cards if card != but]
        if rough := {card: search.finishes_after(card) * (1 - dangers[card]) for card in spare}:
            return [card for card in rough if rough[card] >= _WORTH_A_LOOK * max(rough.values())]
        # Every natural card is in use, so a wild card that has no place goes, or else a meld is broken.
        distances = {card: outlook(table, without(ten, card)).distance for card in ten if card != but}
        nearest = [card for card in distances if distances[card] == min(distances.values())]
        return [card for card in nearest if not table.is_wild(card)] or nearest
