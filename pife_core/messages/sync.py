"""What the page and the wheel tell each other to keep ledgers on the relays. See docs/relays.md."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.values import AtMost

SyncState = Literal["checking", "shared", "local"]
ChannelId = Annotated[str, AtMost(16)]
RelayAddress = Annotated[str, AtMost(200)]


class SyncStatus(TypedDict):
    """`settled`: the first read is over, or has failed. `reached`: some relay was read to its end.

    `unsent`: this phone has changes that no relay is known to hold. `replacedBy` is a name, perhaps empty.
    """

    state: SyncState
    settled: bool
    reached: bool
    unsent: bool
    replacedBy: str | None


class SlotEvent(TypedDict):
    """A stored event, decrypted. `name` is its `d` tag, and `date` is in seconds."""

    id: Annotated[str, AtMost(64)]
    name: Annotated[str, AtMost(64)]
    date: int
    text: Annotated[str, AtMost(65_535)]


class RelayNews(TypedDict):
    """After `up`, and after each `SlotRead`, a relay sends what it has `stored` and then says `end`."""

    channel: ChannelId
    relay: RelayAddress
    type: Literal["dialling", "up", "down", "stored", "end", "live", "refused"]
    event: SlotEvent | None


class ChannelKeys(TypedDict):
    """A link's place on its relays. `relays` is empty for the shipped ones."""

    id: ChannelId
    signer: str
    relays: list[str]


class SlotRead(TypedDict):
    """Asks for what is dated `until` or earlier, or else for everything afresh."""

    channel: ChannelId
    relay: RelayAddress
    until: int | None


class SlotWrite(TypedDict):
    channel: ChannelId
    relay: RelayAddress
    name: str
    date: int
    text: str


class SyncOrders(TypedDict):
    """The page keeps just these `channels` open, and comes back in `wakeIn` milliseconds at the latest."""

    channels: list[ChannelKeys]
    reads: list[SlotRead]
    writes: list[SlotWrite]
    wakeIn: int | None
    statusChanged: bool
