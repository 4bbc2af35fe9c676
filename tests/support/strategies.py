"""Hypothesis strategies for rules and hands."""

from hypothesis import strategies as st

from pife_core.rules import CHOICES, Rules
from tests.support import slow_checker

seeds = st.integers(0, 2**32)
seat_counts = st.integers(2, 8)
any_rules = st.fixed_dictionaries(
    {option: st.sampled_from(values) for option, values in CHOICES.items()} | {"lives": st.integers(1, 4)}
).map(lambda options: Rules.parse(",".join(f"{option}={value}" for option, value in options.items())))


@st.composite
def crowded_hands(draw, rules_strategy=any_rules, may_be_ten=True):
    """(rules, turned, card names) from a few ranks and the wilds, so melds overlap and copies run out."""
    rules = draw(rules_strategy)
    random = draw(st.randoms(use_true_random=True))
    start, span, suits = (
        random.choice([0, 5, 10, 11]),
        *random.choice([(2, 4), (3, 4), (4, 3), (6, 1), (7, 2), (10, 1), (13, 4)]),
    )
    near = [slow_checker.RANKS[(start + step) % 13] + suit for step in range(span) for suit in "HSDC"[:suits]]
    turned = None if rules.wild == "none" else random.choice(near)
    wanted = {*near, *(slow_checker.wild_cards(rules, turned) if random.random() < 0.6 else ())}
    pool = [card for card in slow_checker.supply(rules, turned).elements() if card in wanted]
    return rules, turned, random.sample(pool, 9 + (may_be_ten and rules.ten and random.random() < 0.5))
