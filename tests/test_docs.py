"""The examples in the manual are run, and its links are followed."""

import doctest
import re
import shlex
from datetime import date
from pathlib import Path
from typing import get_args

from hypothesis import Phase, example, given

from pife_core import view as view_module
from pife_core.actions import CALL, EventKind, MoveKind
from pife_core.cards import JOKER, parse_cards
from pife_core.cli import main
from pife_core.rules import Rules
from tests.bots.positions import dealt, decisions
from tests.support.examples import examples
from tests.support.protocol import Client
from tests.support.strategies import any_rules, seat_counts, seeds

ROOT = Path(__file__).parents[1]
PYTHON_PAGE = ROOT / "docs" / "python.md"


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(PYTHON_PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_commands_print_what_is_shown(capsys):
    shown = re.findall(r"^\$ pife (.*)\n(.*)\n(…?)", PYTHON_PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert shown
    for command, output, goes_on in shown:
        assert main(shlex.split(command)) == 0
        first, *more = capsys.readouterr().out.splitlines()
        assert (first, bool(more)) == (output, bool(goes_on))


def bots_reference():
    text = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    return text[text.index("### Enter your own bot") : text.index("## How the expert decides")]


@examples(25, phases=[Phase.explicit, Phase.generate])
@given(any_rules, seat_counts, seeds)
@example(Rules.parse("cacheta,call=asked"), 4, 7)
@example(Rules.parse("pifpaf,call=asked,pile=redraw"), 4, 1)
@example(Rules.parse("pile=empty,rediscard=no"), 2, 1)
def test_the_manuals_bot_plays_any_rules_and_never_passes_a_win(rules, seats, seed):
    source, scope = re.search(r"```python\n(.*?)```", bots_reference(), re.DOTALL)[1], {}
    exec(source, scope)
    for view, action in decisions(dealt(rules, seats, seed), scope["Greedy"](seed)):
        assert action == CALL if CALL in view.legal else action in view.legal


def test_the_reference_for_bots_names_every_field_and_kind():
    kinds = [kind for group in (view_module.Phase, MoveKind, EventKind) for kind in get_args(group)]
    assert [name for name in (*view_module.View._fields, *kinds) if f"`{name}`" not in bots_reference()] == []
    numbered = [(card.rank, card.suit, int(card)) for card in parse_cards("AS 10H KC")]
    assert (numbered, JOKER.suit, JOKER) == ([(0, 0, 0), (9, 1, 22), (12, 3, 51)], 4, 52)


def test_the_manuals_link_from_a_friend_is_a_real_one():
    text = (ROOT / "docs" / "practice.md").read_text(encoding="utf-8")
    day, code = re.search(r"\?daily=(\S+)&rival=(\S+)", text).groups()
    number = (date.fromisoformat(day) - date(1970, 1, 1)).days
    assert Client().ask("daily-link", day=number, today=number, rival=code)["sender"] == "Ana"


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
