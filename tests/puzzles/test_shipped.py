import json
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.cards import names
from pife_core.errors import MalformedError
from pife_core.puzzles.mined import LINES
from pife_core.puzzles.position import Position
from pife_core.puzzles.shipped import shipped
from tests.support import slow_checker

PARTS = 4


@pytest.mark.parametrize("part", range(PARTS))
def test_every_answer_is_proved_by_the_slow_checker(part, is_sweep):
    # By turned card, which is what the checker keeps its melds by.
    for puzzle in sorted(
        list(shipped().values())[part :: PARTS if is_sweep else 10 * PARTS], key=lambda puzzle: puzzle.id[10]
    ):
        position = puzzle.position
        turned = position.turned and str(position.turned)
        distance, outs = slow_checker.discard_counts(
            names(position.hand), position.rules, turned, names(position.seen)
        )
        right = [outs.pop(card) for card in names(puzzle.answers)]
        assert (len(right), distance > 0, len(outs) >= 2) == (1, True, True), puzzle
        assert right.pop() - max(outs.values()) >= 2, puzzle


def test_the_miner_finds_the_shipped_puzzles_again():
    from tools.datasets.mine_puzzles import WANTED, mine

    lines = LINES.splitlines()
    assert list(islice(mine("base"), 3)) == lines[:3]
    assert list(islice(mine("cacheta"), 2)) == lines[WANTED["base"] :][:2]


def test_the_command_lists_over_a_thousand_for_both_games(capsys):
    from pife_core.cli import main

    assert main(["puzzles", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {tuple(one) for one in listed} == {("id", "rules", "turned", "hand", "seen", "answers", "rating")}
    assert Counter((one["rules"], one["turned"] is None, len(one["hand"])) for one in listed) == {
        ("base", True, 10): 600,
        ("cacheta", False, 10): 500,
    }
    assert main(["puzzles"]) == 0
    assert f"throw {listed[0]['answers'][0]}" in capsys.readouterr().out.splitlines()[0]


def test_a_link_means_the_same_cards_in_every_release_however_a_chat_ends_it():
    position = Position.from_id(" DRSTVXnruxtsX0).")
    assert " ".join(names(position.hand)) == "4S 5H 6H 7H 9H JH AC 5C 8C JC"
    assert (str(position.turned), names(position.seen), position.id) == ("7C", ["6C", "JH"], "DRSTVXnruxtsX0")


@given(st.text("ABab0é ", max_size=14) | st.integers(0, 13).map(lambda cut: "DRSTVXnruxtsX0"[:cut]))
def test_any_other_id_is_read_whole_or_refused(text):
    try:
        position = Position.from_id(text)
    except MalformedError:
        return
    assert (len(position.hand), position.id) == (10, text.strip())
