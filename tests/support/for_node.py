"""Real views and bulletins, for the page's tests under Node."""

import json
from itertools import count
from unittest.mock import patch

from pife_core.shuffle import derive_seed
from tests.support.phones import ONE_ROUND, Evening


def _seeded():
    numbers = count()
    return patch("os.urandom", lambda size: derive_seed("node", next(numbers))[:size])


def moves():
    """A guest's view before and after each kind of move."""
    seen = []
    with _seeded():
        evening = Evening.dealt("Ana", rules="base", size=2, deal=7)
        for kind in ("take", "discard", "stock", "discard"):
            evening.until_due(evening.Ana)
            before = evening.Ana.table
            move = next(move for move in reversed(before["legal"]) if move.startswith(kind))
            evening.Ana.play(move)
            evening.settle()
            seen.append({"move": move, "before": before, "after": evening.Ana.table})
    return seen


def largest_bulletins():
    """Of a full room in a group with all its members, late in a long evening: a plain one, and a handover."""
    with _seeded():
        names = [f"{number}".ljust(24, "é") for number in range(15)]
        evening = Evening.dealt(*names[:7], rules=ONE_ROUND, deal=1)
        evening.Dona.act("name-group", name="A roda de domingo")
        evening.finish_round()
        room = evening.Dona.session.hosting.room
        ledger, (match,) = room.records.ledger, room.records.ledger.matches()
        for number in range(180):
            ledger.members.add(derive_seed(number)[:12].hex(), number % 32)
            ledger.write(match._replace(id=derive_seed(number)[:8].hex(), time=match.time + number))
            room.records.matches.append(derive_seed(number)[:8].hex())
        evening.Dona.move_on()
        for name in names[7:]:
            evening.arrive(name)
        evening.Dona.act("leave")
    bulletins = [sent.message for sent in evening.sent_by(evening.Dona)]
    return [
        max(
            (one for one in bulletins if bool(one["handover"]) == has_handover),
            key=lambda one: len(json.dumps(one)),
        )
        for has_handover in (False, True)
    ]
