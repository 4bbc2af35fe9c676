"""The types that the page is given are those of what Python really sends."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

import pytest

from pife_core.api.operations import all_operations
from tests.support.protocol import Client, seats
from tools.codegen import protocol_types


def fits(value, kind):
    kind = protocol_types.NAMED[kind] if isinstance(kind, str) else kind or NoneType
    form, parts = get_origin(kind), get_args(kind)
    if form in (Annotated, NotRequired):
        return fits(value, parts[0])
    if form in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if form is Literal:
        return value in parts
    if form in (list, dict):
        return type(value) is form and all(
            fits(it, parts[-1]) for it in (value.values() if form is dict else value)
        )
    if is_typeddict(kind):
        members = kind.__annotations__
        return (
            type(value) is dict
            and kind.__required_keys__ <= set(value) <= set(members)
            and all(fits(value[key], members[key]) for key in value)
        )
    return isinstance(value, int | float if kind is float else kind)


class Checking(Client):
    def send(self, op, **args):
        reply = super().send(op, **args)
        assert fits(reply, "Reply"), reply
        assert fits(reply["answer"], all_operations()[op].run.__annotations__["return"]), reply
        return reply


def test_replies_fit_their_types():
    client = Checking().start("cacheta", seats(None, "normal", None)).finish_round()
    round_id = client.view["roundId"]
    for op in ("judge", "history", "people", "link", "replay", "review", "same-deal"):
        client.ask(op, rules="base", round=round_id, step=3, seat=0)
    client.ask("hint")
    at = client.ask("score-start", rules="cacheta", players=seats(None, None))["at"]
    at = client.ask("score-round", at=at, winner=0, folded=[], ten=False)["at"]
    client.ask("score-adjust", at=at, player=0, deals=True)
    client.import_file(client.export())
    assert not fits(client.view | {"seed": "00"}, "TableView")


def test_the_check_fails_when_the_pages_types_have_drifted(monkeypatch, tmp_path):
    protocol_types.main(["--check"])
    monkeypatch.setitem(protocol_types.NAMED["Cover"].__annotations__, "due", int)
    with pytest.raises(SystemExit, match="out of date"):
        protocol_types.main(["--check"])


def test_an_untyped_value_cannot_cross():
    with pytest.raises(KeyError):
        protocol_types.spelled(dict[str, Any])
