"""What speaks for the coach's move."""

from collections.abc import Iterator, Sequence

from pife_core.actions import CALL, DISCARDS, PLAY, STOCK, TAKE, Action
from pife_core.analysis.exact import arrange, lengthen
from pife_core.analysis.outlook import outlook, without
from pife_core.cards import BIT, JOKER, Card
from pife_core.coach.decision import Decision
from pife_core.coach.facts import Fact, FactKind
from pife_core.melds import Group
from pife_core.view import View


def merits(decision: Decision) -> list[Fact]:
    view, best = decision.view, decision.best
    if view.phase == "fold":
        return [wager_fact(decision), *dealt_hand(view)]
    if best == CALL and view.phase == "discard":
        return [Fact("wins-with-ten")]
    if best == STOCK:
        return list(for_the_stock(decision))
    if decision.position(best).distance == 0:
        return [Fact("wins")]
    facts = for_taking(decision) if best.card is None else _for_discarding(decision, best.card)
    return list(facts) or [Fact("judgement")]


def wager_fact(decision: Decision) -> Fact:
    kind: FactKind = "worth-playing" if decision.best == PLAY else "not-worth-playing"
    return Fact(kind, number=round(100 * decision.wager.chance))


def change_in_outs(decision: Decision, before: Action, after: Action) -> Iterator[Fact]:
    """The cards that account for the difference between two moves' outs."""
    old, new = decision.helping(before), decision.helping(after)
    if lost := tuple(card for card in old if card not in new for _ in range(old[card])):
        yield Fact("outs-lost", cards=lost, number=len(lost))
    if gained := tuple(card for card in new if card not in old for _ in range(new[card])):
        yield Fact("outs-gained", cards=gained, number=len(gained))


def dealt_hand(view: View) -> Iterator[Fact]:
    if wilds := tuple(filter(view.table.is_wild, view.hand)):
        yield Fact("wilds-held", cards=wilds)
    elif view.table.wilds:
        yield Fact("no-wilds")
    if keen := sum(event.kind == "play" for event in view.history):
        yield Fact("rivals-in", number=keen)


def for_the_stock(decision: Decision) -> Iterator[Fact]:
    view, now = decision.view, decision.position(STOCK)
    if now.distance == 0:
        yield Fact("complete")
        return
    if TAKE not in view.legal:
        yield Fact("stock-only")
    elif decision.outlook(STOCK).useful & BIT[view.discards[-1]]:
        after = decision.position(TAKE)
        is_narrow = after.distance < now.distance and after.outs < now.outs
        yield Fact("narrow", view.discards[-1], number=after.outs) if is_narrow else Fact("judgement")
    else:
        yield Fact("no-nearer", view.discards[-1])
    yield Fact("stock-odds", number=now.outs, other=sum(decision.unseen))


def for_taking(decision: Decision) -> Iterator[Fact]:
    """Nothing, unless the take lowers the distance or adds outs."""
    view, top = decision.view, decision.view.discards[-1]
    now, after = decision.position(STOCK), decision.position(TAKE)
    if after.distance < now.distance:
        yield Fact("nearer", top, number=after.distance, other=now.distance)
        groups, _ = arrange(view.table, decision.kept(TAKE))
        if joined := next((group for group in groups if top in group.cards and group.holes < 2), None):
            yield Fact("joins", top, joined.cards)
    elif after.distance == now.distance and after.outs > now.outs:
        yield Fact("wider", top, number=after.outs, other=now.outs)
        yield from change_in_outs(decision, STOCK, TAKE)


def _for_discarding(decision: Decision, card: Card) -> Iterator[Fact]:
    view, mine = decision.view, decision.position(DISCARDS[card])
    others = {move.card: decision.position(move) for move in view.legal if move.card not in (None, card)}
    is_nearest = mine.distance == outlook(view.table, view.hand).distance
    if is_nearest and not view.table.is_wild(card):
        yield from _why_it_is_spare(decision, card)
    level = {other: left.outs for other, left in others.items() if left.distance == mine.distance}
    if is_nearest and not level:
        yield Fact("only-nearest")
    elif is_nearest and max(level.values()) < mine.outs:
        runner_up = max(level, key=level.__getitem__)
        yield Fact("most-outs", runner_up, number=mine.outs, other=level[runner_up])
    follower = decision.appraisal.reading.rivals[0]
    seen = decision.appraisal.reading.memory.habits[follower]
    if card in seen.thrown + seen.passed and not view.table.is_wild(card):
        yield Fact("unwanted", card, seat=follower)


def _why_it_is_spare(decision: Decision, card: Card) -> Iterator[Fact]:
    table, hand = decision.view.table, decision.view.hand
    if hand.count(card) > 1:
        yield Fact("twin", card)
        return
    before, _ = arrange(table, hand)
    after, _ = arrange(table, without(hand, card))
    melds = [group for group in after if not group.holes]
    if longer := next((meld for meld in melds if lengthen(table, meld, card)), None):
        yield Fact("spare-end", card, longer.cards)
    elif whole := next((meld for meld in melds if _could_replace_one_of(meld, card)), None):
        yield Fact("spare", card, whole.cards)
    elif moved := _regrouped(card, before, after):
        yield from moved
    elif partners := decision.partners(card, hand):
        yield Fact("partners", card, partners)
    elif wilds := tuple(filter(table.is_wild, hand)):
        yield Fact("loose-but-wild", card, wilds)
    else:
        yield Fact("loose", card)


def _could_replace_one_of(meld: Group, card: Card) -> bool:
    """As the fourth suit could in a set of three, or a natural card where a wild one stands for it."""
    is_of_its_rank = card != JOKER and all(other.rank == card.rank for other in meld.stands_for)
    return is_of_its_rank or card in meld.stands_for


def _regrouped(card: Card, before: Sequence[Group], after: Sequence[Group]) -> list[Fact]:
    """Where the other cards of the meld that this discard breaks go instead."""
    broken = next((set(meld.cards) for meld in before if not meld.holes and card in meld.cards), set())
    return [
        Fact("regroup", min(broken.intersection(group.cards)), group.cards)
        for group in after
        if group.holes < 2 and broken.intersection(group.cards) and not broken.issuperset(group.cards)
    ]
