"""The hand checker."""

from typing import Annotated

from pife_core.analysis import check_hand
from pife_core.analysis.exact import useful_cards, winning_discards
from pife_core.api.operations import question
from pife_core.cards import Card, cards_in, names, parse_card
from pife_core.device.device import Device
from pife_core.errors import PifeError
from pife_core.melds import meld_table
from pife_core.messages.checker import CheckedHand, HandVerdict, Reason
from pife_core.messages.values import AtMost, CardName, RulesText
from pife_core.rules import HAND_SIZE, Rules
from pife_core.table.hands import arranged

_MOST_PICKS = AtMost(1000)


@question("check")
def check(
    device: Device,
    *,
    rules: RulesText,
    turned: CardName | None,
    cards: Annotated[list[CardName], _MOST_PICKS],
) -> CheckedHand:
    """`cards` are as they were tapped. Those that the packs or a hand have no room for are left out."""
    chosen = Rules.parse(rules)
    turned_card = parse_card(turned) if turned and chosen.wild != "none" else None
    lacks_turned = chosen.wild != "none" and turned_card is None
    table = meld_table(chosen._replace(wild="none") if lacks_turned else chosen, turned_card)
    hand: list[Card] = []
    refused = None
    for card in map(parse_card, cards):
        if len(hand) > HAND_SIZE:
            break
        try:
            table.require_in_packs([*hand, card])
            hand, refused = [*hand, card], None
        except PifeError:
            refused = str(card)
    missing = max(0, HAND_SIZE - len(hand))
    return {
        "cards": names(hand),
        "refused": refused,
        "missing": missing,
        "verdict": None if lacks_turned or missing else _verdict(chosen, turned_card, hand),
    }


def _verdict(rules: Rules, turned: Card | None, hand: list[Card]) -> HandVerdict:
    table, verdict = meld_table(rules, turned), check_hand(hand, rules, turned, drawn=True)
    reason: Reason
    if len(hand) == HAND_SIZE:
        reason = "short" if verdict.distance else "complete-nine"
    else:
        reason = "no-discard" if verdict.distance else "complete-ten" if verdict.complete else "discard"
    return {
        "reason": reason,
        "distance": verdict.distance,
        "hand": arranged(table, hand),
        "wilds": names(cards_in(table.wilds)),
        "useful": names(useful_cards(table, hand)) if verdict.distance else [],
        "discards": names(winning_discards(table, hand)),
    }
