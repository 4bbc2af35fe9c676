"""What a ledger's lines mean: the group's name and rules, its members, and the matches that stand."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter

from pife_core.errors import IllegalMoveError
from pife_core.friends.group.entries import (
    ACCOUNT,
    CORRECTION,
    FACE,
    HIDDEN,
    MERGED,
    NAME,
    NO_DOUBLE,
    NONE,
    REPLACED,
    RULES,
    STRUCK,
    TITLE,
    Dated,
    Match,
    Placing,
    in_order_of_play,
    parse_match,
)
from pife_core.friends.group.lines import Lines
from pife_core.friends.group.members import Members, required_name
from pife_core.friends.group.periods import ALL_TIME, Period
from pife_core.messages.ledger import MatchId, MemberId
from pife_core.messages.practice import LAST_DAY
from pife_core.names import tidy_name
from pife_core.rules import MIN_SEATS, Rules


class Ledger(Lines):
    """A group's, or that of an evening which has no name yet."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.members = Members(self)
        self._calendar: list[Dated] = []
        self._calendar_revision: int | None = None
        super().__init__(lines)

    @property
    def name(self) -> str:
        return tidy_name(self.fact(TITLE) or "")

    @property
    def rules(self) -> Rules:
        return Rules.parse(self.rules_text)

    @property
    def rules_text(self) -> str:
        return (self.fact(RULES) or "base").split(" ")[0]

    @property
    def seats(self) -> int:
        """How many its table last had."""
        table = self.fact(RULES)
        return int(table.split(" ")[1]) if table else MIN_SEATS

    def rename(self, name: str, now: int) -> None:
        self.set_fact(TITLE, NONE, required_name(name), now)

    def choose_rules(self, rules: Rules, now: int, seats: int | None = None) -> None:
        self.set_fact(RULES, NONE, f"{rules} {seats or self.seats}", now)

    def account(self, match: MatchId) -> Match | None:
        """As its host or its scorekeeper told it, before any correction."""
        line = self.of_kind(ACCOUNT).get(match)
        return parse_match(line) if line else None

    def match(self, match: MatchId) -> Match | None:
        """As it stands, even if it is struck out. None if it is unknown, or an undo has emptied it."""
        line = self._standing_line(match)
        return parse_match(line) if line else None

    def require_match(self, match: MatchId) -> Match:
        if (found := self.match(match)) is None:
            raise IllegalMoveError("no-match", "that match is not in the group")
        return found

    def matches(self, period: Period = ALL_TIME) -> Iterator[Match]:
        """Newest first, with those that are struck out. Each is parsed only when it is reached."""
        return (parse_match(dated) for dated in reversed(self.dated(period)))

    def dated(self, period: Period = ALL_TIME) -> list[Dated]:
        """Oldest first, with those that are struck out."""
        if self._calendar_revision != self.revision:
            self._sort_matches()
        first, last = (f"{min(day, LAST_DAY):05}" for day in period[1:])
        calendar, day = self._calendar, itemgetter(Dated.DAY)
        return calendar[bisect_left(calendar, first, key=day) : bisect_right(calendar, last, key=day)]

    def entered_since(self, second: int) -> list[Dated]:
        """Those that count, whichever day they are for."""
        earliest = f"{max(second, 0):010}"
        return [one for one in self.counted() if one[Dated.TIME] >= earliest]

    def counted(self, period: Period = ALL_TIME) -> list[Dated]:
        """Oldest first, without those that are struck out."""
        struck = {match for match in self.of_kind(STRUCK) if self.struck_by(match)}
        dated = self.dated(period)
        return [one for one in dated if one[Dated.ID] not in struck] if struck else dated

    def placings(self, match: Match) -> list[Placing]:
        """Members only, best first. Two who turned out to be one played once, and have the better place."""
        merged: dict[MemberId, Placing] = {}
        for placing in match.placings:
            if (person := self.members.resolve(placing.person)) in self.members:
                _, place, rounds_won = merged.get(person, (person, 0, 0))
                best = min(place, placing.place) or max(place, placing.place)
                merged[person] = Placing(person, best, rounds_won + placing.rounds_won)
        return sorted(merged.values(), key=lambda one: (not one.place, one.place, -one.rounds_won))

    def strike(self, match: MatchId, by: MemberId | None, now: int) -> None:
        """With nobody, the match counts again."""
        self.set_fact(STRUCK, self.require_match(match).id, by and self.members.require(by), now)

    def struck_by(self, match: MatchId) -> MemberId | None:
        return self.fact(STRUCK, match)

    def heading(self) -> list[str]:
        """The few lines about the group itself. They prove which links its link has replaced."""
        return [line for kind in (TITLE, RULES, REPLACED) for line in sorted(self.of_kind(kind).values())]

    def excerpt(self, matches: Iterable[MatchId], people: Iterable[MemberId] = ()) -> list[str]:
        """The heading, and all that is known of some matches, their players and some other people."""
        matches, ids = list(matches), set(people)
        for told in (*map(self.account, matches), *map(self.match, matches)):
            ids.update(placing.person for placing in (told.placings if told else ()))
        ids = {one for person in ids for one in self.members.merge_path(person)}
        keys = [f"{kind} {person}" for person in sorted(ids) for kind in (NAME, FACE, MERGED, HIDDEN)]
        keys += [f"{kind} {match}" for match in matches for kind in (ACCOUNT, CORRECTION, STRUCK, NO_DOUBLE)]
        return [*self.heading(), *filter(None, map(self.held, keys))]

    def _sort_matches(self) -> None:
        standing = self.of_kind(ACCOUNT) | {one: self._standing_line(one) for one in self.of_kind(CORRECTION)}
        played = [line for line in standing.values() if line and line[-1] != NONE]
        self._calendar, self._calendar_revision = list(map(Dated, in_order_of_play(played))), self.revision

    def _standing_line(self, match: MatchId) -> str | None:
        """A correction with no placings changes only the day, and with no day either it is withdrawn.

        So does one with no winner once more rounds are told, or it would freeze a match that is under way.
        """
        line = self._held[ACCOUNT].get(match)
        if corrected := self._held[CORRECTION].get(match):
            correction, told = parse_match(corrected), self.account(match)
            is_overtaken = told and not correction.is_over and told.rounds > correction.rounds
            if correction.placings and not is_overtaken:
                return corrected
            if told and correction.day not in (0, told.day):
                line = str(told._replace(kind=CORRECTION, day=correction.day, by=correction.by))
        return None if line is None or line.endswith(NONE) else line
