"""Hosting a table of friends, passing it on, and keeping it as a group."""

import json
from typing import Any

from tools.wasm.rehearsal.page import Json, Page

HOST, GUEST = "a" * 64, "b" * 64
TIME = {"now": 1_800_000_000_000, "today": 20_833, "online": True}
SETUP = {"rules": "cacheta,lives=1", "deal": None, "size": 2, "open": 7, "bots": ["easy"]}
NOTE = {
    "name": "Zé",
    "ready": "",
    "collected": [],
    "edited": 0,
    "saw": 0,
    "here": True,
    "canHost": True,
    "wantsAnswer": True,
    "leaving": False,
}


def rehearse(page: Page) -> None:
    _resume_an_old_table(page)
    room = _play_a_round(page)
    _keep_the_group(page, room)
    page.send("room-rival", time=TIME, key="c" * 64, term=1)
    page.send("room-witness", time=TIME, key=GUEST, host="c" * 64)
    page.send("room-open", time=TIME, key=GUEST, document=room["bulletin"]["checkpoint"])


def _resume_an_old_table(page: Page) -> None:
    host = {"key": "", "name": "Dona", "seat": 0, "standIn": False}
    stored = {"setup": {**SETUP, "rules": {"text": "base"}}, "people": [host], "removed": [], "number": 1}
    page.send("room-migrate", time=TIME, key=HOST, stored=json.dumps(stored))


def _play_a_round(page: Page) -> Any:
    page.send("room-create", time=TIME, key=HOST, name="Dona", setup=SETUP)
    page.send("room-hello", time=TIME)
    page.send("room-set-up", time=TIME, setup=SETUP)
    room = page.send("room-name", time=TIME, name="Domingo")
    entropy = {"commitment": room["bulletin"]["commitment"], "value": "0" * 64}
    page.send("room-note", time=TIME, key=GUEST, number=1, note={**NOTE, "entropy": entropy})
    room = page.send("room-command", time=TIME, command="start")
    page.send("room-command", time=TIME, command="stand-in", person=GUEST[:8])
    while not (table := room["bulletin"]["now"])["link"]:
        room = page.send("room-tick", time=TIME)
        if legal := room["own"]["now"].get("legal"):
            move = {"at": room["bulletin"]["now"]["view"]["at"], "move": legal[0]}
            number = room["own"]["heard"] + 1
            room = page.send("room-note", time=TIME, key=HOST, number=number, note={**NOTE, "move": move})
    evidence = {"me": GUEST[:8], "host": HOST[:8], "others": [], "glimpses": [], "log": table["view"]["log"]}
    evidence |= {**entropy, "wasHeard": True, "wasDropped": False}
    page.send("check-deal", link=table["link"], shuffle=table["shuffle"], evidence=evidence)
    page.send("keep-round", round=table["view"]["roundId"], link=table["link"], seat=1)
    return room


def _keep_the_group(page: Page, room: Json) -> None:
    group = {"id": room["bulletin"]["group"]["id"], "time": TIME}
    stored = page.send("group-catch-up", **group, checkpoint=room["bulletin"]["checkpoint"])
    page.send("group-open", **group, document=stored["document"])
    asked = page.send("group-sync", **group)["reply"]
    page.send("room-sync", time=TIME, key=GUEST, sync=asked)
    page.send("score-start", rules="cacheta", players=[{"name": name, "bot": None} for name in ("Zé", "Bia")])
    page.send("group-draft", id=group["id"], venue="cards", me=HOST[:8])
    people = [{"id": HOST[:8], "name": "", "place": 1}, {"name": "Vovó", "place": 2}]
    people = [{**person, "rounds": 1} for person in people]
    page.send("group-count", **group, game="1", venue="cards", rules="cacheta", people=people)
    summary = page.send("group-summary", **group, today=TIME["today"], period="month", matches=1)
    page.send("group-strike", **group, match=summary["matches"][0]["id"], by=HOST[:8])
    page.send("group-describe", **group, person=GUEST[:8], name="José")
    page.send("group-merge", **group, person=GUEST[:8], into=HOST[:8])
    page.send("group-rename", **group, name="Sábado")
