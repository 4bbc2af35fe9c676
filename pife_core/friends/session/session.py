"""One event in, and all that follows from it: for this device as a guest, and for any room that it hosts."""

from typing import TYPE_CHECKING

from pife_core.device.device import Device
from pife_core.errors import PifeError
from pife_core.friends.guest.guest import Guest
from pife_core.friends.guest.news import News, read_news
from pife_core.friends.guest.visit import Visit
from pife_core.friends.invitation import Invitation
from pife_core.friends.session.announcer import Announcer
from pife_core.friends.session.membership import Membership
from pife_core.messages.hosting import Outgoing, Setup
from pife_core.messages.session import Presence, Received

if TYPE_CHECKING:
    from pife_core.friends.session.hosting import Hosting

EVENING = 12 * 3_600_000
"""In milliseconds, with a long dinner in it."""


class Session:
    def __init__(self, device: Device, link: Invitation, visit: Visit, presence: Presence) -> None:
        self.device = device
        self.link = link
        self.visit = visit
        self.presence = presence
        self.guest = Guest(visit, device, presence["now"])
        self.membership = Membership(device, link, self.guest)
        self.announcer = Announcer()
        self.hosting: Hosting | None = None
        self.wants_table = False
        """They have asked to open the group's table, while one that is on may yet answer."""
        self.bulletins: list[Outgoing] = []
        """Those that wait to be taken."""
        self.guest.outbox.here = presence["here"]
        self.membership.find_group()

    @property
    def now(self) -> int:
        return self.presence["now"]

    @property
    def can_take_over(self) -> bool:
        """A match is carried on only once the group's ledger has been read, in case it has ended."""
        visit, membership = self.visit, self.membership
        is_owed = self.guest.state in ("guest", "entering") and visit.is_seated and visit.checkpoint
        is_unsure = visit.match is not None and membership.is_checking
        return bool(is_owed and self.guest.host_is("gone") and not is_unsure)

    @property
    def is_looking(self) -> bool:
        """Whether a table that is on may yet answer."""
        guest, connection = self.guest, self.presence["connection"]
        is_listening = connection == "connecting" or (connection == "online" and not guest.host_is("slow"))
        return is_listening and guest.state != "closed"

    def begin(self) -> None:
        """Takes up what this browser was doing here. A group's table of another day is over."""
        visit, guest, group = self.visit, self.guest, self.membership.group
        if self.membership.is_replaced or guest.is_silent:
            return
        if visit.hosted and not (group and abs(self.now - visit.heard_at) > EVENING):
            self.resume()
        elif visit.wants_seat and (visit.host or not group):
            guest.sit()
        else:
            visit.wants_seat = visit.is_seated = False
            visit.person = None if group else visit.person
            guest.outbox.tell(self.now)

    def open_table(self, setup: Setup | None = None) -> None:
        from pife_core.friends.session.hosting import Hosting

        self._host(Hosting.open(self.visit, setup, self.membership, self.now))

    def resume(self) -> None:
        """A room that cannot be read is set aside, and this browser goes on as a guest."""
        document = self.visit.hosted or ""
        try:
            self.take_up(document)
        except PifeError as error:
            self.device.storage.keep_aside("hosting", document, error)
            self.visit.hosted = None
            self.guest.sit()

    def take_up(self, document: str) -> None:
        from pife_core.friends.session.hosting import Hosting

        self._host(Hosting.resume(document, self.visit, self.membership, self.now))

    def stop_hosting(self) -> None:
        self.hosting = self.visit.hosted = None

    def follow(self, presence: Presence) -> None:
        """Before each event."""
        earlier, self.presence, guest = self.presence, presence, self.guest
        guest.now, guest.outbox.here = self.now, presence["here"]
        if presence["here"] != earlier["here"] or presence["connection"] != earlier["connection"]:
            # Only a wait with a working relay, and a page that is running, counts against the host.
            guest.follower.watch.excuse()
            if guest.outbox.unheard and presence["connection"] == "online" and not self.hosting:
                guest.follower.watch.asked(self.now)
            if self.hosting:
                self.hosting.tick()
        if presence["here"] and not earlier["here"]:
            guest.outbox.act(self.now)
        elif earlier["here"] and not presence["here"] and self.visit.wants_seat:
            guest.outbox.mention(self.now)
        self._follow_group()

    def hear(self, message: Received) -> None:
        guest, kind = self.guest, message["kind"]
        is_from_host = message["sender"] == self.visit.host or not guest.follower.is_answered
        if self.hosting:
            self.hosting.hear(message)
        elif kind == "bulletin" and (news := read_news(message)) and guest.receive(news):
            self._accept(news)
            if news.bulletin["successor"] == self.visit.key and guest.state == "guest":
                self._inherit(message.get("handover"))
        elif kind in ("older", "newer") and not guest.is_silent and is_from_host:
            guest.move("newer-host" if kind == "newer" else "older-host")

    def settle(self) -> None:
        """After each event, until nothing more is due."""
        guest, follower = self.guest, self.guest.follower
        if not (self.hosting or guest.is_silent) and (rival := follower.rival_to_follow(self.now)):
            self._accept(rival)
        if follower.watch.take_overdue(self.now) and not guest.outbox.unheard:
            guest.outbox.tell(self.now)
        self._follow_group()
        self.wants_table &= guest.state in ("outside", "entering") and self.membership.is_member
        if self.wants_table and not self.is_looking:
            self.wants_table = False
            self.open_table()
        while not guest.is_silent and (self._run_room() or self._send()):
            self._follow_group()

    def _host(self, hosting: "Hosting") -> None:
        self.hosting, self.visit.was_offered, self.visit.host = hosting, False, self.visit.key
        self.guest.outbox.stop()
        self.guest.move("host")
        self.guest.sit()

    def _inherit(self, document: str | None) -> None:
        """If it cannot be read, the host hears nothing, and passes the table to someone else."""
        try:
            self.take_up(document or "")
        except PifeError:
            self.guest.outbox.stop()

    def _run_room(self) -> bool:
        hosting = self.hosting
        if hosting is None or not hosting.inbox:
            return False
        is_online = self.presence["connection"] == "online"
        news, outgoing = hosting.step({"now": self.now, "today": self.device.today, "online": is_online})
        self.bulletins += [outgoing] if outgoing else []
        self._accept(news)
        if hosting.room.is_over:
            self.stop_hosting()
            if self.guest.state == "passing-on":
                self.guest.stand_up()
            self.guest.move("yield")
            if self.visit.wants_seat:
                self.guest.sit()
        elif hosting.room.term.is_ending:
            self.guest.move("pass-on")
        return True

    def _send(self) -> bool:
        guest = self.guest
        if (due := guest.outbox.take_due(guest.news, self.now)) is None:
            return False
        letter, is_asking = due
        if self.hosting and letter["note"]:
            self.hosting.hear_note(self.visit.key, letter["number"], letter["note"])
        elif letter["to"] != self.visit.key:
            guest.letters.append(letter)
            if is_asking and self.presence["connection"] == "online":
                guest.follower.watch.asked(self.now)
        return True

    def _accept(self, news: News) -> None:
        guest, earlier = self.guest, self.guest.news if self.guest.me else None
        self.membership.hear(news)
        if not self.membership.is_replaced:
            guest.accept(news, is_group=self.membership.group is not None)
            self.announcer.follow(guest, earlier)

    def _follow_group(self) -> None:
        guest, membership, visit = self.guest, self.membership, self.visit
        membership.find_group()
        if membership.is_replaced:
            self.hosting = None  # its document stays, in case the mark was forged
            if membership.group and membership.group.state_of(self.link) == "replaced":
                visit.hosted, visit.is_seated = None, False  # or the next start would come back to it
            guest.outbox.stop()
            guest.follower.watch.stop()
            return guest.move("replaced")
        if guest.state == "replaced":
            guest.move("reopened")
            self.begin()
        if membership.follow():
            self.announcer.tell("who", visit.name)
        if self.hosting:
            self.hosting.follow_group(membership)
        # A host who has slept, or a guest whose host is silent, may be holding a match that others finished.
        is_alone = self.hosting.room.term.is_in_doubt(self.now) if self.hosting else guest.host_is("slow")
        if is_alone and visit.match and membership.has_gone_past(visit.match):
            self.announcer.tell_ending(membership.ledger, visit.match["id"])
            self._give_up_match()
        return None

    def _give_up_match(self) -> None:
        visit, guest = self.visit, self.guest
        self.stop_hosting()
        visit.match = visit.host = guest.follower.news = None
        visit.wants_seat = visit.is_seated = False
        guest.move("overtaken")
        guest.outbox.stop()
        guest.outbox.tell(self.now)
