"""The guided first hand: one numbered deal for two, with every move laid down.

The page's text for each step names these cards, so change the two together.
"""

from pife_core.actions import parse_action

DEAL = 242545
MOVES = tuple(
    parse_action(move)
    for turn in (
        ("stock", "discard 4C"),  # The 10D makes a set.
        ("stock", "discard 4H"),
        ("take", "discard AC"),  # The 4H makes a run.
        ("stock", "discard QC"),
        ("stock", "discard 8C"),  # The 7H completes nothing, but it has a neighbour.
        ("take", "discard 2S"),
        ("stock", "discard 7H"),  # The 6C wins.
    )
    for move in turn
)
