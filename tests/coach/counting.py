"""The count of cards that a player with a pencil would keep. It shares no code with the coach's."""

from collections import Counter

from pife_core.cards import names
from tests.support import slow_checker


def may_still_come(played):
    """By card name, for the seat to act: the packs, less each copy whose place the round's events show."""
    left = slow_checker.supply(played.rules, played.turned and str(played.turned))
    left.subtract(names(played.hands[played.turn]))
    pile = [played.first_discard] if played.first_discard else []
    taken = Counter()
    for kind, seat, card in played.history:
        if kind == "reshuffle":
            pile = pile[-1:]
        elif kind == "take":
            taken[seat, pile.pop()] += 1
        elif kind == "discard":
            pile.append(card)
            taken -= Counter([(seat, card)])
    left.subtract(names(pile))
    left.subtract(str(card) for seat, card in taken.elements() if seat != played.turn)
    return left
