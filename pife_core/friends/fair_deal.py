"""A shuffle that nobody chooses.

The host publishes the hash of a secret, and then each guest sends a random value. The seed is the hash of
them all. They are published with the result, and each guest's own Python checks them here.
"""

from dataclasses import dataclass, field

from pife_core.actions import SeatIndex
from pife_core.cards import names
from pife_core.device.past import PastRound
from pife_core.errors import PifeError
from pife_core.friends.group.entries import is_id
from pife_core.messages.hosting import DealVerdict, Evidence
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_PRESENT, Entropy, Hex32, Reveal, RoundLink, Shuffle
from pife_core.record import Record
from pife_core.shuffle import Seed, Stream, derive_seed, fresh_seed
from pife_core.table.views import name_of


@dataclass
class NextShuffle:
    """It is gathered during the round before, so that no deal waits for it."""

    secret: Hex32 = field(default_factory=lambda: fresh_seed().hex())
    values: dict[MemberId, Hex32] = field(default_factory=dict)

    @property
    def commitment(self) -> Hex32:
        return commitment_of(self.reveal())

    def add(self, person: MemberId, entropy: Entropy, present: set[MemberId]) -> None:
        """A value stays in when its giver goes, since they may come back and look for it."""
        if entropy["commitment"] == self.commitment and is_id(entropy["value"], 64):
            self.values[person] = entropy["value"]
        if len(self.values) > MOST_PRESENT:
            self.values = {giver: value for giver, value in self.values.items() if giver in present}

    def reassign(self, person: MemberId | None, to: MemberId) -> None:
        """A browser that was `person`, or nobody, is now `to`. It can vouch only for its own value."""
        self.values.pop(to, None)
        if person in self.values:
            self.values[to] = self.values.pop(person)

    def reveal(self) -> Reveal:
        given = sorted(self.values.items())
        return {
            "secret": self.secret,
            "contributions": [{"person": person, "value": value} for person, value in given],
        }


def seed_of(reveal: Reveal) -> Seed:
    """In sorted order, which leaves the host no choice of order either."""
    values = sorted(each["value"] for each in reveal["contributions"])
    return derive_seed("shuffle", reveal["secret"], *values)


def commitment_of(reveal: Reveal) -> Hex32:
    """Under another label than the seed, or a deal with no contributions would have it for its seed."""
    return derive_seed("commitment", reveal["secret"]).hex()


def is_well_formed(reveal: Reveal) -> bool:
    values = {each["person"]: each["value"] for each in reveal["contributions"]}
    is_once_each = len(values) == len(reveal["contributions"])
    return is_once_each and all(is_id(text, 64) for text in (reveal["secret"], *values.values()))


def first_dealer(seed: Seed, seats: int) -> SeatIndex:
    return Stream(derive_seed("dealer", seed.hex())).below(seats)


def check_deal(link: RoundLink, shuffle: Shuffle, seen: Evidence) -> DealVerdict:
    """`unchecked` if nothing is wrong, but this guest had no part in the shuffle."""
    try:
        record = PastRound.from_link(link).record
    except PifeError:
        return "unfair"
    if not _is_as_shown(record, seen):
        return "unfair"
    if shuffle["numbered"]:
        return "numbered"
    reveal = shuffle["reveal"]
    if reveal is None:  # a round that an earlier release dealt
        return "unchecked" if seen["commitment"] is None and not seen["wasDropped"] else "unfair"
    if seen["wasDropped"] or not _is_as_promised(record, reveal, seen):
        return "unfair"
    givers = {each["person"] for each in reveal["contributions"]}
    has_part = seen["commitment"] is not None and seen["me"] in givers
    return "fair" if has_part and givers <= {seen["me"], *seen["others"]} else "unchecked"


def _is_as_promised(record: Record, reveal: Reveal, seen: Evidence) -> bool:
    values = {each["person"]: each["value"] for each in reveal["contributions"]}
    standing = record.standing
    is_sound = (
        is_well_formed(reveal)
        and record.seed == seed_of(reveal)
        and (standing.number > 1 or standing.dealer == first_dealer(record.seed, len(standing.lives)))
    )
    if seen["commitment"] is None:  # this browser came after the deal
        return is_sound
    return (
        is_sound
        and commitment_of(reveal) == seen["commitment"]
        # A host who added a value of its own could try values until it liked the cards.
        and seen["host"] not in values
        and (values.get(seen["me"]) == seen["value"] or (seen["me"] not in values and not seen["wasHeard"]))
    )


def _is_as_shown(record: Record, seen: Evidence) -> bool:
    seat = seen["seat"]
    hands = {glimpse["step"]: sorted(glimpse["hand"]) for glimpse in seen["glimpses"]}
    if seat is not None and (
        seat >= len(record.standing.lives) or max(hands, default=0) > len(record.actions)
    ):
        return False
    played = record.replay(0)
    for step, action in enumerate((*record.actions, None)):
        if seat is not None and step in hands and hands[step] != sorted(names(played.hands[seat])):
            return False
        if action:
            played.apply(action)
    return seen["log"] == [
        {"kind": kind, "seat": by, "card": name_of(card)} for kind, by, card in played.history
    ]
