"""What the expert's networks are told about a hand and its table. A change here needs a new fit."""

from collections.abc import Sequence
from math import fsum, sqrt

from pife_core.actions import SeatIndex
from pife_core.analysis.futures import shares
from pife_core.analysis.look_ahead import NextDraw
from pife_core.analysis.outlook import count_copies
from pife_core.bots.expert.reading import Reading
from pife_core.cards import Card
from pife_core.view import View

_LONG_ROUND = 16
_MANY_TAKES = 5
_AMPLE_RATE = 0.3
"""Useful cards that come faster than this in a turn add less and less."""


def hand_features(reading: Reading, hand: tuple[Card, ...], next_draw: NextDraw) -> list[float]:
    rates, in_stock = reading.rates, reading.in_stock
    widening = fsum([rates[card] * gain for card, gain in next_draw.wider])
    return [
        float(next_draw.distance <= 1),
        float(next_draw.distance == 2),
        float(next_draw.distance == 3),
        *map(sqrt, shares(next_draw.finished)),
        sqrt(fsum([rates[card] for card, _ in next_draw.nearer])),
        sqrt(fsum([in_stock[card] for card, _ in next_draw.nearer])),
        sqrt(fsum([rates[card] * onward for card, onward in next_draw.nearer])),
        sqrt(fsum([rates[card] * onward / (onward + _AMPLE_RATE) for card, onward in next_draw.nearer])),
        widening * (next_draw.distance <= 1),
        widening * (next_draw.distance > 1),
        fsum([in_stock[card] * gain for card, gain in next_draw.wider]),
        reading.view.table.count_wilds(hand) / 2,
    ]


def safety_features(reading: Reading, thrown: Card, spare: Sequence[Card]) -> list[float]:
    """How safe the discard is, and the cards that are likely to follow it, where a usual card is 1."""
    usual = reading.usual_danger
    later = fsum([reading.dangers[card] for card in spare]) / len(spare) if spare else usual
    return [(1 - danger) / (1 - usual) for danger in (reading.dangers[thrown], later)]


def line_up_features(view: View, rivals: Sequence[SeatIndex]) -> list[float]:
    """Who is in the round, and under what rules. Those who chose to play have better hands."""
    keen = sum(view.lives[seat] > 1 for seat in rivals) if view.rules.scoring == "fold" else 0
    return [
        1 / len(rivals),
        len(rivals) / 7,
        keen / len(rivals),
        float(view.rules.claim),
        count_copies(view.table.wilds, view.table.supply) / 8,
    ]


def race_features(reading: Reading) -> list[float]:
    """How soon a rival will win."""
    habits = [reading.memory.habits[seat] for seat in reading.rivals]
    takes = [min(len(seen.holding), _MANY_TAKES) for seen in habits]
    return [
        sqrt(min(len(habits[0].thrown), _LONG_ROUND) / _LONG_ROUND),
        sum(takes) / len(takes) / 2,
        max(takes) / _MANY_TAKES,
        reading.usual_danger,
    ]
