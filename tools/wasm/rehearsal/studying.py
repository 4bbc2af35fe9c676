"""The coach, replays and practice."""

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    page.send("new", rules="base", seats=[PERSON, {"name": "", "bot": "normal"}], deal=1)
    while not page.view["legal"]:
        page.play(moves=1)
    page.send("hint", at=page.view["at"], seat=0)
    page.play(moves=2000)
    finished = page.view["roundId"]
    page.send("next", at=page.view["at"])
    while page.send("judge"):
        pass
    page.send("review", round=finished, seat=0)
    page.send("replay", link=page.send("link", round=finished), step=2, seat=None)
    page.send("same-deal", round=finished)
    _practise(page, finished)


def _practise(page: Page, finished: str) -> None:
    page.send("daily", day=20_000, today=20_000)
    page.play(moves=2000)
    page.send("daily-result")
    code = page.send("daily-code", name="Zé")["code"]
    page.send("practice-address", query=f"daily=2024-10-04&rival={code}")
    page.send("daily-link", day=20_000, today=20_000, rival=code)
    page.send("daily-remove", day=20_000, rival=code)
    page.send("daily-unplayed", link=page.send("link", round=page.view["roundId"]))
    page.send("daily-again")
    page.send("daily-status", today=20_000)
    page.send("practice", today=20_000)
    page.send("chances", round=finished, seat=0)
    for kind, given in (("puzzle", None), ("mistake", f"{finished}@1")):
        exercise = page.send(kind, id=given, today=20_000)
        page.send(f"solve-{kind}", id=exercise["id"], move=exercise["view"]["legal"][0], today=20_000)
