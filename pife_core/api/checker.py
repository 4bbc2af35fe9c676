"""The hand checker."""

from typing import Annotated

from pife_core.analysis import check_hand
from pife_core.analysis.exact import useful_cards, winning_discards
from pife_core.api.operations import question
from pife_core.cards import cards_in, names, parse_card
from pife_core.device.device import Device
from pife_core.melds import meld_table
from pife_core.messages.checker import HandVerdict
from pife_core.messages.values import AtMost, CardName, RulesText
from pife_core.rules import HAND_SIZE, Rules
from pife_core.table.hands import arranged

_MOST_CARDS_NAMED = AtMost(20)


@question("check")
def check(
    device: Device,
    *,
    rules: RulesText,
    turned: CardName | None,
    cards: Annotated[list[CardName], _MOST_CARDS_NAMED],
) -> HandVerdict | None:
    """None while cards or the turned card are still to be picked. A copy too many is refused even then."""
    chosen, hand = Rules.parse(rules), [parse_card(name) for name in cards]
    turned_card = parse_card(turned) if turned and chosen.wild != "none" else None
    lacks_turned = chosen.wild != "none" and turned_card is None
    table = meld_table(chosen._replace(wild="none") if lacks_turned else chosen, turned_card)
    table.require_in_packs(hand)
    if lacks_turned or len(hand) < HAND_SIZE:
        return None
    verdict = check_hand(hand, chosen, turned_card, drawn=True)
    return {
        "complete": verdict.complete,
        "distance": verdict.distance,
        "hand": arranged(table, hand),
        "wilds": names(cards_in(table.wilds)),
        "useful": names(useful_cards(table, hand)) if verdict.distance else [],
        "discards": names(winning_discards(table, hand)),
    }
