"""The scorekeeper."""

from tests.e2e.screens import Screen, scoring

kitchen = scoring(5)

SCREENS = [
    Screen("scorekeeper of 2", scoring(2), ("scored-player",), "score"),
    Screen("scorekeeper of 12", scoring(12), ("scored-player",), "score", tight=True),
    Screen("scorekeeper's podium", scoring(5, "cacheta,lives=3"), ("score-ending",), "score"),
    Screen("scorekeeper", kitchen, ("scored-player",), "score"),
    Screen("scored round", kitchen, ("score-round", "score-won", "score-save"), "score"),
    Screen("scored player", kitchen, ("scored-player", "score-player-screen"), "score"),
    Screen("scored rounds", kitchen, ("score-log", "scored-round"), "score"),
    Screen("late arrival", kitchen, ("score-arrival", "arrival-name"), "score"),
    Screen("scorekeeper's setup", kitchen, ("new-score", "start-scoring"), "score"),
]
