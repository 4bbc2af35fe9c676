"""Says what a person wants, again and again until the host has answered. Times are in milliseconds.

A note is all that its sender wants, so losing or repeating one does no harm.
"""

from dataclasses import dataclass

from pife_core.friends.chat import PHRASE_LIFE
from pife_core.friends.guest.evidence import DealEvidence
from pife_core.friends.guest.news import News
from pife_core.friends.guest.visit import Visit
from pife_core.messages.room import Consent, MeantClaim, MeantMove, MeantPhrase, Note, WaitId
from pife_core.messages.session import Letter

_RETRY_MOVE = 1500
RETRY_OTHER = 4500
"""Longer than a busy host puts off an answer."""
_LONGEST_RETRY = 120_000
_ANSWER_DELAY = 2000
"""Before answering a roll call, since a quick player's move answers it as well."""


@dataclass
class Wishes:
    """What they want now, and the host has yet to answer."""

    move: MeantMove | None = None
    claim: MeantClaim | None = None
    phrase: MeantPhrase | None = None
    consent: Consent | None = None
    stand_in: WaitId | None = None
    reentry: int | None = None


class Outbox:
    def __init__(self, visit: Visit, evidence: DealEvidence, now: int) -> None:
        self._visit = visit
        self._evidence = evidence
        self.wishes = Wishes()
        self.here = True
        self.acted = self.next_number(now)
        self.sent_at = 0
        self.is_introduced = False
        """Whether a host has been sent their name, and so may have entered it."""
        self.unheard = 0
        """The first note that said what the host has yet to hear, or 0."""
        self._retry_at: int | None = None
        self._answer_at: int | None = None
        self._attempt = 0

    @property
    def next_at(self) -> int | None:
        return min(filter(None, (self._retry_at, self._answer_at)), default=None)

    def next_number(self, now: int) -> int:
        """One is left out, for the farewell."""
        return max(self._visit.number + 2, now)

    def tell(self, now: int) -> None:
        self.unheard = self.next_number(now)
        self._retry_at, self._attempt = now, 0

    def act(self, now: int) -> None:
        """As `tell`, for something that the person did. A phone that lies on the sofa also speaks."""
        self.acted = self.next_number(now)
        self.tell(now)

    def mention(self, now: int) -> None:
        """One note, which wants no answer."""
        self._answer_at = now

    def stop(self) -> None:
        self.wishes, self.unheard = Wishes(), 0
        self._retry_at = self._answer_at = None

    def follow_answer(self, news: News, now: int, *, may_come_in: bool) -> None:
        part, wishes = news.part, self.wishes
        is_waiting_outside = part is not None and part["admission"] == "claiming" and not part["id"]
        is_heard = (
            not self._visit.wants_seat or is_waiting_outside or (news.me and news.heard >= self.unheard)
        )
        if is_heard and not wishes.move:
            self.wishes, self.unheard, self._retry_at = Wishes(claim=wishes.claim), 0, None
        elif not is_heard and may_come_in and now - self.sent_at > _RETRY_MOVE:
            # The host is there, and has missed it.
            self.unheard = self.unheard or self.next_number(now)
            self._retry_at, self._attempt = now, 0
        self._answer_at = (self._answer_at or now + _ANSWER_DELAY) if part and part["asked"] else None

    def take_due(self, news: News | None, now: int) -> tuple[Letter, bool] | None:
        """A letter, if one is due, and whether the host's silence after it would mean anything."""
        if self.next_at is None or self.next_at > now:
            return None
        is_asking = self._retry_at is not None and self._retry_at <= now
        # A move that is played is its own answer. One sent again may have been played already.
        wants_answer = is_asking and (self.wishes.move is None or self._attempt > 0)
        if is_asking:
            first = _RETRY_MOVE if self.wishes.move else RETRY_OTHER
            self._retry_at = now + min(first << min(self._attempt, 8), _LONGEST_RETRY)
            self._attempt += 1
        self._visit.number, self.sent_at, self._answer_at = self.next_number(now), now, None
        return self._letter(news, self._visit.number, wants_answer=wants_answer), is_asking

    def farewell(self, news: News | None) -> Letter | None:
        """It gives no value for the shuffle, since nobody will know if it was sent."""
        visit = self._visit
        if not visit.wants_seat or visit.host in (None, visit.key):
            return None
        note = self._note(news, visit.number + 1, wants_answer=False)
        return {"to": visit.host, "number": visit.number + 1, "note": {**note, "here": False}}

    def goodbye(self, news: News | None, now: int) -> Letter:
        """Sent once. If it is lost, the host sees them as away."""
        self.stop()
        self.is_introduced = False
        number = self._visit.number = self.next_number(now)
        note = self._note(news, number, wants_answer=False)
        return {"to": self._visit.host, "number": number, "note": {**note, "leaving": True}}

    def _letter(self, news: News | None, number: int, *, wants_answer: bool) -> Letter:
        visit = self._visit
        if visit.host is None or not visit.wants_seat:
            return {"to": None, "number": number, "note": None}
        note = self._note(news, number, wants_answer=wants_answer)
        self.is_introduced = True
        if visit.host != visit.key:
            note["entropy"] = self._evidence.entropy_for(number)
        return {"to": visit.host, "number": number, "note": note}

    def _note(self, news: News | None, number: int, *, wants_answer: bool) -> Note:
        visit, wishes = self._visit, self.wishes
        listed = [one["id"] for one in news.bulletin["finished"]] if news else []
        phrase = wishes.phrase
        return {
            "person": visit.person,
            "name": visit.name,
            "face": visit.face,
            "edited": visit.edited,
            "here": self.here,
            "acted": self.acted,
            "saw": visit.saw_number,
            "ready": visit.ready,
            "collected": [one for one in visit.collected if one in listed],
            "move": wishes.move,
            "phrase": phrase if phrase and number - phrase["number"] < PHRASE_LIFE else None,
            "claim": wishes.claim,
            "consent": wishes.consent,
            "standIn": wishes.stand_in,
            "reentry": wishes.reentry,
            "entropy": None,
            "wantsAnswer": wants_answer,
            "leaving": False,
        }
