import csv
import random
from collections import Counter
from itertools import combinations_with_replacement, product
from pathlib import Path

import pytest
from hypothesis import given

from pife_core.cards import names, parse_card, parse_cards
from pife_core.melds import meld_table, split
from pife_core.rules import BASE, Rules
from tests.support import slow_checker
from tests.support.examples import examples
from tests.support.strategies import crowded_hands

with (Path(__file__).parents[1] / "data" / "hands.tsv").open(encoding="utf-8") as rows:
    VERDICTS = list(csv.DictReader(rows, delimiter="\t"))


def assert_melds_are_sound(melds, hand, rules, turned):
    assert Counter(name for meld in melds for name in names(meld.cards)) == Counter(hand)
    for meld in melds:
        assert slow_checker.is_meld(names(meld.cards), rules, turned)
        assert slow_checker.is_meld(names(meld.stands_for), rules._replace(jokers=False))
        stand_ins = {
            str(card) for card, meaning in zip(meld.cards, meld.stands_for, strict=True) if card != meaning
        }
        assert stand_ins <= slow_checker.wild_cards(rules, turned)


def judge(hand, rules, turned):
    melds = split(meld_table(rules, turned and parse_card(turned)), parse_cards(" ".join(hand)))
    if melds:
        assert_melds_are_sound(melds, hand, rules, turned)
    return melds is not None


def test_the_listed_verdicts_hold_in_any_card_order():
    assert len(VERDICTS) > 200
    shuffler = random.Random(1)
    for row in VERDICTS:
        rules, turned, hand = Rules.parse(row["rules"]), row["turned"].strip("-") or None, row["hand"].split()
        assert slow_checker.is_complete(hand, rules, turned) == (row["complete"] == "yes"), row
        for _ in range(4):
            assert judge(hand, rules, turned) == (row["complete"] == "yes"), row
            shuffler.shuffle(hand)


@examples(400)
@given(crowded_hands())
def test_completeness_agrees_with_the_slow_checker(case):
    rules, turned, hand = case
    assert judge(hand, rules, turned) == slow_checker.is_complete(hand, rules, turned)


def melds_of(rules, size):
    shapes = meld_table(rules).shapes
    return [run for suit in range(4) for run in shapes.runs(suit, size)] + [
        cards for rank in range(13) for cards in shapes.sets_of(rank, size)
    ]


def possible(layouts):
    hands = (tuple(sorted(sum(melds, ()))) for melds in layouts)
    return {hand for hand in hands if not any(hand[at] == hand[at + 2] for at in range(7))}


@pytest.mark.parametrize(
    ("ace", "count"),
    [
        ("low", 151_360),
        *(pytest.param(*it, marks=pytest.mark.sweep) for it in (("high", 171_064), ("wrap", 192_920))),
    ],
)
def test_the_number_of_complete_hands(ace, count, is_sweep):
    rules = BASE._replace(ace=ace)
    threes = possible(combinations_with_replacement(melds_of(rules, 3), 3))
    only_four_and_five = possible(product(melds_of(rules, 4), melds_of(rules, 5))) - threes
    assert len(threes) + len(only_four_and_five) == count
    if ace == "low":
        assert (len(melds_of(rules, 3)), len(only_four_and_five)) == (96, 1336)
    table = meld_table(rules)
    stride = 1 if is_sweep else 100
    assert all(split(table, hand) for hand in [*only_four_and_five, *sorted(threes)[::stride]])


def test_a_wild_card_in_its_own_place_is_shown_as_itself():
    for wild_use in ("one", "any"):
        table = meld_table(Rules.parse(f"wild=suit,wild_use={wild_use}"), parse_card("6H"))
        melds = split(table, parse_cards("7H 8H 9H 2C 2D 2S KC KD KS"))
        assert [meld.stands_for for meld in melds] == [meld.cards for meld in melds]


def test_a_stand_in_may_replace_a_card_whose_twins_are_both_elsewhere():
    assert judge(["4H", "JK", "6H", "5H", "5S", "5D", "5H", "5S", "5C"], Rules.parse("jokers=yes"), None)
