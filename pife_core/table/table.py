"""A table: seats, the round in play, and who is due. `views.py` says what each seat may see of it."""

from collections.abc import Collection
from typing import ClassVar, Self

from pife_core.actions import Action, SeatIndex
from pife_core.bots import make_bot
from pife_core.errors import IllegalMoveError
from pife_core.match import Standing
from pife_core.messages.seat import Mode, Moment, Onward
from pife_core.record import Record
from pife_core.rules import MAX_SEATS, Rules
from pife_core.shuffle import deal_seed, derive_seed, fresh_seed
from pife_core.table.seats import Seat

_ID_BYTES = 8
_BOT_SEED_BYTES = 6


class Table:
    """One round. Each mode of play is a subclass, which overrides what makes it different."""

    mode: ClassVar[Mode]

    def __init__(self, seats: tuple[Seat, ...], record: Record, deal: int | None = None) -> None:
        self.id = fresh_seed()[:_ID_BYTES].hex()
        self.seats = seats
        self.deal = deal
        """The number that its shuffles come from, if they are not fresh."""
        # A numbered deal, or the same shuffle dealt again, meets bots that choose the same way.
        bot_seed = derive_seed("bots", record.seed.hex() if deal is None else deal)
        self.bot_seed = int.from_bytes(bot_seed[:_BOT_SEED_BYTES], "big")
        self.standing = record.standing
        self.round = record.replay()
        self.went_out = (0,) * len(seats)
        """For each seat, the earlier round in which it lost its last life, or 0."""

    @classmethod
    def start(cls, rules: Rules, seats: tuple[Seat, ...], deal: int | None = None) -> Self:
        return cls(seats, Record(rules, Standing.opening(rules, len(seats)), _seed(deal, 1), ()), deal)

    @property
    def record(self) -> Record:
        return Record(self.round.rules, self.standing, self.round.seed, tuple(self.round.actions))

    @property
    def round_id(self) -> str:
        return f"{self.id}-{self.standing.number}"

    @property
    def moment(self) -> Moment:
        return {"table": self.id, "round": self.standing.number, "step": len(self.round.actions)}

    @property
    def scores(self) -> Standing:
        """The standing with this round counted, once it is over."""
        return self.standing.after(self.round) if self.round.outcome else self.standing

    @property
    def champion(self) -> SeatIndex | None:
        return None

    @property
    def onward(self) -> Onward:
        return "leave"

    @property
    def under_way(self) -> bool:
        """Whether dropping this table would lose anything."""
        return bool(self.round.actions) and self.round.outcome is None

    @property
    def taught(self) -> Action | None:
        """The move that the table is teaching."""
        return None

    @property
    def due(self) -> SeatIndex | None:
        """The seat that the table is waiting for."""
        return None if self.round.outcome else self.round.turn

    def first_due(self, among: Collection[SeatIndex]) -> SeatIndex | None:
        """Which of these seats acts first, unless the round ends before. None if nobody can tell."""
        played = self.round
        waiting = [seat for seat in among if played.playing[seat]]
        if played.outcome or not waiting:
            return None
        if played.turn in waiting:
            return played.turn
        # Seats answer in order of play, but not on a last life. Then play starts again after the dealer.
        folding = played.phase == "fold"
        answered = {event.seat for event in played.history}
        to_answer = [seat for seat in waiting if folding and seat not in answered and played.lives[seat] > 1]
        may_jump_in = played.rules.claim and played.rules.call == "asked"
        if may_jump_in and not to_answer and len(waiting) > 1:
            return None
        first = played.dealer + 1 if folding else played.turn
        return min(to_answer or waiting, key=lambda seat: (seat - first) % len(self.seats))

    def legal(self, seat: SeatIndex | None) -> tuple[Action, ...]:
        return self.round.legal() if seat == self.due else ()

    def act(self, seat: SeatIndex, action: Action) -> None:
        """A person's move. A refused one changes nothing."""
        if seat == self.due and self.seats[seat].bot:
            raise IllegalMoveError("out-of-turn", "a bot plays this seat")
        self.round.apply(action, seat)

    def play_bot(self) -> None:
        seat = self.due
        if seat is None or self.seats[seat].bot is None:
            raise IllegalMoveError("out-of-turn", "no bot is to move")
        self.round.apply(self._bot_move(seat))

    def next_round(self) -> None:
        raise IllegalMoveError("match-over", "this game is a single round")

    def _bot_move(self, seat: SeatIndex) -> Action:
        seed = self.bot_seed + self.standing.number * MAX_SEATS + seat
        return make_bot(self.seats[seat].bot or "normal", seed).choose(self.round.view(seat))


class Match(Table):
    """Round after round, until one seat is left with lives or for ever."""

    mode: ClassVar[Mode] = "match"

    @property
    def champion(self) -> SeatIndex | None:
        return self.scores.champion

    @property
    def onward(self) -> Onward:
        return "next" if self.champion is None else "rematch"

    @property
    def under_way(self) -> bool:
        return bool(self.round.actions or self.standing.number > 1) and self.champion is None

    def next_round(self) -> None:
        before, after = self.standing, self.standing.after(self.round)
        self.round = after.deal(self.round.rules, _seed(self.deal, after.number))
        self.standing = after
        self.went_out = tuple(
            before.number if before.lives[seat] and not after.lives[seat] else earlier
            for seat, earlier in enumerate(self.went_out)
        )


def _seed(deal: int | None, round_number: int) -> bytes:
    return fresh_seed() if deal is None else deal_seed(deal, round_number)
