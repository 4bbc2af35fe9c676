"""A group's ledger on the relays."""

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    pass
