"""Who comes in, and as whom. A name never decides that."""

from pife_core.errors import MalformedError
from pife_core.friends.group.entries import is_id
from pife_core.friends.host.claims import Claim, Claims
from pife_core.friends.host.dealer import Dealer
from pife_core.friends.host.records import Records
from pife_core.friends.host.roster import Member, Roster
from pife_core.messages.ledger import MemberId, Profile
from pife_core.messages.room import Admission, Note, PublicKey
from pife_core.names import tidy_name

_MOST_TURNED_AWAY = 4
_MOST_REMEMBERED = 64


class Admissions:
    def __init__(self, roster: Roster, dealer: Dealer, records: Records) -> None:
        self._roster = roster
        self._dealer = dealer
        self._records = records
        self.claims = Claims()
        self.turned_away: dict[PublicKey, Admission] = {}
        """Those to be told, in the next bulletin only, why they are not in."""
        self._heard: dict[PublicKey, int] = {}

    @property
    def doubted(self) -> list[Member]:
        """Those whom a claimant may have replaced, and who have not answered since."""
        claimed = {claim.person for claim in self.claims.open if not claim.contested}
        return [guest for guest in self._roster.guests if guest.id in claimed]

    def is_stale(self, key: PublicKey, number: int) -> bool:
        """Even from someone who has left, whom a note that was overtaken must not bring back."""
        member = self._roster.with_key(key)
        if number <= max(member.heard if member else 0, self._heard.get(key, 0)):
            return True
        others = [item for item in self._heard.items() if item[0] != key]
        self._heard = dict([*others[-_MOST_REMEMBERED:], (key, number)])
        return False

    def consider(self, key: PublicKey, note: Note, now: int) -> None:
        """Lets a browser in, if it is new and may come."""
        roster = self._roster
        if key in roster.removed:
            return self._turn_away(key, "removed")
        self._follow_claim(key, note)
        if roster.with_key(key) or note["claim"] or note["leaving"] or not (note["name"] or note["person"]):
            return None
        newcomer = self.newcomer(key, note["person"], note["name"], note["face"])
        if newcomer is None or roster.with_id(newcomer.id):
            return self._turn_away(key, "moved" if newcomer else "bad-name")
        if not roster.admit(newcomer):
            return self._turn_away(key, "full")
        self.turned_away.pop(key, None)
        self._records.welcome(profile_of(newcomer), now)
        return None

    def newcomer(self, key: PublicKey, person: MemberId | None, name: str, face: int | None) -> Member | None:
        """Someone whom the ledger knows comes under the name that it has. None if they have no name."""
        members, name = self._records.ledger.members, _usable(name)
        if person is None or not is_id(person):
            # From the name or the key, so that any host would give this browser the same id.
            ids = [members.new_id(name)] if self._records.group and name else []
            ids += [key[at : at + 8] for at in range(0, len(key), 8)]
            person = next((one for one in ids if not self._at_table(one)), key[:8])
        present = self._at_table(person)
        if known := profile_of(present) if present else self._records.known(person):
            return Member(known["id"], key, known["name"], known["face"])
        return Member(person, key, name, face) if name else None

    def hear(self, member: Member, note: Note, now: int) -> None:
        """A correction of their name or face, and their answer to someone who claims to be them."""
        if note["edited"] > member.edited:
            member.edited, member.face = note["edited"], note["face"]
            may_be_nameless = member is self._roster.host and not self._records.group
            member.name = _usable(note["name"]) or ("" if may_be_nameless else member.name)
            self._records.describe(profile_of(member), now)
        for claim in self.claims.open:
            if claim.person != member.id:
                continue
            claim.contested |= note["here"]
            if (consent := note["consent"]) and consent["claim"] == claim.id:
                claim.agreed, claim.refused = consent["agrees"], not consent["agrees"]

    def remove(self, guest: Member) -> None:
        self._roster.remove(guest)
        self._turn_away(guest.key, "removed")

    def rule_on_claim(self, claim_id: MemberId | None, *, is_true: bool) -> None:
        if claim := self.claims.with_id(claim_id):
            claim.confirmed, claim.refused = is_true, not is_true

    def grant_claims(self, now: int) -> None:
        for claim in self.claims.open:
            claimed = self._roster.with_id(claim.person)
            if claim.contested and not claim.agreed and (claimed is None or claimed.away):
                # The host's word was given when that person could still object.
                claim.contested = claim.confirmed = False
            is_busy = self._dealer.has_seen_another_hand(claim.key, claim.person)
            # Whoever holds a group's link may say which member they are. Only a live hand needs more.
            is_free = self._records.group is not None and not self._dealer.holds_live_hand(claim.person)
            is_allowed = is_free or (claim.confirmed and not claim.needs_consent(claimed))
            if is_allowed and not (claim.refused or is_busy):
                self._grant(claim, claimed, now)

    def follow_ledger(self) -> bool:
        """A group's people can be renamed from any member's phone. Returns whether any here were."""
        has_changed = False
        for member in self._roster.members:
            known = self._records.known(member.id)
            if known and known["id"] == member.id and known != profile_of(member):
                member.name, member.face, has_changed = known["name"], known["face"], True
        return has_changed

    def _at_table(self, person: MemberId) -> Member | None:
        """Under that id, or one that it has been merged with."""
        resolve = self._records.ledger.members.resolve
        merged = (member for member in self._roster.members if resolve(member.id) == resolve(person))
        return self._roster.with_id(person) or next(merged, None)

    def _follow_claim(self, key: PublicKey, note: Note) -> None:
        meant = note["claim"]
        known = self._records.known(meant["person"]) if meant else None
        claimed = self._at_table(meant["person"]) if meant else None
        # A claim is repeated until its sender hears that it was granted.
        if meant is None or note["leaving"] or (claimed and claimed.key == key):
            return self.claims.withdraw(key)
        person = claimed.id if claimed else known["id"] if known else meant["person"]
        # The host's own browser runs the table, so nobody can be the host from another.
        is_hosts = self._roster.host_key in (key, claimed and claimed.key)
        return self.claims.add(
            Claim(key, person, meant["number"], note["edited"], refused=is_hosts or not (claimed or known))
        )

    def _grant(self, claim: Claim, claimed: Member | None, now: int) -> None:
        roster, former = self._roster, self._roster.with_key(claim.key)
        if former:
            roster.members.remove(former)
            roster.labels.release(former.id)
        if claimed is None:
            profile = self._records.known(claim.person)
            claimed = profile and Member(claim.person, claim.key, profile["name"], profile["face"])
            if claimed is None or not roster.admit(claimed):
                roster.members += [former] if former else []
                claim.refused = True
                return
        else:
            self._turn_away(claimed.key, "moved")
        self.claims.grant(claim)
        self._dealer.shuffle.reassign(former.id if former else None, claimed.id)
        claimed.key, claimed.edited = claim.key, claim.edited
        claimed.heard, claimed.spoke = self._heard.get(claim.key, 0), former.spoke if former else 0
        claimed.away = claimed.left = claimed.in_doubt = claimed.stand_in = False
        if former and claimed.seat is None and (former.seat, former.reserved) != (None, None):
            claimed.seat, claimed.reserved = former.seat, former.reserved
        # Otherwise they are a person of their own, who has lent their phone.
        if former and self._records.may_be_double(former.id, claimed.id):
            self._dealer.reassign(former.id, claimed.id)
            self._records.merge(former.id, profile_of(claimed), now)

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
