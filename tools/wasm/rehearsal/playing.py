"""Setting up tables and making moves."""

from tools.wasm.rehearsal.page import PERSON, Page


def rehearse(page: Page) -> None:
    draft = page.send("draft", start="cacheta", changes={"lives": "7"})
    for rules in draft["presets"]:
        bots = [{"name": "", "bot": level} for level in draft["levels"]]
        page.send("new", rules=rules, seats=[PERSON, PERSON, *bots])
        page.play(moves=16)
    page.send("cover")
    page.send("needs-familiar-game")
    page.send("address", rules="cacheta", seats="5", bots="easy,expert", deal="7", friends="2")
    page.send("check", rules="base", cards=["AS", "2S", "3S", "7H", "7D", "7C", "9D", "10D", "KC"])
    page.send("lesson")
    page.play(moves=100)
    page.send("leave", table=page.view["at"]["table"])
