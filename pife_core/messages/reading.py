"""The one validator: reads decoded JSON as a declared type, and keeps only what that type names.

Requests, stored documents and messages from other phones all pass through it. Each type is compiled once to
a function, and a field's path is spelled out only if it is refused, since a bulletin has thousands.
"""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, TypeVar, Union, get_args, get_origin, overload

from pife_core.errors import excerpt
from pife_core.fields import LARGEST, Field
from pife_core.messages.values import PlayerName, read_name

T = TypeVar("T")
_Read = Callable[[Any], Any]
_MOST_KEYS = 10_000


class _Misfit(Exception):
    def __init__(self, expected: str) -> None:
        self.expected, self.path = expected, ""


class Reader:
    """`checks` are further tests for the values of some named types."""

    def __init__(self, checks: Mapping[object, Callable[[Any], object]] | None = None) -> None:
        self._checks = checks or {}
        self._compiled: dict[object, _Read] = {}

    def read(self, field: Field, wanted: object) -> Any:
        try:
            return self._reader(wanted)(field.value)
        except _Misfit as misfit:
            raise Field(None, field.path + misfit.path).refusal(misfit.expected) from None

    def _reader(self, wanted: object) -> _Read:
        if wanted not in self._compiled:
            read, check = self._compile(wanted, LARGEST), self._checks.get(wanted)
            self._compiled[wanted] = read if check is None else lambda value: _checked(read(value), check)
        return self._compiled[wanted]

    def _compile(self, wanted: Any, limit: int) -> _Read:
        form, parts = get_origin(wanted), get_args(wanted)
        if wanted is PlayerName:
            return _read_name
        if form is Annotated:
            return self._compile(parts[0], parts[1].limit)
        if form is NotRequired:
            return self._reader(parts[0])
        if form in (Union, UnionType):  # the only unions are `X | None`
            (given,) = (self._reader(part) for part in parts if part is not NoneType)
            return lambda value: None if value is None else given(value)
        if form is Literal:
            return _plain(lambda value: type(value) is type(parts[0]) and value in parts, _one_of(parts))
        if form is list:
            return _list_reader(self._reader(parts[0]), limit)
        if form is tuple:
            return _tuple_reader([self._reader(part) for part in parts])
        if form is dict:
            return _dict_reader(self._reader(parts[0]), self._reader(parts[1]), min(limit, _MOST_KEYS))
        if wanted is str:
            expected = f"text of at most {limit} characters"
            return _plain(lambda value: type(value) is str and len(value) <= limit, expected)
        if wanted is int:
            expected = f"a whole number from 0 to {limit}"
            return _plain(lambda value: type(value) is int and 0 <= value <= limit, expected)
        if wanted is bool:
            return _plain(lambda value: type(value) is bool, "true or false")
        if wanted is object:
            return lambda value: value
        return _record_reader({key: self._reader(kind) for key, kind in wanted.__annotations__.items()})


_reader = Reader()


@overload
def read_as(field: Field, wanted: type[T]) -> T: ...
@overload
def read_as(field: Field, wanted: object) -> Any: ...
def read_as(field: Field, wanted: object) -> Any:
    """The field's value if it has the `wanted` type. Otherwise it is refused, by the name of the field.

    A missing member reads as null. Any class with annotations is read as a dictionary of those members.
    """
    return _reader.read(field, wanted)


def _plain(fits: Callable[[Any], bool], expected: str) -> _Read:
    def read(value: Any) -> Any:
        if not fits(value):
            raise _Misfit(expected)
        return value

    return read


def _one_of(choices: tuple[object, ...]) -> str:
    return "one of " + ", ".join(map(str, choices))


def _checked(value: Any, check: Callable[[Any], object]) -> Any:
    if not check(value):
        raise _Misfit("well formed")
    return value


def _read_name(value: Any) -> str:
    if type(value) is not str:
        raise _Misfit("text")
    return read_name(Field(value, "name"))


def _list_reader(read_item: _Read, most: int) -> _Read:
    def read(value: Any) -> list[Any]:
        if type(value) is not list or len(value) > most:
            raise _Misfit(f"a list of 0 to {most} items")
        items: list[Any] = []
        try:
            for item in value:
                items.append(read_item(item))
        except _Misfit as misfit:
            misfit.path = f"[{len(items)}]{misfit.path}"
            raise
        return items

    return read


def _tuple_reader(readers: list[_Read]) -> _Read:
    def read(value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) != len(readers):
            raise _Misfit(f"a list of {len(readers)} items")
        return tuple([read_item(item) for read_item, item in zip(readers, value, strict=True)])

    return read


def _dict_reader(read_key: _Read, read_member: _Read, most: int) -> _Read:
    def read(value: Any) -> dict[str, Any]:
        if type(value) is not dict or len(value) > most:
            raise _Misfit(f"an object of at most {most} members")
        return _record_reader({read_key(key): read_member for key in value})(value)

    return read


def _record_reader(members: dict[str, _Read]) -> Callable[[Any], dict[str, Any]]:
    def read(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise _Misfit("an object")
        record = {}
        try:
            for key, read_member in members.items():
                record[key] = read_member(value.get(key))
        except _Misfit as misfit:
            misfit.path = f".{excerpt(key)}{misfit.path}"
            raise
        return record

    return read
