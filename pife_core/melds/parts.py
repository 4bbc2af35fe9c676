"""Parts: the ways in which some natural cards of a hand can start a meld of a given size.

A part names its cards by *tokens*, two bits for each card, so that twins can go to different melds.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pife_core.cards import CARDS, PACK, Card, mask_of
from pife_core.melds.table import SIZES, Shapes

_SUIT_TOKENS = tuple(((1 << 26) - 1) << 26 * suit for suit in range(4))
_RANK_TOKENS = tuple(sum(3 << 2 * card for card in PACK[rank::13]) for rank in range(13))


class Part(NamedTuple):
    held: int
    """How many natural cards it has."""
    tokens: int
    holes: int
    room: int
    """How many of the holes may take a stand-in."""
    needs: int
    """The natural cards that would fill a hole, as a card mask."""
    melds: tuple[tuple[Card, ...], ...]
    """The melds that it could become, in natural cards."""


BySize = tuple[list[Part], ...]
"""One list for each of `SIZES`."""

NO_MELD = Part(0, 0, 0, 0, 0, ())


def tokens_of(cards: Iterable[int]) -> int:
    tokens = 0
    for card in cards:
        first = 1 << 2 * card
        tokens |= first << 1 if tokens & first else first
    return tokens


def each_token(tokens: int) -> Iterator[int]:
    while tokens:
        lowest = tokens & -tokens
        yield lowest
        tokens ^= lowest


def cards_of(tokens: int) -> list[Card]:
    return [CARDS[token.bit_length() - 1 >> 1] for token in each_token(tokens)]


def missing(meld: tuple[Card, ...], cards: list[Card]) -> list[Card] | None:
    """What `cards` lack of `meld`, or None if they do not fit in it."""
    rest = list(meld)
    for card in cards:
        if card not in rest:
            return None
        rest.remove(card)
    return rest


def linked_parts(shapes: Shapes, naturals: list[Card], tokens: int) -> BySize:
    """The parts with two or more cards, fullest first."""
    threes: list[Part] = []
    fours: list[Part] = []
    fives: list[Part] = []
    for line in (*_SUIT_TOKENS, *[_RANK_TOKENS[rank] for rank in {card % 13 for card in naturals}]):
        held = tokens & line
        if held & held - 1:
            three, four, five = _parts_in_line(shapes, held)
            threes += three
            fours += four
            fives += five
    threes.sort(reverse=True)
    fours.sort(reverse=True)
    fives.sort(reverse=True)
    return threes, fours, fives


def lone_parts(shapes: Shapes, tokens: int, size: int) -> list[Part]:
    """The parts with one card, and then the part with none."""
    found: list[Part] = []
    while tokens:
        lowest = tokens & -tokens
        found += _parts_of(shapes, lowest, size)
        tokens ^= lowest
    return found + _parts_of(shapes, 0, size)


@lru_cache(maxsize=8192)
def _parts_in_line(shapes: Shapes, tokens: int) -> BySize:
    """Every meld lies in one suit or one rank, and these lines recur far more often than whole hands."""
    singles = list(each_token(tokens))
    return tuple(
        [
            part
            for held in range(2, size + 1)
            for chosen in combinations(singles, held)
            for part in _parts_of(shapes, sum(chosen), size)
        ]
        for size in SIZES
    )


@lru_cache(maxsize=16384)
def _parts_of(shapes: Shapes, tokens: int, size: int) -> list[Part]:
    """The parts made of exactly these cards: two if they can start a run or a set, with different room."""
    cards = cards_of(tokens)
    runs, sets = _melds_with(shapes, cards[0] if cards else None, size)
    holes = size - len(cards)
    by_room: dict[int, tuple[int, tuple[tuple[Card, ...], ...]]] = {}
    for melds, stand_ins in ((runs, shapes.run_stand_ins), (sets, shapes.set_stand_ins)):
        room = min(holes, stand_ins)
        for meld in melds:
            if (rest := missing(meld, cards)) is not None:
                needs, fitting = by_room.get(room, (0, ()))
                by_room[room] = needs | mask_of(rest), (*fitting, meld)
    return [Part(len(cards), tokens, holes, room, *found) for room, found in by_room.items()]


@lru_cache(maxsize=512)
def _melds_with(shapes: Shapes, card: Card | None, size: int) -> tuple[list[tuple[Card, ...]], ...]:
    """The runs and sets that hold `card`. With no card, runs alone: they need every card a set would."""
    if card is None:
        return [run for suit in range(4) for run in shapes.runs(suit, size)], []
    kinds = shapes.runs(card.suit, size), shapes.sets_of(card.rank, size)
    return tuple([meld for meld in melds if card in meld] for melds in kinds)
