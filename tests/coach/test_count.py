"""Hints, "why not", reviews, retries, verdicts and puzzles all count the same cards."""

import random
from collections import Counter

from hypothesis import Phase, given

from pife_core.actions import CALL, STOCK, TAKE
from pife_core.analysis.exact import useful_cards
from pife_core.analysis.memory import recall
from pife_core.bots import make_bot
from pife_core.cards import CARDS, names, parse_card
from pife_core.coach import hint, judge
from pife_core.coach.decision import Decision
from pife_core.puzzles.counting import count_discards
from pife_core.rules import BASE
from tests.bots.positions import dealt, decisions
from tests.coach.counting import may_still_come
from tests.support import slow_checker
from tests.support.examples import examples
from tests.support.protocol import Client
from tests.support.strategies import any_rules, seat_counts, seeds


def check_count(played, dice):
    view, left = played.view(played.turn), may_still_come(played)
    decision = Decision(view)
    assert decision.unseen == recall(view).hidden == [left[name] for name in names(CARDS)]
    assert Counter(names(played.stock)) <= left

    def counted(move):
        is_done = move == CALL or decision.outlook(move).distance == 0
        useful = () if is_done else useful_cards(view.table, decision.kept(move))
        return {card: left[str(card)] for card in useful if left[str(card)]}

    advice, move = hint(view), dice.choice(view.legal)
    assert dict(advice.useful) == counted(STOCK if advice.action == TAKE else advice.action)
    verdict = judge(view, move)
    assert verdict.played.outs == sum(counted(move).values())
    assert verdict.better.outs == sum(counted(verdict.best).values())
    if move.card is not None:
        packs = slow_checker.supply(view.rules, view.turned and str(view.turned))
        out = [parse_card(name) for name in (packs - left - Counter(names(view.hand))).elements()]
        as_puzzle = {count.card: count.helpful for count in count_discards(view.table, view.hand, out)}
        assert as_puzzle[move.card] == decision.helping(move)


@examples(20, phases=[Phase.generate])
@given(any_rules, seat_counts, seeds)
def test_the_count_is_the_one_that_the_rounds_events_give(rules, seats, seed):
    played, dice = dealt(rules, seats, seed), random.Random(seed)
    for _ in decisions(played, make_bot("easy", seed)):
        if dice.random() < 0.08:
            check_count(played, dice)


@examples(6, phases=[Phase.generate])
@given(any_rules, seeds)
def test_so_it_is_after_a_reshuffle(rules, seed):
    played, dice = dealt(rules._replace(scoring="wins"), 8, seed), random.Random(seed)
    checked = Counter()
    for view, _ in decisions(played, make_bot("random", seed)):
        reshuffles = sum(event.kind == "reshuffle" for event in view.history)
        if reshuffles and checked[reshuffles] < 3:
            check_count(played, dice)
            checked[reshuffles] += 1
        if reshuffles == 3:
            break
    assert checked or played.outcome


def test_cards_that_rivals_were_seen_to_take_are_not_counted_and_the_hint_says_so():
    client = Client().start(str(BASE), deal=98)
    for _ in range(11):
        client.until(lambda one: one.view["legal"]).ask("act", move=client.ask("hint")["move"])
    best, *others = client.ask("hint")["choices"]
    assert (best["move"], best["outs"]) == ("discard KH", 2)
    assert best["useful"] == [{"card": "4D", "unseen": 1}, {"card": "7D", "unseen": 1}]
    assert next(one["outs"] for one in others if one["move"] == "discard 5D") == 4
    held = {one["seat"]: one["cards"] for one in best["reasons"] if one["kind"] == "held"}
    assert held == {2: ["7D"], 3: ["4D"]}
    assert best["reasons"][0]["kind"] == "looks-ahead"
