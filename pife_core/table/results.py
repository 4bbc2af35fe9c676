"""The end of a round, when every hand is shown."""

from collections.abc import Sequence

from pife_core.actions import SeatIndex
from pife_core.analysis.exact import distance
from pife_core.cards import Card
from pife_core.messages.seat import Decider, Fate, Headline, Mood, Result, ShownHand
from pife_core.round import Outcome, Round
from pife_core.table.hands import arranged
from pife_core.table.rules_view import game_of
from pife_core.table.seats import people
from pife_core.table.table import Table


def result_of(table: Table, me: SeatIndex | None) -> Result | None:
    played, outcome = table.round, table.round.outcome
    if outcome is None:
        return None
    with_discard = bool(outcome.melds) and not outcome.with_ten
    return {
        "reason": outcome.reason,
        "winner": outcome.winner,
        "ten": outcome.with_ten,
        "decider": _decider(played) if outcome.melds else None,
        "thrown": str(played.discards[-1]) if with_discard else None,
        "hands": [_shown_hand(played, hand) if hand else None for hand in played.hands],
        "livesLost": [before - after for before, after in zip(played.lives, table.scores.lives, strict=True)],
        "champion": table.champion,
        "places": places_of(table),
        "fate": _fate(table, outcome, me),
        "headline": _headline(table, outcome, me),
        "mood": _mood(table, outcome, me),
        "onward": table.onward,
    }


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """The place of each, from 1 for the highest. Equals share a place, and the next is skipped.

    >>> places([(2,), (5,), (2,), (0,)])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > merit for other in merits) for merit in merits]


def places_of(table: Table) -> list[int]:
    """Each seat's place in the match so far: by lives, then by who lasted longest, then by rounds won."""
    dealt, scores = table.standing, table.scores
    last_rounds = [dealt.number if lives else table.went_out[seat] for seat, lives in enumerate(dealt.lives)]
    return places(list(zip(scores.lives, last_rounds, scores.wins, strict=True)))


def ranking_of(table: Table) -> list[SeatIndex]:
    """The seats, best first."""
    return sorted(range(len(table.seats)), key=places_of(table).__getitem__)


def _shown_hand(played: Round, hand: list[Card]) -> ShownHand:
    return {**arranged(played.table, hand), "distance": distance(played.table, hand)}


def _decider(played: Round) -> Decider | None:
    """None if the winner held a complete hand all along, and threw back what they drew."""
    at = max(at for at, event in enumerate(played.history) if event.kind in ("stock", "take", "claim"))
    source, winner, shown = played.history[at]
    card, seats = shown or played.last_drawn, len(played.hands)
    if played.actions[-1].card == card and source != "claim":
        return None
    if source == "stock":
        return {"card": str(card), "source": "stock", "thrower": None, "outOfTurn": False}
    thrower = next((event.seat for event in reversed(played.history[:at]) if event.kind == "discard"), None)
    jumped = thrower is not None and any(
        played.playing[(thrower + step) % seats] for step in range(1, (winner - thrower) % seats)
    )
    return {
        "card": str(card),
        "source": "claim" if source == "claim" else "take",
        "thrower": thrower,
        "outOfTurn": jumped,
    }


def _fate(table: Table, outcome: Outcome, me: SeatIndex | None) -> Fate:
    if me is None:
        return "none"
    if me == outcome.winner:
        return "champion" if me == table.champion else "won"
    if not table.scores.lives[me]:
        return "out"
    if outcome.winner is None:
        return "void"
    return "lost" if table.round.playing[me] else "folded"


def _is_shared(table: Table) -> bool:
    """Several people look at a shared device, so none of them is "you"."""
    return table.mode != "friends" and len(people(table.seats)) > 1


def _headline(table: Table, outcome: Outcome, me: SeatIndex | None) -> Headline:
    you = None if _is_shared(table) else me
    if table.champion is not None:
        return "you-champion" if you == table.champion else "other-champion"
    if you is not None and table.round.lives[you] and not table.scores.lives[you]:
        return "you-out"
    if outcome.winner is None:
        return "void"
    if outcome.reason == "walkover":
        return "walkover"
    if you != outcome.winner:
        return "other-won"
    return "you-won-cacheta" if game_of(table.round.rules) == "cacheta" else "you-won"


def _mood(table: Table, outcome: Outcome, me: SeatIndex | None) -> Mood:
    is_shared = _is_shared(table)
    if outcome.winner is not None and outcome.winner in (people(table.seats) if is_shared else [me]):
        return "win"
    is_out = not is_shared and _fate(table, outcome, me) == "out"
    return "out" if is_out and table.champion is None else "plain"
