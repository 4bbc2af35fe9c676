"""Makes the view of one seat. Its private cards come only from the round's own `View` for that seat."""

from pife_core.actions import CALL, TAKE, Action, SeatIndex
from pife_core.analysis.outlook import without
from pife_core.bots.tempers import TEMPERS
from pife_core.cards import Card, cards_in, names
from pife_core.melds import split
from pife_core.messages.seat import Question, SeatView, TableView
from pife_core.round import Round
from pife_core.table.hands import arranged
from pife_core.table.results import ranking_of, result_of
from pife_core.table.rules_view import rules_view
from pife_core.table.seats import people
from pife_core.table.table import Table
from pife_core.view import View


def view_for(table: Table, me: SeatIndex | None) -> TableView:
    """With None, what someone with no seat sees."""
    played = table.round
    own = None if me is None else played.view(me)
    legal = table.legal(me)
    is_in = table.scores.lives if played.outcome else played.playing
    winning = [action for action in legal if own and _wins(own, action)]
    return {
        "at": table.moment,
        "roundId": table.round_id,
        "mode": table.mode,
        "rules": rules_view(played.rules),
        "phase": played.phase,
        "turn": played.turn,
        "dealer": played.dealer,
        "seats": _seat_views(table),
        "ranking": ranking_of(table),
        "stock": len(played.stock),
        "discards": names(played.discards),
        "turned": name_of(played.turned),
        "wilds": names(cards_in(played.table.wilds)),
        "log": [{"kind": kind, "seat": seat, "card": name_of(card)} for kind, seat, card in played.history],
        "me": me,
        "hand": names(own.hand) if own else [],
        "arranged": arranged(played.table, own.hand) if own and own.hand else None,
        "drawn": name_of(own.drawn) if own else None,
        "legal": [str(action) for action in legal],
        "question": None if not legal else _question(played, can_win=bool(winning)),
        "winning": [str(action) for action in winning],
        "taught": str(table.taught) if table.taught in legal else None,
        "onlyBots": not any(is_in[seat] for seat in people(table.seats)),
        "result": result_of(table, me),
    }


def name_of(card: Card | None) -> str | None:
    return None if card is None else str(card)


def _question(played: Round, *, can_win: bool) -> Question:
    if played.phase == "fold":
        return "fold"
    if played.phase == "claim":
        return "claim"
    if played.phase == "draw":
        return "draw" if TAKE in played.legal() else "draw-again" if played.discards else "stock-only"
    if can_win:
        return "winning"
    return "redraw" if played.rules.pile == "redraw" and not played.turns_played else "discard"


def _seat_views(table: Table) -> list[SeatView]:
    played, scores = table.round, table.scores
    may_fold = played.rules.scoring == "fold"
    return [
        {
            "name": seat.name,
            "bot": seat.bot,
            "face": seat.face,
            "cards": len(played.hands[index]),
            "wins": scores.wins[index],
            "lives": scores.lives[index] if played.rules.has_lives else None,
            "folds": scores.folds[index],
            "status": "playing" if played.playing[index] else "folded" if played.lives[index] else "out",
            "mustPlay": may_fold and played.lives[index] == 1,
            "temper": TEMPERS[index] if may_fold and seat.bot else None,
        }
        for index, seat in enumerate(table.seats)
    ]


def _wins(own: View, action: Action) -> bool:
    if action.card is None:
        return action == CALL
    return split(own.table, without(own.hand, action.card)) is not None
