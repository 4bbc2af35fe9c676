"""A group's pages and edits."""

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    pass
