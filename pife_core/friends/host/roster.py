"""Who is in the room and where they sit."""

from dataclasses import dataclass, field

from pife_core.actions import SeatIndex
from pife_core.friends.group.labels import Labels
from pife_core.messages.hosting import Setup
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_PRESENT, PublicKey, Reentry
from pife_core.messages.values import Face, PlayerName, RoundId, SeatNumber
from pife_core.rules import MAX_SEATS
from pife_core.table.seats import Seat

MOST_REMOVED = 20


@dataclass
class Member:
    """One person, with the key of the browser that they are using."""

    id: MemberId
    key: PublicKey
    name: PlayerName
    face: Face | None = None
    seat: SeatNumber | None = None
    reserved: SeatNumber | None = None
    """A seat that is theirs from the next deal."""
    stays_out: bool = False
    away: bool = False
    left: bool = False
    """They said that they were leaving. Their seat waits for them until the match ends."""
    in_doubt: bool = False
    """Their browser may be gone for good: it has not answered since the table was taken over from it."""
    stand_in: bool = False
    reentry: Reentry | None = None
    ready: RoundId = ""
    """The last result that they dismissed."""
    heard: int = 0
    """The number of their last note, as the next four are of their last phrase, edit, touch and request."""
    spoke: int = 0
    edited: int = 0
    acted: int = 0
    asked_back: int = 0

    @property
    def is_present(self) -> bool:
        return not (self.away or self.stand_in)


@dataclass
class Roster:
    setup: Setup
    host_key: PublicKey
    members: list[Member] = field(default_factory=list)
    removed: list[PublicKey] = field(default_factory=list)
    """Keys that may not come back."""
    least_size: int = 0
    """The size that the host chose. The table is larger only while more people than that are seated."""
    labels: Labels = field(default_factory=Labels)

    def __post_init__(self) -> None:
        self.least_size = self.least_size or self.setup["size"]

    @property
    def host(self) -> Member:
        return next(member for member in self.members if member.key == self.host_key)

    @property
    def guests(self) -> list[Member]:
        return [member for member in self.members if member.key != self.host_key]

    @property
    def seated_guests(self) -> list[Member]:
        return [guest for guest in self.guests if guest.seat is not None]

    def with_key(self, key: PublicKey) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def with_id(self, person: MemberId | None) -> Member | None:
        return next((member for member in self.members if member.id == person), None)

    def in_seat(self, seat: SeatIndex | None) -> Member | None:
        return next((member for member in self.members if seat is not None and member.seat == seat), None)

    def label_of(self, member: Member) -> PlayerName:
        return self.labels.assign(member.id, member.name)

    def seats(self) -> tuple[Seat, ...]:
        """Bots play the seats that nobody holds."""
        bots = self.setup["bots"]
        holders = (self.in_seat(seat) for seat in range(self.setup["size"]))
        return tuple(
            Seat(self.label_of(holder), None, holder.face)
            if holder
            else Seat("", bots[(seat - 1) % len(bots)])
            for seat, holder in enumerate(holders)
        )

    def admit(self, member: Member) -> bool:
        """False if the room is full. A watcher who is away makes way."""
        if len(self.members) >= MOST_PRESENT:
            idle = (one for one in self.guests if one.away and one.seat is None and one.reserved is None)
            if (gone := next(idle, None)) is None:
                return False
            self.members.remove(gone)
        self.members.append(member)
        self.label_of(member)
        return True

    def remove(self, guest: Member) -> None:
        self.removed = [*self.removed, guest.key][-MOST_REMOVED:]
        self.members.remove(guest)
        self.labels.release(guest.id)

    def reserve(self, watcher: Member, seat: SeatIndex) -> None:
        for member in self.members:
            if member.reserved == seat:
                member.reserved = None
        watcher.reserved, watcher.stays_out = seat, False

    def seat_reserved(self, lives: tuple[int, ...] | None = None) -> None:
        """Hands seats over, at a deal. One that has no `lives` left waits for the next match."""
        for watcher in self.members:
            if watcher.reserved is None or (lives and not lives[watcher.reserved]):
                continue
            if holder := self.in_seat(watcher.reserved):
                holder.seat, holder.stand_in = None, False
            watcher.seat, watcher.reserved = watcher.reserved, None
        self.members = [member for member in self.members if not (member.left and member.seat is None)]

    def prepare_match(self) -> None:
        """Nobody who has gone keeps a seat, and what was asked for in the last match has lapsed."""
        self.seat_reserved()
        self.members = [member for member in self.members if not member.left]
        for member in self.members:
            member.reentry = None

    def arrange_lobby(self) -> None:
        """People sit together from the first seat, and watchers move up while there are open seats."""
        host, setup = self.host, self.setup
        seated = sorted(self.seated_guests, key=lambda guest: guest.seat or 0)
        waiting = [guest for guest in self.guests if guest.seat is None]
        setup["open"] = max(setup["open"], len(seated))
        players = [*([] if host.stays_out else [host]), *[*seated, *waiting][: setup["open"]]][:MAX_SEATS]
        for member in self.members:
            member.seat = players.index(member) if member in players else None
        setup["size"] = max(self.least_size, len(players))

    def arrange_rematch(self) -> None:
        """People keep their seats, and every watcher who is looking gets a bot's seat or a new one."""
        seated = [member for member in self.members if member.seat is not None]
        watching = [guest for guest in self.guests if guest.seat is None and not guest.away]
        players = [*seated, *watching][:MAX_SEATS]
        size = self.setup["size"] = max(self.least_size, len(players))
        for member in players:
            if member.seat is None or member.seat >= size:
                member.seat = next(seat for seat in range(size) if self.in_seat(seat) is None)
