"""Friends' attempts at the daily deals, from the links that they sent.

A link names no device. A day's links are one person's if they share a first try and give no two names.
"""

import re
from collections import Counter
from collections.abc import Iterable

from pife_core.device.practice.attempts import Attempt, checked_attempts, read_attempts, write_attempts
from pife_core.errors import MalformedError
from pife_core.fields import LARGEST, Field
from pife_core.names import name_key

MOST_A_DAY = 30
MOST_KEPT = 1000
"""The oldest days make way."""
_MENDS = r"~\d{1,6}(?= )"

Links = dict[Attempt, int]
"""With the times that each was removed or brought back. Odd is removed, and in a join the higher wins."""


class Rivals:
    def __init__(self) -> None:
        self._words = ""
        """An attempt's word ends in `~1` once it has been removed, and in `~2` when it is back."""
        self._last_added: Attempt | None = None

    def all(self) -> list[Attempt]:
        """One for each person and day."""
        return _one_each(self._links())

    def on(self, day: int) -> list[Attempt]:
        """The person whose link has just been opened comes first, and then those whose try counted."""
        last = self._last_added

        def rank(one: Attempt) -> tuple[bool, bool]:
            return not (last and _same_person(one, last)), not one.counts

        return sorted(_one_each(self._links(day)), key=rank)

    def add(self, attempt: Attempt) -> None:
        """The same link opened twice is one result. It brings back a person who was removed."""
        links = _within_limits(self._links() | {attempt: self._links(attempt.day).get(attempt, 0)})
        if attempt not in links:
            message = f"friends' results are kept for the latest days: {MOST_A_DAY} a day, {MOST_KEPT} in all"
            raise MalformedError("too-many-rivals", message, day=MOST_A_DAY, count=MOST_KEPT)
        self._mark(links, attempt, is_removed=False)
        self._last_added = attempt

    def remove(self, attempt: Attempt) -> None:
        """With that person's other links of the day."""
        self._mark(self._links(), attempt, is_removed=True)

    def join(self, other: "Rivals") -> None:
        mine, theirs = self._links(), other._links()
        self._keep(_within_limits({one: max(mine.get(one, 0), theirs.get(one, 0)) for one in mine | theirs}))

    def to_json(self) -> str:
        return self._words

    @staticmethod
    def from_json(field: Field) -> "Rivals":
        rivals = Rivals()
        rivals._words = field.text(LARGEST) if field.given else ""
        checked_attempts(Field(re.sub(_MENDS, "", rivals._words, flags=re.ASCII), field.path))
        return rivals

    def _links(self, day: int | None = None) -> Links:
        words = (word.partition("~") for word in self._words.split() if word.startswith(str(day or "")))
        return {one: int(mends or 0) for word, _, mends in words for one in read_attempts(f"{word} ", day)}

    def _mark(self, links: Links, person: Attempt, is_removed: bool) -> None:
        for theirs in _by_person(one for one in links if one.day == person.day):
            if person in theirs or person == _standing(theirs):
                links |= {one: links[one] + 1 for one in theirs if links[one] % 2 != is_removed}
        self._keep(links)

    def _keep(self, links: Links) -> None:
        words = ((write_attempts([one]).rstrip(), mends) for one, mends in sorted(links.items()))
        self._words = "".join(f"{word}~{mends} " if mends else f"{word} " for word, mends in words)


def _same_person(one: Attempt, other: Attempt) -> bool:
    if one.day != other.day:
        return False
    if one.first_try == other.first_try:
        return not (one.name and other.name) or name_key(one.name) == name_key(other.name)
    # A practice link of version 1 has only the name to go by.
    is_untold = any(not (link.counts or link.first) for link in (one, other))
    return is_untold and bool(one.name) and name_key(one.name) == name_key(other.name)


def _by_person(links: Iterable[Attempt]) -> list[list[Attempt]]:
    """Each person's links, with the one that stands first, whatever order they came in."""
    days: dict[int, list[list[Attempt]]] = {}
    for link in sorted(
        links, key=lambda one: (not one.counts, one.first_try != one.digest, not one.name, one)
    ):
        people = days.setdefault(link.day, [])
        theirs = next((known for known in people if _is_one_of(link, known)), None)
        if theirs is None:
            people.append([link])
        else:
            theirs.append(link)
    return [theirs for day in sorted(days) for theirs in days[day]]


def _is_one_of(link: Attempt, theirs: list[Attempt]) -> bool:
    return _same_person(link, _standing(theirs))


def _standing(theirs: list[Attempt]) -> Attempt:
    """Their first try, under the name that any of their links gave."""
    return theirs[0]._replace(name=next((one.name for one in theirs if one.name), ""))


def _one_each(links: Links) -> list[Attempt]:
    return list(map(_standing, _by_person(one for one, mends in links.items() if mends % 2 == 0)))


def _within_limits(links: Links) -> Links:
    """Past a day's limit, removed links make way, and otherwise those that came first stay."""
    kept: list[Attempt] = []
    on_day: Counter[int] = Counter()
    for attempt in sorted(links, key=lambda one: (-one.day, links[one] % 2)):
        on_day[attempt.day] += 1
        if on_day[attempt.day] <= MOST_A_DAY:
            kept.append(attempt)
    return {attempt: links[attempt] for attempt in kept[:MOST_KEPT]}
