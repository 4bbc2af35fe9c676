"""Two melds and a pair whose four useful cards, the fours and sevens of hearts, never go round."""

import pytest

from pife_core.bots import LEVELS, make_bot
from tests.bots.positions import position

HAND = "AS 2S 3S JD QD KD 5H 6H 9C"


def cycles(count, also=""):
    """Passes through the stock in which only a few cards are ever thrown."""
    thrown = ["8C", "JC", "7C", "QC", "9D", "9S", "2D", "3D", *also.split()] * 4
    one = ", ".join(f"{1 + at % 3} stock, {1 + at % 3} discard {card}" for at, card in enumerate(thrown))
    return ", ".join([f"{one}, 0 reshuffle"] * count + ["3 stock, 3 discard 10C"])


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gives_up_a_dead_wait(level):
    bot = make_bot(level, 1)
    assert str(bot.choose(position(HAND, history=cycles(2)))) == "take"
    taken = position(f"{HAND} 10C", history=f"{cycles(2)}, 0 take 10C")
    assert {str(make_bot(level, seed).choose(taken).card) for seed in range(8)} <= {"5H", "6H"}


@pytest.mark.parametrize("history", [cycles(1), cycles(2, also="7H")], ids=["too early", "still alive"])
def test_normal_keeps_a_wait_that_may_yet_come(history):
    assert str(make_bot("normal", 1).choose(position(HAND, history=history))) == "stock"
