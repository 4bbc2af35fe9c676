"""What the scorekeeper's screens show."""

from pife_core.messages.people import Candidate
from pife_core.messages.scorekeeper import (
    KeptMatch,
    LogKind,
    LogLine,
    RoundChoices,
    RoundForm,
    ScoreView,
    TallyRow,
)
from pife_core.rules import MAX_LIVES, Rules
from pife_core.scorekeeper.accounts import Account, records
from pife_core.scorekeeper.book import Scorebook
from pife_core.scorekeeper.game import ScoredGame
from pife_core.scorekeeper.roster import Roster, described
from pife_core.scorekeeper.score import LogEntry, Score, ScoredRound
from pife_core.scorekeeper.seating import offered
from pife_core.table.results import places
from pife_core.table.rules_view import rules_view


def score_view(book: Scorebook, game: ScoredGame, roster: Roster) -> ScoreView:
    score, placed = game.score, game.score.places()
    people = [described(roster, seat) for seat in game.players]
    evening = [one for one in book.evening(game.started, roster.group) if one.places]
    return {
        "at": {"game": game.id, "revision": game.revision},
        "rules": rules_view(game.rules),
        "group": {"id": roster.group, "name": roster.name} if roster.group else None,
        "players": [
            {
                "name": people[player]["name"],
                "bot": None,
                "face": people[player]["face"],
                "person": seat.person,
                "playing": score.lives[player] > 0,
                "lives": score.lives[player] if game.rules.has_lives else None,
                "justLost": score.just_lost[player],
                "wins": score.wins[player],
                "place": placed[player],
            }
            for player, seat in enumerate(game.players)
        ],
        "order": score.order,
        "dealer": score.dealer,
        "champion": game.champion,
        "rounds": score.rounds,
        "log": [_log_line(game.rules, entry, before) for entry, before in game.replay()],
        "evening": tally_rows(evening, roster, game.id),
        "absent": [one for one in offered(roster) if one["name"] and one not in people],
        "entryLives": min(score.lives[player] for player in score.playing),
        "mostLives": MAX_LIVES,
    }


def round_form(game: ScoredGame, entry: int | None, chosen: RoundChoices) -> RoundForm:
    """What the taps so far come to. Whatever the rules rule out is left off."""
    stored, before = game.round_at(entry, 0)
    may_fold = {*before.may_fold(game.rules), *stored.folded} & set(stored.dealt_in)
    folded = [player for player in dict.fromkeys(chosen["folded"]) if player in may_fold]
    played = stored._replace(folded=tuple(folded[: len(stored.dealt_in) - 1]))
    is_contested = played.winner_by_folds is None
    is_void = chosen["void"] and is_contested
    tapped = chosen["winner"] if chosen["winner"] in played.staying and not is_void else None
    asks_ten = game.rules.ten and (game.rules.has_lives or stored.ten)
    may_have_ten = asks_ten and is_contested and not is_void
    return {
        "dealtIn": [player for player in before.order if player in played.dealt_in],
        "winner": tapped if is_contested else played.winner_by_folds,
        "folded": list(played.folded),
        "ten": chosen["ten"] and may_have_ten,
        "void": is_void,
        "asksFolds": game.rules.scoring == "fold",
        "mayFold": sorted(may_fold if is_contested else played.folded),
        "asksTen": asks_ten,
        "mayHaveTen": may_have_ten,
        "mayBeVoid": is_contested,
    }


def tally_rows(accounts: list[Account], roster: Roster, latest: str | None = None) -> list[TallyRow]:
    """Best first, with what the `latest` match added."""
    totals = records(accounts, roster.who)
    added = records((one for one in accounts if one.id == latest), roster.who)
    placed = places([(record.matches, record.rounds) for record in totals.values()])
    return [
        {
            **described(roster, record.seat),
            "place": place,
            "matches": record.matches,
            "played": record.played,
            "rounds": record.rounds,
            "newMatches": added[person].matches if person in added else 0,
            "newRounds": added[person].rounds if person in added else 0,
        }
        for (person, record), place in zip(totals.items(), placed, strict=True)
    ]


def kept_match(book: Scorebook, account: Account, roster: Roster) -> KeptMatch:
    people: dict[str, Candidate] = {
        roster.who(seat): described(roster, seat) for seat in account.players if seat.bot is None
    }
    finishes = account.finishes(roster.who, account.days)
    return {
        "id": account.id,
        "day": next(played.day for played in account.days if played.rounds),
        "rules": rules_view(Rules.parse(account.rules)),
        "group": roster.name or None,
        "rounds": account.rounds,
        "isOver": account.places is not None,
        "people": [
            {**people[person], "place": place, "rounds": won} for person, (place, won) in finishes.items()
        ],
        "mayOpen": account.id in book.contents.games,
    }


def _log_line(rules: Rules, entry: LogEntry, before: Score) -> LogLine:
    kind: LogKind
    if isinstance(entry, ScoredRound):
        _, winner, folded, ten, _ = entry
        kind = "void" if winner is None else "won-ten" if ten else "won"
        chosen: RoundChoices = {"winner": winner, "folded": list(folded), "ten": ten, "void": winner is None}
        return {"kind": kind, "player": winner, "after": None, "count": before.rounds + 1, "round": chosen}
    player, lives, after, _ = entry
    if lives is None:
        kind = "deals" if after is None else "moved"
    elif lives and rules.has_lives:
        kind = "given" if player in before.order else "joined-with"
    else:
        kind = "joined" if lives else "left"
    return {"kind": kind, "player": player, "after": after, "count": lives or 0, "round": None}
