import json
import subprocess
import sys

import pytest

from pife_core.cli import main

WINNER = "AS 2S 3S 7H 7D 7C JD QD KD"
NEARLY = "as, 2s, 3s, 7♥, 7♦, 7♣, td, jd, 2c"


def check(*arguments, typed=b""):
    done = subprocess.run(
        [sys.executable, "-m", "pife_core", "check", *arguments],
        input=typed,
        capture_output=True,
        check=False,
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def test_a_verdict_either_way_exits_zero(capsys):
    assert main(["check", "--json", WINNER]) == main(["check", "--json", *NEARLY.split()]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {
            "complete": True,
            "melds": [["AS", "2S", "3S"], ["7H", "7D", "7C"], ["JD", "QD", "KD"]],
            "distance": 0,
        },
        {"complete": False, "melds": [["AS", "2S", "3S"], ["7H", "7D", "7C"]], "distance": 1},
    ]


def test_the_verdict_in_words(capsys):
    main(["check", NEARLY])
    main(["check", "--rules", "cacheta", "--turned", "6h", "4S 7D 6S 2C 2D 2S KC KD KS"])
    main(["check", "--rules", "ten=yes", WINNER, "9H"])
    assert capsys.readouterr().out.splitlines() == [
        "1 from Pife: [AS 2S 3S] [7H 7D 7C] (10D JD) 2C; helped by 9D QD",
        "Pife! [2S 2D 2C] [4S 7D=5S 6S] [KS KD KC]",
        "Complete after a discard: [AS 2S 3S] [7H 7D 7C] [JD QD KD] 9H",
    ]


def test_ten_cards_are_taken_under_any_rules_when_their_discards_are_asked_for(capsys):
    assert main(["check", WINNER, "4S"]) == 2
    main(["check", "--discards", WINNER, "4S"])
    main(["check", "--discards", "--rules", "ten=yes", WINNER, "4S"])
    main(["check", "--discards", "--json", WINNER, "4S"])
    main(["check", "--discards", "--json", NEARLY, "KS"])
    words, with_ten, *objects = capsys.readouterr().out.splitlines()
    assert words.startswith("Complete after a discard: ")
    assert words.endswith("; discard AS or 4S to win")
    assert with_ten == "Pife! [AS 2S 3S 4S] [7H 7D 7C] [JD QD KD]; discard AS or 4S to win with nine"
    assert [(each["complete"], each["distance"], each["discards"]) for each in map(json.loads, objects)] == [
        (False, 0, ["AS", "4S"]),
        (False, 1, []),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_is_read_however_it_was_saved(encoding):
    status, lines, _ = check("--json", "-", typed=f"\r\n{WINNER}\r\n \r\n{NEARLY}".encode(encoding))
    assert (status, [json.loads(line)["distance"] for line in lines]) == (0, [0, 1])


def test_a_bad_line_is_named_and_the_others_are_still_judged():
    status, lines, errors = check(
        "-", typed=f"{WINNER}\n\nAS 2S\n{WINNER[:-1]}X\n{WINNER}\n".encode() + b"\xff\n"
    )
    assert (status, len(lines)) == (2, 2)
    assert "line 3: a hand has 9 (or 10 with ten=yes) cards, not 2" in errors
    assert "line 4: unknown card 'KX'" in errors
    assert "line 6: unknown card" in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--rules", "cacheta", WINNER], "--turned: wild=colour needs the turned card"),
        (["--rules", "sets=five", WINNER], "three, four, doubled"),
        (["AS AS AS 7H 7D 7C JD QD KD"], "line 1: 3 copies of AS"),
        ([""], "not 0"),
    ],
)
def test_bad_input_exits_two(capsys, arguments, message):
    assert main(["check", *arguments]) == 2
    assert message in capsys.readouterr().err
