"""A session's spell as the host: it runs the room, and gives it what arrives. Only a host imports this."""

from contextlib import suppress
from typing import Self

from pife_core.errors import IllegalMoveError, MalformedError, PifeError
from pife_core.fields import Field
from pife_core.friends.group.members import required_name
from pife_core.friends.guest.news import News, read_news
from pife_core.friends.guest.visit import Visit
from pife_core.friends.host import events, opening
from pife_core.friends.host.bulletins import answer
from pife_core.friends.host.documents import read_room, write_room
from pife_core.friends.host.records import Records
from pife_core.friends.host.room import Room
from pife_core.friends.host.roster import Member
from pife_core.friends.host.terms import LAST_TERM
from pife_core.friends.session.membership import Membership
from pife_core.messages.hosting import Command, Outgoing, Setup, Time
from pife_core.messages.ledger import MemberId
from pife_core.messages.reading import read_as
from pife_core.messages.room import Note
from pife_core.messages.session import Received


class Hosting:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.inbox: list[events.Event] = [events.Tick()]
        self.is_outdated = False
        """Whether a guest has shown that this page is the older."""

    @classmethod
    def open(cls, visit: Visit, setup: Setup | None, membership: Membership, now: int) -> Self:
        """A new table as `setup` says, or else the group's."""
        group = membership.group
        if group and group.me:
            membership.become(group.me)
            setup = opening.group_setup(group)
        if setup is None:
            raise IllegalMoveError("no-member", "say who you are first")
        host = Member(visit.person or visit.key[:8], visit.key, visit.name, visit.face)
        room = opening.new_room(host, setup, Records(membership.ledger, group), now)
        with suppress(PifeError):  # no last evening, or a damaged one, must not keep a group from playing
            opening.follow_on(room, read_room(visit.hosted or visit.checkpoint or "", Records()))
        return cls(room)

    @classmethod
    def resume(cls, document: str, visit: Visit, membership: Membership, now: int) -> Self:
        """This browser's own room, or another's from a handover or a checkpoint."""
        room = read_room(document, Records(membership.ledger, membership.group))
        if room.roster.host_key != visit.key:
            opening.take_over(room, visit.key, now)
        return cls(room)

    @property
    def document(self) -> str:
        return write_room(self.room)

    def tick(self) -> None:
        self.inbox.append(events.Tick())

    def speak_up(self) -> None:
        self.inbox.append(events.Hello())

    def command(self, command: Command, person: MemberId | None = None, seat: int | None = None) -> None:
        self.inbox.append(events.HostCommand(command, person, seat))

    def set_up(self, setup: Setup) -> None:
        self.inbox.append(events.SetUp(setup))

    def hear_note(self, key: str, number: int, note: Note) -> None:
        self.inbox.append(events.NoteArrived(key, number, note))

    def name_group(self, name: str, membership: Membership, now: int) -> None:
        name = required_name(name)
        if not all(member.name for member in self.room.roster.members):
            raise MalformedError("host-nameless", "nobody enters a group without a name")
        if membership.group is None:
            self.room.records.hide_nameless(now)
            membership.found(name, self.room.roster.setup["rules"], now)

    def follow_group(self, membership: Membership) -> None:
        if membership.group and self.room.records.group is None:
            self.room.records.ledger = membership.ledger
            opening.make_groups(self.room, membership.group)
            self.speak_up()

    def hear(self, message: Received) -> None:
        sender = message["sender"]
        match message["kind"]:
            case "note":
                try:
                    self.hear_note(
                        sender, message["number"], read_as(Field(message.get("note"), "note"), Note)
                    )
                except PifeError:
                    return
            case "witness":
                self.inbox.append(events.WitnessHeard(sender, message.get("to") or ""))
            case "bulletin":
                self._hear_rival(message)
            case kind:
                # An older guest learns the host's version from its answer.
                self.is_outdated |= kind == "newer"
                self.speak_up()

    def step(self, time: Time) -> tuple[News, Outgoing | None]:
        """Gives the room the next event. Returns the host's own news, and anything to publish."""
        room = self.room
        bulletin, own, outgoing = answer(room, self.inbox.pop(0), time)
        return News.of(room.roster.host_key, room.number, room.term.number, bulletin, own), outgoing

    def _hear_rival(self, message: Received) -> None:
        """A host that has closed its table, or passed it on, is no rival."""
        news = read_news(message)
        if news and not news.is_last:
            self.inbox.append(events.RivalHeard(news.sender, min(news.term, LAST_TERM)))
        elif news and message.get("handover"):
            self.speak_up()  # it is waiting to hear from its successor
