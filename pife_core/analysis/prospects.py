"""What may become of a hand: how often it is finished, and what each card drawn next would do for it.

Looking one draw ahead of a discard means trying every discard now, every draw and every discard then. A plan
survives any two discards of cards that it does not use, so no search is repeated: each plan writes what it
needs into the cells of all those pairs at once, in a 10 x 10 grid of card masks packed into one integer.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from struct import Struct
from typing import NamedTuple

from pife_core.analysis.futures import Futures
from pife_core.analysis.live_plans import Plan, live_plans
from pife_core.analysis.pieces import Piece
from pife_core.cards import Card
from pife_core.melds import MeldTable
from pife_core.rules import HAND_SIZE

_SIDE = HAND_SIZE + 1
_CELL_BITS = 64
_ROW = Struct(f"<{_SIDE}Q")
# A hand of nine has no discard to make now. It uses the row of the tenth card that it lacks.
_NO_DISCARD = HAND_SIZE


class Prospect(NamedTuple):
    distance: int
    """By plans that need no dead card."""
    finished: int
    """The futures that finish one of the nearest plans."""
    nearer: list[tuple[Card, float]]
    """Each card that lowers the distance, and the rate at which useful cards would come after it."""
    wider: list[tuple[Card, float]]
    """Each other card that is worth a swap, and how much it would add to the rate of useful cards."""


class Prospects:
    """One search of nine or ten sorted cards, from which the prospect after each discard can be read."""

    def __init__(self, table: MeldTable, cards: Sequence[Card], futures: Futures) -> None:
        self._cards = cards
        self._futures = futures
        self.distance, self._nearest, self._further = live_plans(table, cards, futures.dead)
        # A token tells twins apart. Wild cards have none here, because they are never spare.
        self._places = {
            cards[: at + 1].count(card) << 2 * card: 1 << at
            for at, card in enumerate(cards)
            if not table.is_wild(card)
        }
        self._all_places = sum(self._places.values()) | (len(cards) == HAND_SIZE) << _NO_DISCARD
        self._places_of: dict[Piece, int] = {}
        self._unused_by_nearest = [self._unused(plan) for plan in self._nearest]
        self.spare_cards = [
            card
            for card in sorted(set(cards))
            if any(unused >> self._place_of(card) & 1 for unused in self._unused_by_nearest)
        ]
        """Those that one of the nearest plans does without, in card order."""

    def finishes_after(self, discard: Card) -> int:
        """How many futures finish the hand: a rough measure of a spare card, with no look-ahead."""
        return self._nearest_without(self._place_of(discard))[1].bit_count()

    def after(self, discard: Card | None) -> Prospect:
        """For one of `spare_cards`, or None in a hand of nine."""
        row = _NO_DISCARD if discard is None else self._place_of(discard)
        useful, finished = self._nearest_without(row)
        rate_of = self._futures.rates.__getitem__
        rate, start = rate_of(useful), row * _ROW.size
        nearer_grids, wider_grids = self._grids
        nearer = [
            (card, max(map(rate_of, _ROW.unpack_from(grid, start))))
            for card, grid in nearer_grids
            if useful >> card & 1
        ]
        wider = [
            (card, gain)
            for card, grid in wider_grids
            if not useful >> card & 1
            and (gain := max(map(rate_of, _ROW.unpack_from(grid, start))) - rate) > 0
        ]
        return Prospect(self.distance, finished, nearer, wider)

    def _nearest_without(self, place: int) -> tuple[int, int]:
        """The cards that the nearest plans need, and the futures that finish one, if this card goes."""
        useful = finished = 0
        for (first, second, third), unused, futures in zip(
            self._nearest, self._unused_by_nearest, self._finishing, strict=True
        ):
            if unused >> place & 1:
                useful |= first.needs | second.needs | third.needs
                finished |= futures
        return useful, finished

    @cached_property
    def _finishing(self) -> list[int]:
        return [self._futures.finishing(*plan) for plan in self._nearest]

    @cached_property
    def _grids(self) -> tuple[list[tuple[Card, bytes]], ...]:
        """For each draw, the useful cards after it: if it lowers the distance, and if it is swapped in."""
        kept = 0
        for (first, second, third), unused in zip(self._nearest, self._unused_by_nearest, strict=True):
            kept |= (first.needs | second.needs | third.needs) * _cells(unused)
        return tuple(
            [
                (card, (grid | also).to_bytes(_SIDE * _ROW.size, "little"))
                for card, grid in self._by_draw(plans)
            ]
            for plans, also in ((self._nearest, 0), (self._further, kept))
        )

    def _by_draw(self, plans: list[Plan]) -> list[tuple[Card, int]]:
        """For each card that these plans need, the grid of what they would need next."""
        cells_of: dict[Piece, int] = defaultdict(int)
        beside: dict[Piece, int] = defaultdict(int)
        for plan in plans:
            cells = _cells(self._unused(plan))
            first, second, third = plan
            for piece, one, other in ((first, second, third), (second, first, third), (third, first, second)):
                if piece.needs:
                    cells_of[piece] |= cells
                    beside[piece] |= (one.needs | other.needs) * cells
        grids: dict[Card, int] = defaultdict(int)
        for piece, cells in cells_of.items():
            for card, rest in piece.after.items():
                grids[card] |= beside[piece] | rest * cells if rest else beside[piece]
        return [(card, grid) for card, grid in grids.items() if not self._futures.dead >> card & 1]

    def _unused(self, plan: Plan) -> int:
        """The places in the hand of the cards that a plan does without, as a mask."""
        unused = self._all_places
        for piece in plan:
            if piece not in self._places_of:
                self._places_of[piece] = sum(
                    [at for token, at in self._places.items() if token & piece.tokens]
                )
            unused ^= self._places_of[piece]
        return unused

    def _place_of(self, card: Card) -> int:
        # Twins are interchangeable, so it is enough to look at plans that leave out the last copy.
        return self._cards.index(card) + self._cards.count(card) - 1


@lru_cache(maxsize=1 << _SIDE)
def _cells(places: int) -> int:
    """A grid with a 1 for each pair of these places. Multiplying a card mask by it copies the mask there."""
    listed = [at for at in range(_SIDE) if places >> at & 1]
    return sum(1 << _CELL_BITS * (now * _SIDE + then) for now, then in permutations(listed, 2))
