"""A casual player: it builds melds and never misses a win, but it counts nothing and its mind wanders."""

from pife_core.actions import DISCARDS, FOLD, PLAY, STOCK, TAKE, Action
from pife_core.analysis.outlook import nearest_legal_discards, outlook
from pife_core.bots.base import SeededBot, evident_move
from pife_core.bots.dead_wait import escape
from pife_core.bots.tempers import TEMPERS, Temper
from pife_core.cards import BIT
from pife_core.view import View, require_turn

_HOPELESS_DISTANCE: dict[Temper, int] = {"careful": 3, "steady": 4, "bold": 5}
_OVERLOOKS_ONE_IN = 3


class EasyBot(SeededBot):
    """Throws any card that it can spare, and now and then overlooks a discard that would help."""

    def choose(self, view: View) -> Action:
        require_turn(view)
        if evident := evident_move(view):
            return evident
        if view.phase == "discard":
            _, useful_after = nearest_legal_discards(view)
            card = self.pick(view, list(useful_after))
            return escape(view, useful_after[card]) or DISCARDS[card]
        distance, useful = outlook(view.table, view.hand)
        if view.phase == "fold":
            return FOLD if distance >= _HOPELESS_DISTANCE[TEMPERS[view.seat]] else PLAY
        top = view.discards[-1]
        if not useful & BIT[top]:
            return escape(view, useful) or STOCK
        obvious = distance == 1 or view.table.is_wild(top)
        return TAKE if obvious or self.dice(view).below(_OVERLOOKS_ONE_IN) else STOCK
