"""What each person is called. A second Ana is "Ana 2" wherever she sits, and in every table of results."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import TypedDict

from pife_core.friends.group.ledger import Ledger
from pife_core.messages.ledger import MemberId, Profile
from pife_core.messages.values import PlayerName
from pife_core.names import LONGEST_NAME, name_key

MOST_LABELS = 64


class Label(TypedDict):
    person: MemberId
    name: PlayerName
    label: PlayerName


@dataclass
class Labels:
    given: list[Label] = field(default_factory=list)
    """Also to those who have gone, since the standings still list them."""

    @staticmethod
    def of(ledger: Ledger) -> "Labels":
        """For a ledger's namesakes, in the order in which they first played. Hidden ones come last."""
        everyone, labels = ledger.members.profiles(hidden=True), Labels()
        names = Counter(name_key(one["name"]) for one in everyone)
        namesakes = [one for one in everyone if names[name_key(one["name"])] > 1]
        played = "".join(ledger.dated()) + "".join(f"{one['id']}:" for one in namesakes) if namesakes else ""
        namesakes.sort(key=lambda one: (ledger.members.is_hidden(one["id"]), played.index(f"{one['id']}:")))
        for one in namesakes:
            labels.assign(one["id"], one["name"])
        return labels

    def shown(self, profile: Profile) -> Profile:
        return {**profile, "name": self.find(profile["id"], profile["name"]) or profile["name"]}

    def find(self, person: MemberId, name: PlayerName) -> PlayerName | None:
        return next(
            (one["label"] for one in self.given if (one["person"], one["name"]) == (person, name)), None
        )

    def assign(self, person: MemberId, name: PlayerName) -> PlayerName:
        """The one that they have, unless their name has changed."""
        if (found := self.find(person, name)) or not name:
            return found or ""
        self.release(person)
        taken = {name_key(one["label"]) for one in self.given}
        numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
        label = (
            name
            if name_key(name) not in taken
            else next(one for one in numbered if name_key(one) not in taken)
        )
        self.given = [*self.given[1 - MOST_LABELS :], {"person": person, "name": name, "label": label}]
        return label

    def release(self, person: MemberId) -> None:
        self.given = [one for one in self.given if one["person"] != person]
