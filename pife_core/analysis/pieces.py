"""Pieces: the started melds of a hand, each with the wild cards that it uses and the ways to finish it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from pife_core.cards import JOKER, Card, cards_in, mask_of
from pife_core.melds import MeldTable
from pife_core.melds.parts import Part, cards_of, linked_parts, lone_parts, missing, tokens_of
from pife_core.melds.table import SIZES

ANY_WILD = JOKER
"""In a way to finish a piece, the joker means any wild card."""


class Piece:
    """Compared by identity, which keeps it cheap as a key."""

    __slots__ = ("after", "has_room", "kept", "needs", "tokens", "ways", "wilds")

    def __init__(self, kept: int, tokens: int, wilds: int, has_room: bool, ways: tuple[int, ...]) -> None:
        self.kept = kept
        """How many cards of the hand it holds, stand-ins included."""
        self.tokens = tokens
        """Its natural cards."""
        self.wilds = wilds
        """How many wild cards it holds, as stand-ins or as themselves."""
        self.has_room = has_room
        """Whether it could take one more stand-in."""
        self.ways = ways
        """Card masks: getting every card of any one of them finishes it."""
        self.needs = 0
        self.after: dict[Card, int] = {}
        """For each card that it needs, what it would need next."""
        for way in ways:
            self.needs |= way
            for card in cards_in(way):
                self.after[card] = self.after.get(card, 0) | way ^ 1 << card


NO_PIECE = Piece(0, 0, 0, False, (0,))


def pieces_by_size(table: MeldTable, cards: Sequence[Card], dead: int) -> list[list[Piece]]:
    """For each meld size, the pieces that can be finished without a `dead` card, fullest first."""
    naturals = [card for card in cards if not table.never_natural >> card & 1]
    wilds_held = sum(table.wilds >> card & 1 for card in cards)
    tokens = tokens_of(naturals)
    by_size = []
    for size, parts in zip(SIZES, linked_parts(table.shapes, naturals, tokens), strict=True):
        # A long meld from a single natural card is never among the nearest, unless wild cards fill it.
        if size == SIZES[0] or wilds_held:
            parts = parts + lone_parts(table.shapes, tokens, size)
        pieces = [
            piece
            for part in parts
            if part.held
            for piece in _pieces_of(part, table.wilds and _wilds_that_matter(part, table.wilds))
            if piece.wilds <= wilds_held
            and (not piece.needs & dead or any(not way & dead for way in piece.ways))
        ]
        by_size.append(sorted(pieces, key=attrgetter("kept"), reverse=True))
    return by_size


def _wilds_that_matter(part: Part, wilds: int) -> int:
    """Leaving out the rest lets rounds with different turned cards share one cache."""
    return wilds & (part.needs | _cards_mask(part.tokens)) | 1 << ANY_WILD


@lru_cache(maxsize=4096)
def _cards_mask(tokens: int) -> int:
    return mask_of(cards_of(tokens))


@lru_cache(maxsize=16384)
def _pieces_of(part: Part, wilds: int) -> list[Piece]:
    """One piece for each number of stand-ins that the part can take."""
    cards = cards_of(part.tokens)
    natural_wilds = sum(wilds >> card & 1 for card in cards)
    gaps = [missing(meld, cards) or [] for meld in part.melds]
    room = part.room if wilds else 0
    pieces = []
    for stand_ins in range(room + 1):
        holes = part.holes - stand_ins
        ways = _choices(gaps, holes)
        if stand_ins < room:
            # A wild card that would fit as itself is already counted as any wild card.
            ways = {way for way in ways if not way & wilds}
            ways |= {way | 1 << ANY_WILD for way in _choices(gaps, holes - 1)}
        if ways:
            kept, used = part.held + stand_ins, natural_wilds + stand_ins
            pieces.append(Piece(kept, part.tokens, used, stand_ins < room, tuple(sorted(ways))))
    return pieces


def _choices(gaps: list[list[Card]], count: int) -> set[int]:
    """Each choice of `count` cards from one gap. Waiting for both twins at once is too remote to count."""
    return {mask_of(chosen) for gap in gaps for chosen in combinations(set(gap), count)}
