"""Hosting a table of friends."""

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    hosted = page.send("host-start", rules="base", seats=[PERSON, PERSON], deal=1)
    hosted = page.send("host-open", document=hosted["document"])
    hosted = page.send("host-act", at=hosted["view"]["at"], seat=0, move="stock")
    hosted = page.send("host-seats", at=hosted["view"]["at"], seats=[PERSON, PERSON])
    while not hosted["link"]:
        hosted = page.send("host-bots", at=hosted["view"]["at"], standIns=[0, 1])
    page.send("keep-round", round=hosted["view"]["roundId"], link=hosted["link"], seat=1)
    page.send("host-next", at=hosted["view"]["at"], seats=[PERSON, PERSON])
