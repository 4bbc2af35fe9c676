"""Everyone's statistics: the sum of what each browser has counted. `sources.py` says why."""

import time
from collections.abc import Collection

from pife_core.device.entries import Entry, SourceId
from pife_core.device.people import later_than
from pife_core.device.sources import (
    MIGRATED,
    ByPerson,
    Copy,
    Source,
    count_round,
    joined_copies,
    parts_of,
    read_by_person,
    write_by_person,
)
from pife_core.device.statistics import Statistics
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field, Json
from pife_core.messages.reading import read_as
from pife_core.shuffle import fresh_seed

MOST_SOURCES = 200
_MOST_DUPLICATES = 5000
_LONGEST_DUPLICATE_KEY = 40

Keyed = list[tuple[str, Entry]]


class Totals:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self._own: str | None = None
        """The id of this browser's source, once it has counted anything."""
        self._duplicates: dict[str, ByPerson] = {}
        """What to take off for a round that was finished on two phones, by digest and second source."""

    @property
    def own(self) -> Source:
        self._own = self._own or fresh_seed()[:6].hex()
        return self.sources.setdefault(self._own, Source(self._own))

    def of(self, ids: Collection[str]) -> Statistics:
        """The statistics of the person who has gone by these ids."""
        total = Statistics()
        for part in self._parts(ids):
            total.add(part)
        for duplicate in parts_of(ids, self._duplicates.values()):
            total.subtract(duplicate)
        return total

    def for_counting(self, person: str, ids: Collection[str]) -> Statistics:
        """This browser's part of a person's statistics, with the streaks from wherever they last played."""
        mine = self.own.statistics.setdefault(person, Statistics())
        latest = self._parts(ids)[-1]
        if latest is not mine:
            mine.take_streaks(self.of(ids))
            mine.latest = later_than(latest.latest)
        mine.latest = max(mine.latest, int(time.time()))
        return mine

    def join(self, mine: Keyed, other: "Totals", theirs: Keyed) -> Keyed:
        """Takes in `other`, which is used up. Returns the entries of both journals, with each round once."""
        copies = self._copies(mine)
        for copy in other._copies(theirs):
            related = [known for known in copies if known.source.is_copy_of(copy.source)]
            copies = [known for known in copies if not any(known is one for one in related)]
            joined = copy
            for known in sorted(related, key=lambda known: known.source.progress):
                joined = joined_copies(joined, known)
            copies.append(joined)
        if len(copies) > MOST_SOURCES:
            message = f"statistics can be joined from {MOST_SOURCES} browsers"
            raise IllegalMoveError("too-many-sources", message, most=MOST_SOURCES)
        strays = [pair for pair in mine if pair[1].source not in self.sources]
        strays += [pair for pair in theirs if pair[1].source not in other.sources]
        self.sources = {copy.source.id: copy.source for copy in copies}
        self._duplicates |= other._duplicates
        return self._once_each([*(pair for copy in copies for pair in copy.entries), *strays])

    def _copies(self, entries: Keyed) -> list[Copy]:
        return [
            Copy(source, [(key, entry) for key, entry in entries if entry.source == source.id])
            for source in self.sources.values()
        ]

    def _once_each(self, entries: Keyed) -> Keyed:
        def precedence(pair: tuple[str, Entry]) -> tuple[bool, bool, str]:
            entry = pair[1]
            return not (entry.counts and entry.players), not entry.source.startswith(MIGRATED), entry.source

        kept: dict[str, Entry] = {}
        for key, entry in sorted(entries, key=precedence):
            first = kept.setdefault(entry.digest(key), entry)
            duplicate = f"{entry.digest(key)}/{entry.source}"
            if first.source != entry.source and entry.counts and entry.players:
                self._duplicates[duplicate] = {}
                count_round(self._duplicates[duplicate], entry)
        return [(key, entry) for key, entry in entries if kept[entry.digest(key)] is entry]

    def _parts(self, ids: Collection[str]) -> list[Statistics]:
        """Least recent first."""
        by_source = (self.sources[source].statistics for source in sorted(self.sources))
        return sorted(parts_of(sorted(ids), by_source), key=lambda part: part.latest)

    def to_json(self) -> Json:
        return {
            "own": self._own,
            "sources": [source.to_json() for source in self.sources.values()],
            "duplicates": [[key, write_by_person(counted)] for key, counted in self._duplicates.items()],
        }

    @staticmethod
    def from_json(field: Field) -> "Totals":
        totals = Totals()
        totals._own = read_as(field["own"], SourceId | None)
        for source in map(Source.from_json, field["sources"].items(0, MOST_SOURCES + 1)):
            totals.sources[source.id] = source
        for key, counted in (item.items(2, 2) for item in field["duplicates"].items(0, _MOST_DUPLICATES)):
            totals._duplicates[key.text(_LONGEST_DUPLICATE_KEY)] = read_by_person(counted)
        return totals
