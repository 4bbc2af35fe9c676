"""The totals that one browser has counted.

Totals outlive the rounds that they came from, so two journals cannot be joined by counting again. Instead, a
browser adds only to a source of its own, and a join keeps the later copy of each source: a grow-only counter.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Annotated, NamedTuple, TypedDict

from pife_core.device.entries import Entry, SourceId
from pife_core.device.people import MOST_PEOPLE
from pife_core.device.statistics import Statistics
from pife_core.fields import Field, Json
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost, read_person

MIGRATED = "old-"
"""The id of a source starts so if it was a journal of version 1 or 2. No new round goes into it."""
DIGESTS_KEPT = 100
_MOST_DIGESTS = 2000

ByPerson = dict[str, Statistics]


class _Stored(TypedDict):
    """Beside its `statistics`."""

    id: SourceId
    entered: int
    recent: Annotated[str, AtMost(10 * _MOST_DIGESTS)]
    since: int


@dataclass
class Source:
    id: str
    entered: int = 0
    """It grows with every round."""
    recent: list[str] = field(default_factory=list)
    """The digests of its latest rounds, oldest first."""
    since: int = 0
    """If it was migrated, when the first of the `recent` rounds ended."""
    statistics: ByPerson = field(default_factory=dict)

    @property
    def is_migrated(self) -> bool:
        return self.id.startswith(MIGRATED)

    @property
    def progress(self) -> tuple[int, int, int, str]:
        """Of two copies, the later has more. The id settles a tie the same way everywhere."""
        everyone = self.statistics.values()
        dropped = sum(one.unfinished + one.matches for one in everyone)
        return self.entered, dropped, sum(one.total.decisions for one in everyone), self.id

    def enter(self, digest: str) -> None:
        self.entered += 1
        self.recent = [*self.recent, digest][-DIGESTS_KEPT:]

    def is_copy_of(self, other: "Source") -> bool:
        """Old journals had no id, so theirs are known by a round in common, or by how their totals grew."""
        if not (self.is_migrated and other.is_migrated):
            return self.id == other.id
        shares_a_round = not set(self.recent).isdisjoint(other.recent)
        return self.id == other.id or shares_a_round or self._grew_from(other) or other._grew_from(self)

    def _grew_from(self, earlier: "Source") -> bool:
        return (
            len(self.recent) >= DIGESTS_KEPT
            and self.entered >= earlier.entered + DIGESTS_KEPT
            and all(
                one.latest <= self.since and self.statistics.get(person, Statistics()).could_follow(one)
                for person, one in earlier.statistics.items()
            )
        )

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "entered": self.entered,
            "recent": " ".join(self.recent),
            "since": self.since,
            "statistics": write_by_person(self.statistics),
        }

    @staticmethod
    def from_json(item: Field) -> "Source":
        stored, statistics = read_as(item, _Stored), read_by_person(item["statistics"])
        return Source(stored["id"], stored["entered"], stored["recent"].split(), stored["since"], statistics)


class Copy(NamedTuple):
    """A source as one journal holds it, with that journal's entries from it."""

    source: Source
    entries: list[tuple[str, Entry]]


def joined_copies(one: Copy, other: Copy) -> Copy:
    """The later copy, with any rounds that only the earlier has, as when two tabs each played on."""
    earlier, later = sorted((one, other), key=lambda copy: copy.source.progress)
    source, counted = later.source, set(later.source.recent)
    # Rounds before the first in common were counted too, if the later copy is long enough to have forgotten.
    is_full = len(counted) >= DIGESTS_KEPT
    forgotten = list(takewhile(lambda digest: is_full and digest not in counted, earlier.source.recent))
    uncounted = set(earlier.source.recent) - counted - set(forgotten)
    entries, caught_up = list(later.entries), []
    for key, entry in earlier.entries:
        is_uncounted = entry.digest(key) in uncounted
        if is_uncounted:
            count_round(source.statistics, entry)
            source.entered += 1
            caught_up.append(entry.digest(key))
        # The accuracy that the earlier copy had worked out goes with its totals.
        entries.append((key, replace(entry, unjudged=entry.to_judge if is_uncounted else ())))
    source.recent = [*(forgotten if source.is_migrated else ()), *source.recent, *caught_up][-_MOST_DIGESTS:]
    return Copy(source, [(key, replace(entry, source=source.id)) for key, entry in entries])


def count_round(statistics: ByPerson, entry: Entry) -> None:
    if entry.counts:
        played = entry.past.verified()
        for seat, person in entry.players.items():
            statistics.setdefault(person, Statistics()).count_round(entry.past, played, seat)


def parts_of(people: Iterable[str], everyone: Iterable[ByPerson]) -> list[Statistics]:
    return [statistics[person] for statistics in everyone for person in people if person in statistics]


def write_by_person(statistics: ByPerson) -> list[Json]:
    return [{"person": person, **one.to_json()} for person, one in statistics.items()]


def read_by_person(items: Field) -> ByPerson:
    return {
        read_person(item["person"]): Statistics.from_json(item) for item in items.items(0, 2 * MOST_PEOPLE)
    }
