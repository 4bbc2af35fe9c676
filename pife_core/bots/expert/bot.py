"""The strongest level: it plays the move with the best estimated chance of winning the round."""

from pife_core.actions import DISCARDS, FOLD, PLAY, STOCK, TAKE, Action
from pife_core.analysis.outlook import nearest_legal_discards, outlook
from pife_core.bots.base import SeededBot, evident_move
from pife_core.bots.expert.appraisal import Appraisal
from pife_core.bots.expert.clues import relatives
from pife_core.bots.expert.folding import wager
from pife_core.bots.tempers import EXPERT_LEANINGS, TEMPERS
from pife_core.cards import BIT
from pife_core.view import View, require_turn

_IDLE_EVENTS = 12


class ExpertBot(SeededBot):
    """It leaves nothing to chance, so its seed makes no difference."""

    def choose(self, view: View) -> Action:
        require_turn(view)
        if view.phase == "fold":
            return PLAY if wager(view).gain + EXPERT_LEANINGS[TEMPERS[view.seat]] >= 0 else FOLD
        return plain_move(view) or best_move(Appraisal(view))


def plain_move(view: View) -> Action | None:
    """The move that needs no thought, if there is one."""
    if evident := evident_move(view):
        return evident
    table = view.table
    if view.phase == "discard":
        distance, nearest = nearest_legal_discards(view)
        return DISCARDS[min(nearest)] if distance == 0 else None
    top = view.discards[-1]
    distance, useful = outlook(table, view.hand)
    if useful & BIT[top]:
        return TAKE if distance == 1 else None
    if distance == 0 or _stock_is_idle(view):
        return STOCK
    if table.is_wild(top) or any(card in view.hand for card, _ in relatives(table.shapes)[top]):
        return None
    return STOCK


def best_move(appraisal: Appraisal) -> Action:
    if appraisal.view.phase == "draw":
        return TAKE if appraisal.after_take.chance > appraisal.after_stock() else STOCK
    cards = appraisal.sensible_discards()
    if len(cards) == 1:
        return DISCARDS[cards[0]]
    return DISCARDS[max(cards, key=appraisal.after_throwing)]


def _stock_is_idle(view: View) -> bool:
    """Seats that keep swapping each other's discards for small gains would never end the round."""
    lately = view.history[-_IDLE_EVENTS:]
    return len(lately) == _IDLE_EVENTS and all(event.kind in ("take", "discard") for event in lately)
