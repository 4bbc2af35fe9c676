"""The page's one way into Python: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from pife_core.api.operations import find_operation
from pife_core.device.device import Device
from pife_core.device.documents import parse_json
from pife_core.errors import PifeError
from pife_core.fields import Field
from pife_core.messages.device import Problem, Reply
from pife_core.messages.practice import Day
from pife_core.messages.reading import read_as

_LONGEST_NAME = 40

_device = Device()


def handle(request: str, device: Device = _device) -> str:
    """Answer one request. A refused request gets an `error` and changes nothing."""
    reply: Reply = {"id": None}
    try:
        field = Field(parse_json(request), "request")
        reply["id"] = field["id"].number()
        _answer(device, field, reply)
    except PifeError as error:
        reply["error"] = _problem(error)
    # After a refusal too, since reading a document for the first time may have migrated it or set it aside.
    device.store()
    if writes := device.storage.take_writes():
        reply["writes"] = writes
    if unreadable := device.storage.take_unreadable():
        reply["unreadable"] = {key: _problem(error) for key, error in unreadable.items()}
    return json.dumps(reply, separators=(",", ":"))


def _answer(device: Device, request: Field, reply: Reply) -> None:
    operation, given = find_operation(request["op"].text(_LONGEST_NAME)), request["args"]
    if operation is None:
        raise request["op"].refusal("the name of an operation")
    if given["clock"].given:
        device.now, device.today = given["clock"]["now"].number(), read_as(given["clock"]["today"], Day)
    arguments = {key: read_as(given[key], kind) for key, kind in operation.arguments.items()}
    reply["answer"] = operation.run(device, **arguments)
    if operation.kind == "change":
        # After `open` too: a tab can die between storing the save and storing the journal.
        device.note_finished_rounds()
        _count_shared_match(device)
        device.store_tables()
        reply["state"] = device.state()


def _count_shared_match(device: Device) -> None:
    match = device.shared_match
    if match and match.round.outcome:
        from pife_core.api.rosters import follow_match

        follow_match(device, match)


def _problem(error: PifeError) -> Problem:
    return {"code": error.code, "message": str(error), "values": error.values}
