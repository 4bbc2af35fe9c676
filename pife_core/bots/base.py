"""What every bot is, and the simplest one."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from pife_core.actions import CALL, STOCK, Action
from pife_core.shuffle import Stream, derive_seed
from pife_core.view import View, require_turn

T = TypeVar("T")


class Bot(Protocol):
    """Anything with a `choose` method can play. It is built as `Class(seed)`."""

    def choose(self, view: View) -> Action:
        """One of `view.legal`."""


def evident_move(view: View) -> Action | None:
    """A win that is there to be called, or the stock when nothing else may be drawn."""
    if CALL in view.legal:
        return CALL
    return STOCK if view.legal == (STOCK,) else None


class SeededBot:
    """Takes its chance from its seed and the move number, so that a resumed game goes on the same way."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def dice(self, view: View) -> Stream:
        return Stream(derive_seed("bot", self.seed, len(view.history)))

    def pick(self, view: View, options: Sequence[T]) -> T:
        return options[self.dice(view).below(len(options))] if len(options) > 1 else options[0]


class RandomBot(SeededBot):
    """Any legal move: the floor against which the others are measured."""

    def choose(self, view: View) -> Action:
        require_turn(view)
        return self.pick(view, view.legal)
