"""The hands worked in the docstrings of `melds` and `analysis` come out as they are shown."""

import doctest
from importlib import import_module

import pytest

from pife_core import cards
from pife_core.analysis import live_parts
from pife_core.melds import hand_masks, meld_table
from pife_core.rules import BASE, Rules

SEARCHES = (
    *(f"melds.{name}" for name in ("hand_masks", "parts", "search", "split", "wins")),
    *(
        f"analysis.{name}"
        for name in ("exact", "outlook", "live_parts", "live_plans", "futures", "look_ahead")
    ),
)
AT_HAND = {**vars(live_parts), **vars(hand_masks), **vars(cards)} | {
    "base": meld_table(BASE),
    "meld_table": meld_table,
    "Rules": Rules,
}


@pytest.mark.parametrize("name", SEARCHES)
def test_each_search_has_a_worked_hand_that_is_right(name):
    failed, attempted = doctest.testmod(import_module(f"pife_core.{name}"), extraglobs=AT_HAND)
    assert (failed, attempted > 0) == (0, True)
