"""What a player could check against a move, beside the coach's. With nothing to show, it is no mistake."""

from collections.abc import Iterator

from pife_core.actions import CALL, DISCARDS, FOLD, PASS, STOCK, TAKE, Action
from pife_core.analysis.exact import arrange
from pife_core.cards import BIT, Card
from pife_core.coach.decision import Decision
from pife_core.coach.facts import Fact, FactKind
from pife_core.coach.merits import change_in_outs, dealt_hand, for_taking

# A dealt hand this near is plainly worth playing, as is one with a wild card. Only a further one is not.
_NEAR_ENOUGH = 2
_LEFT_ON_THE_PILE: dict[FactKind, FactKind] = {"nearer": "leaves-nearer", "wider": "leaves-wider"}


def objections(decision: Decision, action: Action) -> list[Fact]:
    view, best = decision.view, decision.best
    played, better = decision.position(action), decision.position(best)
    if action == best:
        return []
    if view.phase == "fold":
        promising = played.distance <= _NEAR_ENOUGH or view.table.count_wilds(view.hand) > 0
        plain = promising if action == FOLD else played.distance > _NEAR_ENOUGH
        return [Fact("dealt-distance", number=played.distance), *dealt_hand(view)] if plain else []
    if action == PASS or (best != STOCK and better.distance == 0 and played.distance > 0):
        return [Fact("misses-win")]
    if best == CALL:
        return [Fact("misses-ten")] if view.rules.has_lives else []
    if action == STOCK:
        merits = (fact for fact in for_taking(decision) if fact.kind != "joins")
        return [fact._replace(kind=_LEFT_ON_THE_PILE.get(fact.kind, fact.kind)) for fact in merits]
    if action == TAKE:
        is_idle = better.distance > 0 and not decision.outlook(STOCK).useful & BIT[view.discards[-1]]
        return list(_against_taking(decision)) if is_idle else []
    if action.card is None or best.card is None or played.distance == 0:
        return []
    return list(_against_discarding(decision, action.card, best.card))


def _against_taking(decision: Decision) -> Iterator[Fact]:
    now, after = decision.position(STOCK), decision.position(TAKE)
    if after.distance > now.distance:
        yield Fact("further", number=after.distance, other=now.distance)
    else:
        yield Fact("still-as-far", decision.view.discards[-1], number=after.distance)
    if now.outs:
        yield Fact("spends-draw", number=now.outs, other=sum(decision.unseen))


def _against_discarding(decision: Decision, card: Card, best: Card) -> Iterator[Fact]:
    table, move, best_move = decision.view.table, DISCARDS[card], DISCARDS[best]
    played, better = decision.position(move), decision.position(best_move)
    if table.is_wild(card) and not table.is_wild(best):
        yield Fact("wild-card", card)
    if played.distance > better.distance:
        groups, loose = arrange(table, decision.view.hand)
        broken = [group.cards for group in groups if card in group.cards and group.holes < 2]
        if broken and card not in loose:
            yield Fact("breaks", card, broken[0])
        yield Fact("further", number=played.distance, other=better.distance)
        return
    if played.distance == better.distance and played.outs < better.outs:
        yield Fact("fewer-outs", number=played.outs, other=better.outs)
        yield from change_in_outs(decision, best_move, move)
    elif played.outs == 0 and better.outs > 0:
        yield Fact("dead")
    feeds, best_feeds = list(_feeding(decision, card)), list(_feeding(decision, best))
    if _cards_named(feeds) > _cards_named(best_feeds):
        yield from feeds


def _cards_named(facts: list[Fact]) -> int:
    return sum(len(fact.cards) for fact in facts)


def _feeding(decision: Decision, card: Card) -> Iterator[Fact]:
    """The seats that could get this card, and were seen to take cards that go with it."""
    rivals = decision.rivals
    for seat in rivals if decision.view.rules.claim else rivals[:1]:
        if taken := decision.partners(card, decision.memory.habits[seat].holding):
            yield Fact("feeds", card, taken, seat=seat)
