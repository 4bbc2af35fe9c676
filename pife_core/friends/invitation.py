"""The link that is sent: `#join=`, a format digit, the room in base 64, and three check characters.

A fragment never reaches a web server. The page dials a link's relays only once it has found them safe.
"""

import binascii
import re
from typing import NamedTuple
from unicodedata import category

from pife_core.errors import MalformedError
from pife_core.shuffle import fresh_seed

_FORMAT = 1
_KEY_BYTES = 32
_CHECK_LENGTH = 3
_LONGEST_TOKEN = 1500
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK_PRIME = 46649
"""The largest with three digits in base 36."""
_CURVE_PRIME = 2**256 - 2**32 - 977
_CURVE_ORDER = 0xFFFFFFFF_FFFFFFFF_FFFFFFFF_FFFFFFFE_BAAEDCE6_AF48A03B_BFD25E8C_D0364141
_GENERATOR = (
    0x79BE667E_F9DCBBAC_55A06295_CE870B07_029BFCDB_2DCE28D9_59F2815B_16F81798,
    0x483ADA77_26A3C465_5DA4FBFC_0E1108A8_FD17B448_A6855419_9C47D08F_FB10D4B8,
)
"""All three are secp256k1's, which Nostr's keys are on."""


class Invitation(NamedTuple):
    secret: str
    """Every key for the room comes from this and `room`, one way."""
    room: str
    """A public key that names the room, whoever hosts it."""
    relays: tuple[str, ...] = ()
    """Empty for the shipped ones."""

    @staticmethod
    def fresh(relays: tuple[str, ...] = ()) -> "Invitation":
        while not is_public_key(room := fresh_seed().hex()):
            pass
        return Invitation(fresh_seed().hex(), room, relays)

    @staticmethod
    def parse(text: str) -> "Invitation":
        """Reads a link, even in the middle of a message, broken over lines, escaped or run into a word."""
        body = _checked_body(text)
        if int(body[0]) > _FORMAT:
            raise MalformedError("newer-invitation", "this link comes from a newer version of Pife")
        try:
            data = binascii.a2b_base64(body[1:].replace("-", "+").replace("_", "/") + "==")
            relays = tuple(data[2 * _KEY_BYTES :].decode().split())
        except ValueError as error:
            raise _damaged() from error
        secret, room = data[:_KEY_BYTES].hex(), data[_KEY_BYTES : 2 * _KEY_BYTES].hex()
        if not (is_public_key(room) and is_secret_key(secret)):
            raise _damaged()
        return Invitation(secret, room, relays)

    def __str__(self) -> str:
        """The fragment, from its `#`."""
        data = bytes.fromhex(self.secret + self.room) + " ".join(self.relays).encode()
        encoded = binascii.b2a_base64(data, newline=False).decode()
        body = f"{_FORMAT}{encoded.replace('+', '-').replace('/', '_').rstrip('=')}"
        return f"#join={body}{_check_characters(body)[-1]}"


def is_secret_key(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{64}", text)) and 0 < int(text, 16) < _CURVE_ORDER


def is_public_key(text: str) -> bool:
    """Whether a key can be written to. Half of all 32-byte strings are no point on the curve."""
    if not re.fullmatch("[0-9a-f]{64}", text) or (x := int(text, 16)) >= _CURVE_PRIME:
        return False
    return pow(x**3 + 7, (_CURVE_PRIME - 1) // 2, _CURVE_PRIME) == 1


def public_key_of(secret: str) -> str:
    """For a browser's stored secret from before its key was kept beside it. New keys come from the page."""
    total, point = None, _GENERATOR
    for bit in reversed(f"{int(secret, 16):b}"):
        total = total if bit == "0" else point if total is None else _add(total, point)
        point = _add(point, point)
    return f"{total[0] if total else 0:064x}"


def _add(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    (x, y), (other_x, other_y) = one, other
    rise, run = (3 * x * x, 2 * y) if one == other else (other_y - y, other_x - x)
    slope = rise * pow(run, -1, _CURVE_PRIME)
    sum_x = (slope * slope - x - other_x) % _CURVE_PRIME
    return sum_x, (slope * (x - sum_x) - y) % _CURVE_PRIME


def _checked_body(text: str) -> str:
    plain = re.sub("(?i)%(?:25)*([0-7][0-9a-f])", lambda escape: chr(int(escape[1], 16)), text)
    plain = re.sub("(?i)%e2%80%[0-9a-f]{2}|%c2%a0", "", plain)
    marked = re.search(r"(?is)#\s*join=([0-9].*)", plain)
    visible = (
        char for char in (marked[1] if marked else "") if not char.isspace() and category(char) != "Cf"
    )
    run = re.split("[^0-9A-Za-z_-]", "".join(visible)[:_LONGEST_TOKEN])[0]
    checks = _check_characters(run)
    # Words that followed the link are now part of the run, so the check characters say where it ends.
    for end in range(len(run) - _CHECK_LENGTH, 2 * _KEY_BYTES, -1):
        if run.startswith(checks[end - 1], end):
            return run[:end]
    raise _damaged()


def _check_characters(body: str) -> list[str]:
    """For each start of `body`. They show up a cut link, and end it on a character that no app trims."""
    checks, total = [], 0
    for char in body:
        total = (total * 131 + ord(char)) % _CHECK_PRIME
        checks.append(_DIGITS[total // 36**2] + _DIGITS[total // 36 % 36] + _DIGITS[total % 36])
    return checks


def _damaged() -> MalformedError:
    return MalformedError("bad-invitation", "this link is incomplete or damaged")
