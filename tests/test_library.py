"""`pife_core` as a program meets it."""

import copy
import inspect
import json
import pickle
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pife_core
from pife_core import (
    Card,
    PifeError,
    Record,
    Round,
    Rules,
    Standing,
    check_hand,
    deal_seed,
    hint,
    judge,
    make_bot,
    outlook,
    parse_action,
    parse_card,
    parse_cards,
    without,
)
from pife_core.bots import BUILT_IN
from pife_core.match import lives_lost, next_dealer
from pife_core.rules import BASE, OPTIONS, PRESETS
from tests.bots.positions import dealt, decisions
from tests.support.examples import examples
from tests.support.rounds import everything
from tests.support.strategies import any_rules, seat_counts, seeds

ROOT = Path(__file__).parents[1]
HAND = parse_cards("AS 2S 3S JD QD KD 7H 7C 8H")
RELEASED = {
    "cards": "Card parse_card parse_cards",
    "rules": "Rules",
    "actions": "Action Event parse_action",
    "view": "View",
    "round": "Round Outcome",
    "match": "Standing",
    "shuffle": "deal_seed fresh_seed",
    "analysis": "check_hand Analysis",
    "analysis.outlook": "outlook without",
    "bots": "make_bot",
    "errors": "PifeError MalformedError IllegalMoveError",
    "coach": "hint judge",
}


def test_every_released_name_is_at_its_old_path_and_at_the_top():
    for module, names in RELEASED.items():
        for name in names.split():
            assert name in pife_core.__all__
            assert getattr(pife_core, name) is getattr(import_module(f"pife_core.{module}"), name)
    assert set(pife_core.__all__) <= set(dir(pife_core))
    assert not hasattr(pife_core, "Hand")


def test_every_public_name_and_method_has_a_docstring_and_is_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in pife_core.__all__:
        public = getattr(pife_core, name)
        assert f"`{name}`" in manual
        assert not (public.__doc__ or f"{name}(").startswith(f"{name}("), name
        for key, member in vars(public).items() if inspect.isclass(public) else ():
            if not key.startswith("_") and (callable(member) or isinstance(member, property)):
                assert member.__doc__, f"{name}.{key}"


def test_the_package_loads_nothing_until_a_name_is_asked_for():
    def loaded_by(code):
        listing = f"import sys; {code}; print(*sys.modules)"
        found = subprocess.run([sys.executable, "-c", listing], cwd=ROOT, capture_output=True, check=True)
        return {name for name in found.stdout.decode().split() if name.startswith("pife_core.")}

    assert loaded_by("import pife_core") == set()
    assert loaded_by("from pife_core import Rules") == {"pife_core.rules", "pife_core.errors"}
    heavy = r"pife_core\.(coach|cli|puzzles|bots\.expert)"
    assert [name for name in loaded_by("import pife_core.api") if re.match(heavy, name)] == []


