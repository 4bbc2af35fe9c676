"""Writes the page's types for the protocol from Python's: `python -m tools.codegen.protocol_types`.

With `--check` it writes nothing, and fails if the file is out of date.
"""

import importlib
import inspect
import json
import pkgutil
import sys
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from pife_core import messages
from pife_core.api.operations import Kind, Operation, all_operations
from tools.project import ROOT

TARGET = ROOT / "site" / "js" / "protocol" / "messages.d.ts"
HEADER = "// Made from pife_core by `python -m tools.codegen.protocol_types`. Do not edit.\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown", NoneType: "null"}


def named_types() -> dict[str, Any]:
    """Every message, and every named text, number or set of codes that the messages' modules use."""
    found: dict[str, Any] = {}
    for module in pkgutil.iter_modules(messages.__path__, f"{messages.__name__}."):
        members = vars(importlib.import_module(module.name)).items()
        found |= {
            name: kind
            for name, kind in members
            if is_typeddict(kind) or get_origin(kind) in (Annotated, Literal)
        }
    return dict(sorted(found.items()))


NAMED = named_types()


def spelled(kind: Any) -> str:
    """A Python type in TypeScript, by its name if it has one."""
    if isinstance(kind, str):  # quoted, because its module is imported only for types
        kind = NAMED[kind]
    return next((name for name, named in NAMED.items() if named == kind), None) or spelled_out(kind)


def spelled_out(kind: Any) -> str:
    """Anything else, `Any` included, has no place in a message and raises KeyError."""
    form, parts = get_origin(kind), get_args(kind)
    if form in (Annotated, NotRequired):
        return spelled(parts[0])
    if form is Literal:
        return " | ".join(map(json.dumps, parts))
    if form in (Union, UnionType):
        return " | ".join(map(spelled, parts))
    if form is list:
        return f"Array<{spelled(parts[0])}>"
    if form is dict:
        return f"Record<{spelled(parts[0])}, {spelled(parts[1])}>"
    return PLAIN[NoneType if kind is None else kind]


def declaration(name: str, kind: Any) -> str:
    if not is_typeddict(kind):
        return f"export type {name} = {spelled_out(kind)};\n"
    comment = f"/** {' '.join(inspect.cleandoc(kind.__doc__).split())} */\n" if kind.__doc__ else ""
    members = (
        f"  {key}{'?' * (key in kind.__optional_keys__)}: {spelled(member)};\n"
        for key, member in kind.__annotations__.items()
    )
    return f"{comment}export interface {name} {{\n{''.join(members)}}}\n"


def signature(name: str, operation: Operation) -> str:
    arguments = "; ".join(
        f"{key}{'?' * (NoneType in get_args(kind))}: {spelled(kind)}"
        for key, kind in operation.arguments.items()
    )
    args = f"{{ {arguments} }}" if arguments else "Record<string, never>"
    return f'  "{name}": {{ args: {args}; answer: {spelled(operation.run.__annotations__["return"])} }};\n'


def interface(kind: Kind) -> str:
    members = (
        signature(name, operation) for name, operation in all_operations().items() if operation.kind == kind
    )
    return f"export interface {kind.title()}s {{\n{''.join(members)}}}\n"


def typescript() -> str:
    operations = map(interface, get_args(Kind))
    return "\n".join([HEADER, *(declaration(*entry) for entry in NAMED.items()), *operations])


def main(arguments: list[str]) -> None:
    text = typescript().encode()
    if arguments != ["--check"]:
        TARGET.write_bytes(text)
    elif TARGET.read_bytes() != text:
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date. Run: python -m tools.codegen.protocol_types")


if __name__ == "__main__":
    main(sys.argv[1:])
