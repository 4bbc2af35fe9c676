"""All that can happen to a room."""

from typing import NamedTuple

from pife_core.actions import SeatIndex
from pife_core.messages.hosting import Command, Setup
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import Note, PublicKey


class Tick(NamedTuple):
    """Only time has passed."""


class Hello(NamedTuple):
    """Someone who does not know how things stand wants a bulletin."""


class NoteArrived(NamedTuple):
    """The host's own moves and wishes come as notes too."""

    key: PublicKey
    number: int
    note: Note


class HostCommand(NamedTuple):
    command: Command
    person: MemberId | None = None
    seat: SeatIndex | None = None


class SetUp(NamedTuple):
    setup: Setup


class RivalHeard(NamedTuple):
    """Another browser has published a bulletin for this room."""

    key: PublicKey
    term: int


class WitnessHeard(NamedTuple):
    """A browser has sent a note to another host."""

    key: PublicKey
    host: PublicKey


Event = Tick | Hello | NoteArrived | HostCommand | SetUp | RivalHeard | WitnessHeard
