"""Which host a guest believes. It follows one at a time, and nobody can take it from a host who is there."""

from pife_core.friends.guest.host_watch import HostWatch
from pife_core.friends.guest.news import News
from pife_core.friends.guest.visit import Visit

_LOYALTY = 30 * 60_000
"""A host who was last heard longer ago than this, in milliseconds, was another evening's."""
_RIVAL_LIFE = 60_000


class Follower:
    def __init__(self, visit: Visit, now: int) -> None:
        self._visit = visit
        self.news: News | None = None
        self.received_at = 0
        self._followed_at = now
        self.watch = HostWatch(min(visit.heard_at, now))
        self._rival: tuple[News, int] | None = None
        """The last bulletin of another host and when it came, in case this one turns out to be gone."""
        if abs(now - visit.heard_at) > _LOYALTY:
            # Its numbers come from its clock, which may have been put back since.
            visit.host, visit.saw_sender, visit.saw_number = None, "", 0
        elif visit.host == visit.key:
            visit.host = None

    @property
    def is_answered(self) -> bool:
        """Whether the host has heard from this page. A bulletin alone may be an old one that a relay kept."""
        return self.news is not None and self.news.heard >= self._followed_at

    def is_stale(self, news: News) -> bool:
        """The one last seen is welcome again after a reload, if a relay still has it."""
        if news.sender != self._visit.saw_sender:
            return False
        return news.number < self._visit.saw_number + (self.news is not None)

    def may_follow(self, other: News, now: int) -> bool:
        host, news = self._visit.host, self.news
        # A host takes the table back from a successor who never took it up.
        if host in (None, other.sender) or (news and other.sender == news.sender):
            return True
        if other.is_last:
            return False
        if self.watch.has_reached("replaceable", now):
            return True
        if self._visit.is_seated or self.is_answered:
            return False
        # Someone who has yet to be let in owes nothing to the first host that they happened to hear.
        term = news.term if news else 0
        is_better = other.term > term or (other.term == term and other.sender < (host or ""))
        return is_better or self.watch.has_reached("slow", now)

    def note_rival(self, news: News, now: int) -> None:
        self._rival = news, now

    def rival_to_follow(self, now: int) -> News | None:
        if self._rival is None:
            return None
        news, came_at = self._rival
        return news if now - came_at < _RIVAL_LIFE and self.may_follow(news, now) else None

    def follow(self, news: News, now: int) -> None:
        visit, earlier, successor = self._visit, self.news, news.bulletin["successor"]
        if self._rival and self._rival[0].sender == news.sender:
            self._rival = None
        if news.sender != visit.host:
            self._followed_at = now
        self.news, self.received_at = news, now
        visit.saw_sender, visit.saw_number = news.sender, news.number
        visit.host = None if news.bulletin["closed"] else successor or news.sender
        # A host who has signed the table over goes on saying so, and that is no sign of its successor.
        if successor and earlier and successor == earlier.bulletin["successor"]:
            return
        visit.heard_at = now
        if visit.host in (None, visit.key):
            self.watch.stop()
        else:
            self.watch.heard(now, news.bulletin["nextIn"])
