"""Set phrases. They pass through the host, whose bulletins carry the last few seconds of them."""

from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_PHRASES, Phrase, Said

PHRASE_LIFE = 8000
"""In milliseconds. After this a phrase would be about something else."""
_BURST = 3
"""The most that one person says in a phrase's life."""


class Chat:
    def __init__(self) -> None:
        self._said: list[Said] = []

    def recent(self, now: int) -> list[Said]:
        """A phrase's number is the time at which it was said, so it goes on rising when the host reloads."""
        return [said for said in self._said if now - said["number"] < PHRASE_LIFE]

    def add(self, person: MemberId, phrase: Phrase, now: int) -> bool:
        """False if they have been saying too much."""
        recent = self.recent(now)
        if sum(said["person"] == person for said in recent) >= _BURST:
            return False
        number = max([now, *(said["number"] + 1 for said in recent)])
        self._said = [*recent[1 - MOST_PHRASES :], {"number": number, "person": person, "phrase": phrase}]
        return True
