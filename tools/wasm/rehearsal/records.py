"""The history, people, the scorekeeper, exports and imports."""

import binascii

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    page.send("history")
    _people(page)
    _scorekeeper(page)
    exported: str = page.send("export", page="{}")
    for data in (b"\xff\xfe" + _utf_16(exported), _utf_16(exported), b"\xef\xbb\xbf" + exported.encode()):
        inspection = page.send("inspect", file=binascii.b2a_base64(data, newline=False).decode())
    while inspection["checked"] < inspection["replays"]:
        inspection = page.send("inspect")
    page.send("import")
    page.send("open", save=page.latest["save"], journal=page.latest["journal"])
    page.send("open", save=page.latest["save"][:-9], journal="9" * 9000)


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


def _utf_16(ascii_text: str) -> bytes:
    """Made by hand, so that the rehearsal asks for no codec of its own."""
    return b"".join(bytes((code, 0)) for code in ascii_text.encode())
