"""A group's ledger on real relays, on loopback."""

import json

import pytest
from playwright.sync_api import expect

from pife_core.friends.invitation import Invitation
from tests.e2e.friends import RELAY_DOWN, waiting
from tests.e2e.table import PHONE, STORAGE, Table
from tests.friends.sync.phones import NAMES, Phone
from tools.servers.relay import LoopbackRelay
from tools.simulation.relays import Network

NOTE_FRAMES = """{
    window.frames_sent = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) { frames_sent.push(frame); send.call(this, frame); };
}"""


def family(*relays, matches=3):
    """A member's stored documents, which no relay has yet, and the link."""
    phone = Phone(Network(relays=0, now=1_700_000_000_000)).found(matches)
    phone.group.link = Invitation.fresh(tuple(relay.url for relay in relays))
    phone.changed()
    return phone.client.documents, str(phone.group.link)


def visit(open_page, address, documents=None):
    stored = json.dumps({STORAGE + key: text for key, text in (documents or {}).items()})
    restore = f"if (location.host && !localStorage.length) Object.assign(localStorage, {stored});"
    return Table(open_page(address, init_script=restore + NOTE_FRAMES, allow_errors=[RELAY_DOWN], **PHONE))


def expect_state(table, state):
    expect(table["sync"]).to_have_attribute("data-state", state)


def expect_matches(table, count):
    table.page.wait_for_function(
        """(count) => [...document.querySelectorAll("[data-testid=standings] [data-matches]")]
            .reduce((sum, row) => sum + Number(row.dataset.matches), 0) === count""",
        arg=count,
    )


def write_down(table):
    table["add-result"].click()
    for name in ("Ana", "Beto"):
        table.page.locator(f"[data-testid=player][data-person={name}]").evaluate(
            "(it) => it.ariaPressed === 'true' || it.click()"
        )
    table.page.locator("[data-testid=winner][data-person=Beto]").click()
    table["save-result"].click()


def test_a_ledger_goes_up_from_the_front_page_and_outlives_a_restart_of_a_wary_relay(open_page, tmp_path):
    with LoopbackRelay(database=tmp_path, auth=True, cap=2) as relay:
        documents, link = family(relay, matches=1300)
        ana = visit(open_page, "deal=7", documents)
        ana.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('unsent:'))")
        frames = ana.page.evaluate("frames_sent")
        ana.page.close()
        assert sum(frame.startswith('["EVENT"') for frame in frames) > 2
        assert any(frame.startswith('["AUTH"') for frame in frames)
        secrets = ("Domingo", "Carla", "Vovó", " paper ", "pife-slot", *Invitation.parse(link)[:2])
        assert not [secret for secret in secrets if secret in "".join(frames)]
        relay.kill()
        relay.start()
        stranger = visit(open_page, link)
        expect_state(stranger, "shared")
        expect_matches(stranger, 1300)
        expect(stranger["who"]).to_have_count(len(NAMES))


def test_changes_flow_even_from_full_storage_wait_while_the_relay_is_down_and_repair_it(open_page, relay):
    documents, link = family(relay)
    ana = visit(open_page, link, documents)
    expect_state(ana, "shared")
    beto = visit(open_page, link)
    beto.page.locator("[data-testid=who][data-person=Beto]").click()
    expect(beto["add-result"]).to_be_visible()
    beto.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    write_down(beto)
    expect(beto.notice("not-saving")).to_be_visible()
    expect_matches(ana, 4)
    beto.page.close()

    relay.kill()
    expect(ana["sync"]).to_contain_text("Not connected")
    write_down(ana)
    ana.page.reload()
    expect_matches(ana, 5)
    expect(ana["sync"]).to_contain_text("only on this phone")
    relay.start()
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    expect_state(ana, "shared")
    ana.page.close()
    expect_matches(visit(open_page, link), 5)


@pytest.mark.sweep
def test_a_relay_that_stores_nothing_is_never_called_up_to_date_and_still_carries_a_table(open_page):
    with LoopbackRelay(stores=False, auth=True) as relay:
        documents, link = family(relay)
        ana = visit(open_page, link, documents)
        expect_state(ana, "local")
        expect_matches(ana, 3)
        ana["open-table"].click()
        ana.wait("lobby")
        guest = visit(open_page, link)
        guest["guest-name"].fill("Dora")
        guest["sit"].click()
        expect(waiting(guest, "first-deal")).to_be_visible()
