"""How a function becomes an operation that the page can request.

An operation takes the device and keyword arguments. Its annotations are its protocol: they validate each
request, and `tools/codegen/protocol_types.py` makes the page's types from them.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Literal, NamedTuple, TypeVar

Kind = Literal["question", "update", "change"]
F = TypeVar("F", bound=Callable[..., object])

_MODULES = (
    "playing",
    "storage",
    "daily",
    "statistics",
    "people",
    "studying",
    "checker",
    "exercises",
    "scorekeeper",
    "session",
    "groups",
    "sync",
)
"""Each is imported only when an operation is not found in those before it, which keeps start-up short."""


class Operation(NamedTuple):
    kind: Kind
    run: Callable[..., object]

    @property
    def arguments(self) -> dict[str, object]:
        """The name and type of each argument that a request supplies. A missing one reads as null."""
        return {
            name: kind for name, kind in self.run.__annotations__.items() if name not in ("device", "return")
        }


_operations: dict[str, Operation] = {}


def question(name: str) -> Callable[[F], F]:
    """It changes nothing."""
    return _register(name, "question")


def update(name: str) -> Callable[[F], F]:
    """It changes something other than the device's own tables, such as the journal or a room."""
    return _register(name, "update")


def change(name: str) -> Callable[[F], F]:
    """It changes the device's tables or their state, so its reply brings the new state."""
    return _register(name, "change")


def find_operation(name: str) -> Operation | None:
    for module in _MODULES:
        if name in _operations:
            break
        import_module(f"pife_core.api.{module}")
    return _operations.get(name)


def all_operations() -> dict[str, Operation]:
    for module in _MODULES:
        import_module(f"pife_core.api.{module}")
    return dict(sorted(_operations.items()))


def _register(name: str, kind: Kind) -> Callable[[F], F]:
    def register(run: F) -> F:
        _operations[name] = Operation(kind, run)
        return run

    return register
