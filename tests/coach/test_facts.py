"""Every fact that the coach states is worked out again here, from the round itself and the slow checker."""

import random
from collections import Counter
from typing import get_args

import pytest
from hypothesis import Phase, given

from pife_core.actions import CALL, DISCARDS, STOCK, TAKE
from pife_core.analysis.exact import distance, useful_cards
from pife_core.bots import make_bot
from pife_core.cards import JOKER, PACK, names
from pife_core.coach import hint, judge
from pife_core.coach.decision import Decision
from pife_core.coach.facts import FactKind
from pife_core.coach.options import ranked_options
from tests.bots.positions import dealt, decisions
from tests.coach.counting import may_still_come
from tests.support import slow_checker
from tests.support.examples import examples
from tests.support.protocol import Client
from tests.support.strategies import any_rules, seat_counts, seeds


class Truth:
    """One method for each kind of fact. It is given the fact and the option that it was stated of."""

    def __init__(self, played, options):
        self.played, self.options, self.best = played, {each.action: each for each in options}, options[0]
        self.hand, self.top = played.hands[played.turn], played.discards[-1:]
        self.turned = played.turned and str(played.turned)
        self.wild = slow_checker.wild_cards(played.rules, self.turned)
        self.unseen = may_still_come(played)

    def kept(self, option):
        cards = Counter(self.hand + self.top * (option.action == TAKE))
        return list((cards - Counter([option.then or option.action.card])).elements())

    def helping(self, cards):
        useful = useful_cards(self.played.table, cards) if self.far(cards) else []
        return {card: self.unseen[str(card)] for card in useful if self.unseen[str(card)]}

    def far(self, cards):
        return distance(self.played.table, cards)

    def is_meld(self, cards):
        return slow_checker.is_meld(names(cards), self.played.rules, self.turned)

    def is_begun(self, cards):
        return self.is_meld(cards) or any(self.is_meld([*cards, card]) for card in PACK)

    def go_together(self, one, other):
        plain = self.played.rules._replace(wild="none", jokers=False)
        thirds = () if JOKER in (one, other) else PACK
        return any(slow_checker.is_meld(names([one, other, third]), plain, None) for third in thirds)

    def holds(self, cards, among):
        return bool(cards) and Counter(cards) <= Counter(among)

    def took(self, fact):
        taken = [event.card for event in self.played.history if event[:2] == ("take", fact.seat)]
        return self.holds(fact.cards, taken) and self.holds(fact.cards, self.played.hands[fact.seat])

    def other_discards(self, option):
        return [each for each in self.options.values() if each.action.card is not None and each != option]

    def wins(self, fact, option):
        if option.action == CALL:
            return self.far(self.hand + self.top) == 0
        return slow_checker.is_complete(names(self.kept(option)), self.played.rules, self.turned)

    def wins_with_ten(self, fact, option):
        return len(self.hand) == 10 and self.complete(fact, option)

    def complete(self, fact, option):
        return slow_checker.is_complete(names(self.hand), self.played.rules, self.turned)

    def twin(self, fact, option):
        return self.hand.count(fact.card) == 2

    def spare_end(self, fact, option):
        stays = self.holds(fact.cards, self.kept(option)) and self.is_meld(fact.cards)
        return stays and self.is_meld([*fact.cards, fact.card])

    def spare(self, fact, option):
        swapped = [[*fact.cards[:at], fact.card, *fact.cards[at + 1 :]] for at in range(len(fact.cards))]
        stays = self.holds(fact.cards, self.kept(option)) and self.is_meld(fact.cards)
        return stays and any(map(self.is_meld, swapped))

    def regroup(self, fact, option):
        return (
            fact.card in fact.cards
            and self.holds(fact.cards, self.kept(option))
            and self.is_begun(fact.cards)
        )

    def joins(self, fact, option):
        return [fact.card] == self.top and self.regroup(fact, self.options[TAKE])

    def loose(self, fact, option):
        """With no `cards`, it also claims that the hand has no wild card."""
        wilds = sorted(card for card in self.hand if str(card) in self.wild)
        is_alone = not any(self.go_together(fact.card, card) for card in self.kept(option))
        return is_alone and sorted(fact.cards) == wilds

    loose_but_wild = loose

    def partners(self, fact, option):
        kept = self.kept(option)
        together = {card for card in kept if self.go_together(fact.card, card)}
        return together == set(fact.cards) and self.far(kept) == self.far(self.hand)

    def only_nearest(self, fact, option):
        return all(each.position.distance > option.position.distance for each in self.other_discards(option))

    def most_outs(self, fact, option):
        far = option.position.distance
        outs = [each.position.outs for each in self.other_discards(option) if each.position.distance <= far]
        named = self.options[DISCARDS[fact.card]].position
        return option.position.outs == fact.number > fact.other == max(outs) and named == (far, fact.other)

    def unwanted(self, fact, option):
        pile, shunned = [self.played.first_discard], set()
        for kind, seat, card in self.played.history:
            pile = [*pile, card] if kind == "discard" else pile[:-1] if kind == "take" else pile
            shunned |= {pile[-1]} if seat == fact.seat and kind in ("stock", "discard") else set()
        return fact.card in shunned

    def nearer(self, fact, option):
        return self.options[TAKE].position.distance == fact.number < fact.other == self.far(self.hand)

    def wider(self, fact, option):
        now, after = self.options[STOCK].position, self.options[TAKE].position
        return after == (now.distance, fact.number) and fact.number > fact.other == now.outs

    def weak_step(self, fact, option):
        taken = self.options[TAKE].position

        def most_outs_with(drawn):
            ten = [*self.hand, drawn]
            nines = {card: list((Counter(ten) - Counter([card])).elements()) for card in ten}
            near = [card for card in nines if self.far(nines[card]) == taken.distance]
            thrown = [card for card in near if str(card) not in self.wild] or near
            return max(sum(self.helping(nines[card]).values()) for card in thrown)

        helping = self.helping(self.hand)
        stronger = sum(helping[card] for card in helping if most_outs_with(card) > taken.outs)
        return self.stock_ahead(fact, option) and (fact.number, fact.other) == (stronger, self.unseen.total())

    def stock_ahead(self, fact, option):
        take, stock = self.chances(self.options[TAKE])
        is_nearer = self.options[TAKE].position.distance < self.far(self.hand)
        return [fact.card] == self.top and is_nearer and take <= stock

    def looks_ahead(self, fact, option):
        other = self.options[DISCARDS[fact.card]]
        theirs, mine = self.chances(other)
        is_wider = other.position.distance == option.position.distance and other.position > option.position
        return is_wider and theirs <= mine

    def safer(self, fact, option):
        return self.looks_ahead(fact, option) and self.riskier(fact, self.options[DISCARDS[fact.card]])

    def no_nearer(self, fact, option):
        return [fact.card] == self.top and self.far(self.hand + self.top) == self.far(self.hand)

    def stock_odds(self, fact, option):
        return (fact.number, fact.other) == (sum(self.helping(self.hand).values()), self.unseen.total())

    def stock_only(self, fact, option):
        return self.played.legal() == (STOCK,)

    def misses_win(self, fact, option):
        return self.best.facts[0].kind in ("wins", "wins-with-ten") and not (
            option.action.card is not None and self.wins(fact, option)
        )

    def misses_ten(self, fact, option):
        return self.wins_with_ten(fact, option) and self.wins(fact, option) and self.played.rules.has_lives

    def wild_card(self, fact, option):
        return fact.card == option.action.card and str(fact.card) in self.wild

    def breaks(self, fact, option):
        return fact.card in fact.cards and self.holds(fact.cards, self.hand) and self.is_begun(fact.cards)

    def further(self, fact, option):
        return option.position.distance == fact.number > fact.other == self.best.position.distance

    def fewer_outs(self, fact, option):
        return option.position.outs == fact.number < fact.other == self.best.position.outs

    def compared(self, option):
        """The helping cards that the sentences go from, and those that they go to."""
        before, after = (
            (self.best, option) if option.action.card is not None else map(self.options.get, (STOCK, TAKE))
        )
        return Counter(before.helping), Counter(after.helping)

    def outs_lost(self, fact, option):
        before, after = self.compared(option)
        return Counter(fact.cards) == before - after and fact.number == len(fact.cards) > 0

    def outs_gained(self, fact, option):
        before, after = self.compared(option)
        return Counter(fact.cards) == after - before and fact.number == len(fact.cards) > 0

    def leaves_nearer(self, fact, option):
        return option.action == STOCK and self.nearer(fact, option)

    def leaves_wider(self, fact, option):
        return option.action == STOCK and self.wider(fact, option)

    def still_as_far(self, fact, option):
        return self.no_nearer(fact, option) and fact.number == option.position.distance == self.far(self.hand)

    def spends_draw(self, fact, option):
        return option.action == TAKE and fact.number > 0 and self.stock_odds(fact, option)

    def not_needed(self, fact, option):
        return [fact.card] == self.top and self.complete(fact, option)

    def is_nearer(self, fact, option):
        return option.position.distance == fact.number < fact.other == self.best.position.distance

    def has_more_outs(self, fact, option):
        return option.position.outs == fact.number > fact.other == self.best.position.outs

    def more_outs(self, fact, option):
        return self.has_more_outs(fact, option) and option.position.distance == self.best.position.distance

    def more_but_further(self, fact, option):
        return self.has_more_outs(fact, option) and option.position.distance > self.best.position.distance

    def chances(self, option):
        decision = Decision(self.played.view(self.played.turn))
        return [round(100 * decision.chance(each.action)) for each in (option, self.best)]

    def outweighed(self, fact, option):
        return self.chances(option) == [fact.number, fact.other] and fact.number < fact.other

    def close_call(self, fact, option):
        mine, best = self.chances(option)
        return mine >= best and self.judgement(fact, option)

    def riskier(self, fact, option):
        appraisal = Decision(self.played.view(self.played.turn)).appraisal
        mine, best = (
            appraisal.after_throwing(each.action.card) / appraisal.hand_after(each.action.card)
            for each in (option, self.best)
        )
        return mine < best

    def worth_playing(self, fact, option):
        advice = hint(self.played.view(self.played.turn))
        return (advice.reason == "play") == (fact.kind == "worth-playing") and fact.number == round(
            100 * advice.chance
        )

    not_worth_playing = worth_playing

    def dead(self, fact, option):
        return not option.helping

    def held(self, fact, option):
        return self.took(fact) and set(fact.cards) <= set(useful_cards(self.played.table, self.kept(option)))

    def feeds(self, fact, option):
        return self.took(fact) and all(self.go_together(fact.card, card) for card in fact.cards)

    def equal(self, fact, option):
        return option.position == self.best.position

    def judgement(self, fact, option):
        """It claims only that the coach does not call the move a mistake."""
        return not judge(self.played.view(self.played.turn), option.action).mistake

    def dealt_distance(self, fact, option):
        return fact.number == self.far(self.hand)

    def wilds_held(self, fact, option):
        return sorted(fact.cards) == sorted(card for card in self.hand if str(card) in self.wild) != []

    def no_wilds(self, fact, option):
        return bool(self.wild) and not set(names(self.hand)) & set(self.wild)

    def rivals_in(self, fact, option):
        return fact.number == sum(action.kind == "play" for action in self.played.actions)


