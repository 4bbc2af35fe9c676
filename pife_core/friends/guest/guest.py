"""Hears the host, and keeps one person's place at the table: their state, their wishes and their rounds."""

from contextlib import suppress

from pife_core.device.device import Device
from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.errors import PifeError
from pife_core.friends.guest.evidence import DealEvidence
from pife_core.friends.guest.follower import Follower
from pife_core.friends.guest.host_watch import Stage
from pife_core.friends.guest.news import News
from pife_core.friends.guest.outbox import RETRY_OTHER, Outbox
from pife_core.friends.guest.states import INSIDE, SILENT, Trigger, after
from pife_core.friends.guest.visit import Visit
from pife_core.messages.hosting import DealVerdict
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_UNCOLLECTED, MeantMove, Person
from pife_core.messages.session import Letter, SessionState
from pife_core.messages.values import RoundId
from pife_core.table.seats import people

_MOST_VERDICTS = 4


class Guest:
    def __init__(self, visit: Visit, device: Device, now: int) -> None:
        self.visit = visit
        self._device = device
        self.now = now
        self.state: SessionState = visit.ending or "outside"
        self.follower = Follower(visit, now)
        self.evidence = DealEvidence(visit.evidence, visit.key)
        self.outbox = Outbox(visit, self.evidence, now)
        self.verdicts: dict[RoundId, DealVerdict | None] = {}
        self.letters: list[Letter] = []
        """Those that wait to be taken."""
        self.was_refused = False
        """Whether their claim to be someone has been refused, until they have been told."""

    @property
    def news(self) -> News | None:
        return self.follower.news

    @property
    def me(self) -> Person | None:
        """Someone who has left is still in the room, and must sit down again to be shown it."""
        return self.news.me if self.news and self.state in (*INSIDE, "closed") else None

    @property
    def is_silent(self) -> bool:
        return self.state in SILENT or self.visit.ending is not None

    def host_is(self, stage: Stage) -> bool:
        return self.follower.watch.has_reached(stage, self.now)

    def move(self, trigger: Trigger) -> None:
        self.state = after(self.state, trigger)

    def sit(self) -> None:
        """Sitting down is being back, too."""
        self.visit.wants_seat = True
        self.move("sit")
        self.outbox.act(self.now)

    def describe(self, name: str, face: int | None) -> None:
        self.visit.name, self.visit.face, self.visit.edited = name, face, self.outbox.next_number(self.now)

    def claim(self, person: MemberId) -> None:
        self.outbox.wishes.claim = {"number": self.outbox.next_number(self.now), "person": person}
        self.sit()

    def withdraw_claim(self) -> None:
        self.outbox.wishes.claim = None
        if self.state == "entering":
            self.turn_back()
        else:
            self.outbox.tell(self.now)

    def turn_back(self) -> None:
        self.stand_up()
        self.move("turned-back")

    def stand_up(self) -> None:
        """Their seat waits for them until the match ends."""
        visit = self.visit
        if visit.wants_seat and visit.host not in (None, visit.key) and not self.is_silent:
            self.letters.append(self.outbox.goodbye(self.news, self.now))
        visit.wants_seat = visit.is_seated = False

    def play(self, move: MeantMove) -> None:
        if self.outbox.wishes.move is None and self._is_playable(move):
            self.outbox.wishes.move = move
            self.outbox.act(self.now)

    def receive(self, news: News) -> bool:
        """Returns whether it is to be believed."""
        if self.is_silent or self.follower.is_stale(news):
            return False
        if self.follower.may_follow(news, self.now):
            return True
        if not news.is_last:
            self.follower.note_rival(news, self.now)
            # A note shows whether this guest's host is there, and shows the other whom this guest follows.
            if self.now - self.outbox.sent_at > RETRY_OTHER:
                self.outbox.tell(self.now)
        return False

    def accept(self, news: News, *, is_group: bool) -> None:
        visit, earlier, earlier_host = self.visit, self.news, self.visit.host
        self.follower.follow(news, self.now)
        self._follow_admission(news)
        self.evidence.follow(news)
        if me := self.me:
            self._follow_place(news, me, earlier)
        if self.state in ("closed", "removed"):
            visit.wants_seat = visit.is_seated = False
            visit.checkpoint = visit.match = None
            visit.ending = None if is_group else "closed" if self.state == "closed" else "removed"
            self.outbox.stop()
        elif visit.wants_seat and (visit.host != earlier_host or self._has_more_to_say(news)):
            self.outbox.tell(self.now)
        elif not news.bulletin["successor"]:
            self._follow_answer(news, earlier)

    def _follow_admission(self, news: News) -> None:
        admission, me, wishes = news.part["admission"] if news.part else None, news.me, self.outbox.wishes
        if news.bulletin["closed"]:
            return self.move("closed")
        if self.state != "replaced":
            self.move("reopened")
        if self.visit.wants_seat:
            self.move("sit")
        if admission == "removed" or admission == "full" or admission == "moved":
            self.visit.is_seated = False
            self.move(admission)
        elif me is None:
            self.move("forgotten")
        elif self.follower.is_answered:
            self.move("admitted")
        if admission == "claim-refused" and wishes.claim:
            self.was_refused = True
            self.withdraw_claim()
        elif admission == "bad-name":
            self.turn_back()
        elif me and wishes.claim and admission == "in" and news.heard >= wishes.claim["number"]:
            wishes.claim = None
        return None

    def _follow_place(self, news: News, me: Person, earlier: News | None) -> None:
        visit, view = self.visit, news.view
        if news.heard >= visit.edited:
            visit.name, visit.face, visit.edited = me["name"], me["face"], 0
        visit.person, visit.is_seated, visit.host_name = me["id"], me["seat"] is not None, news.host["label"]
        visit.checkpoint, visit.match = news.bulletin["checkpoint"], news.bulletin["match"]
        earlier_round = earlier.view["roundId"] if earlier and earlier.view else None
        visit.rounds_owed += bool(view and view["me"] is not None and view["roundId"] != earlier_round)
        self._collect_rounds(news, me)
        for table in (news.bulletin["before"], news.bulletin["now"]):
            seen = table["view"] if table else None
            if table and seen and seen["result"] and seen["me"] is not None:
                if seen["roundId"] not in self.verdicts:
                    self.verdicts[seen["roundId"]] = self.evidence.verdict(news, table, me["id"])
            elif seen:
                self.verdicts.pop(seen["roundId"], None)  # the table may have gone back to before its result
        self.verdicts = dict([*self.verdicts.items()][-_MOST_VERDICTS:])

    def _collect_rounds(self, news: News, me: Person) -> None:
        """Only as many as they were dealt into, so that no host can pour rounds into a guest's history."""
        visit = self.visit
        for finished in news.bulletin["finished"]:
            seat = next((one["seat"] for one in finished["players"] if one["person"] == me["id"]), None)
            if seat is not None and finished["id"] not in visit.collected and visit.rounds_owed:
                keep_round(self._device.journal, finished["id"], finished["link"], seat)
                visit.collected = [*visit.collected, finished["id"]][-MOST_UNCOLLECTED:]
                visit.rounds_owed -= 1

    def _has_more_to_say(self, news: News) -> bool:
        """Whether this bulletin calls for a note that says something new."""
        visit, view, me = self.visit, news.view, news.me
        if view and not view["result"] and view["roundId"] == visit.ready:
            visit.ready = ""  # the table has gone back to before that result
            return True
        if me is None or news.sender == visit.key or news.bulletin["successor"]:
            return False
        is_dealt_in = (me["seat"], me["reserved"]) != (None, None)
        return is_dealt_in and self.evidence.is_owed and news.heard >= self.outbox.unheard

    def _follow_answer(self, news: News, earlier: News | None) -> None:
        wishes = self.outbox.wishes
        if wishes.move and not self._is_playable(wishes.move):
            wishes.move = None
        has_emptied = earlier is not None and len(news.bulletin["people"]) < len(earlier.bulletin["people"])
        self.outbox.follow_answer(
            news, self.now, may_come_in=has_emptied or self.state not in ("full", "moved")
        )

    def _is_playable(self, meant: MeantMove) -> bool:
        view = self.news.view if self.news else None
        return view is not None and meant["at"] == view["at"] and meant["move"] in view["legal"]


def keep_round(journal: Journal, round_id: RoundId, link: str, seat: int) -> None:
    """It is replayed first, as any link is. One that does not replay came from no honest host."""
    with suppress(PifeError):
        past = PastRound.from_link(link)
        if seat in people(past.seats):
            journal.note(round_id, past._replace(own=seat), "friends")
