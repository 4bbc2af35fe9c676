"""The room: one way in for every event, and all that follows from it."""

from dataclasses import dataclass, field, replace

from pife_core.friends.chat import Chat
from pife_core.friends.host import events
from pife_core.friends.host.admission import Admissions, profile_of
from pife_core.friends.host.dealer import Dealer
from pife_core.friends.host.records import Records
from pife_core.friends.host.roll_call import RollCall
from pife_core.friends.host.roster import Member, Roster
from pife_core.friends.host.schedule import Schedule
from pife_core.friends.host.seating import change_seating, set_up
from pife_core.friends.host.terms import ABSENCE, Term, choose_heir
from pife_core.friends.host.waits import Waits
from pife_core.messages.hosting import Time
from pife_core.messages.room import Note, PublicKey
from pife_core.rules import Rules

_GATHERING = 2000
"""How long a host who has taken over waits for the guests' part in the first shuffle, in milliseconds."""
_CLOCK_SLACK = 2000
"""Later than this, the page was frozen. Earlier, its clock was put back."""


@dataclass
class Room:
    roster: Roster
    dealer: Dealer
    term: Term
    records: Records = field(default_factory=Records)
    number: int = 0
    """That of the last bulletin, which is about the time at which it was published."""
    is_closed: bool = False
    is_replaced: bool = False

    def __post_init__(self) -> None:
        self.admissions = Admissions(self.roster, self.dealer, self.records)
        self.schedule, self.roll_call, self.chat = Schedule(), RollCall(), Chat()
        self.waits = Waits(self.dealer)
        self.now = 0
        self._expected_at = self.number
        self._resume_at: int | None = None
        self._awaited: Member | None = None
        self._in_touch: set[str] = set()
        """The keys that have been heard since this host began, woke or got its connection back."""

    def handle(self, event: events.Event, time: Time) -> int | None:
        """If a bulletin is to be published now, returns the longest wait before the next."""
        self._follow_time(time)
        self.waits.follow(self.now)
        has_moved = self._apply(event, time)
        self._settle_claims()
        if self.admissions.follow_ledger():
            self.schedule.soon(self.now)
        self._arrange()
        # A person's move goes out before the bots think.
        if not has_moved and not self.is_frozen:
            self._play_on(time)
        self._follow_succession()
        self.waits.follow(self.now)
        for doubted in self.admissions.doubted:
            self._call(doubted)
        next_in = self._publish() if self.schedule.due_at <= self.now else None
        self._expected_at = self.wake_at
        return next_in

    def start_afresh(self, now: int) -> None:
        """For a new host, whose clock is not the last one's."""
        self.number, self._expected_at = 0, now

    @property
    def is_over(self) -> bool:
        return self.is_closed or self.is_replaced

    @property
    def is_frozen(self) -> bool:
        return self.is_over or self.term.successor is not None

    @property
    def heir(self) -> Member | None:
        if self.term.successor:
            return self.roster.with_key(self.term.successor)
        return choose_heir(self.roster) if self.term.is_ending else None

    @property
    def wake_at(self) -> int:
        if not self.is_frozen and self.dealer.due is not None and not self.dealer.awaited:
            return self.now
        dealing = () if self.is_frozen else (self._resume_at, self.waits.rematch_at)
        times = (self.schedule.due_at, self.roll_call.next_at, self.term.next_at, *dealing)
        return min(time for time in times if time is not None)

    def _follow_time(self, time: Time) -> None:
        if time["now"] < self.now - _CLOCK_SLACK:
            self.schedule, self.chat, self._resume_at = Schedule(), Chat(), None
            self.roll_call.clear()
        self.now = time["now"]
        is_there = time["online"] and not self.roster.host.away
        self.term.follow_presence(self.now, is_there=is_there, last_ran=self._expected_at or self.now)
        # A host that was frozen or cut off would take its own silence for a guest's.
        if not is_there or self.now - self._expected_at > _CLOCK_SLACK:
            self.roll_call.clear()
            self._awaited = None
        if not time["online"] or self.now - self._expected_at > ABSENCE:
            self._in_touch.clear()
        if (called_at := self.roll_call.next_at) is not None and called_at <= self.now:
            for absent in filter(None, map(self.roster.with_id, self.roll_call.advance(self.now))):
                absent.away = True
                absent.stand_in |= absent.in_doubt
            self.schedule.soon(self.now)

    def _apply(self, event: events.Event, time: Time) -> bool:
        """Returns whether a person has made a move."""
        match event:
            case events.Tick():
                return False
            case events.NoteArrived(key, number, note):
                return self._receive(key, number, note, time)
            case events.WitnessHeard(key, host):
                if key != host and any(guest.key == key for guest in self.roster.seated_guests):
                    self.term.note_witness(host, self.now)
            case events.RivalHeard(key, term):
                if self.term.meet(key, term, self.roster, self.now) == "yield":
                    self._yield_to(key)
            case events.HostCommand():
                self._command(event, time)
            case events.SetUp(setup) if self.dealer.is_in_lobby and not self.is_frozen:
                set_up(self.roster, setup)
                if self.records.group:  # its next table opens with these rules
                    self.records.ledger.choose_rules(Rules.parse(setup["rules"]), self.now)
        self.schedule.soon(self.now)
        return False

    def _receive(self, key: PublicKey, number: int, note: Note, time: Time) -> bool:
        if self.admissions.is_stale(key, number):
            return False
        is_known, claims = self.roster.with_key(key) is not None, self.admissions.claims.snapshot()
        self.admissions.consider(key, note, self.now)
        if (member := self.roster.with_key(key)) is None:
            self.schedule.soon(self.now)
            return False
        member.heard = number
        self._in_touch.add(key)
        before = replace(member)
        self._update(member, note)
        if (
            not is_known
            or note["wantsAnswer"]
            or (member, self.admissions.claims.snapshot()) != (before, claims)
        ):
            self.schedule.soon(self.now)
        if member is self.roster.host and member.away and self.roster.guests:
            self.schedule.at_once(self.now)  # a phone may freeze the page straight after it is hidden
        if (
            note["standIn"]
            and not self.is_frozen
            and self.waits.is_overdue(note["standIn"], member, self.now)
        ):
            self._stand_in(self.waits.awaited(), time)
        if note["move"] is None or self.is_frozen or not self.dealer.play(member, note["move"]):
            return False
        self._table_changed(time)
        return True

    def _settle_claims(self) -> None:
        claims = self.admissions.claims.snapshot()
        if not self.is_frozen:
            self.admissions.grant_claims(self.now)
        if self.admissions.claims.snapshot() != claims:
            self.schedule.soon(self.now)

    def _update(self, member: Member, note: Note) -> None:
        self.roll_call.hear(member.id, note["saw"])
        self.dealer.collect(member.id, note["collected"])
        self.admissions.hear(member, note, self.now)
        member.ready = note["ready"]
        member.left = note["leaving"] and member is not self.roster.host
        member.away = member.left or not note["here"]
        if note["acted"] > member.acted and not member.away:
            member.acted, member.stand_in = note["acted"], False
        member.stand_in |= member.left
        if (note["reentry"] or 0) > member.asked_back and self.dealer.is_out(member):
            member.asked_back = note["reentry"] or 0
            member.reentry = "agreed" if member is self.roster.host else member.reentry or "asked"
        member.in_doubt &= member.away
        if member.key == self.term.predecessor:
            self.term.predecessor = None
        if note["entropy"] and member is not self.roster.host:
            self.dealer.shuffle.add(member.id, note["entropy"], {one.id for one in self.roster.members})
        if (phrase := note["phrase"]) and phrase["number"] > member.spoke:
            member.spoke = phrase["number"]
            self.chat.add(member.id, phrase["phrase"], self.now)

    def _command(self, event: events.HostCommand, time: Time) -> None:
        roster, dealer = self.roster, self.dealer
        guest = next((one for one in roster.guests if one.id == event.person), None)
        match event.command:
            case "close":
                self.is_closed = True
                self.schedule.at_once(self.now)
            case _ if self.is_frozen:
                pass
            case "pass-on" | "stay":
                self.term.is_ending = event.command == "pass-on"
            case "start" if dealer.is_in_lobby:
                self._start(time)
            case "to-lobby":
                dealer.return_to_lobby()
            case "stand-in" if guest and guest.seat is not None and not dealer.is_in_lobby:
                self._stand_in([guest], time)
            case "remove" if guest:
                self.admissions.remove(guest)
            case "confirm-claim" | "refuse-claim":
                self.admissions.rule_on_claim(event.person, is_true=event.command == "confirm-claim")
            case "allow-reentry" | "refuse-reentry" if guest and guest.reentry:
                guest.reentry = "agreed" if event.command == "allow-reentry" else None
            case _:
                change_seating(roster, event, guest, in_lobby=dealer.is_in_lobby)

    def _start(self, time: Time) -> None:
        if self.roster.seated_guests:
            self.dealer.start_match()
            self._table_changed(time)

    def _stand_in(self, awaited: list[Member], time: Time) -> None:
        """A bot plays for each until they touch their screen. In the lobby, the cards are dealt."""
        if self.dealer.is_in_lobby:
            self._start(time)
        for member in awaited if self.dealer.deal else ():
            member.stand_in = member.seat is not None
        self.schedule.soon(self.now)

    def _arrange(self) -> None:
        roster = self.roster
        roster.members = [
            one for one in roster.members if not (one.left and (one.seat is None or self.dealer.is_in_lobby))
        ]
        if self.dealer.is_in_lobby:
            roster.arrange_lobby()
        self.dealer.follow_roster()

    def _play_on(self, time: Time) -> None:
        dealer = self.dealer
        if dealer.interrupted:
            self._resume_at = self._resume_at or self.now + _GATHERING
            awaited = (one for one in self.roster.seated_guests if not one.away)
            if self.now < self._resume_at and any(one.id not in dealer.shuffle.values for one in awaited):
                return
            dealer.resume_match(dealer.interrupted)
        elif dealer.due is not None and not dealer.awaited:
            dealer.play_bots()
        elif dealer.deal and self.waits.is_deal_due(self.now):
            dealer.deal_again(dealer.deal.table)
        else:
            self._resume_at = None
            return
        self._resume_at = None
        self._table_changed(time)

    def _table_changed(self, time: Time) -> None:
        deal = self.dealer.deal
        if deal and deal.table.due is None:
            result = self.dealer.finish_round(deal, time, {self.roster.host_key, *self._in_touch})
            for member in self.roster.members:
                if member.id in deal.players:
                    self.records.meet(profile_of(member))
            self.records.add_match(deal.match, self.term.number, deal.table.round.rules, result)
        self.schedule.at_once(self.now)

    def _follow_succession(self) -> None:
        outcome = self.term.settle_contest(self.now)
        if isinstance(outcome, str):
            self._yield_to(outcome)
        elif outcome:
            self.schedule.at_once(self.now)
        if self.is_over:
            return
        if self.term.successor and ((heir := self.heir) is None or heir.away):
            self.term.successor = None  # they never took it up, so play goes on until someone else can
            self.schedule.at_once(self.now)
        if (heir := self.heir) is None:
            return
        if not self.is_frozen:
            self.term.successor, self._resume_at = heir.key, None
            self.schedule.at_once(self.now)
        self._call(heir)

    def _yield_to(self, rival: PublicKey) -> None:
        """One last bulletin sends this host's guests after the other."""
        self.term.successor, self.is_replaced = rival, True
        self.schedule.at_once(self.now)

    def _call(self, member: Member) -> None:
        if not member.away and member is not self.roster.host and not self.roster.host.away:
            self.roll_call.ask(member.id, self.number + 1, self.now)

    def _publish(self) -> int:
        next_in = self.schedule.publish(self.now)
        awaited = self.dealer.awaited
        if awaited and (awaited is not self._awaited or self.schedule.repeats > 1):
            self._call(awaited)
        self._awaited = awaited
        self.number = max(self.number + 1, self.now)
        return next_in
