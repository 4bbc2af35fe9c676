"""How the terminal shows hands and moves."""

from collections.abc import Iterable

from pife_core.cards import Card, cards_in, names
from pife_core.melds import Group
from pife_core.round import Round

RULES_HELP = "a preset (base, pifpaf, cacheta), options, or both, such as cacheta,lives=7"
HAND_LEGEND = "[ ] is a meld, ( ) is the start of one, and JK=5H is a wild card standing for the 5H."
EVENTS = {
    "stock": "{name} drew from the stock.",
    "take": "{name} took {card}.",
    "discard": "{name} discarded {card}.",
    "claim": "{name} claimed {card}.",
    "pass": "{name} could have won with {card}, and passed.",
    "play": "{name} will play.",
    "fold": "{name} folded.",
    "reshuffle": "The discards were shuffled into a new stock.",
    "win": "Pife! {name} won the round.",
    "void": "Nobody won in time, so the round is void.",
}


def show_wilds(played: Round) -> str:
    return f"Turned: {played.turned}. Wild: {' '.join(names(cards_in(played.table.wilds)))}."


def show_hand(groups: Iterable[Group], loose: Iterable[Card]) -> str:
    """Whole melds in square brackets, started ones in round ones. `JK=5H` is a stand-in."""
    shown = []
    for group in groups:
        cards = " ".join(
            str(card) if card == meaning else f"{card}={meaning}"
            for card, meaning in zip(group.cards, group.stands_for, strict=True)
        )
        shown.append(f"({cards})" if group.holes else f"[{cards}]")
    return " ".join(shown + names(loose))
