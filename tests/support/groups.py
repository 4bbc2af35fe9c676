"""A small group, as an export carries it."""

from pife_core.friends.group.group import Group, count_match
from pife_core.rules import BASE

GROUP, ME, VOVO = "a" * 16, "1" * 8, "2" * 8
TIME = {"now": 1_800_000_000_000, "today": 20_833, "online": False}


def family(matches=()):
    group = Group(GROUP)
    group.ledger.configure("Domingo", "cacheta", 4, 1)
    for person, name in ((ME, "Ana"), (VOVO, "Vovó"), ("3" * 8, "Beto")):
        group.ledger.describe(person, name, None, 1)
    people = [{"id": ME, "place": 1, "rounds": 2}, {"id": VOVO, "place": 2, "rounds": 1}]
    for match in matches:
        count_match(group.ledger, str(match), "cards", BASE, people, TIME)
    return group


def portable(group, link="#join=1"):
    return {
        "id": group.id,
        "document": group.document(),
        "link": link,
        "me": {"id": ME, "name": "Ana", "face": None},
    }
