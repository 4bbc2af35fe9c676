"""A group's page, through a real relay on loopback. tests/friends/home has its figures."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.e2e.table import PHONE, STORAGE, Table
from tests.support.members import Member, day_of

RELAY_DOWN = "WebSocket connection to 'ws://127.0.0.1"
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 512}}
# As ua-parser-js records it: with no "; wv)".
WHATSAPP = (
    "Mozilla/5.0 (Linux; Android 14; SM-A145M) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/141.0.7390.122 Mobile Safari/537.36 WA4A/2.25.32.75"
)
NOTE_PERSIST = (
    "if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);"
)
# The Web Share API rejects with AbortError when its sheet is closed, and with other names when it fails.
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async (data) => {
    if (window.refusal) throw new DOMException("", refusal);
    shared.push(data.text ?? data.files[0].type);
};"""
NOTE_DRAWING = """window.drawn = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.push(text);
    fillText.call(this, text, ...rest);
};"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def family(relay):
    ana = Member().found("Ana", "Beto", "Carla", name="<i>Domingo</i>", relays=[relay.url])
    return ana.write("2025-12-07", "Beto", "Ana").write("2026-01-04", "Carla", "Ana", "Beto")


def visit(open_page, link, phone=None, init_script="", **options):
    stored = {STORAGE + key: text for key, text in phone.documents.items()} if phone else {}
    restore = f"if (location.host && !localStorage.length) Object.assign(localStorage, {json.dumps(stored)});"
    options = {**PHONE, "reduced_motion": "reduce", **options}
    return Table(open_page(f"?pace=instant{link}", init_script=restore + init_script, **options))


def person(table, hook, name):
    return table.page.locator(f'[data-testid={hook}][data-person="{name}"]')


def expect_wins(table, **wins):
    rows = table["standings"].locator("[data-person]")
    expect(rows).to_have_count(len(wins))
    for name, count in wins.items():
        expect(rows.and_(table.page.locator(f'[data-person="{name}"]'))).to_have_attribute(
            "data-matches", str(count)
        )


def expect_shared(table):
    expect(table["sync"]).to_have_attribute("data-state", "shared")


def test_results_are_written_corrected_and_struck_out_from_any_phone_and_without_a_relay(open_page, relay):
    phone = family(relay)
    ana = visit(open_page, phone.group.link, phone)
    expect(ana["group-home"].locator("h2")).to_have_text("<i>Domingo</i>")
    expect_shared(ana)

    beto = visit(open_page, phone.group.link, init_script=NOTE_PERSIST)
    expect_wins(beto, Ana=0, Beto=1, Carla=1)
    expect(beto["open-table"]).to_have_count(0)
    beto["who-new"].click()
    beto["new-name"].fill(" BETO ")
    beto["new-name"].press("Enter")
    person(beto, "namesake", "Beto").click()
    expect(beto["open-table"]).to_be_visible()
    assert beto.page.evaluate("window.askedToPersist")

    beto["add-result"].click()
    beto["result-date"].fill("2026-01-11")
    person(beto, "player", "Ana").click()
    beto["new-player"].click()
    beto["new-name"].fill("Zé")
    beto["save-name"].click()
    beto["save-result"].click()
    expect(beto["problem"]).to_contain_text("tap who won")
    person(beto, "winner", "Zé").click()
    beto["save-result"].evaluate("(it) => [it.click(), it.click()]")
    expect_wins(ana, Ana=0, Beto=1, Carla=1, Zé=1)

    open_page.allow(RELAY_DOWN)
    relay.kill()
    ana.page.reload()
    ana["last-result"].click()
    ana["correct-match"].first.click()
    expect(ana["entered-by"]).to_have_text("Entered by Beto")
    person(ana, "winner", "Ana").click()
    ana["save-result"].click()
    expect(ana["corrected-by"]).to_have_text("Corrected by Ana")
    ana["correct-match"].last.click()
    ana["strike"].click()
    ana["yes"].click()
    expect(ana["matches-screen"].get_by_test_id("struck-by")).to_have_text("Struck out by Ana")
    expect_wins(ana, Ana=1, Beto=0, Carla=1, Zé=0)
    expect(ana["sync"]).to_have_attribute("data-state", "local")


def test_a_changed_link_is_ready_to_send_and_the_old_one_says_that_it_was_replaced(open_page, relay):
    phone = family(relay)
    old = str(phone.group.link)
    ana, beto = visit(open_page, old, phone), visit(open_page, old, phone.relative("Beto"))
    for hook in ("open-group", "change-link", "yes"):
        ana[hook].click()
    expect(ana["new-link"]).to_be_in_viewport()
    expect(ana["invite"]).to_be_in_viewport()
    new = ana["invite-link"].input_value()
    assert old not in new and ana.page.url.endswith(new.partition("#")[2])

    expect(beto["link-replaced"]).to_contain_text("changed by Ana")
    beto["own-copy"].click()
    expect_wins(beto, Ana=0, Beto=1, Carla=1)
    expect_shared(ana)
    beto.page.goto(new)
    expect_shared(beto)
    expect(beto["me"]).to_contain_text("you are Beto")
    beto.page.evaluate("(old) => { location.hash = old; }", old)
    beto["go-to-group"].click()
    expect(beto["open-table"]).to_be_visible()
    assert beto.page.url == new


def test_a_phone_that_sleeps_into_a_new_year_crowns_the_old_one_and_all_fits_in_large_text(open_page, relay):
    phone = family(relay).write("2026-12-06", "Ana", "Beto").write("2026-12-13", "Beto", "Ana")
    ana = visit(open_page, phone.group.link, phone, timezone_id="UTC", **SMALL_PHONE)
    ana.page.clock.set_fixed_time(datetime(2026, 12, 31, 23, tzinfo=UTC))
    ana["large-text"].click()
    expect(ana["leader"]).to_contain_text("In the lead in December Ana and Beto")
    expect(ana["crown"]).to_have_count(0)

    ana.page.evaluate(HIDE, True)
    ana.page.clock.set_fixed_time(datetime(2027, 1, 1, 8, tzinfo=UTC))
    ana.page.evaluate(HIDE, False)
    expect(ana["crown"]).to_contain_text(["The title for 2026 Carla", "The title for December Ana and Beto"])
    for hook in ("leader", "last-result", "open-table", "score-cards", "play-bots"):
        expect(ana[hook]).to_be_in_viewport(ratio=0.99)
    ana["open-seasons"].click()
    expect(ana["season"]).to_have_count(5)
    expect(ana["season"].nth(1)).to_have_attribute("data-period", "2026-12")
    expect(ana["season"].nth(1)).to_have_attribute("data-champion", "Ana,Beto")
    ana.close()

    ana["play-bots"].click()
    ana.wait()
    expect(ana["table"]).to_contain_text("Cacheta")


def test_the_share_sheet_gets_a_link_or_a_picture_and_any_failure_but_cancelling_copies(open_page, relay):
    phone = family(relay)
    link, permissions = str(phone.group.link), ["clipboard-read", "clipboard-write"]
    ana = visit(open_page, link, phone, SHARE_SHEET + NOTE_DRAWING, permissions=permissions)
    page = ana.page
    ana["share-all"].click()
    page.wait_for_function("() => shared.length > 0")
    assert {"<i>Domingo</i>", "All time", "Carla", "1 of 2"} <= set(page.evaluate("drawn"))
    ana["open-group"].click()
    ana["invite"].click()
    picture, invitation = page.evaluate("shared")
    assert picture == "image/png" and invitation.endswith(link)

    def copied_after(obstacle):
        page.evaluate(f"async () => {{ await navigator.clipboard.writeText('before'); {obstacle} }}")
        ana["invite"].click()
        return page.evaluate("navigator.clipboard.readText()")

    assert copied_after("window.refusal = 'AbortError'") == "before"
    assert copied_after("window.refusal = 'NotAllowedError'") == invitation
    expect(ana["group-screen"]).to_contain_text("Copied.")
    assert copied_after("navigator.share = undefined") == invitation
    assert copied_after("navigator.clipboard.writeText = () => Promise.reject(new Error())") == invitation
    page.evaluate("() => { document.execCommand = () => false; }")
    ana["invite"].click()
    expect(ana["share-text"]).to_have_text(invitation)

    ana["show-qr"].click()
    expect(ana["qr-code"]).to_be_visible()
    assert ana["whatsapp"].get_attribute("href").startswith("whatsapp://send?text=")


def test_inside_whatsapp_a_member_is_told_once_and_the_home_screen_is_not_offered(open_page, site, relay):
    phone = family(relay).relative()
    phone.start().finish_round()
    carla = visit(open_page, phone.group.link, phone, user_agent=WHATSAPP)
    expect(carla["standings"]).to_be_visible()
    expect(carla.notice("in-app-browser")).to_have_count(0)
    person(carla, "who", "Carla").click()
    expect(carla.notice("in-app-browser")).to_contain_text("Chrome or Safari")
    carla.page.reload()
    expect(carla["open-table"]).to_be_visible()
    expect(carla.notice("in-app-browser")).to_have_count(0)

    carla.page.goto(site.url)
    expect(carla["link-daily"]).to_be_visible()
    expect(carla["link-install"]).to_have_count(0)
    expect(visit(open_page, "", phone)["link-install"]).to_be_visible()


def test_at_an_open_table_a_members_name_asks_and_the_host_can_change_the_link_and_leave(open_page, relay):
    phone = family(relay)
    old = str(phone.group.link)
    ana = visit(open_page, old, phone)
    ana["open-table"].click()
    expect(ana["host-name"]).to_have_value("Ana")
    carla = visit(open_page, old)
    expect(carla["who"]).to_have_count(3)
    carla["guest-name"].fill("carla")
    carla["sit"].click()
    person(carla, "namesake", "Carla").click()
    expect(ana["start-table"]).to_be_enabled()

    for hook in ("open-group", "change-link", "yes"):
        ana[hook].click()
    expect(ana["new-link"]).to_be_visible()
    assert old not in ana["invite-link"].input_value()
    expect(carla["link-replaced"]).to_be_visible()
    ana.close()
    expect_wins(ana, Ana=0, Beto=1, Carla=1)

    for hook in ("open-table", "open-group", "leave-group", "yes"):
        ana[hook].click()
    ana.wait()
    ana.page.reload()
    ana.wait()
    assert not [key for key in ana.page.evaluate("Object.keys(localStorage)") if ":group:" in key]


def test_a_match_scored_outside_the_group_goes_in_through_the_form_filled_in(open_page, relay):
    phone = family(relay)
    phone.today = day_of("2026-02-01")
    players = [{"name": name, "bot": None} for name in ("", "carla", "Rui")]
    game = phone.ask("score-start", rules="cacheta,lives=2", players=players)
    phone.ask("score-round", at=game["at"], winner=1, folded=[], ten=False)
    ana = visit(open_page, "&score", phone)
    for hook in ("score-matches", "count-match"):
        ana[hook].click()
    expect(ana["player"].and_(ana.page.locator("[aria-pressed=true]"))).to_have_text(["Ana", "Carla", "Rui"])
    expect(person(ana, "winner", "Carla")).to_have_attribute("aria-pressed", "true")
    ana["save-result"].click()
    expect(ana["write-result-screen"]).to_have_count(0)
    ana.page.goto(f"{ana.page.url.partition('?')[0]}{phone.group.link}")
    expect_wins(ana, Ana=0, Beto=1, Carla=2, Rui=0)
