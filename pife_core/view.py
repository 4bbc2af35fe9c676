"""All that one seat may know. It is the only thing that bots and the coach are given."""

from typing import Literal, NamedTuple

from pife_core.actions import Action, Event, SeatIndex
from pife_core.cards import Card
from pife_core.errors import IllegalMoveError, bad_argument
from pife_core.melds import MeldTable, meld_table
from pife_core.rules import Rules

Phase = Literal["fold", "draw", "discard", "claim", "over"]


class View(NamedTuple):
    """One seat's own hand, and what the whole table has seen."""

    rules: Rules
    seat: SeatIndex
    hand: tuple[Card, ...]
    """Sorted, so that it does not give away the order of the deal."""
    drawn: Card | None
    """The card that this seat has just drawn, until it discards."""
    legal: tuple[Action, ...]
    """Empty unless it is this seat's turn."""
    phase: Phase
    turn: SeatIndex
    """The seat to act."""
    dealer: SeatIndex
    playing: tuple[bool, ...]
    """For each seat: dealt in, and not folded."""
    lives: tuple[int, ...]
    """For each seat, at the start of the round. With no lives in the scoring, they never change."""
    turned: Card | None
    first_discard: Card | None
    """The card that was turned up to start the discard pile. Only `pile=turned` has one."""
    discards: tuple[Card, ...]
    """The discard pile, bottom to top. In the `claim` phase, its top card is the one on offer."""
    stock_size: int
    history: tuple[Event, ...]

    @property
    def table(self) -> MeldTable:
        """Which melds exist and which cards are wild, for `outlook`."""
        return meld_table(self.rules, self.turned)


def require_turn(view: object) -> None:
    if not isinstance(view, View):
        raise bad_argument("view", view, "a View, such as round.view(seat)")
    if not view.legal:
        raise IllegalMoveError("out-of-turn", f"seat {view.seat} has no move to make")
