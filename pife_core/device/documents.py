"""The envelope around all that is stored or shared: format, version and checksum. See docs/formats.md."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any, Literal, TypeVar
from unicodedata import normalize

from pife_core.errors import MalformedError
from pife_core.fields import Field, Json

VERSIONS = {
    "save": 4,
    "journal": 4,
    "score": 2,
    "link": 2,
    "export": 4,
    "hosted": 3,
    "visit": 1,
    "group": 2,
}
LARGEST_FILE = 5_000_000
LARGEST_EXPORT = 50_000_000
"""Ten times what a browser's storage holds."""
_DEEPEST = 16

T = TypeVar("T")
_Form = Literal["NFC", "NFD"]


def seal(kind: str, body: Json, version: int | None = None) -> str:
    """As the latest version, unless an older `version` is known to hold the body."""
    document = {"format": f"pife-{kind}", "version": version or VERSIONS[kind], **body}
    canonical = _canonical(document)
    return f'{canonical[:-1]},"checksum":"{_checksum(canonical)}"}}'


def unseal(kind: str, text: str, read: Callable[[Field], T]) -> T:
    """Check a document whole, and return what `read` makes of it."""
    require_size(len(text), LARGEST_EXPORT if kind == "export" else LARGEST_FILE)
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") != f"pife-{kind}":
        raise MalformedError("foreign", f"this is not a Pife {kind}")
    version = Field(document, kind)["version"].number(1)
    if version > VERSIONS[kind]:
        raise MalformedError("newer", f"this {kind} comes from a newer version of Pife", version=version)
    intact = _as_written(document)
    # An edit is reported last, so that a fault with a better name gets that name.
    result = read(Field(intact or document, kind))
    if intact is None:
        raise MalformedError("edited", f"this {kind} was changed after it was written")
    return result


def _as_written(document: Json) -> Json | None:
    """The document if its checksum holds, even after an editor has composed or decomposed its accents."""
    checksum = document.pop("checksum", None)
    forms: tuple[_Form | None, ...] = (None, "NFC", "NFD")
    candidates = (document if form is None else _normalised(document, form) for form in forms)
    return next((one for one in candidates if _checksum(_canonical(one)) == checksum), None)


def _normalised(value: Any, form: _Form) -> Any:
    if isinstance(value, dict):
        return {key: _normalised(member, form) for key, member in value.items()}
    if isinstance(value, list):
        return [_normalised(item, form) for item in value]
    return normalize(form, value) if isinstance(value, str) else value


def require_size(size: int, most: int) -> None:
    if size > most:
        raise MalformedError("too-large", f"it is larger than {most // 1000} kB", kilobytes=most // 1000)


def parse_json(text: str) -> object:
    depth = _open_brackets(text)
    try:
        return json.loads(text)
    except ValueError as error:
        if depth > 0 or not text.strip():
            raise MalformedError("truncated", "it stops before its end") from error
        raise MalformedError("not-json", f"it is not JSON: {error}") from error


def decode_file(data: bytes) -> str:
    """The text of a file, whichever Unicode encoding an editor saved it in."""
    require_size(len(data), LARGEST_EXPORT)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise MalformedError("not-text", "it is not text in UTF-8 or UTF-16") from error


def _open_brackets(text: str) -> int:
    """How many brackets are left open. Deep nesting is refused here, before it can overflow a stack."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for char in outside_strings:
        if char in "[{":
            depth += 1
            if depth > _DEEPEST:
                raise MalformedError("too-deep", "it is nested too deeply")
        elif char in "]}":
            depth -= 1
    return depth


def _canonical(document: Json) -> str:
    return json.dumps(document, sort_keys=True, separators=(",", ":"))


def _checksum(canonical: str) -> str:
    return sha256(canonical.encode()).hexdigest()[:16]
