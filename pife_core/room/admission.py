"""Who comes in, and as whom. A name never decides that."""

from pife_core.errors import MalformedError
from pife_core.ledger.entries import is_id
from pife_core.messages.groups import MemberId, Profile
from pife_core.messages.room import Admission, Note, PublicKey
from pife_core.names import name_key, tidy_name
from pife_core.room.claims import Claim, Claims
from pife_core.room.dealer import Dealer
from pife_core.room.records import Records
from pife_core.room.roster import Member, Roster

_MOST_TURNED_AWAY = 4


class Admissions:
    def __init__(self, roster: Roster, dealer: Dealer, records: Records) -> None:
        self._roster = roster
        self._dealer = dealer
        self._records = records
        self.claims = Claims()
        self.turned_away: dict[PublicKey, Admission] = {}
        """Those to be told, in the next bulletin only, why they are not in."""

    def consider(self, key: PublicKey, note: Note, now: int) -> list[Member]:
        """Lets a browser in, if it is new and may come. Returns anyone whose presence that puts in doubt."""
        if key in self._roster.removed:
            self._turn_away(key, "removed")
            return []
        if claim := self.claims.follow(key, note["claim"]):
            return self._weigh(claim)
        if self._roster.with_key(key) or note["claim"] or note["leaving"] or not note["name"]:
            return []
        newcomer = self.newcomer(key, note["person"], note["name"], note["face"])
        if newcomer is None or self._roster.with_id(newcomer.id):
            self._turn_away(key, "moved" if newcomer else "bad-name")
            return []
        namesakes = [one for one in self._roster.guests if name_key(one.name) == name_key(newcomer.name)]
        if not self._roster.admit(newcomer):
            self._turn_away(key, "full")
            return []
        self._records.describe(profile_of(newcomer), now)
        return namesakes

    def newcomer(self, key: PublicKey, person: MemberId | None, name: str, face: int | None) -> Member | None:
        """Someone whom the ledger knows comes under the name that it has. None if they have no name."""
        if person is None or not is_id(person):
            # From the key, so that any host would give this browser the same id.
            ids = (key[at : at + 8] for at in range(0, len(key), 8))
            person = next((one for one in ids if not self._roster.with_id(one)), key[:8])
        known = self._records.known(person)
        if known and known["name"]:
            return Member(known["id"], key, known["name"], known["face"])
        return Member(person, key, tidied, face) if (tidied := _usable(name)) else None

    def hear(self, member: Member, note: Note, now: int) -> None:
        """A correction of their name or face, and their answer to someone who claims to be them."""
        if note["edited"] > member.edited:
            member.edited, member.face = note["edited"], note["face"]
            member.name = _usable(note["name"]) or member.name
            self._records.describe(profile_of(member), now)
        consent = note["consent"]
        if consent and (claim := self.claims.with_id(consent["claim"])) and claim.person == member.id:
            claim.agreed, claim.refused = consent["agrees"], not consent["agrees"]

    def remove(self, guest: Member) -> None:
        self._roster.remove(guest)
        self._turn_away(guest.key, "removed")

    def rule_on_claim(self, claim_id: MemberId | None, *, is_true: bool) -> None:
        if claim := self.claims.with_id(claim_id):
            claim.confirmed, claim.refused = is_true, not is_true

    def grant_claims(self, now: int) -> bool:
        """Returns whether any was settled."""
        waiting = self.claims.open
        for claim in waiting:
            claimed, former = self._roster.with_id(claim.person), self._roster.with_key(claim.key)
            # Someone who came in as a newcomer finishes the hand that they hold before they see another.
            is_busy = former is not None and self._dealer.holds_live_hand(former)
            if claim.confirmed and not (claim.refused or claim.needs_consent(claimed) or is_busy):
                self._grant(claim, claimed, former, now)
        return self.claims.open != waiting

    def follow_ledger(self) -> None:
        """A group's people can be renamed from any member's phone."""
        for member in self._roster.members:
            known = self._records.known(member.id)
            if known and known["id"] == member.id and known["name"]:
                member.name, member.face = known["name"], known["face"]

    def _weigh(self, claim: Claim) -> list[Member]:
        """The host's own browser runs the table, so nobody can be the host from another."""
        claimed = self._roster.with_id(claim.person)
        keys = {claim.key, claimed.key if claimed else None}
        claim.refused = (
            not self._records.known(claim.person) or self._roster.host_key in keys or len(keys) == 1
        )
        return [claimed] if claimed and not claim.refused else []

    def _grant(self, claim: Claim, claimed: Member | None, former: Member | None, now: int) -> None:
        roster = self._roster
        if former:
            roster.members.remove(former)
        if claimed is None:
            profile = self._records.ledger.profile(claim.person)
            claimed = Member(claim.person, claim.key, profile["name"], profile["face"])
            if not roster.admit(claimed):
                claim.refused = True
                return
            self._records.describe(profile, now)
        else:
            self._turn_away(claimed.key, "moved")
        self.claims.grant(claim)
        self._dealer.shuffle.values.pop(claimed.id, None)  # the new browser could not vouch for it
        claimed.key, claimed.heard, claimed.spoke, claimed.edited = claim.key, 0, 0, 0
        claimed.away = claimed.left = claimed.stand_in = claimed.can_host = False
        if former:
            if claimed.seat is None:
                claimed.seat, claimed.reserved = former.seat, former.reserved if former.seat is None else None
            self._dealer.reassign(former.id, claimed.id)
            self._records.merge(former.id, claimed.id, now)

    def _turn_away(self, key: PublicKey, admission: Admission) -> None:
        if len(self.turned_away) < _MOST_TURNED_AWAY:
            self.turned_away[key] = admission


def profile_of(member: Member) -> Profile:
    return {"id": member.id, "name": member.name, "face": member.face}


def _usable(typed: str) -> str:
    """Empty if nothing of it can be seen, or it is too long."""
    try:
        return tidy_name(typed)
    except MalformedError:
        return ""
