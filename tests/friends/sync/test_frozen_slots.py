"""What is on the relays must open in every later release, and what was stored before them must get there."""

import json
from hashlib import sha256
from pathlib import Path

import nostr_sdk

from pife_core.friends.invitation import Invitation
from tests.friends.sync.phones import Phone

FORMATS = Path(__file__).parents[2] / "data" / "formats"
FROZEN = json.loads((FORMATS / "slot-1.json").read_bytes())


def test_a_ledger_and_a_mark_that_the_page_sealed_open_as_the_manual_says(network):
    link = Invitation.parse(FROZEN["link"])
    signer = sha256(f"pife/ledger/{link.secret}/{link.room}/signer".encode()).hexdigest()
    keys = nostr_sdk.Keys.parse(signer)
    for event in FROZEN["events"]:
        assert event["pubkey"] == keys.public_key().to_hex()
        text = nostr_sdk.nip44_decrypt(keys.secret_key(), keys.public_key(), event["content"])
        slot = {
            "id": event["id"],
            "name": dict(event["tags"])["d"],
            "date": event["created_at"],
            "text": text,
        }
        network.relays[0].take(signer, slot)
    phone = Phone(network).visit(link)
    assert (phone.group.name, len(phone.group.ledger.dated())) == ("Domingo", 3)
    assert phone.status(link)["replacedBy"] == "Ana"


def test_a_group_that_was_stored_before_ledgers_rested_on_relays_uploads_itself(network):
    ana = Phone(network, json.loads((FORMATS / "browser-member-2.json").read_bytes())).visit().leave()
    stranger = Phone(network).visit(ana.group.link)
    assert (stranger.group.name, stranger.lines) == ("Domingo na vó", ana.lines)
    assert stranger.group.ledger.dated()
