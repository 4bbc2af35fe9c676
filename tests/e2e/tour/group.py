"""A group's page and its sheets."""

import json

from tests.e2e.screens import Screen
from tests.support.protocol import sample

GROUP = ("link-group", "open-group")


def member():
    """With no table on."""
    documents = json.loads(sample("friends-2.json"))["guest"]
    visits = json.loads(documents["visits"])
    visits["visits"][0] |= {"isSeated": False, "host": None}
    return documents | {"visits": json.dumps(visits), "played": ""}


SCREENS = [
    Screen("standings", member, ("link-group", "standings")),
    Screen("group", member, (*GROUP, "past-match")),
    Screen("member", member, (*GROUP, "member", "member-name")),
]
