"""The page's one way into Python: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from pife_core.api.operations import find_operation
from pife_core.api.storage import problem
from pife_core.device.device import Device
from pife_core.device.documents import parse_json, seal
from pife_core.device.saves import write_tables
from pife_core.errors import PifeError
from pife_core.fields import Field
from pife_core.messages.device import Reply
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
        reply["error"] = problem(error)
    return json.dumps(reply, separators=(",", ":"))


def _answer(device: Device, request: Field, reply: Reply) -> None:
    operation, given = find_operation(request["op"].text(_LONGEST_NAME)), request["args"]
    if operation is None:
        raise request["op"].refusal("the name of an operation")
    arguments = {key: read_as(given[key], kind) for key, kind in operation.arguments.items()}
    reply["answer"] = operation.run(device, **arguments)
    for part in list(device.parts.values()):
        part.store()
    if writes := device.storage.take_writes():
        reply["writes"] = writes
    if operation.kind == "change":
        # After `open` too: a tab can die between storing the save and storing the journal.
        device.note_finished_rounds()
        reply["state"] = device.state()
        reply["save"] = seal("save", write_tables(device.tables))
    if device.journal.unstored:
        device.journal.unstored = False
        reply["journal"] = seal("journal", device.journal.to_json())
    if device.unstored:
        reply["documents"], device.unstored = device.unstored, {}
    if device.set_aside:
        reply["setAside"], device.set_aside = device.set_aside, {}
