"""The table as JSON: codes and values, with no words and no card that the watcher may not see."""

from collections.abc import Iterable, Sequence

from pife_core.actions import Event
from pife_core.analysis.exact import arrange, distance, lengthen
from pife_core.cards import JOKER, Card, cards_in, names
from pife_core.fields import Json
from pife_core.match import Standing
from pife_core.melds import Group, MeldTable, split
from pife_core.round import Outcome, Round
from pife_core.rules import PRESETS, Rules
from pife_core.session.state import Games


def table_json(games: Games) -> Json:
    game = games.shown
    played, scores, me = game.round, game.scores, game.watcher
    view = None if me is None else played.view(me)
    seats = [
        {
            **seat._asdict(),
            "cards": len(played.hands[index]),
            "wins": scores.wins[index],
            "lives": scores.lives[index] if played.rules.has_lives else None,
            "folds": scores.folds[index],
            "status": "playing" if played.playing[index] else "folded" if played.lives[index] else "out",
        }
        for index, seat in enumerate(game.seats)
    ]
    return public_json(played) | {
        "kind": game.kind,
        "id": game.round_id,
        "round": game.standing.number,
        "underWay": bool(games.own and games.own.under_way),
        "step": len(played.actions),
        "phase": game.phase,
        "seats": seats,
        "me": me,
        "nextPerson": game.next_person,
        "hand": names(view.hand) if view else [],
        "arranged": arranged_json(played.table, view.hand) if view and view.hand else None,
        "drawn": str(view.drawn) if view and view.drawn else None,
        "legal": [str(action) for action in game.legal()],
        "log": events_json(played.history),
        "result": played.outcome and _result_json(played, played.outcome, scores),
    }


def public_json(played: Round) -> Json:
    """What anyone standing by the table sees."""
    return {
        "rules": rules_json(played.rules),
        "dealer": played.dealer,
        "turn": played.turn,
        "stock": len(played.stock),
        "discards": names(played.discards),
        "turned": played.turned and str(played.turned),
        "wilds": names(cards_in(played.table.wilds)),
    }


def rules_json(rules: Rules) -> Json:
    text = str(rules)
    preset = text.partition(",")[0]
    return {"text": text, "preset": preset, "changed": rules != PRESETS[preset], "options": rules.options()}


def events_json(events: Iterable[Event]) -> list[Json]:
    return [{"kind": kind, "seat": seat, "card": card and str(card)} for kind, seat, card in events]


def outcome_json(outcome: Outcome) -> Json:
    return {"reason": outcome.reason, "winner": outcome.winner, "ten": outcome.with_ten}


def arranged_json(table: MeldTable, hand: Sequence[Card]) -> Json:
    """A hand in its best arrangement. A spare card that fits a meld joins it, as a player would hold it."""
    melds = split(table, hand)
    best, spare = (melds, ()) if melds else arrange(table, hand)
    groups, loose = list(best), []
    for card in spare:
        for index, group in enumerate(groups):
            if not group.holes and card != JOKER and (longer := lengthen(table, group, card)):
                groups[index] = longer
                break
        else:
            loose.append(card)
    return {"groups": [_group_json(group) for group in groups], "loose": names(loose)}


def _group_json(group: Group) -> Json:
    return {"cards": names(group.cards), "standsFor": names(group.stands_for), "whole": not group.holes}


def _result_json(played: Round, outcome: Outcome, scores: Standing) -> Json:
    hands = [
        arranged_json(played.table, hand) | {"distance": distance(played.table, hand)} if hand else None
        for hand in played.hands
    ]
    return outcome_json(outcome) | {
        "hands": hands,
        "livesLost": [before - after for before, after in zip(played.lives, scores.lives, strict=True)],
        "champion": scores.champion,
    }
