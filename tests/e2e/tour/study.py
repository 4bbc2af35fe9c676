"""The coach, replays, puzzles, the daily deal, the history and the statistics."""

import time
from functools import cache

from pife_core.puzzles.shipped import shipped
from tests.device.test_daily import played_as
from tests.e2e.screens import NAMES, SELECT, Screen, cacheta, finished, newcomer, played, scoring, unfold
from tests.support.protocol import Client

PAST_DAY = 20_000
FULLEST_PUZZLE = max(shipped().values(), key=lambda it: (it.is_cacheta, len(it.position.seen))).id


@cache
def rivalry():
    """A past day's result, with two friends' beside it."""
    client = played_as("easy", PAST_DAY)
    for level, name in zip(("expert", "normal"), NAMES[2:0:-1], strict=True):
        code = played_as(level, PAST_DAY).ask("daily-code", name=name)["code"]
        client.ask("daily-link", day=PAST_DAY, today=PAST_DAY, rival=code)
    return client


def yesterdays_round():
    sender = played_as("normal", int(time.time()) // 86_400 - 1)
    return f"#round={sender.ask('link', round=sender.view['roundId'])}"


def outcounted():
    """The coach's discard leaves fewer cards that help than another does."""
    client = Client().start(deal=98)
    for _ in range(11):
        client.until(lambda one: one.view["legal"]).ask("act", move=client.ask("hint")["move"])
    return client


SCREENS = [
    Screen("why not", outcounted, ("[data-testid=hand] [data-card='5D']", "hint", "choice-worse")),
    Screen("deal first", played, ("watch-anyway",), yesterdays_round),
    Screen("hint", cacheta, ("hint", unfold, "hint-screen")),
    Screen("replay", finished(8), ("review", "replay", "last", "[data-testid=story]:not([data-step='0'])")),
    Screen("puzzle", newcomer, ("seen",), f"puzzle={FULLEST_PUZZLE}"),
    Screen(
        "puzzle's answer",
        newcomer,
        (*SELECT, "confirm-discard", "answer"),
        f"puzzle={FULLEST_PUZZLE}",
        tight=True,
    ),
    Screen("daily result", rivalry, ("rival",)),
    Screen("comparison", rivalry, ("rival", "compare", "turns")),
    Screen("daily text", rivalry, ("share-daily", "daily-name")),
    Screen("review", played, ("review", "accuracy")),
    Screen("history", played, ("menu", "open-history", "history-screen", unfold, "past-round")),
    Screen("practice", played, ("menu", "open-practice", "practice-screen")),
    Screen("statistics", scoring(5), ("menu", "open-history", "show-statistics", "edit-people")),
]
