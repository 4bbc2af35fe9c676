"""Operations that keep groups' ledgers on the relays."""

from typing import Annotated

from pife_core.api.operations import update
from pife_core.device.device import Device
from pife_core.friends.sync.sync import Sync
from pife_core.messages.sync import RelayNews, SyncOrders
from pife_core.messages.values import LARGEST_LINK, AtMost


@update("sync")
def sync(
    device: Device,
    watched: list[Annotated[str, AtMost(LARGEST_LINK)]],
    news: list[RelayNews],
    now: int,
    date: int,
) -> SyncOrders:
    """`now` is a steady clock's milliseconds, for waiting. `date` is the calendar's seconds, for signing."""
    return device.part(Sync).step(watched, news, now, date)
