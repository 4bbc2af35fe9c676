"""A bulletin as one person sees it. Nothing in it is believed until it has been validated."""

import re
from functools import cache
from typing import Any, NamedTuple

from pife_core.errors import MalformedError, PifeError
from pife_core.fields import Field
from pife_core.friends.group.entries import is_id
from pife_core.friends.invitation import is_public_key
from pife_core.messages.ledger import GroupId, MemberId
from pife_core.messages.reading import Reader
from pife_core.messages.room import Bulletin, OwnPart, Person, PublicKey, PublicTable
from pife_core.messages.seat import TableView
from pife_core.messages.session import Received
from pife_core.messages.values import CardName, Move, SeatNumber
from pife_core.rules import MAX_LIVES, MAX_SEATS, MIN_SEATS

_CARD = "(10|[2-9AJQK])[SHDC]|JK"
_MOST_HELD = 11
_LARGEST_STOCK = 120


class News(NamedTuple):
    """The tables in `bulletin` are this person's own views of them."""

    sender: PublicKey
    number: int
    term: int
    bulletin: Bulletin
    part: OwnPart | None

    @staticmethod
    def of(sender: PublicKey, number: int, term: int, bulletin: Bulletin, part: OwnPart | None) -> "News":
        now = _as_seen(bulletin["now"], part["now"] if part else {})
        before = _as_seen(bulletin["before"], part["before"] if part else None)
        return News(sender, number, term, {**bulletin, "now": now, "before": before}, part)

    @property
    def me(self) -> Person | None:
        return self.person(self.part["id"] if self.part else None)

    @property
    def host(self) -> Person:
        return next(one for one in self.bulletin["people"] if one["id"] == self.bulletin["host"])

    @property
    def view(self) -> TableView | None:
        return self.bulletin["now"]["view"] if self.bulletin["now"] else None

    @property
    def heard(self) -> int:
        """The number of the last note that the host has had from this browser."""
        return self.part["heard"] if self.part else 0

    @property
    def is_last(self) -> bool:
        """Whether its sender has closed the table, or signed it over."""
        return self.bulletin["closed"] or self.bulletin["successor"] is not None

    def person(self, person: MemberId | None) -> Person | None:
        return next((one for one in self.bulletin["people"] if one["id"] == person), None)


def read_news(message: Received) -> News | None:
    """None unless all of it is sound."""
    try:
        return _read(message)
    except PifeError:
        return None


def _read(message: Received) -> News:
    shared: Any = message.get("shared")
    reader = _reader(_count_seats(shared))
    bulletin: Bulletin = reader.read(Field(shared, "bulletin"), Bulletin)
    part: OwnPart | None = reader.read(Field(message.get("own"), "part"), OwnPart | None)
    _require(any(one["id"] == bulletin["host"] for one in bulletin["people"]))
    _require((bulletin["lobby"] is None) != (bulletin["now"] is None))
    _require(bulletin["successor"] is None or is_public_key(bulletin["successor"]))
    if part:
        part["now"] = _read_changes(reader, part["now"])
        part["before"] = None if part["before"] is None else _read_changes(reader, part["before"])
    news = News.of(message["sender"], message["number"], message.get("term") or 0, bulletin, part)
    _require(news.term > 0)
    for table in filter(None, (news.bulletin["now"], news.bulletin["before"])):
        for view in (table["view"], *(step["view"] for step in table["run"])):
            _require_drawable(view)
    size = len((news.view or bulletin["lobby"] or {"seats": []})["seats"])
    _require(all(max(one["seat"] or 0, one["reserved"] or 0) < size for one in bulletin["people"]))
    return news


def _count_seats(shared: Any) -> int:
    """How many a seat's number may name. The last round's table can be of another size than this one."""
    try:
        tables = (shared["lobby"], *(shared[key] and shared[key]["view"] for key in ("now", "before")))
        return min(max(len(table["seats"]) for table in tables if table), MAX_SEATS)
    except (LookupError, TypeError, ValueError) as error:
        raise MalformedError("bad-field", "a bulletin has no table", field="bulletin") from error


@cache
def _reader(seats: int) -> Reader:
    return Reader(
        {
            CardName: re.compile(_CARD).fullmatch,
            Move: re.compile(f"[a-z]+( ({_CARD}))?").fullmatch,
            MemberId: is_id,
            GroupId: lambda text: is_id(text, 16),
            SeatNumber: lambda seat: seat < seats,
        }
    )


def _read_changes(reader: Reader, changes: dict[str, object]) -> dict[str, object]:
    kinds = TableView.__annotations__
    return {key: reader.read(Field(value, key), kinds[key]) for key, value in changes.items() if key in kinds}


def _as_seen(table: PublicTable | None, changes: Any) -> PublicTable | None:
    """The table as all see it travels once. A seat's view travels as what differs from that."""
    return None if table is None or changes is None else {**table, "view": table["view"] | changes}


def _require_drawable(view: TableView) -> None:
    """The page draws a thing for each card and each life, and looks seats up by their numbers."""
    seats, result = view["seats"], view["result"]
    named = [view["turn"], view["dealer"], view["me"] or 0, *view["ranking"]]
    named += [event["seat"] for event in view["log"]]
    by_seat: list[Any] = [view["ranking"]]
    hands = [view["arranged"]]
    if result:
        by_seat += [result["hands"], result["livesLost"], result["places"]]
        named += [result["winner"] or 0, result["champion"] or 0]
        hands += result["hands"]
        _require(max(result["livesLost"], default=0) <= MAX_LIVES)
    _require(MIN_SEATS <= len(seats) <= MAX_SEATS and max(named) < len(seats))
    _require(all(len(items) == len(seats) for items in by_seat))
    _require(all(seat["cards"] <= _MOST_HELD and (seat["lives"] or 0) <= MAX_LIVES for seat in seats))
    _require(len(view["hand"]) <= _MOST_HELD and view["stock"] <= _LARGEST_STOCK)
    for hand in filter(None, hands):
        held = len(hand["loose"]) + sum(max(1, len(group["cards"])) for group in hand["groups"])
        _require(held <= _MOST_HELD)
    _require(view["mode"] == "friends" and (view["phase"] == "over") == (result is not None))


def _require(condition: bool) -> None:
    if not condition:
        raise MalformedError("bad-field", "a bulletin does not agree with itself", field="bulletin")
