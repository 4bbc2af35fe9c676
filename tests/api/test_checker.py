"""The hand checker, card by card."""

from tests.support.protocol import Client

WINNER = ["AS", "2S", "3S", "7H", "7D", "7C", "9D", "10D", "JD"]


def check(rules, cards, turned=None):
    return Client().ask("check", rules=rules, cards=cards, turned=turned)


def test_there_is_no_verdict_until_the_cards_and_the_turned_card_are_picked():
    assert check("base", WINNER[:8]) == {"cards": WINNER[:8], "refused": None, "missing": 1, "verdict": None}
    assert check("cacheta", WINNER)["verdict"] is None
    assert check("cacheta", WINNER, "KC")["verdict"]["reason"] == "complete-nine"


def test_a_verdict_gives_its_reason():
    short = [*WINNER[:8], "KC"]
    hands = {"short": short, "no-discard": [*short, "2H"], "discard": [*WINNER, "KC"]}
    for reason, cards in {**hands, "complete-ten": [*WINNER, "QD"]}.items():
        assert check("pifpaf", cards)["verdict"]["reason"] == reason


def test_a_copy_too_many_is_left_out_at_once_and_the_turned_card_is_a_copy():
    for rules, turned, kept in (
        ("base", None, 2),
        ("cacheta", None, 2),
        ("cacheta", "QS", 1),
        ("base", "QS", 2),
    ):
        checked = check(rules, ["QS"] * 3, turned)
        assert (checked["cards"], checked["refused"]) == (["QS"] * kept, "QS")
    assert check("base", ["QS", "QS", "QS", "2H"])["refused"] is None
    assert check("base", [*WINNER, "KC", "KH"])["cards"] == [*WINNER, "KC"]
