"""Reads what people write to choose a table: the parameters of an address, and a draft of the rules."""

from collections.abc import Mapping

from pife_core.bots import LEVELS, Level
from pife_core.bots.tempers import TEMPERS
from pife_core.errors import unknown_value
from pife_core.messages.seat import Player
from pife_core.messages.setup import AddressedTable, DraftView, FriendsSeating
from pife_core.names import LONGEST_NAME
from pife_core.rules import CHOICES, MAX_LIVES, MAX_SEATS, MIN_SEATS, PRESETS, Rules, options_affecting
from pife_core.table.rules_view import rules_view

_USUAL_SEATS = 4
_LARGEST_DEAL = 10**15 - 1
_DISPUTED = {
    "pifpaf": ("scoring", "lives", "pile", "call"),
    "cacheta": ("scoring", "lives", "wild", "pile", "call"),
}
"""What a table settles before it deals each game."""


def read_address(
    rules: str | None, seats: str | None, bots: str | None, deal: str | None, friends: str | None
) -> AddressedTable:
    """Each argument is that parameter's text, or None where the address lacks it. See docs/page.md."""
    chosen = rules_view(Rules.parse(rules or ""))["text"]
    count = _USUAL_SEATS if seats is None else _parameter("seats", seats, MIN_SEATS, MAX_SEATS)
    named = [_level(word) for word in ("normal" if bots is None else bots).split(",")]
    levels = [named[at % len(named)] for at in range(count - 1)]
    seating: FriendsSeating | None = None
    if friends is not None:
        places = _parameter("friends", friends, 1, (MAX_SEATS if seats is None else count) - 1)
        seating = {"size": max(count, places + 1), "open": places, "bots": [levels[0]] * places + levels}
    players: list[Player] = [{"name": "", "bot": level} for level in (None, *levels)]
    number = None if deal is None else _parameter("deal", deal, 0, _LARGEST_DEAL)
    return {"rules": chosen, "seats": players, "deal": number, "friends": seating}


def read_draft(start: str, changes: Mapping[str, str], call: str | None) -> DraftView:
    """The rules that were started from, with the `changes` made since, in which `lives` is as it was typed.

    `call` is who the players like to call a win, for where those rules say nothing of it.
    """
    first = rules_view(Rules.parse(start))
    liking = {"call": call} if call and "call" in first["idle"] else {}
    options = {**first["options"], **liking, **changes}
    rules = Rules.parse(",".join(f"{name}={value}" for name, value in options.items() if name != "lives"))
    count = _whole_number(options["lives"], 1, MAX_LIVES)
    rules = rules._replace(lives=count or int(first["options"]["lives"]))
    idle = rules.idle_options()
    asked = [option for option in _DISPUTED.get(first["preset"], ()) if option not in idle]
    return {
        "rules": rules_view(rules),
        "options": options,
        "game": first["preset"],
        "lacksLives": rules.has_lives and count is None,
        "asked": asked,
        "others": [option for option in (*CHOICES, "lives") if option not in (*asked, *idle)],
        "forVerdict": [option for option in options_affecting("verdict") if option not in idle],
        "forScore": ["scoring", "lives", "ten"] if rules.has_lives else ["scoring"],
        "choices": {option: list(values) for option, values in CHOICES.items()},
        "presets": list(PRESETS),
        "levels": list(LEVELS),
        "tempers": list(TEMPERS),
        "limits": {
            "fewestSeats": MIN_SEATS,
            "mostSeats": MAX_SEATS,
            "lives": MAX_LIVES,
            "name": LONGEST_NAME,
        },
    }


def _whole_number(text: str, least: int, most: int) -> int | None:
    """Plain digits, as in "7", " 07 " or "7,0". `int` alone would also take "1_0" and "+7"."""
    digits, _, fraction = text.strip().replace(",", ".").partition(".")
    is_whole = digits.isdecimal() and fraction in ("", "0", "00")
    return int(digits) if is_whole and least <= int(digits) <= most else None


def _parameter(name: str, text: str, least: int, most: int) -> int:
    number = _whole_number(text, least, most)
    if number is None:
        raise unknown_value(name, text, "0, 1, 2…" if most == _LARGEST_DEAL else f"{least}-{most}")
    return number


def _level(word: str) -> Level:
    for level in LEVELS:
        if level == word.strip().lower():
            return level
    raise unknown_value("bots", word, ", ".join(LEVELS))
