"""A finished round with its seats, as the history keeps it and a link carries it."""

import binascii
from typing import NamedTuple

from pife_core.device.documents import require_size, seal, unseal
from pife_core.errors import MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.values import LARGEST_LINK
from pife_core.record import Record
from pife_core.round import Round
from pife_core.table import Table
from pife_core.table.seats import Seat, people, read_seats, write_seats


class PastRound(NamedTuple):
    seats: tuple[Seat, ...]
    record: Record
    winner: int | None
    own: int | None = None
    """At a table of friends, the seat that was played on this device."""

    @staticmethod
    def of(table: Table) -> "PastRound":
        outcome = table.round.outcome
        return PastRound(table.seats, table.record, outcome.winner if outcome else None)

    @property
    def own_seat(self) -> int | None:
        """The seat that a replay follows: this device's, or else the first person's."""
        return next(iter(people(self.seats)), None) if self.own is None else self.own

    @property
    def first_dealt_in(self) -> int:
        """The first person who was dealt cards, starting with this device's, or else the first bot."""
        dealt_in = self.record.dealt_in
        wanted = people(self.seats) if self.own is None else [self.own, *people(self.seats)]
        return next((seat for seat in wanted if seat in dealt_in), dealt_in[0])

    def has_cards_of(self, other: "PastRound") -> bool:
        """Whether the same hands were dealt, whatever the rules said to do with them."""
        return self.record.seed == other.record.seed and self._dealing == other._dealing

    @property
    def _dealing(self) -> tuple[int, bool]:
        return len(self.record.dealt_in), self.record.rules.jokers

    def verified(self) -> Round:
        """The round, replayed to the end that is claimed for it."""
        played = self.record.replay()
        if played.outcome is None or played.outcome.winner != self.winner:
            raise MalformedError("wrong-ending", "the moves do not lead to the result that is recorded")
        return played

    def to_json(self) -> Json:
        body: Json = {
            "seats": write_seats(self.seats),
            "record": self.record.to_json(),
            "winner": self.winner,
        }
        return body if self.own is None else {**body, "own": self.own}

    @staticmethod
    def from_json(field: Field) -> "PastRound":
        seats = read_seats(field["seats"])
        record = Record.from_json(field["record"], len(seats))
        return PastRound(seats, record, field["winner"].seat(len(seats)), field["own"].seat(len(seats)))

    def to_link(self) -> str:
        """It has only each seat's name and bot, so that every release can open it."""
        public = self._replace(seats=tuple(Seat(seat.name, seat.bot) for seat in self.seats))
        document = seal("link", public.to_json(), self.record.version)
        encoded = binascii.b2a_base64(document.encode(), newline=False).decode()
        return encoded.rstrip("=").replace("+", "-").replace("/", "_")

    @staticmethod
    def from_link(link: str) -> "PastRound":
        require_size(len(link), LARGEST_LINK)
        # Chat programs add punctuation to the end of an address, and a cut can leave a stray character.
        encoded = link.strip().rstrip(".,;!?)=").replace("-", "+").replace("_", "/")
        encoded = encoded[:-1] if len(encoded) % 4 == 1 else encoded
        try:
            text = binascii.a2b_base64(encoded + "=" * (-len(encoded) % 4), strict_mode=True).decode()
        except ValueError as error:
            raise MalformedError("foreign", "this is not a Pife link") from error
        return unseal("link", text, _read_verified)


def _read_verified(field: Field) -> PastRound:
    past = PastRound.from_json(field)
    past.verified()
    return past
