"""Browsers at one table of friends, through a real relay on loopback."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PATIENCE_MS, PHONE, Table

FORMATS = Path(__file__).parents[1] / "data" / "formats"
FROZEN_INVITATION = "#" + (FORMATS / "invitation-1.txt").read_text(encoding="utf-8").strip().partition("#")[2]
RELAY_DOWN = "WebSocket connection to 'ws://127.0.0.1"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def dialling_only(relay):
    """An init script. The frozen invitations name relays that do not exist, or the public ones."""
    return f"window.WebSocket = class extends WebSocket {{ constructor() {{ super({relay.url!r}); }} }};"


def open_table(open_page, query, rules="base", **options):
    table = Table(open_page(f"{query}&pace=instant", reduced_motion="reduce", **options), rules)
    table.wait("lobby")
    return table


def invitation_of(table):
    return "#" + table["invite-link"].input_value().partition("#")[2]


def follow(open_page, invitation, rules="base", **options):
    return Table(
        open_page(f"?pace=instant{invitation}", reduced_motion="reduce", **{**PHONE, **options}), rules
    )


def join(open_page, invitation, name, rules="base", **options):
    table = follow(open_page, invitation, rules, **options)
    table["guest-name"].fill(name)
    table["sit"].click()
    return table


def seat(open_page, host, *names, **options):
    """Returns the friends, once the host has seen them sit down."""
    friends = [join(open_page, invitation_of(host), name, str(host.rules), **options) for name in names]
    for friend in friends:
        expect(waiting(friend, "first-deal")).to_be_visible()
    return friends


def waiting(table, code):
    return table.page.locator(f"[data-testid=waiting][data-code={code}]")


def phase(table):
    return table["table"].get_attribute("data-phase")


def play_until(tables, condition):
    """Each plays when due, as the normal bot would."""
    for _ in range(PATIENCE_MS // 20):
        # Read before the condition, or a turn that arrives between the two would be played past it.
        due = [table for table in tables if phase(table) in ("draw", "discard", "fold")]
        if condition():
            return
        if due:
            due[0].move()
        else:
            tables[0].page.wait_for_timeout(20)
    pytest.fail(f"the table is stuck at {[phase(table) for table in tables]}")


def finish_round(tables):
    """Each plays by script, as the normal bot would."""
    for _ in range(PATIENCE_MS // 20):
        phases = [table.move_by_script() for table in tables]
        if set(phases) == {"over"}:
            return
        if not {"draw", "discard", "fold"} & set(phases):
            tables[0].page.wait_for_timeout(20)
    pytest.fail(f"the table is stuck at {phases}")


def hurry(tables, locator):
    """Winds these pages' clocks on, a second at a time, until something shows. Returns the seconds."""
    for seconds in range(120):
        if locator.count():
            return seconds
        for table in tables:
            table.page.clock.fast_forward(1000)
    return pytest.fail(f"{locator} did not show within two minutes")


def reopen_with_clock(table):
    """Only timers that are set after this can be wound on."""
    table.page.clock.install()
    table.page.reload()
