"""Exports, imports, and what one tab hands to another."""

from typing import Literal, TypedDict

from pife_core.messages.device import KnownPerson, Problem
from pife_core.messages.ledger import GroupImport
from pife_core.messages.values import PageData


class StrayWrite(TypedDict):
    """A write that the browser refused, while it held `base`. A null `text` removes the key."""

    key: str
    text: str | None
    base: str | None


class PagePreferences(TypedDict):
    """The page needs its preferences before Python starts, so it keeps them, and says what they can be."""

    current: PageData
    defaults: PageData
    mostSavedRules: int


class LeftOut(TypedDict):
    """A part of a file that would pass a limit."""

    part: Literal["journal", "score"]
    problem: Problem


class Inspection(TypedDict):
    """What a file would change. It can be imported once all its `pieces`, rounds and groups, are `checked`.

    `rounds` are the people who would gain some, with how many. `otherOwner` is the name of the file's owner,
    if this device's has another.
    """

    rounds: list[KnownPerson]
    added: dict[str, int]
    replaced: dict[str, int]
    groups: list[GroupImport]
    leftOut: list[LeftOut]
    otherOwner: str | None
    pieces: int
    checked: int
