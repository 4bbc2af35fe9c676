"""What a room remembers of who played: the evening's score, and its group's ledger if it has one."""

from dataclasses import dataclass, field

from pife_core.errors import IllegalMoveError
from pife_core.ledger.entries import Entry, MatchEntry
from pife_core.ledger.ledger import Ledger
from pife_core.ledger.standings import standings
from pife_core.messages.groups import MemberId, Profile, StandingsRow
from pife_core.messages.room import MOST_LISTED
from pife_core.room.group import Group

_MOST_IN_AN_EVENING = 30
"""Matches. The evening travels in every bulletin, so a table that stays open for days forgets its oldest."""


@dataclass
class Records:
    """Whatever goes into the evening's ledger goes into the group's too."""

    evening: Ledger = field(default_factory=Ledger)
    group: Group | None = None
    is_full: bool = False
    """Whether the group's ledger has refused an entry."""
    _standings: dict[str, tuple[object, list[StandingsRow]]] = field(default_factory=dict)

    @property
    def ledger(self) -> Ledger:
        return self.group.ledger if self.group else self.evening

    def join_group(self, group: Group) -> None:
        self.group = group
        self._share()

    def known(self, person: MemberId | None) -> Profile | None:
        return self.ledger.profile(person) if person in self.ledger.people else None

    def describe(self, profile: Profile, now: int) -> None:
        person = profile["id"]
        if held := self.ledger.people.get(person):
            self.evening.add(held)
        self.evening.describe(person, profile["name"], profile["face"], now)
        self._share()

    def merge(self, person: MemberId, into: MemberId, now: int) -> None:
        self.evening.merge(person, into, now)
        self._share()

    def configure(self, name: str, rules: str, seats: int, now: int) -> None:
        if self.ledger.settings:
            self.evening.add(self.ledger.settings)
        self.evening.configure(name, rules, seats, now)
        self._share()

    def add_match(self, entry: MatchEntry) -> None:
        self.evening.add(entry)
        self._share()
        if len(self.evening.matches) > _MOST_IN_AN_EVENING:
            oldest = str(next(iter(self.evening.matches.values())))
            self.evening = Ledger(line for line in self.evening_lines() if line != oldest)

    def forget_strangers(self, present: set[MemberId]) -> None:
        """People who came and went without playing, so that no flood of them fills the evening."""
        evening = self.evening
        kept = present | {placing.person for match in evening.matches.values() for placing in match.placings}
        kept |= {evening.resolve(person) for person in kept}
        gone = {str(entry) for person, entry in evening.people.items() if person not in kept}
        if len(gone) > MOST_LISTED:
            self.evening = Ledger(line for line in self.evening_lines() if line not in gone)

    def evening_lines(self) -> list[str]:
        """With the matches in the order in which they were played."""
        return list(map(str, self._evening_entries()))

    def standings(self, scope: str, latest: str | None) -> list[StandingsRow]:
        """Of the `evening` or the `group`. Ten years take too long to add up again for each bulletin."""
        ledger = self.evening if scope == "evening" else self.ledger
        key = ledger, ledger.revision, latest
        if scope not in self._standings or self._standings[scope][0] != key:
            self._standings[scope] = key, standings(ledger, latest=latest)[:MOST_LISTED]
        return self._standings[scope][1]

    def _evening_entries(self) -> list[Entry]:
        evening = self.evening
        return [*evening.people.values(), *evening.matches.values(), *filter(None, [evening.settings])]

    def _share(self) -> None:
        """A full ledger must not stop the game."""
        if self.group is None:
            return
        try:
            self.group.ledger.add(*self._evening_entries())
        except IllegalMoveError:
            self.is_full = True
