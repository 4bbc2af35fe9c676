"""People and the scorekeeper."""

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    _people(page)
    _scorekeeper(page)
    _group(page)


def _people(page: Page) -> None:
    page.send("match-records", round=page.send("history")["rounds"][0]["id"])
    page.send("score-start", rules="base", players=[{"name": name, "bot": None} for name in ("Ana", "Ane")])
    page.send("score-start", rules="base", players=[PERSON, PERSON])
    ids = {person["name"]: person["id"] for person in page.send("people")}
    page.send("edit-person", person=ids["Ana"], name="Ana \u202e", face=3)
    page.send("person", person=ids["Ana"])
    page.send("merge-people", person=ids["Ane"], into=ids["Ana"])
    page.send("split-person", person=ids["Ane"])
    page.send("hide-person", person=ids["Ane"], hidden=True)
    page.send("name-owner", name="Zeca")
    page.send("seating", where="device", seats=[PERSON])
    page.send("seat-toggle", where="device", seats=[PERSON], person=ids["Ana"])


def _scorekeeper(page: Page) -> None:
    at = page.send("score-start", rules="cacheta", players=[PERSON, PERSON])["at"]
    page.send("score-form", chosen={"folded": [0], "ten": False, "void": False})
    at = page.send("score-round", at=at, winner=0, folded=[], ten=True)["at"]
    at = page.send("score-join", at=at, player={"name": "Bia", "bot": None}, lives=3)["at"]
    at = page.send("score-adjust", at=at, player=1, deals=True)["at"]
    at = page.send("score-remove", at=at, entry=2)["at"]
    page.send("score-again", at=at)
    page.send("score-open", game=at["game"])
    page.send("score-setup")
    page.send("score-resume", rules="cacheta")


def _group(page: Page) -> None:
    names = {row["id"]: "Primo" for row in page.send("score-matches")["nameless"]}
    page.send("score-name-tally", name="Domingo", names=names, relays=[])
    game = page.send("score")
    page.send("score-round", at=game["at"], winner=0, folded=[], ten=False)
    page.send("seat-members", group=game["group"]["id"], seats=[PERSON, PERSON])
