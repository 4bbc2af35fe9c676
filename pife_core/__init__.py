"""Pife, the Brazilian rummy: rules, hand analysis, bots and a coach. docs/python.md is the manual.

Every public name can be imported from here. Each is loaded on first use, so that the browser, which asks
for none of them, starts no slower.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pife_core.actions import Action, Event, parse_action
    from pife_core.analysis import Analysis, check_hand
    from pife_core.analysis.outlook import Outlook, outlook, without
    from pife_core.bots import Bot, make_bot
    from pife_core.cards import Card, parse_card, parse_cards
    from pife_core.coach import Hint, Verdict, hint, judge
    from pife_core.errors import IllegalMoveError, MalformedError, PifeError
    from pife_core.match import Standing
    from pife_core.record import Record
    from pife_core.round import Outcome, Round
    from pife_core.rules import Rules
    from pife_core.shuffle import deal_seed, fresh_seed
    from pife_core.view import View

__version__ = "1.0.0"
__all__ = [
    "Action", "Analysis", "Bot", "Card", "Event", "Hint", "IllegalMoveError", "MalformedError", "Outcome",
    "Outlook", "PifeError", "Record", "Round", "Rules", "Standing", "Verdict", "View", "check_hand",
    "deal_seed", "fresh_seed", "hint", "judge", "make_bot", "outlook", "parse_action", "parse_card",
    "parse_cards", "without",
]  # fmt: skip

_NAMES_BY_MODULE = {
    "actions": ("Action", "Event", "parse_action"),
    "analysis": ("Analysis", "check_hand"),
    "analysis.outlook": ("Outlook", "outlook", "without"),
    "bots": ("Bot", "make_bot"),
    "cards": ("Card", "parse_card", "parse_cards"),
    "coach": ("Hint", "Verdict", "hint", "judge"),
    "errors": ("IllegalMoveError", "MalformedError", "PifeError"),
    "match": ("Standing",),
    "record": ("Record",),
    "round": ("Outcome", "Round"),
    "rules": ("Rules",),
    "shuffle": ("deal_seed", "fresh_seed"),
    "view": ("View",),
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name):
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"pife_core.{module}"), name)
        raise AttributeError(f"module 'pife_core' has no attribute '{name}'")
