"""The end of a match: its podium, its standings, and sending them."""

import base64
import json
import shutil
import struct
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PHONE, STORAGE, Table, sit
from tests.support.protocol import Client, seats
from tools.builder.bundle import bundle_modules
from tools.page.art import card_sprite
from tools.project import ROOT
from tools.servers.server import SiteServer
from tools.testing.sites import stand_in_site

PAGE = """<!doctype html><html class="playable"><meta charset="utf-8"><link rel="icon" href="icon.svg">
    <link rel="stylesheet" href="main.css"><link rel="stylesheet" href="later.css">{sprite}
    <div class="table"><div class="live">
    <div class="bar" style="height: 2.75em"></div><div class="board"></div></div></div>
    <script type="module" src="lone-ending.js"></script>"""
NAMES = ["Vó Lurdes", "Maria Aparecida da Silva", "<b>Beto</b>", "Ana", "Zé", "Tio Nélson", "Cida", "Rui"]
SHARES = """navigator.canShare = ({ files }) => !files || %s;
window.shared = [];
navigator.share = async (data) => {
    shared.push(data);
    if (window.refusal) throw new DOMException("", refusal);
};"""
CANNOT_SHARE = "delete Navigator.prototype.share; delete Navigator.prototype.canShare;"
NOTE_DRAWING = """window.drawn = { texts: [], faces: [] };
const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
    fillText(text, ...rest) { drawn.texts.push(text); fillText.call(this, text, ...rest); },
    drawImage(image, ...rest) { drawn.faces.push(image.src); drawImage.call(this, image, ...rest); },
});"""
SHARED_PICTURE = """() => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(shared[0].files[0]);
})"""
COLUMNS = ("name", "place", "climbed", "matches", "played", "rounds", "newMatches", "newRounds")
STANDINGS = {
    "title": "Roda da Vó",
    "rows": [
        dict(zip(COLUMNS, row, strict=True))
        for row in [
            ("Ana", 1, 1, 8, 20, 61, 1, 3),
            ("Vó Lurdes", 2, -1, 7, 21, 70, 0, 2),
            ("Rui", 3, 0, 0, 1, 0, 0, 0),
        ]
    ],
}


def has_champion(client):
    return client.phase == "over" and client.view["result"]["champion"] is not None


def among_friends(count, rules="cacheta,lives=5", deal=3):
    view = Client().start(rules, seats(None, *["easy"] * (count - 1)), deal).until(has_champion).view
    for at, seat in enumerate(view["seats"]):
        seat |= {"name": NAMES[at], "bot": None, "temper": None, "face": at * 3}
    return {**view, "mode": "friends"}


@pytest.fixture(scope="module")
def without_python(tmp_path_factory):
    """The address of lone-ending.js, among the site's styles and pictures."""
    site = tmp_path_factory.mktemp("ending") / "site"
    shutil.copytree(next(stand_in_site().glob("shell-*")), site, ignore=shutil.ignore_patterns("*.js"))
    bundle_modules(Path(__file__).with_name("lone-ending.js"), site)
    (site / "index.html").write_text(PAGE.format(sprite=card_sprite()), encoding="utf-8")
    with SiteServer(site) as server:
        yield server.url


def show(page, view, standings=None, speakers=(), language="en"):
    strings = {}
    for file in (ROOT / "site/locales" / language).glob("*.json"):
        strings |= json.loads(file.read_text(encoding="utf-8"))
    shown = {"view": view, "standings": standings, "speakers": list(speakers)}
    page.evaluate("(shown) => show(shown)", {**shown, "language": language, "strings": strings})
    return Table(page)


def test_a_guest_sees_the_podium_and_the_standings_and_sends_them_as_a_picture(open_page, without_python):
    page = open_page(url=without_python, init_script=SHARES % "true" + NOTE_DRAWING, reduced_motion="reduce")
    view = among_friends(6)
    table = show(page, view, STANDINGS)
    for name, place in zip(NAMES, view["result"]["places"], strict=False):
        expect(table["finisher"].filter(has=page.get_by_text(name, exact=True))).to_have_attribute(
            "data-place", str(place)
        )
    expect(table["standing"]).to_have_text(
        ["#1 Ana ▲1 8 of 20 +1", "#2 Vó Lurdes ▼1 7 of 21", "#3 Rui 0 of 1"]
    )
    expect(table["result"].locator("table, .losses, .tally")).to_have_count(0)
    table["share-ending"].dblclick()
    page.wait_for_function("() => shared.length > 0")
    picture = base64.b64decode(page.evaluate(SHARED_PICTURE).removeprefix("data:image/png;base64,"))
    assert struct.unpack(">I", picture[16:20]) == (1080,)
    drawn = page.evaluate("drawn")
    assert {table["champion"].inner_text(), "Vó Lurdes", "<b>Beto</b>", "Roda da Vó", "8 of 20", "+3"} <= set(
        drawn["texts"]
    )
    assert len(set(drawn["faces"])) == 6
    expect(table["share-text"]).to_be_hidden()
    assert page.workers == []


