"""What the coach says: small claims that a player can check against their hand and the table."""

from typing import Literal, NamedTuple

from pife_core.actions import SeatIndex
from pife_core.cards import Card

FactKind = Literal[
    # For a move.
    "wins",  # It wins at once.
    "wins-with-ten",
    "complete",  # The nine cards held are complete already.
    "twin",  # The hand holds two of `card`.
    "spare-end",  # `card` fits the meld `cards`, which stays whole without it.
    "spare",  # `card` could take a place in the meld `cards`, which is whole without it.
    "regroup",  # `card`, of a meld that the discard breaks, serves in `cards` instead.
    "loose",  # No other card held has the rank of `card`, or could share a run of three with it.
    "loose-but-wild",  # As `loose`, but for the wild `cards` held, which go with anything.
    "partners",  # `card` goes with `cards`, but the hand is as near without it.
    "only-nearest",  # Any other discard leaves the hand further.
    "most-outs",  # It keeps `number` outs. The next best, `card`, keeps `other`.
    "unwanted",  # `seat` has thrown `card`, or left it on the pile.
    "nearer",  # Taking `card` brings the distance from `other` to `number`.
    "joins",  # `card` would lie in `cards`.
    "wider",  # Taking `card` brings the outs from `other` to `number`.
    "weak-step",  # `card` lowers the distance. So do `number` of `other` unseen cards, leaving more outs.
    "no-nearer",  # `card` does not lower the distance.
    "stock-odds",  # Of `other` unseen cards, `number` would lower it.
    "stock-only",
    "held",  # `cards` would help, but `seat` took them from the pile and holds them, so they are not counted.
    # Against a move, beside the best one.
    "misses-win",
    "misses-ten",
    "wild-card",  # `card` is wild.
    "breaks",  # `card` is in `cards`.
    "further",  # It leaves a distance of `number`, against `other`.
    "fewer-outs",  # It keeps `number` outs, against `other`.
    "leaves-nearer",  # It leaves `card` on the pile, which is `nearer`.
    "leaves-wider",  # It leaves `card` on the pile, which is `wider`.
    "still-as-far",  # After taking `card`, the distance is still `number`.
    "spends-draw",  # It gives up a draw in which `number` of `other` unseen cards would lower the distance.
    "not-needed",  # The hand is complete without `card`.
    "dead",  # No copy of any card that it waits for is unseen.
    "feeds",  # `seat` took `cards` from the pile and holds them, and `card` goes with them.
    "equal",  # It leaves the same distance and outs.
    # After a change in the outs. `cards` has each of the `number` unseen copies.
    "outs-lost",
    "outs-gained",
    # Where a count favours the move that the coach rejects.
    "is-nearer",  # It leaves a distance of `number`, against `other`.
    "more-outs",  # At the same distance, it keeps `number` outs, against `other`.
    "more-but-further",  # The same, but at a greater distance.
    # Where no count settles it, and the coach goes by its estimate.
    "judgement",
    "stock-ahead",  # `card` lowers the distance, yet the stock has the better chance.
    "safer",  # Throwing `card` instead would keep more outs, but give more away.
    "looks-ahead",  # Throwing `card` instead would keep more outs, but a hand with a worse chance.
    "riskier",  # The cards kept are as good as the best move's, but the discard gives more away.
    "outweighed",  # It wins `number` rounds in a hundred, against `other`.
    "close-call",  # It wins as many.
    # On playing or folding.
    "worth-playing",  # The hand wins `number` rounds in a hundred, which is worth the stakes.
    "not-worth-playing",
    "dealt-distance",  # The hand is `number` cards from complete.
    "wilds-held",  # The wild cards held are `cards`.
    "no-wilds",  # Some cards are wild, and the hand has none.
    "rivals-in",  # `number` rivals have said that they play.
]


class Fact(NamedTuple):
    """*Outs* are the unseen copies of the useful cards, by `Decision.unseen`."""

    kind: FactKind
    card: Card | None = None
    cards: tuple[Card, ...] = ()
    number: int = 0
    other: int = 0
    seat: SeatIndex | None = None
