"""Operations on the room that this device hosts, and on the rounds that it plays in anyone's.

A room is no part of the save, so the player's own game is untouched. The page stores its `document`.
"""

from pife_core.api.operations import change, question, update
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field
from pife_core.messages.groups import GroupId, LedgerSync, MemberId
from pife_core.messages.hosting import Command, DealVerdict, Evidence, RoomUpdate, Setup, Time
from pife_core.messages.room import Note, PublicKey, RoomDocument, RoundLink, Shuffle, TypedName
from pife_core.messages.values import Face, RoundId, SeatNumber
from pife_core.room import events, opening
from pife_core.room.bulletins import answer
from pife_core.room.documents import read_key, read_room
from pife_core.room.fair_deal import check_deal
from pife_core.room.migration import migrate_room
from pife_core.room.room import Room
from pife_core.table.seats import people


@update("room-create")
def create(
    device: Device,
    *,
    time: Time,
    key: PublicKey,
    person: MemberId | None,
    name: TypedName,
    face: Face | None,
    setup: Setup | None,
    group: GroupId | None,
    checkpoint: RoomDocument | None,
) -> RoomUpdate:
    """A new table as `setup` says, or a `group`'s, which follows the evening that left a `checkpoint`."""
    kept = device.group(group) if group else None
    setup = setup or (opening.group_setup(kept) if kept else None)
    if setup is None:
        raise Field(setup, "setup").refusal("given")
    last = _readable(checkpoint, device)
    room = opening.new_room(_key(key), person, name, face, setup, kept, time["now"])
    if last:
        opening.follow_on(room, last)
    return _host(device, room, time)


@update("room-open")
def open_stored(device: Device, *, time: Time, key: PublicKey, document: RoomDocument) -> RoomUpdate:
    """Resumes this browser's own room, or takes over another's from a handover or a checkpoint."""
    room = read_room(document, device.groups)
    if room.roster.host_key != key:
        opening.take_over(room, key, time["now"])
    return _host(device, room, time)


@update("room-migrate")
def migrate(device: Device, *, time: Time, key: PublicKey, stored: RoomDocument) -> RoomUpdate:
    return _host(device, migrate_room(stored, _key(key), time["now"]), time)


@update("room-tick")
def tick(device: Device, *, time: Time) -> RoomUpdate:
    return answer(_room(device), events.Tick(), time)


@update("room-hello")
def hello(device: Device, *, time: Time) -> RoomUpdate:
    return answer(_room(device), events.Hello(), time)


@update("room-note")
def receive_note(device: Device, *, time: Time, key: PublicKey, number: int, note: Note) -> RoomUpdate:
    return answer(_room(device), events.NoteArrived(_key(key), number, note), time)


@update("room-command")
def run_command(
    device: Device, *, time: Time, command: Command, person: MemberId | None, seat: SeatNumber | None
) -> RoomUpdate:
    return answer(_room(device), events.HostCommand(command, person, seat), time)


@update("room-set-up")
def set_up(device: Device, *, time: Time, setup: Setup) -> RoomUpdate:
    return answer(_room(device), events.SetUp(setup), time)


@update("room-name")
def name_group(device: Device, *, time: Time, name: TypedName) -> RoomUpdate:
    room = _room(device)
    named = answer(room, events.NameGroup(name), time)
    if group := room.records.group:
        device.groups[group.id] = group
    return named


@update("room-rival")
def hear_rival(device: Device, *, time: Time, key: PublicKey, term: int) -> RoomUpdate:
    return answer(_room(device), events.RivalHeard(_key(key), term), time)


@update("room-witness")
def hear_witness(device: Device, *, time: Time, key: PublicKey, host: PublicKey) -> RoomUpdate:
    return answer(_room(device), events.WitnessHeard(key, _key(host)), time)


@update("room-sync")
def receive_sync(device: Device, *, time: Time, key: PublicKey, sync: LedgerSync) -> RoomUpdate:
    return answer(_room(device), events.SyncArrived(key, sync), time)


@change("keep-round")
def keep_round(device: Device, *, round: RoundId, link: RoundLink, seat: SeatNumber) -> None:
    """Enter a round that was played from `seat` at anyone's table. It is replayed first, as any link is."""
    past = PastRound.from_link(link)
    if seat not in people(past.seats):
        raise Field(seat, "seat").refusal("a person's seat")
    device.journal.note(round, past._replace(own=seat), "friends")


@question("check-deal")
def check(device: Device, *, link: RoundLink, shuffle: Shuffle, evidence: Evidence) -> DealVerdict:
    return check_deal(link, shuffle, evidence)


def _host(device: Device, room: Room, time: Time) -> RoomUpdate:
    first = answer(room, events.Tick(), time)
    device.room = room
    return first


def _key(key: PublicKey) -> PublicKey:
    return read_key(Field(key, "key"))


def _room(device: Device) -> Room:
    if device.room is None or device.room.is_over:
        raise IllegalMoveError("no-room", "this device is not hosting")
    return device.room


def _readable(checkpoint: str | None, device: Device) -> Room | None:
    """A damaged checkpoint from last week must not keep a group from playing."""
    try:
        return read_room(checkpoint, device.groups) if checkpoint else None
    except PifeError:
        return None
