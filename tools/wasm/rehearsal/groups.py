"""A group's pages and edits."""

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    old_link = page.send("group-found", name="Domingo", rules="cacheta", relays=[])
    group = page.send("groups")[-1]["id"]
    page.send("group-claim", id=group, name="Zé")
    people = [{"name": name, "place": place, "rounds": 1} for place, name in enumerate(("Zé", "Vó"), 1)]
    people = page.send("group-recognise", id=group, people=people)
    page.send("group-write-result", id=group, game="first", day=1, people=people)
    [match] = page.send("group-matches", id=group, most=1)["matches"]
    first, second = (person["id"] for person in match["people"])
    page.send("group-result-form", id=group, day=1, people=match["people"])
    page.send("group-write-result", id=group, match=match["id"], game="", day=0, people=match["people"])
    for op in ("page", "seasons", "who", "doubts", "sheet"):
        page.send(f"group-{op}", id=group)
    page.send("group-season", id=group, period="1970-01")
    page.send("group-namesakes", id=group, name="vo")
    for op in ("member", "person"):
        page.send(f"group-{op}", id=group, person=second)
    page.send("group-describe", id=group, person=first, name="José")
    page.send("group-merge", id=group, person=second, into=first)
    page.send("group-split", id=group, person=second)
    page.send("group-hide", id=group, person=second, hidden=True)
    page.send("group-keep-both", id=group, match=match["id"])
    page.send("group-strike", id=group, match=match["id"], struck=True)
    page.send("group-rename", id=group, name="Sábado")
    page.send("group-choose-rules", id=group, rules="pifpaf")
    link = page.send("group-change-link", id=group)
    page.send("group-replaced-link", link=old_link)
    page.send("group-use-link", id=group, link=link)
    page.send("group-disclaim", id=group)
    page.send("group-forget", id=group)
