"""One round, from the deal to its outcome, as a state machine."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pife_core.actions import ACTIONS, CALL, DISCARDS, FOLD, PASS, PLAY, STOCK, TAKE, Action, Event, SeatIndex
from pife_core.cards import JOKER, Card, names
from pife_core.errors import IllegalMoveError, MalformedError, bad_argument
from pife_core.melds import Group, meld_table, split
from pife_core.melds.table import packs
from pife_core.melds.wins import Win, win_by_claim
from pife_core.rules import HAND_SIZE, MAX_SEATS, MIN_SEATS, TURN_LIMIT, Rules, require_rules
from pife_core.shuffle import Seed, Stream
from pife_core.view import Phase, View

Ending = Literal["discard", "draw", "claim", "walkover", "void"]
"""How a round ended: `draw` is a win with ten cards, and in a `walkover` all the others folded."""

_FIXED_CHOICES = {"fold": (PLAY, FOLD), "claim": (CALL, PASS), "over": ()}
_DUE = {"fold": "play or fold", "draw": "draw", "discard": "discard", "claim": "call or pass"}
_ACTIONS = frozenset(ACTIONS)


class Outcome(NamedTuple):
    """How a round ended, who won it, if anyone did, and with which melds."""

    reason: Ending
    winner: SeatIndex | None
    melds: tuple[Group, ...] = ()

    @property
    def with_ten(self) -> bool:
        """Whether the win used all ten cards."""
        return sum(len(meld.cards) for meld in self.melds) > HAND_SIZE


class Round:
    """One deal, played to its `outcome`. Get one from `Standing.deal`.

    `phase` says what kind of move is due, and `turn` is the seat to make it.
    `lives` has one entry for each seat, and a seat with none is not dealt to.
    """

    def __init__(self, rules: Rules, lives: Sequence[int], dealer: SeatIndex, seed: Seed) -> None:
        require_rules(rules)
        if not isinstance(seed, bytes):
            raise bad_argument("seed", seed, "bytes, such as deal_seed(7, 1) or fresh_seed()")
        if not isinstance(lives, Sequence) or not all(isinstance(count, int) for count in lives):
            raise bad_argument("lives", lives, "a number of lives for each seat")
        self.playing = [count > 0 for count in lives]
        if sum(self.playing) < MIN_SEATS or len(lives) > MAX_SEATS:
            raise MalformedError("seat-count", f"a round needs {MIN_SEATS} to {MAX_SEATS} seats")
        self.rules = rules
        self.lives = tuple(lives)
        self._require_seat("dealer", dealer)
        self.dealer = dealer
        self.seed = seed
        self.actions: list[Action] = []
        self.history: list[Event] = []
        self.outcome: Outcome | None = None
        self.turns_played = 0
        self.drawn: Card | None = None
        self.last_drawn: Card | None = None
        """Outlasts the turn, so that a result can name a card that the history keeps secret."""
        self._on_offer: Win | None = None
        """The win that the seat to act may call."""
        self._discarder = dealer
        self._may_claim: list[SeatIndex] = []
        """The seats that have yet to be offered the last discard."""
        self._redrawing = False
        """Whether the last discard earned its seat another turn."""

        # The top of the stock, like the top of the discard pile, is the end of its list.
        self._stream = Stream(seed)
        self.stock = packs(rules)
        self._stream.shuffle(self.stock)
        self.hands: list[list[Card]] = [[] for _ in lives]
        order = self._playing_after(dealer)
        for seat in order * HAND_SIZE:
            self.hands[seat].append(self.stock.pop())
        self.first_discard = self.stock.pop() if rules.pile == "turned" else None
        self.discards = [] if self.first_discard is None else [self.first_discard]
        self.turned = None if rules.wild == "none" else self._turn_card()
        self.table = meld_table(rules, self.turned)

        self.phase: Phase = "draw"
        self.turn = order[0]
        self._to_ask = [seat for seat in order if lives[seat] > 1] if rules.scoring == "fold" else []
        self._ask_next()

    def __repr__(self) -> str:
        """It gives no hidden card away."""
        if self.outcome is None:
            state = f"seat {self.turn} to {_DUE[self.phase]}"
        else:
            state = "void" if self.outcome.winner is None else f"won by seat {self.outcome.winner}"
        top = " ".join(names(self.discards[-1:])) or "none"
        return (
            f"<Round {self.rules}, {len(self.lives)} seats: {state} after {len(self.actions)} moves, "
            f"stock {len(self.stock)}, top discard {top}>"
        )

    def copy(self) -> "Round":
        """A round that goes on by itself from here, with the same hidden cards and the same reshuffles."""
        other = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(other, name, value.copy() if isinstance(value, list) else value)
        other.hands = [hand.copy() for hand in self.hands]
        other._stream = self._stream.copy()
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Round":
        # The meld table is shared, because the searches' caches know it by its identity.
        return self.copy()

    def legal(self) -> tuple[Action, ...]:
        """The moves that the seat to act may make."""
        if self.phase == "draw":
            return (STOCK, TAKE) if self.discards and not self._redrawing else (STOCK,)
        if self.phase != "discard":
            return _FIXED_CHOICES[self.phase]
        cards = set(self.hands[self.turn])
        if not self.rules.rediscard and self.actions[-1] == TAKE:
            cards -= {self.drawn}
        discards = tuple([DISCARDS[card] for card in sorted(cards)])
        return (CALL, *discards) if self._on_offer else discards

    def apply(self, action: Action, seat: SeatIndex | None = None) -> list[Event]:
        """Make a move, for `seat` if given, and return what the table saw. A refused move changes nothing."""
        self._require_legal(action, seat)
        seen = len(self.history)
        self.actions.append(action)
        if action.card is not None:
            self._discard(action.card)
        elif self.phase == "draw":
            self._draw(action)
        elif self.phase == "fold":
            self.playing[self.turn] = action == PLAY
            self.history.append(Event("play" if action == PLAY else "fold", self.turn))
            self._ask_next()
        elif action == CALL and self._on_offer:
            self._call(self._on_offer)
        else:
            self._pass()
        return self.history[seen:]

    def view(self, seat: SeatIndex) -> View:
        """All that this seat may know."""
        self._require_seat("seat", seat)
        acting = seat == self.turn
        return View(
            self.rules,
            seat,
            tuple(sorted(self.hands[seat])),
            self.drawn if acting else None,
            self.legal() if acting else (),
            self.phase,
            self.turn,
            self.dealer,
            tuple(self.playing),
            self.lives,
            self.turned,
            self.first_discard,
            tuple(self.discards),
            len(self.stock),
            tuple(self.history),
        )

    def _require_seat(self, name: str, seat: object) -> None:
        if not hasattr(seat, "__index__") or seat not in range(len(self.lives)):
            raise bad_argument(name, seat, f"a seat from 0 to {len(self.lives) - 1}")

    def _require_legal(self, action: Action, seat: SeatIndex | None) -> None:
        if not isinstance(action, Action) or action not in _ACTIONS:
            raise MalformedError("unknown-move", f"{action!r} is not an action", word=str(action))
        if self.phase == "over":
            raise IllegalMoveError("round-over", "the round is over")
        if seat is not None and seat != self.turn:
            raise IllegalMoveError("out-of-turn", "it is another seat's turn")
        if action in self.legal():
            return
        if self.phase == "draw" and action == TAKE:
            why = "a second draw is from the stock" if self.discards else "the discard pile is empty"
            raise IllegalMoveError("stock-only", f"cannot 'take' now: {why}")
        if self.phase != "discard" or action.card is None:
            raise IllegalMoveError("wrong-phase", f"cannot '{action}' now: it is time to {_DUE[self.phase]}")
        card = str(action.card)
        if action.card in self.hands[self.turn]:
            raise IllegalMoveError("just-taken", f"{card} was just taken from the discard pile", card=card)
        raise IllegalMoveError("not-held", f"{card} is not in the hand", card=card)

    def _playing_after(self, seat: SeatIndex) -> list[int]:
        """The playing seats in order of play, ending with `seat` if it plays."""
        return [
            other for other in (*range(seat + 1, len(self.lives)), *range(seat + 1)) if self.playing[other]
        ]

    def _turn_card(self) -> Card:
        while self.stock[-1] == JOKER:
            self.stock.insert(0, self.stock.pop())
        return self.stock.pop()

    def _ask_next(self) -> None:
        still_in = self._playing_after(self.dealer)
        if len(still_in) == 1:
            self._win("walkover", still_in[0], [])
        elif self._to_ask:
            self.phase, self.turn = "fold", self._to_ask.pop(0)
        else:
            self._begin_turn(still_in[0])

    def _begin_turn(self, seat: SeatIndex) -> None:
        self.phase, self.turn = "draw", seat
        if not self.stock:
            self.stock, self.discards = self.discards[:-1], self.discards[-1:]
            self._stream.shuffle(self.stock)
            self.history.append(Event("reshuffle", seat))

    def _draw(self, action: Action) -> None:
        self.drawn = self.last_drawn = (self.stock if action == STOCK else self.discards).pop()
        hand = self.hands[self.turn]
        hand.append(self.drawn)
        self.history.append(
            Event("stock", self.turn) if action == STOCK else Event("take", self.turn, self.drawn)
        )
        self.phase = "discard"
        if self.rules.ten and (melds := split(self.table, hand)):
            self._offer(Win(melds, None))

    def _discard(self, card: Card) -> None:
        self._redrawing = self.rules.pile == "redraw" and self.turns_played == 0 and card == self.drawn
        self._discarder, self._on_offer, self.drawn = self.turn, None, None
        self._throw(card)
        self.turns_played += 1
        if melds := split(self.table, self.hands[self.turn]):
            self._win("discard", self.turn, melds)
            return
        self._may_claim = self._playing_after(self.turn)[:-1] if self.rules.claim else []
        self._offer_discard()

    def _throw(self, card: Card) -> None:
        self.hands[self.turn].remove(card)
        self.discards.append(card)
        self.history.append(Event("discard", self.turn, card))

    def _offer_discard(self) -> None:
        """To the next seat that could win with it. With none left, play goes on from the discarder."""
        while self._may_claim:
            seat = self._may_claim.pop(0)
            if win := win_by_claim(self.table, self.hands[seat], self.discards[-1], self.rules.ten):
                self.phase, self.turn = "claim", seat
                self._offer(win)
                return
        if self.turns_played < TURN_LIMIT:
            self._begin_turn(self._discarder if self._redrawing else self._playing_after(self._discarder)[0])
        else:
            self.phase, self.turn, self.outcome = "over", self._discarder, Outcome("void", None)
            self.history.append(Event("void", self.turn))

    def _offer(self, win: Win) -> None:
        if self.rules.call == "auto":
            self._call(win)
        else:
            self._on_offer = win

    def _pass(self) -> None:
        self._on_offer = None
        self.history.append(Event("pass", self.turn, self.discards[-1]))
        self._offer_discard()

    def _call(self, win: Win) -> None:
        claiming = self.phase == "claim"
        if claiming:
            card = self.discards.pop()
            self.hands[self.turn].append(card)
            self.history.append(Event("claim", self.turn, card))
        if win.thrown is not None:
            self._throw(win.thrown)
        self._win("claim" if claiming else "draw", self.turn, win.melds)

    def _win(self, reason: Ending, seat: SeatIndex, melds: list[Group]) -> None:
        self.phase, self.turn, self.drawn = "over", seat, None
        self.outcome = Outcome(reason, seat, tuple(melds))
        self.history.append(Event("win", seat))
