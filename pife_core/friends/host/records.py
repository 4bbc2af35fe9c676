"""What a room remembers of who played: its group's ledger, or else one that may become a group's."""

from contextlib import suppress
from dataclasses import dataclass, field

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.friends.group.careers import played_together
from pife_core.friends.group.group import Group
from pife_core.friends.group.labels import Labels
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import Result, Writer, write_hosted
from pife_core.friends.group.standings import standings
from pife_core.messages.ledger import MatchId, MemberId, Profile, StandingsRow
from pife_core.messages.room import MOST_LISTED
from pife_core.rules import Rules

MOST_IN_AN_EVENING = 200
"""Of a group's matches, those that are told apart as this table's."""
_MOST_SENT = 30
"""Matches in one bulletin. Each phone keeps all that it has been sent."""
_MOST_ABSENT = 60
"""Members in one bulletin, so that a new browser can say who it is even if no relay stores the ledger."""
_NAMELESS = "?"
"""A host who gave no name, at a table that is no group's. Each phone has its own word for that."""


@dataclass
class Records:
    ledger: Ledger = field(default_factory=Ledger)
    group: Group | None = None
    matches: list[MatchId] = field(default_factory=list)
    """This table's, oldest first."""
    is_full: bool = False
    """Whether the ledger has refused a match."""
    _standings: dict[bool, tuple[object, list[StandingsRow]]] = field(default_factory=dict)
    _lines: tuple[object, list[str]] = (None, [])

    def known(self, person: MemberId | None) -> Profile | None:
        if person is None or person not in self.ledger.members:
            return None
        profile = self.ledger.members.profile(person)
        return {**profile, "name": _shown(profile["name"])}

    def meet(self, profile: Profile) -> None:
        """Someone for whom there is no room plays all the same."""
        with suppress(IllegalMoveError):
            self.ledger.members.meet(profile["id"], profile["name"] or _NAMELESS, profile["face"])

    def welcome(self, profile: Profile, now: int) -> None:
        """A group has a row for whoever comes. Any other table's ledger has only those who play."""
        if self.group:
            self.meet(profile)
            if self.known(profile["id"]):
                self.ledger.members.hide(profile["id"], False, now)

    def hide_nameless(self, now: int) -> None:
        """A host who gave no name, and has gone, has no row in the group that the table becomes."""
        for profile in self.ledger.members.profiles():
            if profile["name"] == _NAMELESS:
                self.ledger.members.hide(profile["id"], True, now)

    def describe(self, profile: Profile, now: int) -> None:
        if profile["id"] in self.ledger.members:
            self.ledger.members.describe(profile["id"], profile["name"] or _NAMELESS, profile["face"], now)

    def may_be_double(self, person: MemberId, other: MemberId) -> bool:
        """Whether they had played no match before this table, and none here against that other."""
        if played_together(self.ledger, person, other):
            return False
        earlier = (one for one in self.ledger.dated() if self.group and one.id not in self.matches)
        ids = self.ledger.members.ids_of(person)
        return not any(f"{one}:" in match for match in earlier for one in ids)

    def merge(self, person: MemberId, into: Profile, now: int) -> None:
        self.meet(into)
        if self.known(person) and self.known(into["id"]):
            self.ledger.members.merge(person, into["id"], now)

    def add_match(self, match: MatchId, term: int, rules: Rules, result: Result) -> None:
        self.matches = list(dict.fromkeys([*self.matches, match]))[-MOST_IN_AN_EVENING:]
        try:
            write_hosted(
                self.ledger, match, term, rules, result, self.group.writer if self.group else Writer()
            )
        except IllegalMoveError:
            self.is_full = True
        except MalformedError:
            pass  # a score that another host made up

    def lines(self, present: list[MemberId]) -> list[str]:
        key = self.ledger, self.ledger.revision, present
        if self._lines[0] != key:
            members = self.ledger.members
            known = [*(one["id"] for one in members.profiles(hidden=True)), *members.merges()]
            absent = known if self.group else []
            self._lines = (
                key,
                self.ledger.excerpt(self.matches[-_MOST_SENT:], present + absent[:_MOST_ABSENT]),
            )
        return self._lines[1]

    def standings(self, latest: MatchId | None, labels: Labels, *, all_time: bool) -> list[StandingsRow]:
        """Ten years take too long to add up again for each bulletin."""
        key = self.ledger, self.ledger.revision, latest, labels.given
        if all_time not in self._standings or self._standings[all_time][0] != key:
            only = set(self.matches) if self.group and not all_time else None
            rows = standings(self.ledger, only=only, latest=latest, hidden=not all_time, labels=labels)[
                :MOST_LISTED
            ]
            self._standings[all_time] = key, [{**row, "name": _shown(row["name"])} for row in rows]
        return self._standings[all_time][1]


def _shown(name: str) -> str:
    return "" if name == _NAMELESS else name
