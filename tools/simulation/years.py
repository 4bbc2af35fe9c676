"""Lives a family's years from a seed. The same seed always tells the same story."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import Any
from unittest.mock import patch

from tools.simulation import kitchen, mends, mishaps
from tools.simulation.audit import audit
from tools.simulation.family import Family, Relative
from tools.simulation.online import online_evening
from tools.simulation.phone import DAY, HOUR, Fault

Action = Callable[[Family, Relative], Any]

EVENINGS: dict[Action, int] = {
    kitchen.real_cards: 4,
    kitchen.paper: 5,
    kitchen.past_midnight: 1,
    kitchen.shared_phone: 1,
    online_evening: 1,
}
"""How many of each a year has. One is missed if whoever should run it cannot open the group."""
_CHANCES: dict[Action, float] = {
    mends.correct_winner: 0.1,
    mends.correct_dates: 0.15,
    mends.strike: 0.06,
    mends.rename_and_reface: 0.06,
    mends.merge_nickname: 0.04,
    mends.merge_by_mistake: 0.03,
    mends.change_link: 0.02,
    mends.move_away: 0.02,
    mends.tap_old_link: 0.04,
    mishaps.keep_an_export: 0.05,
}
"""Of what a member does on the page after an evening."""
_FOUNDERS = ("Rafa", "Cida", "Ana Maria", "Vovó", "Carla")
_NEWCOMERS = ("D'Ávila", "Carla", "Vovô", "Beto", "Lurdes", "Zé", "Bia", "Nando")
_YEARS_BETWEEN_AUDITS = 3


def live(seed: int, years: int, evenings: dict[Action, int] = EVENINGS) -> Counter[str]:
    """Returns a count of what happened, or raises `Fault`."""
    with patch.object(os, "urandom", Random(f"ids {seed}").randbytes):
        family = Family(seed)
        founder, *_ = map(family.add, _FOUNDERS)
        kitchen.found_from_tally(family, founder)
        newcomers = list(_NEWCOMERS)
        for year in range(1, years + 1):
            kinds = list(Counter(evenings).elements())
            for kind in family.random.sample(kinds, len(kinds)):
                _pass_days(family, 365 // len(kinds))
                _spend_evening(family, kind)
            if newcomers and family.chance(0.4):
                _welcome(family, newcomers.pop(0))
            if year == years or year % _YEARS_BETWEEN_AUDITS == 0:
                _pass_days(family, 2)
                audit(family)
    truth = family.truth
    totals = {
        "matches": len(truth.ids("a")),
        "matches lost, wholly or in part": truth.lost("a"),
        "edits lost": truth.lost("csnfih"),
    }
    return family.counts + Counter(totals)


def report(seeds: Iterable[int], years: int) -> bool:
    totals, faults, started = Counter[str](), 0, time.process_time()
    for seed in seeds:
        try:
            totals += live(seed, years)
        except Fault as fault:
            faults += 1
            print(f"Seed {seed}: {fault}", flush=True)
        totals["families"] += 1
    for name, count in sorted(totals.items()):
        print(f"{count:8,} {name}")
    print(f"{faults:8,} families met a fault, in {time.process_time() - started:.0f} s of processor time")
    return not faults


def _pass_days(family: Family, days: int) -> None:
    """To an afternoon."""
    family.network.run(days * DAY - family.network.now % DAY + 15 * HOUR)


def _spend_evening(family: Family, kind: Action) -> None:
    mishaps.mend_everything(family)
    mishaps.upset_things(family)
    runner, reader = family.some(2, 2)
    if family.visit(runner):
        if kind is kitchen.paper and family.chance(0.1):
            runner.phone.kept = dict(runner.phone.documents)
            family.counts["evenings with storage full"] += 1
        kind(family, runner)
        family.counts[f"evenings: {kind.__name__.replace('_', ' ')}"] += 1
    _go_home(family)
    chosen = [action for action, chance in _CHANCES.items() if family.chance(chance)]
    for action in chosen:
        if reader in family.relatives and family.visit(reader):
            action(family, reader)
        _go_home(family)
    if family.chance(0.1):
        mishaps.lose_phone(family, runner if runner in family.relatives else reader)
        _go_home(family)


def _welcome(family: Family, name: str) -> None:
    """Most are first entered by someone else. A second Carla joins by the link, and says that she is new."""
    namesake = next((one for one in family.relatives if one.name == name), None)
    newcomer = family.add(name)
    if name in _FOUNDERS:
        mishaps.mend_everything(family)
        family.follow_chat(phone := newcomer.phone)
        if namesake and phone.group and family.is_shown(phone, namesake):
            family.do(phone, "group-claim", name=name)
            family.enter(phone, newcomer, phone.group.me or "")
            newcomer.has_namesake = True
        else:
            family.relatives.remove(newcomer)
        family.leave(phone)


def _go_home(family: Family) -> None:
    for relative in family.relatives:
        family.leave(relative.phone)
