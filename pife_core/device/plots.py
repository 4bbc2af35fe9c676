"""The lines of the statistics' two plots."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, floor

from pife_core.messages.statistics import AccuracyPlot, PastEntry, TrendPoint, WinsPlot

# A line through fewer rounds shows only chance.
_FEWEST_POINTS = 5


def wins_plot(rounds: Sequence[PastEntry]) -> WinsPlot | None:
    counted = [one for one in rounds if one["luck"] is not None]
    if len(counted) < _FEWEST_POINTS:
        return None
    wins = list(accumulate((float(one["winner"] == one["me"]) for one in counted), initial=0.0))
    luck = list(accumulate((one["luck"] or 0.0 for one in counted), initial=0.0))
    return {"wins": wins, "luck": luck, "top": ceil(max(wins[-1], luck[-1], 1))}


def accuracy_plot(trend: Sequence[TrendPoint]) -> AccuracyPlot | None:
    if len(trend) < _FEWEST_POINTS:
        return None
    # A round has some twenty decisions, so each point is steadied by its neighbours.
    reach, half = min(2, len(trend) // 5), len(trend) // 2
    values = [_mean(trend[max(0, at - reach) : at + reach + 1]) for at in range(len(trend))]
    return {
        "values": values,
        "low": min(0.9, floor(min(values) * 10) / 10),
        "rounds": sum(point["rounds"] for point in trend),
        "earlier": _mean(trend[:half]),
        "later": _mean(trend[half:]),
    }


def _mean(trend: Sequence[TrendPoint]) -> float:
    return sum(one["accuracy"] * one["rounds"] for one in trend) / sum(one["rounds"] for one in trend)
