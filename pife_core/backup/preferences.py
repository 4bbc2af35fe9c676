"""Importing the page's preferences, which undoes no choice that was made here.

Only the page knows what a setting can be. When it reads the result, any value that makes no sense falls back.
"""

import json
from itertools import count
from typing import NamedTuple, TypedDict
from unicodedata import combining, normalize

from pife_core.backup.plan import Plan
from pife_core.device.device import Device
from pife_core.device.documents import parse_json, require_size
from pife_core.errors import MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.backup import PagePreferences
from pife_core.messages.reading import read_as
from pife_core.messages.values import LONGEST_PAGE_DATA
from pife_core.names import name_key


class _SavedRules(TypedDict):
    name: str
    rules: str


class _Stored(TypedDict):
    version: int | None
    settings: dict[str, object] | None
    families: list[_SavedRules] | None
    orders: dict[str, object] | None


class Preferences(NamedTuple):
    version: int
    settings: Json
    saved_rules: list[_SavedRules]
    orders: Json
    """Of the cards in a hand, by the mode of the table."""
    rest: Json

    @staticmethod
    def parse(text: str) -> "Preferences":
        field = Field(parse_json(text), "page")
        stored = read_as(field, _Stored)
        rest = {key: value for key, value in field.members().items() if key not in stored}
        settings, orders = stored["settings"] or {}, stored["orders"] or {}
        return Preferences(stored["version"] or 1, settings, stored["families"] or [], orders, rest)

    def __str__(self) -> str:
        members = {"version": self.version, "settings": self.settings, "orders": self.orders, **self.rest}
        try:
            return json.dumps(
                {**members, "families": self.saved_rules}, separators=(",", ":"), allow_nan=False
            )
        except ValueError as error:  # the page could not read it back, and would lose its own settings
            raise MalformedError("not-json", f"it is not JSON: {error}") from error


def plan_preferences(theirs: Preferences, page: PagePreferences, device: Device, plan: Plan) -> None:
    """It goes after the games, since the order of a hand belongs to the game that it was made in."""
    mine, defaults = Preferences.parse(page["current"]), Preferences.parse(page["defaults"])
    if theirs.version > defaults.version:
        raise MalformedError("newer", "these settings come from a newer version of Pife")
    all_rules = _all_saved_rules(mine.saved_rules, theirs.saved_rules)
    joined = mine._replace(
        settings=_filled_in(mine.settings, theirs.settings, defaults.settings),
        saved_rules=all_rules[: page["mostSavedRules"]],
        orders=mine.orders | {mode: theirs.orders[mode] for mode in plan.modes if mode in theirs.orders},
        rest=_filled_in(mine.rest, theirs.rest, defaults.rest),
    )
    text = str(joined)
    require_size(len(text), LONGEST_PAGE_DATA)
    plan.added["saved-rules"] = len(joined.saved_rules) - len(mine.saved_rules)
    plan.added["settings"] = int(joined.settings != mine.settings)
    plan.replaced["saved-rules"] = len(all_rules) - len(joined.saved_rules)
    if plan.replaced["saved-rules"]:
        aside = str(theirs)
        plan.steps.append(lambda: device.storage.keep_aside("page", aside))
    if joined != mine:
        # The page has written this key since Python last saw it.
        plan.steps.append(lambda: device.storage.write("page", page["current"]))
        plan.steps.append(lambda: device.storage.write("page", text))


def _filled_in(mine: Json, theirs: Json, defaults: Json) -> Json:
    """The file's value wherever this browser still has the default."""
    unchosen = [key for key, default in defaults.items() if mine.get(key, default) == default]
    return mine | {key: theirs[key] for key in unchosen if key in theirs}


def _all_saved_rules(mine: list[_SavedRules], theirs: list[_SavedRules]) -> list[_SavedRules]:
    """Rules that are saved under any name are not added again. Others under a taken name get a number."""
    everything = list(mine)
    for saved in theirs:
        if all(saved["rules"] != other["rules"] for other in everything):
            taken = {_letters(other["name"]) for other in everything}
            names = (f"{saved['name']} {number}" if number > 1 else saved["name"] for number in count(1))
            name = next(name for name in names if _letters(name) not in taken)
            everything.append({"name": name, "rules": saved["rules"]})
    return everything


def _letters(name: str) -> str:
    """The page saves over rules whose name differs only in capitals or accents."""
    return "".join(char for char in normalize("NFD", name_key(name)) if not combining(char))
