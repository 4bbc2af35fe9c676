"""The hand checker, card by card."""

from tests.support.protocol import Client

WINNER = ["AS", "2S", "3S", "7H", "7D", "7C", "9D", "10D", "JD"]


def test_there_is_no_verdict_until_the_cards_and_the_turned_card_are_picked():
    client = Client()
    assert client.ask("check", rules="base", cards=WINNER[:8]) is None
    assert client.ask("check", rules="cacheta", cards=WINNER) is None
    assert client.ask("check", rules="cacheta", turned="KC", cards=WINNER)["complete"]


def test_a_copy_too_many_is_refused_at_once_and_the_turned_card_is_a_copy():
    client = Client()
    assert client.refusal("check", rules="base", cards=["QS"] * 3) == "too-many-copies"
    assert client.refusal("check", rules="cacheta", cards=["QS"] * 3) == "too-many-copies"
    assert client.refusal("check", rules="cacheta", turned="QS", cards=["QS"] * 2) == "too-many-copies"
    assert client.ask("check", rules="base", turned="QS", cards=["QS"] * 2) is None
