"""The ledger itself. It only grows, and two copies join to the same result in any order."""

from collections.abc import Collection, Iterable
from hashlib import sha256

from pife_core.errors import IllegalMoveError
from pife_core.friends.group.entries import (
    LATEST_VERSION,
    Entry,
    MatchEntry,
    PersonEntry,
    SettingsEntry,
    StrikeEntry,
    parse_entry,
    rank,
)
from pife_core.messages.groups import LEDGER_BUCKETS, MOST_LINES_AT_ONCE, Profile
from pife_core.names import tidy_name

MOST_MATCHES = 5000
"""Nine every week for ten years."""
MOST_PEOPLE = 200
LARGEST_BUCKET = 56_000
"""In characters. A bucket must fit in one message, and this is about 33 kB once deflated and encrypted."""

Key = tuple[type, str]


class Ledger:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.matches: dict[str, MatchEntry] = {}
        self.strikes: dict[str, StrikeEntry] = {}
        self.people: dict[str, PersonEntry] = {}
        self.settings: SettingsEntry | None = None
        self.revision = 0
        """Rises with each change, so that what is worked out from the ledger can be cached."""
        self._buckets: list[dict[Key, str]] = [{} for _ in range(LEDGER_BUCKETS)]
        self._digests: dict[int, str] = {}
        self._resolved: dict[str, str] = {}
        self.join(lines)

    def join(self, lines: Iterable[str]) -> None:
        """Takes in all of these lines, or refuses them all."""
        self.add(*map(parse_entry, lines))

    def add(self, *entries: Entry) -> None:
        """Takes in all of these valid entries, or refuses them all."""
        news: dict[Key, Entry] = {}
        for entry in entries:
            held = news.get(_key(entry)) or self._held(entry)
            if held is None or (held != entry and rank(entry) > rank(held)):
                news[_key(entry)] = entry
        if not news:
            return
        buckets: dict[int, dict[Key, str]] = {}
        for key, entry in news.items():
            index = bucket_of(line := str(entry))
            if index not in buckets:
                buckets[index] = self._buckets[index].copy()
            buckets[index][key] = line
        self._require_room(news.values(), buckets.values())
        for entry in news.values():
            self._put(entry)
        for index, bucket in buckets.items():
            self._buckets[index] = bucket
            self._digests.pop(index, None)
        self.revision += 1

    def write(self, entry: Entry) -> None:
        """An entry that is made here is validated too: one bad line would make the ledger unreadable."""
        self.join([str(entry)])

    def lines(self) -> list[str]:
        return [line for bucket in range(LEDGER_BUCKETS) for line in self.bucket(bucket)]

    def bucket(self, index: int) -> list[str]:
        """Entries are spread over buckets by their ids, so that two copies can find where they differ."""
        return sorted(self._buckets[index].values())

    def digests(self) -> list[str]:
        for index in set(range(LEDGER_BUCKETS)) - self._digests.keys():
            self._digests[index] = _digest(self.bucket(index)) if self._buckets[index] else ""
        return [self._digests[index] for index in range(LEDGER_BUCKETS)]

    def digest(self) -> str:
        return _digest(self.digests())

    def resolve(self, person: str) -> str:
        """Who someone is after all merges. Two who were each merged into the other are the lower id."""
        if person not in self._resolved:
            path = self.merge_path(person)
            last = self.people.get(path[-1])
            is_circle = last is not None and last.merged_into in path
            self._resolved[person] = min(self.merge_path(path[-1])) if is_circle else path[-1]
        return self._resolved[person]

    def merge_path(self, person: str) -> list[str]:
        """Someone, whom they were merged into, and so on."""
        path = {person: None}
        while (entry := self.people.get(person)) and entry.merged_into in self.people:
            if (person := entry.merged_into) in path:
                break
            path[person] = None
        return list(path)

    def profile(self, person: str) -> Profile:
        """The name is empty while their entry has yet to arrive."""
        entry = self.people.get(self.resolve(person))
        if entry is None:
            return {"id": person, "name": "", "face": None}
        return {"id": entry.id, "name": tidy_name(entry.name), "face": entry.face}

    def profiles(self) -> list[Profile]:
        everyone = (self.profile(person) for person in self.people if self.resolve(person) == person)
        return sorted(everyone, key=lambda profile: (profile["name"].casefold(), profile["id"]))

    def describe(self, person: str, name: str, face: int | None, now: int) -> None:
        """Enters someone, or changes their name or face."""
        held = self.people.get(person)
        if held is None:
            # The lowest version, so that meeting someone afresh never undoes an edit made elsewhere.
            self.write(PersonEntry(person, 0, face, None, name))
        elif (held.name, held.face) != (name, face):
            self.write(held._replace(version=_after(held.version, now), name=name, face=face))

    def merge(self, person: str, into: str, now: int) -> None:
        person, into = self.resolve(person), self.resolve(into)
        if person != into and (held := self.people.get(person)):
            self.write(held._replace(version=_after(held.version, now), merged_into=into))

    def strike(self, match: str, by: str | None, now: int) -> None:
        """With nobody, the match counts again."""
        held = self.strikes.get(match)
        self.write(StrikeEntry(match, _after(held.version if held else 0, now), by))

    def struck_by(self, match: str) -> str | None:
        return self.strikes[match].by if match in self.strikes else None

    def configure(self, name: str, rules: str, seats: int, now: int) -> None:
        held = self.settings
        if held is None or (held.name, held.rules, held.seats) != (name, rules, seats):
            self.write(SettingsEntry(_after(held.version if held else 0, now), rules, seats, name))

    def _held(self, entry: Entry) -> Entry | None:
        match entry:
            case MatchEntry():
                return self.matches.get(entry.id)
            case StrikeEntry():
                return self.strikes.get(entry.id)
            case PersonEntry():
                return self.people.get(entry.id)
            case SettingsEntry():
                return self.settings

    def _put(self, entry: Entry) -> None:
        match entry:
            case MatchEntry():
                self.matches[entry.id] = entry
            case StrikeEntry():
                self.strikes[entry.id] = entry
            case PersonEntry():
                self.people[entry.id] = entry
                self._resolved.clear()
            case SettingsEntry():
                self.settings = entry

    def _require_room(self, news: Collection[Entry], buckets: Iterable[dict[Key, str]]) -> None:
        added = [type(entry) for entry in news if self._held(entry) is None]
        if (
            len(self.matches) + added.count(MatchEntry) > MOST_MATCHES
            or len(self.strikes) + added.count(StrikeEntry) > MOST_MATCHES
            or len(self.people) + added.count(PersonEntry) > MOST_PEOPLE
            or not all(fits_one_message(bucket.values()) for bucket in buckets)
        ):
            message = f"a group holds at most {MOST_MATCHES} matches and {MOST_PEOPLE} people"
            raise IllegalMoveError("ledger-full", message, matches=MOST_MATCHES, people=MOST_PEOPLE)


def fits_one_message(lines: Collection[str]) -> bool:
    return len(lines) <= MOST_LINES_AT_ONCE and sum(map(len, lines)) <= LARGEST_BUCKET


def _key(entry: Entry) -> Key:
    return type(entry), "" if isinstance(entry, SettingsEntry) else entry.id


def bucket_of(line: str) -> int:
    """By the first two digits of the id in a valid line. The settings, which have none, are in the first."""
    return 0 if line.startswith("g") else int(line[2:4], 16) % LEDGER_BUCKETS


def _after(version: int, now: int) -> int:
    """The time, unless a clock that ran ahead wrote the version before."""
    return min(max(version + 1, now), LATEST_VERSION)


def _digest(lines: Iterable[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()[:10]
