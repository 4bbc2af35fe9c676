import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pife_core.cli import main
from pife_core.cli.scores import Score, win_rate
from pife_core.device.past import PastRound
from pife_core.table import Seat

ROOT = Path(__file__).parents[2]
OUTSIDERS = """
import asyncio, os, subprocess, sys
from pife_core.actions import PLAY, Action

class First:
    def __init__(self, seed): pass
    def choose(self, view): return view.legal[0]
class Chatty(First):
    def choose(self, view):
        print("hmm")
        return view.legal[0]
class Raises(First):
    def choose(self, view): return 1 / 0
class Quits(First):
    def choose(self, view): raise SystemExit(0)
class Dies(First):
    def choose(self, view): os._exit(1)
class Wordy(First):
    def choose(self, view): return "stock"
class Illegal(First):
    def choose(self, view): return PLAY
class Seedless:
    pass
class Mute:
    def __init__(self, seed): pass
class Leaves(First):
    def choose(self, view): os._exit(0)
class Cancelled(First):
    def choose(self, view): raise asyncio.CancelledError
class Interrupts(First):
    def choose(self, view): raise KeyboardInterrupt
class Shy(Exception):
    def __repr__(self): raise RuntimeError
    def __eq__(self, other): raise RuntimeError
    __str__ = __repr__
class ReturnsShy(First):
    def choose(self, view): return Shy()
class RaisesShy(First):
    def choose(self, view): raise Shy
class WrapsShy(First):
    def choose(self, view): return Action(Shy(), Shy())
class Parent(First):
    def __init__(self, seed):
        os.write(1, b"from C")
        subprocess.run([sys.executable, "-S", "-c", "print('from a child')"])
class Hurried(First):
    def __init__(self, seed): sys.modules["pife_core.round"].TURN_LIMIT = 3
"""


@pytest.fixture
def arena(capfd):
    def run(arguments):
        status = main(["arena", *arguments.split()])
        return status, *capfd.readouterr()

    return run


@pytest.fixture
def results(arena):
    def run(arguments):
        status, printed, _ = arena(f"{arguments} --json")
        assert status == 0
        return json.loads(printed)

    return run


@pytest.fixture(autouse=True)
def outsiders(tmp_path, monkeypatch):
    (tmp_path / "outsiders.py").write_text(OUTSIDERS)
    (tmp_path / "broken.py").write_text("class Bot(:\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])


def wins(results):
    return [(bot["name"], bot["wins"]) for bot in results["bots"]]


def test_each_deal_is_played_from_every_seat(results):
    found = results("--bots random,normal,random --deals 4")
    assert (found["rounds"], found["stalled"]) == (12, 0)
    assert wins(found) == [("random", 0), ("normal", 12), ("random", 0)]
    assert 0 < found["bots"][1]["mean_ms"] <= found["bots"][1]["p99_ms"]


def test_equal_bots_get_equal_luck(results):
    assert wins(results("--bots normal,normal,normal --deals 5")) == [("normal", 5)] * 3


def test_the_seed_decides_the_results_and_the_processes_do_not(results):
    def counts(options):
        found = results(f"--bots easy,normal --deals 9 --rules cacheta {options}")
        return [(bot["wins"], bot["folds"], bot["decisions"], bot["interval"]) for bot in found["bots"]]

    assert counts("--seed 3 --processes 1") == counts("--seed 3 --processes 3") != counts("--seed 4")


def test_matches_are_played_to_their_end(results):
    found = results("--bots easy,normal,normal --matches 2 --rules cacheta,lives=4")
    assert found["matches"] == sum(bot["wins"] for bot in found["bots"]) == 6
    assert found["rounds"] >= 12


def test_void_rounds_are_counted_and_an_endless_match_is_abandoned(results):
    found = results("--bots outsiders:Hurried,random --matches 1 --rules scoring=lives")
    assert (found["rounds"], found["stalled"], found["abandoned"]) == (40, 40, 2)


def test_the_table_names_each_bot_with_its_interval(arena):
    status, printed, errors = arena("--bots normal,random --deals 3")
    assert (status, errors) == (0, "")
    assert "6 rounds" in printed
    assert re.search(r"normal +6 +100.0% +43.8% to 100.0%", printed)


@pytest.mark.parametrize("length", ["--deals 2", "--matches 1 --rules cacheta,lives=4"])
def test_each_link_replays_a_round_that_the_bot_lost_from_its_seat(results, length):
    bots = "normal,outsiders:First,outsiders:First"
    found = results(f"--bots {bots} {length} --lost outsiders:First --links 4")
    assert len({loss["link"] for loss in found["lost"]}) == 4
    for loss in found["lost"]:
        past = PastRound.from_link(loss["link"].removeprefix("http://127.0.0.1:8000/#round="))
        assert past.seats == (Seat("First", None), Seat("First 1", None), Seat("", "normal"))
        assert (past.winner, loss["winner"]) in ((1, "outsiders:First"), (2, "normal"))
        played = past.record.replay(0)
        for action in past.record.actions:
            assert played.turn == 2 or action == played.legal()[0]
            played.apply(action)


def test_every_lost_round_is_found_whatever_the_processes(results):
    one, three = (results(f"--bots easy,normal --deals 6 --links 99 --processes {count}") for count in (1, 3))
    assert one["lost"] == three["lost"]
    assert len(one["lost"]) == one["bots"][1]["wins"] > 0


def test_the_links_follow_the_table(arena):
    printed = arena("--bots random,normal --deals 1 --links 1 --site https://example.org/pife/?deal=7#top")[1]
    assert re.search(
        r"random lost deal 1, round 1, to normal:\nhttps://example.org/pife/#round=\S+\n$", printed
    )
    assert "normal lost no round" in arena("--bots random,normal --deals 1 --lost normal")[1]


def test_a_terminal_gets_a_progress_bar(arena, monkeypatch):
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda _: True, raising=False)
    assert "[###############...............] 1/2" in arena("--bots normal,normal --deals 2")[2]


