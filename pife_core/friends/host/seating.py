"""The host's say in how many seats there are, and who has them."""

from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.friends.host.events import HostCommand
from pife_core.friends.host.roster import Member, Roster
from pife_core.messages.hosting import Setup
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules


def valid_setup(setup: Setup) -> Setup:
    Field(setup["size"], "size").number(MIN_SEATS, MAX_SEATS)
    return {**setup, "rules": str(Rules.parse(setup["rules"])), "bots": setup["bots"] or ["normal"]}


def set_up(roster: Roster, setup: Setup) -> None:
    """A size that is left as it stood has not been chosen: the table may have grown to it."""
    held = roster.setup
    roster.setup = {**valid_setup(setup), "choseSize": held["choseSize"]}
    if setup["size"] != held["size"]:
        _resize(roster, setup["size"])


def change_seating(roster: Roster, event: HostCommand, guest: Member | None, *, in_lobby: bool) -> None:
    match event.command:
        case "stay-out" | "sit-in" if in_lobby:
            roster.host.stays_out = event.command == "stay-out"
        case "add-bot" | "remove-bot" if in_lobby:
            _resize(roster, roster.setup["size"] + (1 if event.command == "add-bot" else -1))
        case "give-seat" | "displace" if guest and guest.seat is None and event.seat is not None:
            holder = roster.in_seat(event.seat)
            is_taken = holder is roster.host or (holder and event.command != "displace")
            if event.seat >= roster.setup["size"] or is_taken:
                raise IllegalMoveError("seat-taken", "someone has that seat")
            # In play, a seat changes hands at the next deal, so that nobody meets cards that they have held.
            roster.reserve(guest, event.seat)
            if in_lobby:
                roster.seat_reserved()


def _resize(roster: Roster, size: int) -> None:
    roster.least_size = min(max(size, MIN_SEATS), MAX_SEATS)
    roster.setup["choseSize"] = True
