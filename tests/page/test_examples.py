"""The cards that the reading sections and the new-game screen show are judged by the engine."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from pife_core.cards import cards_in, names, parse_card, parse_cards
from pife_core.melds import meld_table, split
from pife_core.rules import BASE, CHOICES, Rules
from tests.support import slow_checker

SITE = Path(__file__).parents[2] / "site"
EXAMPLES = json.loads((SITE / "examples.json").read_text(encoding="utf-8"))
# Melds that share no rank with each other's ends, to fill an example up to nine cards.
PADDING = {0: "", 4: "5H 6H 7H 8H", 5: "4H 5H 6H 7H 8H", 6: "10S 10H 10D JS JH JD"}
CASES = [("base", example) for example in EXAMPLES["base"].values()] + [
    (example.get("try") or example.get("with") or setting, example)
    for setting, example in EXAMPLES["house"].items()
]
CASES += [(example["rules"], example) for example in EXAMPLES["games"].values()]


@pytest.mark.parametrize(("rules", "example"), CASES)
def test_an_example_is_what_it_claims_to_be(rules, example):
    rules, turned = Rules.parse(rules), example.get("turned") or example.get("under")
    table = meld_table(rules, turned and parse_card(turned))
    assert all(slow_checker.is_meld(meld.split(), rules, turned) for meld in example["melds"]) == example.get(
        "valid", False
    )
    shown = " ".join(example["melds"]).split()
    assert set(shown) & set(names(cards_in(table.wilds))) == set(example.get("wild", "").split())
    if len(shown) >= 3:
        hand = parse_cards(" ".join([*shown, PADDING[max(0, 9 - len(shown))]]))
        assert bool(split(table, hand)) == example["valid"]


def test_every_value_has_an_example_and_every_house_rule_can_be_tried():
    for option, values in CHOICES.items():
        assert f"{option}={values[0]}" in EXAMPLES["house"]
        for value in values[1:]:
            assert Rules.parse(EXAMPLES["house"][f"{option}={value}"]["try"]).options()[option] == value


@pytest.mark.parametrize("reading", sorted(SITE.glob("locales/*/reading.html")))
def test_each_figure_is_captioned_with_its_verdict(reading):
    figures = re.findall(r'<figure class="(\w+)">\{\{>([\w-]+)', reading.read_text(encoding="utf-8"))
    judged = EXAMPLES["base"] | EXAMPLES["games"]
    verdicts = {name: example["valid"] for name, example in judged.items() if "valid" in example}
    assert {name: kind == "legal" for kind, name in figures} == verdicts


@pytest.mark.parametrize("reading", sorted(SITE.glob("locales/*/reading.html")))
def test_the_strategy_chapter_counts_the_cards_that_would_make_a_meld(reading):
    shown = dict(re.findall(r"\{\{>([\w-]+)\}\}<figcaption><b>(\d+) ", reading.read_text(encoding="utf-8")))
    assert len(shown) == 6
    for name, stated in shown.items():
        held = EXAMPLES["strategy"][name]["melds"][0].split()
        unseen = slow_checker.supply(BASE, None) - Counter(held)
        helping = [
            card
            for card in unseen.elements()
            if any(slow_checker.is_meld([*two, card], BASE, None) for two in combinations(held, 2))
        ]
        assert len(helping) == int(stated), name
