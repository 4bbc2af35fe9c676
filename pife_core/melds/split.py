"""Turns a plan into cards laid side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.cards import Card
from pife_core.melds.parts import Part, cards_of, missing
from pife_core.melds.search import Plan, best_plans
from pife_core.melds.table import MeldTable


class Group(NamedTuple):
    """A meld, or the start of one, in the order in which it is laid down."""

    cards: tuple[Card, ...]
    stands_for: tuple[Card, ...]
    """What each card counts as: itself, unless it is a stand-in."""
    holes: int

    @property
    def stand_ins(self) -> int:
        return sum(card != meaning for card, meaning in zip(self.cards, self.stands_for, strict=True))


def split(table: MeldTable, cards: Sequence[Card]) -> list[Group] | None:
    """The melds of a complete hand of nine or ten cards, or None if it is not complete."""
    hand = sorted(cards)
    _, plans = best_plans(table, hand, len(hand), least=len(hand))
    if not plans:
        return None
    return lay_out(table, hand, max(plans, key=lambda plan: sum(part.held for part in plan)))


def lay_out(table: MeldTable, cards: Sequence[Card], plan: Plan) -> list[Group]:
    """The plan's groups, with the spare wild cards going first to those that they make whole."""
    spare = [card for card in cards if table.is_wild(card)]
    for part in plan:
        for card in cards_of(part.tokens):
            if table.is_wild(card):
                spare.remove(card)
    parts = sorted(
        (part for part in plan if part.melds), key=lambda part: (part.holes > part.room, part.holes)
    )
    groups = [_fill(part, spare) for part in parts]
    return sorted(
        (group for group in groups if group.cards), key=lambda group: (group.holes, group.stands_for)
    )


def _fill(part: Part, spare: list[Card]) -> Group:
    """Lay out one part, taking the wild cards that it uses out of `spare`."""
    naturals = cards_of(part.tokens)
    options = [(meld, missing(meld, naturals) or []) for meld in part.melds]
    meld, holes = max(options, key=lambda option: sum(card in spare for card in option[1]))
    fillers: list[tuple[Card, Card]] = []
    for hole in sorted(holes, key=lambda card: card not in spare)[: min(part.room, len(spare))]:
        wild = hole if hole in spare else spare[-1]
        spare.remove(wild)
        fillers.append((wild, hole))
    placed = sorted([*((card, card) for card in naturals), *fillers], key=lambda pair: meld.index(pair[1]))
    return Group(
        tuple(card for card, _ in placed), tuple(meaning for _, meaning in placed), len(meld) - len(placed)
    )
