import io
import re

from pife_core.cli import main


def test_a_match_is_played_to_its_end(capsys, monkeypatch):
    shown = []

    def answer(question):
        shown.append(capsys.readouterr().out)
        if question.startswith("Discard"):
            return re.findall(r"You drew (\w+)", shown[-1])[-1].lower()
        return {"(p)": "p", "(s)": "s", "Ano": "y"}[question[:3]]

    monkeypatch.setattr("builtins.input", answer)
    assert main(["play", "--rules", "cacheta,lives=3", "--seats", "3", "--deal", "7"]) == 0
    text = "".join(shown) + capsys.readouterr().out
    assert all(phrase in text for phrase in ("Round 2.", "Wild:", "You drew from the stock.", "Pife!"))
    assert text.endswith("won the match.\n")


def test_a_bad_answer_is_explained_and_asked_again(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("what\nfold\nt\nKH\n1X\n6s\n"))
    assert main(["play", "--deal", "7"]) == 0
    text = capsys.readouterr().out
    for phrase in ("unknown move 'what'", "it is time to draw", "KH is not in the hand", "unknown card '1x'"):
        assert phrase in text
    assert "You took 6S." in text
    assert "You discarded 6S." in text
