"""The way in, the lobby, and a table of friends."""

import json
from functools import cache

from tests.e2e.friends import FROZEN_INVITATION
from tests.e2e.screens import Screen, newcomer
from tests.support.protocol import sample

LOBBY = "friends=3&rules=cacheta"
TABLE = "#" + sample("invitation-1-table.txt").strip().partition("#")[2]


def stored(name):
    """What a browser had stored in the middle of a match."""
    return cache(lambda: json.loads(sample(f"browser-{name}-2.json")))


hosting, guest = stored("host"), stored("guest")


def with_host(visitor):
    visitor.another(TABLE, hosting)["open-people"].wait_for()


def with_latecomer(visitor):
    visitor.follow("open-people")
    late = visitor.another(TABLE)
    late["guest-name"].fill("Maria Aparecida da Silva")
    late["sit"].click()
    late["open-claim"].click()
    late["claim-person"].first.click()


SCREENS = [
    Screen("lobby", newcomer, ("invite",), LOBBY),
    Screen("friends' rules", newcomer, ("change-table", "apply"), LOBBY),
    Screen("other ways to invite", newcomer, ("show-qr", "whatsapp"), LOBBY),
    Screen("invitation", None, ("guest-name",), FROZEN_INVITATION),
    Screen("invitation to a table that is on", None, (with_host, "open-claim"), TABLE),
    Screen("who were you", None, (with_host, "open-claim", "claim-person"), TABLE),
    Screen("a guest's table", guest, (with_host, "[data-phase=discard]", "open-people"), TABLE),
    Screen("table of friends", hosting, ("open-people",), TABLE, tight=True),
    Screen("people at the table", hosting, ("open-people", "group-name"), TABLE),
    Screen("own name", hosting, ("open-people", "change-name", "new-name"), TABLE),
    Screen("phrases", hosting, ("phrases", "say-nice"), TABLE),
    Screen("passing the table on", hosting, ("open-people", "leave-table", "close-table"), TABLE),
    Screen("a latecomer's request", hosting, (with_latecomer, "open-people", "answer-request"), TABLE),
]
