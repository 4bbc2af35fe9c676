import pytest

from pife_core.errors import IllegalMoveError
from pife_core.match import Standing
from pife_core.rules import Rules
from pife_core.shuffle import deal_seed
from tests.support.rounds import JUNK, play, rigged

COMPLETE = "2S 3S 4S 9D 9C 9S 4H 5H 6H"


def standing_after(played):
    seats = len(played.lives)
    return Standing(1, played.dealer, (0,) * seats, played.lives, (0,) * seats).after(played)


@pytest.mark.parametrize(
    ("rules", "moves", "lives"),
    [
        ("base", "stock, discard 7H", (10, 10, 10)),
        ("ten=yes", "stock", (10, 10, 10)),
        ("scoring=lives", "stock, discard 7H", (10, 9, 9)),
        ("scoring=lives,ten=yes", "stock", (10, 8, 8)),
        ("scoring=fold", "play, fold, play, stock, discard 7H", (10, 9, 8)),
        ("scoring=fold,ten=yes", "play, fold, play, stock", (10, 9, 7)),
        ("scoring=fold", "play, fold, fold", (10, 9, 9)),
    ],
)
def test_what_a_round_costs(rules, moves, lives):
    played = rigged(rules, [COMPLETE, JUNK, JUNK], stock="7H")
    play(played, *moves.split(", "))
    after = standing_after(played)
    assert (after.lives, after.wins, after.dealer, after.number) == (lives, (1, 0, 0), 0, 2)
    assert sum(after.folds) == moves.count("fold")


def test_in_a_void_round_only_folding_costs_a_life():
    played = rigged("scoring=fold", [JUNK] * 3)
    play(played, "fold", "play", "play", *["take", "discard 9C"] * 500)
    assert standing_after(played) == Standing(2, 0, (0, 0, 0), (9, 10, 10), (1, 0, 0))


def test_a_seat_with_no_lives_neither_deals_nor_is_dealt_to():
    played = rigged("scoring=fold", [JUNK, COMPLETE, JUNK], stock="2H 7H", lives=[1, 5, 5])
    play(played, "play", "play", "stock", "discard 2H", "stock", "discard 7H")
    after = standing_after(played)
    assert (after.lives, after.dealer, after.champion) == ((0, 5, 3), 1, None)
    following = after.deal(played.rules, deal_seed(1, 2))
    assert ([len(hand) for hand in following.hands], following.turn) == ([0, 9, 9], 2)


def test_the_last_seat_left_wins_the_match():
    played = rigged("scoring=lives,lives=1", [COMPLETE, JUNK], stock="7H")
    with pytest.raises(IllegalMoveError, match="not over"):
        standing_after(played)
    play(played, "stock", "discard 7H")
    assert standing_after(played).champion == 0
    with pytest.raises(IllegalMoveError, match="match is over"):
        standing_after(played).deal(Rules.parse("scoring=lives"), deal_seed(1, 2))