def test_the_command_gives_the_wheels_version(capsys):
    from pife_core.cli import main

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"pife {project['version']}\n"


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Rules(ace="hgih"), "ace must be 'low' or 'high' or 'wrap', not 'hgih'"),
        (lambda: Rules("hgih"), "ace must be"),
        (lambda: Rules(aec="high"), "unknown option 'aec'"),
        (lambda: Rules(jokers="no"), "jokers must be"),
        (lambda: Rules(lives=0), "lives must be 1 to 99"),
        (lambda: BASE._replace(wild="red"), "wild must be"),
        (lambda: Rules.parse(None), "text must be"),
        (lambda: make_bot("hard", 1), "unknown bot 'hard': the choices are random, easy"),
        (lambda: make_bot("nowhere.at_all:Bot", 1), "No module named 'nowhere'"),
        (lambda: make_bot("json:Bot", 1), "has no attribute 'Bot'"),
        (lambda: make_bot("easy", None), "seed must be"),
        (lambda: check_hand("AS 2S 3S", BASE), "cards must be a list of cards, such as parse_cards"),
        (lambda: check_hand(["AS"] * 9), "cards must be"),
        (lambda: check_hand(HAND, "cacheta"), "rules must be"),
        (lambda: check_hand(HAND, PRESETS["cacheta"], "6H"), "turned must be"),
        (lambda: Card("7H"), "number must be"),
        (lambda: Card(53), "number must be"),
        (lambda: parse_card(7), "text must be"),
        (lambda: parse_cards(["AS"]), "text must be"),
        (lambda: parse_action(None), "text must be"),
        (lambda: Standing.opening("base", 4), "rules must be"),
        (lambda: Standing.opening(BASE, 9), "seats must be"),
        (lambda: Standing.opening(BASE, 4).deal(BASE, 7), "seed must be"),
        (lambda: Standing.opening(BASE, 4).after(None), "finished must be"),
        (lambda: Round(BASE, 4, 0, deal_seed(1, 1)), "lives must be"),
        (lambda: Round(BASE, [1, 1], 2, deal_seed(1, 1)), "dealer must be"),
        (lambda: deal_seed(7, None), "round_number must be"),
        (lambda: dealt(BASE, 4, 1).view(4), "seat must be"),
        (lambda: dealt(BASE, 4, 1).view(1.0), "seat must be"),
        (lambda: Standing.opening(BASE, 4).after_result(BASE, 4), "winner must be"),
        (lambda: Record(BASE, 4, deal_seed(1, 1), ()).replay(), "standing must be"),
        (lambda: without(None, HAND[0]), "hand must be"),
        (lambda: outlook(BASE, HAND), "table must be"),
        (lambda: outlook(dealt(BASE, 4, 1).table, "AS 2S"), "hand must be"),
        (lambda: without(HAND, parse_card("9C")), "card must be"),
        (lambda: hint(dealt(BASE, 4, 1)), "view must be"),
        (lambda: judge(dealt(BASE, 4, 1).view(0), "stock"), "action must be"),
        (lambda: Record.parse({"lives": [1, 1]}), "record.version must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_argument_is_refused_at_once_by_its_name(call, named):
    with pytest.raises(PifeError, match=re.escape(named)):
        call()


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_bot_is_asked_only_with_the_view_of_the_seat_to_act(level):
    played = dealt(BASE, 4, 1)
    for wrong, named in ((played, "view must be"), (played.view(1), "seat 1 has no move")):
        with pytest.raises(PifeError, match=named):
            make_bot(level, 1).choose(wrong)


def test_rules_given_by_equal_values_are_written_so_that_they_read_back():
    assert str(Rules(jokers=1, scoring="lives", lives=5.0)) == "base,jokers=yes,scoring=lives,lives=5"


def test_cards_rounds_and_useful_cards_read_as_a_person_would_want():
    card = parse_card("7H")
    assert (f"{card:>4}", f"{card:<3}|", f"{card}", f"{card:d}") == ("  7H", "7H |", "7H", "19")
    assert f"{parse_action('take'):>5}{BASE:>5}" == " take base"
    assert pickle.loads(pickle.dumps(card)) == card
    assert outlook(dealt(BASE, 4, 1).table, HAND).useful_cards == tuple(parse_cards("7S 6H 9H 7D"))
    played = dealt(BASE, 4, 1)
    assert repr(played) == (
        f"<Round base, 4 seats: seat 0 to draw after 0 moves, stock 67, top discard {played.discards[0]}>"
    )
    list(decisions(played, make_bot("normal", 1)))
    assert f"won by seat {played.outcome.winner}" in repr(played)
    assert pickle.loads(pickle.dumps(PRESETS["cacheta"])) == PRESETS["cacheta"]


@examples(12)
@given(any_rules, seat_counts, seeds, st.sampled_from([Round.copy, copy.copy, copy.deepcopy]))
def test_a_copy_plays_on_alike_and_leaves_its_original_alone(rules, seats, seed, make_copy):
    def play_on(played, moves):
        bot = make_bot("random", seed)
        while played.outcome is None and len(played.actions) < moves:
            played.apply(bot.choose(played.view(played.turn)))

    original = dealt(rules, seats, seed)
    play_on(original, seed % 20)
    before, other = everything(original), make_copy(original)
    play_on(other, 350)  # past a reshuffle
    assert everything(original) == before
    play_on(original, 350)
    assert everything(original) == everything(other)


@given(any_rules, seat_counts)
def test_a_record_names_only_the_options_of_its_version(rules, seats):
    record = Record(rules, Standing.opening(rules, seats), deal_seed(1, 1), ())
    written = json.loads(json.dumps(record.to_json()))
    named = [word.partition("=")[0] for word in written["rules"].split(",")]
    assert named == [name for name, option in OPTIONS.items() if option.since <= written["version"]]
    assert Record.parse(written) == record


def test_the_options_of_released_record_versions_never_change():
    def brought_by(version):
        return " ".join(name for name, option in OPTIONS.items() if option.since == version)

    assert brought_by(1) == "ace sets jokers wild wild_use ten claim rediscard scoring lives"
    assert brought_by(2) == "pile call"


def test_the_stakes_need_no_round():
    cacheta, lives = PRESETS["cacheta"], (5, 5, 5, 2, 0)
    assert lives_lost(cacheta, lives, winner=0, folded=[1]) == (0, 1, 2, 2, 0)
    assert lives_lost(cacheta, lives, winner=0, folded=[1], with_ten=True) == (0, 1, 3, 2, 0)
    assert lives_lost(cacheta, lives, winner=None, folded=[1]) == (0, 1, 0, 0, 0)
    assert lives_lost(Rules(scoring="lives"), lives, winner=2, with_ten=True) == (2, 2, 0, 2, 0)
    assert lives_lost(Rules(ten=True), lives, winner=2, with_ten=True) == (0,) * 5
    assert [next_dealer((0, 3, 0, 1), dealer) for dealer in range(4)] == [1, 3, 3, 1]
