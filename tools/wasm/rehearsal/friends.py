"""A table of friends."""

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    pass
