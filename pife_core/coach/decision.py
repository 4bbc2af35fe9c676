"""One decision as the coach sees it: the expert's move, and what any move leads to."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from pife_core.actions import CALL, DISCARDS, FOLD, PASS, PLAY, STOCK, TAKE, Action
from pife_core.analysis.memory import recall
from pife_core.analysis.outlook import Outlook, count_copies, outlook, plus, without
from pife_core.bots.expert.appraisal import Appraisal
from pife_core.bots.expert.bot import best_move, plain_move
from pife_core.bots.expert.clues import TWIN, relatives
from pife_core.bots.expert.folding import Wager, wager
from pife_core.bots.expert.reading import rivals_in_order
from pife_core.cards import CARDS, JOKER, Card, cards_in
from pife_core.view import View, require_turn


class Position(NamedTuple):
    """Where a move leaves the hand."""

    distance: int
    outs: int
    """The unseen copies of its useful cards."""


class Decision:
    def __init__(self, view: View) -> None:
        require_turn(view)
        self.view = view
        self.rivals = rivals_in_order(view)
        self.memory = recall(view)
        self.unseen = self.memory.hidden
        """The coach's one count: each card's copies that are not in this hand, face up or a rival's take."""
        if view.phase == "fold":
            self.best = PLAY if self.wager.gain >= 0 else FOLD
        else:
            self.best = plain_move(view) or self._thought_out()

    @cached_property
    def appraisal(self) -> Appraisal:
        """Play or fold has no use for it: the wager reads the table itself."""
        return Appraisal(self.view)

    @cached_property
    def wager(self) -> Wager:
        return wager(self.view)

    def chance(self, action: Action) -> float:
        """Of winning the round, after any move but play or fold."""
        if action == CALL:
            return 1.0
        if action == PASS:
            return self.appraisal.after_pass()
        if action.card is not None:
            return self.appraisal.after_discard(action.card)
        return self.appraisal.after_stock() if action == STOCK else self.appraisal.after_take.chance

    def kept(self, action: Action) -> tuple[Card, ...]:
        """A take is followed by its best discard; a stock card is not yet known."""
        view = self.view
        if action == TAKE:
            return without(plus(view.hand, view.discards[-1]), self.appraisal.after_take.discard)
        return view.hand if action.card is None else without(view.hand, action.card)

    def outlook(self, action: Action) -> Outlook:
        return Outlook(0, 0) if action == CALL else outlook(self.view.table, self.kept(action))

    def position(self, action: Action) -> Position:
        distance, useful = self.outlook(action)
        return Position(distance, count_copies(useful, self.unseen))

    def helping(self, action: Action) -> dict[Card, int]:
        """The useful cards after a move that may still come, with their unseen copies."""
        useful = cards_in(self.outlook(action).useful)
        return {card: self.unseen[card] for card in useful if self.unseen[card]}

    def partners(self, card: Card, among: Sequence[Card]) -> tuple[Card, ...]:
        """Those that could share a meld of three with it, as themselves."""
        related = [] if card == JOKER else relatives(self.view.table.shapes)[card]
        return tuple(sorted(CARDS[other] for other, how in related if how != TWIN and other in among))

    def _thought_out(self) -> Action:
        view, best = self.view, best_move(self.appraisal)
        # The expert never throws back what it took, but a person may have taken the wrong card.
        if view.drawn is None or view.history[-1].kind != "take" or DISCARDS[view.drawn] not in view.legal:
            return best
        throw_back = DISCARDS[view.drawn]
        back, keeping = self.position(throw_back), self.position(best)
        if back.outs and back.distance < keeping.distance:
            return throw_back
        if keeping.outs and keeping.distance < back.distance:
            return best
        return max(best, throw_back, key=self.chance)
