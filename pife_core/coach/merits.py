"""What speaks for the coach's move."""

from collections.abc import Iterator, Sequence

from pife_core.actions import CALL, DISCARDS, PLAY, STOCK, TAKE, Action
from pife_core.analysis.exact import arrange, lengthen
from pife_core.analysis.outlook import count_copies, nearest_discards, outlook, plus, without
from pife_core.cards import BIT, JOKER, Card
from pife_core.coach.decision import Decision
from pife_core.coach.facts import Fact, FactKind
from pife_core.melds import Group
from pife_core.view import View

# With a smaller share of stronger draws than this, they are not what decides for the stock.
_MANY_DRAWS = 1 / 3


def merits(decision: Decision) -> list[Fact]:
    view, best = decision.view, decision.best
    if view.phase == "fold":
        return [wager_fact(decision), *dealt_hand(view)]
    if best == CALL and view.phase == "discard":
        return [Fact("wins-with-ten")]
    if best == STOCK:
        return [*_for_the_stock(decision), *_left_uncounted(decision)]
    if decision.position(best).distance == 0:
        return [Fact("wins")]
    facts = for_taking(decision) if best.card is None else _for_discarding(decision, best.card)
    return [*(list(facts) or [Fact("judgement")]), *_left_uncounted(decision)]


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


def _for_the_stock(decision: Decision) -> Iterator[Fact]:
    view, now = decision.view, decision.position(STOCK)
    if now.distance == 0:
        yield Fact("complete")
        return
    if TAKE not in view.legal:
        yield Fact("stock-only")
    elif decision.outlook(STOCK).useful & BIT[view.discards[-1]]:
        yield _despite_a_nearer_take(decision)
    else:
        yield Fact("no-nearer", view.discards[-1])
    yield Fact("stock-odds", number=now.outs, other=sum(decision.unseen))


def _despite_a_nearer_take(decision: Decision) -> Fact:
    """A nearer hand always has fewer outs, so the take is set beside the draws that would come as near."""
    view, taken = decision.view, decision.position(TAKE)
    if taken.distance >= decision.position(STOCK).distance:
        return Fact("judgement")

    def most_outs_with(card: Card) -> int:
        useful_after = nearest_discards(view.table, plus(view.hand, card))[1]
        return max(count_copies(useful, decision.unseen) for useful in useful_after.values())

    helping, unseen = decision.helping(STOCK), sum(decision.unseen)
    stronger = sum(copies for card, copies in helping.items() if most_outs_with(card) > taken.outs)
    if stronger >= _MANY_DRAWS * unseen:
        return Fact("weak-step", view.discards[-1], number=stronger, other=unseen)
    return Fact("stock-ahead", view.discards[-1])


def _left_uncounted(decision: Decision) -> Iterator[Fact]:
    """Why the count is lower than the cards face up would make it."""
    useful = decision.outlook(decision.best).useful
    for seat in decision.rivals:
        if held := tuple(card for card in decision.memory.habits[seat].holding if useful & BIT[card]):
            yield Fact("held", cards=held, seat=seat)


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
    spare = list(_why_it_is_spare(decision, card)) if is_nearest and not view.table.is_wild(card) else []
    level = {other: left.outs for other, left in others.items() if left.distance == mine.distance}
    runner_up = max(level, key=level.__getitem__, default=None)
    if runner_up is not None and level[runner_up] > mine.outs and not view.table.is_wild(runner_up):
        yield from _despite_fewer_outs(decision, card, runner_up, spare)
    else:
        yield from spare
    if is_nearest and not level:
        yield Fact("only-nearest")
    elif is_nearest and runner_up is not None and level[runner_up] < mine.outs:
        yield Fact("most-outs", runner_up, number=mine.outs, other=level[runner_up])
    follower = decision.rivals[0]
    seen = decision.memory.habits[follower]
    if card in seen.thrown + seen.passed and not view.table.is_wild(card):
        yield Fact("unwanted", card, seat=follower)


def _despite_fewer_outs(decision: Decision, card: Card, wider: Card, spare: list[Fact]) -> list[Fact]:
    """That a card can be spared is reason enough only if it goes with nothing."""
    if decision.chance(DISCARDS[wider]) > decision.chance(DISCARDS[card]):
        return spare
    hand_after = decision.appraisal.hand_after
    estimate = Fact("safer" if hand_after(wider) >= hand_after(card) else "looks-ahead", wider)
    is_loose = any(fact.kind in ("loose", "loose-but-wild", "twin") for fact in spare)
    return [*spare, estimate] if is_loose else [estimate, *spare]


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
