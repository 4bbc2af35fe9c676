"""People and the scorekeeper."""

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    _people(page)
    _scorekeeper(page)


def _people(page: Page) -> None:
    page.send("match-records", round=page.send("history")["rounds"][0]["id"])
    page.send("score-start", rules="base", players=[{"name": name, "bot": None} for name in ("Ana", "Ane")])
    page.send("score-start", rules="base", players=[PERSON, PERSON])
    ids = {person["name"]: person["id"] for person in page.send("people")}
    page.send("edit-person", person=ids["Ana"], name="Ana \u202e", face=3)
    page.send("merge-people", person=ids["Ane"], into=ids["Ana"])


def _scorekeeper(page: Page) -> None:
    page.send("score-start", rules="cacheta", players=[PERSON, PERSON])
    page.send("score-round", at=page.send("score")["at"], winner=0, folded=[], ten=True)
    page.send("score-join", at=page.send("score")["at"], player=PERSON, lives=3)
    page.send("score-adjust", at=page.send("score")["at"], player=1, deals=True)
    page.send("score-remove", at=page.send("score")["at"], entry=2)
