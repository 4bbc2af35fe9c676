"""Finds the plans that keep the most cards of a hand. Every verdict and every bot rests on this search."""

from collections.abc import Sequence

from pife_core.cards import Card
from pife_core.melds.parts import NO_MELD, Part, linked_parts, lone_parts, tokens_of
from pife_core.melds.table import MeldTable

Plan = tuple[Part, Part, Part]
"""One part for each meld of a complete hand. Wild cards that it does not hold as naturals fill its room."""

# The meld sizes that make up a complete hand. 0 stands for no third meld.
_LAYOUTS = {9: ((3, 3, 3), (5, 4, 0)), 10: ((3, 3, 4), (5, 5, 0))}
_NO_MELDS = [NO_MELD]


def best_plans(
    table: MeldTable, cards: Sequence[Card], size: int = 9, least: int = 0
) -> tuple[int, list[Plan]]:
    """The most of `cards` that one complete hand of `size` can keep, and every plan that keeps that many.

    Plans that keep fewer than `least` are not looked for, which makes the search much quicker.
    Holes are counted as if the packs never ran out of a card; `analysis.exact` accounts for that.
    """
    naturals, wild_count, wild_tokens = list(cards), 0, 0
    if table.wilds:
        naturals = [card for card in cards if not table.never_natural >> card & 1]
        wild_count = sum(table.wilds >> card & 1 for card in cards)
        wild_tokens = tokens_of(card for card in naturals if table.wilds >> card & 1)
    tokens = tokens_of(naturals)
    linked = linked_parts(table.shapes, naturals, tokens)
    fullest = {0: 0} | {meld: parts[0].held if parts else 1 for meld, parts in enumerate(linked, 3)}

    best = least
    plans: list[Plan] = []
    for layout in _LAYOUTS[size]:
        one, two, three = layout
        tops = fullest[one], fullest[two], fullest[three]
        ceiling = sum(tops) + wild_count
        if ceiling < best:
            continue
        parts = {0: _NO_MELDS}
        for meld in {one, two, three} - {0}:
            lone_may_do = ceiling - fullest[meld] + 1 >= best
            parts[meld] = (
                linked[meld - 3] + lone_parts(table.shapes, tokens, meld) if lone_may_do else linked[meld - 3]
            )

        # Parts come fullest first, so each loop stops at the first that cannot reach `best`.
        # Melds of one size are interchangeable, so a later loop starts where the one before it stands.
        for first_at, first in enumerate(parts[one]):
            second_top = first[0] if two == one else tops[1]
            if first[0] + second_top + (second_top if three == two else tops[2]) + wild_count < best:
                break
            second_from = first_at if two == one else 0
            for second_at, second in enumerate(parts[two][second_from:], second_from):
                held = first[0] + second[0]
                if held + (second[0] if three == two else tops[2]) + wild_count < best:
                    break
                if first[1] & second[1]:
                    continue
                used = first[1] | second[1]
                for third in parts[three][second_at if three == two else 0 :]:
                    kept = held + third[0]
                    if kept + wild_count < best:
                        break
                    if used & third[1]:
                        continue
                    if wild_count:
                        spare = wild_count - ((used | third[1]) & wild_tokens).bit_count()
                        kept += min(spare, first.room + second.room + third.room)
                    if kept > best:
                        best, plans = kept, [(first, second, third)]
                    elif kept == best:
                        plans.append((first, second, third))
    return best, plans
