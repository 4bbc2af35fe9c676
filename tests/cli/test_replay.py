import io
import json
import re
import textwrap

import pytest

from pife_core.cli import main
from pife_core.device.past import PastRound
from tests.support.protocol import sample

LINK = sample("link-1.txt").strip()
ADDRESS = f"https://example.org/pife/#round={LINK}"


@pytest.fixture
def pife(capsys):
    def run(*arguments):
        return main(arguments), *capsys.readouterr()

    return run


@pytest.mark.parametrize("rules", ["base", "cacheta,call=asked", "pifpaf,pile=empty,jokers=yes"])
def test_it_prints_every_move_of_a_round_that_the_arena_links_to(pife, rules):
    printed = pife(
        "arena", "--bots", "easy,normal,normal", "--deals", "2", "--rules", rules, "--links", "1", "--json"
    )[1]
    link = json.loads(printed)["lost"][0]["link"]
    status, story, _ = pife("replay", link)
    past = PastRound.from_link(link.partition("#round=")[2])
    played, drawn = past.record.replay(0), []
    for action in past.record.actions:
        played.apply(action)
        drawn += [str(played.last_drawn)] * (action.kind == "stock")
    thrown = [(str(seat), str(card)) for kind, seat, card in played.history if kind == "discard"]
    assert (status, re.findall(r"Seat (\d) \(\w+\) discarded (\w+)", story)) == (0, thrown)
    assert re.findall(r"drew (\w+)", story) == drawn != []
    assert "Seat 0 (easy)" in story
    assert f"Pife! Seat {past.winner} (normal) won the round." in story


@pytest.mark.parametrize(
    "pasted",
    [
        ADDRESS,
        f"<{ADDRESS}>.",
        f'"{LINK}"\r\n',
        f"Olha: {ADDRESS.replace('#round=', '%23round%3D')}",
        "\n".join(textwrap.wrap(ADDRESS, 60)),
    ],
    ids=["whole", "bracketed", "quoted", "escaped", "wrapped"],
)
def test_a_link_is_read_however_it_was_pasted(pife, monkeypatch, pasted):
    monkeypatch.setattr("sys.stdin", io.StringIO(pasted))
    assert pife("replay", pasted) == pife("replay", "-") == pife("replay", LINK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ADDRESS[:-40], "before its end"),
        ("https://example.org/?deal=7", "#round="),
        ("", "#round="),
        ("olá", "not a Pife link"),
    ],
)
def test_anything_else_is_refused_with_its_cause(pife, text, cause):
    status, printed, errors = pife("replay", text)
    assert (status, printed, cause in errors) == (2, "", True), errors
