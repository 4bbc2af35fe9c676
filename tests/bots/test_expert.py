from math import tanh
from operator import mul

import pytest

from pife_core.analysis.outlook import without
from pife_core.bots import make_bot
from pife_core.bots.expert.appraisal import Appraisal
from pife_core.bots.expert.folding import DealtHand, line_up_now
from pife_core.bots.expert.folding_weights import DEALT
from pife_core.bots.expert.reading import Reading
from pife_core.bots.expert.value_weights import VALUE
from pife_core.cards import parse_card
from pife_core.rules import PRESETS
from tests.bots.positions import dealt, decisions, position

TWO_MELDS = "AS 2S 3S JD QD KD"
QUIET_TURNS = ", ".join(f"{seat} stock, {seat} discard {card}" for card in ("AC", "AD") for seat in (1, 2))


def choice(view, level="expert"):
    return str(make_bot(level, 1).choose(view))


def test_it_takes_a_card_that_only_widens_its_wait():
    view = position(f"{TWO_MELDS} 5H 7H 10C", pile="7C")
    assert (choice(view, "normal"), choice(view)) == ("stock", "take")


def test_it_leaves_a_card_that_only_makes_a_poor_pair():
    view = position("AS 5S 9S 2H 6H QH 3D 8D KC", pile="2S 3S")
    assert (choice(view, "normal"), choice(view)) == ("take", "stock")


def test_it_does_not_wait_for_cards_that_it_saw_others_take():
    taken = ", ".join(f"1 stock, 1 discard {card}, 2 take {card}" for card in ("4H", "4H", "7H"))
    view = position(f"{TWO_MELDS} 5H 6H 9C 10C", pile="8C", history=taken)
    assert choice(view, "normal") in ("discard 9C", "discard 10C")
    assert choice(view) in ("discard 5H", "discard 6H")


def test_it_reads_a_seat_by_what_it_takes_and_throws():
    history = f"{QUIET_TURNS}, 0 discard 8H, 1 take 8H, 1 discard 5C, 3 take 5C, 3 discard 10S"
    reading = Reading(position(f"{TWO_MELDS} 4D 7D 9C", history=history))
    dangers = reading.dangers
    assert dangers[parse_card("9H")] > dangers[parse_card("4H")] > dangers[parse_card("5C")]
    assert reading.rates[parse_card("6C")] < reading.rates[parse_card("6D")]


def test_with_claims_it_fears_every_seat():
    history = f"{QUIET_TURNS}, 1 discard 8H, 2 take 8H, 2 discard 5C"
    plain, claims = (
        Reading(position(f"{TWO_MELDS} 4D 7D 9C", rules=rules, history=history)).dangers[parse_card("9H")]
        for rules in ("base", "claim=yes")
    )
    assert claims > 1.2 * plain


def test_after_a_reshuffle_it_expects_only_what_went_into_the_stock():
    view = position(f"{TWO_MELDS} 5H 6H 9C", pile="4H 8D 2C KC", history="0 reshuffle")
    in_stock = Reading(view).in_stock
    assert in_stock[parse_card("4H")] == pytest.approx(1 / 3, abs=0.05)
    assert in_stock[parse_card("7H")] == 0


def test_no_unit_of_its_networks_is_dead():
    positions, hands = [], []
    for deal in range(8):
        for view, action in decisions(
            dealt(PRESETS[("base", "cacheta")[deal % 2]], 4, deal), make_bot("normal", 1)
        ):
            if view.phase == "fold":
                hands.append(DealtHand(view).features(line_up_now(view)))
            elif action.card is not None and len(view.history) % 3 == 0:
                positions.append(Appraisal(view).features(without(view.hand, action.card)))
    for layers, inputs in ((VALUE, positions), (DEALT, hands)):
        for (bias, *weights), onward in zip(layers["hidden"], layers["output"][0][1:], strict=True):
            effects = [onward * tanh(bias + sum(map(mul, weights, features))) for features in inputs]
            assert max(effects) - min(effects) > 0.01, "it never moves the chance by a hundredth of itself"