def test_text_is_sent_where_pictures_cannot_be_and_copied_where_nothing_can(open_page, without_python):
    view = among_friends(3, "cacheta,lives=1")
    winner = NAMES[view["result"]["champion"]]
    page = open_page(
        url=without_python, init_script=SHARES % "false", permissions=["clipboard-read", "clipboard-write"]
    )
    table = show(page, view, STANDINGS, language="pt-BR")
    page.evaluate("window.refusal = 'AbortError'")
    table["share-ending"].click()
    sent = page.wait_for_function("() => shared[0]").json_value()
    lines = sent["text"].split("\n")
    assert lines[0].endswith(f": {winner} ganhou a partida em 1 rodada.")
    assert lines[1] == f"🥇 {winner} · 1 vitória"
    assert [line[0] for line in lines[2:4]] == ["🥈", "🥈"]
    assert lines[5:7] == ["Roda da Vó", "1º Ana · 8 de 20 partidas (+1)"]
    assert lines[-1] == without_python
    expect(table["share-text"]).to_be_hidden()

    page.evaluate(f"() => {{ delete navigator.share; {CANNOT_SHARE} }}")
    table["share-ending"].click()
    expect(page.get_by_role("status")).to_contain_text("Copiado")
    assert page.evaluate("navigator.clipboard.readText()") == sent["text"]


def test_whatever_anyone_says_on_a_result_is_in_view_with_their_name(open_page, without_python):
    page = open_page(url=without_python, reduced_motion="reduce")
    final = among_friends(8)
    ordinary = {**final, "result": {**final["result"], "champion": None}}
    for view in (ordinary, final):
        for size, speakers in (((360, 512), range(8)), ((750, 295), range(8)), ((320, 260), [7])):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            show(page, view, speakers=speakers)
            expect(page.locator(".speaker:visible")).to_have_text([NAMES[seat] for seat in speakers])
            for part in page.locator(".result :is(.bubble, .main)").all():
                expect(part).to_be_in_viewport(ratio=0.99)


def test_the_podium_fits_a_narrow_phone_however_the_places_are_shared(open_page, without_python):
    page = open_page(url=without_python, reduced_motion="reduce", viewport={"width": 320, "height": 640})
    view = among_friends(8)
    for places in ([2, 2, 2, 1, 5, 5, 5, 5], [3, 3, 1, 2, 8, 7, 6, 5], [1, 2, 2, 2, 2, 2, 2, 2]):
        table = show(page, {**view, "result": {**view["result"], "places": places}})
        expect(table["finisher"]).to_have_count(8)
        for finisher in table["finisher"].all():
            expect(finisher).to_be_in_viewport(ratio=0.99)


def test_a_match_against_bots_ends_on_a_podium_with_the_players_record_and_the_last_hands(open_page):
    query = "rules=base,scoring=lives,lives=1&seats=3&bots=easy&deal=7"
    table = sit(open_page, query, init_script=SHARES % "true" + NOTE_DRAWING, **PHONE)
    table.play_round()
    assert table.wait() == "over"
    places = table["finisher"].evaluate_all("(all) => all.map((it) => it.dataset.place)")
    assert places == ["1", "2", "2"]
    won = table["result"].get_attribute("data-outcome") == "champion"
    expect(table["standing"]).to_have_text(["You 1 of 1 +1" if won else "You 0 of 1"])
    for hook in ("podium", "champion", "share-ending", "rematch"):
        expect(table[hook]).to_be_in_viewport(ratio=0.99)
    table["share-ending"].tap()
    table.page.wait_for_function("() => shared.length > 0")
    drawn = table.page.evaluate("drawn")
    assert "Me" in drawn["texts"]
    assert not [text for text in drawn["texts"] if "You" in text]
    assert len(set(drawn["faces"])) == 3

    for hand in table["result"].locator(".arranged").all():
        hand.scroll_into_view_if_needed()
        expect(hand).to_be_in_viewport()
    expect(table["winning-hand"]).to_be_visible()
    table["rematch"].click()
    expect(table["podium"]).to_have_count(0)


def test_on_a_shared_device_the_standings_add_up_each_persons_matches(open_page):
    family = [{"name": name, "bot": None} for name in ("Ana", "Beto")]
    client, matches = Client(), Counter()
    for deal in (1, 2, 3):
        view = client.start("base,scoring=lives,lives=3", family, deal).until(has_champion).view
        matches[view["seats"][view["result"]["champion"]]["name"]] += 1
    saved_rules = {"version": 1, "families": [{"name": "Domingo", "rules": view["rules"]["text"]}]}
    documents = {"save": client.save, "journal": client.journal, "page": json.dumps(saved_rules)}
    stored = {STORAGE + key: text for key, text in documents.items()}
    script = f"if (location.host) Object.assign(localStorage, {json.dumps(stored)});" + SHARES % "false"
    table = sit(open_page, "lang=en", init_script=script, **PHONE)

    def row(at, seat):
        name, won = seat["name"], " +1" if at == view["result"]["champion"] else ""
        return f"{name} {matches[name]} of 3{won}"

    best_first = sorted(enumerate(view["seats"]), key=lambda pair: -matches[pair[1]["name"]])
    expect(table["standing"]).to_have_text([row(*pair) for pair in best_first])
    table["share-ending"].tap()
    sent = table.page.wait_for_function("() => shared[0]").json_value()
    assert sent["text"].startswith("Domingo: ")
    assert f"Ana · won {matches['Ana']} of 3 matches" in sent["text"]
