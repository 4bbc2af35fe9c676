"""The yardstick. A test pins its base-game choices, because every other bot is measured against it."""

from pife_core.actions import DISCARDS, STOCK, TAKE, Action
from pife_core.analysis.outlook import count_copies, nearest_legal_discards, outlook, unseen_copies
from pife_core.bots.base import SeededBot, evident_move
from pife_core.bots.dead_wait import escape
from pife_core.bots.folding import by_temper
from pife_core.cards import BIT
from pife_core.view import View, require_turn


class NormalBot(SeededBot):
    """Keeps its distance least, and breaks ties by the useful cards that it has not seen."""

    def choose(self, view: View) -> Action:
        require_turn(view)
        if evident := evident_move(view):
            return evident
        if view.phase == "fold":
            return by_temper(view)
        if view.phase == "draw":
            useful = outlook(view.table, view.hand).useful
            return TAKE if useful & BIT[view.discards[-1]] else escape(view, useful) or STOCK
        _, useful_after = nearest_legal_discards(view)
        unseen = unseen_copies(view)
        outs = {card: count_copies(useful, unseen) for card, useful in useful_after.items()}
        most = max(outs.values())
        card = self.pick(view, [card for card in outs if outs[card] == most])
        return escape(view, useful_after[card]) or DISCARDS[card]
