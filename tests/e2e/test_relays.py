"""The relays' sheet, against real relays on loopback."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PHONE, sit
from tools.servers.relay import LoopbackRelay

RELAY_DOWN = "WebSocket connection to 'ws://127.0.0.1"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/26.0 Safari/604.1"
)


def check(open_page, relays, **options):
    query = f"deal=7&relays={','.join(relay.url for relay in relays)}"
    table = sit(open_page, query, allow_errors=[RELAY_DOWN], **PHONE, **options)
    table.open("settings").get_by_test_id("open-relays").click()
    table["check-connection"].click()
    return table


@pytest.mark.sweep
def test_the_check_fails_a_relay_that_takes_only_a_few_events_and_says_which_store(open_page):
    with LoopbackRelay(auth=True) as good, LoopbackRelay(events_a_minute=15, stores=False) as limited:
        table = check(open_page, [good, limited, LoopbackRelay()], user_agent=IPHONE)
        expect(table["check-summary"]).to_contain_text("1 relay works")
    expect(table["relay"]).to_contain_text(["works", "asks for a pause", "does not answer"])
    expect(table["relay"].locator("small")).to_have_text(["Keeps results", "Does not keep results"])
    expect(table["check-summary"]).to_contain_text("results can be kept")
    expect(table["private-relay"]).to_have_count(0)


def test_only_an_iphone_that_reaches_no_relay_is_told_of_private_relay(open_page):
    for options, hints in (({"user_agent": IPHONE}, 1), ({}, 0)):
        table = check(open_page, [LoopbackRelay()], **options)
        expect(table["check-summary"]).to_contain_text("No relay works")
        expect(table["private-relay"].filter(has_text="Private Relay")).to_have_count(hints)