@pytest.mark.parametrize(("bot", "words"), [("Chatty", "hmm"), ("Parent", "from Cfrom a child")])
def test_what_a_bot_prints_stays_out_of_the_json(arena, bot, words):
    _, printed, errors = arena(f"--bots outsiders:{bot},normal --deals 1 --json")
    assert wins(json.loads(printed)) == [(f"outsiders:{bot}", 0), ("normal", 2)]
    assert words in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--bots normal", "2 to 8 names"),
        (f"--bots {'easy,' * 8}easy", "not 9"),
        ("--bots normal,genius", "unknown bot 'genius': the choices are random, easy, normal, expert"),
        ("--bots normal,", "unknown bot ''"),
        ("--bots normal,nowhere:Bot", "No module named 'nowhere'"),
        ("--bots normal,broken:Bot", "SyntaxError"),
        ("--bots normal,outsiders:Absent", "no attribute 'Absent'"),
        ("--bots normal,outsiders:Seedless", "as Seedless(seed): TypeError"),
        ("--bots normal,outsiders:Mute", "has no method choose(view)"),
        ("--bots normal,outsiders:Raises", "ZeroDivisionError: division by zero (outsiders.py, line 13)"),
        ("--bots normal,outsiders:Raises --processes 2", "'outsiders:Raises' (deal 1, seat 1, holding"),
        ("--bots normal,outsiders:Quits", "raised SystemExit"),
        ("--bots normal,outsiders:Dies --processes 2", "a process ended"),
        ("--bots normal,outsiders:Leaves", "a process ended with status 0 in deal 1"),
        ("--bots normal,outsiders:Cancelled", "raised CancelledError"),
        ("--bots normal,outsiders:Interrupts", "raised KeyboardInterrupt"),
        ("--bots normal,outsiders:ReturnsShy", "returned <unprintable Shy>, not an action"),
        ("--bots normal,outsiders:RaisesShy", "raised Shy: <unprintable Shy>"),
        ("--bots normal,outsiders:WrapsShy", "returned '<unprintable Action>'"),
        ("--bots normal,outsiders:Wordy", "returned 'stock', not an action"),
        ("--bots normal,outsiders:Illegal", "returned 'play'; view.legal holds stock, take"),
        ("--bots normal,normal --lost easy", "not one of --bots"),
        ("--bots normal,normal --rules ace=odd", "low, high, wrap"),
    ],
)
def test_bad_input_and_bad_bots_are_named(arena, arguments, message):
    status, printed, errors = arena(f"{arguments} --deals 2")
    assert (status, printed) == (2, "")
    assert message in errors
    assert "Traceback" not in errors


def test_matches_need_lives(arena):
    assert "needs rules with lives" in arena("--bots normal,normal --matches 2")[2]


@pytest.mark.parametrize(
    "options", ["--deals 0", "--deals two", "--processes -1", "--deals 1 --matches 1", "--site pife"]
)
def test_senseless_counts_are_refused(arena, options):
    with pytest.raises(SystemExit, match="2"):
        arena(f"--bots normal,normal {options}")


def test_the_manuals_bot_enters_the_arena(tmp_path):
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    source, command = re.search(r"```python\n(.*?)```.*?```sh\npife (.*?)\n", manual, re.DOTALL).groups()
    assert len(source.splitlines()) <= 10
    (tmp_path / "mine.py").write_text(source)
    # Isolated mode leaves the current directory off the path, as an installed `pife` does.
    start = f"import sys; sys.path.append({str(ROOT)!r}); from pife_core.cli import main; sys.exit(main())"
    arguments = [*command.split(), "--deals", "3", "--json"]
    done = subprocess.run([sys.executable, "-I", "-c", start, *arguments], capture_output=True, check=True)
    assert json.loads(done.stdout)["bots"][0]["wins"] > 0


def test_the_interval_is_taken_over_deals():
    assert win_rate([1, 0] * 200, 1) == pytest.approx((0.5, 0.451, 0.549), abs=0.001)
    # Four games that always agree say no more than one.
    assert win_rate([4, 0] * 200, 4) == pytest.approx(win_rate([1, 0] * 200, 1))
    assert win_rate([1, 3] * 200, 4) == pytest.approx((0.5, 0.4755, 0.5245), abs=0.001)


def test_decision_times():
    score = Score()
    for microseconds in [100] * 98 + [12_345, 50_000]:
        score.note_time(microseconds * 1000)
    assert (score.decisions, score.percentile_ms(99), score.mean_ms) == (100, 12, 0.718)
