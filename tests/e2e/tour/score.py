"""The scorekeeper."""

from functools import cache

from tests.e2e.screens import NAMES, Screen, scoring
from tests.support.scoring import FAMILY, Member

kitchen = scoring(5)


@cache
def sunday():
    """A group, a match from before it, and the end of the evening's second."""
    member = Member().begin("cacheta,lives=2", ("", NAMES[1])).won(1).found(names=(*FAMILY, *NAMES[1:]))
    member.sit("Tia Cida", "Rafa", NAMES[1], NAMES[2]).won(0, 0).ask("score-again")
    return member.won(2, 2)


SCREENS = [
    Screen("scorekeeper of 2", scoring(2), ("scored-player",), "score"),
    Screen("scorekeeper of 12", scoring(12), ("scored-player",), "score", tight=True),
    Screen("scorekeeper's podium", sunday, ("score-ending",), "score"),
    Screen("scorekeeper", sunday, ("new-score", "scored-player"), "score"),
    Screen("scored round", kitchen, ("score-round", "score-won", "score-save"), "score"),
    Screen("scored player", kitchen, ("scored-player", "score-player-screen"), "score"),
    Screen("scored rounds", kitchen, ("score-log", "scored-round"), "score"),
    Screen("late arrival", sunday, ("new-score", "score-arrival", "player", "arrival-name"), "score"),
    Screen("scorekeeper's setup", None, ("add-seat", "start-scoring"), "score"),
    Screen("group's real cards", sunday, ("change-score", "add-seat", "start-scoring"), "score"),
    Screen("kept matches", sunday, ("score-matches", "kept-match"), "score"),
    Screen("naming the tally", sunday, ("score-matches", "name-tally", "keep-group"), "score"),
]
