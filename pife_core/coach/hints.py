"""The move to make now, and why."""

from typing import Literal, NamedTuple

from pife_core.actions import CALL, PLAY, STOCK, TAKE, Action
from pife_core.cards import Card
from pife_core.coach.decision import Decision
from pife_core.view import View

HintReason = Literal[
    "wins", "take-nearer", "take-wider", "stock", "discard-loose", "discard-weakest", "discard-safe",
    "play", "fold", "call", "stock-only",
]  # fmt: skip

# Defence is given as the reason only if it outweighed at least this share of the hand's own chance.
_NOTICEABLE = 0.01


class Hint(NamedTuple):
    """The coach's move, and where it leaves the hand."""

    action: Action
    reason: HintReason
    distance: int
    """For the nine cards held now, or after the advised discard. So is `useful`."""
    useful: tuple[tuple[Card, int], ...]
    """Each card that would help and may still come, with its copies that are neither in sight nor known to
    be in a rival's hand."""
    chance: float
    """Of winning the round. When folding is advised, the chance that playing would have."""


def hint(view: View) -> Hint:
    """The expert's move for the seat to act, with its reason and its chance of winning."""
    decision = Decision(view)
    action = decision.best
    described = STOCK if action == TAKE else action
    distance, helping = decision.outlook(described).distance, tuple(decision.helping(described).items())
    chance = decision.wager.chance if view.phase == "fold" else decision.chance(action)
    return Hint(action, _reason(decision, distance), distance, helping, chance)


def _reason(decision: Decision, distance: int) -> HintReason:
    action = decision.best
    if action.card is not None:
        return "wins" if distance == 0 else _discard_reason(decision, action.card)
    if action == CALL:
        return "call"
    if action == STOCK:
        return "stock" if TAKE in decision.view.legal else "stock-only"
    if action != TAKE:
        return "play" if action == PLAY else "fold"
    after = decision.outlook(TAKE).distance
    return "wins" if after == 0 else "take-nearer" if after < distance else "take-wider"


def _discard_reason(decision: Decision, card: Card) -> HintReason:
    view, appraisal = decision.view, decision.appraisal
    for_the_hand = max(map(appraisal.hand_after, appraisal.sensible_discards()))
    if appraisal.hand_after(card) < for_the_hand * (1 - _NOTICEABLE):
        return "discard-safe"
    has_uses = view.table.is_wild(card) or decision.partners(card, view.hand)
    return "discard-weakest" if has_uses else "discard-loose"
