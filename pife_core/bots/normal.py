"""The yardstick. A test pins its base-game choices, because every other bot is measured against it."""

from pife_core.actions import DISCARDS, PLAY, STOCK, TAKE, Action
from pife_core.analysis.outlook import count_copies, nearest_discards, outlook, unseen_copies
from pife_core.bots.base import SeededBot
from pife_core.view import View


class NormalBot(SeededBot):
    """Keeps its distance least, and breaks ties by the useful cards that it has not seen."""

    def choose(self, view: View) -> Action:
        if view.phase == "fold":
            return PLAY
        if view.phase == "draw":
            return TAKE if outlook(view.table, view.hand).useful >> view.discards[-1] & 1 else STOCK
        _, useful_after = nearest_discards(view.table, view.hand)
        unseen = unseen_copies(view)
        outs = {card: count_copies(useful, unseen) for card, useful in useful_after.items()}
        most = max(outs.values())
        return DISCARDS[self.pick(view, sorted(card for card in outs if outs[card] == most))]
