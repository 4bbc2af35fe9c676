"""The coach's estimates beside what the same moves won in play-outs."""

from collections.abc import Sequence
from math import hypot
from statistics import fmean
from typing import NamedTuple

from pife_core.coach.decision import Decision
from pife_core.coach.verdicts import LEAST_COST, is_costly
from tools.datasets.play_outs import trials


class Pair(NamedTuple):
    estimated: float
    measured: float
    weight: float


class Row(NamedTuple):
    title: str
    positions: int
    estimated: float
    measured: float
    margin: float
    """Half of the 95% interval of their difference."""


def rows() -> list[Row]:
    chances: list[Pair] = []
    costs: dict[bool, list[Pair]] = {False: [], True: []}
    for view, wins, weight in trials():
        decision = Decision(view)
        pairs = [Pair(decision.chance(move), won, weight) for move, won in wins.items()]
        worse, better = sorted(pairs, key=lambda pair: pair.estimated)
        # A win in hand is no estimate.
        if better.estimated < 1:
            chances.append(better)
            cost = Pair(better.estimated - worse.estimated, better.measured - worse.measured, weight)
            costs[is_costly(cost.estimated, better.estimated)].append(cost)
    return [
        _row("Chance, all", chances),
        *_in_groups(chances, "Chance, lowest third", "Chance, middle third", "Chance, highest third"),
        _row("Cost, all", costs[False] + costs[True]),
        *_in_groups(costs[False], "Cost, under the bar"),
        *_in_groups(costs[True], "Cost, over the bar: lower half", "Cost, over the bar: upper half"),
    ]


def _in_groups(pairs: Sequence[Pair], *titles: str) -> list[Row]:
    ranked, size = sorted(pairs, key=lambda pair: pair.estimated), len(pairs) // len(titles)
    return [_row(title, ranked[at * size : (at + 1) * size]) for at, title in enumerate(titles)]


def _row(title: str, pairs: Sequence[Pair]) -> Row:
    weights = [pair.weight for pair in pairs]
    estimated = fmean([pair.estimated for pair in pairs], weights)
    measured = fmean([pair.measured for pair in pairs], weights)
    misses = [pair.weight * (pair.measured - measured - pair.estimated + estimated) for pair in pairs]
    return Row(title, len(pairs), estimated, measured, 1.96 * hypot(*misses) / sum(weights))


def run() -> None:
    print(f"In points, with 95% margins. The least that the coach faults is {100 * LEAST_COST:g}.")
    print(f"{'':32}{'positions':>10}{'estimated':>11}{'measured':>10}")
    for title, positions, estimated, measured, margin in rows():
        print(f"{title:32}{positions:10,}{100 * estimated:11.1f}{100 * measured:10.1f} ± {100 * margin:.1f}")
