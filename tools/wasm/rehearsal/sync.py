"""A group's ledger on the relays: found under a link, and written to a relay that lacks it."""

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    from pife_core.friends.invitation import Invitation
    from pife_core.friends.sync.slots import Contents, pack

    watching = {"watched": [str(Invitation.fresh())], "now": 1, "date": 1}
    channel = page.send("sync", news=[], **watching)["channels"][0]["id"]
    text = pack(Contents("5" * 16, frozenset(["t - 1 Domingo"])))
    event = {"id": "1", "name": "1", "date": 1, "text": text}
    heard = {"full": ("up", "stored", "end", "end"), "empty": ("up", "end")}
    news = [
        {"channel": channel, "relay": relay, "type": kind, "event": event}
        for relay, kinds in heard.items()
        for kind in kinds
    ]
    if not page.send("sync", news=news, **watching)["writes"]:
        raise RuntimeError("The empty relay was not sent the ledger.")
