import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.errors import PifeError
from pife_core.names import LONGEST_NAME, likely_people, name_key, tidy_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u202eAna", "Ana"),
        ("Ana\u200d", "Ana"),
        ("A\u200dna\ufe0f", "Ana"),
        ("\uffa0", ""),
        ("\u115f", ""),
        ("\u3164\u200d \u2800\u0301", ""),
        ("  Ze\u0301 \u00a0 Maria\n", "Zé Maria"),
        ("Ze\u200b\u0301", "Zé"),
        ("\ud800Ana\x00", "Ana"),
        ("<b>Ana</b>", "<b>Ana</b>"),
        ("👩\u200d👧 Bia ❤\ufe0f", "👩\u200d👧 Bia ❤\ufe0f"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("X" + "\u0316" * 40, "X" + "\u0316" * 3),
        ("e\u0301" * 24 + "  ", "é" * 24),
    ],
)
def test_a_name_is_tidied_and_otherwise_stays_as_typed(typed, name):
    assert tidy_name(typed) == name


def test_a_long_name_is_refused_by_name_and_never_cut():
    with pytest.raises(PifeError, match="Maria Aparecida") as refusal:
        tidy_name("Maria Aparecida dos Santos")
    assert (refusal.value.code, refusal.value.values["most"]) == ("long-name", 24)


def test_capitals_and_spaces_do_not_tell_names_apart_but_accents_do():
    assert name_key("ZÉ maria") == name_key("Zémaria")
    assert name_key("Vovô") != name_key("Vovó")


@pytest.mark.parametrize("typed", ["D’Ávila", "d´ávila", "D`Ávila", "Dʼ Ávila", "D‘A\u0301VILA", "D＇Ávila"])
def test_any_keyboards_apostrophe_is_the_same(typed):
    assert name_key(tidy_name(typed)) == name_key("D'Ávila")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vovó", ["Vovó", "Vovô"]),
        ("Vovo", ["Vovô", "Vovó"]),
        ("AnaMaria", ["Ana Maria"]),
        ("ana-maria", ["Ana Maria", "Ana"]),
        ("Ana 🌻", ["Ana", "Ana Maria"]),
        ("Cida", ["Tia Cida"]),
        ("Davila", ["D'Ávila"]),
        ("🌻", ["🌻"]),
        ("Tia Rosa", []),
        ("An", []),
        (" ", []),
    ],
)
def test_a_typed_name_may_mean_the_same_name_first_and_then_like_ones(typed, meant):
    names = ("Vovô", "Vovó", "Ana Maria", "Ana", "Tia Cida", "D'Ávila", "🌻", "")
    assert likely_people(typed, {name: name for name in names}) == meant


AWKWARD = st.sampled_from("a é\u0301\u200d\u200c\ufe0f\u202e\u115f\u0958👩ع\t")


@given(st.text(AWKWARD | st.characters(), max_size=LONGEST_NAME))
def test_whatever_fitted_untidy_still_fits_and_tidying_it_again_changes_nothing(typed):
    name = tidy_name(typed)
    assert tidy_name(name) == name
    assert not any(unicodedata.bidirectional(char) in ("RLO", "LRO", "RLE", "RLI") for char in name)
