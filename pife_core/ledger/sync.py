"""How two phones make their ledgers the same. The guest asks and the host answers, until nothing differs.

Each message has the sender's digests, so it makes sense by itself, and any can be lost or repeated.
"""

from collections.abc import Iterable

from pife_core.ledger.ledger import Ledger, bucket_of, fits_one_message
from pife_core.messages.groups import LedgerSync


def host_reply(ledger: Ledger, asked: LedgerSync) -> LedgerSync:
    """Sends buckets that differ."""
    ledger.join(asked["lines"])
    return _message(ledger, _differing(ledger, asked))


def guest_reply(ledger: Ledger, answered: LedgerSync | None) -> LedgerSync | None:
    """Sends back the buckets in which it is sure to have more: any just received, or that the host lacks."""
    if answered is None:
        return _message(ledger, ())
    ledger.join(answered["lines"])
    differing = _differing(ledger, answered)
    received = {bucket_of(line) for line in answered["lines"]}
    ahead = [index for index in differing if index in received or not answered["digests"][index]]
    return _message(ledger, ahead) if differing else None


def _differing(ledger: Ledger, theirs: LedgerSync) -> list[int]:
    pairs = zip(ledger.digests(), theirs["digests"], strict=False)
    return [index for index, (mine, other) in enumerate(pairs) if mine != other]


def _message(ledger: Ledger, buckets: Iterable[int]) -> LedgerSync:
    lines: list[str] = []
    for index in buckets:
        if fits_one_message(longer := lines + ledger.bucket(index)):
            lines = longer
    return {"digests": ledger.digests(), "lines": lines}
