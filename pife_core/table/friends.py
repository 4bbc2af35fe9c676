"""A match between people on their own devices, who come and go."""

from typing import ClassVar

from pife_core.actions import SeatIndex
from pife_core.errors import IllegalMoveError
from pife_core.messages.seat import Mode
from pife_core.shuffle import Seed
from pife_core.table.table import Match


class FriendsTable(Match):
    """The cards and the scores stay with the seats, whoever sits in them."""

    mode: ClassVar[Mode] = "friends"

    def deal_from(self, seed: Seed) -> None:
        """Deals the round again, from a seed that the players made together."""
        self.round = self.standing.deal(self.round.rules, seed)

    def let_back(self, seat: SeatIndex) -> None:
        """Before a round's first move, deals a seat that is out back in, with the fewest lives in play."""
        lives, went_out = list(self.standing.lives), list(self.went_out)
        lives[seat], went_out[seat] = min(filter(None, lives)), 0
        self.standing, self.went_out = self.standing._replace(lives=tuple(lives)), tuple(went_out)
        self.deal_from(self.round.seed)

    def stand_in(self) -> None:
        """A bot's move for the seat that is due, even if that is a person's."""
        if self.due is None:
            raise IllegalMoveError("out-of-turn", "nobody is to move")
        self.round.apply(self._bot_move(self.due))
