"""A small family's ledger."""

from pife_core.friends.group.entries import Placing
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import Writer, write_down
from pife_core.friends.group.standings import standings
from pife_core.rules import PRESETS

ANA, BIA, CAIO, DORA = PEOPLE = [f"{number}" * 8 for number in range(1, 5)]
CACHETA = PRESETS["cacheta"]
NEW_YEAR = 20_819
"""1 January 2027."""
NOW = NEW_YEAR * 86_400_000
IN_2001, IN_2031 = 1_000_000_000_000, 1_940_000_000_000


def family():
    ledger = Ledger()
    for person, name in zip(PEOPLE, ("Ana", "Bia", "Caio", "Dora"), strict=True):
        ledger.members.meet(person, name, None)
    return ledger


def copy_of(ledger):
    return Ledger(ledger.lines())


def together(*ledgers):
    """What they all hold once they have met, having checked that the order does not matter."""
    lines = [line for ledger in ledgers for line in ledger.lines()]
    assert Ledger(lines).lines() == Ledger(reversed(lines)).lines()
    return Ledger(lines)


def in_order(*people):
    return [Placing(person, place, 0) for place, person in enumerate(people, 1)]


def played(ledger, *people, day=NEW_YEAR, phone=ANA, now=NOW):
    """They finished in this order."""
    return write_down(ledger, day, now, CACHETA, in_order(*people), Writer(phone, phone))


def wins(ledger, *args, **options):
    return {row["name"]: (row["matches"], row["played"]) for row in standings(ledger, *args, **options)}
