"""What a seat can do, and what the table sees happen."""

from typing import Literal, NamedTuple

from pife_core.cards import CARDS, Card, parse_card
from pife_core.errors import MalformedError, bad_argument, excerpt

SeatIndex = int
"""A place at the table, counted from 0 in the order of play."""

MoveKind = Literal["stock", "take", "discard", "play", "fold", "call", "pass"]
EventKind = Literal["stock", "take", "discard", "play", "fold", "pass", "claim", "reshuffle", "win", "void"]


class Action(NamedTuple):
    """A move. `str(action)` is `stock`, `take`, `discard 7H`, `play`, `fold`, `call` or `pass`."""

    kind: MoveKind
    card: Card | None = None

    def __str__(self) -> str:
        return self.kind if self.card is None else f"{self.kind} {self.card}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


STOCK = Action("stock")
TAKE = Action("take")
PLAY = Action("play")
FOLD = Action("fold")
CALL = Action("call")
PASS = Action("pass")
DISCARDS = tuple(Action("discard", card) for card in CARDS)
"""Indexed by card."""

ACTIONS = (STOCK, TAKE, PLAY, FOLD, CALL, PASS, *DISCARDS)

_BY_WORD: dict[str, Action] = {action.kind: action for action in ACTIONS if action.card is None}


def parse_action(text: str) -> Action:
    """Read a move as `str(action)` writes it, in any case."""
    if not isinstance(text, str):
        raise bad_argument("text", text, "a move, such as 'discard 7H'")
    match text.lower().split():
        case [word] if word in _BY_WORD:
            return _BY_WORD[word]
        case ["discard", card]:
            return DISCARDS[parse_card(card)]
    shown = excerpt(text)
    message = f"unknown move '{shown}': the moves are stock, take, discard CARD, play, fold, call and pass"
    raise MalformedError("unknown-move", message, word=shown)


class Event(NamedTuple):
    """Something that every seat sees.

    `card` is set for `take`, `discard`, `claim` and `pass`. For `reshuffle` and `void`, `seat` is the seat
    whose turn it is. A `call` shows as the events of the win that it makes.
    """

    kind: EventKind
    seat: SeatIndex
    card: Card | None = None
