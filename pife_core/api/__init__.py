"""The page's one way into Python: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from pife_core.api import keeping, playing, studying
from pife_core.api.table import table_json
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field, Json
from pife_core.session.documents import parse_json, seal
from pife_core.session.state import Session

# These change the table, so they must name the revision that they were meant for.
_CHANGES = {
    "new": playing.new_game,
    "act": playing.act,
    "step": playing.step,
    "hand-over": playing.hand_over,
    "next": playing.next_round,
    "lesson": playing.start_lesson,
    "same-deal": playing.play_same_deal,
    "return": playing.return_to_own_game,
    "import": keeping.import_file,
}
_QUESTIONS = {
    "catalogue": playing.catalogue,
    "hint": studying.hint,
    "review": studying.review,
    "replay": studying.replay,
    "check": studying.check,
    "history": keeping.history,
    "link": keeping.link,
    "export": keeping.export_file,
    "inspect": keeping.inspect_file,
}
OPERATIONS = {"open": keeping.open_stored, **_CHANGES, **_QUESTIONS}

_session = Session()


def handle(request: str, session: Session = _session) -> str:
    """Answer one request. A refused request gets an `error` and changes nothing."""
    reply: Json = {"id": None}
    try:
        field = Field(parse_json(request), "request")
        reply["id"] = field["id"].number()
        reply |= _answer(session, field)
    except PifeError as error:
        reply["error"] = keeping.error_json(error)
    return json.dumps(reply, separators=(",", ":"))


def _answer(session: Session, request: Field) -> Json:
    op = request["op"].one_of(OPERATIONS)
    if op in _CHANGES and request["revision"].number() != session.revision:
        raise IllegalMoveError("stale", "the table has changed since this request was made")
    args = request["args"] if request["args"].given else Field({}, "request.args")
    reply = OPERATIONS[op](session, args) or {}
    if op not in _QUESTIONS:
        session.revision += 1
        games = session.games
        if games.own:
            # After `open` too: a tab can die between storing the save and storing the journal.
            session.journal.note(games.own)
        reply["revision"] = session.revision
        reply["view"] = table_json(games) if games.own or games.aside else None
        reply["save"] = seal("save", games.to_json())
    if session.journal.unstored:
        session.journal.unstored = False
        reply["journal"] = seal("journal", session.journal.to_json())
    return reply
