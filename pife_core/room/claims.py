"""Someone in a new browser says who they are. The host confirms it, and so does their old browser."""

from dataclasses import dataclass

from pife_core.messages.groups import MemberId
from pife_core.messages.room import MOST_CLAIMS, MeantClaim, PublicKey
from pife_core.room.roster import Member


@dataclass
class Claim:
    key: PublicKey
    person: MemberId
    number: int
    """A claim that is made again after a refusal has a new one."""
    confirmed: bool = False
    agreed: bool = False
    refused: bool = False

    @property
    def id(self) -> MemberId:
        return self.key[:8]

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

    def follow(self, key: PublicKey, meant: MeantClaim | None) -> Claim | None:
        """Returns the claim if it is new. With none, any that the browser had made is withdrawn."""
        held = self.by_key.get(key)
        if meant is None:
            self.by_key.pop(key, None)
        elif held is None or meant["number"] > held.number:
            self.by_key.pop(key, None)
            if len(self.by_key) >= MOST_CLAIMS:
                del self.by_key[next(iter(self.by_key))]
            self.by_key[key] = Claim(key, meant["person"], meant["number"])
            return self.by_key[key]
        return None

    def with_id(self, claim_id: MemberId | None) -> Claim | None:
        return next((claim for claim in self.open if claim.id == claim_id), None)

    def grant(self, granted: Claim) -> None:
        """Any other claim to be that person was answered for the browser that they had."""
        del self.by_key[granted.key]
        for claim in self.open:
            claim.refused = claim.person == granted.person
