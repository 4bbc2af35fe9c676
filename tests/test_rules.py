import pytest
from hypothesis import given

from pife_core.errors import MalformedError
from pife_core.rules import BASE, CHOICES, Rules
from tests.support.strategies import any_rules


def test_the_presets():
    assert Rules.parse("base") == Rules.parse("") == BASE
    assert BASE.options() == {option: values[0] for option, values in CHOICES.items()} | {"lives": "10"}
    assert Rules.parse("pifpaf") == Rules.parse("ace=high,sets=doubled,ten=yes,claim=yes")
    assert Rules.parse(" Cacheta, lives = 7 ,") == Rules.parse("pifpaf,wild=colour,scoring=fold,lives=7")


@given(any_rules)
def test_rules_read_back_from_both_of_their_texts(rules):
    assert Rules.parse(str(rules)) == Rules.parse(rules.in_full()) == rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ace=middle", "'ace=middle': the choices are low, high, wrap"),
        ("ace", "the choices are low, high, wrap"),
        ("aces=high", "unknown option 'aces': the choices are ace, sets, jokers"),
        ("buraco", "'buraco': the choices are base, pifpaf, cacheta"),
        ("ace=high,cacheta", "misplaced preset 'cacheta'"),
        ("lives=0", "1-99"),
        ("lives=100", "1-99"),
        ("lives=²", "1-99"),
        ("ace=high,ace=low", "'ace' is given two values"),
    ],
)
def test_bad_rules_are_refused_with_the_choices(text, message):
    with pytest.raises(MalformedError, match=message):
        Rules.parse(text)
