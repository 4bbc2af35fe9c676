"""The people of a ledger. A person is an id, and their name, face, merge and hiding are each a fact."""

from itertools import count

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.friends.group.entries import FACE, HIDDEN, MERGED, NAME, YES, Fact
from pife_core.friends.group.lines import MOST_PEOPLE, Lines, no_room_for
from pife_core.messages.ledger import MemberId, Profile
from pife_core.names import likely_people, name_key, tidy_name
from pife_core.shuffle import derive_seed


class Members:
    """Whoever has been merged into another is read, and edited, as that other."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines

    def __contains__(self, person: object) -> bool:
        return person in self._lines.of_kind(NAME)

    def require(self, person: MemberId) -> MemberId:
        """Resolves an id that came in a request."""
        if person not in self:
            raise IllegalMoveError("no-member", "that person is not in the group")
        return self.resolve(person)

    def resolve(self, person: MemberId) -> MemberId:
        """Who someone is after all merges. Two who were each merged into the other are the lower id."""
        if person not in self._lines.of_kind(MERGED):
            return person
        last = self.merge_path(person)[-1]
        return min(self.merge_path(last)) if self._merged_into(last) else last

    def merge_path(self, person: MemberId) -> list[MemberId]:
        """Someone, whom they were merged into, and so on."""
        path = [person]
        while (into := self._merged_into(path[-1])) and into not in path:
            path.append(into)
        return path

    def merges(self) -> dict[MemberId, MemberId]:
        """For each id that has been merged away, who it is now."""
        resolved = {person: self.resolve(person) for person in self._lines.of_kind(MERGED)}
        return {person: into for person, into in resolved.items() if person != into}

    def ids_of(self, person: MemberId) -> list[MemberId]:
        """Their own, and then those that were merged into it."""
        person = self.resolve(person)
        return [person, *sorted(one for one, into in self.merges().items() if into == person)]

    def profile(self, person: MemberId) -> Profile:
        """The name is empty for someone who is not `in` the group, and who must then not be shown."""
        return self.as_entered(self.resolve(person))

    def as_entered(self, person: MemberId) -> Profile:
        """The name and face of this very id, whatever it was merged into."""
        name, face = self._lines.fact(NAME, person), self._lines.fact(FACE, person)
        return {"id": person, "name": tidy_name(name or ""), "face": None if face is None else int(face)}

    def profiles(self, *, hidden: bool = False) -> list[Profile]:
        """By name. With `hidden`, those who are hidden too."""
        everyone = (person for person in self._lines.of_kind(NAME) if self.resolve(person) == person)
        shown = (self.as_entered(person) for person in everyone if hidden or not self.is_hidden(person))
        return sorted(shown, key=lambda profile: (profile["name"].casefold(), profile["id"]))

    def is_hidden(self, person: MemberId) -> bool:
        return self._lines.fact(HIDDEN, self.resolve(person)) is not None

    def named(self, typed: str) -> list[Profile]:
        """Whom a typed name may mean, the likeliest first. Hidden people and merged names count."""
        names = {person: self.as_entered(person)["name"] for person in sorted(self._lines.of_kind(NAME))}
        return list(map(self.as_entered, dict.fromkeys(map(self.resolve, likely_people(typed, names)))))

    def require_room(self, names: list[str]) -> None:
        """Before several are added, so that a refusal changes nothing."""
        if beyond := list(map(required_name, names))[MOST_PEOPLE - len(self._lines.of_kind(NAME)) :]:
            raise no_room_for(beyond[0])

    def add(self, name: str, face: int | None = None) -> MemberId:
        """Someone new. The id comes from the name, so a Carla who is added on each of two phones is one."""
        person = self.new_id(name)
        self.meet(person, name, face)
        return person

    def new_id(self, name: str) -> MemberId:
        key = name_key(required_name(name)).encode().hex()
        ids = (derive_seed("member", key, number)[:4].hex() for number in count())
        return next(person for person in ids if person not in self)

    def meet(self, person: MemberId, name: str, face: int | None) -> None:
        """Enters someone whose id is known, at the lowest version, so as not to undo an edit elsewhere."""
        if person not in self:
            self._lines.write(Fact(NAME, person, 0, required_name(name)))
            if face is not None:
                self._lines.write(Fact(FACE, person, 0, str(face)))

    def describe(self, person: MemberId, name: str, face: int | None, now: int) -> None:
        """Only what differs is written."""
        held, name = self.profile(self.require(person)), required_name(name)
        if name != held["name"]:
            self._lines.set_fact(NAME, held["id"], name, now)
        self._lines.set_fact(FACE, held["id"], None if face is None else str(face), now)

    def hide(self, person: MemberId, is_hidden: bool, now: int) -> None:
        self._lines.set_fact(HIDDEN, self.require(person), YES if is_hidden else None, now)

    def merge(self, person: MemberId, into: MemberId, now: int) -> None:
        person, into = self.require(person), self.require(into)
        if person != into:
            self._lines.set_fact(MERGED, person, into, now)

    def split(self, person: MemberId, now: int) -> None:
        """An id that was merged away is its own person again, with the matches that were entered under it."""
        kept = self.require(person)
        # The one who stays points somewhere only if two phones made the merge in opposite directions.
        for one in (kept, person):
            self._lines.set_fact(MERGED, one, None, now)

    def _merged_into(self, person: MemberId) -> MemberId | None:
        into = self._lines.fact(MERGED, person)
        return into if into in self else None


def required_name(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise MalformedError("name-missing", "a name is needed")
    return name
