"""Reading an address and a draft of the rules, and what rules are called."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.rules import CHOICES, PRESETS, Rules
from pife_core.table.rules_view import game_of
from tests.support.protocol import Client, seats

SETTINGS = [f"{option}={value}" for option, values in CHOICES.items() for value in values] + ["lives=3"]


def draft(options="scoring=fold", lives="10", game="cacheta"):
    changes = dict(option.split("=") for option in options.split(","))
    return Client().ask("draft", start=game, changes={**changes, "lives": lives})


@pytest.mark.parametrize("change", [*SETTINGS, "wild=suit,scoring=lives", "ace=low,sets=three,ten=no"])
def test_cacheta_keeps_its_name(change):
    assert Client().ask("draft", start=f"cacheta,{change}", changes={})["rules"]["preset"] == "cacheta"


@pytest.mark.parametrize("change", SETTINGS)
def test_one_change_renames_only_pif_paf_and_only_with_what_makes_cacheta(change):
    makes_cacheta = change in ("wild=suit", "wild=colour", "wild=rank", "scoring=fold")
    assert game_of(Rules.parse(f"base,{change}")) == "base"
    assert game_of(Rules.parse(f"pifpaf,{change}")) == ("cacheta" if makes_cacheta else "pifpaf")


def test_a_preset_is_unchanged_whoever_calls_its_wins():
    for name in PRESETS:
        rules = Client().ask("draft", start=f"{name},call=asked", changes={})["rules"]
        assert (rules["preset"], rules["changed"]) == (name, False)


@pytest.mark.parametrize("typed", ["7", " 7 ", "07", "7.0", "7,0", "\u00a07", "\uff17"])
def test_lives_are_read_as_people_type_them(typed):
    answer = draft(lives=typed)
    assert (answer["rules"]["options"]["lives"], answer["lacksLives"]) == ("7", False)


@pytest.mark.parametrize(
    "typed", ["", " ", "0", "100", "2.5", "-3", "+7", "dez", "7,ace=wrap", "1e1", "0x10", "1_0", "²", "1.000"]
)
def test_anything_else_in_the_lives_field_is_asked_for_again_but_only_while_lives_matter(typed):
    assert draft(lives=typed)["lacksLives"]
    assert not draft("scoring=wins", typed)["lacksLives"]


@given(st.fixed_dictionaries({key: st.sampled_from(values) for key, values in CHOICES.items()}), st.text())
def test_a_draft_offers_each_option_that_matters_exactly_once(options, lives):
    for game in PRESETS:
        answer = draft(",".join(map("=".join, options.items())), lives, game)
        offered = answer["asked"] + answer["others"]
        assert sorted(offered + answer["rules"]["idle"]) == sorted(Rules._fields)


def test_the_players_liking_for_calling_fills_in_only_where_the_rules_say_nothing_of_it():
    def call(start):
        return Client().ask("draft", start=start, changes={"ten": "yes"}, call="asked")["rules"]["options"][
            "call"
        ]

    assert (call("base"), call("cacheta,lives=3")) == ("asked", "auto")


def test_an_idle_option_keeps_its_value_and_the_game_its_questions():
    answer = draft("scoring=wins,wild=none", "7")
    assert (answer["rules"]["text"], answer["options"]["lives"], answer["game"]) == ("pifpaf", "7", "cacheta")
    assert "wild" in answer["asked"]


def test_an_address_names_a_table():
    usual = {"rules": "base", "seats": seats(None, *["normal"] * 3), "deal": None, "friends": None}
    assert Client().ask("address") == usual
    assert Client().ask("address", rules="Cacheta, lives=3", seats=" 4", bots="Easy, expert", deal="007") == {
        "rules": "cacheta,lives=3",
        "seats": seats(None, "easy", "expert", "easy"),
        "deal": 7,
        "friends": None,
    }


def test_friends_sit_next_to_the_host_and_the_table_grows_for_them():
    assert Client().ask("address", friends="5")["friends"]["size"] == 6
    seating = Client().ask("address", friends="1", seats="4", bots="easy,expert")["friends"]
    assert (seating["size"], seating["open"], seating["bots"][1:3]) == (4, 1, ["easy", "expert"])


@pytest.mark.parametrize(
    ("query", "word", "choices"),
    [
        ({"seats": "9"}, "seats=9", "2-8"),
        ({"seats": ""}, "seats=", "2-8"),
        ({"bots": "easy,hard"}, "bots=hard", "easy, normal, expert"),
        ({"deal": "1e3"}, "deal=1e3", "0, 1, 2…"),
        ({"deal": "1" * 16}, "deal=" + "1" * 16, "0, 1, 2…"),
        ({"friends": "0"}, "friends=0", "1-7"),
        ({"friends": "3", "seats": "3"}, "friends=3", "1-2"),
    ],
)
def test_a_bad_parameter_is_named_with_its_choices(query, word, choices):
    error = Client().send("address", **query)["error"]
    assert (error["code"], error["values"]) == ("unknown-value", {"word": word, "choices": choices})
