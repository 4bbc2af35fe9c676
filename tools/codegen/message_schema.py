"""Describes the messages between devices as data, so that a page with no Python can check one as it arrives.

`site/js/friends/session/validate.js` reads the result, which `python -m tools.codegen.protocol_types` writes.
"""

import json
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, is_typeddict

from pife_core.fields import LARGEST
from tools.project import ROOT

TARGET = ROOT / "site" / "js" / "friends" / "session" / "schema.json"
MESSAGES = ("Bulletin", "OwnPart", "Note", "LedgerSync")
# Limits for whatever its type does not limit.
LONGEST_TEXT = 40
LONGEST_LIST = 120
LONGEST_LOG = 4000


def schema_json(named: Mapping[str, Any]) -> str:
    """The messages and every named type that they use, one to a line."""
    shapes: dict[str, object] = {}

    def by_name(kind: Any) -> object:
        name = next((name for name, other in named.items() if other == kind), None)
        if name and name not in shapes:
            shapes[name] = described(kind)
        return name or described(kind)

    def described(kind: Any, limit: int | None = None) -> object:
        form, parts = get_origin(kind), get_args(kind)
        if form is Annotated:
            return described(parts[0], parts[1].limit)
        if form is Literal:
            return {"codes": parts}
        if form in (Union, UnionType) and NoneType not in parts:  # several sets of codes
            return {"codes": [code for part in parts for code in get_args(part)]}
        if form in (Union, UnionType):
            (present,) = set(parts) - {NoneType}
            return {"orNull": by_name(present)}
        if form is list:
            usual = LONGEST_LOG if parts[0] is named["TableEvent"] else LONGEST_LIST
            return {"list": by_name(parts[0]), "most": limit or usual}
        if form is dict:
            return {"map": by_name(parts[1]), "most": LONGEST_LIST}
        if is_typeddict(kind):
            return {"fields": {key: by_name(member) for key, member in kind.__annotations__.items()}}
        plain: dict[type, object] = {
            str: {"text": limit or LONGEST_TEXT},
            int: {"number": limit or LARGEST},
            bool: {"flag": True},
            object: "unknown",
        }
        return plain[kind]

    for message in MESSAGES:
        by_name(named[message])
    lines = (f'  "{name}": {json.dumps(shape)}' for name, shape in sorted(shapes.items()))
    return "{\n" + ",\n".join(lines) + "\n}\n"
