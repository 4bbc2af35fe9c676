"""What a room remembers of who played: the evening's score, and its group's ledger if it has one."""

from contextlib import suppress
from dataclasses import dataclass, field

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.friends.group.entries import Entry, MatchEntry
from pife_core.friends.group.group import Group
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.standings import standings
from pife_core.messages.groups import MemberId, Profile, StandingsRow
from pife_core.messages.room import MOST_LISTED

_MOST_IN_AN_EVENING = 30
"""Matches. The evening travels in every bulletin, so a table that stays open for days forgets its oldest."""


@dataclass
class Records:
    """Whatever goes into the evening's ledger goes into the group's too."""

    evening: Ledger = field(default_factory=Ledger)
    group: Group | None = None
    is_full: bool = False
    """Whether the group's ledger has refused an entry."""
    _followed: int | None = None
    """The revision of the group's ledger that the evening last took its corrections from."""
    _standings: dict[str, tuple[object, list[StandingsRow]]] = field(default_factory=dict)

    @property
    def ledger(self) -> Ledger:
        return self.group.ledger if self.group else self.evening

    def join_group(self, group: Group) -> None:
        self.group = group
        self._share()

    def known(self, person: MemberId | None) -> Profile | None:
        holding = (one for one in (self.ledger, self.evening) if person in one.people)
        return next((ledger.profile(person) for ledger in holding if person), None)

    def describe(self, profile: Profile, now: int) -> None:
        person = profile["id"]
        if held := self.ledger.people.get(person):
            self.evening.add(held)
        self.evening.describe(person, profile["name"], profile["face"], now)
        self._share()

    def is_newcomer(self, person: MemberId) -> bool:
        """Whether they had played no match before this evening."""
        earlier = (match for match in self.ledger.matches.values() if match.id not in self.evening.matches)
        return all(self.ledger.resolve(one.person) != person for match in earlier for one in match.placings)

    def follow_group(self) -> None:
        """Any member's phone can rename or merge the evening's people, and strike out its matches."""
        ledger, evening = self.ledger, self.evening
        if self.group is None or self._followed == ledger.revision:
            return
        self._followed = ledger.revision
        people = {one for person in evening.people for one in ledger.merge_path(person)}
        evening.add(
            *(entry for person, entry in ledger.people.items() if person in people),
            *(ledger.strikes[match] for match in evening.matches if match in ledger.strikes),
        )

    def merge(self, person: MemberId, into: MemberId, now: int) -> None:
        self.evening.merge(person, into, now)
        self._share()

    def configure(self, name: str, rules: str, seats: int, now: int) -> None:
        if self.ledger.settings:
            self.evening.add(self.ledger.settings)
        self.evening.configure(name, rules, seats, now)
        self._share()

    def add_match(self, entry: MatchEntry) -> None:
        with suppress(MalformedError):  # a score that another host made up
            self.evening.write(entry)
        self._share()
        if len(self.evening.matches) > _MOST_IN_AN_EVENING:
            self._forget({next(iter(self.evening.matches))})

    def forget_strangers(self, present: set[MemberId]) -> None:
        """People who came and went without playing, so that no flood of them fills the evening."""
        evening = self.evening
        kept = present | {placing.person for match in evening.matches.values() for placing in match.placings}
        gone = evening.people.keys() - {one for person in kept for one in evening.merge_path(person)}
        if len(gone) > MOST_LISTED:
            self._forget(gone)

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
        settings = [evening.settings] if evening.settings else []
        return [*evening.people.values(), *evening.matches.values(), *evening.strikes.values(), *settings]

    def _forget(self, ids: set[str]) -> None:
        self.evening = Ledger(line for line in self.evening_lines() if line.split(" ")[1] not in ids)

    def _share(self) -> None:
        """One at a time, so that a ledger with no room for another person still takes matches."""
        for entry in self._evening_entries() if self.group else ():
            try:
                self.ledger.add(entry)
            except IllegalMoveError:
                self.is_full = True
