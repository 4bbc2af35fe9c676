"""Operations that look at a position and change no game: hints, reviews, replays and the hand checker.

The coach is imported where it is used, so that a visit that never asks for it does not pay for it.
"""

from collections.abc import Iterable

from pife_core.analysis import check_hand
from pife_core.analysis.exact import useful_cards
from pife_core.api.table import arranged_json, events_json, outcome_json, public_json
from pife_core.cards import Card, cards_in, names
from pife_core.errors import IllegalMoveError
from pife_core.fields import LARGEST, Field, Json
from pife_core.melds import meld_table
from pife_core.record import LONGEST_RULES
from pife_core.rules import Rules
from pife_core.session.journal import LONGEST_ID
from pife_core.session.past import PastRound
from pife_core.session.seats import seats_to_json
from pife_core.session.state import Session

_MOST_CARDS_NAMED = 20


def chosen_round(session: Session, args: Field) -> PastRound:
    """The round that a request names, by `link` or by its `round` id."""
    if args["link"].given:
        return PastRound.from_link(args["link"].text(LARGEST))
    return session.past_round(args["round"].text(LONGEST_ID))


def hint(session: Session, _args: Field) -> Json:
    from pife_core import coach

    game = session.games.shown
    if not game.legal():
        raise IllegalMoveError("out-of-turn", "there is no move to advise on")
    advice = coach.hint(game.round.view(game.round.turn))
    return {
        "move": str(advice.action),
        "reason": advice.reason,
        "distance": advice.distance,
        "useful": _copies_json(advice.useful),
        "chance": advice.chance,
    }


def review(session: Session, args: Field) -> Json:
    """Judge one more decision of `seat`, so that no request is long. The last one brings the findings."""
    from pife_core.session.review import Review

    round_id = args["round"].text(LONGEST_ID)
    past = session.past_round(round_id)
    seat = args["seat"].number(0, len(past.seats) - 1)
    if session.review is None or session.review.subject != (past, seat):
        session.review = Review(past, seat)
    progress = session.review
    progress.advance()
    if progress.judged == progress.decisions:
        session.journal.note_review(round_id, seat, progress.decisions, len(progress.findings))
    findings = [
        {
            "step": step,
            "turn": turn,
            "move": str(action),
            "best": str(verdict.best),
            "cost": verdict.cost,
            "reason": verdict.reason,
            "played": verdict.played,
            "better": verdict.better,
            "top": str(view.discards[-1]) if view.discards else None,
            "hand": arranged_json(view.table, view.hand),
            "wilds": names(cards_in(view.table.wilds)),
        }
        for step, turn, view, action, verdict in (
            progress.findings if progress.judged == progress.decisions else ()
        )
    ]
    return {"judged": progress.judged, "decisions": progress.decisions, "findings": findings}


def replay(session: Session, args: Field) -> Json:
    """A past round after `step` moves: from one `seat`, or with every card face up."""
    past = chosen_round(session, args)
    steps = len(past.record.actions)
    step = args["step"].number(0, steps)
    seat = args["seat"].seat(len(past.seats))
    played = past.record.replay(max(0, step - 1))
    events = played.apply(past.record.actions[step - 1]) if step else []
    shown = seat is None or played.outcome is not None
    return public_json(played) | {
        "seats": seats_to_json(past.seats),
        "me": past.own_seat,
        "step": step,
        "steps": steps,
        "events": events_json(events),
        "playing": played.playing,
        "counts": [len(hand) for hand in played.hands],
        "hands": [
            arranged_json(played.table, hand) if hand and (shown or index == seat) else None
            for index, hand in enumerate(played.hands)
        ],
        "drawn": str(played.drawn) if played.drawn and seat in (None, played.turn) else None,
        "stockCards": names(reversed(played.stock)) if seat is None else None,
        "outcome": played.outcome and outcome_json(played.outcome),
    }


def check(_session: Session, args: Field) -> Json:
    rules = Rules.parse(args["rules"].text(LONGEST_RULES))
    turned = args["turned"].card() if args["turned"].given else None
    cards = [item.card() for item in args["cards"].items(0, _MOST_CARDS_NAMED)]
    verdict = check_hand(cards, rules, turned)
    table = meld_table(rules, turned)
    return {
        "complete": verdict.complete,
        "distance": verdict.distance,
        "hand": arranged_json(table, cards),
        "wilds": names(cards_in(table.wilds)),
        "useful": names(useful_cards(table, cards)) if verdict.distance else [],
    }


def _copies_json(copies: Iterable[tuple[Card, int]]) -> list[Json]:
    return [{"card": str(card), "unseen": unseen} for card, unseen in copies]
