import pickle

import pytest

from pife_core.cards import CARDS, names, parse_card, parse_cards
from pife_core.errors import MalformedError


def test_every_card_reads_back_from_its_name():
    assert [parse_card(str(card)) for card in CARDS] == list(CARDS)
    assert all(CARDS)
    assert f"{parse_card('7h')}" == "7H"


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H QD 7C JK",
        "as,th,qd,7c,jk",
        "A♠10♥️Q♦7♣JK",
        "A♠, T♥, Q♦, 7♣, joker",
        "\ufeffA♠️ 10♡\tq♢\u00a07♧ JK\r\n",
        '"AS";"10H";QD;7C;JK,',
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert names(parse_cards(typed)) == ["AS", "10H", "QD", "7C", "JK"]


@pytest.mark.parametrize("word", ["1H", "11S", "7", "H", "7X", "H7", "AS2S"])
def test_an_unknown_card_is_refused_by_name(word):
    with pytest.raises(MalformedError, match=f"unknown card '{word}'"):
        parse_cards(f"AS {word}")


def test_a_refusal_quotes_no_control_characters_and_crosses_processes():
    with pytest.raises(MalformedError) as refusal:
        parse_card("\x1b[2J" + "x" * 1000)
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.code, str(copy), copy.values) == ("unknown-card", str(refusal.value), refusal.value.values)
    assert "\x1b" not in str(copy)
    assert len(str(copy)) < 200
