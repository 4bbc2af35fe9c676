"""One link, on all its relays: what has arrived, what to ask and write next, and how things stand."""

from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.shelf import PATIENCE, Shelf
from pife_core.friends.sync.slots import MARK, Contents, Slot, derive, unpack
from pife_core.friends.sync.writing import Writer, renewal
from pife_core.messages.sync import ChannelKeys, RelayNews, SlotRead, SlotWrite, SyncState
from pife_core.names import LONGEST_NAME, tidy_name

_WAIT_FOR_THE_REST = 2_000
"""Once one relay has been read. Another may hold more, or the mark that the link was replaced."""
_TURN = range(3_000, 15_000)
"""A whole table hears of a match at once. Each phone waits its turn, in case another stores it."""


def channel_id(link: Invitation) -> str:
    return derive(link, "channel")[:16]


class Channel:
    def __init__(self, link: Invitation, browser: str, now: int) -> None:
        self.link = link
        self.keys: ChannelKeys = {
            "id": channel_id(link),
            "signer": derive(link, "signer"),
            "relays": list(link.relays),
        }
        self.state: SyncState = "checking"
        self.subject: str | None = None
        """What `state` is the state of: a group's ledger, or the mark."""
        self.is_settled = False
        self.replaced_by: str | None = None
        self.arrived: list[Contents] = []
        """What has yet to be joined to a ledger."""
        self.joined_to: object = None
        """The ledger that has been given all the rest."""
        self._writer = Writer(link, browser)
        self._turn = _TURN[int(derive(link, "turn", browser), 16) % len(_TURN)]
        self._shelves: dict[str, Shelf] = {}
        self._dialled_by = now + PATIENCE
        """The page dials nothing if the link's relays are not safe."""
        self._first_read_at: int | None = None
        self._next_writes: list[int] = []

    @property
    def is_reached(self) -> bool:
        return self._first_read_at is not None

    def take(self, news: RelayNews, now: int) -> None:
        shelf = self._shelves.setdefault(news["relay"], Shelf(now))
        match news["type"], news["event"]:
            case ("dialling" | "down") as phase, _:
                shelf.disconnect(phase, now)
            case "up", _:
                shelf.connect(now)
            case "end", _:
                shelf.end_page(now)
            case "refused", _:
                shelf.refuse(now)
            case kind, event if event:
                slot = Slot(event["id"], event["date"], event["text"], self._open(event["text"]))
                shelf.receive(event["name"], slot, kind == "stored", now)
        if shelf.phase == "read" and self._first_read_at is None:
            self._first_read_at = now

    def settle(self, now: int) -> None:
        unread = [shelf for shelf in self._shelves.values() if shelf.phase != "read"]
        has_begun = bool(self._shelves) or now >= self._dialled_by
        is_over = has_begun and not any(shelf.is_answering(now) for shelf in unread)
        has_waited = self._first_read_at is not None and now >= self._first_read_at + _WAIT_FOR_THE_REST
        self.is_settled |= is_over or has_waited

    def replay(self) -> None:
        """For a ledger that has taken the place of the one that the slots were joined to."""
        self.arrived = [slot.contents for shelf in self._shelves.values() for slot in shelf.slots.values()]

    def hurry(self) -> None:
        """This phone has made an entry, which nobody else can store."""
        for shelf in self._shelves.values():
            shelf.is_eager = True

    def reads(self, now: int) -> list[SlotRead]:
        return [
            {"channel": self.keys["id"], "relay": relay, "until": read.until}
            for relay, shelf in self._shelves.items()
            if (read := shelf.take_read(now))
        ]

    def writes(self, wanted: Contents | None, now: int, date: int) -> list[SlotWrite]:
        """The next step towards every relay holding what is `wanted`. It also brings `state` up to date."""
        read = {relay: shelf for relay, shelf in self._shelves.items() if shelf.phase == "read"}
        lacking = {relay: shelf.lacks(wanted) if wanted else frozenset() for relay, shelf in read.items()}
        is_held = not all(lacking.values())
        is_hopeful = not self.is_settled or any(shelf.is_answering(now) for shelf in self._shelves.values())
        self.state = "shared" if is_held and self.is_settled else "checking" if is_hopeful else "local"
        if (subject := wanted.subject if wanted else None) != self.subject:
            self.hurry()
        self.subject, self._next_writes = subject, []
        if wanted is None or not self.is_settled:
            return []
        writes: list[SlotWrite] = []
        for relay, shelf in read.items():
            shelf.lacking_since = (shelf.lacking_since or now) if lacking[relay] else None
            if (due := shelf.writable_at(is_urgent=not is_held)) is None:
                continue
            if not shelf.is_eager:
                if shelf.lacking_since is None:
                    continue
                due = max(due, shelf.lacking_since + self._turn)
            if now < due:
                self._next_writes.append(due)
                continue
            lines = lacking[relay]
            write = self._writer.supply(shelf, wanted, lines, date) if lines else renewal(shelf, wanted, date)
            if write is None:
                shelf.is_eager = False
                continue
            shelf.send(write, now)
            name, dated, text = write
            writes.append(
                {"channel": self.keys["id"], "relay": relay, "name": name, "date": dated, "text": text}
            )
        return writes

    def deadlines(self) -> list[int | None]:
        """The times at which waiting alone changes something. Some may have passed."""
        settles_at = None if self._first_read_at is None else self._first_read_at + _WAIT_FOR_THE_REST
        return [
            settles_at,
            self._dialled_by,
            *self._next_writes,
            *(at for one in self._shelves.values() for at in one.deadlines()),
        ]

    def _open(self, text: str) -> Contents:
        """Most slots come from every relay, and are unpacked and joined only once."""
        for shelf in self._shelves.values():
            for slot in shelf.slots.values():
                if slot.text == text:
                    return slot.contents
        contents = unpack(text)
        if contents.subject == MARK:
            self.replaced_by = tidy_name(min(contents.lines, default="").removeprefix("by ")[:LONGEST_NAME])
        elif contents.subject:
            self.arrived.append(contents)
        return contents
