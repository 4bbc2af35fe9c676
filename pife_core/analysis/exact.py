"""The exact verdict on a hand: its melds, its distance and the cards that bring it nearer."""

from collections.abc import Sequence
from typing import NamedTuple

from pife_core.analysis.outlook import outlook, plus
from pife_core.cards import BIT, CARDS, Card, cards_in, is_card, require_cards
from pife_core.errors import MalformedError, bad_argument
from pife_core.melds import Group, MeldTable, lay_out, meld_table, split
from pife_core.melds.search import best_plans
from pife_core.melds.wins import wins_by_discard
from pife_core.rules import BASE, HAND_SIZE, Rules, require_rules

# More plans than this tie only in hands full of wild cards, where any of them reads well.
_PLANS_COMPARED = 40


class Analysis(NamedTuple):
    """The verdict on a hand."""

    complete: bool
    distance: int
    """The fewest cards to swap for others in the packs. For ten cards, after the best discard."""
    groups: tuple[Group, ...]
    """The best arrangement: whole melds, then started ones."""
    loose: tuple[Card, ...]

    @property
    def melds(self) -> tuple[Group, ...]:
        """The groups that are whole."""
        return tuple(group for group in self.groups if not group.holes)


def check_hand(
    cards: Sequence[Card], rules: Rules = BASE, turned: Card | None = None, *, drawn: bool = False
) -> Analysis:
    """Judge cards that someone has named, refusing a hand that could not occur under these rules.

    A hand that may have `drawn` can hold ten cards under any rules, but is complete only if ten cards win.
    """
    require_cards("cards", cards)
    require_rules(rules)
    if turned is not None and not is_card(turned):
        raise bad_argument("turned", turned, "a card, such as parse_card('7H')")
    table = meld_table(rules, turned)
    may_be_ten = rules.ten or drawn
    if len(cards) not in (HAND_SIZE, HAND_SIZE + may_be_ten):
        allowed = "9 or 10" if may_be_ten else "9 (or 10 with ten=yes)"
        raise MalformedError("hand-size", f"a hand has {allowed} cards, not {len(cards)}", count=len(cards))
    table.require_in_packs(cards)
    if len(cards) > HAND_SIZE and not rules.ten:
        return Analysis(False, distance(table, cards), *arrange(table, cards))
    return analyse(table, cards)


def winning_discards(table: MeldTable, cards: Sequence[Card]) -> list[Card]:
    """Those that leave nine complete cards. Nine cards have none."""
    wins = wins_by_discard(table, cards) if len(cards) > HAND_SIZE else []
    return [win.thrown for win in wins if win.thrown is not None]


def analyse(table: MeldTable, cards: Sequence[Card]) -> Analysis:
    """Judge nine or ten cards. The answer does not depend on their order."""
    hand = tuple(sorted(cards))
    if melds := split(table, hand):
        return Analysis(True, 0, tuple(melds), ())
    groups, loose = arrange(table, hand)
    return Analysis(False, distance(table, hand), groups, loose)


def arrange(table: MeldTable, cards: Sequence[Card]) -> tuple[tuple[Group, ...], tuple[Card, ...]]:
    """The groups and loose cards of the nearest plan that has the most cards in whole melds.

    >>> groups, loose = arrange(base, parse_cards("AS 2S 3S  7H 7D  10D JD  2C KC"))
    >>> [group.cards for group in groups], loose
    ([(AS, 2S, 3S), (7H, 7D), (10D, JD)], (2C, KC))
    """
    hand = sorted(cards)
    plans = sorted(
        best_plans(table, hand).plans,
        key=lambda plan: sum(part.held for part in plan if not part.holes),
        reverse=True,
    )
    best = max(
        (lay_out(table, hand, plan) for plan in plans[:_PLANS_COMPARED]),
        key=lambda groups: sum(len(group.cards) for group in groups if not group.holes),
    )
    groups = tuple(group for group in best if len(group.cards) > 1)
    for group in groups:
        for card in group.cards:
            hand.remove(card)
    return groups, tuple(hand)


def lengthen(table: MeldTable, meld: Group, card: Card) -> Group | None:
    """The whole meld with this card added to it, if it fits."""
    wanted = sorted((*meld.stands_for, card))
    size = len(wanted)
    for longer in (*table.shapes.runs(card.suit, size), *table.shapes.sets_of(card.rank, size)):
        if sorted(longer) == wanted:
            at = longer.index(card)
            return Group((*meld.cards[:at], card, *meld.cards[at:]), longer, 0)
    return None


def distance(table: MeldTable, cards: Sequence[Card]) -> int:
    """The fewest cards to swap for others that the packs still hold.

    A third set of kings looks one card away here, but the hand holds all eight:

    >>> hand = tuple(sorted(parse_cards("KS KH KD  KS KH KC  KD KC  5H")))
    >>> outlook(base, hand).distance, distance(base, hand)
    (1, 2)
    """
    hand = tuple(sorted(cards))
    swaps = outlook(table, hand).distance
    while not _reachable(table, hand, swaps):
        swaps += 1
    return swaps


def useful_cards(table: MeldTable, cards: Sequence[Card]) -> list[Card]:
    """The cards left in the packs that would lower the distance."""
    hand = tuple(sorted(cards))
    swaps = distance(table, hand)
    return [
        card for card in _worth_adding(table, hand, swaps) if _reachable(table, plus(hand, card), swaps - 1)
    ]


def _reachable(table: MeldTable, pile: tuple[Card, ...], more: int) -> bool:
    """Whether `more` cards from the packs can give this pile nine that are complete."""
    least = outlook(table, pile).distance
    if least == 0 or least > more:
        return least <= more
    return any(_reachable(table, plus(pile, card), more - 1) for card in _worth_adding(table, pile, more))


def _worth_adding(table: MeldTable, pile: tuple[Card, ...], more: int) -> list[Card]:
    least, useful = outlook(table, pile)
    candidates = list(cards_in(useful))
    if more > least:
        # The nearest plans need a copy that the packs lack, so any other card may be the way.
        candidates += [card for card in CARDS if not useful & BIT[card]]
    return sorted(card for card in candidates if pile.count(card) < table.supply[card])