def check_every_fact(played):
    options = ranked_options(Decision(played.view(played.turn)))
    truth = Truth(played, options)
    assert sorted(map(str, truth.options)) == sorted(map(str, played.legal()))
    for option in options:
        if option.action != CALL:
            kept = truth.kept(option)
            assert (option.position.distance, option.helping) == (truth.far(kept), truth.helping(kept))
            assert option.position.outs == sum(option.helping.values())
        assert option.facts
        for fact in option.facts:
            assert getattr(truth, fact.kind.replace("-", "_"))(fact, option), (fact, played.view(played.turn))


def test_every_kind_of_fact_has_a_check():
    assert [kind for kind in get_args(FactKind) if not hasattr(Truth, kind.replace("-", "_"))] == []


@pytest.mark.parametrize(("deal", "kind"), [(46, "weak-step"), (65, "stock-ahead"), (98, "looks-ahead")])
def test_the_rare_reasons_for_a_move_that_a_count_is_against_come_first_and_are_true(deal, kind):
    client = Client().start(deal=deal)
    while client.until(lambda one: one.view["legal"]).ask("hint")["choices"][0]["reasons"][0]["kind"] != kind:
        client.ask("act", move=client.ask("hint")["move"])
        assert client.phase != "over"
    check_every_fact(client.table.round)


# A smaller seed is no simpler a round, so there is nothing to shrink.
@examples(40, phases=[Phase.generate])
@given(any_rules, seat_counts, seeds)
def test_each_fact_is_true_of_the_position(rules, seats, seed):
    played, dice = dealt(rules, seats, seed), random.Random(seed)
    for view, _ in decisions(played, make_bot("easy", seed)):
        if CALL in view.legal or dice.random() < 0.08:
            check_every_fact(played)


@examples(25, phases=[Phase.generate])
@given(any_rules, seat_counts, seeds)
def test_a_mistake_always_comes_with_a_reason_that_can_be_checked(rules, seats, seed):
    played, dice = dealt(rules, seats, seed), random.Random(seed)
    for view, _ in decisions(played, make_bot("easy", seed)):
        if dice.random() < 0.1:
            option = dice.choice(ranked_options(Decision(view)))
            verdict = judge(view, option.action)
            kinds = {fact.kind for fact in option.facts}
            assert not verdict.mistake or (kinds and not kinds & {"equal", "judgement", "close-call"})
            if verdict.mistake and verdict.better.distance > verdict.played.distance:
                assert kinds & {"dead", "feeds", "wild-card"}
