from pife_core.bots import make_bot
from tests.bots.positions import position


def choices(view):
    return {str(make_bot("easy", seed).choose(view)) for seed in range(30)}


def test_it_throws_any_spare_card_without_counting_but_never_breaks_a_meld():
    view = position("AS 2S 3S JD QD KD 5H 6H 9C 10C", pile="4H 4H 7H 7H")
    assert choices(view) == {"discard 5H", "discard 6H", "discard 9C", "discard 10C"}


def test_it_sometimes_overlooks_a_useful_discard_but_never_the_winning_one():
    assert choices(position("AS 2S 3S JD QD 8C 5H 6H 2C", pile="7H")) == {"take", "stock"}
    assert choices(position("AS 2S 3S JD QD KD 5H 6H 2C", pile="7H")) == {"take"}
