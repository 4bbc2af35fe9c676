"""What an entry of the tour is, and the games that several areas start from. The entries are in tour/."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tests.support.protocol import Client, seats

NAMES = ("", "Maria Aparecida da Silva", "Seu Antônio", "Tia Lurdes")
CROWDED = "wild=rank,jokers=yes,wild_use=runs,scoring=lives"


class Screen(NamedTuple):
    name: str
    stored: Callable[[], Client | dict[str, str]] | None
    """Makes what the device has stored: a `Client`, or documents by key."""
    way: tuple
    """What to press, and last what then shows: hooks, CSS selectors, or functions of the `Visitor`."""
    address: str | Callable[[], str] = ""
    """A query, a `#join=` fragment or both. Whichever relay it names, the page dials the tour's own."""
    tight: bool = False
    """Among the ten that are nearest to not fitting, which every run tries at every size."""


def game(rules, levels, deal=14, names=()):
    table = seats(*levels)
    for seat, name in zip(table, names, strict=False):
        seat["name"] = name
    return Client().start(rules, table, deal)


def discarding(count):
    def make():
        client = game(CROWDED, [None] + ["normal"] * (count - 1), names=NAMES if count % 2 == 0 else ())
        return client.until(lambda it: it.phase == "discard" and it.view["at"]["step"] > 2)

    return cache(make)


def finished(count):
    return cache(lambda: discarding(count).__wrapped__().finish_round())


@cache
def newcomer():
    return Client().start()


@cache
def cacheta():
    return game("cacheta", [None, *["normal"] * 3], 5)


@cache
def played():
    return cacheta.__wrapped__().finish_round()


def scoring(count, rules="cacheta"):
    def make():
        client = game("base", [None, None], names=NAMES[1:]).finish_round()
        names = [*NAMES[1:], *(f"Primo {number}" for number in range(count))][:count]
        players = [{"name": name, "bot": None} for name in names]
        at = client.ask("score-start", rules=rules, players=players)["at"]
        client.ask("score-round", at=at, winner=0, folded=[], ten=True)
        return client

    return cache(make)


def phase(name):
    return f"[data-phase={name}]"


def unfold(visitor):
    visitor.page.evaluate("document.querySelectorAll('dialog details').forEach((it) => { it.open = true; })")


SELECT = (phase("discard"), ".held")
