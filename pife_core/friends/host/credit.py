"""Whose round and whose match it was, when bots stand in and seats change hands."""

from dataclasses import dataclass, field, replace

from pife_core.actions import SeatIndex
from pife_core.friends.group.entries import MOST_PLAYERS, Placing
from pife_core.friends.group.results import next_day_id
from pife_core.messages.ledger import MatchId, MemberId
from pife_core.messages.room import PublicKey
from pife_core.messages.values import SeatNumber


@dataclass
class Hand:
    """One seat's cards in the round in play."""

    person: MemberId | None
    """Who was dealt them. Nobody else is ever shown them before the result."""
    own_moves: int = 0
    moves: int = 0
    keys: list[PublicKey] = field(default_factory=list)
    """The browsers that have been shown them, and so may be shown no other hand in this round."""

    def is_earned(self, *, has_stand_in: bool) -> bool:
        """A round is a person's if they made at least half of its moves. It can end before they have any."""
        return 2 * self.own_moves >= self.moves if self.moves else not has_stand_in


@dataclass
class Stint:
    """The rounds of one match that were one person's, in one seat."""

    person: MemberId
    seat: SeatNumber
    rounds: int = 0
    wins: int = 0


@dataclass
class Tally:
    match: MatchId = ""
    """Its id in the ledger, which stays the same when a new host deals a round afresh."""
    rounds_dealt: list[int] = field(default_factory=list)
    """For each seat."""
    stints: list[Stint] = field(default_factory=list)
    day: int | None = None
    """That of its last round."""
    rounds_before: int = 0
    """In a game with no lives, the rounds of earlier days, each of which has an entry of its own."""

    def for_next_day(self, rounds_so_far: int) -> "Tally":
        return Tally(next_day_id(self.match), [0] * len(self.rounds_dealt), [], None, rounds_so_far)

    def count(
        self, dealt_in: list[SeatIndex], players: dict[SeatIndex, MemberId], winner: SeatIndex | None
    ) -> None:
        for seat in dealt_in:
            self.rounds_dealt[seat] += 1
        for seat, person in players.items():
            self._add(Stint(person, seat, 1, int(seat == winner)))

    def reassign(self, person: MemberId, to: MemberId) -> None:
        stints, self.stints = self.stints, []
        for stint in stints:
            self._add(replace(stint, person=to) if stint.person == person else stint)

    def placings(self, places: list[int] | None) -> tuple[Placing, ...]:
        """A seat's place, once the match has ended, is a person's if at least half of its rounds were."""
        by_person: dict[MemberId, Placing] = {}
        for stint in self.stints:
            _, place, wins = by_person.get(stint.person, (stint.person, 0, 0))
            if places and 2 * stint.rounds >= self.rounds_dealt[stint.seat]:
                place = min(place or places[stint.seat], places[stint.seat])
            by_person[stint.person] = Placing(stint.person, place, wins + stint.wins)
        return tuple(by_person.values())[:MOST_PLAYERS]

    def _add(self, added: Stint) -> None:
        for stint in self.stints:
            if (stint.person, stint.seat) == (added.person, added.seat):
                stint.rounds += added.rounds
                stint.wins += added.wins
                return
        self.stints.append(added)
