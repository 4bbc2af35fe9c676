import pytest

from pife_core.actions import PASS, TAKE, parse_action
from pife_core.bots import make_bot
from pife_core.coach import judge
from pife_core.errors import IllegalMoveError
from pife_core.rules import BASE
from tests.bots.positions import dealt, decisions, position
from tests.coach.scenes import CACHETA, TWO_MELDS, WAITING_FOR_9H
from tests.support.rounds import JUNK, WAITS_FOR_A_HEART, WAITS_FOR_TEN, play, rigged


@pytest.mark.parametrize(
    ("view", "move", "reason"),
    [
        (position(f"{TWO_MELDS} 5H 6H 9C", pile="7H"), "stock", "missed-win"),
        (position(f"{TWO_MELDS} 5H 6H 9C 7H"), "discard 5H", "missed-win"),
        (position(f"{TWO_MELDS} 5H 6H 9C 2D"), "discard QD", "further"),
        (position(f"{TWO_MELDS} 5H 6H 8C 10C", pile="9C"), "discard 5H", "fewer-outs"),
        (position("AS 2S 3S JD QD 5H 8C 2D 10H JK", rules="jokers=yes"), "discard JK", "threw-wild"),
        (position(f"{TWO_MELDS} 4C 5C 10C 9H", history=WAITING_FOR_9H), "discard 9H", "risky"),
        (position("AS 2S 3S JD QD 8C 5H 6H 2C", pile="7H"), "stock", "missed-take"),
        (position("AS 2S 7D 8D JC QC 5H 6H 6S", pile="KH"), "take", "bad-take"),
        (position("AS 5S 9S 2H 6H QH 3D 10C KC", **CACHETA), "play", "should-fold"),
        (position("AS 2S 3S JD QD 8H 5C 6C 9S", **CACHETA), "fold", "should-play"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_mistake(view, move, reason):
    verdict = judge(view, parse_action(move))
    assert (verdict.mistake, verdict.reason) == (True, reason)
    assert verdict.cost > 0.01


def test_both_moves_are_described():
    verdict = judge(position(f"{TWO_MELDS} 5H 6H 8C 10C", pile="9C"), parse_action("discard 5H"))
    assert (verdict.played, verdict.better) == ((1, 1), (1, 4))


def test_equal_moves_are_not_mistakes():
    for hand, cards in (
        (f"{TWO_MELDS} 5H 6H 9C 8D", ("9C", "8D")),
        ("AS 2S 3S 4S 7H 7D 7C JD QD KD", ("AS", "4S")),
    ):
        for card in cards:
            assert not judge(position(hand), parse_action(f"discard {card}")).mistake


def test_a_pass_is_a_missed_win():
    played = rigged("pifpaf,call=asked", [JUNK, WAITS_FOR_A_HEART], stock="7H")
    play(played, "stock", "discard 7H")
    verdict = judge(played.view(1), PASS)
    assert (str(verdict.best), verdict.reason, 0 < verdict.cost < 1) == ("call", "missed-win", True)


@pytest.mark.parametrize(
    ("scoring", "card", "reason"),
    [("lives", "7H", "missed-ten"), ("wins", "7H", "fine"), ("wins", "2S", "missed-win")],
)
def test_winning_with_nine_beside_ten_is_a_mistake_only_where_it_spares_lives(scoring, card, reason):
    played = rigged(f"pifpaf,call=asked,scoring={scoring}", [WAITS_FOR_TEN, JUNK], stock="7H")
    play(played, "stock")
    assert judge(played.view(0), parse_action(f"discard {card}")).reason == reason


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        judge(position(f"{TWO_MELDS} 5H 6H 9C 8D"), TAKE)


def test_mistakes_are_rare_for_normal_and_common_for_random():
    def share_of_mistakes(level, deals):
        verdicts = [
            judge(view, action).mistake
            for deal in range(deals)
            for _, (view, action) in zip(
                range(60), decisions(dealt(BASE, 4, deal), make_bot(level, deal)), strict=False
            )
        ]
        return sum(verdicts) / len(verdicts)

    assert share_of_mistakes("normal", 8) < 0.04
    assert share_of_mistakes("random", 3) > 0.2
