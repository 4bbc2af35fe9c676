"""Operations on what is kept: stored documents, the history, links and exported files."""

import binascii

from pife_core.api.table import rules_json
from pife_core.errors import PifeError
from pife_core.fields import LARGEST, Field, Json
from pife_core.rules import Rules
from pife_core.session.documents import unseal
from pife_core.session.journal import LONGEST_ID, ROUNDS_KEPT, Journal
from pife_core.session.seats import seats_to_json
from pife_core.session.state import Backup, Games, Session, read_page_data
from pife_core.session.statistics import LUCK_UNITS, Tally, share_of_luck


def error_json(error: PifeError) -> Json:
    return {"code": error.code, "message": str(error), "values": error.values}


def open_stored(session: Session, args: Field) -> Json:
    """Start from the stored `save` and `journal`. If one cannot be read, the other still opens."""
    save, journal = (args[key].text(LARGEST) if args[key].given else None for key in ("save", "journal"))
    unreadable: Json = {}
    session.games, session.journal = Games(), Journal()
    try:
        if save is not None:
            session.games = unseal("save", save, Games.from_json)
    except PifeError as error:
        unreadable["save"] = error_json(error)
    try:
        if journal is not None:
            session.journal = unseal("journal", journal, Journal.from_json)
    except PifeError as error:
        unreadable["journal"] = error_json(error)
    return {"unreadable": unreadable}


def history(session: Session, _args: Field) -> Json:
    statistics = session.journal.statistics
    rules_used = {entry.past.record.rules for entry in session.journal.entries.values()}
    described = {rules: rules_json(rules) for rules in rules_used}
    rounds = [
        {
            "id": round_id,
            "ended": entry.ended,
            "rules": described[entry.past.record.rules],
            "seats": seats_to_json(entry.past.seats),
            "winner": entry.past.winner,
            "me": entry.past.own_seat,
            "luck": None if (luck := share_of_luck(entry.past)) is None else luck / LUCK_UNITS,
        }
        for round_id, entry in session.journal.entries.items()
    ]
    rows = [
        {"rules": rules_json(Rules.parse(rules)), "opponents": opponents, **_tally_json(tally)}
        for (rules, opponents), tally in statistics.rows.items()
    ]
    return {"rounds": rounds, "kept": ROUNDS_KEPT, "total": _tally_json(statistics.total), "rows": rows}


def link(session: Session, args: Field) -> Json:
    return {"link": session.past_round(args["round"].text(LONGEST_ID)).to_link()}


def export_file(session: Session, args: Field) -> Json:
    return {"file": Backup(session.games, session.journal, read_page_data(args["page"])).to_file()}


def inspect_file(_session: Session, args: Field) -> Json:
    """Check a file whole and say what it holds, without touching anything."""
    backup = _read_file(args)
    return {"rounds": backup.journal.statistics.total.rounds, "replays": len(backup.journal.entries)}


def import_file(session: Session, args: Field) -> Json:
    session.games, session.journal, page = _read_file(args)
    session.journal.unstored = True
    return {"page": page}


def _read_file(args: Field) -> Backup:
    encoded = args["file"].text(LARGEST)
    try:
        data = binascii.a2b_base64(encoded)
    except ValueError as error:
        raise args["file"].refusal("base64") from error
    return Backup.from_file(data)


def _tally_json(tally: Tally) -> Json:
    counts = tally._asdict() | {"luck": tally.luck / LUCK_UNITS}
    counts["bestStreak"] = counts.pop("best_streak")
    return counts
