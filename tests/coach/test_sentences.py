"""The coach as a reader gets it: the page's own templates, in both languages, read back from their words."""

import json
import random
import re
import subprocess
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

from hypothesis import Phase, given

from pife_core.actions import parse_action
from pife_core.api import coaching
from pife_core.bots import make_bot
from pife_core.cards import names
from pife_core.coach.decision import Decision
from pife_core.coach.verdicts import solves, verdict_on
from pife_core.rules import BASE
from tests.bots.positions import dealt, decisions
from tests.support.examples import examples
from tests.support.strategies import any_rules, seat_counts, seeds

WORDS = {
    "en": {
        "change": r"from (\d+) to (\d+)",
        "lost": r"No longer helping \((\d+)\): ([^.]*)",
        "gained": r"Newly helping \((\d+)\): ([^.]*)",
        "standing": r"(\d+) cards? from Pife · (\d+) unseen",
        "after": r"After (?:taking it and )?throwing \[(\w+)\]",
        "admits": r"True, [^.]*?(\d+)[^.]*? against (\d+)",
    },
    "pt-BR": {
        "change": r"de (\d+) para (\d+)",
        "lost": r"Deixam? de servir (\d+): ([^.]*)",
        "gained": r"Passam? a servir (\d+): ([^.]*)",
        "standing": r"(Na boa|\d+(?= cartas))[^·.:\d]* · (\d+) cartas? serve",
        "after": r"(?:Pegando e j|J)ogando \[(\w+)\]:",
        "admits": r"É verdade [^.]*?(\d+)[^.]*? contra (\d+)",
    },
}


class Sheet(HTMLParser):
    """The text under each move, the text under none, and what shows before anything is unfolded."""

    def __init__(self, html):
        super().__init__()
        self.open, self.blocks, self.stray, self.unfolded = [], [], "", ""
        self.opening = re.search(r'"hint-reason">(.*?)</p>', html)[1]
        self.feed(re.sub(r"\s+", " ", html))

    def handle_starttag(self, tag, attributes):
        move = dict(attributes).get("data-choice")
        self.blocks += [[move, ""]] if move else []
        self.open.append((tag, self.blocks[-1] if move else None))

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, text):
        if block := next((block for _, block in reversed(self.open) if block), None):
            block[1] += text
        else:
            self.stray += text
        if all(tag != "details" for tag, _ in self.open):
            self.unfolded += text


def hint_at(view, dice=None):
    seats = [{"name": "", "bot": None if seat == view.seat else "normal"} for seat in range(len(view.lives))]
    shown = {"seats": seats, "discards": names(view.discards), "phase": view.phase}
    picked = str(dice.choice(view.hand)) if dice and dice.random() < 0.5 else None
    return {"advice": coaching.advice(view), "view": shown, "picked": picked}


def read_all(hints):
    script = Path(__file__).with_name("render.js")
    printed = subprocess.run(["node", script], input=json.dumps(hints).encode(), capture_output=True)
    assert not printed.stderr, printed.stderr.decode()
    met = Counter()
    for language, sheets in json.loads(printed.stdout).items():
        for hint, html in zip(hints, sheets, strict=True):
            met.update((language, kind) for kind in read(WORDS[language], hint, Sheet(html)))
    return met


def read(words, hint, sheet):
    """Yields the kinds of sentence that it has met and checked."""
    choices = {choice["move"]: choice for choice in hint["advice"]["choices"]}
    best = choices[hint["advice"]["move"]]
    assert not re.search(r"\d", sheet.stray)
    if hint["picked"] is None:
        assert sheet.unfolded.count(".") == 1, sheet.unfolded
    for move, text in sheet.blocks:
        choice = choices[move]
        assert not re.search(r"undefined|null|[{}]", text), text
        for far, outs in re.findall(words["standing"], text):
            assert (1 if far == "Na boa" else int(far), int(outs)) == (choice["distance"], choice["outs"]), (
                text
            )
            yield "standing"
        for card in re.findall(words["after"], text):
            assert card == (choice["discard"] or move.split()[1]), text
        for before, after in re.findall(words["change"], text):
            assert int(after) - int(before) == named(words["gained"], text) - named(words["lost"], text), text
            yield "change"
        if choice is best or not best["distance"] or hint["view"]["phase"] == "fold":
            continue
        if choice["distance"] < best["distance"] or choice["outs"] > best["outs"]:
            figure = "distance" if choice["distance"] < best["distance"] else "outs"
            assert re.findall(words["admits"], text) == [(str(choice[figure]), str(best[figure]))], text
            assert text.count(".") > 1, text
            yield f"admits for {move.split()[0]}"
        if move in ("stock", "take"):
            assert sheet.opening not in text, text


def named(pattern, text):
    """The copies that a sentence lists, which must be as many as it says."""
    said, cards = next(iter(re.findall(pattern, text)), (0, ""))
    assert sum(map(int, re.findall(r"\]×(\d)", cards))) == int(said), text
    return int(said)


def test_every_hint_of_the_first_forty_deals_adds_up_for_a_reader(is_sweep):
    hints, dice, others = [], random.Random(1), make_bot("normal", 1)
    for deal in range(1, 41 if is_sweep else 11):
        played = dealt(BASE, 4, deal)
        while played.outcome is None:
            view = played.view(played.turn)
            hints += [hint_at(view, dice)] if view.seat == 0 else []
            played.apply(others.choose(view) if view.seat else parse_action(hints[-1]["advice"]["move"]))
    met = read_all(hints)
    kinds = ("standing", "change", "admits for take", "admits for stock", "admits for discard")
    assert min(met[language, kind] for language in WORDS for kind in kinds) > (20 if is_sweep else 2)


def test_hints_add_up_for_a_reader_under_any_rules():
    hints = []

    @examples(20, phases=[Phase.generate])
    @given(any_rules, seat_counts, seeds)
    def collect(rules, seats, seed):
        dice = random.Random(seed)
        for view, _ in decisions(dealt(rules, seats, seed), make_bot("easy", seed)):
            if dice.random() < 0.1:
                hints.append(hint_at(view, dice))

    collect()
    met = read_all(hints)
    assert min(met[language, "change"] for language in WORDS) > 20


def shows_fault(fault, decision, move):
    """By what a player can count, and not by the coach's own objections."""
    mine, best = decision.position(move), decision.position(decision.best)
    if fault == "fewer-outs":
        return (-mine.distance, mine.outs) < (-best.distance, best.outs)
    if fault == "threw-wild":
        return decision.view.table.is_wild(move.card)
    return fault in ("further", "missed-win") and mine.distance > best.distance


@examples(15, phases=[Phase.generate])
@given(any_rules, seat_counts, seeds)
def test_no_retry_accepts_the_fault_that_it_is_retrying(rules, seats, seed):
    dice = random.Random(seed)
    for view, _ in decisions(dealt(rules, seats, seed), make_bot("easy", seed)):
        if dice.random() < 0.1:
            decision, retried = Decision(view), dice.choice(view.legal)
            verdict = verdict_on(decision, retried)
            accepted = [move for move in view.legal if solves(decision, move, retried)]
            assert decision.best in accepted
            assert not (verdict.mistake and retried in accepted)
            assert [move for move in accepted if shows_fault(verdict.reason, decision, move)] == []
