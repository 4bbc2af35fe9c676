"""Someone in a new browser says who they are. The host confirms it, and so does their old browser."""

from dataclasses import dataclass, replace

from pife_core.friends.host.roster import Member
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_CLAIMS, PublicKey
from pife_core.shuffle import derive_seed


@dataclass
class Claim:
    key: PublicKey
    person: MemberId
    number: int
    """A claim that is made again after a refusal has a new one."""
    edited: int
    """The claimant's last change of name, which was not meant for the person whom it claims to be."""
    confirmed: bool = False
    contested: bool = False
    """The old browser has answered since."""
    agreed: bool = False
    refused: bool = False

    @property
    def id(self) -> MemberId:
        """Of this attempt, so that an answer to an earlier one is not taken for it."""
        return derive_seed("claim", self.key, self.number)[:4].hex()

    def needs_consent(self, claimed: Member | None) -> bool:
        """`claimed` is None for a member of the group who is not at the table."""
        return claimed is not None and not claimed.away and not self.agreed


class Claims:
    """They are not stored: a claimant repeats its claim to a host who has forgotten it."""

    def __init__(self) -> None:
        self.by_key: dict[PublicKey, Claim] = {}

    @property
    def open(self) -> list[Claim]:
        return [claim for claim in self.by_key.values() if not claim.refused]

    def snapshot(self) -> list[Claim]:
        return [replace(claim) for claim in self.by_key.values()]

    def add(self, claim: Claim) -> None:
        """Unless it is a repeat."""
        held = self.by_key.get(claim.key)
        if held is None or claim.number > held.number:
            self.withdraw(claim.key)
            if len(self.by_key) >= MOST_CLAIMS:
                self.withdraw(next(iter(self.by_key)))
            self.by_key[claim.key] = claim

    def withdraw(self, key: PublicKey) -> None:
        self.by_key.pop(key, None)

    def with_id(self, claim_id: MemberId | None) -> Claim | None:
        return next((claim for claim in self.open if claim.id == claim_id), None)

    def grant(self, granted: Claim) -> None:
        """Any other claim to be that person was answered for the browser that they had."""
        self.withdraw(granted.key)
        for claim in self.open:
            claim.refused = claim.person == granted.person
